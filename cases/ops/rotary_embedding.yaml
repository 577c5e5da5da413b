# RotaryEmbedding. Most tables hold random numbers, so that no wrong row or column looks right.
define:
  - &f32 {x: {dtype: float32}, table: {dtype: float32}, y: {}}
  - &floats
    f32: *f32
    f16: {x: {dtype: float16}, table: {dtype: float16}, y: {}}
    bf16: {x: {dtype: bfloat16}, table: {dtype: bfloat16}, y: {}}
  - &types
    <<: *floats
    f16-by-f32: {x: {dtype: float16}, table: {dtype: float32}, y: {}}
    qi8: {x: {dtype: int8, scale: 0.031, zero_point: -9}, table: {dtype: int8, scale: 0.0079}, y: {scale: auto}}
    qi16: {x: {dtype: int16, scale: 0.00013}, table: {dtype: int16, scale: 0.000031}, y: {scale: auto, zero_point: 0}}
  - &table {with: $type.table, shape: [$rows, $size.pairs], constant: true}
  - &x {dtype: float32, shape: [1, 2, 3, 4]}
  - &t {dtype: float32, shape: [3, 2]}

cases:
  - id: rotary-worked
    description: Halves and neighbours, at given positions and at the default ones. One element stays.
    tags: [worked, smoke]
    op: RotaryEmbedding
    matrix:
      case:
        halves: {interleaved: false, positions: null, y: [1, -4, 3, 2, 5, -1.5, -8, 3.5, 7, 9]}
        neighbours: {interleaved: true, positions: null, y: [1, 2, -4, 3, 5, -2.5, 4.5, -8, 5, 9]}
        positions: {interleaved: false, positions: {dtype: int64, data: [[1, 0]]}, y: [-1, -4, 2, 2, 5, 2, -8, 5, 7, 9]}
    attrs: {interleaved: $case.interleaved}
    inputs:
      - {dtype: float32, shape: [1, 1, 2, 5], data: [1, 2, 3, 4, 5, 2, 7, 5, 8, 9]}
      - {dtype: float32, data: [[1, 0], [0.5, 0]]}
      - {dtype: float32, data: [[0, 1], [0.5, 1]]}
      - $case.positions
    outputs: [{data: $case.y}]

  - id: rotary-pairs
    description: Whole and partial turns, beside each vector width, in batches with their own positions.
    op: RotaryEmbedding
    matrix:
      interleaved: [false, true]
      size:
        2: {depth: 2, pairs: 1}
        18: {depth: 18, pairs: 9}
        64: {depth: 64, pairs: 32}
        130: {depth: 130, pairs: 65}
        32-of-80: {depth: 80, pairs: 16}
        6-of-7: {depth: 7, pairs: 3}
      rows: [11]
    mix:
      type: *types
      positions: {default: null, i32: {dtype: int32, shape: [2, 5]}, i64: {dtype: int64, shape: [2, 5]}}
    draws: 6
    attrs: {interleaved: $interleaved}
    inputs: [{with: $type.x, shape: [2, 3, 5, $size.depth]}, *table, *table, $positions]
    outputs: [$type.y]
    exclude:
      - {type: qi8}
      - {type: f16-by-f32, size: ["2", "18", "64", "130", "32-of-80"]}
      - {type: f16, size: ["2", "64", "32-of-80", "6-of-7"]}
      - {type: bf16, size: ["2", "64", "6-of-7"]}
      - {type: qi16, size: ["18", "6-of-7"]}
      - {interleaved: interleaved=false, type: [qi16, bf16]}

  - id: rotary-axes
    description: Equal lengths hide a swap of heads and positions. One token is a step of decoding.
    op: RotaryEmbedding
    matrix:
      type: *floats
      size: {cube: {batch: 4, length: 4, pairs: 4}, token: {batch: 3, length: 1, pairs: 4}, prompt: {batch: 1, length: 131, pairs: 4}}
      positions: {default: null, given: {dtype: int64, shape: [$size.batch, $size.length]}}
      rows: [131]
    mix: {interleaved: [false, true], constant: [false, true]}
    attrs: {interleaved: $interleaved}
    inputs:
      - {with: $type.x, shape: [$size.batch, 4, $size.length, 8]}
      - &changing {<<: *table, constant: $constant}
      - *changing
      - $positions
    exclude:
      - {type: f16, size: [cube, token]}
      - {type: bf16, size: [cube, token]}

  - id: rotary-real-tables
    description: A model's own tables, which a kernel may replace with the angles that it computes.
    op: RotaryEmbedding
    matrix:
      base: [10000, 500000]
      interleaved: [false, true]
      size: {64: {depth: 64, pairs: 32}, 32-of-80: {depth: 80, pairs: 16}}
      positions:
        default: {rows: 7, given: null}
        far: {rows: 3001, given: {dtype: int32, shape: [1, 7]}}
    mix: {dtype: [float32, float16]}
    attrs: {interleaved: $interleaved}
    inputs:
      - {dtype: $dtype, shape: [1, 3, 7, $size.depth]}
      - &cos {dtype: float32, shape: [$positions.rows, $size.pairs], constant: true, data: {generator: rotary, function: cos, base: $base}}
      - {<<: *cos, data: {generator: rotary, function: sin, base: $base}}
      - $positions.given

  - id: rotary-far-positions
    description: Positions beyond 16 bits, and beyond those that a float16 can count.
    op: RotaryEmbedding
    matrix: {type: *floats, size: {small: {pairs: 1}}, rows: [70001]}
    inputs:
      - {with: $type.x, shape: [1, 2, 5, 2]}
      - *table
      - *table
      - {dtype: int64, data: [[70000, 65536, 32769, 2049, 0]]}

  - id: rotary-nonfinite
    description: A NaN spoils its own pair, and one that does not turn spoils nothing.
    tags: [nonfinite]
    op: RotaryEmbedding
    matrix: {type: *floats, interleaved: [false, true], size: {partial: {pairs: 4}}, rows: [3]}
    attrs: {interleaved: $interleaved}
    inputs: [{with: $type.x, shape: [1, 2, 3, 10], data: {generator: random, put: {1: nan, 19: inf, -1: nan}}}, *table, *table]

  - id: rotary-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: RotaryEmbedding
    matrix:
      rule:
        no-sin: {invalid: input_count, inputs: [*x, *t]}
        two-outputs: {invalid: output_count, outputs: [{}, {}]}
        output-shape: {invalid: output_shape, outputs: [{shape: [4]}]}
        too-many-pairs: {invalid: table_shapes, inputs: [*x, &wide {dtype: float32, shape: [3, 4]}, *wide]}
        too-few-rows: {invalid: positions_fit, inputs: [*x, &short {dtype: float32, shape: [2, 2]}, *short]}
        positions: {invalid: positions_fit, inputs: [*x, *t, *t, {dtype: int32, shape: [3]}]}
        integers: {invalid: real_tables, outputs: [{dtype: int32}]}
    with: [$rule, {inputs: [*x, *t, *t]}]
