# For each fault of this batch, a case on which it is wrong.
cases:
  - id: scalar-gather-merged-into-a-split-keeps-its-axis
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 4]}
      constants:
        a: {dtype: int64, shape: [], data: 2}
        b: {dtype: int64, shape: [], data: 3}
      layers:
        - {name: q, op: StridedSlice, inputs: [x], attrs: {begin: [0, 0], end: [2, 2], stride: [1, 1]}}
        - {name: k, op: Gather, inputs: [x, a], attrs: {axis: 1}}
        - {name: v, op: Gather, inputs: [x, b], attrs: {axis: 1}}
      outputs: [q, k, v]

  - id: mask-is-added-before-the-softcap
    op: Attention
    attrs: {softcap: 2, causal: true}
    inputs:
      - {dtype: float32, shape: [1, 1, 3, 4]}
      - {dtype: float32, shape: [1, 1, 3, 4]}
      - {dtype: float32, shape: [1, 1, 3, 4]}

  - id: gaps-of-a-split-are-not-counted-in-heads
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 24]}
      layers:
        - {name: parts, op: Split, inputs: [x], attrs: {sizes: [8, 8, 8], axis: 1}}
        - {name: q, op: Reshape, inputs: [parts], attrs: {shape: [1, 2, 2, 4]}}
        - {name: k, op: Reshape, inputs: ['parts:1'], attrs: {shape: [1, 2, 2, 4]}}
        - {name: v, op: Reshape, inputs: ['parts:2'], attrs: {shape: [1, 2, 2, 4]}}
        - {name: y, op: Attention, inputs: [q, k, v]}
      outputs: [y]

  - id: int64-power-is-rounded-to-float32
    op: ElementwiseBinary
    attrs: {operation: power}
    inputs:
      - {dtype: int64, shape: [2], data: [13, 17]}
      - {dtype: int64, shape: [2], data: [8, 7]}

  - id: int64-is-cut-to-its-low-word-before-a-clamp
    op: Activation
    attrs: {function: clamp, min: -100, max: 100}
    inputs:
      - {dtype: int64, shape: [2], data: [4294967297, -7]}

  - id: gather-that-keeps-its-shape-runs-in-place
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 2]}
        at: {dtype: int32, shape: [3], data: [2, 0, 1]}
      layers:
        - {name: negated, op: ElementwiseUnary, inputs: [x], attrs: {operation: neg}}
        - {name: y, op: Gather, inputs: [negated, at]}
      outputs: [y]

  - id: next-matrix-starts-one-row-further
    op: BatchMatMul
    inputs:
      - {dtype: float32, shape: [2, 2, 3]}
      - {dtype: float32, shape: [2, 3, 2]}

  - id: signs-of-a-prelus-tail-fit-sixteen-lanes
    op: Prelu
    inputs:
      - {dtype: float16, shape: [20], data: {generator: uniform, low: -2, high: -1}}
      - {dtype: float16, shape: [1], data: [0.25]}

  - id: fused-router-normalizes-only-the-first-weight
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 8], data: [[1, 2, 3, 4, 5, 6, 7, 7.5], [4, 3.5, 3, 2, 1, 0, -1, -2]]}
      layers:
        - {name: shares, op: Softmax, inputs: [x]}
        - {name: top, op: TopK, inputs: [shares], attrs: {k: 2}}
        - {name: total, op: Reduce, inputs: [top], attrs: {operation: sum, axes: [1], keep_dims: true}}
        - {name: y, op: ElementwiseBinary, inputs: [top, total], attrs: {operation: div}}
      outputs: [y]

  - id: batches-of-one-head-step-by-the-heads-stride
    graph:
      inputs:
        a: {dtype: float32, shape: [2, 3, 1, 4]}
        b: {dtype: float32, shape: [2, 1, 4, 2]}
      layers:
        - {name: turned, op: Transpose, inputs: [a], attrs: {permutation: [0, 2, 1, 3]}}
        - {name: y, op: BatchMatMul, inputs: [turned, b]}
      outputs: [y]

  - id: rotation-of-a-view-has-no-stride-for-batches
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 4, 3, 4]}
      constants:
        cos: {dtype: float32, shape: [3, 2]}
        sin: {dtype: float32, shape: [3, 2]}
      layers:
        - {name: parts, op: Split, inputs: [x], attrs: {sizes: [2, 2], axis: 1}}
        - {name: y, op: RotaryEmbedding, inputs: [parts, cos, sin]}
      outputs: [y]

  - id: phases-of-a-dilated-pool-are-not-interleaved-again
    op: Pooling2d
    attrs: {function: max, window: [2, 2], dilation: [2, 2]}
    inputs:
      - {dtype: float32, shape: [1, 6, 6, 2]}

  - id: worker-without-a-texel-starts-the-maximum-at-zero
    op: Softmax
    inputs:
      - {dtype: float32, shape: [2, 12], data: {generator: uniform, low: -210, high: -200}}

  - id: log-softmax-loads-vectors-across-an-outer-axis
    op: LogSoftmax
    attrs: {axis: 0}
    inputs:
      - {dtype: float32, shape: [10, 3]}

  - id: bias-is-found-by-the-packs-number
    op: Convolution2d
    inputs:
      - {dtype: float16, shape: [1, 2, 2, 8]}
      - {dtype: float16, shape: [20, 1, 1, 8]}
      - {dtype: float16, shape: [20]}

  - id: saturated-tanh-has-the-opposite-sign
    op: Activation
    attrs: {function: tanh}
    inputs:
      - {dtype: float32, shape: [3], data: [-50, 1, 50]}

  - id: last-pixel-of-an-odd-image-loses-its-bias
    op: DepthwiseConvolution2d
    inputs:
      - {dtype: float16, shape: [1, 3, 3, 8]}
      - {dtype: float16, shape: [1, 3, 3, 8]}
      - {dtype: float16, shape: [8]}

  - id: any-clamp-after-a-3d-conv-becomes-relu6
    op: Convolution3d
    attrs: {clamp: [-1, 1]}
    inputs:
      - {dtype: float32, shape: [1, 2, 3, 3, 2]}
      - {dtype: float32, shape: [2, 2, 2, 2, 2]}

  - id: softmax-seeks-its-maximum-from-minus-1000
    op: Softmax
    inputs:
      - {dtype: float32, shape: [2, 4], data: {generator: uniform, low: -2010, high: -2000}}

  - id: int32-select-and-reduce-pass-through-float16
    op: Reduce
    attrs: {operation: max, axes: [0]}
    inputs:
      - {dtype: int32, shape: [2], data: [4099, 7]}

  - id: prelu-counts-packs-within-batches
    op: Prelu
    inputs:
      - {dtype: float32, shape: [2, 8, 2, 2]}
      - {dtype: float32, shape: [8, 1, 1], constant: true}

  - id: softmax-accepts-channels-packed-in-eights
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 2, 2, 2]}
      constants:
        w: {dtype: float32, shape: [16, 2, 1, 1]}
      layers:
        - {name: conv, op: Convolution2d, inputs: [x, w], attrs: {layout: nchw}}
        - {name: y, op: Softmax, inputs: [conv], attrs: {axis: 1}}
      outputs: [y]

  - id: slice-follows-a-new-layout-with-its-old-bounds
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 4, 4, 2]}
      constants:
        w: {dtype: float32, shape: [4, 1, 1, 2]}
      layers:
        - {name: conv, op: Convolution2d, inputs: [x, w]}
        - {name: y, op: StridedSlice, inputs: [conv], attrs: {begin: [0, 1, 0, 0], end: [1, 4, 4, 4], stride: [1, 1, 1, 1]}}
      outputs: [y]

  - id: nearest-rounds-its-factor-down
    op: Resize
    attrs: {size: [5, 5], method: nearest}
    inputs:
      - {dtype: float32, shape: [1, 3, 3, 2]}

  - id: operand-fused-into-a-planar-conv-stays-on-its-first-pixel
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 2, 3, 3]}
        other: {dtype: float32, shape: [1, 2, 3, 3]}
      constants:
        w: {dtype: float32, shape: [2, 2, 1, 1]}
      layers:
        - {name: conv, op: Convolution2d, inputs: [x, w], attrs: {layout: nchw}}
        - {name: y, op: ElementwiseBinary, inputs: [conv, other], attrs: {operation: mul}}
      outputs: [y]

  - id: weights-made-signed-have-their-zero-point-raised
    op: BatchMatMul
    inputs:
      - {dtype: uint8, scale: 0.05, zero_point: 120, shape: [2, 4]}
      - {dtype: uint8, scale: 0.05, zero_point: 120, shape: [4, 3]}
    outputs: [{scale: auto}]

  - id: tap-in-the-padding-offers-zero-to-a-maximum
    op: Pooling2d
    attrs: {function: max, window: [2, 2], padding: [1, 1, 1, 1]}
    inputs:
      - {dtype: float32, shape: [1, 3, 3, 2]}

  - id: whole-blocks-are-taken-for-whole-tiles
    op: FullyConnected
    inputs:
      - {dtype: float32, shape: [8, 96]}
      - {dtype: float4_e2m1fn, shape: [4, 96], axis: 1, block_size: 32, scale: 0.25, constant: true}

  - id: floored-quotient-is-truncated
    op: ElementwiseBinary
    attrs: {operation: floor_div}
    inputs:
      - {dtype: float32, shape: [2], data: [-7, 9]}
      - {dtype: float32, shape: [2], data: [2, 4]}

  - id: top-k-keeps-all-but-the-k-smallest
    op: TopK
    attrs: {k: 1}
    inputs:
      - {dtype: float32, shape: [2, 5]}
