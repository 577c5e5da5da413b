# Generated, and only ever added to. See docs/suite.md.
format: 1
cases:
- <<: &hb59dda {description: 'A layer that reads a view follows its offset and its strides, and only for that operand.', tags: [generated]}
  id: viewed-activation.reversed.unit
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 1, 5], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-4, 4, 1, 5], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: hard_sigmoid, op: Activation, attrs: {function: hard_sigmoid}, inputs: [strided_slice]}
    outputs: [hard_sigmoid]
- <<: *hb59dda
  id: viewed-activation.unbound
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 4, 5, 3], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 4, 5, 3]}, inputs: ['split:1']}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [reshape]}
    outputs: [gelu]
- <<: *hb59dda
  id: viewed-argminmax.reversed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: min, op: ArgMinMax, attrs: {function: min, axis: -2}, inputs: [strided_slice]}
    outputs: [min]
- <<: *hb59dda
  id: viewed-argminmax.unbound.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 6, 19]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 6, 19]}, inputs: ['split:1']}
    - {name: max, op: ArgMinMax, attrs: {function: max, axis: 1, keep_dims: true}, inputs: [reshape]}
    outputs: [max]
- <<: *hb59dda
  id: viewed-attention.unbound.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 3, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: int32, shape: [4]}
      x5: {dtype: float32, shape: [4, 3, 4, 3, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x6: {dtype: float32, shape: [4, 3, 4, 3, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4, 4]}, inputs: ['split:1']}
    - {name: split2, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x5]}
    - {name: reshape2, op: Reshape, attrs: {shape: [4, 4, 3, 4]}, inputs: ['split2:2']}
    - {name: split3, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x6]}
    - {name: reshape3, op: Reshape, attrs: {shape: [4, 4, 3, 4]}, inputs: ['split3:1']}
    - {name: attention, op: Attention, attrs: {scale: -0.5}, inputs: [reshape, reshape2, reshape3, null, x4]}
    outputs: [attention]
- <<: *hb59dda
  id: viewed-attention.reversed.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 3, 5, 8]}
      x4: {dtype: bool, shape: [3, 5, 1]}
      x5: {dtype: float32, shape: [2, 3, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0, 0], end: [-3, -4, 5, 8], stride: [-1, -1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-3, 3, 5, 8], stride: [-1, 1, 1, 1]}, inputs: [x5]}
    - {name: attention, op: Attention, attrs: {scale: 0.3, softcap: 2, causal: true}, inputs: [strided_slice, strided_slice2, x3, x4]}
    outputs: [attention]
- <<: *hb59dda
  id: viewed-batchmatmul.unbound.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 3, 17]}
      x2: {dtype: float32, shape: [2, 3, 17, 9]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [6, 17]}, inputs: ['split:1']}
    - {name: split2, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x2]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 17, 9]}, inputs: ['split2:2']}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [reshape, reshape2]}
    outputs: [batch_mat_mul]
- <<: *hb59dda
  id: viewed-batchmatmul.reversed.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 2, 5, 16]}
      x2: {dtype: float32, shape: [2, 3, 16]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0, 0], end: [-4, -3, 5, 16], stride: [-1, -1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-3, 3, 16], stride: [-1, 1, 1]}, inputs: [x2]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [strided_slice, strided_slice2]}
    outputs: [batch_mat_mul]
- <<: *hb59dda
  id: viewed-batchnormalization.unbound.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4]}
      k3: {dtype: float32, shape: [4]}
      k4: {dtype: float32, shape: [4]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4]}, inputs: ['split:1']}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [reshape, k, k2, k3, k4]}
    outputs: [batch_normalization]
- <<: *hb59dda
  id: viewed-batchnormalization.reversed.long
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 2, 22]}}
    constants:
      k: {dtype: float32, shape: [2]}
      k2: {dtype: float32, shape: [2]}
      k3: {dtype: float32, shape: [2]}
      k4: {dtype: float32, shape: [2]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0, 0], end: [-4, -6, 2, 22], stride: [-1, -1, 1, 1]}, inputs: [x]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 2, epsilon: 0.5}, inputs: [strided_slice, k, k2, k3, k4]}
    outputs: [batch_normalization]
- <<: *hb59dda
  id: viewed-broadcastto.unbound.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 3, 8]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [5, 3, 8]}, inputs: ['split:1']}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [4, 5, 3, 8]}, inputs: [reshape]}
    outputs: [broadcast_to]
- <<: *hb59dda
  id: viewed-broadcastto.reversed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5, 2, 3]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0, 0], end: [-5, -6, 2, 3], stride: [-1, -1, 1, 1]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 4, 5, 2, 3]}, inputs: [strided_slice]}
    outputs: [broadcast_to]
- <<: *hb59dda
  id: viewed-cast.unbound.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 4, 16], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 5, 4, 16]}, inputs: ['split:1']}
    - {name: cast, op: Cast, inputs: [reshape], outputs: [{dtype: float32}]}
    outputs: [cast]
- <<: *hb59dda
  id: viewed-cast.reversed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 5], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0], end: [-3, -7, 5], stride: [-1, -1, 1]}, inputs: [x]}
    - {name: cast, op: Cast, inputs: [strided_slice], outputs: [{dtype: float16}]}
    outputs: [cast]
- <<: *hb59dda
  id: viewed-comparison.unbound.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 3, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4, 4]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4, 4]}, inputs: ['split:1']}
    - {name: less, op: Comparison, attrs: {operation: less}, inputs: [reshape, x2]}
    outputs: [less]
- <<: *hb59dda
  id: viewed-comparison.reversed
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 2, 4, 5]}
      x2: {dtype: float32, shape: [3, 2, 4, 5]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0, 0], end: [-4, -3, 4, 5], stride: [-1, -1, 1, 1]}, inputs: [x]}
    - {name: less, op: Comparison, attrs: {operation: less}, inputs: [strided_slice, x2]}
    outputs: [less]
- <<: *hb59dda
  id: viewed-concat.reversed.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x4: {dtype: float32, shape: [4, 4, 4, 4]}
      x5: {dtype: float32, shape: [4, 4, 4, 4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x4]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x5]}
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [strided_slice, strided_slice2, strided_slice3]}
    outputs: [concat]
- <<: *hb59dda
  id: viewed-concat.unbound.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 3, 1, 6]}
      x4: {dtype: float32, shape: [4, 1, 1]}
      x7: {dtype: float32, shape: [4, 3, 1, 6]}
      x8: {dtype: float32, shape: [4, 3, 1, 16]}
      x9: {dtype: float32, shape: [4, 3, 1, 4]}
      x10: {dtype: float32, shape: [4, 3, 1, 3]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 1, 6]}, inputs: ['split:1']}
    - {name: split2, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x7]}
    - {name: reshape2, op: Reshape, attrs: {shape: [4, 1, 6]}, inputs: ['split2:2']}
    - {name: split3, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x8]}
    - {name: reshape3, op: Reshape, attrs: {shape: [4, 1, 16]}, inputs: ['split3:1']}
    - {name: split4, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x9]}
    - {name: reshape4, op: Reshape, attrs: {shape: [4, 1, 4]}, inputs: ['split4:1']}
    - {name: split5, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x10]}
    - {name: reshape5, op: Reshape, attrs: {shape: [4, 1, 3]}, inputs: ['split5:2']}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2, reshape3, x4, reshape4, reshape5]}
    outputs: [concat]
- <<: *hb59dda
  id: viewed-convolution2d.reversed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [strided_slice, w, k]}
    outputs: [convolution2d]
- <<: *hb59dda
  id: viewed-convolution2d.unbound.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 1, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 1, 2, 2], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 5, 4]}, inputs: ['split:1']}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [4, 1], padding: [0, 1, 0, 1]}, inputs: [reshape, w, k]}
    outputs: [convolution2d]
- <<: *hb59dda
  id: viewed-convolution3d.reversed.unit
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 2, 4, 1]}}
    constants:
      w: {dtype: float32, shape: [4, 2, 3, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0, 0], end: [-6, 2, 2, 4, 1], stride: [-1, 1, 1, 1, 1]}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, dilation: [4, 4, 4], padding: [4, 4, 4, 4, 4, 4]}, inputs: [strided_slice, w, k]}
    outputs: [convolution3d]
