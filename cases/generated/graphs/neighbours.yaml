# Generated, and only ever added to. See docs/suite.md.
format: 1
cases:
- <<: &hb59dda {description: 'A layer that reads a view follows its offset and its strides, and only for that operand.', tags: [generated]}
  id: viewed-activation
  graph:
    inputs: {x: {dtype: float32, shape: [5, 13], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1], end: [5, 13], stride: [1, 2]}, inputs: [x]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [strided_slice]}
    outputs: [abs]
- <<: *hb59dda
  id: viewed-activation.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [transpose]}
    outputs: [silu]
- <<: *hb59dda
  id: viewed-argminmax
  graph:
    inputs: {x: {dtype: float32, shape: [3, 2, 5, 9]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 1], end: [3, 2, 5, 9], stride: [1, 1, 1, 2]}, inputs: [x]}
    - {name: min, op: ArgMinMax, attrs: {function: min, axis: -4, keep_dims: true}, inputs: [strided_slice]}
    outputs: [min]
- <<: *hb59dda
  id: viewed-argminmax.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x]}
    - {name: min, op: ArgMinMax, attrs: {function: min, keep_dims: true}, inputs: [transpose]}
    outputs: [min]
- <<: *hb59dda
  id: viewed-attention
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 2, 5, 2]}
      x3: {dtype: float32, shape: [2, 2, 5, 2]}
      x4: {dtype: float32, shape: [5, 1]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [3, 2], axis: 3}, inputs: [x]}
    - {name: attention, op: Attention, inputs: ['split:1', x2, x3, x4]}
    outputs: [attention]
- <<: *hb59dda
  id: viewed-attention.transposed.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [4, 1, 8, 4]}
      x4: {dtype: bool, shape: [4, 1, 8]}
      x5: {dtype: int64, shape: [4]}
      x6: {dtype: float32, shape: [4, 4, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x6]}
    - {name: attention, op: Attention, attrs: {scale: 0.3, causal: true}, inputs: [transpose, x2, transpose2, x4, x5]}
    outputs: [attention]
- <<: *hb59dda
  id: viewed-batchmatmul
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4, 7]}}
    constants: {k: {dtype: float32, shape: [6, 3, 12]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 1], end: [6, 4, 7], stride: [1, 1, 2]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [strided_slice, k]}
    outputs: [batch_mat_mul]
- <<: *hb59dda
  id: viewed-batchmatmul.transposed.packed
  graph:
    inputs: {x: {dtype: float32, shape: [16, 7]}}
    constants: {k: {dtype: float32, shape: [16, 8]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, k]}
    outputs: [batch_mat_mul]
- <<: *hb59dda
  id: viewed-batchnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 5, 5]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4]}
      k3: {dtype: float32, shape: [4]}
      k4: {dtype: float32, shape: [4]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [3, 2], axis: 3}, inputs: [x]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: ['split:1', k, k2, k3, k4]}
    outputs: [batch_normalization]
- <<: *hb59dda
  id: viewed-batchnormalization.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    constants:
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3]}
      k3: {dtype: float32, shape: [3]}
      k4: {dtype: float32, shape: [3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3, 4]}, inputs: [x]}
    - {name: batch_normalization, op: BatchNormalization, inputs: [transpose, k, k2, k3, k4]}
    outputs: [batch_normalization]
- <<: *hb59dda
  id: viewed-broadcastto
  graph:
    inputs: {x: {dtype: float32, shape: [27]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [13], end: [26], stride: [1]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 1, 3, 3, 13]}, inputs: [strided_slice]}
    outputs: [broadcast_to]
- <<: *hb59dda
  id: viewed-broadcastto.transposed.unit
  graph:
    inputs: {x: {dtype: float32, shape: [3, 1, 1, 1]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 1, 1, 17]}, inputs: [transpose]}
    outputs: [broadcast_to]
- <<: *hb59dda
  id: viewed-cast
  graph:
    inputs: {x: {dtype: float32, shape: [6, 11, 3], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [6, 5], axis: 1}, inputs: [x]}
    - {name: cast, op: Cast, inputs: ['split:1'], outputs: [{dtype: float32}]}
    outputs: [cast]
- <<: *hb59dda
  id: viewed-cast.transposed.packed
  graph:
    inputs: {x: {dtype: float32, shape: [8, 3], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: cast, op: Cast, inputs: [transpose], outputs: [{dtype: float32}]}
    outputs: [cast]
- <<: *hb59dda
  id: viewed-comparison
  graph:
    inputs:
      x: {dtype: float32, shape: [9, 7]}
      x2: {dtype: float32, shape: [9, 3]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 3], axis: 1}, inputs: [x]}
    - {name: greater_equal, op: Comparison, attrs: {operation: greater_equal}, inputs: ['split:1', x2]}
    outputs: [greater_equal]
- <<: *hb59dda
  id: viewed-comparison.transposed.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 3, 3, 3, 3]}
      x2: {dtype: float32, shape: [3, 3, 3, 3, 3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1, 4]}, inputs: [x]}
    - {name: less, op: Comparison, attrs: {operation: less}, inputs: [transpose, x2]}
    outputs: [less]
- <<: *hb59dda
  id: viewed-concat
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 5]}
      x3: {dtype: float32, shape: [2, 2, 5]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [3, 2], axis: 2}, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 2], end: [2, 2, 4], stride: [1, 1, 1]}, inputs: [x3]}
    - {name: concat, op: Concat, attrs: {axis: -3}, inputs: ['split:1', strided_slice]}
    outputs: [concat]
- <<: *hb59dda
  id: viewed-concat.transposed.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 8]}
      x3: {dtype: float32, shape: [4, 4, 4, 4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [transpose, x2, x3]}
    outputs: [concat]
- <<: *hb59dda
  id: viewed-convolution2d
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 19]}}
    constants:
      w: {dtype: float32, shape: [2, 3, 3, 9], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [2]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 9], end: [1, 4, 4, 18], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [strided_slice, w, k]}
    outputs: [convolution2d]
- <<: *hb59dda
  id: viewed-convolution2d.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 1, 1, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [1]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {dilation: [2, 1], clamp: [1, 2]}, inputs: [transpose, w, k]}
    outputs: [convolution2d]
- <<: *hb59dda
  id: viewed-convolution3d
  graph:
    inputs: {x: {dtype: float32, shape: [2, 7, 5, 2, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 3, 4], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [1]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 3, 0, 0, 0], end: [2, 6, 5, 2, 4], stride: [1, 1, 1, 1, 1]}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, attrs: {padding: [1, 1, 1, 1, 1, 1]}, inputs: [strided_slice, w, k]}
    outputs: [convolution3d]
- <<: *hb59dda
  id: viewed-convolution3d.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1, 4]}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, attrs: {stride: [2, 2, 2], padding: [3, 2, 2, 3, 3, 2]}, inputs: [transpose, w, k]}
    outputs: [convolution3d]
- <<: *hb59dda
  id: viewed-cumsum
  graph:
    inputs: {x: {dtype: float32, shape: [19]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [10, 9]}, inputs: [x]}
    - {name: cum_sum, op: CumSum, attrs: {axis: -1, reverse: true}, inputs: ['split:1']}
    outputs: [cum_sum]
- <<: *hb59dda
  id: viewed-cumsum.transposed.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 1, 3]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: cum_sum, op: CumSum, attrs: {axis: -1, exclusive: true}, inputs: [transpose]}
    outputs: [cum_sum]
- <<: *hb59dda
  id: viewed-depthtospace
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 5, 25]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [13, 12], axis: 3}, inputs: [x]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2}, inputs: ['split:1']}
    outputs: [depth_to_space]
- <<: *hb59dda
  id: viewed-depthtospace.transposed.unit
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 4, 1]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2}, inputs: [transpose]}
    outputs: [depth_to_space]
- <<: *hb59dda
  id: viewed-depthwiseconvolution2d
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 2, 11]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 10], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [10]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [6, 5], axis: 3}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {dilation: [4, 4], padding: [4, 4, 4, 4]}, inputs: ['split:1', w, k]}
    outputs: [depthwise_convolution2d]
- <<: *hb59dda
  id: viewed-depthwiseconvolution2d.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 2, 2, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, dilation: [1, 4], padding: [1, 1, 2, 2], clamp: [-.inf, 0]}, inputs: [transpose, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *hb59dda
  id: viewed-dequantize
  graph:
    inputs: {x: {dtype: int8, shape: [2, 2, 2, 11], scale: 0.0335, zero_point: -30}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [6, 5], axis: 3}, inputs: [x]}
    - {name: dequantize, op: Dequantize, inputs: ['split:1']}
    outputs: [dequantize]
- <<: *hb59dda
  id: viewed-dequantize.transposed.packed
  graph:
    inputs: {x: {dtype: int8, shape: [5, 2, 4, 16], scale: 0.0283, zero_point: 17}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: dequantize, op: Dequantize, inputs: [transpose]}
    outputs: [dequantize]
- <<: *hb59dda
  id: viewed-dynamicquantize
  graph:
    inputs: {x: {dtype: float32, shape: [3, 7, 3, 3], data: {generator: uniform, low: -2.5, high: 4.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 3], axis: 1}, inputs: [x]}
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: ['split:1']}
    outputs: [dynamic_quantize, 'dynamic_quantize:1', 'dynamic_quantize:2']
- <<: *hb59dda
  id: viewed-dynamicquantize.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -2.5, high: 4.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [transpose]}
    outputs: [dynamic_quantize, 'dynamic_quantize:1', 'dynamic_quantize:2']
- <<: *hb59dda
  id: viewed-elementwisebinary
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 9, 5, 3]}
      x3: {dtype: float32, shape: [1, 4, 1, 7], data: {generator: magnitudes, low: -2, high: 2, signed: true}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 4, 0, 0], end: [2, 8, 5, 3], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: split, op: Split, attrs: {sizes: [4, 3], axis: 3}, inputs: [x3]}
    - {name: floor_mod, op: ElementwiseBinary, attrs: {operation: floor_mod}, inputs: [strided_slice, 'split:1']}
    outputs: [floor_mod]
- <<: *hb59dda
  id: viewed-elementwisebinary.transposed.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 3, 1, 3]}
      x2: {dtype: float32, shape: [1]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [transpose, x2]}
    outputs: [minimum]
- <<: *hb59dda
  id: viewed-elementwiseunary
  graph:
    inputs: {x: {dtype: float32, shape: [3, 11, 6], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 5, 0], end: [3, 10, 6], stride: [1, 1, 1]}, inputs: [x]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [strided_slice]}
    outputs: [exp]
- <<: *hb59dda
  id: viewed-elementwiseunary.transposed.cube
  graph:
    inputs: {x: {dtype: bool, shape: [1, 9, 3, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [transpose]}
    outputs: [logical_not]
- <<: *hb59dda
  id: viewed-fullyconnected
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 2, 7]}}
    constants:
      w: {dtype: float32, shape: [7, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [7]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 3], axis: 3}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: ['split:1', w, k]}
    outputs: [fully_connected]
- <<: *hb59dda
  id: viewed-fullyconnected.transposed.unit
  graph:
    inputs: {x: {dtype: float32, shape: [9, 1]}}
    constants:
      w: {dtype: float32, shape: [33, 9], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [33]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [transpose, w, k]}
    outputs: [fully_connected]
- <<: *hb59dda
  id: viewed-fullyconnectedhybrid
  graph:
    inputs: {x: {dtype: float32, shape: [3, 13]}}
    constants:
      k: {dtype: int8, shape: [47, 6], scale: [0.0038, 0.00749, 0.00557, 0.0106, 0.00378, 0.01, 0.0108, 0.00804, 0.00588, 0.0104, 0.00336, 0.00919, 0.00736, 0.00923, 0.0108, 0.00627, 0.00939, 0.00603, 0.00862, 0.0096, 0.011, 0.00827, 0.00999, 0.00682, 0.0105, 0.00779, 0.00506, 0.00535, 0.00345, 0.00872, 0.00726, 0.00696, 0.00559, 0.00898, 0.0105, 0.00393, 0.00454, 0.00461, 0.00759, 0.0067, 0.00373, 0.00642, 0.00646, 0.00338, 0.0076, 0.00906, 0.00896], axis: 0}
      k2: {dtype: float32, shape: [47]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 6], end: [3, 12], stride: [1, 1]}, inputs: [x]}
    - {name: fully_connected_hybrid, op: FullyConnectedHybrid, inputs: [strided_slice, k, k2]}
    outputs: [fully_connected_hybrid]
- <<: *hb59dda
  id: viewed-fullyconnectedhybrid.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: int8, shape: [21, 6], scale: [0.00618, 0.00962, 0.00969, 0.00426, 0.00819, 0.00702, 0.00453, 0.00521, 0.00371, 0.00494, 0.00949, 0.0067, 0.00491, 0.00432, 0.00762, 0.00422, 0.00942, 0.00541, 0.0102, 0.0071, 0.0104], axis: 0}
      k2: {dtype: float32, shape: [21]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: fully_connected_hybrid, op: FullyConnectedHybrid, inputs: [transpose, k, k2]}
    outputs: [fully_connected_hybrid]
- <<: *hb59dda
  id: viewed-gather
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 3, 11]}
      x2: {dtype: int64, shape: [15]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 1], end: [2, 4, 3, 11], stride: [1, 1, 1, 2]}, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: 3}, inputs: [strided_slice, x2]}
    outputs: [gather]
- <<: *hb59dda
  id: viewed-gather.transposed.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: int32, shape: []}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [transpose, x2]}
    outputs: [gather]
- <<: *hb59dda
  id: viewed-gatherelements
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 17]}
      x2: {dtype: int32, shape: [1, 8]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1], end: [3, 17], stride: [1, 2]}, inputs: [x]}
    - {name: gather_elements, op: GatherElements, inputs: [strided_slice, x2]}
    outputs: [gather_elements]
- <<: *hb59dda
  id: viewed-gatherelements.transposed.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: int64, shape: [4, 17, 4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0, 2]}, inputs: [x]}
    - {name: gather_elements, op: GatherElements, attrs: {axis: -2}, inputs: [transpose, x2]}
    outputs: [gather_elements]
- <<: *hb59dda
  id: viewed-gathernd
  graph:
    inputs:
      x: {dtype: float32, shape: [43]}
      x2: {dtype: int32, shape: [18, 6, 1]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [21], end: [42], stride: [1]}, inputs: [x]}
    - {name: gather_nd, op: GatherNd, inputs: [strided_slice, x2]}
    outputs: [gather_nd]
- <<: *hb59dda
  id: viewed-gathernd.transposed.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 8, 3]}
      x2: {dtype: int64, shape: [9, 1]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x]}
    - {name: gather_nd, op: GatherNd, inputs: [transpose, x2]}
    outputs: [gather_nd]
- <<: *hb59dda
  id: viewed-groupnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [5, 7, 2, 4]}}
    constants:
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 3], axis: 1}, inputs: [x]}
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1, layout: nchw}, inputs: ['split:1', k, k2]}
    outputs: [group_normalization]
- <<: *hb59dda
  id: viewed-groupnormalization.transposed.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 16, 3, 4]}}
    constants:
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 3, layout: nchw, epsilon: 1.0e-06}, inputs: [transpose, k, k2]}
    outputs: [group_normalization]
- <<: *hb59dda
  id: viewed-gru
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 2, 13], data: {generator: uniform, low: -1.0, high: 1.0}}
      x3: {dtype: float32, shape: [2, 5, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      k: {dtype: float32, shape: [2, 9, 6]}
      k2: {dtype: float32, shape: [2, 9, 3]}
      k3: {dtype: float32, shape: [2, 9]}
      k4: {dtype: float32, shape: [2, 9]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 1], end: [3, 2, 13], stride: [1, 1, 2]}, inputs: [x]}
    - {name: split, op: Split, attrs: {sizes: [3, 2], axis: 1}, inputs: [x3]}
    - {name: gru, op: Gru, attrs: {direction: bidirectional}, inputs: [strided_slice, k, k2, k3, k4, 'split:1']}
    outputs: [gru, 'gru:1']
- <<: *hb59dda
  id: viewed-gru.transposed.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      x3: {dtype: float32, shape: [4, 1, 9], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      k: {dtype: float32, shape: [1, 27, 4]}
      k2: {dtype: float32, shape: [1, 27, 9]}
      k3: {dtype: float32, shape: [1, 27]}
      k4: {dtype: float32, shape: [1, 27]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0, 2]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0, 2]}, inputs: [x3]}
    - {name: gru, op: Gru, inputs: [transpose, k, k2, k3, k4, transpose2]}
    outputs: [gru, 'gru:1']
- <<: *hb59dda
  id: viewed-integermatmul
  graph:
    inputs:
      x: {dtype: uint8, shape: [5, 19], data: {generator: uniform, low: 0, high: 255}}
      x2: {dtype: uint8, shape: []}
      x3: {dtype: uint8, shape: []}
    constants: {k: {dtype: uint8, shape: [9, 3]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 9], end: [5, 18], stride: [1, 1]}, inputs: [x]}
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [strided_slice, k, x2, x3]}
    outputs: [integer_mat_mul]
- <<: *hb59dda
  id: viewed-integermatmul.transposed.long
  graph:
    inputs:
      x: {dtype: uint8, shape: [4, 19, 3], data: {generator: uniform, low: 0, high: 255}}
      x2: {dtype: uint8, shape: []}
      x3: {dtype: uint8, shape: []}
    constants: {k: {dtype: uint8, shape: [4, 19, 3]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x]}
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [transpose, k, x2, x3]}
    outputs: [integer_mat_mul]
- <<: *hb59dda
  id: viewed-l2normalization
  graph:
    inputs: {x: {dtype: float32, shape: [8, 7]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 3], axis: 1}, inputs: [x]}
    - {name: l2normalization, op: L2Normalization, attrs: {axis: -2, epsilon: 1.0e-06}, inputs: ['split:1']}
    outputs: [l2normalization]
- <<: *hb59dda
  id: viewed-l2normalization.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: l2normalization, op: L2Normalization, inputs: [transpose]}
    outputs: [l2normalization]
- <<: *hb59dda
  id: viewed-layernormalization
  graph:
    inputs: {x: {dtype: float32, shape: [3, 19]}}
    constants:
      k: {dtype: float32, shape: [3, 9]}
      k2: {dtype: float32, shape: [3, 9]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 9], end: [3, 18], stride: [1, 1]}, inputs: [x]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {axis: 0}, inputs: [strided_slice, k, k2]}
    outputs: [layer_normalization]
- <<: *hb59dda
  id: viewed-layernormalization.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {axis: 1, epsilon: 1.0e-06}, inputs: [transpose, k, k2]}
    outputs: [layer_normalization]
- <<: *hb59dda
  id: viewed-logsoftmax
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 3, 11]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 5], end: [2, 4, 3, 10], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: log_softmax, op: LogSoftmax, attrs: {axis: 3}, inputs: [strided_slice]}
    outputs: [log_softmax]
- <<: *hb59dda
  id: viewed-logsoftmax.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: log_softmax, op: LogSoftmax, attrs: {axis: 0}, inputs: [transpose]}
    outputs: [log_softmax]
- <<: *hb59dda
  id: viewed-logicalbinary
  graph:
    inputs:
      x: {dtype: bool, shape: [2, 7, 5]}
      x2: {dtype: bool, shape: [2, 3, 5]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 3], axis: 1}, inputs: [x]}
    - {name: xor, op: LogicalBinary, attrs: {operation: xor}, inputs: ['split:1', x2]}
    outputs: [xor]
- <<: *hb59dda
  id: viewed-logicalbinary.transposed.packed
  graph:
    inputs:
      x: {dtype: bool, shape: [2, 6, 16]}
      x3: {dtype: bool, shape: [1, 2]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0, 2]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x3]}
    - {name: xor, op: LogicalBinary, attrs: {operation: xor}, inputs: [transpose, transpose2]}
    outputs: [xor]
- <<: *hb59dda
  id: viewed-lstm
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 9, 2], data: {generator: uniform, low: -1.0, high: 1.0}}
      x2: {dtype: float32, shape: [1, 4, 5]}
      x3: {dtype: float32, shape: [1, 4, 5]}
    constants:
      k: {dtype: float32, shape: [1, 20, 2]}
      k2: {dtype: float32, shape: [1, 20, 5]}
      k3: {dtype: float32, shape: [1, 20]}
      k4: {dtype: float32, shape: [1, 20]}
      k5: {dtype: float32, shape: [1, 15]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 9, 2], stride: [1, 2, 1]}, inputs: [x]}
    - {name: lstm, op: Lstm, inputs: [strided_slice, k, k2, k3, k4, x2, x3, k5]}
    outputs: [lstm, 'lstm:1', 'lstm:2']
- <<: *hb59dda
  id: viewed-lstm.transposed.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 8, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
      x3: {dtype: float32, shape: [1, 3, 8]}
      x4: {dtype: float32, shape: [3, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      k: {dtype: float32, shape: [1, 32, 8]}
      k2: {dtype: float32, shape: [1, 32, 8]}
      k3: {dtype: float32, shape: [1, 32]}
      k4: {dtype: float32, shape: [1, 32]}
      k5: {dtype: float32, shape: [1, 24]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0, 2]}, inputs: [x4]}
    - {name: lstm, op: Lstm, inputs: [transpose, k, k2, k3, k4, transpose2, x3, k5]}
    outputs: [lstm, 'lstm:1', 'lstm:2']
- <<: *hb59dda
  id: viewed-mean
  graph:
    inputs: {x: {dtype: float32, shape: [5, 5, 3, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 2, 0, 0], end: [5, 4, 3, 4], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [1, 2]}, inputs: [strided_slice]}
    outputs: [mean]
- <<: *hb59dda
  id: viewed-mean.transposed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 3]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [transpose]}
    outputs: [mean]
- <<: *hb59dda
  id: viewed-multiplyscalefactor
  graph:
    inputs:
      x: {dtype: int32, shape: [31], data: {generator: uniform, low: -500000, high: 500000}}
      x2: {dtype: float16, shape: [1]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [15], end: [30], stride: [1]}, inputs: [x]}
    - {name: multiply_scale_factor, op: MultiplyScaleFactor, inputs: [strided_slice, x2]}
    outputs: [multiply_scale_factor]
- <<: *hb59dda
  id: viewed-multiplyscalefactor.transposed.cube
  graph:
    inputs:
      x: {dtype: int32, shape: [3, 2], data: {generator: uniform, low: -500000, high: 500000}}
      x2: {dtype: float32, shape: [2]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: multiply_scale_factor, op: MultiplyScaleFactor, inputs: [transpose, x2]}
    outputs: [multiply_scale_factor]
- <<: *hb59dda
  id: viewed-pad
  graph:
    inputs: {x: {dtype: float32, shape: [8, 19]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1], end: [8, 19], stride: [1, 2]}, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 1], [0, 0]], mode: reflect}, inputs: [strided_slice]}
    outputs: [pad]
- <<: *hb59dda
  id: viewed-pad.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [2, 0]]}, inputs: [transpose]}
    outputs: [pad]
- <<: *hb59dda
  id: viewed-permute
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 17]}
      x2: {dtype: float32, shape: [8, 10]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1], end: [6, 17], stride: [1, 2]}, inputs: [x]}
    - {name: permute, op: Permute, attrs: {type: nchw_to_nhwc, destination_padding: [[0, 2], [0, 2]]}, inputs: [strided_slice, x2]}
    outputs: [permute]
- <<: *hb59dda
  id: viewed-permute.transposed.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: permute, op: Permute, attrs: {type: nchw_to_nhwc}, inputs: [transpose, x2]}
    outputs: [permute]
- <<: *hb59dda
  id: viewed-pooling2d
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 7]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 1], end: [2, 5, 4, 7], stride: [1, 1, 1, 2]}, inputs: [x]}
    - {name: l2, op: Pooling2d, attrs: {stride: [2, 2], padding: [1, 1, 0, 1], function: l2, window: [3, 3]}, inputs: [strided_slice]}
    outputs: [l2]
- <<: *hb59dda
  id: viewed-pooling2d.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 3, 5]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [2, 3], dilation: [1, 3], padding: [3, 3, 8, 9], function: max, window: [7, 7], rounding: ceil, count_padding: true}, inputs: [transpose]}
    outputs: [max]
- <<: *hb59dda
  id: viewed-pooling3d
  graph:
    inputs: {x: {dtype: float32, shape: [3, 2, 5, 4, 5]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0, 2], end: [3, 2, 5, 4, 4], stride: [1, 1, 1, 1, 1]}, inputs: [x]}
    - {name: max, op: Pooling3d, attrs: {layout: ncdhw, stride: [2, 2, 2], function: max, window: [1, 1, 1], count_padding: true}, inputs: [strided_slice]}
    outputs: [max]
