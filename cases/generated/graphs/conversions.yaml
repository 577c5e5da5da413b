# Generated, and only ever added to. See docs/suite.md.
format: 1
cases:
- <<: &hcbe923 {description: 'A layer between dequantize and quantize becomes one kernel, with each tensor''s scale.', tags: [generated]}
  id: between-codes-activation-abs
  graph:
    inputs: {x2: {dtype: uint8, shape: [6, 5], scale: 0.031, zero_point: 156}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [abs], outputs: [{dtype: uint8, scale: 0.0176}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-activation-clamp
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 2, 4, 5], scale: 0.0318, zero_point: 156}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint8, scale: 0.012}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-activation-elu
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 3, 4, 2, 2, 5], scale: 0.0304, zero_point: 140}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: elu, op: Activation, attrs: {function: elu, alpha: 0}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [elu], outputs: [{dtype: uint8, scale: 0.0137}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-activation-gelu
  graph:
    inputs: {x2: {dtype: uint8, shape: [5, 3, 4, 2], scale: 0.0349, zero_point: 149}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [gelu], outputs: [{dtype: uint8, scale: 0.0154, zero_point: 11}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-activation-gelu-tanh
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 2, 3, 5], scale: 0.0304, zero_point: 161}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: gelu_tanh, op: Activation, attrs: {function: gelu_tanh}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [gelu_tanh], outputs: [{dtype: uint8, scale: 0.0115, zero_point: 15}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-activation-hard-sigmoid
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 5, 3, 6], scale: 0.0275, zero_point: 102}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: hard_sigmoid, op: Activation, attrs: {function: hard_sigmoid}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [hard_sigmoid], outputs: [{dtype: uint8, scale: 0.00392}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-activation-hard-swish
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 3, 5, 2], scale: 0.0312, zero_point: 95}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [hard_swish], outputs: [{dtype: uint8, scale: 0.0211, zero_point: 18}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-activation-leaky-relu
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 3, 5, 2, 2], scale: 0.0346, zero_point: 114}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.5}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [leaky_relu], outputs: [{dtype: uint8, scale: 0.0268, zero_point: 73}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-activation-linear
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 5, 3], scale: 0.0288, zero_point: 104}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: linear, op: Activation, attrs: {function: linear, beta: 1.7}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [linear], outputs: [{dtype: uint8, scale: 0.0277, zero_point: 47}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-activation-mish
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 3, 5, 4], scale: 0.0294, zero_point: 156}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [mish], outputs: [{dtype: uint8, scale: 0.0129, zero_point: 24}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-activation-sigmoid
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 3, 2], scale: 0.0342, zero_point: 137}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [sigmoid], outputs: [{dtype: uint8, scale: 0.00382}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-activation-silu
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 5, 3, 4, 2], scale: 0.0337, zero_point: 152}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [silu], outputs: [{dtype: uint8, scale: 0.0147, zero_point: 19}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-activation-softplus
  graph:
    inputs: {x2: {dtype: uint8, shape: [8, 4], scale: 0.0341, zero_point: 155}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: softplus, op: Activation, attrs: {function: softplus}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [softplus], outputs: [{dtype: uint8, scale: 0.012}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-activation-sqrt
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 1, 1, 15, 2, 1], scale: 0.0287, zero_point: 119, data: {generator: uniform, low: 119, high: 255}}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [sqrt], outputs: [{dtype: uint8, scale: 0.00772}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-activation-square
  graph:
    inputs: {x2: {dtype: uint8, shape: [7, 6], scale: 0.0335, zero_point: 162}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: square, op: Activation, attrs: {function: square}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [square], outputs: [{dtype: uint8, scale: 0.111}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-activation-tanh
  graph:
    inputs: {x2: {dtype: uint8, shape: [20], scale: 0.0304, zero_point: 96}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: tanh, op: Activation, attrs: {function: tanh, alpha: -0.3}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [tanh], outputs: [{dtype: uint8, scale: 0.00234, zero_point: 129}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-attention
  graph:
    inputs:
      x4: {dtype: uint8, shape: [5, 3, 4, 2], scale: 0.0267, zero_point: 161}
      x5: {dtype: uint8, shape: [5, 1, 25, 2], scale: 0.0239, zero_point: 142}
      x6: {dtype: uint8, shape: [5, 1, 25, 2], scale: 0.0267, zero_point: 161}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x4]}
    - {name: dequantize2, op: Dequantize, inputs: [x5]}
    - {name: dequantize3, op: Dequantize, inputs: [x6]}
    - {name: attention, op: Attention, attrs: {scale: 0.125}, inputs: [dequantize, dequantize2, dequantize3]}
    - {name: quantize, op: Quantize, inputs: [attention], outputs: [{dtype: uint8, scale: 0.00882, zero_point: 173}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-attention.qint8
  graph:
    inputs:
      x4: {dtype: int8, shape: [4, 5, 2, 3], scale: 0.0292, zero_point: 19}
      x5: {dtype: int8, shape: [4, 5, 2, 3], scale: 0.0292, zero_point: 19}
      x6: {dtype: int8, shape: [4, 5, 2, 3], scale: 0.0216, zero_point: 10}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x4]}
    - {name: dequantize2, op: Dequantize, inputs: [x5]}
    - {name: dequantize3, op: Dequantize, inputs: [x6]}
    - {name: attention, op: Attention, attrs: {scale: 0.3}, inputs: [dequantize, dequantize2, dequantize3]}
    - {name: quantize, op: Quantize, inputs: [attention], outputs: [{dtype: int8, scale: 0.021, zero_point: 10}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-batchmatmul
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 3], scale: 0.0337, zero_point: 164}}
    constants: {k2: {dtype: uint8, shape: [8, 3], scale: 0.025, zero_point: 116}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [k2]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [batch_mat_mul], outputs: [{dtype: uint8, scale: 0.144, zero_point: 134}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-batchmatmul.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [5, 4, 3, 2], scale: 0.032, zero_point: 15}}
    constants: {k2: {dtype: int8, shape: [5, 4, 2, 6], scale: 0.0239, zero_point: 17}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [k2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [batch_mat_mul], outputs: [{dtype: int8, scale: 0.136, zero_point: -6}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-batchnormalization
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 3, 5, 2], scale: 0.0274, zero_point: 152}}
    constants:
      k5: {dtype: uint8, shape: [4], scale: 0.0274, zero_point: 152}
      k6: {dtype: uint8, shape: [4], scale: 0.0274, zero_point: 152, data: {generator: uniform, low: 161, high: 255}}
      k7: {dtype: uint8, shape: [4], scale: 0.0274, zero_point: 152}
      k8: {dtype: uint8, shape: [4], scale: 0.0274, zero_point: 152}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [k5]}
    - {name: dequantize3, op: Dequantize, inputs: [k6]}
    - {name: dequantize4, op: Dequantize, inputs: [k7]}
    - {name: dequantize5, op: Dequantize, inputs: [k8]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: -4, epsilon: 0}, inputs: [dequantize, dequantize2, dequantize3, dequantize4, dequantize5]}
    - {name: quantize, op: Quantize, inputs: [batch_normalization], outputs: [{dtype: uint8, scale: 0.047, zero_point: 100}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-batchnormalization.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [16], scale: 0.0325, zero_point: 33}}
    constants:
      k5: {dtype: int8, shape: [16], scale: 0.0325, zero_point: 33}
      k6: {dtype: int8, shape: [16], scale: 0.0325, zero_point: 33, data: {generator: uniform, low: 41, high: 127}}
      k7: {dtype: int8, shape: [16], scale: 0.0325, zero_point: 33}
      k8: {dtype: int8, shape: [16], scale: 0.0325, zero_point: 33}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [k5]}
    - {name: dequantize3, op: Dequantize, inputs: [k6]}
    - {name: dequantize4, op: Dequantize, inputs: [k7]}
    - {name: dequantize5, op: Dequantize, inputs: [k8]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 0, epsilon: 0.001}, inputs: [dequantize, dequantize2, dequantize3, dequantize4, dequantize5]}
    - {name: quantize, op: Quantize, inputs: [batch_normalization], outputs: [{dtype: int8, scale: 0.143, zero_point: 31}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-comparison-greater
  graph:
    inputs:
      x3: {dtype: uint8, shape: [5, 5, 5], scale: 0.0301, zero_point: 103}
      x4: {dtype: uint8, shape: [5, 5, 5], scale: 0.0301, zero_point: 103}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [dequantize, dequantize2]}
    outputs: [greater]
- <<: *hcbe923
  id: between-codes-comparison-greater-equal
  graph:
    inputs:
      x3: {dtype: uint8, shape: [18], scale: 0.0269, zero_point: 97}
      x4: {dtype: uint8, shape: [18], scale: 0.0269, zero_point: 97}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: greater_equal, op: Comparison, attrs: {operation: greater_equal}, inputs: [dequantize, dequantize2]}
    outputs: [greater_equal]
- <<: *hcbe923
  id: between-codes-comparison-less
  graph:
    inputs:
      x3: {dtype: uint8, shape: [3, 1, 3, 9], scale: 0.032, zero_point: 94}
      x4: {dtype: uint8, shape: [3, 1, 1, 1], scale: 0.0257, zero_point: 159}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: less, op: Comparison, attrs: {operation: less}, inputs: [dequantize, dequantize2]}
    outputs: [less]
- <<: *hcbe923
  id: between-codes-comparison-less-equal
  graph:
    inputs:
      x3: {dtype: uint8, shape: [5, 4, 6], scale: 0.0355, zero_point: 111}
      x4: {dtype: uint8, shape: [5, 4, 6], scale: 0.0202, zero_point: 109}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: less_equal, op: Comparison, attrs: {operation: less_equal}, inputs: [dequantize, dequantize2]}
    outputs: [less_equal]
