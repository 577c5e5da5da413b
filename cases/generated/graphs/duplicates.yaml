# Generated, and only ever added to. See docs/suite.md.
format: 1
cases:
- <<: &hf13dd4 {description: Two layers that read the same tensors and differ in one attribute are not the same layer., tags: [generated]}
  id: twins-activation-function
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: elu, op: Activation, attrs: {function: elu, alpha: -1}, inputs: [x]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: -1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [elu, leaky_relu]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-argminmax-function
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5, 6, 1]}}
    layers:
    - {name: max, op: ArgMinMax, attrs: {function: max, axis: 2, keep_dims: true}, inputs: [x]}
    - {name: min, op: ArgMinMax, attrs: {function: min, axis: 2, keep_dims: true}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [max, min]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-argminmax-axis
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: max, op: ArgMinMax, attrs: {function: max, axis: -2}, inputs: [x]}
    - {name: max2, op: ArgMinMax, attrs: {function: max}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [max, max2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-argminmax-keep-dims
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: min, op: ArgMinMax, attrs: {function: min, axis: 2, keep_dims: true}, inputs: [x]}
    - {name: min2, op: ArgMinMax, attrs: {function: min, axis: 2}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [64]}, inputs: [min]}
    - {name: reshape2, op: Reshape, attrs: {shape: [64]}, inputs: [min2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-attention-scale
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 2, 2, 4]}
      x3: {dtype: float32, shape: [4, 2, 2, 4]}
    layers:
    - {name: attention, op: Attention, attrs: {scale: 0.3}, inputs: [x, x2, x3]}
    - {name: attention2, op: Attention, attrs: {scale: 0.303}, inputs: [x, x2, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [attention, attention2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-attention-softcap
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 2, 3, 4]}
      x3: {dtype: float32, shape: [4, 2, 3, 4]}
    layers:
    - {name: attention, op: Attention, attrs: {scale: -0.5, softcap: 30, causal: true, offset: -1, window: 4}, inputs: [x, x2, x3]}
    - {name: attention2, op: Attention, attrs: {scale: -0.5, softcap: 2, causal: true, offset: -1, window: 4}, inputs: [x, x2, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [attention, attention2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-attention-causal
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 2, 6, 4]}
      x3: {dtype: float32, shape: [4, 2, 6, 4]}
    layers:
    - {name: attention, op: Attention, attrs: {causal: true}, inputs: [x, x2, x3]}
    - {name: attention2, op: Attention, inputs: [x, x2, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [attention, attention2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-attention-offset
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 1, 15, 4]}
      x3: {dtype: float32, shape: [4, 1, 15, 4]}
    layers:
    - {name: attention, op: Attention, attrs: {scale: -0.5, causal: true, offset: 11, window: 5}, inputs: [x, x2, x3]}
    - {name: attention2, op: Attention, attrs: {scale: -0.5, causal: true, offset: 12, window: 5}, inputs: [x, x2, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [attention, attention2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-attention-window
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 2, 4, 4]}
      x3: {dtype: float32, shape: [4, 2, 4, 4]}
      x4: {dtype: float32, shape: [4, 4, 4, 4]}
    layers:
    - {name: attention, op: Attention, attrs: {scale: 1, causal: true}, inputs: [x, x2, x3, x4]}
    - {name: attention2, op: Attention, attrs: {scale: 1, causal: true, window: 3}, inputs: [x, x2, x3, x4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [attention, attention2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-batchmatmul-transpose-a
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4, 1]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [x, k]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [batch_mat_mul, batch_mat_mul2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-batchnormalization-axis
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4]}
      k3: {dtype: float32, shape: [4]}
      k4: {dtype: float32, shape: [4]}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 0, epsilon: 0.5}, inputs: [x, k, k2, k3, k4]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {epsilon: 0.5}, inputs: [x, k, k2, k3, k4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [batch_normalization, batch_normalization2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-batchnormalization-epsilon
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4]}
      k3: {dtype: float32, shape: [4]}
      k4: {dtype: float32, shape: [4]}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {epsilon: 0.5}, inputs: [x, k, k2, k3, k4]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {epsilon: 0.001}, inputs: [x, k, k2, k3, k4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [batch_normalization, batch_normalization2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-broadcastto-shape
  graph:
    inputs: {x: {dtype: float32, shape: [17]}}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 5, 3, 17]}, inputs: [x]}
    - {name: broadcast_to2, op: BroadcastTo, attrs: {shape: [3, 1, 2, 17]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [510]}, inputs: [broadcast_to]}
    - {name: reshape2, op: Reshape, attrs: {shape: [102]}, inputs: [broadcast_to2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-comparison-operation
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: float32, shape: [1]}
    layers:
    - {name: equal, op: Comparison, attrs: {operation: equal}, inputs: [x, x2]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [equal, greater]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-concat-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x2]}
    - {name: concat2, op: Concat, attrs: {axis: 2}, inputs: [x, x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [512]}, inputs: [concat]}
    - {name: reshape2, op: Reshape, attrs: {shape: [512]}, inputs: [concat2]}
    - {name: concat3, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat3]
- <<: *hf13dd4
  id: twins-convolution2d-stride
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [5, 1, 1, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {stride: [1, 4]}, inputs: [x, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [320]}, inputs: [convolution2d]}
    - {name: reshape2, op: Reshape, attrs: {shape: [80]}, inputs: [convolution2d2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-convolution2d-dilation
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants: {w: {dtype: float32, shape: [9, 2, 3, 4], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {stride: [2, 4], dilation: [4, 1], padding: [1, 2, 0, 0]}, inputs: [x, w]}
    - {name: convolution2d2, op: Convolution2d, attrs: {stride: [2, 4], dilation: [3, 1], padding: [1, 2, 0, 0]}, inputs: [x, w]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution2d, convolution2d2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-convolution2d-padding
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants: {w: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -0.3, high: 0.3}}}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w]}
    - {name: convolution2d2, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: reshape, op: Reshape, attrs: {shape: [16]}, inputs: [convolution2d]}
    - {name: reshape2, op: Reshape, attrs: {shape: [144]}, inputs: [convolution2d2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-convolution2d-clamp
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [5, 7, 2, 4], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {stride: [2, 6], padding: [2, 3, 0, 0]}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {stride: [2, 6], padding: [2, 3, 0, 0], clamp: [0, .inf]}, inputs: [x, w, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution2d, convolution2d2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-convolution3d-stride
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    constants: {w: {dtype: float32, shape: [3, 3, 3, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {dilation: [6, 6, 6], padding: [6, 6, 6, 6, 6, 6]}, inputs: [x, w]}
    - {name: convolution3d2, op: Convolution3d, attrs: {stride: [2, 2, 2], dilation: [6, 6, 6], padding: [6, 6, 6, 6, 6, 6]}, inputs: [x, w]}
    - {name: reshape, op: Reshape, attrs: {shape: [243]}, inputs: [convolution3d]}
    - {name: reshape2, op: Reshape, attrs: {shape: [72]}, inputs: [convolution3d2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-convolution3d-dilation
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 2, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [1]}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, stride: [2, 2, 3], padding: [0, 1, 0, 1, 0, 0]}, inputs: [x, w, k]}
    - {name: convolution3d2, op: Convolution3d, attrs: {layout: ncdhw, stride: [2, 2, 3], dilation: [1, 1, 2], padding: [0, 1, 0, 1, 0, 0]}, inputs: [x, w, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution3d, convolution3d2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-convolution3d-padding
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    constants: {w: {dtype: float32, shape: [13, 3, 1, 3, 1], data: {generator: uniform, low: -0.9, high: 0.9}}}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, dilation: [1, 2, 1], padding: [0, 0, 2, 2, 0, 0]}, inputs: [x, w]}
    - {name: convolution3d2, op: Convolution3d, attrs: {layout: ncdhw, dilation: [1, 2, 1], padding: [1, 2, 2, 2, 1, 1]}, inputs: [x, w]}
    - {name: reshape, op: Reshape, attrs: {shape: [1053]}, inputs: [convolution3d]}
    - {name: reshape2, op: Reshape, attrs: {shape: [3510]}, inputs: [convolution3d2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-convolution3d-clamp
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    constants:
      w: {dtype: float32, shape: [6, 1, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, groups: 3}, inputs: [x, w, k]}
    - {name: convolution3d2, op: Convolution3d, attrs: {layout: ncdhw, clamp: [-1, 1], groups: 3}, inputs: [x, w, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution3d, convolution3d2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-cumsum-axis
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    layers:
    - {name: cum_sum, op: CumSum, attrs: {axis: -1, exclusive: true}, inputs: [x]}
    - {name: cum_sum2, op: CumSum, attrs: {axis: 0, exclusive: true}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cum_sum, cum_sum2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-cumsum-exclusive
  graph:
    inputs: {x: {dtype: float32, shape: [1, 2, 2, 2, 1]}}
    layers:
    - {name: cum_sum, op: CumSum, attrs: {axis: -1, reverse: true}, inputs: [x]}
    - {name: cum_sum2, op: CumSum, attrs: {axis: -1, exclusive: true, reverse: true}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cum_sum, cum_sum2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-cumsum-reverse
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: cum_sum, op: CumSum, attrs: {axis: 1, exclusive: true, reverse: true}, inputs: [x]}
    - {name: cum_sum2, op: CumSum, attrs: {axis: 1, exclusive: true}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cum_sum, cum_sum2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-depthtospace-block-size
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 9]}}
    layers:
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 3, mode: crd}, inputs: [x]}
    - {name: depth_to_space2, op: DepthToSpace, attrs: {block_size: 1, mode: crd}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [180]}, inputs: [depth_to_space]}
    - {name: reshape2, op: Reshape, attrs: {shape: [180]}, inputs: [depth_to_space2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-depthtospace-layout
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, layout: nchw}, inputs: [x]}
    - {name: depth_to_space2, op: DepthToSpace, attrs: {block_size: 2}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [256]}, inputs: [depth_to_space]}
    - {name: reshape2, op: Reshape, attrs: {shape: [256]}, inputs: [depth_to_space2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-depthtospace-mode
  graph:
    inputs: {x: {dtype: float32, shape: [1, 12, 5, 3]}}
    layers:
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, layout: nchw}, inputs: [x]}
    - {name: depth_to_space2, op: DepthToSpace, attrs: {block_size: 2, layout: nchw, mode: crd}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [depth_to_space, depth_to_space2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-depthwiseconvolution2d-stride
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 8], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: depthwise_convolution2d2, op: DepthwiseConvolution2d, attrs: {stride: [2, 2], padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [512]}, inputs: [depthwise_convolution2d]}
    - {name: reshape2, op: Reshape, attrs: {shape: [128]}, inputs: [depthwise_convolution2d2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-depthwiseconvolution2d-dilation
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 2, 2, 16], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: depthwise_convolution2d2, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [2, 2], dilation: [2, 2]}, inputs: [x, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [256]}, inputs: [depthwise_convolution2d]}
    - {name: reshape2, op: Reshape, attrs: {shape: [64]}, inputs: [depthwise_convolution2d2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-depthwiseconvolution2d-padding
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 32], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: depthwise_convolution2d2, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [depthwise_convolution2d, depthwise_convolution2d2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-depthwiseconvolution2d-clamp
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 2, 2, 32], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: depthwise_convolution2d2, op: DepthwiseConvolution2d, attrs: {layout: nchw, clamp: [2, 2]}, inputs: [x, w, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [depthwise_convolution2d, depthwise_convolution2d2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-elementwisebinary-operation
  graph:
    inputs:
      x: {dtype: float32, shape: [17]}
      x2: {dtype: float32, shape: []}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, x2]}
    - {name: mod, op: ElementwiseBinary, attrs: {operation: mod}, inputs: [x, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, mod]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-elementwisebinary-clamp
  graph:
    inputs:
      x: {dtype: float32, shape: [17]}
      x2: {dtype: float32, shape: []}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, x2]}
    - {name: power2, op: ElementwiseBinary, attrs: {operation: power, clamp: [-1, 1]}, inputs: [x, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-elementwiseunary-operation
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [x]}
    - {name: sign, op: ElementwiseUnary, attrs: {operation: sign}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [log, sign]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-fullyconnected-clamp
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: fully_connected2, op: FullyConnected, attrs: {clamp: [-1, 1]}, inputs: [x, w, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [fully_connected, fully_connected2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-gather-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: int64, shape: []}
    layers:
    - {name: gather, op: Gather, attrs: {axis: -3}, inputs: [x, x2]}
    - {name: gather2, op: Gather, attrs: {axis: -1}, inputs: [x, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [gather, gather2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-gatherelements-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: int64, shape: [4, 4, 1]}
    layers:
    - {name: gather_elements, op: GatherElements, attrs: {axis: -1}, inputs: [x, x2]}
    - {name: gather_elements2, op: GatherElements, attrs: {axis: -3}, inputs: [x, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [gather_elements, gather_elements2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-groupnormalization-epsilon
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 4, epsilon: 1.0e-06}, inputs: [x, k, k2]}
    - {name: group_normalization2, op: GroupNormalization, attrs: {groups: 4, epsilon: 0.5}, inputs: [x, k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [group_normalization, group_normalization2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-gru-linear-before-reset
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [1, 15, 4]}
      k2: {dtype: float32, shape: [1, 15, 5]}
      k3: {dtype: float32, shape: [1, 15]}
    layers:
    - {name: gru, op: Gru, inputs: [x, k, k2, null, k3]}
    - {name: gru2, op: Gru, attrs: {linear_before_reset: false}, inputs: [x, k, k2, null, k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [gru, gru2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-l2normalization-axis
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: l2normalization, op: L2Normalization, attrs: {axis: -4, epsilon: 1.0e-06}, inputs: [x]}
    - {name: l2normalization2, op: L2Normalization, attrs: {axis: -3, epsilon: 1.0e-06}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [l2normalization, l2normalization2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-l2normalization-epsilon
  graph:
    inputs: {x: {dtype: float32, shape: [2, 9]}}
    layers:
    - {name: l2normalization, op: L2Normalization, attrs: {axis: -2}, inputs: [x]}
    - {name: l2normalization2, op: L2Normalization, attrs: {axis: -2, epsilon: 4}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [l2normalization, l2normalization2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-layernormalization-axis
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 0.5}, inputs: [x]}
    - {name: layer_normalization2, op: LayerNormalization, attrs: {axis: 0, epsilon: 0.5}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [layer_normalization, layer_normalization2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-layernormalization-epsilon
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 0.5}, inputs: [x, k, k2]}
    - {name: layer_normalization2, op: LayerNormalization, attrs: {epsilon: 1.0e-06}, inputs: [x, k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [layer_normalization, layer_normalization2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-logsoftmax-axis
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: log_softmax, op: LogSoftmax, attrs: {beta: 0.5}, inputs: [x]}
    - {name: log_softmax2, op: LogSoftmax, attrs: {axis: 0, beta: 0.5}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [log_softmax, log_softmax2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-logsoftmax-beta
  graph:
    inputs: {x: {dtype: float32, shape: [17]}}
    layers:
    - {name: log_softmax, op: LogSoftmax, attrs: {axis: 0, beta: 3}, inputs: [x]}
    - {name: log_softmax2, op: LogSoftmax, attrs: {axis: 0}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [log_softmax, log_softmax2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-logicalbinary-operation
  graph:
    inputs:
      x: {dtype: bool, shape: [6, 6]}
      x2: {dtype: bool, shape: [6, 6]}
    layers:
    - {name: and, op: LogicalBinary, attrs: {operation: and}, inputs: [x, x2]}
    - {name: or, op: LogicalBinary, attrs: {operation: or}, inputs: [x, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [and, or]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-lstm-coupled-gates
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 3]}
      x3: {dtype: float32, shape: [1, 4, 3]}
    constants:
      k: {dtype: float32, shape: [1, 12, 4]}
      k2: {dtype: float32, shape: [1, 12, 3]}
      k3: {dtype: float32, shape: [1, 12]}
    layers:
    - {name: lstm, op: Lstm, inputs: [x, k, k2, k3, null, x2, x3]}
    - {name: lstm2, op: Lstm, attrs: {coupled_gates: true}, inputs: [x, k, k2, k3, null, x2, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [lstm, lstm2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-mean-axes
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [0], keep_dims: true}, inputs: [x]}
    - {name: mean2, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [64]}, inputs: [mean]}
    - {name: reshape2, op: Reshape, attrs: {shape: [16]}, inputs: [mean2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-mean-keep-dims
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1]}, inputs: [x]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [6]}, inputs: [mean2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mean, reshape]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-multiplyscalefactor-multiplier
  graph:
    inputs:
      x: {dtype: int32, shape: [17]}
      x2: {dtype: float32, shape: [1]}
    layers:
    - {name: multiply_scale_factor, op: MultiplyScaleFactor, inputs: [x, x2]}
    - {name: multiply_scale_factor2, op: MultiplyScaleFactor, attrs: {multiplier: 1.01}, inputs: [x, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [multiply_scale_factor, multiply_scale_factor2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pad-padding
  graph:
    inputs: {x: {dtype: float32, shape: [17]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 2]], mode: symmetric}, inputs: [x]}
    - {name: pad2, op: Pad, attrs: {padding: [[3, 0]], mode: symmetric}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [pad, pad2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pad-mode
  graph:
    inputs: {x: {dtype: float32, shape: [17]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[3, 1]], mode: symmetric}, inputs: [x]}
    - {name: pad2, op: Pad, attrs: {padding: [[3, 1]]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [pad, pad2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pad-value
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [2, 1], [1, 2], [0, 0]], value: 10000}, inputs: [x]}
    - {name: pad2, op: Pad, attrs: {padding: [[0, 0], [2, 1], [1, 2], [0, 0]], value: 0.5}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [pad, pad2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-permute-type
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: permute, op: Permute, attrs: {type: nchw_to_nhwc}, inputs: [x]}
    - {name: permute2, op: Permute, attrs: {type: nhwc_to_nchw}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [permute, permute2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-permute-source-padding
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: permute, op: Permute, attrs: {type: nhwc_to_nchw, source_padding: [[3, 2], [0, 0]]}, inputs: [x]}
    - {name: permute2, op: Permute, attrs: {type: nhwc_to_nchw}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [6]}, inputs: [permute]}
    - {name: reshape2, op: Reshape, attrs: {shape: [36]}, inputs: [permute2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-permute-destination-padding
  graph:
    inputs: {x: {dtype: float32, shape: [17]}}
    layers:
    - {name: permute, op: Permute, attrs: {type: nchw_to_nhwc, destination_padding: [[1, 0]]}, inputs: [x]}
    - {name: permute2, op: Permute, attrs: {type: nchw_to_nhwc, destination_padding: [[0, 1]]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [permute, permute2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling2d-layout
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6, 3, 3]}}
    layers:
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], clamp: [0, 6], function: max, window: [1, 1], rounding: ceil}, inputs: [x]}
    - {name: max2, op: Pooling2d, attrs: {stride: [2, 2], clamp: [0, 6], function: max, window: [1, 1], rounding: ceil}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [72]}, inputs: [max]}
    - {name: reshape2, op: Reshape, attrs: {shape: [54]}, inputs: [max2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling2d-stride
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: max, op: Pooling2d, attrs: {padding: [0, 0, 1, 1], function: max, window: [1, 3]}, inputs: [x]}
    - {name: max2, op: Pooling2d, attrs: {stride: [2, 2], padding: [0, 0, 1, 1], function: max, window: [1, 3]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [256]}, inputs: [max]}
    - {name: reshape2, op: Reshape, attrs: {shape: [64]}, inputs: [max2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling2d-dilation
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: max, op: Pooling2d, attrs: {stride: [1, 4], padding: [0, 1, 0, 0], function: max, window: [2, 2]}, inputs: [x]}
    - {name: max2, op: Pooling2d, attrs: {stride: [1, 4], dilation: [1, 2], padding: [0, 1, 0, 0], function: max, window: [2, 2]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [max, max2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling2d-padding
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: l2, op: Pooling2d, attrs: {layout: nchw, stride: [2, 1], dilation: [2, 1], padding: [1, 2, 1, 1], function: l2, window: [3, 3], count_padding: true}, inputs: [x]}
    - {name: l22, op: Pooling2d, attrs: {layout: nchw, stride: [2, 1], dilation: [2, 1], padding: [2, 2, 1, 1], function: l2, window: [3, 3], count_padding: true}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [l2, l22]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling2d-clamp
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: max, op: Pooling2d, attrs: {stride: [1, 2], padding: [1, 1, 0, 1], function: max, window: [3, 3], rounding: ceil, count_padding: true}, inputs: [x]}
    - {name: max2, op: Pooling2d, attrs: {stride: [1, 2], padding: [1, 1, 0, 1], clamp: [-1, 1], function: max, window: [3, 3], rounding: ceil, count_padding: true}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [max, max2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling2d-function
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: l2, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], clamp: [0, .inf], function: l2, window: [4, 4], count_padding: true}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], clamp: [0, .inf], function: average, window: [4, 4], count_padding: true}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [l2, average]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling2d-window
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: average, op: Pooling2d, attrs: {stride: [3, 3], padding: [0, 1, 0, 1], function: average, window: [2, 2], count_padding: true}, inputs: [x]}
    - {name: average2, op: Pooling2d, attrs: {stride: [3, 3], padding: [0, 1, 0, 1], function: average, window: [1, 1], count_padding: true}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [average, average2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling2d-rounding
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: average, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [2, 3, 0, 1], function: average, window: [6, 1], count_padding: true}, inputs: [x]}
    - {name: average2, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [2, 3, 0, 1], function: average, window: [6, 1], rounding: ceil, count_padding: true}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [64]}, inputs: [average]}
    - {name: reshape2, op: Reshape, attrs: {shape: [96]}, inputs: [average2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling2d-count-padding
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: average, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], dilation: [3, 3], padding: [2, 3, 2, 3], clamp: [0, 1], function: average, window: [3, 3], count_padding: true}, inputs: [x]}
    - {name: average2, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], dilation: [3, 3], padding: [2, 3, 2, 3], clamp: [0, 1], function: average, window: [3, 3]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [average, average2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling3d-layout
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    layers:
    - {name: average, op: Pooling3d, attrs: {layout: ncdhw, function: average, window: [3, 3, 3], rounding: ceil}, inputs: [x]}
    - {name: average2, op: Pooling3d, attrs: {function: average, window: [3, 3, 3], rounding: ceil}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [9]}, inputs: [average]}
    - {name: reshape2, op: Reshape, attrs: {shape: [9]}, inputs: [average2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling3d-stride
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    layers:
    - {name: average, op: Pooling3d, attrs: {dilation: [1, 1, 2], padding: [1, 1, 1, 1, 2, 2], function: average, window: [3, 3, 3], rounding: ceil, count_padding: true}, inputs: [x]}
    - {name: average2, op: Pooling3d, attrs: {stride: [2, 2, 2], dilation: [1, 1, 2], padding: [1, 1, 1, 1, 2, 2], function: average, window: [3, 3, 3], rounding: ceil, count_padding: true}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [243]}, inputs: [average]}
    - {name: reshape2, op: Reshape, attrs: {shape: [72]}, inputs: [average2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling3d-dilation
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    layers:
    - {name: l2, op: Pooling3d, attrs: {padding: [1, 1, 1, 1, 1, 1], function: l2, window: [3, 3, 3]}, inputs: [x]}
    - {name: l22, op: Pooling3d, attrs: {dilation: [2, 2, 2], padding: [1, 1, 1, 1, 1, 1], function: l2, window: [3, 3, 3]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [243]}, inputs: [l2]}
    - {name: reshape2, op: Reshape, attrs: {shape: [9]}, inputs: [l22]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling3d-padding
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    layers:
    - {name: l2, op: Pooling3d, attrs: {function: l2, window: [2, 2, 2]}, inputs: [x]}
    - {name: l22, op: Pooling3d, attrs: {padding: [1, 0, 0, 0, 1, 1], function: l2, window: [2, 2, 2]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [72]}, inputs: [l2]}
    - {name: reshape2, op: Reshape, attrs: {shape: [216]}, inputs: [l22]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling3d-clamp
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    layers:
    - {name: average, op: Pooling3d, attrs: {layout: ncdhw, stride: [2, 2, 4], padding: [1, 1, 1, 1, 0, 0], function: average, window: [3, 3, 3]}, inputs: [x]}
    - {name: average2, op: Pooling3d, attrs: {layout: ncdhw, stride: [2, 2, 4], padding: [1, 1, 1, 1, 0, 0], clamp: [0, .inf], function: average, window: [3, 3, 3]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [average, average2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling3d-function
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    layers:
    - {name: average, op: Pooling3d, attrs: {layout: ncdhw, function: average, window: [3, 3, 3], rounding: ceil, count_padding: true}, inputs: [x]}
    - {name: max, op: Pooling3d, attrs: {layout: ncdhw, function: max, window: [3, 3, 3], rounding: ceil, count_padding: true}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [average, max]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling3d-window
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    layers:
    - {name: average, op: Pooling3d, attrs: {stride: [2, 2, 2], padding: [2, 3, 2, 3, 2, 3], function: average, window: [6, 6, 6], rounding: ceil}, inputs: [x]}
    - {name: average2, op: Pooling3d, attrs: {stride: [2, 2, 2], padding: [2, 3, 2, 3, 2, 3], function: average, window: [3, 3, 3], rounding: ceil}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [72]}, inputs: [average]}
    - {name: reshape2, op: Reshape, attrs: {shape: [243]}, inputs: [average2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling3d-rounding
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    layers:
    - {name: average, op: Pooling3d, attrs: {stride: [2, 2, 2], padding: [3, 3, 2, 2, 3, 3], clamp: [0, .inf], function: average, window: [7, 4, 7], count_padding: true}, inputs: [x]}
    - {name: average2, op: Pooling3d, attrs: {stride: [2, 2, 2], padding: [3, 3, 2, 2, 3, 3], clamp: [0, .inf], function: average, window: [7, 4, 7], rounding: ceil, count_padding: true}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [72]}, inputs: [average]}
    - {name: reshape2, op: Reshape, attrs: {shape: [108]}, inputs: [average2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-pooling3d-count-padding
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    layers:
    - {name: l2, op: Pooling3d, attrs: {layout: ncdhw, stride: [2, 2, 2], padding: [5, 5, 6, 1, 4, 6], function: l2, window: [7, 7, 7], rounding: ceil, count_padding: true}, inputs: [x]}
    - {name: l22, op: Pooling3d, attrs: {layout: ncdhw, stride: [2, 2, 2], padding: [5, 5, 6, 1, 4, 6], function: l2, window: [7, 7, 7], rounding: ceil}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [l2, l22]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-reduce-operation
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: min, op: Reduce, attrs: {operation: min, axes: [3], keep_dims: true}, inputs: [x]}
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [3], keep_dims: true}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [min, l2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-reduce-axes
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [-3]}, inputs: [x]}
    - {name: prod2, op: Reduce, attrs: {operation: prod, axes: [2]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [prod, prod2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-reduce-keep-dims
  graph:
    inputs: {x: {dtype: float32, shape: [1, 31]}}
    layers:
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [-2]}, inputs: [x]}
    - {name: prod2, op: Reduce, attrs: {operation: prod, axes: [-2], keep_dims: true}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [31]}, inputs: [prod2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [prod, reshape]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-reshape-shape
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [243]}, inputs: [x]}
    - {name: reshape2, op: Reshape, attrs: {shape: [243, 1]}, inputs: [x]}
    - {name: reshape3, op: Reshape, attrs: {shape: [243]}, inputs: [reshape2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape3]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-resize-size
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: resize, op: Resize, attrs: {size: [8, 8], method: nearest, layout: nchw}, inputs: [x]}
    - {name: resize2, op: Resize, attrs: {size: [5, 4], method: nearest, layout: nchw}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1024]}, inputs: [resize]}
    - {name: reshape2, op: Reshape, attrs: {shape: [320]}, inputs: [resize2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-resize-method
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: resize, op: Resize, attrs: {size: [9, 8], method: bilinear, layout: nchw}, inputs: [x]}
    - {name: resize2, op: Resize, attrs: {size: [9, 8], method: nearest, layout: nchw}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [resize, resize2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-resize-align-corners
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: resize, op: Resize, attrs: {size: [16, 3], method: bilinear}, inputs: [x]}
    - {name: resize2, op: Resize, attrs: {size: [16, 3], method: bilinear, align_corners: true}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [resize, resize2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-resize-half-pixel-centers
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: resize, op: Resize, attrs: {size: [8, 8], method: bilinear, layout: nchw}, inputs: [x]}
    - {name: resize2, op: Resize, attrs: {size: [8, 8], method: bilinear, half_pixel_centers: true, layout: nchw}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [resize, resize2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-resize-layout
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: resize, op: Resize, attrs: {size: [1, 1], method: bilinear, align_corners: true, layout: nchw}, inputs: [x]}
    - {name: resize2, op: Resize, attrs: {size: [1, 1], method: bilinear, align_corners: true}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [16]}, inputs: [resize]}
    - {name: reshape2, op: Reshape, attrs: {shape: [16]}, inputs: [resize2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-rmsnormalization-axis
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: rms_normalization, op: RmsNormalization, inputs: [x]}
    - {name: rms_normalization2, op: RmsNormalization, attrs: {axis: 0}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [rms_normalization, rms_normalization2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-rmsnormalization-epsilon
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 0.001}, inputs: [x, k]}
    - {name: rms_normalization2, op: RmsNormalization, attrs: {epsilon: 0.5}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [rms_normalization, rms_normalization2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-rotaryembedding-interleaved
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: int64, shape: [4, 4]}
    constants:
      k: {dtype: float32, shape: [33, 2]}
      k2: {dtype: float32, shape: [33, 2]}
    layers:
    - {name: rotary_embedding, op: RotaryEmbedding, attrs: {interleaved: true}, inputs: [x, k, k2, x2]}
    - {name: rotary_embedding2, op: RotaryEmbedding, inputs: [x, k, k2, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [rotary_embedding, rotary_embedding2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-scatternd-function
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 3, 3, 3]}
      x2: {dtype: int64, shape: [1, 3]}
      x3: {dtype: float32, shape: [1, 3]}
    layers:
    - {name: update, op: ScatterNd, inputs: [x, x2, x3]}
    - {name: max, op: ScatterNd, attrs: {function: max}, inputs: [x, x2, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [update, max]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-softmax-axis
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    layers:
    - {name: softmax, op: Softmax, attrs: {axis: -5, beta: 0.003}, inputs: [x]}
    - {name: softmax2, op: Softmax, attrs: {axis: -4, beta: 0.003}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [softmax, softmax2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-softmax-beta
  graph:
    inputs: {x: {dtype: float32, shape: [17]}}
    layers:
    - {name: softmax, op: Softmax, inputs: [x]}
    - {name: softmax2, op: Softmax, attrs: {beta: 3}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [softmax, softmax2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-spacetodepth-block-size
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 2}, inputs: [x]}
    - {name: space_to_depth2, op: SpaceToDepth, attrs: {block_size: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [256]}, inputs: [space_to_depth]}
    - {name: reshape2, op: Reshape, attrs: {shape: [256]}, inputs: [space_to_depth2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-spacetodepth-layout
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 2, layout: nchw}, inputs: [x]}
    - {name: space_to_depth2, op: SpaceToDepth, attrs: {block_size: 2}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [256]}, inputs: [space_to_depth]}
    - {name: reshape2, op: Reshape, attrs: {shape: [256]}, inputs: [space_to_depth2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-spacetodepth-mode
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 2, layout: nchw}, inputs: [x]}
    - {name: space_to_depth2, op: SpaceToDepth, attrs: {block_size: 2, layout: nchw, mode: crd}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [space_to_depth, space_to_depth2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-split-sizes
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 2, 1], axis: -1}, inputs: [x]}
    - {name: split2, op: Split, attrs: {sizes: [4], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [64]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [256]}, inputs: [split2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-split-axis
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: split2, op: Split, attrs: {sizes: [1, 1, 1], axis: -2}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [81]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [81]}, inputs: [split2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-stridedslice-begin
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 1], end: [4, 4, 4, 10], stride: [1, 1, 1, 2]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [4, 4, 4, 10], stride: [1, 1, 1, 2]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [strided_slice, strided_slice2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-stridedslice-end
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 3, -1, -4], end: [4, -4, 4, 3], stride: [1, -1, 1, 3]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 3, -1, -4], end: [-3, 4, -11, 10], stride: [1, -1, 1, 3]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [12]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [0]}, inputs: [strided_slice2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-stridedslice-stride
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [4, 2, 5, 4], stride: [1, 2, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [4, 2, 5, 4], stride: [2, 1, -3, -1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [64]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [0]}, inputs: [strided_slice2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-tile-multiples
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 16, 1]}, inputs: [x]}
    - {name: tile2, op: Tile, attrs: {multiples: [20, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1024]}, inputs: [tile]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1280]}, inputs: [tile2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-topk-k
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: top_k, op: TopK, attrs: {k: 2, largest: false}, inputs: [x]}
    - {name: top_k2, op: TopK, attrs: {k: 1, largest: false}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [32]}, inputs: [top_k]}
    - {name: reshape2, op: Reshape, attrs: {shape: [16]}, inputs: [top_k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-topk-axis
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: top_k, op: TopK, attrs: {k: 1}, inputs: [x]}
    - {name: top_k2, op: TopK, attrs: {k: 1, axis: -2}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [6]}, inputs: [top_k]}
    - {name: reshape2, op: Reshape, attrs: {shape: [6]}, inputs: [top_k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-topk-largest
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: top_k, op: TopK, attrs: {k: 4}, inputs: [x]}
    - {name: top_k2, op: TopK, attrs: {k: 4, largest: false}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [top_k, top_k2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-transpose-permutation
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [transpose, transpose2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-transposeconvolution2d-stride
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [9, 4, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [9]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, clamp: [0, .inf]}, inputs: [x, w, k]}
    - {name: transpose_convolution2d2, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [1, 2], clamp: [0, .inf]}, inputs: [x, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [576]}, inputs: [transpose_convolution2d]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1008]}, inputs: [transpose_convolution2d2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-transposeconvolution2d-dilation
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [1]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2], output_padding: [0, 1]}, inputs: [x, w, k]}
    - {name: transpose_convolution2d2, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2], dilation: [3, 3], output_padding: [0, 1]}, inputs: [x, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [440]}, inputs: [transpose_convolution2d]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1088]}, inputs: [transpose_convolution2d2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-transposeconvolution2d-padding
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [2, 2, 2, 4], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [2]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [1, 3], output_padding: [0, 2]}, inputs: [x, w, k]}
    - {name: transpose_convolution2d2, op: TransposeConvolution2d, attrs: {stride: [1, 3], padding: [0, 1, 0, 1], output_padding: [0, 2]}, inputs: [x, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [520]}, inputs: [transpose_convolution2d]}
    - {name: reshape2, op: Reshape, attrs: {shape: [384]}, inputs: [transpose_convolution2d2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-transposeconvolution2d-clamp
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: transpose_convolution2d2, op: TransposeConvolution2d, attrs: {layout: nchw, clamp: [-1, 1]}, inputs: [x, w, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [transpose_convolution2d, transpose_convolution2d2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-transposeconvolution2d-output-padding
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants: {w: {dtype: float32, shape: [3, 2, 2, 4], data: {generator: uniform, low: -0.7, high: 0.7}}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2], padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: transpose_convolution2d2, op: TransposeConvolution2d, attrs: {stride: [2, 2], padding: [1, 1, 1, 1], output_padding: [1, 0]}, inputs: [x, w]}
    - {name: reshape, op: Reshape, attrs: {shape: [432]}, inputs: [transpose_convolution2d]}
    - {name: reshape2, op: Reshape, attrs: {shape: [504]}, inputs: [transpose_convolution2d2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-groupnormalization-groups
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 2, layout: nchw, epsilon: 0.001}, inputs: [x, k, k2]}
    - {name: group_normalization2, op: GroupNormalization, attrs: {groups: 4, layout: nchw, epsilon: 0.001}, inputs: [x, k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [group_normalization, group_normalization2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-lstm-direction
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 5]}
      x3: {dtype: float32, shape: [1, 4, 5]}
    constants:
      k: {dtype: float32, shape: [1, 20, 4]}
      k2: {dtype: float32, shape: [1, 20, 5]}
      k3: {dtype: float32, shape: [1, 20]}
      k4: {dtype: float32, shape: [1, 20]}
    layers:
    - {name: lstm, op: Lstm, attrs: {direction: reverse, coupled_gates: true}, inputs: [x, k, k2, k3, k4, x2, x3]}
    - {name: lstm2, op: Lstm, attrs: {coupled_gates: true}, inputs: [x, k, k2, k3, k4, x2, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [lstm, lstm2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-gru-direction
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4]}
    constants:
      k: {dtype: float32, shape: [1, 12, 4]}
      k2: {dtype: float32, shape: [1, 12, 4]}
      k3: {dtype: float32, shape: [1, 12]}
    layers:
    - {name: gru, op: Gru, attrs: {direction: reverse}, inputs: [x, k, k2, k3, null, x2]}
    - {name: gru2, op: Gru, inputs: [x, k, k2, k3, null, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [gru, gru2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-activation-leaky-relu-alpha
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    layers:
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 3}, inputs: [x]}
    - {name: leaky_relu2, op: Activation, attrs: {function: leaky_relu, alpha: 3.03}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [leaky_relu, leaky_relu2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-activation-elu-alpha
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: elu, op: Activation, attrs: {function: elu}, inputs: [x]}
    - {name: elu2, op: Activation, attrs: {function: elu, alpha: 10000}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [elu, elu2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-activation-linear-alpha
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: linear, op: Activation, attrs: {function: linear, alpha: 0.003}, inputs: [x]}
    - {name: linear2, op: Activation, attrs: {function: linear}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [linear, linear2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-activation-linear-beta
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: linear, op: Activation, attrs: {function: linear, beta: -1}, inputs: [x]}
    - {name: linear2, op: Activation, attrs: {function: linear, beta: -1.01}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [linear, linear2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-activation-tanh-alpha
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: tanh, op: Activation, attrs: {function: tanh, alpha: -0.3}, inputs: [x]}
    - {name: tanh2, op: Activation, attrs: {function: tanh}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [tanh, tanh2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-activation-tanh-beta
  graph:
    inputs: {x: {dtype: float32, shape: [2, 2, 2, 2, 2, 2]}}
    layers:
    - {name: tanh, op: Activation, attrs: {function: tanh, beta: 10000}, inputs: [x]}
    - {name: tanh2, op: Activation, attrs: {function: tanh}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [tanh, tanh2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-activation-hard-sigmoid-alpha
  graph:
    inputs: {x: {dtype: float32, shape: [17]}}
    layers:
    - {name: hard_sigmoid, op: Activation, attrs: {function: hard_sigmoid, alpha: 0, beta: 1}, inputs: [x]}
    - {name: hard_sigmoid2, op: Activation, attrs: {function: hard_sigmoid, alpha: 0.1, beta: 1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [hard_sigmoid, hard_sigmoid2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-activation-hard-sigmoid-beta
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: hard_sigmoid, op: Activation, attrs: {function: hard_sigmoid, alpha: 2, beta: 10}, inputs: [x]}
    - {name: hard_sigmoid2, op: Activation, attrs: {function: hard_sigmoid, alpha: 2, beta: 10.1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [hard_sigmoid, hard_sigmoid2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-activation-clamp-min
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 1}, inputs: [x]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -0.7, max: 1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [clamp, clamp2]}
    outputs: [concat]
- <<: *hf13dd4
  id: twins-activation-clamp-max
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, max: 100}, inputs: [x]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, max: 1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [clamp, clamp2]}
    outputs: [concat]
- <<: &h7d09ed {description: Layers whose attributes hold the same numbers in another order are not the same layer., tags: [generated]}
  id: twins-of-one-size
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: batch_mat_mul2, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [x, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [batch_mat_mul, batch_mat_mul2]}
    outputs: [concat]
- <<: *h7d09ed
  id: twins-of-one-size.pad-sides
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [0, 0], [0, 1]]}, inputs: [x]}
    - {name: pad2, op: Pad, attrs: {padding: [[0, 0], [0, 0], [0, 0], [1, 0]]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [pad, pad2]}
    outputs: [concat]
- <<: *h7d09ed
  id: twins-of-one-size.pad-axes
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [0, 0], [1, 0]]}, inputs: [x]}
    - {name: pad2, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 0], [0, 0]]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [160]}, inputs: [pad]}
    - {name: reshape2, op: Reshape, attrs: {shape: [160]}, inputs: [pad2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h7d09ed
  id: twins-of-one-size.conv-padding
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants: {w: {dtype: float32, shape: [4, 4, 2, 2], data: {generator: uniform, low: -0.7, high: 0.7}}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, padding: [1, 0, 0, 1]}, inputs: [x, w]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution2d, convolution2d2]}
    outputs: [concat]
- <<: *h7d09ed
  id: twins-of-one-size.pool-padding
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    layers:
    - {name: max, op: Pooling2d, attrs: {layout: nchw, padding: [0, 1, 0, 1], function: max, window: [2, 2]}, inputs: [x]}
    - {name: max2, op: Pooling2d, attrs: {layout: nchw, padding: [1, 0, 0, 1], function: max, window: [2, 2]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [max, max2]}
    outputs: [concat]
- <<: *h7d09ed
  id: twins-of-one-size.pool-window
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    layers:
    - {name: max, op: Pooling2d, attrs: {layout: nchw, padding: [0, 0, 0, 1], function: max, window: [1, 2]}, inputs: [x]}
    - {name: max2, op: Pooling2d, attrs: {layout: nchw, padding: [0, 1, 0, 0], function: max, window: [2, 1]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [max, max2]}
    outputs: [concat]
- <<: *h7d09ed
  id: twins-of-one-size.slice-offset
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 1], end: [1, 4, 3, 4], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 1, 0], end: [1, 4, 4, 3], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [strided_slice, strided_slice2]}
    outputs: [concat]
- <<: *h7d09ed
  id: twins-of-one-size.tile-axes
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 1, 1, 2]}, inputs: [x]}
    - {name: tile2, op: Tile, attrs: {multiples: [1, 1, 2, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [128]}, inputs: [tile]}
    - {name: reshape2, op: Reshape, attrs: {shape: [128]}, inputs: [tile2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h7d09ed
  id: twins-of-one-size.reshape
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [8, 2, 4]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [8, 4, 2]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [reshape2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [64]}, inputs: [transpose]}
    - {name: reshape4, op: Reshape, attrs: {shape: [64]}, inputs: [transpose2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape3, reshape4]}
    outputs: [concat]
- <<: &hb58704 {description: Two layers that read the same tensors in another order are not the same layer., tags: [generated]}
  id: twins-swapped-elementwisebinary-sub
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
      x2: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, x2]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, sub2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-elementwisebinary-sub.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, x2]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, sub2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-elementwisebinary-div
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
      x2: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, x2]}
    - {name: div2, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-elementwisebinary-div.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, x2]}
    - {name: div2, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-elementwisebinary-power
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: 0.5, high: 3.0}}
      x2: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: 0.5, high: 3.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, x2]}
    - {name: power2, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-elementwisebinary-power.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 6], data: {generator: uniform, low: 1, high: 9}}
      x2: {dtype: int32, shape: [6, 6], data: {generator: uniform, low: 1, high: 9}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, x2]}
    - {name: power2, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-elementwisebinary-floor-div
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
      x2: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
    layers:
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [x, x2]}
    - {name: floor_div2, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_div, floor_div2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-elementwisebinary-floor-div.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
    layers:
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [x, x2]}
    - {name: floor_div2, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_div, floor_div2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-elementwisebinary-mod
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
      x2: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
    layers:
    - {name: mod, op: ElementwiseBinary, attrs: {operation: mod}, inputs: [x, x2]}
    - {name: mod2, op: ElementwiseBinary, attrs: {operation: mod}, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mod, mod2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-elementwisebinary-mod.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
    layers:
    - {name: mod, op: ElementwiseBinary, attrs: {operation: mod}, inputs: [x, x2]}
    - {name: mod2, op: ElementwiseBinary, attrs: {operation: mod}, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mod, mod2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-elementwisebinary-floor-mod
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
      x2: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
    layers:
    - {name: floor_mod, op: ElementwiseBinary, attrs: {operation: floor_mod}, inputs: [x, x2]}
    - {name: floor_mod2, op: ElementwiseBinary, attrs: {operation: floor_mod}, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_mod, floor_mod2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-elementwisebinary-floor-mod.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
    layers:
    - {name: floor_mod, op: ElementwiseBinary, attrs: {operation: floor_mod}, inputs: [x, x2]}
    - {name: floor_mod2, op: ElementwiseBinary, attrs: {operation: floor_mod}, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_mod, floor_mod2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-comparison-less
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
      x2: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
    layers:
    - {name: less, op: Comparison, attrs: {operation: less}, inputs: [x, x2]}
    - {name: less2, op: Comparison, attrs: {operation: less}, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [less, less2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-comparison-less.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
    layers:
    - {name: less, op: Comparison, attrs: {operation: less}, inputs: [x, x2]}
    - {name: less2, op: Comparison, attrs: {operation: less}, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [less, less2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-comparison-greater-equal
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
      x2: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
    layers:
    - {name: greater_equal, op: Comparison, attrs: {operation: greater_equal}, inputs: [x, x2]}
    - {name: greater_equal2, op: Comparison, attrs: {operation: greater_equal}, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [greater_equal, greater_equal2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-comparison-greater-equal.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
    layers:
    - {name: greater_equal, op: Comparison, attrs: {operation: greater_equal}, inputs: [x, x2]}
    - {name: greater_equal2, op: Comparison, attrs: {operation: greater_equal}, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [greater_equal, greater_equal2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-batchmatmul
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
      x2: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [batch_mat_mul, batch_mat_mul2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-batchmatmul.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [batch_mat_mul, batch_mat_mul2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-concat
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
      x2: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: concat2, op: Concat, attrs: {axis: 1}, inputs: [x2, x]}
    - {name: concat3, op: Concat, attrs: {axis: -1}, inputs: [concat, concat2]}
    outputs: [concat3]
- <<: *hb58704
  id: twins-swapped-concat.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: concat2, op: Concat, attrs: {axis: 1}, inputs: [x2, x]}
    - {name: concat3, op: Concat, attrs: {axis: -1}, inputs: [concat, concat2]}
    outputs: [concat3]
- <<: *hb58704
  id: twins-swapped-select
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
      x2: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
      m: {dtype: bool, shape: [6, 6]}
    layers:
    - {name: select, op: Select, inputs: [m, x, x2]}
    - {name: select2, op: Select, inputs: [m, x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [select, select2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-select.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
      m: {dtype: bool, shape: [6, 6]}
    layers:
    - {name: select, op: Select, inputs: [m, x, x2]}
    - {name: select2, op: Select, inputs: [m, x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [select, select2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-prelu
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
      x2: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
    layers:
    - {name: prelu, op: Prelu, inputs: [x, x2]}
    - {name: prelu2, op: Prelu, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [prelu, prelu2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-prelu.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [6, 6], scale: 0.0294, zero_point: -28, data: {generator: uniform, low: -128, high: 74}}
      x2: {dtype: int8, shape: [6, 6], scale: 0.0312, zero_point: 31, data: {generator: uniform, low: -97, high: 127}}
    layers:
    - {name: prelu, op: Prelu, inputs: [x, x2], outputs: [{dtype: int8, scale: 0.0547, zero_point: -53}]}
    - {name: prelu2, op: Prelu, inputs: [x2, x], outputs: [{dtype: int8, scale: 0.0806, zero_point: 6}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [prelu, prelu2], outputs: [{dtype: int8, scale: 0.0806, zero_point: 6}]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-attention
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -4.0, high: 3.0}}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -4.0, high: 3.0}}
      x3: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: attention, op: Attention, inputs: [x3, x, x2]}
    - {name: attention2, op: Attention, inputs: [x3, x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [attention, attention2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-attention.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0269, zero_point: 16, data: {generator: uniform, low: -128, high: 127}}
      x2: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0269, zero_point: -13, data: {generator: uniform, low: -128, high: 99}}
      x3: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.00684, zero_point: 18}
    layers:
    - {name: attention, op: Attention, inputs: [x3, x, x2], outputs: [{dtype: int8, scale: 0.0211, zero_point: 5}]}
    - {name: attention2, op: Attention, inputs: [x3, x2, x], outputs: [{dtype: int8, scale: 0.0223, zero_point: 25}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [attention, attention2], outputs: [{dtype: int8, scale: 0.0234, zero_point: 18}]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-fullyconnected
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
      x2: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -4.0, high: 3.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, x2]}
    - {name: fully_connected2, op: FullyConnected, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [fully_connected, fully_connected2]}
    outputs: [concat]
- <<: *hb58704
  id: twins-swapped-fullyconnected.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, x2]}
    - {name: fully_connected2, op: FullyConnected, inputs: [x2, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [fully_connected, fully_connected2]}
    outputs: [concat]
- <<: &h61f197 {description: 'Two layers differ if only their last operand does, or if only one of them has it.', tags: [generated]}
  id: twins-but-last-operand-attention
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 2, 4, 5]}
      x2: {dtype: float32, shape: [3, 1, 8, 5]}
      x3: {dtype: float32, shape: [3, 1, 8, 5]}
      x4: {dtype: bool, shape: [3, 2, 4, 8]}
    layers:
    - {name: attention, op: Attention, inputs: [x, x2, x3, x4]}
    - {name: attention2, op: Attention, inputs: [x, x2, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [attention, attention2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-batchmatmul
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 2]}}
    constants:
      k: {dtype: float32, shape: [5, 14, 4]}
      k2: {dtype: float32, shape: [5, 14, 4]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true, transpose_b: true}, inputs: [x, k]}
    - {name: batch_mat_mul2, op: BatchMatMul, attrs: {transpose_a: true, transpose_b: true}, inputs: [x, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [batch_mat_mul, batch_mat_mul2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-batchnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 3, 5]}}
    constants:
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5]}
      k3: {dtype: float32, shape: [5]}
      k4: {dtype: float32, shape: [5]}
      k5: {dtype: float32, shape: [5]}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {epsilon: 0.5}, inputs: [x, k, k2, k3, k4]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {epsilon: 0.5}, inputs: [x, k, k2, k3, k5]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [batch_normalization, batch_normalization2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-comparison
  graph:
    inputs:
      x: {dtype: float32, shape: [19]}
      x2: {dtype: float32, shape: [19]}
      x3: {dtype: float32, shape: [19]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x, x2]}
    - {name: greater2, op: Comparison, attrs: {operation: greater}, inputs: [x, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [greater, greater2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-convolution2d
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5, 2, 3]}}
    constants:
      w: {dtype: float32, shape: [3, 5, 2, 1], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], dilation: [6, 1], padding: [2, 3, 0, 0]}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], dilation: [6, 1], padding: [2, 3, 0, 0]}, inputs: [x, w]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution2d, convolution2d2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-convolution3d
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 1, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 1, 1], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3, 3, 3, 1, 1], data: {generator: uniform, low: -0.9, high: 0.9}}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw}, inputs: [x, w]}
    - {name: convolution3d2, op: Convolution3d, attrs: {layout: ncdhw}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution3d, convolution3d2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-depthwiseconvolution2d
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5, 3, 2]}}
    constants:
      w: {dtype: float32, shape: [1, 5, 5, 10], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [10]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [1, 2], padding: [2, 2, 2, 2]}, inputs: [x, w, k]}
    - {name: depthwise_convolution2d2, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [1, 2], padding: [2, 2, 2, 2]}, inputs: [x, w]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [depthwise_convolution2d, depthwise_convolution2d2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-elementwisebinary
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 3, 2, 2]}
      x2: {dtype: float32, shape: [3, 3, 2, 2]}
      x3: {dtype: float32, shape: [3, 3, 2, 2]}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, x2]}
    - {name: power2, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-fullyconnected
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5]}}
    constants:
      w: {dtype: float32, shape: [5, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: fully_connected2, op: FullyConnected, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [fully_connected, fully_connected2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-fullyconnectedhybrid
  graph:
    inputs: {x: {dtype: float32, shape: [6, 9]}}
    constants:
      k: {dtype: int8, shape: [12, 9], scale: 0.00787}
      k2: {dtype: float32, shape: [12]}
    layers:
    - {name: fully_connected_hybrid, op: FullyConnectedHybrid, inputs: [x, k, k2]}
    - {name: fully_connected_hybrid2, op: FullyConnectedHybrid, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [fully_connected_hybrid, fully_connected_hybrid2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-gather
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 7]}
      x2: {dtype: int64, shape: [9]}
      x3: {dtype: int64, shape: [9]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: -1}, inputs: [x, x2]}
    - {name: gather2, op: Gather, attrs: {axis: -1}, inputs: [x, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [gather, gather2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-gatherelements
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 3, 4]}
      x2: {dtype: int32, shape: [1, 3, 4]}
      x3: {dtype: int32, shape: [1, 3, 4]}
    layers:
    - {name: gather_elements, op: GatherElements, attrs: {axis: -2}, inputs: [x, x2]}
    - {name: gather_elements2, op: GatherElements, attrs: {axis: -2}, inputs: [x, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [gather_elements, gather_elements2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-gathernd
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 5, 6]}
      x2: {dtype: int32, shape: [4, 5, 1]}
      x3: {dtype: int32, shape: [4, 5, 1]}
    layers:
    - {name: gather_nd, op: GatherNd, attrs: {batch_dims: 2}, inputs: [x, x2]}
    - {name: gather_nd2, op: GatherNd, attrs: {batch_dims: 2}, inputs: [x, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [gather_nd, gather_nd2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-groupnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 3, 5]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4]}
      k3: {dtype: float32, shape: [4]}
    layers:
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1, layout: nchw, epsilon: 0.001}, inputs: [x, k, k2]}
    - {name: group_normalization2, op: GroupNormalization, attrs: {groups: 1, layout: nchw, epsilon: 0.001}, inputs: [x, k, k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [group_normalization, group_normalization2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-gru
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 3]}}
    constants:
      k: {dtype: float32, shape: [1, 12, 3]}
      k2: {dtype: float32, shape: [1, 12, 4]}
      k3: {dtype: float32, shape: [1, 12]}
      k4: {dtype: float32, shape: [1, 12]}
      k5: {dtype: float32, shape: [1, 12]}
    layers:
    - {name: gru, op: Gru, attrs: {direction: reverse}, inputs: [x, k, k2, k3, k4]}
    - {name: gru2, op: Gru, attrs: {direction: reverse}, inputs: [x, k, k2, k3, k5]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [gru, gru2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-integermatmul
  graph:
    inputs:
      x: {dtype: uint8, shape: [4, 6, 3]}
      x2: {dtype: uint8, shape: []}
      x3: {dtype: int8, shape: []}
    constants: {k: {dtype: int8, shape: [3, 2]}}
    layers:
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [x, k, x2, x3]}
    - {name: integer_mat_mul2, op: IntegerMatMul, inputs: [x, k, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [integer_mat_mul, integer_mat_mul2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-layernormalization
  graph:
    inputs: {x: {dtype: float32, shape: [23]}}
    constants:
      k: {dtype: float32, shape: [23]}
      k2: {dtype: float32, shape: [23]}
      k3: {dtype: float32, shape: [23]}
    layers:
    - {name: layer_normalization, op: LayerNormalization, attrs: {axis: 0}, inputs: [x, k, k2]}
    - {name: layer_normalization2, op: LayerNormalization, attrs: {axis: 0}, inputs: [x, k, k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [layer_normalization, layer_normalization2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-logicalbinary
  graph:
    inputs:
      x: {dtype: bool, shape: [4, 5, 3, 2]}
      x2: {dtype: bool, shape: []}
      x3: {dtype: bool, shape: []}
    layers:
    - {name: or, op: LogicalBinary, attrs: {operation: or}, inputs: [x, x2]}
    - {name: or2, op: LogicalBinary, attrs: {operation: or}, inputs: [x, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [or, or2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-lstm
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 4]}
      x2: {dtype: float32, shape: [2, 5, 1]}
      x3: {dtype: float32, shape: [2, 5, 1]}
      x4: {dtype: float32, shape: [2, 5, 1]}
    constants:
      k: {dtype: float32, shape: [2, 4, 4]}
      k2: {dtype: float32, shape: [2, 4, 1]}
      k3: {dtype: float32, shape: [2, 4]}
    layers:
    - {name: lstm, op: Lstm, attrs: {direction: bidirectional, coupled_gates: true}, inputs: [x, k, k2, k3, null, x2, x3]}
    - {name: lstm2, op: Lstm, attrs: {direction: bidirectional, coupled_gates: true}, inputs: [x, k, k2, k3, null, x2, x4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [lstm, lstm2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-multiplyscalefactor
  graph:
    inputs:
      x: {dtype: int32, shape: [9, 4]}
      x2: {dtype: float16, shape: [9]}
      x3: {dtype: float16, shape: [9]}
    layers:
    - {name: multiply_scale_factor, op: MultiplyScaleFactor, attrs: {multiplier: -1}, inputs: [x, x2]}
    - {name: multiply_scale_factor2, op: MultiplyScaleFactor, attrs: {multiplier: -1}, inputs: [x, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [multiply_scale_factor, multiply_scale_factor2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-permute
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 2, 5, 4]}
      x2: {dtype: float32, shape: [3, 2, 5, 8]}
      x3: {dtype: float32, shape: [3, 2, 5, 8]}
    layers:
    - {name: permute, op: Permute, attrs: {type: copy, destination_padding: [[0, 0], [0, 0], [0, 0], [3, 1]]}, inputs: [x, x2]}
    - {name: permute2, op: Permute, attrs: {type: copy, destination_padding: [[0, 0], [0, 0], [0, 0], [3, 1]]}, inputs: [x, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [permute, permute2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-prelu
  graph:
    inputs: {x: {dtype: float32, shape: [17]}}
    constants:
      k: {dtype: float32, shape: [1]}
      k2: {dtype: float32, shape: [1]}
    layers:
    - {name: prelu, op: Prelu, inputs: [x, k]}
    - {name: prelu2, op: Prelu, inputs: [x, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [prelu, prelu2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-rmsnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 6]}}
    constants:
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 0.001}, inputs: [x, k]}
    - {name: rms_normalization2, op: RmsNormalization, attrs: {epsilon: 0.001}, inputs: [x, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [rms_normalization, rms_normalization2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-rotaryembedding
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 3, 4, 2]}
      x2: {dtype: int32, shape: [5, 4]}
      x3: {dtype: int32, shape: [5, 4]}
    constants:
      k: {dtype: float32, shape: [71, 1]}
      k2: {dtype: float32, shape: [71, 1]}
    layers:
    - {name: rotary_embedding, op: RotaryEmbedding, attrs: {interleaved: true}, inputs: [x, k, k2, x2]}
    - {name: rotary_embedding2, op: RotaryEmbedding, attrs: {interleaved: true}, inputs: [x, k, k2, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [rotary_embedding, rotary_embedding2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-scatternd
  graph:
    inputs:
      x: {dtype: float32, shape: [7, 8]}
      x2: {dtype: int32, shape: [5, 3, 2]}
      x3: {dtype: float32, shape: [5, 3]}
      x4: {dtype: float32, shape: [5, 3]}
    layers:
    - {name: max, op: ScatterNd, attrs: {function: max}, inputs: [x, x2, x3]}
    - {name: max2, op: ScatterNd, attrs: {function: max}, inputs: [x, x2, x4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [max, max2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-select
  graph:
    inputs:
      x: {dtype: bool, shape: [3, 4, 2, 5]}
      x2: {dtype: float32, shape: [2, 1]}
      x3: {dtype: float32, shape: []}
      x4: {dtype: float32, shape: []}
    layers:
    - {name: select, op: Select, inputs: [x, x2, x3]}
    - {name: select2, op: Select, inputs: [x, x2, x4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [select, select2]}
    outputs: [concat]
- <<: *h61f197
  id: twins-but-last-operand-transposeconvolution2d
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 3, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 2, 2, 4], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [4, 2, 2, 4], data: {generator: uniform, low: -0.7, high: 0.7}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {padding: [0, 1, 0, 1]}, inputs: [x, w]}
    - {name: transpose_convolution2d2, op: TransposeConvolution2d, attrs: {padding: [0, 1, 0, 1]}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [transpose_convolution2d, transpose_convolution2d2]}
    outputs: [concat]
- <<: &h413801 {description: 'Weights that are packed once are packed with a bias, and must not be folded into twice.', tags: [generated]}
  id: shared-weights
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 7]}}
    constants:
      w: {dtype: float32, shape: [5, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution2d, convolution2d2]}
    outputs: [concat]
- <<: *h413801
  id: shared-weights.dense.other-folded-norm.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: float32, shape: [6, 6]}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
      k6: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k8: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k9: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: fully_connected2, op: FullyConnected, inputs: [x2, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [fully_connected, k2, k5, k3, k4]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {axis: 1}, inputs: [fully_connected2, k6, k9, k7, k8]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [batch_normalization, batch_normalization2]}
    outputs: [concat]
- <<: *h413801
  id: shared-weights.depthwise.other-folded-gain.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6, 6, 1]}
      x2: {dtype: float32, shape: [2, 6, 6, 1]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [0.5]}
      k3: {dtype: float32, shape: [], data: [-1.5]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: depthwise_convolution2d2, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 1, 1]}, inputs: [x2, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d2, k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul2]}
    outputs: [concat]
- <<: *h413801
  id: shared-weights.transposed.last-weight
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 2, 2], data: [0.21433239, -0.66501844, -0.50664246, -0.29920226, 0.76410466, 0.07614074, -0.46363878, 0.6414976, 0.14820144, -0.116405345, 0.2194002, 0.30646726, 0.6823319, 0.7352189, 0.3555549, -0.062327515, -0.68540853, 0.1256188, -0.72263134, -0.10766139, 0.23325981, 0.61425245, 0.023799006, 0.050255254, 0.12801628, -0.29905015, -0.50740683, -0.09342378, -0.6452248, 0.31625652, -0.06979373, 0.13539332, -0.7129697, -0.08371212, 0.11511058, -0.7088618]}
      k: {dtype: float32, shape: [3]}
      w2: {dtype: float32, shape: [3, 3, 2, 2], data: [0.21433239, -0.66501844, -0.50664246, -0.29920226, 0.76410466, 0.07614074, -0.46363878, 0.6414976, 0.14820144, -0.116405345, 0.2194002, 0.30646726, 0.6823319, 0.7352189, 0.3555549, -0.062327515, -0.68540853, 0.1256188, -0.72263134, -0.10766139, 0.23325981, 0.61425245, 0.023799006, 0.050255254, 0.12801628, -0.29905015, -0.50740683, -0.09342378, -0.6452248, 0.31625652, -0.06979373, 0.13539332, -0.7129697, -0.08371212, 0.11511058, 0.76410466]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: transpose_convolution2d2, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w2, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [transpose_convolution2d, transpose_convolution2d2]}
    outputs: [concat]
- <<: *h413801
  id: shared-weights.depthwise.other-input.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 5, 8]}
      x2: {dtype: float32, shape: [1, 4, 5, 8]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 8], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: depthwise_convolution2d2, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x2, w, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [depthwise_convolution2d, depthwise_convolution2d2]}
    outputs: [concat]
- <<: *h413801
  id: shared-weights.dense.other-clamp.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 7]}}
    constants:
      w: {dtype: float32, shape: [5, 7], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: fully_connected2, op: FullyConnected, attrs: {clamp: [0, 6]}, inputs: [x, w, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [fully_connected, fully_connected2]}
    outputs: [concat]
- <<: *h413801
  id: shared-weights.depthwise.no-bias
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: depthwise_convolution2d2, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 0, 1]}, inputs: [x, w]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [depthwise_convolution2d, depthwise_convolution2d2]}
    outputs: [concat]
- <<: *h413801
  id: shared-weights.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 7, 6, 6], scale: 0.0281, zero_point: 13}}
    constants:
      w: {dtype: int8, shape: [5, 1, 3, 6], scale: [0.00577, 0.00422, 0.00641, 0.00624, 0.0029], axis: 0}
      b: {dtype: int32, shape: [5], scale: [0.000162137, 0.000118582, 0.000180121, 0.000175344, 8.149e-05], axis: 0}
      k: {dtype: int32, shape: [5], scale: [0.000162137, 0.000118582, 0.000180121, 0.000175344, 8.149e-05], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [0, 0, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0705, zero_point: -16}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {padding: [0, 0, 1, 1]}, inputs: [x, w, k], outputs: [{dtype: int8, scale: 0.0705, zero_point: -16}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution2d, convolution2d2]}
    outputs: [concat]
- <<: *h413801
  id: shared-weights.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 7, 6, 3]}}
    constants:
      w: {dtype: float16, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float16, shape: [6]}
      k2: {dtype: float16, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution2d, convolution2d2]}
    outputs: [concat]
- <<: *h413801
  id: shared-weights.quint8
  graph:
    inputs: {x: {dtype: uint8, shape: [2, 3, 7, 4], scale: 0.0335, zero_point: 164}}
    constants:
      w: {dtype: uint8, shape: [6, 3, 1, 3], scale: 0.00789, zero_point: 98}
      b: {dtype: int32, shape: [6], scale: 0.000264315}
      k: {dtype: int32, shape: [6], scale: 0.000264315}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 0, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: uint8, scale: 0.118, zero_point: 187}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, padding: [0, 0, 1, 1]}, inputs: [x, w, k], outputs: [{dtype: uint8, scale: 0.118, zero_point: 187}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution2d, convolution2d2]}
    outputs: [concat]
- <<: *h413801
  id: shared-weights.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [1, 6, 7, 6]}}
    constants:
      w: {dtype: bfloat16, shape: [6, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: bfloat16, shape: [6]}
      k2: {dtype: bfloat16, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution2d, convolution2d2]}
    outputs: [concat]
- <<: &ha66eac {description: 'Packed weights hold scales and zero points too, so equal codes do not make them equal.', tags: [generated]}
  id: shared-codes
  graph:
    inputs: {x: {dtype: int8, shape: [1, 3, 7, 4], scale: 0.0314, zero_point: 27}}
    constants:
      w: {dtype: int8, shape: [5, 3, 3, 3], scale: 0.00424, data: [-81, 27, 96, -88, -9, -17, 49, -43, 85, 109, -8, -124, 56, 99, -34, -123, 107, -33, 8, 68, 127, -68, 71, 28, -115, 77, 106, -89, 55, 24, 93, -84, -74, -58, -33, -72, -47, -87, 47, -115, 56, -126, -97, 4, -86, 81, -35, -20, -54, -29, -33, -27, -49, 78, -38, 103, 22, -116, 58, -7, 29, 37, -59, 71, 46, 21, 82, 111, 24, -116, -118, -3, 54, 43, 111, 12, -48, 37, 55, -113, 66, -66, -36, 94, -76, 31, -106, 4, -92, 125, -53, 2, -40, -45, 9, -89, 94, -67, -87, -63, 82, 20, 107, -109, 69, 19, -114, -111, 5, -72, -105, -118, -34, 120, -127, -94, 69, -105, 23, -101, 97, 87, -64, -10, -103, -113, 48, 74, 4, 52, -61, 75, -63, 48, 82]}
      w2: {dtype: int8, shape: [5, 3, 3, 3], scale: 0.00212, data: [-81, 27, 96, -88, -9, -17, 49, -43, 85, 109, -8, -124, 56, 99, -34, -123, 107, -33, 8, 68, 127, -68, 71, 28, -115, 77, 106, -89, 55, 24, 93, -84, -74, -58, -33, -72, -47, -87, 47, -115, 56, -126, -97, 4, -86, 81, -35, -20, -54, -29, -33, -27, -49, 78, -38, 103, 22, -116, 58, -7, 29, 37, -59, 71, 46, 21, 82, 111, 24, -116, -118, -3, 54, 43, 111, 12, -48, 37, 55, -113, 66, -66, -36, 94, -76, 31, -106, 4, -92, 125, -53, 2, -40, -45, 9, -89, 94, -67, -87, -63, 82, 20, 107, -109, 69, 19, -114, -111, 5, -72, -105, -118, -34, 120, -127, -94, 69, -105, 23, -101, 97, 87, -64, -10, -103, -113, 48, 74, 4, 52, -61, 75, -63, 48, 82]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w], outputs: [{dtype: int8, scale: 0.0669, zero_point: -20}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w2], outputs: [{dtype: int8, scale: 0.0669, zero_point: -20}]}
    outputs: [convolution2d, convolution2d2]
- <<: *ha66eac
  id: shared-codes.dense.input-zero-point.packed
  graph:
    inputs:
      x: {dtype: int8, shape: [7, 16], scale: 0.0323, zero_point: -20}
      x2: {dtype: int8, shape: [7, 16], scale: 0.0323, zero_point: 10}
    constants: {w: {dtype: int8, shape: [16, 16], scale: [0.00387, 0.00715, 0.00459, 0.0032, 0.00592, 0.0055, 0.00323, 0.00525, 0.00647, 0.00652, 0.00504, 0.00376, 0.00725, 0.00296, 0.00521, 0.00765], axis: 0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w], outputs: [{dtype: int8, scale: 0.0918, zero_point: -29}]}
    - {name: fully_connected2, op: FullyConnected, inputs: [x2, w], outputs: [{dtype: int8, scale: 0.0918, zero_point: -29}]}
    outputs: [fully_connected, fully_connected2]
- <<: *ha66eac
  id: shared-codes.depthwise.input-scale.cube
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 4, 4, 4], scale: 0.0348, zero_point: -36}
      x2: {dtype: int8, shape: [2, 4, 4, 4], scale: 0.0209, zero_point: -36}
    constants: {w: {dtype: int8, shape: [1, 3, 3, 4], scale: 0.00735}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w], outputs: [{dtype: int8, scale: 0.0851, zero_point: 2}]}
    - {name: depthwise_convolution2d2, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x2, w], outputs: [{dtype: int8, scale: 0.0851, zero_point: 2}]}
    outputs: [depthwise_convolution2d, depthwise_convolution2d2]
- <<: *ha66eac
  id: shared-codes.depthwise.output-scale.unit
  graph:
    inputs: {x: {dtype: int8, shape: [2, 3, 1, 1], scale: 0.032, zero_point: 35}}
    constants: {w: {dtype: int8, shape: [1, 3, 3, 3], scale: [0.00924, 0.00302, 0.00619], axis: 3}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w], outputs: [{dtype: int8, scale: 0.0135, zero_point: 127}]}
    - {name: depthwise_convolution2d2, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w], outputs: [{dtype: int8, scale: 0.0081, zero_point: 127}]}
    outputs: [depthwise_convolution2d, depthwise_convolution2d2]
- <<: *ha66eac
  id: shared-codes.depthwise.output-zero-point.long
  graph:
    inputs: {x: {dtype: int8, shape: [2, 5, 4, 19], scale: 0.027, zero_point: -20}}
    constants: {w: {dtype: int8, shape: [1, 3, 3, 19], scale: 0.00735}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w], outputs: [{dtype: int8, scale: 0.0754, zero_point: 5}]}
    - {name: depthwise_convolution2d2, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w], outputs: [{dtype: int8, scale: 0.0754, zero_point: -25}]}
    outputs: [depthwise_convolution2d, depthwise_convolution2d2]
