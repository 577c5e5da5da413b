# The minimal cases of docs/reference/findings/openvino.md.
define:
  relu: &relu {op: Activation, attrs: {function: relu}}
  offset: &offset {dtype: int8, scale: 0.5, zero_point: -10, data: [[[[-9, 30]]]]}
  both: &both {name: both, op: Concat, attrs: {axis: 2}, inputs: [x, x]}

cases:
  - id: ov-one-column-convolution
    description: With one channel and one output column, rows after the first are wrong.
    op: Convolution2d
    attrs: {stride: [1, 2]}
    inputs:
      - {dtype: float32, shape: [1, 7, 5, 1], data: {generator: ramp, low: 0, high: 34}}
      - {dtype: float32, shape: [1, 4, 4, 1], data: {generator: choice, of: [1]}, constant: true}
    outputs: [{data: [144, 224, 304, 384]}]

  - id: ov-two-quantized-products
    description: On one thread the two layers are fused, and zero gives the lowest code.
    graph:
      inputs:
        x: {dtype: int8, scale: 1, zero_point: -9, data: [[-9, -9]]}
      constants:
        w1: {dtype: int8, scale: 1, data: [[0, 0], [1, 0]]}
        w2: {dtype: int8, scale: 1, data: [[0, 1]]}
      layers:
        - {name: hidden, op: FullyConnected, inputs: [x, w1], outputs: [{dtype: int8, scale: 1}]}
        - {name: y, op: FullyConnected, inputs: [hidden, w2], outputs: [{data: [[0]]}]}
      outputs: [y]
    constant_output: true

  - id: ov-padded-pointwise-shape
    description: The output has a column too many.
    op: Convolution2d
    attrs: {stride: [1, 2], padding: [0, 0, 1, 1]}
    inputs:
      - {dtype: int8, scale: 1, zero_point: -27, data: [[[[-26, -25]]]]}
      - {dtype: int8, scale: 1, shape: [2, 1, 1, 2], data: [1, 2, 3, 4]}
    outputs: [{dtype: int8, scale: 1, data: [0, 0, 0, 0]}]
    constant_output: true

  - id: ov-max-pool-ceil-shape
    description: A last window that would start past the data is kept.
    op: Pooling2d
    attrs: {function: max, layout: nchw, window: [1, 1], stride: [1, 2], rounding: ceil}
    inputs: [{dtype: float32, data: [[[[1, 2, 3, 4]]]]}]
    outputs: [{data: [[[[1, 3]]]]}]

  - id: ov-quantized-average-padding
    description: Counted padding holds the code 0, and not the zero point.
    op: Pooling2d
    attrs: {function: average, layout: nchw, window: [1, 2], padding: [0, 0, 1, 0],
            count_padding: true}
    inputs: [{dtype: uint8, scale: 0.5, zero_point: 100, data: [[[[120, 140]]]]}]
    outputs: [{data: [[[[110, 130]]]]}]

  - id: ov-quantized-clamp-bounds
    description: The bounds are rounded inwards to the input's codes.
    op: Activation
    attrs: {function: clamp, min: 0, max: 1}
    inputs: [{dtype: uint8, scale: 0.75, data: [0, 2]}]
    outputs: [{dtype: uint8, scale: 0.01, data: [0, 100]}]

  - id: ov-quantized-pad-value
    description: The real value of the padding is written as a code.
    op: Pad
    attrs: {padding: [[0, 0], [0, 0], [0, 0], [1, 0]], value: -2}
    inputs: [{dtype: int8, scale: 0.01, data: [[[[5]]]]}]
    outputs: [{data: [[[[-128, 5]]]]}]

  - id: ov-concat-convolution
    description: A convolution by 1 changes the joined tensor's codes.
    graph:
      inputs: {x: *offset}
      constants:
        w: {dtype: int8, scale: 0.5, data: [[[[2]]]]}
      layers:
        - *both
        - {name: y, op: Convolution2d, attrs: {layout: nchw}, inputs: [both, w],
           outputs: [{data: [-9, 30, -9, 30]}]}
      outputs: [y]

  - id: ov-concat-product-error
    description: The optimizer throws, and the model does not compile.
    graph:
      inputs:
        x: {<<: *offset, data: [[[[-9, 30], [-8, 20]]]]}
      constants:
        w: {dtype: int8, scale: 0.5, data: [[2, 4]]}
      layers:
        - *both
        - {name: y, op: FullyConnected, inputs: [both, w], outputs: [{data: [71, 52, 71, 52]}]}
      outputs: [y]

  - id: ov-concat-relu-crash
    description: Compiling the model ends in SIGSEGV.
    graph:
      inputs: {x: *offset}
      layers:
        - *both
        - {name: y, <<: *relu, inputs: [both],
           outputs: [{dtype: int8, scale: 0.25, zero_point: -128, data: [-126, -48, -126, -48]}]}
      outputs: [y]

  - id: ov-mean-per-axis
    description: The second element is decoded with the first one's scale.
    op: Mean
    attrs: {axes: [0]}
    inputs: [{dtype: int8, scale: [0.5, 0.125], axis: 2, data: [[[8, 8]]]}]
    outputs: [{dtype: int8, scale: 1, data: [[4, 1]]}]

  - id: ov-depthwise-crash
    description: With an input scale of 1 and a zero point, compiling the model ends in SIGSEGV.
    op: DepthwiseConvolution2d
    inputs:
      - {dtype: uint8, scale: 1, zero_point: 1, data: [[[[2, 3]]]]}
      - {dtype: int8, scale: 0.5, data: [[[[4, 8]]]], constant: true}
    outputs: [{dtype: uint8, scale: 0.25, data: [[[[8, 32]]]]}]

  - id: ov-convolution-unsigned-weights
    description: uint8 weights with a zero point of 0 find no kernel.
    op: Convolution2d
    attrs: {layout: nchw}
    inputs:
      - {dtype: uint8, scale: 0.5, zero_point: 1, data: [[[[1, 2]]]]}
      - {dtype: uint8, scale: 0.5, data: [[[[200]]]], constant: true}
    outputs: [{dtype: uint8, scale: 0.5, data: [[[[0, 100]]]]}]

  - id: ov-quantize-ties
    description: The zero point is added before rounding, so an odd one sends ties to odd.
    op: Quantize
    inputs: [{dtype: uint8, scale: 1, data: [1, 3]}]
    outputs: [{dtype: uint8, scale: 2, zero_point: 1, data: [1, 3]}]

  - id: ov-quantize-int16-near-tie
    description: 32768 is added before rounding, which costs all but 8 bits of the fraction.
    op: Quantize
    inputs: [{dtype: float32, data: [0, 1.001]}]
    outputs: [{dtype: int16, scale: 2, data: [0, 1]}]

  - id: ov-quantize-int16-unit-scale
    description: With a scale of 1, quantizing truncates and wraps.
    op: Quantize
    inputs: [{dtype: float32, data: [1.75, 40000]}]
    outputs: [{dtype: int16, scale: 1, data: [2, 32767]}]

  - id: ov-quantize-saturation
    description: A result of more than 2^31 steps saturates to the wrong end.
    op: FullyConnected
    inputs:
      - {dtype: int8, scale: 0.5, zero_point: -37, data: [[-100], [100]]}
      - {dtype: int8, scale: 0.5, data: [[100], [-100]], constant: true}
    outputs: [{dtype: int8, scale: 1e-7, data: [[-128, 127], [127, -128]]}]

  - id: ov-dequantize-zero
    description: The zero point decodes to a small negative number.
    op: Activation
    attrs: {function: sqrt}
    inputs: [{dtype: int8, scale: 0.031, zero_point: -21, data: [-21, 79]}]
    outputs: [{dtype: float32, data: [0, 1.7606817]}]

  - id: ov-int64-narrowed
    description: int64 is held as int32, even by a layer that only moves it.
    op: Transpose
    attrs: {permutation: [1, 0]}
    inputs: [{dtype: int64, data: [[1, 0x100000002]]}]
    outputs: [{data: [[1], [0x100000002]]}]

  - id: ov-uint32-signed
    description: uint32 is held as int32, so its upper half is negative.
    op: ElementwiseBinary
    attrs: {operation: maximum}
    inputs:
      - {dtype: uint32, data: [1, 0x80000000]}
      - {dtype: uint32, data: [2, 2]}
    outputs: [{data: [2, 0x80000000]}]

  - id: ov-int32-through-float
    description: An int32 passes through float32.
    <<: *relu
    inputs: [{dtype: int32, data: [1, 16777217]}]
    outputs: [{data: [1, 16777217]}]

  - id: ov-transpose-broadcast-rank
    description: After a Transpose, a constant of one element does not raise the rank.
    graph:
      inputs:
        x: {dtype: float32, data: [[1, 2], [3, 4]]}
      constants:
        two: {dtype: float32, data: [[[2]]]}
      layers:
        - {name: turned, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
        - {name: y, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [turned, two],
           outputs: [{data: [[[2, 6], [4, 8]]]}]}
      outputs: [y]

  - id: ov-quantized-add-rank
    description: Adding a quantized zero does not raise the rank.
    op: ElementwiseBinary
    attrs: {operation: add}
    inputs:
      - {dtype: int8, scale: 1, shape: [], data: 3}
      - {dtype: int8, scale: 1, data: [0], constant: true}
    outputs: [{data: [3]}]

  - id: ov-integer-matmul-vector
    description: MatMulInteger of a vector and a matrix gives a matrix.
    op: FullyConnectedHybrid
    inputs:
      - {dtype: float32, data: [127]}
      - {dtype: int8, scale: 1, data: [[1], [2]], constant: true}
    outputs: [{data: [127, 254]}]

  - id: ov-empty-constant-shape
    description: An empty initializer comes out as a scalar.
    op: Permute
    attrs: {type: copy}
    inputs: [{dtype: float32, shape: [0], data: []}]

  - id: ov-empty-gather-crash
    description: Compiling a Gather from an empty tensor ends in SIGFPE.
    op: Pad
    attrs: {mode: symmetric, padding: [[0, 0], [1, 0]]}
    inputs: [{dtype: float32, shape: [0, 1], data: []}]

  - id: ov-greater-nan
    description: NaN is greater than 1.
    op: Comparison
    attrs: {operation: greater}
    inputs:
      - {dtype: float32, data: [nan, 2]}
      - {dtype: float32, data: [1, 1]}
    outputs: [{data: [false, true]}]

  - id: ov-cast-to-bool
    description: The lowest int32 is false.
    op: Cast
    inputs: [{dtype: int32, data: [0, -2147483648]}]
    outputs: [{dtype: bool, data: [false, true]}]

  - id: ov-cast-to-bfloat16
    description: A value above a tie is rounded down.
    op: Cast
    inputs: [{dtype: int16, data: [1, 515]}]
    outputs: [{dtype: bfloat16, data: [1, 516]}]

  - id: ov-gelu-infinity
    description: GELU of infinity is NaN.
    op: Activation
    attrs: {function: gelu}
    inputs: [{dtype: float32, data: [0, inf]}]
    outputs: [{data: [0, inf]}]

  - id: ov-softmax-nan
    description: A NaN gives zeros.
    op: Softmax
    inputs: [{dtype: float32, data: [[nan, 1], [1, 1]]}]
    outputs: [{data: [[nan, nan], [0.5, 0.5]]}]

  - id: ov-softplus-negative
    description: Far below zero, the result is noise of either sign.
    op: Activation
    attrs: {function: softplus}
    inputs: [{dtype: float32, data: [0, -20]}]
    outputs: [{data: [0.6931472, 2.0611537e-9]}]

  - id: ov-pad-negative-zero
    description: Padding with −0 gives +0.
    op: Pad
    attrs: {padding: [[1, 0]], value: -0.0}
    inputs: [{dtype: float32, data: [1]}]
    outputs: [{data: [-0.0, 1]}]

  - id: ov-folded-batch-norm-overflow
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

  - id: ov-subtract-lowest-int8
    description: Subtracting −128 adds 127.
    op: ElementwiseBinary
    attrs: {operation: sub}
    inputs:
      - {dtype: int8, data: [0, -1]}
      - {dtype: int8, data: [-4, -128]}
    outputs: [{data: [4, 127]}]

  - id: ov-bfloat16-constant-infinity
    description: An infinite constant becomes the largest finite value.
    op: ElementwiseBinary
    attrs: {operation: mul}
    inputs:
      - {dtype: bfloat16, data: [0.5, 1]}
      - {dtype: bfloat16, data: [inf, 2], constant: true}
    outputs: [{data: [inf, 2]}]

  - id: ov-products-saturate
    description: Each pair of products is added in 16 bits, on a CPU without VNNI.
    op: FullyConnected
    inputs:
      - {dtype: uint8, scale: 0.5, data: [[255, 255, 255, 255], [1, 1, 1, 1]]}
      - {dtype: int8, scale: 0.5, data: [[127, 127, 127, 127], [1, 1, 1, 1]], constant: true}
    outputs: [{dtype: int8, scale: 400, data: [[81, 1], [0, 0]]}]

  - id: ov-attention-window
    description: A query in a window of one sees only its own key.
    op: Attention
    attrs: {causal: true, window: 1}
    inputs:
      - {dtype: float32, shape: [1, 1, 2, 1], data: [0, 0]}
      - {dtype: float32, shape: [1, 1, 2, 1], data: [0, 0]}
      - {dtype: float32, shape: [1, 1, 2, 1], data: [2, 4]}
    outputs: [{data: [2, 4]}]

  - id: ov-attention-past
    description: After a past of two keys, the first of three queries sees three keys.
    op: Attention
    attrs: {causal: true, offset: 2}
    inputs:
      - &three {dtype: float32, shape: [1, 1, 3, 1], data: [0, 0, 0]}
      - *three
      - {<<: *three, data: [1, 2, 6]}
    outputs: [{data: [3, 3, 3]}]
    constant_output: true

  - id: ov-attention-blind-row
    description: In bfloat16, a row that sees no key is the mean of the values.
    op: Attention
    inputs:
      - &two {dtype: bfloat16, shape: [1, 1, 2, 1], data: [0, 0]}
      - *two
      - {<<: *two, data: [2, 4]}
      - {dtype: bool, data: [[0, 0], [1, 0]]}
    outputs: [{data: [0, 2]}]

  - id: ov-attention-expanded-mask
    description: A mask of three axes that comes from an Expand does not compile.
    op: Attention
    inputs:
      - &heads {dtype: float32, shape: [1, 2, 2, 1], data: [0, 0, 0, 0]}
      - *heads
      - {<<: *heads, data: [2, 4, 6, 8]}
      - {dtype: float32, shape: [2, 1, 2], data: [0, 0, 0, 0]}
    outputs: [{data: [3, 3, 7, 7]}]

  - id: ov-expand-to-empty
    description: An axis of length 1 does not become empty.
    op: BroadcastTo
    attrs: {shape: [0]}
    inputs: [{dtype: float32, data: [1]}]

  - id: ov-integer-matmul-second-zero-point
    description: A zero point for b, and none for a, does not compile.
    op: IntegerMatMul
    inputs:
      - {dtype: uint8, data: [[1], [2]]}
      - {dtype: uint8, data: [[5]]}
      - null
      - {dtype: uint8, data: 2, constant: true}
    outputs: [{data: [[3], [6]]}]

  - id: ov-integer-matmul-inexact
    description: A sum beyond 2^24 is rounded to float32.
    op: IntegerMatMul
    inputs:
      - {dtype: uint8, shape: [1, 259], data: {generator: choice, of: [255]}}
      - {dtype: uint8, shape: [259, 1], data: {generator: choice, of: [255]}}
    outputs: [{data: [[16841475]]}]

  - id: ov-dynamic-quantize-ties
    description: 2.5 steps are rounded to 3.
    op: DynamicQuantize
    inputs: [{dtype: float32, data: [2.5, 255]}]
    outputs: [{data: [2, 255]}, {data: 1}, {data: 0}]

  - id: ov-float8-does-not-saturate
    description: A saturating cast gives NaN.
    graph:
      inputs:
        x: {dtype: float32, data: [1, 500]}
      layers:
        - {name: small, op: Cast, inputs: [x], outputs: [{dtype: float8_e4m3fn}]}
        - {name: y, op: Cast, inputs: [small], outputs: [{dtype: float32, data: [1, 448]}]}
      outputs: [y]

  - id: ov-float8-rounds-twice
    description: A value just above a tie goes down, as if through float16.
    graph:
      inputs:
        x: {dtype: float32, data: [2, 1.1251]}
      layers:
        - {name: small, op: Cast, inputs: [x], outputs: [{dtype: float8_e5m2}]}
        - {name: y, op: Cast, inputs: [small], outputs: [{dtype: float32, data: [2, 1.25]}]}
      outputs: [y]

  - id: ov-float4-transpose
    description: Elements are misplaced.
    op: Transpose
    attrs: {permutation: [1, 0]}
    inputs: [{dtype: float4_e2m1fn, data: [[1, 2], [3, 4]]}]
    outputs: [{data: [1, 3, 2, 4]}]

  - id: ov-int4-odd-rows
    description: With five rows of x, the second row of weights starts at the wrong half of a byte.
    op: FullyConnected
    inputs:
      - {dtype: float32, shape: [5, 17], data: {generator: ramp, low: 1, high: 85}}
      - {dtype: int4, shape: [2, 17], scale: 1, constant: true,
         data: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
                1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
    outputs: [{data: [0, 1, 0, 18, 0, 35, 0, 52, 0, 69]}]

  - id: ov-lstm-peepholes
    description: Peepholes that open every gate have no effect.
    op: Lstm
    inputs:
      - &unit {dtype: float32, data: [[[1]]]}
      - &gates {dtype: float32, shape: [1, 4, 1], data: [0, 0, 1, 0], constant: true}
      - *gates
      - null
      - null
      - null
      - *unit
      - {dtype: float32, data: [[9, 9, 9]], constant: true}

  - id: ov-lstm-coupled-gates
    description: The forget gate does not follow the input gate.
    op: Lstm
    attrs: {coupled_gates: true}
    inputs: [*unit, {<<: *gates, data: [9, 9, 1, 0]}, *gates, null, null, null, *unit]

  - id: ov-nearly-gelu
    description: A formula with 1.414 in place of √2 becomes Gelu.
    graph:
      inputs:
        x: {dtype: float32, data: [-2, 2]}
      constants:
        root: {dtype: float32, data: 1.414}
        one: {dtype: float32, data: 1}
        half: {dtype: float32, data: 0.5}
      layers:
        - {name: scaled, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, root]}
        - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [scaled]}
        - {name: gate, op: ElementwiseBinary, attrs: {operation: add}, inputs: [erf, one]}
        - {name: gated, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, gate]}
        - {name: y, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gated, half]}
      outputs: [y]

  - id: ov-exp-overflows-early
    description: The result is infinite, though float32 holds it.
    op: ElementwiseUnary
    attrs: {operation: exp}
    inputs: [{dtype: float32, data: [0, 88.5]}]

  - id: ov-exp-nan
    description: The exponential of NaN is infinite.
    op: ElementwiseUnary
    attrs: {operation: exp}
    inputs: [{dtype: float32, data: [0, nan]}]

  - id: ov-qlinear-convolution-per-channel
    description: The weights' scales are held against their second axis.
    op: Convolution2d
    spelling: {quantized: qlinear}
    attrs: {layout: nchw}
    inputs:
      - {dtype: int8, scale: 1, data: [[[[1, 2]]]]}
      - {dtype: int8, scale: [1, 2], axis: 0, shape: [2, 1, 1, 1], data: [3, 3], constant: true}
    outputs: [{dtype: int8, scale: 1, data: [3, 6, 6, 12]}]

  - id: ov-rms-norm-rank
    description: The fused formula lacks the axis that epsilon adds.
    graph:
      inputs:
        x: {dtype: float32, data: [[3, 4]]}
      constants:
        two: {dtype: float32, data: 2}
        epsilon: {dtype: float32, data: [[[3.5]]]}
        gain: {dtype: float32, data: [4, 8]}
      layers:
        - {name: squares, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, two]}
        - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [squares]}
        - {name: sum, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, epsilon]}
        - {name: root, op: Activation, attrs: {function: sqrt}, inputs: [sum]}
        - {name: unit, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, root]}
        - {name: y, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [unit, gain],
           outputs: [{data: [[[3, 8]]]}]}
      outputs: [y]

  - id: ov-qlinear-leaky-relu
    description: A code below the zero point is taken for a large positive value.
    op: Activation
    spelling: {quantized: qlinear}
    attrs: {function: leaky_relu, alpha: 0.5}
    inputs: [{dtype: uint8, scale: 1, zero_point: 10, data: [2, 20]}]
    outputs: [{dtype: uint8, scale: 1, zero_point: 10, data: [6, 20]}]

  - id: ov-qlinear-sigmoid
    description: A result above a half gives the lowest code.
    op: Activation
    spelling: {quantized: qlinear}
    attrs: {function: sigmoid}
    inputs: [&around-zero {dtype: int8, scale: 1, data: [-1, 1]}]
    outputs: [&probability {dtype: int8, scale: 0.00390625, zero_point: -128}]

  - id: ov-qlinear-softmax
    description: A result above a half gives the lowest code.
    op: Softmax
    spelling: {quantized: qlinear}
    inputs: [*around-zero]
    outputs: [*probability]

  - id: ov-qlinear-add-wraps
    description: 400 gives 144.
    op: ElementwiseBinary
    spelling: {quantized: qlinear}
    attrs: {operation: add}
    inputs: [&large {dtype: uint8, scale: 1, data: [1, 200]}, *large]
    outputs: [{dtype: uint8, scale: 1, data: [2, 255]}]

  - id: ov-qlinear-concat-truncates
    description: 3.5 steps give 3.
    op: Concat
    spelling: {quantized: qlinear}
    attrs: {axis: 0}
    inputs: [&odd {dtype: uint8, scale: 1, data: [7, 20]}, *odd]
    outputs: [{dtype: uint8, scale: 2, data: [4, 10, 4, 10]}]

  - id: ov-hard-sigmoid-flat
    description: An alpha of 0 is taken for the default, 0.2.
    op: Activation
    attrs: {function: hard_sigmoid, alpha: 0, beta: 0.5}
    inputs: [{dtype: float32, data: [-1, 1]}]
    outputs: [{data: [0.5, 0.5]}]
    constant_output: true

  - id: ov-attention-dynamic-groups
    description: With open lengths, four query heads do not share two key heads.
    op: Attention
    spelling: {dynamic: all}
    inputs:
      - {dtype: float32, shape: [2, 4, 3, 8]}
      - {dtype: float32, shape: [2, 2, 5, 8]}
      - {dtype: float32, shape: [2, 2, 5, 4]}
      - {dtype: bool, shape: [2, 4, 3, 5]}

  - id: ov-int16-round-trip
    description: The optimizer throws, and the model does not compile.
    graph:
      inputs:
        x: {dtype: float32, data: [1, 2]}
      layers:
        - {name: codes, op: Quantize, inputs: [x], outputs: [{dtype: int16, scale: 0.000122}]}
        - {name: y, op: Dequantize, inputs: [codes]}
      outputs: [y]

  - id: ov-group-query-growing-cache
    description: The new key is written past the end of a cache that holds only the past.
    op: Attention
    spelling: {form: fused}
    attrs: {causal: true, offset: 1}
    inputs:
      - {dtype: float32, shape: [1, 1, 1, 8]}
      - {dtype: float32, shape: [1, 1, 2, 8]}
      - {dtype: float32, shape: [1, 1, 2, 8]}

  - id: ov-partial-rotation
    description: Tables for half of a head do not load.
    op: RotaryEmbedding
    spelling: {form: fused}
    inputs:
      - {dtype: float32, data: [[[[1, 2, 3, 4]]]]}
      - {dtype: float32, data: [[0]]}
      - {dtype: float32, data: [[1]]}
    outputs: [{data: [-2, 1, 3, 4]}]

  - id: ov-weights-of-four-axes
    description: The optimizer throws, and the model does not compile.
    op: BatchMatMul
    inputs:
      - {dtype: float32, data: [[[[1, 2]]]]}
      - {dtype: uint8, scale: 0.5, zero_point: 1, data: [[[[3, 5], [7, 9]]]], constant: true}
    outputs: [{dtype: float32, data: [7, 10]}]

  - id: ov-blocks-along-outputs
    description: The optimizer takes the blocks to lie along the summed axis, and throws.
    op: FullyConnected
    inputs:
      - {dtype: float32, data: [[1, 2]]}
      - {dtype: int8, shape: [4, 2], scale: [[1, 2], [3, 4]], axis: 0, block_size: 2, constant: true,
         data: [1, 0, 0, 1, 1, 0, 0, 1]}
    outputs: [{data: [1, 4, 3, 8]}]

  - id: ov-same-transposed
    description: With an open batch, nothing is cropped.
    op: TransposeConvolution2d
    spelling: {padding: same_upper, dynamic: batch}
    attrs: {layout: nchw, padding: [0, 0, 1, 1]}
    inputs:
      - {dtype: float32, shape: [2, 2, 1, 2]}
      - {dtype: float32, shape: [2, 2, 1, 3], constant: true}

  - id: ov-quantized-layer-norm-epsilon
    description: Epsilon is added to the variance of the codes.
    op: LayerNormalization
    attrs: {epsilon: 0.75}
    inputs: [{dtype: int8, scale: 0.125, data: [0, 8]}]
    outputs: [{dtype: int8, scale: 0.01, data: [-50, 50]}]

  - id: ov-split-constant
    description: A value below the zero point becomes zero.
    op: Split
    spelling: {quantized: qdq}
    attrs: {sizes: [2], axis: 0}
    inputs: [{dtype: int8, scale: 0.5, zero_point: -47, data: [-50, -40], constant: true}]
    outputs: [{data: [-50, -40]}]

  - id: ov-pad-4-bit
    description: All but the first code are wrong.
    op: Pad
    attrs: {padding: [[0, 1]], mode: reflect}
    inputs: [{dtype: uint4, scale: 2, zero_point: 6, data: [11, 5, 6]}]
    outputs: [{dtype: uint4, scale: 2, zero_point: 8, data: [13, 7, 8, 7]}]

  - id: ov-batch-norm-first-gain
    description: With open lengths, the second channel gets the first one's gain.
    op: BatchNormalization
    spelling: {dynamic: all}
    attrs: {epsilon: 0}
    inputs:
      - {dtype: int16, scale: 0.5, data: [[2, 2], [4, 4]]}
      - &zeros {dtype: float32, data: [0, 0], constant: true}
      - {<<: *zeros, data: [1, 1]}
      - {<<: *zeros, data: [1, 10]}
      - *zeros
    outputs: [{dtype: int16, scale: 0.5, data: [2, 20, 4, 40]}]

  - id: ov-constant-convolution
    description: A quantized convolution of constants, with a bias, does not compile.
    op: DepthwiseConvolution2d
    inputs:
      - {dtype: int8, scale: 1, data: [[[[2]]]], constant: true}
      - {dtype: int8, scale: 1, zero_point: 1, data: [[[[2, 3]]]], constant: true}
      - {dtype: int32, scale: 1, data: [0, 1], constant: true}
    outputs: [{data: [2, 5]}]

  - id: ov-pointwise-padding
    description: The padding is left out.
    op: Convolution2d
    attrs: {padding: [0, 0, 1, 0], stride: [1, 2]}
    inputs:
      - {dtype: float32, data: [[[[1], [2]]]]}
      - {dtype: int8, scale: 0.5, zero_point: 1, data: [[[[5]]]], constant: true}
    outputs: [{data: [0, 4]}]

  - id: ov-layer-norm-first-gain
    description: The second channel gets the first one's gain.
    op: LayerNormalization
    inputs:
      - {dtype: int16, scale: 0.5, data: [[0, 8], [0, 8]]}
      - {dtype: int16, scale: 0.5, data: [-2, 20], constant: true}
    outputs: [{dtype: int16, scale: 0.01, data: [100, 1000, 100, 1000]}]

  - id: ov-dynamic-division-rounds
    description: With an open length, 2 / 3 gives 1.
    op: ElementwiseBinary
    spelling: {dynamic: all}
    attrs: {operation: div}
    inputs:
      - {dtype: uint8, data: [2, 7]}
      - {dtype: uint8, data: [3, 2]}
    outputs: [{data: [0, 3]}]

  - id: ov-quantized-product-vector
    description: A quantized vector times a matrix gives a matrix.
    op: FullyConnected
    inputs:
      - {dtype: int8, scale: 1, zero_point: -37, data: [-36, -35]}
      - {dtype: int8, scale: [1, 2], axis: 0, data: [[1, 0], [0, 1]], constant: true}
    outputs: [{dtype: int8, scale: 1, data: [1, 4]}]

  - id: ov-int16-quantization-dropped
    description: 100 does not saturate to 32.
    graph:
      inputs:
        x: {dtype: float32, data: [1, 100]}
      layers:
        - {name: codes, op: Quantize, inputs: [x], outputs: [{dtype: int16, scale: 0.0009765625}]}
        - {name: real, op: Dequantize, inputs: [codes]}
        - {name: y, op: Activation, attrs: {function: abs}, inputs: [real]}
      outputs: [y]

  - id: ov-convolution-spreads-infinity
    description: An infinity outside the window gives NaN.
    op: Convolution2d
    spelling: {dynamic: all}
    attrs: {layout: nchw}
    inputs:
      - {dtype: bfloat16, data: [[[[1, 1, inf]]]]}
      - {dtype: bfloat16, data: [[[[1, 1]]]]}
    outputs: [{data: [2, inf]}]

  - id: ov-qlinear-convolution-square
    description: With as many inputs as outputs, each input channel gets an output's scale.
    op: Convolution2d
    spelling: {quantized: qlinear}
    attrs: {layout: nchw}
    inputs:
      - {dtype: int8, scale: 1, shape: [1, 2, 1, 1], data: [1, 2]}
      - {dtype: int8, scale: [1, 10], axis: 0, shape: [2, 2, 1, 1], data: [1, 1, 1, 1], constant: true}
    outputs: [{dtype: int8, scale: 1, data: [3, 30]}]

  - id: ov-qlinear-matmul-per-column
    description: A scale for each column does not load.
    op: FullyConnected
    spelling: {quantized: qlinear}
    inputs:
      - {dtype: int8, scale: 1, data: [[3]]}
      - {dtype: int8, scale: [1, 2], axis: 0, data: [[1], [1]], constant: true}
    outputs: [{dtype: int8, scale: 1, data: [3, 6]}]

  - id: ov-grouped-convolution-zero-point
    description: In the second group, the last 16 outputs keep the input's zero point.
    op: Convolution2d
    attrs: {layout: nchw, groups: 2}
    inputs:
      - {dtype: uint8, scale: 1, zero_point: 10, shape: [1, 2, 1, 2], data: [11, 11, 12, 12]}
      - {dtype: int8, scale: 1, shape: [66, 1, 1, 2], data: {generator: choice, of: [1]}, constant: true}
    outputs: [{dtype: int8, scale: 1}]

  - id: ov-rms-norm-dropped-axis
    description: Each column is to be divided by a row's root, and each row is.
    graph:
      inputs:
        x: {dtype: float32, data: [[1, 1], [2, 2]]}
      constants:
        two: {dtype: float32, data: 2}
        epsilon: {dtype: float32, data: 1e-9}
        gain: {dtype: float32, data: [4, 8]}
      layers:
        - {name: squares, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, two]}
        - {name: mean, op: Mean, attrs: {axes: [-1]}, inputs: [squares]}
        - {name: sum, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, epsilon]}
        - {name: root, op: Activation, attrs: {function: sqrt}, inputs: [sum]}
        - {name: unit, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, root]}
        - {name: y, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [unit, gain],
           outputs: [{data: [[4, 4], [8, 8]]}]}
      outputs: [y]

  - id: ov-group-query-constants
    description: With q, k and v constant, the model does not compile.
    op: Attention
    spelling: {form: fused}
    attrs: {causal: true}
    inputs: [&head {dtype: float32, shape: [1, 1, 2, 8], constant: true}, *head, *head]

  - id: ov-group-norm-sub-crash
    description: Compiling the model ends in SIGSEGV.
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 2]}
        row: {dtype: float32, shape: [2]}
      constants:
        gamma: {dtype: float32, data: [1, 2]}
        beta: {dtype: float32, data: [0, 1]}
      layers:
        - {name: unit, op: GroupNormalization, attrs: {groups: 1, layout: nchw}, inputs: [x, gamma, beta]}
        - {name: y, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [unit, row]}
      outputs: [y]

  - id: ov-constant-average
    description: A quantized average of a constant does not compile.
    op: Pooling2d
    spelling: {padding: same_upper}
    attrs: {function: average, layout: nchw, window: [1, 3], padding: [0, 0, 1, 1]}
    inputs: [{dtype: int8, scale: 0.5, zero_point: 16, data: [[[[20, 40, 60]]]], constant: true}]
    outputs: [{data: [30, 40, 50]}]

  - id: ov-depthwise-all-padding-crash
    description: Each window lies in the padding, and the run ends in SIGSEGV.
    op: DepthwiseConvolution2d
    attrs: {stride: [1, 2], dilation: [1, 6], padding: [0, 0, 1, 1]}
    inputs:
      - {dtype: int8, scale: 0.5, zero_point: -128, shape: [1, 1, 1, 2]}
      - {dtype: int8, scale: 0.5, shape: [1, 1, 1, 16]}
      - {dtype: int32, scale: 0.25, shape: [16], data: {generator: ramp, low: 1, high: 16}, constant: true}
    outputs: [{dtype: int8, scale: 0.25}]

  - id: ov-product-of-constants
    description: With x, the weights and the bias constant, the model does not compile.
    op: FullyConnected
    inputs:
      - {dtype: float32, shape: [4, 8], constant: true}
      - {dtype: int8, scale: 0.028, shape: [8, 8], constant: true}
      - {dtype: float32, shape: [8], constant: true}

  - id: ov-integer-matmul-dynamic-batch
    description: With open lengths, a matrix times a constant batch finds no kernel.
    op: IntegerMatMul
    spelling: {dynamic: all}
    inputs:
      - {dtype: uint8, shape: [2, 2]}
      - {dtype: int8, shape: [2, 2, 2], constant: true}

  - id: ov-transposed-weights-wrap
    description: A weight's code of 75, less a zero point of 79, is taken for 252.
    op: TransposeConvolution2d
    attrs: {layout: nchw}
    inputs:
      - {dtype: uint8, scale: 0.5, data: [[[[2, 4]]]]}
      - {dtype: uint8, scale: 0.5, zero_point: 79, data: [[[[75]]]], constant: true}
    outputs: [{dtype: int8, scale: 2, data: [-1, -2]}]

  - id: ov-constant-input-wraps
    description: A code of 124, less a zero point of 128, is taken for 252.
    op: Convolution2d
    attrs: {layout: nchw}
    inputs:
      - {dtype: uint8, scale: 0.5, zero_point: 128, data: [[[[124, 132]]]], constant: true}
      - {dtype: int8, scale: 0.5, data: [[[[4]]]], constant: true}
    outputs: [{dtype: int8, scale: 2, data: [-2, 2]}]
