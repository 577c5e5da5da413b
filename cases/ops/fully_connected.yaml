define:
  # Neighbours differ by a factor of two or more, and the period divides no vector width.
  - &per_channel
    {dtype: int8, axis: 0, scale: {cycle: [0.004, 0.011, 0.0023, 0.0071, 0.017, 0.0031, 0.0087]}}
  - &per_tensor {dtype: int8, scale: 0.0079}
  - &float {dtype: float32}
  - &half {dtype: float16}
  - &brain {dtype: bfloat16}
  - &u8x {dtype: uint8, scale: 0.037, zero_point: 101}
  - &u8w {dtype: uint8, scale: 0.0079, zero_point: 147}
  - &i8x {dtype: int8, scale: 0.037, zero_point: -37}
  - &i16x {dtype: int16, scale: 0.00013}
  - &bias32 {dtype: int32, scale: auto}
  - &bias64 {dtype: int64, scale: auto}
  - &fitted {scale: auto}

  - &f32 {x: *float, w: *float, bias: *float, y: {}}
  - &f16 {x: *half, w: *half, bias: *half, y: {}}
  - &bf16 {x: *brain, w: *brain, bias: *brain, y: {}}
  - &u8 {x: *u8x, w: *u8w, bias: *bias32, y: *fitted}
  - &i8 {x: *i8x, w: *per_channel, bias: *bias32, y: *fitted}
  - &i8_tensor {<<: *i8, w: *per_tensor}
  - &i16 {x: *i16x, w: *per_channel, bias: *bias64, y: *fitted}
  - &i32 {x: {dtype: int32}, w: {dtype: int32}, bias: {dtype: int32}, y: {}}
  - &main_types {f32: *f32, f16: *f16, u8: *u8, i8: *i8, i16: *i16}
  - &types
    <<: *main_types
    bf16: *bf16
    i8-tensor: *i8_tensor
    f32-i8: {<<: *f32, w: *per_channel}
    i32: *i32

  - &x {with: $type.x, shape: [$size.m, $size.k]}
  - &w {with: $type.w, shape: [$size.n, $size.k], constant: true}
  - &bias {with: $type.bias, shape: [$size.n], constant: true}
  - &layer {op: FullyConnected, inputs: [*x, *w, *bias], outputs: [$type.y]}
  - &optional_bias {op: FullyConnected, inputs: [*x, *w, $bias], outputs: [$type.y]}
  - &biases {bias: *bias, no-bias: null}
  - &small {5x11x19: {m: 5, n: 11, k: 19}}

