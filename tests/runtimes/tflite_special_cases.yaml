# What a correct TFLite runtime once failed. Those with "infinite" in their id are declined.
define:
  one: &one {dtype: float32, data: [1]}
  half: &half {dtype: float32, data: [0.5]}
cases:
  - id: batch-norm
    op: BatchNormalization
    inputs: [{dtype: float32, data: [[1], [3]]}, *one, *one, *half, *one]
  - id: batch-norm-of-infinite-input
    op: BatchNormalization
    inputs: [{dtype: float32, data: [[1], [inf]]}, *one, *one, *half, *one]
  - id: batch-norm-with-infinite-gain
    op: BatchNormalization
    attrs: {epsilon: 0}
    inputs: [{dtype: float32, data: [[0.5], [3]]}, *one, {dtype: float32, data: [0]}, *half, *one]
  - id: rms-norm-of-infinite-constant
    op: RmsNormalization
    inputs: [{dtype: float32, data: [[1, inf], [1, 2]], constant: true}]
  - id: l2-norm-of-nan
    op: L2Normalization
    attrs: {epsilon: 4}
    inputs: [{dtype: float32, data: [[1, nan], [3, 4]]}]
  - id: volume-with-nan
    op: Convolution3d
    inputs:
      - {dtype: float32, shape: [1, 1, 1, 3, 1], data: [1, nan, 2]}
      - {dtype: float32, shape: [1, 1, 1, 1, 1], data: [2], constant: true}
  - id: int4-scalar
    op: Reshape
    attrs: {shape: []}
    inputs: [{dtype: int4, data: [-3]}]
  - id: rotary
    op: RotaryEmbedding
    inputs: [{dtype: float32, data: [[[[3e38, nan, 1, 2]]]]}, &table {dtype: float32, data: [[0.5, 0.25]]}, *table]
  - id: rotary-of-infinite-input
    op: RotaryEmbedding
    inputs: [{dtype: float32, data: [[[[inf, 1, inf, 2]]]]}, *table, *table]
  - id: rotary-with-infinite-product
    op: RotaryEmbedding
    inputs: [{dtype: float32, data: [[[[3e38, 1, 1e37, 2]]]]}, {dtype: float32, data: [[4, 1]]}, *table]
