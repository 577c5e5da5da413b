# Generated, and only ever added to. See docs/suite.md.
format: 1
cases:
- <<: &he03145 {description: 'A transpose that moves past a layer turns its axes, its attributes and its other operands.', tags: [generated]}
  id: turned-activation
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [sigmoid]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-argminmax
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: min, op: ArgMinMax, attrs: {function: min, axis: -4, keep_dims: true}, inputs: [transpose]}
    outputs: [min]
- <<: *he03145
  id: turned-argminmax.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: max, op: ArgMinMax, attrs: {function: max}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [max]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-argminmax.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0276, zero_point: 20}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: min, op: ArgMinMax, attrs: {function: min}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [min]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-attention
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 3, 6, 2], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [3, 3, 9, 3]}
      x4: {dtype: bool, shape: [3, 6, 2, 1]}
      x5: {dtype: float32, shape: [3, 3, 3, 9], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x5]}
    - {name: attention, op: Attention, attrs: {scale: 0.3, causal: true, offset: 1}, inputs: [transpose, transpose2, x3, x4]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [attention]}
    outputs: [transpose3]
- <<: *he03145
  id: turned-batchmatmul
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 3, 4, 1]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x2]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true, transpose_b: true}, inputs: [transpose, transpose2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [batch_mat_mul]}
    outputs: [transpose3]
- <<: *he03145
  id: turned-batchnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 2, 4]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4]}
      k3: {dtype: float32, shape: [4]}
      k4: {dtype: float32, shape: [4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: -4}, inputs: [transpose, k, k2, k3, k4]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [batch_normalization]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-batchnormalization.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.0295, zero_point: -29}}
    constants:
      k: {dtype: int8, shape: [4], scale: 0.0295, zero_point: -29}
      k2: {dtype: int8, shape: [4], scale: 0.0295, zero_point: -29}
      k3: {dtype: int8, shape: [4], scale: 0.0295, zero_point: -29}
      k4: {dtype: int8, shape: [4], scale: 0.0295, zero_point: -29}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [x]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {epsilon: 0.5}, inputs: [transpose, k, k2, k3, k4], outputs: [{dtype: int8, scale: 0.0744, zero_point: -105}]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [batch_normalization]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-batchnormalization.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4, 4]}}
    constants:
      k: {dtype: float16, shape: [4]}
      k2: {dtype: float16, shape: [4]}
      k3: {dtype: float16, shape: [4]}
      k4: {dtype: float16, shape: [4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: batch_normalization, op: BatchNormalization, inputs: [transpose, k, k2, k3, k4]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [batch_normalization]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-broadcastto
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [6, 4, 4, 4]}, inputs: [transpose]}
    outputs: [broadcast_to]
- <<: *he03145
  id: turned-broadcastto.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 4, 4, 4, 4]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 4, 1]}, inputs: [broadcast_to]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-broadcastto.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.0356, zero_point: -32}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 3, 4, 4, 4]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [4, 1, 2, 3, 0]}, inputs: [broadcast_to]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-cast
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: cast, op: Cast, inputs: [transpose], outputs: [{dtype: int64}]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [cast]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-comparison
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 1]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: less_equal, op: Comparison, attrs: {operation: less_equal}, inputs: [transpose, x2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [less_equal]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-concat
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 9]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [transpose, x2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [concat]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-concat.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [4, 4, 4, 4]}
      x2: {dtype: int32, shape: [4, 4, 4, 4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [transpose, x2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [concat]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-concat.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0303, zero_point: 34}
      x2: {dtype: int8, shape: [4, 4, 4, 9], scale: 0.0303, zero_point: 34}
      x4: {dtype: int8, shape: [4, 3, 4, 4], scale: 0.0303, zero_point: 34}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [transpose, x2, transpose2]}
    outputs: [concat]
- <<: *he03145
  id: turned-convolution2d
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [10, 2, 4, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [10]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, groups: 2}, inputs: [transpose, w, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [convolution2d]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-convolution3d
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    constants: {w: {dtype: float32, shape: [9, 2, 2, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 4, 1, 2, 3]}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, attrs: {stride: [2, 2, 2], dilation: [1, 1, 3], padding: [0, 1, 0, 1, 3, 3]}, inputs: [transpose, w]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 4, 1]}, inputs: [convolution3d]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-cumsum
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: cum_sum, op: CumSum, attrs: {axis: -1, exclusive: true}, inputs: [transpose]}
    outputs: [cum_sum]
- <<: *he03145
  id: turned-cumsum.int32
  graph:
    inputs: {x: {dtype: int32, shape: [10, 10], data: {generator: uniform, low: -214748364, high: 214748364}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: cum_sum, op: CumSum, attrs: {axis: -2, exclusive: true, reverse: true}, inputs: [transpose]}
    outputs: [cum_sum]
- <<: *he03145
  id: turned-cumsum.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0279, zero_point: -34}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: cum_sum, op: CumSum, attrs: {axis: 3}, inputs: [transpose], outputs: [{dtype: int8, scale: 0.0843, zero_point: -36}]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [cum_sum]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-depthtospace
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, layout: nchw}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [depth_to_space]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-depthtospace.int32
  graph:
    inputs: {x: {dtype: int32, shape: [2, 8, 2, 2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, mode: crd}, inputs: [transpose]}
    outputs: [depth_to_space]
- <<: *he03145
  id: turned-depthtospace.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.031, zero_point: -11}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, layout: nchw}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [depth_to_space]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-depthwiseconvolution2d
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 2, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [3, 2, 1, 0]}, inputs: [transpose, w, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [depthwise_convolution2d]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-dequantize
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0358, zero_point: 13}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: dequantize, op: Dequantize, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [dequantize]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-dynamicquantize
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -2.5, high: 4.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [dynamic_quantize]}
    outputs: [transpose2, 'dynamic_quantize:1', 'dynamic_quantize:2']
- <<: *he03145
  id: turned-elementwisebinary
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [transpose, x2]}
    outputs: [floor_div]
- <<: *he03145
  id: turned-elementwisebinary.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [4, 4, 4, 4]}
      x3: {dtype: int32, shape: [4, 4, 4, 4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, transpose2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [sub]}
    outputs: [transpose3]
- <<: *he03145
  id: turned-elementwisebinary.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0271, zero_point: -24}
      x3: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0245, zero_point: -31}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, transpose2], outputs: [{dtype: int8, scale: 0.0478, zero_point: 3}]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [sub]}
    outputs: [transpose3]
- <<: *he03145
  id: turned-elementwiseunary
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: 0.0625, high: 16.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: rsqrt, op: ElementwiseUnary, attrs: {operation: rsqrt}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [rsqrt]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-fullyconnected
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [2, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [2]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [transpose, w, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [fully_connected]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-fullyconnectedhybrid
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: int8, shape: [2, 6], scale: 0.00787}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: fully_connected_hybrid, op: FullyConnectedHybrid, inputs: [transpose, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [fully_connected_hybrid]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-gather
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: int64, shape: [3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: -1}, inputs: [transpose, x2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [gather]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-gather.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [4, 4, 4]}
      x2: {dtype: int32, shape: []}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: 2}, inputs: [transpose, x2]}
    outputs: [gather]
- <<: *he03145
  id: turned-gather.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [4, 4, 4], scale: 0.0298, zero_point: -34}
      x2: {dtype: int64, shape: [7, 9]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: -1}, inputs: [transpose, x2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [gather]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-gatherelements
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: int64, shape: [2, 4, 4, 9]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 2, 1, 0]}, inputs: [x]}
    - {name: gather_elements, op: GatherElements, attrs: {axis: -1}, inputs: [transpose, x2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [3, 2, 1, 0]}, inputs: [gather_elements]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-gatherelements.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [4, 4, 4]}
      x2: {dtype: int64, shape: [4, 4, 4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: gather_elements, op: GatherElements, attrs: {axis: -1}, inputs: [transpose, x2]}
    outputs: [gather_elements]
- <<: *he03145
  id: turned-gatherelements.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [5, 15, 3], scale: 0.0339, zero_point: -16}
      x2: {dtype: int64, shape: [3, 16, 15]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: gather_elements, op: GatherElements, attrs: {axis: -2}, inputs: [transpose, x2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [gather_elements]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-gathernd
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: int32, shape: [4, 3, 7, 2]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: gather_nd, op: GatherNd, attrs: {batch_dims: 1}, inputs: [transpose, x2]}
    outputs: [gather_nd]
- <<: *he03145
  id: turned-gathernd.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [4, 4, 4]}
      x2: {dtype: int32, shape: [4, 4, 1]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: gather_nd, op: GatherNd, attrs: {batch_dims: 2}, inputs: [transpose, x2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [gather_nd]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-gathernd.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0305, zero_point: -10}
      x2: {dtype: int32, shape: [4, 1]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: gather_nd, op: GatherNd, attrs: {batch_dims: 1}, inputs: [transpose, x2]}
    outputs: [gather_nd]
- <<: *he03145
  id: turned-groupnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1}, inputs: [transpose, k, k2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [group_normalization]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-gru
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      x2: {dtype: float32, shape: [2, 4, 1]}
    constants:
      k: {dtype: float32, shape: [2, 3, 4]}
      k2: {dtype: float32, shape: [2, 3, 1]}
      k3: {dtype: float32, shape: [2, 3]}
      k4: {dtype: float32, shape: [2, 3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: gru, op: Gru, attrs: {direction: bidirectional}, inputs: [transpose, k, k2, k3, k4, x2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [gru]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: ['gru:1']}
    outputs: [transpose2, transpose3]
- <<: *he03145
  id: turned-integermatmul
  graph:
    inputs:
      x: {dtype: uint8, shape: [4, 4, 4], data: {generator: uniform, low: 0, high: 255}}
      x2: {dtype: uint8, shape: [4, 4, 1]}
      x3: {dtype: uint8, shape: []}
    constants: {k: {dtype: uint8, shape: [4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [x]}
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [transpose, k, x2, x3]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [integer_mat_mul]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-l2normalization
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [x]}
    - {name: l2normalization, op: L2Normalization, attrs: {axis: -2, epsilon: 1.0e-06}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [l2normalization]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-l2normalization.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0303, zero_point: -26}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 1, 3, 0]}, inputs: [x]}
    - {name: l2normalization, op: L2Normalization, inputs: [transpose], outputs: [{dtype: int8, scale: 0.0078125}]}
    outputs: [l2normalization]
- <<: *he03145
  id: turned-l2normalization.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: l2normalization, op: L2Normalization, attrs: {axis: -2, epsilon: 1.0e-06}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [l2normalization]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-layernormalization
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {axis: -3, epsilon: 0.001}, inputs: [transpose, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [layer_normalization]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-layernormalization.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0341, zero_point: -9}}
    constants:
      k: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0341, zero_point: -9}
      k2: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0341, zero_point: -9}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {axis: -4, epsilon: 1.0e-12}, inputs: [transpose, k, k2], outputs: [{dtype: int8, scale: 0.0783, zero_point: -4}]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [layer_normalization]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-layernormalization.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4, 4]}}
    constants:
      k: {dtype: float16, shape: [4]}
      k2: {dtype: float16, shape: [4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 1, 2, 0]}, inputs: [x]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [transpose, k, k2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [3, 1, 2, 0]}, inputs: [layer_normalization]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-logsoftmax
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: log_softmax, op: LogSoftmax, attrs: {axis: 0, beta: 0.25}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [log_softmax]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-logsoftmax.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.0312, zero_point: 21}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: log_softmax, op: LogSoftmax, attrs: {beta: 10}, inputs: [transpose], outputs: [{dtype: int8, scale: 0.286, zero_point: 127}]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [log_softmax]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-logsoftmax.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: log_softmax, op: LogSoftmax, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [log_softmax]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-logicalbinary
  graph:
    inputs:
      x: {dtype: bool, shape: [4, 4, 4, 4]}
      x3: {dtype: bool, shape: [1, 4, 1, 4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x3]}
    - {name: or, op: LogicalBinary, attrs: {operation: or}, inputs: [transpose, transpose2]}
    outputs: [or]
