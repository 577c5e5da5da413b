# Reshape, Transpose, Pad and Concat. A type label that starts with q is quantized.
define:
  - &f32 {dtype: float32}
  - &qu8 {dtype: uint8, scale: 0.037, zero_point: 121}
  - &qi8 {dtype: int8, scale: 0.029, zero_point: -54}
  - &qi16 {dtype: int16, scale: 0.00013}
  - &i32 {dtype: int32, data: patterns}
  - &i64 {dtype: int64, data: patterns}
  - &two {f32: *f32, qi8: *qi8}
  # Kernels that only move data are usually chosen by the element's width.
  - &widths {<<: *two, f16: &f16 {dtype: float16}, i64: *i64}
  - &main {<<: *widths, qu8: *qu8, qi16: *qi16, i32: *i32}
  - &types
    <<: *main
    bf16: &bf16 {dtype: bfloat16}
    u32: {dtype: uint32, data: patterns}
    i8: {dtype: int8, data: patterns}
    u8: {dtype: uint8, data: patterns}
    i16: {dtype: int16, data: patterns}
    bool: {dtype: bool}
  - &others {f16: *f16, bf16: *bf16, qu8: *qu8, qi16: *qi16, i32: *i32, i64: *i64}
  - &cycle {cycle: [0.011, 0.05, 0.023]}
  - &channels {dtype: int8, scale: *cycle, axis: 2}
  - &modes [constant, reflect, symmetric, edge]
  - &none [0, 0]
  - &uneven [[1, 0], *none, [0, 1], *none, [2, 1]]
  - &x {dtype: float32, shape: [2, 3]}
  - &counting {dtype: $dtype, data: [[1, 2, 3], [4, 5, 6]]}
  - &reshape {op: Reshape, attrs: {shape: $case.to}, inputs: [{with: $type, shape: $case.from}]}
  - &transpose {op: Transpose, attrs: {permutation: $order}, inputs: [{with: $type, shape: $shape}]}
  - &case [{with: $type, shape: $case.shape}]
  - &transposed {op: Transpose, attrs: {permutation: $case.order}, inputs: *case}
  - &pad {op: Pad, attrs: {mode: $mode, padding: $case.padding}, inputs: *case}
  - &concat
    op: Concat
    attrs: {axis: $case.axis}
    inputs:
      - {with: $type, shape: $case.a}
      - {with: $type, shape: $case.b}
      - {with: $type, shape: $case.c}

