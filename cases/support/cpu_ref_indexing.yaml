# CpuRef's rules for the layers that slice, index and choose, and for 3-D and transposed windows.
define:
  - &f32 {dtype: float32}
  - &f16 {dtype: float16}
  - &bf16 {dtype: bfloat16}
  - &u8 {dtype: uint8, scale: 0.5, zero_point: 128}
  - &sym8 {dtype: int8, scale: {cycle: [0.5, 0.25]}, axis: 0}
  - &s16 {dtype: int16, scale: 0.5}
  - &i32 {dtype: int32}
  - &i64 {dtype: int64}
  - &bool {dtype: bool}
  # The matrix variable `type` gives the types of the input x and the output y.
  - &x {with: $type.x, shape: [2, 2, 2, 4]}
  - &y {with: $type.y, shape: [2, 2, 2, 4]}
  - &float {dtype: float32, shape: [2, 2, 2, 4]}
  - &truth {dtype: bool, shape: [2, 3]}
  - &i {dtype: int32, shape: [2, 1]}
  - &slice {layer: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [2, 2, 2, 4], stride: [1, 1, 1, 1]}, infos: [*x, *y]}
  - &tile {layer: Tile, attrs: {multiples: [1, 1, 1, 1]}, infos: [*x, *y]}
  - &broadcast {layer: BroadcastTo, attrs: {shape: [2, 2, 2, 4]}, infos: [*x, *y]}
  - &scatter {layer: ScatterNd, infos: [*x, *i, *x, *y]}