- <<: *he03145
  id: turned-lstm
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      x2: {dtype: float32, shape: [1, 4, 5]}
      x4: {dtype: float32, shape: [4, 5, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      k: {dtype: float32, shape: [1, 20, 4]}
      k2: {dtype: float32, shape: [1, 20, 5]}
      k3: {dtype: float32, shape: [1, 20]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x4]}
    - {name: lstm, op: Lstm, attrs: {coupled_gates: true}, inputs: [transpose, k, k2, k3, null, x2, transpose2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [lstm]}
    - {name: transpose4, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: ['lstm:1']}
    - {name: transpose5, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: ['lstm:2']}
    outputs: [transpose3, transpose4, transpose5]
- <<: *he03145
  id: turned-mean
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [mean]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-mean.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 2, 1, 2], scale: 0.0309, zero_point: 24}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [2]}, inputs: [transpose], outputs: [{dtype: int8, scale: 0.0246, zero_point: 56}]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [mean]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-mean.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [1, 2]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [mean]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-multiplyscalefactor
  graph:
    inputs:
      x: {dtype: int32, shape: [2, 25], data: {generator: uniform, low: -500000, high: 500000}}
      x2: {dtype: float32, shape: [25]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: multiply_scale_factor, op: MultiplyScaleFactor, inputs: [transpose, x2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [multiply_scale_factor]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-pad
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [3, 9], [1, 1]]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [pad]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-pad.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 1], [0, 0], [0, 0]], mode: edge}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [pad]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-pad.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0289, zero_point: -20}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 2], [0, 0], [3, 3]], mode: edge}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [pad]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-permute
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: permute, op: Permute, attrs: {type: copy}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [permute]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-permute.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: permute, op: Permute, attrs: {type: nhwc_to_nchw}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [permute]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-permute.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0327, zero_point: 36}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: permute, op: Permute, attrs: {type: copy, destination_padding: [[0, 1], [0, 0], [1, 0], [0, 0]]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [permute]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-pooling3d
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 3, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 4, 1]}, inputs: [x]}
    - {name: average, op: Pooling3d, attrs: {padding: [0, 0, 0, 1, 0, 0], clamp: [-1, 1], function: average, window: [1, 2, 1]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 4, 1, 2, 3]}, inputs: [average]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-prelu
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: prelu, op: Prelu, inputs: [transpose, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [prelu]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-prelu.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0285, zero_point: 22}}
    constants: {k: {dtype: int8, shape: [], scale: 0.0285, zero_point: 22}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: prelu, op: Prelu, inputs: [transpose, k], outputs: [{dtype: int8, scale: 0.0158, zero_point: -128}]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [prelu]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-prelu.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4, 4]}}
    constants: {k: {dtype: float16, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: prelu, op: Prelu, inputs: [transpose, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [prelu]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-quantize
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0275, zero_point: -12}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [transpose], outputs: [{dtype: uint8, scale: 0.0273, zero_point: 115}]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [quantize]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-quantizesymmetric
  graph:
    inputs: {x: {dtype: float32, shape: [6, 9]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: quantize_symmetric, op: QuantizeSymmetric, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [quantize_symmetric]}
    outputs: [transpose2, 'quantize_symmetric:1']
- <<: *he03145
  id: turned-reshape
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [32, 1, 8]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [reshape]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-reshape.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 256]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [reshape]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-reshape.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.0309, zero_point: -13}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [64]}, inputs: [transpose]}
    outputs: [reshape]
- <<: *he03145
  id: turned-rmsnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [x]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {axis: -2}, inputs: [transpose, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [rms_normalization]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-rmsnormalization.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.035, zero_point: 30}}
    constants: {k: {dtype: int8, shape: [4], scale: 0.035, zero_point: 30}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: rms_normalization, op: RmsNormalization, inputs: [transpose, k], outputs: [{dtype: int8, scale: 0.0626, zero_point: -21}]}
    outputs: [rms_normalization]
- <<: *he03145
  id: turned-rmsnormalization.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {axis: 2, epsilon: 0.001}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [rms_normalization]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-rotaryembedding
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: int32, shape: [4, 4]}
    constants:
      k: {dtype: float32, shape: [8, 2]}
      k2: {dtype: float32, shape: [8, 2]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: rotary_embedding, op: RotaryEmbedding, inputs: [transpose, k, k2, x2]}
    outputs: [rotary_embedding]
- <<: *he03145
  id: turned-scatternd
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: int32, shape: [5, 1, 1]}
      x3: {dtype: float32, shape: [5, 1, 4, 4, 4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: update, op: ScatterNd, inputs: [transpose, x2, x3]}
    outputs: [update]
- <<: *he03145
  id: turned-select
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x4: {dtype: bool, shape: [4, 4, 4, 4]}
      x5: {dtype: float32, shape: [4, 4, 4, 4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x4]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x5]}
    - {name: select, op: Select, inputs: [transpose2, transpose, transpose3]}
    outputs: [select]
- <<: *he03145
  id: turned-select.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [1, 4, 4, 4]}
      x2: {dtype: bool, shape: [4, 4, 4, 4]}
      x3: {dtype: int32, shape: []}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: select, op: Select, inputs: [x2, transpose, x3]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [select]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-select.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0338, zero_point: 36}
      x3: {dtype: int8, shape: [1], scale: 0.0338, zero_point: 36}
      x4: {dtype: bool, shape: [4, 4, 4, 4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x4]}
    - {name: select, op: Select, inputs: [transpose2, transpose, x3]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [select]}
    outputs: [transpose3]
- <<: *he03145
  id: turned-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 3, 1, 0]}, inputs: [x]}
    - {name: softmax, op: Softmax, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [3, 2, 0, 1]}, inputs: [softmax]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-softmax.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0284, zero_point: 24}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: softmax, op: Softmax, attrs: {beta: 1.7}, inputs: [transpose], outputs: [{dtype: int8, scale: 0.00390625, zero_point: -128}]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [softmax]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-softmax.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: softmax, op: Softmax, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [softmax]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-spacetodepth
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 2, layout: nchw}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [space_to_depth]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-spacetodepth.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 2}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [space_to_depth]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-spacetodepth.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0336, zero_point: -29}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 2}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [space_to_depth]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-split
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: split, op: Split, attrs: {sizes: [2, 2], axis: 2}, inputs: [transpose]}
    outputs: [split, 'split:1']
- <<: *he03145
  id: turned-split.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 3, 0, 1]}, inputs: [x]}
    - {name: split, op: Split, attrs: {sizes: [2, 2], axis: -1}, inputs: [transpose]}
    outputs: [split, 'split:1']
- <<: *he03145
  id: turned-split.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [8, 6, 2], scale: 0.033, zero_point: -11}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [x]}
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1, 1, 1, 1, 1, 1], axis: -1}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [split]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: ['split:1']}
    - {name: transpose4, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: ['split:2']}
    - {name: transpose5, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: ['split:3']}
    - {name: transpose6, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: ['split:4']}
    - {name: transpose7, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: ['split:5']}
    - {name: transpose8, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: ['split:6']}
    - {name: transpose9, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: ['split:7']}
    outputs: [transpose2, transpose3, transpose4, transpose5, transpose6, transpose7, transpose8, transpose9]
- <<: *he03145
  id: turned-stridedslice
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 2], end: [4, 4, 2, 4], stride: [1, 2, 1, 3]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [strided_slice]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-stridedslice.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 1, 2, 0]}, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [3, 0, 0, 2], end: [-6, 4, 4, 4], stride: [-1, 1, 1, 3]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [3, 1, 2, 0]}, inputs: [strided_slice]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-stridedslice.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [6, 1, 5, 5], scale: 0.0335, zero_point: 27}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, -5, 0, 0], end: [-3, 3, 5, 1], stride: [2, 1, 1, 1]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [strided_slice]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-tile
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: tile, op: Tile, attrs: {multiples: [1, 1, 2]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [tile]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-tile.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [x]}
    - {name: tile, op: Tile, attrs: {multiples: [1, 3, 3]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [tile]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-tile.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.0329, zero_point: 12}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: tile, op: Tile, attrs: {multiples: [3, 2, 1]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [tile]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-topk
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: top_k, op: TopK, attrs: {k: 4}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [top_k]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: ['top_k:1']}
    outputs: [transpose2, transpose3]
- <<: *he03145
  id: turned-topk.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [x]}
    - {name: top_k, op: TopK, attrs: {k: 4, axis: 2}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [top_k]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: ['top_k:1']}
    outputs: [transpose2, transpose3]
- <<: *he03145
  id: turned-topk.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0271, zero_point: 28}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0, 3]}, inputs: [x]}
    - {name: top_k, op: TopK, attrs: {k: 4}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [2, 0, 1, 3]}, inputs: [top_k]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [2, 0, 1, 3]}, inputs: ['top_k:1']}
    outputs: [transpose2, transpose3]
- <<: *he03145
  id: turned-transpose
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 3, 1]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 2, 3, 0]}, inputs: [transpose]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [1, 3, 0, 2]}, inputs: [transpose2]}
    outputs: [transpose3]
- <<: *he03145
  id: turned-transpose.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 1, 2]}, inputs: [transpose]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [transpose2]}
    outputs: [transpose3]
