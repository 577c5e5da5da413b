# Softmax. A type label that starts with q is quantized, with the output type that formats fix.
define:
  - &f32 {x: {dtype: float32}, y: {}}
  - &f16 {x: {dtype: float16}, y: {}}
  - &bf16 {x: {dtype: bfloat16}, y: {}}
  - &qu8 {x: {dtype: uint8, scale: 0.019, zero_point: 101}, y: {scale: 0.00390625}}
  - &qi8
    x: {dtype: int8, scale: 0.023, zero_point: 17}
    y: {dtype: int8, scale: 0.00390625, zero_point: -128}
  - &qi16 {x: {dtype: int16, scale: 0.00011}, y: {scale: 0.000030517578125}}
  - &floats {f32: *f32, f16: *f16, bf16: *bf16}
  - &quantized {qu8: *qu8, qi8: *qi8, qi16: *qi16}
  - &types {<<: [*floats, *quantized]}
  - &layer {op: Softmax, outputs: [$type.y]}
  - &shaped {<<: *layer, inputs: [{with: $type.x, shape: $shape}]}
  - &given {<<: *layer, inputs: [{with: [$input, $type.x]}]}

cases:
  - id: softmax-worked
    description: The definition to eight digits, with each attribute set alone.
    tags: [smoke, worked]
    op: Softmax
    matrix:
      case:
        default:
          attrs: {}
          y: [[0.042010066, 0.1141952, 0.84379473], [0.018449848, 0.3705751, 0.61097505]]
        beta:
          attrs: {beta: 0.5}
          y: [[0.14024438, 0.2312239, 0.62853172], [0.088997333, 0.39885838, 0.51214429]]
        negative-beta:
          attrs: {beta: -2}
          y: [[0.87887824, 0.11894324, 0.0021785214], [0.99662082, 0.002470376, 0.00090880056]]
        axis:
          attrs: {axis: 0}
          y: [[0.98201379, 0.88079708, 0.97068777], [0.01798621, 0.11920292, 0.029312231]]
    attrs: $case.attrs
    inputs: [{dtype: float32, data: [[1, 2, 4], [-3, 0, 0.5]]}]
    outputs: [{data: $case.y}]

  - id: softmax-worked-quantized
    description: A flat row gives exact quarters, and a certain class saturates at 255/256.
    tags: [worked]
    op: Softmax
    inputs:
      - dtype: int8
        scale: 0.25
        data: [[0, 4, 8, -128], [127, 127, 127, 127], [-128, -128, 127, -128]]
    outputs:
      - scale: 0.00390625
        zero_point: -128
        data: [[-105, -65, 42, -128], [-64, -64, -64, -64], [-128, -128, 127, -128]]

  - id: softmax-smoke
    description: Each type, on three rows.
    tags: [smoke]
    <<: *shaped
    matrix: {type: *types, shape: [[3, 10]]}

  - id: softmax-many-rows
    description: Enough short rows to show biased rounding, at each rank.
    <<: *shaped
    matrix: {type: *types, shape: [[401, 2], [3, 71, 5], [2, 9, 11, 4], [2, 3, 2, 3, 5, 3]]}
    exclude:
      - {type: [qi8, qi16]}
      - {type: f16, shape: [shape=3x71x5, shape=2x9x11x4, shape=2x3x2x3x5x3]}
      - {type: bf16, shape: [shape=3x71x5, shape=2x9x11x4, shape=2x3x2x3x5x3]}
      - {type: qu8, shape: [shape=401x2, shape=3x71x5, shape=2x9x11x4]}

  - id: softmax-tails
    description: Rows on either side of each vector width.
    <<: *shaped
    matrix:
      type: *types
      shape: [[7], [3, 8], [3, 9], [3, 15], [3, 16], [3, 17], [3, 31], [3, 33], [3, 64], [3, 65]]
    exclude:
      - {type: [bf16, qi16], shape: [[7], [3, 8], [3, 9], [3, 15], [3, 17], [3, 33]]}
      - {type: [qu8, qi16]}
      - {type: f16, shape: [shape=7, shape=3x8, shape=3x9, shape=3x15, shape=3x16, shape=3x17,
         shape=3x31, shape=3x33, shape=3x65]}
      - {type: qi8, shape: [shape=7, shape=3x8, shape=3x9, shape=3x15, shape=3x16, shape=3x17,
         shape=3x31, shape=3x33, shape=3x65]}
      - {type: bf16, shape: [shape=3x16, shape=3x31, shape=3x65]}

  - id: softmax-peak-position
    description: A row's maximum lies first, in the middle or in the tail, far above the rest.
    <<: *layer
    matrix:
      type:
        f32: {<<: *f32, rest: {low: -4, high: 4}, peak: 200}
        f16: {<<: *f16, rest: {low: -4, high: 4}, peak: 200}
        bf16: {<<: *bf16, rest: {low: -4, high: 4}, peak: 200}
        qu8: {<<: *qu8, x: {dtype: uint8, scale: 0.6}, rest: {low: 0, high: 9}, peak: 255}
        qi8: {<<: *qi8, x: {dtype: int8, scale: 0.6}, rest: {low: -128, high: -119}, peak: 127}
        qi16: {<<: *qi16, x: {dtype: int16, scale: 0.003}, rest: {low: -32768, high: -31000},
               peak: 32767}
      axis: {last: {axis: -1, shape: [4, 35]}, first: {axis: 0, shape: [35, 4]}}
    attrs: {axis: $axis.axis}
    inputs:
      - with: $type.x
        shape: $axis.shape
        data: {generator: uniform, with: $type.rest,
               put: {0: $type.peak, 53: $type.peak, -1: $type.peak}}

  - id: softmax-axes
    description: Each axis, counted from either end, where equal lengths hide a wrong one.
    <<: *shaped
    matrix:
      type: *types
      axis: [0, 1, 2, 3, -2, -4]
      shape: [[3, 5, 2, 19], [4, 4, 4, 4]]
    attrs: {axis: $axis}
    exclude:
      - {type: [f16, bf16, qu8, qi16], shape: [4, 4, 4, 4]}
      - {type: [f16, bf16, qu8, qi8]}
      - {type: qi16, axis: [axis=1, axis=2, axis=3, axis=-2, axis=-4]}

  - id: softmax-beta
    description: beta scales the input, on the last axis and on another.
    <<: *shaped
    matrix: {type: *types, beta: [0.3, 2.5, -1.5], axis: [-1, 1], shape: [[3, 6, 19]]}
    attrs: {beta: $beta, axis: $axis}

  - id: softmax-uniform
    description: An axis of length 1, or a beta of 0, gives equal shares whatever the data.
    <<: *layer
    constant_output: true
    matrix:
      type: *types
      case:
        last: {attrs: {}, shape: [5, 1]}
        middle: {attrs: {axis: 1}, shape: [2, 1, 5]}
        zero-beta: {attrs: {beta: 0}, shape: [2, 5]}
    attrs: $case.attrs
    inputs: [{with: $type.x, shape: $case.shape}]

  - id: softmax-offset-and-spread
    description: The maximum is taken per row and from the data, and small shares stay accurate.
    <<: *given
    matrix:
      type: *floats
      input:
        high: {shape: [3, 19], data: {generator: uniform, low: 1000, high: 1012}}
        low: {shape: [3, 19], data: {generator: uniform, low: -1012, high: -1000}}
        rows-apart: {shape: [37, 19], data: {generator: ramp, low: -300, high: 300}}
        spread: {shape: [19, 19], data: {generator: uniform, low: -40, high: 40}}
        wide: {shape: [19, 19], data: {generator: uniform, low: -1000, high: 1000}}
        masked: {shape: [5, 19], data: {generator: choice, of: [-65000, 0.5, -1, 2]}}
      axis: [-1, 0]
    attrs: {axis: $axis}

  - id: softmax-extreme
    description: Finite inputs near the limits of float32, such as attention masks.
    <<: *given
    matrix:
      type: {f32: *f32}
      input:
        mask: {shape: [5, 19], data: {generator: choice, of: [-3.4028235e38, 0.5, -1, 2]}}
        masked-row: {data: [[-1e30, -1e30, -1e30], [-1e9, -2e9, -1e9], [1e30, 0, -1e30]]}

  - id: softmax-beta-range
    description: The shift is the largest beta * x, which for a negative beta is the smallest x.
    <<: *layer
    matrix: {type: *floats, beta: [-1, 30, 0.001], axis: [-1, 0]}
    exclude: [{type: [f16, bf16], beta: [30, 0.001]}]
    attrs: {beta: $beta, axis: $axis}
    inputs: [{with: $type.x, shape: [9, 19], data: {generator: uniform, low: 0, high: 150}}]

  - id: softmax-input-scales
    description: Input scales from nearly flat to one class, which size tables and shifts.
    <<: *layer
    matrix: {type: *quantized, scale: [0.0007, 0.0625, 0.11, 0.9, 40], beta: [1, 3, -1]}
    exclude: [{beta: -1, scale: [0.0007, 0.0625, 0.11, 40]}]
    attrs: {beta: $beta}
    inputs: [{with: $type.x, scale: $scale, shape: [128, 6], data: patterns}]

  - id: softmax-output-types
    description: The output's own scale and type are used, not the ones that formats fix.
    <<: *shaped
    matrix:
      type:
        qu8: {<<: *qu8, y: {scale: 0.0051, zero_point: 13}}
        qi8: {<<: *qi8, y: {scale: 0.0079}}
        qi8-saturating: {<<: *qi8, y: {scale: 0.0017, zero_point: -128}}
        qi8-same: {<<: *qi8, y: {}}
        qi16: {<<: *qi16, y: {scale: 0.000047}}
        qi8-qi16: {<<: *qi8, y: {dtype: int16, scale: 0.0000152587890625, zero_point: -32768}}
        qu8-f32: {<<: *qu8, y: {dtype: float32}}
        f16-f32: {<<: *f16, y: {dtype: float32}}
        per-row: {<<: *qi8, x: {dtype: int8, scale: {cycle: [0.01, 0.04]}, axis: 0}}
        per-class: {<<: *qi8, x: {dtype: int8, scale: {cycle: [0.01, 0.04]}, axis: 1}}
      shape: [[151, 5]]
    exclude: [{type: [qu8, qi8, qi8-saturating, qi8-same, qi16]}]

  - id: softmax-odd-output-scales
    description: Peaked rows, under scales whose reciprocals lie just below a whole number.
    op: Softmax
    matrix: {type: {qu8: *qu8, qi8: *qi8}, scale: [0.101, 0.01001]}
    inputs: [{with: $type.x, scale: 0.05, shape: [151, 4]}]
    outputs: [{scale: $scale}]

  - id: softmax-per-axis-output
    description: Each class has its own output scale, and the first must not serve for all.
    op: Softmax
    matrix:
      type:
        i8: {dtype: int8, scale: 0.031, zero_point: -9}
        u8: {dtype: uint8, scale: 0.029, zero_point: 141}
    inputs: [{with: $type, shape: [9, 3]}]
    outputs: [{dtype: $type.dtype, scale: [0.0078125, 0.015625, 0.03125], zero_point: 0, axis: 1}]

  - id: softmax-long-rows
    description: A long row's sum outgrows a narrow accumulator; many rows are split over threads.
    <<: *layer
    matrix:
      type: {<<: *types, qi8: {<<: *qi8, y: {scale: auto}}}
      case:
        classes: {axis: -1, shape: [3, 1001]}
        vocabulary: {axis: -1, shape: [1, 70001]}
        rows: {axis: -1, shape: [1913, 37]}
        columns: {axis: 1, shape: [3, 23, 1021]}
    attrs: {axis: $case.axis}
    inputs: [{with: $type.x, shape: $case.shape}]
    exclude:
      - {type: [f16, qu8, qi16], case: vocabulary}
      - {type: [bf16, qu8, qi16], case: columns}
      - {type: qu8, case: classes}
      - {case: classes, type: [qi8, f16, qi16]}

  - id: softmax-long-flat-rows
    description: Near-equal codes overflow a fixed-point sum, beside a row with one clear class.
    <<: *layer
    matrix:
      type:
        qu8: {<<: *qu8, x: {dtype: uint8, scale: 0.05}, rest: {low: 0, high: 2}, peak: 255}
        qi8: {<<: *qi8, x: {dtype: int8, scale: 0.05}, rest: {low: -128, high: -126}, peak: 127}
        qi16: {<<: *qi16, rest: {low: -32768, high: -32000}, peak: 32767}
      length: [200, 600, 4500, 9000]
    inputs:
      - with: $type.x
        shape: [2, $length]
        data: {generator: uniform, with: $type.rest, put: {-1: $type.peak}}

  - id: softmax-empty-batch
    description: No rows, so nothing is read.
    <<: *shaped
    matrix: {type: {f32: *f32, qi8: *qi8}, shape: [[0, 5], [2, 0, 5]]}

  - id: softmax-constant-input
    description: A constant input may be folded, and must not be used as scratch space.
    <<: *given
    matrix: {type: {f32: *f32, qi8: *qi8}, input: {fixed: {shape: [3, 7], constant: true}}}

  - id: softmax-nonfinite
    description: Minus infinity gets a share of 0, and a NaN spoils its own row and no other.
    tags: [nonfinite]
    <<: *layer
    matrix: {type: *floats, value: {masked: -inf, nan: nan}, axis: [-1, 0]}
    attrs: {axis: $axis}
    inputs:
      - with: $type.x
        shape: [5, 19]
        data: {generator: random, put: {0: $value, 47: $value, -1: $value}}

  - id: softmax-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: Softmax
    matrix:
      rule:
        two-inputs: {invalid: input_count, inputs: [&x {dtype: float32, shape: [2, 3]}, *x]}
        two-outputs: {invalid: output_count, outputs: [{}, {}]}
        output-shape: {invalid: output_shape, outputs: [{shape: [2, 1]}]}
        axis-above: {invalid: axis_in_range, attrs: {axis: 2}}
        axis-below: {invalid: axis_in_range, attrs: {axis: -3}}
        scalar: {invalid: axis_in_range, inputs: [{dtype: float32, shape: []}]}
        empty-row: {invalid: nonempty_reduction, inputs: [{dtype: float32, shape: [2, 0]}]}
        nan-beta: {invalid: finite_beta, attrs: {beta: nan}}
        integers: {invalid: real_types, inputs: [{dtype: int32, shape: [3]}]}
    with: [$rule, {inputs: [*x]}]
