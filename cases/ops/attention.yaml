# Attention. A size has B batches, H query heads, G key heads, L queries, S keys and a depth D.
#
# With q = 0 all the keys that a query sees have one weight. With a diagonal v, each column of the
# output then counts those that fall on it, so one wrong key in thousands shows even in bfloat16.
define:
  - &f32 {x: {dtype: float32}, y: {}}
  - &f16 {x: {dtype: float16}, y: {}}
  - &bf16 {x: {dtype: bfloat16}, y: {}}
  - &floats {f32: *f32, f16: *f16, bf16: *bf16}
  - &types
    <<: *floats
    qi8: {x: {dtype: int8, scale: 0.013, zero_point: -9}, y: {scale: auto}}
    qi16: {x: {dtype: int16, scale: 0.00005}, y: {scale: auto, zero_point: 0}}
  - &q {with: $type.x, shape: [$size.B, $size.H, $size.L, $size.D]}
  - &kv {with: $type.x, shape: [$size.B, $size.G, $size.S, $size.D]}
  - &zero {<<: *q, data: {generator: choice, of: [0]}}
  - &diagonal {<<: *kv, data: diagonal}
  - &layer {op: Attention, inputs: [*q, *kv, *kv], outputs: [$type.y]}
  - &small {small: {B: 2, H: 4, G: 2, L: 5, S: 19, D: 8}}
  - &x {dtype: float32, shape: [1, 2, 3, 4]}