cases:
  # Reshape
  - id: reshape-worked
    description: Elements keep their row-major order.
    tags: [smoke, worked]
    op: Reshape
    matrix: {dtype: [float32, int32, uint8]}
    attrs: {shape: [3, 2]}
    inputs: [*counting]
    outputs: [{data: [[1, 2], [3, 4], [5, 6]]}]

  - id: reshape-types
    description: Every byte of every type is copied, and nothing is requantized.
    <<: *reshape
    matrix:
      type: {<<: *types, qi32: {dtype: int32, scale: 0.003}}
      case: {flatten: {from: [3, 5, 1, 17], to: [3, 85]}}
    exclude: [{type: [qi32, bf16, bool, qu8, qi16, f16, qi8]}]

  - id: reshape-shapes
    description: Ranks 0 to 6, and shapes that look like a transpose or a layout change.
    <<: *reshape
    matrix:
      type: {<<: *two, f16: *f16, qu8: *qu8}
      case:
        unchanged: {from: [3, 5], to: [3, 5]}
        swapped: {from: [3, 5], to: [5, 3]}
        layout: {from: [2, 3, 4, 5], to: [2, 5, 3, 4]}
        to-rank4: {from: [2, 60], to: [2, 3, 4, 5]}
        squeezed: {from: [1, 7, 1, 3], to: [7, 3]}
        to-rank6: {from: [120], to: [2, 1, 3, 2, 5, 2]}
        from-rank6: {from: [2, 1, 3, 2, 5, 2], to: [4, 3, 5, 1, 2]}
        to-scalar: {from: [1, 1], to: []}
        from-scalar: {from: [], to: [1, 1, 1]}
        zero-is-literal: {from: [2, 0, 3], to: [0, 6]}
        zero-moves: {from: [0, 3, 4], to: [3, 4, 0]}
        threads: {from: [7, 73, 137], to: [137, 511]}
    exclude:
      - {type: [f16, qu8], case: [unchanged, swapped, squeezed, to-rank6, threads]}
      - {type: qi8, case: [unchanged, swapped, layout, to-rank4, from-rank6, from-scalar]}
      - {type: qu8, case: [layout, to-rank4, from-rank6, to-scalar]}
      - {type: f16, case: [layout, from-rank6, to-scalar]}

  - id: reshape-shapes-other-types
    description: A scalar, and more bytes than 16 bits count, in the remaining types.
    <<: *reshape
    matrix:
      type: {qi16: *qi16, i32: *i32, bf16: *bf16}
      case: {to-scalar: {from: [1, 1], to: []}, threads: {from: [7, 73, 137], to: [137, 511]}}

  # Transpose
  - id: transpose-worked
    description: Output axis i is input axis permutation[i], not the other way round.
    tags: [smoke, worked]
    op: Transpose
    matrix: {dtype: [float32, float16, int32, uint8]}
    attrs: {permutation: [2, 0, 1]}
    inputs: [{dtype: $dtype, data: [[[1, 2, 3], [4, 5, 6]], [[7, 8, 9], [10, 11, 12]]]}]
    outputs: [{data: [[[1, 4], [7, 10]], [[2, 5], [8, 11]], [[3, 6], [9, 12]]]}]

  - id: transpose-types
    description: Every type, with the innermost axis moved and with it kept.
    <<: *transpose
    matrix: {type: *types, order: [[0, 3, 1, 2], [2, 0, 1, 3]], shape: [[2, 3, 5, 19]]}
    exclude: [{type: [bf16, bool, qu8, qi16, f16, qi8]}]

  - id: transpose-types-lookalikes
    description: Every main type on tiles with remainders, a cube, unit axes and six axes.
    <<: *transposed
    matrix:
      type: *others
      case:
        matrix: {shape: [67, 35], order: [1, 0]}
        cube: {shape: [4, 4, 4], order: [1, 2, 0]}
        only-units-move: {shape: [1, 5, 1, 7], order: [2, 1, 3, 0]}
        planes: {shape: [2, 3, 9, 17], order: [0, 2, 3, 1]}
        rank6: {shape: [2, 3, 2, 4, 3, 2], order: [5, 2, 0, 4, 1, 3]}
    exclude:
      - {type: f16, case: [matrix, cube, only-units-move, planes]}
      - {type: bf16, case: [matrix, only-units-move, planes, rank6]}
      - {type: qi16, case: [matrix, cube, only-units-move, rank6]}
      - {type: qu8, case: [matrix, cube, rank6]}

  - id: transpose-rank4
    description: All 24 orders, since kernels special-case many of them.
    <<: *transpose
    matrix:
      type: *two
      order: [[0, 1, 2, 3], [0, 1, 3, 2], [0, 2, 1, 3], [0, 2, 3, 1], [0, 3, 1, 2], [0, 3, 2, 1],
              [1, 0, 2, 3], [1, 0, 3, 2], [1, 2, 0, 3], [1, 2, 3, 0], [1, 3, 0, 2], [1, 3, 2, 0],
              [2, 0, 1, 3], [2, 0, 3, 1], [2, 1, 0, 3], [2, 1, 3, 0], [2, 3, 0, 1], [2, 3, 1, 0],
              [3, 0, 1, 2], [3, 0, 2, 1], [3, 1, 0, 2], [3, 1, 2, 0], [3, 2, 0, 1], [3, 2, 1, 0]]
      shape: [[3, 2, 5, 4]]
    exclude: [{type: qi8}]

  - id: transpose-rank3
    description: All orders, also on equal lengths, where a wrong one has the right shape.
    <<: *transpose
    matrix:
      type: *two
      order: [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]]
      shape: [[3, 9, 5], [4, 4, 4]]
    exclude: [{type: qi8}]

  - id: transpose-tiles
    description: Matrices of whole tiles, and with a remainder in either direction.
    <<: *transpose
    matrix:
      type: *widths
      order: [[1, 0]]
      shape: [[3, 2], [4, 4], [8, 9], [17, 16], [32, 64], [33, 33], [67, 3], [2, 131], [263, 269]]
    exclude:
      - {type: f16, shape: [shape=3x2, shape=4x4, shape=8x9, shape=17x16, shape=33x33, shape=67x3]}
      - {type: qi8, shape: [shape=3x2, shape=4x4, shape=8x9, shape=17x16, shape=33x33]}

  - id: transpose-ranks
    description: Unit, empty and many axes, which kernels drop or merge before they move data.
    <<: *transposed
    matrix:
      type: *two
      case:
        rank1: {shape: [19], order: [0]}
        only-units-move: {shape: [1, 5, 1, 7], order: [2, 1, 3, 0]}
        past-units: {shape: [1, 5, 1, 7], order: [3, 0, 1, 2]}
        unit-innermost: {shape: [3, 5, 1], order: [1, 0, 2]}
        row-to-column: {shape: [1, 9], order: [1, 0]}
        equal-rank4: {shape: [3, 3, 3, 3], order: [1, 3, 0, 2]}
        image: {shape: [1, 19, 17, 3], order: [0, 3, 1, 2]}
        planes: {shape: [2, 3, 19, 17], order: [0, 2, 3, 1]}
        empty: {shape: [2, 0, 3], order: [2, 0, 1]}
        empty-image: {shape: [1, 0, 3, 2], order: [0, 3, 1, 2]}
        channel-shuffle: {shape: [2, 3, 2, 4, 5], order: [0, 1, 2, 4, 3]}
        rank5: {shape: [2, 3, 4, 2, 5], order: [3, 0, 4, 2, 1]}
        depth-to-space: {shape: [2, 3, 4, 2, 2, 5], order: [0, 1, 3, 2, 4, 5]}
        rank6: {shape: [2, 3, 2, 4, 3, 2], order: [5, 2, 0, 4, 1, 3]}
        threads: {shape: [7, 23, 19, 25], order: [2, 0, 3, 1]}
    exclude:
      - {type: qi8, case: [rank1, only-units-move, past-units, equal-rank4, image, planes,
         channel-shuffle, rank5, rank6]}

  - id: transpose-scalar
    description: A tensor of rank 0.
    <<: *transposed
    matrix: {type: {f32: *f32}, case: {rank0: {shape: [], order: []}}}

  - id: transpose-weights
    description: Constants may be folded, and per-axis scales move with their axis.
    op: Transpose
    matrix: {axis: [0, 1, 3], constant: [false, true]}
    attrs: {permutation: [0, 3, 1, 2]}
    inputs: [{dtype: int8, shape: [4, 3, 3, 5], scale: *cycle, axis: $axis, constant: $constant}]
    exclude: [{constant: constant=false}]

  # Pad
  - id: pad-worked
    description: What each mode puts in the borders and the corners.
    tags: [smoke, worked]
    op: Pad
    matrix:
      mode:
        constant:
          attrs: {value: 9}
          y: [[9, 9, 9, 9, 9, 9], [9, 9, 1, 2, 3, 9], [9, 9, 4, 5, 6, 9]]
        reflect:
          attrs: {mode: reflect}
          y: [[6, 5, 4, 5, 6, 5], [3, 2, 1, 2, 3, 2], [6, 5, 4, 5, 6, 5]]
        symmetric:
          attrs: {mode: symmetric}
          y: [[2, 1, 1, 2, 3, 3], [2, 1, 1, 2, 3, 3], [5, 4, 4, 5, 6, 6]]
        edge:
          attrs: {mode: edge}
          y: [[1, 1, 1, 2, 3, 3], [1, 1, 1, 2, 3, 3], [4, 4, 4, 5, 6, 6]]
      dtype: [float32, int32]
    attrs: {with: $mode.attrs, padding: [[1, 0], [2, 1]]}
    inputs: [*counting]
    outputs: [{data: $mode.y}]

  - id: pad-worked-quantized
    description: The value is a real number, so 0 is the zero point, and 1000 saturates.
    tags: [smoke, worked]
    op: Pad
    matrix:
      case:
        zero: {value: 0, y: [100, 7, 200, 100, 100]}
        real: {value: -3, y: [94, 7, 200, 94, 94]}
        saturated: {value: 1000, y: [255, 7, 200, 255, 255]}
    attrs: {value: $case.value, padding: [[1, 2]]}
    inputs: [{dtype: uint8, scale: 0.5, zero_point: 100, data: [7, 200]}]
    outputs: [{data: $case.y}]

  - id: pad-types
    description: Every type and mode, with a different amount on each side of each axis.
    <<: *pad
    matrix:
      type: *types
      mode: *modes
      case: {uneven: {shape: [2, 4, 5, 7], padding: [[1, 0], [2, 3], [4, 1], [0, 2]]}}
    exclude:
      - {type: [bf16, bool, qu8, qi16, f16]}
      - {type: qi8, mode: [constant, reflect, edge]}

  - id: pad-patterns
    description: Unpadded axes invite block copies; ranks 1 to 6 each have their own loop.
    <<: *pad
    matrix:
      type: *two
      mode: *modes
      case:
        nothing: {shape: [2, 3, 5], padding: [*none, *none, *none]}
        image: {shape: [3, 4, 5, 3], padding: [*none, [1, 2], [3, 1], *none]}
        planes: {shape: [2, 3, 4, 5], padding: [*none, *none, [1, 1], [1, 1]]}
        outermost: {shape: [3, 2, 5], padding: [[2, 1], *none, *none]}
        innermost: {shape: [2, 3, 2, 19], padding: [*none, *none, *none, [17, 13]]}
        before: {shape: [4, 5], padding: [[2, 0], [3, 0]]}
        after: {shape: [1, 4, 5, 2], padding: [*none, [0, 1], [0, 1], *none]}
        largest-reflection: {shape: [3, 4], padding: [[2, 2], [3, 3]]}
        rank1: {shape: [9], padding: [[3, 5]]}
        rank5: {shape: [2, 3, 2, 3, 4], padding: [[1, 0], [0, 2], [1, 1], *none, [2, 1]]}
        rank6: {shape: [2, 2, 3, 2, 2, 3], padding: [[0, 1], [1, 0], *none, [1, 1], [0, 1], [2, 0]]}
        empty-batch: {shape: [0, 3], padding: [*none, [1, 2]]}
        threads: {shape: [3, 37, 29, 19], padding: [*none, [2, 1], [1, 3], *none]}
    exclude: [{mode: [reflect, symmetric, edge], type: qi8, case: [nothing, rank6, empty-batch]}]

  - id: pad-patterns-other-types
    description: The remaining types, with the innermost axis left alone, and with nothing to add.
    <<: *pad
    matrix:
      type: *others
      mode: *modes
      case:
        image: {shape: [3, 4, 5, 3], padding: [*none, [1, 2], [3, 1], *none]}
        nothing: {shape: [2, 3, 5], padding: [*none, *none, *none]}
    exclude:
      - {case: nothing, mode: [reflect, symmetric, edge]}
      - {case: image, type: [bf16, qu8, qi16]}
      - {type: f16, mode: [constant, symmetric, edge]}

  - id: pad-beyond-length
    description: As much padding as there is data, or more, also on an axis of length 1.
    <<: *pad
    matrix:
      type: {<<: *widths, qu8: *qu8}
      mode: [constant, symmetric, edge]
      case:
        whole: {shape: [3, 1, 4], padding: [[3, 3], [1, 1], [4, 2]]}
        more: {shape: [2, 1, 3], padding: [[5, 0], [2, 3], [1, 35]]}
    exclude:
      - {mode: symmetric, case: more}
      - {mode: [constant, edge], case: whole}
      - {type: [qu8, f16]}

  - id: pad-whole-length-other-types
    description: The remaining types mirror the whole of an axis.
    <<: *pad
    matrix:
      type: {qi16: *qi16, i32: *i32, bf16: *bf16}
      mode: [symmetric]
      case: {whole: {shape: [3, 1, 4], padding: [[3, 3], [1, 1], [4, 2]]}}

  - id: pad-values
    description: The value is converted to the element's type, not filled in byte by byte.
    op: Pad
    matrix:
      case:
        f32: {x: *f32, value: -1.7}
        f32-lowest: {x: *f32, value: -3.4028235e38}
        f32-negative-zero: {x: *f32, value: -0.0}
        f16: {x: {dtype: float16}, value: 0.3}
        bf16: {x: {dtype: bfloat16}, value: 0.3}
        qu8: {x: *qu8, value: 1.3}
        qu8-above: {x: *qu8, value: 9}
        qu8-below: {x: *qu8, value: -9}
        qi8: {x: *qi8, value: -0.89}
        qi8-lowest: {x: *qi8, value: -3e38}
        qi16: {x: *qi16, value: -2.3}
        qi16-offset: {x: {<<: *qi16, zero_point: -1234}, value: 0}
        i8: {x: {dtype: int8}, value: -128}
        u8: {x: {dtype: uint8}, value: 255}
        i16: {x: {dtype: int16}, value: -300}
        i32: {x: *i32, value: -70000}
        u32: {x: {dtype: uint32}, value: 0xC0000000}
        i64: {x: *i64, value: -0x30000000000}
        bool: {x: {dtype: bool}, value: 1}
      padding: {image: [*none, [1, 2], [2, 1], *none], all: [[0, 1], [1, 0], [1, 1], [2, 17]]}
    attrs: {value: $case.value, padding: $padding}
    inputs: [{with: $case.x, shape: [2, 3, 4, 5]}]

  - id: pad-value-is-no-code
    description: A real value that is also a valid code, on a single axis of length 1 or more.
    op: Pad
    matrix:
      type: {qi8: {dtype: int8, scale: 0.01}, qu8: *qu8}
      value: [-2, 3]
      padding: {unit-axis: [*none, [1, 2], *none, *none], rows: [*none, *none, [1, 2], *none]}
    attrs: {value: $value, padding: $padding}
    inputs: [{with: $type, shape: [1, 1, 4, 5]}]

  - id: pad-empty
    description: An empty input gives an output that is all padding.
    op: Pad
    constant_output: true
    matrix: {type: *two, value: [0, 1.5]}
    attrs: {value: $value, padding: [[1, 2], [0, 1]]}
    inputs: [{with: $type, shape: [0, 3]}]

  - id: pad-scalar
    description: A tensor of rank 0 has no axis to pad.
    <<: *pad
    matrix: {type: {f32: *f32}, mode: [constant], case: {rank0: {shape: [], padding: []}}}

  - id: pad-requantizes
    description: The interior is requantized, and the border takes the output's zero point.
    op: Pad
    matrix:
      mode: *modes
      type:
        qu8: {x: *qu8, y: {scale: 0.031, zero_point: 112}}
        qi8: {x: *qi8, y: {scale: 0.023, zero_point: -54}}
        qi8-zero-point: {x: *qi8, y: {scale: 0.029, zero_point: -20}}
        qi16: {x: *qi16, y: {scale: 0.00011}}
        per-axis: {x: *channels, y: {<<: *channels, shape: [34, 31, 3]}}
    attrs: {mode: $mode, padding: [[1, 2], [3, 1], *none]}
    inputs: [{with: $type.x, shape: [31, 27, 3]}]
    outputs: [$type.y]
    exclude:
      - {type: qu8}
      - {mode: constant, type: [qi8, qi8-zero-point, qi16]}
      - {mode: edge, type: [qi8, qi8-zero-point, per-axis]}

  - id: pad-requantizes-value
    description: The value is encoded with the output's scale and zero point.
    op: Pad
    matrix: {type: {qu8: *qu8, qi8: *qi8}}
    attrs: {value: 1.3, padding: [[1, 2], [3, 1]]}
    inputs: [{with: $type, shape: [4, 5]}]
    outputs: [{scale: 0.05, zero_point: 31}]

  - id: pad-nonfinite-value
    description: The value may be infinite, as before a max pool, or NaN.
    tags: [nonfinite]
    op: Pad
    matrix: {dtype: [float32, float16, bfloat16], value: [-inf, nan]}
    attrs: {value: $value, padding: [[1, 2], [3, 1]]}
    inputs: [{dtype: $dtype, shape: [4, 5]}]

  # Concat
  - id: concat-worked
    description: Rows follow one another on axis 0, and interleave on axis 1.
    tags: [smoke, worked]
    op: Concat
    matrix:
      case:
        rows: {axis: 0, b: [[7, 8, 9]], y: [[1, 2, 3], [4, 5, 6], [7, 8, 9]]}
        columns: {axis: 1, b: [[7], [8]], y: [[1, 2, 3, 7], [4, 5, 6, 8]]}
      dtype: [float32, int32]
    attrs: {axis: $case.axis}
    inputs: [*counting, {dtype: $dtype, data: $case.b}]
    outputs: [{data: $case.y}]

  - id: concat-worked-requantizes
    description: Each input is decoded by its own scale and zero point.
    tags: [smoke, worked]
    op: Concat
    attrs: {axis: 0}
    inputs:
      - {dtype: uint8, scale: 0.5, zero_point: 100, data: [0, 255]}
      - {dtype: uint8, scale: 2, zero_point: 30, data: [0, 20, 33, 255]}
    outputs: [{scale: 0.5, zero_point: 100, data: [0, 255, 0, 60, 112, 255]}]

  - id: concat-types
    description: Every type, with three inputs of different lengths.
    <<: *concat
    matrix:
      type: *types
      case:
        middle: {axis: 1, a: [3, 2, 5], b: [3, 1, 5], c: [3, 4, 5]}
        last: {axis: 3, a: [2, 3, 2, 17], b: [2, 3, 2, 3], c: [2, 3, 2, 33]}
    exclude: [{type: [bf16, qu8, qi16, f16, qi8]}]

  - id: concat-axes
    description: Each axis and rank, with equal, unit and empty inputs.
    <<: *concat
    matrix:
      type: {<<: *widths, qu8: *qu8}
      case:
        rank1: {axis: 0, a: [7], b: [1], c: [9]}
        batch: {axis: 0, a: [1, 3, 4, 5], b: [3, 3, 4, 5], c: [2, 3, 4, 5]}
        height: {axis: 1, a: [2, 3, 4, 5], b: [2, 1, 4, 5], c: [2, 2, 4, 5]}
        width: {axis: 2, a: [2, 3, 4, 5], b: [2, 3, 1, 5], c: [2, 3, 2, 5]}
        unit-outer: {axis: 2, a: [1, 1, 4, 5], b: [1, 1, 1, 5], c: [1, 1, 2, 5]}
        unit-batch: {axis: 2, a: [1, 3, 4], b: [1, 3, 8], c: [1, 3, 16]}
        interleaved: {axis: -1, a: &unit [5, 7, 1], b: *unit, c: *unit}
        equal: {axis: -2, a: &cube [3, 3, 3], b: *cube, c: *cube}
        negative-first: {axis: -3, a: [2, 3, 4], b: [1, 3, 4], c: [3, 3, 4]}
        empty-first: {axis: 1, a: [2, 0, 3], b: [2, 4, 3], c: [2, 1, 3]}
        empty-middle: {axis: 1, a: [3, 2], b: [3, 0], c: [3, 5]}
        empty-last: {axis: 0, a: [2, 3], b: [1, 3], c: [0, 3]}
        all-empty: {axis: 1, a: [0, 2], b: [0, 3], c: [0, 1]}
        rank5: {axis: 3, a: [2, 3, 2, 1, 3], b: [2, 3, 2, 4, 3], c: [2, 3, 2, 2, 3]}
        rank6: {axis: 4, a: [2, 1, 3, 2, 2, 3], b: [2, 1, 3, 2, 1, 3], c: [2, 1, 3, 2, 3, 3]}
        threads: {axis: 2, a: [37, 29, 19], b: [37, 29, 3], c: [37, 29, 45]}
    exclude:
      - {type: [f16, i64, qu8], case: [threads, all-empty, empty-last, unit-outer, rank6]}
      - {type: qi8, case: [rank1, batch, height, width, unit-outer, unit-batch, interleaved, equal,
         negative-first, rank5, rank6]}
      - {type: qu8, case: [rank1, batch, height, width, unit-batch, interleaved, equal,
         negative-first]}
      - {type: f16, case: [rank1, batch, height, width, interleaved, equal, negative-first, rank5]}

  - id: concat-input-counts
    description: Kernels are written for two to four inputs, and chain or loop for the rest.
    op: Concat
    matrix:
      type: *two
      axis: [0, 1]
      inputs:
        one: [&a {with: $type, shape: [3, 3]}]
        two: [*a, *a]
        four: [*a, *a, *a, *a]
        five: [*a, *a, *a, *a, *a]
        seventeen: [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a]
        constant-first: [&fixed {<<: *a, constant: true}, *a]
        constant-between: [*a, *fixed, *a]
    attrs: {axis: $axis}
    inputs: $inputs
    exclude: [{type: qi8, inputs: [one, two, four, five, constant-first, constant-between]}]

  - id: concat-many-inputs
    description: The remaining types, with nine inputs of one batch, among them an empty one.
    op: Concat
    matrix: {type: *others}
    attrs: {axis: 2}
    inputs:
      [&b {with: $type, shape: [1, 3, 2]}, *b, {<<: *b, shape: [1, 3, 0]}, *b, *b, *b, *b, *b, *b]

  - id: concat-many-full-inputs
    description: The same with no empty input, which may send a layer down a general path.
    op: Concat
    matrix: {type: *others}
    attrs: {axis: 2}
    inputs: [*b, *b, *b, *b, *b, *b, *b, *b, *b]
    exclude: [{type: [f16, bf16, qu8]}]

  - id: concat-requantizes
    description: Any input may differ from the output, in its scale, its zero point or both.
    op: Concat
    matrix:
      dtype: [uint8, int8, int16]
      differs:
        first:
          a: &other {scale: 0.047, zero_point: 83}
          b: &own {scale: 0.031, zero_point: 40}
          c: *own
        last: {a: *own, b: *own, c: {scale: 0.019, zero_point: 7}}
        zero-point: {a: *own, b: {scale: 0.031, zero_point: 45}, c: *own}
        first-zero-point: {a: {scale: 0.031, zero_point: 33}, b: *own, c: *own}
        scale: {a: *own, b: {scale: 0.0305, zero_point: 40}, c: *own}
        output: {a: *other, b: *other, c: *other}
        all-finer: {a: {scale: 0.029, zero_point: 99}, b: {scale: 0.013}, c: {scale: 0.0047}}
        far-out: {a: {scale: 31, zero_point: 60}, b: *own, c: {scale: 7e6, zero_point: 60}}
        ties: {a: {scale: 0.0155, zero_point: 41}, b: {scale: 0.062}, c: {scale: 0.0155}}
      axis: [0, -1]
    attrs: {axis: $axis}
    inputs:
      - {with: $differs.a, dtype: $dtype, shape: [17, 19]}
      - {with: $differs.b, dtype: $dtype, shape: [17, 19]}
      - {with: $differs.c, dtype: $dtype, shape: [17, 19]}
    outputs: [*own]
    exclude:
      - {dtype: int16, axis: 0}
      - {dtype: uint8, differs: [first, zero-point, scale, output, all-finer, far-out, ties]}
      - {dtype: int8, differs: [first, first-zero-point, scale, output, all-finer, far-out, ties]}
      - {dtype: int16, differs: [first, last, zero-point, all-finer]}

  - id: concat-requantizes-symmetric
    description: 16-bit inputs with zero points of 0, as formats require, and different scales.
    op: Concat
    attrs: {axis: 1}
    inputs: [{with: *qi16, shape: [3, 19]}, {dtype: int16, scale: 0.00021, shape: [3, 7]}]
    outputs: [{scale: 0.00017}]

  - id: concat-per-axis
    description: Per-axis scales, along the joined axis and across it.
    op: Concat
    matrix: {case: {along: {axis: 2, shape: [3, 4, 10]}, across: {axis: 0, shape: [6, 4, 5]}}}
    attrs: {axis: $case.axis}
    inputs: [&weights {with: *channels, shape: [3, 4, 5]}, *weights]
    outputs: [{with: *channels, shape: $case.shape}]

  # All four
  - id: move-extreme-values
    description: Moving does no arithmetic, so -0 and the ends of the normal range survive.
    op: $layer.op
    attrs: $layer.attrs
    matrix:
      layer: &layers
        Reshape: {op: Reshape, attrs: {shape: [35]}, second: null}
        Transpose: {op: Transpose, attrs: {permutation: [1, 0]}, second: null}
        Pad: {op: Pad, attrs: {padding: [[1, 0], [0, 2]]}, second: null}
        Pad-reflect: {op: Pad, attrs: {padding: [[1, 0], [0, 2]], mode: reflect}, second: null}
        Pad-symmetric: {op: Pad, attrs: {padding: [[1, 0], [0, 2]], mode: symmetric}, second: null}
        Pad-edge: {op: Pad, attrs: {padding: [[1, 0], [0, 2]], mode: edge}, second: null}
        Concat: {op: Concat, attrs: {axis: 1}, second: {with: $type, shape: [5, 4]}}
      type:
        f32: {dtype: float32, data: &ends {generator: choice, of: [-0.0, 0, 3.3e38, -1.2e-38, 1e5]}}
        bf16: {dtype: bfloat16, data: *ends}
        qi8: {<<: *qi8, zero_point: 0, data: special}
        qi16: {<<: *qi16, data: special}
    inputs: &moved [{with: $type, shape: [5, 7]}, $layer.second]

  - id: move-special-values
    description: Moving does no arithmetic, so NaN, infinities and subnormals survive.
    tags: [nonfinite, subnormal]
    op: $layer.op
    attrs: $layer.attrs
    matrix:
      layer: *layers
      type:
        f32: {dtype: float32, data: special}
        f16: {dtype: float16, data: special}
        bf16: {dtype: bfloat16, data: special}
    inputs: *moved

  - id: move-constant
    description: A constant input may be folded.
    op: $layer.op
    attrs: $layer.attrs
    matrix: {layer: *layers, type: *two}
    inputs: [{with: $type, shape: [5, 7], constant: true}, $layer.second]
    exclude: [{type: qi8, layer: [Transpose, Pad, Pad-reflect, Pad-symmetric, Pad-edge]}]

  - id: move-threads
    description: The remaining types, split over threads at rank 5.
    op: $layer.op
    attrs: $layer.attrs
    matrix:
      layer:
        Reshape: {op: Reshape, attrs: {shape: [77, 3, 13, 23]}, second: null}
        Transpose: {op: Transpose, attrs: {permutation: [3, 0, 4, 2, 1]}, second: null}
        Pad: {op: Pad, attrs: {padding: *uneven}, second: null}
        Pad-reflect: {op: Pad, attrs: {padding: *uneven, mode: reflect}, second: null}
        Concat: {op: Concat, attrs: {axis: 2}, second: {with: $type, shape: [7, 11, 1, 13, 23]}}
      type: {f16: {dtype: float16}, qu8: *qu8, i64: *i64}
    inputs: [{with: $type, shape: [7, 11, 3, 13, 23]}, $layer.second]

  - id: reshape-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: Reshape
    matrix:
      rule:
        two-inputs: {invalid: input_count, inputs: [*x, *x]}
        two-outputs: &two-outputs {invalid: output_count, outputs: [{}, {}]}
        output-shape: &output-shape {invalid: output_shape, outputs: [{shape: [1, 6]}]}
        other-size: {invalid: same_size, attrs: {shape: [7]}}
        inferred-length: {invalid: same_size, attrs: {shape: [-1, 2]}}
        per-axis: {invalid: per_tensor, inputs: [{with: *channels, shape: [1, 2, 3]}]}
        int64: &int64
          {invalid: no_quantized_int64, inputs: [{dtype: int64, scale: 1, shape: [2, 3]}]}
        other-dtype: &other-dtype {invalid: same_type, outputs: [{dtype: int32}]}
        other-scale: &other-scale
          {invalid: same_type, inputs: [{with: *qi8, shape: [2, 3]}], outputs: [{scale: 0.5}]}
    with: [$rule, {attrs: {shape: [6]}, inputs: [*x]}]

  - id: transpose-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: Transpose
    matrix:
      rule:
        two-inputs: {invalid: input_count, inputs: [*x, *x]}
        two-outputs: *two-outputs
        output-shape: *output-shape
        repeated-axis: {invalid: is_permutation, attrs: {permutation: [1, 1]}}
        negative-axis: {invalid: is_permutation, attrs: {permutation: [-1, 0]}}
        other-rank: {invalid: is_permutation, attrs: {permutation: [0, 2, 1]}}
        int64: *int64
        other-dtype: *other-dtype
        other-scale: *other-scale
    with: [$rule, {attrs: {permutation: [1, 0]}, inputs: [*x]}]

  - id: pad-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: Pad
    matrix:
      rule:
        two-inputs: {invalid: input_count, inputs: [*x, *x]}
        two-outputs: *two-outputs
        output-shape: *output-shape
        other-rank: {invalid: padding_per_axis, attrs: {padding: [[1, 1]]}}
        negative: {invalid: padding_per_axis, attrs: {padding: [*none, [-1, 0]]}}
        reflect:
          {invalid: padding_has_source, attrs: {mode: reflect, padding: &by-two [[2, 0], *none]}}
        symmetric: {invalid: padding_has_source, attrs: {mode: symmetric, padding: [*none, [0, 4]]}}
        value-in-edge-mode: {invalid: value_fits, attrs: {mode: edge, value: 1, padding: *by-two}}
        value-too-large:
          invalid: value_fits
          attrs: {value: 128, padding: *by-two}
          inputs: [{dtype: int8, shape: [2, 3]}]
        other-dtype: {invalid: same_dtype, outputs: [{dtype: float16}]}
    with: [$rule, {attrs: {padding: *by-two}, inputs: [*x]}]

  - id: concat-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: Concat
    matrix:
      rule:
        no-inputs: {invalid: input_count, inputs: []}
        two-outputs: *two-outputs
        output-shape: *output-shape
        axis-above: {invalid: axis_in_range, attrs: {axis: 2}}
        axis-below: {invalid: axis_in_range, attrs: {axis: -3}}
        other-length: {invalid: shapes_agree, inputs: [*x, {dtype: float32, shape: [2, 4]}]}
        other-rank: {invalid: shapes_agree, inputs: [*x, {dtype: float32, shape: [3]}]}
        other-dtype: {invalid: same_dtype, inputs: [*x, {dtype: float16, shape: [2, 3]}]}
    with: [$rule, {attrs: {axis: 0}, inputs: [*x, *x]}]
