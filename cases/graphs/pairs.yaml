# Every layer after every other. Runtimes rewrite by matching neighbours, so any pair may be fused.
define:
  # Small whole numbers keep float results exact, in whatever order a legal fusion computes them.
  - &f32
    x: {dtype: float32, data: {generator: exact, limit: 9}}
    k: &floats {dtype: float32, data: exact}
    w: *floats
    bias: *floats
    negative: [-2]
    y: {}
    unit: {}
  - &i8
    x: {dtype: int8, scale: 0.031, zero_point: -9}
    k: {dtype: int8, scale: 0.017, zero_point: 4}
    w: {dtype: int8, scale: 0.012}
    bias: &sums {dtype: int32, scale: auto}
    negative: [-100]
    y: {scale: auto}
    unit: {scale: 0.00390625, zero_point: -128}
  - &u8
    x: {dtype: uint8, scale: 0.029, zero_point: 141}
    k: {dtype: uint8, scale: 0.017, zero_point: 120}
    w: {dtype: uint8, scale: 0.013, zero_point: 119}
    bias: *sums
    negative: [20]
    y: {scale: auto}
    unit: {scale: 0.00390625}
  - &f16
    <<: *f32
    x: {dtype: float16, data: {generator: exact, limit: 9}}
    k: &halves {dtype: float16, data: exact}
    w: *halves
    bias: *halves
  - &bf16
    <<: *f32
    x: {dtype: bfloat16, data: {generator: exact, limit: 9}}
    k: &brains {dtype: bfloat16, data: exact}
    w: *brains
    bias: *brains
  - &i16
    <<: *i8
    x: {dtype: int16, scale: 0.00013}
    k: {dtype: int16, scale: 0.00007}
    bias: {dtype: int64, scale: auto}
  - &quantized {i8: *i8, u8: *u8}

  # What a layer reads when it comes first, and when it comes second. k and b are its constants.
  - &unary {k: null, b: null, attrs: {}, y: {}, first: [x], second: [one]}
  - &operand {<<: *unary, y: $t.y, first: [x, k1], second: [one, k2]}
  - &reversed {<<: *operand, first: [k1, x], second: [k2, one]}
  - &twice {<<: *unary, first: [x, x], second: [one, one]}
  - &weighted
    {<<: *operand, b: {with: $t.bias, shape: [4]}, first: [x, k1, b1], second: [one, k2, b2]}
  - &binary {op: ElementwiseBinary, k: {with: $t.k, shape: [4]}}
  - &none [0, 0]

  # Each takes and gives an image whose width and channels are 4, so that any two fit.
  - &linear
    conv: &conv
      <<: *weighted
      op: Convolution2d
      attrs: {padding: [1, 1, 0, 0]}
      k: {with: $t.w, shape: [4, 3, 1, 4]}
    depthwise: &depthwise
      {<<: *conv, op: DepthwiseConvolution2d, k: {with: $t.w, shape: [1, 3, 1, 4]}}
    dense: &dense {<<: *weighted, op: FullyConnected, k: {with: $t.w, shape: [4, 4]}}
    matmul: {<<: *operand, op: BatchMatMul, k: {with: $t.w, shape: [4, 4]}}
  - &pointwise
    relu: &relu {<<: *unary, op: Activation, attrs: {function: relu}}
    clamp: {<<: *relu, attrs: {function: clamp, min: -2, max: 3}}
    add: &add {<<: [*binary, *operand], attrs: {operation: add}}
    mul: &mul {<<: [*binary, *operand], attrs: {operation: mul}}
  - &norm
    <<: *operand
    op: BatchNormalization
    attrs: {epsilon: 0}
    k: {<<: *floats, shape: [4]}
    b: {dtype: float32, data: [1, 4, 0.25, 16]}
    first: [x, k1, b1, k1, b1]
    second: [one, k2, b2, k2, b2]
  - &shaping
    max-pool: &max_pool
      {<<: *unary, op: Pooling2d, attrs: {function: max, window: [2, 1], padding: [0, 1, 0, 0]}}
    pad: &pad {<<: *unary, op: Pad, attrs: {padding: [*none, [1, 2], *none, *none]}}
    transpose: &transpose {<<: *unary, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}}
    concat: &concat {<<: *twice, op: Concat, attrs: {axis: 1}}
  - &common
    <<: [*linear, *pointwise, *shaping]
    average-pool:
      {<<: *max_pool, attrs: {function: average, window: [2, 1], padding: [0, 1, 0, 0]}}
    sigmoid: &sigmoid {<<: *relu, attrs: {function: sigmoid}, y: $t.unit}
    negate: &negate {<<: *mul, k: {with: $t.k, data: $t.negative}}
  - &layers
    <<: *common
    norm: *norm
    sub-from: &sub_from {<<: [*binary, *reversed], attrs: {operation: sub}}
    add-rows: {<<: *add, k: {with: $t.k, shape: [4, 1]}}
    mirror-pad: {<<: *pad, attrs: {mode: symmetric, padding: [*none, [1, 1], *none, *none]}}
    resize: &resize {<<: *unary, op: Resize, attrs: {method: nearest, size: [8, 4]}}
    mean: &mean {<<: *unary, op: Mean, attrs: {axes: [1], keep_dims: true}}
  - &rotate {<<: *transpose, attrs: {permutation: [0, 3, 1, 2]}}
  - &raise_rank {<<: *negate, k: {with: $t.k, shape: [1, 1, 1, 1, 1], data: $t.negative}}
  - &softmax {<<: *unary, op: Softmax, attrs: {axis: 2, beta: 0.125}, y: $t.unit}

  - &one {name: one, op: $first.op, attrs: $first.attrs, inputs: $first.first, outputs: [$first.y]}
  - &two
    {name: two, op: $second.op, attrs: $second.attrs, inputs: $second.second, outputs: [$second.y]}
  - &pair
    inputs: {x: {with: $t.x, shape: [2, 4, 4, 4]}}
    constants: {k1: $first.k, b1: $first.b, k2: $second.k, b2: $second.b}
    layers: [*one, *two]
    outputs: [two]

