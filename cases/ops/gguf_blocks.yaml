# Weights as GGUF files store them: blocks of 32, with scales that 16 bits or fewer hold.
define:
  - &halves {generator: choice, of: [0.01171875, 0.0205078125, 0.0439453125, 0.10546875, 0.3125]}
  - &signed {generator: choice, of: [-0.10546875, -0.01171875, 0.0205078125, 0.0439453125, 0.3125]}
  - &formats
    q4_0: {dtype: uint4, zero_point: 8, scale: *signed}
    q4_1: {dtype: uint4, scale: *halves, offset: *signed}
    # Multiples of 2⁻¹⁰ and of 2⁻⁷ up to 63, which fill the 6 bits of each.
    q4_k:
      dtype: uint4
      scale: {generator: choice, of: [0.0009765625, 0.0068359375, 0.0205078125, 0.041015625, 0.0615234375]}
      offset: {generator: choice, of: [0, -0.0078125, -0.1484375, -0.296875, -0.4921875]}
    q8_0: {dtype: int8, scale: *halves}
    mxfp4: {dtype: float4_e2m1fn, scale: {generator: choice, of: [0.0078125, 0.03125, 0.125, 2]}}
  - &weights {with: $format, shape: [$columns, $depth], axis: 1, block_size: 32, constant: true}

cases:
  - id: gguf-decode
    description: Each code with its own block's scale and minimum.
    tags: [smoke]
    op: Dequantize
    matrix: {format: *formats, columns: [3], depth: [512]}
    inputs: [*weights]

  - id: gguf-product
    description: Kernels for one row and for tiles of rows, on plain weights and on eight repacked.
    op: FullyConnected
    matrix: {format: *formats, rows: [1, 4, 19], columns: [21, 32], depth: [256, 1280]}
    inputs: [{dtype: float32, shape: [$rows, $depth]}, *weights]
    exclude: [{format: [q4_0, q4_1, q4_k, q8_0]}]

  - id: gguf-product-lossless
    description: >-
      Nearly every run of 32 in x holds 127 and none holds more, so that quantizing it on the fly loses
      nothing.
    op: FullyConnected
    matrix: {format: *formats, rows: [1, 9], columns: [24], depth: [768]}
    inputs:
      - {dtype: float32, shape: [$rows, $depth], data: {generator: choice, of: [127, -127, 1, -2, 3]}}
      - *weights

  - id: gguf-product-range
    description: A kernel that keeps a step or a block's sum in float16 loses small and large rows.
    op: FullyConnected
    matrix:
      format: *formats
      x: {small: {low: 1e-6, high: 3e-6}, sums: {low: 2000, high: 4000}, large: {low: 5e6, high: 1e7}}
      columns: [16]
      depth: [256]
    inputs: [{dtype: float32, shape: [2, $depth], data: {with: $x, generator: uniform}}, *weights]
