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
  - &rare
    bool: {dtype: bool}
    plain-u8: {dtype: uint8, data: patterns}
    u16: {dtype: uint16, data: patterns}
    u32: {dtype: uint32, data: patterns}
    u64: {dtype: uint64, data: patterns}
    i4: {dtype: int4, scale: 0.3, zero_point: -2}
    u4: {dtype: uint4}
    e4m3: {dtype: float8_e4m3fn}
    e5m2: {dtype: float8_e5m2}
    e2m1: {dtype: float4_e2m1fn}
  - &x {dtype: float32, shape: [2, 6]}
  - &per_axis {dtype: int8, shape: [2, 6], scale: [1, 2], axis: 0}
  - &wide {dtype: int64, shape: [2, 6], scale: 1}
  - &i {dtype: int32, shape: [2, 3]}

cases:
  - id: gather-elements-worked
    description: An index for each output, along rows or columns, and one from the end.
    tags: [worked, smoke]
    op: GatherElements
    matrix:
      pick:
        rows: {axis: 0, i: [[1, 0, 1]], y: [[4, 2, 6]]}
        columns: {axis: 1, i: [[2, 0], [1, 1]], y: [[3, 1], [5, 5]]}
        last: {axis: -1, i: [[-1], [-3]], y: [[3], [4]]}
    attrs: {axis: $pick.axis}
    inputs: [{dtype: float32, data: [[1, 2, 3], [4, 5, 6]]}, {dtype: int64, data: $pick.i}]
    outputs: [{data: $pick.y}]

  - id: gather-elements-axes
    description: Each axis, with fewer and more indices than it has, and less of the other axes.
    op: GatherElements
    matrix:
      type: *types
      form:
        outer: {axis: 0, indices: [2, 7, 6]}
        middle: {axis: 1, indices: [5, 9, 6]}
        inner: {axis: -1, indices: [5, 7, 19]}
        one-each: {axis: 2, indices: [5, 7, 1]}
        outer-corner: {axis: 0, indices: [6, 4, 3]}
        middle-corner: {axis: -2, indices: [3, 2, 5]}
        inner-corner: {axis: 2, indices: [4, 3, 6]}
        none: {axis: 1, indices: [5, 0, 6]}
    mix: {index: [int32, int64], constant: [false, true]}
    attrs: {axis: $form.axis}
    inputs:
      - {with: $type, shape: [5, 7, 6]}
      - {dtype: $index, shape: $form.indices, constant: $constant}

  - id: gather-elements-rows
    description: Rows either side of a vector's length, as after a sort or a router's choice.
    op: GatherElements
    matrix: {type: *types, width: [15, 64, 131]}
    mix: {index: [int32, int64]}
    attrs: {axis: 1}
    inputs:
      - {with: $type, shape: [5, 300]}
      - {dtype: $index, shape: [5, $width], data: {generator: uniform, low: 0, high: 299}}

  - id: gather-elements-far
    description: Indices beyond 8 and 16 bits, and beyond what float16 counts exactly.
    op: GatherElements
    matrix: {dtype: [float32, float16], index: [int32, int64]}
    attrs: {axis: 1}
    inputs:
      - {dtype: $dtype, shape: [2, 70001], constant: true}
      - {dtype: $index, data: [[255, 256, 2049, 32767, -70001], [32768, 65535, 65536, 70000, -2]]}

  - id: gather-elements-rare-types
    description: Elements of each width, two of which share a byte in packed types.
    op: GatherElements
    matrix: {type: *rare}
    attrs: {axis: 1}
    inputs: [{with: $type, shape: [3, 17]}, {dtype: int64, shape: [3, 9]}]
    exclude: [{type: [bool, u4, e5m2, e2m1]}]

  - id: gather-elements-special
    description: NaN, infinities and the sign of zero are copied, and spoil no neighbour.
    op: GatherElements
    matrix: {dtype: [float32, float16, bfloat16]}
    attrs: {axis: 1}
    inputs: [{dtype: $dtype, shape: [2, 19], data: special}, {dtype: int32, shape: [2, 40]}]

  - id: gather-elements-invalid
    op: GatherElements
    matrix:
      fault:
        no-indices: {rule: input_count, attrs: {}, inputs: [*x], outputs: []}
        two-outputs: {rule: output_count, attrs: {}, inputs: [*x, *i], outputs: [{}, {}]}
        shape: {rule: output_shape, attrs: {}, inputs: [*x, *i], outputs: [{shape: [2, 6]}]}
        axis: {rule: axis_in_range, attrs: {axis: 2}, inputs: [*x, *i], outputs: []}
        empty: {rule: nonempty_axis, attrs: {}, inputs: [{dtype: float32, shape: [0, 3]}, *i], outputs: []}
        float: {rule: index_type, attrs: {}, inputs: [*x, *x], outputs: []}
        rank: {rule: indices_fit, attrs: {}, inputs: [*x, {dtype: int32, shape: [2]}], outputs: []}
        long: {rule: indices_fit, attrs: {}, inputs: [*x, {dtype: int32, shape: [2, 7]}], outputs: []}
        per-axis: {rule: per_tensor, attrs: {}, inputs: [*per_axis, *i], outputs: []}
        wide: {rule: no_quantized_int64, attrs: {}, inputs: [*wide, *i], outputs: []}
        type: {rule: same_type, attrs: {}, inputs: [*x, *i], outputs: [{dtype: float16}]}
    attrs: $fault.attrs
    inputs: $fault.inputs
    outputs: $fault.outputs
    invalid: $fault.rule
