cases:
  - id: snake-worked
    description: At a quarter turn the sine is 1, so the gain is added whole.
    op: Snake
    inputs:
      - {dtype: float32, data: [0, 1.5707964]}
      - null
      - {dtype: float32, data: [5, 2], constant: true}
    outputs: [{data: [0, 3.5707963]}]

  - id: snake-channels
    description: Channels along each axis, with and without each parameter.
    op: Snake
    matrix:
      axis: [0, 1, -1]
      frequency: &either {absent: null, given: {dtype: float32, shape: [9], constant: true}}
      gain: *either
    attrs: {axis: $axis}
    inputs: [{dtype: float32, shape: [9, 9, 9]}, $frequency, $gain]
