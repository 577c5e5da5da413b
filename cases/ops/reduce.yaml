define:
  - &f32 {x: {dtype: float32}, y: {}}
  - &floats {f32: *f32, f16: {x: {dtype: float16}, y: {}}, bf16: {x: {dtype: bfloat16}, y: {}}}
  - &reals
    <<: *floats
    qi8: {x: {dtype: int8, scale: 0.017, zero_point: -21}, y: {scale: auto}}
    qu8: {x: {dtype: uint8, scale: 0.019, zero_point: 141}, y: {scale: auto}}
    qi16: {x: {dtype: int16, scale: 0.00007}, y: {scale: auto, zero_point: 0}}
  - &types {<<: *reals, i32: {x: {dtype: int32}, y: {}}, i64: {x: {dtype: int64}, y: {}}}
  - &x {dtype: float32, shape: [2, 3]}

cases:
  - id: reduce-worked
    description: Each operation on two rows.
    tags: [worked, smoke]
    op: Reduce
    matrix:
      case:
        sum: {operation: sum, x: &rows {dtype: float32, data: [[2, -3, 6], [-1, -4, -8]]}, y: [5, -13]}
        prod: {operation: prod, x: *rows, y: [-36, -32]}
        max: {operation: max, x: *rows, y: [6, -1]}
        min: {operation: min, x: *rows, y: [-3, -8]}
        l2: {operation: l2, x: *rows, y: [7, 9]}
        any: {operation: any, x: &bools {dtype: bool, data: [[0, 0], [0, 1], [1, 1]]}, y: [0, 1, 1]}
        all: {operation: all, x: *bools, y: [0, 0, 1]}
    attrs: {operation: $case.operation, axes: [1]}
    inputs: [$case.x]
    outputs: [{data: $case.y}]

  - id: reduce-axes
    description: Outer, inner, neighbouring and parted axes, where equal lengths hide a wrong one.
    op: Reduce
    matrix: {operation: [sum, prod, max, min, l2], type: *types}
    mix: {axes: [[0], [-1], [1, 2], [3, 1], [2]], keep: [true, false], shape: [[4, 4, 4, 4], [3, 2, 3, 17]]}
    draws: 5
    exclude: [{operation: l2, type: [i32, i64]}]
    attrs: {operation: $operation, axes: $axes, keep_dims: $keep}
    inputs: [{with: $type.x, shape: $shape}]
    outputs: [$type.y]

  - id: reduce-tails
    description: Rows beside each vector width, with the deciding value last in the last one.
    op: Reduce
    matrix:
      case: {sum: {operation: sum, last: 100}, max: {operation: max, last: 100}, min: {operation: min, last: -100}, l2: {operation: l2, last: 100}, prod: {operation: prod, last: -3}}
      length: [1, 7, 9, 17, 33, 65]
    mix: {type: *floats}
    draws: 2
    attrs: {operation: $case.operation, axes: [1]}
    inputs: [{with: $type.x, shape: [5, $length], data: {generator: random, put: {-1: $case.last}}}]

  - id: reduce-everything
    description: All axes at once, which leaves a scalar.
    op: Reduce
    matrix: {operation: [sum, prod, max, min, l2], type: *floats}
    attrs: {operation: $operation, axes: [0, 1, 2]}
    inputs: [{with: $type.x, shape: [3, 5, 7]}]
    exclude:
      - {type: f16, operation: [sum, max, min, l2]}
      - {type: bf16, operation: [sum, max, min, l2]}

  - id: reduce-one-sign
    description: An extreme that starts from 0, and not from the data, is wrong on these.
    op: Reduce
    matrix:
      case: {max: {operation: max, low: -100, high: -1}, min: {operation: min, low: 1, high: 100}}
      dtype: [float32, float16, int8, int32]
    attrs: {operation: $case.operation, axes: [1]}
    inputs: [{dtype: $dtype, shape: [9, 11], data: {generator: uniform, low: $case.low, high: $case.high}}]

  - id: reduce-long-sums
    description: Terms of one sign, whose sum stalls in a 16-bit accumulator, along either axis.
    op: Reduce
    matrix:
      operation: [sum, l2]
      type: *floats
      along: {rows: {axis: 1, shape: [3, 4099]}, columns: {axis: 0, shape: [4099, 3]}}
    constant_output: true
    attrs: {operation: $operation, axes: [$along.axis]}
    inputs: [{with: $type.x, shape: $along.shape, data: {generator: uniform, low: 0, high: 3}}]

  - id: reduce-large-integers
    description: Integers that a float32, or a float64, would round.
    op: Reduce
    matrix:
      operation: [sum, max, min]
      type: {i32: {dtype: int32, low: 100000000, high: 100000999}, i64: {dtype: int64, low: 100000000000000000, high: 100000000000000999}}
    attrs: {operation: $operation, axes: [1]}
    inputs: [{dtype: $type.dtype, shape: [5, 19], data: {generator: uniform, low: $type.low, high: $type.high}}]

  - id: reduce-logical
    description: One element decides a row, first, in the middle or in the tail.
    op: Reduce
    matrix:
      case: {any: {operation: any, most: 0, odd: 1}, all: {operation: all, most: 1, odd: 0}}
      axis: [0, 1]
      shape: [[9, 9], [7, 35], [67, 5]]
    attrs: {operation: $case.operation, axes: [$axis]}
    inputs: [{dtype: bool, shape: $shape, data: {generator: choice, of: [$case.most], put: {0: $case.odd, 38: $case.odd, -1: $case.odd}}}]

  - id: reduce-nonfinite
    description: A NaN or an infinity decides its own row, wherever it lies.
    tags: [nonfinite]
    op: Reduce
    matrix: {operation: [sum, max, min], type: *floats, value: {nan: nan, infinite: -inf}}
    attrs: {operation: $operation, axes: [1]}
    inputs: [{with: $type.x, shape: [5, 19], data: {generator: random, put: {0: $value, 47: $value, -1: $value}}}]

  - id: reduce-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: Reduce
    matrix:
      rule:
        two-inputs: {invalid: input_count, inputs: [*x, *x]}
        two-outputs: {invalid: output_count, outputs: [{}, {}]}
        output-shape: {invalid: output_shape, outputs: [{shape: [1, 3]}]}
        twice: {invalid: distinct_axes, attrs: {operation: sum, axes: [1, -1]}}
        no-axes: {invalid: nonempty_reduction, attrs: {operation: sum, axes: []}}
        any-of-floats: {invalid: operation_types, attrs: {operation: any, axes: [0]}}
        l2-of-integers: {invalid: operation_types, attrs: {operation: l2, axes: [0]}, inputs: [{dtype: int32, shape: [3]}]}
    with: [$rule, {attrs: {operation: sum, axes: [0]}, inputs: [*x]}]

  - id: cum-sum-worked
    description: Each pair of options.
    tags: [worked, smoke]
    op: CumSum
    matrix:
      case:
        plain: {attrs: {}, y: [1, 3, 7, -1]}
        exclusive: {attrs: {exclusive: true}, y: [0, 1, 3, 7]}
        reverse: {attrs: {reverse: true}, y: [-1, -2, -4, -8]}
        both: {attrs: {exclusive: true, reverse: true}, y: [-2, -4, -8, 0]}
    attrs: {with: $case.attrs, axis: 0}
    inputs: [{dtype: float32, data: [1, 2, 4, -8]}]
    outputs: [{data: $case.y}]

  - id: cum-sum-axes
    description: Each axis and option, with lengths beside the widths of a parallel scan.
    op: CumSum
    matrix: {type: *types, exclusive: [false, true], reverse: [false, true]}
    mix: {axis: [0, 1, -1], shape: [[5, 5, 5], [3, 17, 33], [65, 2, 9]]}
    draws: 3
    attrs: {axis: $axis, exclusive: $exclusive, reverse: $reverse}
    inputs: [{with: $type.x, shape: $shape}]
    outputs: [$type.y]

  - id: cum-sum-long
    description: A carry passes from block to block, and a 16-bit running sum would stall.
    op: CumSum
    matrix: {type: {<<: *floats, i32: {x: {dtype: int32}}}, reverse: [false, true]}
    attrs: {axis: 1, reverse: $reverse}
    inputs: [{with: $type.x, shape: [2, 4099], data: {generator: uniform, low: 0, high: 3}}]

  - id: cum-sum-exclusive-peak
    description: An exclusive sum that takes the element away again loses what came before it.
    tags: [nonfinite]
    op: CumSum
    matrix: {last: {large: 1e30, infinite: inf}}
    attrs: {axis: 1, exclusive: true}
    inputs: [{dtype: float32, shape: [2, 9], data: {generator: random, put: {8: $last, 13: $last}}}]

  - id: cum-sum-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: CumSum
    matrix:
      rule:
        two-inputs: {invalid: input_count, inputs: [*x, *x]}
        two-outputs: {invalid: output_count, outputs: [{}, {}]}
        output-shape: {invalid: output_shape, outputs: [{shape: [3]}]}
        axis: {invalid: axis_in_range, attrs: {axis: 2}}
        bools: {invalid: numeric_types, inputs: [{dtype: bool, shape: [3]}]}
    with: [$rule, {attrs: {axis: 0}, inputs: [*x]}]
