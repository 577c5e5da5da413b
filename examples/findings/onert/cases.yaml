# The minimal cases of docs/reference/findings/onert.md.
cases:
  - id: onert-nchw-input
    op: Permute
    attrs: {type: nchw_to_nhwc}
    inputs: [{dtype: float32, shape: [1, 2, 1, 3], data: [1, 2, 3, 4, 5, 6]}]

  - id: onert-nchw-output
    op: Permute
    attrs: {type: nhwc_to_nchw}
    inputs: [{dtype: float32, shape: [1, 1, 3, 2], data: [1, 2, 3, 4, 5, 6]}]

  - id: onert-quantize-int8
    op: Quantize
    inputs: [{dtype: float32, data: [-5, 5, 200]}]
    outputs: [{dtype: int8, scale: 1}]

  - id: onert-quantize-far-out
    op: Quantize
    inputs: [{dtype: float32, data: [1e10, -1e10, inf]}]
    outputs: [{dtype: uint8, scale: 1}]

  - id: onert-dequantize-per-axis
    op: Dequantize
    inputs: [{dtype: int8, scale: [1, 2], axis: 0, data: [3, 3]}]

  - id: onert-quantize-per-axis
    op: Quantize
    inputs: [{dtype: float32, data: [6, 6]}]
    outputs: [{dtype: uint8, scale: [1, 2], axis: 0}]

  - id: onert-hybrid-per-channel
    op: FullyConnectedHybrid
    inputs:
      - {dtype: float32, data: [[1]]}
      - {dtype: int8, scale: [1, 2], axis: 0, data: [[3], [3]], constant: true}

  - id: onert-grouped-convolution
    op: Convolution2d
    attrs: {groups: 2}
    inputs:
      - {dtype: float32, shape: [1, 1, 1, 2], data: [1, 10]}
      - {dtype: float32, shape: [2, 1, 1, 1], data: [2, 3], constant: true}

  - id: onert-hybrid-convolution-batches
    op: Convolution2d
    inputs:
      - {dtype: float32, shape: [2, 32, 32, 1], data: {generator: ramp, low: -1, high: 1}}
      - {dtype: int8, shape: [1, 1, 1, 1], scale: [1], axis: 0, data: [3], constant: true}

  - id: onert-hybrid-depthwise-batches
    op: DepthwiseConvolution2d
    inputs:
      - {dtype: float32, shape: [2, 32, 32, 1], data: {generator: ramp, low: -1, high: 1}}
      - {dtype: int8, shape: [1, 1, 1, 1], scale: [1], axis: 3, data: [3], constant: true}

  - id: onert-dense-keeps-axes
    op: FullyConnected
    inputs:
      - {dtype: float32, shape: [1, 2, 1], data: [1, 2]}
      - {dtype: float32, data: [[3]], constant: true}

  - id: onert-maximum-five-axes
    op: ElementwiseBinary
    attrs: {operation: maximum}
    inputs:
      - {dtype: float32, shape: [2, 1, 1, 1, 1], data: [1, 5]}
      - {dtype: float32, data: [3]}

  - id: onert-bilinear-int8-half-pixel
    op: Resize
    attrs: {method: bilinear, size: [1, 4], half_pixel_centers: true}
    inputs: [{dtype: int8, scale: 1, shape: [1, 1, 2, 1], data: [0, 100]}]

  - id: onert-bilinear-uint8-truncates
    op: Resize
    attrs: {method: bilinear, size: [3, 7]}
    constant_output: true
    inputs: [{dtype: uint8, scale: 1, shape: [1, 2, 2, 1], data: [255, 255, 255, 255]}]

  - id: onert-vanishing-rescale
    op: Convolution2d
    constant_output: true
    inputs:
      - {dtype: int8, shape: [1, 1, 2, 1], scale: 0.01, data: [100, -100]}
      - {dtype: int8, shape: [1, 1, 1, 1], scale: [0.01], axis: 0, data: [100], constant: true}
    outputs: [{scale: 1000000}]

  - id: onert-equal-plain-uint8
    op: Comparison
    attrs: {operation: equal}
    inputs:
      - {dtype: uint8, data: [1, 2]}
      - {dtype: uint8, data: [1, 3]}

  - id: onert-add-fine-output
    op: ElementwiseBinary
    attrs: {operation: add}
    inputs:
      - {dtype: int8, scale: 1, data: [5, 5]}
      - {dtype: int8, scale: 1, data: [-5, -4]}
    outputs: [{scale: 1e-7}]

  - id: onert-empty-broadcast
    op: ElementwiseBinary
    attrs: {operation: add}
    inputs:
      - {dtype: float32, shape: [0], data: []}
      - {dtype: float32, data: [1]}

  - id: onert-empty-convolution
    op: DepthwiseConvolution2d
    inputs:
      - {dtype: int8, scale: 1, shape: [0, 1, 1, 1], data: []}
      - {dtype: int8, shape: [1, 1, 1, 1], scale: [1], axis: 3, data: [3], constant: true}

  - id: onert-compare-five-axes
    op: Comparison
    attrs: {operation: less}
    inputs:
      - {dtype: float32, shape: [1, 1, 1, 1, 3], data: [1, 2, 3]}
      - {dtype: float32, shape: [1, 1, 1, 1, 3], data: [0, 5, 5]}

  - id: onert-rescale-past-int32
    op: Convolution2d
    inputs:
      - {dtype: int8, shape: [1, 1, 2, 1], scale: 1, data: [100, 0]}
      - {dtype: int8, shape: [1, 1, 1, 1], scale: [1], axis: 0, data: [100], constant: true}
    outputs: [{scale: 4e-6}]

  - id: onert-filter-as-large-as-image
    op: Convolution2d
    attrs: {padding: [0, 0, 0, 1]}
    inputs:
      - {dtype: float32, shape: [1, 1, 2, 1], data: [1, 2]}
      - {dtype: float32, shape: [1, 1, 2, 1], data: [3, 4], constant: true}

  - id: onert-squared-difference-scalars
    op: ElementwiseBinary
    attrs: {operation: squared_difference}
    inputs:
      - {dtype: float32, data: 5}
      - {dtype: float32, data: 2}

  - id: onert-split-unequal
    op: Split
    attrs: {sizes: [1, 2]}
    inputs: [{dtype: float32, data: [1, 2, 3]}]

  - id: onert-arg-max-int8
    op: ArgMinMax
    attrs: {function: max}
    inputs: [{dtype: int8, scale: 1, data: [[-1, 5]]}]
    outputs: [{dtype: int32}]

  - id: onert-broadcast-six-axes
    op: BroadcastTo
    attrs: {shape: [2, 2, 2, 2, 2, 2]}
    inputs: [{dtype: float32, shape: [2, 1, 2, 1, 2], data: [1, 2, 3, 4, 5, 6, 7, 8]}]

  - id: onert-empty-select
    op: Select
    inputs:
      - {dtype: bool, shape: [0], data: []}
      - {dtype: float32, shape: [0], data: []}
      - {dtype: float32, data: [1]}

  - id: onert-gather-batches
    op: GatherElements
    attrs: {axis: 1}
    inputs:
      - {dtype: float32, data: [[1, 2], [3, 4]]}
      - {dtype: int32, data: [[1], [0]], constant: true}

  - id: onert-sum-wraps
    op: Reduce
    attrs: {operation: sum, axes: [1]}
    inputs: [{dtype: uint8, scale: 1, data: [[200, 100], [1, 2]]}]
    outputs: [{scale: 1.1}]

  - id: onert-tile-scalar
    op: Tile
    attrs: {multiples: []}
    inputs: [{dtype: float32, data: 3}]

  - id: onert-select-five-axes
    op: Select
    inputs:
      - {dtype: bool, data: [true]}
      - {dtype: float32, shape: [2, 1, 1, 1, 1], data: [1, 2]}
      - {dtype: float32, data: [3]}

  - id: onert-slice-five-axes
    op: StridedSlice
    attrs: {begin: [0, 0, 0, 0, 0], end: [2, 1, 1, 1, 2], stride: [1, 1, 1, 1, 1]}
    inputs: [{dtype: float32, shape: [2, 2, 1, 1, 2], data: [1, 2, 3, 4, 5, 6, 7, 8]}]

  - id: onert-empty-transpose
    op: Transpose
    attrs: {permutation: [0, 2, 3, 1]}
    inputs: [{dtype: float32, shape: [0, 3, 2, 2], data: []}]

  - id: onert-empty-squared-difference
    op: ElementwiseBinary
    attrs: {operation: squared_difference}
    inputs:
      - {dtype: float32, shape: [0], data: []}
      - {dtype: float32, shape: [0], data: []}

  - id: onert-mul-past-int32
    op: ElementwiseBinary
    attrs: {operation: mul}
    inputs:
      - {dtype: int8, scale: 1, data: [100, 0]}
      - {dtype: int8, scale: 1, data: [100, 0]}
    outputs: [{scale: 4e-6}]
