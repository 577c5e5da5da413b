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
  - &numbers
    f32: {dtype: float32}
    f16: {dtype: float16}
    bf16: {dtype: bfloat16}
    i32: {dtype: int32}
    i64: {dtype: int64}
  - &x {dtype: float32, shape: [2, 6]}
  - &per_axis {dtype: int8, shape: [2, 6], scale: [1, 2], axis: 0}
  - &wide {dtype: int64, shape: [2, 6], scale: 1}
  - &i {dtype: int32, shape: [2, 1]}

cases:
  - id: scatter-nd-worked
    description: Two elements change, and the functions that combine meet one of them twice.
    tags: [worked, smoke]
    op: ScatterNd
    matrix:
      function:
        update: {name: update, i: [[3], [0], [2]], y: [7, 2, -1, 5]}
        add: {name: add, i: [[3], [0], [3]], y: [8, 2, 3, 8]}
        mul: {name: mul, i: [[3], [0], [3]], y: [7, 2, 3, -20]}
        max: {name: max, i: [[3], [0], [3]], y: [7, 2, 3, 5]}
        min: {name: min, i: [[3], [0], [3]], y: [1, 2, 3, -1]}
    attrs: {function: $function.name}
    inputs:
      - {dtype: float32, data: [1, 2, 3, 4]}
      - {dtype: int64, data: $function.i}
      - {dtype: float32, data: [5, 7, -1]}
    outputs: [{data: $function.y}]

  - id: scatter-nd-distinct
    description: Planes, rows and elements, each named once, at both ends of unequal axes.
    op: ScatterNd
    matrix:
      type: *types
      form:
        planes: {i: [[2], [0]], updates: [2, 5, 19]}
        rows: {i: [[[2, 4], [0, 1]], [[1, 0], [0, 3]]], updates: [2, 2, 19]}
        elements: {i: [[2, 4, 18], [0, 0, 0], [1, 3, 2], [1, 2, 3]], updates: [4]}
        single: {i: [1, 4], updates: [19]}
        from-the-end: {i: [[-1, -5], [0, -1], [-2, 2]], updates: [3, 19]}
    mix: {index: [int32, int64]}
    inputs:
      - {with: $type, shape: [3, 5, 19]}
      - {dtype: $index, data: $form.i, constant: true}
      - {with: $type, shape: $form.updates}

  - id: scatter-nd-cache
    description: New rows go into a cache that is constant or not, which must not keep them.
    op: ScatterNd
    matrix: {type: *types, width: [15, 64, 129], constant: [false, true]}
    mix: {index: [int32, int64]}
    inputs:
      - {with: $type, shape: [40, $width], constant: $constant}
      - {dtype: $index, shape: [1, 1], data: {generator: uniform, low: 0, high: 39}}
      - {with: $type, shape: [1, $width]}

  - id: scatter-nd-combines
    description: Slices that are named once, several times and never.
    op: ScatterNd
    matrix:
      type: *numbers
      function: [add, mul, max, min]
      form:
        elements: {x: [4, 5], i: [19, 2], updates: [19]}
        rows: {x: [7, 33], i: [9, 1], updates: [9, 33]}
        lists: {x: [4, 4, 3], i: [3, 5, 2], updates: [3, 5, 3]}
        none: {x: [4, 5], i: [0, 1], updates: [0, 5]}
    mix: {index: [int32, int64], constant: [false, true]}
    attrs: {function: $function}
    inputs:
      - {with: $type, shape: $form.x}
      - {dtype: $index, shape: $form.i, constant: $constant}
      - {with: $type, shape: $form.updates}
    exclude:
      - {form: rows, type: [f16, bf16, i32, i64]}
      - {form: lists, type: [f16, bf16, i32]}
      - {type: i64, form: [elements, lists]}

  - id: scatter-nd-rivals
    description: Of several updates to one slice any may stay, or the extreme one, but no mixture.
    op: ScatterNd
    matrix: {type: *types, function: [update, max, min]}
    attrs: {function: $function}
    inputs:
      - {with: $type, shape: [6, 17]}
      - {dtype: int64, shape: [9, 1], data: {generator: uniform, low: 0, high: 4}}
      - {with: $type, shape: [9, 17]}

  - id: scatter-nd-histogram
    description: Thousands of whole numbers are added into a few zeros, where a race loses some.
    op: ScatterNd
    matrix: {dtype: [float32, int32, int64], index: [int32, int64]}
    attrs: {function: add}
    inputs:
      - {dtype: $dtype, shape: [37], data: {generator: choice, of: [0]}, constant: true}
      - {dtype: $index, shape: [9001, 1], data: {generator: uniform, low: 0, high: 35}}
      - {dtype: $dtype, shape: [9001], data: exact}

  - id: scatter-nd-large-integers
    description: Sums that float32 and float64 cannot hold.
    op: ScatterNd
    matrix:
      type:
        i32: {dtype: int32, data: {generator: uniform, low: 16777216, high: 100000000}}
        i64: {dtype: int64, data: {generator: magnitudes, low: 54, high: 58}}
    attrs: {function: add}
    inputs: [{with: $type, shape: [9, 3]}, {dtype: int64, shape: [8, 1]}, {with: $type, shape: [8, 3]}]

  - id: scatter-nd-far
    description: Indices beyond 8 and 16 bits.
    op: ScatterNd
    matrix: {function: [update, add], index: [int32, int64]}
    attrs: {function: $function}
    inputs:
      - {dtype: float32, shape: [70001]}
      - {dtype: $index, data: [[255], [256], [2049], [32768], [65536], [70000]]}
      - {dtype: float32, shape: [6]}

  - id: scatter-nd-special
    description: NaN and infinity are replaced, kept where no update falls, and not lost in a maximum.
    op: ScatterNd
    matrix: {dtype: [float32, float16, bfloat16], function: [update, add, max, min]}
    attrs: {function: $function}
    inputs:
      - {dtype: $dtype, data: [[.nan, 1, .inf, -0.0, 2], [.nan, -.inf, -0.0, 3, 4], [5, 6, -.inf, 7, .nan]]}
      - {dtype: int64, data: [[2], [0]]}
      - {dtype: $dtype, data: [[.nan, .inf, 1, -0.0, 2], [3, .nan, 4, -0.0, -.inf]]}

  - id: scatter-nd-rare-types
    description: Rows of odd length, which share bytes with their neighbours in packed types.
    op: ScatterNd
    matrix: {type: *rare}
    inputs:
      - {with: $type, shape: [5, 7]}
      - {dtype: int64, data: [[3], [0]]}
      - {with: $type, shape: [2, 7]}

  - id: scatter-nd-invalid
    op: ScatterNd
    matrix:
      fault:
        no-updates: {rule: input_count, attrs: {}, inputs: [*x, *i], outputs: []}
        two-outputs: {rule: output_count, attrs: {}, inputs: [*x, *i, *x], outputs: [{}, {}]}
        shape: {rule: output_shape, attrs: {}, inputs: [*x, *i, *x], outputs: [{shape: [3]}]}
        float: {rule: index_type, attrs: {}, inputs: [*x, *x, *x], outputs: []}
        deep: {rule: tuples_fit, attrs: {}, inputs: [*x, {dtype: int32, shape: [3]}, *x], outputs: []}
        updates: {rule: updates_shape, attrs: {}, inputs: [*x, *i, {dtype: float32, shape: [6]}], outputs: []}
        mixed: {rule: updates_type, attrs: {}, inputs: [*x, *i, {with: *x, dtype: float16}], outputs: []}
        codes: {rule: arithmetic_types, attrs: {function: add}, inputs: [*per_axis, *i, *per_axis], outputs: []}
        per-axis: {rule: per_tensor, attrs: {}, inputs: [*per_axis, *i, *per_axis], outputs: []}
        wide: {rule: no_quantized_int64, attrs: {}, inputs: [*wide, *i, *wide], outputs: []}
        type: {rule: same_type, attrs: {}, inputs: [*x, *i, *x], outputs: [{dtype: float16}]}
    attrs: $fault.attrs
    inputs: $fault.inputs
    outputs: $fault.outputs
    invalid: $fault.rule