- <<: *hb59dda
  id: viewed-convolution3d.unbound.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 2, 2, 5, 8]}}
    constants:
      w: {dtype: float32, shape: [3, 2, 3, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 2, 2, 5, 8]}, inputs: ['split:1']}
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, dilation: [1, 2, 1], padding: [1, 1, 2, 2, 1, 1], clamp: [-1, 1]}, inputs: [reshape, w, k]}
    outputs: [convolution3d]
- <<: *hb59dda
  id: viewed-cumsum.reversed.unit
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 3, 1]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0, 0], end: [-5, -3, 3, 1], stride: [-1, -1, 1, 1]}, inputs: [x]}
    - {name: cum_sum, op: CumSum, attrs: {axis: -4}, inputs: [strided_slice]}
    outputs: [cum_sum]
- <<: *hb59dda
  id: viewed-cumsum.unbound.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 4, 4, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4, 4]}, inputs: ['split:1']}
    - {name: cum_sum, op: CumSum, attrs: {axis: -1}, inputs: [reshape]}
    outputs: [cum_sum]
- <<: *hb59dda
  id: viewed-depthtospace.unbound.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 4, 5, 8]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 4, 5, 8]}, inputs: ['split:1']}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, layout: nchw, mode: crd}, inputs: [reshape]}
    outputs: [depth_to_space]
- <<: *hb59dda
  id: viewed-depthtospace.reversed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 8]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-3, 4, 4, 8], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2}, inputs: [strided_slice]}
    outputs: [depth_to_space]
- <<: *hb59dda
  id: viewed-depthwiseconvolution2d.unbound.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 4, 5, 16]}}
    constants:
      w: {dtype: float32, shape: [1, 1, 1, 4], data: {generator: uniform, low: -3.0, high: 3.0}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 4, 5, 16]}, inputs: ['split:1']}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [3, 1]}, inputs: [reshape, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *hb59dda
  id: viewed-depthwiseconvolution2d.reversed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 3, 5]}}
    constants:
      w: {dtype: float32, shape: [1, 7, 7, 4], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0, 0], end: [-3, -5, 3, 5], stride: [-1, -1, 1, 1]}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [2, 2], dilation: [3, 1], padding: [9, 9, 3, 3]}, inputs: [strided_slice, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *hb59dda
  id: viewed-dequantize.unbound.packed
  graph:
    inputs: {x: {dtype: int8, shape: [4, 3, 5, 16], scale: 0.0323, zero_point: 16}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 5, 16]}, inputs: ['split:1']}
    - {name: dequantize, op: Dequantize, inputs: [reshape]}
    outputs: [dequantize]
- <<: *hb59dda
  id: viewed-dequantize.reversed.cube
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0279, zero_point: -33}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: dequantize, op: Dequantize, inputs: [strided_slice]}
    outputs: [dequantize]
- <<: *hb59dda
  id: viewed-dynamicquantize.reversed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -2.5, high: 4.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0, 0], end: [-5, -5, 4, 4], stride: [-1, -1, 1, 1]}, inputs: [x]}
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [strided_slice]}
    outputs: [dynamic_quantize, 'dynamic_quantize:1', 'dynamic_quantize:2']
- <<: *hb59dda
  id: viewed-dynamicquantize.unbound.unit
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 1, 4, 5], data: {generator: uniform, low: -2.5, high: 4.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 1, 4, 5]}, inputs: ['split:1']}
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [reshape]}
    outputs: [dynamic_quantize, 'dynamic_quantize:1', 'dynamic_quantize:2']
- <<: *hb59dda
  id: viewed-elementwisebinary.unbound.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 5, 8]}
      x2: {dtype: float32, shape: []}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 5, 8]}, inputs: ['split:1']}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [reshape, x2]}
    outputs: [sub]
- <<: *hb59dda
  id: viewed-elementwisebinary.reversed.long
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 2, 22]}
      x3: {dtype: float32, shape: [6, 2, 22], data: {generator: magnitudes, low: -2, high: 2, signed: true}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-7, 2, 22], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [-1, -1, 0], end: [-7, -3, 22], stride: [-1, -1, 1]}, inputs: [x3]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div, clamp: [0, 6]}, inputs: [strided_slice, strided_slice2]}
    outputs: [div]
- <<: *hb59dda
  id: viewed-elementwiseunary.reversed.long
  graph:
    inputs: {x: {dtype: float32, shape: [6, 3, 22]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-7, 3, 22], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [strided_slice]}
    outputs: [neg]
- <<: *hb59dda
  id: viewed-elementwiseunary.unbound
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 2, 4, 3], data: {generator: uniform, low: 0.0625, high: 16.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [5, 2, 4, 3]}, inputs: ['split:1']}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [reshape]}
    outputs: [log]
- <<: *hb59dda
  id: viewed-fullyconnected.reversed.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3]}}
    constants:
      w: {dtype: float32, shape: [23, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [23]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-3, 3], stride: [-1, 1]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [strided_slice, w, k]}
    outputs: [fully_connected]
- <<: *hb59dda
  id: viewed-fullyconnected.unbound.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [5, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4, 4]}, inputs: ['split:1']}
    - {name: fully_connected, op: FullyConnected, inputs: [reshape, w, k]}
    outputs: [fully_connected]
- <<: *hb59dda
  id: viewed-fullyconnectedhybrid.unbound.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 3, 6]}}
    constants:
      k: {dtype: int8, shape: [3, 6], scale: [0.00768, 0.01, 0.00754], axis: 0}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [6, 6]}, inputs: ['split:1']}
    - {name: fully_connected_hybrid, op: FullyConnectedHybrid, inputs: [reshape, k, k2]}
    outputs: [fully_connected_hybrid]
- <<: *hb59dda
  id: viewed-fullyconnectedhybrid.reversed.unit
  graph:
    inputs: {x: {dtype: float32, shape: [3, 1]}}
    constants:
      k: {dtype: int8, shape: [27, 1], scale: 0.00787}
      k2: {dtype: float32, shape: [27]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1], end: [-4, -2], stride: [-1, -1]}, inputs: [x]}
    - {name: fully_connected_hybrid, op: FullyConnectedHybrid, inputs: [strided_slice, k, k2]}
    outputs: [fully_connected_hybrid]
- <<: *hb59dda
  id: viewed-gather.unbound.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 3, 4, 4]}
      x2: {dtype: int64, shape: [4, 17]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4]}, inputs: ['split:1']}
    - {name: gather, op: Gather, attrs: {axis: -3}, inputs: [reshape, x2]}
    outputs: [gather]
- <<: *hb59dda
  id: viewed-gather.reversed.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 3, 6]}
      x2: {dtype: int64, shape: []}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0], end: [-5, -4, 6], stride: [-1, -1, 1]}, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: -1}, inputs: [strided_slice, x2]}
    outputs: [gather]
- <<: *hb59dda
  id: viewed-gatherelements.reversed.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 2, 5, 16]}
      x2: {dtype: int32, shape: [3, 2, 5, 16]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-4, 2, 5, 16], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: gather_elements, op: GatherElements, attrs: {axis: -1}, inputs: [strided_slice, x2]}
    outputs: [gather_elements]
- <<: *hb59dda
  id: viewed-gatherelements.unbound
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 3, 5, 3, 1]}
      x2: {dtype: int32, shape: [9, 5, 3, 1]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [6, 5, 3, 1]}, inputs: ['split:1']}
    - {name: gather_elements, op: GatherElements, inputs: [reshape, x2]}
    outputs: [gather_elements]
- <<: *hb59dda
  id: viewed-gathernd.unbound.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 3, 1, 2]}
      x2: {dtype: int32, shape: [16, 1]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 1, 2]}, inputs: ['split:1']}
    - {name: gather_nd, op: GatherNd, inputs: [reshape, x2]}
    outputs: [gather_nd]
- <<: *hb59dda
  id: viewed-gathernd.reversed
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 4, 6]}
      x2: {dtype: int64, shape: [16, 3]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0], end: [-4, -5, 6], stride: [-1, -1, 1]}, inputs: [x]}
    - {name: gather_nd, op: GatherNd, inputs: [strided_slice, x2]}
    outputs: [gather_nd]
- <<: *hb59dda
  id: viewed-groupnormalization.reversed.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 3, 3]}}
    constants:
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 3, 3, 3], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 3, layout: nchw, epsilon: 1.0e-12}, inputs: [strided_slice, k, k2]}
    outputs: [group_normalization]
