define:
  - &types
    f32: {dtype: float32}
    f16: {dtype: float16}
    bf16: {dtype: bfloat16}
    u8: {dtype: uint8, scale: 0.037, zero_point: 101}
    i8: {dtype: int8, scale: 0.037, zero_point: -37}
    i16: {dtype: int16, scale: 0.00013}
    i32: {dtype: int32, data: patterns}
    i64: {dtype: int64, data: patterns}
  - &x {dtype: float32, shape: [2, 6]}
  - &per_axis {dtype: int8, shape: [2, 6], scale: [1, 2], axis: 0}
  - &wide {dtype: int64, shape: [2, 6], scale: 1}
  - &max {function: max}

cases:
  - id: arg-worked
    description: The smallest and the largest of each row and each column.
    tags: [worked, smoke]
    op: ArgMinMax
    matrix:
      find:
        max: {attrs: {function: max}, y: [1, 2]}
        min: {attrs: {function: min, keep_dims: true}, y: [[2], [1]]}
        columns: {attrs: {function: max, axis: 0}, y: [0, 0, 1]}
    attrs: $find.attrs
    inputs: [{dtype: float32, data: [[3, 9, -2], [-4, -5, -1]]}]
    outputs: [{data: $find.y}]

  - id: arg-axes
    description: Outer, middle and inner axes, with other lengths beside a vector's.
    op: ArgMinMax
    matrix: {type: *types, function: [min, max], axis: [0, 1, -1]}
    mix: {keep_dims: [false, true], index: [int32, int64]}
    attrs: {function: $function, axis: $axis, keep_dims: $keep_dims}
    inputs: [{with: $type, shape: [5, 7, 19]}]
    outputs: [{dtype: $index}]
    exclude:
      - {function: min, type: [f16, bf16, i8]}
      - {function: max, type: [u8, i8]}
      - {axis: axis=-1, type: [f16, bf16, i16]}

  - id: arg-rows
    description: Enough rows that the answer falls in each lane and in the tail, and beyond 8 bits.
    op: ArgMinMax
    matrix: {type: *types, function: [min, max], width: [2, 17, 64, 67, 300]}
    mix: {index: [int32, int64]}
    attrs: {function: $function}
    inputs: [{with: $type, shape: [41, $width]}]
    outputs: [{dtype: $index}]

  - id: arg-ties
    description: Any of several equal elements may be named, but not a sum or a blend of their places.
    op: ArgMinMax
    matrix: {dtype: [float32, float16, int32, int8], function: [min, max], axis: [0, 1]}
    attrs: {function: $function, axis: $axis}
    inputs: [{dtype: $dtype, shape: [21, 35], data: exact}]

  - id: arg-one-sign
    description: The largest of negative numbers and the smallest of positive ones, which no zero hides.
    op: ArgMinMax
    matrix:
      dtype: [float32, float16, bfloat16, int32, int8]
      find:
        max: {function: max, low: -120, high: -3}
        min: {function: min, low: 3, high: 120}
    attrs: {function: $find.function}
    inputs: [{dtype: $dtype, shape: [9, 21], data: {generator: uniform, low: $find.low, high: $find.high}}]

  - id: arg-close
    description: Elements that a narrower type would make equal.
    op: ArgMinMax
    matrix:
      function: [min, max]
      type:
        f32: {dtype: float32, data: {generator: uniform, low: 1, high: 1.00001}}
        i32: {dtype: int32, data: {generator: uniform, low: 1073741824, high: 1073741884}}
        i64: {dtype: int64, data: {generator: choice, of: [4611686018427387904, 4611686018427387905, 4611686018427387906, 4611686018427387907]}}
    attrs: {function: $function}
    inputs: [{with: $type, shape: [19, 7]}]

  - id: arg-vocabulary
    description: A long row, as when a token is chosen, with its best element beyond 16 bits.
    op: ArgMinMax
    matrix: {dtype: [float32, float16], function: [min, max], index: [int32, int64]}
    attrs: {function: $function}
    inputs:
      - {dtype: $dtype, shape: [2, 70001], data: {generator: random, put: {70000: 9, 2049: -9, -3: -9, 102770: 9}}}
    outputs: [{dtype: $index}]

  - id: arg-infinities
    description: Infinities win and lose, and a row of nothing else still gives one of its indices.
    op: ArgMinMax
    matrix: {dtype: [float32, float16, bfloat16], function: [min, max]}
    attrs: {function: $function}
    inputs:
      - dtype: $dtype
        data: [[1, .inf, -.inf], [-.inf, -.inf, -60000], [.inf, 60000, .inf], [-.inf, -.inf, -.inf], [.inf, .inf, .inf], [-.inf, 0, .inf]]

  - id: arg-rare-types
    description: Unsigned values with their top bit set, and bools.
    op: ArgMinMax
    matrix: {dtype: [uint8, uint16, uint32, uint64, bool], function: [min, max]}
    attrs: {function: $function}
    inputs: [{dtype: $dtype, shape: [33, 5], data: patterns}]

  - id: arg-invalid
    op: ArgMinMax
    matrix:
      fault:
        no-input: {rule: input_count, attrs: *max, inputs: [], outputs: []}
        two-outputs: {rule: output_count, attrs: *max, inputs: [*x], outputs: [{}, {}]}
        shape: {rule: output_shape, attrs: *max, inputs: [*x], outputs: [{shape: [2, 1]}]}
        axis: {rule: axis_in_range, attrs: {function: max, axis: 2}, inputs: [*x], outputs: []}
        empty: {rule: nonempty_axis, attrs: *max, inputs: [{dtype: float32, shape: [2, 0]}], outputs: []}
        per-axis: {rule: per_tensor, attrs: *max, inputs: [*per_axis], outputs: []}
        wide: {rule: no_quantized_int64, attrs: *max, inputs: [*wide], outputs: []}
        type: {rule: index_output, attrs: *max, inputs: [*x], outputs: [{dtype: float32}]}
    attrs: $fault.attrs
    inputs: $fault.inputs
    outputs: $fault.outputs
    invalid: $fault.rule
