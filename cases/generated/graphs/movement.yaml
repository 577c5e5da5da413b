# Generated, and only ever added to. See docs/suite.md.
format: 1
cases:
- <<: &h705241 {description: 'A layer may be removed only if it leaves every element, and the shape, as it was.', tags: [generated]}
  id: seemingly-idle-whole-slice
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, 2147483647, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [strided_slice, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-reversing-slice
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, -1, 0], end: [4, -5, 4], stride: [1, -1, 1]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [strided_slice, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-strided-whole-slice
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, 2147483647, 4], stride: [1, 2, 1]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [strided_slice, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-slice-to-last
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, -1, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [strided_slice, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-slice-from-negative
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [3]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, -3], end: [4, 4, 2147483647], stride: [1, 1, 1]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [strided_slice, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-gather-in-order
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    constants: {k: {dtype: int64, shape: [4], data: [0, 1, 2, 3]}}
    layers:
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gather, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-gather-shuffled
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    constants: {k: {dtype: int64, shape: [4], data: [3, 0, 1, 2]}}
    layers:
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gather, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-gather-range
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    constants: {k: {dtype: int64, shape: [3], data: [1, 2, 3]}}
    layers:
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gather, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-gather-negative-range
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    constants: {k: {dtype: int64, shape: [3], data: [-2, -1, 0]}}
    layers:
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gather, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-gather-scalar
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    constants: {k: {dtype: int64, shape: [], data: [-1]}}
    layers:
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gather, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-gather-of-one
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    constants: {k: {dtype: int32, shape: [3], data: [0, 0, -1]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, 1, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [strided_slice, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gather, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-unmoved-transpose
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-transpose-of-unit-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, 1, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0, 2]}, inputs: [strided_slice]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-transpose-across-unit-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, 1, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 1, 0]}, inputs: [strided_slice]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-broadcast-to-itself
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [4, 4, 4]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [broadcast_to, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-broadcast-to-higher-rank
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 4, 4, 4]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [broadcast_to, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-tile-once
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 1, 1]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [tile, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-tile-of-unit-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [8]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, 1, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: tile, op: Tile, attrs: {multiples: [1, 3, 2]}, inputs: [strided_slice]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [tile, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-pad-by-nothing
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [0, 0]], mode: reflect}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [pad, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-pad-then-crop
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 2], [0, 0]]}, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [4, -2, 4], stride: [1, 1, 1]}, inputs: [pad]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [strided_slice, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-pad-then-shift
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [2, 0], [0, 0]], value: 1}, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, -2, 4], stride: [1, 1, 1]}, inputs: [pad]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [strided_slice, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-crop-then-pad
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [4, 4, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [0, 0]]}, inputs: [strided_slice]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [pad, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-concat-of-one
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [concat, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-concat-with-empty
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, 0, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, 0, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, 1, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [strided_slice, x, strided_slice2, strided_slice3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [concat, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-concat-of-itself
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x, x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [concat, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-concat-of-one-row
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, 1, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [strided_slice, strided_slice, strided_slice]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [concat, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-split-into-one
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4], axis: 1}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [split, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-sum-over-unit-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, 1, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1]}, inputs: [strided_slice]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sum, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-length-over-unit-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, 1, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [1], keep_dims: true}, inputs: [strided_slice]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [l2, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-softmax-over-unit-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, 1, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: softmax, op: Softmax, attrs: {axis: 1}, inputs: [strided_slice]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [softmax, x]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x2]}
    outputs: [add2]
- <<: *h705241
  id: seemingly-idle-arg-max-over-unit-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, 1, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: max, op: ArgMinMax, attrs: {function: max, axis: 1, keep_dims: true}, inputs: [strided_slice]}
    - {name: cast, op: Cast, inputs: [max], outputs: [{dtype: float32}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [cast, x]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x2]}
    outputs: [add2]
- <<: *h705241
  id: seemingly-idle-exclusive-sum-over-unit-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, 1, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: cum_sum, op: CumSum, attrs: {axis: 1, exclusive: true}, inputs: [strided_slice]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [cum_sum, x]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x2]}
    outputs: [add2]
- <<: *h705241
  id: seemingly-idle-top-of-all
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: top_k, op: TopK, attrs: {k: 4}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [top_k, x2]}
    outputs: [add]
- <<: *h705241
  id: seemingly-idle-scatter-everything
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4]}
      x3: {dtype: float32, shape: [4]}
    constants: {k: {dtype: int32, shape: [4, 1], data: [3, 0, 1, 2]}}
    layers:
    - {name: scatter_nd, op: ScatterNd, inputs: [x, k, x2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [scatter_nd, x3]}
    outputs: [add]
- <<: &hdf4968 {description: 'A window of one pixel still strides, pads, clamps and takes a root.', tags: [generated]}
  id: seemingly-idle-window
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 4, 7]}
      x2: {dtype: float32, shape: [2, 5, 4, 7]}
    layers:
    - {name: max, op: Pooling2d, attrs: {layout: nchw, function: max, window: [1, 1]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [max, x2]}
    outputs: [add]
- <<: *hdf4968
  id: seemingly-idle-window.nhwc.strided-unit-pool.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 2, 2, 4]}
    layers:
    - {name: max, op: Pooling2d, attrs: {stride: [2, 2], function: max, window: [1, 1]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [max, x2]}
    outputs: [add]
- <<: *hdf4968
  id: seemingly-idle-window.nhwc.half-pixel-same-size.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 1, 1, 5]}
      x2: {dtype: float32, shape: [2, 1, 1, 5]}
    layers:
    - {name: resize, op: Resize, attrs: {size: [1, 1], method: bilinear, half_pixel_centers: true}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [resize, x2]}
    outputs: [add]
- <<: *hdf4968
  id: seemingly-idle-window.l2-unit-pool.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 16, 5, 4]}
      x2: {dtype: float32, shape: [2, 16, 5, 4]}
    layers:
    - {name: l2, op: Pooling2d, attrs: {layout: nchw, function: l2, window: [1, 1]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [l2, x2]}
    outputs: [add]
- <<: *hdf4968
  id: seemingly-idle-window.nhwc.same-size.long
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 5, 22]}
      x2: {dtype: float32, shape: [1, 4, 5, 22]}
    layers:
    - {name: resize, op: Resize, attrs: {size: [4, 5], method: bilinear}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [resize, x2]}
    outputs: [add]
- <<: *hdf4968
  id: seemingly-idle-window.padded-unit-pool.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    layers:
    - {name: average, op: Pooling2d, attrs: {layout: nchw, padding: [0, 1, 0, 1], function: average, window: [2, 2], count_padding: true}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [average, x2]}
    outputs: [add]
- <<: *hdf4968
  id: seemingly-idle-window.nhwc.clamped-unit-pool
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 6, 5]}
      x2: {dtype: float32, shape: [2, 4, 6, 5]}
    layers:
    - {name: max, op: Pooling2d, attrs: {clamp: [-1, 1], function: max, window: [1, 1]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [max, x2]}
    outputs: [add]
- <<: &h04dc9d {description: 'Two transposes compose in their order, and cancel only if each undoes the other.', tags: [generated]}
  id: two-transposes
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 3, 0]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [3, 0, 1, 2]}, inputs: [transpose]}
    outputs: [transpose2]
