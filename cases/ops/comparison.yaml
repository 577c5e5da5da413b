# Comparison. A type label that starts with q is quantized.
define:
  # Few values, so that equal pairs are common. `middle` has values on both sides of it.
  - &f32 {x: {dtype: float32}, of: [-2.5, -1, 0.25, 3], middle: [-1]}
  - &i32 {x: {dtype: int32}, of: [-70000, -1, 0, 5], middle: [-1]}
  - &qu8 {x: {dtype: uint8, scale: 0.037, zero_point: 121}, of: [0, 127, 128, 255], middle: [128]}
  - &qi8 {x: {dtype: int8, scale: 0.029, zero_point: -14}, of: [-128, -127, -1, 99], middle: [-1]}
  - &main {f32: *f32, qi8: *qi8, i32: *i32}
  - &types
    <<: *main
    f16: {<<: *f32, x: {dtype: float16}}
    bf16: {<<: *f32, x: {dtype: bfloat16}}
    qu8: *qu8
    qi16: {x: {dtype: int16, scale: 0.00013}, of: [-32768, -1, 255, 256], middle: [255]}
    i64: {<<: *i32, x: {dtype: int64}}
  - &operations [equal, not_equal, greater, greater_equal, less, less_equal]
  - &sides {left: {a: $pair.small, b: $pair.big}, right: {a: $pair.big, b: $pair.small}}
  - &layer {op: Comparison, attrs: {operation: $operation}}
  - &few {with: $type.x, data: {generator: choice, of: $type.of}}
  - &two-operands {<<: *layer, inputs: [{with: [$side.a, *few]}, {with: [$side.b, *few]}]}
  - &one-type {<<: *layer, inputs: [{with: $type, shape: [263]}, {with: $type, shape: [263]}]}

