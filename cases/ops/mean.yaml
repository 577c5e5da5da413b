define:
  - &u8x {dtype: uint8, scale: 0.037, zero_point: 101}
  - &i8x {dtype: int8, scale: 0.037, zero_point: -37}
  - &i16x {dtype: int16, scale: 0.00013}
  - &core_types
    f32: {x: {dtype: float32}, y: {}}
    u8: {x: *u8x, y: &fitted {scale: auto}}
    i8: {x: *i8x, y: *fitted}
  - &main_types {<<: *core_types, f16: {x: {dtype: float16}, y: {}}, i16: {x: *i16x, y: *fitted}}
  - &types
    <<: *main_types
    bf16: &bf16 {x: {dtype: bfloat16}, y: {}}
    u8-equal: {x: *u8x, y: {}}
    i8-equal: {x: *i8x, y: {}}
    i16-equal: {x: *i16x, y: {}}
  - &layer
    op: Mean
    attrs: $over.attrs
    inputs: [{with: $type.x, shape: $over.shape}]
    outputs: [$type.y]
  - &spatial {shape: [3, 4, 5, 7], attrs: {axes: [1, 2], keep_dims: true}}
  - &rows {shape: [9, 5], attrs: &last {axes: [-1]}}

cases:
  - id: mean-worked
    description: Each axis of a matrix, and both.
    tags: [worked, smoke]
    op: Mean
    matrix:
      over:
        columns: {attrs: {axes: [0]}, y: [3.5, -1, 6.5]}
        rows: {attrs: {axes: [-1], keep_dims: true}, y: [[2], [4]]}
    attrs: $over.attrs
    inputs: [{dtype: float32, data: [[1, 2, 3], [6, -4, 10]]}]
    outputs: [{data: $over.y}]

  - id: mean-worked-quantized
    description: The real rows are (1, 2, 6) and (-4, -0.5, 0).
    tags: [worked]
    op: Mean
    attrs: {axes: [1]}
    inputs: [{dtype: uint8, scale: 0.5, zero_point: 100, data: [[102, 104, 112], [92, 99, 100]]}]
    outputs: [{scale: 0.25, zero_point: 30, data: [42, 24]}]

  - id: mean-basic
    description: The mean over an image's pixels, in every type.
    tags: [smoke]
    <<: *layer
    matrix: {type: *types, over: {pixels: *spatial}}

  - id: mean-axes
    description: Inner, outer, apart, negative and unsorted axes, kept and dropped.
    op: Mean
    matrix:
      type: {<<: *main_types, bf16: *bf16}
      axes: [[0], [1], [2], [-1], [1, 2], [2, 1], [-2, -1], [0, 2], [3, 1], [0, -1], [0, 1, 2]]
    mix: {keep_dims: [false, true]}
    attrs: {axes: $axes, keep_dims: $keep_dims}
    inputs: [{with: $type.x, shape: [3, 4, 5, 7]}]
    outputs: [$type.y]
    exclude:
      - {keep_dims: keep_dims=true, type: [f16, i16]}
      - {keep_dims: keep_dims=false, type: [bf16, f16, i8]}
      - {type: u8, axes: [axes=0, axes=1, axes=-1, axes=1x2, axes=-2x-1, axes=0x2, axes=0x-1,
         axes=0x1x2]}
      - {type: i8, axes: [axes=0, axes=-1, axes=1x2, axes=0x2, axes=3x1, axes=0x-1, axes=0x1x2]}
      - {type: i16, axes: [axes=1, axes=1x2, axes=2x1, axes=3x1]}
      - {type: [bf16, i16]}

  - id: mean-ranks
    description: Ranks 1 to 6, axes of length 1, equal lengths, and a scalar result.
    <<: *layer
    matrix:
      type: {<<: *main_types, u8: {x: *u8x, y: {}}, i8: {x: *i8x, y: {}}, i16: {x: *i16x, y: {}}}
      over:
        rank-2: {shape: [5, 9], attrs: {axes: [0]}}
        rank-3: {shape: [3, 5, 7], attrs: {axes: [1], keep_dims: true}}
        rank-5: {shape: [2, 3, 4, 3, 5], attrs: {axes: [1, 3]}}
        rank-6: {shape: [2, 3, 2, 2, 3, 4], attrs: {axes: [-6, 2, 4], keep_dims: true}}
        cube: {shape: [4, 4, 4, 4], attrs: {axes: [-3, 3]}}
        unit-axis: {shape: [3, 1, 5], attrs: {axes: [1]}}
        unit-kept: {shape: [1, 6, 1, 5], attrs: {axes: [1, 2]}}
        all-but-batch: {shape: [7, 2, 3, 2], attrs: {axes: [1, 2, 3]}}

  - id: mean-everything
    description: The mean over every axis is a scalar, or has all lengths 1.
    op: Mean
    matrix:
      x: {f32: {dtype: float32}, f16: {dtype: float16}, bf16: {dtype: bfloat16}, u8: *u8x,
          i8: *i8x, i16: *i16x}
      over: {vector: {shape: [37], axes: [0]}, rank-3: {shape: [2, 3, 5], axes: [2, 0, 1]}}
      keep_dims: [false, true]
    constant_output: true
    attrs: {axes: $over.axes, keep_dims: $keep_dims}
    inputs: [{with: $x, shape: $over.shape, data: {generator: ramp, low: 3, high: 120}}]

  - id: mean-tails
    description: Reduced and kept lengths on and beside each vector width.
    op: Mean
    matrix:
      type: {<<: *main_types, bf16: *bf16}
      over:
        rows: {axes: [1], shape: [$kept, $reduced]}
        columns: {axes: [0], shape: [$reduced, $kept]}
        pixels: {axes: [1, 2], shape: [2, 2, $reduced, $kept]}
    draws: 5
    mix: {reduced: [3, 8, 17, 32, 63], kept: [7, 9, 16, 33, 127], keep_dims: [false, true]}
    attrs: {axes: $over.axes, keep_dims: $keep_dims}
    inputs: [{with: $type.x, shape: $over.shape}]
    outputs: [$type.y]

  - id: mean-precision
    description: Enough random outputs to show narrowed operands, a small gain and truncation.
    <<: *layer
    matrix:
      type: *types
      over:
        inner: {shape: [1031, 9], attrs: *last}
        outer: {shape: [9, 1031], attrs: {axes: [0]}}
        pixels: {shape: [3, 7, 7, 263], attrs: {axes: [1, 2], keep_dims: true}}

  - id: mean-long
    description: On small whole numbers a long sum is exact, so a lost term or block shows.
    <<: *layer
    matrix:
      type:
        f32: {x: {dtype: float32, data: &ends {generator: exact, put: {0: 90, -1: -90}}}, y: {}}
        f16: {x: {dtype: float16, data: *ends}, y: {}}
        i8: {x: {<<: *i8x, zero_point: 0, data: *ends}, y: *fitted}
        i16: {x: {<<: *i16x, data: *ends}, y: *fitted}
      over:
        inner: {shape: [5, 1031], attrs: *last}
        outer: {shape: [1031, 5], attrs: {axes: [0]}}
        longer: {shape: [5, 4099], attrs: *last}
    exclude: [{type: i16, over: longer}]

  - id: mean-accumulator
    description: Extreme values of one sign overflow or stall a narrow sum, or a narrow counter.
    <<: *layer
    matrix:
      type:
        f32: {x: {dtype: float32, data: &high {generator: ramp, low: 200, high: 255}}, y: {}}
        f16: {x: {dtype: float16, data: *high}, y: {}}
        bf16: {x: {dtype: bfloat16, data: *high}, y: {}}
        u8: {x: {<<: *u8x, zero_point: 0, data: *high}, y: {}}
        i8: {x: {<<: *i8x, zero_point: 127, data: {generator: ramp, low: -128, high: -90}}, y: {}}
        i16: {x: {<<: *i16x, data: {generator: ramp, low: 25000, high: 32767}}, y: {}}
      over:
        pixels: {shape: [2, 19, 23, 3], attrs: {axes: [1, 2], keep_dims: true}}
        past-16-bits: {shape: [2, 70001], attrs: *last}

  - id: mean-rescale
    description: Output scales far from the input's, saturation, exact ties and other types.
    <<: *layer
    matrix:
      type:
        u8-fine: {x: *u8x, y: {scale: 0.004, zero_point: 128}}
        i8-fine: {x: *i8x, y: {scale: 0.004, zero_point: -90}}
        i16-fine: {x: *i16x, y: {scale: 0.00001}}
        i8-coarse: {x: *i8x, y: {scale: 0.29, zero_point: 50}}
        i8-zero-only: {x: *i8x, y: {scale: 0.037, zero_point: 9}}
        i8-scale-only: {x: *i8x, y: {scale: 0.023, zero_point: -37}}
        i8-small-codes: {x: {<<: *i8x, data: exact}, y: {scale: 0.0007, zero_point: 3}}
        i8-vast-ratio: {x: {<<: *i8x, data: exact}, y: {scale: 1e-9, zero_point: 3}}
        u8-ties: {x: {<<: *u8x, scale: 0.5}, y: {}}
        i8-ties: {x: {dtype: int8, scale: 0.5}, y: {}}
        i16-ties: {x: {dtype: int16, scale: 0.5}, y: {}}
        u8-to-i8: {x: *u8x, y: {dtype: int8, scale: auto}}
        i8-to-f32: {x: *i8x, y: {dtype: float32}}
        i8-per-axis:
          x: {dtype: int8, axis: -1, scale: {cycle: [0.04, 0.011, 0.023]}}
          y: {dtype: int8, scale: auto}
      over:
        pixels: {shape: [3, 2, 2, 19], attrs: {axes: [1, 2], keep_dims: true}}
        inner: {shape: [57, 4], attrs: *last}
        unit-axis: {shape: [3, 1, 1, 19], attrs: {axes: [1, 2]}}
    exclude: [{over: unit-axis, type: [i8-coarse, i8-vast-ratio, u8-ties, i8-ties, i16-ties]}]

  - id: mean-float-range
    description: Values and sums that a narrower type cannot hold, with finite results.
    <<: *layer
    matrix:
      type:
        f32-huge: {x: {dtype: float32, data: {generator: magnitudes, low: 116, high: 120}}, y: {}}
        f32-tiny: {x: {dtype: float32, data: {generator: magnitudes, low: -110, high: -105}}, y: {}}
        bf16-huge: {x: {dtype: bfloat16, data: {generator: magnitudes, low: 90, high: 99}}, y: {}}
        f16-huge: {x: {dtype: float16, data: {generator: uniform, low: 4e4, high: 65504}}, y: {}}
      over: {rows: *rows}

  - id: mean-empty
    description: An empty axis that is kept gives an empty result of the right shape.
    <<: *layer
    matrix: {type: *core_types, over: {no-batches: {<<: *spatial, shape: [0, 4, 5, 7]}}}

  - id: mean-nonfinite
    description: NaN and infinity reach their own mean from any place, and opposed ones give NaN.
    tags: [nonfinite]
    op: Mean
    matrix:
      dtype: [float32, float16, bfloat16]
      put: {nan: {0: nan, 47: nan, -1: nan}, inf: {0: inf, 38: inf, 47: -inf, -1: -inf}}
      axis: [0, 1]
    attrs: {axes: [$axis]}
    inputs: [{dtype: $dtype, shape: [5, 19], data: {generator: random, put: $put}}]

  - id: mean-subnormal
    description: Subnormal values are added, not flushed.
    tags: [subnormal]
    <<: *layer
    matrix:
      type:
        f32: {x: {dtype: float32, data: {generator: magnitudes, low: -133, high: -127}}, y: {}}
        f16: {x: {dtype: float16, data: {generator: magnitudes, low: -20, high: -15}}, y: {}}
        bf16: {x: {dtype: bfloat16, data: {generator: magnitudes, low: -130, high: -127}}, y: {}}
      over: {rows: *rows}

  - id: mean-invalid
    description: Each layer breaks the one constraint that it names.
    op: Mean
    matrix:
      layer:
        two-inputs:
          <<: &valid {inputs: [&x {dtype: float32, shape: [2, 3]}], axes: [1], outputs: null}
          breaks: input_count
          inputs: [*x, *x]
        two-outputs: {<<: *valid, breaks: output_count, outputs: [{}, {}]}
        axis-kept: {<<: *valid, breaks: output_shape, outputs: [{shape: [2, 1]}]}
        axis-twice: {<<: *valid, breaks: distinct_axes, axes: [1, -1]}
        axis-outside: {<<: *valid, breaks: distinct_axes, axes: [2]}
        no-axes: {<<: *valid, breaks: nonempty_reduction, axes: []}
        empty-axis: {<<: *valid, breaks: nonempty_reduction, inputs: [{<<: *x, shape: [2, 0]}]}
        plain-integers: {<<: *valid, breaks: real_types, inputs: [{<<: *x, dtype: int32}]}
    invalid: $layer.breaks
    attrs: {axes: $layer.axes}
    inputs: $layer.inputs
    outputs: $layer.outputs
