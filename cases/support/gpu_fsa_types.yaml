# The types and sizes that GpuFsa takes, across its layers.
define:
  - &f32 {dtype: float32}
  - &f16 {dtype: float16}
  - &bf16 {dtype: bfloat16}
  - &u8 {dtype: uint8, scale: 0.5, zero_point: 128}
  - &s8 {dtype: int8, scale: 0.5}
  - &i32 {dtype: int32}
  # The types are those of the input x, of any second operand b, and of the output y.
  - &x {with: $types.x, shape: [1, 2, 2, 2]}
  - &y {with: $types.y, shape: [1, 2, 2, 2]}
  - &b {with: $types.b, shape: [1, 2, 2, 2]}
  - &pairs
    matmul: {layer: BatchMatMul, infos: [*x, *b, *y]}
    convolution:
      layer: Convolution2d
      infos: [*x, *y, {with: $types.b, shape: [2, 1, 1, 2], constant: true}, absent]
    depthwise:
      layer: DepthwiseConvolution2d
      infos: [*x, *y, {with: $types.b, shape: [1, 1, 1, 2], constant: true}, absent]
  - &float_layers
    <<: *pairs
    sigmoid: {layer: Activation, attrs: {function: sigmoid}, infos: [*x, *y]}
    pool: {layer: Pooling2d, attrs: {function: max, window: [1, 1]}, infos: [*x, *y]}
    resize: {layer: Resize, attrs: {method: nearest, size: [2, 2]}, infos: [*x, *y]}
  - &add {layer: ElementwiseBinary, attrs: {operation: add}, infos: [*x, *b, *y]}
  - &t {with: $input.info}
  - &cast {layer: Cast, infos: [{with: $from, shape: [3]}, {with: $to, shape: [3]}]}

cases:
  - id: gpu-fsa-floats
    description: Each layer takes float32 and float16.
    tags: [smoke]
    rules: gpu_fsa
    matrix:
      query: *float_layers
      types: {f32: {x: *f32, b: *f32, y: *f32}, f16: {x: *f16, b: *f16, y: *f16}}
    with: $query
    answer: supported

  - id: gpu-fsa-not-floats
    description: No other type is taken, not even bfloat16.
    rules: gpu_fsa
    matrix:
      query: *float_layers
      types:
        bf16: {x: *bf16, b: *bf16, y: *bf16}
        u8: {x: *u8, b: *u8, y: *u8}
        i32: {x: *i32, b: *i32, y: *i32}
    with: $query
    answer: float_input
    reason: $types.x.dtype

  - id: gpu-fsa-mixed-inputs
    description: A second operand has the first one's type, so quantized weights are refused.
    rules: gpu_fsa
    matrix:
      query: {<<: *pairs, add: *add}
      types: {f16: {x: *f32, b: *f16, y: *f32}, s8: {x: *f32, b: *s8, y: *f32}}
    with: $query
    answer: equal_input_types
    reason: $types.b.dtype

  - id: gpu-fsa-mixed-output
    description: No layer but Cast changes the type.
    rules: gpu_fsa
    matrix:
      query: {<<: *float_layers, add: *add}
      types: {narrowing: {x: *f32, b: *f32, y: *f16}}
    with: $query
    answer: output_type
    reason: float16

  - id: gpu-fsa-cast
    description: Cast goes between float32 and float16.
    rules: gpu_fsa
    matrix: {from: &floats {f32: *f32, f16: *f16}, to: *floats}
    exclude: [{from: f32, to: f32}, {from: f16, to: f16}]
    with: *cast
    answer: supported

  - id: gpu-fsa-other-casts
    description: Any other pair is refused, equal types included.
    rules: gpu_fsa
    matrix: {from: &casts {f32: *f32, f16: *f16, bf16: *bf16, i32: *i32}, to: *casts}
    exclude: [{from: f32, to: f16}, {from: f16, to: f32}]
    with: *cast
    answer: cast_types

  - id: gpu-fsa-sizes
    description: An empty input is refused, and so is one with more axes than Arm NN holds.
    rules: gpu_fsa
    matrix:
      input:
        empty: {info: {dtype: float32, shape: [0, 2, 2, 2]}, rule: nonempty}
        rank6: {info: {dtype: float32, shape: [1, 1, 1, 2, 2, 2]}, rule: rank_limit}
      query:
        sigmoid: {layer: Activation, attrs: {function: sigmoid}, infos: [*t, *t]}
        cast: {layer: Cast, infos: [*t, {with: $input.info, dtype: float16}]}
        add: {layer: ElementwiseBinary, attrs: {operation: add}, infos: [*t, *t, *t]}
        matmul: {layer: BatchMatMul, infos: [*t, *t, *t]}
        convolution: {layer: Convolution2d, infos: [*t, *t, *t, absent]}
        depthwise: {layer: DepthwiseConvolution2d, infos: [*t, *t, *t, absent]}
        pool: {layer: Pooling2d, attrs: {function: max, window: [1, 1]}, infos: [*t, *t]}
        resize: {layer: Resize, attrs: {method: nearest, size: [2, 2]}, infos: [*t, *t]}
    with: $query
    answer: $input.rule

  - id: gpu-fsa-ranks
    description: Any rank from a scalar to five axes is taken.
    rules: gpu_fsa
    matrix: {shape: [[], [7], [2, 1, 2, 1, 2]]}
    layer: Activation
    attrs: {function: sigmoid}
    infos: [&ranked {dtype: float32, shape: $shape}, *ranked]
    answer: supported

  - id: gpu-fsa-output-shape
    description: The output's shape is not read.
    rules: gpu_fsa
    layer: Activation
    attrs: {function: sigmoid}
    infos: [{dtype: float32, shape: [2, 3]}, {dtype: float32, shape: [5]}]
    answer: supported