- <<: *hb59dda
  id: viewed-groupnormalization.unbound.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 3, 22]}}
    constants:
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 5, 3, 22]}, inputs: ['split:1']}
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 5, layout: nchw, epsilon: 0.001}, inputs: [reshape, k, k2]}
    outputs: [group_normalization]
- <<: *hb59dda
  id: viewed-gru.reversed.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 7], data: {generator: uniform, low: -1.0, high: 1.0}}
      x3: {dtype: float32, shape: [1, 5, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      k: {dtype: float32, shape: [1, 12, 7]}
      k2: {dtype: float32, shape: [1, 12, 4]}
      k3: {dtype: float32, shape: [1, 12]}
      k4: {dtype: float32, shape: [1, 12]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0], end: [-4, -6, 7], stride: [-1, -1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-2, 5, 4], stride: [-1, 1, 1]}, inputs: [x3]}
    - {name: gru, op: Gru, inputs: [strided_slice, k, k2, k3, k4, strided_slice2]}
    outputs: [gru, 'gru:1']
- <<: *hb59dda
  id: viewed-gru.unbound.long
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 3, 6, 22], data: {generator: uniform, low: -1.0, high: 1.0}}
      x3: {dtype: float32, shape: [2, 3, 6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      k: {dtype: float32, shape: [2, 18, 22]}
      k2: {dtype: float32, shape: [2, 18, 6]}
      k3: {dtype: float32, shape: [2, 18]}
      k4: {dtype: float32, shape: [2, 18]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 6, 22]}, inputs: ['split:1']}
    - {name: split2, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x3]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 6, 6]}, inputs: ['split2:2']}
    - {name: gru, op: Gru, attrs: {direction: bidirectional}, inputs: [reshape, k, k2, k3, k4, reshape2]}
    outputs: [gru, 'gru:1']
- <<: *hb59dda
  id: viewed-integermatmul.unbound.unit
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 3, 3], data: {generator: uniform, low: -128, high: 127}}
      x2: {dtype: int8, shape: []}
      x3: {dtype: int8, shape: [15]}
    constants: {k: {dtype: int8, shape: [3, 15]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3]}, inputs: ['split:1']}
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [reshape, k, x2, x3]}
    outputs: [integer_mat_mul]
- <<: *hb59dda
  id: viewed-integermatmul.reversed.cube
  graph:
    inputs:
      x: {dtype: uint8, shape: [4, 4, 4, 4], data: {generator: uniform, low: 0, high: 255}}
      x2: {dtype: uint8, shape: []}
      x3: {dtype: int8, shape: [4]}
    constants: {k: {dtype: int8, shape: [4, 4, 4, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [strided_slice, k, x2, x3]}
    outputs: [integer_mat_mul]
- <<: *hb59dda
  id: viewed-l2normalization.unbound.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 4, 4, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4, 4]}, inputs: ['split:1']}
    - {name: l2normalization, op: L2Normalization, inputs: [reshape]}
    outputs: [l2normalization]
- <<: *hb59dda
  id: viewed-l2normalization.reversed.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 16]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-5, 2, 16], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: l2normalization, op: L2Normalization, attrs: {axis: -2}, inputs: [strided_slice]}
    outputs: [l2normalization]
- <<: *hb59dda
  id: viewed-layernormalization.unbound.packed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 5, 16]}}
    constants:
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [16]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 5, 16]}, inputs: ['split:1']}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 1.0e-12}, inputs: [reshape, k, k2]}
    outputs: [layer_normalization]
- <<: *hb59dda
  id: viewed-layernormalization.reversed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 4]}}
    constants:
      k: {dtype: float32, shape: [2, 3, 5, 4]}
      k2: {dtype: float32, shape: [2, 3, 5, 4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-3, 3, 5, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {axis: -4, epsilon: 1.0e-06}, inputs: [strided_slice, k, k2]}
    outputs: [layer_normalization]
- <<: *hb59dda
  id: viewed-logsoftmax.reversed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: log_softmax, op: LogSoftmax, attrs: {axis: 1, beta: 10}, inputs: [strided_slice]}
    outputs: [log_softmax]
- <<: *hb59dda
  id: viewed-logsoftmax.unbound.unit
  graph:
    inputs: {x: {dtype: float32, shape: [6, 3, 2, 1]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [6, 2, 1]}, inputs: ['split:1']}
    - {name: log_softmax, op: LogSoftmax, attrs: {axis: -2}, inputs: [reshape]}
    outputs: [log_softmax]
- <<: *hb59dda
  id: viewed-logicalbinary.unbound.packed
  graph:
    inputs:
      x: {dtype: bool, shape: [2, 3, 5, 4, 16]}
      x2: {dtype: bool, shape: [16]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 5, 4, 16]}, inputs: ['split:1']}
    - {name: and, op: LogicalBinary, attrs: {operation: and}, inputs: [reshape, x2]}
    outputs: [and]
- <<: *hb59dda
  id: viewed-logicalbinary.reversed.long
  graph:
    inputs:
      x: {dtype: bool, shape: [3, 3, 3, 3]}
      x3: {dtype: bool, shape: [1, 1, 1, 1]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-4, 3, 3, 3], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-2, 1, 1, 1], stride: [-1, 1, 1, 1]}, inputs: [x3]}
    - {name: xor, op: LogicalBinary, attrs: {operation: xor}, inputs: [strided_slice, strided_slice2]}
    outputs: [xor]
- <<: *hb59dda
  id: viewed-lstm.reversed.long
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 4, 22], data: {generator: uniform, low: -1.0, high: 1.0}}
      x3: {dtype: float32, shape: [2, 4, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      k: {dtype: float32, shape: [2, 12, 22]}
      k2: {dtype: float32, shape: [2, 12, 3]}
      k3: {dtype: float32, shape: [2, 12]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-6, 4, 22], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [-1, -1, 0], end: [-3, -5, 3], stride: [-1, -1, 1]}, inputs: [x3]}
    - {name: lstm, op: Lstm, attrs: {direction: bidirectional, coupled_gates: true}, inputs: [strided_slice, k, k2, k3, null, null, strided_slice2]}
    outputs: [lstm, 'lstm:1', 'lstm:2']
- <<: *hb59dda
  id: viewed-lstm.unbound.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 3, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      x2: {dtype: float32, shape: [1, 3, 3]}
      x4: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      k: {dtype: float32, shape: [1, 12, 1]}
      k2: {dtype: float32, shape: [1, 12, 3]}
      k3: {dtype: float32, shape: [1, 12]}
      k4: {dtype: float32, shape: [1, 12]}
      k5: {dtype: float32, shape: [1, 9]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 1]}, inputs: ['split:1']}
    - {name: split2, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x4]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 3, 3]}, inputs: ['split2:1']}
    - {name: lstm, op: Lstm, attrs: {coupled_gates: true}, inputs: [reshape, k, k2, k3, k4, x2, reshape2, k5]}
    outputs: [lstm, 'lstm:1', 'lstm:2']
- <<: *hb59dda
  id: viewed-mean.reversed.long
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0], end: [-5, -5, 4], stride: [-1, -1, 1]}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [-3]}, inputs: [strided_slice]}
    outputs: [mean]
- <<: *hb59dda
  id: viewed-mean.unbound.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 3, 5, 8]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 3, 5, 8]}, inputs: ['split:1']}
    - {name: mean, op: Mean, attrs: {axes: [1, 2]}, inputs: [reshape]}
    outputs: [mean]
- <<: *hb59dda
  id: viewed-multiplyscalefactor.reversed.cube
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 8], data: {generator: uniform, low: -500000, high: 500000}}
      x2: {dtype: float32, shape: [6]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1], end: [-7, -9], stride: [-1, -1]}, inputs: [x]}
    - {name: multiply_scale_factor, op: MultiplyScaleFactor, attrs: {multiplier: 0.25}, inputs: [strided_slice, x2]}
    outputs: [multiply_scale_factor]
- <<: *hb59dda
  id: viewed-multiplyscalefactor.unbound.packed
  graph:
    inputs:
      x: {dtype: int32, shape: [8, 3, 8], data: {generator: uniform, low: -500000, high: 500000}}
      x2: {dtype: float32, shape: [8]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [8, 8]}, inputs: ['split:1']}
    - {name: multiply_scale_factor, op: MultiplyScaleFactor, attrs: {multiplier: 10000}, inputs: [reshape, x2]}
    outputs: [multiply_scale_factor]
