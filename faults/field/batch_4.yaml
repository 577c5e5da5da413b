# For each fault of this batch, a case on which it is wrong.
cases:
  - id: cast-to-bool-skips-the-truncation-before-it
    graph:
      inputs:
        x: {dtype: float32, shape: [4], data: [-0.2, 0, 0.1, 3]}
      layers:
        - {name: whole, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
        - {name: y, op: Cast, inputs: [whole], outputs: [{dtype: bool}]}
      outputs: [y]

  - id: quantization-carried-past-a-reshape-becomes-unsigned
    graph:
      inputs:
        x: {dtype: int8, scale: 0.02, shape: [2, 3]}
      layers:
        - {name: real, op: Dequantize, inputs: [x]}
        - {name: y, op: Reshape, inputs: [real], attrs: {shape: [6]}}
      outputs: [y]

  - id: pairs-of-unsigned-by-signed-products-saturate
    op: IntegerMatMul
    inputs:
      - {dtype: uint8, shape: [2, 4], data: {generator: uniform, low: 200, high: 255}}
      - {dtype: int8, shape: [4, 3], data: {generator: uniform, low: 100, high: 127}}

  - id: transpose-of-unit-axes-after-a-reduction-is-removed
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 1, 2, 2]}
      layers:
        - {name: top, op: Reduce, inputs: [x], attrs: {operation: max, axes: [2]}}
        - {name: y, op: Transpose, inputs: [top], attrs: {permutation: [2, 0, 1]}}
      outputs: [y]

  - id: relu-of-nan-is-zero
    op: Activation
    attrs: {function: relu}
    inputs:
      - {dtype: float32, shape: [3], data: [nan, 1.5, -3]}

  - id: four-parts-of-180-channels-are-joined-wrongly
    op: Concat
    attrs: {axis: 1}
    inputs:
      - {dtype: float16, shape: [1, 180, 10, 10]}
      - {dtype: float16, shape: [1, 180, 10, 10]}
      - {dtype: float16, shape: [1, 180, 10, 10]}
      - {dtype: float16, shape: [1, 180, 10, 10]}

  - id: main-loop-updates-half-of-sixteen-columns
    op: FullyConnected
    inputs:
      - {dtype: float16, shape: [2, 4]}
      - {dtype: float16, shape: [16, 4]}

  - id: last-of-three-leftover-columns-repeats-the-first
    op: FullyConnected
    inputs:
      - {dtype: float16, shape: [2, 4]}
      - {dtype: float16, shape: [7, 4]}

  - id: float16-clamp-counts-four-bytes-to-an-element
    op: Activation
    attrs: {function: clamp, min: -0.5, max: 0.5}
    inputs:
      - {dtype: float16, shape: [8]}

  - id: softmax-takes-the-maximum-of-sixteen-warps
    op: Softmax
    inputs:
      - {dtype: float32, shape: [1, 300], data: {generator: uniform, low: -1, high: 1, put: {280: 200}}}

  - id: hidden-first-tile-leaves-the-maximum-infinite
    op: Attention
    attrs: {causal: true, offset: 79, window: 4}
    inputs:
      - {dtype: float32, shape: [1, 1, 1, 64]}
      - {dtype: float32, shape: [1, 1, 80, 64]}
      - {dtype: float32, shape: [1, 1, 80, 64]}

  - id: block-of-activations-is-scaled-by-its-even-elements
    op: FullyConnected
    inputs:
      - {dtype: float32, shape: [2, 64]}
      - {dtype: uint4, shape: [3, 64], axis: 1, block_size: 32, scale: 0.05, offset: -0.4, constant: true}

  - id: pad-moved-to-channels-last-keeps-its-order
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 2, 3, 3]}
      constants:
        w: {dtype: float32, shape: [2, 2, 1, 1]}
      layers:
        - {name: conv, op: Convolution2d, inputs: [x, w], attrs: {layout: nchw}}
        - {name: pad, op: Pad, inputs: [conv], attrs: {padding: [[0, 0], [0, 0], [1, 1], [1, 1]]}}
        - {name: y, op: Convolution2d, inputs: [pad, w], attrs: {layout: nchw}}
      outputs: [y]

  - id: hard-swish-computes-a-texels-third-channel-twice
    op: Activation
    attrs: {function: hard_swish}
    inputs:
      - {dtype: float32, shape: [4, 2, 2]}

  - id: loop-for-a-scalar-operand-runs-over-the-rank
    op: ElementwiseBinary
    attrs: {operation: mul}
    inputs:
      - {dtype: float32, shape: [2, 3]}
      - {dtype: float32, shape: [], data: 3}

  - id: fused-sigmoid-reaches-only-the-leftover-outputs
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 5]}
      constants:
        w: {dtype: float32, shape: [6, 5]}
      layers:
        - {name: dense, op: FullyConnected, inputs: [x, w]}
        - {name: y, op: Activation, inputs: [dense], attrs: {function: sigmoid}}
      outputs: [y]

  - id: saturated-tanh-takes-its-sign-from-the-magnitude
    op: Activation
    attrs: {function: tanh}
    inputs:
      - {dtype: float32, shape: [4], data: [-50, 1, 50, 0.5]}

  - id: clamp-uses-up-its-count-on-the-first-channel
    op: Activation
    attrs: {function: clamp, min: -0.25, max: 0.25}
    inputs:
      - {dtype: float32, shape: [2, 2, 4]}

  - id: gather-takes-a-negative-index-for-out-of-range
    op: Gather
    inputs:
      - {dtype: float32, shape: [3, 2]}
      - {dtype: int32, shape: [2], data: [-1, 0]}

  - id: transposed-conv-with-live-weights-mixes-batches-and-taps
    op: TransposeConvolution2d
    inputs:
      - {dtype: float32, shape: [2, 2, 2, 2]}
      - {dtype: float32, shape: [2, 2, 2, 2]}

  - id: pool-ignores-its-list-of-four-pads
    op: Pooling2d
    attrs: {function: max, window: [3, 3], padding: [1, 1, 1, 1]}
    inputs:
      - {dtype: float32, shape: [1, 4, 4, 2]}

  - id: same-padding-of-a-volume-reads-the-window-as-hwd
    op: Convolution3d
    attrs: {padding: [0, 0, 1, 1, 1, 1]}
    inputs:
      - {dtype: float32, shape: [1, 3, 3, 3, 2]}
      - {dtype: float32, shape: [2, 1, 3, 3, 2]}
    spelling: {padding: same_upper}

  - id: quantize-converts-to-int32-before-it-saturates
    op: Quantize
    inputs:
      - {dtype: float32, shape: [3], data: [1, 1e12, -2]}
    outputs: [{dtype: int8, scale: 0.05}]

  - id: last-window-runs-on-into-the-next-row
    op: Pooling2d
    attrs: {function: max, window: [2, 2], stride: [2, 2], rounding: ceil}
    inputs:
      - {dtype: float32, shape: [1, 5, 5, 2]}

  - id: channel-of-a-fused-operand-is-counted-without-the-depth
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 2, 2, 2, 2]}
      constants:
        w: {dtype: float32, shape: [4, 1, 1, 1, 2]}
        gain: {dtype: float32, shape: [4]}
      layers:
        - {name: conv, op: Convolution3d, inputs: [x, w]}
        - {name: y, op: ElementwiseBinary, inputs: [conv, gain], attrs: {operation: mul}}
      outputs: [y]

  - id: global-maximum-starts-from-the-tensors-first-element
    op: Pooling2d
    attrs: {function: max, window: [2, 2]}
    inputs:
      - {dtype: float32, shape: [1, 2, 2, 3], data: {generator: uniform, low: -1, high: 1, put: {0: 2}}}

  - id: bias-of-a-transposed-conv-is-loaded-in-the-outputs-type
    op: TransposeConvolution2d
    inputs:
      - {dtype: bfloat16, shape: [1, 2, 2, 2]}
      - {dtype: bfloat16, shape: [3, 2, 2, 2]}
      - {dtype: float32, shape: [3]}

  - id: reversed-rows-offset-becomes-unsigned-in-a-reduction
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 70]}
      layers:
        - {name: turned, op: StridedSlice, inputs: [x], attrs: {begin: [-1, 0], end: [-4, 70], stride: [-1, 1]}}
        - {name: y, op: Reduce, inputs: [turned], attrs: {operation: sum, axes: [1]}}
      outputs: [y]

  - id: two-rows-of-a-norm-share-their-partial-sums
    op: RmsNormalization
    inputs:
      - {dtype: float32, shape: [2, 200]}

  - id: few-queries-are-stored-ahead-of-their-batches
    op: Attention
    inputs:
      - {dtype: float32, shape: [2, 2, 2, 64]}
      - {dtype: float32, shape: [2, 2, 3, 64]}
      - {dtype: float32, shape: [2, 2, 3, 64]}
