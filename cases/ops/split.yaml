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
  - id: split-worked
    description: Unequal parts of each row.
    tags: [worked, smoke]
    op: Split
    attrs: {axis: -1, sizes: [1, 2]}
    inputs: [{dtype: float32, data: [[1, 2, 3], [4, 5, 6]]}]
    outputs: [{data: [[1], [4]]}, {data: [[2, 3], [5, 6]]}]

  - id: split-axes
    description: Equal, unequal, single and empty parts, along outer and inner axes.
    op: Split
    matrix:
      type: *types
      sizes: [[12], [6, 6], [4, 4, 4], [1, 11], [5, 0, 7], [1, 2, 3, 6]]
      along:
        outer: {axis: 0, shape: [12, 3, 5]}
        middle: {axis: 1, shape: [2, 12, 5]}
        inner: {axis: -1, shape: [2, 3, 12]}
    attrs: {axis: $along.axis, sizes: $sizes}
    inputs: [{with: $type, shape: $along.shape}]

  - id: split-projections
    description: One fused projection into queries, keys and values, with fewer heads of keys.
    op: Split
    matrix: {type: *types, sizes: [[192, 192, 192], [384, 96, 96], [511, 1, 64]]}
    attrs: {axis: 2, sizes: $sizes}
    inputs: [{with: $type, shape: [2, 9, 576]}]
    exclude: [{type: [f16, bf16, u8, i32]}]

  - id: split-special
    description: NaN, infinities, subnormals and the sign of zero are copied.
    op: Split
    matrix: {dtype: [float32, float16, bfloat16]}
    attrs: {axis: 1, sizes: [13, 20]}
    inputs: [{dtype: $dtype, shape: [3, 33], data: special}]

  - id: split-invalid
    op: Split
    matrix:
      fault:
        no-input: {rule: input_count, attrs: {sizes: [2]}, inputs: [], outputs: []}
        one-output: {rule: output_count, attrs: {sizes: [1, 1]}, inputs: [*x], outputs: [{}]}
        shape: {rule: output_shape, attrs: {sizes: [2]}, inputs: [*x], outputs: [{shape: [2, 3]}]}
        axis: {rule: axis_in_range, attrs: {sizes: [2], axis: 2}, inputs: [*x], outputs: []}
        short: {rule: sizes_add_up, attrs: {sizes: [1]}, inputs: [*x], outputs: []}
        negative: {rule: sizes_add_up, attrs: {sizes: [3, -1]}, inputs: [*x], outputs: []}
        per-axis: {rule: per_tensor, attrs: {sizes: [2]}, inputs: [*per_axis], outputs: []}
        wide: {rule: no_quantized_int64, attrs: {sizes: [2]}, inputs: [*wide], outputs: []}
        type: {rule: same_type, attrs: {sizes: [1, 1]}, inputs: [*x], outputs: [{}, {dtype: float16}]}
    attrs: $fault.attrs
    inputs: $fault.inputs
    outputs: $fault.outputs
    invalid: $fault.rule
