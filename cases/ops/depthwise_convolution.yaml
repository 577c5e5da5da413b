define:
  # Neighbours differ by a factor of two or more, and the period divides no vector width.
  - &per_channel
    {dtype: int8, axis: 3, scale: {cycle: [0.004, 0.011, 0.0023, 0.0071, 0.017, 0.0031, 0.0087]}}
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

  # A shape `g` has n images of h x w x c, and o filters of kh x kw. The multiplier is o / c.
  - &g {n: 1, h: 8, w: 11, c: 5, o: $g.c, kh: 3, kw: 3,
        stride: [1, 1], dilation: [1, 1], pad: [0, 0, 0, 0]}
  - &same {<<: *g, pad: [1, 1, 1, 1]}
  - &pointwise {<<: *g, kh: 1, kw: 1}
  - &awkward {<<: *g, n: 3, kw: 2, stride: [2, 1], dilation: [1, 3], pad: [2, 1, 0, 3]}
  - &nhwc {name: nhwc, x: [$g.n, $g.h, $g.w, $g.c]}
  - &only_nhwc {nhwc: *nhwc}
  - &layouts {nhwc: *nhwc, nchw: {name: nchw, x: [$g.n, $g.c, $g.h, $g.w]}}
  - &attrs {layout: $layout.name, stride: $g.stride, dilation: $g.dilation, padding: $g.pad}
  - &x {with: $type.x, shape: $layout.x}
  - &w {with: $type.w, shape: [1, $g.kh, $g.kw, $g.o], constant: true}
  - &bias {with: $type.bias, shape: [$g.o], constant: true}
  - &layer {op: DepthwiseConvolution2d, attrs: *attrs, inputs: [*x, *w, *bias], outputs: [$type.y]}
  - &optional_bias {<<: *layer, inputs: [*x, *w, $bias]}
  - &biases {bias: *bias, no-bias: null}
  - &fewer_nchw {layout: nchw, type: [f16, u8, i16]}

