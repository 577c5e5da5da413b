define:
  - &float {dtype: float32}
  - &u8a {dtype: uint8, scale: 0.037, zero_point: 101}
  - &u8b {dtype: uint8, scale: 0.0079, zero_point: 147}
  - &i8a {dtype: int8, scale: 0.037, zero_point: -37}
  - &i8b {dtype: int8, scale: 0.0079, zero_point: 22}
  - &symmetric {dtype: int8, scale: 0.0079}
  - &i16a {dtype: int16, scale: 0.00013}
  - &i16b {dtype: int16, scale: 0.000031}
  - &fitted {scale: auto}

  - &f32 {a: *float, b: *float, y: {}}
  - &u8 {a: *u8a, b: *u8b, y: *fitted}
  - &i8 {a: *i8a, b: *i8b, y: *fitted}
  - &i16 {a: *i16a, b: *i16b, y: *fitted}
  - &main_types
    f32: *f32
    f16: {a: {dtype: float16}, b: {dtype: float16}, y: {}}
    u8: *u8
    i8: *i8
    i16: *i16
  - &types
    <<: *main_types
    bf16: {a: {dtype: bfloat16}, b: {dtype: bfloat16}, y: {}}
    i32: {a: {dtype: int32}, b: {dtype: int32}, y: {}}

  - &plain {attrs: {}, a: [$size.batch, $size.m, $size.k], b: [$size.batch, $size.k, $size.n]}
  - &forms
    ab: *plain
    atb: {<<: *plain, attrs: {transpose_a: true}, a: &at [$size.batch, $size.k, $size.m]}
    abt: {<<: *plain, attrs: {transpose_b: true}, b: &bt [$size.batch, $size.n, $size.k]}
    atbt: {attrs: {transpose_a: true, transpose_b: true}, a: *at, b: *bt}
  - &layer
    op: BatchMatMul
    attrs: $form.attrs
    inputs: [{with: $type.a, shape: $form.a}, {with: $type.b, shape: $form.b}]
    outputs: [$type.y]
  - &small {3x5x11x19: {batch: 3, m: 5, n: 11, k: 19}}