- <<: *hb59dda
  id: viewed-pad.reversed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 1], [0, 2], [0, 0]], mode: reflect}, inputs: [strided_slice]}
    outputs: [pad]
- <<: *hb59dda
  id: viewed-pad.unbound.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 4, 3, 8]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [5, 4, 3, 8]}, inputs: ['split:1']}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 1], [0, 0], [0, 0]], mode: reflect}, inputs: [reshape]}
    outputs: [pad]
- <<: *hb59dda
  id: viewed-permute.unbound.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 3, 4, 4]}
      x2: {dtype: float32, shape: [37, 4, 3]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4]}, inputs: ['split:1']}
    - {name: permute, op: Permute, attrs: {type: nchw_to_nhwc, source_padding: [[0, 0], [0, 0], [0, 1]], destination_padding: [[1, 32], [0, 0], [0, 0]]}, inputs: [reshape, x2]}
    outputs: [permute]
- <<: *hb59dda
  id: viewed-permute.reversed.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6, 16]}
      x2: {dtype: float32, shape: [2, 6, 16]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-3, 6, 16], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: permute, op: Permute, attrs: {type: copy}, inputs: [strided_slice, x2]}
    outputs: [permute]
- <<: *hb59dda
  id: viewed-pooling2d.unbound.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 4, 4, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4, 4]}, inputs: ['split:1']}
    - {name: average, op: Pooling2d, attrs: {dilation: [3, 1], padding: [3, 3, 1, 1], function: average, window: [3, 3]}, inputs: [reshape]}
    outputs: [average]
- <<: *hb59dda
  id: viewed-pooling2d.reversed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 2, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-4, 5, 2, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: l2, op: Pooling2d, attrs: {layout: nchw, stride: [6, 6], padding: [1, 1, 0, 0], function: l2, window: [4, 1]}, inputs: [strided_slice]}
    outputs: [l2]
- <<: *hb59dda
  id: viewed-pooling3d.unbound.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 2, 4, 3, 16]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 2, 4, 3, 16]}, inputs: ['split:1']}
    - {name: average, op: Pooling3d, attrs: {stride: [2, 2, 3], padding: [0, 1, 0, 1, 0, 0], function: average, window: [3, 3, 3]}, inputs: [reshape]}
    outputs: [average]
- <<: *hb59dda
  id: viewed-pooling3d.reversed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 2, 4, 4, 5]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0, 0], end: [-4, 2, 4, 4, 5], stride: [-1, 1, 1, 1, 1]}, inputs: [x]}
    - {name: l2, op: Pooling3d, attrs: {layout: ncdhw, stride: [1, 2, 1], dilation: [2, 1, 1], padding: [2, 2, 0, 1, 1, 1], function: l2, window: [3, 3, 3], rounding: ceil}, inputs: [strided_slice]}
    outputs: [l2]
- <<: *hb59dda
  id: viewed-prelu.reversed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: prelu, op: Prelu, inputs: [strided_slice, k]}
    outputs: [prelu]
- <<: *hb59dda
  id: viewed-prelu.unbound.packed
  graph:
    inputs: {x: {dtype: float32, shape: [6, 3, 2, 16]}}
    constants: {k: {dtype: float32, shape: [6, 1, 1]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [6, 2, 16]}, inputs: ['split:1']}
    - {name: prelu, op: Prelu, inputs: [reshape, k]}
    outputs: [prelu]
- <<: *hb59dda
  id: viewed-quantize.unbound.cube
  graph:
    inputs: {x: {dtype: bfloat16, shape: [4, 3, 4, 4], data: {generator: uniform, low: -4.67, high: 3.05}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4]}, inputs: ['split:1']}
    - {name: quantize, op: Quantize, inputs: [reshape], outputs: [{dtype: int8, scale: 0.0296, zero_point: 25}]}
    outputs: [quantize]
- <<: *hb59dda
  id: viewed-quantize.reversed.packed
  graph:
    inputs: {x: {dtype: float16, shape: [3, 2, 8], data: {generator: uniform, low: -5.42, high: 3.98}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-4, 2, 8], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [strided_slice], outputs: [{dtype: int8, scale: 0.035, zero_point: 20}]}
    outputs: [quantize]
- <<: *hb59dda
  id: viewed-quantizesymmetric.reversed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [32, 3]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-33, 3], stride: [-1, 1]}, inputs: [x]}
    - {name: quantize_symmetric, op: QuantizeSymmetric, inputs: [strided_slice]}
    outputs: [quantize_symmetric, 'quantize_symmetric:1']
- <<: *hb59dda
  id: viewed-quantizesymmetric.unbound.unit
  graph:
    inputs: {x: {dtype: float32, shape: [6, 3, 3]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [6, 3]}, inputs: ['split:1']}
    - {name: quantize_symmetric, op: QuantizeSymmetric, inputs: [reshape]}
    outputs: [quantize_symmetric, 'quantize_symmetric:1']
- <<: *hb59dda
  id: viewed-reduce.unbound
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 4, 2, 3], data: {generator: magnitudes, low: -1, high: 1, signed: true}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [5, 4, 2, 3]}, inputs: ['split:1']}
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [-2], keep_dims: true}, inputs: [reshape]}
    outputs: [prod]
- <<: *hb59dda
  id: viewed-reduce.reversed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 6], data: {generator: magnitudes, low: -1, high: 1, signed: true}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0], end: [-3, -4, 6], stride: [-1, -1, 1]}, inputs: [x]}
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [0, 1], keep_dims: true}, inputs: [strided_slice]}
    outputs: [prod]
- <<: *hb59dda
  id: viewed-reshape.reversed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 64, 1, 2, 2]}, inputs: [strided_slice]}
    outputs: [reshape]
- <<: *hb59dda
  id: viewed-reshape.unbound.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 6, 19]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 6, 19]}, inputs: ['split:1']}
    - {name: reshape2, op: Reshape, attrs: {shape: [38, 6, 1, 1]}, inputs: [reshape]}
    outputs: [reshape2]
- <<: *hb59dda
  id: viewed-resize.reversed.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 2, 16]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0, 0], end: [-6, -4, 2, 16], stride: [-1, -1, 1, 1]}, inputs: [x]}
    - {name: resize, op: Resize, attrs: {size: [1, 8], method: bilinear, half_pixel_centers: true, layout: nchw}, inputs: [strided_slice]}
    outputs: [resize]
- <<: *hb59dda
  id: viewed-resize.unbound.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 4, 4, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4, 4]}, inputs: ['split:1']}
    - {name: resize, op: Resize, attrs: {size: [8, 8], method: bilinear, half_pixel_centers: true}, inputs: [reshape]}
    outputs: [resize]
- <<: *hb59dda
  id: viewed-rmsnormalization.reversed.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 3, 8]}}
    constants: {k: {dtype: float32, shape: [5, 2, 3, 8]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0, 0], end: [-6, -3, 3, 8], stride: [-1, -1, 1, 1]}, inputs: [x]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {axis: -4, epsilon: 0.001}, inputs: [strided_slice, k]}
    outputs: [rms_normalization]
- <<: *hb59dda
  id: viewed-rmsnormalization.unbound
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 4, 5, 3]}}
    constants: {k: {dtype: float32, shape: [3]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 4, 5, 3]}, inputs: ['split:1']}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 0.001}, inputs: [reshape, k]}
    outputs: [rms_normalization]
- <<: *hb59dda
  id: viewed-rotaryembedding.unbound.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 3, 4, 2, 16]}
      x2: {dtype: int32, shape: [3, 2]}
    constants:
      k: {dtype: float32, shape: [5, 8]}
      k2: {dtype: float32, shape: [5, 8]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 4, 2, 16]}, inputs: ['split:1']}
    - {name: rotary_embedding, op: RotaryEmbedding, inputs: [reshape, k, k2, x2]}
    outputs: [rotary_embedding]
- <<: *hb59dda
  id: viewed-rotaryembedding.reversed.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 2, 1, 3]}
      x2: {dtype: int64, shape: [5, 1]}
    constants:
      k: {dtype: float32, shape: [21, 1]}
      k2: {dtype: float32, shape: [21, 1]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-6, 2, 1, 3], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: rotary_embedding, op: RotaryEmbedding, inputs: [strided_slice, k, k2, x2]}
    outputs: [rotary_embedding]
