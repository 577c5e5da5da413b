# The smallest case for each finding in docs/reference/findings/armnn.md. reproduce.cpp has the same names.
cases:
  - id: fully-connected-support-aborts
    description: Asking about per-axis weights with a bias gets an answer.
    op: FullyConnected
    inputs:
      - {dtype: int8, scale: 1.0, data: [[1], [2]]}
      - {dtype: int8, scale: [1.0], axis: 0, data: [[3]], constant: true}
      - {dtype: int32, scale: 1.0, data: [4], constant: true}
    outputs: [{dtype: int8, scale: 1.0, data: [7, 10]}]

  - id: quantize-per-axis
    description: Each column has its own scale. There are enough that luck does not pick them all.
    op: Quantize
    inputs:
      - {dtype: float32, data: [[8, 8, 8, 8], [8, 8, 8, 8], [8, 8, 8, 8]]}
    outputs:
      - {dtype: int8, scale: [1, 2, 4, 8], axis: 1, data: [8, 4, 2, 1, 8, 4, 2, 1, 8, 4, 2, 1]}

  - id: pad-rank-5
    description: The data survives padding.
    op: Pad
    attrs: {padding: [[0, 0], [0, 0], [0, 0], [0, 0], [1, 0]]}
    inputs:
      - {dtype: float32, shape: [1, 1, 1, 1, 2], data: [5, 6]}
    outputs: [{data: [0, 5, 6]}]

  - id: compare-int32
    description: Neighbours above 2^24 differ.
    op: Comparison
    attrs: {operation: equal}
    inputs:
      - {dtype: int32, data: [16777217, 1]}
      - {dtype: int32, data: [16777216, 1]}
    outputs: [{data: [0, 1]}]

  - id: softplus-overflows
    description: The softplus of a large number is that number.
    op: Activation
    attrs: {function: softplus}
    inputs:
      - {dtype: float32, data: [80, 90]}
    outputs: [{data: [80, 90]}]

  - id: softmax-negative-beta
    description: With a negative beta, the smallest input wins.
    op: Softmax
    attrs: {beta: -1}
    inputs:
      - {dtype: float32, data: [0, 200]}
    outputs: [{data: [1, 0]}]

  - id: float16-ties
    description: A tie goes to the even neighbour.
    op: ConvertFp32ToFp16
    inputs:
      - {dtype: float32, data: [2049, 2051]}
    outputs: [{data: [2048, 2052]}]

  - id: float16-nan
    description: A NaN whose payload is in its low bits stays NaN.
    op: ConvertFp32ToFp16
    inputs:
      - {dtype: float32, data: {bits: [0x7F800001, 0]}}
    outputs: [{data: [nan, 0]}]

  - id: max-pool-minus-infinity
    description: The maximum of one value is that value.
    op: Pooling2d
    attrs: {function: max, window: [1, 1]}
    inputs:
      - {dtype: float32, shape: [1, 1, 1, 2], data: [-inf, 1]}
    outputs: [{data: [-inf, 1]}]

  - id: mean-rank-5-aborts
    description: A layer that is said to be supported can be optimized.
    op: Mean
    attrs: {axes: [0]}
    inputs:
      - {dtype: float32, shape: [2, 1, 1, 1, 2], data: [1, 2, 3, 6]}
    outputs: [{data: [2, 4]}]

  - id: bfloat16-bias-does-not-load
    description: A layer that is said to be supported can be loaded.
    op: Convolution2d
    inputs:
      - {dtype: bfloat16, shape: [1, 1, 2, 1], data: [1, 2]}
      - {dtype: bfloat16, shape: [1, 1, 1, 1], data: [3], constant: true}
      - {dtype: bfloat16, data: [4], constant: true}
    outputs: [{data: [7, 10]}]

  - id: bias-scale-does-not-load
    description: A layer that is said to be supported can be loaded, whatever the scale of its bias.
    op: Convolution2d
    inputs:
      - {dtype: int8, scale: 1, shape: [1, 1, 2, 1], data: [1, 2]}
      - {dtype: int8, scale: 1, shape: [1, 1, 1, 1], data: [3], constant: true}
      - {dtype: int32, scale: 2, data: [2], constant: true}
    outputs: [{scale: 1, data: [7, 10]}]
