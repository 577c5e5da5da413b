# Quantize and Dequantize. A type label that starts with q is quantized.
define:
  - &qu8 {dtype: uint8, scale: 0.037, zero_point: 121}
  - &qi8 {dtype: int8, scale: 0.029, zero_point: -14}
  - &qi16 {dtype: int16, scale: 0.00013}
  - &main {qu8: *qu8, qi8: *qi8, qi16: *qi16}
  - &types
    <<: *main
    qu8-from-zero: {dtype: uint8, scale: 0.0235}
    qu8-to-zero: {dtype: uint8, scale: 0.0235, zero_point: 255}
    qi8-symmetric: {dtype: int8, scale: 0.011}
    qi8-from-zero: {dtype: int8, scale: 0.003921569, zero_point: -128}
    qi16-offset: {dtype: int16, scale: 0.0007, zero_point: -20001}
  - &floats [float32, float16, bfloat16]
  - &shapes [[3], [7], [9], [15], [17], [33], [64], [65], [2, 0, 3], [2, 1, 3, 2, 2, 5], [70001]]
  - &cycle {cycle: [0.011, 0.05, 0.023, 0.1, 0.004]}
  - &channels {dtype: int8, scale: *cycle, axis: 1}
  - &axes
    first: {shape: [5, 3, 3, 7], axis: 0}
    middle: {shape: [2, 6, 3, 19], axis: 1}
    last: {shape: [1, 3, 3, 19], axis: 3}
    square-rows: {shape: [6, 6], axis: 0}
    square-columns: {shape: [6, 6], axis: -1}
    vector: {shape: [35], axis: 0}
    single: {shape: [4, 1, 5], axis: 1}
  - &per-axis
    qi8: {dtype: int8, scale: *cycle}
    qu8: {dtype: uint8, scale: *cycle, zero_point: 119}
    qi16: {dtype: int16, scale: *cycle}
  - &zero-points
    {dtype: $dtype, shape: [3, 3, 3], axis: $axis, scale: [0.5, 0.03, 0.11],
     zero_point: [3, 127, 60]}

