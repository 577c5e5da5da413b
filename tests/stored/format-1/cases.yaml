format: 1
define:
  codes: &codes {dtype: int8, scale: 0.5, zero_point: -3}
cases:
  - id: literal
    description: Literal data, and a worked-out output.
    tags: [one]
    op: ElementwiseBinary
    attrs: {operation: add, clamp: [0, 6]}
    inputs:
      - {<<: *codes, data: [[-3, 1], [5, 127]]}
      - {dtype: int8, scale: [0.5, 1], axis: 0, data: [2, -1], constant: true}
    outputs:
      - {<<: *codes, shape: [2, 2], data: [-1, -1, 7, 9]}
  - id: generated
    op: FullyConnected
    matrix:
      type: {plain: {x: {dtype: float32}, w: {dtype: float32}, y: {}}, codes: {x: *codes, w: {dtype: int8, axis: 0, scale: {cycle: [0.1, 0.2]}}, y: {dtype: int8, scale: auto}}}
      data: [random, exact]
    mix: {rows: [2, 3]}
    draws: 1
    exclude: [{type: codes, data: exact}]
    inputs:
      - {with: $type.x, shape: [$rows, 5], data: $data}
      - {with: $type.w, shape: [3, 5], constant: true, data: {generator: uniform, low: -9, high: 9, put: {0: 1}}}
    outputs: [$type.y]
  - id: bits
    op: ConvertFp32ToBf16
    inputs: [{dtype: float32, data: {bits: [0x3F808000, 0x7F800001]}}]
  - id: invalid
    op: Softmax
    invalid: axis_in_range
    attrs: {axis: 1}
    inputs: [{dtype: float32, shape: [2]}]
  - id: graph
    graph: &graph
      inputs: {x: {dtype: float32, shape: [2, 3]}}
      layers:
        - {name: a, op: Reshape, attrs: {shape: [6]}, inputs: [x]}
        - {name: b, op: Reshape, attrs: {shape: [3, 2]}, inputs: [a]}
      outputs: [b]
  - id: pass
    graph: *graph
    passes: [OptimizeConsecutiveReshapes]
    expect: {b: {op: Reshape, inputs: [x]}}
  - id: support
    rules: gpu_fsa
    layer: Input
    infos: [{dtype: float32, shape: [2]}]
    answer: supported
  - id: partition
    graph: *graph
    partition: [cpu_ref]
    partitions: [{cpu_ref: [a, b]}]
