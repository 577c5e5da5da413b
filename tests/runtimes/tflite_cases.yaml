cases:
  - id: abs
    op: Activation
    attrs: {function: abs}
    inputs: [{dtype: float32, shape: [3, 7]}]

  - id: abs-then-square
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 7]}
      layers:
        - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
        - {name: square, op: Activation, attrs: {function: square}, inputs: [abs]}
      outputs: [square]

  - id: integer-sum
    op: ElementwiseBinary
    attrs: {operation: add}
    inputs:
      - {dtype: int32, shape: [5]}
      - {dtype: int32, shape: [5]}

  - id: ties
    description: The reference kernels round a tie away from zero, and XNNPACK to even.
    op: Quantize
    inputs: [{dtype: float32, data: [0.5, 1.5, 2.5, 7]}]
    outputs: [{dtype: uint8, scale: 1}]

  - id: dilated-pool
    op: Pooling2d
    attrs: {function: max, window: [2, 2], dilation: [2, 2]}
    inputs: [{dtype: float32, shape: [1, 4, 4, 1]}]

  - id: edge-transposes
    description: onert can change the layout of a cube alone.
    op: Permute
    matrix: {type: [nhwc_to_nchw, nchw_to_nhwc]}
    attrs: {type: $type}
    inputs: [{dtype: int64, shape: [2, 3, 3, 3]}]

  - id: edge-dequantizes
    op: Permute
    attrs: {type: copy}
    inputs: [{dtype: uint8, shape: [2, 5], scale: 0.1, zero_point: 7}]
    outputs: [{dtype: float32}]