cases:
  - id: graph-pair
    description: Two float layers give what each gives alone, however they are fused or reordered.
    matrix:
      t: {f32: *f32}
      first: {<<: *layers, rotate: *rotate}
      second: {<<: *layers, raise-rank: *raise_rank, softmax: *softmax}
    graph: *pair
    exclude:
      - {first: &rare [sigmoid, sub-from, add-rows, mirror-pad, resize, mean], second: *rare}
      - first: [relu, clamp, max-pool, average-pool, concat, resize, mean, sigmoid]
        second: [depthwise, dense, matmul, sigmoid, sub-from, add-rows, mirror-pad, resize, softmax]
      - first: [depthwise, dense, matmul, sub-from, add-rows, negate]
        second: [depthwise, pad, mirror-pad, resize, concat]

  - id: graph-pair-quantized
    description: Two quantized layers keep their own scales and zero points when they are fused.
    matrix: {first: *common, second: *common}
    mix: {t: *quantized}
    graph: *pair
    exclude:
      - {first: [clamp, sigmoid, average-pool], second: [depthwise, dense, matmul, sigmoid, negate]}
      - first: [depthwise, dense, matmul, mul, negate]
        second: [depthwise, dense, matmul, pad, concat, average-pool]
      - first: [clamp, depthwise, matmul, negate, sigmoid]
        second: [clamp, negate, transpose, max-pool]

  - id: graph-pair-alike
    description: Two layers of one op are not the first, the second, or a single layer in between.
    matrix:
      t: {f32: *f32, i8: *i8}
      first:
        sigmoids: {<<: *sigmoid, then: $first.attrs}
        softmaxes: {<<: *softmax, attrs: {axis: 2}, then: $first.attrs}
        slopes: {<<: *relu, attrs: {function: leaky_relu, alpha: 0.5}, then: $first.attrs}
        lines: &lines
          {<<: *relu, attrs: {function: linear, alpha: 2, beta: 3}, then: $first.attrs, y: $t.y}
        root-of-square: {<<: *lines, attrs: {function: square}, then: {function: sqrt}}
        clamps:
          <<: *relu
          attrs: {function: clamp, min: -3, max: 1}
          then: {function: clamp, min: -1, max: 2}
        differences: {<<: *sub_from, then: $first.attrs}
        down-and-up:
          <<: *resize
          attrs: {method: nearest, size: [2, 2]}
          then: {method: nearest, size: [4, 4]}
        means: {<<: *mean, attrs: {axes: [1]}, then: $first.attrs}
    exclude: [{t: i8, first: root-of-square}]
    graph:
      <<: *pair
      constants: {k1: $first.k, k2: $first.k}
      layers:
        - *one
        - {name: two, op: $first.op, attrs: $first.then, inputs: $first.second, outputs: [$first.y]}

  - id: graph-concat-then-layer
    description: A Concat of two inputs passes their zero point on to the next layer.
    matrix:
      t: *quantized
      axis: [1, 2]
      second:
        conv: *conv
        conv-nchw:
          <<: *operand
          op: Convolution2d
          attrs: {layout: nchw}
          k: {with: $t.w, shape: [4, 4, 1, 1]}
        dense: {<<: *operand, op: FullyConnected, k: {with: $t.w, shape: [4, 4]}}
        relu: {<<: *relu, y: $t.y}
    exclude: [{second: conv-nchw, axis: 1}]
    graph:
      inputs: {x: &image {with: $t.x, shape: [1, 4, 4, 4]}, other: *image}
      constants: {k2: $second.k, b2: $second.b}
      layers: [{name: one, op: Concat, attrs: {axis: $axis}, inputs: [x, other]}, *two]
      outputs: [two]

  - id: graph-pair-shared
    description: A result that is also an output, or has a second reader, is needed as it is.
    matrix:
      first: {<<: *linear, add: *add, mul: *mul, pad: *pad, transpose: *transpose}
      second: {relu: *relu, add: *add, mul: *mul, conv: *conv, max-pool: *max_pool}
      t: {f32: *f32, i8: *i8}
    mix:
      use:
        output: {layer: null, outputs: [two, one]}
        read-later:
          layer: {name: other, op: Activation, attrs: {function: abs}, inputs: [one]}
          outputs: [two, other]
    graph: {<<: *pair, layers: [*one, *two, $use.layer], outputs: $use.outputs}

  - id: graph-pair-shared-other-types
    description: In the remaining types too, a result that is an output is not fused or overwritten.
    matrix:
      first: {<<: *linear, add: *add}
      second: {relu: *relu, add: *add}
      t: {u8: *u8, f16: *f16, i16: *i16, bf16: *bf16}
    exclude: [{first: [dense, matmul]}, {first: depthwise, second: add}]
    graph: {<<: *pair, outputs: [two, one]}

  - id: graph-pad-then-window
    description: A pad becomes a window's own padding only if the window would see the same values.
    matrix:
      first:
        zeros: *pad
        twos: {<<: *pad, attrs: {value: 2, padding: &rows [*none, [1, 1], *none, *none]}}
        mirror: {<<: *pad, attrs: {mode: reflect, padding: *rows}}
      second:
        conv: {<<: *conv, attrs: {}}
        depthwise: {<<: *depthwise, attrs: {}}
        max-pool: {<<: *max_pool, attrs: {function: max, window: [3, 1]}}
        average-pool: {<<: *max_pool, attrs: {function: average, window: [3, 1]}}
      t: {i8: *i8, u8: *u8, f16: *f16, i16: *i16, bf16: *bf16}
    exclude:
      - {first: zeros, second: [conv, depthwise]}
      - {first: [twos, mirror], second: [max-pool, average-pool]}
    graph: *pair

  - id: graph-pair-exposed
    description: The layers likeliest to be fused or run in place leave an output as it was.
    matrix:
      first: {conv: *conv, depthwise: *depthwise, dense: *dense, add: *add}
      second: {relu: *relu, add: *add}
      t: {<<: *quantized, f32: *f32}
    graph: {<<: *pair, outputs: [one, two]}

  - id: graph-between-transposes
    description: Transposes around a layer cancel only if its axes and constants are turned too.
    matrix: {t: {f32: *f32, i8: *i8}, second: {<<: *layers, softmax: *softmax}}
    graph:
      inputs: {x: {with: $t.x, shape: [2, 4, 4, 4]}}
      constants: {k2: $second.k, b2: $second.b}
      layers:
        - {name: one, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
        - *two
        - {name: back, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [two]}
      outputs: [back]

  - id: graph-pair-integers
    description: Rewrites that hold for real numbers, such as (1 / a) * b = b / a, fail on integers.
    matrix:
      t:
        i32:
          x: {dtype: int32, data: {generator: exact, limit: 9}}
          k: {dtype: int32, data: exact}
          y: {}
      first: &integer_layers
        <<: *pointwise
        div: {<<: *add, attrs: {operation: div}}
        floor-div: {<<: *add, attrs: {operation: floor_div}}
      second: *integer_layers
    graph: *pair

  - id: graph-integer-reciprocal
    description: On integers 1 / a is mostly 0, so its product with b is not b / a.
    matrix: {dtype: [int32, int64], operands: {left: [inverse, b], right: [b, inverse]}}
    graph:
      inputs:
        a: {dtype: $dtype, shape: [3, 11], data: exact}
        b: {dtype: $dtype, shape: [3, 11]}
      constants: {unit: {dtype: $dtype, shape: [], data: 1}}
      layers:
        - {name: inverse, op: ElementwiseBinary, attrs: {operation: div}, inputs: [unit, a]}
        - {name: product, op: ElementwiseBinary, attrs: {operation: mul}, inputs: $operands}
      outputs: [product]
