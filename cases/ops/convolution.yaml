define:
  # Neighbours differ by a factor of two or more, and the period divides no vector width.
  - &per_channel
    {dtype: int8, axis: 0, scale: {cycle: [0.004, 0.011, 0.0023, 0.0071, 0.017, 0.0031, 0.0087]}}
  - &per_tensor {dtype: int8, scale: 0.0079}
  - &float {dtype: float32}
  - &half {dtype: float16}
  - &brain {dtype: bfloat16}
  - &u8x {dtype: uint8, scale: 0.037, zero_point: 101}
  - &u8w {dtype: uint8, scale: 0.0079, zero_point: 147}
  - &i8x {dtype: int8, scale: 0.037, zero_point: -37}
  - &i16x {dtype: int16, scale: 0.00013}
  - &bias32 {dtype: int32, scale: auto}
  - &bias64 {dtype: int64, scale: auto}
  - &fitted {scale: auto}

  - &f32 {x: *float, w: *float, bias: *float, y: {}}
  - &f16 {x: *half, w: *half, bias: *half, y: {}}
  - &bf16 {x: *brain, w: *brain, bias: *brain, y: {}}
  - &u8 {x: *u8x, w: *u8w, bias: *bias32, y: *fitted}
  - &i8 {x: *i8x, w: *per_channel, bias: *bias32, y: *fitted}
  - &i8_tensor {<<: *i8, w: *per_tensor}
  - &i16 {x: *i16x, w: *per_channel, bias: *bias64, y: *fitted}
  - &i32 {x: {dtype: int32}, w: {dtype: int32}, bias: {dtype: int32}, y: {}}
  - &main_types {f32: *f32, f16: *f16, u8: *u8, i8: *i8, i16: *i16}
  - &types
    <<: *main_types
    bf16: *bf16
    i8-tensor: *i8_tensor
    f32-i8: {<<: *f32, w: *per_channel}
    i32: *i32

  # A shape `g` has n images of h x w x c, and o filters of kh x kw x i.
  - &g {n: 1, h: 8, w: 11, c: 3, o: 5, i: $g.c, kh: 3, kw: 3, groups: 1,
        stride: [1, 1], dilation: [1, 1], pad: [0, 0, 0, 0]}
  - &same {<<: *g, pad: [1, 1, 1, 1]}
  - &pointwise {<<: *g, kh: 1, kw: 1}
  - &awkward {<<: *g, n: 3, c: 5, o: 9, kw: 2, stride: [2, 1], dilation: [1, 3], pad: [2, 1, 0, 3]}
  - &nhwc {name: nhwc, x: [$g.n, $g.h, $g.w, $g.c], w: [$g.o, $g.kh, $g.kw, $g.i]}
  - &only_nhwc {nhwc: *nhwc}
  - &layouts
    nhwc: *nhwc
    nchw: {name: nchw, x: [$g.n, $g.c, $g.h, $g.w], w: [$g.o, $g.i, $g.kh, $g.kw]}
  - &attrs
    {layout: $layout.name, stride: $g.stride, dilation: $g.dilation, padding: $g.pad,
     groups: $g.groups}
  - &x {with: $type.x, shape: $layout.x}
  - &w {with: $type.w, shape: $layout.w, constant: true}
  - &bias {with: $type.bias, shape: [$g.o], constant: true}
  - &layer {op: Convolution2d, attrs: *attrs, inputs: [*x, *w, *bias], outputs: [$type.y]}
  - &optional_bias {<<: *layer, inputs: [*x, *w, $bias]}
  - &biases {bias: *bias, no-bias: null}