- <<: *hb59dda
  id: viewed-pooling3d.transposed.unit
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5, 3, 2, 1]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1, 4]}, inputs: [x]}
    - {name: l2, op: Pooling3d, attrs: {layout: ncdhw, dilation: [6, 1, 1], padding: [6, 6, 1, 1, 1, 1], function: l2, window: [3, 3, 3], rounding: ceil}, inputs: [transpose]}
    outputs: [l2]
- <<: *hb59dda
  id: viewed-prelu
  graph:
    inputs: {x: {dtype: float32, shape: [5, 5, 4, 3]}}
    constants: {k: {dtype: float32, shape: [5, 2, 4, 3]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [3, 2], axis: 1}, inputs: [x]}
    - {name: prelu, op: Prelu, inputs: ['split:1', k]}
    outputs: [prelu]
- <<: *hb59dda
  id: viewed-prelu.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: prelu, op: Prelu, inputs: [transpose, k]}
    outputs: [prelu]
- <<: *hb59dda
  id: viewed-quantize
  graph:
    inputs: {x: {dtype: int8, shape: [6, 15], scale: 0.0299, zero_point: 12}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 7], end: [6, 14], stride: [1, 1]}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [strided_slice], outputs: [{dtype: uint8, scale: 0.0284, zero_point: 140}]}
    outputs: [quantize]
- <<: *hb59dda
  id: viewed-quantize.transposed.cube
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0289, zero_point: 28}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [transpose], outputs: [{dtype: int8, scale: 0.0286, zero_point: 29}]}
    outputs: [quantize]
- <<: *hb59dda
  id: viewed-quantizesymmetric
  graph:
    inputs: {x: {dtype: float32, shape: [41]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [21, 20]}, inputs: [x]}
    - {name: quantize_symmetric, op: QuantizeSymmetric, inputs: ['split:1']}
    outputs: [quantize_symmetric, 'quantize_symmetric:1']
- <<: *hb59dda
  id: viewed-quantizesymmetric.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: quantize_symmetric, op: QuantizeSymmetric, inputs: [transpose]}
    outputs: [quantize_symmetric, 'quantize_symmetric:1']
- <<: *hb59dda
  id: viewed-reduce
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 3, 11]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 1], end: [4, 2, 3, 11], stride: [1, 1, 1, 2]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [3], keep_dims: true}, inputs: [strided_slice]}
    outputs: [sum]
- <<: *hb59dda
  id: viewed-reduce.transposed.packed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 8, 2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1, 2], keep_dims: true}, inputs: [transpose]}
    outputs: [max]
- <<: *hb59dda
  id: viewed-reshape
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 2, 7]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 3], axis: 3}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [6, 10, 1, 2]}, inputs: ['split:1']}
    outputs: [reshape]
- <<: *hb59dda
  id: viewed-reshape.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2, 4]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [27, 1, 9, 1, 1]}, inputs: [transpose]}
    outputs: [reshape]
- <<: *hb59dda
  id: viewed-resize
  graph:
    inputs: {x: {dtype: float32, shape: [2, 11, 4, 3]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 5, 0, 0], end: [2, 10, 4, 3], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: resize, op: Resize, attrs: {size: [10, 8], method: nearest}, inputs: [strided_slice]}
    outputs: [resize]
- <<: *hb59dda
  id: viewed-resize.transposed.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 3, 8]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: resize, op: Resize, attrs: {size: [1, 2], method: bilinear, half_pixel_centers: true, layout: nchw}, inputs: [transpose]}
    outputs: [resize]
- <<: *hb59dda
  id: viewed-rmsnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [45]}}
    constants: {k: {dtype: float32, shape: [22]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [23, 22]}, inputs: [x]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 0.5}, inputs: ['split:1', k]}
    outputs: [rms_normalization]
- <<: *hb59dda
  id: viewed-rmsnormalization.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0, 2]}, inputs: [x]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {axis: -2, epsilon: 0.001}, inputs: [transpose, k]}
    outputs: [rms_normalization]
- <<: *hb59dda
  id: viewed-rotaryembedding
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 3, 2, 3]}
      x2: {dtype: int32, shape: [5, 2]}
    constants:
      k: {dtype: float32, shape: [47, 1]}
      k2: {dtype: float32, shape: [47, 1]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [5, 2, 2, 3], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: rotary_embedding, op: RotaryEmbedding, inputs: [strided_slice, k, k2, x2]}
    outputs: [rotary_embedding]
- <<: *hb59dda
  id: viewed-rotaryembedding.transposed.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: int32, shape: [4, 4]}
    constants:
      k: {dtype: float32, shape: [7, 2]}
      k2: {dtype: float32, shape: [7, 2]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x]}
    - {name: rotary_embedding, op: RotaryEmbedding, attrs: {interleaved: true}, inputs: [transpose, k, k2, x2]}
    outputs: [rotary_embedding]
- <<: *hb59dda
  id: viewed-scatternd
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 11]}
      x2: {dtype: int32, shape: [1, 1]}
      x4: {dtype: float32, shape: [1, 11]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1], end: [6, 11], stride: [1, 2]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 1], end: [1, 11], stride: [1, 2]}, inputs: [x4]}
    - {name: update, op: ScatterNd, inputs: [strided_slice, x2, strided_slice2]}
    outputs: [update]
- <<: *hb59dda
  id: viewed-scatternd.transposed.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 5, 6]}
      x2: {dtype: int32, shape: [1, 3]}
      x3: {dtype: float32, shape: [1]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [x]}
    - {name: update, op: ScatterNd, inputs: [transpose, x2, x3]}
    outputs: [update]
- <<: *hb59dda
  id: viewed-select
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 3]}
      x2: {dtype: bool, shape: [3, 2, 5, 4]}
      x3: {dtype: float32, shape: [1, 4]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [2, 1], axis: 1}, inputs: [x]}
    - {name: select, op: Select, inputs: [x2, 'split:1', x3]}
    outputs: [select]
- <<: *hb59dda
  id: viewed-select.transposed.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 1, 2, 2, 1]}
      x2: {dtype: bool, shape: [2, 2, 2, 2, 2, 2]}
      x3: {dtype: float32, shape: [2, 2, 2, 2, 2, 2]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2, 4, 5]}, inputs: [x]}
    - {name: select, op: Select, inputs: [x2, transpose, x3]}
    outputs: [select]
- <<: *hb59dda
  id: viewed-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 17]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [1, 1, 16], stride: [1, 1, 1]}, inputs: [x]}
    - {name: softmax, op: Softmax, attrs: {axis: 2}, inputs: [strided_slice]}
    outputs: [softmax]
- <<: *hb59dda
  id: viewed-softmax.transposed.unit
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 3, 2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: softmax, op: Softmax, attrs: {axis: 3}, inputs: [transpose]}
    outputs: [softmax]
- <<: *hb59dda
  id: viewed-spacetodepth
  graph:
    inputs: {x: {dtype: float32, shape: [2, 8, 2, 3]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 1], end: [2, 8, 2, 3], stride: [1, 1, 1, 2]}, inputs: [x]}
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 2}, inputs: [strided_slice]}
    outputs: [space_to_depth]
- <<: *hb59dda
  id: viewed-spacetodepth.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x]}
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 2, layout: nchw, mode: crd}, inputs: [transpose]}
    outputs: [space_to_depth]
- <<: *hb59dda
  id: viewed-split
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 13]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 6], end: [3, 4, 12], stride: [1, 1, 1]}, inputs: [x]}
    - {name: split, op: Split, attrs: {sizes: [3, 3], axis: 2}, inputs: [strided_slice]}
    outputs: [split, 'split:1']
- <<: *hb59dda
  id: viewed-split.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: split, op: Split, attrs: {sizes: [2, 2, 2], axis: -1}, inputs: [transpose]}
    outputs: [split, 'split:1', 'split:2']
- <<: *hb59dda
  id: viewed-stridedslice
  graph:
    inputs: {x: {dtype: float32, shape: [4, 11]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 5], end: [4, 10], stride: [1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [3, 1], end: [-5, -6], stride: [-1, -1]}, inputs: [strided_slice]}
    outputs: [strided_slice2]
- <<: *hb59dda
  id: viewed-stridedslice.transposed.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 5]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [5, 7], stride: [1, 2]}, inputs: [transpose]}
    outputs: [strided_slice]
- <<: *hb59dda
  id: viewed-tile
  graph:
    inputs: {x: {dtype: float32, shape: [31]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [16, 15]}, inputs: [x]}
    - {name: tile, op: Tile, attrs: {multiples: [3]}, inputs: ['split:1']}
    outputs: [tile]
- <<: *hb59dda
  id: viewed-tile.transposed.unit
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 1, 2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: tile, op: Tile, attrs: {multiples: [2, 3, 1, 1]}, inputs: [transpose]}
    outputs: [tile]
- <<: *hb59dda
  id: viewed-topk
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 9]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 4], end: [2, 3, 5, 8], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: top_k, op: TopK, attrs: {k: 3, axis: 1}, inputs: [strided_slice]}
    outputs: [top_k, 'top_k:1']
- <<: *hb59dda
  id: viewed-topk.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: top_k, op: TopK, attrs: {k: 6}, inputs: [transpose]}
    outputs: [top_k, 'top_k:1']
- <<: *hb59dda
  id: viewed-transpose
  graph:
    inputs: {x: {dtype: float32, shape: [6, 7, 5]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 3], axis: 1}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2]}, inputs: ['split:1']}
    outputs: [transpose]
- <<: *hb59dda
  id: viewed-transpose.transposed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 2, 2, 2, 2, 2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2, 4, 5]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [4, 0, 2, 1, 5, 3]}, inputs: [transpose]}
    outputs: [transpose2]
- <<: *hb59dda
  id: viewed-transposeconvolution2d
  graph:
    inputs: {x: {dtype: float32, shape: [3, 2, 4, 11]}}
    constants:
      w: {dtype: float32, shape: [3, 2, 2, 5], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 1], end: [3, 2, 4, 11], stride: [1, 1, 1, 2]}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, padding: [1, 1, 2, 2], clamp: [0, 2]}, inputs: [strided_slice, w, k]}
    outputs: [transpose_convolution2d]
- <<: *hb59dda
  id: viewed-transposeconvolution2d.transposed.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 3, 8]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 7, 7], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [1]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2], dilation: [6, 6], padding: [18, 18, 18, 18]}, inputs: [transpose, w, k]}
    outputs: [transpose_convolution2d]
- <<: &h9493d6 {description: 'A layer that mixes elements may not work in place, even as its input''s last reader.', tags: [generated]}
  id: last-reader-max-pool
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], function: max, window: [3, 3]}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [max, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-max-pool.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: max, op: Pooling2d, attrs: {padding: [1, 1, 1, 1], function: max, window: [3, 3]}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [max, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-average-pool
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4, 4]}
      x2: {dtype: float32, shape: [2, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], function: average, window: [3, 3]}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [average, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-average-pool.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: average, op: Pooling2d, attrs: {padding: [1, 1, 1, 1], function: average, window: [3, 3]}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [average, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-conv
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants:
      w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [add, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-conv.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [add, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-pointwise
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4, 4]}
      x2: {dtype: float32, shape: [2, 4, 4, 4]}
    constants:
      w: {dtype: float32, shape: [4, 4, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [add, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-pointwise.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants:
      w: {dtype: float32, shape: [4, 1, 1, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: convolution2d, op: Convolution2d, inputs: [add, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-depthwise
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4, 4]}
      x2: {dtype: float32, shape: [2, 4, 4, 4]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [add, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-depthwise.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [add, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-transposed-conv
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4, 4]}
      x2: {dtype: float32, shape: [2, 4, 4, 4]}
    constants:
      w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [add, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose_convolution2d, k2]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-transposed-conv.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4, 4]}
      x2: {dtype: float32, shape: [2, 4, 4, 4]}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [add, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose_convolution2d, k2]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-dense
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4, 4]}
      x2: {dtype: float32, shape: [2, 4, 4, 4]}
    constants:
      w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: fully_connected, op: FullyConnected, inputs: [add, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-dense.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants:
      w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: fully_connected, op: FullyConnected, inputs: [add, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-product
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4, 4]}
      x2: {dtype: float32, shape: [2, 4, 4, 4]}
    constants:
      w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [add, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-product.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4, 4]}
      x2: {dtype: float32, shape: [2, 4, 4, 4]}
    constants:
      w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [add, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-self-product
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4, 4]}
      x2: {dtype: float32, shape: [2, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [add, add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-self-product.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [add, add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-transpose
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-transpose.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-reverse
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, -1], end: [1, 4, 4, -5], stride: [1, 1, 1, -1]}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [strided_slice, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-reverse.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, -1], end: [1, 4, 4, -5], stride: [1, 1, 1, -1]}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [strided_slice, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-gather
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants:
      k: {dtype: int32, shape: [4], data: [2, 0, 3, 1]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: gather, op: Gather, attrs: {axis: 2}, inputs: [add, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, k2]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-gather.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4, 4]}
      x2: {dtype: float32, shape: [2, 4, 4, 4]}
    constants:
      k: {dtype: int64, shape: [4], data: [2, 0, 3, 1]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: gather, op: Gather, attrs: {axis: 2}, inputs: [add, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, k2]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-running-sum
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4, 4]}
      x2: {dtype: float32, shape: [2, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: cum_sum, op: CumSum, attrs: {axis: 2, exclusive: true}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cum_sum, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-running-sum.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: cum_sum, op: CumSum, attrs: {axis: 2, exclusive: true}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cum_sum, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-softmax
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: softmax, op: Softmax, attrs: {axis: 1}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [softmax, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-softmax.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: softmax, op: Softmax, attrs: {axis: 1}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [softmax, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-layer-norm
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4, 4]}
      x2: {dtype: float32, shape: [2, 4, 4, 4]}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [add, k, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [layer_normalization, k3]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-layer-norm.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [add, k, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [layer_normalization, k3]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-rms-norm
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4, 4]}
      x2: {dtype: float32, shape: [2, 4, 4, 4]}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [add, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [rms_normalization, k2]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-rms-norm.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [add, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [rms_normalization, k2]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-resize-pair
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], function: max, window: [2, 2]}, inputs: [add]}
    - {name: resize, op: Resize, attrs: {size: [4, 4], method: bilinear, half_pixel_centers: true, layout: nchw}, inputs: [max]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [resize, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-resize-pair.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: max, op: Pooling2d, attrs: {stride: [2, 2], function: max, window: [2, 2]}, inputs: [add]}
    - {name: resize, op: Resize, attrs: {size: [4, 4], method: bilinear, half_pixel_centers: true}, inputs: [max]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [resize, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-sorted
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: top_k, op: TopK, attrs: {k: 4}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [top_k, k]}
    outputs: [mul]
- <<: *h9493d6
  id: last-reader-sorted.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4, 4]}
      x2: {dtype: float32, shape: [2, 4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: top_k, op: TopK, attrs: {k: 4}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [top_k, k]}
    outputs: [mul]
- <<: &h4d843e {description: What a layer leaves beyond the end of a row takes no part in the next layer's sums., tags: [generated]}
  id: filled-lanes-quotient
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: 0.5, high: 3.0}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, x2]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [div]}
    outputs: [mean]
- <<: *h4d843e
  id: filled-lanes-quotient.nchw.layer-norm
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: 0.5, high: 3.0}}
    constants:
      k: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, x2]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [div, k, k2]}
    outputs: [layer_normalization]
- <<: *h4d843e
  id: filled-lanes-quotient.channel-sum
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: 0.5, high: 3.0}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, x2]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [3], keep_dims: true}, inputs: [div]}
    outputs: [sum]
- <<: *h4d843e
  id: filled-lanes-quotient.row-max
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: 0.5, high: 3.0}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, x2]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [-1], keep_dims: true}, inputs: [div]}
    outputs: [max]
- <<: *h4d843e
  id: filled-lanes-quotient.softmax
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: 0.5, high: 3.0}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, x2]}
    - {name: softmax, op: Softmax, attrs: {axis: 3}, inputs: [div]}
    outputs: [softmax]
- <<: *h4d843e
  id: filled-lanes-quotient.product
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: 0.5, high: 3.0}}
    constants: {w: {dtype: float32, shape: [7, 3], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [div, w]}
    outputs: [batch_mat_mul]
- <<: *h4d843e
  id: filled-lanes-quotient.conv
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: 0.5, high: 3.0}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 7], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, x2]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [div, w, k]}
    outputs: [convolution2d]
- <<: *h4d843e
  id: filled-lanes-exp
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [exp]}
    outputs: [mean]
- <<: *h4d843e
  id: filled-lanes-exp.nchw.conv
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [exp, w, k]}
    outputs: [convolution2d]
- <<: *h4d843e
  id: filled-lanes-exp.channel-sum
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [3], keep_dims: true}, inputs: [exp]}
    outputs: [sum]
- <<: *h4d843e
  id: filled-lanes-exp.row-max
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [-1], keep_dims: true}, inputs: [exp]}
    outputs: [max]
- <<: *h4d843e
  id: filled-lanes-exp.softmax
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: softmax, op: Softmax, attrs: {axis: 3}, inputs: [exp]}
    outputs: [softmax]
- <<: *h4d843e
  id: filled-lanes-exp.product
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {w: {dtype: float32, shape: [7, 3], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [exp, w]}
    outputs: [batch_mat_mul]
- <<: *h4d843e
  id: filled-lanes-exp.layer-norm
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [exp, k, k2]}
    outputs: [layer_normalization]
- <<: *h4d843e
  id: filled-lanes-log
  graph:
    inputs: {x2: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: 0.2, high: 4.0}}}
    layers:
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [x2]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [log]}
    outputs: [mean]
- <<: *h4d843e
  id: filled-lanes-log.nchw.row-max
  graph:
    inputs: {x2: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: 0.2, high: 4.0}}}
    layers:
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [x2]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [-1], keep_dims: true}, inputs: [log]}
    outputs: [max]
- <<: *h4d843e
  id: filled-lanes-log.channel-sum
  graph:
    inputs: {x2: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: 0.2, high: 4.0}}}
    layers:
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [x2]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [3], keep_dims: true}, inputs: [log]}
    outputs: [sum]
- <<: *h4d843e
  id: filled-lanes-log.softmax
  graph:
    inputs: {x2: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: 0.2, high: 4.0}}}
    layers:
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [x2]}
    - {name: softmax, op: Softmax, attrs: {axis: 3}, inputs: [log]}
    outputs: [softmax]
- <<: *h4d843e
  id: filled-lanes-log.product
  graph:
    inputs: {x2: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: 0.2, high: 4.0}}}
    constants: {w: {dtype: float32, shape: [7, 3], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [log, w]}
    outputs: [batch_mat_mul]
- <<: *h4d843e
  id: filled-lanes-log.conv
  graph:
    inputs: {x2: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: 0.2, high: 4.0}}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 7], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [x2]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [log, w, k]}
    outputs: [convolution2d]
- <<: *h4d843e
  id: filled-lanes-log.layer-norm
  graph:
    inputs: {x2: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: 0.2, high: 4.0}}}
    constants:
      k: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [x2]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [log, k, k2]}
    outputs: [layer_normalization]
- <<: *h4d843e
  id: filled-lanes-offset
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [], data: [5]}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [sub]}
    outputs: [mean]
- <<: *h4d843e
  id: filled-lanes-offset.nchw.product
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [], data: [5]}
      w: {dtype: float32, shape: [7, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [sub, w]}
    outputs: [batch_mat_mul]
- <<: *h4d843e
  id: filled-lanes-offset.channel-sum
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [], data: [5]}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [3], keep_dims: true}, inputs: [sub]}
    outputs: [sum]
- <<: *h4d843e
  id: filled-lanes-offset.row-max
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [], data: [5]}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [-1], keep_dims: true}, inputs: [sub]}
    outputs: [max]
- <<: *h4d843e
  id: filled-lanes-offset.softmax
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [], data: [5]}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: softmax, op: Softmax, attrs: {axis: 3}, inputs: [sub]}
    outputs: [softmax]
- <<: *h4d843e
  id: filled-lanes-offset.conv
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [], data: [5]}
      w: {dtype: float32, shape: [6, 3, 3, 7], data: {generator: uniform, low: -0.4, high: 0.4}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [sub, w, k2]}
    outputs: [convolution2d]
- <<: *h4d843e
  id: filled-lanes-offset.layer-norm
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [], data: [5]}
      k2: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [sub, k2, k3]}
    outputs: [layer_normalization]
- <<: *h4d843e
  id: filled-lanes-batch-norm
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [7], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [x, k, k4, k2, k3]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [batch_normalization]}
    outputs: [mean]
- <<: *h4d843e
  id: filled-lanes-batch-norm.nchw.channel-sum
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [3], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [x, k, k4, k2, k3]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [batch_normalization]}
    outputs: [sum]
- <<: *h4d843e
  id: filled-lanes-batch-norm.row-max
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [7], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [x, k, k4, k2, k3]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [-1], keep_dims: true}, inputs: [batch_normalization]}
    outputs: [max]
- <<: *h4d843e
  id: filled-lanes-batch-norm.softmax
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [7], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [x, k, k4, k2, k3]}
    - {name: softmax, op: Softmax, attrs: {axis: 3}, inputs: [batch_normalization]}
    outputs: [softmax]
- <<: *h4d843e
  id: filled-lanes-batch-norm.product
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [7], data: {generator: uniform, low: 0.25, high: 2.0}}
      w: {dtype: float32, shape: [7, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [x, k, k4, k2, k3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [batch_normalization, w]}
    outputs: [batch_mat_mul]
- <<: *h4d843e
  id: filled-lanes-batch-norm.conv
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [7], data: {generator: uniform, low: 0.25, high: 2.0}}
      w: {dtype: float32, shape: [5, 3, 3, 7], data: {generator: uniform, low: -0.4, high: 0.4}}
      k5: {dtype: float32, shape: [5]}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [x, k, k4, k2, k3]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [batch_normalization, w, k5]}
    outputs: [convolution2d]
- <<: *h4d843e
  id: filled-lanes-batch-norm.layer-norm
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [7], data: {generator: uniform, low: 0.25, high: 2.0}}
      k5: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [x, k, k4, k2, k3]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [batch_normalization, k5, k6]}
    outputs: [layer_normalization]
- <<: &hd16dcc {description: A reduction may start from another tensor only if that has its shape and its operation., tags: [generated]}
  id: reduced-into-sum
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 2, 4]}
      x2: {dtype: float32, shape: [6, 2, 4]}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sum, x2]}
    outputs: [add]
- <<: *hd16dcc
  id: reduced-into-sum.reduced-too.dropping
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 3, 5]}
      x3: {dtype: float32, shape: [6, 3, 5]}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1]}, inputs: [x]}
    - {name: sum2, op: Reduce, attrs: {operation: sum, axes: [1]}, inputs: [x3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sum, sum2]}
    outputs: [add]
- <<: *hd16dcc
  id: reduced-into-sum.scalar.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: []}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sum, x2]}
    outputs: [add]
- <<: *hd16dcc
  id: reduced-into-sum.alike.long
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 5, 19]}
      x2: {dtype: float32, shape: [4, 1, 19]}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sum, x2]}
    outputs: [add]
- <<: *hd16dcc
  id: reduced-into-sum.other-operation
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 4]}
      x2: {dtype: float32, shape: [2, 3, 4]}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sum, x2]}
    outputs: [sub]
- <<: *hd16dcc
  id: reduced-into-sum.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [4, 5, 2], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [4, 5, 2], data: {generator: exact, limit: 9}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sum, x2]}
    outputs: [add]
- <<: *hd16dcc
  id: reduced-into-max
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 2, 4]}
      x2: {dtype: float32, shape: [5, 2, 4]}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [max, x2]}
    outputs: [maximum]
- <<: *hd16dcc
  id: reduced-into-max.scalar.dropping.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: []}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [max, x2]}
    outputs: [maximum]
- <<: *hd16dcc
  id: reduced-into-max.reduced-too.dropping.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 1, 2]}
      x3: {dtype: float32, shape: [5, 1, 2]}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [x]}
    - {name: max2, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [x3]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [max, max2]}
    outputs: [maximum]
- <<: *hd16dcc
  id: reduced-into-max.other-operation
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 6, 5]}
      x2: {dtype: float32, shape: [3, 6, 5]}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [max, x2]}
    outputs: [sub]
- <<: *hd16dcc
  id: reduced-into-max.alike.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4, 1, 4]}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [max, x2]}
    outputs: [maximum]
- <<: *hd16dcc
  id: reduced-into-max.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [5, 6, 4], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [5, 6, 4], data: {generator: exact, limit: 9}}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [max, x2]}
    outputs: [maximum]
- <<: *hd16dcc
  id: reduced-into-min
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 4, 3]}
      x2: {dtype: float32, shape: [5, 4, 3]}
    layers:
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [min, x2]}
    outputs: [minimum]
