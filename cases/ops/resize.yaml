define:
  - &f32 {x: {dtype: float32}, y: {}}
  - &u8 {x: &u8x {dtype: uint8, scale: 0.037, zero_point: 101}, y: {}}
  - &i8 {x: &i8x {dtype: int8, scale: 0.037, zero_point: -37}, y: {}}
  - &i16 {x: &i16x {dtype: int16, scale: 0.00013}, y: {}}
  - &core_types {f32: *f32, u8: *u8, i8: *i8}
  - &main_types {<<: *core_types, f16: {x: {dtype: float16}, y: {}}, i16: *i16}
  - &types {<<: *main_types, bf16: {x: {dtype: bfloat16}, y: {}}}

  - &methods [nearest, bilinear]
  - &half_pixel {half_pixel_centers: true}
  - &modes {plain: {}, corners: {align_corners: true}, half-pixel: *half_pixel}
  # A shape `g` has n images of h x w x c, and the size that they go to.
  - &g {n: 1, h: 5, w: 7, c: 3, to: [8, 11]}
  - &mixed {n: 3, h: 11, w: 7, c: 19, to: [4, 19]}
  - &nhwc {name: nhwc, x: [$g.n, $g.h, $g.w, $g.c]}
  - &only_nhwc {nhwc: *nhwc}
  - &layouts {nhwc: *nhwc, nchw: &nchw {name: nchw, x: [$g.n, $g.c, $g.h, $g.w]}}
  - &layer
    op: Resize
    attrs: {with: $mode, method: $method, size: $g.to, layout: $layout.name}
    inputs: [{with: $type.x, shape: $layout.x}]
    outputs: [$type.y]

