cases:
  - id: shift
    op: VendorShift
    matrix:
      direction: [up, down]
      steps: {equal: [2, 2, 2], unequal: [1, 1, 2]}
      length: [3, 4, 5, 8, 16]
    attrs: {direction: $direction, steps: $steps}
    inputs: [{dtype: float32, shape: [3, 3, $length]}]
  - id: gap
    graph:
      inputs: {x: {dtype: float32, shape: [2, 2, 3]}, more: {dtype: float32, shape: [3]}}
      layers:
        - {name: moved, op: VendorShift, attrs: {direction: down, limit: .inf}, inputs: [x, null, more]}
        - {name: flat, op: Reshape, attrs: {shape: [12]}, inputs: [moved]}
      outputs: [flat]
  - id: blocks
    op: FullyConnected
    matrix: {size: [4, 8], rows: [1, 2, 3, 4, 5]}
    inputs:
      - {dtype: float32, shape: [$rows, 16]}
      - {dtype: uint4, shape: [2, 16], axis: 1, block_size: $size, scale: {generator: uniform, low: 0.1, high: 1}, zero_point: 8, constant: true}
  - id: small-float
    op: Cast
    inputs: [{dtype: float8_e4m3fn, data: [1, -2, 0.5]}]
    outputs: [{dtype: float32}]
  - id: declined
    op: Softmax
    inputs: [{dtype: float32, shape: [2, 3]}]