- <<: *hcbe923
  id: between-codes-convolution2d
  graph:
    inputs: {x2: {dtype: uint8, shape: [5, 3, 4, 2], scale: 0.0358, zero_point: 114}}
    constants:
      w: {dtype: uint8, shape: [24, 1, 2, 2], scale: 0.0115, zero_point: 155}
      b2: {dtype: int32, shape: [24], scale: 0.0004117, data: {generator: uniform, low: -7286, high: 7286}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [w]}
    - {name: dequantize3, op: Dequantize, inputs: [b2]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], groups: 3}, inputs: [dequantize, dequantize2, dequantize3]}
    - {name: quantize, op: Quantize, inputs: [convolution2d], outputs: [{dtype: uint8, scale: 0.118, zero_point: 144}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-convolution2d.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [3, 6, 3, 1], scale: 0.034, zero_point: -36}}
    constants:
      w: {dtype: int8, shape: [1, 2, 2, 1], scale: 0.011}
      b2: {dtype: int32, shape: [1], scale: 0.00037400002, data: {generator: uniform, low: -8021, high: 8021}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [w]}
    - {name: dequantize3, op: Dequantize, inputs: [b2]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [0, 1, 0, 1]}, inputs: [dequantize, dequantize2, dequantize3]}
    - {name: quantize, op: Quantize, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.0594, zero_point: -10}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-convolution3d
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 3, 2, 4, 5], scale: 0.0274, zero_point: 157}}
    constants: {w: {dtype: uint8, shape: [3, 1, 1, 1, 5], scale: 0.0106, zero_point: 97}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [w]}
    - {name: convolution3d, op: Convolution3d, attrs: {dilation: [1, 2, 1]}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [convolution3d], outputs: [{dtype: uint8, scale: 0.0798, zero_point: 169}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-convolution3d.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [2, 3, 4, 5, 2], scale: 0.0306, zero_point: -27}}
    constants: {w: {dtype: int8, shape: [5, 3, 3, 3, 2], scale: 0.003}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [w]}
    - {name: convolution3d, op: Convolution3d, attrs: {padding: [1, 1, 1, 1, 1, 1]}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [convolution3d], outputs: [{dtype: int8, scale: 0.0662, zero_point: -19}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-cumsum
  graph:
    inputs: {x2: {dtype: uint8, shape: [9, 5], scale: 0.0315, zero_point: 159}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: cum_sum, op: CumSum, attrs: {axis: -2, reverse: true}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [cum_sum], outputs: [{dtype: uint8, scale: 0.0735, zero_point: 243}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-cumsum.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [4, 5], scale: 0.0317, zero_point: 21}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: cum_sum, op: CumSum, attrs: {axis: -1}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [cum_sum], outputs: [{dtype: int8, scale: 0.0593, zero_point: 10}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-depthwiseconvolution2d
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 5, 2, 3], scale: 0.0318, zero_point: 106}}
    constants:
      w: {dtype: uint8, shape: [1, 1, 1, 6], scale: 0.0243, zero_point: 96}
      b2: {dtype: int32, shape: [6], scale: 0.00077274005, data: {generator: uniform, low: -3882, high: 3882}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [w]}
    - {name: dequantize3, op: Dequantize, inputs: [b2]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {dilation: [6, 6]}, inputs: [dequantize, dequantize2, dequantize3]}
    - {name: quantize, op: Quantize, inputs: [depthwise_convolution2d], outputs: [{dtype: uint8, scale: 0.0637, zero_point: 148}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-depthwiseconvolution2d.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [2, 4, 3, 7], scale: 0.0288, zero_point: -32}}
    constants: {w: {dtype: int8, shape: [1, 2, 2, 21], scale: [0.0127, 0.0115, 0.0139, 0.00779, 0.00475, 0.0151, 0.014, 0.00799, 0.0109, 0.0111, 0.0141, 0.00554, 0.0114, 0.00682, 0.0097, 0.0124, 0.00848, 0.0153, 0.0131, 0.0142, 0.00988], axis: 3}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [w]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [0, 1, 0, 1], clamp: [0, 6]}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [depthwise_convolution2d], outputs: [{dtype: int8, scale: 0.0235, zero_point: -128}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwisebinary-add
  graph:
    inputs:
      x3: {dtype: uint8, shape: [13], scale: 0.0329, zero_point: 155}
      x4: {dtype: uint8, shape: [1], scale: 0.0329, zero_point: 155}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [add], outputs: [{dtype: uint8, scale: 0.0293, zero_point: 46}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwisebinary-div
  graph:
    inputs:
      x3: {dtype: uint8, shape: [2, 5, 4, 3, 2, 2], scale: 0.0286, zero_point: 105}
      x4: {dtype: uint8, shape: [1], scale: 0.0251, zero_point: 146, data: {generator: uniform, low: 156, high: 255}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [div], outputs: [{dtype: uint8, scale: 0.0117, zero_point: 105}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwisebinary-floor-div
  graph:
    inputs:
      x3: {dtype: uint8, shape: [9, 3], scale: 0.0298, zero_point: 151}
      x4: {dtype: uint8, shape: [9, 3], scale: 0.0298, zero_point: 151, data: {generator: uniform, low: 159, high: 255}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [floor_div], outputs: [{dtype: uint8, scale: 0.0667, zero_point: 225}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwisebinary-floor-mod
  graph:
    inputs:
      x3: {dtype: uint8, shape: [4, 3, 2, 5], scale: 0.0333, zero_point: 164}
      x4: {dtype: uint8, shape: [4, 3, 2, 5], scale: 0.022, zero_point: 95, data: {generator: uniform, low: 106, high: 255}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: floor_mod, op: ElementwiseBinary, attrs: {operation: floor_mod}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [floor_mod], outputs: [{dtype: uint8, scale: 0.0125}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwisebinary-minimum
  graph:
    inputs:
      x3: {dtype: uint8, shape: [5, 3], scale: 0.0298, zero_point: 160}
      x4: {dtype: uint8, shape: [1, 3], scale: 0.0298, zero_point: 160}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [minimum], outputs: [{dtype: uint8, scale: 0.0228, zero_point: 170}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwisebinary-mod
  graph:
    inputs:
      x3: {dtype: uint8, shape: [5, 3, 6], scale: 0.0293, zero_point: 97}
      x4: {dtype: uint8, shape: [5, 1, 6], scale: 0.0269, zero_point: 151, data: {generator: uniform, low: 160, high: 255}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: mod, op: ElementwiseBinary, attrs: {operation: mod}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [mod], outputs: [{dtype: uint8, scale: 0.0182, zero_point: 107}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwisebinary-mul
  graph:
    inputs:
      x3: {dtype: uint8, shape: [3, 4, 5, 2], scale: 0.0273, zero_point: 115}
      x4: {dtype: uint8, shape: [1, 1, 1, 2], scale: 0.0273, zero_point: 115}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [mul], outputs: [{dtype: uint8, scale: 0.0792, zero_point: 119}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwisebinary-power
  graph:
    inputs:
      x3: {dtype: uint8, shape: [2, 4, 3], scale: 0.0346, zero_point: 145, data: {generator: uniform, low: 152, high: 255}}
      x4: {dtype: uint8, shape: [2, 4, 3], scale: 0.0346, zero_point: 145, data: {generator: uniform, low: 87, high: 203}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [power], outputs: [{dtype: uint8, scale: 0.0324}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwisebinary-squared-difference
  graph:
    inputs:
      x3: {dtype: uint8, shape: [7, 5], scale: 0.0293, zero_point: 96}
      x4: {dtype: uint8, shape: [7, 5], scale: 0.0215, zero_point: 139}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: squared_difference, op: ElementwiseBinary, attrs: {operation: squared_difference}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [squared_difference], outputs: [{dtype: uint8, scale: 0.195}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwisebinary-sub
  graph:
    inputs:
      x3: {dtype: uint8, shape: [5, 4, 3, 2], scale: 0.0343, zero_point: 143}
      x4: {dtype: uint8, shape: [5, 4, 3, 2], scale: 0.0209, zero_point: 112}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [sub], outputs: [{dtype: uint8, scale: 0.0478, zero_point: 155}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwiseunary-atan
  graph:
    inputs: {x2: {dtype: uint8, shape: [19], scale: 0.0288, zero_point: 149}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: atan, op: ElementwiseUnary, attrs: {operation: atan}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [atan], outputs: [{dtype: uint8, scale: 0.0102, zero_point: 132}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwiseunary-ceil
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 5, 4, 2], scale: 0.03, zero_point: 161}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: ceil, op: ElementwiseUnary, attrs: {operation: ceil}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [ceil], outputs: [{dtype: uint8, scale: 0.0275, zero_point: 146}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwiseunary-cos
  graph:
    inputs: {x2: {dtype: uint8, shape: [8, 4], scale: 0.0293, zero_point: 114, data: {generator: uniform, low: 0, high: 255}}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: cos, op: ElementwiseUnary, attrs: {operation: cos}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [cos], outputs: [{dtype: uint8, scale: 0.00786, zero_point: 127}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwiseunary-erf
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 3, 5, 4], scale: 0.0333, zero_point: 118}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [erf], outputs: [{dtype: uint8, scale: 0.00787, zero_point: 128}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwiseunary-exp
  graph:
    inputs: {x2: {dtype: uint8, shape: [19], scale: 0.0278, zero_point: 162, data: {generator: uniform, low: 0, high: 255}}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [exp], outputs: [{dtype: uint8, scale: 0.0479}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwiseunary-floor
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 5], scale: 0.0275, zero_point: 118}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: floor, op: ElementwiseUnary, attrs: {operation: floor}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [floor], outputs: [{dtype: uint8, scale: 0.0236, zero_point: 128}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwiseunary-log
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 4, 5], scale: 0.0287, zero_point: 92, data: {generator: uniform, low: 94, high: 255}}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [log], outputs: [{dtype: uint8, scale: 0.0123, zero_point: 131}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwiseunary-neg
  graph:
    inputs: {x2: {dtype: uint8, shape: [14], scale: 0.0317, zero_point: 100}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [neg], outputs: [{dtype: uint8, scale: 0.0298, zero_point: 154}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwiseunary-reciprocal
  graph:
    inputs: {x2: {dtype: uint8, shape: [21], scale: 0.0275, zero_point: 92, data: {generator: uniform, low: 101, high: 237}}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: reciprocal, op: ElementwiseUnary, attrs: {operation: reciprocal}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [reciprocal], outputs: [{dtype: uint8, scale: 0.0119}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwiseunary-round
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 2, 3, 2, 5], scale: 0.0359, zero_point: 152}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: round, op: ElementwiseUnary, attrs: {operation: round}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [round], outputs: [{dtype: uint8, scale: 0.0354, zero_point: 142}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwiseunary-rsqrt
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 2, 4, 5], scale: 0.0319, zero_point: 158, data: {generator: uniform, low: 160, high: 255}}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: rsqrt, op: ElementwiseUnary, attrs: {operation: rsqrt}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [rsqrt], outputs: [{dtype: uint8, scale: 0.0155}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwiseunary-sign
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 3, 3, 3], scale: 0.0357, zero_point: 107}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: sign, op: ElementwiseUnary, attrs: {operation: sign}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [sign], outputs: [{dtype: uint8, scale: 0.00787, zero_point: 128}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-elementwiseunary-sin
  graph:
    inputs: {x2: {dtype: uint8, shape: [8, 7], scale: 0.0296, zero_point: 154, data: {generator: uniform, low: 0, high: 255}}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: sin, op: ElementwiseUnary, attrs: {operation: sin}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [sin], outputs: [{dtype: uint8, scale: 0.00787, zero_point: 128}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-fullyconnected
  graph:
    inputs: {x2: {dtype: uint8, shape: [6, 9], scale: 0.0299, zero_point: 153}}
    constants:
      w: {dtype: uint8, shape: [34, 9], scale: 0.00623, zero_point: 98}
      b2: {dtype: int32, shape: [34], scale: 0.000186277, data: {generator: uniform, low: -16105, high: 16105}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [w]}
    - {name: dequantize3, op: Dequantize, inputs: [b2]}
    - {name: fully_connected, op: FullyConnected, inputs: [dequantize, dequantize2, dequantize3]}
    - {name: quantize, op: Quantize, inputs: [fully_connected], outputs: [{dtype: uint8, scale: 0.0717, zero_point: 148}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-fullyconnected.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [2, 3, 4, 5], scale: 0.0293, zero_point: -14}}
    constants:
      w: {dtype: int8, shape: [8, 5], scale: [0.0128, 0.0112, 0.0133, 0.00653, 0.00481, 0.00995, 0.00695, 0.00854], axis: 0}
      b2: {dtype: int32, shape: [8], scale: [0.00037504, 0.00032816, 0.00038969, 0.000191329, 0.000140933, 0.000291535, 0.000203635, 0.000250222], axis: 0, data: {generator: uniform, low: -7698, high: 7698}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [w]}
    - {name: dequantize3, op: Dequantize, inputs: [b2]}
    - {name: fully_connected, op: FullyConnected, inputs: [dequantize, dequantize2, dequantize3]}
    - {name: quantize, op: Quantize, inputs: [fully_connected], outputs: [{dtype: int8, scale: 0.0965, zero_point: -11}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-groupnormalization
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 2, 5, 4], scale: 0.0359, zero_point: 110}}
    constants:
      k3: {dtype: uint8, shape: [2], scale: 0.0359, zero_point: 110}
      k4: {dtype: uint8, shape: [2], scale: 0.0359, zero_point: 110}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [k3]}
    - {name: dequantize3, op: Dequantize, inputs: [k4]}
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1, layout: nchw, epsilon: 0.001}, inputs: [dequantize, dequantize2, dequantize3]}
    - {name: quantize, op: Quantize, inputs: [group_normalization], outputs: [{dtype: uint8, scale: 0.0385, zero_point: 239}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-groupnormalization.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [5, 4, 3, 2], scale: 0.0278, zero_point: 11}}
    constants:
      k3: {dtype: int8, shape: [2], scale: 0.0278, zero_point: 11}
      k4: {dtype: int8, shape: [2], scale: 0.0278, zero_point: 11}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [k3]}
    - {name: dequantize3, op: Dequantize, inputs: [k4]}
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1}, inputs: [dequantize, dequantize2, dequantize3]}
    - {name: quantize, op: Quantize, inputs: [group_normalization], outputs: [{dtype: int8, scale: 0.0315, zero_point: 71}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-l2normalization
  graph:
    inputs: {x2: {dtype: uint8, shape: [9], scale: 0.0319, zero_point: 142}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: l2normalization, op: L2Normalization, attrs: {epsilon: 1.0e-06}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [l2normalization], outputs: [{dtype: uint8, scale: 0.00379, zero_point: 100}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-l2normalization.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [7, 6], scale: 0.0335, zero_point: 21}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: l2normalization, op: L2Normalization, attrs: {axis: 0}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [l2normalization], outputs: [{dtype: int8, scale: 0.00493, zero_point: 36}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-layernormalization
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 4, 6], scale: 0.0286, zero_point: 92}}
    constants:
      k3: {dtype: uint8, shape: [6], scale: 0.0286, zero_point: 92}
      k4: {dtype: uint8, shape: [6], scale: 0.0286, zero_point: 92}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [k3]}
    - {name: dequantize3, op: Dequantize, inputs: [k4]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [dequantize, dequantize2, dequantize3]}
    - {name: quantize, op: Quantize, inputs: [layer_normalization], outputs: [{dtype: uint8, scale: 0.0636, zero_point: 91}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-layernormalization.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [2, 4, 5, 3], scale: 0.0268, zero_point: 22}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {axis: -2}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [layer_normalization], outputs: [{dtype: int8, scale: 0.0149, zero_point: -9}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-logsoftmax
  graph:
    inputs: {x2: {dtype: uint8, shape: [9, 5], scale: 0.0289, zero_point: 153}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: log_softmax, op: LogSoftmax, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [log_softmax], outputs: [{dtype: uint8, scale: 0.0219, zero_point: 255}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-logsoftmax.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [5, 3, 4, 2], scale: 0.0342, zero_point: -10}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: log_softmax, op: LogSoftmax, attrs: {beta: 0.003}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [log_softmax], outputs: [{dtype: int8, scale: 0.00276, zero_point: 127}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-mean
  graph:
    inputs: {x2: {dtype: uint8, shape: [5, 3, 2, 4], scale: 0.0298, zero_point: 149}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: mean, op: Mean, attrs: {axes: [2]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [mean], outputs: [{dtype: uint8, scale: 0.0231, zero_point: 142}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-mean.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [3, 4, 2, 5], scale: 0.0332, zero_point: 12}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: mean, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [mean], outputs: [{dtype: int8, scale: 0.0088, zero_point: 45}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-pooling2d-average
  graph:
    inputs: {x2: {dtype: uint8, shape: [5, 2, 4, 3], scale: 0.0356, zero_point: 113}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], dilation: [3, 3], padding: [8, 9, 9, 9], function: average, window: [7, 7]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [average], outputs: [{dtype: uint8, scale: 0.0353, zero_point: 112}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-pooling2d-average.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [2, 5, 3, 4], scale: 0.0306, zero_point: 29}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], dilation: [2, 2], padding: [2, 2, 2, 2], function: average, window: [3, 3]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [average], outputs: [{dtype: int8, scale: 0.018, zero_point: 37}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-pooling2d-l2
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 4, 5, 2], scale: 0.0272, zero_point: 102}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: l2, op: Pooling2d, attrs: {stride: [2, 2], padding: [5, 2, 4, 6], function: l2, window: [7, 7]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [l2], outputs: [{dtype: uint8, scale: 0.0112}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-pooling2d-l2.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [4, 5, 2, 3], scale: 0.0313, zero_point: -24}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: l2, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 0, 3, 3], function: l2, window: [1, 7]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [l2], outputs: [{dtype: int8, scale: 0.0152, zero_point: -128}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-pooling3d-average
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 3, 5, 2, 2], scale: 0.0359, zero_point: 163}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: average, op: Pooling3d, attrs: {stride: [2, 2, 2], padding: [0, 1, 0, 1, 0, 0], function: average, window: [2, 2, 2]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [average], outputs: [{dtype: uint8, scale: 0.024, zero_point: 199}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-pooling3d-average.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [2, 3, 5, 4, 2], scale: 0.027, zero_point: 32}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: average, op: Pooling3d, attrs: {layout: ncdhw, stride: [2, 2, 2], padding: [0, 0, 1, 1, 0, 0], function: average, window: [1, 2, 1], rounding: ceil}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [average], outputs: [{dtype: int8, scale: 0.0264, zero_point: 30}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-pooling3d-l2
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 4, 5, 2, 2], scale: 0.0291, zero_point: 146}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: l2, op: Pooling3d, attrs: {layout: ncdhw, function: l2, window: [5, 2, 2]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [l2], outputs: [{dtype: uint8, scale: 0.0103}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-pooling3d-l2.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [2, 3, 5, 4, 2], scale: 0.0331, zero_point: 20}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: l2, op: Pooling3d, attrs: {stride: [2, 2, 2], dilation: [4, 4, 4], padding: [4, 4, 4, 4, 4, 4], function: l2, window: [3, 3, 3], count_padding: true}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [l2], outputs: [{dtype: int8, scale: 0.00368, zero_point: -128}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-prelu
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 5], scale: 0.0354, zero_point: 106}}
    constants: {k2: {dtype: uint8, shape: [3, 1], scale: 0.0354, zero_point: 106, data: {generator: uniform, low: 50, high: 162}}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [k2]}
    - {name: prelu, op: Prelu, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [prelu], outputs: [{dtype: uint8, scale: 0.0463, zero_point: 117}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-prelu.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [23], scale: 0.0337, zero_point: 14}}
    constants: {k2: {dtype: int8, shape: [23], scale: 0.0337, zero_point: 14, data: {generator: uniform, low: -45, high: 73}}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [k2]}
    - {name: prelu, op: Prelu, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [prelu], outputs: [{dtype: int8, scale: 0.0539, zero_point: 2}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-reduce-l2
  graph:
    inputs: {x2: {dtype: uint8, shape: [5, 4, 2, 3], scale: 0.0339, zero_point: 108}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [1, 2], keep_dims: true}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [l2], outputs: [{dtype: uint8, scale: 0.0403}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-reduce-l2.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [5, 4, 3, 2], scale: 0.0346, zero_point: -20}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [-3, 3]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [l2], outputs: [{dtype: int8, scale: 0.0383, zero_point: -128}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-reduce-prod
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 6, 3, 1], scale: 0.0284, zero_point: 140, data: {generator: uniform, low: 158, high: 210}}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [3, 2]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [prod], outputs: [{dtype: uint8, scale: 0.0136}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-reduce-prod.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [4, 3, 2, 5], scale: 0.0302, zero_point: 10, data: {generator: uniform, low: 29, high: 68}}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [-3, 2]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [prod], outputs: [{dtype: int8, scale: 0.0261, zero_point: -128}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-reduce-sum
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 2, 5, 2], scale: 0.0351, zero_point: 109}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [sum], outputs: [{dtype: uint8, scale: 0.0405, zero_point: 72}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-reduce-sum.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [4, 5, 2, 3], scale: 0.0348, zero_point: -27}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1, 2]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [sum], outputs: [{dtype: int8, scale: 0.11, zero_point: -79}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-resize-bilinear
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 4, 2, 5], scale: 0.027, zero_point: 156}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: resize, op: Resize, attrs: {size: [2, 17], method: bilinear, layout: nchw}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [resize], outputs: [{dtype: uint8, scale: 0.0265, zero_point: 155}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-resize-bilinear.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [5, 2, 4, 3], scale: 0.0319, zero_point: 36}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: resize, op: Resize, attrs: {size: [3, 3], method: bilinear, align_corners: true}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [resize], outputs: [{dtype: int8, scale: 0.029, zero_point: 40}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-rmsnormalization
  graph:
    inputs: {x2: {dtype: uint8, shape: [16, 6], scale: 0.0341, zero_point: 115}}
    constants: {k2: {dtype: uint8, shape: [16, 6], scale: 0.0341, zero_point: 115}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [k2]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {axis: 0, epsilon: 0.5}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [rms_normalization], outputs: [{dtype: uint8, scale: 0.0519, zero_point: 121}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-rmsnormalization.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [3, 4], scale: 0.0315, zero_point: 27}}
    constants: {k2: {dtype: int8, shape: [4], scale: 0.0315, zero_point: 27}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [k2]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 0.001}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [rms_normalization], outputs: [{dtype: int8, scale: 0.0393, zero_point: -63}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-rotaryembedding
  graph:
    inputs:
      x2: {dtype: int32, shape: [5, 2]}
      x3: {dtype: uint8, shape: [5, 4, 2, 3], scale: 0.03, zero_point: 139}
    constants:
      k3: {dtype: uint8, shape: [129, 1], scale: 0.03, zero_point: 139, data: {generator: uniform, low: 106, high: 172}}
      k4: {dtype: uint8, shape: [129, 1], scale: 0.03, zero_point: 139, data: {generator: uniform, low: 106, high: 172}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [k3]}
    - {name: dequantize3, op: Dequantize, inputs: [k4]}
    - {name: rotary_embedding, op: RotaryEmbedding, inputs: [dequantize, dequantize2, dequantize3, x2]}
    - {name: quantize, op: Quantize, inputs: [rotary_embedding], outputs: [{dtype: uint8, scale: 0.0403, zero_point: 136}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-rotaryembedding.qint8
  graph:
    inputs:
      x2: {dtype: int32, shape: [2, 4]}
      x3: {dtype: int8, shape: [2, 5, 4, 3], scale: 0.0314, zero_point: 31}
    constants:
      k3: {dtype: int8, shape: [5, 1], scale: 0.0314, zero_point: 31, data: {generator: uniform, low: -1, high: 63}}
      k4: {dtype: int8, shape: [5, 1], scale: 0.0314, zero_point: 31, data: {generator: uniform, low: -1, high: 63}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [k3]}
    - {name: dequantize3, op: Dequantize, inputs: [k4]}
    - {name: rotary_embedding, op: RotaryEmbedding, inputs: [dequantize, dequantize2, dequantize3, x2]}
    - {name: quantize, op: Quantize, inputs: [rotary_embedding], outputs: [{dtype: int8, scale: 0.0314, zero_point: 32}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-softmax
  graph:
    inputs: {x2: {dtype: uint8, shape: [5, 2, 6], scale: 0.0283, zero_point: 115}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: softmax, op: Softmax, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [softmax], outputs: [{dtype: uint8, scale: 0.00333}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-softmax.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [5, 7], scale: 0.0304, zero_point: 10}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: softmax, op: Softmax, attrs: {axis: -2}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [softmax], outputs: [{dtype: int8, scale: 0.00313, zero_point: -128}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-transposeconvolution2d
  graph:
    inputs: {x2: {dtype: uint8, shape: [5, 3, 2, 4], scale: 0.0301, zero_point: 145}}
    constants:
      w: {dtype: uint8, shape: [3, 5, 5, 4], scale: 0.00188, zero_point: 108}
      b2: {dtype: int32, shape: [3], scale: 5.6588e-05, data: {generator: uniform, low: -53014, high: 53014}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [w]}
    - {name: dequantize3, op: Dequantize, inputs: [b2]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [6, 1], padding: [1, 1, 2, 2], output_padding: [2, 0]}, inputs: [dequantize, dequantize2, dequantize3]}
    - {name: quantize, op: Quantize, inputs: [transpose_convolution2d], outputs: [{dtype: uint8, scale: 0.029, zero_point: 87}]}
    outputs: [quantize]
- <<: *hcbe923
  id: between-codes-transposeconvolution2d.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [2, 4, 3, 5], scale: 0.029, zero_point: 28}}
    constants: {w: {dtype: int8, shape: [1, 4, 2, 5], scale: [0.00387], axis: 0}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: dequantize2, op: Dequantize, inputs: [w]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [4, 4], output_padding: [2, 0]}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [transpose_convolution2d], outputs: [{dtype: int8, scale: 0.0219, zero_point: 11}]}
    outputs: [quantize]
- <<: &hca02b6 {description: The pair around a layer that picks elements may go only if both quantize alike., tags: [generated]}
  id: picked-codes-activation-relu
  graph:
    inputs: {x2: {dtype: uint8, shape: [71], scale: 0.0325, zero_point: 161}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint8, scale: 0.0325, zero_point: 161}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-activation-relu.other-zero-point.cube
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 4, 4], scale: 0.0305, zero_point: 100}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint8, scale: 0.0305, zero_point: 116}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-activation-relu.other-type.packed
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 4, 2, 2, 16], scale: 0.0317, zero_point: 149}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: int8, scale: 0.0317, zero_point: 21}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-activation-relu.other-scale.long
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 4, 2, 6], scale: 0.0359, zero_point: 99}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint8, scale: 0.0251, zero_point: 99}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-argminmax-max
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 2, 3, 5], scale: 0.0268, zero_point: 140}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: max, op: ArgMinMax, attrs: {function: max, keep_dims: true}, inputs: [dequantize]}
    outputs: [max]
- <<: *hca02b6
  id: picked-codes-argminmax-max.other-scale.cube
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 4, 4, 4], scale: 0.027, zero_point: 137}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: max, op: ArgMinMax, attrs: {function: max}, inputs: [dequantize]}
    outputs: [max]
- <<: *hca02b6
  id: picked-codes-argminmax-max.other-zero-point
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 3, 1, 6], scale: 0.0307, zero_point: 97}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: max, op: ArgMinMax, attrs: {function: max}, inputs: [dequantize]}
    outputs: [max]
- <<: *hca02b6
  id: picked-codes-argminmax-max.other-type.packed
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 5, 4, 8], scale: 0.0294, zero_point: 102}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: max, op: ArgMinMax, attrs: {function: max}, inputs: [dequantize]}
    outputs: [max]
