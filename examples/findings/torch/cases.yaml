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
    description: The taps are added in float16, where 2048 + 1 is 2048.
    op: TransposeConvolution2d
    attrs: {layout: nchw, padding: [0, 0, 4, 4]}
    inputs:
      - {dtype: float16, data: [[[[1, 1, 1, 1, 1]]]]}
      - {dtype: float16, data: [[[[2048, 1, 1, 1, 1]]]]}
    outputs: [{data: [2052]}]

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

  - id: torch-convolution-zero-stride
    description: A filter's axis of length 1 has a stride of 0, and the filter is read in another layout.
    op: Convolution2d
    spelling: {view: broadcast}
    attrs: {groups: 2}
    inputs:
      - {dtype: float32, shape: [1, 2, 1, 4], data: [0, 1, 0, 1, 0, 0, 0, 0], constant: true}
      - {dtype: float32, shape: [2, 2, 1, 2], data: [1, 2, 3, 4, 5, 6, 7, 8]}
      - {dtype: float32, data: [0, 0]}
    outputs: [{data: [2, 6]}]

  - id: torch-int-mm-strides
    description: A row whose strides are those of a column gives numbers at random.
    op: IntegerMatMul
    spelling: {view: column_major}
    inputs:
      - {dtype: int8, data: [[1, 2]]}
      - {dtype: int8, data: [[3, 4], [5, 6]]}
    outputs: [{data: [13, 16]}]

  - id: torch-attention-nan
    description: With few keys, a query that is NaN gives zero.
    op: Attention
    inputs:
      - {dtype: float32, shape: [1, 1, 2, 1], data: [nan, 1]}
      - {dtype: float32, shape: [1, 1, 2, 1], data: [1, 1]}
      - {dtype: float32, shape: [1, 1, 2, 1], data: [2, 4]}
    outputs: [{data: [nan, 3]}]

  - id: torch-batch-norm-narrow-steps
    description: With an expanded parameter, the normalized value overflows float16 before its gain.
    op: BatchNormalization
    spelling: {view: broadcast}
    attrs: {epsilon: 0.000001}
    inputs:
      - {dtype: float16, data: [[40000, 4]]}
      - &zeros {dtype: float16, data: [0, 0]}
      - &quarters {dtype: float16, data: [0.25, 0.25]}
      - *quarters
      - *zeros
    outputs: [{data: [20000, 2]}]