- <<: *h04dc9d
  id: two-transposes.distinct.swap.relu.rank3
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 3]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [relu]}
    outputs: [transpose2]
- <<: *h04dc9d
  id: two-transposes.other.squeeze.rank5
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0, 0], end: [3, 1, 3, 3, 3], stride: [1, 1, 1, 1, 1]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 3, 4, 0]}, inputs: [strided_slice]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 3, 3, 3]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 2, 3, 0]}, inputs: [reshape]}
    outputs: [transpose2]
- <<: *h04dc9d
  id: two-transposes.unit.same.same-shape
  graph:
    inputs: {x: {dtype: float32, shape: [4, 1, 3, 2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 0, 1, 2]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 1, 3, 2]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [3, 0, 1, 2]}, inputs: [reshape]}
    outputs: [transpose2]
- <<: *h04dc9d
  id: two-transposes.distinct.same.unsqueeze.rank3
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6, 2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [6, 1, 2, 5]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [3, 2, 0, 1]}, inputs: [reshape]}
    outputs: [transpose2]
- <<: *h04dc9d
  id: two-transposes.swap.merge
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 3, 0]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4, 4]}, inputs: [transpose]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [reshape]}
    outputs: [transpose2]
- <<: *h04dc9d
  id: two-transposes.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4, 4], data: {generator: exact, limit: 9}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [2, 0, 1, 3]}, inputs: [transpose]}
    outputs: [transpose2]
- <<: *h04dc9d
  id: two-transposes.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0314, zero_point: 16}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 3, 1, 0]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [3, 2, 0, 1]}, inputs: [transpose]}
    outputs: [transpose2]
- <<: *h04dc9d
  id: two-transposes.transpose-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 3, 0]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [3, 0, 1, 2]}, inputs: [transpose]}
    outputs: [transpose2, transpose]
- <<: &h800e30 {description: 'Reshapes merge, and pass a layer only if it does not care where its axes lie.', tags: [generated]}
  id: two-reshapes
  graph:
    inputs: {x: {dtype: float32, shape: [6, 1, 4, 2]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [6, 8]}, inputs: [x]}
    - {name: reshape2, op: Reshape, attrs: {shape: [6, 1, 4, 2]}, inputs: [reshape]}
    outputs: [reshape2]
- <<: *h800e30
  id: two-reshapes.regroup.reversed-shape.softmax.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 1, 4, 4]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 4]}, inputs: [x]}
    - {name: softmax, op: Softmax, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [4, 4, 1, 4]}, inputs: [softmax]}
    outputs: [reshape2]
- <<: *h800e30
  id: two-reshapes.unsqueeze.other-unsqueeze.relu
  graph:
    inputs: {x: {dtype: float32, shape: [3, 1, 6, 4]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [3, 1, 6, 1, 4]}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [3, 6, 1, 4]}, inputs: [relu]}
    outputs: [reshape2]
- <<: *h800e30
  id: two-reshapes.squeeze.other-squeeze.add-vector
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 5, 4]}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [2, 5, 4]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [reshape, k]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 5, 4]}, inputs: [add]}
    outputs: [reshape2]
- <<: *h800e30
  id: two-reshapes.int32
  graph:
    inputs: {x: {dtype: int32, shape: [5, 1, 2, 6], data: {generator: exact, limit: 9}}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [5, 12]}, inputs: [x]}
    - {name: reshape2, op: Reshape, attrs: {shape: [5, 1, 2, 6]}, inputs: [reshape]}
    outputs: [reshape2]
- <<: *h800e30
  id: two-reshapes.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [5, 1, 4, 2], scale: 0.0333, zero_point: 31}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [5, 8]}, inputs: [x]}
    - {name: reshape2, op: Reshape, attrs: {shape: [5, 1, 4, 2]}, inputs: [reshape]}
    outputs: [reshape2]
- <<: &h871118 {description: 'The second of two slices counts in the first''s steps, and ends where the first does.', tags: [generated]}
  id: two-slices
  graph:
    inputs: {x: {dtype: float32, shape: [2, 11, 13]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 1], end: [2, 11, -1], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 1], end: [2, 11, -1], stride: [1, 1, 1]}, inputs: [strided_slice]}
    outputs: [strided_slice2]
- <<: *h871118
  id: two-slices.from-the-end.then-strided.other-axis.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 11, 13]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, -4], end: [2, 11, 2147483647], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [2, 11, 4], stride: [1, 2, 1]}, inputs: [strided_slice]}
    outputs: [strided_slice2]
- <<: *h871118
  id: two-slices.strided-backwards.then-strided-backwards.other-axis.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 11, 13]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, -2], end: [2, 11, 0], stride: [1, 1, -2]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, -2, 0], end: [2, 0, 6], stride: [1, -2, 1]}, inputs: [strided_slice]}
    outputs: [strided_slice2]
- <<: *h871118
  id: two-slices.strided.then-from-the-end.other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [2, 11, 13]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 1], end: [2, 11, 13], stride: [1, 1, 2]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, -4, 0], end: [2, 2147483647, 6], stride: [1, 1, 1]}, inputs: [strided_slice]}
    outputs: [strided_slice2]
- <<: *h871118
  id: two-slices.backwards.then-backwards
  graph:
    inputs: {x: {dtype: float32, shape: [2, 11, 13]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, -1], end: [2, 11, -14], stride: [1, 1, -1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, -1], end: [2, 11, -14], stride: [1, 1, -1]}, inputs: [strided_slice]}
    outputs: [strided_slice2]
- <<: *h871118
  id: two-slices.int32
  graph:
    inputs: {x: {dtype: int32, shape: [2, 11, 13], data: {generator: exact, limit: 9}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 1], end: [2, 11, -1], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 1], end: [2, 11, -1], stride: [1, 1, 1]}, inputs: [strided_slice]}
    outputs: [strided_slice2]
- <<: *h871118
  id: two-slices.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 11, 13], scale: 0.0305, zero_point: -21}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 1], end: [2, 11, -1], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 1], end: [2, 11, -1], stride: [1, 1, 1]}, inputs: [strided_slice]}
    outputs: [strided_slice2]
- <<: &h76b06d {description: 'Two pads are one only if they fill with one value, and no mirror sees the first''s border.', tags: [generated]}
  id: two-pads
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 0], [1, 2]]}, inputs: [x]}
    - {name: pad2, op: Pad, attrs: {padding: [[0, 0], [2, 2]]}, inputs: [pad]}
    outputs: [pad2]
- <<: *h76b06d
  id: two-pads.ones.then-ones.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 0], [1, 2]], value: 1}, inputs: [x]}
    - {name: pad2, op: Pad, attrs: {padding: [[0, 0], [2, 2]], value: 1}, inputs: [pad]}
    outputs: [pad2]