- <<: *he03145
  id: turned-transpose.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0307, zero_point: -17}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0, 3, 2]}, inputs: [transpose]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [transpose2]}
    outputs: [transpose3]
- <<: *he03145
  id: turned-transposeconvolution2d
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants: {w: {dtype: float32, shape: [2, 4, 2, 2], data: {generator: uniform, low: -0.7, high: 0.7}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 2, 1, 0]}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [4, 1], dilation: [1, 4], padding: [0, 0, 2, 2]}, inputs: [transpose, w]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [3, 2, 1, 0]}, inputs: [transpose_convolution2d]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-reduce-l2
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0, 3, 2]}, inputs: [x]}
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [1, 2], keep_dims: true}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0, 3, 2]}, inputs: [l2]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-reduce-l2.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0356, zero_point: 17}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [1, 2], keep_dims: true}, inputs: [transpose], outputs: [{dtype: int8, scale: 0.0503, zero_point: -128}]}
    outputs: [l2]
- <<: *he03145
  id: turned-reduce-l2.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [0]}, inputs: [transpose]}
    outputs: [l2]
- <<: *he03145
  id: turned-reduce-max
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [max]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-reduce-max.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [0]}, inputs: [transpose]}
    outputs: [max]
- <<: *he03145
  id: turned-reduce-max.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0294, zero_point: -10}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 2, 0, 1]}, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [-3, 2], keep_dims: true}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [2, 3, 1, 0]}, inputs: [max]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-reduce-min
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [2]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [min]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-reduce-min.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1, 2]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [min]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-reduce-min.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [6, 5, 4, 3], scale: 0.0306, zero_point: 33}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1, 3]}, inputs: [x]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [-3, 2], keep_dims: true}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 2, 0, 3]}, inputs: [min]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-reduce-prod
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: magnitudes, low: -1, high: 1, signed: true}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [x]}
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [0], keep_dims: true}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [prod]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-reduce-prod.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4, 4], data: {generator: exact, limit: 3}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 1, 0, 2]}, inputs: [x]}
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [-3, -2]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [prod]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-reduce-prod.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.0291, zero_point: -33, data: {generator: uniform, low: -16, high: 36}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [0]}, inputs: [transpose], outputs: [{dtype: int8, scale: 0.0216, zero_point: -128}]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [prod]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-reduce-sum
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [2, -3], keep_dims: true}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [sum]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-reduce-sum.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -134217727, high: 134217727}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1, 2], keep_dims: true}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [sum]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-reduce-sum.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.0339, zero_point: 10}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1]}, inputs: [transpose], outputs: [{dtype: int8, scale: 0.0743, zero_point: 12}]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [sum]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-resize-bilinear
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: resize, op: Resize, attrs: {size: [2, 4], method: bilinear, align_corners: true, layout: nchw}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [resize]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-resize-bilinear.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0342, zero_point: 34}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: resize, op: Resize, attrs: {size: [1, 4], method: bilinear, layout: nchw}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [resize]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-resize-bilinear.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: resize, op: Resize, attrs: {size: [4, 4], method: bilinear, half_pixel_centers: true, layout: nchw}, inputs: [transpose]}
    outputs: [resize]
- <<: *he03145
  id: turned-resize-nearest
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: resize, op: Resize, attrs: {size: [8, 1], method: nearest}, inputs: [transpose]}
    outputs: [resize]
- <<: *he03145
  id: turned-resize-nearest.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: resize, op: Resize, attrs: {size: [1, 1], method: nearest, half_pixel_centers: true}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [resize]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-resize-nearest.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0315, zero_point: 20}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: resize, op: Resize, attrs: {size: [8, 8], method: nearest, half_pixel_centers: true}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [resize]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-pooling2d-average
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [1, 1]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [average]}
    outputs: [transpose2]
- <<: *he03145
  id: turned-pooling2d-l2
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: l2, op: Pooling2d, attrs: {stride: [2, 2], function: l2, window: [3, 3]}, inputs: [transpose]}
    outputs: [l2]
- <<: *he03145
  id: turned-pooling2d-max
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 5, 5]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {padding: [3, 3, 3, 3], function: max, window: [7, 7]}, inputs: [transpose]}
    outputs: [max]
- <<: &h0c66c5 {description: An operand of lower rank gains its leading axes before it is turned with the other., tags: [generated]}
  id: turned-operand
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [sub]}
    outputs: [transpose2]
- <<: *h0c66c5
  id: turned-operand.unit.mul.higher-rank.varying.other-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 5, 1]}
      x2: {dtype: float32, shape: [2, 1, 1, 1, 3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 0, 2, 1]}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 1, 2, 4, 3]}, inputs: [mul]}
    outputs: [transpose2]
- <<: *h0c66c5
  id: turned-operand.distinct.select.matrix.other-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 3, 4]}
      m: {dtype: bool, shape: [4, 5]}
    constants: {k: {dtype: float32, shape: [4, 5]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: select, op: Select, inputs: [m, k, transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [select]}
    outputs: [transpose2]
- <<: *h0c66c5
  id: turned-operand.prelu.turned-alike.varying.other-first
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x2]}
    - {name: prelu, op: Prelu, inputs: [transpose, transpose2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [prelu]}
    outputs: [transpose3]
- <<: *h0c66c5
  id: turned-operand.unit.select.turned-otherwise.varying
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 1, 2, 4]}
      x2: {dtype: float32, shape: [1, 2, 3, 4]}
      m: {dtype: bool, shape: [1, 4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 2, 0, 3]}, inputs: [x2]}
    - {name: select, op: Select, inputs: [m, transpose, transpose2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [1, 2, 0, 3]}, inputs: [select]}
    outputs: [transpose3]
- <<: *h0c66c5
  id: turned-operand.distinct.mul.scalar
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 4, 3]}}
    constants: {k: {dtype: float32, shape: []}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [mul]}
    outputs: [transpose2]
- <<: *h0c66c5
  id: turned-operand.distinct.prelu.whole
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 4]}}
    constants: {k: {dtype: float32, shape: [2, 5, 4, 3]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: prelu, op: Prelu, inputs: [transpose, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [prelu]}
    outputs: [transpose2]
- <<: *h0c66c5
  id: turned-operand.distinct.column.varying.other-first
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 3, 5, 2]}
      x2: {dtype: float32, shape: [5, 1, 1]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [sub]}
    outputs: [transpose2]
- <<: *h0c66c5
  id: turned-operand.turned-smaller
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 1, 4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 3, 2, 0]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 3, 2, 0]}, inputs: [x2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, transpose2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [3, 0, 2, 1]}, inputs: [sub]}
    outputs: [transpose3]
- <<: *h0c66c5
  id: turned-operand.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4, 4], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [4], data: {generator: exact, limit: 9}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [sub]}
    outputs: [transpose2]
- <<: *h0c66c5
  id: turned-operand.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0316, zero_point: 22}}
    constants: {k: {dtype: int8, shape: [4], scale: 0.0316, zero_point: 22}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, k], outputs: [{dtype: int8, scale: 0.0569, zero_point: 12}]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [sub]}
    outputs: [transpose2]
- <<: *h0c66c5
  id: turned-operand.transpose-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [sub]}
    outputs: [transpose2, transpose]
- <<: *h0c66c5
  id: turned-operand.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4, 4]}}
    constants: {k: {dtype: float16, shape: [4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0, 2, 3]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0, 2, 3]}, inputs: [sub]}
    outputs: [transpose2]
- <<: *h0c66c5
  id: turned-operand.int64
  graph:
    inputs: {x: {dtype: int64, shape: [4, 4, 4, 4], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int64, shape: [4], data: {generator: exact, limit: 9}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [sub]}
    outputs: [transpose2]
- <<: *h0c66c5
  id: turned-operand.sub-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 1, 0, 3]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [2, 1, 0, 3]}, inputs: [sub]}
    outputs: [transpose2, sub]
- <<: *h0c66c5
  id: turned-operand.quint8
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4, 4], scale: 0.0306, zero_point: 138}}
    constants: {k: {dtype: uint8, shape: [4], scale: 0.0306, zero_point: 138}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, k], outputs: [{dtype: uint8, scale: 0.0414, zero_point: 185}]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [sub]}
    outputs: [transpose2]
- <<: &h8eff14 {description: A runtime that keeps images in a layout of its own gives each layer the graph's axes., tags: [generated]}
  id: between-convolutions-activation
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [gelu, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-argminmax
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: max, op: ArgMinMax, attrs: {function: max, axis: 2}, inputs: [convolution2d]}
    outputs: [max]
- <<: *h8eff14
  id: between-convolutions-argminmax.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 8, 4, 5], scale: 0.03, zero_point: 23}}
    constants:
      w: {dtype: int8, shape: [8, 8, 1, 1], scale: [0.00815, 0.00807, 0.00379, 0.00547, 0.0105, 0.0068, 0.0105, 0.00436], axis: 0}
      b: {dtype: int32, shape: [8], scale: [0.0002445, 0.00024210001, 0.0001137, 0.0001641, 0.00031499998, 0.000204, 0.00031499998, 0.0001308], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0919, zero_point: 1}]}
    - {name: min, op: ArgMinMax, attrs: {function: min, axis: -3}, inputs: [convolution2d]}
    outputs: [min]
