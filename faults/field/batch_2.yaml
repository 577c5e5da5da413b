# For each fault of this batch, a case on which it is wrong.
cases:
  - id: dilated-max-pool-starts-at-the-edge
    op: Pooling2d
    attrs: {function: max, window: [1, 2], dilation: [1, 2], padding: [0, 0, 1, 1]}
    inputs:
      - {dtype: float32, shape: [1, 2, 5, 2]}

  - id: folded-pad-leaves-the-averages-divisor
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 4, 4, 2]}
      layers:
        - {name: pad, op: Pad, inputs: [x], attrs: {padding: [[0, 0], [1, 1], [1, 1], [0, 0]]}}
        - {name: y, op: Pooling2d, inputs: [pad], attrs: {function: average, window: [3, 3]}}
      outputs: [y]

  - id: mask-shared-by-heads-has-the-wrong-batch-offset
    op: Attention
    inputs:
      - {dtype: float32, shape: [2, 2, 3, 4]}
      - {dtype: float32, shape: [2, 2, 3, 4]}
      - {dtype: float32, shape: [2, 2, 3, 4]}
      - {dtype: float32, shape: [2, 1, 3, 3]}

  - id: fused-sum-overwrites-part-of-the-convs-input
    graph:
      inputs:
        a: {dtype: float32, shape: [1, 4, 4, 2]}
        b: {dtype: float32, shape: [1, 4, 4, 2]}
      constants:
        w: {dtype: float32, shape: [2, 3, 3, 4]}
      layers:
        - {name: relu, op: Activation, inputs: [a], attrs: {function: relu}}
        - {name: joined, op: Concat, inputs: [relu, b], attrs: {axis: 3}}
        - {name: conv, op: Convolution2d, inputs: [joined, w], attrs: {padding: [1, 1, 1, 1]}}
        - {name: y, op: ElementwiseBinary, inputs: [conv, relu], attrs: {operation: add}}
      outputs: [y]

  - id: large-float-becomes-the-lowest-int32-in-int64
    op: Cast
    inputs:
      - {dtype: float32, shape: [2], data: [1.0e+15, 7.7]}
    outputs: [{dtype: int64}]

  - id: transpose-of-nibbles-stores-whole-bytes
    op: Transpose
    attrs: {permutation: [1, 0]}
    inputs:
      - {dtype: int4, shape: [3, 4]}

  - id: long-int8-sum-stays-in-eight-16-bit-lanes
    op: Mean
    attrs: {axes: [1]}
    inputs:
      - {dtype: int8, shape: [2, 4096], scale: 1, data: {generator: uniform, low: 60, high: 127}}
    outputs: [{dtype: float32}]

  - id: leftover-columns-are-shifted-out-once-for-each-row
    op: FullyConnected
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [2, 4]}
      - {dtype: int8, scale: 0.02, shape: [6, 4]}
    outputs: [{scale: auto}]

  - id: short-rows-tree-sum-assumes-a-power-of-two
    op: LayerNormalization
    inputs:
      - {dtype: float32, shape: [2, 6]}

  - id: attention-score-overflows-float16
    op: Attention
    inputs:
      - {dtype: float32, shape: [1, 1, 2, 64], data: {generator: uniform, low: 90, high: 110}}
      - {dtype: float32, shape: [1, 1, 3, 64], data: {generator: uniform, low: 90, high: 110}}
      - {dtype: float32, shape: [1, 1, 3, 64]}

  - id: float16-elu-has-no-positive-branch
    op: Activation
    attrs: {function: elu}
    inputs:
      - {dtype: float16, shape: [8]}

  - id: conv-product-is-reshaped-with-channels-outermost
    op: Convolution2d
    inputs:
      - {dtype: float32, shape: [2, 3, 3, 2]}
      - {dtype: float32, shape: [3, 2, 2, 2]}

  - id: patches-and-weights-disagree-on-the-channels-place
    op: Convolution2d
    inputs:
      - {dtype: float32, shape: [1, 3, 3, 2]}
      - {dtype: float32, shape: [3, 2, 2, 2]}

  - id: conv-of-one-row-pads-and-strides-its-height
    op: Convolution2d
    attrs: {layout: nchw, padding: [0, 0, 1, 1]}
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [1, 2, 1, 6]}
      - {dtype: int8, scale: 0.02, shape: [2, 2, 1, 3]}
    outputs: [{scale: auto}]

  - id: sum-meets-the-nan-in-a-quotients-padding
    graph:
      inputs:
        a: {dtype: float32, shape: [2, 3]}
        b: {dtype: float32, shape: [2, 3]}
      layers:
        - {name: quotient, op: ElementwiseBinary, inputs: [a, b], attrs: {operation: div}}
        - {name: y, op: Mean, inputs: [quotient], attrs: {axes: [1]}}
      outputs: [y]

  - id: packs-of-eight-channels-are-decoded-with-one-scale
    op: DepthwiseConvolution2d
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [1, 3, 3, 8]}
      - {dtype: int8, shape: [1, 2, 2, 8], scale: {cycle: [0.01, 0.04]}, axis: 3}
    outputs: [{dtype: float32}]

  - id: leftover-terms-of-leftover-channels-step-half-a-vector
    op: Convolution2d
    inputs:
      - {dtype: float32, shape: [1, 5, 5, 3]}
      - {dtype: float32, shape: [4, 3, 3, 3]}

  - id: hard-sigmoid-leaves-its-slope-untouched
    op: Activation
    attrs: {function: hard_sigmoid}
    inputs:
      - {dtype: float32, shape: [3], data: [-1, 0, 2]}

  - id: int32-operands-run-through-the-float-kernel
    op: ElementwiseBinary
    attrs: {operation: mul}
    inputs:
      - {dtype: int32, shape: [2], data: [7, 20]}
      - {dtype: int32, shape: [2], data: [2, 3]}

  - id: twin-reductions-are-merged-whatever-their-axes
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 3]}
      layers:
        - {name: down, op: Mean, inputs: [x], attrs: {axes: [0]}}
        - {name: across, op: Mean, inputs: [x], attrs: {axes: [1]}}
      outputs: [down, across]

  - id: prelu-reuses-its-first-four-slopes
    op: Prelu
    inputs:
      - {dtype: float32, shape: [4, 8]}
      - {dtype: float32, shape: [8], constant: true}

  - id: ceil-pool-keeps-a-window-that-starts-in-padding
    op: Pooling2d
    attrs: {function: max, window: [2, 2], stride: [2, 2], padding: [1, 1, 1, 1], rounding: ceil}
    inputs:
      - {dtype: float32, shape: [1, 3, 3, 2]}

  - id: rms-norm-squares-and-sums-in-float16
    op: RmsNormalization
    inputs:
      - {dtype: float16, shape: [2, 64], data: {generator: uniform, low: -100, high: 100}}

  - id: table-result-is-labelled-with-the-inputs-scale
    op: Activation
    attrs: {function: sigmoid}
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [8]}
    outputs: [{scale: auto}]

  - id: transpose-between-softmax-and-matmul-is-inverted
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 3, 4]}
        v: {dtype: float32, shape: [8, 2]}
      layers:
        - {name: softmax, op: Softmax, inputs: [x]}
        - {name: turned, op: Transpose, inputs: [softmax], attrs: {permutation: [1, 2, 0]}}
        - {name: flat, op: Reshape, inputs: [turned], attrs: {shape: [3, 8]}}
        - {name: y, op: BatchMatMul, inputs: [flat, v]}
      outputs: [y]

  - id: average-pool-sums-in-eight-bits
    op: Pooling2d
    attrs: {function: average, window: [2, 2]}
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [1, 4, 4, 2]}

  - id: scalar-operand-is-scaled-again-for-each-vector
    op: ElementwiseBinary
    attrs: {operation: add}
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [20]}
      - {dtype: int8, scale: 0.02, shape: [1], data: [100]}
    outputs: [{scale: auto}]

  - id: remainder-of-halves-keeps-either-sign
    op: ElementwiseBinary
    attrs: {operation: floor_mod}
    inputs:
      - {dtype: float16, shape: [2], data: [5, -1]}
      - {dtype: float16, shape: [2], data: [3, 4]}

  - id: queries-are-scaled-in-their-own-type
    op: Attention
    inputs:
      - {dtype: bfloat16, shape: [1, 1, 16, 64], data: {generator: uniform, low: -8, high: 8}}
      - {dtype: bfloat16, shape: [1, 1, 16, 64], data: {generator: uniform, low: -8, high: 8}}
      - {dtype: bfloat16, shape: [1, 1, 16, 64]}

  - id: power-of-equal-shapes-swaps-its-operands
    op: ElementwiseBinary
    attrs: {operation: power}
    inputs:
      - {dtype: float32, shape: [2], data: [2, 5]}
      - {dtype: float32, shape: [2], data: [3, 2]}