- <<: *h76b06d
  id: two-pads.edge.then-edge.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 0], [1, 2]], mode: edge}, inputs: [x]}
    - {name: pad2, op: Pad, attrs: {padding: [[0, 0], [2, 2]], mode: edge}, inputs: [pad]}
    outputs: [pad2]
- <<: *h76b06d
  id: two-pads.reflect.then-ones
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 0], [1, 2]], mode: reflect}, inputs: [x]}
    - {name: pad2, op: Pad, attrs: {padding: [[0, 0], [2, 2]], value: 1}, inputs: [pad]}
    outputs: [pad2]
- <<: *h76b06d
  id: two-pads.edge.then-reflect
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 0], [1, 2]], mode: edge}, inputs: [x]}
    - {name: pad2, op: Pad, attrs: {padding: [[0, 0], [2, 2]], mode: reflect}, inputs: [pad]}
    outputs: [pad2]
- <<: &h17d43b {description: 'A tensor that is cut and joined is itself only with every part, in order, along that axis.', tags: [generated]}
  id: cut-and-rejoined
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [split, 'split:1', 'split:2']}
    outputs: [concat]
- <<: *h17d43b
  id: cut-and-rejoined.squeezed.first.uneven
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [2, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [32]}, inputs: [split]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 4, 4]}, inputs: [reshape]}
    - {name: reshape3, op: Reshape, attrs: {shape: [16]}, inputs: ['split:1']}
    - {name: reshape4, op: Reshape, attrs: {shape: [1, 4, 4]}, inputs: [reshape3]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [reshape2, reshape4]}
    outputs: [concat]
- <<: *h17d43b
  id: cut-and-rejoined.gathers.last
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 3]}}
    constants:
      k: {dtype: int64, shape: [1], data: [0]}
      k2: {dtype: int64, shape: [1], data: [1]}
      k3: {dtype: int64, shape: [1], data: [2]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: -1}, inputs: [x, k]}
    - {name: gather2, op: Gather, attrs: {axis: -1}, inputs: [x, k2]}
    - {name: gather3, op: Gather, attrs: {axis: -1}, inputs: [x, k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [gather, gather2, gather3]}
    outputs: [concat]
- <<: *h17d43b
  id: cut-and-rejoined.swapped-parts
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [split, 'split:2', 'split:1']}
    outputs: [concat]
- <<: *h17d43b
  id: cut-and-rejoined.distinct.slices.first
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6, 2]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [1, 6, 2], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [1, 0, 0], end: [2, 6, 2], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [2, 0, 0], end: [3, 6, 2], stride: [1, 1, 1]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [strided_slice, strided_slice2, strided_slice3]}
    outputs: [concat]
- <<: *h17d43b
  id: cut-and-rejoined.dropped-part
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [split, 'split:1']}
    outputs: [concat]
- <<: *h17d43b
  id: cut-and-rejoined.repeated-part
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [split, 'split:1', split]}
    outputs: [concat]
- <<: *h17d43b
  id: cut-and-rejoined.other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [split, 'split:1', 'split:2']}
    outputs: [concat]
- <<: *h17d43b
  id: cut-and-rejoined.foreign-part
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 3, 4]}
      x2: {dtype: float32, shape: [4, 1, 4]}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [split, 'split:1', x2]}
    outputs: [concat]
- <<: *h17d43b
  id: cut-and-rejoined.one-part-changed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: ['split:1']}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [split, relu, 'split:2']}
    outputs: [concat]
- <<: *h17d43b
  id: cut-and-rejoined.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 3, 4], data: {generator: exact, limit: 9}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [split, 'split:1', 'split:2']}
    outputs: [concat]
- <<: *h17d43b
  id: cut-and-rejoined.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 3, 4], scale: 0.0276, zero_point: -36}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [split, 'split:1', 'split:2']}
    outputs: [concat]
- <<: *h17d43b
  id: cut-and-rejoined.split-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [split, 'split:1', 'split:2']}
    outputs: [concat, split]
- <<: *h17d43b
  id: cut-and-rejoined.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 3, 4]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [split, 'split:1', 'split:2']}
    outputs: [concat]
- <<: *h17d43b
  id: cut-and-rejoined.int64
  graph:
    inputs: {x: {dtype: int64, shape: [4, 3, 4], data: {generator: exact, limit: 9}}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [split, 'split:1', 'split:2']}
    outputs: [concat]
- <<: *h17d43b
  id: cut-and-rejoined.quint8
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 3, 4], scale: 0.0332, zero_point: 154}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [split, 'split:1', 'split:2']}
    outputs: [concat]
- <<: &h9c592a {description: A part of a concatenation is one of its inputs only if the cut falls where the seam is., tags: [generated]}
  id: joined-and-cut
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 2]}
      x3: {dtype: float32, shape: [6, 4]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x3]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [6, 2], stride: [1, 1]}, inputs: [concat]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 2], end: [6, 2147483647], stride: [1, 1]}, inputs: [concat]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [strided_slice]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [strided_slice2]}
    - {name: reshape, op: Reshape, attrs: {shape: [12]}, inputs: [neg]}
    - {name: reshape2, op: Reshape, attrs: {shape: [24]}, inputs: [relu]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat2]
- <<: *h9c592a
  id: joined-and-cut.one-slice.first.backwards
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6]}
      x3: {dtype: float32, shape: [4, 6]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [x, x3]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [2, 0], end: [2147483647, 6], stride: [1, 1]}, inputs: [concat]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [strided_slice]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [neg]}
    outputs: [concat2]
- <<: *h9c592a
  id: joined-and-cut.split.first.backwards.long
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6]}
      x3: {dtype: float32, shape: [4, 6]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [x, x3]}
    - {name: split, op: Split, attrs: {sizes: [2, 4]}, inputs: [concat]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: ['split:1']}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [split]}
    - {name: reshape, op: Reshape, attrs: {shape: [24]}, inputs: [neg]}
    - {name: reshape2, op: Reshape, attrs: {shape: [12]}, inputs: [relu]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat2]
- <<: *h9c592a
  id: joined-and-cut.gather.first.backwards.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6]}
      x3: {dtype: float32, shape: [4, 6]}
    constants:
      k: {dtype: int32, shape: [2], data: [0, 1]}
      k2: {dtype: int32, shape: [4], data: [-4, -3, -2, -1]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [x, x3]}
    - {name: gather, op: Gather, inputs: [concat, k]}
    - {name: gather2, op: Gather, inputs: [concat, k2]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [gather2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [gather]}
    - {name: reshape, op: Reshape, attrs: {shape: [24]}, inputs: [neg]}
    - {name: reshape2, op: Reshape, attrs: {shape: [12]}, inputs: [relu]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat2]
- <<: *h9c592a
  id: joined-and-cut.other-sizes
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 2]}
      x3: {dtype: float32, shape: [6, 4]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x3]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [6, 4], stride: [1, 1]}, inputs: [concat]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 4], end: [6, 2147483647], stride: [1, 1]}, inputs: [concat]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [strided_slice]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [strided_slice2]}
    - {name: reshape, op: Reshape, attrs: {shape: [24]}, inputs: [neg]}
    - {name: reshape2, op: Reshape, attrs: {shape: [12]}, inputs: [relu]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat2]
