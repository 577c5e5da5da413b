# Permute, onert's transfer between two buffers. A type label that starts with q is quantized.
define:
  # The source's type x, and the destination's type y.
  - &f32 {x: &float {dtype: float32}, y: *float}
  - &i32 {x: {dtype: int32, data: patterns}, y: {dtype: int32}}
  - &i64 {x: {dtype: int64, data: patterns}, y: {dtype: int64}}
  - &qu8 {x: &u8-codes {dtype: uint8, scale: 0.037, zero_point: 121}, y: *u8-codes}
  - &qi8 {x: &i8-codes {dtype: int8, scale: 0.029, zero_point: -14}, y: *i8-codes}
  - &qi16 {x: &i16-codes {dtype: int16, scale: 0.00013}, y: *i16-codes}
  - &symmetric {dtype: int8, scale: 0.011}
  - &widths {f32: *f32, qu8: *qu8, qi16: *qi16, i64: *i64}
  - &copied
    <<: *widths
    i32: *i32
    qi8: *qi8
    u32: {x: {dtype: uint32, data: patterns}, y: {dtype: uint32}}
    u8: {x: {dtype: uint8, data: patterns}, y: {dtype: uint8}}
    bool: {x: {dtype: bool}, y: {dtype: bool}}
    f16: {x: {dtype: float16}, y: {dtype: float16}}
  - &quantizing
    f32-qu8: &f32-qu8 {x: *float, y: *u8-codes}
    f32-qi8: {x: *float, y: *i8-codes}
    f32-qi8-symmetric: {x: *float, y: *symmetric}
    f32-qi16: {x: *float, y: *i16-codes}
  - &converted
    <<: *quantizing
    qu8-f32: &qu8-f32 {x: *u8-codes, y: *float}
    qi8-f32: {x: *i8-codes, y: *float}
    qi8-symmetric-f32: {x: *symmetric, y: *float}
    qi16-f32: {x: *i16-codes, y: *float}
  - &all {<<: [*copied, *converted]}
  - &moves [copy, nhwc_to_nchw, nchw_to_nhwc]

  # For a source whose interior is [2, 3, 4, 5]: the destination's shape, bare and padded.
  - &layouts
    copy: {type: copy, bare: [2, 3, 4, 5], padded: [3, 6, 5, 9]}
    nhwc_to_nchw: {type: nhwc_to_nchw, bare: [2, 5, 3, 4], padded: [3, 8, 4, 8]}
    nchw_to_nhwc: {type: nchw_to_nhwc, bare: [2, 4, 5, 3], padded: [3, 7, 6, 7]}
  - &none [0, 0]
  - &source-padding [[1, 0], [0, 2], [1, 1], [2, 1]]
  - &destination-padding [[0, 1], [2, 1], [1, 0], [1, 3]]
  - &unpadded
    op: Permute
    attrs: {type: $move}
    inputs: [{with: $type.x, shape: $shape}]
    outputs: [$type.y]