- <<: *hd16dcc
  id: reduced-into-min.scalar.dropping.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: []}
    layers:
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1]}, inputs: [x]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [min, x2]}
    outputs: [minimum]
- <<: *hd16dcc
  id: reduced-into-min.alike.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 1, 2]}
      x2: {dtype: float32, shape: [4, 1, 2]}
    layers:
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [min, x2]}
    outputs: [minimum]
- <<: *hd16dcc
  id: reduced-into-min.reduced-too.long
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 19]}
      x3: {dtype: float32, shape: [3, 5, 19]}
    layers:
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: min2, op: Reduce, attrs: {operation: min, axes: [1], keep_dims: true}, inputs: [x3]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [min, min2]}
    outputs: [minimum]
- <<: *hd16dcc
  id: reduced-into-min.other-operation
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 3, 5]}
      x2: {dtype: float32, shape: [4, 3, 5]}
    layers:
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [min, x2]}
    outputs: [sub]
- <<: *hd16dcc
  id: reduced-into-mean
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6, 5]}
      x2: {dtype: float32, shape: [4, 6, 5]}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, x2]}
    outputs: [add]
- <<: *hd16dcc
  id: reduced-into-mean.alike.dropping.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 5, 16]}
      x2: {dtype: float32, shape: [6, 16]}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, x2]}
    outputs: [add]
- <<: *hd16dcc
  id: reduced-into-mean.scalar.dropping.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: []}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, x2]}
    outputs: [add]
- <<: *hd16dcc
  id: reduced-into-mean.other-operation
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 3, 2]}
      x2: {dtype: float32, shape: [5, 3, 2]}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mean, x2]}
    outputs: [sub]
- <<: *hd16dcc
  id: reduced-into-mean.reduced-too
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 3, 2]}
      x3: {dtype: float32, shape: [4, 3, 2]}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [x]}
    - {name: mean2, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [x3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, mean2]}
    outputs: [add]
- <<: *hd16dcc
  id: reduced-into-prod
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 5, 6], data: {generator: uniform, low: 0.5, high: 1.5}}
      x2: {dtype: float32, shape: [4, 5, 6]}
    layers:
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [prod, x2]}
    outputs: [mul]
- <<: *hd16dcc
  id: reduced-into-prod.reduced-too.dropping.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: 0.5, high: 1.5}}
      x3: {dtype: float32, shape: [4, 4, 4]}
    layers:
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [1]}, inputs: [x]}
    - {name: prod2, op: Reduce, attrs: {operation: prod, axes: [1]}, inputs: [x3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [prod, prod2]}
    outputs: [mul]
- <<: *hd16dcc
  id: reduced-into-prod.alike.dropping.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 1, 4], data: {generator: uniform, low: 0.5, high: 1.5}}
      x2: {dtype: float32, shape: [6, 4]}
    layers:
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [1]}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [prod, x2]}
    outputs: [mul]
- <<: *hd16dcc
  id: reduced-into-prod.other-operation
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 3, 4], data: {generator: uniform, low: 0.5, high: 1.5}}
      x2: {dtype: float32, shape: [6, 3, 4]}
    layers:
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [prod, x2]}
    outputs: [sub]
- <<: *hd16dcc
  id: reduced-into-prod.scalar.dropping
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 4], data: {generator: uniform, low: 0.5, high: 1.5}}
      x2: {dtype: float32, shape: []}
    layers:
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [1]}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [prod, x2]}
    outputs: [mul]
- <<: &he1ebf3 {description: A layer that has taken in one neighbour keeps it when it takes in the next., tags: [generated]}
  id: surrounded-conv
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [-0.6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [transpose, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-conv.nhwc.distinct.pad.then-relu.last-gains
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 7, 3]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 2], [0, 0], [0, 0]]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [pad, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [relu, k2]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-conv.nhwc.gains.then-bias.last-relu
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [4]}
      k3: {dtype: float32, shape: [4]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [mul, w, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu]
- <<: *he1ebf3
  id: surrounded-conv.distinct.gain.then-batch-norm.last-bias
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 6]}}
    constants:
      k: {dtype: float32, shape: [], data: [-0.6]}
      w: {dtype: float32, shape: [6, 6, 1, 3], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [6]}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
      k7: {dtype: float32, shape: [6, 1, 1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 0, 1, 1]}, inputs: [mul, w, k2]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d, k3, k6, k4, k5]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_normalization, k7]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-conv.relu.then-transpose.last-residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants:
      w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [relu, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [convolution2d]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x2]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-conv.unmoved.then-divisor.last-relu
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [1.6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2, 3]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [transpose, w, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [convolution2d, k2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [div]}
    outputs: [relu]
- <<: *he1ebf3
  id: surrounded-conv.then-residual.last-gains
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants:
      w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [transpose, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, k2]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-conv.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: float16, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float16, shape: [4]}
      k2: {dtype: float16, shape: [], data: [-0.6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [transpose, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-conv.nhwc.relu.then-residual.last-bias
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4, 4]}
      x2: {dtype: float32, shape: [2, 4, 4, 4]}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [relu, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k2]}
    outputs: [add2]
- <<: *he1ebf3
  id: surrounded-conv.nhwc.gain.then-divisor.last-residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants:
      k: {dtype: float32, shape: [], data: [-0.6]}
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [4]}
      k3: {dtype: float32, shape: [], data: [1.6]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [mul, w, k2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [convolution2d, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [div, x2]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-conv.nhwc.unmoved.then-batch-norm
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2, 3]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [transpose, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *he1ebf3
  id: surrounded-conv.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: bfloat16, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: bfloat16, shape: [4]}
      k2: {dtype: bfloat16, shape: [], data: [-0.6015625]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [transpose, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-conv.distinct.gain.then-bias
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 6, 7]}}
    constants:
      k: {dtype: float32, shape: [], data: [-0.6]}
      w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [3]}
      k3: {dtype: float32, shape: [3, 1, 1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [mul, w, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k3]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-conv.gains.then-relu.last-residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants:
      k: {dtype: float32, shape: [4, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [mul, w, k2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [relu, x2]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-conv.nhwc.distinct.gain.then-transpose.last-relu
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 6]}}
    constants:
      k: {dtype: float32, shape: [], data: [-0.6]}
      w: {dtype: float32, shape: [3, 3, 3, 6], data: {generator: uniform, low: -0.4, high: 0.4}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [mul, w, k2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [convolution2d]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [transpose]}
    outputs: [relu]
- <<: *he1ebf3
  id: surrounded-conv.nhwc.distinct.then-relu.last-bias
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [transpose, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [relu, k2]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-conv.pad
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [-0.6]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 0]]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [pad, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-conv.nhwc.gains.last-gains
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [4]}
      k3: {dtype: float32, shape: [], data: [-0.6]}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [mul, w, k2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k3]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul2, k4]}
    outputs: [mul3]
- <<: *he1ebf3
  id: surrounded-conv.nhwc.distinct.relu.then-divisor
  graph:
    inputs: {x: {dtype: float32, shape: [1, 7, 6, 3]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [], data: [1.6]}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [relu, w, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [convolution2d, k2]}
    outputs: [div]
- <<: *he1ebf3
  id: surrounded-depthwise
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [-0.6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [transpose, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-depthwise.nhwc.distinct.gain.then-transpose.last-bias
  graph:
    inputs: {x: {dtype: float32, shape: [1, 7, 6, 3]}}
    constants:
      k: {dtype: float32, shape: [], data: [-0.6]}
      w: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [3]}
      k3: {dtype: float32, shape: [6]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [mul, w, k2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [depthwise_convolution2d]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, k3]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-depthwise.nhwc.gains.then-bias.last-relu
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [4]}
      k3: {dtype: float32, shape: [4]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [mul, w, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu]
- <<: *he1ebf3
  id: surrounded-depthwise.pad.then-relu.last-residual
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4, 4]}
      x2: {dtype: float32, shape: [2, 4, 7, 4]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 0]]}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [pad, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [depthwise_convolution2d]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [relu, x2]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-depthwise.unmoved.then-residual.last-bias
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4, 1, 1]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2, 3]}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [transpose, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k2]}
    outputs: [add2]
- <<: *he1ebf3
  id: surrounded-depthwise.relu.last-gains
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [-0.6]}
      k3: {dtype: float32, shape: [4, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [relu, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k3]}
    outputs: [mul2]
- <<: *he1ebf3
  id: surrounded-depthwise.gain.then-batch-norm
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [-0.6]}
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [4]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [mul, w, k2]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [depthwise_convolution2d, k3, k6, k4, k5]}
    outputs: [batch_normalization]
- <<: *he1ebf3
  id: surrounded-depthwise.distinct.pad.then-divisor.last-relu
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 2, 2, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [], data: [1.6]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 0]]}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [pad, w, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [depthwise_convolution2d, k2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [div]}
    outputs: [relu]
- <<: *he1ebf3
  id: surrounded-depthwise.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float16, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float16, shape: [4]}
      k2: {dtype: float16, shape: [], data: [-0.6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [transpose, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-depthwise.nhwc.distinct.relu.then-residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 6, 7, 3]}
      x2: {dtype: float32, shape: [1, 6, 7, 3]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [relu, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, x2]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-dense
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [-0.6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [transpose, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-dense.nhwc.distinct.relu.then-relu.last-relu
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [relu, w, k]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    - {name: relu3, op: Activation, attrs: {function: relu}, inputs: [relu2]}
    outputs: [relu3]
- <<: *he1ebf3
  id: surrounded-dense.nhwc.gain.then-divisor.last-residual
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: float32, shape: [6, 6]}
    constants:
      k: {dtype: float32, shape: [], data: [-0.6]}
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [6]}
      k3: {dtype: float32, shape: [], data: [1.6]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: fully_connected, op: FullyConnected, inputs: [mul, w, k2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [fully_connected, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [div, x2]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-dense.distinct.pad.then-transpose.last-gains
  graph:
    inputs: {x: {dtype: float32, shape: [5, 8]}}
    constants:
      w: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 2], [0, 0]]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [pad, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [fully_connected]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, k2]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-dense.nhwc.unmoved.then-bias.last-bias
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6]}
      k3: {dtype: float32, shape: [6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [transpose, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, k2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k3]}
    outputs: [add2]
- <<: *he1ebf3
  id: surrounded-dense.nhwc.gains.then-residual.last-relu
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: float32, shape: [6, 6]}
    constants:
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: fully_connected, op: FullyConnected, inputs: [mul, w, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu]
- <<: *he1ebf3
  id: surrounded-dense.nhwc.gain.then-batch-norm.last-gains
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [], data: [-0.6]}
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [6]}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
      k7: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: fully_connected, op: FullyConnected, inputs: [mul, w, k2]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [fully_connected, k3, k6, k4, k5]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_normalization, k7]}
    outputs: [mul2]
- <<: *he1ebf3
  id: surrounded-dense.float16
  graph:
    inputs: {x: {dtype: float16, shape: [6, 6]}}
    constants:
      w: {dtype: float16, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [6]}
      k2: {dtype: float16, shape: [], data: [-0.6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [transpose, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-dense.gains.then-relu.last-residual
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: float32, shape: [6, 6]}
    constants:
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: fully_connected, op: FullyConnected, inputs: [mul, w, k2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [relu, x2]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-dense.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [6, 6]}}
    constants:
      w: {dtype: bfloat16, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: bfloat16, shape: [6]}
      k2: {dtype: bfloat16, shape: [], data: [-0.6015625]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [transpose, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-dense.relu.then-batch-norm.last-residual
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
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [relu, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [fully_connected, k2, k5, k3, k4]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_normalization, x2]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-dense.distinct.gain.then-bias
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9]}}
    constants:
      k: {dtype: float32, shape: [], data: [-0.6]}
      w: {dtype: float32, shape: [3, 9], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [3]}
      k3: {dtype: float32, shape: [3]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: fully_connected, op: FullyConnected, inputs: [mul, w, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, k3]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-dense.nhwc.unmoved.then-transpose
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [transpose, w, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [fully_connected]}
    outputs: [transpose2]
- <<: *he1ebf3
  id: surrounded-dense.unmoved.then-residual.last-relu
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: float32, shape: [6, 6]}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [transpose, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu]
- <<: *he1ebf3
  id: surrounded-dense.nhwc.distinct.pad.then-divisor.last-bias
  graph:
    inputs: {x: {dtype: float32, shape: [4, 6]}}
    constants:
      w: {dtype: float32, shape: [5, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [], data: [1.6]}
      k3: {dtype: float32, shape: [5]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 2], [0, 0]]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [pad, w, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [fully_connected, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [div, k3]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-dense.nhwc.then-transpose.last-residual
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: float32, shape: [6, 6]}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [transpose, w, k]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [fully_connected]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose2, x2]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-dense.nhwc.unmoved.last-gains
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [-0.6]}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [transpose, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k3]}
    outputs: [mul2]
- <<: *he1ebf3
  id: surrounded-dense.then-divisor
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [1.6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [transpose, w, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [fully_connected, k2]}
    outputs: [div]
- <<: *he1ebf3
  id: surrounded-dense.distinct.gains.then-transpose.last-bias
  graph:
    inputs: {x: {dtype: float32, shape: [8, 6]}}
    constants:
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [6]}
      k3: {dtype: float32, shape: [8]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: fully_connected, op: FullyConnected, inputs: [mul, w, k2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [fully_connected]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, k3]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-matmul
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [], data: [-0.6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-matmul.nhwc.distinct.gains.then-residual.last-residual
  graph:
    inputs:
      x: {dtype: float32, shape: [9, 8]}
      x2: {dtype: float32, shape: [9, 3]}
      x3: {dtype: float32, shape: [9, 3]}
    constants:
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [8, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x3]}
    outputs: [add2]
- <<: *he1ebf3
  id: surrounded-matmul.distinct.relu.then-bias.last-relu
  graph:
    inputs: {x: {dtype: float32, shape: [7, 9]}}
    constants:
      w: {dtype: float32, shape: [9, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [relu, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu2]
- <<: *he1ebf3
  id: surrounded-matmul.pad.then-divisor.last-bias
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [], data: [1.6]}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 2], [0, 0]]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [pad, w]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [div, k2]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-matmul.nhwc.distinct.gain.then-relu.last-relu
  graph:
    inputs: {x: {dtype: float32, shape: [5, 7]}}
    constants:
      k: {dtype: float32, shape: [], data: [-0.6]}
      w: {dtype: float32, shape: [7, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, w]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_mat_mul]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [relu]}
    outputs: [relu2]
- <<: *he1ebf3
  id: surrounded-matmul.nhwc.unmoved.then-transpose
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, w]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [batch_mat_mul]}
    outputs: [transpose2]
- <<: *he1ebf3
  id: surrounded-matmul.distinct.gain.then-transpose.last-gains
  graph:
    inputs: {x: {dtype: float32, shape: [6, 9]}}
    constants:
      k: {dtype: float32, shape: [], data: [-0.6]}
      w: {dtype: float32, shape: [9, 5], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, w]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [batch_mat_mul]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, k2]}
    outputs: [mul2]
- <<: *he1ebf3
  id: surrounded-matmul.nhwc.distinct.pad.then-batch-norm.last-bias
  graph:
    inputs: {x: {dtype: float32, shape: [9, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [3], data: {generator: uniform, low: 0.25, high: 2.0}}
      k5: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 2], [0, 0]]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [pad, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [batch_mat_mul, k, k4, k2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_normalization, k5]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-matmul.float16
  graph:
    inputs: {x: {dtype: float16, shape: [6, 6]}}
    constants:
      w: {dtype: float16, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [], data: [-0.6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-matmul.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [6, 6]}}
    constants:
      w: {dtype: bfloat16, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: bfloat16, shape: [], data: [-0.6015625]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-matmul.unmoved.then-divisor.last-residual
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: float32, shape: [6, 6]}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [], data: [1.6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, w]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [div, x2]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-matmul.gains.then-relu.last-bias
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, w]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_mat_mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [relu, k2]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-matmul.nhwc.distinct.gains.then-divisor.last-relu
  graph:
    inputs: {x: {dtype: float32, shape: [7, 4]}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [4, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [], data: [1.6]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, w]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [div]}
    outputs: [relu]
- <<: *he1ebf3
  id: surrounded-matmul.nhwc.distinct.relu.then-transpose.last-bias
  graph:
    inputs: {x: {dtype: float32, shape: [9, 3]}}
    constants:
      w: {dtype: float32, shape: [3, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [9]}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [relu, w]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [batch_mat_mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, k]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-matmul.nhwc.relu.last-gains
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [], data: [-0.6]}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [relu, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k2]}
    outputs: [mul2]
- <<: *he1ebf3
  id: surrounded-matmul.nhwc.gains.then-bias
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k2]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-matmul.distinct.then-residual.last-gains
  graph:
    inputs:
      x: {dtype: float32, shape: [9, 3]}
      x2: {dtype: float32, shape: [3, 3]}
    constants:
      w: {dtype: float32, shape: [9, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, k]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-matmul.nhwc.then-transpose.last-relu
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, w]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [batch_mat_mul]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [transpose2]}
    outputs: [relu]
- <<: *he1ebf3
  id: surrounded-matmul.then-batch-norm
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [batch_mat_mul, k, k4, k2, k3]}
    outputs: [batch_normalization]
- <<: *he1ebf3
  id: surrounded-batched
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [], data: [-0.6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-batched.nhwc.distinct.pad.then-divisor.last-residual
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 4]}
      x2: {dtype: float32, shape: [3, 4, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
      x3: {dtype: float32, shape: [3, 8, 3]}
    constants: {k: {dtype: float32, shape: [], data: [1.6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 2], [0, 0]]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [pad, x2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [div, x3]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-batched.nhwc.relu.then-transpose.last-bias
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [relu, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [batch_mat_mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, k]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-batched.distinct.gain.then-bias.last-relu
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 2]}
      x2: {dtype: float32, shape: [3, 2, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      k: {dtype: float32, shape: [], data: [-0.6]}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, x2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu]
- <<: *he1ebf3
  id: surrounded-batched.nhwc.unmoved.then-residual.last-gains
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      x3: {dtype: float32, shape: [4, 4, 4]}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, x2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, x3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, k]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-batched.distinct.gains.then-relu.last-gains
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 6, 2]}
      x2: {dtype: float32, shape: [5, 2, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      k: {dtype: float32, shape: [2], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_mat_mul]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [relu, k2]}
    outputs: [mul2]
- <<: *he1ebf3
  id: surrounded-batched.nhwc.then-batch-norm.last-bias
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
      k5: {dtype: float32, shape: [4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, x2]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 2}, inputs: [batch_mat_mul, k, k4, k2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_normalization, k5]}
    outputs: [add]
- <<: *he1ebf3
  id: surrounded-batched.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [4, 4, 4]}
      x2: {dtype: float16, shape: [4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float16, shape: [], data: [-0.6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *he1ebf3
  id: surrounded-batched.nhwc.gain.then-relu
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [], data: [-0.6]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_mat_mul]}
    outputs: [relu]
- <<: *he1ebf3
  id: surrounded-batched.bfloat16
  graph:
    inputs:
      x: {dtype: bfloat16, shape: [4, 4, 4]}
      x2: {dtype: bfloat16, shape: [4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: bfloat16, shape: [], data: [-0.6015625]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: &h0a53e0 {description: 'A fused last stage reaches every output once: in the padding, and after the last block.', tags: [generated]}
  id: staged-conv
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 5, 4, 4]}
      x2: {dtype: float32, shape: [1, 6, 6, 7]}
    constants:
      w: {dtype: float32, shape: [6, 5, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [3, 0, 2, 2]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    outputs: [add]
- <<: *h0a53e0
  id: staged-conv.nhwc.deep.batch-norm.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 72]}}
    constants:
      w: {dtype: float32, shape: [3, 1, 1, 72], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [3], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [convolution2d, k, k4, k2, k3]}
    outputs: [batch_normalization]
- <<: *h0a53e0
  id: staged-conv.nhwc.packed.strided.relu
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 3, 3, 8], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {stride: [2, 1], padding: [0, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    outputs: [relu]
- <<: *h0a53e0
  id: staged-conv.packed.padded-pointwise.bias
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [16, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    outputs: [add]
- <<: *h0a53e0
  id: staged-conv.strided.gains.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 1], padding: [0, 1, 1, 1]}, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k]}
    outputs: [mul]
- <<: *h0a53e0
  id: staged-conv.packed.one-pixel.batch-norm
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 4, 4], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h0a53e0
  id: staged-conv.nhwc.stride-over-window.relu.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 6]}}
    constants: {w: {dtype: float32, shape: [6, 1, 1, 6], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {stride: [3, 3]}, inputs: [x, w]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    outputs: [relu]
- <<: *h0a53e0
  id: staged-conv.dilated.relu
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [5, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    outputs: [relu]
- <<: *h0a53e0
  id: staged-conv.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [1, 6, 4, 4], scale: 0.0327, zero_point: -9}
      x2: {dtype: int8, shape: [1, 5, 6, 7], scale: 0.0631, zero_point: 11}
    constants:
      w: {dtype: int8, shape: [5, 6, 2, 2], scale: 0.0045}
      b: {dtype: int32, shape: [5], scale: 0.00014714999}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [3, 0, 2, 2]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0631, zero_point: 11}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2], outputs: [{dtype: int8, scale: 0.0963, zero_point: 9}]}
    outputs: [add]
- <<: *h0a53e0
  id: staged-conv.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [1, 5, 4, 4]}
      x2: {dtype: float16, shape: [1, 3, 6, 7]}
    constants:
      w: {dtype: float16, shape: [3, 5, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float16, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [3, 0, 2, 2]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    outputs: [add]
- <<: *h0a53e0
  id: staged-conv.quint8
  graph:
    inputs:
      x: {dtype: uint8, shape: [1, 6, 4, 4], scale: 0.0288, zero_point: 97}
      x2: {dtype: uint8, shape: [1, 6, 6, 7], scale: 0.0669, zero_point: 197}
    constants:
      w: {dtype: uint8, shape: [6, 6, 2, 2], scale: 0.00432, zero_point: 158}
      b: {dtype: int32, shape: [6], scale: 0.000124416}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [3, 0, 2, 2]}, inputs: [x, w, b], outputs: [{dtype: uint8, scale: 0.0669, zero_point: 197}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2], outputs: [{dtype: uint8, scale: 0.119, zero_point: 204}]}
    outputs: [add]
- <<: *h0a53e0
  id: staged-conv.nhwc.packed.one-pixel.bias.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [16, 4, 4, 8], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k]}
    outputs: [add]
- <<: *h0a53e0
  id: staged-depthwise
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 4, 4]}
      x2: {dtype: float32, shape: [1, 3, 6, 7]}
    constants:
      w: {dtype: float32, shape: [1, 2, 2, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [3, 0, 2, 2]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, x2]}
    outputs: [add]
- <<: *h0a53e0
  id: staged-depthwise.nhwc.packed.strided.relu.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 16]}}
    constants: {w: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {stride: [2, 1], padding: [0, 1, 1, 1]}, inputs: [x, w]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [depthwise_convolution2d]}
    outputs: [relu]
- <<: *h0a53e0
  id: staged-depthwise.packed.stride-over-window.bias.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 1, 1, 8], data: {generator: uniform, low: -3.0, high: 3.0}}
      k: {dtype: float32, shape: [8, 1, 1]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [3, 3]}, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, k]}
    outputs: [add]
- <<: *h0a53e0
  id: staged-depthwise.nhwc.padded-pointwise.batch-norm
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [1, 1, 1, 5], data: {generator: uniform, low: -3.0, high: 3.0}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [5], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [depthwise_convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h0a53e0
  id: staged-depthwise.deep.gains
  graph:
    inputs: {x: {dtype: float32, shape: [1, 72, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 1, 1, 72], data: {generator: uniform, low: -3.0, high: 3.0}}
      k: {dtype: float32, shape: [72]}
      k2: {dtype: float32, shape: [72, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    outputs: [mul]
- <<: *h0a53e0
  id: staged-depthwise.nhwc.dilated.bias
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 5], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, k2]}
    outputs: [add]
- <<: *h0a53e0
  id: staged-depthwise.packed.one-pixel.gains.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 4, 4, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw}, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k]}
    outputs: [mul]
- <<: *h0a53e0
  id: staged-depthwise.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [1, 5, 4, 4], scale: 0.0328, zero_point: -33}
      x2: {dtype: int8, shape: [1, 5, 6, 7], scale: 0.0771, zero_point: 15}
    constants:
      w: {dtype: int8, shape: [1, 2, 2, 5], scale: [0.0116, 0.00585, 0.006, 0.0114, 0.0115], axis: 3}
      b: {dtype: int32, shape: [5], scale: [0.00038048, 0.00019188, 0.0001968, 0.00037392002, 0.0003772], axis: 0}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [3, 0, 2, 2]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0771, zero_point: 15}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, x2], outputs: [{dtype: int8, scale: 0.125, zero_point: 49}]}
    outputs: [add]