cases:
  - id: compare-worked
    description: Each operation on a smaller, an equal and a greater value; -0 equals 0.
    tags: [smoke, worked]
    <<: *layer
    matrix:
      case:
        equal: {name: equal, y: [0, 1, 0, 1, 0]}
        not_equal: {name: not_equal, y: [1, 0, 1, 0, 1]}
        greater: {name: greater, y: [0, 0, 1, 0, 0]}
        greater_equal: {name: greater_equal, y: [0, 1, 1, 1, 0]}
        less: {name: less, y: [1, 0, 0, 0, 1]}
        less_equal: {name: less_equal, y: [1, 1, 0, 1, 1]}
      type:
        f32:
          a: {dtype: float32, data: [1, 2, 3, -0.0, -3]}
          b: {dtype: float32, data: [2, 2, 2, 0, -2]}
        quantized:
          a: {dtype: uint8, scale: 0.5, zero_point: 10, data: [12, 14, 16, 10, 4]}
          b: {dtype: uint8, scale: 0.25, zero_point: 9, data: [17, 17, 17, 9, 1]}
    attrs: {operation: $case.name}
    inputs: [$type.a, $type.b]
    outputs: [{data: $case.y}]

  - id: compare-types
    description: Every operation and type, on a length that leaves a tail at each vector width.
    <<: *two-operands
    matrix:
      operation: *operations
      type: {<<: *types, bool: {x: {dtype: bool}, of: [0, 1]}}
      side: {same: {a: &rank5 {shape: [3, 1, 5, 1, 17]}, b: *rank5}}

  - id: compare-single-element
    description: A scalar on the left reverses the comparison; it does not negate it.
    <<: *two-operands
    matrix:
      operation: *operations
      type: *types
      pair:
        scalar: {big: {shape: [2, 19]}, small: {shape: [], data: $type.middle, constant: true}}
      side: *sides
    exclude: [{type: [f16, bf16, qi16, i64], side: right}]

  - id: compare-broadcast
    description: Each broadcast that kernels special-case, with the small operand on either side.
    <<: *two-operands
    matrix:
      operation: *operations
      type: *types
      side: *sides
    mix:
      pair:
        row: {big: {shape: [9, 9]}, small: {shape: [9]}}
        column: {big: {shape: [2, 3, 17]}, small: {shape: [2, 3, 1]}}
        middle: {big: {shape: [3, 4, 7]}, small: {shape: [3, 1, 7], constant: true}}

  - id: compare-broadcast-both
    description: Both operands are stretched, so neither has the output's shape.
    <<: *two-operands
    matrix:
      operation: *operations
      type: *types
      side:
        rank4: {a: {shape: [3, 1, 4, 1]}, b: {shape: [2, 1, 5]}}
        rank6: {a: {shape: [2, 1, 3, 1, 2, 1]}, b: {shape: [1, 3, 1, 2, 1, 5]}}
    exclude: [{type: [f16, bf16, qu8, qi8, qi16, i64], side: rank6}]

  - id: compare-sizes
    description: An empty tensor, and one with no vector tail.
    <<: *two-operands
    matrix:
      operation: *operations
      type: {f32: *f32}
      side:
        empty: {a: {shape: [2, 0, 3]}, b: {shape: [1, 3]}}
        whole: {a: {shape: [64]}, b: {shape: [64]}}

  - id: compare-threads
    description: A tensor that is split over threads, of a size that no thread count divides.
    <<: *layer
    matrix: {type: *types, operation: *operations}
    exclude:
      - type: [f16, bf16, qu8, qi8, qi16, i32, i64]
        operation: [equal, not_equal, greater_equal, less, less_equal]
    inputs: [&long {with: $type.x, shape: [69631], data: exact}, *long]

  - id: compare-threads-remainder
    description: The last three elements of a split tensor are greater, equal and less.
    <<: *layer
    matrix: {type: *types, operation: *operations}
    exclude: [{type: i64}, {operation: greater}]
    inputs:
      - {with: $type.x, shape: [69631], data: {generator: exact, put: {-3: 3, -2: 2, -1: 1}}}
      - {with: $type.x, shape: [69631], data: {generator: exact, put: {-3: 2, -2: 2, -1: 2}}}

  - id: compare-scalars
    description: Two tensors of rank 0 give one of rank 0.
    <<: *layer
    matrix: {operation: *operations}
    constant_output: true
    inputs: [{dtype: float32, data: 1.5}, {dtype: float32, data: -2}]

  - id: compare-neighbours
    description: Adjacent values, which a tolerance or a narrower type takes for equal.
    <<: *one-type
    matrix:
      operation: *operations
      type:
        f32: {dtype: float32, data: {generator: choice, of: [1, 1.0000001, -1, 0, 2e-38, 3e38]}}
        f16: {dtype: float16, data: {generator: choice, of: [1, 1.001, -1, 0, -0.0, 65504]}}
        bf16: {dtype: bfloat16, data: {generator: choice, of: [1, 1.008, 0, -0.0, 2e-38, 3e38]}}
        i32: {dtype: int32, data: {generator: uniform, low: 16777216, high: 16777219}}
        u32: {dtype: uint32, data: {generator: uniform, low: 0x7FFFFFFE, high: 0x80000001}}
        i64:
          dtype: int64
          data: {generator: choice, of: [1, 0x100000001, 0x20000000000000, 0x20000000000001]}

  - id: compare-limits
    description: The ends of each integer type, where a subtraction or a signed compare goes wrong.
    <<: *layer
    matrix: {operation: *operations, dtype: [int8, uint8, int16, int32, uint32, int64]}
    inputs:
      - {dtype: $dtype, shape: [7, 1], data: special}
      - {dtype: $dtype, shape: [21], data: special}

  - id: compare-quantizations
    description: Real values are compared, not codes, however coarse or fine the scales are.
    <<: *layer
    matrix:
      operation: *operations
      type:
        zero-points: {a: &a {dtype: int8, scale: 0.0625, zero_point: 3}, b: {<<: *a, zero_point: -2}}
        scales: {a: {<<: *a, scale: 0.25}, b: {<<: *a, scale: 0.125}}
        both:
          a: &u {dtype: uint8, scale: 0.5, zero_point: 9}
          b: {dtype: uint8, scale: 0.125, zero_point: 200}
        u8-zero-points: {a: *u, b: {<<: *u, zero_point: 12}}
        i16-zero-points: {a: &wide {<<: *a, dtype: int16}, b: {<<: *wide, zero_point: -2}}
        i16-scales: {a: {dtype: int16, scale: 0.25}, b: {dtype: int16, scale: 0.125}}
        fine: {a: &fine {<<: *a, scale: 0.0001}, b: *fine}
        coarse: {a: &coarse {<<: *u, scale: 3}, b: *coarse}
        coarse-i8: {a: &coarse_i8 {<<: *a, scale: 3}, b: *coarse_i8}
        mixed: {a: *u, b: {dtype: int16, scale: 0.25, zero_point: -300}}
        float: {a: *u, b: {dtype: float32}}
        per-axis: {a: {<<: *a, scale: {cycle: [0.5, 2, 1]}, axis: 0}, b: {<<: *a, scale: 1}}
    inputs:
      - {with: $type.a, shape: [7, 37], data: &near-zero {generator: exact, limit: 6}}
      - {with: $type.b, shape: [7, 37], data: *near-zero}

  - id: compare-all-codes
    description: Every pair of 8-bit codes, under unrelated quantizations.
    <<: *layer
    matrix: {operation: [greater, less_equal], type: {qu8: *qu8, qi8: *qi8}}
    inputs:
      - {with: $type.x, shape: [256, 1], data: patterns}
      - {with: $type.x, scale: 0.0431, zero_point: 31, shape: [256], data: patterns}

  - id: compare-nonfinite
    description: With a NaN only not_equal holds, and an infinity equals itself.
    tags: [nonfinite]
    <<: *layer
    matrix:
      operation: *operations
      dtype: [float32, float16, bfloat16]
      values: {infinite: [inf, -inf, 6e4, -1], nan: [nan, 1, -2]}
    inputs: [&odd {dtype: $dtype, shape: [131], data: {generator: choice, of: $values}}, *odd]

  - id: compare-subnormals
    description: Subnormals differ from zero and from each other.
    tags: [subnormal]
    <<: *one-type
    matrix:
      operation: *operations
      type:
        f32: {dtype: float32, data: {generator: choice, of: [0, 1e-45, -1e-45, 1e-39]}}
        f16: {dtype: float16, data: {generator: choice, of: [0, 6e-8, -6e-8, 3e-5]}}
        bf16: {dtype: bfloat16, data: {generator: choice, of: [0, 1e-40, -1e-40, 1e-39]}}

  - id: compare-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: Comparison
    matrix:
      rule:
        one-input: {invalid: input_count, inputs: [&x {dtype: float32, shape: [2, 3]}]}
        two-outputs: {invalid: output_count, outputs: [{}, {}]}
        output-shape: {invalid: output_shape, outputs: [{shape: [6]}]}
        left-aligned: {invalid: shapes_broadcast, inputs: [*x, {dtype: float32, shape: [2]}]}
        float-and-int: {invalid: comparable_types, inputs: [*x, {dtype: int32, shape: [3]}]}
        byte-output: {invalid: bool_output, outputs: [{dtype: uint8}]}
    with: [$rule, {attrs: {operation: less}, inputs: [*x, *x]}]