- <<: *hca02b6
  id: picked-codes-argminmax-min
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 3, 5, 2], scale: 0.0343, zero_point: 137}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: min, op: ArgMinMax, attrs: {function: min, keep_dims: true}, inputs: [dequantize]}
    outputs: [min]
- <<: *hca02b6
  id: picked-codes-argminmax-min.other-zero-point.packed
  graph:
    inputs: {x2: {dtype: uint8, shape: [5, 6, 16], scale: 0.0348, zero_point: 155}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: min, op: ArgMinMax, attrs: {function: min, keep_dims: true}, inputs: [dequantize]}
    outputs: [min]
- <<: *hca02b6
  id: picked-codes-argminmax-min.other-scale.unit
  graph:
    inputs: {x2: {dtype: uint8, shape: [6, 5], scale: 0.0331, zero_point: 103}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: min, op: ArgMinMax, attrs: {function: min}, inputs: [dequantize]}
    outputs: [min]
- <<: *hca02b6
  id: picked-codes-argminmax-min.other-type.long
  graph:
    inputs: {x2: {dtype: uint8, shape: [6, 22], scale: 0.0337, zero_point: 93}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: min, op: ArgMinMax, attrs: {function: min, axis: -2}, inputs: [dequantize]}
    outputs: [min]
- <<: *hca02b6
  id: picked-codes-broadcastto
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 5, 2], scale: 0.0266, zero_point: 155}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 3, 5, 2]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [broadcast_to], outputs: [{dtype: uint8, scale: 0.0266, zero_point: 155}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-broadcastto.other-scale.cube
  graph:
    inputs: {x2: {dtype: uint8, shape: [17], scale: 0.0318, zero_point: 107}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 1, 1, 3, 17]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [broadcast_to], outputs: [{dtype: uint8, scale: 0.0223, zero_point: 107}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-broadcastto.other-type.packed
  graph:
    inputs: {x2: {dtype: uint8, shape: [5, 3, 2, 8], scale: 0.0274, zero_point: 92}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 5, 3, 2, 8]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [broadcast_to], outputs: [{dtype: int8, scale: 0.0274, zero_point: 92}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-broadcastto.other-zero-point
  graph:
    inputs: {x2: {dtype: uint8, shape: [21], scale: 0.0312, zero_point: 148}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 1, 3, 2, 21]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [broadcast_to], outputs: [{dtype: uint8, scale: 0.0312, zero_point: 132}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-concat
  graph:
    inputs:
      x3: {dtype: uint8, shape: [2, 1, 3, 1, 6], scale: 0.0309, zero_point: 139}
      x4: {dtype: uint8, shape: [2, 1, 3, 1, 6], scale: 0.0309, zero_point: 139}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [concat], outputs: [{dtype: uint8, scale: 0.0309, zero_point: 139}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-concat.other-zero-point.cube
  graph:
    inputs:
      x5: {dtype: uint8, shape: [4, 4, 4, 4], scale: 0.0345, zero_point: 111}
      x6: {dtype: uint8, shape: [5, 4, 4, 4], scale: 0.0345, zero_point: 111}
      x7: {dtype: uint8, shape: [4, 4, 4, 4], scale: 0.0345, zero_point: 111}
      x8: {dtype: uint8, shape: [4, 4, 4, 4], scale: 0.0345, zero_point: 111}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x5]}
    - {name: dequantize2, op: Dequantize, inputs: [x6]}
    - {name: dequantize3, op: Dequantize, inputs: [x7]}
    - {name: dequantize4, op: Dequantize, inputs: [x8]}
    - {name: concat, op: Concat, attrs: {axis: -4}, inputs: [dequantize, dequantize2, dequantize3, dequantize4]}
    - {name: quantize, op: Quantize, inputs: [concat], outputs: [{dtype: uint8, scale: 0.0345, zero_point: 127}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-concat.other-scale.unit
  graph:
    inputs:
      x3: {dtype: uint8, shape: [1, 5, 4], scale: 0.0328, zero_point: 103}
      x4: {dtype: uint8, shape: [1, 5, 16], scale: 0.0328, zero_point: 103}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [concat], outputs: [{dtype: uint8, scale: 0.023, zero_point: 103}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-concat.other-type.long
  graph:
    inputs:
      x3: {dtype: uint8, shape: [3, 4, 2, 19], scale: 0.0289, zero_point: 153}
      x4: {dtype: uint8, shape: [3, 4, 2, 19], scale: 0.0289, zero_point: 153}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [concat], outputs: [{dtype: int8, scale: 0.0289, zero_point: 25}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-depthtospace
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 16, 2, 2], scale: 0.0345, zero_point: 164}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, layout: nchw}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [depth_to_space], outputs: [{dtype: uint8, scale: 0.0345, zero_point: 164}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-depthtospace.other-zero-point.cube
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 4, 4, 4], scale: 0.0336, zero_point: 114}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, layout: nchw, mode: crd}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [depth_to_space], outputs: [{dtype: uint8, scale: 0.0336, zero_point: 130}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-depthtospace.other-scale.packed
  graph:
    inputs: {x2: {dtype: uint8, shape: [5, 2, 4, 16], scale: 0.0286, zero_point: 139}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, mode: crd}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [depth_to_space], outputs: [{dtype: uint8, scale: 0.02, zero_point: 139}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-depthtospace.other-type.long
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 4, 3, 19], scale: 0.0349, zero_point: 94}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, layout: nchw}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [depth_to_space], outputs: [{dtype: int8, scale: 0.0349, zero_point: 94}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-elementwisebinary-maximum
  graph:
    inputs:
      x3: {dtype: uint8, shape: [3, 5, 4, 2, 2], scale: 0.0347, zero_point: 104}
      x4: {dtype: uint8, shape: [3, 5, 4, 2, 2], scale: 0.0347, zero_point: 104}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [maximum], outputs: [{dtype: uint8, scale: 0.0347, zero_point: 104}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-elementwisebinary-maximum.other-type.cube
  graph:
    inputs:
      x3: {dtype: uint8, shape: [6, 6], scale: 0.0352, zero_point: 95}
      x4: {dtype: uint8, shape: [6, 6], scale: 0.0352, zero_point: 95}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [maximum], outputs: [{dtype: int8, scale: 0.0352, zero_point: 95}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-elementwisebinary-maximum.other-scale
  graph:
    inputs:
      x3: {dtype: uint8, shape: [16], scale: 0.028, zero_point: 141}
      x4: {dtype: uint8, shape: [16], scale: 0.028, zero_point: 141}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [maximum], outputs: [{dtype: uint8, scale: 0.0196, zero_point: 141}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-elementwisebinary-maximum.other-zero-point.unit
  graph:
    inputs:
      x3: {dtype: uint8, shape: [1, 5, 4, 3, 2], scale: 0.0357, zero_point: 108}
      x4: {dtype: uint8, shape: [2, 1, 5, 4, 3, 2], scale: 0.0357, zero_point: 108}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: dequantize2, op: Dequantize, inputs: [x4]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [maximum], outputs: [{dtype: uint8, scale: 0.0357, zero_point: 124}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-gather
  graph:
    inputs:
      x2: {dtype: int32, shape: [2]}
      x3: {dtype: uint8, shape: [8, 6], scale: 0.0352, zero_point: 144}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: gather, op: Gather, attrs: {axis: -2}, inputs: [dequantize, x2]}
    - {name: quantize, op: Quantize, inputs: [gather], outputs: [{dtype: uint8, scale: 0.0352, zero_point: 144}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-gather.other-zero-point.cube
  graph:
    inputs:
      x2: {dtype: int32, shape: [7, 6]}
      x3: {dtype: uint8, shape: [6, 6], scale: 0.0287, zero_point: 104}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: gather, op: Gather, inputs: [dequantize, x2]}
    - {name: quantize, op: Quantize, inputs: [gather], outputs: [{dtype: uint8, scale: 0.0287, zero_point: 120}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-gather.other-type.packed
  graph:
    inputs:
      x2: {dtype: int64, shape: [2]}
      x3: {dtype: uint8, shape: [4, 4], scale: 0.0285, zero_point: 100}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: gather, op: Gather, attrs: {axis: -2}, inputs: [dequantize, x2]}
    - {name: quantize, op: Quantize, inputs: [gather], outputs: [{dtype: int8, scale: 0.0285, zero_point: 100}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-gather.other-scale.unit
  graph:
    inputs:
      x2: {dtype: int32, shape: [6]}
      x3: {dtype: uint8, shape: [1, 2, 4, 5], scale: 0.0302, zero_point: 141}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: gather, op: Gather, attrs: {axis: 3}, inputs: [dequantize, x2]}
    - {name: quantize, op: Quantize, inputs: [gather], outputs: [{dtype: uint8, scale: 0.0211, zero_point: 141}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-gatherelements
  graph:
    inputs:
      x2: {dtype: int64, shape: [3, 3, 2]}
      x3: {dtype: uint8, shape: [3, 5, 2], scale: 0.0329, zero_point: 146}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: gather_elements, op: GatherElements, attrs: {axis: -1}, inputs: [dequantize, x2]}
    - {name: quantize, op: Quantize, inputs: [gather_elements], outputs: [{dtype: uint8, scale: 0.0329, zero_point: 146}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-gatherelements.other-type.cube
  graph:
    inputs:
      x2: {dtype: int64, shape: [17, 1, 8]}
      x3: {dtype: uint8, shape: [6, 1, 8], scale: 0.0314, zero_point: 115}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: gather_elements, op: GatherElements, inputs: [dequantize, x2]}
    - {name: quantize, op: Quantize, inputs: [gather_elements], outputs: [{dtype: int8, scale: 0.0314, zero_point: 115}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-gatherelements.other-scale.long
  graph:
    inputs:
      x2: {dtype: int64, shape: [6, 3]}
      x3: {dtype: uint8, shape: [6, 22], scale: 0.0348, zero_point: 100}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: gather_elements, op: GatherElements, attrs: {axis: -1}, inputs: [dequantize, x2]}
    - {name: quantize, op: Quantize, inputs: [gather_elements], outputs: [{dtype: uint8, scale: 0.0244, zero_point: 100}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-gatherelements.other-zero-point.unit
  graph:
    inputs:
      x2: {dtype: int32, shape: [6, 4, 2]}
      x3: {dtype: uint8, shape: [6, 1, 2], scale: 0.0285, zero_point: 119}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: gather_elements, op: GatherElements, attrs: {axis: -2}, inputs: [dequantize, x2]}
    - {name: quantize, op: Quantize, inputs: [gather_elements], outputs: [{dtype: uint8, scale: 0.0285, zero_point: 135}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-gathernd
  graph:
    inputs:
      x2: {dtype: int32, shape: [1]}
      x3: {dtype: uint8, shape: [2, 4, 3, 5], scale: 0.0285, zero_point: 115}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: gather_nd, op: GatherNd, inputs: [dequantize, x2]}
    - {name: quantize, op: Quantize, inputs: [gather_nd], outputs: [{dtype: uint8, scale: 0.0285, zero_point: 115}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-gathernd.other-zero-point.cube
  graph:
    inputs:
      x2: {dtype: int32, shape: [2, 2, 1]}
      x3: {dtype: uint8, shape: [6, 6], scale: 0.0294, zero_point: 141}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: gather_nd, op: GatherNd, inputs: [dequantize, x2]}
    - {name: quantize, op: Quantize, inputs: [gather_nd], outputs: [{dtype: uint8, scale: 0.0294, zero_point: 125}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-gathernd.other-type.unit
  graph:
    inputs:
      x2: {dtype: int32, shape: [14, 1]}
      x3: {dtype: uint8, shape: [2, 4, 1], scale: 0.0282, zero_point: 92}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: gather_nd, op: GatherNd, inputs: [dequantize, x2]}
    - {name: quantize, op: Quantize, inputs: [gather_nd], outputs: [{dtype: int8, scale: 0.0282, zero_point: 92}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-gathernd.other-scale
  graph:
    inputs:
      x2: {dtype: int32, shape: [12, 7, 3]}
      x3: {dtype: uint8, shape: [5, 4, 6], scale: 0.0299, zero_point: 138}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x3]}
    - {name: gather_nd, op: GatherNd, inputs: [dequantize, x2]}
    - {name: quantize, op: Quantize, inputs: [gather_nd], outputs: [{dtype: uint8, scale: 0.0209, zero_point: 138}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-pad
  graph:
    inputs: {x2: {dtype: uint8, shape: [5, 3, 4], scale: 0.0345, zero_point: 119}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [3, 0]], value: 1.7}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [pad], outputs: [{dtype: uint8, scale: 0.0345, zero_point: 119}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-pad.other-type.cube
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 3, 3, 3, 3], scale: 0.0339, zero_point: 160}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [2, 0], [1, 2], [0, 0], [0, 0]], value: 1.7}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [pad], outputs: [{dtype: int8, scale: 0.0339, zero_point: 32}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-pad.other-zero-point.packed
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 1, 3, 3, 3, 2], scale: 0.0338, zero_point: 160}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [0, 0], [0, 1], [1, 3], [1, 0]]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [pad], outputs: [{dtype: uint8, scale: 0.0338, zero_point: 144}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-pad.other-scale.unit
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 3, 5, 1], scale: 0.0337, zero_point: 109}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 1], [0, 0]], value: -.inf}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [pad], outputs: [{dtype: uint8, scale: 0.0236, zero_point: 109}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-pooling2d-max
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 5, 4, 2], scale: 0.0354, zero_point: 154}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: max, op: Pooling2d, attrs: {stride: [2, 2], clamp: [-3, 100], function: max, window: [1, 1]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [max], outputs: [{dtype: uint8, scale: 0.0354, zero_point: 154}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-pooling2d-max.other-scale.cube
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 3, 6, 6], scale: 0.035, zero_point: 112}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, function: max, window: [1, 1], rounding: ceil}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [max], outputs: [{dtype: uint8, scale: 0.0245, zero_point: 112}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-pooling2d-max.other-zero-point.packed
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 2, 3, 16], scale: 0.0341, zero_point: 152}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: max, op: Pooling2d, attrs: {dilation: [1, 2], padding: [1, 1, 2, 2], function: max, window: [3, 3]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [max], outputs: [{dtype: uint8, scale: 0.0341, zero_point: 136}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-pooling2d-max.other-type.unit
  graph:
    inputs: {x2: {dtype: uint8, shape: [1, 4, 3, 8], scale: 0.0281, zero_point: 162}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: max, op: Pooling2d, attrs: {stride: [2, 2], dilation: [4, 1], function: max, window: [1, 1], rounding: ceil}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [max], outputs: [{dtype: int8, scale: 0.0281, zero_point: 34}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-pooling3d-max
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 5, 4, 2, 3], scale: 0.0356, zero_point: 160}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: max, op: Pooling3d, attrs: {function: max, window: [1, 1, 1]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [max], outputs: [{dtype: uint8, scale: 0.0356, zero_point: 160}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-pooling3d-max.other-type.cube
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 3, 3, 3, 3], scale: 0.029, zero_point: 141}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: max, op: Pooling3d, attrs: {layout: ncdhw, function: max, window: [3, 3, 3]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [max], outputs: [{dtype: int8, scale: 0.029, zero_point: 13}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-pooling3d-max.other-scale.unit
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 3, 4, 5, 1], scale: 0.0299, zero_point: 112}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: max, op: Pooling3d, attrs: {layout: ncdhw, padding: [1, 1, 1, 1, 1, 1], function: max, window: [3, 3, 3], count_padding: true}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [max], outputs: [{dtype: uint8, scale: 0.0209, zero_point: 112}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-pooling3d-max.other-zero-point
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 5, 1, 1, 9], scale: 0.0293, zero_point: 141}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: max, op: Pooling3d, attrs: {stride: [2, 4, 4], dilation: [4, 1, 2], function: max, window: [1, 1, 1]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [max], outputs: [{dtype: uint8, scale: 0.0293, zero_point: 125}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-reduce-max
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 4, 2, 5], scale: 0.0273, zero_point: 155}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1, 2], keep_dims: true}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [max], outputs: [{dtype: uint8, scale: 0.0273, zero_point: 155}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-reduce-max.other-zero-point.cube
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 4, 4, 4], scale: 0.0316, zero_point: 157}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [2, 3]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [max], outputs: [{dtype: uint8, scale: 0.0316, zero_point: 141}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-reduce-max.other-type.packed
  graph:
    inputs: {x2: {dtype: uint8, shape: [8, 8], scale: 0.0331, zero_point: 151}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [0], keep_dims: true}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [max], outputs: [{dtype: int8, scale: 0.0331, zero_point: 23}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-reduce-max.other-scale
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 6, 3], scale: 0.0347, zero_point: 115}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [-3], keep_dims: true}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [max], outputs: [{dtype: uint8, scale: 0.0243, zero_point: 115}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-reduce-min
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 3, 2, 5, 4], scale: 0.0276, zero_point: 109}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [-5, 1]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [min], outputs: [{dtype: uint8, scale: 0.0276, zero_point: 109}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-reduce-min.other-scale.packed
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 2, 4, 16], scale: 0.0275, zero_point: 151}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1, 2]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [min], outputs: [{dtype: uint8, scale: 0.0192, zero_point: 151}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-reduce-min.other-zero-point.long
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 3, 5, 19], scale: 0.032, zero_point: 119}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [3]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [min], outputs: [{dtype: uint8, scale: 0.032, zero_point: 135}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-reduce-min.other-type
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 3, 2, 5], scale: 0.0356, zero_point: 117}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [0]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [min], outputs: [{dtype: int8, scale: 0.0356, zero_point: 117}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-reshape
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 3, 1, 3, 3], scale: 0.0282, zero_point: 105}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [18, 3]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [reshape], outputs: [{dtype: uint8, scale: 0.0282, zero_point: 105}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-reshape.other-type.cube
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 3, 3, 3, 3], scale: 0.0344, zero_point: 158}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [81, 3]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [reshape], outputs: [{dtype: int8, scale: 0.0344, zero_point: 30}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-reshape.other-zero-point.packed
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 4, 8], scale: 0.0275, zero_point: 149}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 1, 2, 12]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [reshape], outputs: [{dtype: uint8, scale: 0.0275, zero_point: 133}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-reshape.other-scale
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 5, 4, 3], scale: 0.0311, zero_point: 116}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [8, 15]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [reshape], outputs: [{dtype: uint8, scale: 0.0218, zero_point: 116}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-resize-nearest
  graph:
    inputs: {x2: {dtype: uint8, shape: [5, 4, 2, 3], scale: 0.0267, zero_point: 110}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: resize, op: Resize, attrs: {size: [12, 6], method: nearest, align_corners: true}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [resize], outputs: [{dtype: uint8, scale: 0.0267, zero_point: 110}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-resize-nearest.other-zero-point.cube
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 4, 4, 4], scale: 0.0309, zero_point: 148}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: resize, op: Resize, attrs: {size: [8, 8], method: nearest, layout: nchw}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [resize], outputs: [{dtype: uint8, scale: 0.0309, zero_point: 132}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-resize-nearest.other-scale.packed
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 5, 2, 8], scale: 0.0283, zero_point: 116}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: resize, op: Resize, attrs: {size: [7, 3], method: nearest, half_pixel_centers: true}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [resize], outputs: [{dtype: uint8, scale: 0.0198, zero_point: 116}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-resize-nearest.other-type
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 4, 2, 5], scale: 0.0302, zero_point: 145}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: resize, op: Resize, attrs: {size: [4, 10], method: nearest, half_pixel_centers: true, layout: nchw}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [resize], outputs: [{dtype: int8, scale: 0.0302, zero_point: 17}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-select
  graph:
    inputs:
      x: {dtype: bool, shape: [4, 5, 3]}
      x4: {dtype: uint8, shape: [4, 5, 3], scale: 0.0289, zero_point: 150}
      x5: {dtype: uint8, shape: [1, 1, 1], scale: 0.0289, zero_point: 150}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x4]}
    - {name: dequantize2, op: Dequantize, inputs: [x5]}
    - {name: select, op: Select, inputs: [x, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [select], outputs: [{dtype: uint8, scale: 0.0289, zero_point: 150}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-select.other-zero-point.cube
  graph:
    inputs:
      x: {dtype: bool, shape: [4, 4, 4, 4]}
      x4: {dtype: uint8, shape: [4, 4], scale: 0.0287, zero_point: 138}
      x5: {dtype: uint8, shape: [4, 4, 4, 4], scale: 0.0287, zero_point: 138}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x4]}
    - {name: dequantize2, op: Dequantize, inputs: [x5]}
    - {name: select, op: Select, inputs: [x, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [select], outputs: [{dtype: uint8, scale: 0.0287, zero_point: 122}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-select.other-type.packed
  graph:
    inputs:
      x: {dtype: bool, shape: [8, 16]}
      x4: {dtype: uint8, shape: [8, 16], scale: 0.0341, zero_point: 158}
      x5: {dtype: uint8, shape: [], scale: 0.0341, zero_point: 158}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x4]}
    - {name: dequantize2, op: Dequantize, inputs: [x5]}
    - {name: select, op: Select, inputs: [x, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [select], outputs: [{dtype: int8, scale: 0.0341, zero_point: 30}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-select.other-scale.long
  graph:
    inputs:
      x: {dtype: bool, shape: [6, 3, 22]}
      x4: {dtype: uint8, shape: [6, 1, 1], scale: 0.0307, zero_point: 164}
      x5: {dtype: uint8, shape: [6, 3, 22], scale: 0.0307, zero_point: 164}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x4]}
    - {name: dequantize2, op: Dequantize, inputs: [x5]}
    - {name: select, op: Select, inputs: [x, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [select], outputs: [{dtype: uint8, scale: 0.0215, zero_point: 164}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-spacetodepth
  graph:
    inputs: {x2: {dtype: uint8, shape: [1, 4, 4, 2], scale: 0.0345, zero_point: 104}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 2, mode: crd}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [space_to_depth], outputs: [{dtype: uint8, scale: 0.0345, zero_point: 104}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-spacetodepth.other-type.packed
  graph:
    inputs: {x2: {dtype: uint8, shape: [1, 4, 8, 2], scale: 0.0288, zero_point: 94}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 2, layout: nchw, mode: crd}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [space_to_depth], outputs: [{dtype: int8, scale: 0.0288, zero_point: 94}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-spacetodepth.other-zero-point.long
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 6, 10, 1], scale: 0.0344, zero_point: 142}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 2, mode: crd}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [space_to_depth], outputs: [{dtype: uint8, scale: 0.0344, zero_point: 126}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-spacetodepth.other-scale.cube
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 4, 4, 4], scale: 0.027, zero_point: 103}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 4, layout: nchw}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [space_to_depth], outputs: [{dtype: uint8, scale: 0.0189, zero_point: 103}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-split
  graph:
    inputs: {x2: {dtype: uint8, shape: [5, 4, 2], scale: 0.0318, zero_point: 142}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: split, op: Split, attrs: {sizes: [1, 1], axis: -1}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [split], outputs: [{dtype: uint8, scale: 0.0318, zero_point: 142}]}
    - {name: quantize2, op: Quantize, inputs: ['split:1'], outputs: [{dtype: uint8, scale: 0.0318, zero_point: 142}]}
    outputs: [quantize, quantize2]
- <<: *hca02b6
  id: picked-codes-split.other-type.cube
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 4, 4], scale: 0.03, zero_point: 118}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: split, op: Split, attrs: {sizes: [2, 2], axis: 2}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [split], outputs: [{dtype: int8, scale: 0.03, zero_point: 118}]}
    - {name: quantize2, op: Quantize, inputs: ['split:1'], outputs: [{dtype: int8, scale: 0.03, zero_point: 118}]}
    outputs: [quantize, quantize2]
- <<: *hca02b6
  id: picked-codes-split.other-scale.packed
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 3, 16], scale: 0.035, zero_point: 143}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: split, op: Split, attrs: {sizes: [2, 1], axis: -2}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [split], outputs: [{dtype: uint8, scale: 0.0245, zero_point: 143}]}
    - {name: quantize2, op: Quantize, inputs: ['split:1'], outputs: [{dtype: uint8, scale: 0.0245, zero_point: 143}]}
    outputs: [quantize, quantize2]
