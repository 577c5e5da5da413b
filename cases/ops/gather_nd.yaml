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
  - &i {dtype: int32, shape: [3, 1]}

cases:
  - id: gather-nd-worked
    description: Single elements, whole rows, and an element of each batch.
    tags: [worked, smoke]
    op: GatherNd
    matrix:
      pick:
        elements: {batch_dims: 0, i: [[1, 2], [0, 1], [-1, -3]], y: [6, 2, 4]}
        rows: {batch_dims: 0, i: [[1], [0]], y: [[4, 5, 6], [1, 2, 3]]}
        batches: {batch_dims: 1, i: [[2], [0]], y: [3, 4]}
    attrs: {batch_dims: $pick.batch_dims}
    inputs:
      - {dtype: float32, data: [[1, 2, 3], [4, 5, 6]]}
      - {dtype: int64, data: $pick.i, constant: true}
    outputs: [{data: $pick.y}]

  - id: gather-nd-depths
    description: Indices into one to all axes, in lists of rank 0 to 2, with and without batches.
    op: GatherNd
    matrix:
      type: *types
      form:
        planes: {batch_dims: 0, indices: [7, 1]}
        rows: {batch_dims: 0, indices: [2, 3, 3]}
        elements: {batch_dims: 0, indices: [19, 4]}
        single: {batch_dims: 0, indices: [2]}
        none: {batch_dims: 0, indices: [0, 2]}
        batch: {batch_dims: 1, indices: [3, 4, 2]}
        one-per-batch: {batch_dims: 1, indices: [3, 1]}
        two-batches: {batch_dims: 2, indices: [3, 5, 2, 2]}
    mix: {index: [int32, int64], constant: [false, true]}
    attrs: {batch_dims: $form.batch_dims}
    inputs:
      - {with: $type, shape: [3, 5, 4, 6]}
      - {dtype: $index, shape: $form.indices, constant: $constant}

  - id: gather-nd-rows
    description: Slices either side of a vector's length.
    op: GatherNd
    matrix: {type: *types, width: [1, 15, 64, 129]}
    mix: {index: [int32, int64]}
    inputs:
      - {with: $type, shape: [6, 7, $width]}
      - {dtype: $index, shape: [9, 2], data: {generator: uniform, low: 0, high: 5}}

  - id: gather-nd-far
    description: Both ends of axes of unequal length, and offsets beyond 16 bits.
    op: GatherNd
    matrix: {dtype: [float32, float16], index: [int32, int64]}
    inputs:
      - {dtype: $dtype, shape: [2, 70001]}
      - {dtype: $index, data: [[0, 256], [1, 32768], [0, 65536], [1, 70000], [-2, -70001], [-1, -2]], constant: true}

  - id: gather-nd-rare-types
    description: Rows of odd length, which split the bytes of packed types.
    op: GatherNd
    matrix: {type: *rare}
    inputs: [{with: $type, shape: [4, 5, 7]}, {dtype: int64, shape: [6, 2]}]
    exclude: [{type: [bool, u4, e4m3]}]

  - id: gather-nd-invalid
    op: GatherNd
    matrix:
      fault:
        no-indices: {rule: input_count, attrs: {}, inputs: [*x], outputs: []}
        two-outputs: {rule: output_count, attrs: {}, inputs: [*x, *i], outputs: [{}, {}]}
        shape: {rule: output_shape, attrs: {}, inputs: [*x, *i], outputs: [{shape: [3]}]}
        float: {rule: index_type, attrs: {}, inputs: [*x, *x], outputs: []}
        batches: {rule: batches_match, attrs: {batch_dims: 1}, inputs: [*x, *i], outputs: []}
        scalar: {rule: batches_match, attrs: {}, inputs: [*x, {dtype: int32, shape: []}], outputs: []}
        deep: {rule: tuples_fit, attrs: {}, inputs: [*x, {dtype: int32, shape: [3]}], outputs: []}
        empty: {rule: tuples_fit, attrs: {}, inputs: [{dtype: float32, shape: [0, 2]}, *i], outputs: []}
        per-axis: {rule: per_tensor, attrs: {}, inputs: [*per_axis, *i], outputs: []}
        wide: {rule: no_quantized_int64, attrs: {}, inputs: [*wide, *i], outputs: []}
        type: {rule: same_type, attrs: {}, inputs: [*x, *i], outputs: [{dtype: float16}]}
    attrs: $fault.attrs
    inputs: $fault.inputs
    outputs: $fault.outputs
    invalid: $fault.rule
