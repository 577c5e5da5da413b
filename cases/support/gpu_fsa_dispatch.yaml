# Which layer types GpuFsa answers for, and the infos that each query takes.
define:
  - &x {dtype: float32, shape: [1, 4, 4, 2]}
  - &int8 {dtype: int8, shape: [1, 4, 4, 2], scale: 0.5}

cases:
  - id: gpu-fsa-ends
    description: Constant, Input and Output are taken whatever their type and shape.
    tags: [smoke]
    rules: gpu_fsa
    matrix:
      layer: [Constant, Input, Output]
      info: {f32: *x, s8: *int8, empty: {dtype: uint32, shape: [0]}}
    layer: $layer
    infos: [$info]
    answer: supported

  - id: gpu-fsa-ends-more-infos
    description: The infos of these layers are not counted.
    rules: gpu_fsa
    matrix: {layer: [Constant, Input, Output]}
    layer: $layer
    infos: [*x, *x]
    answer: supported

  - id: gpu-fsa-ends-no-infos
    description: No info at all is an error, where upstream reads past the list's end.
    rules: gpu_fsa
    matrix: {layer: [Constant, Input, Output]}
    layer: $layer
    infos: []
    answer: error
    reason: takes 1 or more TensorInfos

  - id: gpu-fsa-other-layers
    description: Any other type gets a plain no, whatever the infos, even if refkit lacks the op.
    rules: gpu_fsa
    matrix:
      layer: [Addition, Multiplication, Gather, Lstm, BatchNormalization, Comparison, Concat,
              ConvertFp32ToFp16, ConvertFp32ToBf16, Dequantize, FullyConnected, Mean, Pad, Permute,
              Quantize, Transpose]
    layer: $layer
    infos: [*x, *x, *x]
    answer: layer_type
    reason: $layer

  - id: gpu-fsa-unary-count
    description: The wrong number of infos is an error that shows the format.
    rules: gpu_fsa
    matrix:
      layer: [Activation, Cast, Pooling2d, Reshape, Resize, Softmax]
      infos: {one: [*x], three: [*x, *x, *x]}
    layer: $layer
    infos: $infos
    answer: error
    reason: "{input, output}"

  - id: gpu-fsa-binary-count
    description: A binary layer takes both inputs, then the output.
    rules: gpu_fsa
    matrix:
      layer: [BatchMatMul, ElementwiseBinary]
      infos: {two: [*x, *x], four: [*x, *x, *x, *x]}
    layer: $layer
    infos: $infos
    answer: error
    reason: "{input0, input1, output}"

  - id: gpu-fsa-convolution-count
    description: A convolution takes four infos, even without a bias.
    tags: [smoke]
    rules: gpu_fsa
    matrix:
      layer: [Convolution2d, DepthwiseConvolution2d]
      infos: {three: [*x, *x, *x], five: [*x, *x, *x, absent, *x]}
    layer: $layer
    infos: $infos
    answer: error
    reason: "{input, output, weights, biases}"

  - id: gpu-fsa-absent-weights
    description: Only the bias may be absent.
    rules: gpu_fsa
    layer: Convolution2d
    infos: [*x, *x, absent, absent]
    answer: error
    reason: needs a TensorInfo as weights

  - id: gpu-fsa-foreign-attrs
    description: An attribute that the layer lacks makes the query malformed.
    rules: gpu_fsa
    layer: Softmax
    attrs: {stride: [1, 1]}
    infos: [*x, *x]
    answer: error
    reason: unknown key 'stride'

  - id: gpu-fsa-unimplemented
    description: Softmax and Reshape have a query but no kernel, so they are always refused.
    rules: gpu_fsa
    matrix:
      layer:
        softmax: {type: Softmax, attrs: {}, rule: no_softmax}
        reshape: {type: Reshape, attrs: {shape: [1, 4, 4, 2]}, rule: no_reshape}
      info: {f32: *x, f16: {with: *x, dtype: float16}, s8: *int8}
    layer: $layer.type
    attrs: $layer.attrs
    infos: [$info, $info]
    answer: $layer.rule