- <<: *hca02b6
  id: picked-codes-split.other-zero-point.unit
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 3, 1, 4, 2], scale: 0.0334, zero_point: 93}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: split, op: Split, attrs: {sizes: [1, 1], axis: -1}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [split], outputs: [{dtype: uint8, scale: 0.0334, zero_point: 109}]}
    - {name: quantize2, op: Quantize, inputs: ['split:1'], outputs: [{dtype: uint8, scale: 0.0334, zero_point: 109}]}
    outputs: [quantize, quantize2]
- <<: *hca02b6
  id: picked-codes-stridedslice
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 5, 4, 3], scale: 0.0299, zero_point: 154}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-2, -5, 2, 0], end: [1, 8, 0, 3], stride: [1, 1, -3, 1]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [strided_slice], outputs: [{dtype: uint8, scale: 0.0299, zero_point: 154}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-stridedslice.other-zero-point.cube
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 4, 4, 4], scale: 0.0325, zero_point: 118}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, -1, -4], end: [4, 4, -5, 3], stride: [1, 1, -1, 2]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [strided_slice], outputs: [{dtype: uint8, scale: 0.0325, zero_point: 134}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-stridedslice.other-type.long
  graph:
    inputs: {x2: {dtype: uint8, shape: [3, 19], scale: 0.0275, zero_point: 99}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [-5, 19], stride: [-1, 1]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [strided_slice], outputs: [{dtype: int8, scale: 0.0275, zero_point: 99}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-stridedslice.other-scale
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 5, 2, 3, 2, 4], scale: 0.0278, zero_point: 96}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, -5, 0, -3, 0, -1], end: [2, 3, 2, 5, 2, 4], stride: [3, 2, 1, 2, 1, 3]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [strided_slice], outputs: [{dtype: uint8, scale: 0.0195, zero_point: 96}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-tile
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 4, 3], scale: 0.0305, zero_point: 107}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: tile, op: Tile, attrs: {multiples: [1, 3, 2]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [tile], outputs: [{dtype: uint8, scale: 0.0305, zero_point: 107}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-tile.other-scale.cube
  graph:
    inputs: {x2: {dtype: uint8, shape: [17], scale: 0.0302, zero_point: 112}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: tile, op: Tile, attrs: {multiples: [3]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [tile], outputs: [{dtype: uint8, scale: 0.0211, zero_point: 112}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-tile.other-zero-point.packed
  graph:
    inputs: {x2: {dtype: uint8, shape: [7, 8], scale: 0.0312, zero_point: 153}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: tile, op: Tile, attrs: {multiples: [1, 2]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [tile], outputs: [{dtype: uint8, scale: 0.0312, zero_point: 137}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-tile.other-type.unit
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 1], scale: 0.0286, zero_point: 156}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: tile, op: Tile, attrs: {multiples: [1, 17]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [tile], outputs: [{dtype: int8, scale: 0.0286, zero_point: 28}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-topk
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 4, 4], scale: 0.0291, zero_point: 108}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: top_k, op: TopK, attrs: {k: 1}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [top_k], outputs: [{dtype: uint8, scale: 0.0291, zero_point: 108}]}
    outputs: [quantize, 'top_k:1']
- <<: *hca02b6
  id: picked-codes-topk.other-scale.packed
  graph:
    inputs: {x2: {dtype: uint8, shape: [9, 8], scale: 0.0337, zero_point: 157}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: top_k, op: TopK, attrs: {k: 8}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [top_k], outputs: [{dtype: uint8, scale: 0.0236, zero_point: 157}]}
    outputs: [quantize, 'top_k:1']
- <<: *hca02b6
  id: picked-codes-topk.other-type.cube
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 4, 4], scale: 0.0308, zero_point: 159}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: top_k, op: TopK, attrs: {k: 3, axis: 2}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [top_k], outputs: [{dtype: int8, scale: 0.0308, zero_point: 31}]}
    outputs: [quantize, 'top_k:1']
- <<: *hca02b6
  id: picked-codes-topk.other-zero-point.long
  graph:
    inputs: {x2: {dtype: uint8, shape: [8, 22], scale: 0.028, zero_point: 100}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: top_k, op: TopK, attrs: {k: 8, axis: -2}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [top_k], outputs: [{dtype: uint8, scale: 0.028, zero_point: 116}]}
    outputs: [quantize, 'top_k:1']
- <<: *hca02b6
  id: picked-codes-transpose
  graph:
    inputs: {x2: {dtype: uint8, shape: [6, 2, 2], scale: 0.0357, zero_point: 159}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [transpose], outputs: [{dtype: uint8, scale: 0.0357, zero_point: 159}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-transpose.other-scale.cube
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 4, 4, 4], scale: 0.0319, zero_point: 105}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 1, 0, 2]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [transpose], outputs: [{dtype: uint8, scale: 0.0223, zero_point: 105}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-transpose.other-zero-point.long
  graph:
    inputs: {x2: {dtype: uint8, shape: [4, 2, 5, 19], scale: 0.0339, zero_point: 108}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0, 2, 3]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [transpose], outputs: [{dtype: uint8, scale: 0.0339, zero_point: 124}]}
    outputs: [quantize]
- <<: *hca02b6
  id: picked-codes-transpose.other-type.packed
  graph:
    inputs: {x2: {dtype: uint8, shape: [2, 2, 2, 2, 2], scale: 0.0295, zero_point: 101}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0, 2, 3, 4]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [transpose], outputs: [{dtype: int8, scale: 0.0295, zero_point: 101}]}
    outputs: [quantize]
- <<: &h27515b {description: Dequantized weights become an integer kernel's only in the forms that it can take., tags: [generated]}
  id: dequantized-conv
  graph:
    inputs: {x: {dtype: uint8, shape: [1, 4, 4, 6], scale: 0.0298, zero_point: 145}}
    constants:
      w: {dtype: int8, shape: [4, 4, 2, 2], scale: [0.011, 0.00495, 0.00902, 0.00651], axis: 0}
      b: {dtype: int32, shape: [4], scale: [0.0003278, 0.00014751, 0.000268796, 0.000193998], axis: 0, data: {generator: uniform, low: -9151, high: 9151}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [convolution2d], outputs: [{dtype: uint8, scale: 0.109, zero_point: 179}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-conv.nhwc.floats.float-input.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: int8, shape: [4, 2, 2, 4], scale: [0.00731, 0.0109, 0.00774, 0.00457], axis: 0}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [0, 1, 1, 0]}, inputs: [x, dequantize, k]}
    outputs: [convolution2d]
- <<: *h27515b
  id: dequantized-conv.nhwc.clamp.packed
  graph:
    inputs: {x: {dtype: uint8, shape: [1, 4, 5, 4], scale: 0.0341, zero_point: 160}}
    constants:
      w: {dtype: int8, shape: [4, 2, 2, 4], scale: 0.00787}
      b: {dtype: int32, shape: [4], scale: 0.000268367, data: {generator: uniform, low: -11178, high: 11178}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [0, 1, 1, 0]}, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [convolution2d]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint8, scale: 0.0958, zero_point: 121}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-conv.other-type.float-input.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 5]}}
    constants:
      w: {dtype: int8, shape: [4, 4, 2, 2], scale: [0.00709, 0.00687, 0.0101, 0.0045], axis: 0}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [x, dequantize, k]}
    - {name: quantize, op: Quantize, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.114, zero_point: -2}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-conv.relu.float-input.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 4]}}
    constants:
      w: {dtype: int8, shape: [4, 4, 2, 2], scale: 0.00787}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [x, dequantize, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint8, scale: 0.103, zero_point: 175}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-conv.bias-with-own-scale
  graph:
    inputs: {x: {dtype: uint8, shape: [1, 4, 6, 7], scale: 0.0333, zero_point: 153}}
    constants:
      w: {dtype: int8, shape: [4, 4, 2, 2], scale: 0.00787}
      b: {dtype: int32, shape: [4], scale: 0.0018344971, data: {generator: uniform, low: -1635, high: 1635}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [convolution2d], outputs: [{dtype: uint8, scale: 0.166, zero_point: 137}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-conv.float-bias
  graph:
    inputs: {x: {dtype: uint8, shape: [1, 4, 7, 4], scale: 0.0309, zero_point: 108}}
    constants:
      w: {dtype: int8, shape: [4, 4, 2, 2], scale: [0.00521, 0.00927, 0.00789, 0.00867], axis: 0}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize2, dequantize, k]}
    - {name: quantize, op: Quantize, inputs: [convolution2d], outputs: [{dtype: uint8, scale: 0.121, zero_point: 131}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-conv.scales-along-inputs
  graph:
    inputs: {x: {dtype: uint8, shape: [2, 4, 4, 6], scale: 0.0353, zero_point: 92}}
    constants:
      w: {dtype: int8, shape: [4, 4, 2, 2], scale: [0.004, 0.012, 0.007, 0.002], axis: 1}
      b: {dtype: int32, shape: [4], scale: 0.00014120001, data: {generator: uniform, low: -21246, high: 21246}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [convolution2d], outputs: [{dtype: uint8, scale: 0.125, zero_point: 157}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-conv.weights-with-zero-point
  graph:
    inputs: {x: {dtype: uint8, shape: [2, 4, 7, 4], scale: 0.0297, zero_point: 92}}
    constants:
      w: {dtype: int8, shape: [4, 4, 2, 2], scale: [0.004, 0.012, 0.007, 0.002], zero_point: [9, -20, 0, 31], axis: 0}
      b: {dtype: int32, shape: [4], scale: [0.0001188, 0.0003564, 0.00020790001, 5.94e-05], axis: 0, data: {generator: uniform, low: -8417, high: 8417}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [convolution2d], outputs: [{dtype: uint8, scale: 0.126, zero_point: 138}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-depthwise
  graph:
    inputs: {x: {dtype: uint8, shape: [1, 4, 7, 6], scale: 0.027, zero_point: 137}}
    constants:
      w: {dtype: int8, shape: [1, 2, 2, 4], scale: 0.00787}
      b: {dtype: int32, shape: [4], scale: 0.00021249, data: {generator: uniform, low: -14118, high: 14118}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [depthwise_convolution2d], outputs: [{dtype: uint8, scale: 0.0468, zero_point: 119}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-depthwise.nhwc.clamp.float-input.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 1, 4]}}
    constants:
      w: {dtype: int8, shape: [1, 2, 2, 4], scale: 0.00787}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [0, 1, 1, 0]}, inputs: [x, dequantize, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [depthwise_convolution2d]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint8, scale: 0.0472, zero_point: 110}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-depthwise.nhwc.floats.float-input.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 4]}}
    constants:
      w: {dtype: int8, shape: [1, 2, 2, 4], scale: [0.00734, 0.00865, 0.00475, 0.00735], axis: 3}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [0, 1, 1, 0]}, inputs: [x, dequantize, k]}
    outputs: [depthwise_convolution2d]