- <<: *h0a53e0
  id: staged-depthwise.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [1, 6, 4, 4]}
      x2: {dtype: float16, shape: [1, 6, 6, 7]}
    constants:
      w: {dtype: float16, shape: [1, 2, 2, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [6]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [3, 0, 2, 2]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, x2]}
    outputs: [add]
- <<: *h0a53e0
  id: staged-depthwise.quint8
  graph:
    inputs:
      x: {dtype: uint8, shape: [1, 6, 4, 4], scale: 0.0325, zero_point: 148}
      x2: {dtype: uint8, shape: [1, 6, 6, 7], scale: 0.0503, zero_point: 180}
    constants:
      w: {dtype: uint8, shape: [1, 2, 2, 6], scale: 0.00943, zero_point: 92}
      b: {dtype: int32, shape: [6], scale: 0.00030647498}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [3, 0, 2, 2]}, inputs: [x, w, b], outputs: [{dtype: uint8, scale: 0.0503, zero_point: 180}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, x2], outputs: [{dtype: uint8, scale: 0.0773, zero_point: 181}]}
    outputs: [add]
- <<: *h0a53e0
  id: staged-depthwise.bfloat16
  graph:
    inputs:
      x: {dtype: bfloat16, shape: [1, 3, 4, 4]}
      x2: {dtype: bfloat16, shape: [1, 3, 6, 7]}
    constants:
      w: {dtype: bfloat16, shape: [1, 2, 2, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: bfloat16, shape: [3]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [3, 0, 2, 2]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, x2]}
    outputs: [add]
- <<: *h0a53e0
  id: staged-depthwise.strided.batch-norm.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 5], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [5], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [2, 1], padding: [0, 1, 1, 1]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [depthwise_convolution2d, k, k4, k2, k3]}
    outputs: [batch_normalization]
- <<: &h8231f0 {description: 'Layers that fuse across transposes, reshapes and slices read the elements that those give.', tags: [generated]}
  id: moved-between-softmax-product
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: softmax, op: Softmax, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [softmax]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, x2]}
    outputs: [batch_mat_mul]
- <<: *h8231f0
  id: moved-between-softmax-product.distinct.regrouped
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 2, 4]}
      x2: {dtype: float32, shape: [3, 5, 2, 2], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: softmax, op: Softmax, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 5, 4, 2]}, inputs: [softmax]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [reshape, x2]}
    outputs: [batch_mat_mul]
- <<: *h8231f0
  id: moved-between-softmax-product.rotated-and-merged
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [16, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: softmax, op: Softmax, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0, 3]}, inputs: [softmax]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4, 4]}, inputs: [transpose]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [reshape, x2]}
    outputs: [batch_mat_mul]
- <<: *h8231f0
  id: moved-between-softmax-product.merged-and-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [16, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: softmax, op: Softmax, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4, 4]}, inputs: [softmax]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [reshape]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, x2]}
    outputs: [batch_mat_mul]
- <<: *h8231f0
  id: moved-between-softmax-product.rotated-and-cut
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 3, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: softmax, op: Softmax, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [softmax]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [1, 4, 4, 4], stride: [1, 1, 1, 1]}, inputs: [transpose]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [strided_slice, x2]}
    outputs: [batch_mat_mul]
- <<: *h8231f0
  id: moved-between-softmax-product.cut-and-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 3, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: softmax, op: Softmax, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [4, 4, 4, 4], stride: [1, 1, 1, 1]}, inputs: [softmax]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [strided_slice]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, x2]}
    outputs: [batch_mat_mul]
- <<: *h8231f0
  id: moved-between-product-softmax
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [batch_mat_mul]}
    - {name: softmax, op: Softmax, inputs: [transpose]}
    outputs: [softmax]
- <<: *h8231f0
  id: moved-between-product-softmax.distinct.rotated-and-cut
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 4, 5, 2]}
      x2: {dtype: float32, shape: [3, 4, 2, 2], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [batch_mat_mul]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [1, 2, 4, 5], stride: [1, 1, 1, 1]}, inputs: [transpose]}
    - {name: softmax, op: Softmax, inputs: [strided_slice]}
    outputs: [softmax]
- <<: *h8231f0
  id: moved-between-product-softmax.rotated-and-merged
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0, 3]}, inputs: [batch_mat_mul]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4, 4]}, inputs: [transpose]}
    - {name: softmax, op: Softmax, inputs: [reshape]}
    outputs: [softmax]
- <<: *h8231f0
  id: moved-between-product-softmax.merged-and-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4, 4]}, inputs: [batch_mat_mul]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [reshape]}
    - {name: softmax, op: Softmax, inputs: [transpose]}
    outputs: [softmax]
- <<: *h8231f0
  id: moved-between-product-softmax.regrouped
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4, 4]}, inputs: [batch_mat_mul]}
    - {name: softmax, op: Softmax, inputs: [reshape]}
    outputs: [softmax]
- <<: *h8231f0
  id: moved-between-product-softmax.cut-and-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [4, 4, 4, 4], stride: [1, 1, 1, 1]}, inputs: [batch_mat_mul]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [strided_slice]}
    - {name: softmax, op: Softmax, inputs: [transpose]}
    outputs: [softmax]
- <<: *h8231f0
  id: moved-between-product-product
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      x3: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [batch_mat_mul]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [transpose, x3]}
    outputs: [batch_mat_mul2]
- <<: *h8231f0
  id: moved-between-product-product.distinct.merged-and-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 2, 4, 3]}
      x2: {dtype: float32, shape: [5, 2, 3, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
      x3: {dtype: float32, shape: [10, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [10, 4, 3]}, inputs: [batch_mat_mul]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [reshape]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [transpose, x3]}
    outputs: [batch_mat_mul2]
- <<: *h8231f0
  id: moved-between-product-product.rotated-and-merged
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      x3: {dtype: float32, shape: [16, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0, 3]}, inputs: [batch_mat_mul]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4, 4]}, inputs: [transpose]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [reshape, x3]}
    outputs: [batch_mat_mul2]
- <<: *h8231f0
  id: moved-between-product-product.regrouped
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      x3: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4, 4]}, inputs: [batch_mat_mul]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [reshape, x3]}
    outputs: [batch_mat_mul2]
- <<: *h8231f0
  id: moved-between-product-product.rotated-and-cut
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      x3: {dtype: float32, shape: [1, 3, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [batch_mat_mul]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [1, 4, 4, 4], stride: [1, 1, 1, 1]}, inputs: [transpose]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [strided_slice, x3]}
    outputs: [batch_mat_mul2]
- <<: *h8231f0
  id: moved-between-product-product.cut-and-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      x3: {dtype: float32, shape: [4, 3, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [4, 4, 4, 4], stride: [1, 1, 1, 1]}, inputs: [batch_mat_mul]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [strided_slice]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [transpose, x3]}
    outputs: [batch_mat_mul2]
- <<: *h8231f0
  id: moved-between-product-add
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [batch_mat_mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, k]}
    outputs: [add]
- <<: *h8231f0
  id: moved-between-product-add.distinct.rotated-and-merged
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 2, 3, 4]}
      x2: {dtype: float32, shape: [5, 2, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0, 3]}, inputs: [batch_mat_mul]}
    - {name: reshape, op: Reshape, attrs: {shape: [6, 5, 4]}, inputs: [transpose]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [reshape, k]}
    outputs: [add]
- <<: *h8231f0
  id: moved-between-product-add.merged-and-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4, 4]}, inputs: [batch_mat_mul]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [reshape]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, k]}
    outputs: [add]
- <<: *h8231f0
  id: moved-between-product-add.regrouped
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4, 4]}, inputs: [batch_mat_mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [reshape, k]}
    outputs: [add]
- <<: *h8231f0
  id: moved-between-product-add.rotated-and-cut
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [batch_mat_mul]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [1, 4, 4, 4], stride: [1, 1, 1, 1]}, inputs: [transpose]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [strided_slice, k]}
    outputs: [add]
- <<: *h8231f0
  id: moved-between-product-add.cut-and-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [4, 4, 4, 4], stride: [1, 1, 1, 1]}, inputs: [batch_mat_mul]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [strided_slice]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, k]}
    outputs: [add]
- <<: *h8231f0
  id: moved-between-dense-relu
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [fully_connected]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [transpose]}
    outputs: [relu]
- <<: *h8231f0
  id: moved-between-dense-relu.distinct.rotated-and-merged
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [6, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0, 3]}, inputs: [fully_connected]}
    - {name: reshape, op: Reshape, attrs: {shape: [12, 2, 6]}, inputs: [transpose]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [reshape]}
    outputs: [relu]
- <<: *h8231f0
  id: moved-between-dense-relu.merged-and-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4, 4]}, inputs: [fully_connected]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [reshape]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [transpose]}
    outputs: [relu]
- <<: *h8231f0
  id: moved-between-dense-relu.regrouped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4, 4]}, inputs: [fully_connected]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [reshape]}
    outputs: [relu]
- <<: *h8231f0
  id: moved-between-dense-relu.rotated-and-cut
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [fully_connected]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [1, 4, 4, 4], stride: [1, 1, 1, 1]}, inputs: [transpose]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [strided_slice]}
    outputs: [relu]
- <<: *h8231f0
  id: moved-between-dense-relu.cut-and-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [4, 4, 4, 4], stride: [1, 1, 1, 1]}, inputs: [fully_connected]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [strided_slice]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [transpose]}
    outputs: [relu]
- <<: *h8231f0
  id: moved-between-add-norm
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [add]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [transpose, k2, k3]}
    outputs: [layer_normalization]
- <<: *h8231f0
  id: moved-between-add-norm.distinct.merged-and-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 5, 2]}}
    constants:
      k: {dtype: float32, shape: [2]}
      k2: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [12, 5, 2]}, inputs: [add]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [reshape]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [transpose, k2, k3]}
    outputs: [layer_normalization]
- <<: *h8231f0
  id: moved-between-add-norm.rotated-and-merged
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0, 3]}, inputs: [add]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4, 4]}, inputs: [transpose]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [reshape, k2, k3]}
    outputs: [layer_normalization]
- <<: *h8231f0
  id: moved-between-add-norm.regrouped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4, 4]}, inputs: [add]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [reshape, k2, k3]}
    outputs: [layer_normalization]
- <<: *h8231f0
  id: moved-between-add-norm.rotated-and-cut
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [add]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [1, 4, 4, 4], stride: [1, 1, 1, 1]}, inputs: [transpose]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [strided_slice, k2, k3]}
    outputs: [layer_normalization]
- <<: *h8231f0
  id: moved-between-add-norm.cut-and-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [4, 4, 4, 4], stride: [1, 1, 1, 1]}, inputs: [add]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [strided_slice]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [transpose, k2, k3]}
    outputs: [layer_normalization]
- <<: *h8231f0
  id: moved-between-add-mean
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [add]}
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [transpose]}
    outputs: [mean]
- <<: *h8231f0
  id: moved-between-add-mean.distinct.regrouped
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 5, 2]}}
    constants: {k: {dtype: float32, shape: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 4, 2, 5]}, inputs: [add]}
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [reshape]}
    outputs: [mean]
- <<: *h8231f0
  id: moved-between-add-mean.rotated-and-merged
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0, 3]}, inputs: [add]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4, 4]}, inputs: [transpose]}
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [reshape]}
    outputs: [mean]
- <<: *h8231f0
  id: moved-between-add-mean.merged-and-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4, 4]}, inputs: [add]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [reshape]}
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [transpose]}
    outputs: [mean]
- <<: *h8231f0
  id: moved-between-add-mean.rotated-and-cut
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [add]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [1, 4, 4, 4], stride: [1, 1, 1, 1]}, inputs: [transpose]}
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [strided_slice]}
    outputs: [mean]
- <<: *h8231f0
  id: moved-between-add-mean.cut-and-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [4, 4, 4, 4], stride: [1, 1, 1, 1]}, inputs: [add]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [strided_slice]}
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [transpose]}
    outputs: [mean]
- <<: &hdeed05 {description: 'A constant that one layer packs, converts or folds stays the same for other readers.', tags: [generated]}
  id: weights-read-elsewhere-conv-float32
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 6, 4, 6]}
      x2: {dtype: float32, shape: [6]}
    constants:
      w: {dtype: float32, shape: [6, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, x2]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-conv-float32.transposed.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 16, 5, 4]}
      x2: {dtype: float32, shape: [8, 16, 3, 3]}
    constants:
      w: {dtype: float32, shape: [8, 16, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x2]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-conv-float32.output.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul, w]
- <<: *hdeed05
  id: weights-read-elsewhere-conv-float16
  graph:
    inputs:
      x: {dtype: float16, shape: [1, 5, 7, 6]}
      x2: {dtype: float16, shape: [6]}
    constants:
      w: {dtype: float16, shape: [6, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float16, shape: [6]}
      k2: {dtype: float16, shape: [], data: [2]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, x2]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-conv-float16.transposed.cube
  graph:
    inputs:
      x: {dtype: float16, shape: [2, 4, 4, 4]}
      x2: {dtype: float16, shape: [4, 3, 4, 3]}
    constants:
      w: {dtype: float16, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float16, shape: [4]}
      k2: {dtype: float16, shape: [], data: [2]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x2]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-conv-float16.output.packed
  graph:
    inputs: {x: {dtype: float16, shape: [1, 8, 4, 5]}}
    constants:
      w: {dtype: float16, shape: [16, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float16, shape: [16]}
      k2: {dtype: float16, shape: [], data: [2]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul, w]
- <<: *hdeed05
  id: weights-read-elsewhere-conv-qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [1, 6, 4, 5], scale: 0.035, zero_point: -28}
      x2: {dtype: int8, shape: [3, 3, 3, 5], scale: 0.00329}
    constants:
      w: {dtype: int8, shape: [3, 3, 3, 5], scale: 0.00329}
      b: {dtype: int32, shape: [3], scale: 0.00011515}
      k: {dtype: int8, shape: [], scale: 0.03125, data: [64]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0517, zero_point: 18}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k], outputs: [{dtype: int8, scale: 0.103, zero_point: 18}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [w, x2], outputs: [{dtype: int8, scale: 0.00565, zero_point: 3}]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-conv-qint8.output.cube
  graph:
    inputs: {x: {dtype: int8, shape: [1, 4, 4, 4], scale: 0.0355, zero_point: 16}}
    constants:
      w: {dtype: int8, shape: [4, 4, 3, 3], scale: [0.00161, 0.00505, 0.003, 0.00249], axis: 0}
      b: {dtype: int32, shape: [4], scale: [5.7155004e-05, 0.000179275, 0.0001065, 8.8395005e-05], axis: 0}
      k: {dtype: int8, shape: [], scale: 0.03125, data: [64]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0654, zero_point: -5}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k], outputs: [{dtype: int8, scale: 0.131, zero_point: -5}]}
    outputs: [mul, w]
- <<: *hdeed05
  id: weights-read-elsewhere-conv-qint8.transposed.unit
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 3, 6, 1], scale: 0.0302, zero_point: -26}
      x2: {dtype: int8, shape: [3, 3, 2, 2], scale: 0.00636}
    constants:
      w: {dtype: int8, shape: [3, 3, 2, 2], scale: 0.00636}
      b: {dtype: int32, shape: [3], scale: 0.00019207201}
      k: {dtype: int8, shape: [], scale: 0.03125, data: [64]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0375, zero_point: 3}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k], outputs: [{dtype: int8, scale: 0.075, zero_point: 3}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x2], outputs: [{dtype: int8, scale: 0.00979, zero_point: 24}]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-depthwise-float32
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 6, 7, 4]}
      x2: {dtype: float32, shape: [6]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, x2]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-depthwise-float32.output.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    outputs: [mul, w]
- <<: *hdeed05
  id: weights-read-elsewhere-depthwise-float32.transposed.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 5, 4, 8]}
      x2: {dtype: float32, shape: [1, 3, 8, 3]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 8], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x2]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-depthwise-float16
  graph:
    inputs:
      x: {dtype: float16, shape: [1, 6, 6, 4]}
      x2: {dtype: float16, shape: [6]}
    constants:
      w: {dtype: float16, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float16, shape: [6]}
      k2: {dtype: float16, shape: [], data: [2]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, x2]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-depthwise-float16.output.cube
  graph:
    inputs: {x: {dtype: float16, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float16, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float16, shape: [4]}
      k2: {dtype: float16, shape: [], data: [2]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    outputs: [mul, w]
- <<: *hdeed05
  id: weights-read-elsewhere-depthwise-float16.transposed.packed
  graph:
    inputs:
      x: {dtype: float16, shape: [2, 4, 5, 16]}
      x2: {dtype: float16, shape: [1, 3, 16, 3]}
    constants:
      w: {dtype: float16, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float16, shape: [16]}
      k2: {dtype: float16, shape: [], data: [2]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x2]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-depthwise-qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [1, 5, 6, 7], scale: 0.03, zero_point: 23}
      x2: {dtype: int8, shape: [1, 3, 3, 5], scale: 0.00735}
    constants:
      w: {dtype: int8, shape: [1, 3, 3, 5], scale: 0.00735}
      b: {dtype: int32, shape: [5], scale: 0.00022049999}
      k: {dtype: int8, shape: [], scale: 0.03125, data: [64]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0663, zero_point: 9}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k], outputs: [{dtype: int8, scale: 0.133, zero_point: 8}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [w, x2], outputs: [{dtype: int8, scale: 0.0117, zero_point: 7}]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-depthwise-qint8.output.cube
  graph:
    inputs: {x: {dtype: int8, shape: [2, 4, 4, 4], scale: 0.0302, zero_point: 34}}
    constants:
      w: {dtype: int8, shape: [1, 3, 3, 4], scale: 0.00735}
      b: {dtype: int32, shape: [4], scale: 0.00022197001}
      k: {dtype: int8, shape: [], scale: 0.03125, data: [64]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0622}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k], outputs: [{dtype: int8, scale: 0.124}]}
    outputs: [mul, w]
- <<: *hdeed05
  id: weights-read-elsewhere-depthwise-qint8.transposed
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 5, 6, 4], scale: 0.0279, zero_point: 28}
      x2: {dtype: int8, shape: [1, 3, 5, 3], scale: 0.00735}
    constants:
      w: {dtype: int8, shape: [1, 3, 3, 5], scale: 0.00735}
      b: {dtype: int32, shape: [5], scale: 0.000205065}
      k: {dtype: int8, shape: [], scale: 0.03125, data: [64]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0767, zero_point: 29}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k], outputs: [{dtype: int8, scale: 0.153, zero_point: 30}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x2], outputs: [{dtype: int8, scale: 0.0136, zero_point: -5}]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-dense-float32
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 6]}
      x2: {dtype: float32, shape: [6]}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, x2]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-dense-float32.transposed.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: float32, shape: [6, 6]}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x2]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-dense-float32.output.unit
  graph:
    inputs: {x: {dtype: float32, shape: [4, 1]}}
    constants:
      w: {dtype: float32, shape: [6, 1], data: {generator: uniform, low: -3.0, high: 3.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    outputs: [mul, w]
- <<: *hdeed05
  id: weights-read-elsewhere-dense-float16
  graph:
    inputs:
      x: {dtype: float16, shape: [4, 7]}
      x2: {dtype: float16, shape: [6]}
    constants:
      w: {dtype: float16, shape: [6, 7], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [6]}
      k2: {dtype: float16, shape: [], data: [2]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, x2]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-dense-float16.output.cube
  graph:
    inputs: {x: {dtype: float16, shape: [6, 6]}}
    constants:
      w: {dtype: float16, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [6]}
      k2: {dtype: float16, shape: [], data: [2]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    outputs: [mul, w]
- <<: *hdeed05
  id: weights-read-elsewhere-dense-float16.transposed.packed
  graph:
    inputs:
      x: {dtype: float16, shape: [9, 8]}
      x2: {dtype: float16, shape: [8, 8]}
    constants:
      w: {dtype: float16, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [8]}
      k2: {dtype: float16, shape: [], data: [2]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x2]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-dense-qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [4, 3], scale: 0.0349, zero_point: 24}
      x2: {dtype: int8, shape: [6, 3], scale: 0.0127}
    constants:
      w: {dtype: int8, shape: [6, 3], scale: 0.0127}
      b: {dtype: int32, shape: [6], scale: 0.00044322998}
      k: {dtype: int8, shape: [], scale: 0.03125, data: [64]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0677, zero_point: -43}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k], outputs: [{dtype: int8, scale: 0.135, zero_point: -43}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [w, x2], outputs: [{dtype: int8, scale: 0.0162, zero_point: 11}]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-dense-qint8.transposed.cube
  graph:
    inputs:
      x: {dtype: int8, shape: [6, 6], scale: 0.0358, zero_point: -12}
      x2: {dtype: int8, shape: [6, 6], scale: 0.009}
    constants:
      w: {dtype: int8, shape: [6, 6], scale: 0.009}
      b: {dtype: int32, shape: [6], scale: 0.00032219998}
      k: {dtype: int8, shape: [], scale: 0.03125, data: [64]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0629, zero_point: -6}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k], outputs: [{dtype: int8, scale: 0.126, zero_point: -6}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x2], outputs: [{dtype: int8, scale: 0.0155, zero_point: 3}]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-dense-qint8.output.unit
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8], scale: 0.03, zero_point: -28}}
    constants:
      w: {dtype: int8, shape: [6, 8], scale: [0.00537, 0.00415, 0.00566, 0.0072, 0.0103, 0.00387], axis: 0}
      b: {dtype: int32, shape: [6], scale: [0.00016109999, 0.0001245, 0.00016979998, 0.00021599999, 0.000309, 0.0001161], axis: 0}
      k: {dtype: int8, shape: [], scale: 0.03125, data: [64]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0367, zero_point: 20}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k], outputs: [{dtype: int8, scale: 0.0734, zero_point: 20}]}
    outputs: [mul, w]
- <<: *hdeed05
  id: weights-read-elsewhere-matmul-float32
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 9]}
      x2: {dtype: float32, shape: [9, 5]}
    constants:
      w: {dtype: float32, shape: [9, 5], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [w, x2]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-matmul-float32.transposed.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: float32, shape: [6, 6]}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x2]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-matmul-float32.output.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul, w]
