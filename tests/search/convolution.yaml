cases:
  - id: large
    description: 51,504 elements, with 35 input channels.
    op: Convolution2d
    attrs: {stride: [2, 1], padding: [1, 1, 1, 1], clamp: [-50, 50]}
    inputs:
      - {dtype: float32, shape: [2, 25, 26, 35]}
      - {dtype: float32, shape: [19, 3, 3, 35], constant: true}
      - {dtype: float32, shape: [19], constant: true}
