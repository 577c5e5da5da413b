define:
  - &signs
    u8-i8: {a: uint8, b: int8}
    u8-u8: {a: uint8, b: uint8}
    i8-i8: {a: int8, b: int8}
    i8-u8: {a: int8, b: uint8}
  - &x {dtype: float32, shape: [2, 6]}
  - &a {dtype: uint8, shape: [2, 3]}
  - &b {dtype: int8, shape: [3, 4]}

cases:
  - id: dynamic-quantize-worked
    description: A range of 127.5 gives a scale of a half, and -10 puts zero at code 20.
    tags: [worked, smoke]
    op: DynamicQuantize
    inputs: [{dtype: float32, data: [-10, 0, 1.2, 117.5, 3.4]}]
    outputs: [{data: [0, 20, 22, 255, 27]}, {data: 0.5}, {data: 20}]

  - id: dynamic-quantize-shapes
    description: One range for all rows, with lengths beside a vector's.
    op: DynamicQuantize
    matrix: {dtype: [float32, float16, bfloat16], shape: [[7], [64], [3, 67], [2, 9, 384], [2, 3, 5, 7]]}
    inputs: [{dtype: $dtype, shape: $shape, data: {generator: normal, mean: 0.4}}]

  - id: dynamic-quantize-extremes
    description: The ends of the range lie first, in the tail, or in another thread's share.
    op: DynamicQuantize
    matrix:
      length: [35, 131, 70001]
      put:
        low-last: {0: 7, -1: -11}
        high-last: {1: -7, -2: 11}
    inputs: [{dtype: float32, shape: [$length], data: {generator: random, put: $put}}]

  - id: dynamic-quantize-one-sign
    description: The range is widened to hold zero, so the zero point is at one end.
    op: DynamicQuantize
    constant_output: true
    matrix:
      dtype: [float32, float16]
      range:
        positive: {low: 2, high: 9}
        negative: {low: -9, high: -2}
        equal: {low: 3, high: 3}
    inputs: [{dtype: $dtype, shape: [3, 35], data: {with: $range, generator: uniform}}]

  - id: dynamic-quantize-zeros
    description: An x of zeros has no range, and still gives a finite scale.
    op: DynamicQuantize
    constant_output: true
    inputs: [{dtype: float32, shape: [3, 35], data: {generator: choice, of: [0]}}]

  - id: dynamic-quantize-symmetric
    description: The zero point is at a tie, and the largest code saturates if that goes up.
    op: DynamicQuantize
    matrix: {dtype: [float32, float16]}
    inputs: [{dtype: $dtype, shape: [3, 35], data: {generator: uniform, low: -4, high: 4, put: {3: -4, 50: 4}}}]

  - id: dynamic-quantize-ties
    description: A scale of 1 or a quarter is exact, so halves are ties, beside either zero point.
    op: DynamicQuantize
    # Where no x is negative, the zero point is 0.
    constant_output: true
    matrix:
      data:
        no-zero-point: {of: [0.5, 1.5, 2.5, 3.5, 126.5, 253.5], put: {0: 255}}
        odd-zero-point: {of: [-2.5, -1.5, -0.5, 0.5, 2.5, 3.5], put: {0: -3, 1: 252}}
        even-zero-point: {of: [-0.625, -0.375, 0.125, 0.625, 0.875], put: {0: -1, 1: 62.75}}
    inputs: [{dtype: float32, shape: [3, 35], data: {with: $data, generator: choice}}]

  - id: dynamic-quantize-magnitudes
    description: Ranges far from 1, which a floor on the scale or float16 arithmetic would spoil.
    op: DynamicQuantize
    matrix: {deviation: [1.0e-30, 1.0e-9, 1.0e+6, 1.0e+30]}
    inputs: [{dtype: float32, shape: [3, 35], data: {generator: normal, deviation: $deviation}}]

  - id: dynamic-quantize-invalid
    op: DynamicQuantize
    matrix:
      fault:
        no-input: {rule: input_count, attrs: {}, inputs: [], outputs: []}
        one-output: {rule: output_count, attrs: {}, inputs: [*x], outputs: [{}]}
        shape: {rule: output_shape, attrs: {}, inputs: [*x], outputs: [{}, {shape: [2]}, {}]}
        integers: {rule: float_input, attrs: {}, inputs: [*a], outputs: []}
        signed: {rule: dynamic_outputs, attrs: {}, inputs: [*x], outputs: [{dtype: int8}, {}, {}]}
    attrs: $fault.attrs
    inputs: $fault.inputs
    outputs: $fault.outputs
    invalid: $fault.rule

  - id: integer-matmul-worked
    description: One zero point for a, and one for each column of b.
    tags: [worked, smoke]
    op: IntegerMatMul
    inputs:
      - {dtype: uint8, data: [[11, 12], [9, 210]]}
      - {dtype: int8, data: [[1, -1], [2, 3]], constant: true}
      - {dtype: uint8, data: 10}
      - {dtype: int8, data: [0, -2], constant: true}
    outputs: [{data: [[5, 11], [399, 999]]}]

  - id: integer-matmul-tiles
    description: Rows, depths and columns beside a tile's, with every signedness and whole ranges.
    op: IntegerMatMul
    matrix:
      signs: *signs
      size:
        vector: {m: 1, k: 384, n: 33}
        shallow: {m: 9, k: 1, n: 17}
        odd: {m: 5, k: 7, n: 15}
        even: {m: 8, k: 64, n: 32}
        tails: {m: 13, k: 67, n: 65}
        column: {m: 17, k: 130, n: 1}
        deep: {m: 3, k: 4099, n: 5}
      zeros:
        none: {a: null, b: null}
        a: {a: {dtype: $signs.a, shape: []}, b: null}
        b: {a: null, b: {dtype: $signs.b, shape: [], constant: true}}
        both: {a: {dtype: $signs.a, shape: []}, b: {dtype: $signs.b, shape: [], constant: $constant}}
        columns: {a: {dtype: $signs.a, shape: []}, b: {dtype: $signs.b, shape: [$size.n], constant: $constant}}
    mix: {constant: [true, false]}
    inputs:
      - {dtype: $signs.a, shape: [$size.m, $size.k]}
      - {dtype: $signs.b, shape: [$size.k, $size.n], constant: $constant}
      - $zeros.a
      - $zeros.b

  - id: integer-matmul-batches
    description: Batches that broadcast, and zero points for each row and each batch's columns.
    op: IntegerMatMul
    matrix:
      signs: *signs
      form:
        shared: {a: [3, 5, 19], b: [19, 7], a_zero: [], b_zero: [7]}
        paired: {a: [2, 3, 5, 19], b: [2, 3, 19, 7], a_zero: [1], b_zero: [1]}
        crossed: {a: [3, 1, 5, 19], b: [2, 19, 7], a_zero: [], b_zero: []}
        rows: {a: [7, 19], b: [19, 7], a_zero: [7, 1], b_zero: [7]}
        each: {a: [3, 5, 19], b: [3, 19, 7], a_zero: [3, 5, 1], b_zero: [3, 1, 7]}
        empty: {a: [0, 19], b: [19, 7], a_zero: [], b_zero: []}
    inputs:
      - {dtype: $signs.a, shape: $form.a}
      - {dtype: $signs.b, shape: $form.b}
      - {dtype: $signs.a, shape: $form.a_zero}
      - {dtype: $signs.b, shape: $form.b_zero}
    exclude: [{form: [shared, paired, rows, each]}]

  - id: integer-matmul-extremes
    description: Pairs of products that overflow 16 bits, and sums that float32 cannot hold.
    op: IntegerMatMul
    matrix:
      depth: [64, 4096]
      ends:
        u8-i8: {a: uint8, b: int8, from_a: [254, 255], from_b: [126, 127]}
        u8-negative: {a: uint8, b: int8, from_a: [254, 255], from_b: [-128, -127]}
        u8-u8: {a: uint8, b: uint8, from_a: [254, 255], from_b: [254, 255]}
        i8-i8: {a: int8, b: int8, from_a: [-128, -127], from_b: [-128, -127]}
    inputs:
      - {dtype: $ends.a, shape: [3, $depth], data: {generator: choice, of: $ends.from_a}}
      - {dtype: $ends.b, shape: [$depth, 5], data: {generator: choice, of: $ends.from_b}, constant: true}

  - id: integer-matmul-invalid
    op: IntegerMatMul
    matrix:
      fault:
        one-input: {rule: input_count, attrs: {}, inputs: [*a], outputs: []}
        two-outputs: {rule: output_count, attrs: {}, inputs: [*a, *b], outputs: [{}, {}]}
        shape: {rule: output_shape, attrs: {}, inputs: [*a, *b], outputs: [{shape: [2, 3]}]}
        vector: {rule: matrix_ranks, attrs: {}, inputs: [{with: *a, shape: [3]}, *b], outputs: []}
        inner: {rule: inner_lengths, attrs: {}, inputs: [*a, *a], outputs: []}
        batches: {rule: batches_broadcast, attrs: {}, inputs: [{with: *a, shape: [2, 2, 3]}, {with: *b, shape: [3, 3, 4]}], outputs: []}
        summed: {rule: zero_point_shapes, attrs: {}, inputs: [*a, *b, {with: *a, shape: [3]}], outputs: []}
        zero-type: {rule: integer_types, attrs: {}, inputs: [*a, *b, {with: *b, shape: []}], outputs: []}
        scaled: {rule: integer_types, attrs: {}, inputs: [{with: *a, scale: 0.5}, *b], outputs: []}
    attrs: $fault.attrs
    inputs: $fault.inputs
    outputs: $fault.outputs
    invalid: $fault.rule
