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
  - &i {dtype: int32, shape: [3]}

cases:
  - id: gather-worked
    description: Rows, columns, a scalar index, a repeated one and one from the end.
    tags: [worked, smoke]
    op: Gather
    matrix:
      pick:
        rows: {axis: 0, i: [1, 1, 0], y: [[4, 5, 6], [4, 5, 6], [1, 2, 3]]}
        columns: {axis: 1, i: [[2, 0]], y: [[[3, 1]], [[6, 4]]]}
        last: {axis: -1, i: -1, y: [3, 6]}
    attrs: {axis: $pick.axis}
    inputs: [{dtype: float32, data: [[1, 2, 3], [4, 5, 6]]}, {dtype: int32, data: $pick.i}]
    outputs: [{data: $pick.y}]

  - id: gather-axes
    description: Each axis, with indices of rank 0 to 2, from either end.
    op: Gather
    matrix: {type: *types, axis: [0, 1, -1], indices: [[], [9], [2, 3]]}
    mix: {index: [int32, int64], constant: [false, true]}
    attrs: {axis: $axis}
    inputs:
      - {with: $type, shape: [5, 7, 6]}
      - {dtype: $index, shape: $indices, constant: $constant}
    exclude:
      - {type: [f16, u8, i16]}
      - {index: int32, type: [i8, i32]}
      - {type: bf16, constant: constant=true}
      - {type: i8, axis: [axis=1, axis=-1]}

  - id: gather-embedding
    description: Token ids into a constant table, with rows either side of a vector's length.
    op: Gather
    matrix: {type: *types, width: [1, 15, 64, 129]}
    mix: {index: [int32, int64]}
    inputs:
      - {with: $type, shape: [300, $width], constant: true}
      - {dtype: $index, shape: [2, 17], data: {generator: uniform, low: 0, high: 299}}

  - id: gather-far
    description: Indices beyond 8 and 16 bits, and beyond what float16 counts exactly.
    op: Gather
    matrix: {dtype: [float32, float16, int32], index: [int32, int64]}
    inputs:
      - {dtype: $dtype, shape: [70001, 2], constant: true}
      - {dtype: $index, data: [0, 255, 256, 2049, 32767, 32768, 65535, 65536, 70000]}

  - id: gather-special
    description: NaN, infinities and the sign of zero are copied, and spoil no other row.
    op: Gather
    matrix: {dtype: [float32, float16, bfloat16]}
    inputs:
      - {dtype: $dtype, shape: [19, 2], data: special}
      - {dtype: int64, shape: [40], data: {generator: uniform, low: 0, high: 18}}

  - id: gather-invalid
    op: Gather
    matrix:
      fault:
        no-indices: {rule: input_count, attrs: {}, inputs: [*x], outputs: []}
        two-outputs: {rule: output_count, attrs: {}, inputs: [*x, *i], outputs: [{}, {}]}
        shape: {rule: output_shape, attrs: {}, inputs: [*x, *i], outputs: [{shape: [2, 3]}]}
        axis: {rule: axis_in_range, attrs: {axis: 2}, inputs: [*x, *i], outputs: []}
        empty: {rule: nonempty_axis, attrs: {}, inputs: [{dtype: float32, shape: [0]}, *i], outputs: []}
        float: {rule: index_type, attrs: {}, inputs: [*x, *x], outputs: []}
        per-axis: {rule: gathered_type, attrs: {}, inputs: [*per_axis, *i], outputs: [{dtype: int8, scale: 1}]}
        wide: {rule: no_quantized_int64, attrs: {}, inputs: [*wide, *i], outputs: []}
        type: {rule: gathered_type, attrs: {}, inputs: [*x, *i], outputs: [{dtype: float16}]}
    attrs: $fault.attrs
    inputs: $fault.inputs
    outputs: $fault.outputs
    invalid: $fault.rule