- <<: *h9c592a
  id: joined-and-cut.other-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 2]}
      x3: {dtype: float32, shape: [6, 4]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x3]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [2, 6], stride: [1, 1]}, inputs: [concat]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [2, 0], end: [2147483647, 6], stride: [1, 1]}, inputs: [concat]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [strided_slice]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [strided_slice2]}
    - {name: reshape, op: Reshape, attrs: {shape: [12]}, inputs: [neg]}
    - {name: reshape2, op: Reshape, attrs: {shape: [24]}, inputs: [relu]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat2]
- <<: *h9c592a
  id: joined-and-cut.strided
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 2]}
      x3: {dtype: float32, shape: [6, 4]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x3]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [6, 2], stride: [1, 2]}, inputs: [concat]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 2], end: [6, 2147483647], stride: [1, 2]}, inputs: [concat]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [strided_slice]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [strided_slice2]}
    - {name: reshape, op: Reshape, attrs: {shape: [6]}, inputs: [neg]}
    - {name: reshape2, op: Reshape, attrs: {shape: [12]}, inputs: [relu]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat2]
- <<: *h9c592a
  id: joined-and-cut.overlapping
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 2]}
      x3: {dtype: float32, shape: [6, 4]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x3]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [6, 3], stride: [1, 1]}, inputs: [concat]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 2], end: [6, 2147483647], stride: [1, 1]}, inputs: [concat]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [strided_slice]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [strided_slice2]}
    - {name: reshape, op: Reshape, attrs: {shape: [18]}, inputs: [neg]}
    - {name: reshape2, op: Reshape, attrs: {shape: [24]}, inputs: [relu]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat2]
- <<: *h9c592a
  id: joined-and-cut.cuts-two-axes
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 2]}
      x3: {dtype: float32, shape: [6, 4]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x3]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 0], end: [4, 2], stride: [1, 1]}, inputs: [concat]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 2], end: [6, 6], stride: [1, 1]}, inputs: [concat]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [strided_slice]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [strided_slice2]}
    - {name: reshape, op: Reshape, attrs: {shape: [6]}, inputs: [neg]}
    - {name: reshape2, op: Reshape, attrs: {shape: [24]}, inputs: [relu]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat2]
- <<: *h9c592a
  id: joined-and-cut.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 2], data: {generator: exact, limit: 9}}
      x3: {dtype: int32, shape: [6, 4], data: {generator: exact, limit: 9}}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x3]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [6, 2], stride: [1, 1]}, inputs: [concat]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 2], end: [6, 2147483647], stride: [1, 1]}, inputs: [concat]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [strided_slice]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [strided_slice2]}
    - {name: reshape, op: Reshape, attrs: {shape: [12]}, inputs: [neg]}
    - {name: reshape2, op: Reshape, attrs: {shape: [24]}, inputs: [relu]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat2]
- <<: &hb953f4 {description: Slices and gathers of one tensor are a split only if they cover it once., tags: [generated]}
  id: sibling-cuts
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3]}}
    constants:
      k: {dtype: int32, shape: [], data: [0]}
      k2: {dtype: int64, shape: [], data: [1]}
      k3: {dtype: int32, shape: [], data: [2]}
      k4: {dtype: float32, shape: [], data: [2]}
      k5: {dtype: float32, shape: [], data: [3]}
      k6: {dtype: float32, shape: [], data: [4]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [x, k]}
    - {name: gather2, op: Gather, attrs: {axis: 1}, inputs: [x, k2]}
    - {name: gather3, op: Gather, attrs: {axis: 1}, inputs: [x, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, k4]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather2, k5]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather3, k6]}
    outputs: [mul, mul2, mul3]
- <<: *hb953f4
  id: sibling-cuts.vector-gathers.negative.last
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3]}}
    constants:
      k: {dtype: int32, shape: [1], data: [0]}
      k2: {dtype: int64, shape: [1], data: [-2]}
      k3: {dtype: int64, shape: [1], data: [-1]}
      k4: {dtype: float32, shape: [], data: [2]}
      k5: {dtype: float32, shape: [], data: [3]}
      k6: {dtype: float32, shape: [], data: [4]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: -1}, inputs: [x, k]}
    - {name: gather2, op: Gather, attrs: {axis: -1}, inputs: [x, k2]}
    - {name: gather3, op: Gather, attrs: {axis: -1}, inputs: [x, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, k4]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather2, k5]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather3, k6]}
    outputs: [mul, mul2, mul3]
- <<: *hb953f4
  id: sibling-cuts.gap
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3]}}
    constants:
      k: {dtype: int32, shape: [], data: [0]}
      k2: {dtype: int32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [2]}
      k4: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [x, k]}
    - {name: gather2, op: Gather, attrs: {axis: 1}, inputs: [x, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, k3]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather2, k4]}
    outputs: [mul, mul2]
- <<: *hb953f4
  id: sibling-cuts.mixed.shuffled
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3]}}
    constants:
      k: {dtype: int32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [3]}
      k4: {dtype: float32, shape: [], data: [4]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [3, 1, 3], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 3], stride: [1, 1, 1]}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, k2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [strided_slice, k3]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [strided_slice2, k4]}
    outputs: [mul, mul2, mul3]
- <<: *hb953f4
  id: sibling-cuts.repeated
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3]}}
    constants:
      k: {dtype: int64, shape: [], data: [0]}
      k2: {dtype: int32, shape: [], data: [1]}
      k3: {dtype: int32, shape: [], data: [0]}
      k4: {dtype: float32, shape: [], data: [2]}
      k5: {dtype: float32, shape: [], data: [3]}
      k6: {dtype: float32, shape: [], data: [4]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [x, k]}
    - {name: gather2, op: Gather, attrs: {axis: 1}, inputs: [x, k2]}
    - {name: gather3, op: Gather, attrs: {axis: 1}, inputs: [x, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, k4]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather2, k5]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather3, k6]}
    outputs: [mul, mul2, mul3]
- <<: *hb953f4
  id: sibling-cuts.other-axes
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3]}}
    constants:
      k: {dtype: int32, shape: [], data: [0]}
      k2: {dtype: int64, shape: [], data: [1]}
      k3: {dtype: int32, shape: [], data: [2]}
      k4: {dtype: float32, shape: [], data: [2]}
      k5: {dtype: float32, shape: [], data: [3]}
      k6: {dtype: float32, shape: [], data: [4]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [x, k]}
    - {name: gather2, op: Gather, inputs: [x, k2]}
    - {name: gather3, op: Gather, attrs: {axis: 1}, inputs: [x, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, k4]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather2, k5]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather3, k6]}
    outputs: [mul, mul2, mul3]
- <<: *hb953f4
  id: sibling-cuts.strided
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3]}}
    constants:
      k: {dtype: int64, shape: [], data: [1]}
      k2: {dtype: int64, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [2]}
      k4: {dtype: float32, shape: [], data: [3]}
      k5: {dtype: float32, shape: [], data: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [3, 3, 3], stride: [1, 2, 1]}, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [x, k]}
    - {name: gather2, op: Gather, attrs: {axis: 1}, inputs: [x, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [strided_slice, k3]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, k4]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather2, k5]}
    outputs: [mul, mul2, mul3]