- <<: *ha66eac
  id: shared-codes.quint8
  graph:
    inputs: {x: {dtype: uint8, shape: [2, 5, 6, 7], scale: 0.0354, zero_point: 162}}
    constants:
      w: {dtype: uint8, shape: [6, 5, 2, 2], scale: 0.00506, zero_point: 106, data: [173, 25, 27, 24, 145, 73, 52, 151, 34, 27, 200, 27, 208, 20, 56, 203, 203, 14, 207, 7, 147, 189, 178, 121, 179, 127, 121, 203, 81, 102, 238, 121, 21, 7, 115, 136, 21, 118, 185, 222, 66, 123, 255, 191, 72, 120, 61, 97, 58, 118, 115, 107, 119, 116, 190, 130, 165, 73, 28, 229, 136, 31, 245, 128, 185, 98, 194, 204, 171, 79, 182, 11, 73, 89, 100, 221, 48, 147, 68, 23, 10, 68, 72, 218, 129, 218, 30, 159, 185, 86, 174, 54, 218, 173, 83, 139, 34, 181, 99, 67, 90, 173, 132, 140, 181, 86, 45, 15, 144, 65, 96, 86, 144, 227, 24, 138, 70, 115, 18, 7]}
      w2: {dtype: uint8, shape: [6, 5, 2, 2], scale: 0.00253, zero_point: 106, data: [173, 25, 27, 24, 145, 73, 52, 151, 34, 27, 200, 27, 208, 20, 56, 203, 203, 14, 207, 7, 147, 189, 178, 121, 179, 127, 121, 203, 81, 102, 238, 121, 21, 7, 115, 136, 21, 118, 185, 222, 66, 123, 255, 191, 72, 120, 61, 97, 58, 118, 115, 107, 119, 116, 190, 130, 165, 73, 28, 229, 136, 31, 245, 128, 185, 98, 194, 204, 171, 79, 182, 11, 73, 89, 100, 221, 48, 147, 68, 23, 10, 68, 72, 218, 129, 218, 30, 159, 185, 86, 174, 54, 218, 173, 83, 139, 34, 181, 99, 67, 90, 173, 132, 140, 181, 86, 45, 15, 144, 65, 96, 86, 144, 227, 24, 138, 70, 115, 18, 7]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w], outputs: [{dtype: uint8, scale: 0.101, zero_point: 128}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w2], outputs: [{dtype: uint8, scale: 0.101, zero_point: 128}]}
    outputs: [convolution2d, convolution2d2]
