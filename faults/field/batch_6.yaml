# For each fault of this batch, a case on which it is wrong.
cases:
  - id: round-trip-through-an-integer-keeps-the-fraction
    graph:
      inputs:
        x: {dtype: float32, shape: [3], data: [0.5, 2.75, -1.5]}
      layers:
        - {name: whole, op: Cast, inputs: [x], outputs: [{dtype: int32}]}
        - {name: y, op: Cast, inputs: [whole], outputs: [{dtype: float32}]}
      outputs: [y]

  - id: extreme-of-infinities-is-the-largest-float
    op: Reduce
    attrs: {operation: max, axes: [1]}
    inputs:
      - {dtype: float32, shape: [2, 2], data: [-inf, -inf, 1, 2]}

  - id: attention-reads-packed-heads-without-their-gaps
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 3, 2, 2, 4]}
      layers:
        - {name: parts, op: Split, inputs: [x], attrs: {sizes: [1, 1, 1], axis: 1}}
        - {name: q, op: Reshape, inputs: [parts], attrs: {shape: [2, 2, 2, 4]}}
        - {name: k, op: Reshape, inputs: ['parts:1'], attrs: {shape: [2, 2, 2, 4]}}
        - {name: v, op: Reshape, inputs: ['parts:2'], attrs: {shape: [2, 2, 2, 4]}}
        - {name: y, op: Attention, inputs: [q, k, v]}
      outputs: [y]

  - id: product-reads-a-part-of-a-split-without-its-gaps
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 2, 4]}
        w: {dtype: float32, shape: [4, 2]}
      layers:
        - {name: parts, op: Split, inputs: [x], attrs: {sizes: [1, 1], axis: 1}}
        - {name: flat, op: Reshape, inputs: [parts], attrs: {shape: [3, 4]}}
        - {name: y, op: BatchMatMul, inputs: [flat, w]}
      outputs: [y]

  - id: sign-of-nan-is-minus-one
    op: ElementwiseUnary
    attrs: {operation: sign}
    inputs:
      - {dtype: float32, shape: [3], data: [nan, 2, 0]}

  - id: tile-of-one-pixel-rereads-its-first-64-channels
    op: Convolution2d
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [1, 2, 2, 80]}
      - {dtype: int8, scale: 0.02, shape: [3, 2, 2, 80]}
    outputs: [{scale: auto}]

  - id: second-vector-of-a-products-tile-is-stored-at-one
    op: FullyConnected
    inputs:
      - {dtype: float16, shape: [2, 3]}
      - {dtype: float16, shape: [64, 3]}

  - id: transposed-quantized-matrix-is-packed-with-its-lengths-swapped
    op: BatchMatMul
    attrs: {transpose_b: true}
    inputs:
      - {dtype: float32, shape: [2, 4]}
      - {dtype: int8, scale: 0.02, shape: [3, 4], constant: true}

  - id: fused-norm-takes-epsilon-from-the-multiplication
    op: RmsNormalization
    attrs: {epsilon: 0.1}
    inputs:
      - {dtype: float32, shape: [2, 8]}
      - {dtype: float32, shape: [8]}

  - id: many-rows-by-quantized-weights-are-summed-in-float16
    op: FullyConnected
    inputs:
      - {dtype: float32, shape: [10, 64], data: {generator: uniform, low: 4000, high: 8000}}
      - {dtype: uint4, shape: [3, 64], axis: 1, block_size: 32, scale: 0.5, zero_point: 0, constant: true}

  - id: patches-are-gathered-for-the-first-image-only
    op: Convolution2d
    inputs:
      - {dtype: float32, shape: [2, 3, 3, 2]}
      - {dtype: float16, shape: [2, 2, 2, 2]}

  - id: transposed-conv-has-its-input-trimmed
    op: TransposeConvolution2d
    attrs: {stride: [2, 2]}
    inputs:
      - {dtype: float32, shape: [1, 3, 3, 2]}
      - {dtype: float32, shape: [2, 2, 2, 2]}

  - id: one-column-is-not-spread-over-its-texel
    op: ElementwiseBinary
    attrs: {operation: add}
    inputs:
      - {dtype: float32, shape: [2, 3]}
      - {dtype: float32, shape: [2, 1]}

  - id: zero-point-is-subtracted-in-eight-bits
    op: ElementwiseBinary
    attrs: {operation: add}
    inputs:
      - {dtype: int8, shape: [16], scale: 0.05, zero_point: -100}
      - {dtype: int8, shape: [16], scale: 0.05, zero_point: -100}
    outputs: [{scale: auto}]

  - id: strided-pointwise-conv-stores-its-second-vector-too-far
    op: Convolution2d
    attrs: {stride: [2, 2]}
    inputs:
      - {dtype: float32, shape: [1, 2, 16, 4]}
      - {dtype: float32, shape: [2, 1, 1, 4]}

  - id: instance-norm-stores-its-variance-in-float16
    op: GroupNormalization
    attrs: {groups: 2}
    inputs:
      - {dtype: float16, shape: [1, 4, 4, 2], data: {generator: uniform, low: -900, high: 900}}
      - {dtype: float16, shape: [2]}
      - {dtype: float16, shape: [2]}

  - id: pack-of-four-codes-is-unpacked-backwards
    op: Convolution2d
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [1, 2, 2, 3]}
      - {dtype: int8, scale: 0.02, shape: [4, 1, 1, 3]}
    outputs: [{scale: auto}]

  - id: update-of-zero-leaves-the-old-value
    op: ScatterNd
    inputs:
      - {dtype: float32, shape: [4]}
      - {dtype: int32, shape: [2, 1], data: [1, 3]}
      - {dtype: float32, shape: [2], data: [0, 5]}

  - id: input-of-one-value-is-quantized-by-a-range-of-zero
    op: FullyConnectedHybrid
    inputs:
      - {dtype: float32, shape: [2, 4], data: {generator: choice, of: [0.5]}}
      - {dtype: int8, scale: 0.02, shape: [3, 4]}

  - id: shared-matrix-is-packed-zero-times
    op: BatchMatMul
    inputs:
      - {dtype: float32, shape: [2, 2, 3]}
      - {dtype: float32, shape: [3, 2]}

  - id: dequantize-lays-its-scales-along-the-last-axis
    op: Dequantize
    inputs:
      - {dtype: int8, shape: [3, 3], scale: [0.01, 0.02, 0.04], axis: 0}

  - id: negative-indices-of-elements-are-passed-on
    op: GatherElements
    attrs: {axis: 1}
    inputs:
      - {dtype: float32, shape: [2, 3]}
      - {dtype: int64, shape: [2, 2], data: [-1, 0, 1, -2]}

  - id: average-divides-each-code-before-the-sum
    op: Pooling2d
    attrs: {function: average, window: [3, 3]}
    inputs:
      - {dtype: uint8, scale: 0.05, zero_point: 120, shape: [1, 4, 4, 2]}

  - id: single-key-head-is-stepped-through-for-each-query-head
    op: Attention
    inputs:
      - {dtype: float32, shape: [1, 2, 3, 4]}
      - {dtype: float32, shape: [1, 1, 3, 4]}
      - {dtype: float32, shape: [1, 1, 3, 4]}

  - id: operand-fused-into-a-norm-restarts-for-each-thread
    graph:
      inputs:
        x: {dtype: float32, shape: [4, 6]}
        other: {dtype: float32, shape: [4, 6]}
      layers:
        - {name: norm, op: LayerNormalization, inputs: [x]}
        - {name: y, op: ElementwiseBinary, inputs: [norm, other], attrs: {operation: add}}
      outputs: [y]

  - id: zero-points-corrections-are-sought-after-padded-channels
    op: Convolution2d
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [1, 3, 3, 4]}
      - {dtype: int8, scale: 0.02, shape: [5, 2, 2, 4]}
    outputs: [{scale: auto}]

  - id: edge-of-the-weights-is-checked-with-the-inputs-row
    op: FullyConnected
    inputs:
      - {dtype: float32, shape: [40, 64]}
      - {dtype: uint4, shape: [10, 64], axis: 1, block_size: 32, scale: 0.05, zero_point: 8, constant: true}

  - id: extreme-by-comparison-forgets-a-nan
    op: Reduce
    attrs: {operation: max, axes: [1]}
    inputs:
      - {dtype: float32, shape: [2, 3], data: [1, nan, 2, 4, 6, 5]}

  - id: part-of-a-split-sum-reads-on-into-the-next
    op: FullyConnected
    inputs:
      - {dtype: float32, shape: [12, 64]}
      - {dtype: float4_e2m1fn, shape: [4, 64], axis: 1, block_size: 16, scale: 0.25, constant: true}

  - id: round-is-the-c-librarys
    op: ElementwiseUnary
    attrs: {operation: round}
    inputs:
      - {dtype: float32, shape: [3], data: [0.5, 1.5, 2.5]}