cases:
  - id: fc-worked
    description: Two rows times three weight rows, plus a bias.
    tags: [worked, smoke]
    op: FullyConnected
    matrix: {dtype: [float32, float16, bfloat16, int32]}
    inputs:
      - {dtype: $dtype, data: [[1, 2], [-3, 4]]}
      - {dtype: $dtype, data: [[5, 6], [-7, 8], [9, -1]], constant: true}
      - {dtype: $dtype, data: [10, -20, 30], constant: true}
    outputs: [{data: [[27, -11, 37], [19, 33, -1]]}]

  - id: fc-worked-per-channel
    description: Real results of 4.5, -13, -6 and 18 are clamped, then encoded.
    tags: [worked]
    op: FullyConnected
    attrs: {clamp: [-10, 16]}
    inputs:
      - {dtype: int8, scale: 0.5, zero_point: -3, data: [[1, 5], [-9, -1]]}
      - {dtype: int8, scale: [0.25, 1], axis: 0, data: [[9, -1], [-5, -2]], constant: true}
      - {<<: *bias32, data: [8, 10], constant: true}
    outputs: [{scale: 0.25, zero_point: 7, data: [[25, -33], [-17, 71]]}]

  - id: fc-basic
    description: Every common type, with rows that differ.
    tags: [smoke]
    <<: *layer
    matrix: {type: *types, size: *small}

  - id: fc-tails
    description: Rows, outputs and terms on and beside each vector and tile width.
    <<: *optional_bias
    matrix: {type: *types, size: {dealt: {m: $m, n: $n, k: $k}}}
    draws: 14
    mix:
      m: [1, 2, 3, 4, 5, 6, 7, 8, 9, 15, 16, 17, 33, 65]
      n: [1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 64, 127]
      k: [1, 2, 3, 7, 8, 15, 16, 17, 31, 33, 63, 64, 128, 129]
      bias: *biases
    exclude: [{type: [i8-tensor, f32-i8, i32], bias: no-bias}]

  - id: fc-special-sizes
    description: One row, one output, one term, whole tiles and a square have kernels of their own.
    <<: *layer
    matrix:
      type: {<<: *main_types, bf16: *bf16}
      size:
        1x65x1: {m: 1, n: 65, k: 1}
        1x16x64: {m: 1, n: 16, k: 64}
        1x7x33: {m: 1, n: 7, k: 33}
        33x1x65: {m: 33, n: 1, k: 65}
        16x32x32: {m: 16, n: 32, k: 32}
        square: {m: 12, n: 12, k: 12}
    exclude:
      - {type: [bf16, f16, u8, i16]}
      - {type: i8, size: ["1x65x1", "1x16x64", "1x7x33", "16x32x32", square]}

  - id: fc-ranks
    description: Leading axes are kept, and each of their rows has its own result.
    op: FullyConnected
    matrix:
      type: {<<: *main_types, bf16: *bf16}
      shape: [[6], [3, 4, 6], [1, 5, 6], [3, 1, 6], [2, 3, 4, 6], [3, 1, 1, 6], [2, 1, 3, 2, 6]]
    mix: {bias: {bias: {with: $type.bias, shape: [9], constant: true}, no-bias: null}}
    inputs:
      - {with: $type.x, shape: $shape}
      - {with: $type.w, shape: [9, 6], constant: true}
      - $bias
    outputs: [$type.y]

  - id: fc-operands
    description: Weights or a bias that change between runs cannot be packed or summed once.
    op: FullyConnected
    matrix:
      type: *types
      size: *small
      given:
        no-bias: [*x, *w]
        live-weights: [*x, {<<: *w, constant: false}, *bias]
        live-weights-no-bias: [*x, {<<: *w, constant: false}]
        live-bias: [*x, *w, {<<: *bias, constant: false}]
        constant-x: [{<<: *x, constant: true}, {<<: *w, constant: false}, *bias]
    inputs: $given
    outputs: [$type.y]
    exclude:
      - {type: [f32-i8, i32, i16]}
      - {given: no-bias, type: [bf16, i8-tensor, f16, u8, i8]}
      - {given: live-weights-no-bias, type: [bf16, i8-tensor, f16, u8, i8]}
      - {given: constant-x, type: [bf16, i8-tensor, f16, u8, i8]}
      - {given: live-weights, type: [bf16, i8-tensor, f16, u8]}

  - id: fc-other-types
    description: Mixed types, and zero points at 0, in the middle and at the ends of the range.
    <<: *optional_bias
    matrix:
      type:
        u8-i8: {<<: *u8, w: *per_channel}
        i8-u8: {<<: *i8, w: *u8w}
        i8-asymmetric: {<<: *i8, w: {<<: *per_tensor, zero_point: 29}}
        i8-zero-0: {<<: *i8, x: {<<: *i8x, zero_point: 0}, y: {scale: auto, zero_point: 0}}
        i8-zero-low: {<<: *i8, x: {<<: *i8x, zero_point: -128}}
        i8-zero-high: {<<: *i8, x: {<<: *i8x, zero_point: 127}}
        u8-zero-0: {<<: *u8, x: {<<: *u8x, zero_point: 0}}
        u8-zero-128: {<<: *u8, x: {<<: *u8x, zero_point: 128}, w: {<<: *u8w, zero_point: 128}}
        u8-zero-ends: {<<: *u8, x: {<<: *u8x, zero_point: 255}, w: {<<: *u8w, zero_point: 0}}
        u8-channel-zeros:
          <<: *u8
          w:
            <<: *per_channel
            dtype: uint8
            zero_point: [90, 160, 128, 0, 255, 111, 140, 7, 99, 201, 64, 127, 180, 33, 150, 120, 77]
        i8-to-i16: {<<: *i8, y: {dtype: int16, scale: auto}}
        i8-to-f32: {<<: *i8, y: *float}
        i16-offsets:
          {<<: *i16, x: {<<: *i16x, zero_point: -9001}, w: {<<: *per_tensor, zero_point: 29}}
        i16-tensor: {<<: *i16, w: *per_tensor}
        i16-bias32: {<<: *i16, bias: *bias32}
        i16-i16: {<<: *i16, w: {dtype: int16, scale: 0.000031}}
        f32-i8-tensor: {<<: *f32, w: *per_tensor}
        f32-i8-any-code: {<<: *f32, w: {<<: *per_channel, data: special}}
        f32-u8: {<<: *f32, w: *u8w}
        f32-f16: {<<: *f32, w: *half}
        f16-i8: {<<: *f16, w: *per_channel}
        bf16-i8: {<<: *bf16, w: *per_channel}
        bf16-to-f32: {<<: *bf16, bias: *float, y: *float}
        plain-i16: {x: {dtype: int16}, w: {dtype: int16}, bias: {dtype: int16}, y: {}}
        plain-i64: {x: {dtype: int64}, w: {dtype: int64}, bias: {dtype: int64}, y: {}}
      size: {7x17x21: {m: 7, n: 17, k: 21}}
    mix: {bias: *biases}
    exclude:
      - {type: [u8-i8, i8-asymmetric, i8-zero-low, i8-zero-high, u8-zero-0, u8-zero-128,
         u8-zero-ends, i8-to-f32, i16-offsets, i16-tensor, i16-bias32, f32-i8-tensor, f16-i8,
         bf16-i8, plain-i16, plain-i64]}

  - id: fc-precision
    description: Enough random outputs to show narrowed operands, a small gain and truncation.
    <<: *optional_bias
    matrix:
      type: *types
      size: {short: {m: 37, n: 41, k: 5}, long: {m: 29, n: 43, k: 523}}
      bias: *biases
    exclude: [{size: long, bias: bias}]

  - id: fc-large
    description: Sizes that no cache block or thread count divides, with a bias for each output.
    <<: *layer
    matrix:
      type: {<<: *main_types, bf16: *bf16}
      size:
        tall: {m: 1031, n: 19, k: 23}
        wide: {m: 1, n: 1031, k: 67}
        blocked: {m: 67, n: 263, k: 269}

  - id: fc-many-scales
    description: Each of many outputs keeps its own weight scale, whatever the input's type.
    <<: *layer
    matrix:
      type:
        f32-i8: {<<: *f32, w: *per_channel}
        f16-i8: {<<: *f16, w: *per_channel}
        bf16-i8: {<<: *bf16, w: *per_channel}
        u8-i8: {<<: *u8, w: *per_channel}
      size: {wide: {m: 3, n: 263, k: 19}}

  - id: fc-int16-zero-point
    description: An int16 input's zero point multiplies the sums of weights, even changing ones.
    <<: *layer
    inputs:
      - {<<: *x, zero_point: -9001}
      - {<<: *w, constant: $constant, data: {generator: uniform, low: 60, high: 127}}
    matrix: {type: {i16: *i16}, size: {long: {m: 5, n: 11, k: 419}}, constant: [true, false]}

  - id: fc-long-exact
    description: Every order of summation gives the same result, so one lost term shows.
    <<: *layer
    matrix:
      type:
        f32: {x: &ones {<<: *float, data: &units {generator: exact, limit: 1}},
              w: *ones, bias: *ones, y: {}, k: 100003}
        f16: {x: &ones16 {<<: *half, data: *units}, w: *ones16, bias: *ones16, y: {}, k: 20011}
        bf16: {x: &onesb {<<: *brain, data: *units}, w: *onesb, bias: *onesb, y: {}, k: 4099}
        i32: {<<: *i32, k: 20011}
        u8:
          x: {<<: *u8x, scale: 0.5, data: *units}
          w: {<<: *u8w, scale: 0.25, data: *units}
          bias: &small_bias {<<: *bias32, data: exact}
          y: {scale: 0.125, zero_point: 128}
          k: 8209
        i8:
          x: {<<: *i8x, scale: 0.5, data: *units}
          w: &unit_weights {dtype: int8, scale: 0.25, data: *units}
          bias: *small_bias
          y: {scale: 0.125}
          k: 8209
        i16:
          x: {dtype: int16, scale: 0.5, data: *units}
          w: *unit_weights
          bias: {<<: *bias64, data: exact}
          y: {scale: 0.125}
          k: 20011
      size: {2x3: {m: 2, n: 3, k: $type.k}}

  - id: fc-accumulator
    description: Extreme codes of one sign overflow a narrow sum, or a saturating pair of products.
    <<: *optional_bias
    matrix:
      type:
        i8-lowest:
          <<: *i8
          x: {<<: *i8x, zero_point: 0, data: &lowest {generator: choice, of: [-128, -128, -101]}}
          w: {<<: *per_channel, data: *lowest}
        i8-far-zero:
          <<: *i8
          x: {<<: *i8x, zero_point: -128, data: &high {generator: uniform, low: 100, high: 127}}
          w: {<<: *per_channel, data: *high}
        i8-per-tensor:
          <<: *i8
          x: {<<: *i8x, zero_point: 127, data: {generator: choice, of: [-128, -128, -128, 90]}}
          w: {<<: *per_tensor, data: *high}
        u8:
          <<: *u8
          x: &u8_top {<<: *u8x, zero_point: 0, data: {generator: uniform, low: 200, high: 255}}
          w: {<<: *u8_top, scale: 0.0079}
        u8-i8: {<<: *u8, x: *u8_top, w: {<<: *per_channel, data: *lowest}}
        i16:
          <<: *i16
          x: {<<: *i16x, data: {generator: choice, of: [-32768, -32768, -30001]}}
          w: {<<: *per_channel, data: *high}
      size: {k=18: {m: 3, n: 5, k: 18}, k=1100: {m: 3, n: 5, k: 1100}}
    mix: {bias: *biases}

  - id: fc-positive-sums
    description: Terms of one sign stall a 16-bit running sum, and show sums that are cut.
    <<: *layer
    matrix:
      dtype: [float32, float16, bfloat16]
      type:
        positive:
          x: &positive {dtype: $dtype, data: {generator: uniform, low: 0.25, high: 2}}
          w: *positive
          bias: *positive
          y: {}
      size: {k=3001: {m: 8, n: 9, k: 3001}}

  - id: fc-rescale
    description: Input scale times weight scale over output scale is near, at and far above 1.
    <<: *layer
    matrix:
      codes: &codes
        u8: {x: {dtype: uint8, zero_point: 101}, w: {dtype: uint8, zero_point: 147}, b: *bias32}
        i8: {x: {dtype: int8, zero_point: -37}, w: {dtype: int8}, b: *bias32}
        i16: {x: {dtype: int16}, w: {dtype: int8}, b: *bias64}
      type:
        small-codes:
          x: {with: $codes.x, scale: $ratio.x, data: exact}
          w: {with: $codes.w, scale: $ratio.w, data: {generator: exact, limit: 2}}
          bias: {with: $codes.b, data: exact}
          y: {with: $codes.x, scale: $ratio.y}
      ratio:
        one: {x: 0.5, w: 0.25, y: 0.125}
        under-one: {x: 1.00000012, w: 0.99999988, y: 1}
        under-quarter: {x: 1.00000012, w: 0.99999988, y: 4}
        1.7: {x: 0.17, w: 0.1, y: 0.01}
        13: {x: 1.3, w: 0.1, y: 0.01}
        300: {x: 3, w: 1, y: 0.01}
        tiny-scales: {x: 3e-12, w: 2e-9, y: 7e-21}
        huge-scales: {x: 3e9, w: 2e7, y: 7e16}
      size: {k=4: {m: 6, n: 11, k: 4}}

  - id: fc-channel-rescale
    description: Each output has its own shift, to the left for some and far right for others.
    <<: *layer
    matrix:
      codes: *codes
      type:
        spread-scales:
          x: {with: $codes.x, scale: 0.5, data: exact}
          w:
            <<: *per_channel
            scale: {cycle: [0.31, 0.00002, 2.3, 0.125, 1e-11, 0.07, 9]}
            data: {generator: exact, limit: 2}
          bias: {with: $codes.b, data: exact}
          y: {with: $codes.x, scale: 0.25}
      size: {k=4: {m: 6, n: 11, k: 4}}

  - id: fc-ties
    description: Exact halves of both signs, about an even and an odd zero point.
    <<: *layer
    matrix:
      codes: *codes
      zero: [100, 101]
      step: [0.25, 1]
      type:
        binary-scales:
          x: {with: $codes.x, scale: 0.5, data: exact}
          w: {with: $codes.w, scale: 0.25, data: exact}
          bias: {with: $codes.b, data: exact}
          y: {scale: $step, zero_point: $zero}
      size: {k=5: {m: 9, n: 19, k: 5}}
    exclude: [{codes: i16, zero: 101}]

  - id: fc-large-bias
    description: A bias that fills 31 bits, or 39 for int16, under a very small rescale factor.
    <<: *layer
    matrix:
      type:
        u8: {<<: *u8, bias: &huge {<<: *bias32, data: {generator: magnitudes, low: 27, high: 30}}}
        i8: {<<: *i8, bias: *huge}
        i16: {<<: *i16, bias: {<<: *bias64, data: {generator: magnitudes, low: 30, high: 39}}}
      size: *small

  - id: fc-large-bias-saturates
    description: Under a rescale factor of 1, a bias of 2^30 saturates and does not wrap.
    <<: *layer
    matrix:
      type:
        u8: &unit_factor
          x: {<<: *u8x, scale: 0.5}
          w: {<<: *u8w, scale: 0.25}
          bias: {<<: *bias32, data: {generator: choice, of: [0x40000000, -0x40000001]}}
          y: {scale: 0.125}
        i8: {<<: *unit_factor, x: {<<: *i8x, scale: 0.5}, w: {dtype: int8, scale: 0.25}}
      size: *small

  - id: fc-vanishing-rescale
    description: A rescale factor below 2^-32 leaves the zero point, whatever the shift does.
    <<: *layer
    constant_output: true
    matrix:
      scale: [3e6, 1e17]
      type:
        u8: {<<: *u8, y: {scale: $scale, zero_point: 77}}
        i8: {<<: *i8, y: {scale: $scale, zero_point: -9}}
        i16: {<<: *i16, y: {scale: $scale}}
      size: *small

  - id: fc-saturation
    description: Results just beyond and far beyond both ends of the type saturate and do not wrap.
    <<: *layer
    matrix:
      scale: {near: {8: 0.04, 16: 0.00015}, far: {8: 0.0003, 16: 2e-6}, vast: {8: 1e-9, 16: 1e-10}}
      type:
        u8: {<<: *u8, y: {scale: $scale.8, zero_point: 131}}
        i8: {<<: *i8, y: {scale: $scale.8, zero_point: -9}}
        i16: {<<: *i16, y: {scale: $scale.16}}
      size: {9x19x18: {m: 9, n: 19, k: 18}}

  - id: fc-clamp
    description: The clamp follows the bias, and its bounds are real values, not codes.
    <<: *optional_bias
    attrs: {clamp: $clamp}
    matrix:
      type: &clamped_types
        f32: *f32
        f16: *f16
        bf16: *bf16
        u8: {<<: *u8, y: {scale: 0.11, zero_point: 131}}
        i8: {<<: *i8, y: {scale: 0.11, zero_point: -19}}
        i16: {<<: *i16, y: {scale: 0.0005}}
        f32-i8: {<<: *f32, w: *per_channel}
        i32: {x: &few {dtype: int32, data: exact}, w: *few, bias: *few, y: {}}
      clamp: {relu: [0, inf], relu6: [0, 6], unit: [-1, 1], below: [-inf, -2], wide: [-40, 50]}
      size: {5x19x6: {m: 5, n: 19, k: 6}}
      bias: *biases
    exclude: [{clamp: [relu, unit, below, wide], bias: no-bias}]

  - id: fc-clamp-any-size
    description: A single row is clamped too, and a long sum only once, at its end.
    <<: *layer
    attrs: {clamp: [-9, 4]}
    inputs: [*x, {<<: *w, constant: $constant}, *bias]
    matrix:
      type: *clamped_types
      size: {one-row: {m: 1, n: 67, k: 32}, deep: {m: 9, n: 16, k: 1100}}
    mix: {constant: [true, false]}
    exclude: [{size: one-row, type: [u8, i8, i16, f32-i8]}]

  - id: fc-float-range
    description: Very large, very small and mostly zero operands, with finite results.
    <<: *layer
    matrix:
      dtype: [float32, bfloat16]
      data:
        huge: {x: &huge_floats {generator: magnitudes, low: 56, high: 60}, w: *huge_floats}
        tiny: {x: &tiny_floats {generator: magnitudes, low: -55, high: -50}, w: *tiny_floats}
        opposed: {x: *huge_floats, w: *tiny_floats}
        sparse: {x: &sparse {generator: choice, of: [0, 0, 0, 0, 1.5, -2.25, 1]}, w: *sparse}
      type:
        floats:
          x: {dtype: $dtype, data: $data.x}
          w: {dtype: $dtype, data: $data.w}
          bias: {dtype: $dtype, data: {generator: magnitudes, low: -110, high: -100}}
          y: {}
      size: *small

  - id: fc-zero-input
    description: With x at real zero, the result is the bias.
    <<: *layer
    matrix:
      type:
        f32: {<<: *f32, x: &zeros {<<: *float, data: {generator: choice, of: [0]}}}
        f32-i8: {<<: *f32, x: *zeros, w: *per_tensor}
        u8: {<<: *u8, x: {<<: *u8x, data: {generator: choice, of: [101]}}}
        i8: {<<: *i8, x: {<<: *i8x, data: {generator: choice, of: [-37]}}}
      size: *small

  - id: fc-empty
    description: A batch of no rows gives an empty result of the right shape.
    <<: *layer
    matrix: {type: *main_types, size: {no-rows: {m: 0, n: 5, k: 3}}}

  - id: fc-nonfinite
    description: NaN and infinity reach their own row or column, and no other.
    tags: [nonfinite]
    op: FullyConnected
    matrix:
      dtype: [float32, float16, bfloat16]
      put:
        nan-in-x: {x: {0: nan, 47: nan, -1: nan}, w: {}, bias: {}}
        inf-in-x: {x: {0: inf, -1: -inf}, w: {}, bias: {}}
        zero-times-inf: {x: {0: 0}, w: {0: inf, -1: nan}, bias: {}}
        inf-times-zero: {x: {0: inf, -1: nan}, w: {0: 0, -1: 0}, bias: {}}
        in-bias: {x: {}, w: {}, bias: {0: -inf, 4: nan, -1: inf}}
    inputs:
      - {dtype: $dtype, shape: [5, 19], data: {generator: random, put: $put.x}}
      - {dtype: $dtype, shape: [9, 19], data: {generator: random, put: $put.w}, constant: true}
      - {dtype: $dtype, shape: [9], data: {generator: random, put: $put.bias}, constant: true}

  - id: fc-clamp-nonfinite
    description: A fused clamp bounds infinities, and passes NaN on.
    tags: [nonfinite]
    <<: *layer
    attrs: {clamp: [0, 6]}
    inputs: [{<<: *x, data: {generator: random, put: {0: nan, -1: inf}}}, *w, *bias]
    matrix: {type: {f32: *f32, f16: *f16, bf16: *bf16}, size: *small}

  - id: fc-half-range
    description: Sums pass the range of float16 on the way, or in the end and become infinite.
    tags: [nonfinite]
    op: FullyConnected
    inputs:
      - {dtype: float16, data: [[300, 300, -300, -299], [200, 200, 200, 1], [-200, -200, 0, 1]]}
      - {dtype: float16, data: [[250, 250, 250, 250], [1, 2, 3, 4]], constant: true}

  - id: fc-subnormal
    description: Subnormal inputs or weights, times large ones, give ordinary results.
    tags: [subnormal]
    op: FullyConnected
    matrix:
      type:
        f32: {dtype: float32, low: -135, high: -127}
        f16: {dtype: float16, low: -22, high: -15}
        bf16: {dtype: bfloat16, low: -131, high: -127}
      tiny:
        x:
          x: &tiny {generator: magnitudes, low: $type.low, high: $type.high}
          w: &large {generator: magnitudes, low: 10, high: 14}
        weights: {x: *large, w: *tiny}
    inputs:
      - {dtype: $type.dtype, shape: [3, 9], data: $tiny.x}
      - {dtype: $type.dtype, shape: [5, 9], data: $tiny.w, constant: true}

  - id: fc-invalid
    description: Each layer breaks the one constraint that it names.
    op: FullyConnected
    matrix:
      layer:
        no-weights:
          <<: &valid
            x: &x23 {dtype: float32, shape: [2, 3]}
            w: {dtype: float32, shape: [4, 3]}
            bias: null
            attrs: {}
            outputs: null
          breaks: input_count
          w: null
        two-outputs: {<<: *valid, breaks: output_count, outputs: [{}, {}]}
        transposed-output: {<<: *valid, breaks: output_shape, outputs: [{shape: [4, 2]}]}
        transposed-weights: {<<: *valid, breaks: weights_shape, w: {<<: *float, shape: [3, 4]}}
        no-terms: {<<: *valid, breaks: weights_shape, x: &none {<<: *x23, shape: [2, 0]}, w: *none}
        short-bias: {<<: *valid, breaks: bias_shape, bias: {<<: *float, shape: [3]}}
        plain-weights: {<<: *valid, breaks: numeric_types, w: {dtype: int8, shape: [4, 3]}}
        integer-bias: {<<: *valid, breaks: bias_type, bias: {dtype: int32, shape: [4]}}
        reversed-clamp: {<<: *valid, breaks: clamp_bounds, attrs: {clamp: [6, 0]}}
    invalid: $layer.breaks
    attrs: $layer.attrs
    inputs: [$layer.x, $layer.w, $layer.bias]
    outputs: $layer.outputs