cases:
  - id: attention-worked
    description: At a scale of ln 2 the weights are powers of two. Each option is set alone.
    tags: [worked, smoke]
    op: Attention
    matrix:
      case:
        plain: {attrs: {}, mask: null, lengths: null, y: [21, 24.333333, 12]}
        causal: {attrs: {causal: true}, mask: null, lengths: null, y: [7, 12.6, 12]}
        offset: {attrs: {causal: true, offset: -1}, mask: null, lengths: null, y: [0, 7, 9.3333333]}
        window: {attrs: {causal: true, window: 2}, mask: null, lengths: null, y: [7, 12.6, 18.666667]}
        softcap: {attrs: {softcap: 1}, mask: null, lengths: null, y: [19.121904, 19.031404, 13.385165]}
        lengths: {attrs: {}, mask: null, lengths: {dtype: int64, data: [2]}, y: [11.666667, 12.6, 9.3333333]}
        bool-mask: {attrs: {}, mask: {dtype: bool, data: [1, 0, 1]}, lengths: null, y: [23.8, 26.764706, 11.2]}
        float-mask: {attrs: {}, mask: {dtype: float32, data: [0.69314718, 0, -inf]}, lengths: null, y: [10.5, 11.666667, 8.4]}
    attrs: {with: $case.attrs, scale: 0.69314718}
    inputs:
      - {dtype: float32, shape: [1, 1, 3, 1], data: [1, 2, -1]}
      - {dtype: float32, shape: [1, 1, 3, 1], data: [0, 1, 2]}
      - {dtype: float32, shape: [1, 1, 3, 1], data: [7, 14, 28]}
      - $case.mask
      - $case.lengths
    outputs: [{data: $case.y}]

  - id: attention-worked-heads
    description: Neighbouring query heads share a key head, and the default scale is 1/√4.
    tags: [worked]
    op: Attention
    inputs:
      - {dtype: float32, shape: [1, 4, 1, 4], data: [0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4]}
      - {dtype: float32, shape: [1, 2, 2, 4], data: [0, 0, 0, 0, 0.69314718, 0, 0, 0, 0, 0, 0, 0.69314718, 0, 0, 0, 0]}
      - {dtype: float32, shape: [1, 2, 2, 1], data: [3, 9, 10, 30]}
    outputs: [{data: [6, 7, 20, 14]}]

  - id: attention-smoke
    description: Each type, on two batches of shared key heads.
    tags: [smoke]
    <<: *layer
    matrix: {type: *types, size: *small}

  - id: attention-heads
    description: A key head for each query head, for some and for all, in batches that differ.
    <<: *layer
    matrix:
      type: *floats
      size:
        each: {B: 3, H: 3, G: 3, L: 3, S: 7, D: 16}
        pairs: {B: 1, H: 6, G: 3, L: 1, S: 9, D: 32}
        triples: {B: 2, H: 6, G: 2, L: 4, S: 4, D: 4}
        all: {B: 2, H: 5, G: 1, L: 2, S: 17, D: 24}

  - id: attention-depths
    description: The depths of real heads and those beside a vector width. v has its own.
    op: Attention
    matrix:
      size: {small: {B: 1, H: 2, G: 1, L: 3, S: 21, D: $depth}}
      depth: [1, 7, 17, 40, 64, 80, 128, 256]
    mix: {type: *types, width: {same: $depth, other: 11}}
    draws: 4
    inputs: [*q, *kv, {with: $type.x, shape: [1, 1, 21, $width]}]
    outputs: [$type.y]
    exclude:
      - {type: f16, depth: [depth=1, depth=7, depth=17, depth=40, depth=80, depth=128, depth=256]}
      - {type: qi16, depth: [depth=7, depth=64, depth=128]}
      - {type: bf16}

  - id: attention-tiles
    description: Queries on either side of 64, where kernels change, and keys beside each tile.
    <<: *layer
    matrix:
      type: *floats
      causal: [false, true]
      size:
        63-queries: {B: 1, H: 1, G: 1, L: 63, S: 63, D: 16}
        64-queries: {B: 1, H: 1, G: 1, L: 64, S: 128, D: 32}
        65-queries: {B: 1, H: 2, G: 1, L: 65, S: 65, D: 16}
        130-queries: {B: 1, H: 1, G: 1, L: 130, S: 33, D: 8}
        257-keys: {B: 1, H: 2, G: 2, L: 9, S: 257, D: 16}
    exclude:
      - {causal: true, size: "257-keys"}
      - {type: f16, size: ["63-queries", "64-queries", "130-queries", "257-keys"]}
      - {type: bf16, size: ["63-queries", "64-queries", "65-queries"]}
      - {causal: causal=false, type: [f16, bf16]}
    attrs: {causal: $causal}

  - id: attention-decoding
    description: One query on thousands of keys, which kernels split and then join.
    <<: *layer
    matrix:
      type: *floats
      size:
        513: {B: 2, H: 4, G: 1, L: 1, S: 513, D: 32}
        2051: {B: 1, H: 2, G: 1, L: 1, S: 2051, D: 32}

  - id: attention-long-sums
    description: Values of one sign, whose sum stalls or overflows in a float16 accumulator.
    op: Attention
    matrix:
      type: *floats
      size:
        stalls: {B: 1, H: 1, G: 1, L: 1, S: 8192, D: 8, v: {low: 0.5, high: 1.5}}
        overflows: {B: 1, H: 1, G: 1, L: 2, S: 1024, D: 16, v: {low: 64, high: 512}}
    constant_output: true
    inputs: [*zero, *kv, {<<: *kv, data: {generator: uniform, with: $size.v}}]

  - id: attention-moving-maximum
    description: Scores that rise or fall from tile to tile, so that each rescaling counts.
    op: Attention
    matrix:
      type: *floats
      q: {rising: {low: 0.5, high: 1.5}, falling: {low: -1.5, high: -0.5}}
      size:
        few-queries: {B: 1, H: 2, G: 1, L: 2, S: 600, D: 8}
        many-queries: {B: 1, H: 1, G: 1, L: 66, S: 140, D: 8}
    inputs:
      - {<<: *q, data: {generator: uniform, with: $q}}
      - {<<: *kv, data: {generator: ramp, low: -1, high: 1}}
      - *kv

  - id: attention-late-maximum
    description: The first or the last key scores far above the rest, beyond the range of exp.
    op: Attention
    matrix:
      type: *floats
      peak: {first: {0: 400}, last: {-1: 400}}
      size: {long: {B: 1, H: 2, G: 1, L: 3, S: 531, D: 8}}
    inputs:
      - {<<: *q, data: {generator: uniform, low: 0.75, high: 1.5}}
      - {<<: *kv, data: {generator: random, put: $peak}}
      - *kv

  - id: attention-large-scores
    description: Scores near ±600 that differ by about 1, which 16 bits cannot tell apart.
    op: Attention
    matrix:
      type: *floats
      q: {high: [24], low: [-24]}
      size: {small: {B: 1, H: 2, G: 2, L: 2, S: 24, D: 16}}
    attrs: {scale: 0.125}
    inputs:
      - {<<: *q, data: {generator: choice, of: $q}}
      - {<<: *kv, data: {generator: uniform, low: 12.375, high: 12.625}}
      - *kv

  - id: attention-scale-and-softcap
    description: A given scale replaces the default. The cap comes after it, and before the mask.
    op: Attention
    matrix:
      type: *floats
      size: *small
      attrs:
        scale: {scale: 0.9}
        one: {scale: 1}
        negative: {scale: -0.2}
        softcap: {softcap: 1.5}
        wide-softcap: {scale: 4, softcap: 30}
    mix: {mask: {unmasked: null, masked: {with: $type.x, shape: [5, 19]}}}
    draws: 2
    attrs: $attrs
    inputs: [*q, *kv, *kv, $mask]
    exclude:
      - {type: f16, attrs: [scale, one, negative, softcap]}
      - {type: bf16, attrs: [scale, one, negative]}

  - id: attention-causal
    description: Each way to line the queries up with the keys, counted key by key.
    op: Attention
    matrix:
      type: *floats
      case:
        square: {L: 37, S: 37, attrs: {}}
        from-the-first-key: {L: 5, S: 70, attrs: {}}
        one-query-first-key: {L: 1, S: 9, attrs: {}}
        after-a-past: {L: 5, S: 70, attrs: {offset: 65}}
        more-queries-after-a-past: {L: 7, S: 12, attrs: {offset: 9}}
        one-query-within-a-cache: {L: 1, S: 70, attrs: {offset: 31}}
        within-a-cache: {L: 3, S: 70, attrs: {offset: 31}}
        more-queries: {L: 21, S: 9, attrs: {}}
        blind-first-rows: {L: 21, S: 9, attrs: {offset: -12}}
        long: {L: 2, S: 1026, attrs: {offset: 1023}}
        window: {L: 70, S: 70, attrs: {window: 33}}
        own-key-only: {L: 9, S: 9, attrs: {window: 1}}
        window-after-a-past: {L: 3, S: 300, attrs: {offset: 297, window: 128}}
        window-beyond-the-keys: {L: 21, S: 9, attrs: {window: 4}}
      size: {own: {B: 1, H: 2, G: 1, L: $case.L, S: $case.S, D: 40}}
    attrs: {with: $case.attrs, causal: true}
    inputs: [*zero, *kv, *diagonal]

  - id: attention-last-key
    description: Each key of a long row counts once, up to the last of a partial tile.
    op: Attention
    matrix:
      type: *floats
      size: {65: {B: 1, H: 1, G: 1, L: 2, S: 65, D: 16}, 1027: {B: 1, H: 1, G: 1, L: 1, S: 1027, D: 64}}
    inputs: [*zero, *kv, *diagonal]

  - id: attention-masks
    description: Masks that broadcast along each axis. One without a key axis hides whole rows.
    op: Attention
    matrix:
      shape: [[2, 4, 5, 19], [2, 1, 5, 19], [2, 1, 1, 19], [4, 5, 19], [4, 1, 19], [5, 19], [19], [2, 4, 5, 1]]
      mask: {bool: {dtype: bool}, float: $type.x}
      size: *small
    mix: {type: *floats, causal: [false, true], constant: [false, true]}
    draws: 3
    attrs: {causal: $causal}
    inputs: [*q, *kv, *kv, {with: $mask, shape: $shape, constant: $constant}]

  - id: attention-sparse-masks
    description: Whole tiles, and some whole rows, see no key. An empty tile must not make a NaN.
    op: Attention
    matrix:
      type: *floats
      mask:
        bool: {dtype: bool, data: {generator: diagonal}}
        infinite: {with: $type.x, data: {generator: choice, of: [0, -inf, -inf, -inf]}}
      size:
        long: {B: 1, H: 1, G: 1, L: 70, S: 100, D: 8}
        short: {B: 2, H: 2, G: 2, L: 33, S: 3, D: 8}
    inputs: [*q, *kv, *kv, {with: $mask, shape: [$size.L, $size.S]}]

  - id: attention-finite-masks
    description: Exporters hide keys with a large finite number, down to the lowest of the type.
    op: Attention
    matrix:
      type:
        f32: {<<: *f32, low: -3.4028235e38}
        f32-bert: {<<: *f32, low: -10000}
        f16: {<<: *f16, low: -65504}
        bf16: {<<: *bf16, low: -3.3895314e38}
      size: {small: {B: 2, H: 2, G: 2, L: 5, S: 70, D: 8}}
    inputs: [*q, *kv, *kv, {with: $type.x, shape: [2, 1, 1, 70], data: {generator: choice, of: [0, $type.low]}}]

  - id: attention-lengths
    description: Each batch has its own length, from none to the whole cache, counted key by key.
    op: Attention
    matrix:
      type: *floats
      attrs: {plain: {}, causal: {causal: true, offset: 63}}
      size: {cache: {B: 5, H: 2, G: 1, L: 3, S: 130, D: 16}}
    mix: {index: [int32, int64]}
    attrs: $attrs
    inputs: [*zero, *kv, *diagonal, null, {dtype: $index, data: [64, 0, 130, 1, 97]}]

  - id: attention-lengths-and-mask
    description: A mask and the lengths both apply, on random data.
    op: Attention
    matrix: {type: *types, size: *small}
    inputs: [*q, *kv, *kv, {dtype: bool, shape: [5, 19]}, {dtype: int32, data: [13, 6]}]
    outputs: [$type.y]

  - id: attention-unused-cache
    description: Beyond its length a cache holds garbage, which a weight of zero does not remove.
    tags: [nonfinite]
    op: Attention
    matrix:
      type: *floats
      garbage: {huge: 60000, infinite: inf, nan: nan}
      size: {cache: {B: 1, H: 2, G: 1, L: 2, S: 40, D: 8}}
    inputs:
      - *q
      - &cache {<<: *kv, data: {generator: random, put: {168: $garbage, 201: $garbage, -1: $garbage}}}
      - *cache
      - null
      - {dtype: int32, data: [21]}

  - id: attention-nonfinite
    description: A NaN in a query spoils its own row, and no other.
    tags: [nonfinite]
    op: Attention
    matrix: {type: *floats, size: *small}
    inputs: [{<<: *q, data: {generator: random, put: {9: nan, -1: nan}}}, *kv, *kv]

  - id: attention-no-queries
    description: No queries or no batches, so nothing is read.
    <<: *layer
    matrix:
      type: {f32: *f32}
      size: {queries: {B: 1, H: 2, G: 1, L: 0, S: 3, D: 4}, batches: {B: 0, H: 2, G: 1, L: 2, S: 3, D: 4}}

  - id: attention-real-sizes
    description: A prompt of 1,024 tokens, and a token after 32,768 others.
    tags: [slow]
    <<: *layer
    matrix:
      type: {f32: *f32, f16: *f16}
      size:
        prompt: {B: 1, H: 2, G: 1, L: 1024, S: 1024, D: 64, offset: 0}
        token: {B: 1, H: 4, G: 1, L: 1, S: 32768, D: 64, offset: 32767}
    attrs: {causal: true, offset: $size.offset}

  - id: attention-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: Attention
    matrix:
      rule:
        no-values: {invalid: input_count, inputs: [*x, *x]}
        two-outputs: {invalid: output_count, outputs: [{}, {}]}
        output-shape: {invalid: output_shape, outputs: [{shape: [1, 3, 2, 4]}]}
        depths: {invalid: head_shapes, inputs: [*x, {dtype: float32, shape: [1, 2, 3, 5]}, *x]}
        keys: {invalid: head_shapes, inputs: [*x, *x, {dtype: float32, shape: [1, 2, 4, 4]}]}
        heads: {invalid: heads_divide, inputs: [{dtype: float32, shape: [1, 3, 3, 4]}, *x, *x]}
        mask-shape: {invalid: mask_fits, inputs: [*x, *x, *x, {dtype: bool, shape: [3, 2]}]}
        mask-type: {invalid: mask_fits, inputs: [*x, *x, *x, {dtype: int32, shape: [3]}]}
        lengths: {invalid: lengths_fit, inputs: [*x, *x, *x, null, {dtype: int32, shape: [2]}]}
        scale: {invalid: score_factors, attrs: {scale: inf}}
        softcap: {invalid: score_factors, attrs: {softcap: 0}}
        window-alone: {invalid: causal_window, attrs: {window: 2}}
        empty-window: {invalid: causal_window, attrs: {causal: true, window: 0}}
        integers: {invalid: real_heads, outputs: [{dtype: int32}]}
    with: [$rule, {inputs: [*x, *x, *x]}]
