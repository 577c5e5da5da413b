# The types that CpuRef takes, under Arm NN's names.
define:
  - &f32 {dtype: float32}
  - &f16 {dtype: float16}
  - &bf16 {dtype: bfloat16}
  - &u8 {dtype: uint8, scale: 0.5, zero_point: 128}
  - &s8 {dtype: int8, scale: 0.5, zero_point: -3}
  - &sym8 {dtype: int8, scale: {cycle: [0.5, 0.25]}, axis: 0}
  - &s16 {dtype: int16, scale: 0.5}
  - &i32 {dtype: int32}
  - &i64 {dtype: int64}
  - &bool {dtype: bool}
  # The matrix variable `type` gives the types of the input x and the output y.
  - &x {with: $type.x, shape: [2, 2, 2, 2]}
  - &y {with: $type.y, shape: [2, 2, 2, 2]}
  - &p {with: $type.x, shape: [2], constant: true}
  - &keep
    f32: {x: *f32, y: *f32}
    f16: {x: *f16, y: *f16}
    u8: {x: *u8, y: *u8}
    s8: {x: *s8, y: *s8}
    s16: {x: *s16, y: *s16}
  - &keep_bf16 {x: *bf16, y: *bf16}
  - &keep_sym8 {x: *sym8, y: *sym8}
  - &keep_i32 {x: *i32, y: *i32}
  - &keep_i64 {x: *i64, y: *i64}
  - &keep_bool {x: *bool, y: *bool}
  - &basic_layers
    activation: &activation {layer: Activation, attrs: {function: relu}, infos: [*x, *y]}
    matmul: {layer: BatchMatMul, infos: [*x, *x, *y]}
    normalization: {layer: BatchNormalization, infos: [*x, *y, *p, *p, *p, *p]}
    dense:
      layer: FullyConnected
      infos: [&m {with: $type.x, shape: [2, 2]}, {with: $type.y, shape: [2, 2]}, *m, absent]
    mean: {layer: Mean, attrs: {axes: [1], keep_dims: true}, infos: [*x, *y]}
    pad: {layer: Pad, attrs: {padding: [[0, 0], [0, 0], [0, 0], [0, 0]]}, infos: [*x, *y]}
    pool: {layer: Pooling2d, attrs: {function: l2, window: [1, 1]}, infos: [*x, *y]}
    resize: {layer: Resize, attrs: {method: bilinear, size: [2, 2]}, infos: [*x, *y]}
  - &real_layers
    convolution: {layer: Convolution2d, infos: [*x, *y, *x, absent]}
    depthwise:
      layer: DepthwiseConvolution2d
      infos: [*x, *y, {with: $type.x, shape: [1, 1, 1, 2]}, absent]
    softmax: {layer: Softmax, infos: [*x, *y]}
  - &numeric_layers
    binary: {layer: ElementwiseBinary, attrs: {operation: power}, infos: [*x, *x, *y]}
    concat: {layer: Concat, attrs: {axis: 0}, infos: [*x, *x, *x, *y]}
  - &comparison
    layer: Comparison
    attrs: {operation: less}
    infos: [*x, *x, {dtype: bool, shape: [2, 2, 2, 2]}]
  - &transpose {layer: Transpose, attrs: {permutation: [0, 2, 1, 3]}, infos: [*x, *y]}
  - &reshape {layer: Reshape, attrs: {shape: [2, 2, 2, 2]}, infos: [*x, *y]}
  - &constant {layer: Constant, infos: [*y]}
  - &recoding [{with: $from, shape: [2, 3]}, {with: $to, shape: [2, 3]}]

