# Long sums that stay sharp under a declared 16-bit accumulator. One element of x in eight is ±1, so
# the terms' magnitudes add up to less than 256, and even bfloat16 holds every partial sum.
define:
  - &dtypes [float32, float16, bfloat16]
  - &sparse
    dtype: $dtype
    data: {generator: choice, of: [1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
  - &units {dtype: $dtype, data: {generator: exact, limit: 1}}
  - &constant {<<: *units, constant: true}

cases:
  - id: narrow-sums-fc
    description: Any accumulator adds these exactly, so a lost block of terms shows in every one.
    op: FullyConnected
    matrix: {dtype: *dtypes, rows: [1, 9]}
    inputs:
      - {<<: *sparse, shape: [$rows, 1100]}
      - {<<: *constant, shape: [33, 1100]}
      - {<<: *constant, shape: [33]}

  - id: narrow-sums-matmul
    description: Any accumulator adds these exactly, so a lost block of terms shows in every one.
    op: BatchMatMul
    matrix: {dtype: *dtypes}
    inputs: [{<<: *sparse, shape: [2, 9, 1100]}, {<<: *units, shape: [2, 1100, 17]}]

  - id: narrow-sums-conv
    description: Any accumulator adds these exactly, so a lost block of terms shows in every one.
    op: Convolution2d
    matrix: {dtype: *dtypes}
    attrs: {padding: [1, 1, 1, 1]}
    inputs:
      - {<<: *sparse, shape: [1, 5, 6, 115]}
      - {<<: *constant, shape: [9, 3, 3, 115]}
      - {<<: *constant, shape: [9]}

  - id: narrow-sums-depthwise
    description: Any accumulator adds these exactly, so a lost tap shows in every one.
    op: DepthwiseConvolution2d
    matrix: {dtype: *dtypes}
    inputs:
      - {<<: *units, shape: [1, 11, 12, 9]}
      - {<<: *constant, shape: [1, 9, 9, 9]}
      - {<<: *constant, shape: [9]}