- <<: *hb953f4
  id: sibling-cuts.slices
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [3]}
      k3: {dtype: float32, shape: [], data: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [3, 1, 3], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [3, 2, 3], stride: [1, 1, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 2, 0], end: [3, 3, 3], stride: [1, 1, 1]}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [strided_slice, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [strided_slice2, k2]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [strided_slice3, k3]}
    outputs: [mul, mul2, mul3]
- <<: *hb953f4
  id: sibling-cuts.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 3, 3], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int64, shape: [], data: [0]}
      k2: {dtype: int32, shape: [], data: [1]}
      k3: {dtype: int64, shape: [], data: [2]}
      k4: {dtype: int32, shape: [], data: [2]}
      k5: {dtype: int32, shape: [], data: [3]}
      k6: {dtype: int32, shape: [], data: [4]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [x, k]}
    - {name: gather2, op: Gather, attrs: {axis: 1}, inputs: [x, k2]}
    - {name: gather3, op: Gather, attrs: {axis: 1}, inputs: [x, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, k4]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather2, k5]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather3, k6]}
    outputs: [mul, mul2, mul3]
- <<: &h116411 {description: 'Concatenations flatten into one only along one axis, and in their order.', tags: [generated]}
  id: nested-concat
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4]}
      x3: {dtype: float32, shape: [4, 8, 4]}
      x4: {dtype: float32, shape: [4, 8, 4]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: concat2, op: Concat, attrs: {axis: -2}, inputs: [concat, x3, x4]}
    outputs: [concat2]
- <<: *h116411
  id: nested-concat.distinct.last.other-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 2, 4]}
      x2: {dtype: float32, shape: [6, 2, 4]}
      x3: {dtype: float32, shape: [6, 4, 4]}
      x4: {dtype: float32, shape: [6, 4, 4]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [x3, x4, concat]}
    outputs: [concat2]
- <<: *h116411
  id: nested-concat.middle.other-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4]}
      x3: {dtype: float32, shape: [4, 8, 4]}
      x4: {dtype: float32, shape: [4, 8, 4]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [x3, concat, x4]}
    outputs: [concat2]
- <<: *h116411
  id: nested-concat.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [4, 4, 4], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [4, 4, 4], data: {generator: exact, limit: 9}}
      x3: {dtype: int32, shape: [4, 8, 4], data: {generator: exact, limit: 9}}
      x4: {dtype: int32, shape: [4, 8, 4], data: {generator: exact, limit: 9}}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, x2]}
    - {name: concat2, op: Concat, attrs: {axis: -2}, inputs: [concat, x3, x4]}
    outputs: [concat2]
- <<: &hab232f {description: The second of two reductions numbers the axes that the first has left., tags: [generated]}
  id: two-reductions
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [2], keep_dims: true}, inputs: [x]}
    - {name: sum2, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [sum]}
    outputs: [sum2]
- <<: *hab232f
  id: two-reductions.distinct.mean-sum.same-number.second-kept
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 4]}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1]}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [mean]}
    outputs: [sum]
- <<: *hab232f
  id: two-reductions.l2-l2.negative.first-kept
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: l22, op: Reduce, attrs: {operation: l2, axes: [-2]}, inputs: [l2]}
    outputs: [l22]
- <<: *hab232f
  id: two-reductions.distinct.max-max.rising.none-kept
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 3]}}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [x]}
    - {name: max2, op: Reduce, attrs: {operation: max, axes: [2]}, inputs: [max]}
    outputs: [max2]
- <<: *hab232f
  id: two-reductions.unit.min-min.same-number.none-kept
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 1, 3]}}
    layers:
    - {name: min, op: Reduce, attrs: {operation: min, axes: [1]}, inputs: [x]}
    - {name: min2, op: Reduce, attrs: {operation: min, axes: [1]}, inputs: [min]}
    outputs: [min2]
- <<: *hab232f
  id: two-reductions.sum-max.negative.none-kept
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1]}, inputs: [x]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [-2]}, inputs: [sum]}
    outputs: [max]
- <<: *hab232f
  id: two-reductions.distinct.mean-mean.first-kept
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 3, 5]}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [2], keep_dims: true}, inputs: [x]}
    - {name: mean2, op: Mean, attrs: {axes: [1]}, inputs: [mean]}
    outputs: [mean2]
- <<: *hab232f
  id: two-reductions.prod-prod.rising.first-kept
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: 0.5, high: 1.5}}}
    layers:
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: prod2, op: Reduce, attrs: {operation: prod, axes: [2]}, inputs: [prod]}
    outputs: [prod2]
- <<: *hab232f
  id: two-reductions.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 4, 4], data: {generator: exact, limit: 9}}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [2], keep_dims: true}, inputs: [x]}
    - {name: sum2, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [sum]}
    outputs: [sum2]
- <<: *hab232f
  id: two-reductions.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0322, zero_point: 31}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [2], keep_dims: true}, inputs: [x], outputs: [{dtype: int8, scale: 0.0895, zero_point: 54}]}
    - {name: sum2, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [sum], outputs: [{dtype: int8, scale: 0.173, zero_point: 90}]}
    outputs: [sum2]
- <<: *hab232f
  id: two-reductions.sum-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [2], keep_dims: true}, inputs: [x]}
    - {name: sum2, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [sum]}
    outputs: [sum2, sum]
- <<: *hab232f
  id: two-reductions.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4, 4]}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [2], keep_dims: true}, inputs: [x]}
    - {name: sum2, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [sum]}
    outputs: [sum2]
- <<: *hab232f
  id: two-reductions.int64
  graph:
    inputs: {x: {dtype: int64, shape: [4, 4, 4, 4], data: {generator: exact, limit: 9}}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [2], keep_dims: true}, inputs: [x]}
    - {name: sum2, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [sum]}
    outputs: [sum2]
- <<: *hab232f
  id: two-reductions.quint8
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4, 4], scale: 0.0353, zero_point: 105}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [2], keep_dims: true}, inputs: [x], outputs: [{dtype: uint8, scale: 0.0821, zero_point: 55}]}
    - {name: sum2, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [sum], outputs: [{dtype: uint8, scale: 0.118}]}
    outputs: [sum2]
- <<: *hab232f
  id: two-reductions.unit.mean-mean.negative.second-kept
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 5, 1]}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1]}, inputs: [x]}
    - {name: mean2, op: Mean, attrs: {axes: [-2], keep_dims: true}, inputs: [mean]}
    outputs: [mean2]
- <<: *hab232f
  id: two-reductions.max-max.same-number
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: max2, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [max]}
    outputs: [max2]
- <<: &h39c3cc {description: 'A reduction that passes a change of shape renumbers its axes, and counts what was added.', tags: [generated]}
  id: reduction-beside
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 4, 4, 4]}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [reshape]}
    outputs: [mean]