- <<: *ha66eac
  id: shared-codes.qint16
  graph:
    inputs: {x: {dtype: int16, shape: [1, 3, 4, 6], scale: 0.000108}}
    constants:
      w: {dtype: int8, shape: [5, 3, 3, 3], scale: [0.00206, 0.0046, 0.00255, 0.00564, 0.00406], axis: 0, data: [-55, -125, -53, 75, 88, -104, 12, -100, -92, -114, 85, -54, -35, -72, -58, -123, -107, -110, 94, -102, 66, 16, -78, -67, 95, 59, 9, -20, 36, -118, 110, 29, 26, -12, 83, 35, 114, -93, 126, 83, -98, 67, -120, -94, -46, 40, -47, 113, -105, -91, 103, 98, 87, -54, -81, -124, -124, 44, 29, 0, 85, 55, -2, 119, 77, 14, 32, 80, -107, 74, -112, -110, -58, 99, 106, -110, 100, -123, 123, -108, -66, 58, -61, -80, -13, 115, 72, 81, -74, 63, 79, -119, 76, 68, -23, 115, -125, -10, 0, -79, -85, 79, -53, -80, 9, 62, 32, -39, -47, 83, 121, -50, 103, 28, -97, 6, -91, -120, -98, 84, 21, 27, 55, -42, -3, -124, -57, 76, 19, 104, -51, 1, 81, 92, 85]}
      w2: {dtype: int8, shape: [5, 3, 3, 3], scale: [0.00103, 0.0023, 0.001275, 0.00282, 0.00203], axis: 0, data: [-55, -125, -53, 75, 88, -104, 12, -100, -92, -114, 85, -54, -35, -72, -58, -123, -107, -110, 94, -102, 66, 16, -78, -67, 95, 59, 9, -20, 36, -118, 110, 29, 26, -12, 83, 35, 114, -93, 126, 83, -98, 67, -120, -94, -46, 40, -47, 113, -105, -91, 103, 98, 87, -54, -81, -124, -124, 44, 29, 0, 85, 55, -2, 119, 77, 14, 32, 80, -107, 74, -112, -110, -58, 99, 106, -110, 100, -123, 123, -108, -66, 58, -61, -80, -13, 115, 72, 81, -74, 63, 79, -119, 76, 68, -23, 115, -125, -10, 0, -79, -85, 79, -53, -80, 9, 62, 32, -39, -47, 83, 121, -50, 103, 28, -97, 6, -91, -120, -98, 84, 21, 27, 55, -42, -3, -124, -57, 76, 19, 104, -51, 1, 81, 92, 85]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 0, 1]}, inputs: [x, w], outputs: [{dtype: int16, scale: 0.000144}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 0, 1]}, inputs: [x, w2], outputs: [{dtype: int16, scale: 0.000144}]}
    outputs: [convolution2d, convolution2d2]
