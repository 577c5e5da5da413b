# The minimal cases of docs/reference/findings/onnxruntime.md.
cases:
  - id: ort-integer-matmul-bias
    description: With a scale for each row, the fused product multiplies the bias by that scale.
    op: FullyConnectedHybrid
    inputs:
      - {dtype: float32, data: [[127], [254]]}
      - {dtype: int8, scale: 0.5, data: [[2], [4]], constant: true}
      - {dtype: float32, data: [100, 200], constant: true}
    outputs: [{data: [[227, 454], [354, 708]]}]

  - id: ort-quantized-average-dilated
    description: The optimizer makes a node that takes no dilations, and the model does not load.
    op: Pooling2d
    attrs: {function: average, layout: nchw, window: [1, 2], dilation: [1, 2]}
    inputs: [{dtype: uint8, scale: 1, data: [[[[10, 20, 30, 40]]]]}]
    outputs: [{data: [[[[20, 30]]]]}]

  - id: ort-quantized-average-per-axis
    description: The optimizer makes a node that takes one scale, and the model does not run.
    op: Pooling2d
    attrs: {function: average, layout: nchw, window: [1, 2]}
    inputs: [{dtype: uint8, scale: [1, 2], axis: 1, data: [[[[10, 20]], [[10, 20]]]]}]
    outputs: [{dtype: uint8, scale: 1, data: [[[[15]], [[30]]]]}]

  - id: ort-quantized-matmul-per-axis
    description: The optimizer makes a node that takes one zero point, and the model does not run.
    op: BatchMatMul
    inputs:
      - {dtype: uint8, scale: [1, 2], axis: 0, data: [[1], [1]]}
      - {dtype: uint8, scale: 1, data: [[3]]}
    outputs: [{dtype: float32, data: [[3], [6]]}]

  - id: ort-quantized-softmax-per-axis
    description: The optimizer makes a node that uses the first scale for every element.
    op: Softmax
    inputs: [{dtype: uint8, scale: 1, data: [0, 0]}]
    outputs: [{dtype: uint8, scale: [0.125, 0.0625], axis: 0, data: [4, 8]}]

  - id: ort-dequantize-int32-moved
    description: The optimizer quantizes to int32 again, and the model does not load.
    graph:
      inputs:
        x: {dtype: int32, scale: 0.5, data: [2, 4]}
      layers:
        - {name: real, op: Dequantize, inputs: [x]}
        - {name: y, op: Reshape, attrs: {shape: [2, 1]}, inputs: [real],
           outputs: [{data: [[1], [2]]}]}
      outputs: [y]

  - id: ort-quantized-softmax-scale
    description: The reciprocal of the output's scale is rounded down to a whole number.
    op: Softmax
    inputs: [{dtype: uint8, scale: 0.125, data: [[0, 21]]}]
    outputs: [{dtype: uint8, scale: 0.101, data: [[1, 9]]}]

  - id: ort-quantized-add-ties
    description: The zero point is added before rounding, so an odd one sends ties to odd.
    op: ElementwiseBinary
    attrs: {operation: add}
    inputs:
      - {dtype: uint8, scale: 1, data: [1, 3]}
      - {dtype: uint8, scale: 1, data: [0, 0]}
    outputs: [{dtype: uint8, scale: 2, zero_point: 1, data: [1, 3]}]

  - id: ort-quantized-add-saturation
    description: A result of more than 2^31 steps saturates to the wrong end.
    op: ElementwiseBinary
    attrs: {operation: add}
    inputs:
      - {dtype: uint8, scale: 1, data: [0, 2]}
      - {dtype: uint8, scale: 1, data: [0, 1]}
    outputs: [{dtype: uint8, scale: 1e-9, data: [0, 255]}]

  - id: ort-integer-power
    description: A power of int64 tensors is computed in float64.
    op: ElementwiseBinary
    attrs: {operation: power}
    inputs:
      - {dtype: int64, data: [3, 3]}
      - {dtype: int64, data: [1, 35]}
    outputs: [{data: [3, 50031545098999707]}]

  - id: ort-bias-requantized
    description: The optimizer stores the bias as int32, which cannot hold it.
    op: FullyConnected
    inputs:
      - {dtype: int16, scale: 1, data: [[0]]}
      - {dtype: int8, scale: 1, data: [[1], [1]], constant: true}
      - {dtype: int64, scale: 1, data: [0, 0x200000000], constant: true}
    outputs: [{dtype: int16, scale: 1048576, data: [[0, 8192]]}]

  - id: ort-integer-reciprocal
    description: (1 / a) · b becomes b / a, which is another number for integers.
    graph:
      inputs:
        a: {dtype: int32, data: [1, 2]}
        b: {dtype: int32, data: [6, 6]}
      constants:
        one: {dtype: int32, shape: [], data: 1}
      layers:
        - {name: inverse, op: ElementwiseBinary, attrs: {operation: div}, inputs: [one, a]}
        - {name: y, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [inverse, b],
           outputs: [{data: [6, 0]}]}
      outputs: [y]

  - id: ort-integer-relu-clip
    description: The fusion of Relu and Clip throws on integers, and the model does not load.
    graph:
      inputs:
        x: {dtype: int32, data: [-5, 5]}
      layers:
        - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
        - {name: y, op: Activation, attrs: {function: clamp, min: -1, max: 2}, inputs: [relu],
           outputs: [{data: [0, 2]}]}
      outputs: [y]

  - id: ort-folded-batch-norm-overflow
    description: The gain is folded into float16 weights, which overflow.
    graph:
      inputs:
        x: {dtype: float16, data: [[0], [0.125]]}
      constants:
        w: {dtype: float16, data: [[512]]}
        zero: {dtype: float16, data: [0]}
        one: {dtype: float16, data: [1]}
        gamma: {dtype: float16, data: [256]}
      layers:
        - {name: sum, op: FullyConnected, inputs: [x, w]}
        - {name: y, op: BatchNormalization, inputs: [sum, zero, one, gamma, zero],
           outputs: [{data: [[0], [16384]]}]}
      outputs: [y]

  - id: ort-int8-made-unsigned
    description: The optimizer gives a QuantizeLinear two types, and the model does not load.
    op: Pooling2d
    attrs: {function: max, layout: nchw, window: [1, 2], stride: [1, 2], clamp: [0, 6]}
    inputs: [{dtype: int8, scale: 1, data: [[[[1, 2, 3, 9]]]]}]
    outputs: [{data: [[[[2, 6]]]]}]

  - id: ort-float-weights-quantized
    description: Float weights between DequantizeLinear and QuantizeLinear are cut to 8 bits.
    op: Convolution2d
    attrs: {layout: nchw}
    inputs:
      - {dtype: uint8, scale: 1, data: [[[[100]]]]}
      - {dtype: float32, data: [[[[0.25]]], [[[255]]]], constant: true}
    outputs: [{dtype: uint8, scale: 1, data: [25, 255]}]

  - id: ort-bfloat16-cast-dropped
    description: A rounding to bfloat16 is lost on the way to a float16 layer.
    graph:
      inputs:
        x: {dtype: float32, data: [[1], [257.25]]}
      constants:
        one: {dtype: float16, data: [[1]]}
      layers:
        - {name: coarse, op: Cast, inputs: [x], outputs: [{dtype: bfloat16}]}
        - {name: half, op: Cast, inputs: [coarse], outputs: [{dtype: float16}]}
        - {name: y, op: FullyConnected, inputs: [half, one], outputs: [{data: [[1], [258]]}]}
      outputs: [y]

  - id: ort-products-saturate
    description: Without VNNI, each pair of products of uint8 and int8 is added in 16 bits.
    op: FullyConnected
    inputs:
      - {dtype: uint8, scale: 1, data: [[255, 255]]}
      - {dtype: int8, scale: 1, data: [[127, 127], [1, 1]], constant: true}
    outputs: [{dtype: uint8, scale: 255, data: [[254, 2]]}]

  - id: ort-int16-input-requantized
    description: The optimizer makes a node that cuts an int16 input to 8 bits.
    op: FullyConnected
    inputs:
      - {dtype: int16, scale: 1, data: [[32767, 100]]}
      - {dtype: int8, scale: [1, 2], axis: 0, data: [[0, 1], [0, 1]], constant: true}
    outputs: [{dtype: int16, scale: 1, data: [[100, 200]]}]

  - id: ort-group-norm-one-pass
    description: The variance is mean(x²) − mean², which cancels.
    op: GroupNormalization
    attrs: {groups: 1, layout: nchw, epsilon: 0}
    inputs:
      - {dtype: float32, shape: [1, 2, 1, 2], data: [40000, 40002, 40000, 40002]}
      - {dtype: float32, data: [1, 1], constant: true}
      - {dtype: float32, data: [0, 0], constant: true}
    outputs: [{data: [-1, 1, -1, 1]}]

  - id: ort-integer-sum
    description: ReduceSum of int64 loses the bits that float64 lacks.
    op: Reduce
    attrs: {operation: sum, axes: [0], keep_dims: true}
    inputs: [{dtype: int64, data: [9007199254740992, 1]}]
    outputs: [{data: [9007199254740993]}]

  - id: ort-float8-overflow
    description: Without saturation, what rounds beyond the largest float8_e5m2 is infinite.
    graph:
      inputs:
        x: {dtype: float32, data: [61440]}
      layers:
        - {name: small, op: Cast, attrs: {saturate: false}, inputs: [x], outputs: [{dtype: float8_e5m2}]}
        - {name: y, op: Cast, inputs: [small], outputs: [{dtype: float32, data: [inf]}]}
      outputs: [y]

  - id: ort-float8-zero-is-true
    description: A negative zero is false.
    graph:
      inputs:
        x: {dtype: float32, data: [-0.0]}
      layers:
        - {name: small, op: Cast, inputs: [x], outputs: [{dtype: float8_e4m3fn}]}
        - {name: y, op: Cast, inputs: [small], outputs: [{dtype: bool, data: [false]}]}
      outputs: [y]

  - id: ort-where-negative-zero
    description: Where gives 0 for −0, which a division shows.
    graph:
      inputs:
        chosen: {dtype: bool, data: [true]}
        x: {dtype: float32, data: [-0.0]}
        one: {dtype: float32, data: [1]}
      layers:
        - {name: zero, op: Select, inputs: [chosen, x, one]}
        - {name: y, op: ElementwiseBinary, attrs: {operation: div}, inputs: [one, zero], outputs: [{data: [-inf]}]}
      outputs: [y]

  - id: ort-nearly-layer-norm
    description: A formula with mean − x in place of x − mean becomes LayerNormalization.
    graph:
      inputs:
        x: {dtype: float32, data: [[1, 3]]}
      constants:
        two: {dtype: float32, data: 2}
        epsilon: {dtype: float32, data: 1e-9}
        gamma: {dtype: float32, data: [1, 1]}
        beta: {dtype: float32, data: [0, 0]}
      layers:
        - {name: mean, op: Mean, attrs: &row {axes: [-1], keep_dims: true}, inputs: [x]}
        - {name: centred, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mean, x]}
        - {name: squares, op: ElementwiseBinary, attrs: {operation: power}, inputs: [centred, two]}
        - {name: variance, op: Mean, attrs: *row, inputs: [squares]}
        - {name: padded, op: ElementwiseBinary, attrs: {operation: add}, inputs: [variance, epsilon]}
        - {name: root, op: Activation, attrs: {function: sqrt}, inputs: [padded]}
        - {name: unit, op: ElementwiseBinary, attrs: {operation: div}, inputs: [centred, root]}
        - {name: scaled, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [unit, gamma]}
        - {name: y, op: ElementwiseBinary, attrs: {operation: add}, inputs: [scaled, beta],
           outputs: [{data: [[1, -1]]}]}
      outputs: [y]

  - id: ort-gemm-bias-scale
    description: The bias is read as if its scale were the input's times the weights'.
    graph:
      inputs:
        x: {dtype: uint8, scale: 1, data: [[1], [2]]}
      constants:
        w: {dtype: uint8, scale: 1, data: [[3]]}
        b: {dtype: int32, scale: 10, data: [5]}
      layers:
        - {name: real-x, op: Dequantize, inputs: [x]}
        - {name: real-w, op: Dequantize, inputs: [w]}
        - {name: real-b, op: Dequantize, inputs: [b]}
        - {name: sum, op: FullyConnected, inputs: [real-x, real-w, real-b]}
        - {name: y, op: Quantize, inputs: [sum], outputs: [{dtype: uint8, scale: 1, data: [53, 56]}]}
      outputs: [y]

  - id: ort-relu-before-int4
    description: The Relu is dropped, though the codes reach below zero.
    graph:
      inputs:
        x: {dtype: float32, data: [-4, 4]}
      layers:
        - {name: limited, op: Activation, attrs: {function: relu}, inputs: [x]}
        - {name: codes, op: Quantize, inputs: [limited], outputs: [{dtype: int4, scale: 1}]}
        - &from-int4 {name: y, op: Dequantize, inputs: [codes], outputs: [{data: [0, 4]}]}
      outputs: [y]

  - id: ort-clip-before-int4
    description: The fusion of Clip and QuantizeLinear throws, and the model does not load.
    graph:
      inputs:
        x: {dtype: float32, data: [-2, 2]}
      layers:
        - {name: doubled, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x]}
        - {name: limited, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [doubled]}
        - {name: codes, op: Quantize, inputs: [limited], outputs: [{dtype: int4, scale: 1, zero_point: -2}]}
        - *from-int4
      outputs: [y]

  - id: ort-quantized-twice
    description: Two pairs of QuantizeLinear and DequantizeLinear become one, with a new scale.
    graph:
      inputs:
        x: {dtype: float32, data: [0, 14]}
      layers:
        - {name: coarse, op: Quantize, inputs: [x], outputs: [{dtype: uint8, scale: 10}]}
        - {name: between, op: Dequantize, inputs: [coarse]}
        - {name: fine, op: Quantize, inputs: [between], outputs: [{dtype: uint8, scale: 1}]}
        - {name: y, op: Dequantize, inputs: [fine], outputs: [{data: [0, 10]}]}
      outputs: [y]

  - id: ort-attention-past
    description: After a past of one key, the query sees two keys, and not the third.
    op: Attention
    attrs: {causal: true, offset: 1}
    inputs:
      - {dtype: float32, shape: [1, 1, 1, 1], data: [0]}
      - {dtype: float32, shape: [1, 1, 3, 1], data: [0, 0, 0]}
      - {dtype: float32, shape: [1, 1, 3, 1], data: [2, 4, 30]}
    outputs: [{data: [3]}]

  - id: ort-same-dilated-pool
    description: SAME pads as if the window had no dilation, so the output is too short.
    op: Pooling2d
    spelling: {padding: same_upper}
    attrs: {function: max, layout: nchw, window: [1, 2], dilation: [1, 2], padding: [0, 0, 1, 1]}
    inputs: [{dtype: float32, data: [[[[1, 2, 3, 4, 5]]]]}]
    outputs: [{data: [2, 3, 4, 5, 4]}]

  - id: ort-same-crops
    description: Where SAME needs no padding, the first elements are skipped.
    op: Convolution2d
    spelling: {padding: same_upper}
    attrs: {layout: nchw, stride: [1, 4]}
    inputs:
      - {dtype: float32, data: [[[[1, 2, 3, 4, 5, 6, 7, 8]]]]}
      - {dtype: float32, data: [[[[1]]]], constant: true}
    outputs: [{data: [1, 5]}]

  - id: ort-half-layer-norm-fusion
    description: The fusion takes in a Cast, and makes a node of two types.
    op: LayerNormalization
    spelling: {form: exported}
    inputs:
      - {dtype: float16, data: [[1, 3]]}
      - {dtype: float16, data: [1, 1]}
      - {dtype: float16, data: [0, 0]}

  - id: ort-one-block
    description: A vector of one block is taken for a tensor with one scale, and does not run.
    op: Dequantize
    inputs: [{dtype: uint8, axis: 0, block_size: 2, scale: [0.5], data: [2, 4]}]
    outputs: [{data: [1, 2]}]

  - id: ort-recurrent-nan
    description: A gate of NaN is taken for a number.
    op: Lstm
    inputs:
      - {dtype: float32, data: [[[nan], [1]]]}
      - &gates {dtype: float32, shape: [1, 4, 1], data: [1, 1, 1, 1], constant: true}
      - *gates
      - {<<: *gates, shape: [1, 4]}

  - id: ort-conv-bias-scale
    description: A bias whose scale is ten times the product's, both tiny, is read as if they were equal.
    op: Convolution2d
    attrs: {layout: nchw}
    inputs:
      - {dtype: uint8, scale: 1e-8, data: [[[[1, 2]]]]}
      - {dtype: uint8, scale: 1, data: [[[[3]]]], constant: true}
      - {dtype: int32, scale: 1e-7, data: [5], constant: true}
    outputs: [{dtype: uint8, scale: 1e-8, data: [53, 56]}]

  - id: ort-gemm-scales-along-inputs
    description: Scales along the summed axis of square weights are taken for the outputs'.
    graph:
      inputs:
        x: {dtype: uint8, scale: 1, data: [[1, 1]]}
      constants:
        w: {dtype: uint8, scale: [1, 10], axis: 1, data: [[1, 2], [3, 4]]}
        b: {dtype: int32, scale: 1, data: [0, 0]}
      layers:
        - {name: real-x, op: Dequantize, inputs: [x]}
        - {name: real-w, op: Dequantize, inputs: [w]}
        - {name: real-b, op: Dequantize, inputs: [b]}
        - {name: sum, op: FullyConnected, inputs: [real-x, real-w, real-b]}
        - {name: y, op: Quantize, inputs: [sum], outputs: [{dtype: uint8, scale: 1, data: [21, 43]}]}
      outputs: [y]

  - id: ort-nearly-rms-norm
    description: A mean that drops its axis, and so meets the columns, is fused as if it met the rows.
    graph:
      inputs:
        x: {dtype: float32, data: [[1, 1], [4, 4]]}
      constants:
        two: {dtype: float32, data: 2}
        epsilon: {dtype: float32, data: 1e-9}
        gamma: {dtype: float32, data: [1, 1]}
      layers:
        - {name: squares, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, two]}
        - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: false}, inputs: [squares]}
        - {name: padded, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, epsilon]}
        - {name: root, op: Activation, attrs: {function: sqrt}, inputs: [padded]}
        - {name: unit, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, root]}
        - {name: y, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [unit, gamma],
           outputs: [{data: [[1, 0.25], [4, 1]]}]}
      outputs: [y]
