# Kinds of case that only random search found, in ONNX Runtime and OpenVINO.
define:
  codes: &codes
    i8: {dtype: int8, scale: 0.031, zero_point: -9}
    u8: {dtype: uint8, scale: 0.029, zero_point: 141}

cases:
  - id: conv-float-weights-on-codes
    description: Float weights between quantized tensors must not be cut to 8 bits.
    op: Convolution2d
    matrix: {type: *codes, layout: [nhwc, nchw]}
    attrs: {layout: $layout}
    inputs:
      - {with: $type, shape: [1, 3, 3, 3]}
      # The first filter's large tap saturates it, and sets a scale that loses the other filters.
      - {dtype: float32, shape: [4, 3, 3, 3], constant: true,
         data: {generator: uniform, low: -0.2, high: 0.2, put: {0: 200}}}
    outputs: [{with: $type}]

  - id: conv-per-axis-input
    description: An input with a scale for each batch must not reach a kernel that takes one.
    op: Convolution2d
    matrix: {type: [int8, uint8]}
    inputs:
      - {dtype: $type, shape: [2, 4, 5, 3], scale: [0.02, 0.05], zero_point: 7, axis: 0}
      - {dtype: int8, shape: [4, 2, 2, 3], scale: 0.01, constant: true}
    outputs: [{dtype: $type, scale: auto}]

  - id: softmax-per-axis-output
    description: Each class has its own output scale, and the first must not serve for all.
    op: Softmax
    matrix: {type: *codes}
    inputs: [{with: $type, shape: [9, 3]}]
    outputs: [{dtype: $type.dtype, scale: [0.0078125, 0.015625, 0.03125], zero_point: 0, axis: 1}]

  - id: binary-subnormal-quotient
    description: The quotient of two subnormals is ordinary, but the divisor's reciprocal overflows.
    op: ElementwiseBinary
    matrix: {type: [float32, bfloat16]}
    attrs: {operation: div}
    inputs:
      - &subnormals {dtype: $type, shape: [35], data: {generator: magnitudes, low: -132, high: -129}}
      - *subnormals

  - id: binary-subtracts-lowest
    description: The lowest integer has no negative, so it cannot be negated and then added.
    op: ElementwiseBinary
    matrix:
      type:
        i8: {dtype: int8, lowest: -128}
        i16: {dtype: int16, lowest: -32768}
        i32: {dtype: int32, lowest: -2147483648}
    attrs: {operation: sub}
    inputs:
      - {dtype: $type.dtype, shape: [35], data: {generator: uniform, low: -100, high: -1}}
      - {dtype: $type.dtype, shape: [35], data: {generator: choice, of: [$type.lowest, -4]}}

  - id: graph-two-narrowings
    description: A rounding to bfloat16 must survive, although the layer after it runs in float32.
    graph:
      inputs:
        x: {dtype: float32, shape: [5, 3]}
      constants:
        w: {dtype: float16, shape: [4, 3]}
      layers:
        - {name: coarse, op: Cast, inputs: [x], outputs: [{dtype: bfloat16}]}
        - {name: half, op: Cast, inputs: [coarse], outputs: [{dtype: float16}]}
        - {name: y, op: FullyConnected, inputs: [half, w]}
      outputs: [y]
