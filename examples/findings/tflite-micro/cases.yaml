# The minimal cases of docs/reference/findings/tflite-micro.md.
cases:
  - id: micro-relu6-output-scale
    op: Activation
    attrs: {function: clamp, min: 0, max: 6}
    inputs: [{dtype: int8, scale: 0.1, data: [-10, 10, 100]}]
    outputs: [{scale: 0.05}]

  - id: micro-dequantize-per-axis
    op: Dequantize
    inputs: [{dtype: int8, scale: [1, 2], axis: 0, data: [3, 3]}]

  - id: micro-add-int32-activation
    op: ElementwiseBinary
    attrs: {operation: add, clamp: [0, 6]}
    inputs:
      - {dtype: int32, data: [-5, 10]}
      - {dtype: int32, data: [1, 1]}

  - id: micro-mul-plain-int16
    op: ElementwiseBinary
    attrs: {operation: mul}
    inputs:
      - {dtype: int16, data: [2, 3]}
      - {dtype: int16, data: [4, 5]}

  - id: micro-squared-difference-int16
    op: ElementwiseBinary
    attrs: {operation: squared_difference}
    inputs:
      - {dtype: int16, scale: 1, data: [9, 4]}
      - {dtype: int16, scale: 1, data: [0, 0]}

  - id: micro-sub-fine-output
    op: ElementwiseBinary
    attrs: {operation: sub}
    inputs:
      - {dtype: int16, scale: 1, data: [5, 5]}
      - {dtype: int16, scale: 1, data: [5, 4]}
    outputs: [{scale: 0.00005}]

  - id: micro-compare-coarse-scale
    op: Comparison
    attrs: {operation: greater}
    inputs:
      - {dtype: int8, scale: 3, data: [2, 1]}
      - {dtype: int8, scale: 3, data: [1, 2]}

  - id: micro-elu-far-out
    op: Activation
    attrs: {function: elu}
    inputs: [{dtype: int8, scale: 1, data: [0, 100]}]
    outputs: [{scale: 2.5e-8}]