cases:
  - id: permute-worked
    description: Where each element of a [1, 2, 2, 3] tensor lands.
    tags: [smoke, worked]
    op: Permute
    matrix:
      move:
        copy: {type: copy, shape: [1, 2, 2, 3], y: &count [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}
        nhwc_to_nchw:
          {type: nhwc_to_nchw, shape: [1, 3, 2, 2], y: [0, 3, 6, 9, 1, 4, 7, 10, 2, 5, 8, 11]}
        nchw_to_nhwc:
          {type: nchw_to_nhwc, shape: [1, 2, 3, 2], y: [0, 6, 1, 7, 2, 8, 3, 9, 4, 10, 5, 11]}
      dtype: [float32, int32, uint8]
    attrs: {type: $move.type}
    inputs: [{dtype: $dtype, shape: [1, 2, 2, 3], data: *count}]
    outputs: [{shape: $move.shape, data: $move.y}]

  - id: permute-worked-padding
    description: The destination's padding keeps its bytes, or is zero bytes, not the zero point.
    tags: [smoke, worked]
    op: Permute
    matrix:
      destination:
        given:
          tensor: {with: *u8-codes, data: [[21, 22, 23], [24, 25, 26], [27, 28, 29]]}
          y: [[21, 2, 3], [24, 5, 6], [27, 28, 29]]
        none: {tensor: null, y: [[0, 2, 3], [0, 5, 6], [0, 0, 0]]}
    attrs: {type: copy, source_padding: [[1, 0], [1, 0]], destination_padding: [[0, 1], [1, 0]]}
    inputs:
      - {with: *u8-codes, data: [[7, 8, 9], [1, 2, 3], [4, 5, 6]]}
      - $destination.tensor
    outputs: [{data: $destination.y}]

  - id: permute-worked-converts
    description: Quantizing uses the destination's parameters, and dequantizing the source's.
    tags: [smoke, worked]
    op: Permute
    matrix:
      case:
        quantizes:
          x: {dtype: float32, data: [0.3, -0.3, 1.7, -1.7, 99, -99]}
          y: {dtype: uint8, scale: 0.5, zero_point: 128, data: [129, 131, 255, 127, 125, 0]}
        dequantizes:
          x: {dtype: int8, scale: 0.5, zero_point: 4, data: [-128, 127, 4, 5, 0, -1]}
          y: {dtype: float32, data: [-66, 0, -2, 61.5, 0.5, -2.5]}
    attrs: {type: nhwc_to_nchw}
    inputs: [{with: $case.x, shape: [1, 1, 3, 2]}]
    outputs: [$case.y]

  - id: permute-types
    description: Each type that is moved or converted, under each layout change.
    <<: *unpadded
    matrix:
      type: {<<: *all, bf16: {x: {dtype: bfloat16}, y: {}}}
      move: *moves
      shape: [[3, 17, 3, 19]]

  - id: permute-padded
    description: Padding on either side is skipped, and the destination's is left as it was.
    op: Permute
    matrix:
      type: *all
      layout: *layouts
      padded:
        source: {from: *source-padding, x: [3, 5, 6, 8], to: null, y: $layout.bare}
        destination: {from: null, x: [2, 3, 4, 5], to: *destination-padding, y: $layout.padded}
        both: {from: *source-padding, x: [3, 5, 6, 8], to: *destination-padding, y: $layout.padded}
    attrs: {type: $layout.type, source_padding: $padded.from, destination_padding: $padded.to}
    inputs: [{with: $type.x, shape: $padded.x}, {with: $type.y, shape: $padded.y}]
    exclude:
      - type: [i32, i64, u32, u8, bool, f16, f32-qi8-symmetric, qi8-symmetric-f32]
        padded: [source, destination]
      - {type: [qi8, bool, f16, qu8-f32]}
      - {layout: copy, type: [qu8, qi16, qi8-f32, qi8-symmetric-f32, qi16-f32]}
      - {layout: nchw_to_nhwc, type: [qu8, qi8-f32, qi8-symmetric-f32, qi16-f32]}
      - {padded: destination, type: [qu8, qi16, qi8-f32, qi16-f32]}
      - {padded: source, type: [qu8, qi16, qi16-f32]}

  - id: permute-padded-without-destination
    description: With no destination given, the padding is zero bytes, whatever the zero point.
    op: Permute
    matrix: {type: {<<: *widths, f32-qu8: *f32-qu8, qu8-f32: *qu8-f32}, move: *moves}
    attrs: {type: $move, source_padding: *source-padding, destination_padding: *destination-padding}
    inputs: [{with: $type.x, shape: [3, 5, 6, 8]}]
    outputs: [$type.y]
    exclude: [{type: [qu8-f32, qu8, qi16]}]

  - id: permute-padding-patterns
    description: Padding on one axis only, or equal on both sides, is not a contiguous copy.
    op: Permute
    matrix:
      type: {f32: *f32, f32-qu8: *f32-qu8}
      move: *moves
      padding:
        zeros: {from: [*none, *none, *none, *none], to: [*none, *none, *none, *none]}
        row-ends: {from: [*none, *none, *none, [0, 3]], to: null}
        outer: {from: [[1, 1], *none, *none, *none], to: [*none, [0, 2], *none, *none]}
        rows: {from: [*none, *none, [0, 1], *none], to: [*none, *none, *none, [1, 0]]}
        equal: {from: &border [*none, *none, [1, 1], [1, 2]], to: *border}
    attrs: {type: $move, source_padding: $padding.from, destination_padding: $padding.to}
    inputs: [{with: $type.x, shape: [4, 3, 5, 7]}]
    outputs: [$type.y]

  - id: permute-keeps-equal-padding
    description: Equal padding on both sides still leaves the destination's own bytes in place.
    op: Permute
    matrix: {type: {f32: *f32, qu8: *qu8}, constant: [false, true]}
    attrs: {type: copy, source_padding: *border, destination_padding: *border}
    inputs:
      - {with: $type.x, shape: [2, 3, 5, 7]}
      - {with: $type.y, shape: [2, 3, 5, 7], constant: $constant}

  - id: permute-lookalike-shapes
    description: Equal and unit axes, where a wrong order or a plain copy has the right shape.
    <<: *unpadded
    matrix:
      type: {f32: *f32, qu8: *qu8, f32-qu8: *f32-qu8}
      move: [nhwc_to_nchw, nchw_to_nhwc]
      shape: [[3, 3, 3, 3], [2, 1, 1, 7], [2, 7, 1, 1], [2, 1, 5, 3], [2, 5, 3, 1], [1, 9, 9, 3],
              [1, 4, 8, 16], [1, 17, 3, 33]]
    exclude: [{type: qu8}]

  - id: permute-cube
    description: With equal lengths, only the values show that each type's layout was changed.
    <<: *unpadded
    matrix: {type: *all, shape: [[2, 3, 3, 3]], move: [nhwc_to_nchw, nchw_to_nhwc]}
    exclude:
      - {type: [f32, qu8, f32-qu8, u32, u8, f32-qi8-symmetric, qi8-symmetric-f32]}
      - {type: [qi8, bool, f16, qi16, qu8-f32, qi8-f32]}

  - id: permute-other-ranks
    description: Only rank 4 has a layout; any other rank is copied.
    <<: *unpadded
    matrix:
      type: {f32: *f32, qu8-f32: *qu8-f32}
      move: *moves
      shape: [[], [19], [5, 5], [3, 3, 3], [2, 3, 2, 4, 5], [2, 1, 3, 2, 2, 3]]
    exclude:
      - {type: qu8-f32, shape: []}
      - {type: qu8-f32, move: [copy, nhwc_to_nchw]}
      - {type: qu8-f32, shape: [shape=5x5, shape=3x3x3, shape=2x3x2x4x5]}

  - id: permute-other-ranks-padded
    description: Padded rows are copied one by one at every rank.
    op: Permute
    matrix:
      type: {f32: *f32, qi16: *qi16, f32-qu8: *f32-qu8}
      move: [copy, nhwc_to_nchw]
      rank:
        rank1: {from: [[2, 1]], x: [12], to: [[1, 3]], y: [13]}
        rank2: {from: [[1, 0], [0, 2]], x: [4, 7], to: [[0, 2], [1, 0]], y: [5, 6]}
        rank3:
          {from: [*none, [1, 1], [2, 0]], x: [3, 6, 7], to: [[1, 0], *none, [0, 1]], y: [4, 4, 6]}
        rank5:
          from: [[1, 0], *none, [0, 1], *none, [1, 1]]
          x: [3, 2, 4, 2, 5]
          to: [*none, [1, 0], *none, [0, 1], [2, 0]]
          y: [2, 3, 3, 3, 5]
    attrs: {type: $move, source_padding: $rank.from, destination_padding: $rank.to}
    inputs: [{with: $type.x, shape: $rank.x}, {with: $type.y, shape: $rank.y}]
    exclude: [{type: qi16, move: copy}]

  - id: permute-threads
    description: Work is split by element or by batch, into parts of unequal size.
    <<: *unpadded
    matrix:
      type: {<<: *widths, f32-qu8: *f32-qu8, qu8-f32: *qu8-f32}
      move: *moves
      shape: [[7, 23, 19, 25]]
    exclude: [{type: [qi16, i64], move: [copy, nchw_to_nhwc]}]

  - id: permute-threads-padded
    description: A padded copy is split along its longest outer axis.
    op: Permute
    matrix: {move: *moves}
    attrs: {type: $move, source_padding: *source-padding, destination_padding: *destination-padding}
    inputs: [{dtype: float32, shape: [4, 103, 15, 22]}]

  - id: permute-raw-copy
    description: Equal storage types are copied raw, though only one side is quantized or bool.
    <<: *unpadded
    matrix:
      type:
        qu8-u8: {x: *u8-codes, y: {dtype: uint8}}
        u8-qu8: {x: {dtype: uint8, data: patterns}, y: *u8-codes}
        qi8-i8: {x: *i8-codes, y: {dtype: int8}}
        i16-qi16: {x: {dtype: int16, data: patterns}, y: *i16-codes}
        bool-u8: {x: {dtype: bool}, y: {dtype: uint8}}
        bool-qu8: {x: {dtype: bool}, y: *u8-codes}
        u8-bool: {x: {dtype: uint8}, y: {dtype: bool}}
        u8-bool-unnormalized: {x: {dtype: uint8, data: patterns}, y: {dtype: bool}}
      move: [copy, nhwc_to_nchw]
      shape: [[2, 3, 4, 5]]
    exclude: [{type: [qu8-u8, qi8-i8, bool-qu8, u8-bool]}]

  - id: permute-quantizes-edges
    description: Ties and their neighbours, and quotients that wrap if cast before they are clamped.
    op: Permute
    matrix:
      type:
        qu8-even: {dtype: uint8, zero_point: 128}
        qu8-odd: {dtype: uint8, zero_point: 65}
        qi8: {dtype: int8}
        qi16: {dtype: int16}
      move: [copy, nchw_to_nhwc]
      data:
        halves: {generator: ramp, low: -8, high: 7.875}
        beside: {generator: choice, of: [0.12499, 0.12501, -0.12499, -0.12501, 0.37499, -0.62501]}
        past-int16: {generator: magnitudes, low: 3, high: 20}
        past-int32: {generator: magnitudes, low: 20, high: 100}
    attrs: {type: $move}
    inputs: [{dtype: float32, shape: [2, 4, 2, 8], data: $data}]
    outputs: [{with: $type, scale: 0.25}]

  - id: permute-limit-codes
    description: The lowest and highest codes, and 16-bit zero points, in both directions.
    <<: *unpadded
    matrix:
      type:
        qi16: {x: {<<: *i16-codes, data: special}, y: *i16-codes}
        qi8-f32: {x: {<<: *symmetric, data: special}, y: *float}
        qi16-f32: {x: {<<: *i16-codes, zero_point: 901, data: special}, y: *float}
        f32-qi16: {x: *float, y: {<<: *i16-codes, zero_point: 901}}
      move: *moves
      shape: [[2, 3, 4, 5]]

  - id: permute-empty
    description: An empty source returns at once, before its type is looked at.
    <<: *unpadded
    matrix:
      type: {f32: *f32, f32-qu8: *f32-qu8, f16-i64: {x: {dtype: float16}, y: {dtype: int64}}}
      move: *moves
      shape: [[0, 2, 3, 4], [1, 2, 3, 0]]

  - id: permute-empty-interior
    description: With no interior to move, the destination comes back as it was.
    op: Permute
    matrix:
      source:
        empty: {shape: [0, 4], from: null}
        all-padding: {shape: [2, 4], from: [[1, 1], *none]}
    attrs: {type: copy, source_padding: $source.from, destination_padding: [[2, 1], [0, 1]]}
    inputs: [{dtype: float32, shape: $source.shape}, {dtype: float32, shape: [3, 5]}]

  - id: permute-constant-source
    description: A constant source is moved into each run's own destination.
    op: Permute
    matrix: {type: {f32: *f32, qu8-f32: *qu8-f32}, layout: *layouts}
    attrs: {type: $layout.type, destination_padding: *destination-padding}
    inputs:
      - {with: $type.x, shape: [2, 3, 4, 5], constant: true}
      - {with: $type.y, shape: $layout.padded}

  - id: permute-special-values
    description: A copy does no arithmetic, so NaN, infinities, subnormals and -0 survive.
    tags: [nonfinite, subnormal]
    <<: *unpadded
    matrix:
      type:
        f32: {x: {dtype: float32, data: special}, y: {}}
        f16: {x: {dtype: float16, data: special}, y: {}}
      move: *moves
      shape: [[2, 3, 4, 5]]

  - id: permute-quantizes-infinities
    description: Infinities saturate on the way.
    tags: [nonfinite]
    op: Permute
    matrix: {type: *quantizing}
    attrs: {type: nhwc_to_nchw}
    inputs: [{dtype: float32, shape: [1, 2, 3, 4], data: {generator: choice, of: [inf, -inf, 1]}}]
    outputs: [$type.y]

  - id: permute-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: Permute
    matrix:
      rule:
        three-inputs: {invalid: input_count, inputs: [&x {dtype: float32, shape: [2, 3]}, *x, *x]}
        two-outputs: {invalid: output_count, outputs: [{}, {}]}
        output-shape: {invalid: output_shape, outputs: [{shape: [3, 2]}]}
        short-padding: {invalid: padding_per_axis, attrs: {type: copy, source_padding: [*none]}}
        negative-padding:
          {invalid: padding_per_axis, attrs: {type: copy, destination_padding: [*none, [-1, 0]]}}
        excess-padding:
          {invalid: padding_fits, attrs: {type: copy, source_padding: [[2, 1], *none]}}
        destination-shape: {invalid: destination_matches, inputs: [*x, {<<: *x, shape: [2, 4]}]}
        destination-type: {invalid: destination_matches, inputs: [*x, *x], outputs: [*u8-codes]}
        per-axis: {invalid: per_tensor, outputs: [{dtype: int8, scale: [1, 2], axis: 0}]}
        int64: {invalid: no_quantized_int64, outputs: [{dtype: int64, scale: 0.5}]}
        float-to-plain: {invalid: transferable_types, outputs: [{dtype: int32}]}
        plain-to-float:
          {invalid: transferable_types, inputs: [{<<: *x, dtype: uint8}], outputs: [*float]}
        neither-float:
          {invalid: transferable_types, inputs: [&q {<<: [*u8-codes, *x]}], outputs: [*i8-codes]}
        requantizing: {invalid: same_quantization, inputs: [*q], outputs: [{scale: 0.5}]}
    with: [$rule, {attrs: {type: copy}, inputs: [*x]}]
