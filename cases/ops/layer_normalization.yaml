# LayerNormalization and RmsNormalization. `p` is the type of gamma and beta.
define:
  - &f32 {x: {dtype: float32}, p: {dtype: float32}, y: {}}
  - &f16 {x: {dtype: float16}, p: {dtype: float16}, y: {}}
  - &bf16 {x: {dtype: bfloat16}, p: {dtype: bfloat16}, y: {}}
  - &floats {f32: *f32, f16: *f16, bf16: *bf16}
  - &types
    <<: *floats
    qi8: {x: {dtype: int8, scale: 0.031, zero_point: -9}, p: {dtype: int8, scale: 0.013}, y: {scale: auto}}
    qu8: {x: {dtype: uint8, scale: 0.029, zero_point: 141}, p: {dtype: uint8, scale: 0.017, zero_point: 99}, y: {scale: auto}}
    qi16: {x: {dtype: int16, scale: 0.00013}, p: {dtype: int16, scale: 0.00007}, y: {scale: auto, zero_point: 0}}
  - &norms
    layer: {op: LayerNormalization, beta: {with: $type.p, shape: [$length], constant: true}}
    rms: {op: RmsNormalization, beta: null}
  - &gamma {with: $type.p, shape: [$length], constant: true}
  - &rows
    op: $norm.op
    inputs: [{with: $type.x, shape: [$rows, $length]}, *gamma, $norm.beta]
    outputs: [$type.y]
  - &given
    <<: *rows
    inputs: [{with: $type.x, shape: [$rows, $length], data: $data}, *gamma, $norm.beta]
  - &x {dtype: float32, shape: [2, 3]}

