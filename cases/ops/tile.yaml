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
  - &twice {multiples: [1, 2]}
  - &same {shape: [2, 6]}

cases:
  - id: tile-worked
    description: The whole tensor is repeated, not each element.
    tags: [worked, smoke]
    op: Tile
    attrs: {multiples: [2, 2]}
    inputs: [{dtype: float32, data: [[1, 2], [3, 4]]}]
    outputs: [{data: [[1, 2, 1, 2], [3, 4, 3, 4], [1, 2, 1, 2], [3, 4, 3, 4]]}]

  - id: tile-axes
    description: Each axis alone and all together, with counts that are no power of two.
    op: Tile
    matrix:
      type: *types
      form:
        outer: {shape: [2, 3, 5], multiples: [3, 1, 1]}
        middle: {shape: [2, 3, 5], multiples: [1, 5, 1]}
        inner: {shape: [2, 3, 5], multiples: [1, 1, 7]}
        all: {shape: [2, 3, 5], multiples: [2, 3, 2]}
        once: {shape: [2, 3, 5], multiples: [1, 1, 1]}
        never: {shape: [2, 3, 5], multiples: [1, 0, 2]}
        column: {shape: [5, 1], multiples: [1, 67]}
        long-rows: {shape: [4, 65], multiples: [1, 3]}
        heads: {shape: [2, 2, 1, 9, 16], multiples: [1, 1, 3, 1, 1]}
        rank6: {shape: [2, 1, 2, 3, 1, 2], multiples: [2, 2, 1, 2, 3, 1]}
    attrs: {multiples: $form.multiples}
    inputs: [{with: $type, shape: $form.shape}]

  - id: tile-many
    description: More copies than 8 bits count, and more elements than 16 bits do.
    op: Tile
    matrix: {dtype: [float32, float16, int64]}
    attrs: {multiples: [1, 301]}
    inputs: [{dtype: $dtype, shape: [3, 73]}]

  - id: tile-rare-types
    description: Rows of odd length, whose copies split the bytes of packed types.
    op: Tile
    matrix: {type: *rare}
    attrs: {multiples: [2, 3]}
    inputs: [{with: $type, shape: [3, 7]}]
    exclude: [{type: [bool, e4m3, e5m2, e2m1]}]

  - id: tile-invalid
    op: Tile
    matrix:
      fault:
        no-input: {rule: input_count, attrs: *twice, inputs: [], outputs: []}
        two-outputs: {rule: output_count, attrs: *twice, inputs: [*x], outputs: [{}, {}]}
        shape: {rule: output_shape, attrs: *twice, inputs: [*x], outputs: [{shape: [2, 6]}]}
        short: {rule: one_per_axis, attrs: {multiples: [2]}, inputs: [*x], outputs: []}
        negative: {rule: nonnegative_multiples, attrs: {multiples: [1, -1]}, inputs: [*x], outputs: []}
        per-axis: {rule: per_tensor, attrs: *twice, inputs: [*per_axis], outputs: []}
        wide: {rule: no_quantized_int64, attrs: *twice, inputs: [*wide], outputs: []}
        type: {rule: same_type, attrs: *twice, inputs: [*x], outputs: [{dtype: float16}]}
    attrs: $fault.attrs
    inputs: $fault.inputs
    outputs: $fault.outputs
    invalid: $fault.rule

  - id: broadcast-to-worked
    description: A column is stretched along its rows, and along a new first axis.
    tags: [worked, smoke]
    op: BroadcastTo
    attrs: {shape: [2, 2, 3]}
    inputs: [{dtype: float32, data: [[1], [2]]}]
    outputs: [{data: [[[1, 1, 1], [2, 2, 2]], [[1, 1, 1], [2, 2, 2]]]}]

  - id: broadcast-to-axes
    description: Rows, columns, middle and alternate axes, and a vector that fits two axes.
    op: BroadcastTo
    matrix:
      type: *types
      form:
        row: {from: [33], to: [5, 33]}
        column: {from: [5, 1], to: [5, 67]}
        middle: {from: [3, 1, 5], to: [3, 7, 5]}
        alternate: {from: [1, 3, 1, 5], to: [2, 3, 4, 5]}
        square: {from: [4], to: [4, 4]}
        new-axes: {from: [3, 1], to: [2, 1, 3, 5]}
        same: {from: [3, 5], to: [3, 5]}
        only-rank: {from: [3, 5], to: [1, 1, 3, 5]}
        empty: {from: [3, 1], to: [3, 0]}
        heads: {from: [2, 2, 1, 9, 16], to: [2, 2, 3, 9, 16]}
        rank6: {from: [2, 1, 3, 1, 2, 1], to: [2, 2, 3, 3, 2, 2]}
    attrs: {shape: $form.to}
    inputs: [{with: $type, shape: $form.from}]

  - id: broadcast-to-fill
    description: One element fills a tensor that no vector divides.
    op: BroadcastTo
    constant_output: true
    matrix: {type: *types, from: [[], [1, 1]]}
    attrs: {shape: [3, 43]}
    inputs: [{with: $type, shape: $from}]
    exclude: [{type: [f16, bf16, u8, i8, i16]}]

  - id: broadcast-to-special
    description: NaN, infinities, subnormals and the sign of zero are copied, not added to zero.
    op: BroadcastTo
    matrix: {dtype: [float32, float16, bfloat16]}
    attrs: {shape: [19, 9]}
    inputs: [{dtype: $dtype, shape: [19, 1], data: special}]

  - id: broadcast-to-rare-types
    description: Rows of odd length, whose copies split the bytes of packed types.
    op: BroadcastTo
    matrix: {type: *rare}
    attrs: {shape: [2, 3, 7]}
    inputs: [{with: $type, shape: [2, 1, 7]}]
    exclude: [{type: [bool, i4, e4m3, e5m2, e2m1]}]

  - id: broadcast-to-invalid
    op: BroadcastTo
    matrix:
      fault:
        no-input: {rule: input_count, attrs: *same, inputs: [], outputs: []}
        two-outputs: {rule: output_count, attrs: *same, inputs: [*x], outputs: [{}, {}]}
        shape: {rule: output_shape, attrs: *same, inputs: [*x], outputs: [{shape: [12]}]}
        shrinks: {rule: stretches, attrs: {shape: [2, 1]}, inputs: [*x], outputs: []}
        lower-rank: {rule: stretches, attrs: {shape: [6]}, inputs: [*x], outputs: []}
        negative: {rule: stretches, attrs: {shape: [-1, 2, 6]}, inputs: [*x], outputs: []}
        per-axis: {rule: per_tensor, attrs: *same, inputs: [*per_axis], outputs: []}
        wide: {rule: no_quantized_int64, attrs: *same, inputs: [*wide], outputs: []}
        type: {rule: same_type, attrs: *same, inputs: [*x], outputs: [{dtype: float16}]}
    attrs: $fault.attrs
    inputs: $fault.inputs
    outputs: $fault.outputs
    invalid: $fault.rule
