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
  - &all {begin: [0, 0], end: [2, 6], stride: [1, 1]}

cases:
  - id: slice-worked
    description: A window, every other column, a reversal, and ends that lie beyond the axis.
    tags: [worked, smoke]
    op: StridedSlice
    matrix:
      cut:
        window: {begin: [1, 1], end: [2, -1], stride: [1, 1], y: [[7, 8, 9]]}
        stepped: {begin: [0, 0], end: [9, 9], stride: [1, 2], y: [[1, 3, 5], [6, 8, 10]]}
        reversed: {begin: [-1, 3], end: [-3, 0], stride: [-1, -2], y: [[9, 7], [4, 2]]}
    attrs: {begin: $cut.begin, end: $cut.end, stride: $cut.stride}
    inputs: [{dtype: float32, data: [[1, 2, 3, 4, 5], [6, 7, 8, 9, 10]]}]
    outputs: [{data: $cut.y}]

  - id: slice-axes
    description: Each kind of slice on an outer, a middle and the inner axis, with the rest whole.
    op: StridedSlice
    matrix:
      type: *types
      along:
        outer: {shape: [11, 3, 5], begin: [$cut.begin, 0, 0], end: [$cut.end, 3, 5], stride: [$cut.stride, 1, 1]}
        middle: {shape: [3, 11, 5], begin: [0, $cut.begin, 0], end: [3, $cut.end, 5], stride: [1, $cut.stride, 1]}
        inner: {shape: [3, 5, 11], begin: [0, 0, $cut.begin], end: [3, 5, $cut.end], stride: [1, 1, $cut.stride]}
      cut:
        window: {begin: 2, end: 9, stride: 1}
        from-the-end: {begin: -4, end: -1, stride: 1}
        uneven-steps: {begin: 1, end: 11, stride: 3}
        beyond: {begin: -14, end: 15, stride: 2}
        reversed: {begin: -1, end: -12, stride: -1}
        back-to-zero: {begin: 13, end: 0, stride: -2}
        back-unevenly: {begin: 9, end: -10, stride: -3}
    attrs: {begin: $along.begin, end: $along.end, stride: $along.stride}
    inputs: [{with: $type, shape: $along.shape}]
    exclude:
      - {type: [f16, u8]}
      - {along: outer, type: [bf16, i8, i16]}
      - {type: bf16, cut: [window, from-the-end, uneven-steps, reversed, back-to-zero,
         back-unevenly]}
      - {type: i16, cut: [window, uneven-steps, beyond, reversed, back-unevenly]}
      - {type: i8, cut: [window, uneven-steps, reversed, back-unevenly]}

  - id: slice-all-axes
    description: Every axis cut at once, up to rank 6, and slices of one element or none.
    op: StridedSlice
    matrix:
      type: *types
      cut:
        crop: {shape: [2, 9, 10, 5], begin: [0, 1, 2, 1], end: [2, 8, 7, 4], stride: [1, 1, 1, 1]}
        focus: {shape: [2, 9, 10, 3], begin: [0, 1, 0, 0], end: [2, 9, 10, 3], stride: [1, 2, 2, 1]}
        flip: {shape: [3, 4, 5], begin: [2, 3, 4], end: [-4, -5, -6], stride: [-1, -1, -1]}
        rank6: {shape: [3, 2, 4, 3, 2, 5], begin: [1, 0, 3, 0, -1, 1], end: [3, 2, 0, 3, -3, 5], stride: [1, 1, -2, 2, -1, 3]}
        long-stride: {shape: [4, 6], begin: [0, 2], end: [4, 6], stride: [1, 9]}
        crossed: {shape: [4, 6], begin: [0, 4], end: [4, 2], stride: [1, 1]}
        whole: {shape: [4, 6], begin: [0, 0], end: [4, 6], stride: [1, 1]}
    attrs: {begin: $cut.begin, end: $cut.end, stride: $cut.stride}
    inputs: [{with: $type, shape: $cut.shape}]
    exclude:
      - {type: f16, cut: [crop, focus, flip, rank6, long-stride, whole]}
      - {type: bf16, cut: [crop, focus, flip, rank6, long-stride, whole]}
      - {type: u8, cut: [crop, focus, flip, rank6, whole]}
      - {type: i16, cut: [focus, flip, rank6, whole]}
      - {type: i8, cut: [focus, long-stride, whole]}

  - id: slice-rows
    description: Halves, pairs and reversals of rows either side of a vector's length.
    op: StridedSlice
    matrix: {type: *types, width: [34, 64, 131]}
    mix:
      cut:
        late: {begin: 17, end: 999, stride: 1}
        odd: {begin: 1, end: 999, stride: 2}
        reversed: {begin: -1, end: -132, stride: -1}
    draws: 3
    attrs: {begin: [0, $cut.begin], end: [7, $cut.end], stride: [1, $cut.stride]}
    inputs: [{with: $type, shape: [7, $width]}]
    exclude:
      - {type: [f16, bf16, u8]}
      - {width: width=34, type: [i8, i16]}

  - id: slice-far
    description: Offsets beyond 16 bits, and the largest integers, which exporters write for "to the end".
    op: StridedSlice
    matrix:
      dtype: [float32, int64]
      cut:
        offset: {begin: 65530, end: 65600, stride: 1}
        stride: {begin: 3, end: 70001, stride: 33000}
        end-int32: {begin: -40, end: 2147483647, stride: 1}
        end-int64: {begin: -40, end: 9223372036854775807, stride: 3}
        start-int64: {begin: 40, end: -9223372036854775807, stride: -1}
    attrs: {begin: [$cut.begin], end: [$cut.end], stride: [$cut.stride]}
    inputs: [{dtype: $dtype, shape: [70001]}]

  - id: slice-rare-types
    description: Odd offsets and lengths, which split the bytes of packed types.
    op: StridedSlice
    matrix: {type: *rare, stride: [1, 3]}
    attrs: {begin: [1, 3], end: [4, 16], stride: [1, $stride]}
    inputs: [{with: $type, shape: [4, 17]}]
    exclude: [{stride: stride=3, type: [bool, i4, u4, e4m3, e5m2, e2m1]}]

  - id: slice-special
    description: NaN, infinities, subnormals and the sign of zero are copied.
    op: StridedSlice
    matrix: {dtype: [float32, float16, bfloat16]}
    attrs: {begin: [0, -1], end: [3, 1], stride: [1, -1]}
    inputs: [{dtype: $dtype, shape: [3, 33], data: special}]

  - id: slice-invalid
    op: StridedSlice
    matrix:
      fault:
        no-input: {rule: input_count, attrs: *all, inputs: [], outputs: []}
        two-outputs: {rule: output_count, attrs: *all, inputs: [*x], outputs: [{}, {}]}
        shape: {rule: output_shape, attrs: *all, inputs: [*x], outputs: [{shape: [2, 3]}]}
        short: {rule: one_per_axis, attrs: {with: *all, end: [2]}, inputs: [*x], outputs: []}
        still: {rule: nonzero_stride, attrs: {with: *all, stride: [1, 0]}, inputs: [*x], outputs: []}
        early: {rule: begin_in_reach, attrs: {with: *all, begin: [0, -7], stride: [1, -1]}, inputs: [*x], outputs: []}
        per-axis: {rule: per_tensor, attrs: *all, inputs: [*per_axis], outputs: []}
        wide: {rule: no_quantized_int64, attrs: *all, inputs: [*wide], outputs: []}
        type: {rule: same_type, attrs: *all, inputs: [*x], outputs: [{dtype: float16}]}
    attrs: $fault.attrs
    inputs: $fault.inputs
    outputs: $fault.outputs
    invalid: $fault.rule
