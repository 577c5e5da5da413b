# The 8-bit and 4-bit floats, the 4-bit integers, and block scales.
define:
  - &floats {e4m3: float8_e4m3fn, e5m2: float8_e5m2, e2m1: float4_e2m1fn}
  - &powers {generator: choice, of: [0.03125, 0.0625, 0.125, 0.25, 0.5]}
  - &halves {generator: choice, of: [0.01000213623046875, 0.033294677734375, 0.07000732421875, 0.1099853515625]}
  - &stored
    e4m3: {dtype: float8_e4m3fn, data: patterns}
    e5m2: {dtype: float8_e5m2, data: patterns}
    e2m1: {dtype: float4_e2m1fn, data: patterns}
    i4: {dtype: int4}
    u4: {dtype: uint4, scale: 0.3, zero_point: 7}
    scaled-e5m2: {dtype: float8_e5m2, scale: 0.03, data: patterns}
  # Weights as runtimes store them, in blocks along the last axis.
  - &blocked
    int4: {dtype: int4, axis: -1, scale: random}
    uint4: {dtype: uint4, axis: -1, scale: random, zero_point: patterns}
    signed-scales: {dtype: uint4, axis: -1, scale: normal, zero_point: 8}
    offsets: {dtype: uint4, axis: -1, scale: random, offset: random}
    int8: {dtype: int8, axis: -1, scale: {generator: uniform, low: 0.001, high: 0.01}}
    mxfp4: {dtype: float4_e2m1fn, axis: -1, scale: *powers}
    mxfp8: {dtype: float8_e4m3fn, axis: -1, scale: {cycle: [0.001953125, 0.0078125, 0.00390625]}}
  - &x {dtype: float32, shape: [2, 4]}
  - &w {dtype: int4, shape: [2, 4], axis: 1, block_size: 2, scale: 0.5}

