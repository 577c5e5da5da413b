define:
  - &types
    f32: {x: {dtype: float32}, w: {dtype: float32}, b: {dtype: float32}, y: {}}
    f16: {x: {dtype: float16}, w: {dtype: float16}, b: {dtype: float16}, y: {}}
    bf16: {x: {dtype: bfloat16}, w: {dtype: bfloat16}, b: {dtype: bfloat16}, y: {}}
    u8:
      x: {dtype: uint8, scale: 0.037, zero_point: 101}
      w: {dtype: uint8, scale: 0.011, zero_point: 140}
      b: {dtype: int32, scale: auto}
      y: {scale: auto}
    i8:
      x: {dtype: int8, scale: 0.037, zero_point: -37}
      w: {dtype: int8, scale: {cycle: [0.011, 0.02, 0.007]}, axis: 0}
      b: {dtype: int32, scale: auto}
      y: {scale: auto}
  - &x {dtype: float32, shape: [1, 3, 3, 3, 2]}
  - &w {dtype: float32, shape: [4, 2, 2, 2, 2]}

cases:
  - id: convolution3d-worked
    description: Each output is ten times a voxel, plus the one behind it, plus the bias.
    tags: [worked, smoke]
    op: Convolution3d
    attrs: {layout: ncdhw, padding: [0, 1, 0, 0, 0, 0]}
    inputs:
      - {dtype: float32, shape: [1, 1, 2, 1, 2], data: [1, 2, 3, 4]}
      - {dtype: float32, shape: [1, 1, 2, 1, 1], data: [10, 1], constant: true}
      - {dtype: float32, data: [0.5], constant: true}
    outputs: [{data: [13.5, 24.5, 30.5, 40.5]}]

  - id: convolution3d-geometry
    description: Strides, dilations and padding that differ on each axis and side.
    op: Convolution3d
    matrix:
      type: *types
      layout:
        ndhwc: {name: ndhwc, x: [2, 6, 7, 8, 5], w: [9, 2, 3, 2, 5]}
        ncdhw: {name: ncdhw, x: [2, 5, 6, 7, 8], w: [9, 5, 2, 3, 2]}
      window:
        plain: {}
        strided: {stride: [3, 1, 2]}
        dilated: {dilation: [2, 1, 3]}
        same: {padding: [0, 1, 1, 1, 0, 1]}
        uneven: {padding: [2, 0, 0, 1, 1, 3], stride: [1, 2, 3]}
        clamped: {clamp: [0, 6]}
    attrs: {with: $window, layout: $layout.name}
    inputs:
      - {with: $type.x, shape: $layout.x}
      - {with: $type.w, shape: $layout.w, constant: true}
      - {with: $type.b, shape: [9], constant: true}
    outputs: [$type.y]
    exclude:
      - {layout: ndhwc, type: [f16, bf16, u8, i8]}
      - {type: f16, window: [plain, strided, dilated, same, clamped]}
      - {type: i8, window: [strided, dilated, same, uneven, clamped]}
      - {type: bf16, window: [plain, strided, dilated, clamped]}
      - {type: u8, window: [plain, strided, dilated]}

  - id: convolution3d-channels
    description: A video's patches, a deep input, groups, and one group for each channel.
    op: Convolution3d
    matrix:
      type: *types
      form:
        patches: {x: [1, 4, 28, 28, 3], w: [33, 2, 14, 14, 3], attrs: {stride: [2, 14, 14]}}
        deep: {x: [1, 4, 4, 5, 67], w: [17, 3, 3, 3, 67], attrs: {}}
        groups: {x: [1, 4, 5, 6, 12], w: [6, 2, 2, 2, 4], attrs: {groups: 3}}
        depthwise: {x: [1, 4, 5, 6, 9], w: [9, 3, 3, 3, 1], attrs: {groups: 9}}
    attrs: $form.attrs
    inputs: [{with: $type.x, shape: $form.x}, {with: $type.w, shape: $form.w, constant: true}]
    outputs: [$type.y]
    exclude: [{type: bf16, form: [patches, groups, depthwise]}]

  - id: convolution3d-exact
    description: Whole numbers, in which one lost term of thousands shows, with weights that change.
    op: Convolution3d
    matrix: {dtype: [float32, int32]}
    attrs: {padding: [1, 1, 1, 1, 1, 1]}
    inputs:
      - {dtype: $dtype, shape: [1, 3, 4, 5, 131], data: exact}
      - {dtype: $dtype, shape: [5, 3, 3, 3, 131], data: exact}

  - id: convolution3d-invalid
    op: Convolution3d
    matrix:
      fault:
        no-weights: {rule: input_count, attrs: {}, inputs: [*x], outputs: []}
        two-outputs: {rule: output_count, attrs: {}, inputs: [*x, *w], outputs: [{}, {}]}
        shape: {rule: output_shape, attrs: {}, inputs: [*x, *w], outputs: [{shape: [1]}]}
        flat: {rule: image_input, attrs: {}, inputs: [{dtype: float32, shape: [1, 3, 3, 2]}, *w], outputs: []}
        weights: {rule: weights_rank, attrs: {}, inputs: [*x, {dtype: float32, shape: [4, 2]}], outputs: []}
        stride: {rule: positive_stride, attrs: {stride: [0, 1, 1]}, inputs: [*x, *w], outputs: []}
        dilation: {rule: positive_dilation, attrs: {dilation: [1, 1, 0]}, inputs: [*x, *w], outputs: []}
        padding: {rule: nonnegative_padding, attrs: {padding: [0, 0, 0, 0, 0, -1]}, inputs: [*x, *w], outputs: []}
        window: {rule: window_fits, attrs: {dilation: [1, 1, 3]}, inputs: [*x, *w], outputs: []}
        groups: {rule: groups_divide, attrs: {groups: 3}, inputs: [*x, *w], outputs: []}
        channels: {rule: channels_match, attrs: {groups: 2}, inputs: [*x, *w], outputs: []}
        bias: {rule: bias_shape, attrs: {}, inputs: [*x, *w, {dtype: float32, shape: [2]}], outputs: []}
        types: {rule: numeric_types, attrs: {}, inputs: [*x, *w], outputs: [{dtype: int32}]}
        bias-type: {rule: bias_type, attrs: {}, inputs: [*x, *w, {dtype: int32, shape: [4]}], outputs: []}
        clamp: {rule: clamp_bounds, attrs: {clamp: [1, 0]}, inputs: [*x, *w], outputs: []}
    attrs: $fault.attrs
    inputs: $fault.inputs
    outputs: $fault.outputs
    invalid: $fault.rule
