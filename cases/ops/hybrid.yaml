# onert's hybrid fully connected layer, and the two kernels that it is made of.
define:
  - &floats [float32, float16]
  # The vector body of each kernel takes 16 columns at a time.
  - &widths [1, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65]
  # Rows of 19: one vector body and a tail.
  - &zeros [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - &ordinary [1.3, -2, 0.7, 3.1, -0.2, 2.6, -1.7, 0, 0.9, -3.3, 1, 2.2, -0.6, 1.9, -2.8, 0.4,
               -1.1, 3.7, -2.4]
  - &positive [31, 35, 33, 38, 30, 37, 32, 39, 34, 36, 31, 38, 33, 35, 30, 39, 32, 37, 41]
  - &negative [-9, -5, -3, -8, -1, -7, -2, -6, -4, -6, -1, -8, -3, -5, -2, -7, -2, -7, -4]
  - &faint [0.03, -0.01, 0.02, 0.05, -0.04, 0, 0.01, -0.02, 0.03, -0.06, 0.04, 0.02, -0.03, 0.01,
            0.05, -0.01, -0.07, 0.02, 0.04]
  - &loud [900, -200, 450, 30, -710, 0, 120, -880, 640, -50, 310, 270, -990, 80, 530, -420, 160,
           -340, 770]
  - &level [5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5]
  - &lone [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2.5]
  - &degenerate_rows
    zero-first: [*zeros, *ordinary, *negative]
    zero-between: [*ordinary, *zeros, *positive, *zeros, *faint]
    one-signed: [*positive, *negative, *level, *lone]
    magnitudes: [*faint, *loud, *ordinary, *faint]

  - &per_tensor {dtype: int8, scale: 0.0079}
  - &weights
    per-tensor: *per_tensor
    per-channel: {dtype: int8, axis: 0, scale: {cycle: [0.004, 0.011, 0.0023, 0.0071, 0.017]}}
  - &x {dtype: $dtype, shape: [$size.m, $size.k]}
  - &w {with: $weights, shape: [$size.n, $size.k], constant: true}
  - &bias {dtype: $dtype, shape: [$size.n], constant: true}
  - &biases {bias: *bias, no-bias: null}
  - &small {5x11x19: {m: 5, n: 11, k: 19}}

cases:
  - id: symmetric-worked
    description: Each row has its own scale, a row of zeros has 1, and no code is -128.
    tags: [worked, smoke]
    op: QuantizeSymmetric
    matrix: {dtype: *floats}
    inputs: [{dtype: $dtype, data: [[254, -100, 3.5, 0], [0, 0, 0, 0], [1, -31.75, 0.3125, 20]]}]
    outputs:
      - {data: [[127, -50, 2, 0], [0, 0, 0, 0], [4, -127, 1, 80]]}
      - {data: [2, 1, 0.25]}

  - id: symmetric-worked-rounding
    description: Rounding once, in body and tail. Adding a half first turns 0.2 into 1, 3 into 4.
    tags: [worked]
    op: QuantizeSymmetric
    inputs:
      - dtype: float32
        data:
          - [0.2, 1, 2, 3, -0.2, -1, -3, 0.49, 0.51, -0.49, -0.51, 2.51, 3.49, 126.4, 9,
             127, 0.2, 3]
          - [0.4, 2, 4, 6, -0.4, -2, -6, 0.98, 1.02, -0.98, -1.02, 5.02, 6.98, 252.8, 18,
             1.2, 6, -254]
    outputs:
      - data:
          - [0, 1, 2, 3, 0, -1, -3, 0, 1, 0, -1, 3, 3, 126, 9, 127, 0, 3]
          - [0, 1, 2, 3, 0, -1, -3, 0, 1, 0, -1, 3, 3, 126, 9, 1, 3, -127]
      - {data: [1, 2]}

  - id: symmetric-tails
    description: The largest magnitude is first in one row, and last and negative in another.
    op: QuantizeSymmetric
    matrix: {dtype: *floats, columns: *widths}
    inputs: [{dtype: $dtype, shape: [5, $columns], data: {generator: random, put: {0: 9, -1: -7}}}]

  - id: symmetric-shapes
    description: One row, many rows, long rows, and scales of either type.
    op: QuantizeSymmetric
    matrix:
      dtype: *floats
      scales: {f32-scales: float32, f16-scales: float16}
      shape: [[2, 37], [16, 16], [3, 1031], [263, 19], [67, 523]]
    inputs: [{dtype: $dtype, shape: $shape, data: normal}]
    outputs: [{}, {dtype: $scales}]

  - id: symmetric-one-row
    description: A vector is one row, with one scale.
    op: QuantizeSymmetric
    matrix: {shape: [[5], [37], [1, 37], [1, 4099]]}
    inputs: [{dtype: float32, shape: $shape, data: normal}]

  - id: symmetric-degenerate-rows
    description: Zero, one-signed, level and very unequal rows each get their own scale.
    tags: [smoke]
    op: QuantizeSymmetric
    matrix: {dtype: *floats, rows: *degenerate_rows}
    inputs: [{dtype: $dtype, data: $rows}]

  - id: symmetric-all-zero
    description: Zeros of either sign give codes of 0 and scales of 1, not a division by zero.
    op: QuantizeSymmetric
    constant_output: true
    matrix: {dtype: *floats, shape: [[1], [3, 19]]}
    inputs: [{dtype: $dtype, shape: $shape, data: {generator: choice, of: [0, -0.0]}}]

  - id: symmetric-ties
    description: Exact halves of both signs, beside odd and even codes, in body and tail.
    op: QuantizeSymmetric
    matrix: {dtype: *floats}
    inputs:
      - dtype: $dtype
        data:
          - [0.5, 1.5, 2.5, -0.5, -1.5, -2.5, 126.5, -126.5, 63.5, 64.5, 7, 0, -9, 127, 3, 4,
             0.5, -2.5]
          - [1, 3, 5, -1, -3, -5, 253, -253, 127, 129, 14, 0, -18, -254, 6, 8, 5, -1]

  - id: symmetric-float-range
    description: No threshold calls a small row zero, and no product with 127 overflows.
    op: QuantizeSymmetric
    matrix:
      range:
        f32-tiny: {dtype: float32, low: -112, high: -108}
        f32-small: {dtype: float32, low: -34, high: -26}
        f32-wide: {dtype: float32, low: -60, high: 60}
        f32-huge: {dtype: float32, low: 123, high: 127}
        f16-small: {dtype: float16, low: -14, high: -10}
        f16-huge: {dtype: float16, low: 11, high: 15}
    inputs:
      - dtype: $range.dtype
        shape: [5, 19]
        data: {generator: magnitudes, low: $range.low, high: $range.high}

  - id: symmetric-subnormal
    description: A row of float16 subnormals has an ordinary float32 scale.
    tags: [subnormal]
    op: QuantizeSymmetric
    inputs: [{dtype: float16, shape: [5, 19], data: {generator: magnitudes, low: -22, high: -15}}]

  - id: symmetric-invalid
    description: Each layer breaks the one constraint that it names.
    op: QuantizeSymmetric
    matrix:
      layer:
        two-inputs:
          <<: &valid_symmetric {inputs: [&x23 {dtype: float32, shape: [2, 3]}], outputs: null}
          breaks: input_count
          inputs: [*x23, *x23]
        no-scales: {<<: *valid_symmetric, breaks: output_count, outputs: [{}]}
        column-scales: {<<: *valid_symmetric, breaks: output_shape, outputs: [{}, {shape: [3]}]}
        rank-3: {<<: *valid_symmetric, breaks: rows_input, inputs: [{<<: *x23, shape: [1, 2, 3]}]}
        empty: {<<: *valid_symmetric, breaks: rows_input, inputs: [{<<: *x23, shape: [0, 3]}]}
        bfloat16: {<<: *valid_symmetric, breaks: float_input, inputs: [{<<: *x23, dtype: bfloat16}]}
        unsigned: {<<: *valid_symmetric, breaks: symmetric_outputs, outputs: [{dtype: uint8}, {}]}
    invalid: $layer.breaks
    inputs: $layer.inputs
    outputs: $layer.outputs

  - id: scale-factor-worked
    description: The scale belongs to the row, not the column, and the multiplier applies once.
    tags: [worked, smoke]
    op: MultiplyScaleFactor
    matrix:
      dtype: *floats
      multiplier:
        default: {value: null, y: [[2, -3], [-1000, 6]]}
        triple: {value: 3, y: [[6, -9], [-3000, 18]]}
    attrs: {multiplier: $multiplier.value}
    inputs: [{dtype: int32, data: [[8, -12], [500, -3]]}, {dtype: $dtype, data: [0.25, -2]}]
    outputs: [{data: $multiplier.y}]

  - id: scale-factor-basic
    description: Both types, with a vector body and a tail in each row.
    tags: [smoke]
    op: MultiplyScaleFactor
    matrix: {dtype: *floats}
    attrs: {multiplier: 0.37}
    inputs: [{dtype: int32, shape: [3, 19]}, {dtype: $dtype, shape: [3]}]

  - id: scale-factor-tails
    description: Body and tail use the same scale and multiplier, at every width.
    op: MultiplyScaleFactor
    matrix: {dtype: *floats, columns: *widths}
    attrs: {multiplier: 0.37}
    inputs: [{dtype: int32, shape: [5, $columns]}, {dtype: $dtype, shape: [5]}]
    exclude:
      - {dtype: float32}
      - {columns: [columns=1, columns=3, columns=7, columns=9, columns=15, columns=16, columns=17,
         columns=31, columns=32, columns=63, columns=65]}

  - id: scale-factor-shapes
    description: One row, square matrices, many rows and long rows, with live and constant scales.
    op: MultiplyScaleFactor
    matrix:
      dtype: *floats
      size:
        vector: {x: [37], rows: 1}
        one-row: {x: [1, 37], rows: 1}
        square: {x: [16, 16], rows: 16}
        tall: {x: [1031, 3], rows: 1031}
        wide: {x: [2, 4099], rows: 2}
        large: {x: [67, 523], rows: 67}
      constant: [false, true]
    exclude:
      - {size: [tall, wide, large], constant: true}
      - {dtype: float16, size: [vector, square, wide]}
      - {size: [vector, one-row]}
      - {multiplier: multiplier=1}
    mix: {multiplier: [1, 2.5]}
    attrs: {multiplier: $multiplier}
    inputs:
      - {dtype: int32, shape: $size.x}
      - {dtype: $dtype, shape: [$size.rows], constant: $constant}

  - id: scale-factor-integers
    description: Every int32, from the smallest to both limits, passes through no narrower type.
    op: MultiplyScaleFactor
    matrix:
      type:
        f32: {dtype: float32, scales: [0.37, -1.9, 1]}
        f16: {dtype: float16, scales: [0.00011, -0.00007, 0.00009]}
      data:
        small: {generator: uniform, low: -9000, high: 9000}
        past-24-bits: {generator: magnitudes, low: 24, high: 28}
        any: patterns
        limits: special
    exclude: [{type: f16, data: [any, limits]}]
    inputs: [{dtype: int32, shape: [3, 37], data: $data}, {dtype: $type.dtype, data: $type.scales}]

  - id: scale-factor-multipliers
    description: The multiplier is any float32, and scales may be negative or zero.
    op: MultiplyScaleFactor
    matrix: {dtype: *floats, multiplier: [-1, 0.0079, 1.00001, 2, 127, 1e-30, 3e30]}
    exclude: [{dtype: float16, multiplier: [1e-30, 3e30]}]
    attrs: {multiplier: $multiplier}
    inputs:
      - {dtype: int32, shape: [5, 19], data: {generator: uniform, low: -200, high: 200}}
      - {dtype: $dtype, data: [0.3, -1.7, 0, 1, 0.02]}

  - id: scale-factor-zero-multiplier
    description: A multiplier of 0 is a value, not a request for the default.
    op: MultiplyScaleFactor
    constant_output: true
    matrix: {dtype: *floats}
    attrs: {multiplier: 0}
    inputs: [{dtype: int32, shape: [3, 19]}, {dtype: $dtype, shape: [3]}]

  - id: scale-factor-nonfinite
    description: A NaN or infinite scale fills its own row, and a result that overflows is infinite.
    tags: [nonfinite]
    op: MultiplyScaleFactor
    matrix:
      scales:
        f32: {dtype: float32, data: [nan, 0.5, inf, -inf]}
        f16: {dtype: float16, data: [nan, 0.01, inf, -inf]}
        f32-overflow: {dtype: float32, data: [1e33, 0.5, -1e35, 3e38]}
        f16-overflow: {dtype: float16, data: [0.25, 0.01, -1, 60000]}
    inputs: [{dtype: int32, shape: [4, 19], data: {generator: random, put: {-1: 0}}}, $scales]

  - id: scale-factor-subnormal
    description: Subnormal scales and results are not flushed, in the body or in the tail.
    tags: [subnormal]
    op: MultiplyScaleFactor
    matrix:
      scales:
        f32: {dtype: float32, data: [1e-39, -3e-42, 7e-41]}
        f16: {dtype: float16, data: [3e-5, -2e-6, 1e-5]}
      data: {large: random, small: exact}
    inputs: [{dtype: int32, shape: [3, 19], data: $data}, $scales]

  - id: scale-factor-invalid
    description: Each layer breaks the one constraint that it names.
    op: MultiplyScaleFactor
    matrix:
      layer:
        no-scale:
          <<: &valid
            x: &sums {dtype: int32, shape: [2, 3]}
            scale: &scale {dtype: float32, shape: [2]}
            outputs: null
          breaks: input_count
          scale: null
        two-outputs: {<<: *valid, breaks: output_count, outputs: [{}, {}]}
        transposed-output: {<<: *valid, breaks: output_shape, outputs: [{shape: [3, 2]}]}
        empty-output: {<<: *valid, breaks: output_shape, outputs: [{shape: [0]}]}
        rank-3: {<<: *valid, breaks: rows_input, x: {<<: *sums, shape: [1, 2, 3]}}
        empty-x: {<<: *valid, breaks: rows_input, x: {<<: *sums, shape: [2, 0]}}
        float-x: {<<: *valid, breaks: int32_input, x: *x23}
        int16-x: {<<: *valid, breaks: int32_input, x: {<<: *sums, dtype: int16}}
        quantized-x: {<<: *valid, breaks: int32_input, x: {<<: *sums, scale: 0.5}}
        integer-scale: {<<: *valid, breaks: float_scale, scale: {<<: *scale, dtype: int32}}
        bfloat16-scale: {<<: *valid, breaks: float_scale, scale: {<<: *scale, dtype: bfloat16}}
        column-scales: {<<: *valid, breaks: scale_per_row, scale: {<<: *scale, shape: [3]}}
        empty-scale: {<<: *valid, breaks: scale_per_row, scale: {<<: *scale, shape: [0]}}
        rank-2-scale: {<<: *valid, breaks: scale_per_row, scale: {<<: *scale, shape: [2, 1]}}
        narrower-output: {<<: *valid, breaks: output_like_scale, outputs: [{dtype: float16}]}
        integer-output: {<<: *valid, breaks: output_like_scale, outputs: [{dtype: int32}]}
    invalid: $layer.breaks
    inputs: [$layer.x, $layer.scale]
    outputs: $layer.outputs

  - id: hybrid-worked
    description: Rows that quantize exactly, with scales 1 and 0.5, and a row that is only bias.
    tags: [worked, smoke]
    op: FullyConnectedHybrid
    matrix:
      weights:
        per-tensor: {is: {scale: 0.5}, y: [[135, -72], [10, -20], [-75, -155]]}
        per-channel: {is: {scale: [0.5, 2], axis: 0}, y: [[135, -228], [10, -20], [-75, -560]]}
    inputs:
      - {dtype: float32, data: [[127, -4, 0], [0, 0, 0], [10, 1, -63.5]]}
      - {with: $weights.is, dtype: int8, data: [[2, 1, 3], [-1, -6, 4]], constant: true}
      - {dtype: float32, data: [10, -20], constant: true}
    outputs: [{data: $weights.y}]

  - id: hybrid-basic
    description: Both types and both kinds of weights, with a bias that must be added.
    tags: [smoke]
    op: FullyConnectedHybrid
    matrix: {dtype: *floats, weights: *weights, size: *small}
    inputs: [*x, *w, *bias]

  - id: hybrid-tails
    description: Rows, outputs and terms on and beside each vector and tile width.
    op: FullyConnectedHybrid
    matrix: {dtype: *floats, weights: *weights, size: {dealt: {m: $m, n: $n, k: $k}}}
    draws: 14
    mix:
      m: [1, 2, 3, 4, 5, 6, 7, 8, 9, 15, 16, 17, 33, 65]
      n: [2, 3, 4, 7, 8, 9, 15, 16, 17, 31, 32, 33, 64, 127]
      k: [1, 2, 3, 7, 8, 15, 16, 17, 31, 33, 63, 64, 128, 129]
    inputs: [*x, *w, *bias]

  - id: hybrid-operands
    description: No bias, one row, one output, and weights that cannot be transposed once and kept.
    op: FullyConnectedHybrid
    matrix:
      dtype: *floats
      weights: *weights
      size: *small
      given:
        no-bias: [*x, *w]
        vector: [{<<: *x, shape: [$size.k]}, *w, *bias]
        one-output: [*x, {<<: *w, shape: [1, $size.k]}, {<<: *bias, shape: [1]}]
        live-weights: [*x, {<<: *w, constant: false}, *bias]
        live-bias: [*x, *w, {<<: *bias, constant: false}]
    inputs: $given

  - id: hybrid-precision
    description: Enough random outputs to show codes that are cut, or rounded twice.
    op: FullyConnectedHybrid
    matrix:
      dtype: *floats
      weights: *weights
      size:
        tail-only: {m: 67, n: 23, k: 13}
        body-only: {m: 24, n: 48, k: 64}
        long: {m: 17, n: 67, k: 251}
      bias: *biases
    inputs: [*x, *w, $bias]
    exclude:
      - {dtype: float32}
      - {weights: per-tensor}

  - id: hybrid-one-term
    description: With one term x quantizes exactly, and with a small x the bias must keep its bits.
    op: FullyConnectedHybrid
    matrix: {dtype: [float32], weights: *weights, size: {k=1: {m: 33, n: 35, k: 1}, <<: *small}}
    inputs: [{<<: *x, data: {generator: uniform, low: -0.0001, high: 0.0001}}, *w, *bias]

  - id: hybrid-degenerate-rows
    description: Zero, one-signed, level and very unequal rows each get their own scale.
    op: FullyConnectedHybrid
    matrix:
      dtype: *floats
      weights: *weights
      rows: {<<: *degenerate_rows, all-zero: [*zeros, *zeros], one-zero-row: [*zeros]}
      size: {n=11: {n: 11, k: 19}}
      bias: *biases
    exclude: [{rows: [all-zero, one-zero-row], bias: no-bias}]
    inputs: [{dtype: $dtype, data: $rows}, *w, $bias]

  - id: hybrid-long
    description: Only the first and last weights are large, so a lost end of a long sum shows.
    op: FullyConnectedHybrid
    matrix: {dtype: *floats, weights: *weights, size: {k=1031: {m: 9, n: 3, k: 1031}}}
    inputs: [*x, {<<: *w, data: {generator: exact, limit: 1, put: {0: 127, -1: -127}}}, *bias]

  - id: hybrid-large
    description: Sizes that no cache block or thread count divides, with a bias for each output.
    op: FullyConnectedHybrid
    matrix:
      dtype: [float32]
      weights: *weights
      size:
        tall: {m: 1031, n: 19, k: 23}
        wide: {m: 1, n: 1031, k: 67}
        blocked: {m: 67, n: 131, k: 269}
    inputs: [*x, *w, *bias]

  - id: hybrid-accumulator
    description: Extreme codes of one sign overflow a narrow sum, or a saturating pair of products.
    op: FullyConnectedHybrid
    matrix:
      dtype: *floats
      weights: *weights
      signs:
        positive: {x: {low: 3, high: 4}, w: {low: 70, high: 127}}
        negative: {x: {low: -4, high: -3}, w: {low: -127, high: -70}}
        lowest: {x: {low: -4, high: -3}, w: {low: -128, high: -127}}
      size: {k=18: {m: 9, n: 7, k: 18}, k=4099: {m: 2, n: 5, k: 4099}}
    exclude: [{weights: per-tensor, size: k=4099}]
    inputs:
      - {<<: *x, data: {with: $signs.x, generator: uniform}}
      - {<<: *w, data: {with: $signs.w, generator: uniform}}

  - id: hybrid-float-range
    description: No threshold calls a small row zero, and no scale is kept in a narrower type.
    op: FullyConnectedHybrid
    matrix:
      dtype: [float32]
      weights:
        ordinary: *per_tensor
        fine: {dtype: int8, scale: 3e-9}
        coarse: {dtype: int8, scale: 700}
      range: {tiny: {low: -70, high: -66}, small: {low: -30, high: -26}, huge: {low: 90, high: 94}}
      size: *small
    inputs: [{<<: *x, data: {with: $range, generator: magnitudes}}, *w]

  - id: hybrid-nonfinite-bias
    description: A NaN or infinite bias fills its own column, and no other.
    tags: [nonfinite]
    op: FullyConnectedHybrid
    matrix: {dtype: *floats, weights: {per-tensor: *per_tensor}, size: *small}
    inputs: [*x, *w, {<<: *bias, data: {generator: random, put: {0: inf, 4: nan, -1: -inf}}}]

  - id: hybrid-invalid
    description: Each layer breaks the one constraint that it names.
    op: FullyConnectedHybrid
    matrix:
      layer:
        no-weights:
          <<: &valid_hybrid
            {x: *x23, w: &w43 {<<: *per_tensor, shape: [4, 3]}, bias: null, outputs: null}
          breaks: input_count
          w: null
        two-outputs: {<<: *valid_hybrid, breaks: output_count, outputs: [{}, {}]}
        transposed-output: {<<: *valid_hybrid, breaks: output_shape, outputs: [{shape: [4, 2]}]}
        image: {<<: *valid_hybrid, breaks: rows_input, x: {<<: *x23, shape: [2, 1, 1, 3]}}
        quantized-x: {<<: *valid_hybrid, breaks: float_input, x: {<<: *per_tensor, shape: [2, 3]}}
        unsigned-weights: {<<: *valid_hybrid, breaks: int8_weights, w: {<<: *w43, dtype: uint8}}
        scales-along-k:
          {<<: *valid_hybrid, breaks: int8_weights, w: {<<: *w43, scale: [1, 2, 3], axis: 1}}
        transposed-weights: {<<: *valid_hybrid, breaks: weights_shape, w: {<<: *w43, shape: [3, 4]}}
        short-bias: {<<: *valid_hybrid, breaks: bias_shape, bias: *scale}
        narrower-bias:
          {<<: *valid_hybrid, breaks: one_float_type, bias: {dtype: float16, shape: [4]}}
        narrower-output: {<<: *valid_hybrid, breaks: one_float_type, outputs: [{dtype: float16}]}
    invalid: $layer.breaks
    inputs: [$layer.x, $layer.w, $layer.bias]
    outputs: $layer.outputs
