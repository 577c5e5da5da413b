# Large tensors. Those at the sizes of real networks run only with `--tags slow`.
define:
  - &f32 {x: &float {dtype: float32}, w: *float, bias: *float, y: {}}
  - &f16 {x: &half {dtype: float16}, w: *half, bias: *half, y: {}}
  - &i8
    x: {dtype: int8, scale: 0.037, zero_point: -37}
    w: {dtype: int8, scale: 0.0079}
    bias: &sums {dtype: int32, scale: auto}
    y: &fitted {scale: auto}
  - &u8
    x: {dtype: uint8, scale: 0.037, zero_point: 101}
    w: {dtype: uint8, scale: 0.0079, zero_point: 147}
    bias: *sums
    y: *fitted
  - &types {f32: *f32, f16: *f16, i8: *i8, u8: *u8}
  - &same {padding: [1, 1, 1, 1]}
  - &halving {stride: [2, 2], padding: [0, 1, 0, 1]}
  - &image [2, 127, 131, 35]

cases:
  - id: large-output
    description: Over 65,536 outputs, which a 16-bit index or count does not reach.
    op: $layer.op
    matrix:
      layer:
        conv:
          op: Convolution2d
          attrs: {padding: [0, 1, 0, 0]}
          inputs: [&pixels {with: $type.x, shape: [1, 83, 89, 1]},
                   {with: $type.w, shape: [9, 2, 1, 1], constant: true}]
        depthwise:
          op: DepthwiseConvolution2d
          attrs: {padding: [0, 1, 0, 0]}
          inputs: [&planes {<<: *pixels, shape: [1, 83, 89, 9]},
                   {with: $type.w, shape: [1, 2, 1, 9], constant: true}]
        dense:
          op: FullyConnected
          attrs: {}
          inputs: &factors [{with: $type.x, shape: [263, 3]}, {with: $type.w, shape: [251, 3]}]
        matmul: {op: BatchMatMul, attrs: {transpose_b: true}, inputs: *factors}
        norm:
          op: BatchNormalization
          attrs: {}
          inputs: [*planes, &nine {<<: *float, shape: [9], constant: true}, *nine, *nine, *nine]
        mean: {op: Mean, attrs: {axes: [0]}, inputs: [{<<: *pixels, shape: [2, 66013]}]}
        pool: {op: Pooling2d, attrs: {function: max, window: [1, 2]}, inputs: [*planes]}
        resize: {op: Resize, attrs: {method: bilinear, size: [83, 90]}, inputs: [*planes]}
      type: {f32: *f32, i8: *i8}
    attrs: $layer.attrs
    inputs: $layer.inputs
    outputs: [$type.y]
    exclude: [{layer: [norm, mean, pool, resize], type: i8}]

  - id: large-weighted
    description: Convolutions and dense layers of image and language models, in many blocks.
    tags: [slow]
    op: $layer.op
    matrix:
      layer:
        stem:
          <<: &conv {op: Convolution2d, attrs: {}}
          attrs: {stride: [2, 2], padding: [2, 3, 2, 3]}
          x: [1, 224, 224, 3]
          w: [64, 7, 7, 3]
          o: 64
        3x3: {<<: *conv, attrs: *same, x: [1, 56, 56, 64], w: [64, 3, 3, 64], o: 64}
        3x3-deep: {<<: *conv, attrs: *same, x: [2, 7, 7, 512], w: [512, 3, 3, 512], o: 512}
        3x3-nchw:
          {<<: *conv, attrs: {<<: *same, layout: nchw}, x: [1, 67, 57, 59], w: [9, 67, 3, 3], o: 9}
        1x1: {<<: *conv, x: [1, 14, 14, 1024], w: [257, 1, 1, 1024], o: 257}
        depthwise: &depthwise
          {op: DepthwiseConvolution2d, attrs: *same, x: [1, 56, 56, 144], w: [1, 3, 3, 144], o: 144}
        depthwise-strided: {<<: *depthwise, attrs: *halving, x: [1, 112, 112, 144]}
        classifier: &dense {op: FullyConnected, attrs: {}, x: [1, 2048], w: [1001, 2048], o: 1001}
        feed-forward: {<<: *dense, x: [1, 129, 768], w: [3072, 768], o: 3072}
      type: *types
    attrs: $layer.attrs
    inputs:
      - {with: $type.x, shape: $layer.x}
      - {with: $type.w, shape: $layer.w, constant: true}
      - {with: $type.bias, shape: [$layer.o], constant: true}
    outputs: [$type.y]

  - id: large-two-operands
    description: Products, sums and joins of over a million elements.
    tags: [slow]
    op: $layer.op
    matrix:
      layer:
        attention:
          {op: BatchMatMul, attrs: {transpose_b: true}, a: &heads [12, 301, 64], b: *heads,
           y: $type.y}
        add: &add {op: ElementwiseBinary, attrs: {operation: add}, a: *image, b: *image, y: $type.y}
        gate: {<<: *add, attrs: {operation: mul}, b: [2, 1, 1, 35]}
        greater: {<<: *add, op: Comparison, attrs: {operation: greater}, y: {}}
        concat: {<<: *add, op: Concat, attrs: {axis: 3}, b: [2, 127, 131, 3], y: {}}
      type: *types
    attrs: $layer.attrs
    inputs: [{with: $type.x, shape: $layer.a}, {with: $type.x, shape: $layer.b}]
    outputs: [$layer.y]

  - id: large-one-operand
    description: Images of over a million elements, in sizes that no thread count divides.
    tags: [slow]
    op: $layer.op
    matrix:
      layer:
        hard-swish: {op: Activation, attrs: {function: hard_swish}, y: $type.y}
        softmax: {op: Softmax, attrs: {}, y: $type.y}
        mean: {op: Mean, attrs: {axes: [1, 2]}, y: $type.y}
        max-pool: {op: Pooling2d, attrs: {<<: *same, function: max, window: [3, 3]}, y: {}}
        average-pool: {op: Pooling2d, attrs: {<<: *same, function: average, window: [3, 3]}, y: {}}
        resize: {op: Resize, attrs: {method: bilinear, size: [254, 67]}, y: {}}
        transpose: {op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, y: {}}
        permute: {op: Permute, attrs: {type: nhwc_to_nchw}, y: {}}
        pad: {op: Pad, attrs: {padding: [[0, 0], [1, 2], [3, 1], [0, 0]]}, y: {}}
      type: *types
    attrs: $layer.attrs
    inputs: [{with: $type.x, shape: *image}]
    outputs: [$layer.y]

  - id: large-conversion
    description: Conversions of over a million elements.
    tags: [slow]
    op: $layer.op
    matrix:
      layer:
        quantize: {op: Quantize, x: *float, y: &codes {dtype: int8, scale: 0.029, zero_point: -14}}
        dequantize: {op: Dequantize, x: *codes, y: *float}
        to-f16: {op: ConvertFp32ToFp16, x: *float, y: *half}
        to-bf16: {op: ConvertFp32ToBf16, x: *float, y: {dtype: bfloat16}}
        to-int32: {op: Cast, x: *float, y: {dtype: int32}}
    inputs: [{with: $layer.x, shape: *image}]
    outputs: [$layer.y]