- <<: *hdeed05
  id: weights-read-elsewhere-matmul-float16
  graph:
    inputs:
      x: {dtype: float16, shape: [8, 3]}
      x2: {dtype: float16, shape: [3, 5]}
    constants:
      w: {dtype: float16, shape: [3, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float16, shape: [], data: [2]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [w, x2]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-matmul-float16.output.cube
  graph:
    inputs: {x: {dtype: float16, shape: [6, 6]}}
    constants:
      w: {dtype: float16, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [], data: [2]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul, w]
- <<: *hdeed05
  id: weights-read-elsewhere-matmul-float16.transposed.long
  graph:
    inputs:
      x: {dtype: float16, shape: [3, 22]}
      x2: {dtype: float16, shape: [19, 22]}
    constants:
      w: {dtype: float16, shape: [22, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float16, shape: [], data: [2]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x2]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-matmul-qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [4, 6], scale: 0.0344, zero_point: 20}
      x2: {dtype: int8, shape: [6, 5], scale: 0.009}
    constants:
      w: {dtype: int8, shape: [6, 5], scale: 0.009}
      k: {dtype: int8, shape: [], scale: 0.03125, data: [64]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w], outputs: [{dtype: int8, scale: 0.0624, zero_point: 30}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k], outputs: [{dtype: int8, scale: 0.125, zero_point: 30}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [w, x2], outputs: [{dtype: int8, scale: 0.0125, zero_point: 10}]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-matmul-qint8.transposed.packed
  graph:
    inputs:
      x: {dtype: int8, shape: [6, 16], scale: 0.0307, zero_point: 11}
      x2: {dtype: int8, shape: [16, 16], scale: 0.00551}
    constants:
      w: {dtype: int8, shape: [16, 16], scale: 0.00551}
      k: {dtype: int8, shape: [], scale: 0.03125, data: [64]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w], outputs: [{dtype: int8, scale: 0.091, zero_point: 19}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k], outputs: [{dtype: int8, scale: 0.182, zero_point: 20}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x2], outputs: [{dtype: int8, scale: 0.0103, zero_point: 2}]}
    outputs: [mul, add]
- <<: *hdeed05
  id: weights-read-elsewhere-matmul-qint8.output.unit
  graph:
    inputs: {x: {dtype: int8, shape: [1, 3], scale: 0.0337, zero_point: 24}}
    constants:
      w: {dtype: int8, shape: [3, 6], scale: 0.0127}
      k: {dtype: int8, shape: [], scale: 0.03125, data: [64]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w], outputs: [{dtype: int8, scale: 0.0378, zero_point: -6}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k], outputs: [{dtype: int8, scale: 0.0756, zero_point: -7}]}
    outputs: [mul, w]
- <<: &h414da9 {description: A kernel that applies a further input to its results finds each one's place in that input., tags: [generated]}
  id: post-operand-conv
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 22, 4, 5]}
      x2: {dtype: float32, shape: [22, 1, 1]}
    constants:
      w: {dtype: float32, shape: [22, 22, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [22]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    outputs: [add]
- <<: *h414da9
  id: post-operand-conv.nhwc.whole.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 19]}
      x2: {dtype: float32, shape: [2, 4, 5, 22]}
    constants:
      w: {dtype: float32, shape: [22, 3, 3, 19], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [22]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, convolution2d]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-conv.nhwc.distinct.first-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 7, 5]}
      x2: {dtype: float32, shape: [4, 1, 1]}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 5], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [convolution2d, x2]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-conv.packed.each-batch.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 8, 5, 4]}
      x2: {dtype: float32, shape: [2, 16, 1, 1]}
    constants:
      w: {dtype: float32, shape: [16, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x2, convolution2d]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-conv.nhwc.packed.last-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 8]}
      x2: {dtype: float32, shape: [5, 1]}
    constants:
      w: {dtype: float32, shape: [16, 3, 3, 8], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [convolution2d, x2]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-conv.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 19, 4, 5], scale: 0.032, zero_point: 18}
      x2: {dtype: int8, shape: [22, 1, 1], scale: 0.0876, zero_point: 8}
    constants:
      w: {dtype: int8, shape: [22, 19, 3, 3], scale: [0.000723, 0.000927, 0.00115, 0.00202, 0.00163, 0.000931, 0.00199, 0.00176, 0.0011, 0.000859, 0.00176, 0.00133, 0.00186, 0.000846, 0.00212, 0.00215, 0.0021, 0.00162, 0.00188, 0.00186, 0.00213, 0.00105], axis: 0}
      b: {dtype: int32, shape: [22], scale: [2.3136e-05, 2.9664003e-05, 3.6800004e-05, 6.464e-05, 5.216e-05, 2.9792001e-05, 6.368e-05, 5.6320005e-05, 3.5200002e-05, 2.7488002e-05, 5.6320005e-05, 4.256e-05, 5.952e-05, 2.7072001e-05, 6.784e-05, 6.880001e-05, 6.72e-05, 5.184e-05, 6.0160004e-05, 5.952e-05, 6.816e-05, 3.36e-05], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0876, zero_point: 8}]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [convolution2d, x2], outputs: [{dtype: int8, scale: 0.146, zero_point: -12}]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-depthwise
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 19, 5, 4]}
      x2: {dtype: float32, shape: [19, 1, 1]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [depthwise_convolution2d, x2]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-depthwise.nhwc.last-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 4, 19]}
      x2: {dtype: float32, shape: [4, 1]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, depthwise_convolution2d]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-depthwise.distinct.first-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6, 6, 7]}
      x2: {dtype: float32, shape: [6, 1]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [depthwise_convolution2d, x2]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-depthwise.nhwc.packed.each-batch
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 16]}
      x2: {dtype: float32, shape: [2, 1, 1, 16]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [depthwise_convolution2d, x2]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-depthwise.whole.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 19, 4, 5]}
      x2: {dtype: float32, shape: [2, 19, 4, 5]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, depthwise_convolution2d]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-depthwise.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 22, 4, 5], scale: 0.0288, zero_point: 28}
      x2: {dtype: int8, shape: [22, 1, 1], scale: 0.0825, zero_point: -8}
    constants:
      w: {dtype: int8, shape: [1, 3, 3, 22], scale: 0.00735}
      b: {dtype: int32, shape: [22], scale: 0.00021168}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0825, zero_point: -8}]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [depthwise_convolution2d, x2], outputs: [{dtype: int8, scale: 0.146, zero_point: -1}]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-product
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 22, 4, 5]}
      x2: {dtype: float32, shape: [2, 22, 5, 5]}
      x3: {dtype: float32, shape: [22, 1, 1]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [batch_mat_mul, x3]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-product.nhwc.packed.first-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 4, 16]}
      x2: {dtype: float32, shape: [2, 5, 16, 16]}
      x3: {dtype: float32, shape: [5, 1, 1]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x3, batch_mat_mul]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-product.nhwc.distinct.whole.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 7, 6, 6]}
      x2: {dtype: float32, shape: [2, 7, 6, 6]}
      x3: {dtype: float32, shape: [2, 7, 6, 6]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x3, batch_mat_mul]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-product.nhwc.each-batch
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 4, 19]}
      x2: {dtype: float32, shape: [2, 5, 19, 19]}
      x3: {dtype: float32, shape: [2, 1, 1, 19]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, x3]}
    outputs: [add]
- <<: *h414da9
  id: post-operand-product.last-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 19, 5, 4]}
      x2: {dtype: float32, shape: [2, 19, 4, 4]}
      x3: {dtype: float32, shape: [4]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x3, batch_mat_mul]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-product.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 22, 4, 5], scale: 0.0344, zero_point: 31}
      x2: {dtype: int8, shape: [2, 22, 5, 5], scale: 0.0344, zero_point: 31}
      x3: {dtype: int8, shape: [22, 1, 1], scale: 0.438, zero_point: -41}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2], outputs: [{dtype: int8, scale: 0.438, zero_point: -41}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, x3], outputs: [{dtype: int8, scale: 27.7, zero_point: -49}]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-max-pool
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 22, 5, 4]}
      x2: {dtype: float32, shape: [22, 1, 1]}
    layers:
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 0, 0], function: max, window: [2, 2]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [max, x2]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-max-pool.nhwc.packed.last-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 16]}
      x2: {dtype: float32, shape: [3, 1]}
    layers:
    - {name: max, op: Pooling2d, attrs: {stride: [2, 2], padding: [0, 0, 0, 1], function: max, window: [2, 2]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, max]}
    outputs: [add]
- <<: *h414da9
  id: post-operand-max-pool.distinct.first-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 6, 4]}
      x2: {dtype: float32, shape: [3, 1]}
    layers:
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], function: max, window: [2, 2]}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, max]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-max-pool.nhwc.each-batch
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 22]}
      x2: {dtype: float32, shape: [2, 1, 1, 22]}
    layers:
    - {name: max, op: Pooling2d, attrs: {stride: [2, 2], padding: [0, 0, 0, 1], function: max, window: [2, 2]}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [max, x2]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-max-pool.nhwc.whole.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 4, 22]}
      x2: {dtype: float32, shape: [2, 3, 2, 22]}
    layers:
    - {name: max, op: Pooling2d, attrs: {stride: [2, 2], padding: [0, 1, 0, 0], function: max, window: [2, 2]}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x2, max]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-max-pool.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 19, 5, 4], scale: 0.0286, zero_point: -17}
      x2: {dtype: int8, shape: [19, 1, 1], scale: 0.0286, zero_point: -17}
    layers:
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 0, 0], function: max, window: [2, 2]}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [max, x2], outputs: [{dtype: int8, scale: 0.109, zero_point: -15}]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-average-pool
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 19, 5, 4]}
      x2: {dtype: float32, shape: [19, 1, 1]}
    layers:
    - {name: average, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [1, 1, 0, 1], function: average, window: [3, 3]}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [average, x2]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-average-pool.nhwc.packed.whole.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 16]}
      x2: {dtype: float32, shape: [2, 2, 3, 16]}
    layers:
    - {name: average, op: Pooling2d, attrs: {stride: [2, 2], padding: [0, 1, 1, 1], function: average, window: [3, 3]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, average]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-average-pool.distinct.last-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6, 7, 6]}
      x2: {dtype: float32, shape: [3]}
    layers:
    - {name: average, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [1, 1, 0, 1], function: average, window: [3, 3]}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, average]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-average-pool.nhwc.each-batch
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 4, 22]}
      x2: {dtype: float32, shape: [2, 1, 1, 22]}
    layers:
    - {name: average, op: Pooling2d, attrs: {stride: [2, 2], padding: [1, 1, 0, 1], function: average, window: [3, 3]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [average, x2]}
    outputs: [add]
- <<: *h414da9
  id: post-operand-average-pool.packed.first-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 16, 5, 4]}
      x2: {dtype: float32, shape: [3, 1]}
    layers:
    - {name: average, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [1, 1, 0, 1], function: average, window: [3, 3]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [average, x2]}
    outputs: [add]
- <<: *h414da9
  id: post-operand-average-pool.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 19, 4, 5], scale: 0.0277, zero_point: 16}
      x2: {dtype: int8, shape: [19, 1, 1], scale: 0.0277, zero_point: 16}
    layers:
    - {name: average, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 1, 1], function: average, window: [3, 3]}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [average, x2]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-resize
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 22, 4, 5]}
      x2: {dtype: float32, shape: [22, 1, 1]}
    layers:
    - {name: resize, op: Resize, attrs: {size: [6, 7], method: bilinear, layout: nchw}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [resize, x2]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-resize.nhwc.packed.last-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 4, 8]}
      x2: {dtype: float32, shape: [6, 1]}
    layers:
    - {name: resize, op: Resize, attrs: {size: [7, 6], method: bilinear}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, resize]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-resize.distinct.whole
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 7, 6]}
      x2: {dtype: float32, shape: [2, 5, 10, 9]}
    layers:
    - {name: resize, op: Resize, attrs: {size: [10, 9], method: bilinear, layout: nchw}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [resize, x2]}
    outputs: [add]
- <<: *h414da9
  id: post-operand-resize.nhwc.first-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 22]}
      x2: {dtype: float32, shape: [6, 1, 1]}
    layers:
    - {name: resize, op: Resize, attrs: {size: [6, 7], method: bilinear}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [resize, x2]}
    outputs: [add]
- <<: *h414da9
  id: post-operand-resize.each-batch.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 22, 4, 5]}
      x2: {dtype: float32, shape: [2, 22, 1, 1]}
    layers:
    - {name: resize, op: Resize, attrs: {size: [6, 7], method: bilinear, layout: nchw}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, resize]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-resize.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 22, 5, 4], scale: 0.0289, zero_point: -10}
      x2: {dtype: int8, shape: [22, 1, 1], scale: 0.0289, zero_point: -10}
    layers:
    - {name: resize, op: Resize, attrs: {size: [7, 6], method: bilinear, layout: nchw}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [resize, x2], outputs: [{dtype: int8, scale: 0.0835, zero_point: -6}]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-softmax
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 22, 4, 5]}
      x2: {dtype: float32, shape: [22, 1, 1]}
    constants: {k: {dtype: float32, shape: [], data: [8]}}
    layers:
    - {name: softmax, op: Softmax, attrs: {axis: 1}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [softmax, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, x2]}
    outputs: [mul2]
- <<: *h414da9
  id: post-operand-softmax.nhwc.distinct.each-batch.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 6, 5]}
      x2: {dtype: float32, shape: [2, 1, 1, 5]}
    constants: {k: {dtype: float32, shape: [], data: [8]}}
    layers:
    - {name: softmax, op: Softmax, attrs: {axis: 3}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [softmax, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, mul]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-softmax.nhwc.packed.last-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 16]}
      x2: {dtype: float32, shape: [5, 1]}
    constants: {k: {dtype: float32, shape: [], data: [8]}}
    layers:
    - {name: softmax, op: Softmax, attrs: {axis: 3}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [softmax, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mul, x2]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-softmax.nhwc.first-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 22]}
      x2: {dtype: float32, shape: [4, 1, 1]}
    constants: {k: {dtype: float32, shape: [], data: [8]}}
    layers:
    - {name: softmax, op: Softmax, attrs: {axis: 3}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [softmax, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, mul]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-softmax.packed.whole.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 16, 4, 5]}
      x2: {dtype: float32, shape: [2, 16, 4, 5]}
    constants: {k: {dtype: float32, shape: [], data: [8]}}
    layers:
    - {name: softmax, op: Softmax, attrs: {axis: 1}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [softmax, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, mul]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-softmax.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 22, 4, 5], scale: 0.028, zero_point: 9}
      x2: {dtype: int8, shape: [22, 1, 1], scale: 0.0136, zero_point: -128}
    constants: {k: {dtype: int8, shape: [], scale: 0.125, data: [64]}}
    layers:
    - {name: softmax, op: Softmax, attrs: {axis: 1}, inputs: [x], outputs: [{dtype: int8, scale: 0.00390625, zero_point: -128}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [softmax, k], outputs: [{dtype: int8, scale: 0.0136, zero_point: -128}]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [mul, x2]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-mean
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 19, 5, 4]}
      x2: {dtype: float32, shape: [19, 1, 1]}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [2], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mean, x2]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-mean.nhwc.distinct.each-batch.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 6, 6]}
      x2: {dtype: float32, shape: [2, 1, 1, 6]}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [2], keep_dims: true}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, mean]}
    outputs: [add]
- <<: *h414da9
  id: post-operand-mean.packed.last-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 16, 5, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [2], keep_dims: true}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x2, mean]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-mean.whole.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 22, 5, 4]}
      x2: {dtype: float32, shape: [2, 22, 1, 4]}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [2], keep_dims: true}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x2, mean]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-mean.nhwc.first-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 19]}
      x2: {dtype: float32, shape: [4, 1, 1]}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [2], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, mean]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-mean.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 19, 5, 4], scale: 0.0309, zero_point: -31}
      x2: {dtype: int8, shape: [19, 1, 1], scale: 0.0205, zero_point: -48}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [2], keep_dims: true}, inputs: [x], outputs: [{dtype: int8, scale: 0.0205, zero_point: -48}]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mean, x2], outputs: [{dtype: int8, scale: 0.0369, zero_point: 2}]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-sum
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 19, 4, 5]}
      x2: {dtype: float32, shape: [2, 19, 4, 5]}
      x3: {dtype: float32, shape: [19, 1, 1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [add, x3]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-sum.nhwc.first-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 19]}
      x2: {dtype: float32, shape: [2, 4, 5, 19]}
      x3: {dtype: float32, shape: [4, 1, 1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x3, add]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-sum.nhwc.distinct.each-batch
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 7, 6, 5]}
      x2: {dtype: float32, shape: [2, 7, 6, 5]}
      x3: {dtype: float32, shape: [2, 1, 1, 5]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, x3]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-sum.packed.whole.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 8, 5, 4]}
      x2: {dtype: float32, shape: [2, 8, 5, 4]}
      x3: {dtype: float32, shape: [2, 8, 5, 4]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x3, add]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-sum.distinct.last-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 7, 6]}
      x2: {dtype: float32, shape: [2, 3, 7, 6]}
      x3: {dtype: float32, shape: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x3, add]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-sum.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 19, 5, 4], scale: 0.0269, zero_point: 24}
      x2: {dtype: int8, shape: [2, 19, 5, 4], scale: 0.0269, zero_point: 24}
      x3: {dtype: int8, shape: [19, 1, 1], scale: 0.0527, zero_point: 24}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2], outputs: [{dtype: int8, scale: 0.0527, zero_point: 24}]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [add, x3], outputs: [{dtype: int8, scale: 0.0983, zero_point: -6}]}
    outputs: [sub]
- <<: &h8e4852 {description: 'Two products and their gate may be one kernel, which keeps each bias with its product.', tags: [generated]}
  id: gated-products
  graph:
    inputs: {x: {dtype: float32, shape: [1, 32], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: float32, shape: [32, 24], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [24], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float32, shape: [32, 24], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [24], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x, w2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul2, k2]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [silu, add2]}
    outputs: [mul]
- <<: *h8e4852
  id: gated-products.rows.gate-only.gate-last
  graph:
    inputs: {x: {dtype: float32, shape: [3, 32], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: float32, shape: [32, 24], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [24], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float32, shape: [32, 24], data: {generator: uniform, low: -0.5, high: 0.5}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x, w2]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul2, silu]}
    outputs: [mul]
- <<: *h8e4852
  id: gated-products.up-only.gate-last.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 32], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: float32, shape: [32, 24], data: {generator: uniform, low: -0.5, high: 0.5}}
      w2: {dtype: float32, shape: [32, 24], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [24], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x, w2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul2, k]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [batch_mat_mul]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, silu]}
    outputs: [mul]
- <<: *h8e4852
  id: gated-products.rows.neither.packed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 32], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: float32, shape: [32, 24], data: {generator: uniform, low: -0.5, high: 0.5}}
      w2: {dtype: float32, shape: [32, 24], data: {generator: uniform, low: -0.5, high: 0.5}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x, w2]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [batch_mat_mul]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [silu, batch_mat_mul2]}
    outputs: [mul]
- <<: *h8e4852
  id: gated-products.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 32], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: float16, shape: [32, 24], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float16, shape: [24], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float16, shape: [32, 24], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float16, shape: [24], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x, w2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul2, k2]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [silu, add2]}
    outputs: [mul]
- <<: *h8e4852
  id: gated-products.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [1, 32], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: bfloat16, shape: [32, 24], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: bfloat16, shape: [24], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: bfloat16, shape: [32, 24], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: bfloat16, shape: [24], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x, w2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul2, k2]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [silu, add2]}
    outputs: [mul]
- <<: *h8e4852
  id: gated-products.batch-mat-mul-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [1, 32], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: float32, shape: [32, 24], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [24], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float32, shape: [32, 24], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [24], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x, w2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul2, k2]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [silu, add2]}
    outputs: [mul, batch_mat_mul]
- <<: *h8e4852
  id: gated-products.add-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [1, 32], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: float32, shape: [32, 24], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [24], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float32, shape: [32, 24], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [24], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x, w2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul2, k2]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [silu, add2]}
    outputs: [mul, add]
- <<: &h142b1d {description: 'Layers that move elements may become one strided copy, with every offset and stride.', tags: [generated]}
  id: copies-transpose-transpose
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [3, 1, 2, 0]}, inputs: [transpose]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 2], end: [4, 5, 2, -4], stride: [1, 1, 1, -3]}, inputs: [transpose2]}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-transpose-reshape
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 3, 5]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 2, 1, 0]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [10, 12, 1]}, inputs: [transpose]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [4, 0, 0], end: [10, 12, 1], stride: [2, 1, 1]}, inputs: [reshape]}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-transpose-stridedslice
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 4, 2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, -1, 0, 0], end: [5, -12, -4, 4], stride: [1, -3, -1, 1]}, inputs: [transpose]}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-transpose-concat
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6, 5]}
      x2: {dtype: float32, shape: [6, 5, 15]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [transpose, x2]}
    outputs: [concat]
- <<: *h142b1d
  id: copies-transpose-split
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 3, 5]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 3, 1, 0]}, inputs: [x]}
    - {name: split, op: Split, attrs: {sizes: [2, 2], axis: -1}, inputs: [transpose]}
    outputs: ['split:1']
- <<: *h142b1d
  id: copies-transpose-pad
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 5, 2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 2, 0, 1]}, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[1, 1], [0, 0], [0, 2], [2, 1]]}, inputs: [transpose]}
    outputs: [pad]
- <<: *h142b1d
  id: copies-transpose-tile
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 5, 3]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
    - {name: tile, op: Tile, attrs: {multiples: [2, 2, 1, 2]}, inputs: [transpose]}
    outputs: [tile]
- <<: *h142b1d
  id: copies-transpose-broadcastto
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 2, 2, 6, 4]}, inputs: [transpose]}
    outputs: [broadcast_to]
- <<: *h142b1d
  id: copies-transpose-gather
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 4]}
      x2: {dtype: int64, shape: [1, 5]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2]}, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: -3}, inputs: [transpose, x2]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [4, 5, 8, 4], stride: [1, 1, 2, 1]}, inputs: [gather]}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-reshape-transpose
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 6]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [4, 12, 1]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 1, 2]}, inputs: [transpose]}
    outputs: [transpose2]
- <<: *h142b1d
  id: copies-reshape-reshape
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5, 2, 3]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [24, 1, 1, 5]}, inputs: [x]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 6, 10, 1, 1]}, inputs: [reshape]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0, -1], end: [0, 6, 6, 7, 1], stride: [-2, 1, 1, 2, 1]}, inputs: [reshape2]}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-reshape-stridedslice
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 3, 5]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [8, 15]}, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 5], end: [8, 11], stride: [1, 2]}, inputs: [reshape]}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-reshape-concat
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 4]}
      x2: {dtype: float32, shape: [16]}
      x3: {dtype: float32, shape: [24]}
      x4: {dtype: float32, shape: [9]}
      x5: {dtype: float32, shape: [4]}
      x6: {dtype: float32, shape: [6]}
      x7: {dtype: float32, shape: [3]}
      x8: {dtype: float32, shape: [24]}
      x9: {dtype: float32, shape: [24]}
      x10: {dtype: float32, shape: [24]}
      x11: {dtype: float32, shape: [18]}
      x12: {dtype: float32, shape: [24]}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [24]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [reshape, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0]}, inputs: [concat]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-reshape-split
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 2]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [3, 2, 5, 1, 1]}, inputs: [x]}
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1, 1, 1], axis: -3}, inputs: [reshape]}
    outputs: ['split:4']
- <<: *h142b1d
  id: copies-reshape-pad
  graph:
    inputs: {x: {dtype: float32, shape: [3, 2, 4]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [3, 2, 4, 1]}, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 0]], value: -0.3}, inputs: [reshape]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [9, 2, 7, 4], stride: [2, 1, 1, 1]}, inputs: [pad]}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-reshape-tile
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 5, 2]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [5, 24]}, inputs: [x]}
    - {name: tile, op: Tile, attrs: {multiples: [2, 1]}, inputs: [reshape]}
    outputs: [tile]
- <<: *h142b1d
  id: copies-reshape-broadcastto
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 3, 2]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 10, 1, 2, 6]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 10, 3, 2, 6]}, inputs: [reshape]}
    outputs: [broadcast_to]
- <<: *h142b1d
  id: copies-reshape-gather
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 4, 5, 2]}
      x2: {dtype: int64, shape: [3]}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [12, 2, 1, 5]}, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: -1}, inputs: [reshape, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 3, 1]}, inputs: [gather]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-stridedslice-transpose
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5, 3]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [5, 5, 3], stride: [5, 1, 1]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 1, 0]}, inputs: [strided_slice]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-stridedslice-reshape
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 2, 5]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [3, -1, 0, 0], end: [2, -5, 5, 5], stride: [-1, -1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 5, 2, 1, 1]}, inputs: [strided_slice]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [-2, 0, -1, 0, 0], end: [3, 8, -3, 1, -2], stride: [2, 1, -1, 1, -1]}, inputs: [reshape]}
    outputs: [strided_slice2]
- <<: *h142b1d
  id: copies-stridedslice-stridedslice
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 5]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, -5], end: [2, 9, 5], stride: [1, 3, 2]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [-2, 0, 0], end: [2, 2, 3], stride: [2, 1, 1]}, inputs: [strided_slice]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2]}, inputs: [strided_slice2]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-stridedslice-concat
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6, 2]}
      x2: {dtype: float32, shape: [4, 6, 20]}
      x3: {dtype: float32, shape: [4, 6, 3]}
      x4: {dtype: float32, shape: [4, 6, 1]}
      x5: {dtype: float32, shape: [4, 6, 1]}
      x6: {dtype: float32, shape: [4, 6, 3]}
      x7: {dtype: float32, shape: [4, 6, 1]}
      x8: {dtype: float32, shape: [4, 6, 6]}
      x9: {dtype: float32, shape: [4, 6, 1]}
      x10: {dtype: float32, shape: [4, 6, 2]}
      x11: {dtype: float32, shape: [4, 6, 1]}
      x12: {dtype: float32, shape: [4, 6, 1]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-4, 0, 1], end: [4, 6, 2], stride: [1, 1, 2]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [strided_slice, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12]}
    outputs: [concat]
- <<: *h142b1d
  id: copies-stridedslice-split
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 2]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, -4, 0], end: [3, 4, 2], stride: [1, 2, 1]}, inputs: [x]}
    - {name: split, op: Split, attrs: {sizes: [1, 1], axis: -1}, inputs: [strided_slice]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2]}, inputs: ['split:1']}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-stridedslice-pad
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5, 3]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-6, 0, 0], end: [9, 5, 6], stride: [1, 1, 3]}, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 1], [1, 1]], mode: symmetric}, inputs: [strided_slice]}
    outputs: [pad]
- <<: *h142b1d
  id: copies-stridedslice-tile
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 16]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, -1, 15], end: [2, 1, -10], stride: [1, -2, -1]}, inputs: [x]}
    - {name: tile, op: Tile, attrs: {multiples: [1, 1, 2]}, inputs: [strided_slice]}
    outputs: [tile]