- <<: *hb59dda
  id: viewed-scatternd.unbound.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 3, 4, 2, 8]}
      x2: {dtype: int64, shape: [8, 2]}
      x4: {dtype: float32, shape: [8, 3, 2, 8]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [5, 4, 2, 8]}, inputs: ['split:1']}
    - {name: split2, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x4]}
    - {name: reshape2, op: Reshape, attrs: {shape: [8, 2, 8]}, inputs: ['split2:1']}
    - {name: update, op: ScatterNd, inputs: [reshape, x2, reshape2]}
    outputs: [update]
- <<: *hb59dda
  id: viewed-scatternd.reversed.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: int64, shape: [6, 3]}
      x3: {dtype: float32, shape: [6]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-5, 4, 4], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: update, op: ScatterNd, inputs: [strided_slice, x2, x3]}
    outputs: [update]
- <<: *hb59dda
  id: viewed-select.reversed.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 1]}
      x2: {dtype: bool, shape: [4, 4, 4]}
      x3: {dtype: float32, shape: []}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-5, 1], stride: [-1, 1]}, inputs: [x]}
    - {name: select, op: Select, inputs: [x2, strided_slice, x3]}
    outputs: [select]
- <<: *hb59dda
  id: viewed-select.unbound.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 3, 1, 1]}
      x2: {dtype: bool, shape: [5, 4, 1]}
      x3: {dtype: float32, shape: [5, 4, 1]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [5, 1, 1]}, inputs: ['split:2']}
    - {name: select, op: Select, inputs: [x2, reshape, x3]}
    outputs: [select]
- <<: *hb59dda
  id: viewed-softmax.reversed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-5, 4, 4], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: softmax, op: Softmax, attrs: {axis: 1, beta: 1.7}, inputs: [strided_slice]}
    outputs: [softmax]
- <<: *hb59dda
  id: viewed-softmax.unbound
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 3, 2, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [5, 3, 2, 4]}, inputs: ['split:1']}
    - {name: softmax, op: Softmax, inputs: [reshape]}
    outputs: [softmax]
- <<: *hb59dda
  id: viewed-spacetodepth.reversed.packed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 6, 12]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-4, 3, 6, 12], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 3, layout: nchw}, inputs: [strided_slice]}
    outputs: [space_to_depth]
- <<: *hb59dda
  id: viewed-spacetodepth.unbound.unit
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 4, 2, 1]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [5, 4, 2, 1]}, inputs: ['split:1']}
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 2, mode: crd}, inputs: [reshape]}
    outputs: [space_to_depth]
- <<: *hb59dda
  id: viewed-split.unbound.cube
  graph:
    inputs: {x: {dtype: float32, shape: [7, 3, 8]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [7, 8]}, inputs: ['split:1']}
    - {name: split2, op: Split, attrs: {sizes: [2, 2, 2, 2], axis: -1}, inputs: [reshape]}
    outputs: [split2, 'split2:1', 'split2:2', 'split2:3']
- <<: *hb59dda
  id: viewed-split.reversed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 2, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-4, 5, 2, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: split, op: Split, attrs: {sizes: [2, 2], axis: -1}, inputs: [strided_slice]}
    outputs: [split, 'split:1']
- <<: *hb59dda
  id: viewed-stridedslice.unbound.long
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 2, 4, 19]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [5, 2, 4, 19]}, inputs: ['split:1']}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 3, 18], end: [11, 2, 4, -22], stride: [2, 1, 2, -2]}, inputs: [reshape]}
    outputs: [strided_slice]
- <<: *hb59dda
  id: viewed-stridedslice.reversed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 2, 5]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 3, 2, 5], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, -1, 0, 0], end: [4, 3, 2, 5], stride: [1, 1, 1, 1]}, inputs: [strided_slice]}
    outputs: [strided_slice2]
- <<: *hb59dda
  id: viewed-tile.reversed.unit
  graph:
    inputs: {x: {dtype: float32, shape: [5, 1, 3]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-6, 1, 3], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: tile, op: Tile, attrs: {multiples: [2, 2, 2]}, inputs: [strided_slice]}
    outputs: [tile]
- <<: *hb59dda
  id: viewed-tile.unbound.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 4, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4]}, inputs: ['split:1']}
    - {name: tile, op: Tile, attrs: {multiples: [1, 3, 4]}, inputs: [reshape]}
    outputs: [tile]
- <<: *hb59dda
  id: viewed-topk.reversed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 2, 6, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0, 0], end: [-3, -3, 6, 4], stride: [-1, -1, 1, 1]}, inputs: [x]}
    - {name: top_k, op: TopK, attrs: {k: 4, largest: false}, inputs: [strided_slice]}
    outputs: [top_k, 'top_k:1']
- <<: *hb59dda
  id: viewed-topk.unbound.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 1, 5, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 5, 4]}, inputs: ['split:1']}
    - {name: top_k, op: TopK, attrs: {k: 1, largest: false}, inputs: [reshape]}
    outputs: [top_k, 'top_k:1']
- <<: *hb59dda
  id: viewed-transpose.reversed.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 0, 1, 2]}, inputs: [strided_slice]}
    outputs: [transpose]
- <<: *hb59dda
  id: viewed-transpose.unbound.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 1, 5]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 5]}, inputs: ['split:1']}
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [reshape]}
    outputs: [transpose]
- <<: *hb59dda
  id: viewed-transposeconvolution2d.unbound.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 2, 4, 16]}}
    constants:
      w: {dtype: float32, shape: [2, 3, 2, 16], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [2]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [5, 2, 4, 16]}, inputs: ['split:1']}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {padding: [1, 1, 0, 1]}, inputs: [reshape, w, k]}
    outputs: [transpose_convolution2d]
- <<: *hb59dda
  id: viewed-transposeconvolution2d.reversed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 3]}}
    constants:
      w: {dtype: float32, shape: [3, 1, 1, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0, 0], end: [-3, -6, 4, 3], stride: [-1, -1, 1, 1]}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [3, 3], output_padding: [0, 1]}, inputs: [strided_slice, w, k]}
    outputs: [transpose_convolution2d]
- <<: &h647939 {description: 'A reduction of moved elements takes each as often as it is there, from where it lies.', tags: [generated]}
  id: reduced-after-equal-concat
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 6]}
      x2: {dtype: float32, shape: [3, 5, 6]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [concat]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-equal-concat.min
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 6]}
      x2: {dtype: float32, shape: [3, 5, 6]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1], keep_dims: true}, inputs: [concat]}
    outputs: [min]
- <<: *h647939
  id: reduced-after-equal-concat.sum
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 6]}
      x2: {dtype: float32, shape: [3, 5, 6]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [concat]}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-equal-concat.mean
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 6]}
      x2: {dtype: float32, shape: [3, 5, 6]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: mean, op: Mean, attrs: {axes: [1]}, inputs: [concat]}
    outputs: [mean]
- <<: *h647939
  id: reduced-after-equal-concat.arg-max
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 6]}
      x2: {dtype: float32, shape: [3, 5, 6]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: max, op: ArgMinMax, attrs: {function: max, axis: 1}, inputs: [concat]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-equal-concat.running-sum
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 6]}
      x2: {dtype: float32, shape: [3, 5, 6]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: cum_sum, op: CumSum, attrs: {axis: 1}, inputs: [concat]}
    outputs: [cum_sum]
- <<: *h647939
  id: reduced-after-equal-concat.long-rows
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 4, 70]}
      x2: {dtype: float32, shape: [3, 4, 70]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [concat]}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-equal-concat.long-softmax
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 4, 70]}
      x2: {dtype: float32, shape: [3, 4, 70]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: softmax, op: Softmax, inputs: [concat]}
    outputs: [softmax]
- <<: *h647939
  id: reduced-after-concat-with-row
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 6]}
      x2: {dtype: float32, shape: [3, 1, 6]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [concat]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-concat-with-row.min
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 6]}
      x2: {dtype: float32, shape: [3, 1, 6]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1], keep_dims: true}, inputs: [concat]}
    outputs: [min]
- <<: *h647939
  id: reduced-after-concat-with-row.sum
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 6]}
      x2: {dtype: float32, shape: [3, 1, 6]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [concat]}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-concat-with-row.mean
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 6]}
      x2: {dtype: float32, shape: [3, 1, 6]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: mean, op: Mean, attrs: {axes: [1]}, inputs: [concat]}
    outputs: [mean]