- <<: *h27515b
  id: dequantized-depthwise.other-type.packed
  graph:
    inputs: {x: {dtype: uint8, shape: [1, 4, 4, 5], scale: 0.0278, zero_point: 151}}
    constants:
      w: {dtype: int8, shape: [1, 2, 2, 4], scale: 0.00787}
      b: {dtype: int32, shape: [4], scale: 0.000218786, data: {generator: uniform, low: -13712, high: 13712}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [depthwise_convolution2d], outputs: [{dtype: int8, scale: 0.0538, zero_point: 22}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-depthwise.relu.float-input.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: int8, shape: [1, 2, 2, 4], scale: [0.00402, 0.00739, 0.0085, 0.00393], axis: 3}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [x, dequantize, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [depthwise_convolution2d]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint8, scale: 0.0585, zero_point: 91}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-depthwise.bias-with-own-scale
  graph:
    inputs: {x: {dtype: uint8, shape: [2, 4, 6, 4], scale: 0.0314, zero_point: 92}}
    constants:
      w: {dtype: int8, shape: [1, 2, 2, 4], scale: 0.00787}
      b: {dtype: int32, shape: [4], scale: 0.0017298259, data: {generator: uniform, low: -1734, high: 1734}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [depthwise_convolution2d], outputs: [{dtype: uint8, scale: 0.0589, zero_point: 165}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-depthwise.float-bias
  graph:
    inputs: {x: {dtype: uint8, shape: [1, 4, 7, 4], scale: 0.0273, zero_point: 148}}
    constants:
      w: {dtype: int8, shape: [1, 2, 2, 4], scale: [0.00506, 0.00375, 0.00983, 0.00936], axis: 3}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize2, dequantize, k]}
    - {name: quantize, op: Quantize, inputs: [depthwise_convolution2d], outputs: [{dtype: uint8, scale: 0.0478, zero_point: 100}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-depthwise.scales-along-inputs
  graph:
    inputs: {x: {dtype: uint8, shape: [1, 4, 4, 6], scale: 0.0336, zero_point: 160}}
    constants:
      w: {dtype: int8, shape: [1, 2, 2, 4], scale: [0.004, 0.012], axis: 1}
      b: {dtype: int32, shape: [4], scale: 0.0001344, data: {generator: uniform, low: -22321, high: 22321}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [depthwise_convolution2d], outputs: [{dtype: uint8, scale: 0.0664, zero_point: 110}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-depthwise.weights-with-zero-point
  graph:
    inputs: {x: {dtype: uint8, shape: [1, 4, 6, 4], scale: 0.0304, zero_point: 118}}
    constants:
      w: {dtype: int8, shape: [1, 2, 2, 4], scale: [0.004, 0.012, 0.007, 0.002], zero_point: [9, -20, 0, 31], axis: 3}
      b: {dtype: int32, shape: [4], scale: [0.00012160001, 0.0003648, 0.0002128, 6.0800005e-05], axis: 0, data: {generator: uniform, low: -8223, high: 8223}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [depthwise_convolution2d], outputs: [{dtype: uint8, scale: 0.0824, zero_point: 94}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-transposed
  graph:
    inputs: {x: {dtype: uint8, shape: [2, 4, 6, 7], scale: 0.0346, zero_point: 145}}
    constants:
      w: {dtype: int8, shape: [4, 4, 2, 2], scale: [0.00951, 0.00322, 0.00547, 0.00519], axis: 0}
      b: {dtype: int32, shape: [4], scale: [0.00032904602, 0.000111412, 0.000189262, 0.000179574], axis: 0, data: {generator: uniform, low: -9117, high: 9117}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [transpose_convolution2d], outputs: [{dtype: uint8, scale: 0.116, zero_point: 134}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-transposed.nhwc.relu.float-input.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 4]}}
    constants:
      w: {dtype: int8, shape: [4, 2, 2, 4], scale: 0.00787}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {padding: [0, 1, 1, 0]}, inputs: [x, dequantize, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [transpose_convolution2d]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint8, scale: 0.1, zero_point: 130}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-transposed.clamp.unit
  graph:
    inputs: {x: {dtype: uint8, shape: [2, 4, 1, 1], scale: 0.0268, zero_point: 148}}
    constants:
      w: {dtype: int8, shape: [4, 4, 2, 2], scale: [0.0104, 0.00678, 0.00365, 0.00577], axis: 0}
      b: {dtype: int32, shape: [4], scale: [0.00027872, 0.00018170399, 9.782e-05, 0.000154636], axis: 0, data: {generator: uniform, low: -10763, high: 10763}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [transpose_convolution2d]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint8, scale: 0.0294, zero_point: 75}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-transposed.other-type.long
  graph:
    inputs: {x: {dtype: uint8, shape: [2, 4, 5, 4], scale: 0.0272, zero_point: 105}}
    constants:
      w: {dtype: int8, shape: [4, 4, 2, 2], scale: 0.00787}
      b: {dtype: int32, shape: [4], scale: 0.000214064, data: {generator: uniform, low: -14014, high: 14014}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [transpose_convolution2d], outputs: [{dtype: int8, scale: 0.0795, zero_point: 2}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-transposed.nhwc.floats
  graph:
    inputs: {x: {dtype: uint8, shape: [2, 7, 6, 4], scale: 0.0314, zero_point: 96}}
    constants:
      w: {dtype: int8, shape: [4, 2, 2, 4], scale: 0.00787}
      b: {dtype: int32, shape: [4], scale: 0.00024711798, data: {generator: uniform, low: -12139, high: 12139}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {padding: [0, 1, 1, 0]}, inputs: [dequantize3, dequantize, dequantize2]}
    outputs: [transpose_convolution2d]
- <<: *h27515b
  id: dequantized-transposed.bias-with-own-scale
  graph:
    inputs: {x: {dtype: uint8, shape: [1, 4, 7, 6], scale: 0.0313, zero_point: 99}}
    constants:
      w: {dtype: int8, shape: [4, 4, 2, 2], scale: 0.00787}
      b: {dtype: int32, shape: [4], scale: 0.001724317, data: {generator: uniform, low: -1739, high: 1739}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [transpose_convolution2d], outputs: [{dtype: uint8, scale: 0.104, zero_point: 88}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-transposed.float-bias
  graph:
    inputs: {x: {dtype: uint8, shape: [1, 4, 6, 4], scale: 0.0313, zero_point: 92}}
    constants:
      w: {dtype: int8, shape: [4, 4, 2, 2], scale: [0.00919, 0.00811, 0.00743, 0.00368], axis: 0}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize2, dequantize, k]}
    - {name: quantize, op: Quantize, inputs: [transpose_convolution2d], outputs: [{dtype: uint8, scale: 0.0942, zero_point: 96}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-transposed.scales-along-inputs
  graph:
    inputs: {x: {dtype: uint8, shape: [1, 4, 6, 4], scale: 0.0298, zero_point: 97}}
    constants:
      w: {dtype: int8, shape: [4, 4, 2, 2], scale: [0.004, 0.012, 0.007, 0.002], axis: 1}
      b: {dtype: int32, shape: [4], scale: 0.000119200005, data: {generator: uniform, low: -25167, high: 25167}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [transpose_convolution2d], outputs: [{dtype: uint8, scale: 0.107, zero_point: 108}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-transposed.weights-with-zero-point
  graph:
    inputs: {x: {dtype: uint8, shape: [2, 4, 7, 6], scale: 0.0288, zero_point: 149}}
    constants:
      w: {dtype: int8, shape: [4, 4, 2, 2], scale: [0.004, 0.012, 0.007, 0.002], zero_point: [9, -20, 0, 31], axis: 0}
      b: {dtype: int32, shape: [4], scale: [0.000115200004, 0.00034559998, 0.0002016, 5.7600002e-05], axis: 0, data: {generator: uniform, low: -8680, high: 8680}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 0]}, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [transpose_convolution2d], outputs: [{dtype: uint8, scale: 0.121, zero_point: 106}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-dense
  graph:
    inputs: {x: {dtype: uint8, shape: [5, 4], scale: 0.0339, zero_point: 107}}
    constants:
      w: {dtype: int8, shape: [4, 4], scale: [0.00796, 0.00431, 0.00969, 0.00429], axis: 0}
      b: {dtype: int32, shape: [4], scale: [0.000269844, 0.00014610901, 0.000328491, 0.000145431], axis: 0, data: {generator: uniform, low: -9132, high: 9132}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [fully_connected], outputs: [{dtype: uint8, scale: 0.0487, zero_point: 132}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-dense.nhwc.floats.float-input.cube
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    constants:
      w: {dtype: int8, shape: [4, 4], scale: 0.00787}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: fully_connected, op: FullyConnected, inputs: [x, dequantize, k]}
    outputs: [fully_connected]
- <<: *h27515b
  id: dequantized-dense.nhwc.relu.long
  graph:
    inputs: {x: {dtype: uint8, shape: [5, 4], scale: 0.0313, zero_point: 108}}
    constants:
      w: {dtype: int8, shape: [4, 4], scale: [0.00844, 0.00344, 0.00524, 0.00735], axis: 0}
      b: {dtype: int32, shape: [4], scale: [0.000264172, 0.000107672, 0.000164012, 0.00023005501], axis: 0, data: {generator: uniform, low: -11356, high: 11356}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint8, scale: 0.0666, zero_point: 115}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-dense.clamp.float-input.unit
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    constants:
      w: {dtype: int8, shape: [4, 4], scale: 0.00787}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: fully_connected, op: FullyConnected, inputs: [x, dequantize, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint8, scale: 0.0585, zero_point: 119}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-dense.other-type.float-input.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    constants:
      w: {dtype: int8, shape: [4, 4], scale: 0.00787}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: fully_connected, op: FullyConnected, inputs: [x, dequantize, k]}
    - {name: quantize, op: Quantize, inputs: [fully_connected], outputs: [{dtype: int8, scale: 0.0399, zero_point: -4}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-dense.bias-with-own-scale
  graph:
    inputs: {x: {dtype: uint8, shape: [5, 4], scale: 0.0307, zero_point: 147}}
    constants:
      w: {dtype: int8, shape: [4, 4], scale: [0.00866, 0.00779, 0.00829, 0.00521], axis: 0}
      b: {dtype: int32, shape: [4], scale: [0.001861034, 0.0016740711, 0.001781521, 0.001119629], axis: 0, data: {generator: uniform, low: -1612, high: 1612}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [fully_connected], outputs: [{dtype: uint8, scale: 0.0421, zero_point: 86}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-dense.float-bias
  graph:
    inputs: {x: {dtype: uint8, shape: [5, 4], scale: 0.0272, zero_point: 102}}
    constants:
      w: {dtype: int8, shape: [4, 4], scale: [0.00643, 0.0095, 0.00578, 0.00936], axis: 0}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [dequantize2, dequantize, k]}
    - {name: quantize, op: Quantize, inputs: [fully_connected], outputs: [{dtype: uint8, scale: 0.0418, zero_point: 178}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-dense.scales-along-inputs
  graph:
    inputs: {x: {dtype: uint8, shape: [5, 4], scale: 0.0335, zero_point: 103}}
    constants:
      w: {dtype: int8, shape: [4, 4], scale: [0.004, 0.012, 0.007, 0.002], axis: 1}
      b: {dtype: int32, shape: [4], scale: 0.00013400002, data: {generator: uniform, low: -22388, high: 22388}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [fully_connected], outputs: [{dtype: uint8, scale: 0.0735, zero_point: 128}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-dense.weights-with-zero-point
  graph:
    inputs: {x: {dtype: uint8, shape: [5, 4], scale: 0.0312, zero_point: 107}}
    constants:
      w: {dtype: int8, shape: [4, 4], scale: [0.004, 0.012, 0.007, 0.002], zero_point: [9, -20, 0, 31], axis: 0}
      b: {dtype: int32, shape: [4], scale: [0.0001248, 0.0003744, 0.0002184, 6.24e-05], axis: 0, data: {generator: uniform, low: -8012, high: 8012}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [dequantize3, dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [fully_connected], outputs: [{dtype: uint8, scale: 0.0505, zero_point: 104}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-matmul
  graph:
    inputs: {x: {dtype: uint8, shape: [5, 4], scale: 0.0279, zero_point: 114}}
    constants: {w: {dtype: int8, shape: [4, 4], scale: 0.00787}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [dequantize2, dequantize]}
    - {name: quantize, op: Quantize, inputs: [batch_mat_mul], outputs: [{dtype: uint8, scale: 0.0284, zero_point: 127}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-matmul.clamp.float-input.cube
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    constants: {w: {dtype: int8, shape: [4, 4], scale: 0.00787}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, dequantize]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [batch_mat_mul]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint8, scale: 0.0428, zero_point: 117}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-matmul.nhwc.relu.float-input
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    constants: {w: {dtype: int8, shape: [4, 4], scale: 0.00787}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, dequantize]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_mat_mul]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint8, scale: 0.0394, zero_point: 123}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-matmul.floats.float-input.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    constants: {w: {dtype: int8, shape: [4, 4], scale: [0.00843, 0.00852, 0.00649, 0.00793], axis: 1}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, dequantize]}
    outputs: [batch_mat_mul]
- <<: *h27515b
  id: dequantized-matmul.bias-with-own-scale
  graph:
    inputs: {x: {dtype: uint8, shape: [5, 4], scale: 0.0301, zero_point: 153}}
    constants:
      w: {dtype: int8, shape: [4, 4], scale: 0.00787}
      b: {dtype: int32, shape: [4], scale: 0.0016582089, data: {generator: uniform, low: -1809, high: 1809}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [b]}
    - {name: dequantize3, op: Dequantize, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [dequantize3, dequantize]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [add], outputs: [{dtype: uint8, scale: 0.0532, zero_point: 101}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-matmul.float-bias
  graph:
    inputs: {x: {dtype: uint8, shape: [5, 4], scale: 0.033, zero_point: 141}}
    constants:
      w: {dtype: int8, shape: [4, 4], scale: 0.00787}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [dequantize2, dequantize]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    - {name: quantize, op: Quantize, inputs: [add], outputs: [{dtype: uint8, scale: 0.0535, zero_point: 180}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-matmul.scales-along-inputs
  graph:
    inputs: {x: {dtype: uint8, shape: [5, 4], scale: 0.0293, zero_point: 92}}
    constants: {w: {dtype: int8, shape: [4, 4], scale: [0.004, 0.012, 0.007, 0.002], axis: 0}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [dequantize2, dequantize]}
    - {name: quantize, op: Quantize, inputs: [batch_mat_mul], outputs: [{dtype: uint8, scale: 0.0499, zero_point: 96}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-matmul.nhwc.other-type.long
  graph:
    inputs: {x: {dtype: uint8, shape: [5, 4], scale: 0.0287, zero_point: 158}}
    constants: {w: {dtype: int8, shape: [4, 4], scale: [0.00393, 0.00547, 0.00472, 0.00834], axis: 1}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [dequantize2, dequantize]}
    - {name: quantize, op: Quantize, inputs: [batch_mat_mul], outputs: [{dtype: int8, scale: 0.0176, zero_point: -18}]}
    outputs: [quantize]
- <<: *h27515b
  id: dequantized-matmul.weights-with-zero-point
  graph:
    inputs: {x: {dtype: uint8, shape: [5, 4], scale: 0.0268, zero_point: 150}}
    constants: {w: {dtype: int8, shape: [4, 4], scale: [0.004, 0.012, 0.007, 0.002], zero_point: [9, -20, 0, 31], axis: 1}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [w]}
    - {name: dequantize2, op: Dequantize, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [dequantize2, dequantize]}
    - {name: quantize, op: Quantize, inputs: [batch_mat_mul], outputs: [{dtype: uint8, scale: 0.0272, zero_point: 126}]}
    outputs: [quantize]
- <<: &h448386 {description: A clamp before a quantize may go only if the codes saturate within its limits., tags: [generated]}
  id: limited-then-quantized-relu
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint8, scale: 0.0627, zero_point: 128}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu.quint4.narrow.per-axis.dense.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint4, scale: [0.133, 0.133, 0.133, 0.133, 0.133, 0.133], zero_point: [0, 8, 8, 8, 8, 8], axis: 0}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu.qint4.from-0.zero-at-0.dequantize.packed
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 8], scale: 0.0716, zero_point: 94}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: int4, scale: 1.14}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu.qint16.just-below-0.per-axis.unit
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: int16, scale: [0.000107, 0.000107, 0.000107, 0.000107, 0.000107, 0.000107], zero_point: [-32768, 0, 0, 0, 0, 0], axis: 0}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu.qint8.from-0-to-6.zero-at-0.unit
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: int8, scale: 0.0472}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu.quint16.just-below-0.zero-at-0.dense
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint16, scale: 9.16e-05}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu.qint4.just-below-0.dense.long
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [22, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [22]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: int4, scale: 0.467, zero_point: -6}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu.qint16.narrow.dequantize
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 8], scale: 0.0715, zero_point: 114}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: int16, scale: 3.05e-05, zero_point: -16375}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu.qint8.from-0.per-axis.dense
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: int8, scale: [0.0314, 0.0314, 0.0314, 0.0314, 0.0314, 0.0314], zero_point: [-128, 0, 0, 0, 0, 0], axis: 0}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu.relu-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint8, scale: 0.0627, zero_point: 128}]}
    outputs: [quantize, relu]
- <<: *h448386
  id: limited-then-quantized-relu.just-below-0.per-axis.dequantize.unit
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 8], scale: 0.0682, zero_point: 137}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint8, scale: [0.0275, 0.0275, 0.0275, 0.0275, 0.0275, 0.0275], zero_point: [0, 128, 128, 128, 128, 128], axis: 0}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu.quint4.zero-at-0.dense.long
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [22, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [22]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint4, scale: 0.533}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu.qint4.from-0-to-6.per-axis.long
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: int4, scale: [0.4, 0.4, 0.4, 0.4, 0.4, 0.4], zero_point: [-8, 0, 0, 0, 0, 0], axis: 0}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu.from-0-to-6.zero-at-0.dense
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint8, scale: 0.0235}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu.qint8.just-below-0.dequantize.long
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 8], scale: 0.0542, zero_point: 96}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: int8, scale: 0.0275, zero_point: -92}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu.quint16.from-0.per-axis
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint16, scale: [0.000122, 0.000122, 0.000122, 0.000122, 0.000122, 0.000122], zero_point: [0, 32768, 32768, 32768, 32768, 32768], axis: 0}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu6
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint8, scale: 0.0627, zero_point: 128}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu6.qint8.from-0-to-6.per-axis.dense.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: int8, scale: [0.0235, 0.0235, 0.0235, 0.0235, 0.0235, 0.0235], zero_point: [-128, 0, 0, 0, 0, 0], axis: 0}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu6.quint16.narrow.zero-at-0.dequantize
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 8], scale: 0.062, zero_point: 102}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint16, scale: 2.29e-05}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu6.quint4.from-0.zero-at-0.dense.packed
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [16, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint4, scale: 0.533}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu6.qint4.just-below-0.dequantize.unit
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 8], scale: 0.0686, zero_point: 109}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: int4, scale: 0.467, zero_point: -6}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu6.qint16.from-0.per-axis.dequantize
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 8], scale: 0.0642, zero_point: 92}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: int16, scale: [0.000122, 0.000122, 0.000122, 0.000122, 0.000122, 0.000122], zero_point: [-32768, 0, 0, 0, 0, 0], axis: 0}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu6.quint4.just-below-0.per-axis
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint4, scale: [0.467, 0.467, 0.467, 0.467, 0.467, 0.467], zero_point: [0, 8, 8, 8, 8, 8], axis: 0}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu6.qint8.zero-at-0.dequantize.long
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 8], scale: 0.0579, zero_point: 158}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: int8, scale: 0.063}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu6.quint16.from-0.dense.long
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [22, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [22]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint16, scale: 0.000122}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu6.qint16.narrow.zero-at-0.unit
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: int16, scale: 4.58e-05}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu6.qint4.narrow.per-axis.dense.long
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [22, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [22]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: int4, scale: [0.133, 0.133, 0.133, 0.133, 0.133, 0.133], zero_point: [-8, 0, 0, 0, 0, 0], axis: 0}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu6.clamp-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint8, scale: 0.0627, zero_point: 128}]}
    outputs: [quantize, clamp]
