cases:
  - id: binary
    description: <b>Plain</b> arithmetic.
    tags: [arithmetic]
    op: ElementwiseBinary
    matrix: {operation: [add, sub, mul]}
    attrs: {operation: $operation}
    inputs: [{dtype: float32, shape: [2, 3]}, {dtype: float32, shape: [2, 3], constant: true}]
  - id: relu
    op: Activation
    attrs: {function: relu}
    inputs: [{dtype: float32, data: [1e-40, -1, 2, inf]}]
  - id: chain
    graph:
      inputs: {x: {dtype: float32, shape: [2, 3]}}
      layers:
        - {name: t, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
        - {name: s, op: Activation, attrs: {function: sigmoid}, inputs: [t]}
      outputs: [s]
  - id: clash
    op: ElementwiseBinary
    invalid: shapes_broadcast
    attrs: {operation: add}
    inputs: [{dtype: float32, shape: [2]}, {dtype: float32, shape: [3]}]