cases:
  - id: resize-worked
    description: Three pixels to five along either axis, with the results of Arm NN's reference.
    tags: [worked]
    op: Resize
    matrix:
      how:
        bilinear: {attrs: {method: bilinear}, y: [0, 6, 12, 18, 20]}
        bilinear-corners: {attrs: {method: bilinear, align_corners: true}, y: [0, 5, 10, 15, 20]}
        bilinear-half-pixel: {attrs: {<<: *half_pixel, method: bilinear}, y: [0, 4, 10, 16, 20]}
        nearest: {attrs: {method: nearest}, y: [0, 0, 10, 10, 20]}
        nearest-corners: {attrs: {method: nearest, align_corners: true}, y: [0, 10, 10, 20, 20]}
        nearest-half-pixel: {attrs: {<<: *half_pixel, method: nearest}, y: [0, 0, 10, 20, 20]}
      along:
        f32-width: {x: {dtype: float32, shape: [1, 1, 3, 1]}, size: [1, 5]}
        u8-height: {x: {dtype: uint8, scale: 0.5, zero_point: 7, shape: [1, 3, 1, 1]}, size: [5, 1]}
    attrs: {with: $how.attrs, size: $along.size}
    inputs: [{with: $along.x, data: [0, 10, 20]}]
    outputs: [{data: $how.y}]

  - id: resize-basic
    description: Both methods in the commonest types.
    tags: [smoke]
    <<: *layer
    matrix:
      {method: *methods, mode: {half-pixel: *half_pixel}, type: *main_types, layout: *only_nhwc,
       g: {up: *g}}

  - id: resize-every-mode
    description: Batches that grow along one axis and shrink along the other, in every type.
    <<: *layer
    matrix: {method: *methods, mode: *modes, type: *types, layout: *layouts, g: {mixed: *mixed}}
    exclude: [{type: [bf16, f16, i16, u8, i8]}]

  - id: resize-ratios
    description: Whole and broken ratios, positions half-way between pixels, and lengths of 1.
    <<: *layer
    matrix:
      method: *methods
      mode: *modes
      type: *core_types
      layout: *only_nhwc
      g:
        double: {<<: *g, n: 2, to: [10, 14]}
        double-width-only: {<<: *g, to: [5, 14]}
        double-and-triple: {<<: *g, to: [10, 21]}
        eightfold: {<<: *g, h: 2, w: 3, c: 8, to: [16, 24]}
        fourfold: {<<: *g, h: 3, w: 5, c: 4, to: [12, 20]}
        half-and-quarter: {<<: *g, h: 6, w: 12, to: [3, 3]}
        corners-half-way: {<<: *g, h: 4, w: 5, to: [7, 17]}
        down: {<<: *g, h: 13, w: 17, to: [5, 3]}
        one-more-one-less: {<<: *g, h: 9, w: 11, to: [10, 10]}
        unchanged: {<<: *g, to: [5, 7]}
        swapped: {<<: *g, to: [7, 5]}
        to-one-pixel: {<<: *g, n: 2, to: [1, 1]}
        to-one-row: {<<: *g, h: 4, to: [1, 9]}
        from-one-pixel: {<<: *g, n: 2, h: 1, w: 1, to: [3, 4]}
        from-one-column: {<<: *g, w: 1, to: [7, 3]}
    exclude:
      - type: u8
        g: [double-width-only, double-and-triple, fourfold, one-more-one-less, swapped, to-one-row,
            from-one-column]
      - {type: i8, g: [double, double-width-only, double-and-triple, fourfold, half-and-quarter,
         down, one-more-one-less, unchanged, swapped, to-one-pixel, to-one-row, from-one-pixel,
         from-one-column]}
      - {type: u8, g: [double, eightfold, corners-half-way, down, unchanged, to-one-pixel]}
      - {mode: plain, type: [u8, i8]}
      - {method: bilinear, type: u8}

  - id: resize-ratios-other-types
    description: The ratios with kernels, ties or divisions of their own, in each type and layout.
    <<: *layer
    matrix: {method: *methods, mode: *modes, type: *types, layout: *layouts}
    draws: 2
    mix:
      g:
        double: {<<: *g, n: 2, c: 8, to: [10, 14]}
        half-way: {<<: *g, h: 4, w: 5, to: [2, 9]}
        to-one-column: {<<: *g, c: 33, to: [3, 1]}
    exclude:
      - {layout: nhwc, type: [f32, u8, i8]}
      - {layout: nchw, type: [bf16, i8]}
      - {g: half-way, type: [i16, u8]}
      - {type: bf16, mode: [plain, corners]}
      - {mode: half-pixel, type: i16}
      - {type: u8, mode: [plain, corners]}
      - {method: nearest, type: [i16, bf16, u8]}

  - id: resize-weak-spots
    description: In each type and layout, the ratio at which a method and mode most often go wrong.
    <<: *layer
    attrs: {with: $g.mode, method: $g.method, size: $g.to, layout: $layout.name}
    matrix:
      type: *types
      layout: *layouts
      g:
        double-corners: &corners
          {<<: *g, to: [10, 14], method: bilinear, mode: {align_corners: true}}
        eightfold: {<<: *g, h: 2, w: 3, to: [16, 24], method: bilinear, mode: {}}
        ties-corners: {<<: *corners, h: 4, w: 5, to: [7, 17], method: nearest}
        ties-half-pixel: {<<: *g, h: 4, w: 12, to: [2, 3], method: nearest, mode: *half_pixel}
        wide: {<<: *g, h: 1, w: 1031, c: 1, to: [2, 2503], method: nearest, mode: {}}
    exclude: [{layout: nhwc, type: [f32, u8, i8]}]

  - id: resize-int16-small-image
    description: On short axes positions are precise, so truncation to 16 bits shows.
    <<: *layer
    matrix:
      method: [bilinear]
      mode: {corners: {align_corners: true}}
      type: {i16: {x: {<<: *i16x, data: {generator: uniform, low: -900, high: 900}}, y: {}}}
      layout: *layouts
      g: {up: {<<: *g, h: 2, w: 3, c: 67, to: [6, 8]}, to-one-row: {<<: *g, c: 9, to: [1, 9]}}

  - id: resize-nchw
    description: Special ratios, wide rows and lookalike sizes, where the image's axes come last.
    <<: *layer
    matrix:
      method: *methods
      mode: *modes
      type: {f32: *f32}
      layout: {nchw: *nchw}
      g:
        double: {<<: *g, n: 2, to: [10, 14]}
        eightfold: {<<: *g, h: 2, w: 3, to: [16, 24]}
        size-of-other-axes: {<<: *g, to: [3, 5]}
        wide: {<<: *g, h: 2, w: 307, c: 8, to: [5, 263]}

  - id: resize-tails
    description: Channels and widths on and beside each vector width.
    <<: *layer
    matrix:
      method: *methods
      mode: {half-pixel: *half_pixel}
      type: *core_types
      layout: *only_nhwc
      g:
        c=1: {<<: &strip {<<: *g, h: 2, w: 5}, c: 1, to: [3, 65]}
        c=4: {<<: *strip, c: 4, to: [3, 33]}
        c=9: {<<: *strip, c: 9, to: [3, 31]}
        c=17: {<<: *strip, c: 17, to: [3, 17]}
        c=31: {<<: *strip, c: 31, to: [3, 9]}
        c=32: {<<: *strip, c: 32, to: [3, 8]}
        c=65: {<<: *strip, c: 65, to: [3, 7]}
    exclude:
      - {method: nearest, type: [u8, i8]}
      - {type: u8, g: [c=4, c=9, c=17, c=31, c=32, c=65]}
      - {type: i8, g: [c=4, c=9, c=17, c=31, c=32, c=65]}

  - id: resize-precision
    description: Enough outputs to show truncation, and weights or positions of too few bits.
    <<: *layer
    matrix:
      method: [bilinear]
      mode: *modes
      type: *main_types
      layout: *layouts
      g:
        small: {<<: *g, h: 3, w: 4, c: 9, to: [11, 13]}
        double: {<<: *g, c: 8, to: [10, 14]}
        medium: {<<: *g, h: 14, w: 26, c: 2, to: [46, 22]}
    exclude:
      - {layout: nchw, g: [double, medium]}
      - {layout: nchw, mode: [plain, corners]}
      - {g: double, mode: [plain, corners]}
      - {g: small, type: [f16, u8, i8]}
      - {mode: plain, type: [f16, i16, u8, i8]}
      - {mode: corners, type: [f16, i16, u8, i8]}
      - {g: double, type: [f16, i16, u8]}

  - id: resize-large
    description: Long axes, where a fixed-point step drifts and a narrow index wraps.
    <<: *layer
    matrix:
      method: *methods
      mode: *modes
      type: *core_types
      layout: *only_nhwc
      g:
        wide: {<<: *g, h: 1, w: 1031, c: 1, to: [2, 2503]}
        tall: {<<: *g, h: 2503, w: 2, c: 1, to: [523, 1]}
        image: {<<: *g, n: 2, h: 37, w: 41, to: [67, 71]}
        channels: {<<: *g, h: 2, w: 3, c: 263, to: [3, 5]}
        past-16-bits: {<<: *g, h: 1, w: 70001, c: 1, to: [1, 101]}
    exclude: [{g: [image, channels, past-16-bits], mode: [plain, corners]}]

  - id: resize-steep
    description: A fixed-point step that was rounded up carries the last rows past a tiny image.
    <<: *layer
    matrix:
      method: *methods
      mode: {plain: {}}
      type: *core_types
      layout: *only_nhwc
      g: {tall: {<<: *g, n: 2, h: 1, w: 1, to: [75, 1]}, wide: {<<: *g, h: 2, w: 2, to: [3, 150]}}

  - id: resize-requantizes
    description: The output has its own scale, zero point or type, and may saturate.
    <<: *layer
    matrix:
      method: *methods
      mode: {half-pixel: *half_pixel}
      type:
        u8: {<<: *u8, y: {scale: 0.043, zero_point: 77}}
        i8: {<<: *i8, y: {scale: 0.053, zero_point: 11}}
        i8-zero-only: {<<: *i8, y: {scale: 0.037, zero_point: -90}}
        i8-saturating: {<<: *i8, y: {scale: 0.013, zero_point: -37}}
        i16: {<<: *i16, y: {scale: 0.00009}}
        u8-to-i8: {<<: *u8, y: {dtype: int8, scale: 0.037, zero_point: -27}}
        i8-per-axis:
          x: {dtype: int8, axis: 3, scale: {cycle: [0.04, 0.011, 0.023]}}
          y: {dtype: int8, scale: auto}
      layout: *layouts
      g: {up: {<<: *g, n: 2, c: 8, to: [8, 67]}, unchanged: {<<: *g, to: [5, 7]}}
    exclude:
      - {layout: nchw, type: [i8-zero-only, i8-saturating, i8-per-axis]}
      - {method: nearest, type: [u8, i8, i8-zero-only, i8-saturating, i16, i8-per-axis]}
      - {layout: nhwc, type: [u8, i8, i16]}
      - {type: [u8, i8-zero-only]}

  - id: resize-extreme-codes
    description: Neighbours at opposite ends of the type overflow a narrow difference or product.
    <<: *layer
    matrix:
      method: [bilinear]
      mode: *modes
      type:
        u8: {x: {<<: *u8x, data: {generator: choice, of: [0, 255]}}, y: {}}
        i8: {x: {<<: *i8x, data: {generator: choice, of: [-128, 127]}}, y: {}}
        i16: {x: {<<: *i16x, data: {generator: choice, of: [-32768, 32767]}}, y: {}}
        f16: {x: {dtype: float16, data: {generator: choice, of: [-65000, 65000]}}, y: {}}
        f32: {x: {dtype: float32, data: {generator: choice, of: [-1e38, 1e38]}}, y: {}}
        f32-tiny: {x: {dtype: float32, data: {generator: choice, of: [-1e-30, 3e-30]}}, y: {}}
      layout: *only_nhwc
      g: {up: *g}

  - id: resize-nearest-integers
    description: Plain integers keep every bit.
    <<: *layer
    matrix:
      method: [nearest]
      mode: {half-pixel: *half_pixel}
      dtype: [int8, uint8, int16, int32, uint32, int64]
      type: {plain: {x: {dtype: $dtype, data: patterns}, y: {}}}
      layout: *layouts
      g: {mixed: *mixed}

  - id: resize-empty
    description: A batch of no images gives an empty result of the right shape.
    <<: *layer
    matrix:
      {method: *methods, mode: {plain: {}}, type: *core_types, layout: *only_nhwc,
       g: {up: {<<: *g, n: 0}}}

  - id: resize-nearest-nonfinite
    description: Nearest copies pixels, so NaN and infinity neither spread nor change.
    tags: [nonfinite]
    <<: *layer
    matrix:
      method: [nearest]
      mode: {plain: {}}
      dtype: [float32, float16, bfloat16]
      type:
        floats: {x: {dtype: $dtype, data: {generator: choice, of: [nan, inf, -inf, 2]}}, y: {}}
      layout: *only_nhwc
      g: {up: *g}

  - id: resize-subnormal
    description: Subnormal pixels are copied and blended, not flushed.
    tags: [subnormal]
    <<: *layer
    matrix:
      method: *methods
      mode: {plain: {}}
      type:
        f32: {x: {dtype: float32, data: {generator: magnitudes, low: -133, high: -127}}, y: {}}
        f16: {x: {dtype: float16, data: {generator: magnitudes, low: -20, high: -15}}, y: {}}
        bf16: {x: {dtype: bfloat16, data: {generator: magnitudes, low: -130, high: -127}}, y: {}}
      layout: *only_nhwc
      g: {up: *g}

  - id: resize-invalid
    description: Each layer breaks the one constraint that it names.
    op: Resize
    matrix:
      layer:
        two-inputs:
          <<: &valid {inputs: [&x {dtype: float32, shape: [1, 5, 6, 2]}], attrs: {}, outputs: null}
          breaks: input_count
          inputs: [*x, *x]
        two-outputs: {<<: *valid, breaks: output_count, outputs: [{}, {}]}
        unresized-output: {<<: *valid, breaks: output_shape, outputs: [*x]}
        no-rows: {<<: *valid, breaks: image_input, inputs: [{<<: *x, shape: [1, 0, 6, 2]}]}
        to-no-columns: {<<: *valid, breaks: positive_size, attrs: {size: [3, 0]}}
        both-modes:
          {<<: *valid, breaks: one_coordinate_mode, attrs: {<<: *half_pixel, align_corners: true}}
        integer-blend: {<<: *valid, breaks: integer_method, inputs: [{<<: *x, dtype: int32}]}
        plain-output: {<<: *valid, breaks: numeric_types, outputs: [{dtype: int32}]}
    invalid: $layer.breaks
    attrs: {with: [$layer.attrs, {method: bilinear, size: [3, 4]}]}
    inputs: $layer.inputs
    outputs: $layer.outputs