- <<: *h448386
  id: limited-then-quantized-relu6.quint4.from-0-to-6
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint4, scale: 0.4}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu6.just-below-0.zero-at-0.dense
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [5, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint8, scale: 0.0235}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu6.from-0-to-6.zero-at-0.dequantize.cube
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 8], scale: 0.0597, zero_point: 157}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint8, scale: 0.0235}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-relu6.qint8.narrow.dense.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: int8, scale: 0.00784, zero_point: -64}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-clamp
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint8, scale: 0.0627, zero_point: 128}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-clamp.quint4.from-0.zero-at-0.dense.packed
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [16, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint4, scale: 0.533}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-clamp.qint8.from-0-to-6.per-axis.dequantize
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 8], scale: 0.0578, zero_point: 163}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: int8, scale: [0.0235, 0.0235, 0.0235, 0.0235, 0.0235, 0.0235], zero_point: [-128, 0, 0, 0, 0, 0], axis: 0}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-clamp.quint16.just-below-0.dense.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint16, scale: 0.000107, zero_point: 9346}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-clamp.qint16.narrow.zero-at-0
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: int16, scale: 4.58e-05}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-clamp.qint4.from-0.per-axis
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: int4, scale: [0.533, 0.533, 0.533, 0.533, 0.533, 0.533], zero_point: [-8, 0, 0, 0, 0, 0], axis: 0}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-clamp-above-0
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 1, max: 6}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint8, scale: 0.0627, zero_point: 128}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-clamp-above-0.quint16.from-0-to-6.per-axis.dense.unit
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [5, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 1, max: 6}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint16, scale: [9.16e-05, 9.16e-05, 9.16e-05, 9.16e-05, 9.16e-05, 9.16e-05], zero_point: [0, 32768, 32768, 32768, 32768, 32768], axis: 0}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-clamp-above-0.qint4.from-0.zero-at-0.dequantize.cube
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 8], scale: 0.0536, zero_point: 146}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 1, max: 6}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: int4, scale: 1.14}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-clamp-above-0.qint16.just-below-0.dequantize
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 8], scale: 0.0567, zero_point: 98}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 1, max: 6}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: int16, scale: 0.000107, zero_point: -23422}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-clamp-above-0.qint8.narrow.dense.long
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [19, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 1, max: 6}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: int8, scale: 0.00784, zero_point: -64}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-clamp-above-0.quint4.just-below-0.zero-at-0.packed
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 1, max: 6}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint4, scale: 0.4}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-leaky
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [leaky_relu], outputs: [{dtype: uint8, scale: 0.0627, zero_point: 128}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-leaky.quint4.from-0-to-6.per-axis.dequantize.cube
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 8], scale: 0.0624, zero_point: 162}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [leaky_relu], outputs: [{dtype: uint4, scale: [0.4, 0.4, 0.4, 0.4, 0.4, 0.4], zero_point: [0, 8, 8, 8, 8, 8], axis: 0}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-leaky.quint16.narrow.zero-at-0.dequantize.packed
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 8], scale: 0.0693, zero_point: 138}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [leaky_relu], outputs: [{dtype: uint16, scale: 2.29e-05}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-leaky.qint4.from-0.dense.long
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [22, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [22]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [leaky_relu], outputs: [{dtype: int4, scale: 0.533, zero_point: -8}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-leaky.qint16.just-below-0.zero-at-0.dequantize.cube
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 8], scale: 0.0692, zero_point: 108}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [leaky_relu], outputs: [{dtype: int16, scale: 0.000183}]}
    outputs: [quantize]
- <<: *h448386
  id: limited-then-quantized-leaky.qint8.from-0-to-6.dense.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -8.0, high: 8.0}}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [fully_connected]}
    - {name: quantize, op: Quantize, inputs: [leaky_relu], outputs: [{dtype: int8, scale: 0.0235, zero_point: -128}]}
    outputs: [quantize]
- <<: &hc4f73d {description: 'Of two quantizations in a row, the coarser steps and the narrower range both show.', tags: [generated]}
  id: quantized-twice
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 6, 4], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.0315, zero_point: 128}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: quantize2, op: Quantize, inputs: [dequantize], outputs: [{dtype: uint8, scale: 0.0315, zero_point: 128}]}
    - {name: dequantize2, op: Dequantize, inputs: [quantize2]}
    outputs: [dequantize2]
- <<: *hc4f73d
  id: quantized-twice.shifted.coarser.transpose.codes.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.0333, zero_point: 15}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [dequantize]}
    - {name: quantize2, op: Quantize, inputs: [transpose], outputs: [{dtype: uint8, scale: 0.176, zero_point: 15}]}
    outputs: [quantize2]
- <<: *hc4f73d
  id: quantized-twice.narrow.other-type.max-pool.codes.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 19], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.0118, zero_point: 85}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: max, op: Pooling2d, attrs: {stride: [2, 2], padding: [0, 1, 0, 0], function: max, window: [2, 2]}, inputs: [dequantize]}
    - {name: quantize2, op: Quantize, inputs: [max], outputs: [{dtype: int8, scale: 0.0118, zero_point: -43}]}
    outputs: [quantize2]
- <<: *hc4f73d
  id: quantized-twice.coarse.finer.reshape
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 6], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.504, zero_point: 128}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: reshape, op: Reshape, attrs: {shape: [144]}, inputs: [dequantize]}
    - {name: quantize2, op: Quantize, inputs: [reshape], outputs: [{dtype: uint8, scale: 0.302, zero_point: 128}]}
    - {name: dequantize2, op: Dequantize, inputs: [quantize2]}
    outputs: [dequantize2]
- <<: *hc4f73d
  id: quantized-twice.shifted.narrower.max-pool
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 6], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.0333, zero_point: 15}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: max, op: Pooling2d, attrs: {stride: [2, 2], padding: [0, 0, 0, 1], function: max, window: [2, 2]}, inputs: [dequantize]}
    - {name: quantize2, op: Quantize, inputs: [max], outputs: [{dtype: uint8, scale: 0.00999, zero_point: 15}]}
    - {name: dequantize2, op: Dequantize, inputs: [quantize2]}
    outputs: [dequantize2]
- <<: *hc4f73d
  id: quantized-twice.other-zero-point.reshape.codes.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 4, 6], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.0315, zero_point: 128}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: reshape, op: Reshape, attrs: {shape: [48]}, inputs: [dequantize]}
    - {name: quantize2, op: Quantize, inputs: [reshape], outputs: [{dtype: uint8, scale: 0.0315, zero_point: 64}]}
    outputs: [quantize2]
- <<: *hc4f73d
  id: quantized-twice.narrow.16-bits.reshape.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 8], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.0118, zero_point: 85}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: reshape, op: Reshape, attrs: {shape: [320]}, inputs: [dequantize]}
    - {name: quantize2, op: Quantize, inputs: [reshape], outputs: [{dtype: int16, scale: 6.12e-05}]}
    - {name: dequantize2, op: Dequantize, inputs: [quantize2]}
    outputs: [dequantize2]
- <<: *hc4f73d
  id: quantized-twice.qint8
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 6], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: int8, scale: 0.0315}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: quantize2, op: Quantize, inputs: [dequantize], outputs: [{dtype: int8, scale: 0.0315}]}
    - {name: dequantize2, op: Dequantize, inputs: [quantize2]}
    outputs: [dequantize2]
- <<: *hc4f73d
  id: quantized-twice.qint16
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 7, 3], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: int16, scale: 0.000122}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: quantize2, op: Quantize, inputs: [dequantize], outputs: [{dtype: int16, scale: 0.000122}]}
    - {name: dequantize2, op: Dequantize, inputs: [quantize2]}
    outputs: [dequantize2]
- <<: *hc4f73d
  id: quantized-twice.quantize-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 7], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.0315, zero_point: 128}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: quantize2, op: Quantize, inputs: [dequantize], outputs: [{dtype: uint8, scale: 0.0315, zero_point: 128}]}
    - {name: dequantize2, op: Dequantize, inputs: [quantize2]}
    outputs: [dequantize2, quantize]
- <<: *hc4f73d
  id: quantized-twice.coarse.16-bits.transpose.codes
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 6, 7], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.504, zero_point: 128}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [dequantize]}
    - {name: quantize2, op: Quantize, inputs: [transpose], outputs: [{dtype: int16, scale: 0.000123}]}
    outputs: [quantize2]
- <<: *hc4f73d
  id: quantized-twice.narrow.other-zero-point.transpose.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.0118, zero_point: 85}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [dequantize]}
    - {name: quantize2, op: Quantize, inputs: [transpose], outputs: [{dtype: uint8, scale: 0.0118, zero_point: 149}]}
    - {name: dequantize2, op: Dequantize, inputs: [quantize2]}
    outputs: [dequantize2]
- <<: *hc4f73d
  id: quantized-twice.quint16
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 7], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint16, scale: 0.000122, zero_point: 32768}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: quantize2, op: Quantize, inputs: [dequantize], outputs: [{dtype: uint16, scale: 0.000122, zero_point: 32768}]}
    - {name: dequantize2, op: Dequantize, inputs: [quantize2]}
    outputs: [dequantize2]
- <<: *hc4f73d
  id: quantized-twice.coarse.coarser
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 6], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.504, zero_point: 128}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: quantize2, op: Quantize, inputs: [dequantize], outputs: [{dtype: uint8, scale: 2.67, zero_point: 128}]}
    - {name: dequantize2, op: Dequantize, inputs: [quantize2]}
    outputs: [dequantize2]
- <<: *hc4f73d
  id: quantized-twice.narrow.narrower.codes.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 16], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.0118, zero_point: 85}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: quantize2, op: Quantize, inputs: [dequantize], outputs: [{dtype: uint8, scale: 0.00354, zero_point: 85}]}
    outputs: [quantize2]
- <<: *hc4f73d
  id: quantized-twice.other-type.transpose
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 7, 6], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.0315, zero_point: 128}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [dequantize]}
    - {name: quantize2, op: Quantize, inputs: [transpose], outputs: [{dtype: int8, scale: 0.0313, zero_point: -1}]}
    - {name: dequantize2, op: Dequantize, inputs: [quantize2]}
    outputs: [dequantize2]
- <<: &hd5e8e9 {description: 'A dequantize and a quantize cancel only if scale, zero point and type all agree.', tags: [generated]}
  id: requantized
  graph:
    inputs: {x: {dtype: uint8, shape: [8, 3], scale: 0.0281, zero_point: 97}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [dequantize], outputs: [{dtype: uint8, scale: 0.0281, zero_point: 97}]}
    outputs: [quantize]
- <<: *hd5e8e9
  id: requantized.other-type.in-float16.directly.unit
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 1], scale: 0.0329, zero_point: 150}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: int8, scale: 0.0329, zero_point: 22}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [quantize]}
    outputs: [transpose]
- <<: *hd5e8e9
  id: requantized.nearly-same.directly.packed
  graph:
    inputs: {x: {dtype: uint8, shape: [5, 16], scale: 0.0299, zero_point: 146}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.0311, zero_point: 146}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [quantize]}
    outputs: [transpose]
- <<: *hd5e8e9
  id: requantized.other-scale.in-float16.directly
  graph:
    inputs: {x: {dtype: uint8, shape: [3, 9], scale: 0.028, zero_point: 159}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.0392, zero_point: 159}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [quantize]}
    outputs: [transpose]
- <<: *hd5e8e9
  id: requantized.other-zero-point.in-float16
  graph:
    inputs: {x: {dtype: uint8, shape: [7, 5], scale: 0.0292, zero_point: 164}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x], outputs: [{dtype: float16}]}
    - {name: quantize, op: Quantize, inputs: [dequantize], outputs: [{dtype: uint8, scale: 0.0292, zero_point: 155}]}
    outputs: [quantize]
- <<: *hd5e8e9
  id: requantized.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [8, 6], scale: 0.031, zero_point: -22}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [dequantize], outputs: [{dtype: int8, scale: 0.031, zero_point: -22}]}
    outputs: [quantize]
- <<: &h215eea {description: A gain or an offset joins a quantization only if rounding and limits stay the same., tags: [generated]}
  id: affine-beside-codes
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [1.7]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: quantize, op: Quantize, inputs: [mul], outputs: [{dtype: uint8, scale: 0.0275, zero_point: 109}]}
    outputs: [quantize]
- <<: *h215eea
  id: affine-beside-codes.after-a-pair.add.vector.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4, high: 4}}}
    constants: {k: {dtype: float32, shape: [6], data: [1.5, -0.75, 2, 1.5, -0.75, 2]}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.0196, zero_point: 102}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [dequantize, k]}
    outputs: [add]
- <<: *h215eea
  id: affine-beside-codes.after-dequantize.sub-from.negative.long
  graph:
    inputs: {x: {dtype: uint8, shape: [9, 19], scale: 0.0284, zero_point: 142}}
    constants: {k: {dtype: float32, shape: [], data: [-1.7]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, dequantize]}
    outputs: [sub]
- <<: *h215eea
  id: affine-beside-codes.div.negative.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 8]}}
    constants: {k: {dtype: float32, shape: [], data: [-1.7]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: quantize, op: Quantize, inputs: [div], outputs: [{dtype: uint8, scale: 0.0275, zero_point: 109}]}
    outputs: [quantize]
- <<: *h215eea
  id: affine-beside-codes.qint8
  graph:
    inputs: {x: {dtype: float32, shape: [9, 3]}}
    constants: {k: {dtype: float32, shape: [], data: [1.7]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: quantize, op: Quantize, inputs: [mul], outputs: [{dtype: int8, scale: 0.0275, zero_point: -19}]}
    outputs: [quantize]
- <<: *h215eea
  id: affine-beside-codes.qint16
  graph:
    inputs: {x: {dtype: float32, shape: [5, 9]}}
    constants: {k: {dtype: float32, shape: [], data: [1.7]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: quantize, op: Quantize, inputs: [mul], outputs: [{dtype: int16, scale: 0.000122}]}
    outputs: [quantize]
- <<: *h215eea
  id: affine-beside-codes.mul-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [5, 8]}}
    constants: {k: {dtype: float32, shape: [], data: [1.7]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: quantize, op: Quantize, inputs: [mul], outputs: [{dtype: uint8, scale: 0.0275, zero_point: 109}]}
    outputs: [quantize, mul]
- <<: *h215eea
  id: affine-beside-codes.quint16
  graph:
    inputs: {x: {dtype: float32, shape: [5, 7]}}
    constants: {k: {dtype: float32, shape: [], data: [1.7]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: quantize, op: Quantize, inputs: [mul], outputs: [{dtype: uint16, scale: 0.000122, zero_point: 32768}]}
    outputs: [quantize]
- <<: *h215eea
  id: affine-beside-codes.after-a-pair.negative
  graph:
    inputs: {x: {dtype: float32, shape: [9, 3], data: {generator: uniform, low: -4, high: 4}}}
    constants: {k: {dtype: float32, shape: [], data: [-1.7]}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.0196, zero_point: 102}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [dequantize, k]}
    outputs: [mul]
- <<: *h215eea
  id: affine-beside-codes.after-dequantize.vector.cube
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 6], scale: 0.0297, zero_point: 144}}
    constants: {k: {dtype: float32, shape: [6], data: [1.5, -0.75, 2, 1.5, -0.75, 2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [dequantize, k]}
    outputs: [mul]
- <<: *h215eea
  id: affine-beside-codes.after-dequantize.div.unit
  graph:
    inputs: {x: {dtype: uint8, shape: [7, 1], scale: 0.0331, zero_point: 137}}
    constants: {k: {dtype: float32, shape: [], data: [1.7]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [dequantize, k]}
    outputs: [div]
- <<: &h8ce382 {description: A quantization that moves past a layer keeps each scale with its elements., tags: [generated]}
  id: moved-past-scales
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: [0.0277, 0.0609, 0.0415, 0.0277], zero_point: [35, 40, 45, 35], axis: 1}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [dequantize]}
    outputs: [transpose]
- <<: *h8ce382
  id: moved-past-scales.pad.both.whole
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.0268, zero_point: 30}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [0, 0]], value: 0.5}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [pad], outputs: [{dtype: int8, scale: 0.0268, zero_point: 30}]}
    outputs: [quantize]