- <<: &h7cc446 {description: 'Constants are shared only if their types, shapes, quantizations and every bit agree.', tags: [generated]}
  id: twin-constants
  graph:
    inputs: {x2: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [], data: [1.5]}
      k2: {dtype: float32, shape: [], data: [1.5001]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k2]}
    outputs: [mul, mul2]
- <<: *h7cc446
  id: twin-constants.last-element
  graph:
    inputs: {x2: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [6], data: [1, 2, 3, 4, 5, 6]}
      k2: {dtype: float32, shape: [6], data: [1, 2, 3, 4, 5, 7]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k2]}
    outputs: [mul, mul2]
- <<: *h7cc446
  id: twin-constants.row-and-column
  graph:
    inputs: {x2: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [1, 6], data: [1, 2, 3, 4, 5, 6]}
      k2: {dtype: float32, shape: [6, 1], data: [1, 2, 3, 4, 5, 6]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k2]}
    outputs: [mul, mul2]
- <<: *h7cc446
  id: twin-constants.scalar-and-matrix
  graph:
    inputs: {x2: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [1, 1, 1], data: [3]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k2]}
    outputs: [mul, mul2]
- <<: *h7cc446
  id: twin-constants.float-and-integer
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: int32, shape: [], data: [3]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k2]}
    outputs: [mul, mul2]