- <<: *h142b1d
  id: copies-stridedslice-broadcastto
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 2]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [5, 1, 2], stride: [1, 3, 1]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 2, 5, 3, 2]}, inputs: [strided_slice]}
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 0, 2, 1, 4]}, inputs: [broadcast_to]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-stridedslice-gather
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 5, 4]}
      x2: {dtype: int32, shape: [5, 2]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [2, -7, 5, 4], stride: [1, -1, 1, 1]}, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: -1}, inputs: [strided_slice, x2]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [-2, 0, 0, 3, 0], end: [3, 11, 5, -9, 2], stride: [1, 3, 1, -3, 1]}, inputs: [gather]}
    outputs: [strided_slice2]
- <<: *h142b1d
  id: copies-concat-transpose
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 3, 4, 2]}
      x2: {dtype: float32, shape: [7, 3, 4, 2]}
      x3: {dtype: float32, shape: [20, 3, 4, 2]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [x, x2, x3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [concat]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [transpose]}
    outputs: [transpose2]
- <<: *h142b1d
  id: copies-concat-reshape
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 4, 3]}
      x2: {dtype: float32, shape: [6, 4, 3]}
      x3: {dtype: float32, shape: [6, 4, 3]}
      x4: {dtype: float32, shape: [6, 4, 3]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [x, x2, x3, x4]}
    - {name: reshape, op: Reshape, attrs: {shape: [288]}, inputs: [concat]}
    outputs: [reshape]
- <<: *h142b1d
  id: copies-concat-stridedslice
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 3, 9]}
      x2: {dtype: float32, shape: [1, 4, 3, 9]}
      x3: {dtype: float32, shape: [1, 4, 3, 9]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2, x3]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 7, 0, 6], end: [1, -8, 9, -11], stride: [1, -2, 2, -1]}, inputs: [concat]}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-concat-concat
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 4, 2, 5]}
      x2: {dtype: float32, shape: [3, 4, 2, 5]}
      x3: {dtype: float32, shape: [3, 4, 2, 3]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x2]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [concat, x3]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 7], end: [-4, 5, 8, 13], stride: [-3, 1, 2, 1]}, inputs: [concat2]}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-concat-split
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 4, 3, 2]}
      x2: {dtype: float32, shape: [5, 4, 3, 7]}
      x3: {dtype: float32, shape: [5, 4, 3, 3]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x2, x3]}
    - {name: split, op: Split, attrs: {sizes: [3, 3, 3, 3], axis: -1}, inputs: [concat]}
    outputs: ['split:3']
- <<: *h142b1d
  id: copies-concat-pad
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 4, 2, 5]}
      x2: {dtype: float32, shape: [3, 4, 2, 5]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x2]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 1], [0, 0]], mode: edge}, inputs: [concat]}
    outputs: [pad]
- <<: *h142b1d
  id: copies-concat-tile
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 3, 2, 5]}
      x2: {dtype: float32, shape: [4, 3, 2, 5]}
      x3: {dtype: float32, shape: [4, 3, 2, 8]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x2, x3]}
    - {name: tile, op: Tile, attrs: {multiples: [1, 1, 1, 2]}, inputs: [concat]}
    outputs: [tile]
- <<: *h142b1d
  id: copies-concat-broadcastto
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 6]}
      x2: {dtype: float32, shape: [3, 5, 6]}
      x3: {dtype: float32, shape: [3, 5, 6]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x2, x3]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 2, 3, 5, 18]}, inputs: [concat]}
    outputs: [broadcast_to]
- <<: *h142b1d
  id: copies-concat-gather
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 4, 3]}
      x2: {dtype: float32, shape: [6, 4, 3]}
      x3: {dtype: float32, shape: [6, 4, 8]}
      x4: {dtype: int64, shape: [1]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x2, x3]}
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [concat, x4]}
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 1, 0]}, inputs: [gather]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-split-transpose
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 2, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1, 1, 1], axis: 1}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 3, 1, 0]}, inputs: ['split:4']}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, -3], end: [0, 4, 2, 4], stride: [-1, 1, 1, 1]}, inputs: [transpose]}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-split-reshape
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 3, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [2, 2], axis: 3}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [60]}, inputs: ['split:1']}
    outputs: [reshape]
- <<: *h142b1d
  id: copies-split-stridedslice
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 4, 5]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 3, 1], axis: -1}, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 3, 0], end: [2, 3, -5, 1], stride: [1, 1, -3, 2]}, inputs: ['split:2']}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [-2, 2, 0, 0], end: [1, -4, 2, 1], stride: [1, -1, 1, 2]}, inputs: [strided_slice]}
    outputs: [strided_slice2]
- <<: *h142b1d
  id: copies-split-concat
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 4, 2, 5]}
      x2: {dtype: float32, shape: [3, 4, 2, 2]}
      x3: {dtype: float32, shape: [3, 4, 2, 2]}
      x4: {dtype: float32, shape: [3, 4, 2, 2]}
      x5: {dtype: float32, shape: [3, 4, 2, 6]}
      x6: {dtype: float32, shape: [3, 4, 2, 2]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 2, 2], axis: -1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: ['split:2', x2, x3, x4, x5, x6]}
    outputs: [concat]
- <<: *h142b1d
  id: copies-split-split
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 3, 5]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1, 1], axis: -3}, inputs: [x]}
    - {name: split2, op: Split, attrs: {sizes: [1, 1, 1], axis: -2}, inputs: ['split:3']}
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 2, 1, 0]}, inputs: ['split2:2']}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-split-pad
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 3, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [2, 2], axis: 3}, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 0], [0, 0]]}, inputs: ['split:1']}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, -2, 0], end: [-7, 2, 0, 2], stride: [-1, 1, -1, 1]}, inputs: [pad]}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-split-tile
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 5]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1, 1], axis: -2}, inputs: [x]}
    - {name: tile, op: Tile, attrs: {multiples: [1, 9, 1]}, inputs: ['split:3']}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [2, 0, 4], end: [-3, 4, -6], stride: [-3, 1, -1]}, inputs: [tile]}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-split-broadcastto
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 3, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1, 1], axis: 3}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 5, 3, 6]}, inputs: ['split:3']}
    outputs: [broadcast_to]
- <<: *h142b1d
  id: copies-split-gather
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 2, 4]}
      x2: {dtype: int64, shape: []}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 2], axis: 3}, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: 3}, inputs: ['split:2', x2]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, -1, 0], end: [3, 0, 4], stride: [1, -1, 2]}, inputs: [gather]}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-pad-transpose
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[2, 3], [0, 0], [0, 0]]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2]}, inputs: [pad]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-10, 0, 0], end: [10, 4, 2], stride: [2, 1, 4]}, inputs: [transpose]}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-pad-reshape
  graph:
    inputs: {x: {dtype: float32, shape: [6, 2, 3]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [2, 0], [1, 2]]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [8, 1, 9, 2]}, inputs: [pad]}
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 3, 0, 1]}, inputs: [reshape]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-pad-stridedslice
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 5, 2]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [0, 0], [0, 0]], mode: symmetric}, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, -4, -1, 1], end: [4, 4, 0, 3], stride: [1, 1, -1, 1]}, inputs: [pad]}
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 2, 0, 1]}, inputs: [strided_slice]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-pad-concat
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 2, 3]}
      x2: {dtype: float32, shape: [4, 3, 4]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [0, 1]], mode: reflect}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [pad, x2]}
    outputs: [concat]
- <<: *h142b1d
  id: copies-pad-split
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6, 4]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [3, 0], [0, 0]], mode: reflect}, inputs: [x]}
    - {name: split, op: Split, attrs: {sizes: [1, 2, 1], axis: -1}, inputs: [pad]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: ['split:2']}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-pad-pad
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [2, 1], [2, 0]], value: 0.1}, inputs: [x]}
    - {name: pad2, op: Pad, attrs: {padding: [[3, 1], [2, 1], [0, 0]]}, inputs: [pad]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2]}, inputs: [pad2]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-pad-tile
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 3, 5]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 1], [0, 0], [0, 0]]}, inputs: [x]}
    - {name: tile, op: Tile, attrs: {multiples: [2, 1, 1, 2]}, inputs: [pad]}
    outputs: [tile]
- <<: *h142b1d
  id: copies-pad-broadcastto
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 5, 3]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 0], [3, 1], [0, 0], [0, 0]], value: 1}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 5, 6, 5, 3]}, inputs: [pad]}
    outputs: [broadcast_to]
- <<: *h142b1d
  id: copies-pad-gather
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 2, 6]}
      x2: {dtype: int32, shape: [8, 6]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [2, 0], [0, 0]]}, inputs: [x]}
    - {name: gather, op: Gather, inputs: [pad, x2]}
    outputs: [gather]
- <<: *h142b1d
  id: copies-tile-transpose
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 3, 5]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [3, 1, 1, 2]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 3, 2, 0]}, inputs: [tile]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [3, 1, 0, 2]}, inputs: [transpose]}
    outputs: [transpose2]
- <<: *h142b1d
  id: copies-tile-reshape
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 3]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 2, 2]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 48, 1, 2, 1]}, inputs: [tile]}
    - {name: transpose, op: Transpose, attrs: {permutation: [4, 3, 1, 0, 2]}, inputs: [reshape]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-tile-stridedslice
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5, 6]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 2, 2]}, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-2, -10, -9], end: [0, 10, 12], stride: [-1, 1, 2]}, inputs: [tile]}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-tile-concat
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6, 3]}
      x2: {dtype: float32, shape: [4, 12, 3]}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 2, 1]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [tile, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [concat]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-tile-split
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5, 3]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [2, 1, 3]}, inputs: [x]}
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1, 1, 1], axis: 1}, inputs: [tile]}
    outputs: ['split:4']
- <<: *h142b1d
  id: copies-tile-pad
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 11]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 2, 5]}, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 2], [1, 0], [0, 0]], mode: symmetric}, inputs: [tile]}
    outputs: [pad]
- <<: *h142b1d
  id: copies-tile-tile
  graph:
    inputs: {x: {dtype: float32, shape: [3, 2, 5, 4]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 3, 1, 1]}, inputs: [x]}
    - {name: tile2, op: Tile, attrs: {multiples: [1, 3, 1, 1]}, inputs: [tile]}
    outputs: [tile2]
- <<: *h142b1d
  id: copies-tile-broadcastto
  graph:
    inputs: {x: {dtype: float32, shape: [2, 2]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [3, 2]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 6, 6, 4]}, inputs: [tile]}
    outputs: [broadcast_to]
- <<: *h142b1d
  id: copies-tile-gather
  graph:
    inputs:
      x: {dtype: float32, shape: [16, 1, 1, 2]}
      x2: {dtype: int64, shape: [4]}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 1, 1, 5]}, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: -3}, inputs: [tile, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 3, 0]}, inputs: [gather]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-broadcastto-transpose
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 4, 2]}}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 5, 3, 4, 2]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [4, 1, 0, 2, 3]}, inputs: [broadcast_to]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-broadcastto-reshape
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 3]}}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 1, 2, 5, 3]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 90]}, inputs: [broadcast_to]}
    outputs: [reshape]
- <<: *h142b1d
  id: copies-broadcastto-stridedslice
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 2, 1, 1]}}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 3, 2, 3, 2]}, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [2, 0, 1, 0, 1], end: [-7, 3, 4, 3, 4], stride: [-1, 1, 2, 1, 2]}, inputs: [broadcast_to]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 4, 2, 3, 1]}, inputs: [strided_slice]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-broadcastto-concat
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 2, 4]}
      x2: {dtype: float32, shape: [2, 6, 2, 3]}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 6, 2, 4]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [broadcast_to, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 2, 0, 1]}, inputs: [concat]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-broadcastto-split
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6, 2]}}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 2, 5, 6, 2]}, inputs: [x]}
    - {name: split, op: Split, attrs: {sizes: [3, 3], axis: 3}, inputs: [broadcast_to]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 4, 2, 0], end: [1, 2, 5, -4, 2], stride: [1, 1, 1, -2, 1]}, inputs: ['split:1']}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-broadcastto-pad
  graph:
    inputs: {x: {dtype: float32, shape: [4, 1, 4]}}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [4, 4, 4]}, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 1], [0, 0], [0, 0]]}, inputs: [broadcast_to]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 2, 0], end: [5, -5, -1], stride: [1, -1, 1]}, inputs: [pad]}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-broadcastto-tile
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 4]}}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 1, 2, 3, 4]}, inputs: [x]}
    - {name: tile, op: Tile, attrs: {multiples: [1, 1, 1, 3, 1]}, inputs: [broadcast_to]}
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 1, 2, 0, 4]}, inputs: [tile]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-broadcastto-broadcastto
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 1, 8]}}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 3, 3, 1, 8]}, inputs: [x]}
    - {name: broadcast_to2, op: BroadcastTo, attrs: {shape: [1, 3, 3, 4, 8]}, inputs: [broadcast_to]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 2, 0, 0, -6], end: [1, -4, 3, 4, -12], stride: [1, -1, 1, 1, -1]}, inputs: [broadcast_to2]}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-broadcastto-gather
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 3, 5]}
      x2: {dtype: int64, shape: [2]}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 6, 3, 5]}, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: -1}, inputs: [broadcast_to, x2]}
    outputs: [gather]
- <<: *h142b1d
  id: copies-gather-transpose
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 3, 5, 2]}
      x2: {dtype: int32, shape: [1]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 3, 2, 0]}, inputs: [gather]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-gather-reshape
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 4, 2, 5]}
      x2: {dtype: int32, shape: []}
    layers:
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 5, 6, 1, 1]}, inputs: [gather]}
    outputs: [reshape]
- <<: *h142b1d
  id: copies-gather-stridedslice
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 3, 4]}
      x2: {dtype: int64, shape: [11]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: -1}, inputs: [x, x2]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [2, 0, -1], end: [7, 3, -15], stride: [1, 1, -3]}, inputs: [gather]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2]}, inputs: [strided_slice]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-gather-concat
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 6, 4]}
      x2: {dtype: int64, shape: []}
      x3: {dtype: float32, shape: [4, 4]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: -2}, inputs: [x, x2]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [gather, x3]}
    outputs: [concat]
- <<: *h142b1d
  id: copies-gather-split
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 3, 5]}
      x2: {dtype: int32, shape: [16]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: 2}, inputs: [x, x2]}
    - {name: split, op: Split, attrs: {sizes: [2, 2, 2, 2, 2, 2, 2, 2], axis: -1}, inputs: [gather]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [2, 0, 0], end: [6, 3, 2], stride: [5, 1, 1]}, inputs: ['split:7']}
    outputs: [strided_slice]
- <<: *h142b1d
  id: copies-gather-pad
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 2, 9]}
      x2: {dtype: int32, shape: [22, 9]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: -1}, inputs: [x, x2]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [3, 0], [0, 0]], value: 2}, inputs: [gather]}
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 3, 0, 1]}, inputs: [pad]}
    outputs: [transpose]
- <<: *h142b1d
  id: copies-gather-tile
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 6]}
      x2: {dtype: int64, shape: [12]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: tile, op: Tile, attrs: {multiples: [1, 2, 2]}, inputs: [gather]}
    outputs: [tile]
- <<: *h142b1d
  id: copies-gather-broadcastto
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 4, 2]}
      x2: {dtype: int64, shape: [16]}
    layers:
    - {name: gather, op: Gather, inputs: [x, x2]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 1, 16, 4, 2]}, inputs: [gather]}
    outputs: [broadcast_to]
- <<: *h142b1d
  id: copies-gather-gather
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 2, 4]}
      x2: {dtype: int32, shape: [7]}
      x3: {dtype: int32, shape: []}
    layers:
    - {name: gather, op: Gather, attrs: {axis: 2}, inputs: [x, x2]}
    - {name: gather2, op: Gather, attrs: {axis: -3}, inputs: [gather, x3]}
    outputs: [gather2]
- <<: &h182c2c {description: 'One loop for many pointwise layers still broadcasts each input, and sizes each output.', tags: [generated]}
  id: pointwise-cluster
  graph:
    inputs:
      x: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [2, 6, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x4]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, transpose]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [sub, mul]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [maximum]}
    outputs: [mul, sigmoid]
- <<: *h182c2c
  id: pointwise-cluster.wiring1.cube
  graph:
    inputs:
      x3: {dtype: float32, shape: [4, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [-1]}
      k2: {dtype: float32, shape: [], data: [-1]}
      k3: {dtype: float32, shape: [], data: [0.3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x4]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x3, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [transpose, k2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, mul]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [mul2, k3]}
    - {name: select, op: Select, inputs: [greater, x3, mul2]}
    - {name: maximum2, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [select, x3]}
    outputs: [maximum, mul2, maximum2]
- <<: *h182c2c
  id: pointwise-cluster.wiring2.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 16], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [3, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [2, 16, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x4]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, x3]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub, x3]}
    - {name: sub3, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub2, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub3, x2]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sigmoid, sub3]}
    outputs: [sub, mul, add]
- <<: *h182c2c
  id: pointwise-cluster.wiring5.unit
  graph:
    inputs:
      x2: {dtype: float32, shape: [3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [6, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [3, 1, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [0.3]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x4]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [transpose, k]}
    - {name: select, op: Select, inputs: [greater, x2, transpose]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, select]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, select]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [mul, x2]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [maximum, x3]}
    outputs: [select, sub2]
- <<: *h182c2c
  id: pointwise-cluster.wiring3
  graph:
    inputs:
      x3: {dtype: float32, shape: [1, 3, 2], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [6, 2, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [0.3]}
      k2: {dtype: float32, shape: [], data: [0.3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x4]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [transpose]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [sigmoid, k]}
    - {name: select, op: Select, inputs: [greater, x3, sigmoid]}
    - {name: greater2, op: Comparison, attrs: {operation: greater}, inputs: [select, k2]}
    - {name: select2, op: Select, inputs: [greater2, x3, select]}
    - {name: sigmoid2, op: Activation, attrs: {function: sigmoid}, inputs: [sigmoid]}
    - {name: sigmoid3, op: Activation, attrs: {function: sigmoid}, inputs: [sigmoid]}
    - {name: sigmoid4, op: Activation, attrs: {function: sigmoid}, inputs: [select2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [select, x3]}
    outputs: [sigmoid2, sigmoid3, sigmoid4, mul]
- <<: *h182c2c
  id: pointwise-cluster.wiring6.long
  graph:
    inputs:
      x: {dtype: float32, shape: [], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 6, 19], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [3, 19, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x4]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [transpose, x2]}
    - {name: maximum2, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [transpose, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, maximum2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [maximum2, maximum]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, x3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, transpose]}
    outputs: [sub, add, add2]
- <<: *h182c2c
  id: pointwise-cluster.wiring4
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [5, 6, 2], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [5, 2, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [0.3]}
      k2: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x4]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x3, k]}
    - {name: select, op: Select, inputs: [greater, transpose, x3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [select, k2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, add]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, x]}
    outputs: [select, add2, add3]
- <<: *h182c2c
  id: pointwise-cluster.wiring7
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 1, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [2, 5, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [-1]}
      k2: {dtype: float32, shape: [], data: [0.3]}
      k3: {dtype: float32, shape: [], data: [0.3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x4]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mul, x]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x2, k2]}
    - {name: select, op: Select, inputs: [greater, sub, x2]}
    - {name: greater2, op: Comparison, attrs: {operation: greater}, inputs: [mul, k3]}
    - {name: select2, op: Select, inputs: [greater2, x3, mul]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [sub, mul]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [maximum, x3]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [mul2]}
    outputs: [sub, select, select2, sigmoid]
- <<: *h182c2c
  id: pointwise-cluster.wiring8
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 3, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [5, 4, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x4]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x3]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x2, x]}
    - {name: maximum2, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [maximum, x]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [maximum2, maximum]}
    outputs: [add, add2]
- <<: *h182c2c
  id: pointwise-cluster.wiring9
  graph:
    inputs:
      x3: {dtype: float32, shape: [1, 4, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [5, 6, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [0.5]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x4]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, x3]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x3, transpose]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul2, x3]}
    - {name: mul4, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul3, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [mul4]}
    outputs: [mul, sigmoid]
- <<: *h182c2c
  id: pointwise-cluster.wiring10
  graph:
    inputs:
      x2: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [4, 3, 2], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [-1]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x4]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [transpose, x2]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, sub]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k2]}
    - {name: sub3, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [add, sub]}
    outputs: [maximum, sub2, mul, sub3]
- <<: *h182c2c
  id: pointwise-cluster.wiring11
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 2, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 2, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [3, 6, 2], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [0.3]}
      k2: {dtype: float32, shape: [], data: [0.3]}
      k3: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x4]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x3, x2]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x3, k]}
    - {name: select, op: Select, inputs: [greater, maximum, x3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [select, x2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x2]}
    - {name: greater2, op: Comparison, attrs: {operation: greater}, inputs: [x2, k2]}
    - {name: select2, op: Select, inputs: [greater2, k3, x2]}
    - {name: maximum2, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [select2, transpose]}
    - {name: maximum3, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, maximum2]}
    outputs: [mul, add, maximum3]
- <<: *h182c2c
  id: pointwise-cluster.float16
  graph:
    inputs:
      x3: {dtype: float16, shape: [], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float16, shape: [5, 6, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float16, shape: [], data: [0.5]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x4]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [transpose]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [sub, x3]}
    - {name: sigmoid2, op: Activation, attrs: {function: sigmoid}, inputs: [maximum]}
    outputs: [sigmoid, sigmoid2]
- <<: *h182c2c
  id: pointwise-cluster.bfloat16
  graph:
    inputs:
      x: {dtype: bfloat16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: bfloat16, shape: [2, 3, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: bfloat16, shape: [], data: [0.30078125]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x4]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [mul, x]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [mul]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [maximum, k]}
    - {name: select, op: Select, inputs: [greater, transpose, maximum]}
    outputs: [sigmoid, select]
- <<: *h414da9
  id: post-operand-transposed
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 19, 4, 5]}
      x2: {dtype: float32, shape: [19, 1, 1]}
    constants:
      w: {dtype: float32, shape: [19, 19, 2, 2], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [transpose_convolution2d, x2]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-transposed.nhwc.distinct.whole.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6, 4, 5]}
      x2: {dtype: float32, shape: [2, 12, 8, 6]}
    constants:
      w: {dtype: float32, shape: [6, 2, 2, 5], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, transpose_convolution2d]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-transposed.packed.first-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 16, 4, 5]}
      x2: {dtype: float32, shape: [8, 1]}
    constants:
      w: {dtype: float32, shape: [16, 16, 2, 2], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, transpose_convolution2d]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-transposed.nhwc.packed.each-batch
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 16]}
      x2: {dtype: float32, shape: [2, 1, 1, 8]}
    constants:
      w: {dtype: float32, shape: [8, 2, 2, 16], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose_convolution2d, x2]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-transposed.distinct.last-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6, 6, 7]}
      x2: {dtype: float32, shape: [14]}
    constants:
      w: {dtype: float32, shape: [3, 6, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, transpose_convolution2d]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-transposed.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 22, 5, 4], scale: 0.0282, zero_point: 24}
      x2: {dtype: int8, shape: [19, 1, 1], scale: 0.058, zero_point: 16}
    constants:
      w: {dtype: int8, shape: [19, 22, 2, 2], scale: [0.00319, 0.00233, 0.00132, 0.00112, 0.00227, 0.00282, 0.00281, 0.00197, 0.00225, 0.00181, 0.00208, 0.00323, 0.00301, 0.00199, 0.0032, 0.00182, 0.00227, 0.0011, 0.00137], axis: 0}
      b: {dtype: int32, shape: [19], scale: [8.9958005e-05, 6.5706e-05, 3.7224003e-05, 3.1584e-05, 6.4014006e-05, 7.9524005e-05, 7.9242e-05, 5.5554003e-05, 6.3449996e-05, 5.1042003e-05, 5.8656e-05, 9.1085996e-05, 8.4882005e-05, 5.6118002e-05, 9.024e-05, 5.1324e-05, 6.4014006e-05, 3.102e-05, 3.8634e-05], axis: 0}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.058, zero_point: 16}]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [transpose_convolution2d, x2]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-layer-norm
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 22, 5, 4]}
      x2: {dtype: float32, shape: [22, 1, 1]}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: layer_normalization, op: LayerNormalization, inputs: [x, k, k2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [layer_normalization, x2]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-layer-norm.nhwc.distinct.first-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 7, 6, 6]}
      x2: {dtype: float32, shape: [7, 1, 1]}
    constants:
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: layer_normalization, op: LayerNormalization, inputs: [x, k, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, layer_normalization]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-layer-norm.nhwc.packed.each-batch
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 4, 16]}
      x2: {dtype: float32, shape: [2, 1, 1, 16]}
    constants:
      k: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: layer_normalization, op: LayerNormalization, inputs: [x, k, k2]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [layer_normalization, x2]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-layer-norm.packed.last-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 16, 5, 4]}
      x2: {dtype: float32, shape: [4]}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: layer_normalization, op: LayerNormalization, inputs: [x, k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, layer_normalization]}
    outputs: [add]