- <<: *h8ce382
  id: moved-past-scales.unsqueeze.quantize-last.last
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 4, 4, 4]}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [reshape], outputs: [{dtype: int8, scale: [0.032, 0.0704, 0.048, 0.032], zero_point: [10, 15, 20, 10], axis: 3}]}
    outputs: [quantize]
- <<: *h8ce382
  id: moved-past-scales.maximum.quantize-last.first
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [max], outputs: [{dtype: int8, scale: [0.0301, 0.0662, 0.0451, 0.0301], zero_point: [13, 18, 23, 13], axis: 0}]}
    outputs: [quantize]
- <<: *h8ce382
  id: moved-past-scales.gather.constant.whole
  graph:
    inputs: {x2: {dtype: float32, shape: [4, 4, 4]}}
    constants:
      x: {dtype: int8, shape: [4, 4, 4], scale: 0.0298, zero_point: 30}
      k: {dtype: int32, shape: [4], data: [2, 0, 1, 1]}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [dequantize, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, x2]}
    outputs: [mul]
- <<: *h8ce382
  id: moved-past-scales.slice.quantize-last.whole
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 1, 1], end: [4, 4, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [strided_slice], outputs: [{dtype: int8, scale: 0.031, zero_point: -10}]}
    outputs: [quantize]
- <<: *h8ce382
  id: moved-past-scales.swap.quantize-last
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [transpose], outputs: [{dtype: int8, scale: [0.033, 0.0726, 0.0495, 0.033], zero_point: [17, 22, 27, 17], axis: 1}]}
    outputs: [quantize]
- <<: *h8ce382
  id: moved-past-scales.concat.whole
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.0335, zero_point: 16}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-5, 4, 4], stride: [-1, 1, 1]}, inputs: [dequantize]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [dequantize, strided_slice]}
    outputs: [concat]
- <<: *h8ce382
  id: moved-past-scales.merge.constant.first
  graph:
    inputs: {x2: {dtype: float32, shape: [16, 4]}}
    constants: {x: {dtype: int8, shape: [4, 4, 4], scale: [0.0321, 0.0706, 0.0481, 0.0321], zero_point: [-13, -8, -3, -13], axis: 0}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4]}, inputs: [dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [reshape, x2]}
    outputs: [mul]
- <<: *h8ce382
  id: moved-past-scales.quint8
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: [0.028, 0.0616, 0.042, 0.028], zero_point: [147, 152, 157, 147], axis: 1}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [dequantize]}
    outputs: [transpose]
- <<: *h8ce382
  id: moved-past-scales.qint16
  graph:
    inputs: {x: {dtype: int16, shape: [4, 4, 4], scale: [0.000117, 0.000257, 0.000176, 0.000117], axis: 1}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [dequantize]}
    outputs: [transpose]
- <<: *h8ce382
  id: moved-past-scales.dequantize-is-output
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: [0.0273, 0.0601, 0.041, 0.0273], zero_point: [12, 17, 22, 12], axis: 1}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [dequantize]}
    outputs: [transpose, dequantize]
- <<: *h8ce382
  id: moved-past-scales.dequantize-is-reread
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: [0.0268, 0.059, 0.0402, 0.0268], zero_point: [9, 14, 19, 9], axis: 1}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [dequantize]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [dequantize]}
    outputs: [transpose, neg]
- <<: *h8ce382
  id: moved-past-scales.unsqueeze.constant
  graph:
    inputs: {x2: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants: {x: {dtype: int8, shape: [4, 4, 4], scale: [0.0342, 0.0752, 0.0513, 0.0342], zero_point: [-35, -30, -25, -35], axis: 1}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 4, 4, 4]}, inputs: [dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [reshape, x2]}
    outputs: [mul]
- <<: *h8ce382
  id: moved-past-scales.swap.both.first
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: [0.0319, 0.0702, 0.0478, 0.0319], zero_point: [28, 33, 38, 28], axis: 0}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [transpose], outputs: [{dtype: int8, scale: [0.0319, 0.0702, 0.0478, 0.0319], zero_point: [28, 33, 38, 28], axis: 0}]}
    outputs: [quantize]
- <<: *h8ce382
  id: moved-past-scales.constant.last
  graph:
    inputs: {x2: {dtype: float32, shape: [4, 4, 4]}}
    constants: {x: {dtype: int8, shape: [4, 4, 4], scale: [0.0304, 0.0669, 0.0456, 0.0304], zero_point: [-16, -11, -6, -16], axis: 2}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, x2]}
    outputs: [mul]
- <<: *h8ce382
  id: moved-past-scales.merge.last
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: [0.0339, 0.0746, 0.0509, 0.0339], zero_point: [-34, -29, -24, -34], axis: 2}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4]}, inputs: [dequantize]}
    outputs: [reshape]
- <<: *h8ce382
  id: moved-past-scales.slice.both.last
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: [0.0295, 0.0649, 0.0443, 0.0295], zero_point: [-19, -14, -9, -19], axis: 2}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 1, 1], end: [4, 4, 4], stride: [1, 1, 1]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [strided_slice], outputs: [{dtype: int8, scale: [0.0295, 0.0649, 0.0443], zero_point: [-19, -14, -9], axis: 2}]}
    outputs: [quantize]
- <<: *h8ce382
  id: moved-past-scales.pad.first
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: [0.0304, 0.0669, 0.0456, 0.0304], zero_point: [11, 16, 21, 11], axis: 0}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [0, 0]], value: 0.5}, inputs: [dequantize]}
    outputs: [pad]
- <<: &h1d208f {description: A layer becomes a quantized kernel only if all its operands are codes that it can take., tags: [generated]}
  id: half-quantized
  graph:
    inputs:
      x: {dtype: uint8, shape: [6, 6], scale: 0.0291, zero_point: 137}
      x2: {dtype: int8, shape: [6, 6], scale: 0.0502, zero_point: 19, data: {generator: uniform, low: -21, high: 127}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: dequantize2, op: Dequantize, inputs: [x2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [dequantize, dequantize2]}
    - {name: quantize, op: Quantize, inputs: [add], outputs: [{dtype: uint8, scale: 0.0523, zero_point: 108}]}
    outputs: [quantize]
- <<: *h1d208f
  id: half-quantized.product.float.cube
  graph:
    inputs:
      x: {dtype: uint8, shape: [6, 6], scale: 0.0274, zero_point: 147}
      x2: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -2.0, high: 7.0}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [dequantize, x2]}
    - {name: quantize, op: Quantize, inputs: [batch_mat_mul], outputs: [{dtype: uint8, scale: 0.252, zero_point: 100}]}
    outputs: [quantize]
- <<: *h1d208f
  id: half-quantized.mul.same-codes.long
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 6], scale: 0.0284, zero_point: 144}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [dequantize, dequantize]}
    - {name: quantize, op: Quantize, inputs: [mul], outputs: [{dtype: uint8, scale: 0.0647}]}
    outputs: [quantize]
- <<: *h1d208f
  id: half-quantized.select.constant-float
  graph:
    inputs:
      x: {dtype: uint8, shape: [6, 6], scale: 0.0267, zero_point: 149}
      m: {dtype: bool, shape: [6, 6]}
    constants: {k: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -2.0, high: 7.0}}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: select, op: Select, inputs: [m, dequantize, k]}
    - {name: quantize, op: Quantize, inputs: [select], outputs: [{dtype: uint8, scale: 0.0408, zero_point: 87}]}
    outputs: [quantize]
- <<: *h1d208f
  id: half-quantized.concat.constant-float.packed
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 6], scale: 0.031, zero_point: 94}}
    constants: {k: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -2.0, high: 7.0}}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [dequantize, k]}
    - {name: quantize, op: Quantize, inputs: [concat], outputs: [{dtype: uint8, scale: 0.0369, zero_point: 71}]}
    outputs: [quantize]
