cases:
  - id: ggml-half-sums
    description: The mean of 8,192 ones. With two queries, threads do not share out the keys.
    op: Attention
    inputs:
      - {dtype: float16, shape: [1, 1, 2, 2], data: [0, 0, 0, 0]}
      - &ones {dtype: float16, shape: [1, 1, 8192, 2], data: {generator: choice, of: [1]}}
      - *ones
    outputs: [{data: [1, 1, 1, 1]}]
    constant_output: true

  - id: ggml-half-step
    description: 32 products of 1 and 1e7, whose quantization step float16 cannot hold.
    op: FullyConnected
    inputs:
      - {dtype: float32, shape: [1, 32], data: {generator: choice, of: [1e7]}}
      - {dtype: int8, shape: [1, 32], axis: 1, block_size: 32, scale: 1, data: {generator: choice, of: [1]}}
    outputs: [{data: [3.2e8]}]
