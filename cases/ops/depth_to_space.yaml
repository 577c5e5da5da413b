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
  - &x {dtype: float32, shape: [2, 2, 2, 4]}
  - &two {block_size: 2}

cases:
  - id: depth-to-space-worked
    description: Eight channels of one pixel become two channels of four.
    tags: [worked, smoke]
    op: DepthToSpace
    matrix:
      order:
        dcr-nhwc: {mode: dcr, layout: nhwc, shape: [1, 1, 1, 8], y: [1, 2, 3, 4, 5, 6, 7, 8]}
        crd-nhwc: {mode: crd, layout: nhwc, shape: [1, 1, 1, 8], y: [1, 5, 2, 6, 3, 7, 4, 8]}
        dcr-nchw: {mode: dcr, layout: nchw, shape: [1, 8, 1, 1], y: [1, 3, 5, 7, 2, 4, 6, 8]}
    attrs: {block_size: 2, mode: $order.mode, layout: $order.layout}
    inputs: [{dtype: float32, shape: $order.shape, data: [1, 2, 3, 4, 5, 6, 7, 8]}]
    outputs: [{data: $order.y}]

  - id: space-to-depth-worked
    description: Two channels of four pixels become eight channels of one.
    tags: [worked, smoke]
    op: SpaceToDepth
    matrix:
      order:
        dcr-nhwc: {mode: dcr, layout: nhwc, y: [1, 2, 3, 4, 5, 6, 7, 8]}
        crd-nhwc: {mode: crd, layout: nhwc, y: [1, 3, 5, 7, 2, 4, 6, 8]}
        dcr-nchw: {mode: dcr, layout: nchw, y: [1, 5, 2, 6, 3, 7, 4, 8]}
    attrs: {block_size: 2, mode: $order.mode, layout: $order.layout}
    inputs: [{dtype: float32, shape: [1, 2, 2, 2], data: [1, 2, 3, 4, 5, 6, 7, 8]}]
    outputs: [{data: $order.y}]

  - id: depth-to-space-blocks
    description: Blocks of 1 to 4, on images that are not square, into 1 to 17 channels.
    op: DepthToSpace
    matrix:
      type: *types
      layout:
        nhwc: {name: nhwc, shape: [3, 2, $form.width, $form.channels]}
        nchw: {name: nchw, shape: [3, $form.channels, 2, $form.width]}
      mode: [dcr, crd]
    mix:
      form:
        one: {block: 1, width: 3, channels: 5}
        deep: {block: 2, width: 3, channels: 68}
        wide: {block: 2, width: 19, channels: 8}
        colour: {block: 3, width: 5, channels: 27}
        grey: {block: 4, width: 3, channels: 16}
    draws: 3
    attrs: {block_size: $form.block, layout: $layout.name, mode: $mode}
    inputs: [{with: $type, shape: $layout.shape}]
    exclude:
      - {type: [bf16, u8]}
      - {type: f16, form: [one, colour, grey, deep]}
      - {type: i16, layout: nhwc}
      - {type: i16, mode: dcr}

  - id: space-to-depth-blocks
    description: Blocks of 1 to 4, on images that are not square, from 1 to 17 channels.
    op: SpaceToDepth
    matrix:
      type: *types
      layout:
        nhwc: {name: nhwc, shape: [3, $form.height, $form.width, $form.channels]}
        nchw: {name: nchw, shape: [3, $form.channels, $form.height, $form.width]}
      mode: [dcr, crd]
    mix:
      form:
        one: {block: 1, height: 2, width: 3, channels: 5}
        deep: {block: 2, height: 4, width: 6, channels: 17}
        wide: {block: 2, height: 4, width: 38, channels: 2}
        colour: {block: 3, height: 6, width: 15, channels: 3}
        grey: {block: 4, height: 8, width: 12, channels: 1}
    draws: 3
    attrs: {block_size: $form.block, layout: $layout.name, mode: $mode}
    inputs: [{with: $type, shape: $layout.shape}]
    exclude:
      - {type: [f16, i8]}
      - {mode: dcr, type: [bf16, i16]}
      - {form: deep, type: [bf16, u8, i16]}
      - {type: bf16, layout: nhwc}
      - {form: wide, type: [u8, i16]}

  - id: depth-and-space-rare-types
    description: Runs of odd length, which split the bytes of packed types.
    op: $form.op
    matrix:
      type: *rare
      form:
        to-space: {op: DepthToSpace, shape: [2, 2, 3, 12]}
        to-depth: {op: SpaceToDepth, shape: [2, 4, 6, 3]}
    attrs: *two
    inputs: [{with: $type, shape: $form.shape}]
    exclude: [{type: [bool, e4m3]}]

  - id: depth-and-space-invalid
    op: $form.op
    matrix:
      form:
        to-space: {op: DepthToSpace, divides: block_divides_channels}
        to-depth: {op: SpaceToDepth, divides: block_divides_image}
      fault:
        no-input: {rule: input_count, attrs: *two, inputs: [], outputs: []}
        two-outputs: {rule: output_count, attrs: *two, inputs: [*x], outputs: [{}, {}]}
        shape: {rule: output_shape, attrs: *two, inputs: [*x], outputs: [{shape: [32]}]}
        flat: {rule: image_input, attrs: *two, inputs: [{dtype: float32, shape: [2, 2, 4]}], outputs: []}
        zero: {rule: $form.divides, attrs: {block_size: 0}, inputs: [*x], outputs: []}
        three: {rule: $form.divides, attrs: {block_size: 3}, inputs: [*x], outputs: []}
        per-axis: {rule: per_tensor, attrs: *two, inputs: [{with: *x, dtype: int8, scale: [1, 2], axis: 0}], outputs: []}
        wide: {rule: no_quantized_int64, attrs: *two, inputs: [{with: *x, dtype: int64, scale: 1}], outputs: []}
        type: {rule: same_type, attrs: *two, inputs: [*x], outputs: [{dtype: float16}]}
    attrs: $fault.attrs
    inputs: $fault.inputs
    outputs: $fault.outputs
    invalid: $fault.rule
