define:
  types: &types
    f32: {in: {dtype: float32}, out: {}}
    f16: {in: {dtype: float16}, out: {}}
    u8: {in: {dtype: uint8, scale: 0.037, zero_point: 121}, out: {scale: auto}}
    i32: {in: {dtype: int32}, out: {}}

cases:
  - id: add-requantizes
    description: Each tensor has its own scale and zero point.
    op: ElementwiseBinary
    attrs: {operation: add}
    inputs:
      - {dtype: uint8, shape: [2, 2], scale: 0.5, zero_point: 128, data: [130, 132, 0, 255]}
      - {dtype: uint8, shape: [2], scale: 0.25, zero_point: 3, data: [7, 11], constant: true}
    outputs:
      - {dtype: uint8, scale: 1.0, zero_point: 100, data: [102, 104, 37, 166]}

  - id: binary-broadcast
    description: A stretched operand on either side.
    op: ElementwiseBinary
    matrix:
      operation: [add, sub, mul, div, power, floor_div]
      type: *types
      shapes:
        row: {a: [3, 5], b: [5]}
        both: {a: [3, 1, 5], b: [4, 1]}
    attrs: {operation: $operation}
    inputs:
      - {with: $type.in, shape: $shapes.a}
      - {with: $type.in, shape: $shapes.b}
    outputs: [$type.out]

  - id: binary-invalid-shapes
    op: ElementwiseBinary
    invalid: shapes_broadcast
    attrs: {operation: add}
    inputs: [{dtype: float32, shape: [2, 3]}, {dtype: float32, shape: [2]}]