- <<: *h414da9
  id: post-operand-layer-norm.distinct.whole.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 4, 7]}
      x2: {dtype: float32, shape: [2, 3, 4, 7]}
    constants:
      k: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: layer_normalization, op: LayerNormalization, inputs: [x, k, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, layer_normalization]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-layer-norm.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 19, 4, 5], scale: 0.0332, zero_point: 32}
      x2: {dtype: int8, shape: [19, 1, 1], scale: 0.0304, zero_point: -35}
    constants:
      k: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: layer_normalization, op: LayerNormalization, inputs: [x, k, k2], outputs: [{dtype: int8, scale: 0.0304, zero_point: -35}]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [layer_normalization, x2], outputs: [{dtype: int8, scale: 0.0554, zero_point: 7}]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-group-norm
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 19, 5, 4]}
      x2: {dtype: float32, shape: [19, 1, 1]}
    constants:
      k: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1, layout: nchw}, inputs: [x, k, k2]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [group_normalization, x2]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-group-norm.nhwc.packed.first-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 4, 8]}
      x2: {dtype: float32, shape: [5, 1, 1]}
    constants:
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1}, inputs: [x, k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, group_normalization]}
    outputs: [add]
- <<: *h414da9
  id: post-operand-group-norm.nhwc.whole
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 19]}
      x2: {dtype: float32, shape: [2, 4, 5, 19]}
    constants:
      k: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1}, inputs: [x, k, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [group_normalization, x2]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-group-norm.distinct.last-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 7, 6]}
      x2: {dtype: float32, shape: [6]}
    constants:
      k: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1, layout: nchw}, inputs: [x, k, k2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [group_normalization, x2]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-group-norm.each-batch.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 19, 5, 4]}
      x2: {dtype: float32, shape: [2, 19, 1, 1]}
    constants:
      k: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1, layout: nchw}, inputs: [x, k, k2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, group_normalization]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-group-norm.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 19, 4, 5], scale: 0.0331, zero_point: 27}
      x2: {dtype: int8, shape: [19, 1, 1], scale: 0.0323, zero_point: -11}
    constants:
      k: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1, layout: nchw}, inputs: [x, k, k2], outputs: [{dtype: int8, scale: 0.0323, zero_point: -11}]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [group_normalization, x2]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-conv3d.nhwc.distinct.last-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 6, 4, 3]}
      x2: {dtype: float32, shape: [4, 1]}
    constants:
      w: {dtype: float32, shape: [5, 3, 3, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {padding: [1, 1, 1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x2, convolution3d]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-conv3d.packed.whole
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 8, 2, 4, 5]}
      x2: {dtype: float32, shape: [2, 16, 2, 4, 5]}
    constants:
      w: {dtype: float32, shape: [16, 8, 3, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, padding: [1, 1, 1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [convolution3d, x2]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-conv3d.distinct.first-axis.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 2, 4, 6]}
      x2: {dtype: float32, shape: [2, 1, 1]}
    constants:
      w: {dtype: float32, shape: [5, 5, 3, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, padding: [1, 1, 1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, convolution3d]}
    outputs: [add]
- <<: *h414da9
  id: post-operand-conv3d.distinct
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6, 2, 7, 6]}
      x2: {dtype: float32, shape: [3, 1, 1, 1]}
    constants:
      w: {dtype: float32, shape: [3, 6, 3, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, padding: [1, 1, 1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution3d, x2]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-conv3d.nhwc.distinct.each-batch.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 6, 4, 5]}
      x2: {dtype: float32, shape: [2, 1, 1, 1, 3]}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3, 5], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {padding: [1, 1, 1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x2, convolution3d]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-conv3d.nhwc.packed.first-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 4, 5, 16]}
      x2: {dtype: float32, shape: [2, 1, 1, 1]}
    constants:
      w: {dtype: float32, shape: [8, 3, 3, 3, 16], data: {generator: uniform, low: -0.1, high: 0.1}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {padding: [1, 1, 1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution3d, x2]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-conv3d.bfloat16.packed.first-axis.operand-first
  graph:
    inputs:
      x: {dtype: bfloat16, shape: [2, 16, 2, 5, 4]}
      x2: {dtype: bfloat16, shape: [2, 1, 1]}
    constants:
      w: {dtype: bfloat16, shape: [8, 16, 3, 3, 3], data: {generator: uniform, low: -0.1, high: 0.1}}
      k: {dtype: bfloat16, shape: [8]}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, padding: [1, 1, 1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, convolution3d]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-conv3d.qint8.nhwc.packed.whole
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 2, 5, 4, 8], scale: 0.0329, zero_point: -10}
      x2: {dtype: int8, shape: [2, 2, 5, 4, 16], scale: 0.0828, zero_point: -11}
    constants:
      w: {dtype: int8, shape: [16, 3, 3, 3, 8], scale: [0.00208, 0.00209, 0.00111, 0.00203, 0.00093, 0.000845, 0.00126, 0.00175, 0.000666, 0.000646, 0.00084, 0.00199, 0.000877, 0.000768, 0.00204, 0.00158], axis: 0}
      b: {dtype: int32, shape: [16], scale: [6.8432004e-05, 6.876101e-05, 3.6519e-05, 6.6787004e-05, 3.0597002e-05, 2.78005e-05, 4.1454005e-05, 5.7575005e-05, 2.19114e-05, 2.12534e-05, 2.7636e-05, 6.5471e-05, 2.8853301e-05, 2.5267202e-05, 6.7116e-05, 5.1982006e-05], axis: 0}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {padding: [1, 1, 1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0828, zero_point: -11}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution3d, x2], outputs: [{dtype: int8, scale: 0.838, zero_point: -11}]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-conv3d.qint16.packed.each-batch.operand-first
  graph:
    inputs:
      x: {dtype: int16, shape: [2, 16, 2, 5, 4], scale: 0.00011}
      x2: {dtype: int16, shape: [2, 8, 1, 1, 1], scale: 0.000292}
    constants:
      w: {dtype: int8, shape: [8, 16, 3, 3, 3], scale: [0.000933, 0.000913, 0.00139, 0.00144, 0.000755, 0.00129, 0.00125, 0.000703], axis: 0}
      b: {dtype: int64, shape: [8], scale: [1.02630004e-07, 1.0043e-07, 1.529e-07, 1.584e-07, 8.305e-08, 1.419e-07, 1.375e-07, 7.733e-08], axis: 0}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, padding: [1, 1, 1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int16, scale: 0.000292}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, convolution3d], outputs: [{dtype: int16, scale: 0.000446}]}
    outputs: [add]
- <<: *h414da9
  id: post-operand-conv3d.qint16.nhwc.distinct.last-axis
  graph:
    inputs:
      x: {dtype: int16, shape: [2, 2, 6, 7, 6], scale: 0.000118}
      x2: {dtype: int16, shape: [7, 1], scale: 0.000357}
    constants:
      w: {dtype: int8, shape: [5, 3, 3, 3, 6], scale: 0.00173}
      b: {dtype: int64, shape: [5], scale: 2.0414001e-07}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {padding: [1, 1, 1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int16, scale: 0.000357}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution3d, x2], outputs: [{dtype: int16, scale: 0.00228}]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-average-pool3d
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 19, 2, 4, 5]}
      x2: {dtype: float32, shape: [19, 1, 1, 1]}
    layers:
    - {name: average, op: Pooling3d, attrs: {layout: ncdhw, padding: [0, 1, 0, 1, 0, 1], function: average, window: [2, 2, 2]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [average, x2]}
    outputs: [add]
- <<: *h414da9
  id: post-operand-average-pool3d.nhwc.distinct.whole.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 6, 4, 5]}
      x2: {dtype: float32, shape: [2, 2, 6, 4, 5]}
    layers:
    - {name: average, op: Pooling3d, attrs: {padding: [0, 1, 0, 1, 0, 1], function: average, window: [2, 2, 2]}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, average]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-average-pool3d.packed.each-batch.operand-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 16, 2, 5, 4]}
      x2: {dtype: float32, shape: [2, 16, 1, 1, 1]}
    layers:
    - {name: average, op: Pooling3d, attrs: {layout: ncdhw, padding: [0, 1, 0, 1, 0, 1], function: average, window: [2, 2, 2]}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, average]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-average-pool3d.nhwc.first-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 5, 4, 22]}
      x2: {dtype: float32, shape: [2, 1, 1, 1]}
    layers:
    - {name: average, op: Pooling3d, attrs: {padding: [0, 1, 0, 1, 0, 1], function: average, window: [2, 2, 2]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [average, x2]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-average-pool3d.distinct.last-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6, 2, 6, 7]}
      x2: {dtype: float32, shape: [7]}
    layers:
    - {name: average, op: Pooling3d, attrs: {layout: ncdhw, padding: [0, 1, 0, 1, 0, 1], function: average, window: [2, 2, 2]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [average, x2]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-average-pool3d.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 22, 2, 4, 5], scale: 0.028, zero_point: -12}
      x2: {dtype: int8, shape: [22, 1, 1, 1], scale: 0.028, zero_point: -12}
    layers:
    - {name: average, op: Pooling3d, attrs: {layout: ncdhw, padding: [0, 1, 0, 1, 0, 1], function: average, window: [2, 2, 2]}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [average, x2]}
    outputs: [maximum]
- <<: *h414da9
  id: post-operand-average-pool3d.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [2, 22, 2, 4, 5]}
      x2: {dtype: float16, shape: [22, 1, 1, 1]}
    layers:
    - {name: average, op: Pooling3d, attrs: {layout: ncdhw, padding: [0, 1, 0, 1, 0, 1], function: average, window: [2, 2, 2]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [average, x2]}
    outputs: [add]
- <<: *h414da9
  id: post-operand-average-pool3d.quint8
  graph:
    inputs:
      x: {dtype: uint8, shape: [2, 19, 2, 4, 5], scale: 0.0342, zero_point: 92}
      x2: {dtype: uint8, shape: [19, 1, 1, 1], scale: 0.0342, zero_point: 92}
    layers:
    - {name: average, op: Pooling3d, attrs: {layout: ncdhw, padding: [0, 1, 0, 1, 0, 1], function: average, window: [2, 2, 2]}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [average, x2], outputs: [{dtype: uint8, scale: 0.134, zero_point: 98}]}
    outputs: [mul]
- <<: *h414da9
  id: post-operand-average-pool3d.bfloat16
  graph:
    inputs:
      x: {dtype: bfloat16, shape: [2, 22, 2, 4, 5]}
      x2: {dtype: bfloat16, shape: [22, 1, 1, 1]}
    layers:
    - {name: average, op: Pooling3d, attrs: {layout: ncdhw, padding: [0, 1, 0, 1, 0, 1], function: average, window: [2, 2, 2]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [average, x2]}
    outputs: [sub]
- <<: *h414da9
  id: post-operand-average-pool3d.qint16
  graph:
    inputs:
      x: {dtype: int16, shape: [2, 19, 2, 4, 5], scale: 0.000125}
      x2: {dtype: int16, shape: [19, 1, 1, 1], scale: 0.000125}
    layers:
    - {name: average, op: Pooling3d, attrs: {layout: ncdhw, padding: [0, 1, 0, 1, 0, 1], function: average, window: [2, 2, 2]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [average, x2], outputs: [{dtype: int16, scale: 0.000234}]}
    outputs: [add]
- <<: &h4e3e00 {description: 'A fused last stage is in each of a kernel''s paths: for one row, whole vectors and tails.', tags: [generated]}
  id: sized-dense-one-odd-row
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    outputs: [relu]
- <<: *h4e3e00
  id: sized-dense-one-odd-row.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [fully_connected]}
    outputs: [clamp]
- <<: *h4e3e00
  id: sized-dense-one-odd-row.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [fully_connected]}
    outputs: [leaky_relu]
- <<: *h4e3e00
  id: sized-dense-one-odd-row.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [fully_connected]}
    outputs: [sigmoid]
- <<: *h4e3e00
  id: sized-dense-one-odd-row.hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [fully_connected]}
    outputs: [hard_swish]
- <<: *h4e3e00
  id: sized-dense-one-odd-row.mish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [fully_connected]}
    outputs: [mish]
- <<: *h4e3e00
  id: sized-dense-one-odd-row.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 19]}
      x2: {dtype: float32, shape: [1, 23]}
    constants:
      w: {dtype: float32, shape: [23, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x2]}
    outputs: [add]
- <<: *h4e3e00
  id: sized-dense-one-odd-row.gains
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
      k2: {dtype: float32, shape: [23], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    outputs: [mul]
- <<: *h4e3e00
  id: sized-dense-one-packed-row.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [1, 32]}}
    constants:
      w: {dtype: float32, shape: [16, 32], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [fully_connected]}
    outputs: [clamp]
- <<: *h4e3e00
  id: sized-dense-one-packed-row.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [1, 32]}}
    constants:
      w: {dtype: float32, shape: [16, 32], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [fully_connected]}
    outputs: [leaky_relu]
- <<: *h4e3e00
  id: sized-dense-one-packed-row.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [1, 32]}}
    constants:
      w: {dtype: float32, shape: [16, 32], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [fully_connected]}
    outputs: [sigmoid]
- <<: *h4e3e00
  id: sized-dense-one-packed-row.hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 32]}}
    constants:
      w: {dtype: float32, shape: [16, 32], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [fully_connected]}
    outputs: [hard_swish]
- <<: *h4e3e00
  id: sized-dense-one-packed-row.mish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 32]}}
    constants:
      w: {dtype: float32, shape: [16, 32], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [fully_connected]}
    outputs: [mish]
- <<: *h4e3e00
  id: sized-dense-one-packed-row.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 32]}
      x2: {dtype: float32, shape: [1, 16]}
    constants:
      w: {dtype: float32, shape: [16, 32], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x2]}
    outputs: [add]
- <<: *h4e3e00
  id: sized-dense-one-packed-row.gains
  graph:
    inputs: {x: {dtype: float32, shape: [1, 32]}}
    constants:
      w: {dtype: float32, shape: [16, 32], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    outputs: [mul]
- <<: *h4e3e00
  id: sized-dense-tails
  graph:
    inputs: {x: {dtype: float32, shape: [11, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    outputs: [relu]
- <<: *h4e3e00
  id: sized-dense-tails.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [11, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [fully_connected]}
    outputs: [clamp]
- <<: *h4e3e00
  id: sized-dense-tails.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [11, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [fully_connected]}
    outputs: [leaky_relu]
- <<: *h4e3e00
  id: sized-dense-tails.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [11, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [fully_connected]}
    outputs: [sigmoid]
- <<: *h4e3e00
  id: sized-dense-tails.hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [11, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [fully_connected]}
    outputs: [hard_swish]
- <<: *h4e3e00
  id: sized-dense-tails.mish
  graph:
    inputs: {x: {dtype: float32, shape: [11, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [fully_connected]}
    outputs: [mish]
- <<: *h4e3e00
  id: sized-dense-tails.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [11, 19]}
      x2: {dtype: float32, shape: [11, 23]}
    constants:
      w: {dtype: float32, shape: [23, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x2]}
    outputs: [add]
- <<: *h4e3e00
  id: sized-dense-tails.gains
  graph:
    inputs: {x: {dtype: float32, shape: [11, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
      k2: {dtype: float32, shape: [23], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    outputs: [mul]
- <<: *h4e3e00
  id: sized-dense-packed
  graph:
    inputs: {x: {dtype: float32, shape: [8, 16]}}
    constants:
      w: {dtype: float32, shape: [32, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    outputs: [relu]
- <<: *h4e3e00
  id: sized-dense-packed.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [8, 16]}}
    constants:
      w: {dtype: float32, shape: [32, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [fully_connected]}
    outputs: [clamp]
- <<: *h4e3e00
  id: sized-dense-packed.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [8, 16]}}
    constants:
      w: {dtype: float32, shape: [32, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [fully_connected]}
    outputs: [leaky_relu]
- <<: *h4e3e00
  id: sized-dense-packed.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [8, 16]}}
    constants:
      w: {dtype: float32, shape: [32, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [fully_connected]}
    outputs: [sigmoid]
- <<: *h4e3e00
  id: sized-dense-packed.hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [8, 16]}}
    constants:
      w: {dtype: float32, shape: [32, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [fully_connected]}
    outputs: [hard_swish]
- <<: *h4e3e00
  id: sized-dense-packed.mish
  graph:
    inputs: {x: {dtype: float32, shape: [8, 16]}}
    constants:
      w: {dtype: float32, shape: [32, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [fully_connected]}
    outputs: [mish]
- <<: *h4e3e00
  id: sized-dense-packed.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 16]}
      x2: {dtype: float32, shape: [8, 32]}
    constants:
      w: {dtype: float32, shape: [32, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x2]}
    outputs: [add]
- <<: *h4e3e00
  id: sized-dense-packed.gains
  graph:
    inputs: {x: {dtype: float32, shape: [8, 16]}}
    constants:
      w: {dtype: float32, shape: [32, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [32]}
      k2: {dtype: float32, shape: [32], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    outputs: [mul]
- <<: *h4e3e00
  id: sized-pointwise-one-odd-row
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19, 1, 1]}}
    constants:
      w: {dtype: float32, shape: [23, 19, 1, 1], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    outputs: [relu]
- <<: *h4e3e00
  id: sized-pointwise-one-odd-row.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19, 1, 1]}}
    constants:
      w: {dtype: float32, shape: [23, 19, 1, 1], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [convolution2d]}
    outputs: [clamp]
- <<: *h4e3e00
  id: sized-pointwise-one-odd-row.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 1, 1, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [convolution2d]}
    outputs: [leaky_relu]
- <<: *h4e3e00
  id: sized-pointwise-one-odd-row.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 1, 1, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [convolution2d]}
    outputs: [sigmoid]
- <<: *h4e3e00
  id: sized-pointwise-one-odd-row.hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 1, 1, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [convolution2d]}
    outputs: [hard_swish]
- <<: *h4e3e00
  id: sized-pointwise-one-odd-row.mish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 1, 1, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [convolution2d]}
    outputs: [mish]
- <<: *h4e3e00
  id: sized-pointwise-one-odd-row.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 19, 1, 1]}
      x2: {dtype: float32, shape: [1, 23, 1, 1]}
    constants:
      w: {dtype: float32, shape: [23, 19, 1, 1], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    outputs: [add]
- <<: *h4e3e00
  id: sized-pointwise-one-odd-row.gains
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 1, 1, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
      k2: {dtype: float32, shape: [23], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *h4e3e00
  id: sized-pointwise-one-packed-row.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 32]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 32], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [convolution2d]}
    outputs: [clamp]
- <<: *h4e3e00
  id: sized-pointwise-one-packed-row.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 32]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 32], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [convolution2d]}
    outputs: [leaky_relu]
- <<: *h4e3e00
  id: sized-pointwise-one-packed-row.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 32]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 32], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [convolution2d]}
    outputs: [sigmoid]
- <<: *h4e3e00
  id: sized-pointwise-one-packed-row.hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 32]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 32], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [convolution2d]}
    outputs: [hard_swish]
- <<: *h4e3e00
  id: sized-pointwise-one-packed-row.mish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 32]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 32], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [convolution2d]}
    outputs: [mish]
- <<: *h4e3e00
  id: sized-pointwise-one-packed-row.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 32, 1, 1]}
      x2: {dtype: float32, shape: [1, 16, 1, 1]}
    constants:
      w: {dtype: float32, shape: [16, 32, 1, 1], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    outputs: [add]
- <<: *h4e3e00
  id: sized-pointwise-one-packed-row.gains
  graph:
    inputs: {x: {dtype: float32, shape: [1, 32, 1, 1]}}
    constants:
      w: {dtype: float32, shape: [16, 32, 1, 1], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [16, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *h4e3e00
  id: sized-pointwise-tails
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 11, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 1, 1, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    outputs: [relu]
- <<: *h4e3e00
  id: sized-pointwise-tails.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19, 3, 11]}}
    constants:
      w: {dtype: float32, shape: [23, 19, 1, 1], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [convolution2d]}
    outputs: [clamp]
- <<: *h4e3e00
  id: sized-pointwise-tails.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 11, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 1, 1, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [convolution2d]}
    outputs: [leaky_relu]
- <<: *h4e3e00
  id: sized-pointwise-tails.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 11, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 1, 1, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [convolution2d]}
    outputs: [sigmoid]
- <<: *h4e3e00
  id: sized-pointwise-tails.hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 11, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 1, 1, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [convolution2d]}
    outputs: [hard_swish]
- <<: *h4e3e00
  id: sized-pointwise-tails.mish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19, 3, 11]}}
    constants:
      w: {dtype: float32, shape: [23, 19, 1, 1], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [convolution2d]}
    outputs: [mish]
- <<: *h4e3e00
  id: sized-pointwise-tails.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 11, 19]}
      x2: {dtype: float32, shape: [1, 3, 11, 23]}
    constants:
      w: {dtype: float32, shape: [23, 1, 1, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    outputs: [add]
- <<: *h4e3e00
  id: sized-pointwise-tails.gains
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19, 3, 11]}}
    constants:
      w: {dtype: float32, shape: [23, 19, 1, 1], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23]}
      k2: {dtype: float32, shape: [23, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *h4e3e00
  id: sized-pointwise-packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 8, 16]}}
    constants:
      w: {dtype: float32, shape: [32, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    outputs: [relu]
- <<: *h4e3e00
  id: sized-pointwise-packed.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 8, 16]}}
    constants:
      w: {dtype: float32, shape: [32, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [convolution2d]}
    outputs: [clamp]
- <<: *h4e3e00
  id: sized-pointwise-packed.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 8, 16]}}
    constants:
      w: {dtype: float32, shape: [32, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [convolution2d]}
    outputs: [leaky_relu]
- <<: *h4e3e00
  id: sized-pointwise-packed.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 3, 8]}}
    constants:
      w: {dtype: float32, shape: [32, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [convolution2d]}
    outputs: [sigmoid]
- <<: *h4e3e00
  id: sized-pointwise-packed.hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 8, 16]}}
    constants:
      w: {dtype: float32, shape: [32, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [convolution2d]}
    outputs: [hard_swish]
- <<: *h4e3e00
  id: sized-pointwise-packed.mish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 3, 8]}}
    constants:
      w: {dtype: float32, shape: [32, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [convolution2d]}
    outputs: [mish]
- <<: *h4e3e00
  id: sized-pointwise-packed.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 16, 3, 8]}
      x2: {dtype: float32, shape: [1, 32, 3, 8]}
    constants:
      w: {dtype: float32, shape: [32, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    outputs: [add]
- <<: *h4e3e00
  id: sized-pointwise-packed.gains
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 3, 8]}}
    constants:
      w: {dtype: float32, shape: [32, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [32]}
      k2: {dtype: float32, shape: [32, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *h4e3e00
  id: sized-depthwise-one-odd-row.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 19]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [depthwise_convolution2d]}
    outputs: [clamp]
- <<: *h4e3e00
  id: sized-depthwise-one-odd-row.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 19]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [depthwise_convolution2d]}
    outputs: [leaky_relu]
- <<: *h4e3e00
  id: sized-depthwise-one-odd-row.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 19]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [depthwise_convolution2d]}
    outputs: [sigmoid]
- <<: *h4e3e00
  id: sized-depthwise-one-odd-row.hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 19]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [depthwise_convolution2d]}
    outputs: [hard_swish]
- <<: *h4e3e00
  id: sized-depthwise-one-odd-row.mish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19, 1, 1]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [depthwise_convolution2d]}
    outputs: [mish]
- <<: *h4e3e00
  id: sized-depthwise-one-odd-row.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 19, 1, 1]}
      x2: {dtype: float32, shape: [1, 19, 1, 1]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, x2]}
    outputs: [add]
- <<: *h4e3e00
  id: sized-depthwise-one-odd-row.gains
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19, 1, 1]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
      k2: {dtype: float32, shape: [19, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    outputs: [mul]
- <<: *h4e3e00
  id: sized-depthwise-one-packed-row
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 32]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 32], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [depthwise_convolution2d]}
    outputs: [relu]
- <<: *h4e3e00
  id: sized-depthwise-one-packed-row.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [1, 32, 1, 1]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 32], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [depthwise_convolution2d]}
    outputs: [clamp]
- <<: *h4e3e00
  id: sized-depthwise-one-packed-row.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [1, 32, 1, 1]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 32], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [depthwise_convolution2d]}
    outputs: [leaky_relu]
- <<: *h4e3e00
  id: sized-depthwise-one-packed-row.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 32]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 32], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [depthwise_convolution2d]}
    outputs: [sigmoid]
