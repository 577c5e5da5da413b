define:
  - &types
    f32: {dtype: float32}
    f16: {dtype: float16}
    bf16: {dtype: bfloat16}
    u8: {dtype: uint8, scale: 0.037, zero_point: 101}
    i8: {dtype: int8, scale: 0.037, zero_point: -37}
    i16: {dtype: int16, scale: 0.00013}
    i32: {dtype: int32}
    i64: {dtype: int64, data: patterns}
  - &x {dtype: float32, shape: [2, 6]}
  - &per_axis {dtype: int8, shape: [2, 6], scale: [1, 2], axis: 0}
  - &wide {dtype: int64, shape: [2, 6], scale: 1}

cases:
  - id: top-k-worked
    description: The two largest and the two smallest of each row.
    tags: [worked, smoke]
    op: TopK
    matrix:
      end:
        largest: {largest: true, values: [[9, 4], [0, -1]], indices: [[1, 2], [3, 0]]}
        smallest: {largest: false, values: [[-2, 3], [-7, -5]], indices: [[3, 0], [2, 1]]}
    attrs: {k: 2, largest: $end.largest}
    inputs: [{dtype: float32, data: [[3, 9, 4, -2], [-1, -5, -7, 0]]}]
    outputs: [{data: $end.values}, {data: $end.indices}]

  - id: top-k-axes
    description: One, some and all of the elements, along outer and inner axes.
    op: TopK
    matrix: {type: *types, axis: [0, 1, -1], k: [1, 3, 9]}
    mix: {largest: [true, false], index: [int32, int64]}
    attrs: {k: $k, axis: $axis, largest: $largest}
    inputs: [{with: $type, shape: [9, 9, 9]}]
    outputs: [{}, {dtype: $index}]
    exclude:
      - {k: k=9, type: [f16, u8, i16, i32]}
      - {k: k=1, type: [f16, i32]}
      - {axis: axis=-1, type: [bf16, u8]}
      - {index: int64, type: [u8, i8, i32]}
      - {type: i8, k: [k=9, k=1]}
      - {index: int32, type: [f16, i32]}

  - id: top-k-ties
    description: Equal elements may come in any order, but none may be named twice.
    op: TopK
    matrix: {dtype: [float32, float16, int32], k: [9, 16, 33], largest: [true, false]}
    attrs: {k: $k, largest: $largest}
    inputs: [{dtype: $dtype, shape: [6, 40], data: exact}]

  - id: top-k-vocabulary
    description: A long row, as when a token is sampled, with its best element beyond 16 bits.
    op: TopK
    matrix: {dtype: [float32, float16], k: [1, 50]}
    attrs: {k: $k}
    inputs: [{dtype: $dtype, shape: [2, 70001], data: {generator: random, put: {70000: 9, -3: 8}}}]

  - id: top-k-infinities
    description: A row that is mostly masked still has k different indices.
    op: TopK
    matrix: {dtype: [float32, float16, bfloat16]}
    attrs: {k: 4}
    inputs: [{dtype: $dtype, data: [[-.inf, 2, -.inf, -.inf, .inf], [-0.0, 0, -1, -.inf, -3]]}]

  - id: top-k-invalid
    op: TopK
    matrix:
      fault:
        two-inputs: {rule: input_count, attrs: {k: 1}, inputs: [*x, *x], outputs: []}
        one-output: {rule: output_count, attrs: {k: 1}, inputs: [*x], outputs: [{}]}
        shape: {rule: output_shape, attrs: {k: 1}, inputs: [*x], outputs: [{shape: [2]}, {}]}
        axis: {rule: axis_in_range, attrs: {k: 1, axis: 2}, inputs: [*x], outputs: []}
        none: {rule: k_fits, attrs: {k: 0}, inputs: [*x], outputs: []}
        many: {rule: k_fits, attrs: {k: 7}, inputs: [*x], outputs: []}
        per-axis: {rule: per_tensor, attrs: {k: 1}, inputs: [*per_axis], outputs: []}
        wide: {rule: no_quantized_int64, attrs: {k: 1}, inputs: [*wide], outputs: []}
        type: {rule: ranked_types, attrs: {k: 1}, inputs: [*x], outputs: [{}, {dtype: float32}]}
    attrs: $fault.attrs
    inputs: $fault.inputs
    outputs: $fault.outputs
    invalid: $fault.rule
