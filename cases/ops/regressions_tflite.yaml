# Kinds of case that a random search found in the runtimes that load TFLite models.
define:
  types: &types
    f32: {x: {dtype: float32}, w: {dtype: float32}, y: {}}
    i8:
      x: {dtype: int8, scale: 0.037, zero_point: -37}
      w: {dtype: int8, scale: 0.0079}
      y: {scale: auto}
    u8:
      x: {dtype: uint8, scale: 0.037, zero_point: 101}
      w: {dtype: uint8, scale: 0.0079, zero_point: 147}
      y: {scale: auto}
cases:
  - id: conv-filter-fills-image
    description: A filter of the image's size is one dot product only if no side is padded.
    op: Convolution2d
    matrix:
      type: *types
      form:
        both-sides: {height: 2, stride: [1, 1], padding: [0, 1, 0, 1]}
        right: {height: 2, stride: [2, 1], padding: [0, 0, 0, 1]}
        one-row: {height: 1, stride: [1, 1], padding: [0, 0, 0, 1]}
    attrs: {stride: $form.stride, padding: $form.padding}
    inputs:
      - {with: $type.x, shape: [2, $form.height, 2, 3]}
      - {with: $type.w, shape: [5, $form.height, 2, 3], constant: true}
    outputs: [$type.y]

  - id: binary-constant-adds-axes
    description: A constant of one element that is folded into a scalar must still add its axes.
    op: ElementwiseBinary
    matrix:
      operation: [add, sub, mul]
      type:
        f32: {x: {dtype: float32}, y: {}, value: 0.5}
        i8: {x: {dtype: int8, scale: 0.02, zero_point: -7}, y: {scale: 0.02}, value: 18}
        u8:
          x: {dtype: uint8, scale: 0.02, zero_point: 121}
          y: {scale: 0.02, zero_point: 128}
          value: 146
      clamp: {none: null, relu1: [-1, 1]}
    attrs: {operation: $operation, clamp: $clamp}
    inputs:
      - {with: $type.x, shape: [37]}
      - {with: $type.x, shape: [1, 1, 1], constant: true, data: [$type.value]}
    outputs: [$type.y]

  - id: quantize-per-axis-empty
    description: A loop over indices that tests at its end touches an element that is not there.
    matrix:
      dtype: [int8, uint8]
      way:
        quantize:
          op: Quantize
          x: {dtype: float32}
          y: &codes {dtype: $dtype, scale: [0.3, 0.5], axis: 2}
        dequantize: {op: Dequantize, x: *codes, y: {dtype: float32}}
    op: $way.op
    inputs: [{with: $way.x, shape: [8, 0, 2]}]
    outputs: [$way.y]
