# LogSoftmax and L2Normalization: the two ops beside Softmax that scale a row by its own sum.
define:
  - &floats {f32: {x: {dtype: float32}, y: {}}, f16: {x: {dtype: float16}, y: {}}, bf16: {x: {dtype: bfloat16}, y: {}}}
  - &ops
    log-softmax: {op: LogSoftmax, i8: {scale: 0.0625, zero_point: 127}, u8: {scale: 0.0625, zero_point: 255}}
    l2: {op: L2Normalization, i8: {scale: 0.0078125}, u8: {scale: 0.0078125, zero_point: 128}}
  # The 8-bit outputs have the scales that formats fix.
  - &types
    <<: *floats
    qi8: {x: {dtype: int8, scale: 0.031, zero_point: 17}, y: $op.i8}
    qu8: {x: {dtype: uint8, scale: 0.029, zero_point: 101}, y: $op.u8}
    qi16: {x: {dtype: int16, scale: 0.00011}, y: {scale: auto, zero_point: 0}}
  - &x {dtype: float32, shape: [2, 3]}

cases:
  - id: log-softmax-worked
    description: The definition to eight digits, with and without beta.
    tags: [worked, smoke]
    op: LogSoftmax
    matrix:
      case:
        default: {attrs: {}, y: [[-3.169846, -2.169846, -0.16984602], [-3.9926992, -0.99269915, -0.49269915]]}
        beta: {attrs: {beta: -0.5}, y: [[-0.60413061, -1.1041306, -2.1041306], [-0.33425843, -1.8342584, -2.0842584]]}
    attrs: $case.attrs
    inputs: [{dtype: float32, data: [[1, 2, 4], [-3, 0, 0.5]]}]
    outputs: [{data: $case.y}]

  - id: l2-normalization-worked
    description: A row of length 5, one whose squares add up to less than epsilon, and zeros.
    tags: [worked, smoke]
    op: L2Normalization
    attrs: {epsilon: 4}
    inputs: [{dtype: float32, data: [[3, -4], [1, 0.5], [0, 0]]}]
    outputs: [{data: [[0.6, -0.8], [0.5, 0.25], [0, 0]]}]

  - id: row-scaling-tails
    description: Rows beside each vector width, along the last axis and along others.
    op: $op.op
    matrix: {op: *ops, type: *types}
    mix: {shape: [[3, 7], [5, 17], [9, 33], [2, 65], [4, 4, 4, 4], [131, 5]], axis: [-1, 0, 1]}
    draws: 6
    attrs: {axis: $axis}
    inputs: [{with: $type.x, shape: $shape}]
    outputs: [$type.y]
    exclude:
      - {type: qu8, shape: [shape=9x33, shape=5x17, shape=3x7, shape=2x65]}
      - {type: qi16, shape: [shape=9x33, shape=131x5, shape=3x7]}
      - {type: qi8, shape: [shape=5x17, shape=9x33, shape=131x5]}
      - {type: f16, shape: [shape=9x33, shape=3x7]}
      - {type: bf16, shape: [shape=131x5, shape=9x33, shape=2x65, shape=5x17]}

  - id: row-scaling-long-rows
    description: A long row's sum outgrows a narrow accumulator.
    op: $op.op
    matrix: {op: *ops, type: *floats}
    inputs: [{with: $type.x, shape: [2, 8209]}]

  - id: log-softmax-range
    description: Offsets beyond the range of exp, and shares so small that a softmax has lost them.
    op: LogSoftmax
    matrix:
      type: *floats
      data:
        high: {generator: uniform, low: 100, high: 124}
        wide: {generator: uniform, low: -300, high: 300}
        rows-apart: {generator: ramp, low: -300, high: 300}
      beta: [1, -0.7]
    attrs: {beta: $beta}
    inputs: [{with: $type.x, shape: [7, 19], data: $data}]

  - id: l2-normalization-range
    description: Squares beyond float16 at either end, and sums on both sides of epsilon.
    op: L2Normalization
    matrix:
      type: *floats
      case:
        large: {attrs: {}, reach: 30000}
        small: {attrs: {}, reach: 0.0002}
        near-epsilon: {attrs: {epsilon: 0.0006}, reach: 0.01}
    attrs: $case.attrs
    inputs: [{with: $type.x, shape: [9, 19], data: {generator: uniform, low: 0, high: $case.reach}}]

  - id: row-scaling-nonfinite
    description: A NaN spoils its own row. Minus infinity has a logarithm of minus infinity.
    tags: [nonfinite]
    op: $op.op
    matrix: {op: *ops, type: *floats, value: {masked: -inf, nan: nan}}
    exclude: [{op: l2, value: masked}]
    inputs: [{with: $type.x, shape: [5, 19], data: {generator: random, put: {0: $value, 47: $value, -1: $value}}}]

  - id: row-scaling-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: $op.op
    matrix:
      op:
        log-softmax: {op: LogSoftmax, empty: nonempty_reduction, factor: finite_beta, attrs: {beta: nan}}
        l2: {op: L2Normalization, empty: nonempty_axis, factor: valid_epsilon, attrs: {epsilon: -1}}
      rule:
        two-inputs: {invalid: input_count, inputs: [*x, *x]}
        two-outputs: {invalid: output_count, outputs: [{}, {}]}
        output-shape: {invalid: output_shape, outputs: [{shape: [2, 1]}]}
        axis: {invalid: axis_in_range, attrs: {axis: 2}}
        empty-row: {invalid: $op.empty, inputs: [{dtype: float32, shape: [2, 0]}]}
        factor: {invalid: $op.factor, attrs: $op.attrs}
        integers: {invalid: real_types, inputs: [{dtype: int32, shape: [3]}]}
    with: [$rule, {inputs: [*x]}]
