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
      w: {dtype: int8, scale: {cycle: [0.011, 0.025, 0.005]}, axis: 0}
      b: {dtype: int32, scale: auto}
      y: {scale: auto}
    i16:
      x: {dtype: int16, scale: 0.00013}
      w: {dtype: int8, scale: {cycle: [0.011, 0.025, 0.005]}, axis: 0}
      b: {dtype: int64, scale: auto}
      y: {scale: auto, zero_point: 0}
  - &x {dtype: float32, shape: [1, 3, 3, 2]}
  - &w {dtype: float32, shape: [4, 2, 2, 2]}

cases:
  - id: transpose-convolution-worked
    description: Each pixel stamps the filter, unflipped, and stamps that overlap add up.
    tags: [worked, smoke]
    op: TransposeConvolution2d
    matrix:
      form:
        overlap: {attrs: {stride: [1, 2]}, y: [1.5, 10.5, 102.5, 20.5, 200.5]}
        cropped: {attrs: {stride: [1, 2], padding: [0, 0, 1, 0], output_padding: [0, 1]}, y: [10.5, 102.5, 20.5, 200.5, 0.5]}
        dilated: {attrs: {dilation: [1, 2]}, y: [1.5, 2.5, 10.5, 20.5, 100.5, 200.5]}
    attrs: $form.attrs
    inputs:
      - {dtype: float32, shape: [1, 1, 2, 1], data: [1, 2]}
      - {dtype: float32, shape: [1, 1, 3, 1], data: [1, 10, 100], constant: true}
      - {dtype: float32, data: [0.5], constant: true}
    outputs: [{data: $form.y}]

  - id: transpose-convolution-geometry
    description: The usual ways to double an image, and each with one thing changed.
    op: TransposeConvolution2d
    matrix:
      type: *types
      layout:
        nhwc: {name: nhwc, x: [2, $form.h, $form.w, 5], w: [9, $form.kh, $form.kw, 5]}
        nchw: {name: nchw, x: [2, 5, $form.h, $form.w], w: [9, 5, $form.kh, $form.kw]}
      form:
        unit: {h: 4, w: 5, kh: 3, kw: 3, attrs: {}}
        2x2: {h: 4, w: 5, kh: 2, kw: 2, attrs: {stride: [2, 2]}}
        4x4: {h: 4, w: 5, kh: 4, kw: 4, attrs: {stride: [2, 2], padding: [1, 1, 1, 1]}}
        3x3: {h: 4, w: 5, kh: 3, kw: 3, attrs: {stride: [2, 2], padding: [1, 1, 1, 1], output_padding: [1, 1]}}
        same: {h: 4, w: 5, kh: 3, kw: 3, attrs: {stride: [2, 2], padding: [0, 1, 0, 1]}}
        same-lower: {h: 4, w: 5, kh: 3, kw: 3, attrs: {stride: [2, 2], padding: [1, 0, 1, 0]}}
        strides: {h: 4, w: 5, kh: 2, kw: 3, attrs: {stride: [3, 2]}}
        gaps: {h: 4, w: 5, kh: 1, kw: 2, attrs: {stride: [2, 4]}}
        extended: {h: 4, w: 5, kh: 2, kw: 2, attrs: {stride: [2, 3], output_padding: [1, 2]}}
        uneven: {h: 4, w: 5, kh: 3, kw: 4, attrs: {stride: [2, 3], padding: [2, 0, 1, 3], output_padding: [0, 1]}}
        over-cropped: {h: 4, w: 5, kh: 2, kw: 2, attrs: {stride: [2, 2], padding: [3, 2, 2, 3]}}
        dilated: {h: 4, w: 5, kh: 3, kw: 3, attrs: {dilation: [2, 3], padding: [1, 1, 0, 2]}}
        dilated-strided: {h: 4, w: 5, kh: 3, kw: 3, attrs: {stride: [2, 3], dilation: [2, 2], output_padding: [1, 0]}}
        one-pixel: {h: 1, w: 1, kh: 4, kw: 3, attrs: {stride: [2, 2]}}
        clamped: {h: 4, w: 5, kh: 3, kw: 3, attrs: {stride: [2, 2], clamp: [0, 6]}}
    mix:
      bias:
        constant: {with: $type.b, shape: [9], constant: true}
        none: null
    attrs: {with: $form.attrs, layout: $layout.name}
    inputs:
      - {with: $type.x, shape: $layout.x}
      - {with: $type.w, shape: $layout.w, constant: true}
      - $bias
    outputs: [$type.y]

  - id: transpose-convolution-channels
    description: Channels and widths beside a tile's, equal channels in and out, groups, and a vocoder's row.
    op: TransposeConvolution2d
    matrix:
      type: *types
      layout:
        nhwc: {name: nhwc, x: [$form.n, $form.h, $form.w, $form.c], w: [$form.o, $form.kh, $form.kw, $form.i]}
        nchw: {name: nchw, x: [$form.n, $form.c, $form.h, $form.w], w: [$form.o, $form.i, $form.kh, $form.kw]}
      form:
        deep: {n: 1, h: 3, w: 4, c: 67, i: 67, o: 33, kh: 3, kw: 3, attrs: {stride: [2, 2]}}
        square: {n: 3, h: 3, w: 3, c: 8, i: 8, o: 8, kh: 2, kw: 2, attrs: {stride: [2, 2]}}
        groups: {n: 2, h: 3, w: 4, c: 12, i: 4, o: 6, kh: 3, kw: 2, attrs: {stride: [2, 2], groups: 3}}
        depthwise: {n: 1, h: 4, w: 5, c: 17, i: 1, o: 17, kh: 4, kw: 4, attrs: {stride: [2, 2], padding: [1, 1, 1, 1], groups: 17}}
        audio: {n: 1, h: 1, w: 35, c: 9, i: 9, o: 3, kh: 1, kw: 16, attrs: {stride: [1, 8], padding: [0, 0, 4, 4]}}
    mix: {constant: [true, false]}
    attrs: {with: $form.attrs, layout: $layout.name}
    inputs:
      - {with: $type.x, shape: $layout.x}
      - {with: $type.w, shape: $layout.w, constant: $constant}
      - {with: $type.b, shape: [$form.o], constant: true}
    outputs: [$type.y]

  - id: transpose-convolution-exact
    description: Whole numbers, in which one lost or doubled term shows, on more outputs than a thread takes.
    op: TransposeConvolution2d
    matrix: {dtype: [float32, float16, int32]}
    attrs: {stride: [2, 2], padding: [1, 1, 1, 1]}
    inputs:
      - {dtype: $dtype, shape: [1, 31, 33, 7], data: exact}
      - {dtype: $dtype, shape: [17, 4, 4, 7], data: exact, constant: true}

  - id: transpose-convolution-invalid
    op: TransposeConvolution2d
    matrix:
      fault:
        no-weights: {rule: input_count, attrs: {}, inputs: [*x], outputs: []}
        two-outputs: {rule: output_count, attrs: {}, inputs: [*x, *w], outputs: [{}, {}]}
        shape: {rule: output_shape, attrs: {}, inputs: [*x, *w], outputs: [{shape: [1, 2, 2, 4]}]}
        flat: {rule: image_input, attrs: {}, inputs: [{dtype: float32, shape: [1, 3, 2]}, *w], outputs: []}
        weights: {rule: weights_rank, attrs: {}, inputs: [*x, {dtype: float32, shape: [4, 2]}], outputs: []}
        stride: {rule: positive_stride, attrs: {stride: [0, 1]}, inputs: [*x, *w], outputs: []}
        dilation: {rule: positive_dilation, attrs: {dilation: [1, 0]}, inputs: [*x, *w], outputs: []}
        padding: {rule: nonnegative_padding, attrs: {padding: [0, 0, 0, -1]}, inputs: [*x, *w], outputs: []}
        extended: {rule: output_padding_fits, attrs: {stride: [2, 2], output_padding: [0, 2]}, inputs: [*x, *w], outputs: []}
        cropped: {rule: output_remains, attrs: {padding: [2, 2, 0, 0]}, inputs: [*x, *w], outputs: []}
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