- <<: *h7cc446
  id: twin-constants.same-bits
  graph:
    inputs:
      x: {dtype: float16, shape: [6, 6]}
      x2: {dtype: bfloat16, shape: [6, 6]}
    constants:
      k: {dtype: float16, shape: [], data: [1]}
      k2: {dtype: bfloat16, shape: [], data: [0.0078125]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k2]}
    outputs: [mul, mul2]
- <<: *h7cc446
  id: twin-constants.two-precisions
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: float16, shape: [6, 6]}
    constants:
      k: {dtype: float32, shape: [], data: [0.1]}
      k2: {dtype: float16, shape: [], data: [0.1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k2]}
    outputs: [mul, mul2]
- <<: *h7cc446
  id: twin-constants.large-int32
  graph:
    inputs: {x2: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [], data: [16777216]}
      k2: {dtype: int32, shape: [], data: [16777217]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k2]}
    outputs: [add, add2]
- <<: *h7cc446
  id: twin-constants.large-int64
  graph:
    inputs: {x2: {dtype: int64, shape: [6, 6], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int64, shape: [], data: [9007203549708288]}
      k2: {dtype: int64, shape: [], data: [9007199254740993]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k2]}
    outputs: [add, add2]
- <<: *h7cc446
  id: twin-constants.signed-zeros
  graph:
    inputs: {x2: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [], data: [0]}
      k2: {dtype: float32, shape: [], data: [-0.0]}
      k3: {dtype: float32, shape: [], data: [0]}
      k4: {dtype: float32, shape: [], data: [7]}
      k5: {dtype: float32, shape: [], data: [0]}
      k6: {dtype: float32, shape: [], data: [7]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, k]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [div, k3]}
    - {name: select, op: Select, inputs: [greater, x2, k4]}
    - {name: div2, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, k2]}
    - {name: greater2, op: Comparison, attrs: {operation: greater}, inputs: [div2, k5]}
    - {name: select2, op: Select, inputs: [greater2, x2, k6]}
    outputs: [select, select2]
