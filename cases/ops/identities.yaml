# Layers that would do nothing but for a clamp or a change of quantization, so may not be removed.
define:
  - &layers
    add-0: &add
      op: ElementwiseBinary
      attrs: {operation: add}
      other: {with: $type.neutral, data: [0], constant: true}
    sub-0: {<<: *add, attrs: {operation: sub}}
    mul-1: &mul
      {<<: *add, attrs: {operation: mul}, other: {with: $type.neutral, data: [1], constant: true}}
    div-1: {<<: *mul, attrs: {operation: div}}
    max-pool: &pool {op: Pooling2d, attrs: {function: max, window: [1, 1]}, other: null}
    average-pool: {<<: *pool, attrs: {function: average, window: [1, 1]}}
    dense:
      op: FullyConnected
      attrs: {}
      other: {with: $type.neutral, data: [[1, 0], [0, 1]], constant: true}
    depthwise:
      op: DepthwiseConvolution2d
      attrs: {}
      other: {with: $type.neutral, data: [[[[1, 1]]]], constant: true}
  - &layer {op: $layer.op, inputs: [{with: $type.x, shape: [2, 3, 7, 2]}, $layer.other]}

cases:
  - id: identity-but-clamps
    description: A layer that copies its input still applies its clamp.
    <<: *layer
    matrix: {layer: *layers, type: {f32: {x: {dtype: float32}, neutral: {dtype: float32}}}}
    attrs: {with: $layer.attrs, clamp: [-1, 1]}

  - id: identity-but-requantizes
    description: A layer that keeps every real value still changes the codes.
    <<: *layer
    matrix:
      layer:
        <<: *layers
        pad: {op: Pad, attrs: {padding: [&none [0, 0], *none, *none, *none]}, other: null}
        concat: {op: Concat, attrs: {axis: 3}, other: null}
      type:
        i8: {x: {dtype: int8, scale: 0.03, zero_point: -9}, neutral: {dtype: int8, scale: 1}}
        u8: {x: {dtype: uint8, scale: 0.03, zero_point: 120}, neutral: {dtype: uint8, scale: 1}}
    attrs: $layer.attrs
    outputs: [{scale: 0.047, zero_point: 40}]
    exclude: [{type: i8, layer: [pad, concat, max-pool, average-pool]}]
