# For each fault of this batch, a case on which it is wrong.
cases:
  - id: average-counts-the-left-padding-for-the-bottom
    op: Pooling2d
    attrs: {function: average, window: [3, 1], padding: [1, 1, 0, 0], count_padding: true}
    inputs:
      - {dtype: float32, shape: [1, 4, 2, 2]}

  - id: identity-transpose-is-folded-as-a-real-one
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 3]}
      constants:
        w: {dtype: float32, shape: [2, 3]}
      layers:
        - {name: same, op: Transpose, inputs: [x], attrs: {permutation: [0, 1]}}
        - {name: y, op: FullyConnected, inputs: [same, w]}
      outputs: [y]

  - id: merged-reductions-keep-their-axis-numbers
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 3, 4]}
      layers:
        - {name: first, op: Reduce, inputs: [x], attrs: {operation: sum, axes: [-1]}}
        - {name: y, op: Reduce, inputs: [first], attrs: {operation: sum, axes: [-1]}}
      outputs: [y]

  - id: convs-write-into-a-spatial-concat-end-to-end
    graph:
      inputs:
        a: {dtype: float32, shape: [1, 2, 2, 2]}
        b: {dtype: float32, shape: [1, 2, 3, 2]}
      constants:
        w: {dtype: float32, shape: [3, 2, 1, 1]}
      layers:
        - {name: upper, op: Convolution2d, inputs: [a, w], attrs: {layout: nchw}}
        - {name: lower, op: Convolution2d, inputs: [b, w], attrs: {layout: nchw}}
        - {name: y, op: Concat, inputs: [upper, lower], attrs: {axis: 2}}
      outputs: [y]

  - id: slice-of-a-concat-is-matched-on-one-axis
    graph:
      inputs:
        a: {dtype: float32, shape: [2, 4]}
        b: {dtype: float32, shape: [2, 4]}
      layers:
        - {name: joined, op: Concat, inputs: [a, b], attrs: {axis: 0}}
        - {name: first, op: StridedSlice, inputs: [joined], attrs: {begin: [0, 0], end: [2, 3], stride: [1, 1]}}
        - {name: second, op: StridedSlice, inputs: [joined], attrs: {begin: [2, 0], end: [4, 4], stride: [1, 1]}}
      outputs: [first, second]

  - id: second-vector-of-64-channels-is-stored-at-one
    op: Convolution2d
    inputs:
      - {dtype: float16, shape: [1, 2, 3, 2]}
      - {dtype: float16, shape: [64, 2, 2, 2]}

  - id: second-accumulator-is-added-after-every-tap
    op: Convolution2d
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [1, 3, 3, 8]}
      - {dtype: int8, scale: 0.02, shape: [2, 2, 2, 8]}
    outputs: [{scale: auto}]

  - id: threads-step-through-packed-weights-without-their-padding
    op: FullyConnected
    inputs:
      - {dtype: float32, shape: [2, 5]}
      - {dtype: float32, shape: [12, 5], constant: true}

  - id: fused-rms-norm-reads-gamma-at-its-inputs-offset
    graph:
      inputs:
        x: {dtype: float32, shape: [4, 8]}
      constants:
        gamma: {dtype: float32, shape: [8]}
      layers:
        - {name: parts, op: Split, inputs: [x], attrs: {sizes: [2, 2]}}
        - {name: y, op: RmsNormalization, inputs: ['parts:1', gamma]}
      outputs: [y]

  - id: rotation-of-three-axes-is-copied-as-matrix-transposes
    op: Transpose
    attrs: {permutation: [1, 2, 0]}
    inputs:
      - {dtype: float32, shape: [2, 3, 4]}

  - id: unrotated-part-of-a-view-is-read-as-if-contiguous
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 2, 3, 12]}
      constants:
        cos: {dtype: float32, shape: [3, 2]}
        sin: {dtype: float32, shape: [3, 2]}
      layers:
        - {name: parts, op: Split, inputs: [x], attrs: {sizes: [6, 6], axis: 3}}
        - {name: y, op: RotaryEmbedding, inputs: [parts, cos, sin]}
      outputs: [y]

  - id: buffer-of-row-sums-is-sized-by-the-row-length
    op: FullyConnected
    inputs:
      - {dtype: float32, shape: [36, 32]}
      - {dtype: uint4, shape: [2, 32], axis: 1, block_size: 32, scale: 0.05, zero_point: 8, constant: true}

  - id: multiplier-of-one-or-more-overflows
    op: Convolution2d
    inputs:
      - {dtype: int8, shape: [1, 1, 6, 2], scale: 1, data: exact}
      - {dtype: int8, shape: [2, 1, 2, 2], scale: 1, data: exact}
    outputs: [{scale: 1}]

  - id: comparison-gives-one-answer-for-four-elements
    op: Comparison
    attrs: {operation: less}
    inputs:
      - {dtype: float32, shape: [8]}
      - {dtype: float32, shape: [8]}

  - id: factor-folded-into-quantize-multiplies-its-scale
    graph:
      inputs:
        x: {dtype: float32, shape: [8]}
      constants:
        factor: {dtype: float32, shape: [], data: 2}
      layers:
        - {name: scaled, op: ElementwiseBinary, inputs: [x, factor], attrs: {operation: mul}}
        - {name: y, op: Quantize, inputs: [scaled], outputs: [{dtype: int8, scale: auto}]}
      outputs: [y]

  - id: packed-softmax-takes-the-larger-half-for-the-sum
    op: Softmax
    attrs: {axis: 0}
    inputs:
      - {dtype: float16, shape: [8, 4]}

  - id: batch-norm-of-no-image-counts-packs-as-channels
    op: BatchNormalization
    inputs:
      - {dtype: float32, shape: [2, 4]}
      - {dtype: float32, shape: [4]}
      - {dtype: float32, shape: [4]}
      - {dtype: float32, shape: [4]}
      - {dtype: float32, shape: [4]}

  - id: instance-norm-subtracts-the-squared-mean
    op: GroupNormalization
    attrs: {groups: 2}
    inputs:
      - {dtype: float32, shape: [1, 4, 4, 2], data: {generator: uniform, low: 999, high: 1001}}
      - {dtype: float32, shape: [2]}
      - {dtype: float32, shape: [2]}

  - id: sigmoid-finishes-its-last-vector-twice
    op: Activation
    attrs: {function: sigmoid}
    inputs:
      - {dtype: float32, shape: [6]}

  - id: top-one-of-a-short-row-starts-from-stray-memory
    op: TopK
    attrs: {k: 1}
    inputs:
      - {dtype: float32, shape: [2, 2], data: [-3, -1, 4, 2]}

  - id: slice-fused-with-a-transpose-keeps-one-stride
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 4]}
      layers:
        - {name: turned, op: Transpose, inputs: [x], attrs: {permutation: [1, 0]}}
        - {name: y, op: StridedSlice, inputs: [turned], attrs: {begin: [0, 0], end: [2, 3], stride: [1, 1]}}
      outputs: [y]

  - id: floor-mod-is-imported-as-mod
    op: ElementwiseBinary
    attrs: {operation: floor_mod}
    inputs:
      - {dtype: int32, shape: [2], data: [-7, 9]}
      - {dtype: int32, shape: [2], data: [3, 5]}

  - id: average-is-rounded-before-it-is-requantized
    op: Pooling2d
    attrs: {function: average, window: [3, 3]}
    inputs:
      - {dtype: int8, shape: [1, 5, 5, 2], scale: 2, data: exact}
    outputs: [{scale: 0.125}]

  - id: dilated-conv-reads-its-tile-in-another-order
    op: Convolution2d
    attrs: {dilation: [2, 2]}
    inputs:
      - {dtype: float32, shape: [1, 4, 4, 2]}
      - {dtype: float32, shape: [2, 2, 2, 2]}

  - id: equal-batch-counts-are-taken-for-no-broadcast
    op: BatchMatMul
    inputs:
      - {dtype: float32, shape: [2, 1, 2, 3]}
      - {dtype: float32, shape: [1, 2, 3, 2]}

  - id: log-reads-infinity-and-nan-as-numbers
    op: ElementwiseUnary
    attrs: {operation: log}
    inputs:
      - {dtype: float32, shape: [3], data: [2, 5, inf]}

  - id: fused-sum-is-cleared-where-a-window-lies-in-padding
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 2, 2, 2]}
        addend: {dtype: float32, shape: [1, 4, 4, 2]}
      constants:
        w: {dtype: float32, shape: [2, 1, 1, 2]}
      layers:
        - {name: conv, op: Convolution2d, inputs: [x, w], attrs: {padding: [1, 1, 1, 1]}}
        - {name: y, op: ElementwiseBinary, inputs: [conv, addend], attrs: {operation: add}}
      outputs: [y]

  - id: under-eight-outputs-a-scales-byte-is-its-value
    op: FullyConnected
    inputs:
      - {dtype: float32, shape: [1, 512]}
      - {dtype: float4_e2m1fn, shape: [5, 512], axis: 1, block_size: 32, scale: 0.25, constant: true}

  - id: select-over-four-axes-writes-half-of-each-row
    op: Select
    inputs:
      - {dtype: bool, shape: [2, 1, 2, 1]}
      - {dtype: float32, shape: [2, 1, 2]}
      - {dtype: float32, shape: [2, 2, 2, 2]}

  - id: sign-of-unsigned-vectors-is-a-mask
    op: ElementwiseUnary
    attrs: {operation: sign}
    inputs:
      - {dtype: uint8, shape: [16], data: {generator: choice, of: [0, 3]}}