cases:
  - id: quantize-worked
    description: The nearest code plus the zero point, saturated at both ends.
    tags: [smoke, worked]
    op: Quantize
    matrix:
      type:
        qu8: {dtype: uint8, zero_point: 128, data: [128, 129, 127, 131, 125, 255, 0, 255, 0]}
        qi8: {dtype: int8, zero_point: -3, data: [-3, -2, -4, 0, -6, 124, -128, 127, -128]}
        qi16: {dtype: int16, data: [0, 1, -1, 3, -3, 127, -128, 32767, -32768]}
    inputs: [{dtype: float32, data: [0, 0.3, -0.3, 1.7, -1.7, 63.5, -64, 20000, -20000]}]
    outputs: [{with: $type, scale: 0.5}]

  - id: quantize-worked-requantizes
    description: A quantized input is decoded first.
    tags: [smoke, worked]
    op: Quantize
    inputs: [{dtype: uint8, scale: 0.5, zero_point: 100, data: [0, 99, 100, 130, 255]}]
    outputs: [{dtype: int8, scale: 0.25, zero_point: -7, data: [-128, -9, -7, 53, 127]}]

  - id: quantize-worked-per-axis
    description: Each row has its own scale and zero point.
    tags: [smoke, worked]
    op: Quantize
    inputs: [{dtype: float32, data: [[4, -8], [4, -8]]}]
    outputs: [{dtype: int8, scale: [0.5, 2], zero_point: [1, -3], axis: 0, data: [9, -15, -1, -7]}]

  - id: quantize-types
    description: Every float type to every quantized type, a little past both ends of its range.
    op: Quantize
    matrix: {from: *floats, type: {<<: *types, qi32: {dtype: int32, scale: 0.00002}}}
    inputs: [{dtype: $from, shape: [3, 11, 31]}]
    outputs: [$type]

  - id: quantize-shapes
    description: Each vector tail, no elements, rank 6, and a tensor that is split over threads.
    op: Quantize
    matrix: {type: *main, shape: *shapes}
    inputs: [{dtype: float32, shape: $shape}]
    outputs: [$type]

  - id: quantize-scalar-and-constant
    description: A tensor of rank 0, and a constant that may be folded.
    op: Quantize
    matrix: {input: {rank0: {shape: []}, constant: {shape: [35], constant: true}}}
    inputs: [{with: $input, dtype: float32, data: {generator: uniform, low: -4, high: 4}}]
    outputs: [*qi16]

  - id: quantize-ties
    description: Exact halves of both signs, and the values just beside them.
    op: Quantize
    matrix:
      dtype: [uint8, int8, int16]
      zero: [0, 64, 65]
      data:
        halves: {generator: ramp, low: -8, high: 7.875}
        beside:
          generator: choice
          of: [0.12499, 0.12501, -0.12499, -0.12501, 0.37499, 0.37501, -0.62499, -0.62501, 10.1251]
      from: [float32, float16]
    exclude: [{from: float16, data: beside}, {from: float16, zero: 0}]
    inputs: [{dtype: $from, shape: [128], data: $data}]
    outputs: [{dtype: $dtype, scale: 0.25, zero_point: $zero}]

  - id: quantize-far-out
    description: Quotients beyond int16, int32 and int64 saturate; they must not wrap first.
    op: Quantize
    matrix:
      type: *main
      range:
        past-int16: {dtype: float32, low: -3, high: 16}
        past-int32: {dtype: float32, low: 16, high: 100}
        bf16: {dtype: bfloat16, low: -3, high: 100}
        f16: {dtype: float16, low: -3, high: 15}
    inputs:
      - dtype: $range.dtype
        shape: [255]
        data: {generator: magnitudes, low: $range.low, high: $range.high}
    outputs: [$type]

  - id: quantize-half-far-out
    description: On a fine enough scale, even a float16 quotient is beyond int32.
    op: Quantize
    matrix: {dtype: [int8, uint8]}
    inputs: [{dtype: float16, shape: [255], data: {generator: magnitudes, low: -14, high: 15}}]
    outputs: [{dtype: $dtype, scale: 0.000003, zero_point: 70}]

  - id: quantize-scales
    description: Scales of 1, far above it and far below it.
    op: Quantize
    matrix: {type: *main, scale: [1, 300, 1e-9, 3e-30, 7e25]}
    inputs: [{dtype: float32, shape: [131]}]
    outputs: [{with: $type, scale: $scale}]

  - id: quantize-per-axis
    description: The scale's index follows the quantized axis, wherever that lies.
    op: Quantize
    matrix: {type: *per-axis, axis: *axes}
    inputs: [{dtype: float32, shape: $axis.shape}]
    outputs: [{with: [$type, $axis]}]

  - id: quantize-per-axis-zero-points
    description: Zero points vary along the axis too.
    op: Quantize
    matrix: {dtype: [uint8, int8], axis: [0, 1, 2]}
    mix: {from: *floats}
    draws: 2
    inputs: [{dtype: $from, shape: [3, 3, 3]}]
    outputs: [*zero-points]
    exclude: [{dtype: uint8, axis: [axis=0, axis=1]}]

  - id: quantize-requantizes
    description: Every code, to each type, at factors below, at, a hair under and above 1.
    op: Quantize
    matrix:
      from: {qu8: *qu8, qi8: *qi8}
      to:
        qu8: {dtype: uint8, zero_point: 97}
        qi8: {dtype: int8, zero_point: 6}
        qi16: {dtype: int16}
      scale: [1, 1.0000001, 0.71, 1.37, 4, 43, 0.0031, 0.000017]
    inputs: [{with: $from, scale: 1, shape: [1023], data: patterns}]
    outputs: [{with: $to, scale: $scale}]

  - id: quantize-requantizes-wide
    description: 16- and 32-bit codes over their whole range, to narrower and wider types.
    op: Quantize
    matrix:
      case:
        qi16-qu8: {x: *qi16, y: *qu8}
        qi16-qi8: {x: *qi16, y: *qi8}
        qi16-coarser: {x: *qi16, y: {dtype: int16, scale: 0.00031}}
        qi16-finer: {x: *qi16, y: {dtype: int16, scale: 0.00009}}
        qi16-far-finer:
          {x: {<<: *qi16, data: {generator: exact, limit: 200}}, y: {dtype: int16, scale: 6.1e-7}}
        qi16-offsets:
          {x: {<<: *qi16, zero_point: 30000}, y: {dtype: int16, scale: 0.00015, zero_point: 21001}}
        qi16-qi32: {x: *qi16, y: {dtype: int32, scale: 0.000003}}
        qi8-qi32: {x: *qi8, y: {dtype: int32, scale: 0.00007}}
        qi32-qi8: {x: {dtype: int32, scale: 1.9e-9}, y: *qi8}
        qi32-qi16: {x: {dtype: int32, scale: 2.3e-9}, y: *qi16}
        threads: {x: {<<: *qu8, shape: [70001]}, y: *qi8}
        to-per-axis: {x: *qi8, y: {dtype: int8, shape: [33, 31], scale: *cycle, axis: 1}}
        from-per-axis: {x: {dtype: int8, scale: *cycle, axis: 0}, y: *qi8}
    inputs: [{with: [$case.x, {shape: [33, 31]}]}]
    outputs: [$case.y]
    exclude:
      - {case: [qi16-qu8, qi16-qi8, qi16-coarser, qi16-finer, qi16-offsets, qi16-qi32, qi32-qi8,
         qi32-qi16, to-per-axis, from-per-axis]}

  - id: quantize-flips-sign
    description: Equal scales, where flipping the top bit is right only for an offset of 128.
    op: Quantize
    matrix:
      case:
        u8-i8: {x: *qu8, y: {dtype: int8, zero_point: -7}}
        u8-i8-nearly: {x: *qu8, y: {dtype: int8, zero_point: -6}}
        u8-i8-rescaled: {x: {<<: *qu8, scale: 0.041}, y: {dtype: int8, zero_point: -7}}
        i8-u8: {x: {dtype: int8, zero_point: -7}, y: *qu8}
        i8-u8-nearly: {x: {dtype: int8, zero_point: -8}, y: *qu8}
        i8-u8-rescaled: {x: {dtype: int8, zero_point: -7}, y: {<<: *qu8, scale: 0.041}}
        unchanged: {x: *qu8, y: *qu8}
    inputs: [{with: [$case.x, {scale: 0.037}], shape: [287], data: patterns}]
    outputs: [{with: [$case.y, {scale: 0.037}]}]

  - id: quantize-narrows-on-one-scale
    description: From int16 on an equal scale, codes still shift and saturate.
    op: Quantize
    matrix: {dtype: [int8, uint8]}
    inputs:
      - {dtype: int16, scale: 0.037, shape: [287], data: {generator: uniform, low: -300, high: 300}}
    outputs: [{dtype: $dtype, scale: 0.037, zero_point: 70}]

  - id: quantize-requantizes-ties
    description: Halving puts every other code on a tie, with odd and even zero points.
    op: Quantize
    matrix: {dtype: [uint8, int8, int16], zero: [64, 65]}
    inputs: [{dtype: $dtype, shape: [256], scale: 0.5, zero_point: 71, data: patterns}]
    outputs: [{dtype: $dtype, scale: 1, zero_point: $zero}]

  - id: quantize-infinities
    description: Infinities, and quotients that overflow float32, saturate.
    tags: [nonfinite]
    op: Quantize
    matrix:
      type: *main
      from:
        f32: {dtype: float32, of: [inf, -inf, 3e38, -3e38, 1]}
        bf16: {dtype: bfloat16, of: [inf, -inf, 3e38, 1]}
        f16: {dtype: float16, of: [inf, -inf, 1]}
    inputs: [{dtype: $from.dtype, shape: [35], data: {generator: choice, of: $from.of}}]
    outputs: [$type]

  - id: dequantize-worked
    description: The code less the zero point, times the scale, at both ends of each type.
    tags: [smoke, worked]
    op: Dequantize
    matrix:
      type:
        qu8: {dtype: uint8, zero: 200, x: [0, 127, 200, 255], y: [-50, -18.25, 0, 13.75]}
        qi8: {dtype: int8, zero: 100, x: [-128, -1, 100, 127], y: [-57, -25.25, 0, 6.75]}
        qi16: {dtype: int16, zero: 0, x: [-32768, -1, 0, 32767], y: [-8192, -0.25, 0, 8191.75]}
    inputs: [{dtype: $type.dtype, scale: 0.25, zero_point: $type.zero, data: $type.x}]
    outputs: [{data: $type.y}]

  - id: dequantize-worked-per-axis
    description: Each column has its own scale and zero point.
    tags: [smoke, worked]
    op: Dequantize
    inputs: [{dtype: int8, scale: [0.5, 2], zero_point: [1, -3], axis: 1, data: [[9, 9], [-7, -7]]}]
    outputs: [{data: [[4, 24], [-4, -8]]}]

  - id: dequantize-types
    description: Every 8-bit code, and wider ones over their whole range, to each float type.
    op: Dequantize
    matrix: {type: {<<: *types, qi32: {dtype: int32, scale: 0.00002}}, to: *floats}
    inputs: [{with: $type, shape: [3, 11, 31], data: patterns}]
    outputs: [{dtype: $to}]

  - id: dequantize-shapes
    description: Each vector tail, no elements, rank 6, and a tensor that is split over threads.
    op: Dequantize
    matrix: {type: *main, shape: *shapes}
    inputs: [{with: $type, shape: $shape}]
    exclude:
      - {type: qu8, shape: [shape=3, shape=7, shape=9, shape=15, shape=17, shape=33, shape=64,
         shape=65, shape=2x1x3x2x2x5]}
      - {type: qi8, shape: [shape=7, shape=9, shape=15, shape=17, shape=33, shape=64, shape=65,
         shape=2x1x3x2x2x5]}
      - {shape: [shape=7, shape=9, shape=15, shape=17, shape=33, shape=65]}

  - id: dequantize-scalar
    description: A tensor of rank 0.
    op: Dequantize
    inputs: [{with: *qi16, shape: []}]

  - id: dequantize-constant
    description: Constant weights are decoded once, by their own type and every scale.
    op: Dequantize
    matrix: {type: {<<: *main, per-axis: {dtype: int8, scale: *cycle, axis: 0}}}
    inputs: [{with: $type, shape: [5, 3, 3, 7], constant: true, data: patterns}]

  - id: dequantize-scales
    description: The limit codes, under scales of 1, far above it and far below it.
    op: Dequantize
    matrix: {type: {<<: *main, qi32: {dtype: int32, zero_point: 5}}, scale: [1, 3e-30, 7e25]}
    inputs: [{with: $type, scale: $scale, shape: [35], data: special}]

  - id: dequantize-per-axis
    description: The scale's index follows the quantized axis, wherever that lies.
    op: Dequantize
    matrix: {type: *per-axis, axis: *axes}
    inputs: [{with: [$type, $axis]}]

  - id: dequantize-per-axis-zero-points
    description: Zero points vary along the axis too.
    op: Dequantize
    matrix: {dtype: [uint8, int8], axis: [0, 1, 2]}
    inputs: [*zero-points]
    exclude: [{axis: [axis=0, axis=1]}]

  - id: quantize-per-axis-threads
    description: A chunk of a split tensor starts in the middle of the quantized axis.
    op: $case.op
    matrix:
      case:
        Quantize: {op: Quantize, x: {dtype: float32}, y: *channels}
        Dequantize: {op: Dequantize, x: *channels, y: {dtype: float32}}
      shape: [[3, 23, 1021], [1913, 37]]
    inputs: [{with: $case.x, shape: $shape}]
    outputs: [{with: $case.y, shape: $shape}]

  - id: quantize-per-axis-empty
    description: A loop over indices that tests at its end touches an element that is not there.
    matrix:
      dtype: [int8, uint8]
      way:
        quantize:
          op: Quantize
          x: {dtype: float32}
          y: &per_axis_codes {dtype: $dtype, scale: [0.3, 0.5], axis: 2}
        dequantize: {op: Dequantize, x: *per_axis_codes, y: {dtype: float32}}
    op: $way.op
    inputs: [{with: $way.x, shape: [8, 0, 2]}]
    outputs: [$way.y]

  - id: quantize-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: Quantize
    matrix:
      rule:
        two-inputs: {invalid: input_count, inputs: [&x {dtype: float32, shape: [2, 3]}, *x]}
        two-outputs: {invalid: output_count, outputs: [*qi8, *qi8]}
        output-shape: {invalid: output_shape, outputs: [{with: *qi8, shape: [6]}]}
        plain-input: {invalid: quantizing_types, inputs: [&plain {dtype: int8, shape: [3]}]}
        plain-output: {invalid: quantizing_types, outputs: [{dtype: int8}]}
        int64: {invalid: no_quantized_int64, outputs: [{dtype: int64, scale: 0.5}]}
    with: [$rule, {inputs: [*x], outputs: [*qi8]}]

  - id: dequantize-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: Dequantize
    matrix:
      rule:
        two-inputs: {invalid: input_count, inputs: [&codes {<<: *qi8, shape: [2, 3]}, *codes]}
        two-outputs: {invalid: output_count, outputs: [{}, {}]}
        output-shape: {invalid: output_shape, outputs: [{shape: [6]}]}
        plain-input: {invalid: dequantizing_types, inputs: [*plain]}
        integer-output: {invalid: dequantizing_types, outputs: [{dtype: int32}]}
        int64: {invalid: no_quantized_int64, inputs: [{dtype: int64, shape: [3], scale: 0.5}]}
    with: [$rule, {inputs: [*codes]}]