- <<: *h8eff14
  id: between-convolutions-attention
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 8, 4, 5]}
      x2: {dtype: float32, shape: [1, 4, 4, 5]}
      x3: {dtype: float32, shape: [1, 4, 4, 5]}
      x4: {dtype: bool, shape: [1, 8, 4, 4]}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: attention, op: Attention, attrs: {softcap: 2}, inputs: [convolution2d, x2, x3, x4]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [attention, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-batchmatmul
  graph:
    inputs: {x: {dtype: float32, shape: [2, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [2, 16, 4, 2]}
      w2: {dtype: float32, shape: [3, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k3: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [convolution2d, k2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [batch_mat_mul, w2, k3]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-batchnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [2, 16, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [2]}
      k3: {dtype: float32, shape: [2]}
      k4: {dtype: float32, shape: [2]}
      k5: {dtype: float32, shape: [2]}
      w2: {dtype: float32, shape: [3, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k6: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 0, epsilon: 0}, inputs: [convolution2d, k2, k3, k4, k5]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [batch_normalization, w2, k6]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-batchnormalization.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 5, 4], scale: 0.0297, zero_point: 31}}
    constants:
      w: {dtype: int8, shape: [8, 8, 1, 1], scale: [0.0109, 0.00474, 0.00911, 0.0053, 0.00375, 0.00409, 0.00943, 0.0103], axis: 0}
      b: {dtype: int32, shape: [8], scale: [0.00032373, 0.000140778, 0.000270567, 0.00015740999, 0.000111375, 0.000121473, 0.000280071, 0.00030591], axis: 0}
      k: {dtype: int8, shape: [8], scale: 0.104, zero_point: 8}
      k2: {dtype: int8, shape: [8], scale: 0.104, zero_point: 8}
      k3: {dtype: int8, shape: [8], scale: 0.104, zero_point: 8}
      k4: {dtype: int8, shape: [8], scale: 0.104, zero_point: 8}
      w2: {dtype: int8, shape: [3, 8, 1, 1], scale: [0.00718, 0.00707, 0.00391], axis: 0}
      b2: {dtype: int32, shape: [3], scale: [0.0090468, 0.0089082, 0.0049266], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.104, zero_point: 8}]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: -3, epsilon: 0.5}, inputs: [convolution2d, k, k2, k3, k4], outputs: [{dtype: int8, scale: 1.26}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [batch_normalization, w2, b2], outputs: [{dtype: int8, scale: 1, zero_point: 79}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-broadcastto
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [3, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 16, 5, 4]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [broadcast_to, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-broadcastto.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 4, 5], scale: 0.0328, zero_point: 29}}
    constants:
      w: {dtype: int8, shape: [8, 8, 1, 1], scale: [0.00803, 0.00536, 0.00987, 0.00756, 0.00517, 0.00332, 0.00512, 0.00411], axis: 0}
      b: {dtype: int32, shape: [8], scale: [0.00026338402, 0.00017580799, 0.00032373602, 0.00024796798, 0.000169576, 0.000108896, 0.000167936, 0.000134808], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.111, zero_point: 2}]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 2, 8, 4, 5]}, inputs: [convolution2d]}
    outputs: [broadcast_to]
- <<: *h8eff14
  id: between-convolutions-cast
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [3, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: cast, op: Cast, inputs: [convolution2d], outputs: [{dtype: float32}]}
    - {name: convolution2d2, op: Convolution2d, inputs: [cast, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-comparison
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 16]}
      x2: {dtype: float32, shape: []}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: greater_equal, op: Comparison, attrs: {operation: greater_equal}, inputs: [convolution2d, x2]}
    outputs: [greater_equal]
