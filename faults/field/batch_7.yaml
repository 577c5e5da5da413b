# For each fault of this batch, a case on which it is wrong.
cases:
  - id: norm-is-fused-with-a-gamma-that-broadcasts
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 4]}
      constants:
        epsilon: {dtype: float32, shape: [], data: 0.01}
        gamma: {dtype: float32, shape: [1], data: [2]}
      layers:
        - {name: mean, op: Mean, inputs: [x], attrs: {axes: [-1], keep_dims: true}}
        - {name: centred, op: ElementwiseBinary, inputs: [x, mean], attrs: {operation: sub}}
        - {name: square, op: Activation, inputs: [centred], attrs: {function: square}}
        - {name: variance, op: Mean, inputs: [square], attrs: {axes: [-1], keep_dims: true}}
        - {name: guarded, op: ElementwiseBinary, inputs: [variance, epsilon], attrs: {operation: add}}
        - {name: root, op: Activation, inputs: [guarded], attrs: {function: sqrt}}
        - {name: norm, op: ElementwiseBinary, inputs: [centred, root], attrs: {operation: div}}
        - {name: y, op: ElementwiseBinary, inputs: [norm, gamma], attrs: {operation: mul}}
      outputs: [y]

  - id: round-trip-through-a-narrower-float-loses-nothing
    graph:
      inputs:
        x: {dtype: float32, shape: [8]}
      layers:
        - {name: half, op: Cast, inputs: [x], outputs: [{dtype: float16}]}
        - {name: y, op: Cast, inputs: [half], outputs: [{dtype: float32}]}
      outputs: [y]

  - id: causal-mask-over-a-cache-starts-at-its-first-key
    op: Attention
    attrs: {causal: true, offset: 2}
    inputs:
      - {dtype: float32, shape: [1, 1, 2, 4]}
      - {dtype: float32, shape: [1, 1, 6, 4]}
      - {dtype: float32, shape: [1, 1, 6, 4]}
      - null
      - {dtype: int64, shape: [1], data: [4]}

  - id: extreme-of-a-concat-becomes-elementwise
    graph:
      inputs:
        a: {dtype: float32, shape: [1]}
        b: {dtype: float32, shape: [5]}
      layers:
        - {name: joined, op: Concat, inputs: [a, b], attrs: {axis: 0}}
        - {name: y, op: Reduce, inputs: [joined], attrs: {operation: max, axes: [0]}}
      outputs: [y]

  - id: int64-scan-runs-in-32-bits
    op: CumSum
    attrs: {axis: 0}
    inputs:
      - {dtype: int64, shape: [3], data: [8589934592, 5, 7]}

  - id: softplus-overflows-on-the-way
    op: Activation
    attrs: {function: softplus}
    inputs:
      - {dtype: float32, shape: [2], data: [100, 1]}

  - id: each-step-of-a-float16-sum-doubles-it
    op: Reduce
    attrs: {operation: sum, axes: [0]}
    inputs:
      - {dtype: float16, shape: [3, 4]}

  - id: bfloat16-operands-are-stepped-through-as-float32
    op: BatchMatMul
    inputs:
      - {dtype: bfloat16, shape: [2, 4]}
      - {dtype: bfloat16, shape: [4, 3]}
    outputs: [{dtype: float32}]

  - id: padded-image-of-the-windows-size-is-pooled-globally
    op: Pooling2d
    attrs: {function: average, window: [3, 3], padding: [1, 1, 1, 1]}
    inputs:
      - {dtype: float32, shape: [1, 3, 3, 2]}

  - id: running-maximum-starts-within-float16s-range
    op: Attention
    inputs:
      - {dtype: float32, shape: [1, 1, 2, 64], data: {generator: uniform, low: 90, high: 110}}
      - {dtype: float32, shape: [1, 1, 3, 64], data: {generator: uniform, low: -110, high: -90}}
      - {dtype: float32, shape: [1, 1, 3, 64]}

  - id: aligned-corners-of-one-pixel-divide-by-zero
    op: Resize
    attrs: {size: [1, 3], method: bilinear, align_corners: true}
    inputs:
      - {dtype: float32, shape: [1, 2, 2, 2]}

  - id: depthwise-steps-by-eight-with-vectors-of-four
    op: DepthwiseConvolution2d
    inputs:
      - {dtype: float32, shape: [1, 3, 3, 8]}
      - {dtype: float32, shape: [1, 2, 2, 8]}

  - id: relu-fused-into-a-product-is-not-written-out
    graph:
      inputs:
        a: {dtype: float32, shape: [8]}
        b: {dtype: float32, shape: [8]}
      layers:
        - {name: product, op: ElementwiseBinary, inputs: [a, b], attrs: {operation: mul}}
        - {name: y, op: Activation, inputs: [product], attrs: {function: relu}}
      outputs: [y]

  - id: first-512-keys-all-hidden-poison-the-row
    op: Attention
    attrs: {causal: true, offset: 519, window: 4}
    inputs:
      - {dtype: float32, shape: [1, 1, 1, 4]}
      - {dtype: float32, shape: [1, 1, 520, 4]}
      - {dtype: float32, shape: [1, 1, 520, 4]}

  - id: relu-keeps-signed-zero-points-as-unsigned
    op: Activation
    attrs: {function: relu}
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [16]}

  - id: absent-bound-of-a-clamp-is-zero
    op: Activation
    attrs: {function: clamp, min: -0.5}
    inputs:
      - {dtype: float32, shape: [8]}

  - id: several-int8-rows-meet-the-first-weights-only
    op: FullyConnected
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [2, 5]}
      - {dtype: int8, scale: 0.02, shape: [3, 5]}
    outputs: [{scale: auto}]

  - id: outer-softmax-skips-the-last-threads-short-share
    op: Softmax
    attrs: {axis: 0}
    inputs:
      - {dtype: float32, shape: [3, 7]}

  - id: fused-clamp-to-one-is-imported-as-relu
    op: ElementwiseBinary
    attrs: {operation: add, clamp: [-1, 1]}
    inputs:
      - {dtype: float32, shape: [16]}
      - {dtype: float32, shape: [16]}

  - id: bilinear-extrapolates-before-the-first-pixel
    op: Resize
    attrs: {size: [4, 4], method: bilinear, half_pixel_centers: true}
    inputs:
      - {dtype: float32, shape: [1, 2, 2, 1]}

  - id: idle-warps-offer-zero-to-a-softmaxs-maximum
    op: Softmax
    inputs:
      - {dtype: float32, shape: [2, 40], data: {generator: uniform, low: -210, high: -200}}

  - id: offloaded-norm-has-the-librarys-epsilon
    op: RmsNormalization
    attrs: {epsilon: 0.1}
    inputs:
      - {dtype: float16, shape: [2, 8]}
      - {dtype: float16, shape: [8]}

  - id: reverse-scan-flips-only-its-result
    op: CumSum
    attrs: {axis: 0, reverse: true}
    inputs:
      - {dtype: float32, shape: [5]}

  - id: vector-sigmoid-holds-only-up-to-eight
    op: Activation
    attrs: {function: sigmoid}
    inputs:
      - {dtype: float16, shape: [4], data: [-12, -1, 2, 12]}

  - id: leaky-relu-fused-into-a-product-loses-its-slope
    graph:
      inputs:
        a: {dtype: float32, shape: [3, 4]}
        b: {dtype: float32, shape: [4, 5]}
      layers:
        - {name: product, op: BatchMatMul, inputs: [a, b]}
        - {name: y, op: Activation, inputs: [product], attrs: {function: leaky_relu, alpha: 0.2}}
      outputs: [y]

  - id: column-major-weights-are-read-by-rows
    op: BatchMatMul
    attrs: {transpose_b: true}
    inputs:
      - {dtype: float32, shape: [2, 4]}
      - {dtype: float32, shape: [3, 4]}

  - id: unpadded-conv-spaces-its-rows-by-the-widths-dilation
    op: Convolution2d
    attrs: {dilation: [2, 1]}
    inputs:
      - {dtype: float32, shape: [1, 5, 4, 2]}
      - {dtype: float32, shape: [2, 2, 2, 2]}

  - id: reduction-traced-at-length-one-is-dropped
    op: Reduce
    attrs: {operation: sum, axes: [1], keep_dims: true}
    inputs:
      - {dtype: float32, shape: [2, 1]}
    spelling: {dynamic: all}

  - id: first-step-without-a-state-drops-the-candidates-bias
    op: Gru
    inputs:
      - {dtype: float32, shape: [2, 1, 2]}
      - {dtype: float32, shape: [1, 6, 2]}
      - {dtype: float32, shape: [1, 6, 2]}
      - {dtype: float32, shape: [1, 6]}
      - {dtype: float32, shape: [1, 6]}

  - id: integer-power-selects-by-one-bit
    op: ElementwiseBinary
    attrs: {operation: power}
    inputs:
      - {dtype: int32, shape: [8], data: {generator: choice, of: [2, 3]}}
      - {dtype: int32, shape: [8], data: {generator: choice, of: [1, 2, 3]}}
