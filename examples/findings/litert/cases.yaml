# The minimal cases of docs/reference/findings/litert.md. The tags name the configurations that fail.
define:
  all: &all [litert, litert-builtin, litert-ref]
  optimized: &optimized [litert, litert-builtin]
  kernels: &kernels [litert-builtin, litert-ref]
  probabilities: &probabilities {scale: 0.00390625, zero_point: -128}
cases:
  - id: litert-div-small-numerator
    tags: *all
    op: ElementwiseBinary
    attrs: {operation: div}
    inputs:
      - {dtype: int8, scale: 0.03, data: [-1, 1, 50]}
      - {dtype: int8, scale: 0.04, data: [100, 100, 25]}
    outputs: [{scale: 0.07}]

  - id: litert-compare-coarse-scale
    tags: *all
    op: Comparison
    attrs: {operation: greater}
    inputs:
      - {dtype: int8, scale: 3, data: [2, 1, 100]}
      - {dtype: int8, scale: 3, data: [1, 2, -100]}

  - id: litert-compare-fine-scale
    tags: *all
    op: Comparison
    attrs: {operation: greater}
    inputs:
      - {dtype: int8, scale: 0.0001, data: [10, 0]}
      - {dtype: int8, scale: 0.0001, data: [0, 10]}

  - id: litert-equal-plain-uint8
    tags: *all
    op: Comparison
    attrs: {operation: equal}
    inputs:
      - {dtype: uint8, data: [1, 2]}
      - {dtype: uint8, data: [1, 3]}

  - id: litert-sqrt-truncates
    tags: *all
    op: Activation
    attrs: {function: sqrt}
    inputs: [{dtype: int8, scale: 0.01, data: [9, 99, 120]}]
    outputs: [{scale: 0.1}]

  - id: litert-quantize-far-out
    tags: *all
    op: Quantize
    inputs: [{dtype: float32, data: [1e10, -1e10, inf]}]
    outputs: [{dtype: int16, scale: 1}]

  - id: litert-rescale-past-int32
    tags: *all
    op: Activation
    attrs: {function: relu}
    inputs: [{dtype: int8, scale: 1, data: [0, 100]}]
    outputs: [{scale: 2.5e-8}]

  - id: litert-add-fine-output
    tags: *all
    op: ElementwiseBinary
    attrs: {operation: add}
    inputs:
      - {dtype: int16, scale: 1, data: [5, 5]}
      - {dtype: int16, scale: 1, data: [-5, -4]}
    outputs: [{scale: 0.00005}]

  - id: litert-sub-fine-output
    tags: *all
    op: ElementwiseBinary
    attrs: {operation: sub}
    inputs:
      - {dtype: int16, scale: 1, data: [5, 5]}
      - {dtype: int16, scale: 1, data: [5, 4]}
    outputs: [{scale: 0.00005}]

  - id: litert-mul-wraps-at-int16
    tags: [litert-builtin]
    op: ElementwiseBinary
    attrs: {operation: mul}
    inputs:
      - {dtype: int8, scale: 1, data: [-100, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
      - {dtype: int8, scale: 1, data: [100, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
    outputs: [{scale: 0.25, zero_point: -6}]

  - id: litert-softmax-flat-row
    tags: [litert-ref]
    op: Softmax
    constant_output: true
    inputs: [{dtype: int8, shape: [1, 512], scale: 0.05, data: {generator: choice, of: [0]}}]
    outputs: [*probabilities]

  - id: litert-softmax-negative-beta
    tags: *all
    op: Softmax
    attrs: {beta: -1}
    inputs: [{dtype: float32, data: [[0, 100]]}]

  - id: litert-softmax-negative-beta-int8
    tags: [litert-ref]
    op: Softmax
    attrs: {beta: -1}
    inputs: [{dtype: int8, scale: 0.05, data: [[0, 10]]}]
    outputs: [*probabilities]

  - id: litert-transpose-scalar
    tags: *all
    op: Transpose
    attrs: {permutation: []}
    inputs: [{dtype: float32, data: 3}]

  - id: litert-mean-int16-sum
    tags: *all
    op: Mean
    attrs: {axes: [0]}
    inputs: [{dtype: int16, shape: [65540], scale: 1, data: {generator: choice, of: [32767]}}]

  - id: litert-bilinear-drifts
    tags: *kernels
    op: Resize
    attrs: {method: bilinear, size: [1, 300]}
    inputs: [{dtype: int8, scale: 1, data: [[[[-128], [127]]]]}]

  - id: litert-mean-rescales
    tags: [litert-builtin]
    op: Mean
    attrs: {axes: [1, 2], keep_dims: true}
    inputs:
      - {dtype: int8, shape: [1, 2, 2, 1], scale: 0.037, zero_point: -37, data: [33, -71, 13, 41]}
    outputs: [{scale: 0.023, zero_point: -37}]

  - id: litert-nearest-wrong-pixel
    tags: *optimized
    op: Resize
    attrs: {method: nearest, size: [1, 334]}
    inputs: [{dtype: uint8, scale: 1, data: [[[[1], [2], [3], [4], [5]]]]}]

  - id: litert-pad-negative-zero
    tags: *optimized
    op: Pad
    attrs: {padding: [[1, 0]], value: -0.0}
    inputs: [{dtype: float32, data: [1]}]

  - id: litert-sigmoid-nan
    tags: [litert]
    op: Activation
    attrs: {function: sigmoid}
    inputs: [{dtype: float32, data: [-1e30, 1e30]}]

  - id: litert-sqrt-large
    tags: [litert]
    op: Activation
    attrs: {function: sqrt}
    inputs: [{dtype: float32, data: [1.44e38, 4]}]

  - id: litert-rescale-256
    tags: [litert]
    op: FullyConnected
    inputs:
      - {dtype: int8, scale: 16, data: [[0], [1]]}
      - {dtype: int8, scale: 16, data: [[1]], constant: true}
    outputs: [{scale: 1}]

  - id: litert-constant-output
    tags: [litert]
    op: Dequantize
    inputs: [{dtype: int8, scale: 0.5, data: [1, 2], constant: true}]

  - id: litert-empty-pool
    tags: [litert]
    op: Pooling2d
    attrs: {function: max, window: [2, 2]}
    inputs: [{dtype: float32, shape: [0, 3, 3, 1], data: []}]

  - id: litert-empty-matmul
    tags: [litert]
    op: BatchMatMul
    inputs:
      - {dtype: float32, shape: [0, 1], data: []}
      - {dtype: float32, data: [[1]]}

  - id: litert-mean-fine-output
    tags: [litert]
    op: Mean
    attrs: {axes: [1]}
    inputs: [{dtype: int8, scale: 0.037, zero_point: -37, data: [[-37, -37]]}]
    outputs: [{scale: 1e-9, zero_point: 3}]

  - id: litert-average-large-window
    tags: [litert]
    op: Pooling2d
    attrs: {function: average, window: [7, 7], stride: [2, 1], padding: [3, 3, 3, 3]}
    inputs: [{dtype: float32, shape: [1, 5, 1, 1], data: [1, 2, 3, 4, 5]}]

  - id: litert-depthwise-spreads-infinity
    tags: [litert]
    op: DepthwiseConvolution2d
    inputs:
      - {dtype: float32, shape: [1, 1, 2, 2], data: [1, 2, 3, inf]}
      - {dtype: float32, shape: [1, 1, 1, 2], data: [1, 1], constant: true}

  - id: litert-hard-swish-fine-input
    tags: *all
    op: Activation
    attrs: {function: hard_swish}
    inputs: [{dtype: int8, scale: 4.7683716e-07, data: [0, 100]}]
    outputs: [{scale: 1}]

  - id: litert-bilinear-reads-past-the-edge
    tags: *kernels
    op: Resize
    attrs: {method: bilinear, size: [75, 1]}
    inputs: [{dtype: int8, scale: 1, shape: [2, 1, 1, 1], data: [100, -100]}]

  - id: litert-add-unequal-scales
    tags: *optimized
    op: ElementwiseBinary
    attrs: {operation: add}
    inputs:
      - {dtype: int8, scale: 0.0078125, data: [0]}
      - {dtype: int8, scale: 8, data: [64, 0, 0, 0, 0, 0, 0, 0, 0]}
    outputs: [{scale: 0.0078125}]

  - id: litert-hybrid-row-sum
    tags: *kernels
    op: FullyConnectedHybrid
    inputs:
      - {dtype: float32, shape: [1, 2080], data: {generator: choice, of: [1]}}
      - {dtype: int8, shape: [2, 2080], scale: [1, 2], axis: 0, constant: true,
         data: {generator: choice, of: [127]}}

  - id: litert-empty-per-axis
    tags: *all
    op: Dequantize
    inputs: [{dtype: int8, shape: [0, 2], scale: [1, 2], axis: 1, data: []}]

  - id: litert-mul-loses-an-axis
    tags: [litert]
    op: ElementwiseBinary
    attrs: {operation: mul, clamp: [-1, 1]}
    inputs:
      - {dtype: int8, scale: 1, data: [-3, 0, 3]}
      - {dtype: int8, scale: 1, data: [[2]], constant: true}

  - id: litert-softmax-rescale-past-int32
    tags: *all
    op: Softmax
    inputs: [{dtype: int16, scale: 40, data: [[0, -10000]]}]
    outputs: [{scale: 3.0517578125e-05}]

  - id: litert-hybrid-stale-row-sums
    tags: *all
    op: FullyConnectedHybrid
    inputs:
      - {dtype: float32, data: [[1, 2, 3, 4]]}
      - {dtype: int8, shape: [2, 4], scale: [1, 2], axis: 0}

  - id: litert-attention-one-key-head
    tags: [litert]
    op: Attention
    inputs:
      - {dtype: float32, shape: [2, 1, 1, 1], data: [0, 0]}
      - {dtype: float32, shape: [2, 1, 2, 1], data: [0, 0, 0, 0]}
      - {dtype: float32, shape: [2, 1, 2, 1], data: [1, 1, 5, 5]}
    outputs: [{data: [1, 5]}]

  - id: litert-gather-odd-int4-rows
    tags: *all
    op: Gather
    inputs:
      - {dtype: int4, data: [[1, 2, 3], [4, 5, 6]], constant: true}
      - {dtype: int32, data: [1, 0]}

  - id: litert-scatter-maximum-drops-nan
    tags: *all
    op: ScatterNd
    attrs: {function: max}
    inputs:
      - {dtype: float32, data: [1, 1]}
      - {dtype: int32, data: [[0]], constant: true}
      - {dtype: float32, data: [nan]}

  - id: litert-exp-overflows-early
    tags: [litert]
    op: ElementwiseUnary
    attrs: {operation: exp}
    inputs: [{dtype: float32, data: [88.5]}]

  - id: litert-log-of-nan
    tags: [litert]
    graph:
      inputs: {x: {dtype: float16, data: [nan, 2]}}
      layers:
        - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [x]}
        - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
      outputs: [log, exp]

  - id: litert-half-gelu-tail
    tags: [litert]
    op: Activation
    attrs: {function: gelu_tanh}
    inputs: [{dtype: float16, data: [-100, -1000, -10000]}]

  - id: litert-empty-attention
    tags: [litert]
    op: Attention
    inputs:
      - {dtype: float32, shape: [0, 2, 2, 4], data: []}
      - {dtype: float32, shape: [0, 1, 3, 4], data: []}
      - {dtype: float32, shape: [0, 1, 3, 4], data: []}

  - id: litert-floor-div-by-zero
    tags: *all
    op: ElementwiseBinary
    attrs: {operation: floor_div}
    inputs:
      - {dtype: float32, data: [1, 7]}
      - {dtype: float32, data: [0, 2]}

  - id: litert-half-exp-floor
    tags: [litert]
    op: ElementwiseUnary
    attrs: {operation: exp}
    inputs: [{dtype: float16, data: [0, -22]}]

  - id: litert-log-large
    tags: [litert]
    op: ElementwiseUnary
    attrs: {operation: log}
    inputs: [{dtype: float32, data: [2.5e38, 2]}]

  - id: litert-rsqrt-of-zero
    tags: [litert]
    op: ElementwiseUnary
    attrs: {operation: rsqrt}
    inputs: [{dtype: float32, data: [0, 4]}]

  - id: litert-sin-of-huge
    tags: [litert]
    op: ElementwiseUnary
    attrs: {operation: sin}
    inputs: [{dtype: float32, data: [1e12, 1e20, 1]}]

  - id: litert-half-sum-times-constant
    tags: [litert]
    graph:
      inputs: {x: {dtype: float16, data: [[1, 3], [5, 7]]}}
      constants: {k: {dtype: float16, data: 0.5}}
      layers:
        - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1]}, inputs: [x]}
        - {name: mean, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sum, k]}
      outputs: [mean]

  - id: litert-product-of-one-factor
    tags: *optimized
    op: Reduce
    attrs: {operation: prod, axes: [1]}
    inputs: [{dtype: int8, scale: 1, data: [[3], [5]]}]
    outputs: [{scale: 0.5}]

  - id: litert-product-rounds-each-step
    tags: *all
    op: Reduce
    attrs: {operation: prod, axes: [1]}
    inputs: [{dtype: int8, scale: 1, data: [[1, 1, 100, 100], [100, 100, 1, 1]]}]
    outputs: [{scale: 256}]

  - id: litert-reduce-max-minus-infinity
    tags: [litert-ref]
    op: Reduce
    attrs: {operation: max, axes: [1]}
    inputs: [{dtype: float32, data: [[-inf, -inf], [1, 2]]}]

  - id: litert-empty-prelu
    tags: *optimized
    op: Prelu
    inputs:
      - {dtype: float32, shape: [2, 0], data: []}
      - {dtype: float32, shape: [0], data: [], constant: true}

  - id: litert-grouped-attention-resized
    tags: [litert]
    op: Attention
    spelling: {dynamic: batch}
    inputs:
      - {dtype: float32, shape: [2, 4, 1, 2]}
      - {dtype: float32, shape: [2, 2, 3, 2]}
      - {dtype: float32, shape: [2, 2, 3, 2]}
