# For each fault of this batch, a case on which it is wrong.
cases:
  - id: norm-fused-with-a-residual-has-its-own-epsilon
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 2, 8]}
        skip: {dtype: float32, shape: [1, 2, 8]}
      constants:
        gamma: {dtype: float32, shape: [8]}
        beta: {dtype: float32, shape: [8]}
      layers:
        - {name: sum, op: ElementwiseBinary, inputs: [x, skip], attrs: {operation: add}}
        - {name: y, op: LayerNormalization, inputs: [sum, gamma, beta], attrs: {epsilon: 0.1}}
      outputs: [y]

  - id: round-trip-through-bool-keeps-the-number
    graph:
      inputs:
        x: {dtype: float32, shape: [3], data: [0, 100, 1]}
      layers:
        - {name: truth, op: Cast, inputs: [x], outputs: [{dtype: bool}]}
        - {name: y, op: Cast, inputs: [truth], outputs: [{dtype: float32}]}
      outputs: [y]

  - id: average-is-described-by-its-first-pads-and-no-dilation
    op: Pooling2d
    attrs: {function: average, window: [3, 3], padding: [0, 1, 0, 1], count_padding: true}
    inputs:
      - {dtype: float32, shape: [1, 4, 4, 2]}

  - id: prelu-fused-into-a-conv-suits-one-image
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 2]}
      constants:
        w: {dtype: float32, shape: [3, 1, 1, 2]}
        slope: {dtype: float32, shape: [3]}
      layers:
        - {name: conv, op: Convolution2d, inputs: [x, w]}
        - {name: y, op: Prelu, inputs: [conv, slope]}
      outputs: [y]

  - id: int64-remainder-is-computed-in-float32
    op: ElementwiseBinary
    attrs: {operation: floor_mod}
    inputs:
      - {dtype: int64, shape: [2], data: [1234567891, 3]}
      - {dtype: int64, shape: [2], data: [13, 13]}

  - id: int32-quotient-is-computed-in-float32
    op: ElementwiseBinary
    attrs: {operation: div}
    inputs:
      - {dtype: int32, shape: [2], data: [777777777, 1111111111]}
      - {dtype: int32, shape: [2], data: [11, 11]}

  - id: stride-of-packed-nibbles-is-that-of-a-whole-tile
    op: FullyConnected
    inputs:
      - {dtype: float32, shape: [2, 8]}
      - {dtype: int4, shape: [12, 8], scale: {cycle: [0.1, 0.2]}, axis: 0, constant: true}

  - id: log-of-zero-or-less-is-a-number
    op: ElementwiseUnary
    attrs: {operation: log}
    inputs:
      - {dtype: float32, shape: [3], data: [2, 0, -3]}

  - id: only-the-first-lane-of-a-sum-is-cleared
    op: Reduce
    attrs: {operation: sum, axes: [1]}
    inputs:
      - {dtype: float32, shape: [2, 8]}

  - id: weighted-values-overflow-float16-before-the-division
    op: Attention
    inputs:
      - {dtype: float32, shape: [1, 1, 2, 64], data: {generator: uniform, low: -0.01, high: 0.01}}
      - {dtype: float32, shape: [1, 1, 64, 64]}
      - {dtype: float32, shape: [1, 1, 64, 64], data: {generator: uniform, low: 3000, high: 4000}}

  - id: ties-at-the-threshold-crowd-out-larger-elements
    op: TopK
    attrs: {k: 2}
    inputs:
      - {dtype: float32, shape: [1, 4], data: [1, 1, 1, 5]}

  - id: leftovers-of-a-norm-are-stored-after-squaring
    op: LayerNormalization
    inputs:
      - {dtype: float32, shape: [2, 11]}

  - id: broadcast-that-only-adds-axes-is-removed
    op: BroadcastTo
    attrs: {shape: [1, 2, 3]}
    inputs:
      - {dtype: float32, shape: [2, 3]}

  - id: neighbouring-outputs-share-pixels-a-dilation-apart
    op: DepthwiseConvolution2d
    attrs: {stride: [2, 2]}
    inputs:
      - {dtype: float32, shape: [1, 7, 7, 2]}
      - {dtype: float32, shape: [1, 3, 3, 2]}

  - id: block-that-a-bool-mask-hides-gives-nan
    op: Attention
    inputs:
      - {dtype: bfloat16, shape: [1, 1, 1, 4]}
      - {dtype: bfloat16, shape: [1, 1, 40, 4]}
      - {dtype: bfloat16, shape: [1, 1, 40, 4]}
      - {dtype: bool, shape: [1, 40], data: {generator: choice, of: [0], put: {36: 1, 38: 1}}, constant: true}

  - id: layer-norm-with-parameters-does-not-normalize
    op: LayerNormalization
    inputs:
      - {dtype: float32, shape: [2, 6]}
      - {dtype: float32, shape: [6]}
      - {dtype: float32, shape: [6]}

  - id: last-window-of-an-average-repeats-the-edge
    op: Pooling2d
    attrs: {function: average, window: [3, 3], stride: [2, 2], rounding: ceil}
    inputs:
      - {dtype: float32, shape: [1, 4, 4, 2]}

  - id: int8-depthwise-gets-the-second-of-two-outputs-wrong
    op: DepthwiseConvolution2d
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [1, 4, 4, 8]}
      - {dtype: int8, scale: 0.02, shape: [1, 3, 3, 8]}
    outputs: [{scale: auto}]

  - id: one-channel-and-three-have-the-same-packed-size
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 2, 2, 2]}
        gate: {dtype: float32, shape: [1, 2, 2, 1]}
      constants:
        w: {dtype: float32, shape: [3, 1, 1, 2]}
      layers:
        - {name: conv, op: Convolution2d, inputs: [x, w]}
        - {name: y, op: ElementwiseBinary, inputs: [conv, gate], attrs: {operation: mul}}
      outputs: [y]

  - id: narrow-window-stores-a-sum-that-no-loop-set
    op: Pooling2d
    attrs: {function: average, window: [2, 2]}
    inputs:
      - {dtype: uint8, scale: 0.05, zero_point: 120, shape: [1, 3, 3, 2]}

  - id: every-thread-starts-at-the-same-leftover-column
    op: BatchMatMul
    inputs:
      - {dtype: float32, shape: [1, 3]}
      - {dtype: float32, shape: [3, 11]}

  - id: imported-clamp-turns-nan-into-a-bound
    op: Activation
    attrs: {function: clamp, min: -1, max: 1}
    inputs:
      - {dtype: float32, shape: [3], data: [0.5, nan, -3]}

  - id: shape-of-a-3d-pool-has-the-depths-padding-everywhere
    op: Pooling3d
    attrs: {function: max, window: [1, 3, 3], padding: [0, 0, 1, 1, 1, 1]}
    inputs:
      - {dtype: float32, shape: [1, 2, 3, 3, 2]}

  - id: shift-to-unsigned-codes-is-undone-the-wrong-way
    op: Convolution2d
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [1, 3, 3, 4]}
      - {dtype: int8, scale: 0.02, shape: [4, 2, 2, 4]}
    outputs: [{scale: auto}]

  - id: operand-fused-into-a-depthwise-has-a-tail-of-one
    graph:
      inputs:
        x: {dtype: int8, scale: 0.05, zero_point: -7, shape: [1, 3, 3, 4]}
      constants:
        w: {dtype: int8, scale: 0.02, shape: [1, 2, 2, 4]}
        gain: {dtype: float32, shape: [4]}
      layers:
        - {name: conv, op: DepthwiseConvolution2d, inputs: [x, w], outputs: [{dtype: float32}]}
        - {name: y, op: ElementwiseBinary, inputs: [conv, gain], attrs: {operation: mul}}
      outputs: [y]

  - id: transposed-conv-prepares-a-scale-for-each-input-channel
    op: TransposeConvolution2d
    attrs: {stride: [2, 2]}
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [1, 2, 2, 2]}
      - {dtype: int8, shape: [4, 2, 2, 2], scale: {cycle: [0.01, 0.02]}, axis: 0}
    outputs: [{scale: auto}]

  - id: fused-relu-overwrites-the-mask-of-leftover-columns
    op: FullyConnected
    attrs: {clamp: [0, .inf]}
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [12, 8]}
      - {dtype: int8, scale: 0.02, shape: [5, 8]}
    outputs: [{scale: auto}]

  - id: fused-kernel-indexes-a-reversed-input-without-sign
    graph:
      inputs:
        x: {dtype: float32, shape: [6]}
      layers:
        - {name: turned, op: StridedSlice, inputs: [x], attrs: {begin: [-1], end: [-7], stride: [-1]}}
        - {name: negated, op: ElementwiseUnary, inputs: [turned], attrs: {operation: neg}}
        - {name: y, op: ElementwiseUnary, inputs: [negated], attrs: {operation: exp}}
      outputs: [y]

  - id: single-token-rotation-covers-one-batch
    op: RotaryEmbedding
    inputs:
      - {dtype: float32, shape: [2, 2, 1, 4]}
      - {dtype: float32, shape: [1, 2]}
      - {dtype: float32, shape: [1, 2]}

  - id: sort-finds-reversed-rows-by-an-unsigned-offset
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 4]}
      layers:
        - {name: turned, op: StridedSlice, inputs: [x], attrs: {begin: [-1, 0], end: [-4, 4], stride: [-1, 1]}}
        - {name: y, op: TopK, inputs: [turned], attrs: {k: 2}}
      outputs: [y]
