# ElementwiseBinary's mod and floor_mod.
define:
  - &operations [mod, floor_mod]
  - &layer {op: ElementwiseBinary, attrs: {operation: $operation}}

cases:
  - id: remainder-worked
    description: Each pair of signs, and a multiple of a negative divisor.
    tags: [smoke, worked]
    op: ElementwiseBinary
    matrix:
      operation: {mod: {name: mod, y: [1, -1, 1, -1, 0]}, floor_mod: {name: floor_mod, y: [1, 2, -2, -1, 0]}}
      dtype: [float32, int32]
    attrs: {operation: $operation.name}
    inputs: [{dtype: $dtype, data: [7, -7, 7, -7, 6]}, {dtype: $dtype, data: [3, 3, -3, -3, -3]}]
    outputs: [{data: $operation.y}]

  - id: remainder-types
    description: Each type, by a tensor and by a row.
    <<: *layer
    matrix:
      operation: *operations
      type:
        f32: {dtype: float32}
        f16: {dtype: float16}
        bf16: {dtype: bfloat16}
        qi8: {dtype: int8, scale: 0.029, zero_point: -14}
        i8: {dtype: int8}
        u8: {dtype: uint8}
        i32: {dtype: int32}
        u32: {dtype: uint32}
        i64: {dtype: int64}
      divisor: [[5, 35], [35]]
    mix: {constant: [false, true]}
    inputs: [{with: $type, shape: [5, 35]}, {with: $type, shape: $divisor, constant: $constant}]
    exclude:
      - {divisor: divisor=5x35, type: [f16, qi8, i8, u8, i32, u32, i64]}
      - {operation: mod, type: [f16, qi8, i8, u8, i32, i64]}
      - {type: [f16, i32, i64]}

  - id: remainder-by-a-power-of-two
    description: A compiler may mask the low bits, which is right for floor_mod alone.
    <<: *layer
    matrix: {operation: *operations, dtype: [int32, int64], divisor: [8, -8]}
    inputs: [{dtype: $dtype, shape: [67]}, {dtype: $dtype, shape: [], data: $divisor, constant: true}]

  - id: remainder-large-integers
    description: Integers that a float32, or a float64, would round.
    <<: *layer
    matrix: {operation: *operations, dtype: [int32, int64]}
    inputs:
      - {dtype: $dtype, shape: [37], data: patterns}
      - {dtype: $dtype, shape: [37]}