- <<: *h7cc446
  id: twin-constants.other-scale
  graph:
    inputs: {x2: {dtype: int8, shape: [6, 6], scale: 0.0343, zero_point: -23}}
    constants:
      k: {dtype: int8, shape: [6], scale: 0.09375, data: [11, 21, 32, 43, 53, 64]}
      k2: {dtype: int8, shape: [6], scale: 0.046875, data: [11, 21, 32, 43, 53, 64]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k], outputs: [{dtype: int8, scale: 0.125, zero_point: -5}]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k2], outputs: [{dtype: int8, scale: 0.0624, zero_point: -5}]}
    outputs: [mul, mul2]
- <<: *h7cc446
  id: twin-constants.other-zero-point
  graph:
    inputs: {x2: {dtype: int8, shape: [6, 6], scale: 0.0277, zero_point: 23}}
    constants:
      k: {dtype: int8, shape: [6], scale: 0.09375, data: [11, 21, 32, 43, 53, 64]}
      k3: {dtype: int8, shape: [6], scale: 0.0938, zero_point: -40, data: [11, 21, 32, 43, 53, 64]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k], outputs: [{dtype: int8, scale: 0.165, zero_point: 23}]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k3], outputs: [{dtype: int8, scale: 0.268, zero_point: 23}]}
    outputs: [mul, mul2]