cases:
  - id: matmul-worked
    description: Square matrices, so that only the values show an ignored transpose.
    tags: [worked]
    op: BatchMatMul
    matrix:
      dtype: [float32, float16, int32]
      form:
        ab: {attrs: {}, y: [[19, 10], [43, 14]]}
        atb: {attrs: {transpose_a: true}, y: [[26, 18], [38, 20]]}
        abt: {attrs: {transpose_b: true}, y: [[-7, 23], [-9, 53]]}
        atbt: {attrs: {transpose_a: true, transpose_b: true}, y: [[-13, 31], [-14, 46]]}
    attrs: $form.attrs
    inputs: [{dtype: $dtype, data: [[1, 2], [3, 4]]}, {dtype: $dtype, data: [[5, -6], [7, 8]]}]
    outputs: [{data: $form.y}]

  - id: matmul-worked-quantized
    description: Real rows (1, -2) and (3, 0.5), each times the shared column (2, -1).
    tags: [worked]
    op: BatchMatMul
    inputs:
      - {dtype: uint8, scale: 0.5, zero_point: 100, data: [[[102, 96]], [[106, 101]]]}
      - {dtype: uint8, scale: 0.25, zero_point: 10, data: [[18], [6]]}
    outputs: [{scale: 0.125, zero_point: 3, data: [[[35]], [[47]]]}]

  - id: matmul-basic
    description: Every common type, with batches that differ.
    tags: [smoke]
    <<: *layer
    matrix: {type: *types, form: {ab: *plain}, size: *small}

  - id: matmul-transposes
    description: Each transpose on square and oblong matrices, and on a single row or column.
    <<: *layer
    matrix:
      type: *types
      form: *forms
      size:
        square: {batch: 3, m: 8, n: 8, k: 8}
        oblong: {batch: 2, m: 9, n: 67, k: 35}
        row: {batch: 3, m: 1, n: 7, k: 5}
        column: {batch: 1, m: 18, n: 1, k: 6}
    exclude:
      - {size: [row, column], type: [f16, bf16, u8, i16, i32]}
      - {type: [bf16, i32, u8, i8]}
      - {type: f16, form: [ab, atb, atbt]}
      - {type: i16, form: [ab, atb, abt]}

  - id: matmul-tails
    description: Rows, columns and terms on and beside each vector and tile width, in each form.
    <<: *layer
    inputs: [{with: $type.a, shape: $form.a}, {with: $type.b, shape: $form.b, constant: $constant}]
    matrix: {type: *types, size: {dealt: {batch: $batch, m: $m, n: $n, k: $k}}}
    draws: 16
    mix:
      form: *forms
      batch: [1, 2, 3, 5]
      m: [1, 2, 3, 4, 5, 6, 7, 8, 9, 15, 16, 17, 31, 32, 33, 65]
      n: [2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 24, 31, 32, 33, 64, 127]
      k: [1, 2, 3, 4, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 128, 129]
      constant: [false, true]

  - id: matmul-broadcast
    description: Batch axes stretch on either side, on both at once, and across unequal ranks.
    <<: *layer
    matrix:
      type: *types
      form:
        rank-2: {attrs: {}, a: [4, 5], b: [5, 6]}
        b-matrix: {attrs: {}, a: [3, 4, 5], b: [5, 6]}
        a-matrix: {attrs: {}, a: [4, 5], b: [3, 5, 6]}
        b-one: {attrs: {}, a: [3, 4, 5], b: [1, 5, 6]}
        a-one: {attrs: {}, a: [1, 4, 5], b: [3, 5, 6]}
        rank-4: {attrs: {}, a: [2, 3, 4, 5], b: [2, 3, 5, 6]}
        both: {attrs: {}, a: [3, 1, 4, 5], b: [1, 3, 5, 6]}
        inner: {attrs: {}, a: [2, 3, 4, 5], b: [2, 1, 5, 6]}
        right-aligned: {attrs: {}, a: [3, 3, 4, 5], b: [3, 5, 6]}
        rank-5: {attrs: {}, a: [2, 1, 3, 4, 5], b: [4, 1, 5, 2]}
        rank-6: {attrs: {}, a: [2, 1, 2, 2, 5], b: [2, 1, 3, 2, 5, 3]}
        a-transposed: {attrs: {transpose_a: true}, a: [2, 3, 5, 4], b: [5, 6]}
        b-transposed: {attrs: {transpose_b: true}, a: [4, 5], b: [2, 3, 6, 5]}
        both-transposed:
          {attrs: {transpose_a: true, transpose_b: true}, a: [2, 1, 5, 4], b: [3, 6, 5]}
    exclude: [{type: [f16, bf16, i16, i32], form: [rank-2, b-one, rank-4, rank-6, a-transposed]}]

  - id: matmul-constant
    description: A constant operand is packed or transposed once, for all of its batches.
    op: BatchMatMul
    matrix:
      type: {f32: *f32, u8: *u8, i8: {<<: *i8, b: *symmetric}, f32-i8: {<<: *f32, b: *symmetric}}
      transpose: [false, true]
      constant:
        b-matrix: {a: {shape: [3, 4, 9]}, b: {shape: [9, 9], constant: true}}
        b-batches: {a: {shape: [3, 4, 9]}, b: {shape: [3, 9, 9], constant: true}}
        a: {a: {shape: [4, 9], constant: true}, b: {shape: [3, 9, 9]}}
    attrs: {transpose_b: $transpose}
    inputs: [{with: [$type.a, $constant.a]}, {with: [$type.b, $constant.b]}]
    outputs: [$type.y]
    exclude: [{transpose: transpose=false, type: [u8, i8]}]

  - id: matmul-row-scales
    description: A matrix with a scale for each row, which a fused integer product must accept.
    op: BatchMatMul
    inputs:
      - {dtype: int8, shape: [5, 9], axis: 0, scale: {cycle: [0.004, 0.011, 0.0023]}}
      - {<<: *symmetric, shape: [9, 7]}
    outputs: [*float]

  - id: matmul-other-types
    description: Mixed types, per-axis scales, and zero points at the ends of the range.
    <<: *layer
    matrix:
      type:
        u8-i8: {<<: *u8, b: *symmetric}
        i8-zero-0: {a: {<<: *i8a, zero_point: 0}, b: *symmetric, y: *fitted}
        i8-zero-ends: {<<: *i8, a: {<<: *i8a, zero_point: -128}, b: {<<: *i8b, zero_point: 127}}
        u8-zero-ends: {<<: *u8, a: {<<: *u8a, zero_point: 255}, b: {<<: *u8b, zero_point: 0}}
        i8-b-per-axis:
          <<: *i8
          b: &per_axis {dtype: int8, axis: -1, scale: {cycle: [0.004, 0.011, 0.0023]}}
        i8-a-per-axis: {<<: *i8, a: {<<: *per_axis, axis: -2}, y: {dtype: int8, scale: auto}}
        f32-per-axis: {<<: *f32, b: {<<: *per_axis, constant: true}}
        i16-offsets: {<<: *i16, a: {<<: *i16a, zero_point: -901}, b: {<<: *i16b, zero_point: 77}}
        i16-i8: {<<: *i16, b: *symmetric}
        i8-to-f32: {<<: *i8, y: *float}
        f16-to-f32: {a: {dtype: float16}, b: {dtype: float16}, y: *float}
        bf16-to-f32: {a: {dtype: bfloat16}, b: {dtype: bfloat16}, y: *float}
        plain-i8: {a: {dtype: int8}, b: {dtype: int8}, y: {}}
        plain-u32: {a: {dtype: uint32}, b: {dtype: uint32}, y: {}}
        plain-i64: {a: {dtype: int64}, b: {dtype: int64}, y: {}}
      form: *forms
      size: {2x7x19x9: {batch: 2, m: 7, n: 19, k: 9}}
    exclude:
      - {form: [atb, abt]}
      - {type: [i8-zero-0, i8-zero-ends, i8-to-f32, plain-i8, plain-u32, plain-i64]}
      - {form: ab, type: [u8-i8, i8-a-per-axis, i16-offsets, i16-i8, f16-to-f32, bf16-to-f32]}

  - id: matmul-precision
    description: Enough random outputs to show narrowed operands, a small gain and truncation.
    <<: *layer
    matrix:
      type: *types
      form: *forms
      size: {short: {batch: 2, m: 23, n: 29, k: 5}, long: {batch: 2, m: 19, n: 29, k: 523}}
    exclude: [{type: i32}, {size: short, form: [atb, abt]}, {size: long, form: [atb, atbt]}]

  - id: matmul-large
    description: Sizes that no cache block or thread count divides.
    <<: *layer
    matrix:
      type: *types
      form: {ab: *plain}
      size:
        batches: {batch: 263, m: 3, n: 5, k: 7}
        tall: {batch: 1, m: 1031, n: 9, k: 11}
        blocked: {batch: 1, m: 131, n: 263, k: 269}
    exclude:
      - {type: [f16, bf16, i16, i32], size: blocked}
      - {size: batches, type: [bf16, i32, f16, u8, i8, i16]}

  - id: matmul-long-exact
    description: Every order of summation gives the same result, so one lost term shows.
    <<: *layer
    matrix:
      type:
        f32: {a: &ones {<<: *float, data: &units {generator: exact, limit: 1}},
              b: *ones, y: {}, k: 100003}
        f16: {a: &ones16 {dtype: float16, data: *units}, b: *ones16, y: {}, k: 20011}
        bf16: {a: &onesb {dtype: bfloat16, data: *units}, b: *onesb, y: {}, k: 4099}
        u8: {a: &onesu {<<: *u8a, scale: 1, data: *units}, b: *onesu, y: {}, k: 4099}
        i8: {a: &onesi {<<: *i8b, scale: 1, data: *units}, b: *onesi, y: {}, k: 4099}
        i16: {a: &onesw {<<: *i16a, scale: 1, data: *units}, b: *onesw, y: {}, k: 20011}
      form: {ab: *plain}
      size: {2x3: {batch: 1, m: 2, n: 3, k: $type.k}}

  - id: matmul-accumulator
    description: Extreme values of one sign overflow or stall a narrow sum.
    <<: *layer
    matrix:
      type:
        i8-lowest:
          a: &lowest {<<: *symmetric, data: {generator: choice, of: [-128, -128, -128, -1]}}
          b: *lowest
          y: *fitted
        i8-far-zero:
          a: &high {<<: *i8a, zero_point: -128, data: {generator: choice, of: [127, 127, -60]}}
          b: *high
          y: *fitted
        u8:
          a: &top {<<: *u8a, zero_point: 0, data: {generator: choice, of: [255, 255, 30]}}
          b: *top
          y: *fitted
        u8-i8: {a: *top, b: *lowest, y: *fitted}
        i16:
          a: &bottom {<<: *i16a, data: {generator: choice, of: [-32768, -32768, -20001]}}
          b: *bottom
          y: *fitted
        f16: {a: &up {dtype: float16, data: {generator: uniform, low: 0, high: 2}}, b: *up, y: {}}
        bf16: {a: &upb {<<: *up, dtype: bfloat16}, b: *upb, y: {}}
      form: {ab: *plain}
      size: {k=18: {batch: 2, m: 3, n: 5, k: 18}, k=1100: {batch: 2, m: 3, n: 5, k: 1100}}

  - id: matmul-rescale
    description: The rescale factor gives exact ties, lies just under 1, or is far above it.
    <<: *layer
    matrix:
      codes: {u8: *u8, i8: *i8, i16: *i16}
      type:
        small-codes:
          a: {with: $codes.a, scale: $ratio.a, data: exact}
          b: {with: $codes.b, scale: $ratio.b, data: {generator: exact, limit: 2}}
          y: {with: $ratio.y, scale: $ratio.step}
      ratio:
        half-odd-zero: {a: 0.5, b: 0.25, step: 0.25, y: $codes.a}
        quarter-even-zero: {a: 0.5, b: 0.25, step: 0.5, y: {zero_point: 100}}
        one: {a: 0.5, b: 0.25, step: 0.125, y: $codes.a}
        under-one: {a: 1.00000012, b: 0.99999988, step: 1, y: $codes.a}
        1.7: {a: 0.17, b: 0.1, step: 0.01, y: $codes.a}
        300: {a: 3, b: 1, step: 0.01, y: $codes.a}
        tiny-scales: {a: 3e-12, b: 2e-9, step: 7e-21, y: $codes.a}
      form: {ab: *plain}
      size: {k=4: {batch: 2, m: 5, n: 11, k: 4}}

  - id: matmul-saturation
    description: Results just beyond and far beyond both ends of the type saturate and do not wrap.
    <<: *layer
    matrix:
      scale: {near: {8: 0.04, 16: 0.00015}, far: {8: 0.0003, 16: 2e-6}, vast: {8: 1e-9, 16: 1e-10}}
      type:
        u8: {<<: *u8, y: {scale: $scale.8, zero_point: 131}}
        i8: {<<: *i8, y: {scale: $scale.8, zero_point: -9}}
        i16: {<<: *i16, y: {scale: $scale.16}}
      form: {ab: *plain}
      size: *small
    exclude:
      - {scale: near}
      - {scale: far}

  - id: matmul-float-range
    description: Very large, very small and mostly zero operands, with finite results.
    op: BatchMatMul
    matrix:
      dtype: [float32, bfloat16]
      data:
        huge: {a: &huge {generator: magnitudes, low: 56, high: 60}, b: *huge}
        tiny: {a: &tiny {generator: magnitudes, low: -55, high: -50}, b: *tiny}
        opposed: {a: *huge, b: *tiny}
        sparse: {a: &sparse {generator: choice, of: [0, 0, 0, 0, 1.5, -2.25, 1]}, b: *sparse}
    inputs:
      - {dtype: $dtype, shape: [2, 5, 19], data: $data.a}
      - {dtype: $dtype, shape: [2, 19, 9], data: $data.b}

  - id: matmul-empty
    description: No batches, rows or columns give an empty result of the right shape.
    <<: *layer
    matrix:
      type: {f32: *f32, i8: *i8}
      form:
        no-batches: {attrs: {}, a: [0, 4, 5], b: [1, 5, 6]}
        no-rows: {attrs: {}, a: [2, 0, 5], b: [2, 5, 6]}
        no-columns: {attrs: {}, a: [2, 4, 5], b: [5, 0]}

  - id: matmul-nonfinite
    description: NaN and infinity reach their own row or column, and no other.
    tags: [nonfinite]
    op: BatchMatMul
    matrix:
      dtype: [float32, float16, bfloat16]
      put:
        nan: {a: {0: nan, 85: nan}, b: {-1: nan}}
        inf: {a: {-1: -inf}, b: {0: inf}}
        zero-times-inf: {a: {0: 0, -1: inf}, b: {0: inf, -1: 0}}
    inputs:
      - {dtype: $dtype, shape: [2, 5, 19], data: {generator: random, put: $put.a}}
      - {dtype: $dtype, shape: [2, 19, 9], data: {generator: random, put: $put.b}}

  - id: matmul-subnormal
    description: Subnormal values times large ones give ordinary results.
    tags: [subnormal]
    op: BatchMatMul
    matrix:
      type:
        f32: {dtype: float32, data: {generator: magnitudes, low: -135, high: -127}}
        f16: {dtype: float16, data: {generator: magnitudes, low: -22, high: -15}}
        bf16: {dtype: bfloat16, data: {generator: magnitudes, low: -131, high: -127}}
      tiny:
        a: {a: $type, b: &large {with: $type, data: {generator: magnitudes, low: 10, high: 14}}}
        b: {a: *large, b: $type}
    inputs: [{with: $tiny.a, shape: [2, 3, 9]}, {with: $tiny.b, shape: [9, 5]}]

  - id: matmul-invalid
    description: Each layer breaks the one constraint that it names.
    op: BatchMatMul
    matrix:
      layer:
        one-input:
          <<: &valid
            a: {dtype: float32, shape: [2, 3, 4]}
            b: {dtype: float32, shape: [2, 4, 5]}
            attrs: {}
            outputs: null
          breaks: input_count
          b: null
        two-outputs: {<<: *valid, breaks: output_count, outputs: [{}, {}]}
        transposed-output: {<<: *valid, breaks: output_shape, outputs: [{shape: [2, 5, 3]}]}
        vector: {<<: *valid, breaks: matrix_ranks, b: {<<: *float, shape: [4]}}
        needless-transpose: {<<: *valid, breaks: inner_lengths, attrs: {transpose_b: true}}
        unequal-batches: {<<: *valid, breaks: batches_broadcast, b: {<<: *float, shape: [3, 4, 5]}}
        plain-b: {<<: *valid, breaks: numeric_types, b: {dtype: int32, shape: [4, 5]}}
    invalid: $layer.breaks
    attrs: $layer.attrs
    inputs: [$layer.a, $layer.b]
    outputs: $layer.outputs