cases:
  - id: layer-norm-worked
    description: Both rows have a variance of 3.5, so with this epsilon the divisor is 2.
    tags: [worked, smoke]
    op: LayerNormalization
    matrix:
      parameters:
        both: {gamma: &g {dtype: float32, data: [2, -2, 3, 4]}, beta: &b {dtype: float32, data: [1, 0, -1, 0.5]}, y: [[-1, 1, -1, 6.5], [4, 2, -1, -1.5]]}
        gamma: {gamma: *g, beta: null, y: [[-2, 1, 0, 6], [3, 2, 0, -2]]}
        beta: {gamma: null, beta: *b, y: [[0, -0.5, -1, 2], [2.5, -1, -1, 0]]}
        neither: {gamma: null, beta: null, y: [[-1, -0.5, 0, 1.5], [1.5, -1, 0, -0.5]]}
    attrs: {epsilon: 0.5}
    inputs: [{dtype: float32, data: [[1, 2, 3, 6], [-7, -12, -10, -11]]}, $parameters.gamma, $parameters.beta]
    outputs: [{data: $parameters.y}]

  - id: rms-norm-worked
    description: Both rows have a mean square of 3.5, and their means are not taken away.
    tags: [worked, smoke]
    op: RmsNormalization
    attrs: {epsilon: 0.5}
    inputs: [{dtype: float32, data: [[2, 1, 0, 3], [3, 2, 0, -1]]}, *g]
    outputs: [{data: [[2, -1, 0, 6], [3, -2, 0, -2]]}]

  - id: norm-smoke
    description: Each type, on three rows.
    tags: [smoke]
    <<: *rows
    matrix: {norm: *norms, type: *types, rows: [3], length: [20]}

  - id: norm-tails
    description: Rows on either side of each vector width, where a variance over N − 1 shows too.
    <<: *rows
    matrix: {norm: *norms, length: [2, 7, 8, 9, 15, 17, 31, 33, 64, 65, 129], rows: [5]}
    mix: {type: *types}
    draws: 6

  - id: norm-long-rows
    description: The widths of real models and beyond, whose sums outgrow a narrow accumulator.
    <<: *rows
    matrix: {norm: *norms, type: *floats, length: [768, 4096, 8209], rows: [2]}
    exclude: [{type: bf16, length: [length=768, length=4096]}]

  - id: norm-many-rows
    description: Rows that are split over threads, and enough codes to show biased rounding.
    <<: *rows
    matrix: {norm: *norms, type: *types, rows: [263], length: [37]}
    exclude: [{type: [qi8, f16]}]

  - id: norm-axes
    description: The axis and all later ones are normalized, where equal lengths hide a wrong one.
    op: $op
    matrix:
      op: [LayerNormalization, RmsNormalization]
      axis:
        first: {axis: 0, row: [4, 4, 4, 4]}
        second: {axis: 1, row: [4, 4, 4]}
        next-to-last: {axis: -2, row: [4, 4]}
        last: {axis: 3, row: [4]}
    mix: {type: *types, constant: [true, false]}
    draws: 6
    attrs: {axis: $axis.axis}
    inputs: [{with: $type.x, shape: [4, 4, 4, 4]}, {with: $type.p, shape: $axis.row, constant: $constant}]
    outputs: [$type.y]
    exclude:
      - {axis: second, type: [qi8, qu8, qi16, f16]}
      - {axis: last, type: [qu8, bf16, qi8, f16]}
      - {op: RmsNormalization, type: [qi16, qu8]}

  - id: norm-without-parameters
    description: Neither gamma nor beta, so that each result shows the statistics alone.
    op: $op
    matrix: {op: [LayerNormalization, RmsNormalization], type: *types}
    inputs: [{with: $type.x, shape: [2, 3, 50]}]
    outputs: [$type.y]
    exclude: [{type: [qu8, f16, bf16]}]

  - id: norm-mixed-types
    description: A 16-bit x with float32 parameters or results, as in mixed-precision models.
    <<: *rows
    matrix:
      norm: *norms
      type:
        f16-by-f32: {<<: *f16, p: {dtype: float32}}
        bf16-by-f32: {<<: *bf16, p: {dtype: float32}}
        f16-to-f32: {<<: *f16, p: {dtype: float32}, y: {dtype: float32}}
      rows: [4]
      length: [96]

  - id: norm-variance-near-epsilon
    description: Epsilon counts as much as the variance, so its value and its place both show.
    <<: *given
    matrix:
      norm: *norms
      type: *floats
      size:
        default: {attrs: {}, deviation: 0.003}
        small: {attrs: {epsilon: 1e-6}, deviation: 0.001}
        large: {attrs: {epsilon: 0.25}, deviation: 0.5}
        bert: {attrs: {epsilon: 1e-12}, deviation: 0.0003}
      data: {normal: {generator: normal, deviation: $size.deviation}}
      rows: [4]
      length: [72]
    attrs: $size.attrs

  - id: layer-norm-large-mean
    description: A mean of thousands of deviations, at which mean(x²) − mean² has no digit left.
    op: LayerNormalization
    matrix:
      offset:
        f32: {type: *f32, mean: 3000}
        f32-negative: {type: *f32, mean: -40000}
        f16: {type: *f16, mean: 600}
        bf16: {type: *bf16, mean: 40}
      length: [24, 100]
    inputs: [{with: $offset.type.x, shape: [6, $length], data: {generator: normal, mean: $offset.mean}}]

  - id: norm-outliers
    description: One feature is far the largest, first or in the tail. Its square overflows float16.
    <<: *given
    matrix:
      norm: *norms
      type: *floats
      data:
        first: {generator: normal, put: {0: 3000, 131: -700}}
        last: {generator: normal, put: {130: 3000, -1: -700}}
      rows: [3]
      length: [131]

  - id: norm-magnitudes
    description: Rows whose squares lie beyond float16 at either end, and rows of unequal sizes.
    <<: *given
    matrix:
      norm: *norms
      type: *floats
      data:
        large: {generator: uniform, low: -30000, high: 30000}
        small: {generator: uniform, low: -0.0002, high: 0.0002}
        rows-apart: {generator: ramp, low: -20, high: 200}
      rows: [9]
      length: [40]
    attrs: {epsilon: 1e-12}

  - id: layer-norm-flat-rows
    description: A row of one value, or of one element, has no variance and gives beta.
    op: LayerNormalization
    matrix: {type: *floats, length: [1, 16, 19], value: [0, 1.5]}
    constant_output: true
    inputs:
      - {with: $type.x, shape: [3, $length], data: {generator: choice, of: [$value]}}
      - *gamma
      - {with: $type.p, shape: [$length], data: {generator: choice, of: [2]}, constant: true}

  - id: norm-nonfinite
    description: A NaN spoils its own row, and no other.
    tags: [nonfinite]
    <<: *given
    matrix: {norm: *norms, type: *floats, data: {nan: {generator: random, put: {20: nan, -1: nan}}}, rows: [5], length: [19]}

  - id: norm-empty-batch
    description: No rows, so nothing is read.
    <<: *rows
    matrix: {norm: *norms, type: {f32: *f32}, rows: [0], length: [5]}

  - id: norm-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: $op
    matrix:
      op: [LayerNormalization, RmsNormalization]
      rule:
        four-inputs: {invalid: input_count, inputs: [*x, *x, *x, *x]}
        two-outputs: {invalid: output_count, outputs: [{}, {}]}
        output-shape: {invalid: output_shape, outputs: [{shape: [2, 1]}]}
        axis: {invalid: axis_in_range, attrs: {axis: 2}}
        empty-row: {invalid: nonempty_rows, inputs: [{dtype: float32, shape: [2, 0]}]}
        gamma: {invalid: parameter_shapes, attrs: {axis: 0}, inputs: [*x, {dtype: float32, shape: [3]}]}
        epsilon: {invalid: valid_epsilon, attrs: {epsilon: -1}}
        integers: {invalid: real_types, inputs: [{dtype: int32, shape: [3]}]}
    with: [$rule, {inputs: [*x]}]