- <<: *h7cc446
  id: twin-constants.bool-and-byte
  graph:
    inputs:
      x: {dtype: int8, shape: [6, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: uint8, shape: [6, 6], data: {generator: uniform, low: 1, high: 9}}
    constants:
      k: {dtype: int8, shape: [], data: [-1]}
      k2: {dtype: uint8, shape: [], data: [1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k2]}
    outputs: [add, add2]
- <<: &hf037ee {description: Layers that differ only in how their outputs are quantized share no result and no table., tags: [generated]}
  id: twins-quantized-otherwise
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4, 5], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: int8, scale: 0.0299, zero_point: -6}]}
    - {name: quantize2, op: Quantize, inputs: [x], outputs: [{dtype: int8, scale: 0.0179, zero_point: -6}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: dequantize2, op: Dequantize, inputs: [quantize2]}
    outputs: [dequantize, dequantize2]
- <<: *hf037ee
  id: twins-quantized-otherwise.mean.type.cube
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.0306, zero_point: -23}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x], outputs: [{dtype: int8, scale: 0.0127, zero_point: -32}]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x], outputs: [{dtype: uint8, scale: 0.0126, zero_point: 96}]}
    - {name: dequantize, op: Dequantize, inputs: [mean]}
    - {name: dequantize2, op: Dequantize, inputs: [mean2]}
    outputs: [dequantize, dequantize2]