cases:
  - id: low-bit-cast-worked
    description: Ties, subnormals, and what lies beyond the largest value, with and without saturate.
    tags: [worked, nonfinite, subnormal]
    op: Cast
    matrix:
      to:
        e4m3:
          dtype: float8_e4m3fn
          x: &e4m3 [0.001, 0.0009765625, 0.0029296875, 17, 19, -0, 464, 465, inf, -inf, nan]
          y: [0.001953125, 0, 0.00390625, 16, 20, -0, 448, 448, 448, -448, nan]
          attrs: {}
        e4m3-unsaturated:
          dtype: float8_e4m3fn
          x: *e4m3
          y: [0.001953125, 0, 0.00390625, 16, 20, -0, 448, nan, nan, nan, nan]
          attrs: {saturate: false}
        e5m2:
          dtype: float8_e5m2
          x: &e5m2 [7.62939453125e-6, 1e-5, 9, 11, 61439, 61440, -inf, nan]
          y: [0, 1.52587890625e-5, 8, 12, 57344, 57344, -57344, nan]
          attrs: {}
        e5m2-unsaturated:
          dtype: float8_e5m2
          x: *e5m2
          y: [0, 1.52587890625e-5, 8, 12, 57344, inf, -inf, nan]
          attrs: {saturate: false}
        e2m1:
          dtype: float4_e2m1fn
          x: [0.25, 0.26, 0.75, 1.25, 1.75, 2.5, 3.5, 5, 5.1, 100, -inf, -0.1]
          y: [0, 0.5, 1, 1, 2, 2, 4, 4, 6, 6, -6, -0]
          attrs: {}
        int4: {dtype: int4, x: [-8.9, -0.9, 1.5, 7.9], y: [-8, 0, 1, 7], attrs: {}}
    attrs: $to.attrs
    inputs: [{dtype: float32, data: $to.x}]
    outputs: [{dtype: $to.dtype, data: $to.y}]

  - id: low-bit-cast-every-half
    description: Every 16-bit pattern to each small float, which holds each tie and its neighbours.
    tags: [nonfinite, subnormal]
    op: Cast
    matrix: {from: [float16, bfloat16], to: *floats, saturate: [true, false]}
    exclude: [{to: e2m1, saturate: false}]
    attrs: {saturate: $saturate}
    inputs: [{dtype: $from, shape: [65536], data: patterns}]
    outputs: [{dtype: $to}]

  - id: low-bit-cast-rounds-once
    description: One float32 step beyond a tie, which a detour through 16 bits rounds the other way.
    op: Cast
    matrix:
      to:
        e4m3: {dtype: float8_e4m3fn, of: [1.0625001, 1.1874999, -17.000002, -18.999998]}
        e5m2: {dtype: float8_e5m2, of: [1.1250001, 1.3749999, -9.000001, -10.999999]}
        e2m1: {dtype: float4_e2m1fn, of: [1.2500001, 1.7499999, -2.5000002, -5.0000005]}
    inputs: [{dtype: float32, shape: [37], data: {generator: choice, of: $to.of}}]
    outputs: [{dtype: $to.dtype}]

  - id: low-bit-cast-every-code
    description: Every code of each low-bit type, to wider types and to one another.
    tags: [nonfinite, subnormal]
    op: Cast
    matrix:
      from: [float8_e4m3fn, float8_e5m2, float4_e2m1fn, int4, uint4]
      to: [float32, float16, bfloat16, float8_e4m3fn, float8_e5m2, int32, bool]
    inputs: [{dtype: $from, shape: [259], data: patterns}]
    outputs: [{dtype: $to}]

  - id: low-bit-cast-from-integers
    description: Integers into each low-bit type, at an odd length that leaves half a packed byte.
    op: Cast
    matrix: {from: [int8, int32], to: [float8_e4m3fn, float8_e5m2, float4_e2m1fn, int4, uint4]}
    inputs: [{dtype: $from, shape: [3, 33]}]
    outputs: [{dtype: $to}]
    exclude: [{to: [float8_e4m3fn, float8_e5m2, int4]}]

  - id: low-bit-movement
    description: Rows of odd length, so that packed 4-bit values change halves as they move.
    tags: [nonfinite]
    op: $move.op
    matrix:
      type: *stored
      move:
        reshape: {op: Reshape, attrs: {shape: [21, 5]}, more: null}
        transpose: {op: Transpose, attrs: {permutation: [2, 0, 1]}, more: null}
        pad: {op: Pad, attrs: {padding: [[0, 0], [1, 0], [1, 2]], value: 3}, more: null}
        reflect: {op: Pad, attrs: {padding: [[0, 0], [0, 0], [3, 1]], mode: reflect}, more: null}
        concat: {op: Concat, attrs: {axis: 2}, more: {with: $type, shape: [3, 5, 2]}}
        permute: {op: Permute, attrs: {type: copy, source_padding: [[0, 0], [1, 0], [1, 1]]}, more: null}
        split: {op: Split, attrs: {axis: 2, sizes: [3, 4]}, more: null}
        gather: {op: Gather, attrs: {axis: 2}, more: {dtype: int32, shape: [9]}}
    attrs: $move.attrs
    inputs: [{with: $type, shape: [3, 5, 7]}, $move.more]

  - id: low-bit-rescaled-movement
    description: Under another scale, finite codes saturate, but an infinity that is moved stays one.
    tags: [nonfinite]
    op: $move.op
    matrix:
      scale: [0.125, 2]
      move:
        pad: {op: Pad, attrs: {padding: [[1, 2]], value: 1000000}, more: null}
        concat: {op: Concat, attrs: {axis: 0}, more: {dtype: float8_e5m2, scale: 0.25, data: [-inf, 7]}}
    attrs: $move.attrs
    inputs: [{dtype: float8_e5m2, scale: 0.5, data: [1, inf, -inf, nan, 57344, -57344, -3]}, $move.more]
    outputs: [{dtype: float8_e5m2, scale: $scale}]

  - id: blocked-transpose
    description: Each block's scale, zero point and offset move with its codes.
    op: Transpose
    matrix: {type: *blocked}
    attrs: {permutation: [2, 0, 1]}
    inputs: [{with: $type, shape: [3, 2, 21], block_size: 8}]

  - id: blocked-dequantize-worked
    description: A short last block, blocks down the columns, a negative and a zero scale, and MX.
    tags: [worked]
    op: Dequantize
    matrix:
      x:
        rows:
          type: {dtype: uint4, axis: 1, scale: [[0.5, 0.25], [1, 2]], zero_point: 8}
          codes: [[0, 15, 9], [7, 8, 12]]
          y: [[-4, 3.5, 0.25], [-1, 0, 8]]
        columns:
          type: {dtype: int4, axis: 0, scale: [[1, 2], [3, 4]], zero_point: [[0, 1], [-2, 0]]}
          codes: [[-8, 7], [1, 2], [3, -1]]
          y: [[-8, 12], [1, 2], [15, -4]]
        offsets:
          type: {dtype: uint4, axis: 0, scale: [-0.5, 0, 2], offset: [1, 7, -10]}
          codes: [2, 5, 3, 9, 15]
          y: [0, -1.5, 7, 7, 20]
        mxfp4:
          type: {dtype: float4_e2m1fn, axis: 0, scale: [0.125, 1024]}
          codes: [-6, 0.5, 1.5, -3]
          y: [-0.75, 0.0625, 1536, -3072]
    inputs: [{with: $x.type, block_size: 2, data: $x.codes}]
    outputs: [{data: $x.y}]

  - id: blocked-dequantize
    description: Blocks that fill the axis, leave a short one and outrun it, along either axis.
    op: Dequantize
    matrix: {type: *blocked, shape: [[3, 64], [35, 71], [4, 9]]}
    mix: {axis: [0, 1], block: [16, 32], y: [float32, float16, bfloat16], constant: [true, false]}
    draws: 2
    inputs: [{with: $type, shape: $shape, axis: $axis, block_size: $block, constant: $constant}]
    outputs: [{dtype: $y}]
    exclude:
      - {block: block=32, type: [int4, uint4, signed-scales, mxfp4, mxfp8]}
      - {y: float32, type: [uint4, offsets, int8, mxfp4, mxfp8]}
      - {shape: shape=4x9, axis: axis=1}

  - id: low-bit-quantize-worked
    description: Saturation at both ends of 4 bits and of the small floats, and a scale for each block.
    tags: [worked, nonfinite]
    op: Quantize
    matrix:
      y:
        int4: {type: {dtype: int4, scale: 0.5, zero_point: -2}, codes: [-8, -4, -1, 3, 7, 7]}
        e5m2: {type: {dtype: float8_e5m2, scale: 0.5}, codes: [-192, -2, 1.25, 5, 2048, 57344]}
        e2m1: {type: {dtype: float4_e2m1fn, scale: 2}, codes: [-6, -0.5, 0.5, 1, 6, 6]}
        blocks:
          type: {dtype: uint4, shape: [6], axis: 0, block_size: 2, scale: [10, 0.2, 100], offset: [-110, 0, 0]}
          codes: [1, 11, 3, 12, 10, 15]
    inputs: [{dtype: float32, data: [-100, -1, 0.6, 2.4, 1000, inf]}]
    outputs: [{with: $y.type, data: $y.codes}]

  - id: low-bit-quantize
    description: Random values over each type's range and beyond it, per tensor, per axis and in blocks.
    op: Quantize
    matrix:
      dtype: [int4, uint4, float8_e4m3fn, float8_e5m2, float4_e2m1fn]
      scales:
        tensor: {scale: 0.037}
        axis: {axis: 0, scale: {cycle: [0.02, 0.05, 0.11]}}
        blocks: {axis: 1, block_size: 32, scale: random}
    mix: {x: [float32, float16, bfloat16]}
    inputs: [{dtype: $x, shape: [9, 75]}]
    outputs: [{with: $scales, dtype: $dtype, shape: [9, 75]}]

  - id: blocked-fully-connected-worked
    description: Two blocks in each row of weights, each with its own scale and offset.
    tags: [worked, smoke]
    op: FullyConnected
    inputs:
      - {dtype: float32, data: [[1, 2, 3, 4]]}
      - dtype: uint4
        axis: 1
        block_size: 2
        scale: [[0.5, 2], [1, 0.25]]
        zero_point: 8
        offset: [[0, 1], [-1, 0]]
        data: [[10, 4, 9, 7], [15, 0, 12, 8]]
        constant: true
      - {dtype: float32, data: [100, 200], constant: true}
    outputs: [{data: [[102, 191]]}]

  - id: blocked-fully-connected
    description: One row and several, with whole blocks and a short last one, in each weight format.
    op: FullyConnected
    matrix: {weights: *blocked, rows: [1, 7], depth: [64, 200, 1024]}
    draws: 2
    mix:
      dtype: [float32, float16, bfloat16]
      block: [16, 32, 128]
      bias: {bias: {dtype: $dtype, shape: [67], constant: true}, no-bias: null}
    inputs:
      - {dtype: $dtype, shape: [$rows, $depth]}
      - {with: $weights, shape: [67, $depth], block_size: $block, constant: true}
      - $bias
    exclude:
      - {depth: depth=200, weights: [int4, uint4, offsets, int8, mxfp4, mxfp8]}
      - {depth: depth=64, weights: [uint4, signed-scales, mxfp4, mxfp8]}

  - id: blocked-fully-connected-exact
    description: >-
      Exact sums, in which one wrong code or scale shows. Each run of x holds 127, so that it loses
      nothing when it is quantized on the fly.
    op: FullyConnected
    matrix:
      weights: {int4: {dtype: int4}, uint4: {dtype: uint4, zero_point: 8}, mxfp4: {dtype: float4_e2m1fn}}
      rows: [1, 5]
    inputs:
      - {dtype: float32, shape: [$rows, 512], data: {generator: choice, of: [127, -127, 1, -2, 3]}}
      - {with: $weights, shape: [19, 512], axis: 1, block_size: 32, scale: *powers, constant: true}

  - id: blocked-fully-connected-exact-tail
    description: The same with a short last block, for one token and for a prompt's many rows.
    op: FullyConnected
    matrix:
      weights: {int4: {dtype: int4}, uint4: {dtype: uint4, zero_point: patterns}, int8: {dtype: int8}}
      rows: [1, 67]
    inputs:
      - {dtype: float32, shape: [$rows, 88], data: {generator: choice, of: [127, -127, 1, -2]}}
      - {with: $weights, shape: [19, 88], axis: 1, block_size: 32, scale: *powers, constant: true}

  - id: blocked-fully-connected-half-scales
    description: Whole blocks with float16 scales, as LiteRT and ggml store them.
    op: FullyConnected
    matrix: {block: [16, 32, 128], count: [3, 37], rows: [[1, 256], [2, 9, 256]]}
    mix:
      weights: {int4: {dtype: int4}, uint4: {dtype: uint4, zero_point: 8}}
      bias: {bias: {dtype: float32, shape: [$count], constant: true}, no-bias: null}
    inputs:
      - {dtype: float32, shape: $rows}
      - {with: $weights, shape: [$count, 256], axis: 1, block_size: $block, scale: *halves, constant: true}
      - $bias
    exclude: [{block: block=16, weights: uint4}]

  - id: low-bit-fully-connected
    description: Low-bit weights without blocks, and products in which x is low-bit too.
    op: FullyConnected
    matrix:
      types:
        int4-weights: {x: {dtype: float32}, w: &per_row {dtype: int4, axis: 0, scale: {cycle: [0.1, 0.3]}}, y: {}}
        int8-by-int4: {x: {dtype: int8, scale: 0.02, zero_point: -5}, w: *per_row, y: {dtype: int8, scale: auto}}
        fp8-weights: {x: {dtype: bfloat16}, w: {dtype: float8_e4m3fn, scale: 0.003}, y: {}}
        fp8: {x: {dtype: float8_e5m2}, w: {dtype: float8_e4m3fn}, y: {dtype: float32}}
        mx: {x: &mx {dtype: float4_e2m1fn, axis: 1, block_size: 32, scale: *powers}, w: *mx, y: {dtype: float32}}
      depth: [33, 256]
    inputs:
      - {with: $types.x, shape: [9, $depth]}
      - {with: $types.w, shape: [61, $depth], constant: true}
    outputs: [$types.y]

  - id: blocked-gather-worked
    description: Each row of an embedding table is decoded with its own blocks' scales.
    tags: [worked]
    op: Gather
    inputs:
      - {dtype: int4, axis: 1, block_size: 2, scale: [[1, 10], [0.5, 2]], data: [[1, 2, 3], [-4, 5, -6]]}
      - {dtype: int32, data: [1, 0, -1]}
    outputs: [{data: [[-2, 2.5, -12], [1, 2, 30], [-2, 2.5, -12]]}]

  - id: blocked-gather
    description: Embedding tables in each weight format, read across the blocks and along them.
    op: Gather
    matrix: {table: *blocked, axis: [0, 1]}
    mix: {y: [float32, float16], index: [int32, int64]}
    attrs: {axis: $axis}
    inputs:
      - {with: $table, shape: [50, 72], block_size: 32, constant: true}
      - {dtype: $index, shape: [2, 9]}
    outputs: [{dtype: $y}]
    exclude: [{y: float16, table: [int4, uint4, signed-scales, offsets, mxfp4, mxfp8]}]

  - id: blocked-gather-half-scales
    description: An embedding table of whole blocks with float16 scales.
    op: Gather
    matrix: {block: [2, 32], index: [int32, int64]}
    inputs:
      - {dtype: int4, shape: [50, 96], axis: 1, block_size: $block, scale: *halves, constant: true}
      - {dtype: $index, shape: [2, 9]}

  - id: low-bit-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    matrix:
      rule:
        softmax: {op: Softmax, invalid: uncompressed, inputs: [{dtype: float8_e5m2, shape: [4]}]}
        blocked-product: {op: BatchMatMul, invalid: uncompressed, attrs: {transpose_b: true}, inputs: [*x, *w]}
        softmax-output: {op: Softmax, invalid: uncompressed, inputs: [*x], outputs: [{dtype: uint4, scale: 1}]}
        saturate: {op: Cast, invalid: saturating_type, attrs: {saturate: false}, inputs: [*x], outputs: [{dtype: float16}]}
        scaled-cast: {op: Cast, invalid: plain_types, inputs: [{dtype: float8_e5m2, shape: [4], scale: 2}], outputs: [{dtype: float32}]}
        zero-scale: {op: Quantize, invalid: positive_scales, inputs: [*x], outputs: [{with: *w, scale: 0}]}
        narrow-values: {op: Dequantize, invalid: dequantizing_types, inputs: [*w], outputs: [{dtype: float8_e5m2}]}
        narrow-sums: {op: FullyConnected, invalid: uncompressed_result, inputs: [*x, *w], outputs: [{dtype: float8_e4m3fn}]}
        reshape: {op: Reshape, invalid: per_tensor, attrs: {shape: [8]}, inputs: [*w]}
        concat: {op: Concat, invalid: same_dtype, attrs: {axis: 0}, inputs: [*w, *w], outputs: [{dtype: int4, scale: 1}]}
        pad: {op: Pad, invalid: value_fits, attrs: {padding: [[1, 1]], value: 7}, inputs: [{dtype: float4_e2m1fn, shape: [4]}]}
    with: $rule
