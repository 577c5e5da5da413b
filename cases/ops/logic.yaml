define:
  - &types
    f32: {dtype: float32}
    f16: {dtype: float16}
    bf16: {dtype: bfloat16}
    u8: {dtype: uint8, scale: 0.037, zero_point: 101}
    i8: {dtype: int8, scale: 0.037, zero_point: -37}
    i16: {dtype: int16, scale: 0.00013}
    i32: {dtype: int32, data: patterns}
    i64: {dtype: int64, data: patterns}
  - &rare
    bool: {dtype: bool}
    plain-u8: {dtype: uint8, data: patterns}
    u16: {dtype: uint16, data: patterns}
    u32: {dtype: uint32, data: patterns}
    u64: {dtype: uint64, data: patterns}
    i4: {dtype: int4, scale: 0.3, zero_point: -2}
    u4: {dtype: uint4}
    e4m3: {dtype: float8_e4m3fn}
    e5m2: {dtype: float8_e5m2}
    e2m1: {dtype: float4_e2m1fn}
  - &x {dtype: float32, shape: [2, 6]}
  - &c {dtype: bool, shape: [2, 6]}
  - &per_axis {dtype: int8, shape: [2, 6], scale: [1, 2], axis: 0}
  - &and {operation: and}

cases:
  - id: logical-worked
    description: The truth tables.
    tags: [worked, smoke]
    op: LogicalBinary
    matrix:
      operation:
        and: {name: and, y: [0, 0, 0, 1]}
        or: {name: or, y: [0, 1, 1, 1]}
        xor: {name: xor, y: [0, 1, 1, 0]}
    attrs: {operation: $operation.name}
    inputs: [{dtype: bool, data: [0, 0, 1, 1]}, {dtype: bool, data: [0, 1, 0, 1]}]
    outputs: [{data: $operation.y}]

  - id: logical-shapes
    description: Lengths beside a vector's, and a row, a column or a middle axis on either side.
    op: LogicalBinary
    matrix:
      operation: [and, or, xor]
      shapes:
        short: {a: [3, 15], b: [3, 15]}
        long: {a: [3, 85], b: [3, 85]}
        row: {a: [5, 33], b: [33]}
        column: {a: [31, 1], b: [31, 17]}
        outer: {a: [29, 1], b: [1, 31]}
        square: {a: [24], b: [24, 24]}
        masks: {a: [3, 1, 1, 19], b: [1, 1, 19, 19]}
        rank6: {a: [2, 1, 3, 1, 2, 3], b: [3, 3, 2, 1, 3]}
        empty: {a: [0, 3], b: [3]}
    mix: {constant: [false, true]}
    attrs: {operation: $operation}
    inputs: [{dtype: bool, shape: $shapes.a}, {dtype: bool, shape: $shapes.b, constant: $constant}]

  - id: logical-scalar
    description: A single bool on either side, which leaves the other side as it is or inverts it.
    op: LogicalBinary
    matrix:
      form:
        and: {operation: and, scalar: 1}
        or: {operation: or, scalar: 0}
        xor: {operation: xor, scalar: 1}
      side:
        left: [{dtype: bool, data: $form.scalar}, {dtype: bool, shape: [67]}]
        right: [{dtype: bool, shape: [67]}, {dtype: bool, data: $form.scalar, constant: true}]
    attrs: {operation: $form.operation}
    inputs: $side

  - id: logical-invalid
    op: LogicalBinary
    matrix:
      fault:
        one-input: {rule: input_count, attrs: *and, inputs: [*c], outputs: []}
        two-outputs: {rule: output_count, attrs: *and, inputs: [*c, *c], outputs: [{}, {}]}
        shape: {rule: output_shape, attrs: *and, inputs: [*c, *c], outputs: [{shape: [6]}]}
        clash: {rule: shapes_broadcast, attrs: *and, inputs: [*c, {dtype: bool, shape: [2]}], outputs: []}
        float: {rule: bool_types, attrs: *and, inputs: [*c, *x], outputs: []}
    attrs: $fault.attrs
    inputs: $fault.inputs
    outputs: $fault.outputs
    invalid: $fault.rule

  - id: select-worked
    description: A row of conditions chooses between a matrix and a scalar.
    tags: [worked, smoke]
    op: Select
    inputs:
      - {dtype: bool, data: [1, 0, 0]}
      - {dtype: float32, data: [[1, 2, 3], [4, 5, 6]]}
      - {dtype: float32, data: -9}
    outputs: [{data: [[1, -9, -9], [4, -9, -9]]}]

  - id: select-shapes
    description: Each operand broadcast alone and all three at once, with lengths beside a vector's.
    op: Select
    matrix:
      type: *types
      shapes:
        short: {condition: [3, 15], a: [3, 15], b: [3, 15]}
        long: {condition: [3, 67], a: [3, 67], b: [3, 67]}
        row: {condition: [17], a: [17, 17], b: [17, 17]}
        column: {condition: [19, 1], a: [19, 9], b: [19, 9]}
        scalar-condition: {condition: [], a: [5, 7], b: [7]}
        scalar-a: {condition: [5, 7], a: [], b: [5, 7]}
        scalar-b: {condition: [2, 1, 9, 9], a: [2, 3, 9, 9], b: []}
        both-scalar: {condition: [5, 13], a: [1], b: []}
        all: {condition: [13, 1, 1], a: [1, 4, 1], b: [5]}
        rank6: {condition: [2, 1, 3, 1, 2, 2], a: [2, 1, 2, 1, 2], b: [2, 2, 3, 2, 2, 1]}
        empty: {condition: [3], a: [0, 3], b: [1]}
    mix: {constant: [false, true]}
    inputs:
      - {dtype: bool, shape: $shapes.condition}
      - {with: $type, shape: $shapes.a}
      - {with: $type, shape: $shapes.b, constant: $constant}

  - id: select-special
    description: NaN and infinity on the side that is not chosen do no harm, as they would in a blend.
    op: Select
    matrix: {dtype: [float32, float16, bfloat16]}
    inputs:
      - {dtype: bool, shape: [4, 19]}
      - {dtype: $dtype, shape: [4, 19], data: special}
      - {dtype: $dtype, shape: [4, 19], data: special}

  - id: select-masks-scores
    description: A constant mask puts minus infinity in place of scores.
    op: Select
    matrix: {dtype: [float32, float16, bfloat16]}
    inputs:
      - {dtype: bool, shape: [17, 17], constant: true}
      - {dtype: $dtype, shape: [2, 3, 17, 17]}
      - {dtype: $dtype, data: -.inf, constant: true}

  - id: select-requantizes
    description: The two sides and the output share only a scale, only a zero point, or neither.
    op: Select
    matrix:
      dtype: [int8, uint8]
      other:
        scale: {b: {scale: 0.021, zero_point: 100}, y: {scale: 0.037, zero_point: 100}}
        zero-point: {b: {scale: 0.037, zero_point: 71}, y: {scale: 0.037, zero_point: 100}}
        output: {b: {scale: 0.037, zero_point: 100}, y: {scale: 0.05, zero_point: 83}}
    inputs:
      - {dtype: bool, shape: [37, 35]}
      - {dtype: $dtype, shape: [37, 35], scale: 0.037, zero_point: 100}
      - {with: $other.b, dtype: $dtype, shape: [37, 35]}
    outputs: [{with: $other.y, dtype: $dtype}]
    exclude: [{dtype: uint8}]

  - id: select-rare-types
    description: Elements of each width, two of which share a byte in packed types.
    op: Select
    matrix: {type: *rare}
    inputs: [{dtype: bool, shape: [3, 17]}, {with: $type, shape: [3, 17]}, {with: $type, shape: [17]}]

  - id: select-invalid
    op: Select
    matrix:
      fault:
        two-inputs: {rule: input_count, attrs: {}, inputs: [*c, *x], outputs: []}
        two-outputs: {rule: output_count, attrs: {}, inputs: [*c, *x, *x], outputs: [{}, {}]}
        shape: {rule: output_shape, attrs: {}, inputs: [*c, *x, *x], outputs: [{shape: [6]}]}
        float: {rule: bool_condition, attrs: {}, inputs: [*x, *x, *x], outputs: []}
        clash: {rule: shapes_broadcast, attrs: {}, inputs: [{dtype: bool, shape: []}, *x, {with: *x, shape: [2]}], outputs: []}
        per-axis: {rule: per_tensor, attrs: {}, inputs: [*c, *per_axis, *per_axis], outputs: []}
        mixed: {rule: selected_types, attrs: {}, inputs: [*c, *x, {with: *x, dtype: float16}], outputs: []}
    attrs: $fault.attrs
    inputs: $fault.inputs
    outputs: $fault.outputs
    invalid: $fault.rule