- <<: *h4e3e00
  id: sized-depthwise-one-packed-row.hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 1, 32]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 32], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [depthwise_convolution2d]}
    outputs: [hard_swish]
- <<: *h4e3e00
  id: sized-depthwise-one-packed-row.mish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 32, 1, 1]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 32], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [depthwise_convolution2d]}
    outputs: [mish]
- <<: *h4e3e00
  id: sized-depthwise-one-packed-row.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 1, 1, 32]}
      x2: {dtype: float32, shape: [1, 1, 1, 32]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 32], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, x2]}
    outputs: [add]
- <<: *h4e3e00
  id: sized-depthwise-one-packed-row.gains
  graph:
    inputs: {x: {dtype: float32, shape: [1, 32, 1, 1]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 32], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [32]}
      k2: {dtype: float32, shape: [32, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    outputs: [mul]
- <<: *h4e3e00
  id: sized-depthwise-tails
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 11, 19]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [depthwise_convolution2d]}
    outputs: [relu]
- <<: *h4e3e00
  id: sized-depthwise-tails.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 11, 19]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [depthwise_convolution2d]}
    outputs: [clamp]
- <<: *h4e3e00
  id: sized-depthwise-tails.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 11, 19]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [depthwise_convolution2d]}
    outputs: [leaky_relu]
- <<: *h4e3e00
  id: sized-depthwise-tails.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19, 3, 11]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [depthwise_convolution2d]}
    outputs: [sigmoid]
- <<: *h4e3e00
  id: sized-depthwise-tails.hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 11, 19]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [depthwise_convolution2d]}
    outputs: [hard_swish]
- <<: *h4e3e00
  id: sized-depthwise-tails.mish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 11, 19]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [depthwise_convolution2d]}
    outputs: [mish]
- <<: *h4e3e00
  id: sized-depthwise-tails.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 11, 19]}
      x2: {dtype: float32, shape: [1, 3, 11, 19]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, x2]}
    outputs: [add]
- <<: *h4e3e00
  id: sized-depthwise-tails.gains
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19, 3, 11]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
      k2: {dtype: float32, shape: [19, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    outputs: [mul]
- <<: *h4e3e00
  id: sized-depthwise-packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 8, 16]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [depthwise_convolution2d]}
    outputs: [relu]
- <<: *h4e3e00
  id: sized-depthwise-packed.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 3, 8]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [depthwise_convolution2d]}
    outputs: [clamp]
- <<: *h4e3e00
  id: sized-depthwise-packed.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 3, 8]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [depthwise_convolution2d]}
    outputs: [leaky_relu]
- <<: *h4e3e00
  id: sized-depthwise-packed.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 8, 16]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [depthwise_convolution2d]}
    outputs: [sigmoid]
- <<: *h4e3e00
  id: sized-depthwise-packed.hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 3, 8]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [depthwise_convolution2d]}
    outputs: [hard_swish]
- <<: *h4e3e00
  id: sized-depthwise-packed.mish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 3, 8]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [depthwise_convolution2d]}
    outputs: [mish]
- <<: *h4e3e00
  id: sized-depthwise-packed.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 8, 16]}
      x2: {dtype: float32, shape: [1, 3, 8, 16]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, x2]}
    outputs: [add]
- <<: *h4e3e00
  id: sized-depthwise-packed.gains
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 8, 16]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    outputs: [mul]
- <<: *h4e3e00
  id: sized-matmul-one-odd-row
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19]}}
    constants: {w: {dtype: float32, shape: [19, 23], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_mat_mul]}
    outputs: [relu]
- <<: *h4e3e00
  id: sized-matmul-one-odd-row.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19]}}
    constants: {w: {dtype: float32, shape: [19, 23], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [batch_mat_mul]}
    outputs: [clamp]
- <<: *h4e3e00
  id: sized-matmul-one-odd-row.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19]}}
    constants: {w: {dtype: float32, shape: [19, 23], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [batch_mat_mul]}
    outputs: [leaky_relu]
- <<: *h4e3e00
  id: sized-matmul-one-odd-row.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19]}}
    constants: {w: {dtype: float32, shape: [19, 23], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [batch_mat_mul]}
    outputs: [sigmoid]
- <<: *h4e3e00
  id: sized-matmul-one-odd-row.hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19]}}
    constants: {w: {dtype: float32, shape: [19, 23], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [batch_mat_mul]}
    outputs: [hard_swish]
- <<: *h4e3e00
  id: sized-matmul-one-odd-row.mish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19]}}
    constants: {w: {dtype: float32, shape: [19, 23], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [batch_mat_mul]}
    outputs: [mish]
- <<: *h4e3e00
  id: sized-matmul-one-odd-row.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 19]}
      x2: {dtype: float32, shape: [1, 23]}
    constants: {w: {dtype: float32, shape: [19, 23], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, x2]}
    outputs: [add]
- <<: *h4e3e00
  id: sized-matmul-one-odd-row.gains
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19]}}
    constants:
      w: {dtype: float32, shape: [19, 23], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *h4e3e00
  id: sized-matmul-tails
  graph:
    inputs: {x: {dtype: float32, shape: [11, 19]}}
    constants: {w: {dtype: float32, shape: [19, 23], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_mat_mul]}
    outputs: [relu]
- <<: *h4e3e00
  id: sized-matmul-tails.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [11, 19]}}
    constants: {w: {dtype: float32, shape: [19, 23], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [batch_mat_mul]}
    outputs: [clamp]
- <<: *h4e3e00
  id: sized-matmul-tails.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [11, 19]}}
    constants: {w: {dtype: float32, shape: [19, 23], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [batch_mat_mul]}
    outputs: [leaky_relu]
- <<: *h4e3e00
  id: sized-matmul-tails.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [11, 19]}}
    constants: {w: {dtype: float32, shape: [19, 23], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [batch_mat_mul]}
    outputs: [sigmoid]
- <<: *h4e3e00
  id: sized-matmul-tails.hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [11, 19]}}
    constants: {w: {dtype: float32, shape: [19, 23], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [batch_mat_mul]}
    outputs: [hard_swish]
- <<: *h4e3e00
  id: sized-matmul-tails.mish
  graph:
    inputs: {x: {dtype: float32, shape: [11, 19]}}
    constants: {w: {dtype: float32, shape: [19, 23], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [batch_mat_mul]}
    outputs: [mish]
- <<: *h4e3e00
  id: sized-matmul-tails.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [11, 19]}
      x2: {dtype: float32, shape: [11, 23]}
    constants: {w: {dtype: float32, shape: [19, 23], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, x2]}
    outputs: [add]
- <<: *h4e3e00
  id: sized-matmul-tails.gains
  graph:
    inputs: {x: {dtype: float32, shape: [11, 19]}}
    constants:
      w: {dtype: float32, shape: [19, 23], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [23], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *h4e3e00
  id: sized-conv-tails
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 11, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 3, 3, 19], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    outputs: [relu]
- <<: *h4e3e00
  id: sized-conv-tails.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19, 3, 11]}}
    constants:
      w: {dtype: float32, shape: [23, 19, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [convolution2d]}
    outputs: [clamp]
- <<: *h4e3e00
  id: sized-conv-tails.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 11, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 3, 3, 19], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [convolution2d]}
    outputs: [leaky_relu]
- <<: *h4e3e00
  id: sized-conv-tails.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19, 3, 11]}}
    constants:
      w: {dtype: float32, shape: [23, 19, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [convolution2d]}
    outputs: [sigmoid]
- <<: *h4e3e00
  id: sized-conv-tails.hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 11, 19]}}
    constants:
      w: {dtype: float32, shape: [23, 3, 3, 19], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [convolution2d]}
    outputs: [hard_swish]
- <<: *h4e3e00
  id: sized-conv-tails.mish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19, 3, 11]}}
    constants:
      w: {dtype: float32, shape: [23, 19, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [convolution2d]}
    outputs: [mish]
- <<: *h4e3e00
  id: sized-conv-tails.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 11, 19]}
      x2: {dtype: float32, shape: [1, 3, 11, 23]}
    constants:
      w: {dtype: float32, shape: [23, 3, 3, 19], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    outputs: [add]
- <<: *h4e3e00
  id: sized-conv-tails.gains
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19, 3, 11]}}
    constants:
      w: {dtype: float32, shape: [23, 19, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [23]}
      k2: {dtype: float32, shape: [23, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *h4e3e00
  id: sized-conv-packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 8, 16]}}
    constants:
      w: {dtype: float32, shape: [32, 3, 3, 16], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    outputs: [relu]
- <<: *h4e3e00
  id: sized-conv-packed.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 8, 16]}}
    constants:
      w: {dtype: float32, shape: [32, 3, 3, 16], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [convolution2d]}
    outputs: [clamp]
- <<: *h4e3e00
  id: sized-conv-packed.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 8, 16]}}
    constants:
      w: {dtype: float32, shape: [32, 3, 3, 16], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [convolution2d]}
    outputs: [leaky_relu]
- <<: *h4e3e00
  id: sized-conv-packed.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 8, 16]}}
    constants:
      w: {dtype: float32, shape: [32, 3, 3, 16], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [convolution2d]}
    outputs: [sigmoid]
- <<: *h4e3e00
  id: sized-conv-packed.hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 3, 8]}}
    constants:
      w: {dtype: float32, shape: [32, 16, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [convolution2d]}
    outputs: [hard_swish]
- <<: *h4e3e00
  id: sized-conv-packed.mish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 3, 8]}}
    constants:
      w: {dtype: float32, shape: [32, 16, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [convolution2d]}
    outputs: [mish]
- <<: *h4e3e00
  id: sized-conv-packed.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 8, 16]}
      x2: {dtype: float32, shape: [1, 3, 8, 32]}
    constants:
      w: {dtype: float32, shape: [32, 3, 3, 16], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [32]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    outputs: [add]
- <<: *h4e3e00
  id: sized-conv-packed.gains
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 8, 16]}}
    constants:
      w: {dtype: float32, shape: [32, 3, 3, 16], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [32]}
      k2: {dtype: float32, shape: [32], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: &hf2a1e0 {description: The rarer convolutions count their channels with every axis that lies inside them., tags: [generated]}
  id: staged-rarer-conv3d-bias
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19, 2, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [19, 19, 2, 2, 2], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [19]}
      k2: {dtype: float32, shape: [19, 1, 1, 1]}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, padding: [0, 1, 0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution3d, k2]}
    outputs: [add]
- <<: *hf2a1e0
  id: staged-rarer-conv3d-gains
  graph:
    inputs: {x: {dtype: float32, shape: [2, 19, 2, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [22, 19, 2, 2, 2], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [22]}
      k2: {dtype: float32, shape: [22, 1, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, padding: [0, 1, 0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution3d, k2]}
    outputs: [mul]
- <<: *hf2a1e0
  id: staged-rarer-conv3d-gains.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 2, 5, 4, 22]}}
    constants:
      w: {dtype: float32, shape: [22, 1, 3, 1, 22], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [22]}
      k2: {dtype: float32, shape: [22], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {padding: [0, 0, 1, 1, 0, 0]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution3d, k2]}
    outputs: [mul]
- <<: *hf2a1e0
  id: staged-rarer-conv3d-residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 22, 2, 4, 5]}
      x2: {dtype: float32, shape: [1, 22, 2, 4, 5]}
    constants:
      w: {dtype: float32, shape: [22, 22, 1, 3, 1], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [22]}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, padding: [0, 0, 1, 1, 0, 0]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution3d, x2]}
    outputs: [add]
- <<: *hf2a1e0
  id: staged-rarer-conv3d-residual.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 4, 5, 19]}
      x2: {dtype: float32, shape: [2, 2, 4, 5, 19]}
    constants:
      w: {dtype: float32, shape: [19, 1, 3, 1, 19], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {padding: [0, 0, 1, 1, 0, 0]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution3d, x2]}
    outputs: [add]
- <<: *hf2a1e0
  id: staged-rarer-transposed-bias
  graph:
    inputs: {x: {dtype: float32, shape: [2, 19, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [19, 19, 2, 2], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [19]}
      k2: {dtype: float32, shape: [19, 1, 1]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose_convolution2d, k2]}
    outputs: [add]
- <<: *hf2a1e0
  id: staged-rarer-transposed-bias.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 19]}}
    constants:
      w: {dtype: float32, shape: [22, 2, 2, 19], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [22]}
      k2: {dtype: float32, shape: [22]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose_convolution2d, k2]}
    outputs: [add]
- <<: *hf2a1e0
  id: staged-rarer-transposed-gains
  graph:
    inputs: {x: {dtype: float32, shape: [2, 22, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [19, 22, 2, 2], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [19]}
      k2: {dtype: float32, shape: [19, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose_convolution2d, k2]}
    outputs: [mul]
- <<: *hf2a1e0
  id: staged-rarer-transposed-gains.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 22]}}
    constants:
      w: {dtype: float32, shape: [22, 2, 2, 22], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [22]}
      k2: {dtype: float32, shape: [22], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose_convolution2d, k2]}
    outputs: [mul]
- <<: *hf2a1e0
  id: staged-rarer-transposed-residual
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 22, 5, 4]}
      x2: {dtype: float32, shape: [2, 22, 10, 8]}
    constants:
      w: {dtype: float32, shape: [22, 22, 2, 2], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [22]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose_convolution2d, x2]}
    outputs: [add]
- <<: *hf2a1e0
  id: staged-rarer-transposed-residual.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 22]}
      x2: {dtype: float32, shape: [2, 8, 10, 19]}
    constants:
      w: {dtype: float32, shape: [19, 2, 2, 22], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose_convolution2d, x2]}
    outputs: [add]
- <<: *hf2a1e0
  id: staged-rarer-grouped-bias
  graph:
    inputs: {x: {dtype: float32, shape: [2, 22, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [20, 11, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [20]}
      k2: {dtype: float32, shape: [20, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    outputs: [add]
- <<: *hf2a1e0
  id: staged-rarer-grouped-bias.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 22]}}
    constants:
      w: {dtype: float32, shape: [20, 3, 3, 11], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [20]}
      k2: {dtype: float32, shape: [20]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    outputs: [add]
- <<: *hf2a1e0
  id: staged-rarer-grouped-gains
  graph:
    inputs: {x: {dtype: float32, shape: [2, 20, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [22, 10, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [22]}
      k2: {dtype: float32, shape: [22, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [1, 1, 0, 1], groups: 2}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *hf2a1e0
  id: staged-rarer-grouped-gains.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 22]}}
    constants:
      w: {dtype: float32, shape: [22, 3, 3, 11], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [22]}
      k2: {dtype: float32, shape: [22], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *hf2a1e0
  id: staged-rarer-grouped-residual
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 22, 4, 5]}
      x2: {dtype: float32, shape: [1, 22, 4, 5]}
    constants:
      w: {dtype: float32, shape: [22, 11, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [22]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    outputs: [add]
- <<: *hf2a1e0
  id: staged-rarer-grouped-residual.nhwc
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 5, 22]}
      x2: {dtype: float32, shape: [1, 4, 5, 20]}
    constants:
      w: {dtype: float32, shape: [20, 3, 3, 11], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [20]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    outputs: [add]
- <<: *hf2a1e0
  id: staged-rarer-conv3d-bias.nhwc.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 2, 5, 4, 22]}}
    constants:
      w: {dtype: float32, shape: [19, 2, 2, 2, 22], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [19]}
      k2: {dtype: float32, shape: [19]}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {padding: [0, 1, 0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution3d, k2]}
    outputs: [add]
- <<: &h0bb453 {description: 'A fused stage finds its operand''s place in each image of a batch, not only in the first.', tags: [generated]}
  id: batched-conv
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6, 4, 7]}}
    constants:
      w: {dtype: float32, shape: [5, 6, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5, 1, 1], data: {generator: uniform, low: -1.5, high: 1.5}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [convolution2d, k2]}
    outputs: [prelu]
- <<: *h0bb453
  id: batched-conv.nhwc.packed.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 4, 5, 8]}
      x2: {dtype: float32, shape: [3, 4, 5, 16]}
    constants:
      w: {dtype: float32, shape: [16, 3, 3, 8], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    outputs: [add]
- <<: *h0bb453
  id: batched-conv.packed.batch-norm
  graph:
    inputs: {x: {dtype: float32, shape: [3, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [8, 16, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h0bb453
  id: batched-conv.nhwc.gains
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6, 7, 3]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *h0bb453
  id: batched-conv.prelu-scalar
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [], data: [0.25]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [1, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [convolution2d, k2]}
    outputs: [prelu]
- <<: *h0bb453
  id: batched-conv.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [convolution2d]}
    outputs: [leaky_relu]
- <<: *h0bb453
  id: batched-conv.bias
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [1, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    outputs: [add]
- <<: *h0bb453
  id: batched-conv.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [3, 3, 4, 7], scale: 0.0326, zero_point: -27}}
    constants:
      w: {dtype: int8, shape: [3, 3, 3, 3], scale: [0.00561, 0.00399, 0.00256], axis: 0}
      b: {dtype: int32, shape: [3], scale: [0.000182886, 0.00013007401, 8.3456e-05], axis: 0}
      k: {dtype: int8, shape: [3, 1, 1], scale: 0.0126, zero_point: 21}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.111, zero_point: -30}]}
    - {name: prelu, op: Prelu, inputs: [convolution2d, k], outputs: [{dtype: int8, scale: 0.104, zero_point: -41}]}
    outputs: [prelu]
- <<: *h0bb453
  id: batched-conv.float16
  graph:
    inputs: {x: {dtype: float16, shape: [3, 6, 4, 6]}}
    constants:
      w: {dtype: float16, shape: [5, 6, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float16, shape: [5]}
      k2: {dtype: float16, shape: [5, 1, 1], data: {generator: uniform, low: -1.5, high: 1.5}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [convolution2d, k2]}
    outputs: [prelu]
- <<: *h0bb453
  id: batched-pointwise
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 5, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3, 1, 1], data: {generator: uniform, low: -1.5, high: 1.5}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [convolution2d, k2]}
    outputs: [prelu]
- <<: *h0bb453
  id: batched-pointwise.nhwc.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [3, 7, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 1, 1, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [convolution2d]}
    outputs: [leaky_relu]
- <<: *h0bb453
  id: batched-pointwise.nhwc.packed.batch-norm
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 5, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [16], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h0bb453
  id: batched-pointwise.prelu-scalar
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [], data: [0.25]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [convolution2d, k2]}
    outputs: [prelu]
- <<: *h0bb453
  id: batched-pointwise.gains
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *h0bb453
  id: batched-pointwise.bias
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [5, 6, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    outputs: [add]
- <<: *h0bb453
  id: batched-pointwise.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 3, 7, 6]}
      x2: {dtype: float32, shape: [3, 3, 7, 6]}
    constants:
      w: {dtype: float32, shape: [3, 3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    outputs: [add]
- <<: *h0bb453
  id: batched-pointwise.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [3, 6, 7, 6], scale: 0.0296, zero_point: 33}}
    constants:
      w: {dtype: int8, shape: [5, 6, 1, 1], scale: 0.009}
      b: {dtype: int32, shape: [5], scale: 0.0002664}
      k: {dtype: int8, shape: [5, 1, 1], scale: 0.011, zero_point: -30}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.113, zero_point: -14}]}
    - {name: prelu, op: Prelu, inputs: [convolution2d, k], outputs: [{dtype: int8, scale: 0.106, zero_point: -23}]}
    outputs: [prelu]
- <<: *h0bb453
  id: batched-pointwise.float16
  graph:
    inputs: {x: {dtype: float16, shape: [3, 6, 4, 7]}}
    constants:
      w: {dtype: float16, shape: [5, 6, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [5]}
      k2: {dtype: float16, shape: [5, 1, 1], data: {generator: uniform, low: -1.5, high: 1.5}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [convolution2d, k2]}
    outputs: [prelu]
- <<: *h0bb453
  id: batched-depthwise
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 5], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5, 1, 1], data: {generator: uniform, low: -1.5, high: 1.5}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [depthwise_convolution2d, k2]}
    outputs: [prelu]
- <<: *h0bb453
  id: batched-depthwise.nhwc.packed.batch-norm
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 5, 8]}}
    constants:
      w: {dtype: float32, shape: [1, 2, 2, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [depthwise_convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h0bb453
  id: batched-depthwise.nhwc.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 6, 7, 5]}
      x2: {dtype: float32, shape: [3, 6, 7, 5]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 5], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, x2]}
    outputs: [add]
- <<: *h0bb453
  id: batched-depthwise.prelu-scalar
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 5], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [], data: [0.25]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [depthwise_convolution2d, k2]}
    outputs: [prelu]
- <<: *h0bb453
  id: batched-depthwise.packed.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [3, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [depthwise_convolution2d]}
    outputs: [leaky_relu]
- <<: *h0bb453
  id: batched-depthwise.gains
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    outputs: [mul]
- <<: *h0bb453
  id: batched-depthwise.bias
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 4, 7]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 5], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5, 1, 1]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, k2]}
    outputs: [add]
- <<: *h0bb453
  id: batched-depthwise.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [3, 3, 6, 4], scale: 0.0355, zero_point: -31}}
    constants:
      w: {dtype: int8, shape: [1, 3, 3, 3], scale: [0.00699, 0.00832, 0.00672], axis: 3}
      b: {dtype: int32, shape: [3], scale: [0.00024814502, 0.00029536002, 0.00023856001], axis: 0}
      k: {dtype: int8, shape: [3, 1, 1], scale: 0.0122, zero_point: 19}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.11, zero_point: -40}]}
    - {name: prelu, op: Prelu, inputs: [depthwise_convolution2d, k], outputs: [{dtype: int8, scale: 0.072, zero_point: -128}]}
    outputs: [prelu]
- <<: *h0bb453
  id: batched-depthwise.float16
  graph:
    inputs: {x: {dtype: float16, shape: [3, 3, 4, 7]}}
    constants:
      w: {dtype: float16, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float16, shape: [3]}
      k2: {dtype: float16, shape: [3, 1, 1], data: {generator: uniform, low: -1.5, high: 1.5}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [depthwise_convolution2d, k2]}
    outputs: [prelu]
- <<: *h0bb453
  id: batched-transposed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [5, 5, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5, 1, 1], data: {generator: uniform, low: -1.5, high: 1.5}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [transpose_convolution2d, k2]}
    outputs: [prelu]
- <<: *h0bb453
  id: batched-transposed.nhwc.packed.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 5, 8]}}
    constants:
      w: {dtype: float32, shape: [16, 2, 2, 8], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2]}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [transpose_convolution2d]}
    outputs: [leaky_relu]
- <<: *h0bb453
  id: batched-transposed.nhwc.prelu-scalar
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 2, 2, 6], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [0.25]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2]}, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [transpose_convolution2d, k2]}
    outputs: [prelu]
- <<: *h0bb453
  id: batched-transposed.packed.batch-norm
  graph:
    inputs: {x: {dtype: float32, shape: [3, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [8, 16, 2, 2], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [transpose_convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h0bb453
  id: batched-transposed.gains
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [5, 6, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose_convolution2d, k2]}
    outputs: [mul]
- <<: *h0bb453
  id: batched-transposed.bias
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [5, 6, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5, 1, 1]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose_convolution2d, k2]}
    outputs: [add]
- <<: *h0bb453
  id: batched-transposed.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 3, 7, 4]}
      x2: {dtype: float32, shape: [3, 5, 14, 8]}
    constants:
      w: {dtype: float32, shape: [5, 3, 2, 2], data: {generator: uniform, low: -0.8, high: 0.8}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose_convolution2d, x2]}
    outputs: [add]
- <<: *h0bb453
  id: batched-transposed.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [3, 3, 6, 4], scale: 0.0307, zero_point: 24}}
    constants:
      w: {dtype: int8, shape: [5, 3, 2, 2], scale: [0.00442, 0.00558, 0.00769, 0.00778, 0.00642], axis: 0}
      b: {dtype: int32, shape: [5], scale: [0.000135694, 0.000171306, 0.000236083, 0.000238846, 0.000197094], axis: 0}
      k: {dtype: int8, shape: [5, 1, 1], scale: 0.0105, zero_point: 19}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0537, zero_point: 8}]}
    - {name: prelu, op: Prelu, inputs: [transpose_convolution2d, k], outputs: [{dtype: int8, scale: 0.0402, zero_point: -99}]}
    outputs: [prelu]
- <<: *h0bb453
  id: batched-transposed.float16
  graph:
    inputs: {x: {dtype: float16, shape: [3, 6, 4, 6]}}
    constants:
      w: {dtype: float16, shape: [3, 6, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float16, shape: [3]}
      k2: {dtype: float16, shape: [3, 1, 1], data: {generator: uniform, low: -1.5, high: 1.5}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [transpose_convolution2d, k2]}
    outputs: [prelu]
