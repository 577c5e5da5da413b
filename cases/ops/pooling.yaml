define:
  - &f32 {x: {dtype: float32}, y: {}}
  - &u8 {x: &u8x {dtype: uint8, scale: 0.037, zero_point: 101}, y: {}}
  - &i8 {x: &i8x {dtype: int8, scale: 0.037, zero_point: -37}, y: {}}
  - &i16 {x: &i16x {dtype: int16, scale: 0.00013}, y: {}}
  - &core_types {f32: *f32, u8: *u8, i8: *i8}
  - &main_types {<<: *core_types, f16: &f16 {x: {dtype: float16}, y: {}}, i16: *i16}
  - &types {<<: *main_types, bf16: &bf16 {x: {dtype: bfloat16}, y: {}}}

  - &max {function: max}
  - &average {function: average}
  - &functions {max: *max, average: *average, l2: {function: l2}}
  - &variants
    <<: *functions
    average-counted: {function: average, count_padding: true}
    l2-counted: {function: l2, count_padding: true}

  # A shape `g` has n images of h x w x c. No window lies wholly in padding.
  - &g {n: 1, h: 8, w: 11, c: 3, window: [3, 3], stride: [1, 1], dilation: [1, 1],
        pad: [0, 0, 0, 0], rounding: floor}
  - &same {<<: *g, pad: [1, 1, 1, 1]}
  - &ceil {<<: *g, rounding: ceil}
  - &awkward
    {<<: *ceil, n: 3, h: 5, w: 26, c: 19, window: [3, 4], stride: [2, 3], pad: [2, 1, 0, 3]}
  - &nhwc {name: nhwc, x: [$g.n, $g.h, $g.w, $g.c]}
  - &only_nhwc {nhwc: *nhwc}
  - &layouts {nhwc: *nhwc, nchw: {name: nchw, x: [$g.n, $g.c, $g.h, $g.w]}}
  - &attrs
    {with: $pool, layout: $layout.name, window: $g.window, stride: $g.stride,
     dilation: $g.dilation, padding: $g.pad, rounding: $g.rounding}
  - &layer
    {op: Pooling2d, attrs: *attrs, inputs: [{with: $type.x, shape: $layout.x}], outputs: [$type.y]}

