# Activation's silu, gelu_tanh, mish and hard_sigmoid, which newer models use.
define:
  - &floats {f32: {x: {dtype: float32}, y: {}}, f16: {x: {dtype: float16}, y: {}}, bf16: {x: {dtype: bfloat16}, y: {}}}
  - &types
    <<: *floats
    qu8: {x: {dtype: uint8, scale: 0.049, zero_point: 109}, y: {scale: auto}}
    qi8: {x: {dtype: int8, scale: 0.053, zero_point: -13}, y: {scale: auto}}
    qi16: {x: {dtype: int16, scale: 0.00021}, y: {scale: auto, zero_point: 0}}
  - &functions [silu, gelu_tanh, mish, hard_sigmoid]
  - &layer {op: Activation, attrs: {function: $function}, outputs: [$type.y]}

cases:
  - id: gated-activation-worked
    description: Each function's definition, to eight digits.
    tags: [smoke, worked]
    op: Activation
    matrix:
      function:
        silu: {attrs: {function: silu}, y: [-0.14227762, -0.18877033, 0, 0.31122967, 1.7615942]}
        gelu_tanh: {attrs: {function: gelu_tanh}, y: [-0.0036373921, -0.15428599, 0, 0.34571401, 1.9545977]}
        mish: {attrs: {function: mish}, y: [-0.14564746, -0.22074377, 0, 0.37524521, 1.943959]}
        hard_sigmoid: {attrs: {function: hard_sigmoid}, y: [0, 0.41666667, 0.5, 0.58333333, 0.83333333]}
        steep: {attrs: {function: hard_sigmoid, alpha: 0.5, beta: 0.125}, y: [0, 0, 0.125, 0.375, 1]}
    attrs: $function.attrs
    inputs: [{dtype: float32, data: [-3, -0.5, 0, 0.5, 2]}]
    outputs: [{data: $function.y}]

  - id: gated-activation-types
    description: Each function in each type, on less than a vector and on many with a tail.
    <<: *layer
    matrix: {function: *functions, type: *types, shape: [[7], [3, 5, 71]]}
    inputs: [{with: $type.x, shape: $shape}]
    exclude:
      - {shape: shape=3x5x71, type: [qi8, f16, bf16]}
      - {function: hard_sigmoid, type: [qu8, qi8, qi16, f16, bf16]}
      - {type: qu8, function: [silu, mish]}

  - id: hard-sigmoid-parameters
    description: ONNX's default slope, and another slope with another offset.
    op: Activation
    matrix: {type: *types, parameters: {onnx: {alpha: 0.2}, falling: {alpha: -0.3, beta: 0.7}}}
    attrs: {with: $parameters, function: hard_sigmoid}
    inputs: [{with: $type.x, shape: [131]}]
    outputs: [$type.y]
    exclude: [{parameters: onnx, type: [qu8, qi8, qi16, f16, bf16]}]

  - id: gated-activation-range
    description: Arguments at which an exponential, or a cube in float16, overflows.
    <<: *layer
    matrix: {function: *functions, type: *floats}
    inputs: [{with: $type.x, shape: [523], data: {generator: magnitudes, low: -10, high: 13}}]

  - id: gated-activation-nonfinite
    description: NaN and infinity pass through, in a vector and in the tail.
    tags: [nonfinite]
    <<: *layer
    matrix: {function: *functions, type: *floats}
    inputs: [{with: $type.x, shape: [37], data: {generator: random, put: {0: nan, 1: inf, -2: inf, -1: nan}}}]
