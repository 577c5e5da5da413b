# Short chains that runtimes fuse into one kernel.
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
  activations: &activations
    relu: {function: relu}
    relu6: {function: clamp, min: 0, max: 6}
    leaky_relu: {function: leaky_relu, alpha: 0.2}
    hard_swish: {function: hard_swish}
  add: &add {op: ElementwiseBinary, attrs: {operation: add}}
  mul: &mul {op: ElementwiseBinary, attrs: {operation: mul}}
  relu: &relu {op: Activation, attrs: {function: relu}}

cases:
  - id: graph-convolution-activation
    description: An activation that is fused into the convolution's output stage.
    tags: [smoke]
    matrix: {t: *types, act: *activations}
    graph:
      inputs:
        x: {with: $t.x, shape: [1, 5, 6, 3]}
      constants:
        w: {with: $t.w, shape: [4, 3, 3, 3]}
        b: {with: $t.b, shape: [4]}
      layers:
        - name: conv
          op: Convolution2d
          attrs: {padding: [1, 1, 1, 1]}
          inputs: [x, w, b]
          outputs: [$t.y]
        - {name: act, op: Activation, attrs: $act, inputs: [conv], outputs: [$t.y]}
      outputs: [act]

  - id: graph-depthwise-activation
    description: A strided depthwise convolution with a multiplier, and a fused activation.
    matrix: {t: *types, act: *activations}
    graph:
      inputs:
        x: {with: $t.x, shape: [1, 7, 6, 3]}
      constants:
        w: {with: $t.w, shape: [1, 3, 3, 6]}
        b: {with: $t.b, shape: [6]}
      layers:
        - name: conv
          op: DepthwiseConvolution2d
          attrs: {stride: [2, 2], padding: [1, 1, 0, 1]}
          inputs: [x, w, b]
          outputs: [$t.y]
        - {name: act, op: Activation, attrs: $act, inputs: [conv], outputs: [$t.y]}
      outputs: [act]

  - id: graph-dense-activation
    description: A fully connected layer and the activations that matrix kernels fuse.
    matrix:
      t: *types
      act:
        relu: {function: relu}
        sigmoid: {function: sigmoid}
        tanh: {function: tanh}
        gelu: {function: gelu}
    graph:
      inputs:
        x: {with: $t.x, shape: [5, 3]}
      constants:
        w: {with: $t.w, shape: [9, 3]}
        b: {with: $t.b, shape: [9]}
      layers:
        - {name: dense, op: FullyConnected, inputs: [x, w, b], outputs: [$t.y]}
        - {name: act, op: Activation, attrs: $act, inputs: [dense], outputs: [$t.y]}
      outputs: [act]

  - id: graph-binary-activation
    description: A clamp that is fused into a broadcasting binary operation.
    matrix: {t: *types, operation: [add, sub, mul]}
    graph:
      inputs:
        a: {with: $t.x, shape: [2, 3, 5, 4]}
        b: {with: $t.x, shape: [4]}
      layers:
        - name: binary
          op: ElementwiseBinary
          attrs: {operation: $operation}
          inputs: [a, b]
          outputs: [$t.y]
        - name: act
          op: Activation
          attrs: {function: clamp, min: -1, max: 1}
          inputs: [binary]
          outputs: [$t.y]
      outputs: [act]

  - id: graph-clamp-after-fused-clamp
    description: A layer that has a clamp already keeps it when a second one is fused.
    matrix:
      t: *types
      second:
        overlapping: {function: clamp, min: -3, max: 2}
        relu: {function: relu}
    graph:
      inputs:
        x: {with: $t.x, shape: [6, 3]}
      constants:
        w: {with: $t.w, shape: [7, 3]}
      layers:
        - name: dense
          op: FullyConnected
          attrs: {clamp: [-1, 4]}
          inputs: [x, w]
          outputs: [$t.y]
        - {name: act, op: Activation, attrs: $second, inputs: [dense], outputs: [$t.y]}
      outputs: [act]

  - id: graph-convolution-channel-constant
    description: A constant for each channel, which may be folded into the weights and the bias.
    matrix: {t: *types, operation: [add, sub, mul]}
    graph:
      inputs:
        x: {with: $t.x, shape: [1, 4, 5, 3]}
      constants:
        w: {with: $t.w, shape: [4, 2, 2, 3]}
        b: {with: $t.b, shape: [4]}
        c: {with: $t.x, shape: [4]}
      layers:
        - {name: conv, op: Convolution2d, inputs: [x, w, b], outputs: [$t.y]}
        - name: binary
          op: ElementwiseBinary
          attrs: {operation: $operation}
          inputs: [c, conv]
          outputs: [$t.y]
      outputs: [binary]

  - id: graph-matmul-bias-relu
    description: A product, a bias and a ReLU, which together are one GEMM.
    matrix: {t: *types, transpose_b: [false, true]}
    graph:
      inputs:
        x: {with: $t.x, shape: [2, 3, 6]}
      constants:
        w: {with: $t.w, shape: [6, 6]}
        c: {with: $t.x, shape: [6]}
      layers:
        - name: product
          op: BatchMatMul
          attrs: {transpose_b: $transpose_b}
          inputs: [x, w]
          outputs: [$t.y]
        - {name: biased, with: *add, inputs: [product, c], outputs: [$t.y]}
        - {name: act, with: *relu, inputs: [biased], outputs: [$t.y]}
      outputs: [act]

  - id: graph-transpose-matmul
    description: Only a swap of the last two axes may become the product's transpose flag.
    matrix: {t: *types, permutation: [[0, 2, 1], [1, 0, 2], [2, 0, 1]]}
    graph:
      inputs:
        a: {with: $t.x, shape: [4, 4, 4]}
        b: {with: $t.x, shape: [4, 4, 4]}
      layers:
        - {name: turned, op: Transpose, attrs: {permutation: $permutation}, inputs: [b]}
        - {name: product, op: BatchMatMul, inputs: [a, turned], outputs: [$t.y]}
      outputs: [product]

  - id: graph-convolution-pool
    description: A convolution with a fused ReLU, then pooling.
    matrix: {t: *types, function: [max, average]}
    graph:
      inputs:
        x: {with: $t.x, shape: [2, 6, 8, 2]}
      constants:
        w: {with: $t.w, shape: [5, 3, 3, 2]}
        b: {with: $t.b, shape: [5]}
      layers:
        - name: conv
          op: Convolution2d
          attrs: {clamp: [0, inf]}
          inputs: [x, w, b]
          outputs: [$t.y]
        - name: pool
          op: Pooling2d
          attrs: {function: $function, window: [2, 2], stride: [2, 2]}
          inputs: [conv]
      outputs: [pool]

  - id: graph-activation-and-pool-order
    description: A ReLU commutes with max pooling, but abs does not, and nothing with an average.
    matrix: {t: *types, act: [relu, abs], function: [max, average]}
    graph:
      inputs:
        x: {with: $t.x, shape: [1, 4, 6, 5]}
      layers:
        - {name: act, op: Activation, attrs: {function: $act}, inputs: [x]}
        - name: pool
          op: Pooling2d
          attrs: {function: $function, window: [2, 2], stride: [2, 2]}
          inputs: [act]
      outputs: [pool]

  - id: graph-swish
    description: x times sigmoid(x) has a kernel of its own, which another factor must not get.
    matrix: {t: *types, factor: [x, other]}
    graph:
      inputs:
        x: {with: $t.x, shape: [3, 19]}
        other: {with: $t.x, shape: [3, 19]}
      layers:
        - {name: gate, op: Activation, attrs: {function: sigmoid}, inputs: [x], outputs: [$t.y]}
        - {name: gated, with: *mul, inputs: [$factor, gate], outputs: [$t.y]}
        - {name: sum, with: *add, inputs: [gated, other], outputs: [$t.y]}
      outputs: [sum]

  - id: graph-scale-shift
    description: A multiplication and an addition by constants, which may become one FMA.
    matrix: {t: *types}
    graph:
      inputs:
        x: {with: $t.x, shape: [2, 3, 4, 5]}
      constants:
        scale: {with: $t.w, shape: [5]}
        shift: {with: $t.x, shape: [4, 1]}
      layers:
        - {name: scaled, with: *mul, inputs: [x, scale], outputs: [$t.y]}
        - {name: shifted, with: *add, inputs: [scaled, shift], outputs: [$t.y]}
      outputs: [shifted]

  - id: graph-convolution-batch-norm-relu
    description: The commonest fusion, in both layouts.
    matrix:
      dtype: [float32, float16]
      image:
        nhwc: {layout: nhwc, x: [1, 5, 6, 3], w: [4, 2, 2, 3], axis: 3}
        nchw: {layout: nchw, x: [1, 3, 5, 6], w: [4, 3, 2, 2], axis: 1}
    graph:
      inputs:
        x: {dtype: $dtype, shape: $image.x}
      constants:
        w: {dtype: $dtype, shape: $image.w}
        mean: &channels {dtype: $dtype, shape: [4]}
        variance: *channels
        gamma: *channels
        beta: *channels
      layers:
        - {name: conv, op: Convolution2d, attrs: {layout: $image.layout}, inputs: [x, w]}
        - name: norm
          op: BatchNormalization
          attrs: {axis: $image.axis, epsilon: 0.001}
          inputs: [conv, mean, variance, gamma, beta]
        - {name: act, with: *relu, inputs: [norm]}
      outputs: [act]