cases:
  - id: pool-worked
    description: The windows are (pad, pad, -12), (-12, -12, 12) and (12, 36, beyond the padding).
    tags: [worked]
    op: Pooling2d
    matrix:
      pool:
        max: {attrs: *max, y: [-12, 12, 36]}
        average: {attrs: *average, y: [-12, -4, 24]}
        average-counted: {attrs: {function: average, count_padding: true}, y: [-4, -4, 24]}
        l2: {attrs: {function: l2}, y: [12, 12, 26.832815730]}
        l2-counted: {attrs: {function: l2, count_padding: true}, y: [6.928203230, 12, 26.832815730]}
    attrs:
      {with: $pool.attrs, window: [1, 3], stride: [1, 2], padding: [0, 0, 2, 0], rounding: ceil}
    inputs: [{dtype: float32, shape: [1, 1, 4, 1], data: [-12, -12, 12, 36]}]
    outputs: [{shape: [1, 1, 3, 1], data: $pool.y}]

  - id: pool-worked-quantized
    description: Counted padding is real zero, not code 0. The real data is (1, 2, 3, 6).
    tags: [worked]
    op: Pooling2d
    attrs: {function: average, window: [2, 2], padding: [1, 0, 0, 1], count_padding: true}
    inputs: [{dtype: uint8, shape: [1, 2, 2, 1], scale: 0.25, zero_point: 90,
              data: [94, 98, 102, 114]}]
    outputs: [{shape: [1, 2, 2, 1], data: [93, 92, 102, 98]}]

  - id: pool-basic
    description: Each function under SAME padding, in the commonest types.
    tags: [smoke]
    <<: *layer
    matrix: {pool: *functions, type: *core_types, layout: *only_nhwc, g: {same: *same}}

  - id: pool-every-option
    description: Batches, ceil rounding, and windows and padding that differ by axis, in every type.
    <<: *layer
    matrix:
      pool: *variants
      type: *types
      layout: *layouts
      g:
        awkward: *awkward
        dilated:
          {<<: *g, w: 67, window: [3, 2], stride: [1, 2], dilation: [2, 3], pad: [1, 2, 3, 0]}
    exclude: [{pool: [average-counted, l2-counted], g: dilated}]

  - id: pool-mixed
    description: Windows, strides, padding, rounding and channels that meet in unplanned ways.
    <<: *layer
    matrix:
      pool: {<<: *functions, average-counted: {function: average, count_padding: true}}
      type: *types
      layout: *layouts
    draws: 5
    mix:
      g:
        2x2:
          <<: &dealt {n: $n, h: 7, w: $width, c: $c, stride: $stride, dilation: [1, 1],
                      pad: $padding, rounding: $rounding}
          window: [2, 2]
          same: [0, 1, 0, 1]
        3x3: {<<: *dealt, window: [3, 3], same: [1, 1, 1, 1]}
        2x5: {<<: *dealt, window: [2, 5], same: [0, 1, 2, 2]}
        7x7: {<<: *dealt, window: [7, 7], same: [3, 3, 3, 3]}
        3x2-dilated: {<<: *dealt, window: [3, 2], dilation: [2, 5], same: [2, 2, 2, 3]}
      stride: [[1, 1], [2, 2], [1, 2], [2, 1], [3, 6]]
      padding: {valid: [0, 0, 0, 0], same: $g.same, before: [1, 0, 1, 0], after: [0, 1, 0, 1]}
      rounding: [floor, ceil]
      n: [1, 2, 3]
      # On lengths of 6k + 1, SAME padding does not depend on these strides.
      width: [13, 19, 37]
      c: [1, 4, 8, 19, 67]
    exclude:
      - {pool: [l2, average-counted], type: [bf16, u8, i16]}
      - {c: 67, width: 37}
      - {rounding: floor, padding: [valid, same, after]}
      - {pool: max, c: [c=19, c=8, c=4]}
      - {type: i8, g: ["2x2", "3x3", "2x5", "3x2-dilated"]}
      - {padding: before, stride: [stride=3x6, stride=1x2]}
      - {layout: nchw, pool: [max, l2]}
      - {pool: average, type: [f32, u8]}
      - {stride: stride=3x6}
      - {g: "7x7", pool: [max, average]}
      - {stride: stride=2x1, type: [f16, i8]}
      - {stride: stride=1x1, c: [c=19, c=67]}

  - id: pool-geometry
    description: SAME and VALID windows, popular ones with one thing changed, and edge sizes.
    <<: *layer
    matrix:
      pool: *functions
      type: *core_types
      layout: *layouts
      g: &geometries
        2x2: &halving {<<: *g, c: 8, window: [2, 2], stride: [2, 2]}
        2x2-same: {<<: *halving, pad: [0, 0, 0, 1]}
        2x2-stride-h: {<<: *halving, stride: [2, 1]}
        2x2-overlapping: {<<: *halving, stride: [1, 1], pad: [0, 1, 0, 1]}
        2x2-gaps: {<<: *halving, stride: [3, 4]}
        3x3-stride-w: {<<: *g, stride: [1, 2]}
        3x3-stride-2-same: {<<: *g, n: 2, stride: [2, 2], pad: [0, 1, 1, 1]}
        4x5-same: {<<: *g, window: [4, 5], pad: [1, 2, 2, 2]}
        1x1: {<<: *g, window: [1, 1]}
        1x1-strided: {<<: *g, window: [1, 1], stride: [2, 3]}
        same-skips-rows: {<<: *g, window: [1, 3], stride: [4, 1], pad: [0, 0, 1, 1]}
        same-skips-columns: {<<: *g, window: [3, 1], stride: [1, 4], pad: [1, 1, 0, 0]}
        same-skips-both: {<<: *g, window: [2, 1], stride: [4, 4]}
        same-window-over-image: {<<: *g, n: 2, h: 2, w: 3, window: [5, 7], pad: [2, 2, 3, 3]}
        same-window-over-column:
          {<<: *g, h: 5, w: 1, c: 1, window: [7, 7], stride: [2, 1], pad: [3, 3, 3, 3]}
        global: {<<: *g, n: 3, h: 3, w: 5, c: 9, window: [3, 5]}
        global-but-padded: {<<: *g, h: 3, w: 5, window: [3, 5], pad: [1, 1, 2, 2]}
        global-but-smaller: {<<: *g, n: 3, h: 4, w: 5, window: [3, 3], stride: [3, 3]}
        whole-width: {<<: *g, window: [2, 11]}
    exclude:
      - {layout: nchw, type: [u8, i8]}
      - {pool: l2, type: [u8, i8]}
      - {pool: l2, layout: nchw}
      - type: u8
        g: [2x2-gaps, 4x5-same, 1x1, same-skips-rows, same-skips-columns, same-window-over-column]

  - id: pool-geometry-other-types
    description: The same shapes, shared out among the remaining types and layouts.
    <<: *layer
    matrix: {pool: {max: *max, average: *average}, g: *geometries, layout: *layouts}
    mix: {type: {f16: *f16, bf16: *bf16, u8: *u8, i8: *i8, i16: *i16}}
    exclude:
      - {layout: nhwc, type: [u8, i8]}
      - {g: ["2x2", "2x2-same", "2x2-stride-h", "2x2-overlapping", "3x3-stride-w",
         "3x3-stride-2-same", "4x5-same", "1x1", same-skips-rows, same-skips-columns,
         same-skips-both, same-window-over-image, global-but-padded, global-but-smaller,
         whole-width]}
      - {layout: nchw, g: ["2x2-gaps", same-window-over-column, global]}

  - id: pool-divisor-and-size
    description: Ceil rounding adds only windows that touch data, and no overhang is counted.
    <<: *layer
    matrix:
      pool: *variants
      type: *core_types
      layout: *only_nhwc
      g:
        ceil-adds: {<<: *ceil, w: 10, stride: [2, 2]}
        ceil-adds-nothing: {<<: *ceil, h: 7, stride: [2, 2]}
        ceil-past-padding: {<<: *ceil, w: 10, stride: [2, 2], pad: [1, 1, 1, 1]}
        ceil-would-start-in-padding:
          {<<: *ceil, h: 5, w: 7, window: [2, 2], stride: [2, 2], pad: [1, 1, 1, 1]}
        ceil-would-start-outside: {<<: *ceil, w: 12, window: [1, 2], stride: [2, 4]}
        ceil-one-axis: {<<: *ceil, stride: [3, 2], pad: [0, 0, 2, 0]}
        ceil-dilated: {<<: *ceil, window: [2, 3], stride: [2, 4], dilation: [2, 2]}
        floor-leaves-padding: {<<: *g, stride: [3, 3], pad: [0, 2, 1, 2]}
        same: *same
        four-amounts: {<<: *g, window: [4, 5], pad: [1, 2, 4, 3]}
        dilated-valid: {<<: *g, dilation: [3, 2]}
        dilated-same: {<<: *g, dilation: [2, 3], pad: [2, 2, 3, 3]}
        stride-0: {<<: *g, n: 3, window: [8, 11], stride: [0, 0]}
    exclude:
      - {pool: [l2, l2-counted], type: [u8, i8]}
      - {pool: [max, average-counted], type: u8}
      - {pool: [average-counted, l2-counted], g: [dilated-valid, stride-0, ceil-adds-nothing]}
      - {type: i8, g: [ceil-adds, ceil-would-start-outside, ceil-one-axis, floor-leaves-padding,
         same, four-amounts, dilated-same, ceil-adds-nothing, dilated-valid, stride-0]}
      - {type: u8, g: [ceil-adds, ceil-adds-nothing, ceil-past-padding, ceil-would-start-in-padding,
         ceil-one-axis, ceil-dilated, floor-leaves-padding, same, four-amounts, dilated-valid,
         dilated-same, stride-0]}
      - {pool: max, type: i8}

  - id: pool-ceil-other-types
    description: Every type and layout drops a last window that would start in the padding.
    <<: *layer
    matrix:
      type: *types
      layout: *layouts
      g: {2x2: {<<: *ceil, h: 5, w: 7, window: [2, 2], stride: [2, 2], pad: [1, 1, 1, 1]}}
    mix: {pool: *functions}
    draws: 2
    exclude:
      - {layout: nhwc, type: [f32, u8, i8]}
      - {type: [bf16, f16, i16, u8, i8]}

  - id: pool-tails
    description: Channels and widths on and beside each vector width.
    <<: *layer
    matrix:
      pool: *functions
      type: *core_types
      layout: *layouts
      g:
        c=1: {<<: &strip {<<: *g, h: 3, window: [2, 3], pad: [0, 1, 1, 1]}, c: 1, w: 65}
        c=7: {<<: *strip, c: 7, w: 33}
        c=9: {<<: *strip, c: 9, w: 31}
        c=15: {<<: *strip, c: 15, w: 17}
        c=17: {<<: *strip, c: 17, w: 15}
        c=31: {<<: *strip, c: 31, w: 9}
        c=33: {<<: *strip, c: 33, w: 7}
        c=64: {<<: *strip, c: 64, w: 4}
        c=65: {<<: *strip, c: 65, w: 3}
    exclude:
      - {layout: nchw, type: [u8, i8]}
      - {pool: l2, type: [u8, i8]}
      - {pool: l2, layout: nchw}
      - {pool: average, type: [u8, i8]}
      - {type: u8, g: [c=1, c=7, c=9, c=15, c=17, c=31, c=33, c=64]}
      - {type: i8, g: [c=7, c=9, c=15, c=17, c=31, c=33, c=64, c=65]}

  - id: pool-tails-other-types
    description: Leftover rows, columns and channels, under a 2x2 window that strides on one axis.
    <<: *layer
    matrix:
      pool: *functions
      type: *types
      layout: *layouts
      g: {wide: {<<: *g, h: 10, w: 66, c: 65, window: [2, 2], stride: [2, 1]}}
    exclude:
      - {pool: [max, average], type: [f32, u8, i8], layout: nhwc}
      - {layout: nchw, type: [bf16, f16, i16, u8, i8]}
      - {type: [f16, u8]}

  - id: pool-lookalikes
    description: One window need not cover the image, and the norm of one pixel is not a copy.
    <<: *layer
    matrix:
      pool: *functions
      type: *types
      layout: *layouts
      g:
        one-window: {<<: *g, n: 2, h: 5, w: 7, c: 9, window: [3, 4], stride: [5, 6]}
        one-pixel: {<<: *g, window: [1, 1]}
    exclude:
      - {pool: l2, g: one-window}
      - {pool: [max, average], g: one-pixel}
      - {pool: [max, average], type: [f32, u8, i8], layout: nhwc}
      - {type: [f16, i16, u8, i8]}
      - {type: bf16, layout: nchw}
      - {type: bf16}

  - id: pool-max-negative
    description: A maximum starts below every value, and padding takes no part in it.
    <<: *layer
    matrix:
      pool: {max: *max, max-counted: {function: max, count_padding: true}}
      type:
        f32: {x: {dtype: float32, data: &negative {generator: uniform, low: -90, high: -1}}, y: {}}
        f16: {x: {dtype: float16, data: *negative}, y: {}}
        bf16: {x: {dtype: bfloat16, data: *negative}, y: {}}
        f32-lowest:
          {x: {dtype: float32, data: {generator: uniform, low: -3.4e38, high: -1e38}}, y: {}}
        bf16-lowest:
          {x: {dtype: bfloat16, data: {generator: uniform, low: -3.3e38, high: -1e38}}, y: {}}
        f16-lowest:
          {x: {dtype: float16, data: {generator: uniform, low: -65504, high: -6e4}}, y: {}}
        u8: {x: {<<: *u8x, data: {generator: choice, of: [0, 0, 0, 0, 0, 0, 2, 70]}}, y: {}}
        i8: {x: {<<: *i8x, data: {generator: choice, of: [-128, -128, -128, -128, -60]}}, y: {}}
        i16: {x: {<<: *i16x, data: {generator: choice, of: [-32768, -32768, -32768, -9]}}, y: {}}
        i32: {x: {dtype: int32, data: {generator: uniform, low: -2147483648, high: -2e9}}, y: {}}
      layout: *layouts
      g:
        awkward: *awkward
        same: {<<: *g, window: [2, 3], pad: [0, 1, 1, 1]}
        overhang: {<<: *ceil, window: [3, 2], stride: [2, 2]}
    exclude:
      - {pool: max-counted, g: [same, overhang]}
      - {pool: max-counted, layout: nchw}
      - {layout: nchw, g: same}
      - {type: [f32-lowest, f16-lowest, bf16-lowest], g: overhang}

  - id: pool-max-integers
    description: Plain integers keep every bit, and unsigned ones compare as unsigned.
    <<: *layer
    matrix:
      pool: {max: *max}
      dtype: [int8, uint8, int16, int32, uint32, int64]
      type: {plain: {x: {dtype: $dtype, data: patterns}, y: {}}}
      layout: *layouts
      g: {awkward: *awkward}

  - id: pool-requantizes
    description: The output has its own scale, zero point or type, and may saturate.
    <<: *layer
    matrix:
      pool: *variants
      type:
        u8: {<<: *u8, y: {scale: 0.029, zero_point: 77}}
        i8: {<<: *i8, y: {scale: 0.053, zero_point: 11}}
        i8-zero-only: {<<: *i8, y: {scale: 0.037, zero_point: -90}}
        i8-saturating: {<<: *i8, y: {scale: 0.013, zero_point: -37}}
        i16: {<<: *i16, y: {scale: 0.00009}}
        u8-zero-only: {<<: *u8, y: {scale: 0.037, zero_point: 60}}
        i16-offsets: {x: {<<: *i16x, zero_point: -9001}, y: {scale: 0.00013, zero_point: 4003}}
        u8-to-i8: {<<: *u8, y: {dtype: int8, scale: 0.037, zero_point: -27}}
        i8-per-axis:
          x: {dtype: int8, axis: 3, scale: {cycle: [0.04, 0.011, 0.023]}}
          y: {dtype: int8, scale: auto}
      layout: *layouts
      g: {same: {<<: *g, n: 2, c: 7, window: [2, 3], pad: [0, 1, 1, 1]}}
    exclude:
      - {pool: l2-counted}
      - {layout: nchw, type: [i8, u8-zero-only, u8-to-i8, i8-per-axis]}

  - id: pool-requantizes-four
    description: An average of four is not a shift when the scale or the zero point changes.
    <<: *layer
    matrix:
      pool: {average: *average}
      type:
        u8: {<<: *u8, y: {scale: 0.029, zero_point: 77}}
        u8-zero-only: {<<: *u8, y: {scale: 0.037, zero_point: 60}}
        i8: {<<: *i8, y: {scale: 0.053, zero_point: 11}}
        i16: {<<: *i16, y: {scale: 0.00019}}
      layout: *layouts
      g: {2x2: {<<: *g, h: 16, w: 18, c: 19, window: [2, 2], stride: [2, 2]}}
    exclude: [{type: [u8-zero-only, i8, i16]}]

  - id: pool-precision
    description: Enough random outputs to show narrowed operands, a small gain and truncation.
    <<: *layer
    matrix:
      pool: {average: *average, l2: {function: l2}}
      type: *types
      layout: *layouts
      g:
        short: {<<: *g, c: 23}
        long: {<<: *g, h: 16, w: 19, c: 13, window: [7, 9]}
    exclude:
      - {pool: l2, g: long}
      - {pool: average, type: [bf16, f16, i16, u8, i8]}
      - {layout: nhwc, type: [bf16, f16, i16, u8, i8]}

  - id: pool-precision-fast-paths
    description: The kernels for 2x2, strided and global averages round too, and do not shift.
    <<: *layer
    matrix:
      pool: {average: *average}
      type:
        <<: *core_types
        u8-rescaled: {<<: *u8, y: {scale: 0.029, zero_point: 101}}
        i8-rescaled: {<<: *i8, y: {scale: 0.029, zero_point: -37}}
      layout: *only_nhwc
      g:
        2x2: {<<: *g, c: 48, window: [2, 2], stride: [2, 2]}
        3x3: {<<: *same, c: 40, stride: [2, 2]}
        global: {<<: *g, n: 4, h: 3, w: 3, c: 263}
    exclude: [{type: [u8-rescaled, i8-rescaled, u8]}]

  - id: pool-large-window
    description: Extreme values of one sign overflow or stall a narrow sum, or a narrow counter.
    <<: *layer
    matrix:
      pool: {average: *average, l2: {function: l2}}
      type:
        f32: {x: {dtype: float32, data: &high {generator: uniform, low: 200, high: 255}}, y: {}}
        f16: {x: {dtype: float16, data: *high}, y: {}}
        bf16: {x: {dtype: bfloat16, data: *high}, y: {}}
        u8: {x: {<<: *u8x, zero_point: 0, data: *high}, y: {}}
        i8: {x: {<<: *i8x, zero_point: 0, data: {generator: uniform, low: -128, high: -90}}, y: {}}
        i16: {x: {<<: *i16x, data: {generator: uniform, low: 25000, high: 32767}}, y: {}}
      layout: *layouts
      # The windows' sizes differ, so that their results do.
      g:
        19x23: {<<: *g, h: 19, w: 23, c: 2, window: [19, 23], stride: [18, 22], pad: [18, 0, 22, 0]}
        67x71: {<<: *g, h: 67, w: 71, c: 2, window: [67, 71], stride: [66, 70], pad: [66, 0, 70, 0]}
    exclude: [{pool: l2, g: 67x71}, {pool: l2, type: i8}, {layout: nchw, g: 67x71}]

  - id: pool-sum-past-24-bits
    description: The sum of a whole large image of 8-bit codes needs more than 24 bits.
    <<: *layer
    matrix:
      pool: {average: *average}
      type:
        u8: {x: {<<: *u8x, data: {generator: uniform, low: 235, high: 255}}, y: {}}
        i8: {x: {<<: *i8x, data: {generator: uniform, low: 107, high: 127}}, y: {}}
      layout: *layouts
      g: {global: {<<: *g, h: 281, w: 283, c: 1, window: [281, 283]}}
    constant_output: true

  - id: pool-global
    description: One window over the image, whose first and last pixels decide some channels.
    <<: *layer
    matrix:
      pool: *functions
      type:
        f32: {x: {dtype: float32, data: &ends {generator: exact, put: {0: 120, -1: 110}}}, y: {}}
        f16: {x: {dtype: float16, data: *ends}, y: {}}
        bf16: {x: {dtype: bfloat16, data: *ends}, y: {}}
        i16: {x: {<<: *i16x, data: {generator: ramp, low: -90, high: 900, put: {0: 32767}}}, y: {}}
        u8: {x: {<<: *u8x, data: {generator: ramp, low: 190, high: 255, put: {0: 0}}}, y: {}}
        i8: {x: {<<: *i8x, data: {generator: ramp, low: -128, high: -70, put: {-1: 127}}}, y: {}}
      layout: *layouts
      g: {19x23: {<<: *g, n: 3, h: 19, w: 23, window: [19, 23]}}

  - id: pool-ties
    description: Averages of two and four codes are exact halves, on both sides of the zero point.
    <<: *layer
    matrix:
      pool: {average: *average}
      type:
        u8-even: {x: {dtype: uint8, scale: 0.5, zero_point: 128}, y: {}}
        u8-odd: {x: {dtype: uint8, scale: 0.5, zero_point: 101}, y: {}}
        i8-even: {x: {dtype: int8, scale: 0.5}, y: {}}
        i8-odd: {x: {dtype: int8, scale: 0.5, zero_point: -37}, y: {}}
        i16: {x: {dtype: int16, scale: 0.5}, y: {}}
      layout: *only_nhwc
      g: {2x2: {<<: *g, window: [2, 2], pad: [0, 1, 0, 1]}}

  - id: pool-clamp
    description: The clamp follows the pooling, and its bounds are real values, not codes.
    <<: *layer
    attrs: {with: *attrs, clamp: $clamp}
    matrix:
      pool: *functions
      type: *types
      clamp: {relu: [0, inf], unit: [-1, 1], band: [2, 3], wide: [-40, 50]}
      layout: *only_nhwc
      g: {1x2: {<<: *g, h: 5, w: 6, c: 9, window: [1, 2]}}
    exclude:
      - {pool: l2, clamp: [relu, unit, wide]}
      - {clamp: wide, type: [f32, f16, bf16]}

  - id: pool-clamp-any-window
    description: Borders, tails and the kernel for a single window clamp too.
    <<: *layer
    matrix:
      pool:
        max: {function: max, clamp: [2, 3]}
        average: {function: average, clamp: [-0.25, 1.5]}
        l2: {function: l2, clamp: [2, 3]}
      type: *types
      layout: *layouts
      g:
        awkward: *awkward
        global: {<<: *g, n: 3, h: 2, w: 3, c: 32, window: [2, 3]}
        dilated: {<<: *ceil, n: 2, c: 24, window: [2, 3], stride: [2, 2], dilation: [2, 3]}
    exclude:
      - {g: [global, dilated], type: [f16, bf16, i16]}
      - {pool: l2, type: [bf16, f16, i16, u8, i8]}
      - {pool: max, type: [bf16, f16, i16, u8]}
      - {layout: nhwc, type: [bf16, f16, i16, u8]}
      - {type: i8, g: dilated}
      - {g: awkward, type: [bf16, f16, i16, u8]}

  - id: pool-clamp-integers
    description: Plain integers are clamped as they are.
    <<: *layer
    matrix:
      pool: {max: {function: max, clamp: [50, 90]}}
      dtype: [int8, uint8, int32]
      type: {plain: {x: {dtype: $dtype, data: {generator: uniform, low: 0, high: 127}}, y: {}}}
      layout: *only_nhwc
      g: {1x2: {<<: *g, window: [1, 2]}}

  - id: pool-large
    description: Sizes that no tile, block of channels or thread count divides.
    <<: *layer
    matrix:
      pool: *functions
      type: *types
      layout: *layouts
      g:
        image: {<<: *same, h: 43, w: 67, c: 7, stride: [1, 2]}
        channels: {<<: *g, n: 2, h: 3, w: 4, c: 1031}
        row: {<<: *same, h: 1, w: 1031}
        batches: {<<: *same, n: 37, h: 4, w: 5}
    exclude:
      - {type: [f16, bf16, i16], g: &rarer [channels, row, batches]}
      - {type: [u8, i8], layout: nchw, g: *rarer}
      - {pool: l2, g: *rarer}
      - {pool: l2, type: [bf16, u8, i16]}
      - {layout: nchw, type: [bf16, i16]}

  - id: pool-float-range
    description: Values and squares that a narrower type cannot hold, with finite results.
    <<: *layer
    matrix:
      pool: *functions
      type:
        f32-huge:
          {x: {dtype: float32, data: &huge {generator: magnitudes, low: 56, high: 60}}, y: {}}
        f32-tiny: {x: {dtype: float32, data: {generator: magnitudes, low: -55, high: -50}}, y: {}}
        bf16-huge: {x: {dtype: bfloat16, data: *huge}, y: {}}
        f16-huge: {x: {dtype: float16, data: {generator: uniform, low: 4e4, high: 65504}}, y: {}}
      layout: *layouts
      g: {same: *same}

  - id: pool-empty
    description: A batch of no images gives an empty result of the right shape.
    <<: *layer
    matrix: {pool: *functions, type: *core_types, layout: *only_nhwc, g: {same: {<<: *same, n: 0}}}

  - id: pool-nonfinite
    description: NaN and infinity reach the windows that hold them, at any place in the window.
    tags: [nonfinite]
    <<: *layer
    matrix:
      pool: *functions
      dtype: [float32, float16, bfloat16]
      data:
        nan: {generator: random, put: {0: nan, 115: nan, -1: nan}}
        inf: {generator: random, put: {0: inf, 115: -inf, -1: inf}}
        mostly-minus-inf: {generator: choice, of: [-inf, -inf, -inf, -inf, -inf, -2]}
      type: {floats: {x: {dtype: $dtype, data: $data}, y: {}}}
      layout: *layouts
      g: {2x3: {<<: *g, window: [2, 3]}}
    exclude: [{pool: [average, l2], data: mostly-minus-inf}, {layout: nchw, data: inf}]

  - id: pool-nonfinite-paths
    description: The kernels for 2x2, 3x3 and whole images keep NaN too, clamped or not.
    tags: [nonfinite]
    <<: *layer
    inputs:
      - with: $type.x
        shape: $layout.x
        data: {generator: random, put: {0: nan, 333: nan, -1: nan}}
    matrix:
      pool: {max: *max, max-clamped: {function: max, clamp: [0, 6]}, average: *average}
      type: {f32: *f32}
      layout: *only_nhwc
      g:
        2x2: {<<: *g, h: 4, w: 6, c: 19, window: [2, 2], stride: [2, 2]}
        3x3: {<<: *same, h: 4, w: 6, c: 16}
        global: {<<: *g, h: 4, w: 6, c: 19, window: [4, 6]}

  - id: pool-subnormal
    description: Subnormal values are compared and added, not flushed.
    tags: [subnormal]
    <<: *layer
    matrix:
      pool: {max: *max, average: *average}
      type:
        f32: {x: {dtype: float32, data: {generator: magnitudes, low: -133, high: -127}}, y: {}}
        f16: {x: {dtype: float16, data: {generator: magnitudes, low: -20, high: -15}}, y: {}}
        bf16: {x: {dtype: bfloat16, data: {generator: magnitudes, low: -130, high: -127}}, y: {}}
      layout: *layouts
      g: {2x2: {<<: *g, window: [2, 2]}}

  - id: pool-invalid
    description: Each layer breaks the one constraint that it names.
    op: Pooling2d
    matrix:
      layer:
        two-inputs:
          <<: &valid {inputs: [&x {dtype: float32, shape: [1, 5, 6, 2]}], attrs: {}, outputs: null}
          breaks: input_count
          inputs: [*x, *x]
        two-outputs: {<<: *valid, breaks: output_count, outputs: [{}, {}]}
        unshrunk-output: {<<: *valid, breaks: output_shape, outputs: [*x]}
        no-batch-axis: {<<: *valid, breaks: image_input, inputs: [{<<: *x, shape: [5, 6, 2]}]}
        one-zero-stride: {<<: *valid, breaks: positive_stride, attrs: {stride: [1, 0]}}
        zero-dilation: {<<: *valid, breaks: positive_dilation, attrs: {dilation: [0, 1]}}
        cropping: {<<: *valid, breaks: nonnegative_padding, attrs: {padding: [0, 0, -1, 0]}}
        window-over-image: {<<: *valid, breaks: window_fits, attrs: {window: [6, 2]}}
        empty-window: {<<: *valid, breaks: window_fits, attrs: {window: [2, 0]}}
        integer-average: {<<: *valid, breaks: integer_function, inputs: [{<<: *x, dtype: int32}]}
        plain-output: {<<: *valid, breaks: numeric_types, outputs: [{dtype: int32}]}
        reversed-clamp: {<<: *valid, breaks: clamp_bounds, attrs: {clamp: [6, 0]}}
    invalid: $layer.breaks
    attrs: {with: [$layer.attrs, {function: average, window: [2, 2]}]}
    inputs: $layer.inputs
    outputs: $layer.outputs