- <<: *h8eff14
  id: between-convolutions-concat
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 8, 5, 4]}
      x2: {dtype: float32, shape: [1, 8, 5, 1]}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution2d, x2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [concat, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-concat.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [1, 5, 4, 8], scale: 0.0282, zero_point: -15}
      x2: {dtype: int8, shape: [1, 5, 10, 8], scale: 0.0715, zero_point: 4}
    constants:
      w: {dtype: int8, shape: [8, 1, 1, 8], scale: 0.00779}
      b: {dtype: int32, shape: [8], scale: 0.00021967801}
      w2: {dtype: int8, shape: [3, 1, 1, 8], scale: [0.00605, 0.00703, 0.00678], axis: 0}
      b2: {dtype: int32, shape: [3], scale: [0.000432575, 0.00050264504, 0.00048477002], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0715, zero_point: 4}]}
    - {name: concat, op: Concat, attrs: {axis: -2}, inputs: [convolution2d, x2]}
    - {name: convolution2d2, op: Convolution2d, inputs: [concat, w2, b2], outputs: [{dtype: int8, scale: 0.123, zero_point: -4}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-convolution2d
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [2, 16, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      w3: {dtype: float32, shape: [3, 2, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, stride: [1, 4], dilation: [1, 4], padding: [1, 1, 4, 4]}, inputs: [convolution2d, w2]}
    - {name: convolution2d3, op: Convolution2d, attrs: {layout: nchw}, inputs: [convolution2d2, w3, k2]}
    outputs: [convolution2d3]
- <<: *h8eff14
  id: between-convolutions-cumsum
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: cum_sum, op: CumSum, attrs: {axis: -3, exclusive: true}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [cum_sum, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-cumsum.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 16, 4, 5], scale: 0.0304, zero_point: 15}}
    constants:
      w: {dtype: int8, shape: [16, 16, 1, 1], scale: 0.00551}
      b: {dtype: int32, shape: [16], scale: 0.00016750401}
      w2: {dtype: int8, shape: [3, 16, 1, 1], scale: 0.00551}
      b2: {dtype: int32, shape: [3], scale: 0.00107445}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.088, zero_point: 6}]}
    - {name: cum_sum, op: CumSum, attrs: {axis: -1, exclusive: true}, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.195, zero_point: 14}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [cum_sum, w2, b2], outputs: [{dtype: int8, scale: 0.246, zero_point: -79}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-depthtospace
  graph:
    inputs: {x: {dtype: float32, shape: [2, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [3, 4, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, layout: nchw, mode: crd}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [depth_to_space, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-depthtospace.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 5, 4, 8], scale: 0.0297, zero_point: -21}}
    constants:
      w: {dtype: int8, shape: [8, 1, 1, 8], scale: [0.00567, 0.00322, 0.0095, 0.0109, 0.00988, 0.00857, 0.00383, 0.0072], axis: 0}
      b: {dtype: int32, shape: [8], scale: [0.000168399, 9.5634e-05, 0.00028215, 0.00032373, 0.000293436, 0.00025452898, 0.000113751004, 0.00021384], axis: 0}
      w2: {dtype: int8, shape: [3, 1, 1, 2], scale: 0.0156}
      b2: {dtype: int32, shape: [3], scale: 0.0014008799}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0898, zero_point: 10}]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [depth_to_space, w2, b2], outputs: [{dtype: int8, scale: 0.145, zero_point: 4}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-depthwiseconvolution2d
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [1, 4, 4, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [16]}
      w3: {dtype: float32, shape: [3, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k3: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [2, 2, 2, 2]}, inputs: [convolution2d, w2, k2]}
    - {name: convolution2d2, op: Convolution2d, inputs: [depthwise_convolution2d, w3, k3]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-dynamicquantize
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [convolution2d]}
    outputs: [dynamic_quantize, 'dynamic_quantize:1', 'dynamic_quantize:2']
- <<: *h8eff14
  id: between-convolutions-elementwisebinary
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 16, 4, 5]}
      x2: {dtype: float32, shape: [1, 16, 4, 1]}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [3, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum, clamp: [0, 1]}, inputs: [convolution2d, x2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [maximum, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-elementwisebinary.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [1, 16, 4, 5], scale: 0.0327, zero_point: 21}
      x2: {dtype: int8, shape: [1, 16, 4, 5], scale: 0.0227, zero_point: -26}
    constants:
      w: {dtype: int8, shape: [16, 16, 1, 1], scale: [0.00476, 0.00299, 0.00254, 0.00628, 0.00268, 0.00265, 0.00332, 0.00343, 0.00667, 0.00642, 0.00614, 0.00703, 0.0062, 0.00479, 0.00539, 0.00738], axis: 0}
      b: {dtype: int32, shape: [16], scale: [0.00015565199, 9.7772994e-05, 8.3057996e-05, 0.00020535599, 8.763599e-05, 8.6654996e-05, 0.00010856399, 0.000112161, 0.000218109, 0.00020993399, 0.000200778, 0.00022988098, 0.00020273999, 0.000156633, 0.000176253, 0.00024132598], axis: 0}
      w2: {dtype: int8, shape: [3, 16, 1, 1], scale: 0.00551}
      b2: {dtype: int32, shape: [3], scale: 0.000320682}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0956, zero_point: -4}]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [convolution2d, x2], outputs: [{dtype: int8, scale: 0.0582, zero_point: -88}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [maximum, w2, b2], outputs: [{dtype: int8, scale: 0.107, zero_point: 72}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-elementwiseunary
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [3, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: reciprocal, op: ElementwiseUnary, attrs: {operation: reciprocal}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [reciprocal, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-fullyconnected
  graph:
    inputs: {x: {dtype: float32, shape: [2, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [1, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [1]}
      w3: {dtype: float32, shape: [3, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k3: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: fully_connected, op: FullyConnected, inputs: [convolution2d, w2, k2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [fully_connected, w3, k3]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-gather
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 8, 5, 4]}
      x2: {dtype: int64, shape: [4]}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: gather, op: Gather, attrs: {axis: -1}, inputs: [convolution2d, x2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [gather, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-gather.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 4, 5, 16], scale: 0.0299, zero_point: -17}
      x2: {dtype: int64, shape: [7]}
    constants:
      w: {dtype: int8, shape: [16, 1, 1, 16], scale: [0.00699, 0.00583, 0.00417, 0.00268, 0.0033, 0.00679, 0.00764, 0.00303, 0.00731, 0.00294, 0.00732, 0.00722, 0.00402, 0.00639, 0.00264, 0.00714], axis: 0}
      b: {dtype: int32, shape: [16], scale: [0.000209001, 0.000174317, 0.000124683, 8.0132e-05, 9.8669996e-05, 0.000203021, 0.000228436, 9.0597e-05, 0.000218569, 8.7906e-05, 0.000218868, 0.000215878, 0.000120198, 0.000191061, 7.8936e-05, 0.000213486], axis: 0}
      w2: {dtype: int8, shape: [3, 1, 1, 16], scale: [0.00277, 0.00295, 0.00543], axis: 0}
      b2: {dtype: int32, shape: [3], scale: [0.00029916, 0.0003186, 0.00058644003], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.108, zero_point: 5}]}
    - {name: gather, op: Gather, attrs: {axis: -3}, inputs: [convolution2d, x2]}
    - {name: convolution2d2, op: Convolution2d, inputs: [gather, w2, b2], outputs: [{dtype: int8, scale: 0.113, zero_point: -11}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-gatherelements
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 4, 16]}
      x2: {dtype: int32, shape: [1, 5, 1, 16]}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [3, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: gather_elements, op: GatherElements, attrs: {axis: 2}, inputs: [convolution2d, x2]}
    - {name: convolution2d2, op: Convolution2d, inputs: [gather_elements, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-gatherelements.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [1, 8, 5, 4], scale: 0.0346, zero_point: -30}
      x2: {dtype: int32, shape: [1, 6, 1, 4]}
    constants:
      w: {dtype: int8, shape: [8, 8, 1, 1], scale: [0.00816, 0.00349, 0.00792, 0.00944, 0.0035, 0.0044, 0.00356, 0.00917], axis: 0}
      b: {dtype: int32, shape: [8], scale: [0.000282336, 0.000120754004, 0.000274032, 0.00032662402, 0.000121100005, 0.00015224, 0.00012317601, 0.000317282], axis: 0}
      w2: {dtype: int8, shape: [3, 6, 1, 1], scale: [0.00671, 0.0107, 0.00761], axis: 0}
      b2: {dtype: int32, shape: [3], scale: [0.000597861, 0.00095337006, 0.00067805103], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0891, zero_point: 21}]}
    - {name: gather_elements, op: GatherElements, attrs: {axis: 2}, inputs: [convolution2d, x2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [gather_elements, w2, b2], outputs: [{dtype: int8, scale: 0.0666, zero_point: 15}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-gathernd
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 8, 4, 5]}
      x2: {dtype: int32, shape: [2, 8, 4, 4, 2]}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: gather_nd, op: GatherNd, attrs: {batch_dims: 2}, inputs: [convolution2d, x2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [gather_nd, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-gathernd.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 8, 4, 5], scale: 0.0338, zero_point: 23}
      x2: {dtype: int64, shape: [2, 3, 1]}
    constants:
      w: {dtype: int8, shape: [8, 8, 1, 1], scale: 0.00779}
      b: {dtype: int32, shape: [8], scale: 0.000263302}
      w2: {dtype: int8, shape: [3, 3, 1, 1], scale: [0.0104, 0.00672, 0.0162], axis: 0}
      b2: {dtype: int32, shape: [3], scale: [0.00102024, 0.00065923197, 0.00158922], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0981, zero_point: -12}]}
    - {name: gather_nd, op: GatherNd, attrs: {batch_dims: 1}, inputs: [convolution2d, x2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [gather_nd, w2, b2], outputs: [{dtype: int8, scale: 0.309, zero_point: 2}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-groupnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [2, 16, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [16]}
      k3: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [3, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k4: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1, layout: nchw, epsilon: 0.5}, inputs: [convolution2d, k2, k3]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [group_normalization, w2, k4]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-l2normalization
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: l2normalization, op: L2Normalization, attrs: {epsilon: 4}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [l2normalization, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-l2normalization.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 8, 5, 4], scale: 0.0344, zero_point: 21}}
    constants:
      w: {dtype: int8, shape: [8, 8, 1, 1], scale: [0.00954, 0.00398, 0.0104, 0.00947, 0.00527, 0.00994, 0.00787, 0.00696], axis: 0}
      b: {dtype: int32, shape: [8], scale: [0.00032817601, 0.000136912, 0.00035776, 0.00032576802, 0.00018128801, 0.00034193601, 0.000270728, 0.000239424], axis: 0}
      w2: {dtype: int8, shape: [3, 8, 1, 1], scale: 0.00779}
      b2: {dtype: int32, shape: [3], scale: 6.0859376e-05}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.127, zero_point: -18}]}
    - {name: l2normalization, op: L2Normalization, attrs: {epsilon: 4}, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.0078125}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [l2normalization, w2, b2], outputs: [{dtype: int8, scale: 0.016, zero_point: 32}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-layernormalization
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [layer_normalization, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-layernormalization.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 4, 5], scale: 0.0295, zero_point: -32}}
    constants:
      w: {dtype: int8, shape: [8, 8, 1, 1], scale: 0.00779}
      b: {dtype: int32, shape: [8], scale: 0.00022980501}
      k: {dtype: int8, shape: [5], scale: 0.0694, zero_point: -11}
      w2: {dtype: int8, shape: [3, 8, 1, 1], scale: 0.00779}
      b2: {dtype: int32, shape: [3], scale: 0.00027888198}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0694, zero_point: -11}]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [convolution2d, null, k], outputs: [{dtype: int8, scale: 0.0358, zero_point: 50}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [layer_normalization, w2, b2], outputs: [{dtype: int8, scale: 0.0483, zero_point: 26}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-logsoftmax
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: log_softmax, op: LogSoftmax, attrs: {axis: -2}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [log_softmax, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-logsoftmax.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 16, 5, 4], scale: 0.0317, zero_point: 10}}
    constants:
      w: {dtype: int8, shape: [16, 16, 1, 1], scale: [0.00237, 0.00446, 0.00281, 0.00364, 0.00458, 0.00698, 0.00497, 0.00351, 0.00397, 0.00607, 0.00655, 0.00242, 0.00363, 0.00414, 0.00227, 0.0048], axis: 0}
      b: {dtype: int32, shape: [16], scale: [7.5129e-05, 0.000141382, 8.9077e-05, 0.000115388, 0.000145186, 0.000221266, 0.000157549, 0.000111267, 0.000125849, 0.000192419, 0.000207635, 7.6714e-05, 0.000115071, 0.00013123799, 7.1959e-05, 0.00015216], axis: 0}
      w2: {dtype: int8, shape: [3, 16, 1, 1], scale: 0.00551}
      b2: {dtype: int32, shape: [3], scale: 3.05805e-05}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0943, zero_point: -5}]}
    - {name: log_softmax, op: LogSoftmax, attrs: {beta: 0.003}, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.00555, zero_point: 127}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [log_softmax, w2, b2], outputs: [{dtype: int8, scale: 0.0252, zero_point: 74}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-mean
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [3, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: mean, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [mean, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-mean.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 8, 4, 5], scale: 0.034, zero_point: 35}}
    constants:
      w: {dtype: int8, shape: [8, 8, 1, 1], scale: 0.00779}
      b: {dtype: int32, shape: [8], scale: 0.00026486002}
      w2: {dtype: int8, shape: [3, 1, 1, 1], scale: 0.022}
      b2: {dtype: int32, shape: [3], scale: 0.00019338001}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.102, zero_point: -21}]}
    - {name: mean, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.00879, zero_point: 53}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [mean, w2, b2], outputs: [{dtype: int8, scale: 0.0208, zero_point: -7}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-pad
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [3, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [3, 1], [0, 0]], value: 0.1}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [pad, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-pad.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 16, 5, 4], scale: 0.0271, zero_point: -35}}
    constants:
      w: {dtype: int8, shape: [16, 16, 1, 1], scale: [0.00537, 0.00309, 0.00291, 0.0053, 0.00261, 0.00522, 0.00771, 0.00228, 0.00222, 0.00246, 0.00494, 0.00663, 0.0074, 0.00602, 0.00729, 0.00334], axis: 0}
      b: {dtype: int32, shape: [16], scale: [0.000145527, 8.3739e-05, 7.8861005e-05, 0.00014363, 7.0731e-05, 0.000141462, 0.00020894101, 6.1788e-05, 6.0161998e-05, 6.6666005e-05, 0.000133874, 0.000179673, 0.00020054, 0.000163142, 0.00019755901, 9.0514004e-05], axis: 0}
      w2: {dtype: int8, shape: [3, 16, 1, 1], scale: 0.00551}
      b2: {dtype: int32, shape: [3], scale: 0.00061712}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.112, zero_point: 28}]}
    - {name: pad, op: Pad, attrs: {padding: [[1, 0], [0, 0], [0, 0], [0, 0]]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [pad, w2, b2], outputs: [{dtype: int8, scale: 0.13, zero_point: -11}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-prelu
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [3, 4, 1, 8]}
      w2: {dtype: float32, shape: [3, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [convolution2d, k2]}
    - {name: convolution2d2, op: Convolution2d, inputs: [prelu, w2, k3]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-prelu.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 4, 5, 16], scale: 0.029, zero_point: -28}}
    constants:
      w: {dtype: int8, shape: [16, 1, 1, 16], scale: 0.00551}
      b: {dtype: int32, shape: [16], scale: 0.00015979}
      k: {dtype: int8, shape: [1, 4, 5, 16], scale: 0.09, zero_point: 7}
      w2: {dtype: int8, shape: [3, 1, 1, 16], scale: [0.00672, 0.00412, 0.00573], axis: 0}
      b2: {dtype: int32, shape: [3], scale: [0.00081984, 0.00050264003, 0.00069906], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.09, zero_point: 7}]}
    - {name: prelu, op: Prelu, inputs: [convolution2d, k], outputs: [{dtype: int8, scale: 0.122, zero_point: 25}]}
    - {name: convolution2d2, op: Convolution2d, inputs: [prelu, w2, b2], outputs: [{dtype: int8, scale: 0.165, zero_point: 26}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-quantize
  graph:
    inputs: {x: {dtype: float32, shape: [2, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: int8, shape: [3, 8, 1, 1], scale: 0.00779}
      b: {dtype: int32, shape: [3], scale: 0.000764978}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: quantize, op: Quantize, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.0982, zero_point: 11}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [quantize, w2, b], outputs: [{dtype: int8, scale: 0.167, zero_point: -19}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-reshape
  graph:
    inputs: {x: {dtype: float32, shape: [2, 16, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 16, 40]}, inputs: [convolution2d]}
    outputs: [reshape]
- <<: *h8eff14
  id: between-convolutions-reshape.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 8, 4, 5], scale: 0.0276, zero_point: -26}}
    constants:
      w: {dtype: int8, shape: [8, 8, 1, 1], scale: [0.00445, 0.00845, 0.00741, 0.00802, 0.00984, 0.00622, 0.00692, 0.00854], axis: 0}
      b: {dtype: int32, shape: [8], scale: [0.00012282, 0.00023321998, 0.00020451599, 0.00022135199, 0.000271584, 0.000171672, 0.000190992, 0.00023570399], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0869, zero_point: 15}]}
    - {name: reshape, op: Reshape, attrs: {shape: [32, 10]}, inputs: [convolution2d]}
    outputs: [reshape]