cases:
  - id: conv-worked
    description: Cross-correlation, not convolution, with padding above and on the right only.
    tags: [worked, smoke]
    op: Convolution2d
    matrix: {dtype: [float32, int32]}
    attrs: {padding: [1, 0, 0, 1], stride: [1, 2]}
    inputs:
      - {dtype: $dtype, shape: [1, 2, 3, 1], data: [1, 2, 3, 4, 5, 6]}
      - {dtype: $dtype, shape: [1, 2, 2, 1], data: [1, -2, 10, 100], constant: true}
      - {dtype: $dtype, data: [7], constant: true}
    outputs: [{shape: [1, 2, 2, 1], data: [217, 37, 544, 70]}]

  - id: conv-worked-groups
    description: Each of two dilated filters reads its own two channels.
    tags: [worked]
    op: Convolution2d
    attrs: {layout: nchw, groups: 2, dilation: [1, 2]}
    inputs:
      - {dtype: float32, shape: [1, 4, 1, 3], data: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
      - {dtype: float32, shape: [2, 2, 1, 2], data: [1, 2, 3, 4, -1, 2, -3, 5], constant: true}
    outputs: [{shape: [1, 2, 1, 1], data: [43, 41]}]

  - id: conv-worked-quantized
    description: Padding is real zero. x is (1, -2), and the filters are (0.5, 1) and (-3, 2).
    tags: [worked]
    op: Convolution2d
    attrs: {padding: [0, 0, 0, 1]}
    inputs:
      - {dtype: int8, shape: [1, 1, 2, 1], scale: 0.5, zero_point: -100, data: [-98, -104]}
      - {dtype: int8, shape: [2, 1, 2, 1], scale: [0.25, 1], axis: 0, data: [2, 4, -3, 2],
         constant: true}
      - {<<: *bias32, data: [8, -4], constant: true}
    outputs: [{scale: 0.25, zero_point: 5, data: [3, -31, 5, 21]}]

  - id: conv-basic
    description: The commonest convolution, in every common type.
    tags: [smoke]
    <<: *layer
    matrix: {type: *types, layout: *only_nhwc, g: {same: *same}}

  - id: conv-every-option
    description: Batches, strides, dilation and padding that all differ by axis, in every type.
    <<: *layer
    matrix:
      type: *types
      layout: *layouts
      g: {awkward: {<<: *awkward, h: 4, w: 6, c: 19, o: 67}}

  - id: conv-mixed
    description: Filters, strides, padding, channels and operands that meet in unplanned ways.
    <<: *layer
    inputs: $given
    matrix: {type: {<<: *types, u8-i8: &u8_i8 {<<: *u8, w: *per_channel}}, layout: *layouts}
    draws: 12
    mix: &options
      filter:
        1x1: &filter {h: 1, w: 1, dilation: [1, 1], same: [0, 0, 0, 0]}
        2x2: {<<: *filter, h: 2, w: 2, same: [0, 1, 0, 1]}
        3x3: {<<: *filter, h: 3, w: 3, same: [1, 1, 1, 1]}
        5x5: {<<: *filter, h: 5, w: 5, same: [2, 2, 2, 2]}
        3x1: {<<: *filter, h: 3, same: [1, 1, 0, 0]}
        1x7: {<<: *filter, w: 7, same: [0, 0, 3, 3]}
        4x3: {<<: *filter, h: 4, w: 3, same: [1, 2, 1, 1]}
        3x3-dilated: {h: 3, w: 3, dilation: [2, 2], same: [2, 2, 2, 2]}
        3x3-dilated-h: {h: 3, w: 3, dilation: [3, 1], same: [3, 3, 1, 1]}
        5x5-dilated-w: {h: 5, w: 5, dilation: [1, 2], same: [2, 2, 4, 4]}
        1x3-dilated: {h: 1, w: 3, dilation: [1, 6], same: [0, 0, 6, 6]}
        2x2-dilated: {h: 2, w: 2, dilation: [5, 3], same: [2, 3, 1, 2]}
      stride: [[1, 1], [2, 2], [1, 2], [2, 1], [3, 2]]
      padding: {valid: [0, 0, 0, 0], same: $filter.same, uneven: [2, 1, 0, 3]}
      n: [1, 2, 3]
      # On lengths of 6k + 1, SAME padding does not depend on these strides.
      width: [13, 19, 37]
      given:
        bias: [*x, *w, *bias]
        no-bias: [*x, *w]
        live-weights: [*x, {<<: *w, constant: false}, *bias]
        live-bias: [*x, *w, {<<: *bias, constant: false}]
      g:
        1-9:
          <<: &dealt {<<: *g, n: $n, h: 7, w: $width, kh: $filter.h, kw: $filter.w,
                      stride: $stride, dilation: $filter.dilation, pad: $padding}
          c: 1
          o: 9
        2-67: {<<: *dealt, c: 2, o: 67}
        3-8: {<<: *dealt, c: 3, o: 8}
        4-4: {<<: *dealt, c: 4, o: 4}
        7-33: {<<: *dealt, c: 7, o: 33}
        8-16: {<<: *dealt, c: 8, o: 16}
        17-3: {<<: *dealt, c: 17, o: 3}
        19-17: {<<: *dealt, c: 19, o: 17}
        35-1: {<<: *dealt, c: 35, o: 1}
        2-groups: {<<: *dealt, c: 6, i: 3, o: 18, groups: 2}
        3-groups: {<<: *dealt, c: 12, i: 4, o: 6, groups: 3}
        5-groups: {<<: *dealt, c: 5, i: 1, o: 10, groups: 5}
    exclude: [{type: [i8-tensor, u8-i8, f32-i8, i32], n: [1, 2]}, {n: 3, width: 37}]

  - id: conv-geometry
    description: SAME padding with odd and negative totals, explicit padding, and edge sizes.
    <<: *layer
    matrix:
      type: &core_types {f32: *f32, u8: *u8, i8: *i8}
      layout: *layouts
      g: &geometries
        same-stride-2: {<<: *g, stride: [2, 2], pad: [0, 1, 1, 1]}
        same-stride-3: {<<: *g, stride: [3, 3], pad: [0, 1, 0, 1]}
        same-2x4: {<<: *g, kh: 2, kw: 4, pad: [0, 1, 1, 2]}
        same-7x7-stride-2: {<<: *g, kh: 7, kw: 7, stride: [2, 2], pad: [2, 3, 3, 3]}
        same-dilated: {<<: *g, dilation: [2, 3], pad: [2, 2, 3, 3]}
        same-dilated-stride-2: {<<: *g, stride: [2, 2], dilation: [2, 2], pad: [1, 2, 2, 2]}
        same-skips-rows: {<<: *g, kh: 1, stride: [4, 1], pad: [0, 0, 1, 1]}
        same-skips-columns: {<<: *g, kw: 1, stride: [1, 4], pad: [1, 1, 0, 0]}
        same-skips-both: {<<: *g, kh: 2, kw: 1, stride: [4, 4]}
        same-whole-image: {<<: *g, h: 3, w: 5, kw: 5, pad: [1, 1, 2, 2]}
        same-filter-over-image: {<<: *g, h: 2, w: 3, kh: 5, kw: 7, pad: [2, 2, 3, 3]}
        same-one-pixel: {<<: *same, n: 3, h: 1, w: 1}
        same-one-row: {<<: *g, h: 1, kh: 1, kw: 9, pad: [0, 0, 4, 4]}
        same-one-column: {<<: *same, w: 1}
        valid-dilated: {<<: *g, dilation: [3, 2]}
        valid-leftover: {<<: *g, stride: [3, 5]}
        valid-patches: {<<: *g, kh: 4, kw: 4, stride: [4, 4]}
        valid-dilated-patches: {<<: *g, kh: 2, kw: 2, stride: [2, 2], dilation: [2, 2]}
        valid-whole-image: {<<: *g, n: 3, kh: 8, kw: 11}
        valid-whole-width: {<<: *g, kw: 11}
        valid-one-column: {<<: *g, h: 43, w: 5, c: 1, kh: 5, kw: 5, stride: [1, 2]}
        valid-square: {<<: *g, n: 3, h: 3, w: 3, o: 3, kh: 2, kw: 2}
        pointwise-padded: {<<: *pointwise, stride: [1, 2], pad: [1, 0, 2, 1]}
        four-amounts: {<<: *g, kh: 4, kw: 5, pad: [1, 2, 4, 3]}
        before-only: {<<: *g, stride: [2, 2], pad: [1, 0, 1, 0]}
        pad-over-filter: {<<: *g, kh: 2, kw: 2, pad: [3, 2, 2, 4]}
    exclude:
      - {layout: nchw, type: [u8, i8]}
      - type: u8
        g: [same-stride-3, same-dilated, same-skips-rows, same-skips-columns, same-one-column,
            valid-dilated, valid-square, valid-one-column, before-only]

  - id: conv-geometry-other-types
    description: The same shapes, shared out among the remaining types and layouts.
    <<: *layer
    matrix: {g: *geometries, layout: *layouts}
    mix: {type: {f16: *f16, bf16: *bf16, u8: *u8, i8: *i8, i16: *i16}}
    draws: 2
    exclude: [{layout: nhwc, type: [u8, i8]}]

  - id: conv-filter-fills-image
    description: A filter of the image's size is one dot product only if no side is padded.
    op: Convolution2d
    matrix:
      type: {f32: *f32, i8: *i8_tensor, u8: *u8}
      form:
        both-sides: {height: 2, stride: [1, 1], padding: [0, 1, 0, 1]}
        right: {height: 2, stride: [2, 1], padding: [0, 0, 0, 1]}
        one-row: {height: 1, stride: [1, 1], padding: [0, 0, 0, 1]}
    attrs: {stride: $form.stride, padding: $form.padding}
    inputs:
      - {with: $type.x, shape: [2, $form.height, 2, 3]}
      - {with: $type.w, shape: [5, $form.height, 2, 3], constant: true}
    outputs: [$type.y]

  - id: conv-fast-paths
    description: A popular filter on whole vectors of channels, with one thing changed.
    <<: *layer
    matrix:
      type: *core_types
      layout: *layouts
      filter: {1x1: {h: 1, w: 1}, 3x3: {h: 3, w: 3}, 1x3: {h: 1, w: 3}, 5x5: {h: 5, w: 5}}
      g:
        unchanged: &popular {<<: *g, h: 9, w: 10, c: 16, o: 8, kh: $filter.h, kw: $filter.w}
        stride: {<<: *popular, stride: [2, 2]}
        stride-h: {<<: *popular, stride: [2, 1]}
        stride-w: {<<: *popular, stride: [1, 2]}
        dilation-h: {<<: *popular, dilation: [2, 1]}
        dilation-w: {<<: *popular, dilation: [1, 2]}
        pad-top: {<<: *popular, pad: [1, 0, 0, 0]}
        pad-right: {<<: *popular, pad: [0, 0, 0, 1]}
        pad: {<<: *popular, pad: [1, 1, 1, 1]}
        batches: {<<: *popular, n: 3}
        groups: {<<: *popular, groups: 2, i: 8}
    exclude:
      - {layout: nchw, type: [u8, i8]}
      - {filter: [1x3, 5x5], type: u8}
      - {filter: [1x3, 5x5], layout: nchw}
      - {filter: [1x1, 1x3], g: dilation-h}
      - {filter: [1x3, 5x5], g: [unchanged, batches, groups, pad]}
      - {type: i8, g: [unchanged, stride, stride-h, stride-w, dilation-w, pad-top, pad-right,
         batches]}
      - {type: u8, g: [unchanged, stride, stride-h, batches, dilation-h]}

  - id: conv-lookalikes
    description: In every type and layout, shapes that are one step from a kernel of their own.
    <<: *layer
    matrix:
      type: {<<: *main_types, bf16: *bf16}
      layout: *layouts
      g:
        pointwise: &padded_pointwise {<<: *pointwise, stride: [1, 2], pad: [1, 0, 2, 1]}
        whole-image: {<<: *g, h: 3, w: 5, kw: 5, pad: [1, 1, 2, 2]}
        over-image: {<<: *g, h: 2, w: 3, kh: 2, kw: 5, pad: [2, 1, 2, 2]}
        patches: {<<: *g, kh: 2, kw: 2, stride: [2, 2], dilation: [2, 2]}
        skips: {<<: *g, kh: 2, kw: 1, stride: [4, 4]}
        halving: {<<: *same, h: 6, w: 22, c: 8, o: 8, stride: [2, 2]}
        stem: {<<: *g, kh: 7, kw: 7, stride: [2, 2], pad: [2, 3, 3, 3]}
    exclude:
      - {type: f32, g: &met [pointwise, whole-image, over-image, patches, skips, stem]}
      - {type: [u8, i8], layout: nhwc, g: *met}

  - id: conv-int16-zero-point
    description: An int16 input's zero point fills the padding, and counts without a bias.
    <<: *layer
    inputs: [{<<: *x, zero_point: -9001}, *w]
    matrix:
      type: {i16: *i16}
      layout: *layouts
      g: {awkward: *awkward, pointwise: *padded_pointwise}

  - id: conv-many-scales
    description: Each of many channels keeps its own weight scale, whatever the input's type.
    <<: *layer
    matrix:
      type: {u8-i8: *u8_i8, bf16-i8: {<<: *bf16, w: *per_channel}}
      layout: *layouts
      g: {groups: {<<: *g, h: 4, w: 5, c: 6, i: 3, o: 74, groups: 2}}

  - id: conv-tails
    description: Input channels, filters and widths on and beside each vector and tile width.
    <<: *layer
    matrix:
      type: *core_types
      layout: *layouts
      filter: {1x1: {k: 1, pad: [0, 0, 0, 0]}, 3x3: {k: 3, pad: [1, 1, 1, 1]}}
      g:
        1-65: {<<: &strip {<<: *g, h: 3, kh: $filter.k, kw: $filter.k, pad: $filter.pad},
               c: 1, o: 65, w: 7}
        4-63: {<<: *strip, c: 4, o: 63, w: 2}
        7-33: {<<: *strip, c: 7, o: 33, w: 9}
        8-32: {<<: *strip, c: 8, o: 32, w: 8}
        9-31: {<<: *strip, c: 9, o: 31, w: 15}
        15-17: {<<: *strip, c: 15, o: 17, w: 17}
        17-15: {<<: *strip, c: 17, o: 15, w: 16}
        31-9: {<<: *strip, c: 31, o: 9, w: 31}
        33-7: {<<: *strip, c: 33, o: 7, w: 33}
        63-3: {<<: *strip, c: 63, o: 3, w: 5}
        64-64: {<<: *strip, c: 64, o: 64, w: 4}
        65-1: {<<: *strip, c: 65, o: 1, w: 65}
    exclude:
      - {layout: nchw, type: [u8, i8]}
      - {layout: nchw, filter: "1x1"}
      - {type: u8, g: ["4-63", "7-33", "8-32", "9-31", "15-17", "31-9", "33-7", "63-3"]}
      - {type: i8, g: ["4-63", "7-33", "8-32", "15-17", "31-9", "33-7", "63-3", "64-64"]}

  - id: conv-groups
    description: Each group has its own channels, filters, scales and biases.
    <<: *optional_bias
    matrix:
      type: *types
      layout: *layouts
      g:
        two: {<<: *same, n: 2, c: 6, i: 3, o: 10, groups: 2}
        three-awkward: {<<: *awkward, c: 6, i: 2, o: 9, groups: 3}
        depthwise: {<<: *same, c: 9, i: 1, o: 9, groups: 9}
        depthwise-doubled: {<<: *g, c: 4, i: 1, o: 8, groups: 4, stride: [2, 2]}
        one-filter-each: {<<: *pointwise, c: 36, i: 9, o: 4, groups: 4}
    mix: {bias: *biases}
    exclude:
      - {layout: nchw, g: [two, depthwise, one-filter-each]}
      - {type: [bf16, i8-tensor, f32-i8, i32], g: [three-awkward, depthwise, one-filter-each]}

  - id: conv-operands
    description: Weights or a bias that change between runs cannot be packed or summed once.
    <<: *layer
    matrix:
      type: *core_types
      layout: *only_nhwc
      g:
        same: {<<: *g, n: 2, c: 8, stride: [2, 2], pad: [0, 1, 1, 1]}
        valid: {<<: *pointwise, n: 2, c: 16, o: 19}
      given:
        live-weights: [*x, {<<: *w, constant: false}, *bias]
        live-weights-no-bias: [*x, {<<: *w, constant: false}]
        live-bias: [*x, *w, {<<: *bias, constant: false}]
    exclude:
      - {g: valid, given: live-bias}
      - {type: i8}
      - {type: u8, given: [live-weights, live-bias]}
    inputs: $given

  - id: conv-other-types
    description: Mixed types, and zero points at 0 and at the ends of the range, at the border too.
    <<: *layer
    matrix:
      type:
        u8-i8: *u8_i8
        i8-u8: {<<: *i8, w: *u8w}
        i8-asymmetric: {<<: *i8, w: {<<: *per_tensor, zero_point: 29}}
        i8-zero-0: {<<: *i8, x: {<<: *i8x, zero_point: 0}, y: {scale: auto, zero_point: 0}}
        i8-zero-low: {<<: *i8, x: {<<: *i8x, zero_point: -128}}
        i8-zero-high: {<<: *i8, x: {<<: *i8x, zero_point: 127}}
        u8-zero-0: {<<: *u8, x: {<<: *u8x, zero_point: 0}}
        u8-zero-128: {<<: *u8, x: {<<: *u8x, zero_point: 128}, w: {<<: *u8w, zero_point: 128}}
        u8-zero-ends: {<<: *u8, x: {<<: *u8x, zero_point: 255}, w: {<<: *u8w, zero_point: 0}}
        u8-channel-zeros:
          <<: *u8
          w:
            <<: *per_channel
            dtype: uint8
            zero_point: [90, 160, 128, 0, 255, 111, 140, 7, 99, 201, 64, 127, 180, 33, 150, 120, 77]
        i8-to-i16: {<<: *i8, y: {dtype: int16, scale: auto}}
        i8-to-f32: {<<: *i8, y: *float}
        i16-offsets:
          {<<: *i16, x: {<<: *i16x, zero_point: -9001}, w: {<<: *per_tensor, zero_point: 29}}
        i16-tensor: {<<: *i16, w: *per_tensor}
        i16-bias32: {<<: *i16, bias: *bias32}
        i16-i16: {<<: *i16, w: {dtype: int16, scale: 0.000031}}
        f32-i8-tensor: {<<: *f32, w: *per_tensor}
        f32-i8-any-code: {<<: *f32, w: {<<: *per_channel, data: special}}
        f32-u8: {<<: *f32, w: *u8w}
        f32-f16: {<<: *f32, w: *half}
        f16-i8: {<<: *f16, w: *per_channel}
        bf16-i8: {<<: *bf16, w: *per_channel}
        f16-bias-bf16: {<<: *f16, bias: *brain}
        bf16-to-f32: {<<: *bf16, bias: *float, y: *float}
        plain-i16: {x: {dtype: int16}, w: {dtype: int16}, bias: {dtype: int16}, y: {}}
        plain-i64: {x: {dtype: int64}, w: {dtype: int64}, bias: {dtype: int64}, y: {}}
      layout: *layouts
      g: {same: {<<: *same, n: 2, h: 3, w: 9, c: 5, o: 17}}
    exclude:
      - layout: nchw
        type: [i8-u8, i8-zero-0, i8-zero-high, u8-zero-0, u8-zero-128, i8-to-i16, i16-tensor,
               i16-bias32, f32-i8-tensor, f32-i8-any-code, f32-u8, bf16-i8, plain-i16]

  - id: conv-float-weights-on-codes
    description: Float weights between quantized tensors must not be cut to 8 bits.
    op: Convolution2d
    matrix:
      type:
        i8: {dtype: int8, scale: 0.031, zero_point: -9}
        u8: {dtype: uint8, scale: 0.029, zero_point: 141}
      layout: [nhwc, nchw]
    attrs: {layout: $layout}
    inputs:
      - {with: $type, shape: [1, 3, 3, 3]}
      # The first filter's large tap saturates it, and sets a scale that loses the other filters.
      - {dtype: float32, shape: [4, 3, 3, 3], constant: true,
         data: {generator: uniform, low: -0.2, high: 0.2, put: {0: 200}}}
    outputs: [{with: $type}]

  - id: conv-per-axis-input
    description: An input with a scale for each batch must not reach a kernel that takes one.
    op: Convolution2d
    matrix: {type: [int8, uint8]}
    inputs:
      - {dtype: $type, shape: [2, 4, 5, 3], scale: [0.02, 0.05], zero_point: 7, axis: 0}
      - {dtype: int8, shape: [4, 2, 2, 3], scale: 0.01, constant: true}
    outputs: [{dtype: $type, scale: auto}]

  - id: conv-precision
    description: Enough random outputs to show narrowed operands, a small gain and truncation.
    <<: *layer
    matrix:
      type: *types
      layout: *layouts
      g:
        short: {<<: *pointwise, c: 5, o: 17}
        long: {<<: *same, c: 59, o: 13}
    exclude:
      - {type: i32}
      - {layout: nchw, g: long}
      - {type: [bf16, i8-tensor, f32-i8, f16, u8, i8, i16]}

  - id: conv-large
    description: Sizes that no tile, cache block or thread count divides.
    <<: *layer
    matrix:
      type: {<<: *main_types, bf16: *bf16}
      layout: *layouts
      g:
        image: {<<: *same, h: 67, w: 71, o: 7}
        row: {<<: *same, h: 2, w: 1031, c: 2, o: 3}
        channels: {<<: *pointwise, h: 3, w: 5, c: 269, o: 263}
        deep: {<<: *same, h: 4, w: 5, c: 131, o: 37}
        batches: {<<: *same, n: 37, h: 4, w: 5}
    exclude:
      - {type: [f16, bf16, i16], g: &rarer [row, deep, batches]}
      - {type: [u8, i8], layout: nchw, g: *rarer}
      - {type: [bf16, i16], layout: nchw}

  - id: conv-large-planes
    description: The remaining types in NCHW, on an image that no tile or thread count divides.
    <<: *layer
    matrix:
      type: {bf16: *bf16, i16: *i16}
      layout: *layouts
      g: {image: {<<: *same, h: 67, w: 71, o: 7}}
    exclude: [{layout: nhwc}]

  - id: conv-long-exact
    description: Every order of summation gives the same result, so one lost term shows.
    <<: *layer
    matrix:
      type:
        f32: {x: &ones {<<: *float, data: &units {generator: exact, limit: 1}},
              w: *ones, bias: *ones, y: {}, c: 11113}
        f16: {x: &ones16 {<<: *half, data: *units}, w: *ones16, bias: *ones16, y: {}, c: 1031}
        bf16: {x: &onesb {<<: *brain, data: *units}, w: *onesb, bias: *onesb, y: {}, c: 521}
        u8: &unit_codes
          x: &onesu {<<: *u8x, scale: 1, data: *units}
          w: *onesu
          bias: {<<: *bias32, data: exact}
          y: {}
          c: 521
        i8:
          <<: *unit_codes
          x: {<<: *i8x, scale: 1, data: *units}
          w: &unit_weights {dtype: int8, scale: 1, data: *units}
        i16:
          <<: *unit_codes
          x: {<<: *unit_weights, dtype: int16}
          w: *unit_weights
          bias: {<<: *bias64, data: exact}
      layout: *layouts
      g: {3x3: {<<: *g, h: 3, w: 4, c: $type.c, o: 3}}
    exclude: [{layout: nchw, type: [f16, bf16, u8, i16]}]

  - id: conv-accumulator
    description: Extreme values of one sign overflow or stall a narrow sum, or a pair of products.
    <<: *optional_bias
    matrix:
      type:
        i8-lowest:
          <<: *i8
          x: {<<: *i8x, zero_point: 0, data: &lowest {generator: choice, of: [-128, -128, -101]}}
          w: {<<: *per_channel, data: *lowest}
        i8-far-zero:
          <<: *i8
          x: {<<: *i8x, zero_point: -128, data: &high {generator: uniform, low: 100, high: 127}}
          w: {<<: *per_channel, data: *high}
        i8-per-tensor:
          <<: *i8
          x: {<<: *i8x, zero_point: 127, data: {generator: choice, of: [-128, -128, -128, 90]}}
          w: {<<: *per_tensor, data: *high}
        u8:
          <<: *u8
          x: &u8_top {<<: *u8x, zero_point: 0, data: {generator: uniform, low: 200, high: 255}}
          w: {<<: *u8_top, scale: 0.0079}
        u8-i8: {<<: *u8, x: *u8_top, w: {<<: *per_channel, data: *lowest}}
        i16:
          <<: *i16
          x: {<<: *i16x, data: {generator: choice, of: [-32768, -32768, -30001]}}
          w: {<<: *per_channel, data: *high}
        f16: {<<: *f16, x: &up {<<: *half, data: {generator: uniform, low: 0, high: 2}}, w: *up}
        bf16: {<<: *bf16, x: &upb {<<: *up, dtype: bfloat16}, w: *upb}
      layout: *layouts
      g:
        1x1: {<<: *pointwise, h: 2, w: 3, c: 18}
        3x3: {<<: *same, h: 3, w: 4, c: 131}
    mix: {bias: *biases}
    exclude: [{layout: nchw, g: 1x1}]

  - id: conv-rescale
    description: Input scale times weight scale over output scale is near, at and far above 1.
    <<: *layer
    matrix:
      codes: &codes
        u8: {x: {dtype: uint8, zero_point: 101}, w: {dtype: uint8, zero_point: 147}, b: *bias32}
        i8: {x: {dtype: int8, zero_point: -37}, w: {dtype: int8}, b: *bias32}
        i16: {x: {dtype: int16}, w: {dtype: int8}, b: *bias64}
      type:
        small-codes:
          x: {with: $codes.x, scale: $ratio.x, data: exact}
          w: {with: $codes.w, scale: $ratio.w, data: {generator: exact, limit: 2}}
          bias: {with: $codes.b, data: exact}
          y: {with: $codes.x, scale: $ratio.y}
      ratio:
        one: {x: 0.5, w: 0.25, y: 0.125}
        under-one: {x: 1.00000012, w: 0.99999988, y: 1}
        under-quarter: {x: 1.00000012, w: 0.99999988, y: 4}
        1.7: {x: 0.17, w: 0.1, y: 0.01}
        13: {x: 1.3, w: 0.1, y: 0.01}
        300: {x: 3, w: 1, y: 0.01}
        tiny-scales: {x: 3e-12, w: 2e-9, y: 7e-21}
        huge-scales: {x: 3e9, w: 2e7, y: 7e16}
      layout: *layouts
      g: &few_terms {2x2: {<<: *g, h: 4, w: 5, c: 1, o: 9, kh: 2, kw: 2, pad: [0, 1, 0, 1]}}
    exclude: [{layout: nchw, ratio: [one, under-quarter, 1.7, 300, tiny-scales, huge-scales]}]

  - id: conv-channel-rescale
    description: Each channel has its own shift, to the left for some and far right for others.
    <<: *layer
    matrix:
      codes: *codes
      type:
        spread-scales:
          x: {with: $codes.x, scale: 0.5, data: exact}
          w:
            <<: *per_channel
            scale: {cycle: [0.31, 0.00002, 2.3, 0.125, 1e-11, 0.07, 9]}
            data: {generator: exact, limit: 2}
          bias: {with: $codes.b, data: exact}
          y: {with: $codes.x, scale: 0.25}
      layout: *layouts
      g: *few_terms

  - id: conv-ties
    description: Exact halves of both signs, about an even and an odd zero point.
    <<: *layer
    matrix:
      codes: *codes
      zero: [100, 101]
      step: [0.25, 1]
      type:
        binary-scales:
          x: {with: $codes.x, scale: 0.5, data: exact}
          w: {with: $codes.w, scale: 0.25, data: exact}
          bias: {with: $codes.b, data: exact}
          y: {scale: $step, zero_point: $zero}
      layout: *only_nhwc
      g: *few_terms
    exclude: [{codes: i16, zero: 101}]

  - id: conv-large-bias
    description: A bias that fills 31 bits, or 39 for int16, under a very small rescale factor.
    <<: *layer
    matrix:
      type:
        u8: {<<: *u8, bias: &huge {<<: *bias32, data: {generator: magnitudes, low: 27, high: 30}}}
        i8: {<<: *i8, bias: *huge}
        i16: {<<: *i16, bias: {<<: *bias64, data: {generator: magnitudes, low: 30, high: 39}}}
      layout: *layouts
      g: *few_terms

  - id: conv-large-bias-saturates
    description: Under a rescale factor of 1, a bias of 2^30 saturates and does not wrap.
    <<: *layer
    matrix:
      type:
        u8: &unit_factor
          x: {<<: *u8x, scale: 0.5}
          w: {<<: *u8w, scale: 0.25}
          bias: {<<: *bias32, data: {generator: choice, of: [0x40000000, -0x40000001]}}
          y: {scale: 0.125}
        i8: {<<: *unit_factor, x: {<<: *i8x, scale: 0.5}, w: {dtype: int8, scale: 0.25}}
      layout: *only_nhwc
      g: *few_terms

  - id: conv-vanishing-rescale
    description: A rescale factor below 2^-32 leaves the zero point, whatever the shift does.
    <<: *layer
    constant_output: true
    matrix:
      scale: [3e6, 1e17]
      type:
        u8: {<<: *u8, y: {scale: $scale, zero_point: 77}}
        i8: {<<: *i8, y: {scale: $scale, zero_point: -9}}
        i16: {<<: *i16, y: {scale: $scale}}
      layout: *only_nhwc
      g: *few_terms

  - id: conv-saturation
    description: Results just beyond and far beyond both ends of the type saturate and do not wrap.
    <<: *layer
    matrix:
      scale: {near: {8: 0.04, 16: 0.00015}, far: {8: 0.0003, 16: 2e-6}, vast: {8: 1e-9, 16: 1e-10}}
      type:
        u8: {<<: *u8, y: {scale: $scale.8, zero_point: 131}}
        i8: {<<: *i8, y: {scale: $scale.8, zero_point: -9}}
        i16: {<<: *i16, y: {scale: $scale.16}}
      layout: *layouts
      g: {same: *same}

  - id: conv-clamp
    description: The clamp follows the bias, and its bounds are real values, not codes.
    <<: *layer
    attrs: {with: *attrs, clamp: $clamp}
    matrix:
      type: &clamped_types
        f32: *f32
        f16: *f16
        bf16: *bf16
        u8: {<<: *u8, y: {scale: 0.11, zero_point: 131}}
        i8: {<<: *i8, y: {scale: 0.11, zero_point: -19}}
        i16: {<<: *i16, y: {scale: 0.0005}}
        f32-i8: {<<: *f32, w: *per_channel}
        i32: {x: &few {dtype: int32, data: exact}, w: *few, bias: *few, y: {}}
      clamp: {relu: [0, inf], relu6: [0, 6], unit: [-1, 1], below: [-inf, -2], wide: [-40, 50]}
      layout: *layouts
      g: *few_terms
    exclude:
      - {layout: nchw, clamp: [relu, relu6, unit, below]}
      - {clamp: wide, type: [f32, f16, bf16, f32-i8, i32]}
      - {layout: nhwc, type: [f16, bf16, i8, i16]}
      - {type: [i16, f32-i8]}

  - id: conv-clamp-fast-paths
    description: Every special kernel clamps too, in its body and its tail, with no bias.
    <<: *layer
    attrs: {with: *attrs, clamp: [0, 6]}
    inputs: [*x, *w]
    matrix:
      type: *clamped_types
      layout: *layouts
      g: {1x1: {<<: *pointwise, c: 8, o: 19}, 3x3: {<<: *same, c: 2, o: 16}}
    exclude:
      - {layout: nchw, g: "3x3"}
      - {layout: nhwc, type: [f16, bf16, i8, i16, f32-i8]}
      - {g: "1x1", type: [f16, u8, i8, i16]}

  - id: conv-clamp-general-path
    description: The general kernel clamps too, on wide rows and on many channels.
    <<: *layer
    attrs: {with: *attrs, clamp: [-3, 6]}
    inputs: [*x, {<<: *w, constant: $g.constant}, *bias]
    matrix:
      type: *clamped_types
      layout: *layouts
      g:
        wide: {<<: *awkward, h: 3, w: 67, c: 4, i: 2, o: 6, groups: 2, constant: true}
        deep: {<<: *awkward, h: 3, w: 4, c: 38, i: 19, o: 70, groups: 2, constant: false}
    exclude:
      - {layout: nhwc, g: wide}
      - {layout: nchw, g: deep, type: [f16, bf16, f32-i8, i32]}
      - {layout: nhwc, type: [f16, bf16, u8, i8, i16, f32-i8]}
      - {g: wide, type: [bf16, i16, f32-i8]}

  - id: conv-clamp-mixed
    description: The clamp holds on whichever path the other options choose.
    <<: *layer
    attrs: {with: *attrs, clamp: $clamp}
    inputs: $given
    matrix: {type: *clamped_types, layout: *layouts}
    draws: 2
    mix: {<<: *options, clamp: {relu: [0, inf], relu6: [0, 6], band: [-9, 4]}}
    exclude:
      - {layout: nhwc, type: [f16, bf16, u8, i8, i16]}
      - {filter: "3x1", type: [f32, f16, bf16, i8, f32-i8]}
      - {type: [f16, i16]}

  - id: conv-float-range
    description: Very large, very small and mostly zero operands, with finite results.
    <<: *layer
    matrix:
      dtype: [float32, bfloat16]
      data:
        huge: {x: &huge_floats {generator: magnitudes, low: 52, high: 56}, w: *huge_floats}
        tiny: {x: &tiny_floats {generator: magnitudes, low: -55, high: -50}, w: *tiny_floats}
        opposed: {x: *huge_floats, w: *tiny_floats}
        sparse: {x: &sparse {generator: choice, of: [0, 0, 0, 0, 1.5, -2.25, 1]}, w: *sparse}
      type:
        floats:
          x: {dtype: $dtype, data: $data.x}
          w: {dtype: $dtype, data: $data.w}
          bias: {dtype: $dtype, data: {generator: magnitudes, low: -110, high: -100}}
          y: {}
      layout: *only_nhwc
      g: {same: *same}

  - id: conv-degenerate-input
    description: Zero, one-signed and unevenly scaled images strain a range found on the fly.
    <<: *layer
    matrix:
      weights: {per-tensor: *per_tensor, per-channel: *per_channel}
      data:
        zeros: {generator: choice, of: [0]}
        positive: {generator: uniform, low: 3, high: 4}
        negative: {generator: uniform, low: -4, high: -3}
        one-large: {generator: random, put: {-1: -900}}
      type: {f32-i8: {<<: *f32, x: {<<: *float, data: $data}, w: $weights}}
      layout: *only_nhwc
      g: {same: {<<: *same, n: 3, h: 4, w: 5}}

  - id: conv-empty
    description: A batch of no images gives an empty result of the right shape.
    <<: *layer
    matrix: {type: {f32: *f32, u8: *u8, i8: *i8}, layout: *layouts, g: {same: {<<: *same, n: 0}}}

  - id: conv-nonfinite
    description: NaN and infinity reach the windows and channels that hold them, and no others.
    tags: [nonfinite]
    <<: *layer
    matrix:
      dtype: [float32, float16, bfloat16]
      put:
        nan-in-x: {x: {0: nan, 100: nan, -1: nan}, w: {}, bias: {}}
        inf-in-x: {x: {0: inf, -1: -inf}, w: {}, bias: {}}
        zero-times-inf: {x: {0: 0}, w: {0: inf, -1: nan}, bias: {}}
        inf-times-zero: {x: {0: inf, -1: nan}, w: {0: 0, -1: 0}, bias: {}}
        in-bias: {x: {}, w: {}, bias: {0: -inf, 2: nan, -1: inf}}
      type:
        floats:
          x: {dtype: $dtype, data: {generator: random, put: $put.x}}
          w: {dtype: $dtype, data: {generator: random, put: $put.w}}
          bias: {dtype: $dtype, data: {generator: random, put: $put.bias}}
          y: {}
      layout: *layouts
      g: {valid: *g}
    exclude: [{layout: nchw, put: [zero-times-inf, inf-times-zero, in-bias]}]

  - id: conv-nonfinite-small-filters
    description: A kernel that fills a small filter out with zeros spreads NaN to the neighbours.
    tags: [nonfinite]
    <<: *layer
    inputs: [{<<: *x, data: {generator: random, put: {0: nan, 100: inf, -1: nan}}}, *w, *bias]
    matrix:
      type: {f32: *f32}
      layout: *layouts
      g: {1x1: *pointwise, 1x2: {<<: *pointwise, kw: 2}}

  - id: conv-nonfinite-zero-weights
    description: In NCHW too, a zero weight cannot be skipped, since it turns infinity into NaN.
    tags: [nonfinite]
    <<: *layer
    inputs:
      - {<<: *x, data: {generator: random, put: {0: inf, -1: nan}}}
      - {<<: *w, data: {generator: random, put: {0: 0, -1: 0}}}
    matrix: {type: {f32: *f32, f16: *f16, bf16: *bf16}, layout: *layouts, g: {valid: *g}}
    exclude: [{layout: nhwc}]

  - id: conv-clamp-nonfinite
    description: A fused clamp bounds infinities, and passes NaN on.
    tags: [nonfinite]
    <<: *layer
    attrs: {with: *attrs, clamp: [0, 6]}
    inputs: [{<<: *x, data: {generator: random, put: {0: nan, -1: inf}}}, *w, *bias]
    matrix: {type: {f32: *f32, f16: *f16, bf16: *bf16}, layout: *layouts, g: {valid: *g}}

  - id: conv-subnormal
    description: Subnormal inputs or weights, times large ones, give ordinary results.
    tags: [subnormal]
    <<: *layer
    inputs: [*x, *w]
    matrix:
      tiny:
        f32: {dtype: float32, data: {generator: magnitudes, low: -135, high: -127}}
        f16: {dtype: float16, data: {generator: magnitudes, low: -22, high: -15}}
        bf16: {dtype: bfloat16, data: {generator: magnitudes, low: -131, high: -127}}
      type:
        x: {x: $tiny, w: &large {with: $tiny, data: {generator: magnitudes, low: 10, high: 14}},
            y: {}}
        weights: {x: *large, w: $tiny, y: {}}
      layout: *layouts
      g: *few_terms

  - id: conv-invalid
    description: Each layer breaks the one constraint that it names.
    op: Convolution2d
    matrix:
      layer:
        no-weights:
          <<: &valid
            x: {dtype: float32, shape: [1, 5, 6, 2]}
            w: {dtype: float32, shape: [4, 3, 3, 2]}
            bias: null
            attrs: {}
            outputs: null
          breaks: input_count
          w: null
        two-outputs: {<<: *valid, breaks: output_count, outputs: [{}, {}]}
        unshrunk-output: {<<: *valid, breaks: output_shape, outputs: [{shape: [1, 5, 6, 4]}]}
        no-batch-axis: {<<: *valid, breaks: image_input, x: {<<: *float, shape: [5, 6, 2]}}
        flat-weights: {<<: *valid, breaks: weights_rank, w: {<<: *float, shape: [3, 3, 4]}}
        zero-stride: {<<: *valid, breaks: positive_stride, attrs: {stride: [1, 0]}}
        zero-dilation: {<<: *valid, breaks: positive_dilation, attrs: {dilation: [0, 1]}}
        cropping: {<<: *valid, breaks: nonnegative_padding, attrs: {padding: [0, 0, -1, 0]}}
        dilated-past-image: {<<: *valid, breaks: window_fits, attrs: {dilation: [3, 1]}}
        short-bias: {<<: *valid, breaks: bias_shape, bias: {<<: *float, shape: [2]}}
        plain-x: {<<: *valid, breaks: numeric_types, x: {dtype: int8, shape: [1, 5, 6, 2]}}
        integer-bias: {<<: *valid, breaks: bias_type, bias: {dtype: int32, shape: [4]}}
        reversed-clamp: {<<: *valid, breaks: clamp_bounds, attrs: {clamp: [6, 0]}}
        uneven-groups: {<<: *valid, breaks: groups_divide, attrs: {groups: 3}}
        ungrouped-weights: {<<: *valid, breaks: channels_match, attrs: {groups: 2}}
    invalid: $layer.breaks
    attrs: $layer.attrs
    inputs: [$layer.x, $layer.w, $layer.bias]
    outputs: $layer.outputs
