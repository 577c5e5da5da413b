# ElementwiseBinary. A type label that starts with q is quantized.
define:
  # a, b and y are the tensors' types. `one` is data for an operand of a single element.
  - &f32 {a: {dtype: float32}, b: $type.a, y: {}, one: &one {generator: uniform, low: 1.2, high: 3}}
  - &f16 {<<: *f32, a: {dtype: float16}}
  - &bf16 {<<: *f32, a: {dtype: bfloat16}}
  - &i32 {a: {dtype: int32}, b: $type.a, y: {}, one: {generator: choice, of: [2, 3]}}
  - &i64 {<<: *i32, a: {dtype: int64}}
  - &qu8
    a: {dtype: uint8, scale: 0.037, zero_point: 121}
    b: {dtype: uint8, scale: 0.023, zero_point: 102}
    y: {scale: auto}
    one: {generator: uniform, low: 160, high: 180}
  - &qi8
    a: {dtype: int8, scale: 0.029, zero_point: -14}
    b: {dtype: int8, scale: 0.041, zero_point: 9}
    y: {scale: auto}
    one: {generator: uniform, low: 45, high: 60}
  - &qi16
    a: {dtype: int16, scale: 0.00013}
    b: {dtype: int16, scale: 0.00017}
    y: {scale: auto}
    one: {generator: uniform, low: 10000, high: 14000}
  - &types {f32: *f32, f16: *f16, bf16: *bf16, qu8: *qu8, qi8: *qi8, qi16: *qi16, i32: *i32,
            i64: *i64}

  # Outputs with a fixed range, so that a clamp falls inside it.
  - &qu8-fixed {<<: *qu8, y: {scale: 0.07, zero_point: 117}}
  - &qi8-fixed {<<: *qi8, y: {scale: 0.07, zero_point: 11}}
  - &qi16-fixed {<<: *qi16, y: {scale: 0.0004}}
  - &digits {generator: exact, limit: 9}
  - &counts {generator: choice, of: [1, 2, 3]}
  - &i32-small {<<: *i32, a: {dtype: int32, data: *digits}, b: {dtype: int32, data: *counts}}

  - &names [add, sub, mul, div, maximum, minimum, power, squared_difference, floor_div]
  # Model formats give maximum and minimum one quantization throughout.
  - &operations
    add: &add {name: add, b: $type.b, y: $type.y}
    sub: &sub {<<: *add, name: sub}
    mul: &mul {<<: *add, name: mul}
    div: &div {<<: *add, name: div}
    maximum: &maximum {name: maximum, b: $type.a, y: {}}
    minimum: &minimum {<<: *maximum, name: minimum}
    power: {<<: *add, name: power}
    squared_difference: {<<: *add, name: squared_difference}
    floor_div: {<<: *add, name: floor_div}
  - &arithmetic {add: *add, sub: *sub, mul: *mul}
  - &sides {left: {a: $pair.small, b: $pair.big}, right: {a: $pair.big, b: $pair.small}}

  - &layer {op: ElementwiseBinary, attrs: {operation: $operation.name}, outputs: [$operation.y]}
  - &same-shape
    <<: *layer
    inputs: [{with: $type.a, shape: $shape}, {with: $operation.b, shape: $shape}]
  - &two-shapes
    <<: *layer
    inputs: [{with: $type.a, shape: $side.a}, {with: $operation.b, shape: $side.b}]
  - &two-operands
    <<: *layer
    inputs: [{with: [$side.a, $type.a]}, {with: [$side.b, $operation.b]}]