- <<: *h647939
  id: reduced-after-concat-with-row.arg-max
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 6]}
      x2: {dtype: float32, shape: [3, 1, 6]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: max, op: ArgMinMax, attrs: {function: max, axis: 1}, inputs: [concat]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-concat-with-row.running-sum
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 6]}
      x2: {dtype: float32, shape: [3, 1, 6]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: cum_sum, op: CumSum, attrs: {axis: 1}, inputs: [concat]}
    outputs: [cum_sum]
- <<: *h647939
  id: reduced-after-concat-with-row.long-rows
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 4, 70]}
      x2: {dtype: float32, shape: [3, 1, 70]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [concat]}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-concat-with-row.long-softmax
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 4, 70]}
      x2: {dtype: float32, shape: [3, 1, 70]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: softmax, op: Softmax, inputs: [concat]}
    outputs: [softmax]
- <<: *h647939
  id: reduced-after-pad
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 2], [0, 0]]}, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [pad]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-pad.min
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 2], [0, 0]]}, inputs: [x]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1], keep_dims: true}, inputs: [pad]}
    outputs: [min]
- <<: *h647939
  id: reduced-after-pad.sum
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 2], [0, 0]]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [pad]}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-pad.mean
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 2], [0, 0]]}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [1]}, inputs: [pad]}
    outputs: [mean]
- <<: *h647939
  id: reduced-after-pad.arg-max
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 2], [0, 0]]}, inputs: [x]}
    - {name: max, op: ArgMinMax, attrs: {function: max, axis: 1}, inputs: [pad]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-pad.running-sum
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 2], [0, 0]]}, inputs: [x]}
    - {name: cum_sum, op: CumSum, attrs: {axis: 1}, inputs: [pad]}
    outputs: [cum_sum]
- <<: *h647939
  id: reduced-after-pad.long-rows
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 70]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 2], [0, 0]]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [pad]}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-pad.long-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 70]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 2], [0, 0]]}, inputs: [x]}
    - {name: softmax, op: Softmax, inputs: [pad]}
    outputs: [softmax]
- <<: *h647939
  id: reduced-after-tile
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 2, 1]}, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [tile]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-tile.min
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 2, 1]}, inputs: [x]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1], keep_dims: true}, inputs: [tile]}
    outputs: [min]
- <<: *h647939
  id: reduced-after-tile.sum
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 2, 1]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [tile]}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-tile.mean
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 2, 1]}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [1]}, inputs: [tile]}
    outputs: [mean]
- <<: *h647939
  id: reduced-after-tile.running-sum
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 2, 1]}, inputs: [x]}
    - {name: cum_sum, op: CumSum, attrs: {axis: 1}, inputs: [tile]}
    outputs: [cum_sum]
- <<: *h647939
  id: reduced-after-tile.long-rows
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 70]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 2, 1]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [tile]}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-tile.long-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 70]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 2, 1]}, inputs: [x]}
    - {name: softmax, op: Softmax, inputs: [tile]}
    outputs: [softmax]
- <<: *h647939
  id: reduced-after-tile.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 5, 6], data: {generator: exact, limit: 9}}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 2, 1]}, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [tile]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-broadcast
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 6], stride: [1, 1, 1]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 5, 6]}, inputs: [strided_slice]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [broadcast_to]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-broadcast.min
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 6], stride: [1, 1, 1]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 5, 6]}, inputs: [strided_slice]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1], keep_dims: true}, inputs: [broadcast_to]}
    outputs: [min]
- <<: *h647939
  id: reduced-after-broadcast.sum
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 6], stride: [1, 1, 1]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 5, 6]}, inputs: [strided_slice]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [broadcast_to]}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-broadcast.mean
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 6], stride: [1, 1, 1]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 5, 6]}, inputs: [strided_slice]}
    - {name: mean, op: Mean, attrs: {axes: [1]}, inputs: [broadcast_to]}
    outputs: [mean]
- <<: *h647939
  id: reduced-after-broadcast.running-sum
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 6], stride: [1, 1, 1]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 5, 6]}, inputs: [strided_slice]}
    - {name: cum_sum, op: CumSum, attrs: {axis: 1}, inputs: [broadcast_to]}
    outputs: [cum_sum]
- <<: *h647939
  id: reduced-after-broadcast.long-rows
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 70]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 70], stride: [1, 1, 1]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 4, 70]}, inputs: [strided_slice]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [broadcast_to]}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-broadcast.long-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 70]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 70], stride: [1, 1, 1]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 4, 70]}, inputs: [strided_slice]}
    - {name: softmax, op: Softmax, inputs: [broadcast_to]}
    outputs: [softmax]
- <<: *h647939
  id: reduced-after-broadcast.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 5, 6], data: {generator: exact, limit: 9}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 6], stride: [1, 1, 1]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 5, 6]}, inputs: [strided_slice]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [broadcast_to]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-reversal
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0], end: [-4, -6, 6], stride: [-1, -1, 1]}, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [strided_slice]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-reversal.min
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0], end: [-4, -6, 6], stride: [-1, -1, 1]}, inputs: [x]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1], keep_dims: true}, inputs: [strided_slice]}
    outputs: [min]
- <<: *h647939
  id: reduced-after-reversal.sum
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0], end: [-4, -6, 6], stride: [-1, -1, 1]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [strided_slice]}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-reversal.mean
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0], end: [-4, -6, 6], stride: [-1, -1, 1]}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [1]}, inputs: [strided_slice]}
    outputs: [mean]
- <<: *h647939
  id: reduced-after-reversal.arg-max
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0], end: [-4, -6, 6], stride: [-1, -1, 1]}, inputs: [x]}
    - {name: max, op: ArgMinMax, attrs: {function: max, axis: 1}, inputs: [strided_slice]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-reversal.running-sum
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0], end: [-4, -6, 6], stride: [-1, -1, 1]}, inputs: [x]}
    - {name: cum_sum, op: CumSum, attrs: {axis: 1}, inputs: [strided_slice]}
    outputs: [cum_sum]
- <<: *h647939
  id: reduced-after-reversal.long-rows
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 70]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0], end: [-4, -5, 70], stride: [-1, -1, 1]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [strided_slice]}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-reversal.long-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 70]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1, 0], end: [-4, -5, 70], stride: [-1, -1, 1]}, inputs: [x]}
    - {name: softmax, op: Softmax, inputs: [strided_slice]}
    outputs: [softmax]
- <<: *h647939
  id: reduced-after-slice
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 5, 6], stride: [1, 2, 1]}, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [strided_slice]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-slice.min
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 5, 6], stride: [1, 2, 1]}, inputs: [x]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1], keep_dims: true}, inputs: [strided_slice]}
    outputs: [min]
- <<: *h647939
  id: reduced-after-slice.sum
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 5, 6], stride: [1, 2, 1]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [strided_slice]}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-slice.mean
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 5, 6], stride: [1, 2, 1]}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [1]}, inputs: [strided_slice]}
    outputs: [mean]
- <<: *h647939
  id: reduced-after-slice.running-sum
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 5, 6], stride: [1, 2, 1]}, inputs: [x]}
    - {name: cum_sum, op: CumSum, attrs: {axis: 1}, inputs: [strided_slice]}
    outputs: [cum_sum]
- <<: *h647939
  id: reduced-after-slice.long-rows
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 70]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 4, 70], stride: [1, 2, 1]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [strided_slice]}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-slice.long-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 70]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 4, 70], stride: [1, 2, 1]}, inputs: [x]}
    - {name: softmax, op: Softmax, inputs: [strided_slice]}
    outputs: [softmax]
- <<: *h647939
  id: reduced-after-slice.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 5, 6], data: {generator: exact, limit: 9}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 5, 6], stride: [1, 2, 1]}, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [strided_slice]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-one-row
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 6], stride: [1, 1, 1]}, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [strided_slice]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-one-row.min
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 6], stride: [1, 1, 1]}, inputs: [x]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1], keep_dims: true}, inputs: [strided_slice]}
    outputs: [min]
- <<: *h647939
  id: reduced-after-one-row.sum
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 6], stride: [1, 1, 1]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [strided_slice]}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-one-row.mean
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 6], stride: [1, 1, 1]}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [1]}, inputs: [strided_slice]}
    outputs: [mean]