- <<: *h39c3cc
  id: reduction-beside.distinct.max.stacked-before.dropping
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 5, 2]}
      x2: {dtype: float32, shape: [4, 1, 2]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, 1, 2], stride: [1, 1, 1]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [strided_slice, x2]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1]}, inputs: [concat]}
    outputs: [max]
- <<: *h39c3cc
  id: reduction-beside.sum.sliced-after.dropping
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1]}, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1], end: [4, 4], stride: [1, 1]}, inputs: [sum]}
    outputs: [strided_slice]
- <<: *h39c3cc
  id: reduction-beside.l2.unsqueezed-elsewhere
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4, 1]}, inputs: [l2]}
    outputs: [reshape]
- <<: *h39c3cc
  id: reduction-beside.max.broadcast-before
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [4, 1, 4], stride: [1, 1, 1]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [4, 4, 4]}, inputs: [strided_slice]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [broadcast_to]}
    outputs: [max]
- <<: *h39c3cc
  id: reduction-beside.l2.padded-before.dropping
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 1], [0, 0]], value: 1}, inputs: [x]}
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [1]}, inputs: [pad]}
    outputs: [l2]
- <<: *h39c3cc
  id: reduction-beside.distinct.l2.merged-before
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 2]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [3, 2, 4]}, inputs: [x]}
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [1], keep_dims: true}, inputs: [reshape]}
    outputs: [l2]
- <<: *h39c3cc
  id: reduction-beside.unsqueezed-after
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 1, 4]}, inputs: [mean]}
    outputs: [reshape]
- <<: *h39c3cc
  id: reduction-beside.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.0285, zero_point: -24}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 4, 4, 4]}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [reshape], outputs: [{dtype: int8, scale: 0.0107, zero_point: -32}]}
    outputs: [mean]
- <<: *h39c3cc
  id: reduction-beside.reshape-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 4, 4, 4]}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [reshape]}
    outputs: [mean, reshape]
- <<: *h39c3cc
  id: reduction-beside.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 4, 4, 4]}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [reshape]}
    outputs: [mean]
- <<: &h877cda {description: An explicit broadcast may go only if its reader would broadcast the same way without it., tags: [generated]}
  id: stretched-operand
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4]}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [4, 4, 4]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [broadcast_to, x2]}
    outputs: [add]
- <<: *h877cda
  id: stretched-operand.distinct.squeeze.sub-from
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 1, 5, 4]}
      x2: {dtype: float32, shape: [5, 4]}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [5, 4]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, reshape]}
    outputs: [sub]
- <<: *h877cda
  id: stretched-operand.tile.product
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4]}
      x3: {dtype: float32, shape: [8, 4, 3]}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [4, 1, 1]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [tile, x3]}
    outputs: [batch_mat_mul]
- <<: *h877cda
  id: stretched-operand.reshape.softmax
  graph:
    inputs:
      x: {dtype: float32, shape: [4]}
      x2: {dtype: float32, shape: [4, 4]}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [4, 1]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [reshape, x2]}
    - {name: softmax, op: Softmax, attrs: {axis: 0}, inputs: [add]}
    outputs: [softmax]
- <<: *h877cda
  id: stretched-operand.only-source-of-shape
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4]}
      x2: {dtype: float32, shape: [4]}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [4, 4, 4]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [broadcast_to, x2]}
    outputs: [add]
- <<: *h877cda
  id: stretched-operand.squeeze.concat
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 1, 4, 4]}
      x3: {dtype: float32, shape: [4, 4]}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [4, 4]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [reshape, x3]}
    outputs: [concat]
- <<: *h877cda
  id: stretched-operand.select
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4]}
      m: {dtype: bool, shape: [4, 4, 4]}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [4, 4, 4]}, inputs: [x]}
    - {name: select, op: Select, inputs: [m, broadcast_to, x2]}
    outputs: [select]
- <<: *h877cda
  id: stretched-operand.distinct.gather
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 2]}}
    constants: {k: {dtype: int32, shape: [3], data: [1, -1, 0]}}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 4, 2]}, inputs: [x]}
    - {name: gather, op: Gather, inputs: [broadcast_to, k]}
    outputs: [gather]
- <<: *h877cda
  id: stretched-operand.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [1, 4, 4], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [4, 4, 4], data: {generator: exact, limit: 9}}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [4, 4, 4]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [broadcast_to, x2]}
    outputs: [add]
- <<: *h877cda
  id: stretched-operand.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [1, 4, 4], scale: 0.0322, zero_point: -19}
      x2: {dtype: int8, shape: [4, 4, 4], scale: 0.0322, zero_point: -19}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [4, 4, 4]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [broadcast_to, x2], outputs: [{dtype: int8, scale: 0.0579, zero_point: -16}]}
    outputs: [add]
- <<: *h877cda
  id: stretched-operand.broadcast-to-is-output
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4]}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [4, 4, 4]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [broadcast_to, x2]}
    outputs: [add, broadcast_to]
- <<: *h877cda
  id: stretched-operand.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [1, 4, 4]}
      x2: {dtype: float16, shape: [4, 4, 4]}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [4, 4, 4]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [broadcast_to, x2]}
    outputs: [add]
