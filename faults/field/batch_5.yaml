# For each fault of this batch, a case on which it is wrong.
cases:
  - id: relu-is-left-to-a-symmetric-quantization
    graph:
      inputs:
        x: {dtype: float32, shape: [8]}
      layers:
        - {name: relu, op: Activation, inputs: [x], attrs: {function: relu}}
        - {name: y, op: Quantize, inputs: [relu], outputs: [{dtype: int8, scale: 0.01}]}
      outputs: [y]

  - id: average-before-opset-19-counts-what-hangs-over
    op: Pooling2d
    attrs: {function: average, window: [3, 3], stride: [2, 2], rounding: ceil, count_padding: true}
    inputs:
      - {dtype: float32, shape: [1, 4, 4, 2]}
    spelling: {opset: 17}

  - id: query-that-sees-no-key-averages-the-values
    op: Attention
    inputs:
      - {dtype: float32, shape: [1, 1, 2, 4]}
      - {dtype: float32, shape: [1, 1, 2, 4]}
      - {dtype: float32, shape: [1, 1, 2, 4]}
      - {dtype: bool, shape: [2, 2], data: [1, 1, 0, 0]}

  - id: norm-flattens-a-slice-that-stayed-in-its-parent
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 8]}
      layers:
        - {name: cut, op: StridedSlice, inputs: [x], attrs: {begin: [0, 0], end: [3, 4], stride: [1, 1]}}
        - {name: y, op: LayerNormalization, inputs: [cut]}
      outputs: [y]

  - id: gelu-of-infinity-is-nan
    op: Activation
    attrs: {function: gelu}
    inputs:
      - {dtype: float32, shape: [3], data: [inf, 1, 75]}

  - id: buffer-stays-shared-when-its-operand-comes-to-broadcast
    graph:
      inputs:
        a: {dtype: float32, shape: [1, 3]}
        b: {dtype: float32, shape: [1, 3]}
      constants:
        w: {dtype: float32, shape: [1, 3]}
      layers:
        - {name: mean, op: Mean, inputs: [a], attrs: {axes: [0], keep_dims: true}}
        - {name: y, op: ElementwiseBinary, inputs: [mean, b], attrs: {operation: add}}
      outputs: [y]
    spelling: {dynamic: all}

  - id: mask-of-a-planes-last-vector-is-one-bit
    op: Pooling2d
    attrs: {function: average, window: [2, 3], layout: nchw}
    inputs:
      - {dtype: float32, shape: [1, 2, 2, 3]}

  - id: requantizing-parameters-slip-with-each-tile
    op: Convolution2d
    inputs:
      - {dtype: uint8, scale: 0.05, zero_point: 120, shape: [1, 3, 3, 2]}
      - {dtype: uint8, scale: 0.05, zero_point: 120, shape: [18, 2, 2, 2]}
    outputs: [{scale: auto}]

  - id: factor-fused-into-a-norm-is-not-broadcast-along-the-row
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 4]}
        gain: {dtype: float32, shape: [3, 1]}
      layers:
        - {name: norm, op: RmsNormalization, inputs: [x]}
        - {name: y, op: ElementwiseBinary, inputs: [norm, gain], attrs: {operation: mul}}
      outputs: [y]

  - id: norm-follows-every-stride-but-the-last
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 4]}
      layers:
        - {name: turned, op: Transpose, inputs: [x], attrs: {permutation: [1, 0]}}
        - {name: y, op: LayerNormalization, inputs: [turned]}
      outputs: [y]

  - id: last-threads-of-a-norm-collect-too-few-partial-sums
    op: RmsNormalization
    inputs:
      - {dtype: float32, shape: [2, 132]}

  - id: clamp-is-fused-into-a-conv-that-others-read
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 3, 3, 2]}
      constants:
        w: {dtype: float32, shape: [2, 1, 1, 2]}
      layers:
        - {name: conv, op: Convolution2d, inputs: [x, w]}
        - {name: relu, op: Activation, inputs: [conv], attrs: {function: relu}}
        - {name: y, op: ElementwiseBinary, inputs: [conv, relu], attrs: {operation: add}}
      outputs: [y]

  - id: causal-attention-subtracts-no-maximum
    op: Attention
    attrs: {causal: true}
    inputs:
      - {dtype: float32, shape: [1, 1, 3, 4], data: {generator: uniform, low: 7, high: 8}}
      - {dtype: float32, shape: [1, 1, 3, 4], data: {generator: uniform, low: 7, high: 8}}
      - {dtype: float32, shape: [1, 1, 3, 4]}

  - id: causal-mask-reaches-only-the-last-block-of-keys
    op: Attention
    attrs: {causal: true, offset: 500}
    inputs:
      - {dtype: float32, shape: [1, 1, 16, 4]}
      - {dtype: float32, shape: [1, 1, 516, 4]}
      - {dtype: float32, shape: [1, 1, 516, 4]}

  - id: unary-counts-elements-without-the-gaps-between-channels
    op: ElementwiseUnary
    attrs: {operation: neg}
    inputs:
      - {dtype: float32, shape: [3, 1, 5]}

  - id: output-padding-is-a-border-of-zeros
    op: TransposeConvolution2d
    attrs: {stride: [2, 2], output_padding: [1, 1]}
    inputs:
      - {dtype: float32, shape: [1, 2, 2, 2]}
      - {dtype: float32, shape: [2, 2, 2, 2]}
      - {dtype: float32, shape: [2]}

  - id: pair-of-pixels-swaps-its-packs-scales
    op: Convolution2d
    attrs: {clamp: [0, .inf]}
    inputs:
      - {dtype: int8, scale: 0.05, zero_point: -7, shape: [1, 1, 2, 4]}
      - {dtype: int8, shape: [8, 1, 1, 4], scale: {cycle: [0.01, 0.02, 0.04]}, axis: 0}
      - {dtype: int32, shape: [8], scale: auto}
    outputs: [{scale: auto}]

  - id: constant-slopes-are-taken-for-the-channels
    op: Prelu
    inputs:
      - {dtype: float32, shape: [1, 2, 3, 4]}
      - {dtype: float32, shape: [1, 1, 3, 1], constant: true}

  - id: resized-product-steps-through-a-shared-matrix
    op: BatchMatMul
    inputs:
      - {dtype: float32, shape: [2, 2, 3]}
      - {dtype: float32, shape: [3, 2], constant: true}
    spelling: {dynamic: batch}

  - id: addition-forgets-that-codes-are-stored-unsigned
    op: ElementwiseBinary
    attrs: {operation: add}
    inputs:
      - {dtype: int8, scale: 0.02, shape: [8]}
      - {dtype: int8, scale: 0.02, shape: [8]}
    outputs: [{scale: 0.04}]

  - id: transposed-conv-drops-automatic-padding
    op: TransposeConvolution2d
    attrs: {stride: [2, 2], padding: [0, 1, 0, 1]}
    inputs:
      - {dtype: float32, shape: [1, 2, 2, 2]}
      - {dtype: float32, shape: [2, 3, 3, 2]}
    spelling: {padding: same_upper}

  - id: gelu-is-lowered-to-its-gate-alone
    op: Activation
    attrs: {function: gelu_tanh}
    inputs:
      - {dtype: float32, shape: [8]}

  - id: bilinear-subtracts-neighbours-without-a-sign
    op: Resize
    attrs: {size: [3, 5], method: bilinear}
    inputs:
      - {dtype: uint8, scale: 0.05, zero_point: 120, shape: [1, 3, 3, 2]}

  - id: output-padding-reads-beyond-the-padded-input
    op: TransposeConvolution2d
    attrs: {layout: nchw, stride: [2, 2], output_padding: [1, 1]}
    inputs:
      - {dtype: float32, shape: [1, 2, 2, 2]}
      - {dtype: float32, shape: [2, 2, 2, 2]}

  - id: reorder-is-planned-in-place
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 4]}
      layers:
        - {name: negated, op: ElementwiseUnary, inputs: [x], attrs: {operation: neg}}
        - {name: turned, op: Transpose, inputs: [negated], attrs: {permutation: [1, 0]}}
        - {name: y, op: ElementwiseUnary, inputs: [turned], attrs: {operation: neg}}
      outputs: [y]

  - id: last-tile-of-terms-assumes-rows-without-gaps
    graph:
      inputs:
        x: {dtype: bfloat16, shape: [3, 48]}
      constants:
        w: {dtype: bfloat16, shape: [40, 4]}
      layers:
        - {name: cut, op: StridedSlice, inputs: [x], attrs: {begin: [0, 0], end: [3, 40], stride: [1, 1]}}
        - {name: y, op: BatchMatMul, inputs: [cut, w]}
      outputs: [y]

  - id: product-of-a-vectors-lanes-starts-from-zero
    op: Reduce
    attrs: {operation: prod, axes: [1]}
    inputs:
      - {dtype: float32, shape: [2, 16], data: {generator: uniform, low: 0.8, high: 1.2}}

  - id: gather-copies-a-column-major-slice-as-it-lies
    graph:
      inputs:
        x: {dtype: float32, shape: [4, 3, 2]}
        at: {dtype: int32, shape: [2], data: [3, 1]}
      layers:
        - {name: turned, op: Transpose, inputs: [x], attrs: {permutation: [2, 1, 0]}}
        - {name: y, op: Gather, inputs: [turned, at], attrs: {axis: 2}}
      outputs: [y]

  - id: scan-of-a-unit-axis-trusts-its-stride
    graph:
      inputs:
        x: {dtype: float32, shape: [4, 5]}
      layers:
        - {name: row, op: StridedSlice, inputs: [x], attrs: {begin: [0, 0], end: [1, 3], stride: [1, 1]}}
        - {name: y, op: CumSum, inputs: [row], attrs: {axis: 0}}
      outputs: [y]

  - id: negative-offset-of-a-slice-is-wrapped
    graph:
      inputs:
        x: {dtype: float32, shape: [6]}
      layers:
        - {name: turned, op: StridedSlice, inputs: [x], attrs: {begin: [-1], end: [-7], stride: [-1]}}
        - {name: y, op: StridedSlice, inputs: [turned], attrs: {begin: [2], end: [5], stride: [1]}}
      outputs: [y]
