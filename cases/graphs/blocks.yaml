# Blocks of real networks, cut down.
define:
  types: &types
    f32: {x: {dtype: float32}, w: {dtype: float32}, b: {dtype: float32}, y: {}}
    f16: {x: {dtype: float16}, w: {dtype: float16}, b: {dtype: float16}, y: {}}
    i8:
      x: {dtype: int8, scale: 0.031, zero_point: -9}
      w: {dtype: int8, scale: 0.012}
      b: {dtype: int32, scale: auto}
      y: {scale: auto}
    u8:
      x: {dtype: uint8, scale: 0.029, zero_point: 141}
      w: {dtype: uint8, scale: 0.013, zero_point: 119}
      b: {dtype: int32, scale: auto}
      y: {scale: auto}
  add: &add {op: ElementwiseBinary, attrs: {operation: add}}
  mul: &mul {op: ElementwiseBinary, attrs: {operation: mul}}
  relu: &relu {op: Activation, attrs: {function: relu}}

cases:
  - id: graph-residual
    description: The block's input is added back, on either side, before a ReLU.
    tags: [smoke]
    matrix:
      t: *types
      operands: {skip-first: [x, conv], skip-second: [conv, x]}
    graph:
      inputs:
        x: {with: $t.x, shape: [1, 4, 5, 3]}
      constants:
        w: {with: $t.w, shape: [3, 1, 3, 3]}
        b: {with: $t.b, shape: [3]}
      layers:
        - name: conv
          op: Convolution2d
          attrs: {padding: [0, 0, 1, 1]}
          inputs: [x, w, b]
          outputs: [$t.y]
        - {name: sum, with: *add, inputs: $operands, outputs: [$t.y]}
        - {name: act, with: *relu, inputs: [sum], outputs: [$t.y]}
      outputs: [act]

  - id: graph-residual-projection
    description: Two strided convolutions of one input are added.
    matrix: {t: *types}
    graph:
      inputs:
        x: {with: $t.x, shape: [1, 7, 9, 3]}
      constants:
        w3: {with: $t.w, shape: [5, 3, 3, 3]}
        w1: {with: $t.w, shape: [5, 1, 1, 3]}
      layers:
        - name: main
          op: Convolution2d
          attrs: {stride: [2, 2], padding: [1, 1, 1, 1]}
          inputs: [x, w3]
          outputs: [$t.y]
        - {name: skip, op: Convolution2d, attrs: {stride: [2, 2]}, inputs: [x, w1], outputs: [$t.y]}
        - {name: sum, with: *add, inputs: [main, skip], outputs: [$t.y]}
      outputs: [sum]

  - id: graph-separable-convolution
    description: A depthwise and a pointwise convolution, which some runtimes run as one.
    matrix: {t: *types, stride: [[1, 1], [2, 2]]}
    graph:
      inputs:
        x: {with: $t.x, shape: [1, 7, 5, 4]}
      constants:
        dw: {with: $t.w, shape: [1, 3, 3, 4]}
        db: {with: $t.b, shape: [4]}
        pw: {with: $t.w, shape: [6, 1, 1, 4]}
        pb: {with: $t.b, shape: [6]}
      layers:
        - name: depthwise
          op: DepthwiseConvolution2d
          attrs: {stride: $stride, padding: [1, 1, 1, 1], clamp: [0, 6]}
          inputs: [x, dw, db]
          outputs: [$t.y]
        - {name: pointwise, op: Convolution2d, inputs: [depthwise, pw, pb], outputs: [$t.y]}
      outputs: [pointwise]

  - id: graph-per-channel-convolution-pair
    description: Two convolutions whose weights have a scale for each channel.
    matrix: {zero_point: [-128, 0, 37]}
    graph:
      inputs:
        x: {dtype: int8, shape: [1, 5, 6, 3], scale: 0.02, zero_point: $zero_point}
      constants:
        w: {dtype: int8, shape: [4, 1, 1, 3], scale: {cycle: [0.01, 0.025, 0.004]}, axis: 0}
        b: {dtype: int32, shape: [4], scale: auto}
        dw: {dtype: int8, shape: [1, 2, 2, 4], scale: {cycle: [0.005, 0.011, 0.023]}, axis: 3}
        db: {dtype: int32, shape: [4], scale: auto}
      layers:
        - {name: expand, op: Convolution2d, inputs: [x, w, b], outputs: [{scale: auto}]}
        - name: depthwise
          op: DepthwiseConvolution2d
          attrs: {padding: [0, 1, 0, 1]}
          inputs: [expand, dw, db]
          outputs: [{scale: auto}]
      outputs: [depthwise]

  - id: graph-squeeze-and-excite
    description: A gate made from each channel's mean is broadcast back over the image.
    matrix: {t: *types}
    graph:
      inputs:
        x: {with: $t.x, shape: [2, 3, 4, 5]}
      constants:
        w: {with: $t.w, shape: [5, 1, 1, 5]}
      layers:
        - {name: mean, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [x]}
        - {name: conv, op: Convolution2d, inputs: [mean, w], outputs: [$t.y]}
        - {name: gate, op: Activation, attrs: {function: sigmoid}, inputs: [conv], outputs: [$t.y]}
        - {name: gated, with: *mul, inputs: [x, gate], outputs: [$t.y]}
      outputs: [gated]

  - id: graph-inception
    description: Branches with different quantization write into one concatenated tensor.
    matrix: {t: *types, axis: [0, 1, 2, 3]}
    graph:
      inputs:
        x: {with: $t.x, shape: [2, 4, 5, 3]}
      constants:
        w: {with: $t.w, shape: [3, 1, 1, 3]}
      layers:
        - {name: conv, op: Convolution2d, inputs: [x, w], outputs: [$t.y]}
        - name: pool
          op: Pooling2d
          attrs: {function: max, window: [3, 3], padding: [1, 1, 1, 1]}
          inputs: [x]
        - {name: joined, op: Concat, attrs: {axis: $axis}, inputs: [conv, pool, x], outputs: [$t.y]}
      outputs: [joined]

  - id: graph-classifier-head
    description: Global pooling, a flattening reshape and a fully connected layer.
    matrix:
      t: *types
      pool:
        mean: {op: Mean, attrs: {axes: [1, 2], keep_dims: true}}
        average: {op: Pooling2d, attrs: {function: average, window: [2, 3]}}
    graph:
      inputs:
        x: {with: $t.x, shape: [3, 2, 3, 6]}
      constants:
        w: {with: $t.w, shape: [7, 6]}
      layers:
        - {name: pool, with: $pool, inputs: [x]}
        - {name: flat, op: Reshape, attrs: {shape: [3, 6]}, inputs: [pool]}
        - {name: logits, op: FullyConnected, inputs: [flat, w], outputs: [$t.y]}
      outputs: [logits]

  - id: graph-flatten-after-convolution
    description: A runtime that computes in another layout must flatten in the graph's order.
    matrix:
      t: *types
      image:
        nhwc: {layout: nhwc, x: [2, 3, 4, 5], w: [3, 1, 1, 5]}
        nchw: {layout: nchw, x: [2, 5, 3, 4], w: [3, 5, 1, 1]}
    graph:
      inputs:
        x: {with: $t.x, shape: $image.x}
      constants:
        w: {with: $t.w, shape: $image.w}
      layers:
        - name: conv
          op: Convolution2d
          attrs: {layout: $image.layout}
          inputs: [x, w]
          outputs: [$t.y]
        - {name: flat, op: Reshape, attrs: {shape: [2, 36]}, inputs: [conv]}
      outputs: [flat]

  - id: graph-dense-softmax
    description: Logits and their probabilities are both outputs.
    matrix: {t: *types}
    graph:
      inputs:
        x: {with: $t.x, shape: [6, 2]}
      constants:
        w: {with: $t.w, shape: [5, 2]}
      layers:
        - {name: logits, op: FullyConnected, inputs: [x, w], outputs: [$t.y]}
        - {name: scores, op: Softmax, attrs: {beta: 0.25}, inputs: [logits], outputs: [$t.y]}
      outputs: [scores, logits]

  - id: graph-perceptron
    description: Two fully connected layers, which only the ReLU keeps from being one.
    matrix: {t: *types}
    graph:
      inputs:
        x: {with: $t.x, shape: [5, 7]}
      constants:
        w1: {with: $t.w, shape: [4, 7]}
        b1: {with: $t.b, shape: [4]}
        w2: {with: $t.w, shape: [6, 4]}
      layers:
        - {name: hidden, op: FullyConnected, inputs: [x, w1, b1], outputs: [$t.y]}
        - {name: act, with: *relu, inputs: [hidden]}
        - {name: out, op: FullyConnected, inputs: [act, w2], outputs: [$t.y]}
      outputs: [out]

  - id: graph-attention
    description: Attention has a fused kernel, which a softmax along the other axis must not get.
    matrix: {dtype: [float32, float16], axis: [-1, -2]}
    graph:
      inputs:
        q: &small {dtype: $dtype, shape: [1, 2, 5, 4], data: {generator: uniform, low: -1, high: 1}}
        k: *small
        v: {dtype: $dtype, shape: [1, 2, 5, 4]}
      constants:
        scale: {dtype: $dtype, data: [0.75]}
      layers:
        - {name: scores, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [q, k]}
        - {name: scaled, with: *mul, inputs: [scores, scale]}
        - {name: weights, op: Softmax, attrs: {axis: $axis}, inputs: [scaled]}
        - {name: mixed, op: BatchMatMul, inputs: [weights, v]}
      outputs: [mixed]

  - id: graph-layer-norm
    description: Layer normalization spelled out, over the last axis and over another.
    matrix: {axes: [[2], [1], [1, 2]]}
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 6, 6]}
      constants:
        epsilon: {dtype: float32, data: [0.25]}
      layers:
        - {name: mean, op: Mean, attrs: {axes: $axes, keep_dims: true}, inputs: [x]}
        - {name: centred, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
        - {name: squares, with: *mul, inputs: [centred, centred]}
        - {name: variance, op: Mean, attrs: {axes: $axes, keep_dims: true}, inputs: [squares]}
        - {name: guarded, with: *add, inputs: [variance, epsilon]}
        - {name: spread, op: Activation, attrs: {function: sqrt}, inputs: [guarded]}
        - {name: norm, op: ElementwiseBinary, attrs: {operation: div}, inputs: [centred, spread]}
      outputs: [norm]

  - id: graph-feature-pyramid
    description: A coarse map is doubled in size and added to a fine one.
    matrix: {t: *types, method: [nearest, bilinear]}
    graph:
      inputs:
        coarse: {with: $t.x, shape: [1, 2, 3, 5]}
        fine: {with: $t.x, shape: [1, 4, 6, 5]}
      layers:
        - name: doubled
          op: Resize
          attrs: {size: [4, 6], method: $method, half_pixel_centers: true}
          inputs: [coarse]
        - {name: sum, with: *add, inputs: [doubled, fine], outputs: [$t.y]}
      outputs: [sum]

  - id: graph-shuffle
    description: A reshape, a transpose and a reshape, which runtimes match as one op.
    matrix:
      t: *types
      kind:
        channels: {split: [1, 3, 5, 2, 4], order: [0, 1, 2, 4, 3], shape: [1, 3, 5, 8]}
        pixels: {split: [3, 5, 2, 2, 2], order: [0, 2, 1, 3, 4], shape: [1, 6, 10, 2]}
    graph:
      inputs:
        x: {with: $t.x, shape: [1, 3, 5, 8]}
      layers:
        - {name: split, op: Reshape, attrs: {shape: $kind.split}, inputs: [x]}
        - {name: turned, op: Transpose, attrs: {permutation: $kind.order}, inputs: [split]}
        - {name: merged, op: Reshape, attrs: {shape: $kind.shape}, inputs: [turned]}
      outputs: [merged]