- <<: &h0874b8 {description: 'A reshape, a transpose and a reshape are a pixel shuffle in one mode, or in none.', tags: [generated]}
  id: spelled-shuffle-depth-to-space
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 2, 3]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 2, 2, 2, 3]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 4, 2, 5, 3]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 2, 4, 6]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h0874b8
  id: spelled-shuffle-depth-to-space.nhwc.dcr.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 2, 3, 8]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 3, 2, 2, 2]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2, 4, 5]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 4, 6, 2]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h0874b8
  id: spelled-shuffle-depth-to-space.blocks-turned
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 2, 3]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 2, 2, 2, 3]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 4, 3, 5, 2]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 2, 4, 6]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h0874b8
  id: spelled-shuffle-depth-to-space.oblong-blocks
  graph:
    inputs: {x: {dtype: float32, shape: [1, 12, 2, 3]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 2, 3, 2, 3]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 4, 2, 5, 3]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 2, 4, 9]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h0874b8
  id: spelled-shuffle-depth-to-space.other-result
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 2, 3]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 2, 2, 2, 3]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 4, 2, 5, 3]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 2, 6, 4]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h0874b8
  id: spelled-shuffle-depth-to-space.int32
  graph:
    inputs: {x: {dtype: int32, shape: [1, 8, 2, 3], data: {generator: exact, limit: 9}}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 2, 2, 2, 3]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 4, 2, 5, 3]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 2, 4, 6]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h0874b8
  id: spelled-shuffle-depth-to-space.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 2, 3], scale: 0.0296, zero_point: -35}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 2, 2, 2, 3]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 4, 2, 5, 3]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 2, 4, 6]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h0874b8
  id: spelled-shuffle-space-to-depth
  graph:
    inputs: {x: {dtype: float32, shape: [1, 2, 4, 6]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 2, 2, 3, 2]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 5, 2, 4]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 8, 2, 3]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h0874b8
  id: spelled-shuffle-space-to-depth.nhwc.dcr.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 6, 2]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 2, 3, 2, 2]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2, 4, 5]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 2, 3, 8]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h0874b8
  id: spelled-shuffle-space-to-depth.blocks-turned
  graph:
    inputs: {x: {dtype: float32, shape: [1, 2, 4, 6]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 2, 2, 3, 2]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 5, 3, 2, 4]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 8, 2, 3]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h0874b8
  id: spelled-shuffle-space-to-depth.oblong-blocks
  graph:
    inputs: {x: {dtype: float32, shape: [1, 2, 4, 9]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 2, 2, 3, 3]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 5, 2, 4]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 12, 2, 3]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h0874b8
  id: spelled-shuffle-space-to-depth.other-result
  graph:
    inputs: {x: {dtype: float32, shape: [1, 2, 4, 6]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 2, 2, 3, 2]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 5, 2, 4]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 8, 3, 2]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h0874b8
  id: spelled-shuffle-space-to-depth.int32
  graph:
    inputs: {x: {dtype: int32, shape: [1, 2, 4, 6], data: {generator: exact, limit: 9}}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 2, 2, 3, 2]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 5, 2, 4]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 8, 2, 3]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h0874b8
  id: spelled-shuffle-space-to-depth.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 2, 4, 6], scale: 0.0337, zero_point: 11}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 2, 2, 3, 2]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 5, 2, 4]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 8, 2, 3]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: &h6150d8 {description: 'A channel shuffle takes its groups from the first reshape, and leaves the pixels alone.', tags: [generated]}
  id: channel-shuffle
  graph:
    inputs: {x: {dtype: float32, shape: [1, 12, 7, 4]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 6, 7, 4]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3, 4]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 12, 7, 4]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h6150d8
  id: channel-shuffle.nhwc.three.halved
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 7, 12]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 4, 7, 3, 4]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2, 4, 3]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 4, 7, 12]}, inputs: [transpose]}
    - {name: split, op: Split, attrs: {sizes: [6, 6], axis: 3}, inputs: [reshape2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [split]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: ['split:1']}
    outputs: [relu, relu2]
- <<: *h6150d8
  id: channel-shuffle.nhwc.three.convolved.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 12]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 12], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [12]}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 5, 4, 3, 4]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2, 4, 3]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 5, 4, 12]}, inputs: [transpose]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [reshape2, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *h6150d8
  id: channel-shuffle.mixes-pixels
  graph:
    inputs: {x: {dtype: float32, shape: [1, 12, 6, 7]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 6, 6, 7]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 2, 1, 4]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 12, 6, 7]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h6150d8
  id: channel-shuffle.int32
  graph:
    inputs: {x: {dtype: int32, shape: [2, 12, 4, 6], data: {generator: exact, limit: 9}}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [2, 2, 6, 4, 6]}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3, 4]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 12, 4, 6]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: &h0a96dc {description: 'Four strided slices that are joined are a space-to-depth, in the order of their offsets.', tags: [generated]}
  id: spelled-focus
  graph:
    inputs: {x: {dtype: float32, shape: [1, 2, 4, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [1, 2, 4, 6], stride: [1, 1, 2, 2]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 0, 1], end: [1, 2, 4, 6], stride: [1, 1, 2, 2]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 1, 0], end: [1, 2, 4, 6], stride: [1, 1, 2, 2]}, inputs: [x]}
    - {name: strided_slice4, op: StridedSlice, attrs: {begin: [0, 0, 1, 1], end: [1, 2, 4, 6], stride: [1, 1, 2, 2]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [strided_slice, strided_slice2, strided_slice3, strided_slice4]}
    outputs: [concat]
- <<: *h0a96dc
  id: spelled-focus.nhwc.columns-first.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 6, 2]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [1, 4, 6, 2], stride: [1, 2, 2, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [1, 4, 6, 2], stride: [1, 2, 2, 1]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 1, 0], end: [1, 4, 6, 2], stride: [1, 2, 2, 1]}, inputs: [x]}
    - {name: strided_slice4, op: StridedSlice, attrs: {begin: [0, 1, 1, 0], end: [1, 4, 6, 2], stride: [1, 2, 2, 1]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 3}, inputs: [strided_slice, strided_slice2, strided_slice3, strided_slice4]}
    outputs: [concat]
- <<: *h0a96dc
  id: spelled-focus.off-grid.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 2, 4, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 1, 1], end: [1, 2, 4, 6], stride: [1, 1, 2, 2]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 0, 1], end: [1, 2, 4, 6], stride: [1, 1, 2, 2]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 1, 0], end: [1, 2, 4, 6], stride: [1, 1, 2, 2]}, inputs: [x]}
    - {name: strided_slice4, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [1, 2, 4, 6], stride: [1, 1, 2, 2]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [strided_slice, strided_slice2, strided_slice3, strided_slice4]}
    outputs: [concat]
- <<: *h0a96dc
  id: spelled-focus.one-repeated.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 2, 4, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [1, 2, 4, 6], stride: [1, 1, 2, 2]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 0, 1], end: [1, 2, 4, 6], stride: [1, 1, 2, 2]}, inputs: [x]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0, 1, 0], end: [1, 2, 4, 6], stride: [1, 1, 2, 2]}, inputs: [x]}
    - {name: strided_slice4, op: StridedSlice, attrs: {begin: [0, 0, 0, 1], end: [1, 2, 4, 6], stride: [1, 1, 2, 2]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [strided_slice, strided_slice2, strided_slice3, strided_slice4]}
    outputs: [concat]
- <<: &h2c3bfc {description: 'Repeating each pixel is a nearest resize. Repeating the image, or scaling it, is not.', tags: [generated]}
  id: spelled-upsampling
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 2]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 1, 4, 1, 2]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 3, 2, 4, 2, 2]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 6, 8, 2]}, inputs: [broadcast_to]}
    outputs: [reshape2]
- <<: *h2c3bfc
  id: spelled-upsampling.split-concat.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 2]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 1}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [split, split, 'split:1', 'split:1', 'split:2', 'split:2']}
    outputs: [concat]
- <<: *h2c3bfc
  id: spelled-upsampling.whole-image-repeated
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 2]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 1, 3, 1, 4, 2]}, inputs: [x]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 2, 3, 2, 4, 2]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 6, 8, 2]}, inputs: [broadcast_to]}
    outputs: [reshape2]
- <<: *h2c3bfc
  id: spelled-upsampling.other-gain
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 2]}}
    constants: {k: {dtype: float32, shape: [1, 1, 2, 1, 2, 1], data: [2, 2, 2, 2]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 1, 4, 1, 2]}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [reshape, k]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 6, 8, 2]}, inputs: [mul]}
    outputs: [reshape2]
- <<: *h2c3bfc
  id: spelled-upsampling.ones.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 2]}}
    constants: {k: {dtype: float32, shape: [1, 1, 2, 1, 2, 1], data: [1, 1, 1, 1]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 1, 4, 1, 2]}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [reshape, k]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 6, 8, 2]}, inputs: [mul]}
    outputs: [reshape2]
