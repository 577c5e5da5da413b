define:
  - &float {dtype: float32}
  - &fitted {scale: auto}
  - &i8x {dtype: int8, scale: 0.037, zero_point: -37}
  - &u8x {dtype: uint8, scale: 0.037, zero_point: 101}
  - &f32 {x: *float, parameters: *float, y: {}}
  - &f16 {x: {dtype: float16}, parameters: {dtype: float16}, y: {}}
  - &i8 {x: *i8x, parameters: *float, y: *fitted}
  - &main_types {f32: *f32, f16: *f16, i8: *i8}
  - &plain_types
    <<: *main_types
    bf16: {x: {dtype: bfloat16}, parameters: {dtype: bfloat16}, y: {}}
    u8: {x: *u8x, parameters: *float, y: *fitted}
    i16: {x: {dtype: int16, scale: 0.00013}, parameters: *float, y: *fitted}
  - &types
    <<: *plain_types
    f16-f32: {<<: *f16, parameters: *float}
    u8-u8: {x: *u8x, parameters: {dtype: uint8, scale: 0.023, zero_point: 77}, y: *fitted}
    i8-i8: {x: *i8x, parameters: {dtype: int8, scale: 0.029, zero_point: 5}, y: *fitted}
  - &x {with: $type.x, shape: $g.shape}
  - &parameter {with: $type.parameters, shape: [$g.c], constant: true}
  - &layer
    op: BatchNormalization
    attrs: {axis: $g.axis}
    inputs: [*x, *parameter, *parameter, *parameter, *parameter]
    outputs: [$type.y]
  - &nhwc {shape: [3, 4, 5, 7], axis: -1, c: 7}
  - &nchw {shape: [3, 7, 4, 5], axis: 1, c: 7}

