# One minimal case for each defect in docs/findings/torch.md, in its order.
cases:
  - id: torch-gelu-infinity
    description: GELU of infinity is NaN, unless the tensor has one element.
    op: Activation
    attrs: {function: gelu}
    inputs: [{dtype: float32, data: [0, inf]}]
    outputs: [{data: [0, inf]}]

  - id: torch-strided-batch-norm
    description: For a strided input, 1/√(variance + epsilon) is rounded to float16.
    op: BatchNormalization
    attrs: {axis: 0}
    inputs:
      - {dtype: float16, data: [[[1, 1], [1, 1]], [[1, 1], [1, 1]]]}
      - {dtype: float16, data: [0, 0]}
      - {dtype: float16, data: [3, 3]}
      - {dtype: float16, data: [1024, 1024]}
      - {dtype: float16, data: [-591, 0]}

  - id: torch-max-pool-int8
    description: A channels-last int8 image of more than 127 pixels raises.
    op: Pooling2d
    attrs: {function: max, window: [1, 64], stride: [1, 64]}
    inputs:
      - {dtype: int8, shape: [1, 1, 128, 2], data: {generator: ramp, low: -128, high: 127}}