- <<: *hf037ee
  id: twins-quantized-otherwise.concat.zero-point
  graph:
    inputs:
      x: {dtype: int8, shape: [4, 3, 5], scale: 0.0321, zero_point: 18}
      x2: {dtype: int8, shape: [4, 3, 5], scale: 0.0321, zero_point: 18}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x2]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [x, x2], outputs: [{dtype: int8, scale: 0.0321, zero_point: -14}]}
    - {name: dequantize, op: Dequantize, inputs: [concat]}
    - {name: dequantize2, op: Dequantize, inputs: [concat2]}
    outputs: [dequantize, dequantize2]
- <<: *hf037ee
  id: twins-quantized-otherwise.add.zero-point.packed
  graph:
    inputs:
      x: {dtype: int8, shape: [5, 6, 16], scale: 0.0268, zero_point: -18}
      x2: {dtype: int8, shape: [5, 6, 16], scale: 0.0268, zero_point: -18}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2], outputs: [{dtype: int8, scale: 0.0518, zero_point: -21}]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2], outputs: [{dtype: int8, scale: 0.0518, zero_point: 11}]}
    - {name: dequantize, op: Dequantize, inputs: [add]}
    - {name: dequantize2, op: Dequantize, inputs: [add2]}
    outputs: [dequantize, dequantize2]
- <<: *hf037ee
  id: twins-quantized-otherwise.leaky.zero-point.long
  graph:
    inputs: {x: {dtype: int8, shape: [5, 3, 22], scale: 0.0339, zero_point: 26}}
    layers:
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [x], outputs: [{dtype: int8, scale: 0.0176, zero_point: -68}]}
    - {name: leaky_relu2, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [x], outputs: [{dtype: int8, scale: 0.0176, zero_point: -36}]}
    - {name: dequantize, op: Dequantize, inputs: [leaky_relu]}
    - {name: dequantize2, op: Dequantize, inputs: [leaky_relu2]}
    outputs: [dequantize, dequantize2]
- <<: *hf037ee
  id: twins-quantized-otherwise.sigmoid.long
  graph:
    inputs: {x: {dtype: int8, shape: [4, 3, 22], scale: 0.0311, zero_point: -17}}
    layers:
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [x], outputs: [{dtype: int8, scale: 0.00390625, zero_point: -128}]}
    - {name: sigmoid2, op: Activation, attrs: {function: sigmoid}, inputs: [x], outputs: [{dtype: int8, scale: 0.00234, zero_point: -128}]}
    - {name: dequantize, op: Dequantize, inputs: [sigmoid]}
    - {name: dequantize2, op: Dequantize, inputs: [sigmoid2]}
    outputs: [dequantize, dequantize2]
- <<: *hf037ee
  id: twins-quantized-otherwise.quint8
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 4], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.0291, zero_point: 123}]}
    - {name: quantize2, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 0.0175, zero_point: 123}]}
    - {name: dequantize, op: Dequantize, inputs: [quantize]}
    - {name: dequantize2, op: Dequantize, inputs: [quantize2]}
    outputs: [dequantize, dequantize2]
- <<: &hd0f7f0 {description: Two casts of one tensor differ in nothing but the type of their outputs., tags: [generated]}
  id: twins-cast-otherwise
  graph:
    inputs: {x: {dtype: float32, shape: [3, 9], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    - {name: cast3, op: Cast, inputs: [x], outputs: [{dtype: bfloat16}]}
    - {name: cast4, op: Cast, inputs: [cast3], outputs: [{dtype: float32}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cast2, cast4]}
    outputs: [concat]
- <<: *hd0f7f0
  id: twins-cast-otherwise.int8-int64.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int8}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    - {name: cast3, op: Cast, inputs: [x], outputs: [{dtype: int64}]}
    - {name: cast4, op: Cast, inputs: [cast3], outputs: [{dtype: float32}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cast2, cast4]}
    outputs: [concat]
- <<: *hd0f7f0
  id: twins-cast-otherwise.int32-float32.packed
  graph:
    inputs: {x: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    - {name: cast3, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: cast4, op: Cast, inputs: [cast3], outputs: [{dtype: float32}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cast2, cast4]}
    outputs: [concat]
- <<: *hd0f7f0
  id: twins-cast-otherwise.bool-int32.long
  graph:
    inputs: {x: {dtype: float32, shape: [4, 22], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: cast, op: Cast, inputs: [relu], outputs: [{dtype: bool}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    - {name: cast3, op: Cast, inputs: [relu], outputs: [{dtype: int32}]}
    - {name: cast4, op: Cast, inputs: [cast3], outputs: [{dtype: float32}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cast2, cast4]}
    outputs: [concat]
- <<: *hd0f7f0
  id: twins-cast-otherwise.int32-float16.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 9], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    - {name: cast3, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
    - {name: cast4, op: Cast, inputs: [cast3], outputs: [{dtype: float32}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cast2, cast4]}
    outputs: [concat]
- <<: &hc4fc93 {description: Equal layers that read different outputs of one layer are not the same layer., tags: [generated]}
  id: twins-of-other-outputs
  graph:
    inputs: {x: {dtype: float32, shape: [4, 12]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [6, 6], axis: -1}, inputs: [x]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [split]}
    - {name: abs2, op: Activation, attrs: {function: abs}, inputs: ['split:1']}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [abs, abs2]}
    outputs: [concat]
- <<: *hc4fc93
  id: twins-of-other-outputs.two-splits.both-outputs.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 12]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [6, 6], axis: -1}, inputs: [x]}
    - {name: split2, op: Split, attrs: {sizes: [6, 6], axis: -1}, inputs: [x]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [split]}
    - {name: abs2, op: Activation, attrs: {function: abs}, inputs: ['split2:1']}
    outputs: [abs, abs2]
- <<: *hc4fc93
  id: twins-of-other-outputs.top-k.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 12]}}
    layers:
    - {name: top_k, op: TopK, attrs: {k: 5}, inputs: [x]}
    - {name: cast, op: Cast, inputs: [top_k], outputs: [{dtype: float32}]}
    - {name: cast2, op: Cast, inputs: ['top_k:1'], outputs: [{dtype: float32}]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [cast]}
    - {name: abs2, op: Activation, attrs: {function: abs}, inputs: [cast2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [abs, abs2]}
    outputs: [concat]
- <<: *hc4fc93
  id: twins-of-other-outputs.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 12], data: {generator: exact, limit: 9}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [6, 6], axis: -1}, inputs: [x]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [split]}
    - {name: abs2, op: Activation, attrs: {function: abs}, inputs: ['split:1']}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [abs, abs2]}
    outputs: [concat]
- <<: &h036127 {description: 'Once equal layers are merged, their result has two readers, and is still every output.', tags: [generated]}
  id: true-twins
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5]}}
    constants: {w: {dtype: float32, shape: [5], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, w]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, add2]}
    outputs: [mul]
- <<: *h036127
  id: true-twins.transposed-view.one-output.packed
  graph:
    inputs: {x: {dtype: float32, shape: [7, 16]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [transpose2]}
    outputs: [transpose, abs]
- <<: *h036127
  id: true-twins.dense.deep.unit
  graph:
    inputs: {x: {dtype: float32, shape: [4, 1]}}
    constants:
      w: {dtype: float32, shape: [1, 1], data: {generator: uniform, low: -3.0, high: 3.0}}
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: fully_connected2, op: FullyConnected, inputs: [x, w]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [relu, k]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [fully_connected2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [relu2, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul2]}
    outputs: [concat]
- <<: *h036127
  id: true-twins.transposed-view.one-activated.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [transpose2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, relu]}
    outputs: [sub]
- <<: *h036127
  id: true-twins.dense.both-outputs
  graph:
    inputs: {x: {dtype: float32, shape: [7, 6]}}
    constants: {w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: fully_connected2, op: FullyConnected, inputs: [x, w]}
    outputs: [fully_connected, fully_connected2]
- <<: *h036127
  id: true-twins.one-scaled
  graph:
    inputs: {x: {dtype: float32, shape: [5, 8]}}
    constants:
      w: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, w]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add2, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [add, mul]}
    outputs: [sub]