cases:
  - id: depthwise-worked
    description: With a multiplier of 2, outputs 0 and 1 read channel 0, and 2 and 3 channel 1.
    tags: [worked, smoke]
    op: DepthwiseConvolution2d
    matrix:
      dtype: [float32, int32]
      layout:
        nhwc: {name: nhwc, shape: [1, 1, 2, 2], x: [1, 10, 2, 20],
               y: [12, 16, 173, 204, 3, 6, 63, 84]}
        nchw: {name: nchw, shape: [1, 2, 1, 2], x: [1, 2, 10, 20],
               y: [12, 3, 16, 6, 173, 63, 204, 84]}
    attrs: {layout: $layout.name, padding: [0, 0, 0, 1]}
    inputs:
      - {dtype: $dtype, shape: $layout.shape, data: $layout.x}
      - {dtype: $dtype, shape: [1, 1, 2, 4], data: [1, 2, 3, 4, 5, 6, 7, 8], constant: true}
      - {dtype: $dtype, data: [1, 2, 3, 4], constant: true}
    outputs: [{data: $layout.y}]

  - id: depthwise-worked-quantized
    description: Padding is real zero. x is (1, -2), and the filters are (0.5, 1) and (-3, 2).
    tags: [worked]
    op: DepthwiseConvolution2d
    attrs: {padding: [0, 1, 0, 0]}
    inputs:
      - {dtype: int8, shape: [1, 2, 1, 1], scale: 0.5, zero_point: -100, data: [-98, -104]}
      - {dtype: int8, shape: [1, 2, 1, 2], scale: [0.25, 1], axis: 3, data: [2, -3, 4, 2],
         constant: true}
      - {<<: *bias32, data: [8, -4], constant: true}
    outputs: [{scale: 0.25, zero_point: 5, data: [3, -31, 5, 21]}]

  - id: depthwise-basic
    description: The commonest depthwise convolution, in every common type.
    tags: [smoke]
    <<: *layer
    matrix: {type: *types, layout: *only_nhwc, g: {same: *same}}

  - id: depthwise-every-option
    description: Batches, strides, dilation and padding that all differ by axis, in every type.
    <<: *layer
    matrix:
      type: *types
      layout: *layouts
      g: {awkward: {<<: *awkward, h: 4, w: 6, c: 35, o: 70}}

  - id: depthwise-mixed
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
        1-1: {<<: *dealt, c: 1, o: 1}
        3-3: {<<: *dealt, c: 3, o: 3}
        4-4: {<<: *dealt, c: 4, o: 4}
        7-7: {<<: *dealt, c: 7, o: 7}
        8-8: {<<: *dealt, c: 8, o: 8}
        16-16: {<<: *dealt, c: 16, o: 16}
        19-19: {<<: *dealt, c: 19, o: 19}
        35-35: {<<: *dealt, c: 35, o: 35}
        2-4: {<<: *dealt, c: 2, o: 4}
        3-9: {<<: *dealt, c: 3, o: 9}
        9-18: {<<: *dealt, c: 9, o: 18}
    exclude: [{type: [i8-tensor, u8-i8, f32-i8, i32], n: [1, 2]}, {n: 3, width: 37}]

  - id: depthwise-geometry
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
        valid-square: {<<: *g, n: 3, h: 3, w: 3, c: 3, kh: 2, kw: 2}
        pointwise-padded: {<<: *pointwise, stride: [1, 2], pad: [1, 0, 2, 1]}
        four-amounts: {<<: *g, kh: 4, kw: 5, pad: [1, 2, 4, 3]}
        before-only: {<<: *g, stride: [2, 2], pad: [1, 0, 1, 0]}
        pad-over-filter: {<<: *g, kh: 2, kw: 2, pad: [3, 2, 2, 4]}
    exclude:
      - {layout: nchw, type: [u8, i8]}
      - type: u8
        g: [same-stride-3, same-dilated, same-skips-rows, same-skips-columns, same-one-column,
            valid-dilated, valid-square, valid-one-column, before-only]
      - {type: i8, g: [same-stride-2, same-stride-3, same-2x4, same-7x7-stride-2, same-dilated,
         same-dilated-stride-2, same-skips-rows, same-skips-columns, same-skips-both,
         same-whole-image, same-filter-over-image, same-one-pixel, same-one-row, same-one-column,
         valid-dilated, valid-patches, valid-dilated-patches, valid-whole-image, valid-whole-width,
         valid-square, pointwise-padded, four-amounts, before-only]}
      - {type: u8, g: [same-stride-2, same-7x7-stride-2, same-dilated-stride-2, same-skips-both,
         same-whole-image, same-filter-over-image, same-one-pixel, same-one-row, valid-leftover,
         valid-patches, valid-dilated-patches, valid-whole-image, valid-whole-width,
         pointwise-padded, four-amounts, pad-over-filter]}

  - id: depthwise-geometry-other-types
    description: The same shapes, shared out among the remaining types and layouts.
    <<: *layer
    matrix: {g: *geometries, layout: *layouts}
    mix: {type: {f16: *f16, bf16: *bf16, u8: *u8, i8: *i8, i16: *i16}}
    draws: 2
    exclude:
      - {layout: nhwc, type: [u8, i8]}
      - {g: [same-stride-2, same-stride-3, same-2x4, same-7x7-stride-2, same-dilated,
         same-dilated-stride-2, same-skips-rows, same-skips-columns, same-skips-both,
         same-whole-image, same-filter-over-image, same-one-row, valid-dilated, valid-patches,
         valid-dilated-patches, valid-whole-image, valid-whole-width, valid-square,
         pointwise-padded]}
      - {layout: nchw, type: [bf16, f16]}
      - {layout: nhwc, g: [valid-leftover, four-amounts, before-only, pad-over-filter]}

  - id: depthwise-fast-paths
    description: A popular filter on whole vectors of channels, with one thing changed.
    <<: *layer
    matrix:
      type: *core_types
      layout: *layouts
      filter: {3x3: 3, 5x5: 5}
      g:
        unchanged: &popular {<<: *g, h: 9, w: 10, c: 16, kh: $filter, kw: $filter}
        stride: {<<: *popular, stride: [2, 2]}
        stride-h: {<<: *popular, stride: [2, 1]}
        stride-w: {<<: *popular, stride: [1, 2]}
        dilation: {<<: *popular, dilation: [2, 2]}
        dilation-h: {<<: *popular, dilation: [2, 1]}
        dilation-w: {<<: *popular, dilation: [1, 2]}
        pad: {<<: *popular, pad: [1, 1, 1, 1]}
        pad-h: {<<: *popular, pad: [1, 1, 0, 0]}
        pad-left: {<<: *popular, pad: [0, 0, 1, 0]}
        pad-stride: {<<: *popular, stride: [2, 2], pad: [1, 1, 0, 1]}
        one-row-filter: {<<: *popular, kh: 1}
        batches: {<<: *popular, n: 3}
        multiplier: {<<: *popular, c: 8, o: 16}
    exclude:
      - {layout: nchw, type: [u8, i8]}
      - {filter: 5x5, type: u8}
      - {filter: 5x5, layout: nchw}
      - {filter: 5x5, g: [unchanged, batches, one-row-filter, pad]}
      - {type: i8, g: [unchanged, stride, stride-h, stride-w, dilation, dilation-h, dilation-w, pad,
         pad-h, pad-left, pad-stride, one-row-filter, batches]}
      - {type: u8, g: [unchanged, stride, stride-h, stride-w, dilation-w, pad, pad-h, pad-stride,
         one-row-filter, batches, multiplier]}

  - id: depthwise-lookalikes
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
        5x5: {<<: *g, h: 10, kh: 5, kw: 5, dilation: [2, 2]}
        7x7: {<<: *g, c: 3, kh: 7, kw: 7, stride: [2, 2], pad: [2, 3, 3, 3]}
    exclude:
      - {type: f32, g: &met [pointwise, whole-image, over-image, patches, skips, 5x5]}
      - {type: [u8, i8], layout: nhwc, g: *met}

  - id: depthwise-int16-zero-point
    description: An int16 input's zero point fills the padding, and counts without a bias.
    <<: *layer
    inputs: [{<<: *x, zero_point: -9001}, *w]
    matrix:
      type: {i16: *i16}
      layout: *layouts
      g: {awkward: *awkward, pointwise: *padded_pointwise}

  - id: depthwise-many-scales
    description: Each of many channels keeps its own weight scale, whatever the input's type.
    <<: *layer
    matrix:
      type: {u8-i8: *u8_i8, bf16-i8: {<<: *bf16, w: *per_channel}}
      layout: *layouts
      g: {multiplier: {<<: *g, h: 4, w: 5, c: 37, o: 74}}

  - id: depthwise-tails
    description: Channels and widths on and beside each vector width.
    <<: *layer
    matrix:
      type: *core_types
      layout: *layouts
      g:
        c=1: {<<: &strip {<<: *same, h: 3}, c: 1, w: 65}
        c=3: {<<: *strip, c: 3, w: 63}
        c=4: {<<: *strip, c: 4, w: 32}
        c=7: {<<: *strip, c: 7, w: 33}
        c=8: {<<: *strip, c: 8, w: 31}
        c=9: {<<: *strip, c: 9, w: 17}
        c=15: {<<: *strip, c: 15, w: 16}
        c=17: {<<: *strip, c: 17, w: 15}
        c=31: {<<: *strip, c: 31, w: 9}
        c=33: {<<: *strip, c: 33, w: 8}
        c=63: {<<: *strip, c: 63, w: 7}
        c=64: {<<: *strip, c: 64, w: 4}
        c=65: {<<: *strip, c: 65, w: 2}
    exclude:
      - {layout: nchw, type: [u8, i8]}
      - {type: i8, g: [c=1, c=3, c=4, c=7, c=8, c=9, c=15, c=17, c=31, c=33, c=63, c=65]}
      - {type: u8, g: [c=3, c=4, c=7, c=8, c=9, c=17, c=31, c=33, c=63, c=65]}

  - id: depthwise-multiplier
    description: Scales and biases follow the output channel, which reads input channel o div M.
    <<: *layer
    matrix:
      type: *main_types
      layout: *layouts
      g:
        1x8: {<<: *same, c: 1, o: 8}
        1x33: {<<: *g, c: 1, o: 33, stride: [2, 2]}
        2x2: {<<: *g, n: 2, c: 2, o: 4, dilation: [2, 2]}
        3x4: {<<: *same, c: 3, o: 12}
        4x3: {<<: *pointwise, c: 4, o: 12}
        9x2: {<<: *same, c: 9, o: 18, stride: [2, 2], pad: [0, 1, 1, 1]}
        3x17: {<<: *g, h: 4, w: 5, c: 3, o: 51}
    exclude: [*fewer_nchw]

  - id: depthwise-operands
    description: Weights or a bias that change between runs cannot be packed or summed once.
    <<: *layer
    matrix:
      type: *core_types
      layout: *only_nhwc
      g:
        same: {<<: *g, n: 2, c: 8, stride: [2, 2], pad: [0, 1, 1, 1]}
        valid: {<<: *g, n: 2, h: 4, w: 5, c: 19}
      given:
        live-weights: [*x, {<<: *w, constant: false}, *bias]
        live-weights-no-bias: [*x, {<<: *w, constant: false}]
        live-bias: [*x, *w, {<<: *bias, constant: false}]
    exclude:
      - {g: valid, given: live-bias}
      - {type: u8}
      - {type: i8, given: [live-weights, live-weights-no-bias]}
    inputs: $given

  - id: depthwise-other-types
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
      g: {same: {<<: *same, n: 2, h: 3, w: 9, c: 17}}
    exclude:
      - layout: nchw
        type: [i8-u8, i8-zero-0, i8-zero-high, u8-zero-0, u8-zero-128, i8-to-i16, i16-tensor,
               i16-bias32, f32-i8-tensor, f32-i8-any-code, f32-u8, bf16-i8, plain-i16]

  - id: depthwise-precision
    description: Enough random outputs to show narrowed operands, a small gain and truncation.
    <<: *layer
    matrix:
      type: *types
      layout: *layouts
      g:
        short: {<<: *same, c: 17}
        long: {<<: *g, h: 16, w: 19, c: 7, o: 14, kh: 9, kw: 9}
    exclude:
      - {type: i32}
      - {layout: nchw, g: long}
      - {type: [bf16, i8-tensor, f32-i8, f16, i8, i16]}

  - id: depthwise-large
    description: Sizes that no tile, cache block or thread count divides.
    <<: *layer
    matrix:
      type: {<<: *main_types, bf16: *bf16}
      layout: *layouts
      g:
        image: {<<: *same, h: 67, w: 71, c: 7}
        row: {<<: *same, h: 2, w: 1031, c: 3}
        channels: {<<: *same, h: 2, w: 3, c: 1031}
        batches: {<<: *same, n: 37, h: 4, w: 5}
    exclude:
      - {type: [f16, bf16, i16], g: &rarer [row, batches]}
      - {type: [u8, i8], layout: nchw, g: *rarer}
      - {type: [bf16, i16], layout: nchw}

  - id: depthwise-large-planes
    description: The remaining types in NCHW, on an image that no tile or thread count divides.
    <<: *layer
    matrix:
      type: {bf16: *bf16, i16: *i16}
      layout: *layouts
      g: {image: {<<: *same, h: 67, w: 71, c: 7}}
    exclude: [{layout: nhwc}]

  - id: depthwise-long-exact
    description: Every order of summation gives the same result, so one lost tap shows.
    <<: *layer
    matrix:
      type:
        f32: {x: &ones {<<: *float, data: &units {generator: exact, limit: 1}},
              w: *ones, bias: *ones, y: {}}
        f16: {x: &ones16 {<<: *half, data: *units}, w: *ones16, bias: *ones16, y: {}}
        bf16: {x: &onesb {<<: *brain, data: *units}, w: *onesb, bias: *onesb, y: {}}
        u8: &unit_codes
          x: &onesu {<<: *u8x, scale: 1, data: *units}
          w: *onesu
          bias: {<<: *bias32, data: exact}
          y: {}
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
      g: {61x67: {<<: *g, h: 61, w: 68, c: 3, kh: 61, kw: 67}}
    exclude: [{layout: nchw, type: [f16, bf16, u8, i16]}]

  - id: depthwise-accumulator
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
        3x3: {<<: *same, h: 4, w: 5, c: 16}
        31x33: {<<: *g, h: 31, w: 33, c: 3, kh: 31, kw: 33, stride: [9, 9], pad: [0, 9, 0, 9]}
    mix: {bias: *biases}
    exclude: [{layout: nchw, g: 3x3}]

  - id: depthwise-rescale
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
      g: &few_terms {2x2: {<<: *g, h: 4, w: 5, c: 9, kh: 2, kw: 2, pad: [0, 1, 0, 1]}}
    exclude: [{layout: nchw, ratio: [one, under-quarter, 1.7, 300, tiny-scales, huge-scales]}]

  - id: depthwise-channel-rescale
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

  - id: depthwise-ties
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

  - id: depthwise-large-bias
    description: A bias that fills 31 bits, or 39 for int16, under a very small rescale factor.
    <<: *layer
    matrix:
      type:
        u8: {<<: *u8, bias: &huge {<<: *bias32, data: {generator: magnitudes, low: 27, high: 30}}}
        i8: {<<: *i8, bias: *huge}
        i16: {<<: *i16, bias: {<<: *bias64, data: {generator: magnitudes, low: 30, high: 39}}}
      layout: *layouts
      g: *few_terms

  - id: depthwise-large-bias-saturates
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

  - id: depthwise-vanishing-rescale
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

  - id: depthwise-saturation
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

  - id: depthwise-clamp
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
      - {type: [bf16, u8, i8, f32-i8]}
      - {type: f16, clamp: [relu, relu6, unit]}
      - {type: i16, clamp: [relu, unit, below]}

  - id: depthwise-clamp-fast-paths
    description: Every special kernel clamps too, in its body and its tail, with no bias.
    <<: *layer
    attrs: {with: *attrs, clamp: [0, 6]}
    inputs: [*x, *w]
    matrix:
      type: *clamped_types
      layout: *layouts
      g: {multiplier: {<<: *g, c: 3, o: 18}, 3x3: {<<: *same, c: 16}}
    exclude:
      - {layout: nchw, g: "3x3"}
      - {type: [f16, bf16, u8, i8, i16]}

  - id: depthwise-clamp-general-path
    description: The general kernel clamps too, on wide rows and on many channels.
    <<: *layer
    attrs: {with: *attrs, clamp: [-3, 6]}
    inputs: [*x, {<<: *w, constant: $g.constant}, *bias]
    matrix:
      type: *clamped_types
      layout: *layouts
      g:
        wide: {<<: *awkward, h: 3, w: 67, c: 2, constant: true}
        deep: {<<: *awkward, h: 3, w: 4, c: 35, o: 70, constant: false}
    exclude:
      - {layout: nhwc, g: wide}
      - {layout: nchw, g: deep, type: [f16, bf16, f32-i8, i32]}
      - {type: [f16, bf16, i8, i16, f32-i8]}

  - id: depthwise-clamp-mixed
    description: The clamp holds on whichever path the other options choose.
    <<: *layer
    attrs: {with: *attrs, clamp: $clamp}
    inputs: $given
    matrix: {type: *clamped_types, layout: *layouts}
    draws: 2
    mix: {<<: *options, clamp: {relu: [0, inf], relu6: [0, 6], band: [-9, 4]}}
    exclude:
      - {g: ["2-4", "19-19", "9-18", "1-9", "8-8"]}
      - {filter: ["3x3", "5x5-dilated-w"]}

  - id: depthwise-float-range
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

  - id: depthwise-degenerate-input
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

  - id: depthwise-empty
    description: A batch of no images gives an empty result of the right shape.
    <<: *layer
    matrix: {type: {f32: *f32, u8: *u8, i8: *i8}, layout: *layouts, g: {same: {<<: *same, n: 0}}}

  - id: depthwise-nonfinite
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

  - id: depthwise-nonfinite-small-filters
    description: A kernel that fills a small filter out with zeros spreads NaN to the neighbours.
    tags: [nonfinite]
    <<: *layer
    inputs: [{<<: *x, data: {generator: random, put: {0: nan, 100: inf, -1: nan}}}, *w, *bias]
    matrix:
      type: {f32: *f32}
      layout: *layouts
      g: {1x1: *pointwise, 1x2: {<<: *pointwise, kw: 2}}

  - id: depthwise-nonfinite-zero-weights
    description: In NCHW too, a zero weight cannot be skipped, since it turns infinity into NaN.
    tags: [nonfinite]
    <<: *layer
    inputs:
      - {<<: *x, data: {generator: random, put: {0: inf, -1: nan}}}
      - {<<: *w, data: {generator: random, put: {0: 0, -1: 0}}}
    matrix: {type: {f32: *f32, f16: *f16, bf16: *bf16}, layout: *layouts, g: {valid: *g}}
    exclude: [{layout: nhwc}]

  - id: depthwise-clamp-nonfinite
    description: A fused clamp bounds infinities, and passes NaN on.
    tags: [nonfinite]
    <<: *layer
    attrs: {with: *attrs, clamp: [0, 6]}
    inputs: [{<<: *x, data: {generator: random, put: {0: nan, -1: inf}}}, *w, *bias]
    matrix: {type: {f32: *f32, f16: *f16, bf16: *bf16}, layout: *layouts, g: {valid: *g}}

  - id: depthwise-subnormal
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

  - id: depthwise-invalid
    description: Each layer breaks the one constraint that it names.
    op: DepthwiseConvolution2d
    matrix:
      layer:
        no-weights:
          <<: &valid
            x: {dtype: float32, shape: [1, 5, 6, 2]}
            w: {dtype: float32, shape: [1, 3, 3, 4]}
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
        odd-filters: {<<: *valid, breaks: depthwise_weights, w: {<<: *float, shape: [1, 3, 3, 5]}}
        ohwi-weights: {<<: *valid, breaks: depthwise_weights, w: {<<: *float, shape: [2, 3, 3, 2]}}
    invalid: $layer.breaks
    attrs: $layer.attrs
    inputs: [$layer.x, $layer.w, $layer.bias]
    outputs: $layer.outputs
