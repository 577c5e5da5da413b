# For each fault of this batch, a case on which it is wrong.
cases:
  - id: norm-is-fused-although-its-mean-drops-the-axis
    graph:
      inputs:
        x: {dtype: float32, shape: [4, 4]}
      constants:
        two: {dtype: float32, shape: [], data: 2}
        epsilon: {dtype: float32, shape: [], data: 0.01}
        gamma: {dtype: float32, shape: [4]}
      layers:
        - {name: mean, op: Mean, inputs: [x], attrs: {axes: [-1]}}
        - {name: centred, op: ElementwiseBinary, inputs: [x, mean], attrs: {operation: sub}}
        - {name: square, op: ElementwiseBinary, inputs: [centred, two], attrs: {operation: power}}
        - {name: variance, op: Mean, inputs: [square], attrs: {axes: [-1], keep_dims: true}}
        - {name: guarded, op: ElementwiseBinary, inputs: [variance, epsilon], attrs: {operation: add}}
        - {name: root, op: Activation, inputs: [guarded], attrs: {function: sqrt}}
        - {name: norm, op: ElementwiseBinary, inputs: [centred, root], attrs: {operation: div}}
        - {name: y, op: ElementwiseBinary, inputs: [norm, gamma], attrs: {operation: mul}}
      outputs: [y]

  - id: zeros-around-an-image-become-max-pool-padding
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 4, 4, 4]}
      layers:
        - {name: pad, op: Pad, inputs: [x], attrs: {padding: [[0, 0], [1, 1], [1, 1], [0, 0]]}}
        - {name: y, op: Pooling2d, inputs: [pad], attrs: {function: max, window: [2, 2]}}
      outputs: [y]

  - id: folding-a-transpose-loses-the-products-scale
    graph:
      inputs:
        q: {dtype: float32, shape: [3, 4]}
        k: {dtype: float32, shape: [5, 4]}
      constants:
        scale: {dtype: float32, shape: [], data: 0.5}
      layers:
        - {name: turned, op: Transpose, inputs: [k], attrs: {permutation: [1, 0]}}
        - {name: product, op: BatchMatMul, inputs: [q, turned]}
        - {name: y, op: ElementwiseBinary, inputs: [product, scale], attrs: {operation: mul}}
      outputs: [y]

  - id: pad-of-any-value-is-folded-into-conv
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 4, 4, 2]}
      constants:
        w: {dtype: float32, shape: [3, 3, 3, 2]}
      layers:
        - {name: pad, op: Pad, inputs: [x], attrs: {padding: [[0, 0], [1, 1], [1, 1], [0, 0]], value: 1}}
        - {name: y, op: Convolution2d, inputs: [pad, w]}
      outputs: [y]

  - id: int64-unary-sees-the-low-word
    op: ElementwiseUnary
    attrs: {operation: neg}
    inputs:
      - {dtype: int64, shape: [2], data: [35184372088832, 7]}

  - id: broadcasting-operand-becomes-a-reductions-start
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 4]}
        other: {dtype: float32, shape: [3, 5]}
      layers:
        - {name: sum, op: Reduce, inputs: [x], attrs: {operation: sum, axes: [1], keep_dims: true}}
        - {name: y, op: ElementwiseBinary, inputs: [sum, other], attrs: {operation: add}}
      outputs: [y]

  - id: conv-clamps-floats-as-integers
    op: Convolution2d
    inputs:
      - {dtype: float32, shape: [1, 4, 4, 2]}
      - {dtype: float32, shape: [3, 2, 2, 2]}

  - id: shared-constant-is-halved-under-a-conv
    graph:
      inputs:
        x: {dtype: float16, shape: [1, 3, 3, 2]}
      constants:
        w: {dtype: float16, shape: [4, 1, 1, 2]}
        bias: {dtype: float16, shape: [4]}
      layers:
        - {name: conv, op: Convolution2d, inputs: [x, w, bias]}
        - {name: y, op: ElementwiseBinary, inputs: [conv, bias], attrs: {operation: mul}}
      outputs: [y]

  - id: conversion-offsets-its-input-by-output-bytes
    op: ConvertFp16ToFp32
    inputs:
      - {dtype: float16, shape: [1030]}

  - id: tile-of-query-heads-shares-one-key-head
    op: Attention
    attrs: {causal: true}
    inputs:
      - {dtype: float32, shape: [1, 6, 1, 64]}
      - {dtype: float32, shape: [1, 2, 256, 64]}
      - {dtype: float32, shape: [1, 2, 256, 64]}

  - id: keys-past-the-end-raise-the-maximum-to-zero
    op: Attention
    inputs:
      - {dtype: float32, shape: [1, 1, 2, 64]}
      - {dtype: float32, shape: [1, 1, 3, 64]}
      - {dtype: float32, shape: [1, 1, 3, 64]}
      - {dtype: float32, shape: [2, 3], data: {generator: uniform, low: -40, high: -30}}

  - id: group-norm-reads-on-to-a-multiple-of-512
    op: GroupNormalization
    attrs: {groups: 2}
    inputs:
      - {dtype: float32, shape: [1, 3, 3, 4]}
      - {dtype: float32, shape: [4]}
      - {dtype: float32, shape: [4]}

  - id: batch-norm-fold-counts-the-wrong-layers-readers
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 4]}
      constants:
        w: {dtype: float32, shape: [2, 4]}
        mean: {dtype: float32, shape: [2]}
        variance: {dtype: float32, shape: [2], data: [2, 3]}
        gamma: {dtype: float32, shape: [2]}
        beta: {dtype: float32, shape: [2]}
      layers:
        - {name: dense, op: FullyConnected, inputs: [x, w]}
        - {name: norm, op: BatchNormalization, inputs: [dense, mean, variance, gamma, beta]}
      outputs: [dense, norm]

  - id: folded-concat-decodes-only-its-first-input
    op: Concat
    attrs: {axis: 0}
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [4], constant: true}
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [4], constant: true}

  - id: depthwise-zero-point-meets-one-row-of-weights
    op: DepthwiseConvolution2d
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [1, 4, 4, 4]}
      - {dtype: int8, scale: 0.02, shape: [1, 3, 3, 4]}
    outputs: [{scale: auto}]

  - id: mask-with-one-head-is-read-for-each
    op: Attention
    inputs:
      - {dtype: float32, shape: [1, 2, 3, 4]}
      - {dtype: float32, shape: [1, 2, 3, 4]}
      - {dtype: float32, shape: [1, 2, 3, 4]}
      - {dtype: float32, shape: [1, 3, 3]}

  - id: adaptive-pool-sums-in-float16
    op: Pooling2d
    attrs: {function: average, window: [16, 16]}
    inputs:
      - {dtype: float16, shape: [1, 16, 16, 2], data: {generator: uniform, low: 200, high: 400}}

  - id: depthwise-requantizes-a-buffer-it-never-wrote
    op: DepthwiseConvolution2d
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [1, 4, 4, 2]}
      - {dtype: int8, scale: 0.02, shape: [1, 3, 3, 2]}
    outputs: [{scale: auto}]

  - id: int32-division-launches-no-kernel
    op: ElementwiseBinary
    attrs: {operation: div}
    inputs:
      - {dtype: int32, shape: [2], data: [7, 20]}
      - {dtype: int32, shape: [2], data: [2, 3]}

  - id: conv-of-one-column-is-turned-with-its-padding
    op: Convolution2d
    attrs: {padding: [1, 1, 1, 1]}
    inputs:
      - {dtype: float32, shape: [1, 4, 1, 2]}
      - {dtype: float32, shape: [2, 3, 3, 2]}

  - id: slice-begins-before-its-axis
    op: StridedSlice
    attrs: {begin: [-9], end: [3], stride: [1]}
    inputs:
      - {dtype: float32, shape: [4]}

  - id: folded-maximum-reduces-its-first-operand
    op: ElementwiseBinary
    attrs: {operation: maximum}
    inputs:
      - {dtype: float32, shape: [6], constant: true}
      - {dtype: float32, shape: [6], constant: true}

  - id: gelu-cubes-by-a-power-that-needs-a-positive-base
    op: Activation
    attrs: {function: gelu_tanh}
    inputs:
      - {dtype: float32, shape: [8]}

  - id: quantized-abs-works-on-codes
    op: Activation
    attrs: {function: abs}
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [8]}

  - id: transposed-conv-swaps-same-upper-and-lower
    op: TransposeConvolution2d
    attrs: {stride: [2, 2], padding: [0, 1, 0, 1]}
    inputs:
      - {dtype: float32, shape: [1, 3, 3, 2]}
      - {dtype: float32, shape: [2, 3, 3, 2]}
    spelling: {padding: same_upper}

  - id: pool-that-keeps-its-shape-runs-in-place
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 6, 4, 2]}
      layers:
        - {name: relu, op: Activation, inputs: [x], attrs: {function: relu}}
        - {name: y, op: Pooling2d, inputs: [relu], attrs: {function: average, window: [3, 3], padding: [1, 1, 1, 1]}}
      outputs: [y]

  - id: depthwise-padding-is-corrected-with-shuffled-weights
    op: DepthwiseConvolution2d
    attrs: {padding: [1, 1, 1, 1]}
    inputs:
      - {dtype: int8, shape: [1, 3, 3, 16], scale: 0.05, zero_point: -60}
      - {dtype: int8, scale: 0.02, shape: [1, 3, 3, 16]}
    outputs: [{scale: auto}]

  - id: split-sum-launches-only-whole-tiles-of-columns
    op: FullyConnected
    inputs:
      - {dtype: float32, shape: [1, 1024]}
      - {dtype: uint4, shape: [32, 1024], axis: 0, block_size: 32, scale: 0.05, zero_point: 8, constant: true}

  - id: split-sum-steps-between-rows-by-one-part
    op: FullyConnected
    inputs:
      - {dtype: float32, shape: [2, 1024]}
      - {dtype: uint4, shape: [32, 1024], axis: 0, block_size: 32, scale: 0.05, zero_point: 8, constant: true}

  - id: cached-decoding-kernel-is-not-causal
    op: Attention
    attrs: {causal: true, offset: 1}
    inputs:
      - {dtype: float32, shape: [1, 1, 2, 64]}
      - {dtype: float32, shape: [1, 1, 3, 64]}
      - {dtype: float32, shape: [1, 1, 3, 64]}