- <<: *h647939
  id: reduced-after-one-row.running-sum
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 6], stride: [1, 1, 1]}, inputs: [x]}
    - {name: cum_sum, op: CumSum, attrs: {axis: 1}, inputs: [strided_slice]}
    outputs: [cum_sum]
- <<: *h647939
  id: reduced-after-one-row.long-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 70]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 70], stride: [1, 1, 1]}, inputs: [x]}
    - {name: softmax, op: Softmax, inputs: [strided_slice]}
    outputs: [softmax]
- <<: *h647939
  id: reduced-after-one-row.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 5, 6], data: {generator: exact, limit: 9}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 6], stride: [1, 1, 1]}, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [strided_slice]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-one-row.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [3, 5, 6], scale: 0.0277, zero_point: -27}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 6], stride: [1, 1, 1]}, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [strided_slice]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-split
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 4], axis: 1}, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: ['split:1']}
    outputs: [max]
- <<: *h647939
  id: reduced-after-split.min
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 4], axis: 1}, inputs: [x]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1], keep_dims: true}, inputs: ['split:1']}
    outputs: [min]
- <<: *h647939
  id: reduced-after-split.sum
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 4], axis: 1}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: ['split:1']}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-split.mean
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 4], axis: 1}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [1]}, inputs: ['split:1']}
    outputs: [mean]
- <<: *h647939
  id: reduced-after-split.arg-max
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 4], axis: 1}, inputs: [x]}
    - {name: max, op: ArgMinMax, attrs: {function: max, axis: 1}, inputs: ['split:1']}
    outputs: [max]
- <<: *h647939
  id: reduced-after-split.running-sum
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 4], axis: 1}, inputs: [x]}
    - {name: cum_sum, op: CumSum, attrs: {axis: 1}, inputs: ['split:1']}
    outputs: [cum_sum]
- <<: *h647939
  id: reduced-after-split.long-rows
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 70]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 3], axis: 1}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: ['split:1']}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-split.long-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 70]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 3], axis: 1}, inputs: [x]}
    - {name: softmax, op: Softmax, inputs: ['split:1']}
    outputs: [softmax]
- <<: *h647939
  id: reduced-after-transpose
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [transpose]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-transpose.min
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1], keep_dims: true}, inputs: [transpose]}
    outputs: [min]
- <<: *h647939
  id: reduced-after-transpose.sum
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [transpose]}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-transpose.mean
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [1]}, inputs: [transpose]}
    outputs: [mean]
- <<: *h647939
  id: reduced-after-transpose.arg-max
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: max, op: ArgMinMax, attrs: {function: max, axis: 1}, inputs: [transpose]}
    outputs: [max]
- <<: *h647939
  id: reduced-after-transpose.running-sum
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: cum_sum, op: CumSum, attrs: {axis: 1}, inputs: [transpose]}
    outputs: [cum_sum]
- <<: *h647939
  id: reduced-after-transpose.long-rows
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 70]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [transpose]}
    outputs: [sum]
- <<: *h647939
  id: reduced-after-transpose.long-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 70]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
    - {name: softmax, op: Softmax, inputs: [transpose]}
    outputs: [softmax]
- <<: *h647939
  id: reduced-after-one-row.long-rows
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4, 70]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [6, 2, 70], stride: [1, 1, 1]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [strided_slice]}
    outputs: [sum]
- <<: &hbbda79 {description: 'Features that unfold into heads keep their gaps, and an axis of length 1 has any stride.', tags: [generated]}
  id: heads-apart-none
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-apart-none.scores
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul, transpose3]
- <<: *hbbda79
  id: heads-apart-none.weighted-values
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [2, 2, 3, 3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x4, transpose3]}
    outputs: [batch_mat_mul, transpose, transpose2]
- <<: *hbbda79
  id: heads-apart-none.norm
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [transpose2, k]}
    outputs: [rms_normalization, transpose, transpose3]
- <<: *hbbda79
  id: heads-apart-none.difference
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose3, transpose]}
    outputs: [sub, transpose2]
- <<: *hbbda79
  id: heads-apart-batch
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-apart-batch.scores
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul, transpose3]
- <<: *hbbda79
  id: heads-apart-batch.weighted-values
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [1, 2, 3, 3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x4, transpose3]}
    outputs: [batch_mat_mul, transpose, transpose2]
- <<: *hbbda79
  id: heads-apart-batch.norm
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [transpose2, k]}
    outputs: [rms_normalization, transpose, transpose3]
- <<: *hbbda79
  id: heads-apart-batch.difference
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose3, transpose]}
    outputs: [sub, transpose2]
- <<: *hbbda79
  id: heads-apart-head
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 3, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-apart-head.scores
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 3, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul, transpose3]
- <<: *hbbda79
  id: heads-apart-head.weighted-values
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 3, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [2, 1, 3, 3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x4, transpose3]}
    outputs: [batch_mat_mul, transpose, transpose2]
- <<: *hbbda79
  id: heads-apart-head.norm
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 3, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [transpose2, k]}
    outputs: [rms_normalization, transpose, transpose3]
- <<: *hbbda79
  id: heads-apart-head.difference
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 3, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 3, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose3, transpose]}
    outputs: [sub, transpose2]
- <<: *hbbda79
  id: heads-apart-token
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-apart-token.weighted-values
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [2, 2, 3, 1]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x4, transpose3]}
    outputs: [batch_mat_mul, transpose, transpose2]
- <<: *hbbda79
  id: heads-apart-token.norm
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [transpose2, k]}
    outputs: [rms_normalization, transpose, transpose3]
- <<: *hbbda79
  id: heads-apart-token.difference
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose3, transpose]}
    outputs: [sub, transpose2]
- <<: *hbbda79
  id: heads-apart-token.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [2, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float16, shape: [2, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float16, shape: [2, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-split-none
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-split-none.scores
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul, transpose3]
- <<: *hbbda79
  id: heads-split-none.weighted-values
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 2, 3, 3]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x2, transpose3]}
    outputs: [batch_mat_mul, transpose, transpose2]
- <<: *hbbda79
  id: heads-split-none.norm
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [transpose2, k]}
    outputs: [rms_normalization, transpose, transpose3]
- <<: *hbbda79
  id: heads-split-none.difference
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose3, transpose]}
    outputs: [sub, transpose2]
- <<: *hbbda79
  id: heads-split-batch
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-split-batch.scores
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul, transpose3]
- <<: *hbbda79
  id: heads-split-batch.weighted-values
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 2, 3, 3]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x2, transpose3]}
    outputs: [batch_mat_mul, transpose, transpose2]
- <<: *hbbda79
  id: heads-split-batch.norm
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [transpose2, k]}
    outputs: [rms_normalization, transpose, transpose3]
- <<: *hbbda79
  id: heads-split-batch.difference
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose3, transpose]}
    outputs: [sub, transpose2]
- <<: *hbbda79
  id: heads-split-head
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 12], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 4, 4], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-split-head.scores
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 12], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 4, 4], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul, transpose3]
- <<: *hbbda79
  id: heads-split-head.weighted-values
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 12], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 1, 3, 3]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 4, 4], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x2, transpose3]}
    outputs: [batch_mat_mul, transpose, transpose2]
- <<: *hbbda79
  id: heads-split-head.norm
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 12], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 4, 4], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [transpose2, k]}
    outputs: [rms_normalization, transpose, transpose3]
- <<: *hbbda79
  id: heads-split-head.difference
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 12], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 4, 4], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose3, transpose]}
    outputs: [sub, transpose2]
- <<: *hbbda79
  id: heads-split-token
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-split-token.weighted-values
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 1, 24], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 2, 3, 1]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x2, transpose3]}
    outputs: [batch_mat_mul, transpose, transpose2]
- <<: *hbbda79
  id: heads-split-token.norm
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [transpose2, k]}
    outputs: [rms_normalization, transpose, transpose3]
- <<: *hbbda79
  id: heads-split-token.difference
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose3, transpose]}
    outputs: [sub, transpose2]
