# Batch normalization after a linear layer. Every length is 4, so no shape gives a wrong axis away.
define:
  # Kept away from zero, so that no folded weight is subnormal in float16 under any seed.
  weights: &weights {generator: magnitudes, low: -3, high: 2}
  parameters: &parameters
    b: {dtype: $dtype, shape: [4]}
    mean: {dtype: $dtype, shape: [4]}
    variance: {dtype: $dtype, data: [0.3, 2.5, 0.02, 1.1]}
    gamma: {dtype: $dtype, data: [1.7, -0.6, 0.3, -2.2]}
    beta: {dtype: $dtype, shape: [4]}
  image: &image {dtype: $dtype, shape: [1, 4, 4, 4]}
  filters: &filters {dtype: $dtype, shape: [4, 1, 1, 4], data: *weights}
  conv: &conv {name: conv, op: Convolution2d, inputs: [x, w, b]}
  norm: &norm {name: norm, op: BatchNormalization, inputs: [conv, mean, variance, gamma, beta]}
  fused: &fused {op: Convolution2d, inputs: [x, norm.weights, norm.bias]}

cases:
  - id: pass-fuse-batch-norm
    description: The layer's own bias is scaled too, gamma has both signs, and epsilon matters.
    tags: [smoke]
    matrix:
      dtype: [float32, float16]
      layer:
        nhwc: {op: Convolution2d, attrs: {padding: [1, 0, 0, 1]}, w: [4, 2, 2, 4], axis: 3}
        nchw: {op: Convolution2d, attrs: {layout: nchw}, w: [4, 4, 2, 2], axis: 1}
        grouped: {op: Convolution2d, attrs: {groups: 2}, w: [4, 2, 2, 2], axis: -1}
        depthwise: {op: DepthwiseConvolution2d, attrs: {}, w: [1, 2, 2, 4], axis: -1}
        planar: {op: DepthwiseConvolution2d, attrs: {layout: nchw}, w: [1, 2, 2, 4], axis: 1}
        dense: {op: FullyConnected, attrs: {}, w: [4, 4], axis: -1}
    exclude: [{dtype: float16, layer: [grouped, planar]}]
    passes: [FuseBatchNorm]
    graph:
      inputs: {x: *image}
      constants:
        w: {dtype: $dtype, shape: $layer.w, data: *weights}
        <<: *parameters
      layers:
        - {with: *conv, op: $layer.op, attrs: $layer.attrs}
        - {with: *norm, attrs: {axis: $layer.axis, epsilon: 0.01}}
      outputs: [norm]
    expect:
      norm.weights: {op: Constant, dtype: $dtype, shape: $layer.w}
      norm: {with: *fused, op: $layer.op, attrs: $layer.attrs}

  - id: pass-fuse-batch-norm-adds-bias
    description: A depthwise layer with a multiplier and no bias gains one. Its weights are shared.
    matrix: {dtype: [float32, float16]}
    passes: [FuseBatchNorm]
    graph:
      inputs:
        x: {dtype: $dtype, shape: [1, 4, 5, 2]}
      constants:
        w: {dtype: $dtype, shape: [1, 2, 2, 4], data: *weights}
        <<: *parameters
      layers:
        - {name: conv, op: DepthwiseConvolution2d, inputs: [x, w]}
        - *norm
        - {name: other, op: DepthwiseConvolution2d, attrs: {stride: [2, 1]}, inputs: [x, w, b]}
      outputs: [norm, other]
    expect:
      norm: {with: *fused, op: DepthwiseConvolution2d}
      other: {op: DepthwiseConvolution2d, inputs: [x, w, b]}

  - id: pass-fuse-batch-norm-shared-constants
    description: Another convolution reads the same weights and bias, and must find them unscaled.
    matrix:
      dtype: [float32]
      order: {fused-first: [norm, other], fused-last: [other, norm]}
    passes: [FuseBatchNorm]
    graph:
      inputs: {x: *image, z: *image}
      constants: &constants {w: *filters, <<: *parameters}
      layers:
        - *conv
        - *norm
        - {name: other, op: Convolution2d, inputs: [z, w, b]}
      outputs: $order
    expect:
      norm: *fused
      other: {op: Convolution2d, inputs: [z, w, b]}

  - id: pass-fuse-two-batch-norms
    description: The second normalization folds into what the first has left.
    matrix: {dtype: [float32, float16]}
    passes: [FuseBatchNorm]
    graph:
      inputs: {x: *image}
      constants: *constants
      layers:
        - *conv
        - *norm
        - {name: again, op: BatchNormalization, inputs: [norm, beta, variance, gamma, mean]}
      outputs: [again]
    expect:
      again: {op: Convolution2d, inputs: [x, again.weights, again.bias]}

  - id: pass-batch-norm-after-activation
    description: An activation between the two, on its own or as a fused clamp, stops the fold.
    matrix:
      dtype: [float32, float16]
      between:
        relu:
          - {with: *conv, name: sum}
          - {name: conv, op: Activation, attrs: {function: relu}, inputs: [sum]}
          - *norm
        clamp: [{with: *conv, attrs: {clamp: [0, 6]}}, *norm]
    passes: [FuseBatchNorm]
    graph:
      inputs: {x: *image}
      constants: *constants
      layers: $between
      outputs: [norm]
    expect: unchanged

  - id: pass-batch-norm-other-axis
    description: Normalizing along an axis of the image is no scaling of the weights.
    matrix:
      dtype: [float32]
      case:
        rows: {layout: nhwc, w: [4, 1, 1, 4], axis: 1}
        columns: {layout: nchw, w: [4, 4, 1, 1], axis: -1}
    passes: [FuseBatchNorm]
    graph:
      inputs: {x: *image}
      constants:
        w: {dtype: $dtype, shape: $case.w}
        <<: *parameters
      layers:
        - {with: *conv, attrs: {layout: $case.layout}}
        - {with: *norm, attrs: {axis: $case.axis}}
      outputs: [norm]
    expect: unchanged

  - id: pass-batch-norm-shared-sum
    description: The convolution's result is also an output, or is read by another layer.
    matrix:
      dtype: [float32, float16]
      use:
        output: {inputs: [norm, x], outputs: [rest, conv]}
        layer: {inputs: [norm, conv], outputs: [rest]}
    passes: [FuseBatchNorm]
    graph:
      inputs: {x: *image}
      constants: *constants
      layers:
        - *conv
        - *norm
        - {name: rest, op: ElementwiseBinary, attrs: {operation: sub}, inputs: $use.inputs}
      outputs: $use.outputs
    expect: unchanged

  - id: pass-batch-norm-changing-operand
    description: Weights, a bias or a parameter that change with each run cannot be folded.
    matrix:
      dtype: [float32]
      input:
        weights: {shape: [4, 1, 1, 4], w: v, b: b, mean: mean}
        bias: {shape: [4], w: w, b: v, mean: mean}
        mean: {shape: [4], w: w, b: b, mean: v}
    passes: [FuseBatchNorm]
    graph:
      inputs:
        x: *image
        v: {dtype: $dtype, shape: $input.shape}
      constants: *constants
      layers:
        - {with: *conv, inputs: [x, $input.w, $input.b]}
        - {with: *norm, inputs: [conv, $input.mean, variance, gamma, beta]}
        - {name: other, op: Convolution2d, inputs: [x, w, b]}
        - {name: shifted, op: ElementwiseBinary, attrs: {operation: add}, inputs: [other, mean]}
      outputs: [norm, shifted]
    expect: unchanged

  - id: pass-batch-norm-before-convolution
    description: Before a padded convolution, beta would reach the padding if it were folded.
    matrix: {dtype: [float32, float16]}
    passes: [FuseBatchNorm]
    graph:
      inputs: {x: *image}
      constants:
        w: {dtype: $dtype, shape: [4, 2, 2, 4]}
        <<: *parameters
      layers:
        - {with: *norm, inputs: [x, mean, variance, gamma, beta]}
        - {with: *conv, attrs: {padding: [1, 1, 1, 1]}, inputs: [norm, w, b]}
      outputs: [conv]
    expect: unchanged

  - id: pass-batch-norm-quantized
    description: A quantized sum saturates before it is normalized.
    passes: [FuseBatchNorm]
    graph:
      inputs:
        x: {dtype: int8, shape: [1, 4, 4, 4], scale: 0.03, zero_point: 9}
      constants:
        w: {dtype: int8, shape: [4, 1, 1, 4], scale: 0.01}
        mean: &channels {dtype: float32, shape: [4]}
        variance: *channels
        gamma: *channels
        beta: *channels
      layers:
        - {with: *conv, inputs: [x, w], outputs: [{scale: 0.02}]}
        - {with: *norm, outputs: [{scale: auto}]}
      outputs: [norm]
    expect: unchanged

  - id: pass-batch-norm-weights-overflow
    description: The results fit in float16, but weights times gain do not.
    passes: [FuseBatchNorm]
    graph:
      inputs:
        x: {dtype: float16, shape: [3, 4], data: {generator: magnitudes, low: -12, high: -8}}
      constants:
        w: {dtype: float16, shape: [2, 4], data: {generator: magnitudes, low: 8, high: 10}}
        mean: {dtype: float16, shape: [2]}
        variance: {dtype: float16, data: [0.25, 1]}
        gamma: {dtype: float16, data: [300, -2]}
        beta: {dtype: float16, shape: [2]}
      layers:
        - {name: conv, op: FullyConnected, inputs: [x, w]}
        - *norm
      outputs: [norm]
    expect: unchanged