- <<: &h0e8aca {description: A cast in the middle may go only if its type holds every value of the first., tags: [generated]}
  id: cast-twice-float32-float16-back
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9], data: {generator: magnitudes, low: 9, high: 15, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float32-float16-onward
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9], data: {generator: magnitudes, low: 9, high: 15, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bfloat16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float32-bfloat16-back
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9], data: {generator: magnitudes, low: 34, high: 40, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bfloat16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float32-bfloat16-onward
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9], data: {generator: magnitudes, low: 9, high: 15, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bfloat16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float32-int64-back
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9], data: {generator: magnitudes, low: -2, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int64}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float32-int64-onward
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9], data: {generator: magnitudes, low: -2, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int64}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bfloat16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float32-int32-back
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9], data: {generator: magnitudes, low: -2, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float32-int32-onward
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9], data: {generator: magnitudes, low: -2, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bfloat16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float32-int8-back
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9], data: {generator: magnitudes, low: -2, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float32-int8-onward
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9], data: {generator: magnitudes, low: -2, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bfloat16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float32-uint8-back
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9], data: {generator: magnitudes, low: -2, high: 6, signed: false}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: uint8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float32-uint8-onward
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9], data: {generator: magnitudes, low: -2, high: 6, signed: false}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: uint8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float32-bool-back
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9], data: {generator: choice, of: [0, 0, 0, 0, 0.5, 1, 2, 100, 256, 65536, 4294967296, -1]}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bool}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float32-bool-onward
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9], data: {generator: choice, of: [0, 0, 0, 0, 0.5, 1, 2, 100, 256, 65536, 4294967296, -1]}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bool}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bfloat16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float16-float32-back
  graph:
    inputs: {x: {dtype: float16, shape: [4, 9], data: {generator: magnitudes, low: 9, high: 15, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float16-bfloat16-back
  graph:
    inputs: {x: {dtype: float16, shape: [4, 9], data: {generator: magnitudes, low: 9, high: 15, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bfloat16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float16-int64-back
  graph:
    inputs: {x: {dtype: float16, shape: [4, 9], data: {generator: magnitudes, low: -2, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int64}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float16-int32-back
  graph:
    inputs: {x: {dtype: float16, shape: [4, 9], data: {generator: magnitudes, low: -2, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float16-int8-back
  graph:
    inputs: {x: {dtype: float16, shape: [4, 9], data: {generator: magnitudes, low: -2, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float16-uint8-back
  graph:
    inputs: {x: {dtype: float16, shape: [4, 9], data: {generator: magnitudes, low: -2, high: 6, signed: false}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: uint8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-float16-bool-back
  graph:
    inputs: {x: {dtype: float16, shape: [4, 9], data: {generator: choice, of: [0, 0, 0, 0, 0.5, 1, 2, 100, 256, -1]}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bool}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-bfloat16-float32-back
  graph:
    inputs: {x: {dtype: bfloat16, shape: [4, 9], data: {generator: magnitudes, low: 34, high: 40, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bfloat16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-bfloat16-float16-back
  graph:
    inputs: {x: {dtype: bfloat16, shape: [4, 9], data: {generator: magnitudes, low: 9, high: 15, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bfloat16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-bfloat16-int64-back
  graph:
    inputs: {x: {dtype: bfloat16, shape: [4, 9], data: {generator: magnitudes, low: -2, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int64}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bfloat16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-bfloat16-int32-back
  graph:
    inputs: {x: {dtype: bfloat16, shape: [4, 9], data: {generator: magnitudes, low: -2, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bfloat16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-bfloat16-int8-back
  graph:
    inputs: {x: {dtype: bfloat16, shape: [4, 9], data: {generator: magnitudes, low: -2, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bfloat16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-bfloat16-uint8-back
  graph:
    inputs: {x: {dtype: bfloat16, shape: [4, 9], data: {generator: magnitudes, low: -2, high: 6, signed: false}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: uint8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bfloat16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-bfloat16-bool-back
  graph:
    inputs: {x: {dtype: bfloat16, shape: [4, 9], data: {generator: choice, of: [0, 0, 0, 0, 0.5, 1, 2, 100, 256, 65536, 4294967296, -1]}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bool}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bfloat16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int64-float32-back
  graph:
    inputs: {x: {dtype: int64, shape: [4, 9], data: {generator: magnitudes, low: 34, high: 40, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int64}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int64-float32-onward
  graph:
    inputs: {x: {dtype: int64, shape: [4, 9], data: {generator: magnitudes, low: 9, high: 15, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int64-float16-back
  graph:
    inputs: {x: {dtype: int64, shape: [4, 9], data: {generator: magnitudes, low: 9, high: 15, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int64}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int64-float16-onward
  graph:
    inputs: {x: {dtype: int64, shape: [4, 9], data: {generator: magnitudes, low: 9, high: 15, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int64-bfloat16-back
  graph:
    inputs: {x: {dtype: int64, shape: [4, 9], data: {generator: magnitudes, low: 34, high: 40, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bfloat16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int64}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int64-bfloat16-onward
  graph:
    inputs: {x: {dtype: int64, shape: [4, 9], data: {generator: magnitudes, low: 34, high: 40, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bfloat16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int64-int32-back
  graph:
    inputs: {x: {dtype: int64, shape: [4, 9], data: {generator: magnitudes, low: 24, high: 30, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int64}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int64-int32-onward
  graph:
    inputs: {x: {dtype: int64, shape: [4, 9], data: {generator: magnitudes, low: 9, high: 15, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int64-int8-back
  graph:
    inputs: {x: {dtype: int64, shape: [4, 9], data: {generator: magnitudes, low: 0, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int64}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int64-int8-onward
  graph:
    inputs: {x: {dtype: int64, shape: [4, 9], data: {generator: magnitudes, low: 0, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int64-uint8-back
  graph:
    inputs: {x: {dtype: int64, shape: [4, 9], data: {generator: magnitudes, low: 1, high: 7, signed: false}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: uint8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int64}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int64-uint8-onward
  graph:
    inputs: {x: {dtype: int64, shape: [4, 9], data: {generator: magnitudes, low: 1, high: 7, signed: false}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: uint8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int64-bool-back
  graph:
    inputs: {x: {dtype: int64, shape: [4, 9], data: {generator: choice, of: [0, 0, 0, 0, 1, 2, 100, 256, 65536, 4294967296, -1]}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bool}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int64}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int64-bool-onward
  graph:
    inputs: {x: {dtype: int64, shape: [4, 9], data: {generator: choice, of: [0, 0, 0, 0, 1, 2, 100, 256, 65536, 4294967296, -1]}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bool}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int32-float32-back
  graph:
    inputs: {x: {dtype: int32, shape: [4, 9], data: {generator: magnitudes, low: 24, high: 30, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int32-float32-onward
  graph:
    inputs: {x: {dtype: int32, shape: [4, 9], data: {generator: magnitudes, low: 24, high: 30, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bfloat16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int32-float16-back
  graph:
    inputs: {x: {dtype: int32, shape: [4, 9], data: {generator: magnitudes, low: 9, high: 15, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int32-float16-onward
  graph:
    inputs: {x: {dtype: int32, shape: [4, 9], data: {generator: magnitudes, low: 9, high: 15, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int32-bfloat16-back
  graph:
    inputs: {x: {dtype: int32, shape: [4, 9], data: {generator: magnitudes, low: 24, high: 30, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bfloat16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int32-bfloat16-onward
  graph:
    inputs: {x: {dtype: int32, shape: [4, 9], data: {generator: magnitudes, low: 24, high: 30, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bfloat16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int32-int64-back
  graph:
    inputs: {x: {dtype: int32, shape: [4, 9], data: {generator: magnitudes, low: 24, high: 30, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int64}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int32-int64-onward
  graph:
    inputs: {x: {dtype: int32, shape: [4, 9], data: {generator: magnitudes, low: 24, high: 30, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int64}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int32-int8-back
  graph:
    inputs: {x: {dtype: int32, shape: [4, 9], data: {generator: magnitudes, low: 0, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int32-int8-onward
  graph:
    inputs: {x: {dtype: int32, shape: [4, 9], data: {generator: magnitudes, low: 0, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int32-uint8-back
  graph:
    inputs: {x: {dtype: int32, shape: [4, 9], data: {generator: magnitudes, low: 1, high: 7, signed: false}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: uint8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int32-uint8-onward
  graph:
    inputs: {x: {dtype: int32, shape: [4, 9], data: {generator: magnitudes, low: 1, high: 7, signed: false}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: uint8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int32-bool-back
  graph:
    inputs: {x: {dtype: int32, shape: [4, 9], data: {generator: choice, of: [0, 0, 0, 0, 1, 2, 100, 256, 65536, -1]}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bool}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int32}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int32-bool-onward
  graph:
    inputs: {x: {dtype: int32, shape: [4, 9], data: {generator: choice, of: [0, 0, 0, 0, 1, 2, 100, 256, -1]}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bool}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int8-float32-back
  graph:
    inputs: {x: {dtype: int8, shape: [4, 9], data: {generator: magnitudes, low: 0, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int8}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int8-float16-back
  graph:
    inputs: {x: {dtype: int8, shape: [4, 9], data: {generator: magnitudes, low: 0, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int8}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int8-bfloat16-back
  graph:
    inputs: {x: {dtype: int8, shape: [4, 9], data: {generator: magnitudes, low: 0, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bfloat16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int8}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int8-int64-back
  graph:
    inputs: {x: {dtype: int8, shape: [4, 9], data: {generator: magnitudes, low: 0, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int64}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int8}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int8-int32-back
  graph:
    inputs: {x: {dtype: int8, shape: [4, 9], data: {generator: magnitudes, low: 0, high: 6, signed: true}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int8}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int8-uint8-back
  graph:
    inputs: {x: {dtype: int8, shape: [4, 9], data: {generator: magnitudes, low: 0, high: 6, signed: false}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: uint8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int8}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-int8-bool-back
  graph:
    inputs: {x: {dtype: int8, shape: [4, 9], data: {generator: choice, of: [0, 0, 0, 0, 1, 2, 100, -1]}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bool}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: int8}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-uint8-float32-back
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 9], data: {generator: magnitudes, low: 1, high: 7, signed: false}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: uint8}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-uint8-float16-back
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 9], data: {generator: magnitudes, low: 1, high: 7, signed: false}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: uint8}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-uint8-bfloat16-back
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 9], data: {generator: magnitudes, low: 1, high: 7, signed: false}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bfloat16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: uint8}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-uint8-int64-back
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 9], data: {generator: magnitudes, low: 1, high: 7, signed: false}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int64}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: uint8}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-uint8-int32-back
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 9], data: {generator: magnitudes, low: 1, high: 7, signed: false}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: uint8}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-uint8-int8-back
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 9], data: {generator: magnitudes, low: 0, high: 6, signed: false}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: uint8}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-uint8-bool-back
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 9], data: {generator: choice, of: [0, 0, 0, 0, 1, 2, 100]}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bool}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: uint8}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-bool-float32-back
  graph:
    inputs: {x: {dtype: bool, shape: [4, 9]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bool}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-bool-float16-back
  graph:
    inputs: {x: {dtype: bool, shape: [4, 9]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bool}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-bool-bfloat16-back
  graph:
    inputs: {x: {dtype: bool, shape: [4, 9]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bfloat16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bool}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-bool-int64-back
  graph:
    inputs: {x: {dtype: bool, shape: [4, 9]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int64}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bool}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-bool-int32-back
  graph:
    inputs: {x: {dtype: bool, shape: [4, 9]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bool}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-bool-int8-back
  graph:
    inputs: {x: {dtype: bool, shape: [4, 9]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bool}]}
    outputs: [cast2]
- <<: *h0e8aca
  id: cast-twice-bool-uint8-back
  graph:
    inputs: {x: {dtype: bool, shape: [4, 9]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: uint8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: bool}]}
    outputs: [cast2]
- <<: &h276036 {description: A layer between two casts computes in the type that they give it., tags: [generated]}
  id: between-casts-float32-int32
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [transpose], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float32-int32.add.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}
      x2: {dtype: int32, shape: [7, 8], data: {generator: exact, limit: 9}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [cast, x2]}
    - {name: cast2, op: Cast, inputs: [add], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float32-int32.product.packed
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [cast]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, cast]}
    - {name: cast2, op: Cast, inputs: [batch_mat_mul], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float32-int32.pad.unit
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: pad, op: Pad, attrs: {padding: [[1, 1], [0, 0]], value: 1}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [pad], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float32-int32.sum.long
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [0], keep_dims: true}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [sum], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float32-int32.halved
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [2]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [cast, k]}
    - {name: cast2, op: Cast, inputs: [div], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float32-int32.compared
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [2]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [cast, k]}
    - {name: cast2, op: Cast, inputs: [greater], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float32-int32.relu
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [relu], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-int32-float32
  graph:
    inputs: {x: {dtype: int32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [transpose], outputs: [{dtype: int32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-int32-float32.compared.packed
  graph:
    inputs: {x: {dtype: int32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [cast, k]}
    - {name: cast2, op: Cast, inputs: [greater], outputs: [{dtype: int32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-int32-float32.product.unit
  graph:
    inputs: {x: {dtype: int32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [cast]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, cast]}
    - {name: cast2, op: Cast, inputs: [batch_mat_mul], outputs: [{dtype: int32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-int32-float32.sum.long
  graph:
    inputs: {x: {dtype: int32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [0], keep_dims: true}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [sum], outputs: [{dtype: int32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-int32-float32.add
  graph:
    inputs:
      x: {dtype: int32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}
      x2: {dtype: float32, shape: [7, 8]}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [cast, x2]}
    - {name: cast2, op: Cast, inputs: [add], outputs: [{dtype: int32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-int32-float32.pad.cube
  graph:
    inputs: {x: {dtype: int32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: pad, op: Pad, attrs: {padding: [[1, 1], [0, 0]], value: 1}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [pad], outputs: [{dtype: int32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-int32-float32.relu
  graph:
    inputs: {x: {dtype: int32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [relu], outputs: [{dtype: int32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-int32-float32.halved
  graph:
    inputs: {x: {dtype: int32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [cast, k]}
    - {name: cast2, op: Cast, inputs: [div], outputs: [{dtype: int32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float32-float16
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [transpose], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float32-float16.sum.cube
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [0], keep_dims: true}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [sum], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float32-float16.relu.packed
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [relu], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float32-float16.halved.unit
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    constants: {k: {dtype: float16, shape: [], data: [2]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [cast, k]}
    - {name: cast2, op: Cast, inputs: [div], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float32-float16.product.long
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [cast]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, cast]}
    - {name: cast2, op: Cast, inputs: [batch_mat_mul], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float32-float16.add
  graph:
    inputs:
      x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}
      x2: {dtype: float16, shape: [7, 8]}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [cast, x2]}
    - {name: cast2, op: Cast, inputs: [add], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float32-float16.compared
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    constants: {k: {dtype: float16, shape: [], data: [2]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [cast, k]}
    - {name: cast2, op: Cast, inputs: [greater], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float32-float16.pad
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: pad, op: Pad, attrs: {padding: [[1, 1], [0, 0]], value: 1}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [pad], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float16-float32
  graph:
    inputs: {x: {dtype: float16, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [transpose], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float16-float32.relu.cube
  graph:
    inputs: {x: {dtype: float16, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [relu], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float16-float32.add.packed
  graph:
    inputs:
      x: {dtype: float16, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}
      x2: {dtype: float32, shape: [7, 8]}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [cast, x2]}
    - {name: cast2, op: Cast, inputs: [add], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float16-float32.sum.unit
  graph:
    inputs: {x: {dtype: float16, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [0], keep_dims: true}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [sum], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float16-float32.halved
  graph:
    inputs: {x: {dtype: float16, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [cast, k]}
    - {name: cast2, op: Cast, inputs: [div], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float16-float32.compared.long
  graph:
    inputs: {x: {dtype: float16, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [cast, k]}
    - {name: cast2, op: Cast, inputs: [greater], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float16-float32.pad
  graph:
    inputs: {x: {dtype: float16, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: pad, op: Pad, attrs: {padding: [[1, 1], [0, 0]], value: 1}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [pad], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-float16-float32.product
  graph:
    inputs: {x: {dtype: float16, shape: [7, 8], data: {generator: uniform, low: -9, high: 9}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [cast]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, cast]}
    - {name: cast2, op: Cast, inputs: [batch_mat_mul], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-int8-int32
  graph:
    inputs: {x: {dtype: int8, shape: [7, 8], data: {generator: uniform, low: -100, high: 100}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [transpose], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-int8-int32.add.cube
  graph:
    inputs:
      x: {dtype: int8, shape: [7, 8], data: {generator: uniform, low: -100, high: 100}}
      x2: {dtype: int32, shape: [7, 8], data: {generator: exact, limit: 9}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [cast, x2]}
    - {name: cast2, op: Cast, inputs: [add], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-int8-int32.sum.packed
  graph:
    inputs: {x: {dtype: int8, shape: [7, 8], data: {generator: uniform, low: -100, high: 100}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [0], keep_dims: true}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [sum], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-int8-int32.product.unit
  graph:
    inputs: {x: {dtype: int8, shape: [7, 8], data: {generator: uniform, low: -100, high: 100}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [cast]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, cast]}
    - {name: cast2, op: Cast, inputs: [batch_mat_mul], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-int8-int32.pad.long
  graph:
    inputs: {x: {dtype: int8, shape: [7, 8], data: {generator: uniform, low: -100, high: 100}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: pad, op: Pad, attrs: {padding: [[1, 1], [0, 0]], value: 1}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [pad], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-int8-int32.halved
  graph:
    inputs: {x: {dtype: int8, shape: [7, 8], data: {generator: uniform, low: -100, high: 100}}}
    constants: {k: {dtype: int32, shape: [], data: [2]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [cast, k]}
    - {name: cast2, op: Cast, inputs: [div], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-int8-int32.compared
  graph:
    inputs: {x: {dtype: int8, shape: [7, 8], data: {generator: uniform, low: -100, high: 100}}}
    constants: {k: {dtype: int32, shape: [], data: [2]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [cast, k]}
    - {name: cast2, op: Cast, inputs: [greater], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: *h276036
  id: between-casts-int8-int32.relu
  graph:
    inputs: {x: {dtype: int8, shape: [7, 8], data: {generator: uniform, low: -100, high: 100}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [cast]}
    - {name: cast2, op: Cast, inputs: [relu], outputs: [{dtype: float32}]}
    outputs: [cast2]
- <<: &h805a51 {description: A cast beside a product does not take the product's precision with it., tags: [generated]}
  id: mixed-precision
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [5, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 1, 1]}, inputs: [cast2, w, k]}
    outputs: [convolution2d]
- <<: *h805a51
  id: mixed-precision.nhwc.dense.result.packed
  graph:
    inputs: {x: {dtype: float32, shape: [7, 16]}}
    constants:
      w: {dtype: float32, shape: [8, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: cast, op: Cast, inputs: [fully_connected], outputs: [{dtype: float16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [cast2, k2]}
    outputs: [sub]
- <<: *h805a51
  id: mixed-precision.nhwc.matmul.result.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: cast, op: Cast, inputs: [batch_mat_mul], outputs: [{dtype: float16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [cast2, k]}
    outputs: [sub]
- <<: *h805a51
  id: mixed-precision.bfloat16
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [5, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: bfloat16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [cast2, w, k]}
    outputs: [convolution2d]
- <<: &hfc94b4 {description: 'A usual zero point, or one that a model leaves out, says nothing of the type.', tags: [generated]}
  id: usual-zero-points-transpose
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, k]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-transpose.unsigned-at-0
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, k]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-transpose.signed-at-lowest
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05, zero_point: -128}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [transpose], outputs: [{dtype: int8, scale: 0.05, zero_point: -128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-transpose.unsigned-at-middle
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05, zero_point: 128}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [transpose], outputs: [{dtype: uint8, scale: 0.05, zero_point: 128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-swap
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [transpose], outputs: [{dtype: int8, scale: 0.05}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-swap.unsigned-at-0
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, k]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-swap.signed-at-lowest
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05, zero_point: -128}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [transpose], outputs: [{dtype: int8, scale: 0.05, zero_point: -128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-swap.unsigned-at-middle
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05, zero_point: 128}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, k]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-unsqueeze
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 4, 4, 4]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [reshape], outputs: [{dtype: int8, scale: 0.05}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-unsqueeze.unsigned-at-0
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 4, 4, 4]}, inputs: [dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [reshape, k]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-unsqueeze.signed-at-lowest
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05, zero_point: -128}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 4, 4, 4]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [reshape], outputs: [{dtype: int8, scale: 0.05, zero_point: -128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-unsqueeze.unsigned-at-middle
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05, zero_point: 128}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 4, 4, 4]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [reshape], outputs: [{dtype: uint8, scale: 0.05, zero_point: 128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-merge
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [reshape], outputs: [{dtype: int8, scale: 0.05}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-merge.unsigned-at-0
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4]}, inputs: [dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [reshape, k]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-merge.signed-at-lowest
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05, zero_point: -128}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [reshape], outputs: [{dtype: int8, scale: 0.05, zero_point: -128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-merge.unsigned-at-middle
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05, zero_point: 128}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4]}, inputs: [dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [reshape, k]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-slice
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 1, 1], end: [4, 4, 4], stride: [1, 1, 1]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [strided_slice], outputs: [{dtype: int8, scale: 0.05}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-slice.unsigned-at-0
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 1, 1], end: [4, 4, 4], stride: [1, 1, 1]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [strided_slice], outputs: [{dtype: uint8, scale: 0.05}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-slice.signed-at-lowest
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05, zero_point: -128}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 1, 1], end: [4, 4, 4], stride: [1, 1, 1]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [strided_slice], outputs: [{dtype: int8, scale: 0.05, zero_point: -128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-slice.unsigned-at-middle
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05, zero_point: 128}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 1, 1], end: [4, 4, 4], stride: [1, 1, 1]}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [strided_slice], outputs: [{dtype: uint8, scale: 0.05, zero_point: 128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-gather
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05}}
    constants:
      k: {dtype: int64, shape: [4], data: [2, 0, 1, 1]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [dequantize, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, k2]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-gather.unsigned-at-0
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05}}
    constants: {k: {dtype: int64, shape: [4], data: [2, 0, 1, 1]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [dequantize, k]}
    - {name: quantize, op: Quantize, inputs: [gather], outputs: [{dtype: uint8, scale: 0.05}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-gather.signed-at-lowest
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05, zero_point: -128}}
    constants: {k: {dtype: int32, shape: [4], data: [2, 0, 1, 1]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [dequantize, k]}
    - {name: quantize, op: Quantize, inputs: [gather], outputs: [{dtype: int8, scale: 0.05, zero_point: -128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-gather.unsigned-at-middle
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05, zero_point: 128}}
    constants: {k: {dtype: int64, shape: [4], data: [2, 0, 1, 1]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [dequantize, k]}
    - {name: quantize, op: Quantize, inputs: [gather], outputs: [{dtype: uint8, scale: 0.05, zero_point: 128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-concat
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-5, 4, 4], stride: [-1, 1, 1]}, inputs: [dequantize]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [dequantize, strided_slice]}
    - {name: quantize, op: Quantize, inputs: [concat], outputs: [{dtype: int8, scale: 0.05}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-concat.unsigned-at-0
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-5, 4, 4], stride: [-1, 1, 1]}, inputs: [dequantize]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [dequantize, strided_slice]}
    - {name: quantize, op: Quantize, inputs: [concat], outputs: [{dtype: uint8, scale: 0.05}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-concat.signed-at-lowest
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05, zero_point: -128}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-5, 4, 4], stride: [-1, 1, 1]}, inputs: [dequantize]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [dequantize, strided_slice]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-concat.unsigned-at-middle
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05, zero_point: 128}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-5, 4, 4], stride: [-1, 1, 1]}, inputs: [dequantize]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [dequantize, strided_slice]}
    - {name: quantize, op: Quantize, inputs: [concat], outputs: [{dtype: uint8, scale: 0.05, zero_point: 128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-pad
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [0, 0]], value: 0.5}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [pad], outputs: [{dtype: int8, scale: 0.05}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-pad.unsigned-at-0
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [0, 0]], value: 0.5}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [pad], outputs: [{dtype: uint8, scale: 0.05}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-pad.signed-at-lowest
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05, zero_point: -128}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [0, 0]], value: 0.5}, inputs: [dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [pad, k]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-pad.unsigned-at-middle
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05, zero_point: 128}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [0, 0]], value: 0.5}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [pad], outputs: [{dtype: uint8, scale: 0.05, zero_point: 128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-maximum
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [max, k]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-maximum.unsigned-at-0
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [max], outputs: [{dtype: uint8, scale: 0.05}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-maximum.signed-at-lowest
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05, zero_point: -128}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [max, k]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-maximum.unsigned-at-middle
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05, zero_point: 128}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [max, k]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-add
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [dequantize]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [dequantize, transpose]}
    - {name: quantize, op: Quantize, inputs: [add], outputs: [{dtype: int8, scale: 0.05}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-add.unsigned-at-0
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [dequantize]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [dequantize, transpose]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, k]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-add.signed-at-lowest
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05, zero_point: -128}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [dequantize]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [dequantize, transpose]}
    - {name: quantize, op: Quantize, inputs: [add], outputs: [{dtype: int8, scale: 0.05, zero_point: -128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-add.unsigned-at-middle
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05, zero_point: 128}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [dequantize]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [dequantize, transpose]}
    - {name: quantize, op: Quantize, inputs: [add], outputs: [{dtype: uint8, scale: 0.05, zero_point: 128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-product
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [dequantize, dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-product.unsigned-at-0
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [dequantize, dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-product.signed-at-lowest
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05, zero_point: -128}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [dequantize, dequantize]}
    - {name: quantize, op: Quantize, inputs: [batch_mat_mul], outputs: [{dtype: int8, scale: 0.8, zero_point: -128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-product.unsigned-at-middle
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05, zero_point: 128}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [dequantize, dequantize]}
    - {name: quantize, op: Quantize, inputs: [batch_mat_mul], outputs: [{dtype: uint8, scale: 0.8, zero_point: 128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-relu
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [relu, k]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-relu.unsigned-at-0
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint8, scale: 0.05}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-relu.signed-at-lowest
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05, zero_point: -128}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [dequantize]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [relu, k]}
    outputs: [mul]
- <<: *hfc94b4
  id: usual-zero-points-relu.unsigned-at-middle
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05, zero_point: 128}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [relu], outputs: [{dtype: uint8, scale: 0.05, zero_point: 128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-relu6
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: int8, scale: 0.05}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-relu6.unsigned-at-0
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint8, scale: 0.05}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-relu6.signed-at-lowest
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.05, zero_point: -128}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: int8, scale: 0.05, zero_point: -128}]}
    outputs: [quantize]
- <<: *hfc94b4
  id: usual-zero-points-relu6.unsigned-at-middle
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.05, zero_point: 128}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [dequantize]}
    - {name: quantize, op: Quantize, inputs: [clamp], outputs: [{dtype: uint8, scale: 0.05, zero_point: 128}]}
    outputs: [quantize]