- <<: *h8eff14
  id: between-convolutions-rmsnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [4]}
      w2: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: rms_normalization, op: RmsNormalization, inputs: [convolution2d, k2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [rms_normalization, w2, k3]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-rmsnormalization.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 4, 5], scale: 0.0307, zero_point: -16}}
    constants:
      w: {dtype: int8, shape: [8, 8, 1, 1], scale: [0.00656, 0.0106, 0.00922, 0.00851, 0.00521, 0.0034, 0.00896, 0.00937], axis: 0}
      b: {dtype: int32, shape: [8], scale: [0.000201392, 0.00032542, 0.00028305402, 0.000261257, 0.000159947, 0.00010438, 0.000275072, 0.000287659], axis: 0}
      k: {dtype: int8, shape: [8, 4, 5], scale: 0.117, zero_point: 26}
      w2: {dtype: int8, shape: [3, 8, 1, 1], scale: [0.00958, 0.0108, 0.00891], axis: 0}
      b2: {dtype: int32, shape: [3], scale: [0.002395, 0.0027, 0.0022275], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.117, zero_point: 26}]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {axis: -3, epsilon: 0.5}, inputs: [convolution2d, k], outputs: [{dtype: int8, scale: 0.25, zero_point: -29}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [rms_normalization, w2, b2], outputs: [{dtype: int8, scale: 0.346, zero_point: 7}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-rotaryembedding
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [4, 2]}
      k3: {dtype: float32, shape: [4, 2]}
      w2: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k4: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: rotary_embedding, op: RotaryEmbedding, inputs: [convolution2d, k2, k3]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [rotary_embedding, w2, k4]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-scatternd
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 5, 8]}
      x2: {dtype: int32, shape: [2, 4]}
      x3: {dtype: float32, shape: [2]}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: update, op: ScatterNd, inputs: [convolution2d, x2, x3]}
    - {name: convolution2d2, op: Convolution2d, inputs: [update, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-select
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 8, 5, 4]}
      x2: {dtype: bool, shape: [1, 8, 5, 4]}
      x3: {dtype: float32, shape: [1, 8, 5, 4]}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: select, op: Select, inputs: [x2, convolution2d, x3]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [select, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-select.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [1, 8, 4, 5], scale: 0.0318, zero_point: 11}
      x2: {dtype: bool, shape: [1, 8, 4, 5]}
      x3: {dtype: int8, shape: [1, 1, 1, 1], scale: 0.0949, zero_point: 20}
    constants:
      w: {dtype: int8, shape: [8, 8, 1, 1], scale: [0.00911, 0.00696, 0.00539, 0.00631, 0.00798, 0.00354, 0.00982, 0.0109], axis: 0}
      b: {dtype: int32, shape: [8], scale: [0.00028969801, 0.00022132801, 0.00017140202, 0.00020065802, 0.000253764, 0.00011257201, 0.00031227604, 0.00034662], axis: 0}
      w2: {dtype: int8, shape: [3, 8, 1, 1], scale: [0.00978, 0.00887, 0.00625], axis: 0}
      b2: {dtype: int32, shape: [3], scale: [0.00092812197, 0.000841763, 0.000593125], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0949, zero_point: 20}]}
    - {name: select, op: Select, inputs: [x2, convolution2d, x3]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [select, w2, b2], outputs: [{dtype: int8, scale: 0.127, zero_point: 84}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: softmax, op: Softmax, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [softmax, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-softmax.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 16, 4, 5]}}
    constants:
      w: {dtype: float16, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float16, shape: [16]}
      w2: {dtype: float16, shape: [3, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float16, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: softmax, op: Softmax, attrs: {axis: -4}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [softmax, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-spacetodepth.qint8.distinct
  graph:
    inputs: {x: {dtype: int8, shape: [2, 6, 4, 5], scale: 0.0314, zero_point: 21}}
    constants:
      w: {dtype: int8, shape: [5, 1, 1, 5], scale: [0.0122, 0.0121, 0.00714, 0.00408, 0.00784], axis: 0}
      b: {dtype: int32, shape: [5], scale: [0.00038307998, 0.00037993997, 0.00022419599, 0.00012811199, 0.000246176], axis: 0}
      w2: {dtype: int8, shape: [3, 1, 1, 20], scale: [0.00588, 0.00486, 0.00606], axis: 0}
      b2: {dtype: int32, shape: [3], scale: [0.00064092, 0.00052974, 0.00066054], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.109, zero_point: 9}]}
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 2}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [space_to_depth, w2, b2], outputs: [{dtype: int8, scale: 0.148, zero_point: 33}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-spacetodepth.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 1, 1, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      w2: {dtype: float32, shape: [3, 1, 1, 24], data: {generator: uniform, low: -0.6, high: 0.6}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 2}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [space_to_depth, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-split
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [3, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1, 1, 1], axis: 3}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [split, w2, k2]}
    outputs: [convolution2d2, 'split:1', 'split:2', 'split:3', 'split:4']
- <<: *h8eff14
  id: between-convolutions-split.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 4, 5], scale: 0.0328, zero_point: -31}}
    constants:
      w: {dtype: int8, shape: [8, 8, 1, 1], scale: 0.00779}
      b: {dtype: int32, shape: [8], scale: 0.00025551202}
      w2: {dtype: int8, shape: [3, 2, 1, 1], scale: 0.0156}
      b2: {dtype: int32, shape: [3], scale: 0.0015007199}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0962, zero_point: 13}]}
    - {name: split, op: Split, attrs: {sizes: [2, 2, 2, 2], axis: -3}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [split, w2, b2], outputs: [{dtype: int8, scale: 0.131, zero_point: -27}]}
    outputs: [convolution2d2, 'split:1', 'split:2', 'split:3']
- <<: *h8eff14
  id: between-convolutions-stridedslice
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 7, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, -7, 0, 0], end: [1, 11, 5, 4], stride: [1, 1, 1, 1]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [strided_slice, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-stridedslice.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 4, 5, 16], scale: 0.0294, zero_point: 18}}
    constants:
      w: {dtype: int8, shape: [16, 1, 1, 16], scale: [0.007, 0.00229, 0.00679, 0.00613, 0.00343, 0.00561, 0.00419, 0.00275, 0.0024, 0.00519, 0.00368, 0.00268, 0.00397, 0.00627, 0.00692, 0.00322], axis: 0}
      b: {dtype: int32, shape: [16], scale: [0.00020580001, 6.7326e-05, 0.000199626, 0.000180222, 0.000100842, 0.000164934, 0.000123186, 8.085e-05, 7.056e-05, 0.000152586, 0.000108192005, 7.8792e-05, 0.000116718, 0.000184338, 0.000203448, 9.4668e-05], axis: 0}
      w2: {dtype: int8, shape: [3, 1, 1, 2], scale: [0.0208, 0.00814, 0.0201], axis: 0}
      b2: {dtype: int32, shape: [3], scale: [0.002392, 0.00093609997, 0.0023115], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.115, zero_point: -22}]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 1, -5, 0], end: [-6, 13, -1, 12], stride: [-3, 3, 1, 9]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [strided_slice, w2, b2], outputs: [{dtype: int8, scale: 0.0744, zero_point: 22}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-tile
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [3, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: tile, op: Tile, attrs: {multiples: [1, 1, 3, 1]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [tile, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-tile.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 5, 4], scale: 0.0355, zero_point: -29}}
    constants:
      w: {dtype: int8, shape: [8, 8, 1, 1], scale: 0.00779}
      b: {dtype: int32, shape: [8], scale: 0.000276545}
      w2: {dtype: int8, shape: [3, 8, 1, 1], scale: [0.00542, 0.00449, 0.00393], axis: 0}
      b2: {dtype: int32, shape: [3], scale: [0.00061245996, 0.00050737, 0.00044409], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.113, zero_point: -14}]}
    - {name: tile, op: Tile, attrs: {multiples: [1, 1, 2, 1]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [tile, w2, b2], outputs: [{dtype: int8, scale: 0.0837, zero_point: 84}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-topk
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: top_k, op: TopK, attrs: {k: 8, axis: 1}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [top_k, w2, k2]}
    outputs: [convolution2d2, 'top_k:1']
- <<: *h8eff14
  id: between-convolutions-topk.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 5, 4, 8], scale: 0.0354, zero_point: 27}}
    constants:
      w: {dtype: int8, shape: [8, 1, 1, 8], scale: 0.00779}
      b: {dtype: int32, shape: [8], scale: 0.000275766}
      w2: {dtype: int8, shape: [3, 1, 1, 1], scale: 0.022}
      b2: {dtype: int32, shape: [3], scale: 0.0022220002}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.101, zero_point: -15}]}
    - {name: top_k, op: TopK, attrs: {k: 1, axis: 3, largest: false}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [top_k, w2, b2], outputs: [{dtype: int8, scale: 0.123, zero_point: 93}]}
    outputs: [convolution2d2, 'top_k:1']
- <<: *h8eff14
  id: between-convolutions-transpose
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 5, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 2, 1]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [transpose, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-transpose.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 16, 5, 4], scale: 0.0317, zero_point: -31}}
    constants:
      w: {dtype: int8, shape: [16, 16, 1, 1], scale: [0.00743, 0.00249, 0.0042, 0.00738, 0.00267, 0.00248, 0.00516, 0.00236, 0.0027, 0.00564, 0.00255, 0.00341, 0.0044, 0.00374, 0.00457, 0.00239], axis: 0}
      b: {dtype: int32, shape: [16], scale: [0.00023553101, 7.8933e-05, 0.00013314, 0.00023394599, 8.4639e-05, 7.8616e-05, 0.00016357201, 7.4812e-05, 8.559e-05, 0.000178788, 8.0835e-05, 0.000108096996, 0.00013948, 0.000118558004, 0.000144869, 7.5763004e-05], axis: 0}
      w2: {dtype: int8, shape: [3, 4, 1, 1], scale: [0.0103, 0.0128, 0.00524], axis: 0}
      b2: {dtype: int32, shape: [3], scale: [0.0013802, 0.0017152, 0.00070216], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.134, zero_point: -27}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 2, 1]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [transpose, w2, b2], outputs: [{dtype: int8, scale: 0.256, zero_point: 43}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-transposeconvolution2d
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [2, 5, 4, 8], data: {generator: uniform, low: -0.2, high: 0.2}}
      k2: {dtype: float32, shape: [2]}
      w3: {dtype: float32, shape: [3, 1, 1, 2], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2], output_padding: [0, 1]}, inputs: [convolution2d, w2, k2]}
    - {name: convolution2d2, op: Convolution2d, inputs: [transpose_convolution2d, w3, k3]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-reduce-l2
  graph:
    inputs: {x: {dtype: float32, shape: [2, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [2], keep_dims: true}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [l2, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-reduce-l2.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 16, 5, 4], scale: 0.0282, zero_point: 34}}
    constants:
      w: {dtype: int8, shape: [16, 16, 1, 1], scale: [0.00505, 0.00447, 0.00576, 0.00397, 0.00562, 0.00612, 0.0042, 0.00662, 0.00525, 0.00525, 0.00459, 0.00739, 0.00499, 0.0067, 0.00473, 0.00652], axis: 0}
      b: {dtype: int32, shape: [16], scale: [0.00014240999, 0.000126054, 0.000162432, 0.000111954, 0.000158484, 0.000172584, 0.000118439995, 0.000186684, 0.00014805, 0.00014805, 0.000129438, 0.000208398, 0.000140718, 0.00018894, 0.00013338601, 0.000183864], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0934, zero_point: -5}]}
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [3, 0, 2]}, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.106, zero_point: -128}]}
    outputs: [l2]