cases:
  # Worked out from the definitions
  - id: add-requantizes
    description: Each tensor has its own scale and zero point.
    tags: [smoke, worked]
    op: ElementwiseBinary
    attrs: {operation: add}
    inputs:
      - {dtype: uint8, shape: [2, 2], scale: 0.5, zero_point: 128, data: [130, 132, 0, 255]}
      - {dtype: uint8, shape: [2], scale: 0.25, zero_point: 3, data: [7, 11], constant: true}
    outputs:
      - {dtype: uint8, scale: 1.0, zero_point: 100, data: [102, 104, 37, 166]}

  - id: binary-worked-float
    description: Each operation's definition, on every pair of signs.
    tags: [smoke, worked]
    op: ElementwiseBinary
    matrix:
      operation:
        add: {name: add, y: [9.5, -5.5, -1.5, -2.5, 2, -8]}
        sub: {name: sub, y: [5.5, -9.5, 2.5, 1.5, -2, -4]}
        mul: {name: mul, y: [15, -15, -1, 1, 0, 12]}
        div: {name: div, y: [3.75, -3.75, -0.25, 0.25, 0, 3]}
        maximum: {name: maximum, y: [7.5, 2, 0.5, -0.5, 2, -2]}
        minimum: {name: minimum, y: [2, -7.5, -2, -2, 0, -6]}
        power: {name: power, y: [56.25, 56.25, 4, 4, 0, 0.027777778]}
        squared_difference: {name: squared_difference, y: [30.25, 90.25, 6.25, 2.25, 4, 16]}
        floor_div: {name: floor_div, y: [3, -4, -1, 0, 0, 3]}
    attrs: {operation: $operation.name}
    inputs:
      - {dtype: float32, data: [7.5, -7.5, 0.5, -0.5, 0, -6]}
      - {dtype: float32, data: [2, 2, -2, -2, 2, -2]}
    outputs: [{data: $operation.y}]

  - id: binary-worked-integer
    description: div truncates and floor_div floors, with and without a remainder.
    tags: [worked]
    op: ElementwiseBinary
    matrix:
      operation:
        add: {name: add, y: [9, -5, 5, -9, -3, 4]}
        sub: {name: sub, y: [5, -9, 9, -5, -9, -6]}
        mul: {name: mul, y: [14, -14, -14, 14, -18, -5]}
        div: {name: div, y: [3, -3, -3, 3, -2, 0]}
        maximum: {name: maximum, y: [7, 2, 7, -2, 3, 5]}
        minimum: {name: minimum, y: [2, -7, -2, -7, -6, -1]}
        squared_difference: {name: squared_difference, y: [25, 81, 81, 25, 81, 36]}
        floor_div: {name: floor_div, y: [3, -4, -4, 3, -2, -1]}
    mix: {dtype: [int8, int16, int32, int64]}
    draws: 2
    attrs: {operation: $operation.name}
    inputs:
      - {dtype: $dtype, data: [7, -7, 7, -7, -6, -1]}
      - {dtype: $dtype, data: [2, 2, -2, -2, 3, 5]}
    outputs: [{data: $operation.y}]

  - id: binary-worked-power
    description: Negative bases keep their sign under odd exponents, and 0 to the 0 is 1.
    tags: [worked]
    op: ElementwiseBinary
    matrix: {dtype: [float32, float16, bfloat16, int8, int32, int64]}
    attrs: {operation: power}
    inputs:
      - {dtype: $dtype, data: [0, 0, -2, -2, -1, -1, 1, -5, 3, -2]}
      - {dtype: $dtype, data: [0, 3, 3, 6, 101, 100, 77, 0, 4, 7]}
    outputs: [{data: [1, 0, -8, 64, -1, 1, 1, 1, 81, -128]}]

  - id: binary-worked-quantized
    description: Decode, compute and encode, for a = 3, -3, 6, -1 and b = 2, 2, -1, -2.
    tags: [worked]
    op: ElementwiseBinary
    matrix:
      operation:
        add: {name: add, y: [30, -18, 30, -34]}
        sub: {name: sub, y: [-2, -50, 46, -2]}
        mul: {name: mul, y: [38, -58, -58, 6]}
        div: {name: div, y: [2, -22, -58, -6]}
        maximum: {name: maximum, y: [14, 6, 38, -18]}
        minimum: {name: minimum, y: [6, -34, -18, -26]}
        power: {name: power, y: [62, 62, -9, -2]}
        squared_difference: {name: squared_difference, y: [-2, 127, 127, -2]}
        floor_div: {name: floor_div, y: [-2, -26, -58, -10]}
    attrs: {operation: $operation.name}
    inputs:
      - {dtype: int8, scale: 0.5, zero_point: 5, data: [11, -1, 17, 3]}
      - {dtype: int8, scale: 0.25, zero_point: -3, data: [5, 5, -7, -11]}
    outputs: [{scale: 0.125, zero_point: -10, data: $operation.y}]

  # Loops and shapes
  - id: binary-smoke
    description: Each main type, with a broadcast row.
    tags: [smoke]
    <<: *two-shapes
    matrix:
      operation: {sub: *sub, mul: *mul}
      type: *types
      side: {row: {a: [2, 3, 9], b: [9]}}

  - id: binary-types
    description: Every operation and type, on enough random values to show biased rounding.
    <<: *same-shape
    matrix:
      operation: *operations
      type:
        <<: *types
        i8: {<<: *i32, a: {dtype: int8}}
        u8: {<<: *i32, a: {dtype: uint8}}
        i16: {<<: *i32, a: {dtype: int16}}
        u32: {<<: *i32, a: {dtype: uint32}}
      shape: [[3, 11, 31]]

  - id: binary-short-and-whole
    description: A tensor shorter than any vector, and one that leaves no tail.
    <<: *same-shape
    matrix: {operation: *operations, shape: [[3], [1, 2, 4, 16]]}
    mix: {type: {f32: *f32, f16: *f16, qu8: *qu8, qi8: *qi8}}
    draws: 2
    exclude:
      - {operation: [power, floor_div], type: [qu8, qi8], shape: [3]}
      - {type: f16, operation: [sub, mul, div, maximum, minimum, squared_difference, floor_div]}
      - {type: qi8, operation: [add, minimum]}
      - {type: qu8, operation: [sub, power, squared_difference]}

  - id: binary-tails
    description: Lengths on either side of each vector width.
    <<: *same-shape
    matrix:
      operation: *arithmetic
      type: {f32: *f32, qi8: *qi8}
      shape: [[7], [9], [17], [31], [33], [65]]
    exclude: [{type: qi8}]

  - id: binary-threads
    description: A tensor large enough to be split, of a size that no thread count divides.
    <<: *same-shape
    matrix:
      operation: *operations
      type: {f32: *f32, qi8: *qi8, i32: *i32}
      shape: [[70001]]
    exclude:
      - {type: [qi8, i32], operation: [maximum, minimum, power, squared_difference, floor_div]}
      - {type: i32, operation: [sub, mul]}

  - id: binary-threads-broadcast
    description: A chunk of a split tensor starts in the middle of a broadcast operand.
    <<: *two-shapes
    matrix:
      operation: {add: *add, sub: *sub, mul: *mul}
      type: {f32: *f32, qi8: *qi8}
      side:
        row: {a: [1, 17, 29, 67], b: [67]}
        both: {a: [3, 1, 1009], b: [3, 11, 1]}
    exclude: [{type: qi8, operation: [add, sub]}]

  - id: binary-scalars
    description: Both operands hold one element, and the result has the higher rank.
    <<: *layer
    matrix:
      operation: *operations
      side: {rank0: {a: [], b: []}, rank3: {a: [], b: [1, 1, 1]}}
      type: {f32: *f32}
    inputs:
      - {with: $type.a, shape: $side.a, data: {generator: uniform, low: 2, high: 900}}
      - {with: $type.a, shape: $side.b, data: {generator: uniform, low: 0.01, high: 0.1}}

  - id: binary-empty
    description: A length of 0 wins over a length of 1, and nothing is read.
    <<: *two-shapes
    matrix:
      operation: *operations
      side: {both: {a: [2, 0, 3], b: [2, 0, 3]}, stretched: {a: [1, 3], b: [0, 1]}}
      type: {f32: *f32, qi8: *qi8}
    exclude: [{type: qi8, side: both}]

  - id: binary-empty-other-types
    description: The remaining types stretch a length of 1 to a length of 0.
    <<: *two-shapes
    matrix:
      operation: *operations
      side: {stretched: {a: [1, 3], b: [0, 1]}}
      type: {qu8: *qu8, f16: *f16, qi16: *qi16, bf16: *bf16}

  # Broadcasting
  - id: binary-single-element
    description: The scalar fast path, with the scalar on either side.
    <<: *two-operands
    matrix:
      operation: *operations
      type: *types
      side: *sides
    mix:
      pair:
        rank0: {big: &long {shape: [2, 3, 23]}, small: {shape: [], data: $type.one}}
        rank1: {big: *long, small: {shape: [1], data: $type.one}}
        rank4: {big: *long, small: {shape: [1, 1, 1, 1], data: $type.one}}

  - id: binary-broadcast
    description: Each broadcast that kernels special-case, with the small operand on either side.
    <<: *two-shapes
    matrix:
      operation: *operations
      type: *types
      pair:
        row: {big: [2, 3, 19], small: [19]}
        column: {big: [2, 5, 19], small: [2, 5, 1]}
        middle: {big: [3, 4, 2, 9], small: [3, 1, 2, 9]}
      side: *sides
    exclude:
      - type: [f16, bf16, qi16, i64]
        operation: [add, mul, maximum, minimum, power, squared_difference, floor_div]
      - {type: [qu8, i32], operation: [maximum, minimum, squared_difference], side: right}
      - {type: [qu8, qi8], operation: [power, floor_div], side: right}
      - {type: [qu8, qi8, i32], operation: [maximum, minimum, squared_difference], pair: middle}

  - id: binary-threads-other-types
    description: The remaining types, split over threads at rank 5.
    <<: *two-operands
    matrix:
      type: {f16: *f16, bf16: *bf16, qu8: *qu8, qi16: *qi16, i64: *i64}
      side: {rank5: {a: {shape: [7, 11, 3, 13, 23]}, b: {shape: [7, 1, 3, 13, 1], constant: true}}}
      operation: *arithmetic
    exclude: [{operation: sub, type: [bf16, qi16, i64]}, {operation: mul, type: [bf16, i64]}]

  - id: binary-threads-other-operations
    description: The remaining operations, split over threads at rank 5.
    <<: *two-shapes
    matrix:
      operation: *operations
      type: {qi8: *qi8, qu8: *qu8, f16: *f16, qi16: *qi16, i32: *i32, bf16: *bf16}
      side: {rank5: {a: [7, 11, 3, 13, 23], b: [7, 1, 3, 13, 1]}}
    exclude:
      - {operation: add}
      - {operation: [sub, mul], type: [qi8, qu8, f16]}
      - {operation: mul, type: qi16}
      - {operation: div, type: [qi8, i32]}

  - id: binary-single-element-adds-axes
    description: An operand of one element still gives the result its rank.
    <<: *two-operands
    matrix:
      operation: *operations
      type: {qi8: *qi8, qu8: *qu8, f16: *f16, qi16: *qi16, i32: *i32, bf16: *bf16}
      side: {right: {a: {shape: [37]}, b: {shape: [1, 1, 1], data: $type.one}}}

  - id: binary-mixed
    description: Broadcasts, sides and constants that meet each type in unplanned ways.
    <<: *layer
    inputs:
      - {with: $type.a, shape: $side.a, constant: $constant.a}
      - {with: $operation.b, shape: $side.b, constant: $constant.b}
    matrix: {operation: *operations, type: *types}
    draws: 4
    mix:
      pair:
        row: {big: [2, 3, 16], small: [16]}
        long-row: {big: [3, 67], small: [1, 67]}
        column: {big: [5, 35], small: [5, 1]}
        middle: {big: [3, 4, 2, 9], small: [3, 1, 2, 9]}
        channel: {big: [2, 5, 3, 7], small: [5, 1, 1]}
        pixel: {big: [2, 3, 4, 8], small: [1, 3, 4, 1]}
        outer: {big: [9, 1], small: [1, 9]}
        rank5: {big: [2, 3, 2, 4, 5], small: [2, 1, 2, 1, 5]}
      side: *sides
      constant: {live: {a: false, b: false}, constant-a: {a: true, b: false},
                 constant-b: {a: false, b: true}}
    exclude:
      - {operation: [power, squared_difference, floor_div], type: [bf16, qu8, qi16, i64]}
      - {operation: add, pair: [row, middle, long-row, rank5]}
      - {type: f32, operation: [sub, div, maximum, minimum, power]}
      - {type: qu8, pair: [outer, rank5, column, long-row, row, middle]}
      - {operation: floor_div, pair: [long-row, outer, rank5, pixel, channel, column]}
      - {type: i64, pair: [long-row, row, column, outer, channel, rank5, middle]}
      - {type: qi8, pair: [rank5, outer, middle, row]}
      - {operation: div, pair: [outer, middle, column, rank5, row]}
      - {operation: maximum, pair: [column, middle, rank5]}

  - id: binary-broadcast-both
    description: Both operands are stretched, though they have as many elements as each other.
    <<: *two-shapes
    matrix:
      operation: *operations
      type: *types
      side: {interleaved: {a: [3, 1, 4, 1], b: [2, 1, 6]}}

  - id: binary-broadcast-lookalikes
    description: Shapes that a test of lengths or element counts takes for a simpler broadcast.
    <<: *two-shapes
    matrix:
      operation: {add: *add, sub: *sub, mul: *mul, div: *div, maximum: *maximum,
                  minimum: *minimum}
      type: {f32: *f32, qi8: *qi8}
      pair:
        square-row: {big: [6, 6], small: [6]}
        square-column: {big: [6, 6], small: [6, 1]}
        outer: {big: [6, 1], small: [1, 6]}
        channel: {big: [2, 5, 3, 5], small: [5, 1, 1]}
        last-axis: {big: [2, 5, 3, 5], small: [5]}
        batch: {big: [3, 2, 4, 5], small: [1, 2, 4, 5]}
        squeeze-excite: {big: [3, 2, 4, 17], small: [3, 1, 1, 17]}
        higher-rank: {big: [5, 7], small: [1, 1, 1, 7]}
      side: *sides
    exclude:
      - {operation: [add, mul, maximum, minimum], side: left}
      - {operation: [div, maximum, minimum], type: qi8}
      - {operation: [maximum, minimum], pair: [square-column, batch, squeeze-excite, higher-rank]}
      - {type: qi8, pair: [square-row, square-column, outer, last-axis, batch, squeeze-excite,
         higher-rank]}
      - {type: qi8, operation: [add, sub]}

  - id: binary-vector-fits-two-axes
    description: A vector goes along the last axis, although another has the same length.
    <<: *two-shapes
    matrix:
      operation: *operations
      type: *types
      side: {image: {a: [2, 5, 3, 5], b: [5]}, square: {a: [6, 6], b: [6]}}
    exclude:
      - {operation: [add, sub, mul], type: [f32, qi8]}
      - {operation: [div, maximum, minimum], type: f32}
      - {side: square, type: [qi8, qu8, f16, bf16, qi16, i32]}
      - {type: i64}
      - {operation: [add, sub, mul, div, maximum, minimum]}
      - {type: [bf16, qu8, qi8, i32]}

  - id: binary-small-constant-first
    description: Operands that do not commute cannot be swapped to put the small constant second.
    <<: *two-operands
    matrix:
      operation: {div: *div, power: {<<: *add, name: power}, floor_div: {<<: *add, name: floor_div}}
      type:
        qu8: *qu8
        qi16-offset: {<<: *qi16, a: {dtype: int16, scale: 0.00013, zero_point: -9001}}
        bf16: *bf16
        i64: *i64
      side: {row: {a: {shape: [19], constant: true}, b: {shape: [5, 19]}}}
    exclude: [{type: [qu8, i64]}]

  - id: binary-high-ranks
    description: Ranks 5 and 6, with broadcast axes that cannot be merged into four.
    <<: *two-shapes
    matrix:
      operation: *operations
      type: {f32: *f32, qi8: *qi8, i32: *i32}
    mix:
      side:
        rank5: {a: [2, 3, 2, 4, 5], b: [2, 1, 2, 1, 5]}
        rank6: {a: [2, 1, 3, 1, 4, 1], b: [1, 3, 1, 2, 1, 5]}

  # Constants
  - id: binary-constant-operand
    description: A constant on either side is prepared once, and the other operand changes.
    <<: *two-operands
    matrix:
      operation: *operations
      type: {f32: *f32, qi8: *qi8, i32: *i32}
      pair: {row: {big: {shape: [2, 3, 13]}, small: {shape: [13], constant: true}}}
      side: *sides
    exclude:
      - {side: right, type: [qi8, i32]}
      - {type: qi8, operation: [add, mul, div, maximum, minimum, power, squared_difference,
         floor_div]}
      - {type: i32, operation: [sub, mul, div, maximum, minimum, power, squared_difference]}

  - id: binary-constant-whole
    description: A constant of the output's shape must not be used as the output buffer.
    <<: *two-operands
    matrix:
      operation: *arithmetic
      type: {f32: *f32, f16: *f16, qu8: *qu8}
      pair: {whole: {big: {shape: [5, 7]}, small: {shape: [5, 7], constant: true}}}
      side: *sides
    exclude: [{type: [f16, qu8]}]

  - id: binary-constant-scalar
    description: Constants that invite a rewrite, such as 0 - x, 1 / x, x * -1 and a square root.
    <<: *two-operands
    matrix:
      operation: *operations
      type: {f32: *f32}
      value: [0, 1, -1, 2, 0.5]
      pair: {scalar: {big: {shape: [3, 13]}, small: {shape: [], data: $value, constant: true}}}
      side: *sides
    exclude:
      - {operation: [mul, div, floor_div, power], value: 0}
      - {operation: power, value: [1, -1], side: left}
      - {operation: [add, sub, maximum, minimum, squared_difference], value: [2, 0.5, -1]}

  - id: binary-constant-adds-axes
    description: A constant of one element that is folded into a scalar must still add its axes.
    op: ElementwiseBinary
    matrix:
      operation: [add, sub, mul]
      type:
        f32: {x: {dtype: float32}, y: {}, value: 0.5}
        i8: {x: {dtype: int8, scale: 0.02, zero_point: -7}, y: {scale: 0.02}, value: 18}
        u8:
          x: {dtype: uint8, scale: 0.02, zero_point: 121}
          y: {scale: 0.02, zero_point: 128}
          value: 146
      clamp: {none: null, relu1: [-1, 1]}
    attrs: {operation: $operation, clamp: $clamp}
    inputs:
      - {with: $type.x, shape: [37]}
      - {with: $type.x, shape: [1, 1, 1], constant: true, data: [$type.value]}
    outputs: [$type.y]

  - id: binary-constant-exponent
    description: Whole exponents become multiplications, which must keep the sign of the base.
    op: ElementwiseBinary
    matrix: {dtype: [float32, float16, bfloat16], exponent: [2, 3, 4, 5, -1, -2, -3]}
    attrs: {operation: power}
    inputs:
      - {dtype: $dtype, shape: [37], data: {generator: magnitudes, low: -2, high: 3}}
      - {dtype: $dtype, shape: [1], data: [$exponent], constant: true}

  - id: binary-constant-cube
    description: The cube of a negative quantized value is negative.
    op: ElementwiseBinary
    matrix: {type: {qi8: *qi8, qu8: *qu8, qi16: *qi16}}
    attrs: {operation: power}
    inputs:
      - {with: $type.a, shape: [37], data: patterns}
      - {dtype: $type.a.dtype, scale: 0.5, shape: [1], data: [6], constant: true}
    outputs: [$type.y]

  - id: binary-constant-root
    description: Fractional exponents that become square roots and their reciprocals.
    op: ElementwiseBinary
    matrix: {exponent: [0.5, -0.5, 1.5, 0.25, 2.001]}
    attrs: {operation: power}
    inputs:
      - dtype: float32
        shape: [37]
        data: {generator: magnitudes, low: -20, high: 20, signed: false}
      - {dtype: float32, shape: [], data: $exponent, constant: true}

  - id: binary-constant-divisor
    description: Division by a constant becomes a shift or a multiplication, wrong for negatives.
    op: ElementwiseBinary
    matrix: {operation: [div, floor_div], dtype: [int32, int64], divisor: [-1, 2, 7, -8, 65536]}
    attrs: {operation: $operation}
    inputs:
      - dtype: $dtype
        shape: [67]
        data: {generator: uniform, low: -2147483647, high: 2147483647, put: {0: -917504, 1: -1}}
      - {dtype: $dtype, shape: [], data: $divisor, constant: true}

  - id: binary-wide-scalar
    description: A scalar operand is passed apart from the tensors, and must keep all of its bits.
    op: ElementwiseBinary
    matrix:
      operation: [add, sub, mul, div, maximum, minimum, floor_div]
      type:
        i32: {dtype: int32, scalar: 16777219, high: 0x7E000000, factor: 100}
        i64: {dtype: int64, scalar: 0x20000000000003, high: 0x7E00000000000000, factor: 900}
      x: {wide: {low: 1, high: $type.high}, factor: {low: 1, high: $type.factor}}
    mix: {constant: [false, true]}
    attrs: {operation: $operation}
    inputs:
      - {dtype: $type.dtype, shape: [35], data: {generator: uniform, with: $x, put: {0: 1}}}
      - {dtype: $type.dtype, shape: [], data: $type.scalar, constant: $constant}
    exclude:
      - {operation: mul, x: wide}
      - {operation: [add, sub, div, maximum, minimum, floor_div], x: factor}

  - id: binary-constant-code
    description: A quantized constant scalar at either end of its range.
    <<: *two-operands
    matrix:
      operation: *arithmetic
      type: {qi8: *qi8}
      code: [-128, 127]
      pair: {scalar: {big: {shape: [7, 83]}, small: {shape: [], data: $code, constant: true}}}
      side: *sides

  # Fused clamps
  - id: binary-clamp
    description: Every operation applies its fused clamp, in real values, after it computes.
    <<: *two-shapes
    matrix:
      operation: *operations
      type:
        f32: *f32
        f16: *f16
        bf16: *bf16
        qu8: *qu8-fixed
        qi8: *qi8-fixed
        qi16: *qi16-fixed
        i32: *i32-small
        i64: {<<: *i64, a: {dtype: int64, data: *digits}, b: {dtype: int64, data: *counts}}
      side: {same: {a: [5, 27], b: [5, 27]}, stretched: {a: [5, 1, 9], b: [3, 9]}}
    attrs: {operation: $operation.name, clamp: [-1, 2]}
    exclude:
      - {side: stretched, operation: [minimum, power, squared_difference, floor_div]}
      - {side: same, type: [f16, qu8, qi16]}
      - {type: qi8, operation: [add, sub, mul, div, maximum, power, squared_difference, floor_div]}
      - {type: bf16, operation: [add, mul, div, power, squared_difference, floor_div]}
      - {side: stretched, type: [qu8, bf16]}
      - {type: qi16, operation: [add, sub, mul, div]}

  - id: binary-fused-activation
    description: The clamps that formats fuse, on the plain, scalar and broadcast paths.
    <<: *two-operands
    matrix:
      operation: {<<: *arithmetic, div: *div}
      type:
        f32: *f32
        qu8: *qu8-fixed
        qi8: *qi8-fixed
        qi16: *qi16-fixed
        i32: *i32-small
      side:
        relu: {clamp: [0, inf], a: {shape: [5, 27]}, b: {shape: [5, 27]}}
        relu6: {clamp: [0, 6], a: {shape: [9, 27]}, b: {shape: [27]}}
        relu1: {clamp: [-1, 1], a: {shape: [5, 27]}, b: {shape: [1], data: $type.one}}
    attrs: {operation: $operation.name, clamp: $side.clamp}

  - id: binary-clamp-bounds
    description: One-sided bounds, bounds that exclude zero, and bounds far outside the codes.
    <<: *same-shape
    matrix:
      operation: {add: *add, mul: *mul}
      type: {f32: *f32, bf16: *bf16, qu8: *qu8-fixed, qi8: *qi8-fixed}
      clamp: [[-inf, 0.7], [0.6, 2.3], [-3.1, -0.4], [-1000, 1000]]
      shape: [[4, 19]]
    attrs: {operation: $operation.name, clamp: $clamp}
    exclude: [{type: [bf16, qu8, qi8]}]

  # Quantization
  - id: binary-saturates
    description: Results inside, on and far beyond both ends of the output's range.
    op: ElementwiseBinary
    matrix:
      operation: *names
      type:
        qu8: {<<: *qu8, y: {scale: 0.011, zero_point: 133}}
        qi8: {<<: *qi8, y: {scale: 0.013, zero_point: -6}}
        qi16: {<<: *qi16, y: {scale: 0.000047}}
    attrs: {operation: $operation}
    inputs: [{with: $type.a, shape: [23, 67]}, {with: $type.b, shape: [23, 67]}]
    outputs: [$type.y]
    exclude:
      - {type: qi16}
      - {type: qu8, operation: [add, sub, mul, div, maximum, minimum, power, squared_difference]}

  - id: binary-far-out
    description: Results beyond int16 and int32 saturate; they must not wrap on the way.
    op: ElementwiseBinary
    matrix:
      operation: [add, sub, mul, div, maximum, minimum]
      type: {qu8: {<<: *qu8, zero: 128}, qi8: {<<: *qi8, zero: -6}, qi16: {<<: *qi16, zero: 0}}
      scale: [0.00003, 7e-10]
    attrs: {operation: $operation}
    inputs: [{with: $type.a, shape: [131]}, {with: $type.b, shape: [131]}]
    outputs: [{scale: $scale, zero_point: $type.zero}]

  - id: binary-extreme-codes
    description: Every pair of limit codes, with zero points at opposite ends of the range.
    op: ElementwiseBinary
    matrix:
      operation: [add, sub, mul, maximum, minimum, squared_difference]
      type:
        qu8: {dtype: uint8, a: 0, b: 255}
        qi8: {dtype: int8, a: 127, b: -128}
        qi8-low: {dtype: int8, a: -128, b: -128}
        qi8-symmetric: {dtype: int8, a: 0, b: 0}
        qi16: {dtype: int16, a: 0, b: 0}
        qi16-offset: {dtype: int16, a: -32768, b: 21001}
    attrs: {operation: $operation}
    inputs:
      - {dtype: $type.dtype, shape: [7, 1], scale: 0.021, zero_point: $type.a, data: special}
      - {dtype: $type.dtype, shape: [21], scale: 0.017, zero_point: $type.b, data: special}
    outputs: [{scale: auto}]
    exclude: [{operation: [maximum, minimum], type: [qu8, qi8]}]

  - id: binary-all-codes
    description: Every pair of 8-bit codes.
    <<: *layer
    matrix: {operation: *arithmetic, type: {qu8: *qu8, qi8: *qi8}}
    inputs:
      - {with: $type.a, shape: [256, 1], data: patterns}
      - {with: $type.b, shape: [256], data: patterns}

  - id: binary-shared-quantization
    description: Some tensors share a scale or a zero point, so a shortcut must check them all.
    op: ElementwiseBinary
    matrix:
      operation: [add, sub, mul, maximum, minimum]
      dtype: [uint8, int8, int16]
      shared:
        all: {b: &q {scale: 0.019, zero_point: 60}, y: *q}
        inputs: {b: *q, y: &r {scale: 0.031, zero_point: 47}}
        a-and-y: {b: *r, y: *q}
        scales: {b: {scale: 0.019, zero_point: 21}, y: {scale: 0.019, zero_point: 75}}
        zero-points: {b: {scale: 0.013, zero_point: 60}, y: {scale: 0.027, zero_point: 60}}
    attrs: {operation: $operation}
    inputs:
      - {with: *q, dtype: $dtype, shape: [3, 21]}
      - {with: $shared.b, dtype: $dtype, shape: [3, 21]}
    outputs: [$shared.y]
    exclude:
      - {dtype: int16, shared: [all, zero-points]}
      - {dtype: uint8, operation: [add, sub, minimum]}
      - {dtype: int8, shared: [all, inputs, zero-points]}
      - {shared: a-and-y, operation: [add, maximum, minimum]}
      - {shared: inputs, operation: [add, mul, maximum, minimum]}
      - {dtype: int8, operation: [add, mul, maximum]}

  - id: binary-extremes-requantize
    description: maximum and minimum compare real values, also when the small operand comes first.
    op: ElementwiseBinary
    matrix:
      operation: [maximum, minimum]
      type: {qu8: *qu8, qi8: *qi8}
      pair: {row: {big: [31, 19], small: [19]}}
      side: *sides
    attrs: {operation: $operation}
    inputs: [{with: $type.a, shape: $side.a}, {with: $type.b, shape: $side.b}]
    outputs: [$type.y]
    exclude: [{type: qu8}]

  - id: binary-add-rescale
    description: Input scales far apart, and rescale factors at and around powers of two.
    op: ElementwiseBinary
    matrix:
      operation: [add, sub]
      dtype: [uint8, int8, int16]
      scales:
        a-coarse: {a: 0.9, b: 0.0007, y: 0.93}
        b-coarse: {a: 0.011, b: 0.7, y: 0.71}
        powers-of-two: {a: 0.0078125, b: 0.03125, y: 0.03125}
        under-power: {a: 0.49999997, b: 0.24999999, y: 1}
        over-one: {a: 37, b: 53, y: 91}
        tiny: {a: 3e-12, b: 5e-12, y: 7e-12}
        coarse-output: {a: 0.01, b: 0.013, y: 0.47}
    attrs: {operation: $operation}
    inputs:
      - {dtype: $dtype, shape: [7, 101], scale: $scales.a}
      - {dtype: $dtype, shape: [7, 101], scale: $scales.b}
    outputs: [{scale: $scales.y}]
    exclude:
      - {scales: [a-coarse, b-coarse, powers-of-two, over-one, tiny, coarse-output]}
      - {dtype: [uint8, int16]}

  - id: binary-add-short-multipliers
    description: Both factors lie half-way between 256ths, where 8 fraction bits err the most.
    op: ElementwiseBinary
    matrix:
      operation: {add: {name: add, b: 0.3925, zero: 0}, sub: {name: sub, b: 0.3888, zero: 128}}
    attrs: {operation: $operation.name}
    inputs:
      - {dtype: uint8, shape: [7, 101], scale: 0.3925}
      - {dtype: uint8, shape: [7, 101], scale: $operation.b}
    outputs: [{scale: 1, zero_point: $operation.zero}]

  - id: binary-add-lopsided
    description: One input is a thousand times coarser than the output, so all but 0 saturates.
    op: ElementwiseBinary
    matrix: {operation: [add, sub], dtype: [uint8, int8]}
    attrs: {operation: $operation}
    inputs:
      - {dtype: $dtype, shape: [67], scale: 0.0078125, zero_point: 70}
      - {dtype: $dtype, shape: [67], scale: 8, zero_point: 9,
         data: {generator: choice, of: [9, 9, 9, 8, 10, 41, 73, 120]}}
    outputs: [{scale: 0.0078125, zero_point: 60}]

  - id: binary-add-cancels
    description: Cancelling inputs under an output scale up to millions of times finer.
    op: ElementwiseBinary
    matrix:
      operation:
        add: {name: add, b: [-90, 7, 1, -52, 0, 49]}
        sub: {name: sub, b: [90, -7, -1, 52, 0, -49]}
      dtype: [int8, int16]
      scale: [0.02, 0.001, 1e-7]
    attrs: {operation: $operation.name}
    inputs:
      - {dtype: $dtype, scale: 0.5, data: [90, -7, 0, 50, 0, -50]}
      - {dtype: $dtype, scale: 0.5, data: $operation.b}
    outputs: [{scale: $scale}]

  - id: binary-product-rescale
    description: Rescale factors of 1, a hair under 1, and far above it, on small codes.
    op: ElementwiseBinary
    matrix:
      operation: [mul, div, squared_difference]
      type:
        qu8: {dtype: uint8, zero_point: 127}
        qi8: {dtype: int8, zero_point: -2}
        qi16: {dtype: int16}
      scale: [0.25, 0.25000003, 0.09, 0.0007]
    attrs: {operation: $operation}
    inputs:
      - {with: $type, shape: [131], scale: 0.5, data: *digits}
      - {with: $type, shape: [131], scale: 0.5, data: *digits}
    outputs: [{with: $type, scale: $scale}]

  - id: binary-ties
    description: Exact halves of both signs, beside exact codes, with odd and even zero points.
    op: ElementwiseBinary
    matrix:
      operation:
        add: {name: add, scale: 1}
        sub: {name: sub, scale: 1}
        mul: {name: mul, scale: 0.5}
        maximum: {name: maximum, scale: 1}
      dtype: [uint8, int8, int16]
      zero: [64, 65]
    attrs: {operation: $operation.name}
    inputs:
      - &halves {dtype: $dtype, shape: [99], scale: 0.5, zero_point: 20, data: *digits}
      - *halves
    outputs: [{scale: $operation.scale, zero_point: $zero}]

  - id: binary-per-axis
    description: Per-axis scales follow their own tensor's axis, also when it is broadcast.
    op: ElementwiseBinary
    matrix:
      operation: *names
      axes:
        outer: {a: 0, b: 1, y: {scale: auto}}
        inner: {a: 2, b: 0, y: {shape: [3, 4, 5], scale: {cycle: [0.1, 0.04, 0.23]}, axis: 1}}
    attrs: {operation: $operation}
    inputs:
      - {dtype: int8, shape: [3, 4, 5], scale: {cycle: [0.01, 0.05, 0.022]}, axis: $axes.a}
      - {dtype: int8, shape: [4, 5], scale: {cycle: [0.04, 0.009, 0.02]}, axis: $axes.b}
    outputs: [{with: $axes.y, dtype: int8}]
    exclude:
      - {axes: outer, operation: [add, sub, mul, div, maximum, minimum, power, squared_difference]}

  - id: binary-mixed-types
    description: Each tensor is decoded or encoded by its own type, not by the first input's.
    op: ElementwiseBinary
    matrix:
      operation: *names
      type:
        qu8-qi8-qi16: {<<: *qu8, b: {dtype: int8, scale: 0.03}, y: {dtype: int16, scale: auto}}
        qi8-qi8-f32: {<<: *qi8, y: {dtype: float32}}
        f32-f16-qu8: {<<: *f32, b: {dtype: float16}, y: {dtype: uint8, scale: auto}}
        bf16-f32-f16: {<<: *bf16, b: {dtype: float32}, y: {dtype: float16}}
    attrs: {operation: $operation}
    inputs: [{with: $type.a, shape: [19, 37]}, {with: $type.b, shape: [37]}]
    outputs: [$type.y]
    exclude:
      - {type: qi8-qi8-f32, operation: [add, mul, div, maximum, minimum, power, squared_difference,
         floor_div]}
      - {type: bf16-f32-f16, operation: [sub, mul, div, maximum, minimum, power,
         squared_difference]}
      - {type: qu8-qi8-qi16, operation: [add, sub, mul, div, maximum, minimum, power,
         squared_difference]}

  # Plain integers. No result overflows, and no divisor is zero.
  - id: binary-wide-integers
    description: Operands and results that a float, or a narrower integer, cannot hold.
    op: ElementwiseBinary
    matrix:
      operation:
        add: {name: add, a: $type.half, b: $type.half}
        sub: {name: sub, a: $type.top, b: $type.near}
        mul: {name: mul, a: $type.part, b: $type.small}
        div: {name: div, a: $type.full, b: $type.small}
        div-large: {name: div, a: $type.full, b: $type.near}
        floor_div: {name: floor_div, a: $type.full, b: $type.small}
        floor_div-large: {name: floor_div, a: $type.full, b: $type.near}
        maximum: {name: maximum, a: patterns, b: patterns}
        maximum-close: {name: maximum, a: $type.near, b: $type.near}
        minimum: {name: minimum, a: patterns, b: patterns}
        minimum-close: {name: minimum, a: $type.near, b: $type.near}
        squared_difference: {name: squared_difference, a: $type.above, b: $type.near}
        power: {name: power, a: $type.base, b: {generator: uniform, low: 0, high: 7}}
      type:
        i32:
          dtype: int32
          full: {generator: uniform, low: -0x7FFFFFFF, high: 0x7FFFFFFF}
          half: {generator: uniform, low: -0x3FFFFFFF, high: 0x3FFFFFFF}
          part: {generator: uniform, low: -0xFFFFF, high: 0xFFFFF}
          small: {generator: choice, of: [1, -1, 3, -5, 16, 1021, -2047]}
          top: {generator: uniform, low: -0x3FFFFF00, high: 0x7FFFFFFF}
          near: {generator: uniform, low: 0x40000000, high: 0x4000003F}
          above: {generator: uniform, low: 0x3FFF6000, high: 0x4000A000}
          base: {generator: uniform, low: -21, high: 21}
        u32:
          dtype: uint32
          full: patterns
          half: {generator: uniform, low: 0, high: 0x7FFFFFFF}
          part: {generator: uniform, low: 0, high: 0x1FFFFF}
          small: {generator: choice, of: [1, 3, 16, 1021, 2047]}
          top: {generator: uniform, low: 0x80000040, high: 0xFFFFFFFF}
          near: {generator: uniform, low: 0x7FFFFFE0, high: 0x8000001F}
          above: {generator: uniform, low: 0x80000020, high: 0x8000F000}
          base: {generator: uniform, low: 0, high: 23}
        i64:
          dtype: int64
          full: {generator: uniform, low: -0x7FFFFFFFFFFFFFFF, high: 0x7FFFFFFFFFFFFFFF}
          half: {generator: uniform, low: -0x3FFFFFFFFFFFFFFF, high: 0x3FFFFFFFFFFFFFFF}
          part: {generator: uniform, low: -0xFFFFFFFF, high: 0xFFFFFFFF}
          small: {generator: choice, of: [1, -1, 3, -5, 16, 1000003, -2147483647]}
          top: {generator: uniform, low: -0x3FFFFFFFFFFFFF00, high: 0x7FFFFFFFFFFFFFFF}
          near: {generator: uniform, low: 0x4000000000000000, high: 0x400000000000003F}
          above: {generator: uniform, low: 0x3FFFFFFF60000000, high: 0x40000000A0000000}
          base: {generator: uniform, low: -500, high: 500}
      shape: [[3, 37], [37]]
    attrs: {operation: $operation.name}
    inputs:
      - {dtype: $type.dtype, shape: [3, 37], data: $operation.a}
      - {dtype: $type.dtype, shape: $shape, data: $operation.b}
    exclude: [{type: u32, shape: [37]}]

  - id: binary-integer-limits
    description: The lowest and highest value of each type, in results that do not overflow.
    op: ElementwiseBinary
    matrix:
      operation:
        add: {name: add, b: [0]}
        sub: {name: sub, b: [0]}
        mul: {name: mul, b: [1]}
        div: {name: div, b: [2]}
        floor_div: {name: floor_div, b: [3]}
        maximum: {name: maximum, b: [1]}
        minimum: {name: minimum, b: [2]}
      dtype: [int8, uint8, int16, int32, uint32, int64]
    attrs: {operation: $operation.name}
    inputs: [{dtype: $dtype, shape: [35], data: special}, {dtype: $dtype, data: $operation.b}]

  - id: binary-subtracts-lowest
    description: The lowest integer has no negative, so it cannot be negated and then added.
    op: ElementwiseBinary
    matrix:
      type:
        i8: {dtype: int8, lowest: -128}
        i16: {dtype: int16, lowest: -32768}
        i32: {dtype: int32, lowest: -2147483648}
    attrs: {operation: sub}
    inputs:
      - {dtype: $type.dtype, shape: [35], data: {generator: uniform, low: -100, high: -1}}
      - {dtype: $type.dtype, shape: [35], data: {generator: choice, of: [$type.lowest, -4]}}

  - id: binary-integer-exponents
    description: Exponents up to the width of the type.
    op: ElementwiseBinary
    matrix: {type: {i32: {dtype: int32, high: 30}, i64: {dtype: int64, high: 62}}}
    attrs: {operation: power}
    inputs:
      - {dtype: $type.dtype, data: [[-2], [-1], [0], [1], [2]]}
      - {dtype: $type.dtype, shape: [63], data: {generator: ramp, low: 0, high: $type.high}}

  # Float ranges
  - id: binary-magnitudes
    description: Huge and tiny operands with normal results, lost by an epsilon or a narrow type.
    op: ElementwiseBinary
    matrix:
      operation: [add, sub, mul, div, maximum, minimum, squared_difference, floor_div]
      type:
        f32: {dtype: float32, data: {generator: magnitudes, low: -60, high: 60}}
        f16: {dtype: float16, data: {generator: magnitudes, low: -6, high: 6}}
        bf16: {dtype: bfloat16, data: {generator: magnitudes, low: -55, high: 60}}
    attrs: {operation: $operation}
    inputs: [{with: $type, shape: [263]}, {with: $type, shape: [263]}]

  - id: binary-range-ends
    description: Both operands lie near the same end of the normal range.
    op: ElementwiseBinary
    matrix:
      operation: [add, div, maximum, minimum]
      type:
        f32-huge: {dtype: float32, low: 123, high: 127}
        f32-tiny: {dtype: float32, low: -126, high: -120}
        f16-huge: {dtype: float16, low: 11, high: 14}
    attrs: {operation: $operation}
    inputs:
      - &end
        dtype: $type.dtype
        shape: [35]
        data: {generator: magnitudes, low: $type.low, high: $type.high, signed: false}
      - *end

  - id: binary-close-operands
    description: Nearly equal operands, where a*a - 2ab + b*b or a rounded operand cancels badly.
    op: ElementwiseBinary
    matrix:
      operation: [sub, div, maximum, minimum, squared_difference]
      type:
        f32: {dtype: float32, data: {generator: uniform, low: 1000, high: 1000.01}}
        f16: {dtype: float16, data: {generator: uniform, low: 1000, high: 1030}}
    attrs: {operation: $operation}
    inputs: [{with: $type, shape: [67]}, {with: $type, shape: [67]}]

  - id: binary-power-range
    description: Results from 2^-110 to 2^110, and large exponents on bases near 1.
    op: ElementwiseBinary
    matrix:
      range:
        wide:
          a: {generator: magnitudes, low: -11, high: 11, signed: false}
          b: {generator: uniform, low: -10, high: 10}
        near-one:
          a: {generator: uniform, low: 0.99, high: 1.01}
          b: {generator: uniform, low: -3000, high: 3000}
    attrs: {operation: power}
    inputs:
      - {dtype: float32, shape: [263], data: $range.a}
      - {dtype: float32, shape: [263], data: $range.b}

  - id: binary-special-values
    description: Every pair of zeros, infinities and NaN, with no hidden clamp on the result.
    tags: [nonfinite]
    op: ElementwiseBinary
    matrix:
      operation: *names
      dtype: [float32, float16, bfloat16]
      values: {infinite: [inf, -inf, 0, -0.0, 1, -1, 0.5, -3], nan: [nan, 1, -2, 3]}
    attrs: {operation: $operation}
    inputs:
      - &special {dtype: $dtype, shape: [511], data: {generator: choice, of: $values}}
      - *special

  - id: binary-nan-position
    description: A NaN in a broadcast row, in a scalar, or beside a scalar, on either side.
    tags: [nonfinite]
    <<: *two-operands
    matrix:
      operation: {add: *add, mul: *mul, maximum: *maximum, minimum: *minimum}
      type: {f32: *f32, f16: *f16, bf16: *bf16}
      pair:
        row:
          big: {shape: [2, 19]}
          small: &holed {shape: [19], data: {generator: random, put: {0: nan, 9: nan, -1: nan}}}
        scalar: {big: *holed, small: {shape: [1], data: $type.one}}
        column: {big: {shape: [3, 19]}, small: {shape: [3, 1], data: [nan, 1, -1]}}
      side: *sides
    exclude: [{operation: [add, mul], type: [f16, bf16]}, {type: bf16, pair: column}]

  - id: binary-nan-scalar
    description: A scalar NaN fills the result.
    tags: [nonfinite]
    <<: *two-operands
    constant_output: true
    matrix:
      operation: {maximum: *maximum, minimum: *minimum}
      type: {f32: *f32, f16: *f16, bf16: *bf16}
      pair: {scalar: {big: {shape: [19]}, small: {shape: [1], data: [nan]}}}
      side: *sides

  - id: binary-nonfinite-identities
    description: A constant 0 does not decide a product or a quotient with NaN, infinity or 0.
    tags: [nonfinite]
    <<: *two-operands
    matrix:
      operation: {mul: *mul, div: *div}
      type: {f32: *f32, f16: *f16}
      pair:
        zero:
          big: {shape: [19], data: {generator: choice, of: [inf, nan, 0, 2]}}
          small: {shape: [], data: 0, constant: true}
      side: *sides

  - id: binary-bfloat16-times-zero
    description: In bfloat16 too, a constant 0 does not decide a product with NaN or infinity.
    tags: [nonfinite]
    op: ElementwiseBinary
    attrs: {operation: mul}
    inputs:
      - {dtype: bfloat16, shape: [19], data: {generator: choice, of: [inf, nan, 0, 2]}}
      - {dtype: bfloat16, shape: [], data: 0, constant: true}

  - id: binary-root-of-negative
    description: A constant fractional exponent gives NaN for a negative base, on any fast path.
    tags: [nonfinite]
    op: ElementwiseBinary
    matrix: {dtype: [float32, float16, bfloat16], exponent: [0.5, -0.5, 1.5]}
    attrs: {operation: power}
    inputs:
      - {dtype: $dtype, shape: [37], data: {generator: magnitudes, low: -2, high: 3}}
      - {dtype: $dtype, shape: [], data: $exponent, constant: true}

  - id: binary-clamp-nonfinite
    description: A fused clamp bounds infinities, and passes NaN on.
    tags: [nonfinite]
    op: ElementwiseBinary
    matrix: {operation: [add, mul], clamp: [[0, 6], [0, inf]], odd: {infinite: inf, nan: nan}}
    mix: {dtype: [float32, float16, bfloat16]}
    draws: 2
    attrs: {operation: $operation, clamp: $clamp}
    inputs:
      - {dtype: $dtype, shape: [19], data: {generator: random, put: {0: $odd, 7: -inf, -1: $odd}}}
      - {dtype: $dtype, shape: [19]}

  - id: binary-overflows
    description: Finite operands whose result is infinite, not the largest finite value.
    tags: [nonfinite]
    op: ElementwiseBinary
    matrix:
      operation: [add, sub, mul, div, squared_difference]
      type:
        f32: &large {dtype: float32, a: [3e38, -3e38, 3e38, 3e38], b: [3e38, 3e38, -3e38, 0.25]}
        bf16: {<<: *large, dtype: bfloat16}
        f16: {dtype: float16, a: [6e4, -6e4, 6e4, 6e4], b: [6e4, 6e4, -6e4, 0.25]}
    attrs: {operation: $operation}
    inputs: [{dtype: $type.dtype, data: $type.a}, {dtype: $type.dtype, data: $type.b}]

  - id: binary-subnormals
    description: Subnormal operands and results are kept.
    tags: [subnormal]
    op: ElementwiseBinary
    matrix:
      operation:
        add: {name: add, b: $type.tiny}
        sub: {name: sub, b: $type.tiny}
        maximum: {name: maximum, b: $type.tiny}
        minimum: {name: minimum, b: $type.tiny}
        mul: {name: mul, b: *one}
        div: {name: div, b: *one}
      type:
        f32: {dtype: float32, tiny: {generator: magnitudes, low: -140, high: -124}}
        f16: {dtype: float16, tiny: {generator: magnitudes, low: -22, high: -13}}
        bf16: {dtype: bfloat16, tiny: {generator: magnitudes, low: -132, high: -124}}
    attrs: {operation: $operation.name}
    inputs:
      - {dtype: $type.dtype, shape: [35], data: $type.tiny}
      - {dtype: $type.dtype, shape: [35], data: $operation.b}

  - id: binary-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: ElementwiseBinary
    matrix:
      rule:
        one-input: {invalid: input_count, inputs: [&x {dtype: float32, shape: [2, 3]}]}
        three-inputs: {invalid: input_count, inputs: [*x, *x, *x]}
        two-outputs: {invalid: output_count, outputs: [{}, {}]}
        output-shape: {invalid: output_shape, outputs: [{shape: [3, 2]}]}
        left-aligned: {invalid: shapes_broadcast, inputs: [*x, {dtype: float32, shape: [2]}]}
        empty-axis: {invalid: shapes_broadcast, inputs: [*x, {dtype: float32, shape: [0, 3]}]}
        float-and-int: {invalid: numeric_types, inputs: [*x, &n {dtype: int32, shape: [3]}]}
        two-int-types: {invalid: numeric_types, inputs: [*n, {dtype: int64, shape: [3]}]}
        bools: {invalid: numeric_types, inputs: [&bool {dtype: bool, shape: [3]}, *bool]}
        reversed-clamp: {invalid: clamp_bounds, attrs: {operation: add, clamp: [6, 0]}}
        fractional-clamp:
          {invalid: clamp_bounds, attrs: {operation: add, clamp: [0.5, 6]}, inputs: [*n, *n]}
    with: [$rule, {attrs: {operation: add}, inputs: [*x, *x]}]