cases:
  - id: cpu-ref-indexing-types
    description: Each of these layers has its own list of types, and most keep the input's.
    rules: cpu_ref
    matrix:
      op:
        to-space: {query: {layer: DepthToSpace, attrs: {block_size: 1}, infos: [*x, *y]}, widest: *s16, other: *i32, rule: basic_types}
        to-depth: {query: {layer: SpaceToDepth, attrs: {block_size: 1}, infos: [*x, *y]}, widest: *f16, other: *bf16, rule: basic_types}
        split: {query: {layer: Split, attrs: {sizes: [2]}, infos: [*x, *y]}, widest: *s16, other: *i32, rule: basic_types}
        pool: {query: {layer: Pooling3d, attrs: &pool {function: max, window: [1, 1, 1]}, infos: [*x, *y]}, widest: *s16, other: *i32, rule: basic_types}
        slice: {query: *slice, widest: *s16, other: *f16, rule: slice_types}
        gather: {query: {layer: Gather, infos: [*x, *i, *y]}, widest: *i32, other: *i64, rule: numeric_types}
        gather-nd: {query: {layer: GatherNd, infos: [*x, *i, *y]}, widest: *i32, other: *bool, rule: numeric_types}
        scatter: {query: *scatter, widest: *i32, other: *i64, rule: tile_types}
        tile: {query: *tile, widest: *sym8, other: *i64, rule: tile_types}
        broadcast: {query: *broadcast, widest: *i64, other: *bool, rule: broadcast_types}
        convolution3d: {query: {layer: Convolution3d, infos: [*x, *y, *x, absent]}, widest: *sym8, other: *i32, rule: real_types}
        transposed: {query: {layer: TransposeConvolution2d, infos: [*x, *y, *x, absent]}, widest: *s16, other: *bf16, rule: real_types}
      type:
        f32: {x: *f32, y: *f32, answer: supported}
        u8: {x: *u8, y: *u8, answer: supported}
        widest: {x: $op.widest, y: $op.widest, answer: supported}
        other: {x: $op.other, y: $op.other, answer: $op.rule}
        changed: {x: *f32, y: *u8, answer: output_type}
    exclude:
      - {op: [tile, broadcast], type: changed}
    with: $op.query
    answer: $type.answer

  - id: cpu-ref-repeated-output
    description: The output of these may have another type than the input, if the layer takes it.
    rules: cpu_ref
    matrix:
      op:
        tile: {query: *tile, rule: tile_output}
        broadcast: {query: *broadcast, rule: broadcast_output}
      type:
        changed: {x: *f32, y: *u8, answer: supported}
        bool: {x: *f32, y: *bool, answer: $op.rule}
    with: $op.query
    answer: $type.answer

  - id: cpu-ref-indices
    description: Indices are int32, and updates have the input's type.
    rules: cpu_ref
    matrix:
      case:
        gather: {layer: Gather, infos: [*float, &long {with: *i, dtype: int64}, *float], answer: int32_indices}
        gather-nd: {layer: GatherNd, infos: [*float, *long, *float], answer: int32_indices}
        scatter: {layer: ScatterNd, infos: [*float, *long, *float, *float], answer: int32_indices}
        updates: {layer: ScatterNd, infos: [*float, *i, {with: *float, dtype: float16}, *float], answer: updates_type}
    with: $case

  - id: cpu-ref-arg-min-max
    description: It takes both wide integers, and gives either.
    rules: cpu_ref
    matrix:
      type:
        f16: {x: *f16, y: *i32, answer: supported}
        i64: {x: *i64, y: *i64, answer: supported}
        bool: {x: *bool, y: *i32, answer: ranked_types}
        float-index: {x: *f32, y: *f32, answer: index_output}
    layer: ArgMinMax
    attrs: {function: max}
    infos: [*x, *y]
    answer: $type.answer

  - id: cpu-ref-logical
    description: Arm NN has and and or, on bools that broadcast.
    rules: cpu_ref
    matrix:
      case:
        and: {attrs: {operation: and}, infos: [*truth, {dtype: bool, shape: [3]}, *truth], answer: supported}
        xor: {attrs: {operation: xor}, infos: [*truth, *truth, *truth], answer: no_xor}
        float: {attrs: {operation: or}, infos: [*truth, {with: *truth, dtype: float32}, *truth], answer: logical_types}
        clash: {attrs: {operation: or}, infos: [*truth, {dtype: bool, shape: [2]}, *truth], answer: shapes_broadcast}
    layer: LogicalBinary
    with: $case

  - id: cpu-ref-wide-convolutions
    description: They have the rules of Convolution2d for weights, biases, groups and clamps.
    rules: cpu_ref
    matrix:
      layer: [Convolution3d, TransposeConvolution2d]
      case:
        bias: {infos: [*float, *float, *float, *float], answer: supported}
        weights: {infos: [*float, *float, {with: *float, dtype: float16}, absent], answer: convolution_weights}
        wide-bias: {infos: [*float, *float, *float, {dtype: int64, shape: [2]}], answer: convolution_bias}
        groups: {attrs: {groups: 2}, infos: [*float, *float, *float, absent], answer: one_group}
        clamp: {attrs: {clamp: [0, 6]}, infos: [*float, *float, *float, absent], answer: no_clamp}
    layer: $layer
    with: $case

  - id: cpu-ref-missing-attributes
    description: Arm NN's descriptors have no place for these.
    rules: cpu_ref
    matrix:
      case:
        to-space: {layer: DepthToSpace, attrs: {block_size: 2, mode: crd}, infos: [*float, *float], answer: dcr_mode}
        to-depth: {layer: SpaceToDepth, attrs: {block_size: 2, mode: crd}, infos: [*float, *float], answer: dcr_mode}
        batches: {layer: GatherNd, attrs: {batch_dims: 1}, infos: [*float, *i, *float], answer: no_batch_dims}
        kept: {layer: ArgMinMax, attrs: {function: min, keep_dims: true}, infos: [*float, *i], answer: axis_dropped}
        pool-dilated: {layer: Pooling3d, attrs: {with: *pool, dilation: [2, 1, 1]}, infos: [*float, *float], answer: undilated_pooling}
        pool-clamped: {layer: Pooling3d, attrs: {with: *pool, clamp: [0, 6]}, infos: [*float, *float], answer: no_clamp}
        dilated: {layer: TransposeConvolution2d, attrs: {dilation: [1, 2]}, infos: [*float, *float, *float, absent], answer: undilated}
    with: $case

  - id: cpu-ref-lacks
    description: Arm NN has no layer of these types.
    rules: cpu_ref
    matrix: {layer: [TopK, GatherElements, Select, DynamicQuantize, IntegerMatMul]}
    layer: $layer
    infos: [*float, *float]
    answer: layer_type
