# Paths of real kernels that take three or more conditions at once, which no pair of features promises.
define:
  - &floats [float32, float16]
  - &halves [float16, bfloat16]

cases:
  - id: attention-odd-head-ratios
    description: Tiles of 2, 4 or 8 query heads do not divide the heads that share a key head.
    op: Attention
    matrix: {heads: [6, 10, 14], dtype: *floats}
    attrs: {causal: true, offset: 255}
    inputs:
      - {dtype: $dtype, shape: [1, $heads, 1, 64]}
      - &cache {dtype: $dtype, shape: [1, 2, 256, 64]}
      - *cache

  - id: attention-diagonal-across-blocks
    description: After a past, the edge of the causal mask crosses from one block of keys into the next.
    op: Attention
    matrix:
      size: {past-128: {past: 118, keys: 134}, past-512: {past: 502, keys: 518}, past-1024: {past: 1014, keys: 1030}}
      dtype: *floats
    attrs: {causal: true, offset: $size.past}
    inputs:
      - {dtype: $dtype, shape: [1, 1, 16, 8]}
      - &past {dtype: $dtype, shape: [1, 1, $size.keys, 8]}
      - *past

  - id: blocked-split-sums
    description: A long sum over few rows is split between threads, in parts that blocks may not fill.
    op: FullyConnected
    matrix:
      codes: {uint4: {dtype: uint4, block_size: 32, zero_point: 8}, float4: {dtype: float4_e2m1fn, block_size: 16}}
      axis: [0, 1]
      rows: [2, 12]
    inputs:
      - {dtype: float32, shape: [$rows, 1024]}
      - {with: $codes, shape: [32, 1024], axis: $axis, scale: {cycle: [0.25, 0.0625, 0.125]}, constant: true}

  - id: conv-one-row-enlarges
    description: A 1-D convolution has kernels of its own, which must also take a factor of 1 or more.
    op: Convolution2d
    matrix: {type: {i8: {dtype: int8}, u8: {dtype: uint8, zero_point: 128}}, scale: [1, 0.4]}
    inputs:
      - {with: $type, shape: [1, 1, 21, 2], scale: 1, data: exact}
      - {dtype: int8, shape: [5, 1, 2, 2], scale: 1, data: exact, constant: true}
    outputs: [{with: $type, scale: $scale}]

  - id: top-one-of-short-rows
    description: A row has no whole vector, so the search must start from its own first element.
    op: TopK
    matrix: {dtype: [float32, int32], length: [2, 3], largest: [true, false]}
    attrs: {k: 1, largest: $largest}
    inputs: [{dtype: $dtype, shape: [33, $length]}]

  - id: sign-of-unsigned
    description: A vector comparison gives all ones for true, where the sign is 1.
    op: ElementwiseUnary
    matrix: {dtype: [uint8, uint16, uint32, uint64]}
    attrs: {operation: sign}
    inputs: [{dtype: $dtype, shape: [67], data: {generator: choice, of: [0, 1, 3, 200]}}]

  - id: concat-pyramid
    description: Four equal parts of many channels, as a detector's pooling pyramid joins them.
    op: Concat
    matrix: {channels: [128, 180], dtype: *floats}
    attrs: {axis: 1}
    inputs: [&level {dtype: $dtype, shape: [1, $channels, 3, 3]}, *level, *level, *level]

  - id: group-norm-variance-beyond-float16
    description: The variance does not fit float16, so no buffer between the passes may have that type.
    op: GroupNormalization
    matrix: {groups: [1, 2, 4], layout: [nhwc, nchw]}
    attrs: {groups: $groups, layout: $layout}
    inputs:
      - {dtype: float16, shape: [1, 4, 4, 4], data: {generator: uniform, low: -900, high: 900}}
      - &gain {dtype: float16, shape: [4], constant: true}
      - *gain

  - id: conv-pointwise-packs
    description: Channels are packed in eights on one side and in fours on the other, with a bias.
    op: Convolution2d
    matrix: {inputs: [12, 16], outputs: [20, 24], dtype: [float32, float16, bfloat16]}
    inputs:
      - {dtype: $dtype, shape: [1, 3, 5, $inputs]}
      - {dtype: $dtype, shape: [$outputs, 1, 1, $inputs], constant: true}
      - {dtype: $dtype, shape: [$outputs], constant: true}

  - id: depthwise-packed-remainders
    description: Packed 16-bit kernels take rows and columns in pairs, and what is left one by one.
    op: DepthwiseConvolution2d
    matrix: {window: [3, 5], stride: [1, 2], height: [9, 12], dtype: *halves}
    attrs: {stride: [$stride, $stride]}
    inputs:
      - {dtype: $dtype, shape: [1, $height, 9, 16]}
      - {dtype: $dtype, shape: [1, $window, $window, 16], constant: true}
      - {dtype: $dtype, shape: [16], constant: true}

  - id: graph-gate-of-one-channel
    description: One channel and a few take the same packed size, and must still be broadcast.
    matrix: {channels: [2, 3, 4], operation: [mul, sub]}
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 3, 5, 2]}
        gate: {dtype: float32, shape: [1, 3, 5, 1]}
      constants:
        w: {dtype: float32, shape: [$channels, 1, 1, 2]}
      layers:
        - {name: conv, op: Convolution2d, inputs: [x, w]}
        - {name: y, op: ElementwiseBinary, inputs: [conv, gate], attrs: {operation: $operation}}
      outputs: [y]
