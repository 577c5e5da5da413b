# The minimal cases of docs/reference/findings/torch.md.
cases:
  - id: torch-one-column-convolution
    description: With one channel and one output column, only the first row of each thread is right.
    op: Convolution2d
    attrs: {stride: [1, 2]}
    inputs:
      - {dtype: float32, shape: [1, 7, 5, 1], data: {generator: ramp, low: 0, high: 34}}
      - {dtype: float32, shape: [1, 4, 4, 1], data: {generator: choice, of: [1]}}
    outputs: [{data: [144, 224, 304, 384]}]

  - id: torch-gelu-infinity
    description: GELU of infinity is NaN, unless the tensor has one element.
    op: Activation
    attrs: {function: gelu}
    inputs: [{dtype: float32, data: [0, inf]}]
    outputs: [{data: [0, inf]}]

  - id: torch-max-pool-int8
    description: A channels-last int8 image of more than 127 pixels raises.
    op: Pooling2d
    attrs: {function: max, window: [1, 64], stride: [1, 64]}
    inputs:
      - {dtype: int8, shape: [1, 1, 128, 2], data: {generator: ramp, low: -128, high: 127}}

  - id: torch-batch-norm-no-channels
    description: A tensor without channels raises IndexError.
    op: BatchNormalization
    inputs:
      - {dtype: float32, shape: [1, 0], data: []}
      - &none {dtype: float32, shape: [0], data: []}
      - *none
      - *none
      - *none

  - id: torch-convolution-spreads-infinity
    description: With an odd number of channels, an infinity beside the window gives NaN.
    op: Convolution2d
    attrs: {layout: nchw}
    inputs:
      - {dtype: bfloat16, data: [[[[1, 1, inf]]]]}
      - {dtype: bfloat16, data: [[[[1, 1]]]]}
    outputs: [{data: [2, inf]}]

  - id: torch-transposed-convolution-narrow-sums
    description: The taps are added in bfloat16, where 256 + 1 is 256.
    op: TransposeConvolution2d
    attrs: {layout: nchw, padding: [0, 0, 4, 4]}
    inputs:
      - {dtype: bfloat16, data: [[[[1, 1, 1, 1, 1]]]]}
      - {dtype: bfloat16, data: [[[[256, 1, 1, 1, 1]]]]}
    outputs: [{data: [260]}]

  - id: torch-group-norm-large-mean
    description: With the channels last, the variance is lost beside a large mean.
    op: GroupNormalization
    attrs: {groups: 1, epsilon: 0}
    inputs:
      - {dtype: float32, shape: [1, 2, 1, 2], data: [40000, 40002, 40000, 40002]}
      - {dtype: float32, data: [1, 1]}
      - {dtype: float32, data: [0, 0]}
    outputs: [{data: [-1, 1, -1, 1]}]

  - id: torch-narrow-product
    description: Each partial product is rounded to bfloat16.
    op: Reduce
    attrs: {operation: prod, axes: [0]}
    inputs: [{dtype: bfloat16, shape: [100], data: {generator: choice, of: [1.0078125]}}]
    outputs: [{data: 2.171875}]