- <<: *h8eff14
  id: between-convolutions-reduce-max
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [max, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-reduce-max.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 4, 5], scale: 0.0288, zero_point: -10}}
    constants:
      w: {dtype: int8, shape: [8, 8, 1, 1], scale: [0.00926, 0.00939, 0.00804, 0.0061, 0.0101, 0.0077, 0.00355, 0.00622], axis: 0}
      b: {dtype: int32, shape: [8], scale: [0.00026668797, 0.000270432, 0.000231552, 0.00017567999, 0.00029087998, 0.00022176, 0.000102239996, 0.000179136], axis: 0}
      w2: {dtype: int8, shape: [3, 8, 1, 1], scale: [0.00984, 0.00953, 0.0092], axis: 0}
      b2: {dtype: int32, shape: [3], scale: [0.00077145605, 0.000747152, 0.00072128], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0784, zero_point: -33}]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [-1], keep_dims: true}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [max, w2, b2], outputs: [{dtype: int8, scale: 0.143, zero_point: -22}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-reduce-min
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [3], keep_dims: true}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [min, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-reduce-min.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 16, 4, 5], scale: 0.0358, zero_point: -22}}
    constants:
      w: {dtype: int8, shape: [16, 16, 1, 1], scale: 0.00551}
      b: {dtype: int32, shape: [16], scale: 0.00019725799}
      w2: {dtype: int8, shape: [3, 16, 1, 1], scale: [0.00576, 0.0055, 0.00748], axis: 0}
      b2: {dtype: int32, shape: [3], scale: [0.00058176, 0.00055550004, 0.00075548], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.101, zero_point: 27}]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [0], keep_dims: true}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [min, w2, b2], outputs: [{dtype: int8, scale: 0.155, zero_point: 19}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-reduce-prod
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [3, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [1, 2], keep_dims: true}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [prod, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-reduce-prod.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 8, 4, 5], scale: 0.0294, zero_point: -32}}
    constants:
      w: {dtype: int8, shape: [8, 8, 1, 1], scale: [0.00444, 0.00519, 0.00492, 0.00402, 0.00571, 0.00686, 0.009, 0.00678], axis: 0}
      b: {dtype: int32, shape: [8], scale: [0.00013053599, 0.000152586, 0.000144648, 0.000118188, 0.00016787401, 0.000201684, 0.00026459998, 0.000199332], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0805, zero_point: 31}]}
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [-1, 0]}, inputs: [convolution2d], outputs: [{dtype: int8, scale: 1090, zero_point: -99}]}
    outputs: [prod]
- <<: *h8eff14
  id: between-convolutions-reduce-sum
  graph:
    inputs: {x: {dtype: float32, shape: [2, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1, 2]}, inputs: [convolution2d]}
    outputs: [sum]
- <<: *h8eff14
  id: between-convolutions-reduce-sum.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 4, 5, 8], scale: 0.029, zero_point: 34}}
    constants:
      w: {dtype: int8, shape: [8, 1, 1, 8], scale: [0.00586, 0.00444, 0.00948, 0.00695, 0.00365, 0.00406, 0.00667, 0.0107], axis: 0}
      b: {dtype: int32, shape: [8], scale: [0.00016993999, 0.00012875999, 0.00027492, 0.00020154999, 0.00010585, 0.000117740004, 0.00019343, 0.0003103], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.09}]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1, 2]}, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.57, zero_point: -1}]}
    outputs: [sum]
- <<: *h8eff14
  id: between-convolutions-resize-bilinear
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [3, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: resize, op: Resize, attrs: {size: [9, 2], method: bilinear, half_pixel_centers: true, layout: nchw}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [resize, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-resize-bilinear.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 4, 5, 16], scale: 0.0332, zero_point: -9}}
    constants:
      w: {dtype: int8, shape: [16, 1, 1, 16], scale: [0.00663, 0.00561, 0.00744, 0.00261, 0.00671, 0.00334, 0.00264, 0.00357, 0.00499, 0.0056, 0.00642, 0.00399, 0.00554, 0.00465, 0.00312, 0.00545], axis: 0}
      b: {dtype: int32, shape: [16], scale: [0.00022011601, 0.00018625199, 0.000247008, 8.6652e-05, 0.000222772, 0.000110888, 8.7648004e-05, 0.000118523996, 0.000165668, 0.00018591998, 0.000213144, 0.000132468, 0.00018392799, 0.00015438, 0.000103583996, 0.00018094], axis: 0}
      w2: {dtype: int8, shape: [3, 1, 1, 16], scale: [0.0031, 0.00345, 0.00591], axis: 0}
      b2: {dtype: int32, shape: [3], scale: [0.00033480002, 0.0003726, 0.00063828], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.108, zero_point: 37}]}
    - {name: resize, op: Resize, attrs: {size: [2, 2], method: bilinear, align_corners: true}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [resize, w2, b2], outputs: [{dtype: int8, scale: 0.102, zero_point: -14}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-resize-nearest
  graph:
    inputs: {x: {dtype: float32, shape: [2, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [3, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: resize, op: Resize, attrs: {size: [2, 2], method: nearest, half_pixel_centers: true, layout: nchw}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [resize, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-resize-nearest.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 4, 5], scale: 0.0349, zero_point: -29}}
    constants:
      w: {dtype: int8, shape: [8, 8, 1, 1], scale: [0.0101, 0.00313, 0.00329, 0.00945, 0.00631, 0.00492, 0.00926, 0.00575], axis: 0}
      b: {dtype: int32, shape: [8], scale: [0.00035248997, 0.000109237, 0.00011482099, 0.00032980499, 0.000220219, 0.000171708, 0.00032317397, 0.00020067499], axis: 0}
      w2: {dtype: int8, shape: [3, 8, 1, 1], scale: [0.0104, 0.00656, 0.00809], axis: 0}
      b2: {dtype: int32, shape: [3], scale: [0.00094119995, 0.00059368, 0.0007321449], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0905, zero_point: -8}]}
    - {name: resize, op: Resize, attrs: {size: [8, 10], method: nearest, layout: nchw}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [resize, w2, b2], outputs: [{dtype: int8, scale: 0.0943, zero_point: -8}]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-pooling2d-average
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: average, op: Pooling2d, attrs: {stride: [4, 4], padding: [2, 2, 2, 2], function: average, window: [5, 5], rounding: ceil}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [average, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-pooling2d-l2
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: l2, op: Pooling2d, attrs: {function: l2, window: [1, 1], rounding: ceil, count_padding: true}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [l2, w2, k2]}
    outputs: [convolution2d2]
- <<: *h8eff14
  id: between-convolutions-pooling2d-max
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [1, 4], dilation: [2, 4], clamp: [-3, -0.7], function: max, window: [1, 1]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [max, w2, k2]}
    outputs: [convolution2d2]
- <<: &h71e258 {description: 'Branches in a blocked layout meet only after each has it, with its padding of channels.', tags: [generated]}
  id: blocked-branches
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [16]}
      w3: {dtype: float32, shape: [3, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k3: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w2, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [add, w3, k3]}
    outputs: [convolution2d2]
- <<: *h71e258
  id: blocked-branches.nhwc.distinct.concat.input
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 6, 5]}}
    constants:
      w: {dtype: float32, shape: [5, 3, 3, 5], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [5]}
      w2: {dtype: float32, shape: [3, 1, 1, 10], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: concat, op: Concat, attrs: {axis: 3}, inputs: [x, convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [concat, w2, k2]}
    outputs: [convolution2d2]
- <<: *h71e258
  id: blocked-branches.cube.mul.pooled
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      w2: {dtype: float32, shape: [3, 4, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mean, op: Mean, attrs: {axes: [2, 3], keep_dims: true}, inputs: [convolution2d]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mean, convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [mul, w2, k2]}
    outputs: [convolution2d2]
- <<: *h71e258
  id: blocked-branches.nhwc.sub.constant-rows
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 3, 3, 16], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [1, 1, 4, 1]}
      w2: {dtype: float32, shape: [3, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k3: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k2, convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [sub, w2, k3]}
    outputs: [convolution2d2]
- <<: *h71e258
  id: blocked-branches.nhwc.mul.one-channel
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 3, 3, 8], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [1, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [1]}
      w3: {dtype: float32, shape: [3, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, inputs: [x, w2, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d2, convolution2d]}
    - {name: convolution2d3, op: Convolution2d, inputs: [mul, w3, k3]}
    outputs: [convolution2d3]
- <<: *h71e258
  id: blocked-branches.nhwc.distinct.odd-channels
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 6], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
      w2: {dtype: float32, shape: [6, 1, 1, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [6]}
      w3: {dtype: float32, shape: [3, 1, 1, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, inputs: [x, w2, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d2, convolution2d]}
    - {name: convolution2d3, op: Convolution2d, inputs: [add, w3, k3]}
    outputs: [convolution2d3]
- <<: *h71e258
  id: blocked-branches.cube.constant-channels
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [1, 4, 1, 1]}
      w2: {dtype: float32, shape: [3, 4, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [add, w2, k3]}
    outputs: [convolution2d2]
- <<: *h71e258
  id: blocked-branches.nhwc.cube.concat-rows
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      w2: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [4]}
      w3: {dtype: float32, shape: [3, 1, 1, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [depthwise_convolution2d, convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [concat, w3, k3]}
    outputs: [convolution2d2]
- <<: *h71e258
  id: blocked-branches.sub.lower-rank
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 8, 4, 5]}
      x2: {dtype: float32, shape: [4, 5]}
    constants:
      w: {dtype: float32, shape: [8, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [sub, w2, k2]}
    outputs: [convolution2d2]
- <<: *h71e258
  id: blocked-branches.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 4, 5], scale: 0.0306, zero_point: -12}}
    constants:
      w: {dtype: int8, shape: [8, 8, 3, 3], scale: [0.00318, 0.00291, 0.0013, 0.00195, 0.00174, 0.00136, 0.00202, 0.00305], axis: 0}
      b: {dtype: int32, shape: [8], scale: [9.7308e-05, 8.9046e-05, 3.978e-05, 5.9669997e-05, 5.3244e-05, 4.1616e-05, 6.1812e-05, 9.3329996e-05], axis: 0}
      w2: {dtype: int8, shape: [1, 3, 3, 8], scale: [0.00923, 0.00429, 0.00647, 0.00828, 0.00748, 0.00553, 0.00307, 0.00352], axis: 3}
      b2: {dtype: int32, shape: [8], scale: [0.000282438, 0.000131274, 0.000197982, 0.000253368, 0.000228888, 0.00016921801, 9.3942006e-05, 0.000107712], axis: 0}
      w3: {dtype: int8, shape: [3, 8, 1, 1], scale: 0.00779}
      b3: {dtype: int32, shape: [3], scale: 0.000705774}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0739, zero_point: 15}]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w2, b2], outputs: [{dtype: int8, scale: 0.0584, zero_point: 7}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, convolution2d], outputs: [{dtype: int8, scale: 0.0906, zero_point: -8}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [add, w3, b3], outputs: [{dtype: int8, scale: 0.124, zero_point: -9}]}
    outputs: [convolution2d2]