cases:
  - id: cpu-ref-basic-types
    description: These five types are taken by every layer that computes or moves values.
    rules: cpu_ref
    matrix:
      query:
        <<: [*basic_layers, *real_layers, *numeric_layers]
        comparison: *comparison
        transpose: *transpose
        reshape: *reshape
        constant: *constant
      type: *keep
    with: $query
    answer: supported

  - id: cpu-ref-only-basic-types
    description: Most layers take no other type.
    rules: cpu_ref
    matrix: {query: *basic_layers, type: {bf16: *keep_bf16, sym8: *keep_sym8, i32: *keep_i32}}
    with: $query
    answer: basic_types
    reason: $type.x.dtype

  - id: cpu-ref-no-such-type
    description: Arm NN has no type for these tensors, so they are none of the five.
    rules: cpu_ref
    matrix:
      type:
        plain-int8: {x: &plain8 {dtype: int8}, y: *plain8}
        plain-uint8: {x: &plainu8 {dtype: uint8}, y: *plainu8}
        plain-int16: {x: &plain16 {dtype: int16}, y: *plain16}
        uint32: {x: &u32 {dtype: uint32}, y: *u32}
        offset-int16: {x: &offset16 {with: *s16, zero_point: 5}, y: *offset16}
    with: *activation
    answer: basic_types

  - id: cpu-ref-real-types
    description: Convolutions and Softmax also take symmetric int8.
    rules: cpu_ref
    matrix:
      query: *real_layers
      type:
        sym8: {<<: *keep_sym8, answer: supported}
        bf16: {<<: *keep_bf16, answer: real_types}
        i32: {<<: *keep_i32, answer: real_types}
    with: $query
    answer: $type.answer

  - id: cpu-ref-numeric-types
    description: Arithmetic and Concat also take int32.
    rules: cpu_ref
    matrix:
      query: *numeric_layers
      type:
        i32: {<<: *keep_i32, answer: supported}
        i64: {<<: *keep_i64, answer: numeric_types}
        bf16: {<<: *keep_bf16, answer: numeric_types}
        sym8: {<<: *keep_sym8, answer: numeric_types}
    with: $query
    answer: $type.answer

  - id: cpu-ref-comparison-types
    description: Comparison also takes int32 and bool.
    rules: cpu_ref
    matrix:
      type:
        i32: {<<: *keep_i32, answer: supported}
        bool: {<<: *keep_bool, answer: supported}
        i64: {<<: *keep_i64, answer: comparison_types}
        bf16: {<<: *keep_bf16, answer: comparison_types}
    with: *comparison
    answer: $type.answer

  - id: cpu-ref-transpose-types
    description: Transpose also takes bfloat16.
    rules: cpu_ref
    matrix:
      type:
        bf16: {<<: *keep_bf16, answer: supported}
        i32: {<<: *keep_i32, answer: transpose_types}
        sym8: {<<: *keep_sym8, answer: transpose_types}
    with: *transpose
    answer: $type.answer

  - id: cpu-ref-reshape-types
    description: Reshape also takes bfloat16, int32 and bool.
    rules: cpu_ref
    matrix:
      type:
        bf16: {<<: *keep_bf16, answer: supported}
        i32: {<<: *keep_i32, answer: supported}
        bool: {<<: *keep_bool, answer: supported}
        i64: {<<: *keep_i64, answer: reshape_types}
        sym8: {<<: *keep_sym8, answer: reshape_types}
    with: *reshape
    answer: $type.answer

  - id: cpu-ref-constant-types
    description: A constant may also be per-axis weights or an int32 bias.
    rules: cpu_ref
    matrix:
      type:
        sym8: {<<: *keep_sym8, answer: supported}
        i32: {<<: *keep_i32, answer: supported}
        bf16: {<<: *keep_bf16, answer: constant_types}
        bool: {<<: *keep_bool, answer: constant_types}
    with: *constant
    answer: $type.answer

  - id: cpu-ref-mixed-output
    description: Only the conversions change a tensor's type.
    rules: cpu_ref
    matrix:
      query: {<<: [*basic_layers, *real_layers, *numeric_layers], transpose: *transpose}
      type: {u8-s8: {x: *u8, y: *s8}}
    with: $query
    answer: output_type

  - id: cpu-ref-rescaled-output
    description: Another scale and zero point do not make another type.
    tags: [smoke]
    rules: cpu_ref
    matrix:
      query: {<<: *numeric_layers, activation: *activation}
      type: {s8: {x: *s8, y: {dtype: int8, scale: 2}}}
    with: $query
    answer: supported

  - id: cpu-ref-reshape-output
    description: Reshape's output is not read.
    rules: cpu_ref
    matrix: {type: {f32-bool: {x: *f32, y: *bool}}}
    with: *reshape
    answer: supported

  - id: cpu-ref-cast
    description: Cast goes between any two of these, and sees plain integers as quantized ones.
    rules: cpu_ref
    matrix:
      from: {f32: *f32, i32: *i32, uint8: *plainu8, int16: *plain16}
      to: {f16: *f16, i32: *i32, int8: *plain8}
    layer: Cast
    infos: *recoding
    answer: supported

  - id: cpu-ref-refused-cast
    description: These types are refused on either side.
    rules: cpu_ref
    matrix:
      other: [bfloat16, uint32, int64, bool]
      infos:
        from: [&other {dtype: $other, shape: [3]}, &float {dtype: float32, shape: [3]}]
        to: [*float, *other]
    layer: Cast
    infos: $infos
    answer: cast_types
    reason: $other

  - id: cpu-ref-quantize
    description: Quantize takes floats and requantizes, to any quantized type.
    rules: cpu_ref
    matrix: {from: {f32: *f32, f16: *f16, u8: *u8}, to: {u8: *u8, s8: *s8, sym8: *sym8, s16: *s16}}
    layer: Quantize
    infos: *recoding
    answer: supported

  - id: cpu-ref-dequantize
    description: Dequantize takes per-tensor types, and float16 too.
    rules: cpu_ref
    matrix: {from: {u8: *u8, s8: *s8, s16: *s16, f16: *f16}, to: {f32: *f32, f16: *f16}}
    layer: Dequantize
    infos: *recoding
    answer: supported

  - id: cpu-ref-conversions
    description: Each conversion has its own input and output types.
    rules: cpu_ref
    matrix:
      case:
        quantize-bf16: {layer: Quantize, x: *bf16, y: *s8, answer: real_types}
        quantize-to-i32: {layer: Quantize, x: *f32, y: *i32, answer: quantized_output}
        quantize-to-offset: {layer: Quantize, x: *f32, y: *offset16, answer: quantized_output}
        dequantize-f32: {layer: Dequantize, x: *f32, y: *f32, answer: dequantize_types}
        dequantize-i32: {layer: Dequantize, x: *i32, y: *f32, answer: dequantize_types}
        dequantize-per-axis: {layer: Dequantize, x: *sym8, y: *f32, answer: per_tensor}
        dequantize-to-bf16: {layer: Dequantize, x: *s8, y: *bf16, answer: float_output}
        narrow: {layer: ConvertFp32ToFp16, x: *f32, y: *f16, answer: supported}
        narrow-reversed: {layer: ConvertFp32ToFp16, x: *f16, y: *f32, answer: conversion_types}
        widen: {layer: ConvertFp16ToFp32, x: *f16, y: *f32, answer: supported}
        widen-to-f16: {layer: ConvertFp16ToFp32, x: *f16, y: *f16, answer: conversion_types}
    layer: $case.layer
    infos: [{with: $case.x, shape: [2, 3]}, {with: $case.y, shape: [2, 3]}]
    answer: $case.answer

  - id: cpu-ref-convolution-weights
    description: An 8-bit input takes any 8-bit weights; any other input takes only its own type.
    tags: [smoke]
    rules: cpu_ref
    matrix:
      layer: [Convolution2d, DepthwiseConvolution2d]
      type:
        u8-s8: {x: *u8, w: *s8, answer: supported}
        s8-per-axis: {x: *s8, w: *sym8, answer: supported}
        s16-s8: {x: *s16, w: *s8, answer: convolution_weights}
        s8-s16: {x: *s8, w: *s16, answer: convolution_weights}
        f32-s8: {x: *f32, w: *s8, answer: convolution_weights}
        f32-f16: {x: *f32, w: *f16, answer: convolution_weights}
        per-axis-u8: {x: *u8, w: {with: *sym8, dtype: uint8}, answer: convolution_weights}
        per-axis-offset: {x: *s8, w: {with: *sym8, zero_point: 1}, answer: convolution_weights}
    layer: $layer
    infos: [*x, *x, {with: $type.w, shape: [1, 1, 1, 2]}, absent]
    answer: $type.answer

  - id: cpu-ref-convolution-bias
    description: The bias has one of three types, whatever the input's.
    rules: cpu_ref
    matrix:
      layer: [Convolution2d, DepthwiseConvolution2d]
      type:
        f32: {x: *f32, bias: *f32, answer: supported}
        f16: {x: *f32, bias: *f16, answer: supported}
        i32: {x: *s8, bias: {dtype: int32, scale: 0.25}, answer: supported}
        i64: {x: *s16, bias: {dtype: int64, scale: 0.25}, answer: convolution_bias}
        bf16: {x: *f32, bias: *bf16, answer: convolution_bias}
    layer: $layer
    infos: [*x, *x, *x, {with: $type.bias, shape: [2]}]
    answer: $type.answer

  - id: cpu-ref-dense-operands
    description: The weights match the input, so are never per-axis, and they fix the bias's type.
    rules: cpu_ref
    matrix:
      type:
        f32: {x: *f32, w: *f32, bias: *f32, answer: supported}
        f16: {x: *f16, w: *f16, bias: *f16, answer: supported}
        u8: {x: *u8, w: *u8, bias: *i32, answer: supported}
        per-axis: {x: *s8, w: *sym8, bias: *i32, answer: weights_type}
        hybrid: {x: *f32, w: *s8, bias: *f32, answer: weights_type}
        wide-bias: {x: *f16, w: *f16, bias: *f32, answer: bias_type}
        i64-bias: {x: *s16, w: *s16, bias: *i64, answer: bias_type}
        matrix-bias: {x: *f32, w: *f32, bias: {dtype: float32, shape: [1, 2]}, answer: bias_rank}
    layer: FullyConnected
    infos: [*m, *m, {with: $type.w, shape: [2, 2]}, {with: [$type.bias, {shape: [2]}]}]
    answer: $type.answer
