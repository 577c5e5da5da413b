# ElementwiseUnary and Prelu.
define:
  - &floats {f32: {x: {dtype: float32}, y: {}}, f16: {x: {dtype: float16}, y: {}}, bf16: {x: {dtype: bfloat16}, y: {}}}
  - &types
    <<: *floats
    qi8: {x: {dtype: int8, scale: 0.031, zero_point: -21}, y: {scale: auto}}
    qu8: {x: {dtype: uint8, scale: 0.029, zero_point: 141}, y: {scale: auto}}
    qi16: {x: {dtype: int16, scale: 0.00013}, y: {scale: auto, zero_point: 0}}
  - &real [neg, exp, log, rsqrt, reciprocal, sin, cos, atan, erf, floor, ceil, round, sign]
  - &x {dtype: float32, shape: [2, 3]}

cases:
  - id: unary-worked
    description: Each operation, to eight digits.
    tags: [worked, smoke]
    op: ElementwiseUnary
    matrix:
      case:
        neg: {operation: neg, x: &positive {dtype: float32, data: [0.25, 1, 2.5]}, y: [-0.25, -1, -2.5]}
        exp: {operation: exp, x: *positive, y: [1.2840254, 2.7182818, 12.182494]}
        log: {operation: log, x: *positive, y: [-1.3862944, 0, 0.91629073]}
        rsqrt: {operation: rsqrt, x: *positive, y: [2, 1, 0.63245553]}
        reciprocal: {operation: reciprocal, x: *positive, y: [4, 1, 0.4]}
        sin: {operation: sin, x: *positive, y: [0.24740396, 0.84147098, 0.59847214]}
        cos: {operation: cos, x: *positive, y: [0.96891242, 0.54030231, -0.80114362]}
        atan: {operation: atan, x: *positive, y: [0.24497866, 0.78539816, 1.1902899]}
        erf: {operation: erf, x: *positive, y: [0.27632639, 0.84270079, 0.99959305]}
        floor: {operation: floor, x: &halves {dtype: float32, data: [-2.5, -0.75, 0, 0.5, 1.5, 3]}, y: [-3, -1, 0, 0, 1, 3]}
        ceil: {operation: ceil, x: *halves, y: [-2, 0, 0, 1, 2, 3]}
        round: {operation: round, x: *halves, y: [-2, -1, 0, 0, 2, 3]}
        sign: {operation: sign, x: *halves, y: [-1, -1, 0, 1, 1, 1]}
        is_nan: {operation: is_nan, x: &special {dtype: float32, data: [nan, inf, -inf, 3e38, 0]}, y: [1, 0, 0, 0, 0]}
        is_inf: {operation: is_inf, x: *special, y: [0, 1, 1, 0, 0]}
        logical_not: {operation: logical_not, x: {dtype: bool, data: [1, 0, 0]}, y: [0, 1, 1]}
    attrs: {operation: $case.operation}
    inputs: [$case.x]
    outputs: [{data: $case.y}]

  - id: unary-types
    description: Each operation in each type, at a length that leaves a tail.
    op: ElementwiseUnary
    matrix: {operation: *real, type: *types}
    attrs: {operation: $operation}
    inputs: [{with: $type.x, shape: [3, 5, 41]}]
    outputs: [$type.y]
    exclude:
      - {type: qi16, operation: [neg, exp, log, reciprocal, sin, cos, erf, floor, ceil]}
      - {type: qu8, operation: [log, reciprocal, sin, cos, atan, floor, round, sign]}
      - {type: qi8, operation: [exp, log, sin, atan, erf, ceil, sign]}
      - {type: f16, operation: [exp, log, rsqrt, reciprocal, cos, floor, ceil]}
      - {type: bf16, operation: [exp, log, cos, round, sign]}
      - {type: qi8, operation: [neg, rsqrt, cos]}

  - id: unary-integers
    description: Integers up to the ends of their types, which a float would round.
    op: ElementwiseUnary
    matrix: {operation: [neg, sign], type: {i8: {dtype: int8, high: 7}, i32: {dtype: int32, high: 30}, i64: {dtype: int64, high: 62}}}
    attrs: {operation: $operation}
    inputs: [{dtype: $type.dtype, shape: [67], data: {generator: magnitudes, low: 0, high: $type.high, put: {0: 0, 1: 5, 2: -5}}}]

  - id: unary-magnitudes
    description: Arguments from tiny to huge, where a polynomial or a range reduction gives out.
    op: ElementwiseUnary
    matrix:
      case:
        exp: {operation: exp, data: {generator: uniform, low: -87, high: 88.7}}
        log: {operation: log, data: &positives {generator: magnitudes, low: -120, high: 120, signed: false}}
        rsqrt: {operation: rsqrt, data: *positives}
        reciprocal: {operation: reciprocal, data: &any {generator: magnitudes, low: -120, high: 120}}
        sin: {operation: sin, data: &angles {generator: magnitudes, low: -8, high: 13}}
        cos: {operation: cos, data: *angles}
        atan: {operation: atan, data: *angles}
        erf: {operation: erf, data: *angles}
        floor: {operation: floor, data: &wholes {generator: magnitudes, low: -4, high: 70}}
        ceil: {operation: ceil, data: *wholes}
        round: {operation: round, data: *wholes}
        sign: {operation: sign, data: *any}
      dtype: [float32, bfloat16]
    attrs: {operation: $case.operation}
    inputs: [{dtype: $dtype, shape: [1031], data: $case.data}]

  - id: unary-rounding
    description: Ties, the values beside them, and odd numbers to which a half cannot be added.
    op: ElementwiseUnary
    matrix: {operation: [floor, ceil, round]}
    attrs: {operation: $operation}
    inputs: [{dtype: float32, shape: [37], data: {generator: choice, of: [0.5, -0.5, 1.5, 2.5, -3.5, -4.5, 0.49999997, -0.49999997, 2.5000002, 8388609, -8388607.5, 4]}}]

  - id: unary-special
    description: Zeros, subnormals, the largest values, infinities and NaN.
    tags: [nonfinite, subnormal]
    op: ElementwiseUnary
    matrix: {operation: [neg, exp, log, rsqrt, reciprocal, sin, cos, atan, erf, floor, ceil, round, sign, is_nan, is_inf], type: *floats}
    attrs: {operation: $operation}
    inputs: [{with: $type.x, shape: [41], data: special}]

  - id: unary-tests
    description: Every 16-bit pattern, with each NaN's payload and sign.
    tags: [nonfinite]
    op: ElementwiseUnary
    matrix: {operation: [is_nan, is_inf], dtype: [float16, bfloat16]}
    attrs: {operation: $operation}
    inputs: [{dtype: $dtype, shape: [65536], data: patterns}]

  - id: unary-logical-not
    description: A bool is flipped, and not each bit of its byte.
    op: ElementwiseUnary
    attrs: {operation: logical_not}
    inputs: [{dtype: bool, shape: [3, 67]}]

  - id: unary-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: ElementwiseUnary
    matrix:
      rule:
        two-inputs: {invalid: input_count, inputs: [*x, *x]}
        two-outputs: {invalid: output_count, outputs: [{}, {}]}
        output-shape: {invalid: output_shape, outputs: [{shape: [6]}]}
        integers: {invalid: operation_types, inputs: [{dtype: int32, shape: [3]}]}
        not-of-floats: {invalid: operation_types, attrs: {operation: logical_not}}
    with: [$rule, {attrs: {operation: exp}, inputs: [*x]}]

  - id: prelu-worked
    description: A slope for each column, above 1 and below 0 too.
    tags: [worked, smoke]
    op: Prelu
    inputs: [{dtype: float32, data: [[-4, -3, -2], [4, 0, 2]]}, {dtype: float32, data: [0.25, 2, -1]}]
    outputs: [{data: [[-1, -6, 2], [4, 0, 2]]}]

  - id: prelu-broadcast
    description: A slope for all, for each channel of either layout, and for each element.
    op: Prelu
    matrix: {type: *types, slope: [[], [17], [5, 1, 1], [1, 5, 1, 17], [2, 5, 5, 17]]}
    mix: {constant: [true, false]}
    inputs: [{with: $type.x, shape: [2, 5, 5, 17]}, {with: $type.x, shape: $slope, constant: $constant}]
    outputs: [$type.y]
    exclude:
      - {constant: constant=true, type: [qi8, qu8, bf16]}
      - {type: f16, slope: [slope=(), slope=17, slope=1x5x1x17, slope=2x5x5x17]}
      - {type: bf16, slope: [slope=(), slope=17, slope=5x1x1]}

  - id: prelu-stretched
    description: The slope may be the larger of the two.
    op: Prelu
    matrix: {type: *floats}
    inputs: [{with: $type.x, shape: [19, 1]}, {with: $type.x, shape: [2, 1, 9]}]

  - id: prelu-nonfinite
    description: NaN and both infinities pass through.
    tags: [nonfinite]
    op: Prelu
    matrix: {type: *floats}
    inputs:
      - {with: $type.x, shape: [3, 19], data: {generator: choice, of: [nan, inf, -inf, 1.5, -3]}}
      - {with: $type.x, shape: [19], constant: true}

  - id: prelu-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: Prelu
    matrix:
      rule:
        no-slope: {invalid: input_count, inputs: [*x]}
        two-outputs: {invalid: output_count, outputs: [{}, {}]}
        output-shape: {invalid: output_shape, outputs: [{shape: [6]}]}
        slope: {invalid: shapes_broadcast, inputs: [*x, {dtype: float32, shape: [2]}]}
        integers: {invalid: real_types, outputs: [{dtype: int32}]}
    with: [$rule, {inputs: [*x, *x]}]