cases:
  - id: batchnorm-worked
    description: Epsilon goes under the root, which makes the gains 3/2 and -1/4.
    tags: [worked, smoke]
    op: BatchNormalization
    matrix:
      dtype: [float32, float16]
      along: {columns: {axis: -1, y: [13, 19, 19, 18]}, rows: {axis: 0, y: [13, 11.5, 17.75, 18]}}
    attrs: {axis: $along.axis, epsilon: 1}
    inputs:
      - {dtype: $dtype, data: [[3, 2], [7, 6]]}
      - {dtype: $dtype, data: [1, -2], constant: true}
      - {dtype: $dtype, data: [3, 15], constant: true}
      - {dtype: $dtype, data: [3, -1], constant: true}
      - {dtype: $dtype, data: [10, 20], constant: true}
    outputs: [{data: $along.y}]

  - id: batchnorm-basic
    description: Every type, with gains of both signs.
    tags: [smoke]
    <<: *layer
    matrix: {type: *types, g: {nhwc: *nhwc}}

  - id: batchnorm-axes
    description: Any axis of any rank, also where equal lengths hide a wrong one.
    <<: *layer
    matrix:
      g:
        rank-1: {shape: [9], axis: 0, c: 9}
        rank-2: {shape: [5, 9], axis: 1, c: 9}
        rank-2-outer: {shape: [5, 9], axis: -2, c: 5}
        rank-3: {shape: [3, 5, 7], axis: 1, c: 5}
        rank-5: {shape: [2, 3, 2, 4, 5], axis: 1, c: 3}
        rank-6: {shape: [2, 1, 2, 3, 4, 2], axis: -2, c: 4}
        cube-0: {shape: &cube [4, 4, 4, 4], axis: 0, c: 4}
        cube-1: {shape: *cube, axis: -3, c: 4}
        cube-2: {shape: *cube, axis: 2, c: 4}
        cube-3: {shape: *cube, axis: 3, c: 4}
        one-channel: {shape: [2, 3, 5, 1], axis: -1, c: 1}
        one-pixel: {shape: [3, 5, 1, 1], axis: 1, c: 5}
      type: *plain_types
    exclude:
      - {type: [bf16, u8, i16], g: [rank-1, rank-2, rank-3, rank-6, cube-0, one-channel]}
      - {type: [f16, bf16, i16]}
      - {type: i8, g: [rank-1, rank-2, rank-2-outer, rank-3, rank-5, rank-6, cube-1, cube-2, cube-3,
         one-pixel]}
      - {type: u8, g: [rank-2-outer, cube-1, cube-2, cube-3, one-pixel]}

  - id: batchnorm-tails
    description: Channels, or the pixels of a channel, on and beside each vector width.
    <<: *layer
    matrix:
      type: *plain_types
      g:
        nhwc: {shape: [2, 1, 3, $length], axis: -1, c: $length}
        nchw: {shape: [2, 3, 1, $length], axis: 1, c: 3}
    mix: {length: [3, 16, 17, 127]}
    draws: 4
    exclude:
      - {type: [i16, i8]}
      - {g: nchw, type: [u8, f16]}
      - {type: bf16, length: [length=3, length=127, length=17]}
      - {g: nhwc, type: [bf16, u8]}

  - id: batchnorm-large
    description: Enough outputs to show truncation, in sizes that no thread count divides.
    <<: *layer
    matrix:
      type: *types
      g:
        nhwc: {shape: [1, 3, 5, 263], axis: -1, c: 263}
        nchw: {shape: [3, 11, 19, 23], axis: 1, c: 11}
    exclude: [{type: [f16-f32, u8-u8, i8-i8, u8, i16, i8]}]

  - id: batchnorm-live-parameters
    description: Parameters that change between runs cannot be folded once.
    <<: *layer
    inputs: [*x, &live {<<: *parameter, constant: false}, *live, *live, *live]
    matrix: {type: *plain_types, g: {nhwc: *nhwc, nchw: *nchw}}
    exclude: [{type: [bf16, u8, f16]}]

  - id: batchnorm-one-live-parameter
    description: One parameter that changes is enough to stop the others from being folded.
    <<: *layer
    inputs: $given
    matrix:
      type: {f32: *f32}
      g: {nhwc: *nhwc}
      given:
        mean: [*x, *live, *parameter, *parameter, *parameter]
        variance: [*x, *parameter, *live, *parameter, *parameter]
        gamma: [*x, *parameter, *parameter, *live, *parameter]
        beta: [*x, *parameter, *parameter, *parameter, *live]

  - id: batchnorm-epsilon
    description: Variances at and below epsilon show its value, and its place under the root.
    op: BatchNormalization
    matrix:
      type: *plain_types
      epsilon:
        default: {value: null, variance: [0, 0.0001, 0.0003, 0.001, 0.01, 1, 0]}
        zero: {value: 0, variance: [0.0001, 0.0002, 0.0003, 0.001, 0.01, 1, 30]}
        tiny: {value: 1e-12, variance: [0.0001, 0.0002, 0.0003, 0.001, 0.01, 1, 30]}
        keras: {value: 0.001, variance: [0, 0.0001, 0.0003, 0.001, 0.01, 1, 0]}
        large: {value: 2.5, variance: [0, 0.1, 0.5, 1, 2, 4, 30]}
      g: {nhwc: *nhwc, nchw: *nchw}
    exclude: [{g: nchw, epsilon: [tiny, large]}]
    attrs: {axis: $g.axis, epsilon: $epsilon.value}
    inputs: [*x, *parameter, {<<: *parameter, data: $epsilon.variance}, *parameter, *parameter]
    outputs: [$type.y]

  - id: batchnorm-special-parameters
    description: Gains of 0 and 1 and offsets of 0 among others, which tempt a shortcut.
    <<: *layer
    matrix:
      type: *main_types
      g: {nhwc: *nhwc}
      gamma: {ones: [1, 1, 1, 1, 1, 1, 1], mixed: [1, 0, -1, 2, 0, -0.5, 1]}
    inputs:
      - *x
      - {<<: *parameter, data: [0, 0, 1, -2, 0, 3, 0]}
      - {<<: *parameter, data: [1, 1, 2, 1, 0.5, 1, 4]}
      - {<<: *parameter, data: $gamma}
      - {<<: *parameter, data: [0, 2, 0, 0, -1, 3, 0]}

  - id: batchnorm-float-range
    description: Variances and differences that a narrower type cannot hold, with finite results.
    op: BatchNormalization
    matrix:
      range:
        huge: {dtype: float32, x: {low: 50, high: 54}, variance: {low: 100, high: 108}}
        tiny: {dtype: float32, x: {low: -54, high: -50}, variance: {low: -108, high: -100}}
        bf16-huge: {dtype: bfloat16, x: {low: 50, high: 54}, variance: {low: 100, high: 108}}
        f16-huge: {dtype: float16, x: {low: 10, high: 15}, variance: {low: 12, high: 15}}
    attrs: {epsilon: 0}
    inputs:
      - {dtype: $range.dtype, shape: [5, 9], data: &data {with: $range.x, generator: magnitudes}}
      - {<<: &vector {dtype: $range.dtype, shape: [9], constant: true}, data: *data}
      - {<<: *vector, data: {with: $range.variance, generator: magnitudes, signed: false}}
      - *vector
      - *vector

  - id: batchnorm-saturation
    description: Results beyond both ends of the type saturate and do not wrap.
    <<: *layer
    matrix:
      type:
        u8: {<<: *i8, x: *u8x, y: {scale: 0.011, zero_point: 131}}
        i8: {<<: *i8, y: {scale: 0.011, zero_point: -9}}
        i16: {<<: *i8, x: {dtype: int16, scale: 0.00013}, y: {scale: 0.00004}}
      g: {nhwc: *nhwc, nchw: *nchw}
    exclude: [{g: nhwc}]

  - id: batchnorm-empty
    description: No images, or no channels, give an empty result of the right shape.
    <<: *layer
    matrix:
      type: *main_types
      g: {no-batches: {<<: *nhwc, shape: [0, 4, 5, 7]}, no-channels: {shape: [1, 0], axis: 1, c: 0}}

  - id: batchnorm-nonfinite
    description: NaN and infinity stay in their own element, with the sign of its gain.
    tags: [nonfinite]
    <<: *layer
    matrix:
      dtype: [float32, float16, bfloat16]
      put: {nan: {0: nan, 200: nan, -1: nan}, inf: {0: inf, 200: -inf, -1: inf}}
      type:
        floats:
          {x: {dtype: $dtype, data: {generator: random, put: $put}}, parameters: {dtype: $dtype},
           y: {}}
      g: {nhwc: *nhwc}

  - id: batchnorm-subnormal
    description: Subnormal inputs times a large gain give ordinary results.
    tags: [subnormal]
    op: BatchNormalization
    matrix:
      x:
        f32: {dtype: float32, data: {generator: magnitudes, low: -135, high: -127}}
        f16: {dtype: float16, data: {generator: magnitudes, low: -22, high: -15}}
    inputs:
      - {with: $x, shape: [7, 3]}
      - &zeros {dtype: $x.dtype, data: [0, 0, 0], constant: true}
      - {<<: *zeros, data: [1, 4, 0.25]}
      - {<<: *zeros, data: [5000, -9000, 3000]}
      - *zeros

  - id: batchnorm-invalid
    description: Each layer breaks the one constraint that it names.
    op: BatchNormalization
    matrix:
      layer:
        no-beta:
          <<: &valid
            x: {dtype: float32, shape: [2, 3]}
            beta: &three {dtype: float32, shape: [3]}
            attrs: {}
            outputs: null
          breaks: input_count
          beta: null
        two-outputs: {<<: *valid, breaks: output_count, outputs: [{}, {}]}
        transposed-output: {<<: *valid, breaks: output_shape, outputs: [{shape: [3, 2]}]}
        axis-outside: {<<: *valid, breaks: axis_in_range, attrs: {axis: 2}}
        one-beta: {<<: *valid, breaks: parameter_shapes, beta: {<<: *float, shape: [1]}}
        negative-epsilon: {<<: *valid, breaks: valid_epsilon, attrs: {epsilon: -1e-5}}
        plain-x: {<<: *valid, breaks: real_types, x: {dtype: int32, shape: [2, 3]}}
    invalid: $layer.breaks
    attrs: $layer.attrs
    inputs: [$layer.x, *three, *three, *three, $layer.beta]
    outputs: $layer.outputs