- <<: *h71e258
  id: blocked-branches.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 8, 5, 4]}}
    constants:
      w: {dtype: float16, shape: [8, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float16, shape: [8]}
      w2: {dtype: float16, shape: [1, 3, 3, 8], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float16, shape: [8]}
      w3: {dtype: float16, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float16, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w2, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [add, w3, k3]}
    outputs: [convolution2d2]
- <<: *h71e258
  id: blocked-branches.add-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [16]}
      w3: {dtype: float32, shape: [3, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k3: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w2, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [add, w3, k3]}
    outputs: [convolution2d2, add]
- <<: *h71e258
  id: blocked-branches.quint8
  graph:
    inputs: {x: {dtype: uint8, shape: [1, 8, 5, 4], scale: 0.0346, zero_point: 97}}
    constants:
      w: {dtype: uint8, shape: [8, 8, 3, 3], scale: 0.00251, zero_point: 156}
      b: {dtype: int32, shape: [8], scale: 8.6846005e-05}
      w2: {dtype: uint8, shape: [1, 3, 3, 8], scale: 0.00818, zero_point: 138}
      b2: {dtype: int32, shape: [8], scale: 0.000283028}
      w3: {dtype: uint8, shape: [3, 8, 1, 1], scale: 0.00691, zero_point: 137}
      b3: {dtype: int32, shape: [3], scale: 0.00101577}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: uint8, scale: 0.0914, zero_point: 186}]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w2, b2], outputs: [{dtype: uint8, scale: 0.102, zero_point: 107}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, convolution2d], outputs: [{dtype: uint8, scale: 0.147, zero_point: 138}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [add, w3, b3], outputs: [{dtype: uint8, scale: 0.174, zero_point: 157}]}
    outputs: [convolution2d2]
- <<: *h71e258
  id: blocked-branches.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [1, 8, 5, 4]}}
    constants:
      w: {dtype: bfloat16, shape: [8, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: bfloat16, shape: [8]}
      w2: {dtype: bfloat16, shape: [1, 3, 3, 8], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: bfloat16, shape: [8]}
      w3: {dtype: bfloat16, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: bfloat16, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w2, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [add, w3, k3]}
    outputs: [convolution2d2]
- <<: *h71e258
  id: blocked-branches.convolution2d-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [1, 3, 3, 8], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [8]}
      w3: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w2, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [add, w3, k3]}
    outputs: [convolution2d2, convolution2d]
- <<: &h665681 {description: Transposes around a window are its layout only if they are exactly that change and back., tags: [generated]}
  id: converted-layout
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4, 2, 3], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 1]}, inputs: [transpose, w, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [convolution2d]}
    outputs: [transpose2]
- <<: *h665681
  id: converted-layout.distinct.max-pool.nhwc.flattened
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 7, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {padding: [0, 1, 1, 1], function: max, window: [2, 3]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [max]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 140]}, inputs: [transpose2]}
    outputs: [reshape]
- <<: *h665681
  id: converted-layout.depthwise.nhwc.turned-again
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 2, 3, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [0, 1, 1, 1]}, inputs: [transpose, w, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [depthwise_convolution2d]}
    outputs: [transpose2]
- <<: *h665681
  id: converted-layout.packed.max-pool.sides-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 16]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 2, 1]}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, padding: [0, 1, 1, 1], function: max, window: [2, 3]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 2, 1]}, inputs: [max]}
    outputs: [transpose2]
- <<: *h665681
  id: converted-layout.unit.depthwise.tokens
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 1, 5]}}
    constants:
      w: {dtype: float32, shape: [1, 2, 3, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 1]}, inputs: [transpose, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 5, 1]}, inputs: [depthwise_convolution2d]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [reshape]}
    outputs: [transpose2]
- <<: *h665681
  id: converted-layout.nhwc.left-turned
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 2, 3, 4], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [0, 1, 1, 1]}, inputs: [transpose, w, k]}
    outputs: [convolution2d]
- <<: *h665681
  id: converted-layout.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 4, 4, 4], scale: 0.0302, zero_point: -36}}
    constants:
      w: {dtype: int8, shape: [4, 4, 2, 3], scale: [0.00303, 0.00457, 0.00545, 0.00355], axis: 0}
      b: {dtype: int32, shape: [4], scale: [9.1506e-05, 0.000138014, 0.00016459, 0.000107210006], axis: 0}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 1, 1]}, inputs: [transpose, w, b], outputs: [{dtype: int8, scale: 0.0605, zero_point: 9}]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [convolution2d]}
    outputs: [transpose2]
- <<: &hcf7b7b {description: A layer that stays in the convolutions' layout has its axes and amounts turned to it., tags: [generated]}
  id: in-blocked-layout-pad
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 0], [2, 1]]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [pad, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-pad.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [2, 1], [0, 0]]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [pad, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-mirror-pad
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [8, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 0], [2, 1]], mode: reflect}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [pad, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-mirror-pad.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [2, 1], [0, 0]], mode: reflect}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [pad, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-pad
  graph:
    inputs: {x: {dtype: float32, shape: [2, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [16, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 20, 1, 1], data: {generator: uniform, low: -0.6, high: 0.6}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 3], [0, 0], [0, 0]]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [pad, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-pad.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 8]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 1, 1, 20], data: {generator: uniform, low: -0.6, high: 0.6}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [0, 0], [1, 3]]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [pad, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-crop
  graph:
    inputs: {x: {dtype: float32, shape: [2, 8, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 1, 0], end: [2, 16, 5, 4], stride: [1, 1, 1, 1]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [strided_slice, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-crop.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [1, 5, 4, 16], stride: [1, 1, 1, 1]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [strided_slice, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-slice
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 6, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [1, -1, 4, 5], stride: [1, 1, 1, 1]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [strided_slice, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-slice.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 1, 1, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 1], end: [1, 5, 4, -1], stride: [1, 1, 1, 1]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [strided_slice, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-split
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: split, op: Split, attrs: {sizes: [8, 8], axis: 1}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: ['split:1', w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-split.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 8]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: split, op: Split, attrs: {sizes: [8, 8], axis: 3}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: ['split:1', w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-gather
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: int64, shape: [4], data: [2, 0, -1, 1]}
      w2: {dtype: float32, shape: [8, 4, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [convolution2d, k2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [gather, w2, k3]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-gather.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: int32, shape: [4], data: [2, 0, -1, 1]}
      w2: {dtype: float32, shape: [8, 1, 1, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: gather, op: Gather, attrs: {axis: 3}, inputs: [convolution2d, k2]}
    - {name: convolution2d2, op: Convolution2d, inputs: [gather, w2, k3]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-concat
  graph:
    inputs: {x: {dtype: float32, shape: [2, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [convolution2d]}
    - {name: concat, op: Concat, attrs: {axis: -3}, inputs: [convolution2d, abs]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [concat, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-concat.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 1, 1, 32], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [convolution2d]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution2d, abs]}
    - {name: convolution2d2, op: Convolution2d, inputs: [concat, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-row-concat
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [convolution2d]}
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [convolution2d, abs]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [concat, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-row-concat.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [convolution2d]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [convolution2d, abs]}
    - {name: convolution2d2, op: Convolution2d, inputs: [concat, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-column-tile
  graph:
    inputs: {x: {dtype: float32, shape: [2, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [8, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: tile, op: Tile, attrs: {multiples: [1, 1, 1, 2]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [tile, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-column-tile.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: tile, op: Tile, attrs: {multiples: [1, 1, 2, 1]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [tile, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-spatial-mean
  graph:
    inputs: {x: {dtype: float32, shape: [2, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: mean, op: Mean, attrs: {axes: [2, 3], keep_dims: true}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [mean, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-spatial-mean.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 8]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: mean, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [mean, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-mean
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [8, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 1, 1, 1], data: {generator: uniform, low: -3.0, high: 3.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [mean, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-mean.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 1, 1, 1], data: {generator: uniform, low: -3.0, high: 3.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: mean, op: Mean, attrs: {axes: [3], keep_dims: true}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [mean, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-max
  graph:
    inputs: {x: {dtype: float32, shape: [2, 8, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 1, 1, 1], data: {generator: uniform, low: -3.0, high: 3.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [max, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-max.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 8]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 1, 1, 1], data: {generator: uniform, low: -3.0, high: 3.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [3], keep_dims: true}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [max, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [2, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [16, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: softmax, op: Softmax, attrs: {axis: 1}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [softmax, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-softmax.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 16]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: softmax, op: Softmax, attrs: {axis: 3}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [softmax, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-last-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: softmax, op: Softmax, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [softmax, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-last-softmax.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: softmax, op: Softmax, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [softmax, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-length
  graph:
    inputs: {x: {dtype: float32, shape: [2, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: l2normalization, op: L2Normalization, attrs: {axis: 1}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [l2normalization, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-channel-length.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 16]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: l2normalization, op: L2Normalization, attrs: {axis: 3}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [l2normalization, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-prelu
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [8, 1, 1], data: {generator: uniform, low: -1.5, high: 1.5}}
      w2: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [convolution2d, k2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [prelu, w2, k3]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-prelu.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [16], data: {generator: uniform, low: -1.5, high: 1.5}}
      w2: {dtype: float32, shape: [8, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k3: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [convolution2d, k2]}
    - {name: convolution2d2, op: Convolution2d, inputs: [prelu, w2, k3]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-column-gain
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [4]}
      w2: {dtype: float32, shape: [8, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k3: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [mul, w2, k3]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-column-gain.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [4, 1]}
      w2: {dtype: float32, shape: [8, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k3: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    - {name: convolution2d2, op: Convolution2d, inputs: [mul, w2, k3]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-nearest
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: resize, op: Resize, attrs: {size: [10, 8], method: nearest, layout: nchw}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [resize, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-nearest.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 8]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: resize, op: Resize, attrs: {size: [8, 10], method: nearest}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [resize, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-bilinear
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [16, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
      w2: {dtype: float32, shape: [8, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: resize, op: Resize, attrs: {size: [6, 7], method: bilinear, align_corners: true, layout: nchw}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [resize, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-bilinear.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 16]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: resize, op: Resize, attrs: {size: [6, 7], method: bilinear, align_corners: true}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [resize, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-pixel-shuffle
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 2, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, layout: nchw, mode: crd}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [depth_to_space, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-pixel-shuffle.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 16]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 1, 1, 2], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, mode: crd}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [depth_to_space, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-sides-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [2, 16, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [transpose, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-sides-swapped.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [transpose, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-sides-regrouped
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 5, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 5, 4, 8]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [reshape, w2, k2]}
    outputs: [convolution2d2]
- <<: *hcf7b7b
  id: in-blocked-layout-sides-regrouped.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 1, 1, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 8, 4, 5]}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [reshape, w2, k2]}
    outputs: [convolution2d2]