- <<: *hbbda79
  id: heads-split-token.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 1, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-flat-split-none
  graph:
    inputs: {x: {dtype: float32, shape: [6, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-flat-split-none.scores
  graph:
    inputs: {x: {dtype: float32, shape: [6, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul, transpose3]
- <<: *hbbda79
  id: heads-flat-split-none.weighted-values
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 24], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 2, 3, 3]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x2, transpose3]}
    outputs: [batch_mat_mul, transpose, transpose2]
- <<: *hbbda79
  id: heads-flat-split-none.norm
  graph:
    inputs: {x: {dtype: float32, shape: [6, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [transpose2, k]}
    outputs: [rms_normalization, transpose, transpose3]
- <<: *hbbda79
  id: heads-flat-split-none.difference
  graph:
    inputs: {x: {dtype: float32, shape: [6, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose3, transpose]}
    outputs: [sub, transpose2]
- <<: *hbbda79
  id: heads-flat-split-batch
  graph:
    inputs: {x: {dtype: float32, shape: [3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-flat-split-batch.scores
  graph:
    inputs: {x: {dtype: float32, shape: [3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul, transpose3]
- <<: *hbbda79
  id: heads-flat-split-batch.weighted-values
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 2, 3, 3]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x2, transpose3]}
    outputs: [batch_mat_mul, transpose, transpose2]
- <<: *hbbda79
  id: heads-flat-split-batch.norm
  graph:
    inputs: {x: {dtype: float32, shape: [3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [transpose2, k]}
    outputs: [rms_normalization, transpose, transpose3]
- <<: *hbbda79
  id: heads-flat-split-batch.difference
  graph:
    inputs: {x: {dtype: float32, shape: [3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose3, transpose]}
    outputs: [sub, transpose2]
- <<: *hbbda79
  id: heads-flat-split-head
  graph:
    inputs: {x: {dtype: float32, shape: [6, 12], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 4, 4], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-flat-split-head.scores
  graph:
    inputs: {x: {dtype: float32, shape: [6, 12], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 4, 4], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul, transpose3]
- <<: *hbbda79
  id: heads-flat-split-head.weighted-values
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 12], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 1, 3, 3]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 4, 4], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x2, transpose3]}
    outputs: [batch_mat_mul, transpose, transpose2]
- <<: *hbbda79
  id: heads-flat-split-head.norm
  graph:
    inputs: {x: {dtype: float32, shape: [6, 12], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 4, 4], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [transpose2, k]}
    outputs: [rms_normalization, transpose, transpose3]
- <<: *hbbda79
  id: heads-flat-split-head.difference
  graph:
    inputs: {x: {dtype: float32, shape: [6, 12], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 4, 4], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose3, transpose]}
    outputs: [sub, transpose2]
- <<: *hbbda79
  id: heads-flat-split-token
  graph:
    inputs: {x: {dtype: float32, shape: [2, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-flat-split-token.weighted-values
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 24], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 2, 3, 1]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x2, transpose3]}
    outputs: [batch_mat_mul, transpose, transpose2]
- <<: *hbbda79
  id: heads-flat-split-token.norm
  graph:
    inputs: {x: {dtype: float32, shape: [2, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [transpose2, k]}
    outputs: [rms_normalization, transpose, transpose3]
- <<: *hbbda79
  id: heads-flat-split-token.difference
  graph:
    inputs: {x: {dtype: float32, shape: [2, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose3, transpose]}
    outputs: [sub, transpose2]
- <<: *hbbda79
  id: heads-flat-split-token.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-sliced-none
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [2, 3, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [2, 3, 16], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 16], end: [2, 3, 24], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-sliced-none.scores
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [2, 3, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [2, 3, 16], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 16], end: [2, 3, 24], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul, transpose3]
- <<: *hbbda79
  id: heads-sliced-none.weighted-values
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 2, 3, 3]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [2, 3, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [2, 3, 16], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 16], end: [2, 3, 24], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x2, transpose3]}
    outputs: [batch_mat_mul, transpose, transpose2]
- <<: *hbbda79
  id: heads-sliced-none.norm
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [2, 3, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [2, 3, 16], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 16], end: [2, 3, 24], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [transpose2, k]}
    outputs: [rms_normalization, transpose, transpose3]
- <<: *hbbda79
  id: heads-sliced-none.difference
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [2, 3, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [2, 3, 16], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 16], end: [2, 3, 24], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose3, transpose]}
    outputs: [sub, transpose2]
- <<: *hbbda79
  id: heads-sliced-batch
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [1, 3, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [1, 3, 16], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 16], end: [1, 3, 24], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-sliced-batch.scores
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [1, 3, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [1, 3, 16], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 16], end: [1, 3, 24], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul, transpose3]
- <<: *hbbda79
  id: heads-sliced-batch.weighted-values
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 2, 3, 3]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [1, 3, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [1, 3, 16], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 16], end: [1, 3, 24], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x2, transpose3]}
    outputs: [batch_mat_mul, transpose, transpose2]
- <<: *hbbda79
  id: heads-sliced-batch.norm
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [1, 3, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [1, 3, 16], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 16], end: [1, 3, 24], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [transpose2, k]}
    outputs: [rms_normalization, transpose, transpose3]
- <<: *hbbda79
  id: heads-sliced-batch.difference
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [1, 3, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [1, 3, 16], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 16], end: [1, 3, 24], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 3, 2, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose3, transpose]}
    outputs: [sub, transpose2]
- <<: *hbbda79
  id: heads-sliced-head
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 12], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [2, 3, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 4], end: [2, 3, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [2, 3, 12], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-sliced-head.scores
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 12], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [2, 3, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 4], end: [2, 3, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [2, 3, 12], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul, transpose3]
- <<: *hbbda79
  id: heads-sliced-head.weighted-values
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 12], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 1, 3, 3]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [2, 3, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 4], end: [2, 3, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [2, 3, 12], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x2, transpose3]}
    outputs: [batch_mat_mul, transpose, transpose2]
- <<: *hbbda79
  id: heads-sliced-head.norm
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 12], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [2, 3, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 4], end: [2, 3, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [2, 3, 12], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [transpose2, k]}
    outputs: [rms_normalization, transpose, transpose3]
- <<: *hbbda79
  id: heads-sliced-head.difference
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 12], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [2, 3, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 4], end: [2, 3, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [2, 3, 12], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 1, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose3, transpose]}
    outputs: [sub, transpose2]
- <<: *hbbda79
  id: heads-sliced-token
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [2, 1, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [2, 1, 16], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 16], end: [2, 1, 24], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-sliced-token.weighted-values
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 1, 24], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 2, 3, 1]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [2, 1, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [2, 1, 16], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 16], end: [2, 1, 24], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x2, transpose3]}
    outputs: [batch_mat_mul, transpose, transpose2]
- <<: *hbbda79
  id: heads-sliced-token.norm
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [2, 1, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [2, 1, 16], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 16], end: [2, 1, 24], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [transpose2, k]}
    outputs: [rms_normalization, transpose, transpose3]
- <<: *hbbda79
  id: heads-sliced-token.difference
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [2, 1, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [2, 1, 16], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 16], end: [2, 1, 24], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose3, transpose]}
    outputs: [sub, transpose2]
- <<: *hbbda79
  id: heads-sliced-token.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 1, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [2, 1, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [2, 1, 16], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 16], end: [2, 1, 24], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 1, 2, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    outputs: [attention]
- <<: *hbbda79
  id: heads-apart-token.scores
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [3, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [3, 1, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul, transpose3]
- <<: *hbbda79
  id: heads-split-token.scores
  graph:
    inputs: {x: {dtype: float32, shape: [3, 1, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 1, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [3, 1, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [3, 1, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul, transpose3]
- <<: *hbbda79
  id: heads-flat-split-token.scores
  graph:
    inputs: {x: {dtype: float32, shape: [3, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 1, 2, 4]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [3, 1, 2, 4]}, inputs: ['split:1']}
    - {name: reshape3, op: Reshape, attrs: {shape: [3, 1, 2, 4]}, inputs: ['split:2']}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul, transpose3]
- <<: *hbbda79
  id: heads-sliced-token.scores
  graph:
    inputs: {x: {dtype: float32, shape: [3, 1, 24], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [3, 1, 8], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 8], end: [3, 1, 16], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 16], end: [3, 1, 24], stride: [1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 1, 2, 4]}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [3, 1, 2, 4]}, inputs: [strided_slice2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [3, 1, 2, 4]}, inputs: [strided_slice3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul, transpose3]