- <<: *h2c3bfc
  id: spelled-upsampling.tile.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 2]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 1, 4, 1, 2]}, inputs: [x]}
    - {name: tile, op: Tile, attrs: {multiples: [1, 1, 2, 1, 2, 1]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 6, 8, 2]}, inputs: [tile]}
    outputs: [reshape2]
- <<: &hf9ec74 {description: A slice or a gather may move up through a layer only along an axis that it does not mix., tags: [generated]}
  id: cut-after
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: int32, shape: [], data: [-1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [add, k2]}
    outputs: [gather]
- <<: *hf9ec74
  id: cut-after.distinct.dense.reordered
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 3]}}
    constants:
      w: {dtype: float32, shape: [3, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: int64, shape: [3], data: [1, 0, 1]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: gather, op: Gather, attrs: {axis: -1}, inputs: [fully_connected, k2]}
    outputs: [gather]
- <<: *hf9ec74
  id: cut-after.running-sum.rows
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: cum_sum, op: CumSum, attrs: {axis: 1}, inputs: [x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0], end: [4, 4, 4], stride: [1, 1, 1]}, inputs: [cum_sum]}
    outputs: [strided_slice]
- <<: *hf9ec74
  id: cut-after.product.columns
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants: {w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 1], end: [4, 4, 4], stride: [1, 1, 1]}, inputs: [batch_mat_mul]}
    outputs: [strided_slice]
- <<: *hf9ec74
  id: cut-after.distinct.softmax.column
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6, 2]}}
    constants: {k: {dtype: int64, shape: [], data: [-1]}}
    layers:
    - {name: softmax, op: Softmax, inputs: [x]}
    - {name: gather, op: Gather, attrs: {axis: 2}, inputs: [softmax, k]}
    outputs: [gather]
- <<: *hf9ec74
  id: cut-after.add-rows.reordered
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4, 1]}
    constants: {k: {dtype: int64, shape: [3], data: [1, 0, 1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x2]}
    - {name: gather, op: Gather, attrs: {axis: -1}, inputs: [mul, k]}
    outputs: [gather]
- <<: *hf9ec74
  id: cut-after.gather
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants:
      k: {dtype: int64, shape: [4], data: [3, 2, 1, 0]}
      k2: {dtype: int64, shape: [], data: [-1]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [x, k]}
    - {name: gather2, op: Gather, attrs: {axis: 1}, inputs: [gather, k2]}
    outputs: [gather2]
- <<: *hf9ec74
  id: cut-after.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 4, 4], scale: 0.028, zero_point: 36}}
    constants:
      k: {dtype: int8, shape: [4], scale: 0.0298, zero_point: 27}
      k2: {dtype: int64, shape: [], data: [-1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k], outputs: [{dtype: int8, scale: 0.0444, zero_point: 66}]}
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [add, k2]}
    outputs: [gather]
- <<: *hf9ec74
  id: cut-after.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4]}}
    constants:
      k: {dtype: float16, shape: [4]}
      k2: {dtype: int32, shape: [], data: [-1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [add, k2]}
    outputs: [gather]
- <<: *hf9ec74
  id: cut-after.add-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: int32, shape: [], data: [-1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [add, k2]}
    outputs: [gather, add]
- <<: *hf9ec74
  id: cut-after.quint8
  graph:
    inputs: {x: {dtype: uint8, shape: [4, 4, 4], scale: 0.0325, zero_point: 142}}
    constants:
      k: {dtype: uint8, shape: [4], scale: 0.0333, zero_point: 112}
      k2: {dtype: int32, shape: [], data: [-1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k], outputs: [{dtype: uint8, scale: 0.0366, zero_point: 34}]}
    - {name: gather, op: Gather, attrs: {axis: 1}, inputs: [add, k2]}
    outputs: [gather]
- <<: &h801b69 {description: 'Two changes of resolution are seldom one: windows, borders and positions all compose.', tags: [generated]}
  id: two-samplings
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 7, 6]}}
    layers:
    - {name: max, op: Pooling2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], function: max, window: [3, 3]}, inputs: [x]}
    - {name: max2, op: Pooling2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], function: max, window: [3, 3]}, inputs: [max]}
    outputs: [max2]
- <<: *h801b69
  id: two-samplings.nhwc.crop-conv.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 3, 3, 8], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1, 0, 0], end: [1, -1, 4, 8], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [strided_slice, w, k]}
    outputs: [convolution2d]
- <<: *h801b69
  id: two-samplings.max-average.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    layers:
    - {name: max, op: Pooling2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], function: max, window: [3, 3]}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 0, 1], function: average, window: [3, 3]}, inputs: [max]}
    outputs: [average]
- <<: *h801b69
  id: two-samplings.nhwc.up-average.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 1, 3]}}
    layers:
    - {name: resize, op: Resize, attrs: {size: [1, 1], method: nearest}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {stride: [2, 2], padding: [1, 1, 1, 1], function: average, window: [3, 3]}, inputs: [resize]}
    outputs: [average]
- <<: *h801b69
  id: two-samplings.nhwc.up-pointwise.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 19]}}
    constants:
      w: {dtype: float32, shape: [22, 1, 1, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [22]}
    layers:
    - {name: resize, op: Resize, attrs: {size: [6, 7], method: nearest}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, inputs: [resize, w, k]}
    outputs: [convolution2d]
- <<: *h801b69
  id: two-samplings.nhwc.average-average.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    layers:
    - {name: average, op: Pooling2d, attrs: {stride: [2, 2], padding: [0, 1, 0, 1], function: average, window: [3, 3]}, inputs: [x]}
    - {name: average2, op: Pooling2d, attrs: {stride: [2, 2], padding: [0, 1, 0, 1], function: average, window: [3, 3]}, inputs: [average]}
    outputs: [average2]
- <<: *h801b69
  id: two-samplings.nhwc.up-down
  graph:
    inputs: {x: {dtype: float32, shape: [1, 7, 6, 5]}}
    layers:
    - {name: resize, op: Resize, attrs: {size: [10, 9], method: nearest}, inputs: [x]}
    - {name: resize2, op: Resize, attrs: {size: [7, 6], method: bilinear, half_pixel_centers: true}, inputs: [resize]}
    outputs: [resize2]
- <<: *h801b69
  id: two-samplings.up-up.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 6, 4]}}
    layers:
    - {name: resize, op: Resize, attrs: {size: [9, 6], method: bilinear, layout: nchw}, inputs: [x]}
    - {name: resize2, op: Resize, attrs: {size: [13, 9], method: nearest, layout: nchw}, inputs: [resize]}
    outputs: [resize2]
- <<: *h801b69
  id: two-samplings.down-up
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 4, 6]}}
    layers:
    - {name: resize, op: Resize, attrs: {size: [2, 4], method: bilinear, half_pixel_centers: true, layout: nchw}, inputs: [x]}
    - {name: resize2, op: Resize, attrs: {size: [3, 6], method: nearest, layout: nchw}, inputs: [resize]}
    outputs: [resize2]
