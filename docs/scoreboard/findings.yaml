# Every finding. catalog.py says what each key means, and `make docs` writes the pages from this.
sources:
  onnx: https://github.com/onnx/onnx/blob/f7546912001bc31e92a238b17068a21b373d882e/docs/Operators.md#{}
  tflite: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c2ab67347d6fe53270e8d3df20868/tflite/converter/ir/tfl_ops.td
  litert: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c2ab67347d6fe53270e8d3df20868/tflite/{}
  stablehlo: https://github.com/openxla/stablehlo/blob/3c9301c116f97fbaf696959a0ede32712aec587b/docs/spec.md#{}
  onert: https://github.com/Samsung/ONE/blob/0166c7ff72c066e8bc19144afd6c73476bf70adb/runtime/onert/api/include/{}
  onnxruntime: https://github.com/microsoft/onnxruntime/blob/053270ce9a1f42c13f6bc17a4812184c66885ef7/docs/performance/model-optimizations/{}
  contrib: https://github.com/microsoft/onnxruntime/blob/8b8f7749703544a8d974f87d7a301dde28e36bc9/docs/ContribOperators.md#com.microsoft.{}
  openvino: https://docs.openvino.ai/{}
  torch: https://github.com/pytorch/pytorch/blob/v2.13.0/torch/nn/modules/{}
  armnn: https://github.com/ARM-software/armnn/blob/v20.08/include/armnn/{}
  armnn-guide: https://github.com/ARM-software/armnn/blob/0493a7b2c36c4cb9e1fc2768693a4ee7e22e1e1a/src/backends/{}

sentences:
  onnx-attention-causal: [onnx, Attention, "query `i` attends key `j` iff `j <= i + offset`"]
  onnx-attention-blind: [onnx, Attention, "produces a zero output row"]
  onnx-attention-mask: [onnx, Attention, "Shape must be broadcastable to `(batch_size, q_num_heads, q_sequence_length, total_sequence_length)`"]
  onnx-attention-window: [onnx, Attention, "restrict the keys visible to each query"]
  onnx-average: [onnx, AveragePool, "computing the average on all values of a subset of the input tensor"]
  onnx-dilations: [onnx, AveragePool, "Dilation value along each spatial axis of filter"]
  onnx-cast: [onnx, Cast, "casts the elements of a given input tensor to a data type specified by the 'to' argument"]
  onnx-cast-float-bool: [onnx, Cast, "+/- 0.0 to False"]
  onnx-cast-integer-bool: [onnx, Cast, "zero to False; nonzero to True"]
  onnx-cast-float8: [onnx, Cast, "All cases are fully described in the tables"]
  onnx-cast-rounds: [onnx, Cast, "the value rounded to the target mantissa width"]
  onnx-clip: [onnx, Clip, "limits the given input within an interval"]
  onnx-concat: [onnx, Concat, "Concatenate a list of tensors into a single tensor"]
  onnx-conv: [onnx, Conv, "consumes an input tensor and a filter, and computes the output"]
  onnx-dequantize: [onnx, DequantizeLinear, "`y = (x - x_zero_point) * x_scale`"]
  onnx-per-axis: [onnx, DequantizeLinear, "a 1-D tensor for per-axis quantization"]
  onnx-div: [onnx, Div, "For integer inputs, the result is computed using truncating division"]
  onnx-dynamic: [onnx, DynamicQuantizeLinear, "rounding to nearest ties to even"]
  onnx-exp: [onnx, Exp, "Calculates the exponential of the given input tensor"]
  onnx-expand: [onnx, Expand, "similar to numpy.array(input) * numpy.ones(shape)"]
  onnx-gather: [onnx, Gather, "gather entries of the axis dimension of `data`"]
  onnx-gemm: [onnx, Gemm, "Y = alpha * A' * B' + beta * C"]
  onnx-peepholes: [onnx, LSTM, "it = f(Xt*(Wi^T) + Ht-1*(Ri^T) + Pi (.) Ct-1 + Wbi + Rbi)"]
  onnx-coupled: [onnx, LSTM, "Couple the input and forget gates if 1"]
  onnx-matmul: [onnx, MatMul, "behaves like numpy.matmul"]
  onnx-integer-matmul: [onnx, MatMulInteger, "The accumulation may overflow if and only if in 32 bits"]
  onnx-zero-point: [onnx, MatMulInteger, "It's optional and default value is 0"]
  onnx-numpy-matmul: [onnx, MatMulInteger, "behaves like numpy.matmul"]
  onnx-last-window: [onnx, MaxPool, "Sliding windows that would start in the right padded region are ignored"]
  onnx-add: [onnx, Add, "Performs element-wise binary addition"]
  onnx-broadcast: [onnx, Mul, "with Numpy-style broadcasting support"]
  onnx-same-pool: [onnx, MaxPool, "SAME_UPPER or SAME_LOWER: output_spatial_shape[i] = floor((input_spatial_shape[i] - 1) / strides_spatial_shape[i]) + 1"]
  onnx-same-conv: [onnx, Conv, "SAME_UPPER or SAME_LOWER mean pad the input"]
  onnx-blocks: [onnx, DequantizeLinear, "have a rank identical to the input for blocked quantization"]
  onnx-channel-scales: [onnx, QLinearConv, "its number of elements should be equal to the number of output channels"]
  onnx-column-scales: [onnx, QLinearMatMul, "per row for 'a' and per column for 'b'"]
  onnx-group-norm: [onnx, GroupNormalization, "y = scale * (x - mean) / sqrt(variance + epsilon) + bias"]
  onnx-keepdims: [onnx, ReduceMean, "the resulting tensor has the reduced dimension pruned"]
  onnx-pad: [onnx, Pad, "pads with a given constant value"]
  onnx-pow: [onnx, Pow, "`f(x) = x^exponent`"]
  onnx-quantize: [onnx, QuantizeLinear, "`y = saturate((x / y_scale) + y_zero_point)`"]
  onnx-ties: [onnx, QuantizeLinear, "For `(x / y_scale)`, it rounds to the nearest even"]
  onnx-sum: [onnx, ReduceSum, "Computes the sum of the input tensor's elements"]
  onnx-relu: [onnx, Relu, "y = max(0, x)"]
  onnx-sub: [onnx, Sub, "Performs element-wise binary subtraction"]
  onnx-transpose: [onnx, Transpose, "Returns a transpose of the input tensor"]
  onnx-constant: [onnx, Identity, "Identity operator"]
  onnx-attention-groups: [onnx, Attention, "`q_num_heads > kv_num_heads`, `q_num_heads % kv_num_heads == 0`"]
  onnx-batch-norm: [onnx, BatchNormalization, "Y = (X - input_mean) / sqrt(input_var + epsilon) * scale + B"]
  onnx-conv-pads: [onnx, Conv, "Padding for the beginning and ending along each spatial axis"]
  onnx-same-transposed: [onnx, ConvTranspose, "pad the input so that `output_shape[i] = input_shape[i] * strides[i]`"]
  onnx-hard-sigmoid: [onnx, HardSigmoid, "y = max(0, min(1, alpha * x + beta))"]
  onnx-epsilon: [onnx, LayerNormalization, "VarEps = Add(Var, epsilon)"]
  onnx-reflect: [onnx, Pad, "pads with the reflection of the vector"]
  onnx-split: [onnx, Split, "Split a tensor into a list of tensors"]
  ort-leaky-relu: [contrib, QLinearLeakyRelu, "`f(x) = quantize(alpha * dequantize(x)) for dequantize(x) < 0`"]
  ort-past-length: [contrib, GroupQueryAttention, "otherwise of length past_sequence_length"]
  ort-rotary-tables: [contrib, RotaryEmbedding, "or (max_sequence_length, rotary_embedding_dim / 2)"]
  ort-saturation: [onnxruntime, quantization.md, "This instruction might suffer from saturation issues"]
  ov-saturation: [openvino, latest/pot_saturation_issue.html, "prone to so-called saturation (overflow) of the intermediate buffer"]
  ov-types: [openvino, 2024/openvino-workflow/running-inference/inference-devices-and-modes/cpu-device.html, "CPU plugin supports the following data types as inference precision"]
  tflite-add: [tflite, ADD, "Element-wise addition operation"]
  tflite-arg-max: [tflite, ARG_MAX, "Returns the index with the largest value"]
  tflite-average: [tflite, AVERAGE_POOL_2D, "Performs average-pooling operation on input"]
  tflite-bilinear: [tflite, RESIZE_BILINEAR, "Resize `images` to `size` using bilinear interpolation"]
  tflite-broadcast: [tflite, BROADCAST_TO, "Broadcast an array for a compatible shape"]
  tflite-conv: [tflite, CONV_2D, "Performs convolution operation on inputs"]
  tflite-div: [tflite, DIV, "Element-wise division operation"]
  tflite-equal: [tflite, EQUAL, "Returns the truth element of x == y"]
  tflite-exp: [tflite, EXP, "Performs element-wise natural exponentiation"]
  tflite-dense: [tflite, FULLY_CONNECTED, "Fully connected op"]
  tflite-gather: [tflite, GATHER, "Gather slices from `params` axis `axis` according to `indices`"]
  tflite-greater: [tflite, GREATER, "Element-wise greater operation"]
  tflite-log: [tflite, LOG, "Performs element-wise natural logarithm"]
  tflite-logistic: [tflite, LOGISTIC, "Computes element-wise Sigmoid of input"]
  tflite-maximum: [tflite, MAXIMUM, "Element-wise max operation"]
  tflite-mean: [tflite, MEAN, "Computes the mean of elements across dimensions"]
  tflite-mul: [tflite, MUL, "Element-wise multiplication operation"]
  tflite-nearest: [tflite, RESIZE_NEAREST_NEIGHBOR, "using nearest neighbor interpolation"]
  tflite-prelu: [tflite, PRELU, "x -> x >= 0 ? x : (alpha * x)"]
  tflite-product: [tflite, REDUCE_PROD, "Computes the product along the specified axes"]
  tflite-quantize: [tflite, QUANTIZE, "according to the quantization parameters defined in the type attribute"]
  tflite-relu6: [tflite, RELU6, "x -> max(0, min(6, x))"]
  tflite-select: [tflite, SELECT_V2, "Broadcastable shapes between 'condition', 'x' and 'y'"]
  tflite-slice: [tflite, SLICE, "whose values are extracted from 'input' starting at the offsets in 'begin'"]
  tflite-softmax: [tflite, SOFTMAX, "exp(input * beta) / tf.reduce_sum(exp(input * beta), dim)"]
  tflite-split: [tflite, SPLIT_V, "Splits the `value` tensor along `split_dim`"]
  tflite-sqrt: [tflite, SQRT, "Computes element-wise Square root of input"]
  tflite-squared: [tflite, SQUARED_DIFFERENCE, "Element-wise squared difference operation"]
  tflite-sub: [tflite, SUB, "Element-wise subtraction operation"]
  tflite-tile: [tflite, TILE, "Constructs a tensor by tiling a given tensor"]
  tflite-transpose: [tflite, TRANSPOSE, "Returns the Transpose of x"]
  tflite-per-axis: [litert, g3doc/performance/quantization_spec.md, "one scale and/or `zero_point` per slice"]
  tflite-keeps-axes: [litert, converter/schema/schema.fbs, "If set to true, then the number of dimension is preserved"]
  tflite-resize-input: [litert, g3doc/guide/inference.md, "resize the input shape before running inference"]
  xnnpack-fallback: [litert, delegates/xnnpack/README.md, "Unsupported operators will fall back to the default implementations"]
  stablehlo-composite: [stablehlo, composite, "can be replaced with its decomposition without changing program semantics"]
  stablehlo-maximum: [stablehlo, maximum, "For floats: `maximum` from IEEE-754"]
  onert-layout: [onert, nnfw.h, "If rank is 4, layout is NCHW"]
  torch-conv: [torch, conv.py, "can be precisely described as"]
  torch-variance: [torch, normalization.py, "equivalent to `torch.var(input, correction=0)`"]
  armnn-support: [armnn-guide, README.md, "to decide if a layer with a set of parameters … are supported on a given backend"]
  armnn-pad: [armnn, INetwork.hpp, "paddings[i,0] indicates the amount of padding to add in front"]
  armnn-quantize: [armnn, TypesUtils.hpp, "The quantized value calculated as round(value/scale)+offset"]

runtimes:
  onnxruntime:
    version: 1.32.0
    findings:
      - cases: [ort-integer-matmul-bias]
        title: A fused integer product scales its bias
        text: "`MatMulInteger`, `Cast`, `Mul` and `Add` become `MatMulIntegerToFloat`. With a scale for each row, 254·1 + 100 gives 454."
        breaks: onnx-add
        entries: [hybrid-basic]
        sign: '^[^|]*\| .*FullyConnectedHybrid'
      - cases: [ort-quantized-average-dilated]
        title: Quantized average pooling with dilation does not load
        text: The optimizer copies `dilations` to `QLinearAveragePool`, which has no such attribute.
        breaks: onnx-dilations
        entries: [pool-every-option]
        sign: 'Unrecognized attribute: dilations'
      - cases: [ort-quantized-average-per-axis, ort-quantized-matmul-per-axis, ort-quantized-softmax-per-axis]
        title: Per-axis tensors are fused into kernels that take one scale
        text: Averages, convolutions and products then fail to load or to run. `Softmax` uses the first scale throughout.
        breaks: onnx-per-axis
        entries: [pool-requantizes, conv-per-axis-input, matmul-row-scales, softmax-per-axis-output]
        sign: 'must be a scalar|^softmax-per-axis-output'
      - cases: [ort-dequantize-int32-moved]
        title: Moving a dequantized int32 tensor does not load
        text: After a `Reshape` or a `Slice`, the optimizer inserts a `QuantizeLinear` to int32, which ONNX does not have.
        breaks: onnx-dequantize
        entries: [graph-dequantize-then-move]
        sign: 'tensor\(int32\)'' of input parameter .* \(QuantizeLinear\)'
      - cases: [ort-quantized-softmax-scale]
        title: Quantized `Softmax` is too small by up to a step
        text: It acts as if 1/scale of the output were rounded down to a whole number. The usual 1/256 hides it.
        breaks: onnx-ties
        entries: [softmax-odd-output-scales]
      - cases: [ort-quantized-add-ties]
        title: Quantized kernels break ties to odd
        text: "`QLinearAdd`, `QLinearMul` and `QLinearAveragePool` add the zero point before they round. An odd one turns every tie."
        breaks: onnx-ties
        entries: [binary-ties, pool-ties]
        sign: 'Ties are rounded|-ties\b'
      - cases: [ort-quantized-add-saturation]
        title: Quantized `Add` and `Mul` saturate to the wrong end
        text: A result of 2³¹ steps or more gives the lowest code.
        breaks: onnx-quantize
        entries: [binary-far-out, activation-far-out]
      - cases: [ort-integer-power]
        title: "`Pow` of int64 is computed in float64"
        text: 3³⁵ gives 50031545098999704, which is 3 too few.
        breaks: onnx-pow
        entries: [binary-wide-integers]
        sign: 'ElementwiseBinary power: int64'
      - cases: [ort-integer-sum]
        title: "`ReduceSum` of int64 has the precision of float64"
        text: 2⁵³ + 1 gives 2⁵³.
        breaks: onnx-sum
        entries: [reduce-large-integers]
        sign: 'Reduce sum: int64'
      - cases: [ort-bias-requantized]
        title: A large bias is cut to int32
        text: The optimizer quantizes the float bias of a quantized `Conv` or `Gemm`, and 2³³ becomes −2³¹. Layers on int16 have such biases.
        breaks: onnx-gemm
        entries: [conv-large-bias, depthwise-large-bias, fc-large-bias]
      - cases: [ort-integer-reciprocal]
        title: (1 / a) · b becomes b / a for integers
        text: (1 / 2) · 6 gives 3, not 0.
        breaks: onnx-div
        entries: [graph-integer-reciprocal]
        sign: '^(graph-integer-reciprocal|identity-one-over-times.int)'
      - cases: [ort-integer-relu-clip]
        title: "`Relu` then `Clip` on integers does not load"
        text: Their fusion throws "Unexpected data type for Clip 'min' input".
        breaks: onnx-clip
        entries: [graph-pair-integers]
        sign: 'Unexpected data type for Clip'
      - cases: [ort-int8-made-unsigned]
        title: On x86, moving int8 data before a float operator does not load
        text: After `MaxPool`, `Transpose` or `Slice`, the optimizer inserts a `QuantizeLinear`, and makes its zero point uint8, but not its `output_dtype`.
        breaks: onnx-dequantize
        entries: [pool-clamp, batchnorm-basic]
        sign: 'output_dtype INT8 does not match'
      - cases: [ort-bfloat16-cast-dropped]
        title: A `Cast` to bfloat16 is dropped before a float16 layer
        text: In float32 → bfloat16 → float16 → `MatMul`, 257.25 stays 257.25.
        breaks: onnx-cast
        entries: [graph-two-narrowings]
      - cases: [ort-float8-overflow]
        title: A cast to an 8-bit float overflows wrongly
        text: With `saturate=0`, 61440 gives NaN for ∞ in float8_e5m2, and 480 gives 448 for NaN in float8_e4m3fn. A saturating cast from float8_e5m2 to itself keeps ∞.
        breaks: onnx-cast-float8
        entries: [low-bit-cast-every-half, low-bit-cast-worked]
        sign: 'Cast: [^;|]* -> float8.* is -?(448.0|nan|inf);'
      - cases: [ort-float8-zero-is-true]
        title: An 8-bit float's −0 is cast to true
        breaks: onnx-cast-float-bool
        entries: [low-bit-cast-every-code]
        sign: 'Cast: float8\S+ -> bool'
      - cases: [ort-nearly-layer-norm, ort-nearly-rms-norm]
        title: Other formulas are fused into `LayerNormalization`
        text: The fusions check neither the order of operands, the exponent, `keepdims` nor the rank of a constant. With mean − x, every sign is wrong.
        breaks: onnx-sub
        entries: [spelled-layer-norm, spelled-rms-norm]
        sign: '^spelled-(layer|rms)-norm\S*(swapped|power-constant|drops-axis|raises-rank).*\| fail'
      - cases: [ort-gemm-bias-scale, ort-conv-bias-scale]
        title: A quantized `Gemm` ignores its bias's scale
        text: The fused kernel takes it for the input's times the weights'. 3 + 5·10 gives 8. A `Conv` does so if both scales are tiny.
        breaks: onnx-dequantize
        entries: [dequantized-dense]
        sign: 'bias-with-own-scale'
        named: [convolution2d-88268475, fully-connected-02183468, fully-connected-03949801, fully-connected-29748933,
                fully-connected-34267343, fully-connected-35833234, fully-connected-40910860, fully-connected-61280878,
                fully-connected-61962083, fully-connected-61991937, fully-connected-87682006, fully-connected-97232068]
      - cases: [ort-gemm-scales-along-inputs]
        title: A quantized `Gemm` ignores the axis of its weights' scales
        text: If the weights are square, scales along the summed axis are taken for the outputs'. 1 + 2·10 gives 3.
        breaks: onnx-per-axis
        entries: [dequantized-dense, dequantized-matmul]
        sign: '^dequantized-(dense|matmul).scales-along-inputs'
      - cases: [ort-relu-before-int4]
        title: A `Relu` before `QuantizeLinear` to int4 is dropped
        text: −4 stays −4.
        breaks: onnx-relu
        entries: [limited-then-quantized-relu]
        sign: '^limited-then-quantized.*int4.*\| fail'
      - cases: [ort-clip-before-int4]
        title: A `Clip` before `QuantizeLinear` to 4 bits does not load
        breaks: onnx-clip
        sign: 'clip_quantizelinear'
      - cases: [ort-half-layer-norm-fusion]
        title: A 16-bit layer normalization that is spelled out in float32 does not load
        text: The fusion takes in the `Cast` before it, and makes a node of two types.
        breaks: onnx-cast
        entries: [norm-mixed-types]
        sign: 'bound to different types.*LayerNormFusion'
      - cases: [ort-attention-past]
        title: After a past, one causal query sees all the new keys
        text: Of the values 2, 4 and 30, with a past of one, it takes the mean of three.
        breaks: onnx-attention-causal
        entries: [attention-causal]
        sign: 'Attention: .*\| fail.*causal=True offset=\d'
      - cases: [ort-same-dilated-pool]
        title: "`SAME` pooling leaves the dilation out"
        text: Five elements under a window of 2, dilated by 2, give four.
        breaks: onnx-same-pool
        entries: [spelling-same-dilated-pool]
        sign: 'Pooling.d.*padding: same.* dilation='
      - cases: [ort-same-crops]
        title: A `SAME` convolution whose stride passes its window skips the first elements
        text: With a stride of 4 on eight elements, it does not start at the first.
        breaks: onnx-same-conv
        entries: [spelling-same-without-padding]
        sign: '(Convolution.d|Pooling.d).*\| fail.*padding: same.* stride='
      - cases: [ort-one-block]
        title: A vector of one block cannot be quantized or dequantized
        breaks: onnx-blocks
        sign: 'block_size must be 0 for per-tensor'
      - cases: [ort-recurrent-nan]
        title: "With a bias, `LSTM` and `GRU` lose a NaN"
        because: ONNX says nothing of NaN there.
        sign: '(Lstm|Gru): .*acceptable: nan'
      - cases: [ort-quantized-twice]
        title: Two quantizations in a row become one
        text: 14 in steps of 10, and then of 1, stays 14.
        because: The optimizer does it on purpose, unless `session.disable_double_qdq_remover=1`.
        entries: [quantized-twice]
      - cases: [ort-products-saturate]
        title: Without VNNI, products of uint8 and int8 saturate
        text: Each pair is added in 16 bits, so 255·127 + 255·127 gives 32,767. `session.x64quantprecision=1` mends it, but not for weights that are an input.
        documented: ort-saturation
        only: avx2
        entries: [conv-accumulator, integer-matmul-extremes]
        sign: '(Convolution.d|FullyConnected|MatMul): u?int8\[[^]]*\](?! quantized in blocks)[^;>]*\bint8\[.*\| fail|^dequantized-\w+(.float-bias|.weights-with-zero-point)? .*\| fail'
      - cases: [ort-int16-input-requantized]
        title: A dequantized or float input is cut to 8 bits
        text: With constant quantized weights, `MatMul` becomes `MatMulNBits`. Beside an int16 code of 32,767, one of 100 becomes 0.
        because: It is the default of `session.qdq_matmulnbits_accuracy_level`, and 1 mends it.
        entries: [fc-precision]
        sign: '(FullyConnected|MatMul): (u?int16|[^;]* u?int4\[|\w+\[[^]]*\] quantized in blocks).*\| fail|^dequantized-(dense|matmul)\S*float-input'
      - cases: [ort-float-weights-quantized]
        title: Float weights between quantized tensors are cut to 8 bits
        text: In a `Conv`, beside a weight of 255, one of 0.25 becomes 0.
        because: The optimizer does it on purpose.
        entries: [conv-float-weights-on-codes]
      - cases: [ort-folded-batch-norm-overflow]
        title: Folding a batch normalization overflows float16 weights
        text: Results that fit the type become infinities and NaNs.
        because: &range ONNX says nothing of the range of a fused kernel's steps.
        entries: [pass-batch-norm-weights-overflow]
      - cases: [ort-group-norm-one-pass]
        title: "`GroupNormalization` loses its variance beside a large mean"
        text: 40000 and 40002 give ∓∞, not ∓1. `LayerNormalization` passes such cases.
        because: ONNX's own function body computes mean(x²) − mean².
        entries: [group-norm-large-mean]
        sign: 'GroupNormalization: .*\| fail'
      - cases: [ort-where-negative-zero]
        title: "`Where` turns −0 into 0"
        because: &onnx-zero ONNX says nothing of the sign of zero.
        entries: [select-special]
        sign: 'Select: .* is 0\.0; acceptable: -0\.0'

  openvino:
    version: 2026.5.1
    findings:
      - cases: [ov-qlinear-leaky-relu, ov-qlinear-sigmoid, ov-qlinear-softmax]
        title: "`QLinearLeakyRelu`, `QLinearSigmoid` and `QLinearSoftmax` apply zero points in 8 bits"
        text: A uint8 code below its zero point wraps. In int8, a probability above ½ gives the lowest code.
        breaks: ort-leaky-relu
        entries: [activation-all-codes]
        sign: '(leaky_relu|sigmoid|Softmax): u?int8.*\| fail(?!.*(truncate|wrap around)).*quantized: qlinear'
      - cases: [ov-qlinear-add-wraps, ov-qlinear-concat-truncates]
        title: "`QLinearAdd` and its kin truncate and wrap"
        text: 3.5 steps give 3, and 400 gives 144.
        because: ONNX Runtime defines them, and its formulas name no rounding and no saturation.
        entries: [graph-saturated-intermediate]
        sign: '(add|mul|Concat|leaky_relu|sigmoid|Softmax|average): u?int8.*\| fail.*quantized: qlinear'
      - cases: [ov-one-column-convolution]
        title: A float convolution with one output column is wrong
        text: With one input channel, a 4×4 or 5×5 filter and a stride of (1, 2), rows after the first are wrong, as in PyTorch.
        breaks: onnx-conv
        only: avx512
        entries: [conv-geometry]
        sign: '^\S*valid-one-column.*\| fail'
      - cases: [ov-two-quantized-products]
        title: Two int8 matrix products in a row are wrong on one thread
        text: They become one kernel, and with a zero point on the input, 0 comes back as −128.
        breaks: onnx-matmul
        only: avx512
        erratic: true
        entries: [graph-perceptron]
        sign: '^graph-perceptron.* is -128;'
      - cases: [ov-padded-pointwise-shape]
        title: A padded, strided, quantized 1×1 convolution has too many columns
        text: One column, padded by 1 on each side and read with a stride of 2, gives 3 columns.
        breaks: onnx-conv
        entries: [conv-geometry]
        sign: '\bConvolution.d: u?int.*has shape.* padding='
      - cases: [ov-max-pool-ceil-shape]
        title: "`MaxPool` with `ceil_mode` has a row or a column too many"
        breaks: onnx-last-window
        entries: [pool-every-option]
        sign: 'Pooling.d max.*(has shape|incompatible with input shape).*rounding=ceil'
      - cases: [ov-quantized-average-padding]
        title: Quantized `AveragePool` pads with the code 0
        text: The border is wrong by up to the zero point.
        breaks: onnx-average
        entries: [pool-requantizes, pool-worked-quantized]
        sign: 'Pooling.d average: u?int8.*\| fail(?!.*Ties are).*count_padding=True'
      - cases: [ov-quantized-clamp-bounds]
        title: Quantized `Clip` rounds its bounds to the input's codes
        text: A bound of 1 on an input with scale 0.75 acts as 0.75.
        breaks: onnx-clip
        entries: [activation-parameters, graph-binary-activation]
        named: [convolution2d-85007522]
        sign: '^(activation-parameters|graph-binary-activation|limited-then-quantized-clamp).*clamp: .*\| fail|Activation clamp: u?int8\[[^]]*\] scale[^;]*\| fail(?!.*Ties are)'
      - cases: [ov-quantized-pad-value]
        title: Quantized `Pad` writes its real value as a code
        text: With one axis padded, −2 gives the code −2. So 0 is wrong wherever there is a zero point.
        breaks: onnx-pad
        entries: [pad-value-is-no-code]
        sign: 'Pad: (u?int8\[[^]]*\] scale|float32.*; Quantize).*\| fail(?!.*(mode=|qlinear))'
      - cases: [ov-concat-convolution, ov-concat-product-error, ov-concat-relu-crash]
        title: A quantized `Concat` with a zero point breaks the next layer
        text: A convolution reads changed codes, a product does not compile, and a `Relu` ends in SIGSEGV.
        breaks: onnx-concat
        entries: [graph-concat-then-layer]
        named: [block-pyramid-pooling.qint8]
      - cases: [ov-mean-per-axis]
        title: "`ReduceMean` over an axis of length 1 mixes up per-axis scales"
        text: Codes 8 and 8 with scales 0.5 and 0.125 give 4 and 4.
        breaks: onnx-per-axis
        entries: [mean-rescale]
        sign: '\| Mean: \S+[^>]* quantized along axis.*\| fail'
      - cases: [ov-depthwise-crash]
        title: A quantized depthwise convolution with an input scale of 1 crashes
        text: With a zero point and several channels, compiling it ends in SIGSEGV.
        breaks: onnx-conv
        entries: [depthwise-long-exact]
      - cases: [ov-convolution-unsigned-weights]
        title: A convolution with uint8 weights and no zero point finds no kernel
        text: With a zero point it runs.
        breaks: onnx-conv
        entries: [conv-other-types, depthwise-other-types]
        sign: 'Convolution.d: .*, uint8\[.*No suitable implementations'
      - cases: [ov-dynamic-quantize-ties]
        title: "`DynamicQuantizeLinear` rounds 2.5 to 3"
        breaks: onnx-dynamic
        entries: [dynamic-quantize-ties]
      - cases: [ov-quantize-ties, ov-quantize-int16-near-tie]
        title: "`QuantizeLinear` adds the zero point before it rounds"
        text: An odd one turns every tie. In int16, values within 0.002 step of a tie go the wrong way too.
        breaks: onnx-ties
        entries: [quantize-ties, binary-ties]
        named: [batch-mat-mul-48335069, fully-connected-87682006, transpose-convolution2d-47983705,
                transpose-convolution2d-56980008, transpose-convolution2d-85002221]
        sign: 'Ties are rounded|-ties\b|Quantize: .*\(exact -?\d+\.5\)|-> u?int16[^;]*\| fail.*\(exact -?\d+\.(50[0-3]|49[6-9])\d*\)'
      - cases: [ov-quantize-int16-unit-scale]
        title: "`QuantizeLinear` to int16 with a scale of 1 truncates and wraps"
        text: 1.75 gives 1, and 40000 gives −25536.
        breaks: onnx-quantize
        entries: [quantize-scales]
        sign: '-> int16\[[^]]*\] scale 1\.0 [^;|]*\| fail'
      - cases: [ov-quantize-saturation]
        title: Results far out of range saturate to the wrong code
        text: A sum of 10⁹ steps may give the other end of the range, and a mean of 10⁷ steps a code inside it.
        breaks: onnx-quantize
        entries: [conv-saturation, depthwise-saturation, fc-saturation, mean-rescale]
        sign: '-> u?int\d+\[[^]]*\] scale [^;|]*\| fail.*\(exact -?(\d{8}|[\d.]+e\+)'
      - cases: [ov-dequantize-zero]
        title: "`DequantizeLinear` does not take the zero point to zero"
        text: It multiplies first, and leaves a residue of either sign. The root of zero is then NaN, and equal codes compare as unequal.
        breaks: onnx-dequantize
        entries: [activation-quantizations, compare-quantizations]
        sign: 'Comparison \w+: u?int\d+\[[^]]*\] scale.*\| fail|(sqrt|ceil|floor|sign|L2Normalization): u?int\d+\[[^]]*\] scale \S+ zero_point -?[1-9].*\| fail|\| \w+: u?int16\[[^]]*\] scale \S+ zero_point -?[1-9][^;|]* zero_point (?P<zero>-?\d+) \| fail.*\(exact (?P=zero)\)|^(activation-quantizations|binary-mixed-types).*\| fail.*\(exact 0\)'
        named: [fully-connected-37896178]
      - cases: [ov-int32-through-float]
        title: int32 passes through float32
        text: "`Relu`, `Div`, `Mod`, `Pow`, `MatMul`, reductions and nearest `Resize` keep 24 bits."
        breaks: onnx-relu
        entries: [activation-integers, reduce-large-integers]
        sign: '^[^:]*: int32\[[^]]*\](?! scale).*\| fail.*( is -?\d{7}|as accurate as float32)|(u?int64|uint32)\[.*as accurate as float32'
      - cases: [ov-integer-matmul-inexact]
        title: "`MatMulInteger` sums in float32"
        text: 259 products of 255 and 255 give 16,841,476, which is one too many.
        breaks: onnx-numpy-matmul
        entries: [integer-matmul-extremes]
        sign: 'IntegerMatMul.*\| fail'
      - cases: [ov-integer-matmul-second-zero-point]
        title: "`MatMulInteger` with a zero point for B alone does not compile"
        breaks: onnx-zero-point
        entries: [integer-matmul-tiles]
        sign: 'NullNode'
      - cases: [ov-integer-matmul-vector, ov-quantized-product-vector]
        title: "`MatMulInteger`, or a quantized `MatMul`, of a vector gives a matrix"
        text: "[K] times [K, N] comes back as [1, N]."
        breaks: onnx-numpy-matmul
        entries: [hybrid-operands]
        sign: '(FullyConnected\w*|MatMul): \w+\[\d+\].*has shape'
      - cases: [ov-transpose-broadcast-rank, ov-quantized-add-rank, ov-rms-norm-rank]
        title: A constant of one element loses its rank
        text: After a `Transpose`, [2, 2] times [1, 1, 1] comes back as [2, 2]. A quantized `Add` or `Sub` does the same, and so does a fused RMS normalization.
        breaks: onnx-broadcast
        entries: [graph-pair, binary-constant-adds-axes]
        sign: '^(graph-pair|binary-constant-adds-axes|spelled-\S*raises-rank).*has shape'
      - cases: [ov-empty-constant-shape]
        title: An empty initializer becomes a scalar
        text: Its shape comes back as [], or the layer that reads it does not compile.
        breaks: onnx-constant
        entries: [permute-empty, gather-nd-depths]
        sign: '^permute-empty|^batchnorm-empty|^[^|]*\|[^|]*\w\[(\d+, )*0[],].*\| (error|fail: [^|]*has shape \[\])'
      - cases: [ov-empty-gather-crash]
        title: "`Gather` from an empty tensor crashes"
        text: Compiling it ends in SIGFPE.
        breaks: onnx-gather
        entries: [pad-patterns]
        sign: '(Gather|Pad): \w+\[(\d+, )*0[],].*SIGFPE'
      - cases: [ov-expand-to-empty]
        title: "`Expand` does not take a length of 1 to 0"
        breaks: onnx-expand
        entries: [broadcast-to-axes]
        sign: 'BroadcastTo.*has shape'
      - cases: [ov-cast-to-bool]
        title: "`Cast` to bool takes the lowest int32 and NaN for false"
        breaks: onnx-cast-integer-bool
        entries: [cast-to-bool, cast-nonfinite]
        sign: 'Cast: (int32|b?float(16|32))\S+[^;]* -> bool.* is 0; acceptable: 1'
      - cases: [ov-subtract-lowest-int8]
        title: int8 `Sub` of −128 is one too small
        text: −1 − (−128) gives 126.
        breaks: onnx-sub
        entries: [binary-subtracts-lowest]
      - cases: [ov-attention-window]
        title: "`Attention` ignores `left_window_size`"
        text: In a window of one key, the values 2 and 4 give 2 and 3.
        breaks: onnx-attention-window
        entries: [attention-worked, attention-causal]
        sign: 'Attention: .*\| fail(?!.*causal mask).* window='
      - cases: [ov-attention-past]
        title: Causal `Attention` lines the last query up with the last key
        text: After a past, that is wrong unless there are as many new keys as queries.
        breaks: onnx-attention-causal
        entries: [attention-causal]
        sign: 'Attention: .*\| fail(?!.*acceptable: nan)(?!.*form: fused).*causal=True offset=\d'
      - cases: [ov-attention-blind-row]
        title: In bfloat16, a row that sees no key is the mean of the values
        breaks: onnx-attention-blind
        only: avx2
        entries: [attention-masks, attention-lengths]
        sign: 'Attention: bfloat16.*\(exact 0\)'
      - cases: [ov-attention-expanded-mask]
        title: A mask of three axes that an `Expand` makes does not compile
        breaks: onnx-attention-mask
        entries: [attention-masks]
        sign: 'Attention.*smaller rank'
      - cases: [ov-lstm-peepholes]
        title: "`LSTM` ignores its peepholes"
        breaks: onnx-peepholes
        entries: [lstm-peepholes]
        sign: '^lstm-peepholes\[(both|peepholes)|Lstm: ([^[]+\[[^]]*\], |None, ){7}\w+\[.*\| fail(?!.*coupled_gates is ignored)'
      - cases: [ov-lstm-coupled-gates]
        title: "`LSTM` ignores `input_forget`"
        breaks: onnx-coupled
        entries: [lstm-peepholes]
        sign: 'Lstm: .*\| fail.*coupled_gates'
      - cases: [ov-float8-does-not-saturate]
        title: A cast to an 8-bit float ignores `saturate`
        text: 500 gives NaN in float8_e4m3fn, not 448. A NaN in bfloat16 may give ∞ in float8_e5m2.
        breaks: onnx-cast-float8
        entries: [low-bit-cast-every-half, low-bit-cast-worked]
        sign: '(Cast|Quantize): [^;|]* -> float8.*( is -?(nan|inf);|acceptable: nan)'
      - cases: [ov-float8-rounds-twice]
        title: Rounding to an 8-bit float goes through float16
        text: 1.1251 gives 1 in float8_e5m2, not 1.25.
        breaks: onnx-cast-rounds
        entries: [low-bit-cast-rounds-once, low-bit-quantize]
        sign: '-> float8.*rounded twice'
      - cases: [ov-float4-transpose]
        title: Moving 4-bit floats misplaces them
        text: "`Transpose` takes each for a byte, and writes past its output, so a later model may crash. `Pad` of them, and a `Transpose` of 8-bit floats, may abort too."
        breaks: onnx-transpose
        entries: [low-bit-movement, blocked-transpose]
        sign: '(Transpose|Permute \w+|Pad|DepthToSpace|SpaceToDepth): (float4|float8.*\| crash)'
        # All but the first pass alone, and crash where they follow such a layer.
        named: [fully-connected-43465955, "depthwise-worked[float32,nchw]", "depthwise-worked[float32,nhwc]",
                fully-connected-26740374, pooling3d-48818983, space-to-depth-92109001, split-49134623, transpose-71936838]
      - cases: [ov-int4-odd-rows]
        title: int4 weights in rows of odd length are misread
        text: It takes five rows of x, and rows of 17 weights, to show.
        breaks: onnx-matmul
        entries: [low-bit-fully-connected]
      - cases: [ov-exp-overflows-early]
        title: "`Exp` overflows early"
        text: e to the 88.5 is infinite, though 2.7·10³⁸ is a float32.
        breaks: onnx-exp
        entries: [unary-magnitudes]
        sign: 'exp: .* is inf; acceptable: \d'
      - cases: [ov-qlinear-convolution-per-channel, ov-qlinear-convolution-square]
        title: "`QLinearConv` takes the output channels' scales for the input channels'"
        text: It does not load, unless there are as many of each. Then 10·(1 + 2) gives 21.
        breaks: onnx-channel-scales
        entries: [conv-basic]
        sign: 'scale elements.*QLinearConv|Convolution.d: [^;|]*quantized along axis.*\| fail.*quantized: qlinear'
      - cases: [ov-qlinear-matmul-per-column]
        title: "`QLinearMatMul` with a scale for each column does not load"
        breaks: onnx-column-scales
        sign: 'Scalar value can.t be derived.*QLinearMatMul'
      - cases: [ov-grouped-convolution-zero-point]
        title: A quantized convolution with wide groups mishandles the input's zero point
        text: With two groups of 33 outputs, the second is wrong. Ones times 2 and 2 give 24.
        breaks: onnx-conv
        only: avx512
      - cases: [ov-hard-sigmoid-flat]
        title: "`HardSigmoid` takes an `alpha` of 0 for 0.2"
        breaks: onnx-hard-sigmoid
        sign: 'hard_sigmoid.*\| fail.* alpha=0\.0\b'
      - cases: [ov-quantized-layer-norm-epsilon]
        title: Quantized `LayerNormalization` adds epsilon to the variance of the codes
        text: With a scale of 0.125 and an epsilon of 0.75, 0 and 1 give ∓0.98, not ∓0.5.
        breaks: onnx-epsilon
        sign: '^[^;]*(Layer|Group)Normalization: u?int8.*\| fail(?!.*first part of gamma)'
      - cases: [ov-batch-norm-first-gain, ov-layer-norm-first-gain]
        title: An int16 normalization may give each channel the first one's gain
        text: "`BatchNormalization` does so with open lengths, and `LayerNormalization` with the gains −1 and 10."
        breaks: onnx-batch-norm
        entries: [batchnorm-epsilon]
        named: [layer-normalization-79527876]
        sign: '\| (Batch|Layer)Normalization: int16.*\| fail|first part of gamma'
      - cases: [ov-pointwise-padding]
        title: A 1×1 convolution with quantized weights leaves its padding out
        text: It takes a float input that comes from a `Transpose`, as in NHWC.
        breaks: onnx-conv-pads
        named: [convolution2d-26019764]
        sign: '\| Convolution2d: [^|]*, u?int\d\[\d+, 1, 1, [^|]*-> b?float.*\| fail(?!.*layout=nchw).* padding='
      - cases: [ov-same-transposed]
        title: With an open batch, a `SAME` `ConvTranspose` is not cropped
        breaks: onnx-same-transposed
        sign: 'TransposeConvolution2d.*has shape.*padding: same.*dynamic'
      - cases: [ov-split-constant]
        title: Splitting a dequantized constant loses what lies below its zero point
        text: Those values become 0. `RotaryEmbedding` splits its input, and does the same.
        breaks: onnx-split
        sign: '\| (Split|RotaryEmbedding): u?int8.*\| fail.*constants=0'
      - cases: [ov-pad-4-bit]
        title: Quantized `Pad` garbles 4-bit codes
        breaks: onnx-reflect
        sign: '\| Pad: u?int4\S+[^]]*\] scale.*\| fail'
      - cases: [ov-weights-of-four-axes]
        title: A product with constant quantized weights of four axes does not compile
        breaks: onnx-matmul
        sign: 'final_weights_rank \+ 1'
      - cases: [ov-blocks-along-outputs]
        title: A product whose weights have blocks along their outputs does not compile
        text: If the lengths happen to fit, it is wrong, or ends in SIGFPE.
        breaks: onnx-blocks
        sign: 'FullyConnected: [^|]*, [^|]*blocks of \d+ along axis 0.*(Incompatible MatMul matrix|SIGFPE|\| fail)|^blocked-split-sums.*axis=0.*\| fail'
        entries: [blocked-split-sums]
      - cases: [ov-constant-convolution, ov-constant-average]
        title: A quantized convolution or average of constants may not compile
        breaks: onnx-conv
        sign: 'contains empty child edge'
      - cases: [ov-int16-round-trip]
        title: A model that only quantizes to int16 and back does not compile
        breaks: onnx-quantize
        entries: [quantized-twice]
        sign: 'FQ stripping failed'
      - cases: [ov-attention-dynamic-groups]
        title: With open lengths, `Attention` with grouped heads may not run
        text: On one thread of an Intel Xeon it raises nothing, and returns an empty tensor.
        breaks: onnx-attention-groups
        sign: 'Attention: .*(Incompatible MatMul batch dimension|\| fail).*dynamic'
      - cases: [ov-group-query-growing-cache]
        title: "`GroupQueryAttention` does not run if its cache holds only the past"
        text: On one thread of an Intel Xeon it raises nothing, and returns stray memory.
        breaks: ort-past-length
        entries: [cached-attention]
        sign: 'Attention: .*(non-existing output tensor element|\| fail).*form: fused'
      - cases: [ov-product-of-constants, ov-group-query-constants]
        title: A product with quantized weights may not compile if all its operands are constant
        text: Nor does `GroupQueryAttention`.
        breaks: onnx-matmul
        sign: 'm_element_type\.is_static.*constants=0,1'
      - cases: [ov-integer-matmul-dynamic-batch]
        title: With open lengths, `MatMulInteger` of a matrix and a constant batch does not compile
        breaks: onnx-numpy-matmul
        sign: 'IntegerMatMul.*could not create a primitive descriptor.*dynamic'
      - cases: [ov-rms-norm-dropped-axis]
        title: A formula whose mean drops its axis is fused into a normalization
        text: The means then broadcast along other axes, which the fused RMS or layer normalization ignores.
        breaks: onnx-keepdims
        entries: [spelled-layer-norm, spelled-rms-norm]
        sign: '^spelled-(layer|rms)-norm\S*drops-axis.*\| fail(?!.*has shape)'
      - cases: [ov-group-norm-sub-crash]
        title: "`Sub` of a vector after `GroupNormalization` crashes"
        text: With a batch of two, compiling it ends in SIGSEGV.
        breaks: onnx-group-norm
        entries: [post-operand-group-norm]
        sign: 'GroupNormalization: [^|]*; ElementwiseBinary.*\| crash.*SIGSEGV'
      - cases: [ov-depthwise-all-padding-crash]
        title: A quantized depthwise convolution whose windows lie in the padding crashes
        text: With a dilation and eight outputs for each channel, running it ends in SIGSEGV.
        breaks: onnx-conv
        only: avx2
        named: [depthwise-convolution2d-78223211]
      - cases: [ov-transposed-weights-wrap]
        title: "`ConvTranspose` subtracts the zero point of constant weights in 8 bits"
        text: In uint8, 75 − 79 gives 252.
        breaks: onnx-dequantize
        named: [transpose-convolution2d-29554205, transpose-convolution2d-46850994, transpose-convolution2d-88688599]
      - cases: [ov-constant-input-wraps]
        title: A convolution of constants subtracts a zero point in 8 bits
        text: In uint8, 124 − 128 gives 252.
        breaks: onnx-dequantize
        sign: '\| (Depthwise)?Convolution.d: u?int8\[[^]]*\] scale \S+ zero_point -?[1-9].*\| fail(?!.*has shape).*constants=0,1'
      - cases: [ov-partial-rotation]
        title: ONNX Runtime's `RotaryEmbedding` does not load if it turns only part of a head
        breaks: ort-rotary-tables
        sign: 'failed for: com\.microsoft\.RotaryEmbedding'
      - cases: [ov-dynamic-division-rounds]
        title: With open lengths, 8-bit `Div` rounds to nearest
        text: 2 / 3 gives 1.
        breaks: onnx-div
        entries: [binary-types]
        sign: 'div: u?int8\[[^]]*\],.*\| fail.*\{dynamic'
      - cases: [ov-convolution-spreads-infinity]
        title: A bfloat16 convolution spreads infinities as NaN
        text: "[1, 1, ∞] under the filter [1, 1] does not give 2 and ∞, as in PyTorch."
        breaks: onnx-conv
        only: avx512
        sign: 'Convolution.d: bfloat16.* is nan; acceptable'
      - cases: [ov-int64-narrowed, ov-uint32-signed]
        title: int64, uint64 and uint32 are held as int32
        text: Even a `Transpose` loses the upper half, without a word. Its docs list INT32 alone.
        documented: ov-types
        entries: [binary-wide-integers, cum-sum-axes]
        sign: '^[^:]*: (bool\[[^]]*\], )?(u?int64|uint32)\[[^]]*\](?! scale| quantized).*\| fail(?!.*last bit is odd)|\| fail.*cut to 32 bits|Cast: float32\S+ -> uint32.*\| fail'
        named: [cast-twice-int64-bfloat16-back]
      - cases: [ov-products-saturate]
        title: Without VNNI, products of 8-bit codes saturate
        text: Each pair is added in 16 bits, so 4·255·127 comes to 65,534. One product of int8 codes with variable weights fails alike with VNNI.
        documented: ov-saturation
        only: avx2
        entries: [conv-accumulator, fc-accumulator]
        named: ["graph-pair-quantized[dense,clamp,i8]", "graph-pair-quantized[pad,dense,i8]", padded-conv.qint8,
                requantizing-clamp.nhwc.dense.clamp.cube]
        sign: '(Convolution.d|FullyConnected|MatMul): u?int8\[[^;>]*int8\[.*\| fail(?!.*(has shape|quantized: qlinear))|^(dequantized-|between-codes-).*Dequantize: int8.*(Convolution2d|FullyConnected|MatMul).*\| fail'
      - cases: [ov-int16-quantization-dropped]
        title: Quantizing to int16 and back is dropped between layers
        text: Nothing is rounded or saturates there. With a scale of 2⁻¹⁰, 100 stays 100.
        because: The optimizer does it on purpose, in its pass `qdq_stripping`.
        entries: [quantized-twice]
        sign: '-> int16\[[^]]*\] scale [^;|]*; .*\| fail(?!.*has shape)'
      - cases: [ov-cast-to-bfloat16]
        title: A quarter of all values are rounded to the farther bfloat16
        text: 515 gives 512, not 516, and a NaN may become ∞. Without bfloat16 instructions, it shows in every such result.
        because: ONNX does not say how to round to bfloat16.
        entries: [convert-bf16-rounding, cast-pairs]
        named: ["unary-special[log,bf16]"]
        sign: '^(?!.*Softmax: .*acceptable: nan).*-> bfloat16.*\| fail((?!.*acceptable: (nan|-?inf|-?0\.0 ))|.* is -?inf; acceptable: nan)(?!.*has shape)'
      - cases: [ov-bfloat16-constant-infinity]
        title: A bfloat16 constant loses its infinities and −0
        text: 0.5 · ∞ gives 1.7·10³⁸.
        because: &onnx-special ONNX says nothing of infinities and NaN there.
        only: avx2
        entries: [conv-nonfinite]
        named: ["pass-bf16-constant-rounding:after"]
        sign: '^(?!.*(Softmax|Attention): ).*: bfloat16.* is -?\d[^;]*; acceptable: (nan|-?inf).*constants='
      - cases: [ov-greater-nan]
        title: "`Greater` and `GreaterOrEqual` are true for NaN"
        because: *onnx-special
        only: avx512
        entries: [compare-nonfinite]
        sign: 'Comparison greater\w*: b?float.*\| fail.*NaN'
      - cases: [ov-gelu-infinity]
        title: "`Gelu` of ∞ is NaN"
        because: *onnx-special
        only: avx512
        entries: [activation-nonfinite-results]
        sign: 'Activation gelu: .*is nan; acceptable: inf'
      - cases: [ov-softmax-nan]
        title: "`Softmax`, `LogSoftmax` and `Attention` hide a NaN"
        text: The rest of its row gets a probability of 0.
        because: *onnx-special
        entries: [softmax-nonfinite, row-scaling-nonfinite]
        sign: '(Softmax|Attention): .* is (0\.0|-inf); acceptable: nan'
      - cases: [ov-exp-nan]
        title: "`Exp` of NaN is ∞"
        because: *onnx-special
        entries: [unary-special]
        sign: 'exp: .* is inf; acceptable: nan'
      - cases: [ov-softplus-negative]
        title: "`Softplus` can be negative"
        text: At −20 it is −1.9·10⁻⁶.
        because: &accuracy ONNX sets no accuracy.
        entries: [activation-sweep, activation-magnitudes]
        sign: 'softplus: float32.* is -?[\d.]+e-06;'
      - cases: [ov-nearly-gelu]
        title: A formula that is only near `Gelu` is replaced by it
        text: 1.414 is taken for √2, and 0.045 for 0.044715. A result moves by 0.07%.
        because: *accuracy
        entries: [pass-fuse-gelu-refused, pass-fuse-gelu-tanh-refused]
        sign: '^(pass-fuse-gelu\S*-refused|spelled-gelu\S*constant-off).*\| fail'
      - cases: [ov-pad-negative-zero]
        title: "`Pad` with −0 writes +0"
        text: In an 8-bit float, so does a −0 of the data.
        because: *onnx-zero
        entries: [pad-values]
        sign: 'Pad.* is 0\.0; acceptable: -0\.0'
      - cases: [ov-folded-batch-norm-overflow]
        title: Folding a batch normalization overflows float16 weights
        because: *range
        entries: [pass-batch-norm-weights-overflow]

  litert:
    version: 2.4.1
    mended:
      2.5.1: [litert-div-small-numerator, litert-average-large-window, litert-empty-pool, litert-mul-loses-an-axis]
    findings:
      - cases: [litert-div-small-numerator]
        title: Quantized division is wrong for small numerators
        text: In int8, −1 step divided by 100 gives −128. It happens to 0 and ±1 step on ordinary scales, in uint8 and int16 too.
        breaks: tflite-div
        entries: [binary-broadcast]
        sign: '^(?!binary-far-out).*ElementwiseBinary div: u?int\d+\[[^]]*\] scale'
      - cases: [litert-compare-fine-scale]
        title: Quantized comparisons resolve only 1/256
        text: At scale 0.0001, code 10 is not greater than 0.
        breaks: tflite-greater
        entries: [compare-quantizations, compare-all-codes]
        sign: 'Comparison \w+: u?int\d+\[[^]]*\] scale (0\.|\S+e-)'
      - cases: [litert-compare-coarse-scale]
        title: Quantized comparisons are wrong at scales of 1 or more
        text: At scale 3, code 2 is not greater than code 1.
        breaks: tflite-greater
        entries: [compare-quantizations]
        sign: 'Comparison \w+: u?int\d+\[[^]]*\] scale [1-9]'
      - cases: [litert-equal-plain-uint8]
        title: "`EQUAL` on plain uint8 aborts"
        text: Its definition lists the type.
        breaks: tflite-equal
        entries: [compare-limits]
        sign: 'Comparison equal: uint8\[[^]]*\],.*SIGABRT'
      - cases: [litert-add-fine-output, litert-sub-fine-output]
        title: "`ADD` aborts on a fine output scale, and `SUB` is wrong"
        text: In int16, past a scale 16,384 times finer than the inputs', 5 − 5 and 5 − 4 both give code 1.
        breaks: tflite-sub
        entries: [binary-add-cancels, binary-far-out]
        sign: 'ElementwiseBinary (add|sub): [^|;]* -> [^|;]* scale \S+e-(0[7-9]|1\d) '
      - cases: [litert-softmax-negative-beta, litert-softmax-negative-beta-int8]
        title: "`SOFTMAX` assumes that beta is positive"
        text: Floats overflow to NaN, and int16 is wrong. The 8-bit reference kernel aborts, also at beta 0.
        breaks: tflite-softmax
        entries: [softmax-beta, softmax-beta-range, softmax-uniform]
        sign: '\bSoftmax: .* beta=-|Softmax: u?int8.*SIGABRT.* during prepare.* beta=0\.0'
      - cases: [litert-softmax-flat-row]
        title: 8-bit `SOFTMAX` aborts on a flat row of 512
        text: On rows of thousands, its fixed-point sum also loses over a step.
        breaks: tflite-softmax
        entries: [softmax-long-flat-rows]
      - cases: [litert-transpose-scalar]
        title: Transposing a scalar leaves the output unwritten
        text: It may also crash or hang.
        breaks: tflite-transpose
        erratic: true
        entries: [transpose-scalar]
        sign: 'Transpose: \w+\[\]'
      - cases: [litert-mean-int16-sum]
        title: int16 `MEAN` sums in 32 bits
        text: The mean of 65,540 times 32767 is −32765.
        breaks: tflite-mean
        entries: [mean-accumulator]
      - cases: [litert-mean-fine-output]
        title: int8 `MEAN` loses the zero point on a very fine output scale
        text: A mean of zero becomes code 0.
        breaks: tflite-mean
        entries: [mean-rescale]
        sign: 'Mean: .* -> int8\[[^]]*\] scale \S+e-09 '
      - cases: [litert-bilinear-drifts, litert-bilinear-reads-past-the-edge]
        title: Signed bilinear resizing drifts, and reads past the image
        text: The error of the rounded ratio grows along the output. From 1 row to 75, the last takes in the next batch.
        breaks: tflite-bilinear
        entries: [resize-large, resize-steep]
        sign: 'Resize bilinear: int'
      - cases: [litert-nearest-wrong-pixel]
        title: 8-bit nearest resizing takes the wrong pixel
        text: From 5 columns to 334, column 267 reads pixel 4, though its position is 3.997.
        breaks: tflite-nearest
        entries: [resize-large]
        sign: 'Resize nearest: u?int8'
      - cases: [litert-sigmoid-nan]
        title: "`LOGISTIC` of ±10³⁰ is NaN"
        text: So are `silu` and the gates of `Lstm` and `Gru`, which use it.
        breaks: tflite-logistic
        only: avx512
        entries: [activation-magnitudes]
        sign: '\| (Activation (sigmoid|silu)|Lstm|Gru): float32.* is nan; acceptable: [-\d]'
      - cases: [litert-sqrt-large]
        title: "`SQRT` near the largest float is 50% too large"
        text: √(1.44·10³⁸) is 1.8·10¹⁹. `RSQRT` and L2 norms are off by as much.
        breaks: tflite-sqrt
        entries: [activation-root-and-square]
        sign: '(Activation sqrt|Reduce l2): float32.*exact 1\.\d+e\+19'
        named: [l2-normalization-51328256]
      - cases: [litert-exp-overflows-early]
        title: "`EXP` overflows early"
        text: e to the 88.5 is infinite, though 2.7·10³⁸ is a float32.
        breaks: tflite-exp
        entries: [unary-magnitudes]
        sign: 'exp: float32.* is inf; acceptable: \S+e\+38'
      - cases: [litert-log-large]
        title: "`LOG` near the largest float is infinite"
        text: ln(2.5·10³⁸) is 88.4.
        breaks: tflite-log
        only: avx512
        entries: [unary-special]
        sign: 'log: float32.* is inf; acceptable: 88'
      - cases: [litert-average-large-window]
        title: Average pooling is wrong if the window is larger than the image
        text: With a stride of 2, a window over all of 1, 2, 3, 4, 5 gives 2.8.
        breaks: tflite-average
        entries: [pool-geometry]
      - cases: [litert-depthwise-spreads-infinity]
        title: A small depthwise filter spreads an infinity or a NaN
        text: Under a 1×1 filter, the neighbouring pixel, whose own inputs are finite, becomes NaN. So it does under 1×2 and 1×7.
        breaks: tflite-conv
        entries: [depthwise-nonfinite-small-filters]
        sign: '\| (DepthwiseConvolution2d: float.*|Convolution2d: float.*(?=.* groups=))NaN or infinity appears'
      - cases: [litert-rescale-256]
        title: A rescale of 256 or more makes the model fail to load
        text: XNNPACK takes the convolution or `FULLY_CONNECTED`, then cannot create it.
        breaks: xnnpack-fallback
        entries: [conv-rescale, depthwise-rescale, fc-rescale]
        sign: '(Convolution2d|FullyConnected): u?int8.*failed to create XNNPACK runtime'
      - cases: [litert-constant-output]
        title: A dequantized constant cannot be an output
        text: "`invoke` fails."
        breaks: xnnpack-fallback
        entries: [dequantize-constant, convert-f16-widening]
        sign: '(Dequantize|ConvertFp16ToFp32|Cast).*XNNPackDelegate\) failed to invoke'
      - cases: [litert-empty-pool, litert-empty-matmul, litert-empty-attention]
        title: Empty tensors break pooling, `BATCH_MATMUL` and attention
        text: The model fails to load, or the pooled output has an arbitrary shape.
        breaks: xnnpack-fallback
        entries: [pool-empty, matmul-empty, attention-no-queries]
      - cases: [litert-empty-per-axis]
        title: Per-axis `QUANTIZE` and `DEQUANTIZE` crash on an empty tensor
        breaks: tflite-quantize
        entries: [quantize-per-axis-empty]
      - cases: [litert-hybrid-row-sum]
        title: Dynamic-range `FULLY_CONNECTED` overflows on long rows of large weights
        text: With `asymmetric_quantize_inputs`, 2,080 weights of 127 are enough.
        breaks: tflite-dense
        entries: [hybrid-accumulator]
      - cases: [litert-mul-loses-an-axis]
        title: A constant of one element does not add its axes
        text: In 8-bit `ADD`, `SUB` and `MUL` with a fused clamp, shapes [3] and [1, 1] give [3].
        breaks: tflite-mul
        entries: [binary-constant-adds-axes]
      - cases: [litert-attention-one-key-head]
        title: Attention with one key head mixes the batches
        text: Batches whose values are all 1 and all 5 both give 3. With a mask, the model fails to load.
        breaks: stablehlo-composite
        entries: [attention-heads, attention-decoding, attention-lengths]
        sign: 'Attention: \w+\[([2-9]|\d\d+), [^]]*\][^[]*\[\d+, 1, '
      - cases: [litert-grouped-attention-resized]
        title: Attention whose heads share keys cannot be resized
        text: XNNPACK keeps the lengths that it first saw. A larger batch fails to run, or more key heads give wrong values.
        breaks: tflite-resize-input
        only: avx512
        entries: [attention-unused-cache, attention-last-key]
        sign: 'Attention: .*(the run raised.*failed to reshape runtime|with inputs of).*\{dynamic'
      - cases: [litert-half-sum-times-constant]
        title: A float16 `SUM` times a constant is wrong
        text: (1 + 3) × 0.5 is 0. XNNPACK widens the constant, and reads it from the new, unwritten buffer.
        breaks: tflite-mul
        only: avx512
        erratic: true
        entries: [over-rows-mean-multiplied]
        sign: 'Reduce sum: float16[^;]*; ElementwiseBinary (mul|div): float16.*\| fail'
      - cases: [litert-product-of-one-factor]
        title: Quantized `REDUCE_PROD` over axes of length 1 copies the codes
        text: It ignores the output's scale and zero point.
        breaks: tflite-product
        only: avx512
        entries: [between-convolutions-reduce-prod]
        sign: 'Reduce prod: int.*as if all had one quantization'
      - cases: [litert-empty-prelu]
        title: "`PRELU` crashes if the last axis is empty, and the slope constant"
        breaks: tflite-prelu
        only: avx512
        sign: 'Prelu: float32\[[^]]*\b0\].*\| crash'
      - cases: [litert-gather-odd-int4-rows]
        title: "`GATHER` of int4 is wrong if a slice has an odd length"
        text: Rows 1 and 0 of [[1, 2, 3], [4, 5, 6]] come back as 3, 4, 1 and 2, 0, 0.
        breaks: tflite-gather
        entries: [low-bit-movement]
        sign: 'Gather(Elements)?: int4\[.*\| fail'
      - cases: [litert-scatter-maximum-drops-nan]
        title: "`STABLEHLO_SCATTER` loses a NaN update in a maximum or a minimum"
        breaks: stablehlo-maximum
        entries: [scatter-nd-special]
      - cases: [litert-quantize-far-out]
        title: "`QUANTIZE` wraps beyond 2³¹ steps"
        text: 10¹⁰ and ∞ become the lowest code.
        because: &saturation TFLite does not say that a result out of range saturates.
        entries: [quantize-far-out, quantize-infinities]
        sign: '(Quantize|Permute \w+): b?float.*(wrap around|exact -?inf)|past-int32\] \| (Quantize|Permute \w+): b?float|RotaryEmbedding: int.*wrap around'
      - cases: [litert-rescale-past-int32, litert-softmax-rescale-past-int32]
        title: Rescaling wraps at 32 bits
        text: A value beyond about 2³⁰ steps gets an arbitrary code, in products, `MUL`, `DIV`, `MEAN`, int16 `SOFTMAX`, activations and requantizing.
        because: *saturation
        entries: [activation-far-out, conv-saturation]
        sign: '^\S*(far-out\[.*e-10\]|saturat(ion|es)|input-scales\[qi16,scale=40)|Quantize: int16.* -> int32.*exact -?[12]\d{9}\)'
      - cases: [litert-mul-wraps-at-int16, litert-add-unequal-scales]
        title: 8-bit `ADD` and `MUL` wrap at 16 bits
        text: A product of −40,000 steps becomes 127 in the vector loop, but not in the tail.
        because: *saturation
        entries: [binary-far-out, binary-add-lopsided]
        sign: '^binary-add-lopsided|^\S*far-out\[(add|mul|square),q[iu]8,scale=3e-05'
      - cases: [litert-sqrt-truncates]
        title: Quantized `SQRT` truncates
        text: A result of 9.95 steps becomes 9.
        because: &slight TFLite allows slight deviations, and sets no limit.
        entries: [activation-all-codes]
        sign: 'Activation sqrt: u?int'
      - cases: [litert-hard-swish-fine-input]
        title: Quantized `HARD_SWISH` of zero is one step
        text: It takes an input scale two million times finer than the output's.
        because: *slight
        entries: [activation-vanishing-rescale]
      - cases: [litert-mean-rescales]
        title: 8-bit `MEAN` over pixels is more than a step off
        text: With different input and output scales, 28.96 becomes 30.
        because: *slight
        entries: [mean-rescale, mean-tails]
        sign: 'Mean: u?int8'
      - cases: [litert-half-gelu-tail]
        title: float16 approximate `GELU` does not vanish on the left
        text: Of −10,000, it is −5.28.
        because: TFLite sets no accuracy.
        entries: [gated-activation-range]
        sign: 'gelu_tanh: float16.*\| fail(?!.*acceptable: nan)'
      - cases: [litert-half-exp-floor]
        title: float16 `EXP` does not vanish on the left
        text: e to the −22 is 3·10⁻⁵.
        because: TFLite sets no accuracy.
        only: avx512
        sign: 'exp: float16.*\| fail(?!.*acceptable: nan)'
      - cases: [litert-log-of-nan]
        title: "`EXP` and `LOG` lose a NaN"
        text: In float16, `LOG` gives 88.8. In float32, `EXP` gives 0 before version 2.5.1, and `LOG` loses it only with AVX2.
        because: TFLite says nothing of such values.
        entries: [unary-special]
        sign: '(LogSoftmax|ElementwiseUnary (exp|log)): .*acceptable: nan'
      - cases: [litert-rsqrt-of-zero]
        title: "`RSQRT` of zero is NaN"
        because: TFLite says nothing of such values.
        only: avx512
        entries: [unary-special]
        sign: 'rsqrt: float32.* is nan; acceptable: -?inf'
      - cases: [litert-sin-of-huge]
        title: "`SIN` and `COS` of huge values leave [−1, 1]"
        text: sin(10¹²) is −532,256, and sin(10²⁰) NaN.
        because: TFLite sets no accuracy.
        only: avx512
        entries: [unary-special]
        sign: 'ElementwiseUnary (sin|cos): float32.* is (nan|-?\d{3})'
      - cases: [litert-reduce-max-minus-infinity]
        title: "`REDUCE_MAX` of −∞ is the lowest float32"
        because: TFLite says nothing of such values.
        only: avx512
        sign: 'Reduce (max|min): float.*becomes the largest finite'
      - cases: [litert-product-rounds-each-step]
        title: int8 `REDUCE_PROD` rounds each partial product to an integer
        text: 1 × 1 × 100 × 100 is 0, though it is 39 steps. The reverse order is right.
        because: Its source does so on purpose, to avoid an overflow.
        only: avx512
        sign: 'Reduce prod: int8.*\| fail'
      - cases: [litert-floor-div-by-zero]
        title: A float `FLOOR_DIV` by zero stops the run
        text: "`DIV` gives an infinity."
        because: TFLite does not define the result.
        entries: [binary-special-values]
        sign: 'floor_div: float.*Division by 0'
      - cases: [litert-pad-negative-zero]
        title: "`PADV2` pads with +0 for −0"
        because: TFLite says nothing of the sign of zero.
        entries: [pad-values]
        sign: 'Pad.* is 0\.0; acceptable: -0\.0'
      - cases: [litert-hybrid-stale-row-sums]
        title: Dynamic-range `FULLY_CONNECTED` is wrong once its weights change
        text: Only the first run is right, with per-channel weights. The script shows it with `--second-run`.
        because: LiteRT loads such a model, but its docs speak only of constant weights.
        entries: [hybrid-operands]
        sign: 'Hybrid.*run 2 is wrong|^hybrid-operands'

  tflite-micro:
    version: 0.dev20261023
    shares:
      [litert-div-small-numerator, litert-compare-fine-scale, litert-quantize-far-out, litert-rescale-past-int32,
       litert-softmax-rescale-past-int32, litert-hard-swish-fine-input, litert-softmax-negative-beta,
       litert-softmax-flat-row, litert-mean-int16-sum, litert-bilinear-drifts, litert-bilinear-reads-past-the-edge,
       litert-floor-div-by-zero, litert-reduce-max-minus-infinity]
    findings:
      - cases: [micro-relu6-output-scale]
        title: Quantized `RELU6` ignores the output's quantization
        text: It returns the input's codes, clamped. `RELU` rescales.
        breaks: tflite-relu6
        entries: [activation-types, activation-quantizations]
        sign: 'Activation clamp: int(8|16)\[.*\| fail.* min=0\.0 max=6\.0'
      - cases: [micro-dequantize-per-axis]
        title: "`DEQUANTIZE` uses the first of per-axis scales throughout"
        text: So every float layer with per-channel weights is wrong. `QUANTIZE` refuses such a tensor.
        breaks: tflite-per-axis
        entries: [dequantize-per-axis, fc-basic]
        sign: '((Dequantize|BatchMatMul): |: float32.*, )u?int\d+\[[^]]*\] quantized along.*\| fail'
      - cases: [micro-mul-plain-int16]
        title: "`MUL` on plain int16 gives zeros"
        text: Its definition lists the type. `ADD` refuses it.
        breaks: tflite-mul
        entries: [binary-types]
        sign: '(Binary mul|Activation square): int16\[[^]]*\](,| ->).* is 0;'
      - cases: [micro-compare-coarse-scale]
        title: Quantized comparisons abort at scales of 1 or more
        breaks: tflite-greater
        entries: [compare-quantizations]
        sign: 'Comparison \w+: int\d+\[[^]]*\] scale [1-9].*SIGABRT'
      - cases: [micro-sub-fine-output]
        title: "`SUB` and `ADD` abort on a fine output scale"
        breaks: tflite-sub
        entries: [binary-add-cancels]
        sign: 'ElementwiseBinary (add|sub): [^|;]* -> [^|;]* scale \S+e-(0[7-9]|1\d) .*SIGABRT'
      - cases: [micro-add-int32-activation]
        title: int32 `ADD` ignores its fused activation
        because: The definition has the option for every type, and no sentence about it.
        entries: [binary-fused-activation]
        sign: 'add: int32.* clamp='
      - cases: [micro-squared-difference-int16]
        title: int16 `SQUARED_DIFFERENCE` drops each input's last bit
        text: (9 − 0)² is 100.
        because: The operator's definition has no int16.
        entries: [binary-types]
        sign: 'squared_difference: int16'
      - cases: [micro-elu-far-out]
        title: int8 `ELU` wraps beyond 2³¹ steps
        because: *saturation
        entries: [activation-far-out]
        sign: 'Activation elu: int8.*wrap around'

  onert:
    version: 1.30.0
    shares: [litert-softmax-negative-beta, litert-bilinear-drifts, litert-bilinear-reads-past-the-edge]
    findings:
      - cases: [onert-nchw-input, onert-nchw-output]
        title: NCHW buffers are wrong unless height, width and channels are equal
        text: Elements are misplaced, repeated or left unwritten, and the heap may be corrupted.
        breaks: onert-layout
        erratic: true
        entries: [permute-worked, permute-types]
        sign: 'Permute (nchw_to_nhwc|nhwc_to_nchw)'
        named: ['pool-every-option[max,i16,nchw,awkward]']
      - cases: [onert-hybrid-convolution-batches, onert-hybrid-depthwise-batches]
        title: Dynamic-range convolutions corrupt the heap with more than one batch
        text: The values may be right, and the process dies later.
        breaks: tflite-conv
        erratic: true
        entries: [conv-every-option, depthwise-every-option]
        sign: 'Convolution2d: float\d+\[([2-9]|\d\d+), [^]]*\], int8.*\| crash'
        named: [depthwise-convolution2d-66338176]
      - cases: [onert-tile-scalar]
        title: "`TILE` of a scalar leaves the output unwritten"
        text: The process may die later.
        breaks: tflite-tile
        erratic: true
        sign: 'Tile: \w+\[\]'
        named: ['tile-axes[f32,column]']
      - cases: [onert-quantize-int8]
        title: "`QUANTIZE` to int8 clamps as uint8"
        text: −5 becomes 0, and 200 becomes −56. So every int8 layer that is computed in float32 is wrong.
        breaks: tflite-quantize
        entries: [quantize-types, quantize-worked]
        sign: '((Quantize|Permute copy): b?float|(Normalization|RotaryEmbedding|LogSoftmax|silu|mish): int8)[^;|]* -> int8\[[^]]*\] scale.*\| fail'
      - cases: [onert-quantize-per-axis, onert-dequantize-per-axis, onert-hybrid-per-channel]
        title: Per-axis scales are read as per-tensor
        text: "`QUANTIZE`, `DEQUANTIZE` and the dynamic-range `FULLY_CONNECTED` use the first throughout."
        breaks: tflite-per-axis
        entries: [dequantize-per-axis, hybrid-basic]
        sign: '((Quantize|Dequantize|Hybrid|BatchMatMul): |: float32[^;]*, )[^;]*quantized along.*\| fail.* elements are wrong'
      - cases: [onert-dense-keeps-axes]
        title: "`FULLY_CONNECTED` ignores `keep_num_dims`"
        text: An output of [1, 2, 1] is [2, 1], and a layer that follows may fail to prepare. So do `Lstm` and `Gru`.
        breaks: tflite-keeps-axes
        entries: [fc-ranks, recurrent-sizes]
        sign: 'FullyConnected\w*: \w+\[\d+(, \d+, .*?)?\].*\| (error|fail)|(Lstm|Gru): .*\| error'
      - cases: [onert-maximum-five-axes, onert-compare-five-axes, onert-select-five-axes]
        title: With five axes, `MAXIMUM`, `MINIMUM`, `SELECT_V2` and comparisons leave output unwritten
        text: So does a clamp that is written with the first two.
        breaks: tflite-maximum
        entries: [binary-high-ranks, compare-types]
        sign: '(maximum|minimum|Comparison \w+|Select|Activation clamp|ElementwiseBinary \w+(?=.* clamp=)): [^;|]*\[(\d+, ){4}\d.*\| fail.* elements are wrong'
      - cases: [onert-slice-five-axes]
        title: "`SLICE` of five axes is wrong"
        text: Elements are misplaced or left unwritten.
        breaks: tflite-slice
        entries: [two-transposes]
        sign: 'StridedSlice: \w+\[(\d+, ){4}\d.*\| fail.* elements are wrong'
      - cases: [onert-broadcast-six-axes]
        title: "`BROADCAST_TO` of six alternating axes leaves its output unwritten"
        breaks: tflite-broadcast
        entries: [broadcast-to-axes]
      - cases: [onert-bilinear-int8-half-pixel]
        title: int8 bilinear resizing with half-pixel centres is wrong at the first edge
        text: 0, 100 becomes −25, 25, 75, 100.
        breaks: tflite-bilinear
        entries: [resize-basic]
        sign: 'Resize bilinear: int8.*half_pixel_centers'
      - cases: [onert-vanishing-rescale]
        title: A rescale below 2⁻³² gives arbitrary codes
        text: Convolutions and `FULLY_CONNECTED` should give the zero point.
        breaks: tflite-conv
        entries: [conv-vanishing-rescale, depthwise-vanishing-rescale, fc-vanishing-rescale]
        sign: '^\S*(-vanishing-rescale|-channel-rescale\[i8,spread-scales)'
      - cases: [onert-add-fine-output]
        title: 8-bit `ADD` and `SUB` are wrong on a fine output scale
        breaks: tflite-add
        entries: [binary-add-cancels]
        sign: 'ElementwiseBinary (add|sub): u?int8[^|;]* -> [^|;]* scale \S+e-(0[7-9]|1\d) '
      - cases: [onert-equal-plain-uint8]
        title: "`EQUAL` on plain uint8 is always true"
        breaks: tflite-equal
        entries: [compare-limits]
        sign: 'Comparison equal: uint8\[[^]]*\],.* is 1;'
      - cases: [onert-empty-broadcast, onert-empty-select]
        title: Broadcasting turns an empty axis into one of length 1
        text: "`SELECT_V2` and `SQUARED_DIFFERENCE` of such shapes fail to prepare instead."
        breaks: tflite-select
        entries: [binary-empty, select-shapes]
        sign: '\[(\d+, )*0[],].*(has shape|Broadcasting is not possible|ShapeValidator|Reshape: 2nd param)'
      - cases: [onert-empty-convolution, onert-empty-transpose, onert-empty-squared-difference]
        title: Empty tensors crash depthwise convolutions, `TRANSPOSE`, reductions and `SQUARED_DIFFERENCE`
        text: A reduction may hang instead.
        breaks: tflite-conv
        entries: [conv-empty, depthwise-empty, mean-empty]
        sign: '\[(\d+, )*0[],].*\| (crash|timeout)'
      - cases: [onert-filter-as-large-as-image]
        title: A float32 filter as large as the image ignores `SAME` padding
        text: If all the padding is on the far sides, only the first output pixel is written.
        breaks: tflite-conv
        entries: [conv-filter-fills-image]
      - cases: [onert-squared-difference-scalars]
        title: "`SQUARED_DIFFERENCE` of two scalars loads, and does not run"
        breaks: tflite-squared
        entries: [binary-scalars]
      - cases: [onert-split-unequal]
        title: "`SPLIT_V` leaves its outputs unwritten"
        breaks: tflite-split
        entries: [split-axes]
        sign: 'Split: .*\| fail'
      - cases: [onert-arg-max-int8]
        title: "`ARG_MAX` and `ARG_MIN` take int8 for unsigned"
        text: −1 is larger than 5.
        breaks: tflite-arg-max
        entries: [arg-rows]
        sign: 'ArgMinMax \w+: int8'
      - cases: [onert-grouped-convolution]
        title: Grouped convolutions are accepted, and computed as if ungrouped
        text: They may crash, or corrupt the heap.
        because: LiteRT runs them, but the operator's definition does not mention groups.
        entries: [conv-groups]
        sign: 'Convolution2d.* groups='
        named: ['conv-mixed[f32,nchw,1x7,stride=1x1,same,n=1,width=37,live-bias,8-16]']
      - cases: [onert-gather-batches]
        title: "`GATHER` ignores `batch_dims`"
        text: The output has axes too many.
        because: The definition has the option, and no sentence about it.
        entries: [gather-elements-axes]
        sign: 'GatherElements: .*has shape'
      - cases: [onert-bilinear-uint8-truncates]
        title: uint8 bilinear resizing truncates
        text: An image of 255 throughout gets pixels of 254.
        because: *slight
        entries: [resize-basic]
        sign: 'Resize bilinear: uint8'
      - cases: [onert-quantize-far-out]
        title: Quantizing wraps beyond 2³¹ steps
        text: 10¹⁰ and ∞ become code 0, in `QUANTIZE` and at the model's edge.
        because: *saturation
        entries: [quantize-far-out, permute-quantizes-edges]
        sign: '(Quantize|Permute copy): float32.* -> uint8.*wrap around'
      - cases: [onert-rescale-past-int32, onert-mul-past-int32]
        title: Rescaling wraps at 32 bits
        text: It does in convolutions, `FULLY_CONNECTED` and `MUL`.
        because: *saturation
        entries: [conv-saturation, depthwise-saturation, fc-saturation]
        sign: '^\S*(saturat(ion|es)|far-out\[(mul|square),.*e-10\])'
      - cases: [onert-sum-wraps]
        title: A uint8 `SUM` wraps
        text: 273 steps give code 17.
        because: *saturation
        entries: [reduce-axes]
        sign: 'Reduce sum: uint8'

  torch:
    version: 2.13.0
    findings:
      - cases: [torch-one-column-convolution]
        title: A strided convolution with one output column is wrong
        text: With one input channel, `channels_last`, a 4×4 filter and a stride of (1, 2), every row but the first is wrong. The kernel is oneDNN's `brg_conv_fwd:avx512_core`.
        breaks: torch-conv
        only: avx512
        entries: [conv-geometry, depthwise-geometry]
        sign: '^\S*valid-one-column.*\| fail'
        named: [convolution2d-58251801]
      - cases: [torch-convolution-zero-stride]
        title: A grouped convolution misreads a filter that has a stride of 0
        text: The filter is `channels_last`, and that axis has length 1, as NumPy's `w[:, :, None]` gives it. 2 and 6 come back as 3 and 7.
        breaks: torch-conv
        sign: 'Convolution.d: .*\| fail.*view: broadcast.* groups='
      - cases: [torch-convolution-spreads-infinity]
        title: A bfloat16 convolution spreads infinities and NaNs
        text: With an odd number of input channels, [1, 1, ∞] under the filter [1, 1] gives NaN twice, not 2 and ∞.
        breaks: torch-conv
        only: avx512
        entries: [conv-nonfinite]
        sign: 'Convolution.d: bfloat16.* is nan; acceptable'
      - cases: [torch-group-norm-large-mean]
        title: "`group_norm` of a `channels_last` tensor loses the variance beside a large mean"
        text: 40000 and 40002 become NaN, where a contiguous tensor gives −1 and 1.
        breaks: torch-variance
        entries: [group-norm-large-mean]
        sign: 'GroupNormalization: ((?!.*layout=nchw)|(?=.*view: transposed)).*\| fail'
      - cases: [torch-transposed-convolution-narrow-sums]
        title: A 16-bit `conv_transpose2d` adds its taps in 16 bits
        text: In float16, 2048 + 1 + 1 + 1 + 1 is 2048. Without bfloat16 instructions, that type does the same.
        because: &accumulator Its docs name no accumulator.
        entries: [transpose-convolution-channels, transpose-convolution-geometry]
        sign: 'TransposeConvolution2d: b?float16'
      - cases: [torch-narrow-product]
        title: A 16-bit `prod` rounds each partial product
        text: "`sum` has a wider accumulator."
        because: *accumulator
        entries: [reduce-tails]
        sign: 'Reduce prod: b?float16'
      - cases: [torch-batch-norm-narrow-steps]
        title: With an expanded parameter, a step of `batch_norm` overflows float16
        text: 40000 / √¼ · ¼ gives ∞, where contiguous tensors give 20000.
        because: Its docs say nothing of the range of the steps.
        sign: 'BatchNormalization: float16.* is -?inf; acceptable.*view: '
      - cases: [torch-int-mm-strides]
        title: "`_int_mm` gives numbers at random for some strides"
        text: It takes an axis of length 1, as in the transpose of a column.
        because: It is private, and has no docs.
        only: avx512
        entries: [integer-matmul-tiles]
        sign: 'IntegerMatMul: .*\| fail.*view: '
      - cases: [torch-attention-nan]
        title: With few keys, `scaled_dot_product_attention` gives zero for a row of NaN scores
        text: Its `MATH` backend gives NaN.
        because: Its docs say that the kernels may differ, and nothing of NaN.
        sign: 'Attention: .* is -?0\.0; acceptable: nan'
      - cases: [torch-gelu-infinity]
        title: "`gelu` of ∞ is NaN"
        because: Its docs say nothing of infinities there.
        only: avx512
        entries: [activation-nonfinite-results]
        sign: 'gelu: .* is nan; acceptable: inf'
      - cases: [torch-max-pool-int8]
        title: 8-bit max pooling raises on all but tiny `channels_last` images
        text: It checks that the number of pixels fits the tensor's own type.
        because: Its docs promise no integer types.
        entries: [pool-max-integers]
        sign: 'Pooling.d max: u?int8.*numeric_limits<integer_t>'
      - cases: [torch-batch-norm-no-channels]
        title: "`batch_norm` without channels raises `IndexError`"
        because: Its docs say nothing of empty tensors.
        entries: [batchnorm-empty]

  ggml:
    version: 0.12.0
    findings:
      - cases: [ggml-half-sums]
        title: Flash attention sums in float16 under `GGML_PREC_F32`
        text: With float16 keys and values and few queries, the mean of 8,192 ones is 0.25, and large values give ∞.
        because: Only the header of 1.0.0 says that this precision requires float32 sums, and 1.0.0 passes.
        entries: [attention-long-sums, attention-decoding]
        sign: 'Attention: \w+\[[^]]*\], float16.*\| fail'
      - cases: [ggml-half-step]
        title: Activations are limited to float16's range
        text: Inputs near 10⁷ give ∞ or NaN, and those near 10⁻⁶ are lost. Q4_1 overflows from about 2,050. Q4_K is right. 1.0.0 is the same.
        because: The formats keep each block's step in float16, and Q8_1 its sum too.
        entries: [gguf-product-range]

  armnn:
    version: "20.08"
    reports: 22.0.0
    findings:
      - cases: [fully-connected-support-aborts]
        title: Asking about a fully connected layer can abort
        text: With a bias, and per-axis int8, bfloat16 or int32 weights, `IsFullyConnectedSupported` fails an assertion.
        breaks: armnn-support
        entries: [fc-basic]
        sign: 'FullyConnected.*SIGABRT.* during supports'
      - cases: [mean-rank-5-aborts]
        title: A mean of five axes is supported, and aborts
        text: "`IsMeanSupported` says yes, and `Optimize` fails an assertion."
        breaks: armnn-support
        entries: [mean-ranks]
        sign: 'Mean: \w+\[(\d+, ){4}\d.*\| crash'
      - cases: [bfloat16-bias-does-not-load]
        title: A convolution with a bfloat16 bias is supported, and does not load
        text: "`LoadNetwork` demands a float32 bias."
        breaks: armnn-support
        entries: [conv-basic, depthwise-basic]
        sign: 'got BFloat16 for bias tensor'
      - cases: [bias-scale-does-not-load]
        title: A layer whose bias has a scale of its own is supported, and does not load
        text: "`LoadNetwork` demands the input's scale times the weights', in convolutions and fully connected layers."
        breaks: armnn-support
        sign: 'quantization scale for bias tensor'
      - cases: [quantize-per-axis]
        title: Per-axis quantizing uses the wrong scales
        text: They have nothing to do with an element's position, and change from one process to the next. Some shapes abort.
        breaks: armnn-quantize
        entries: [quantize-per-axis]
        sign: 'Quantize: [^;|]* -> [^;|]*quantized along'
      - cases: [pad-rank-5]
        title: Padding five axes loses the data
        text: The output holds the pad value throughout.
        breaks: armnn-pad
        entries: [pad-patterns]
        sign: 'Pad: \w+\[(\d+, ){4}\d.*\| fail'
      - cases: [compare-int32]
        title: int32 is compared as float32
        text: 16777217 equals 16777216.
        because: &armnn Its headers do not define the result.
        entries: [compare-limits, compare-neighbours]
        sign: 'Comparison \w+: int32.*\| fail'
      - cases: [softplus-overflows]
        title: "`SoftReLu` of 90 is infinite"
        because: *armnn
        entries: [activation-exponential-range]
        sign: 'Activation softplus: .* is (inf|127|255|32767);'
      - cases: [softmax-negative-beta]
        title: Softmax overflows with a negative beta
        text: With beta −1, [0, 200] gives [NaN, 0]. A quantized output aborts on that NaN.
        because: *armnn
        entries: [softmax-beta-range]
        sign: 'Softmax: .* beta=-'
      - cases: [float16-ties]
        title: Converting to float16 rounds ties away from zero
        text: 2049 becomes 2050.
        because: *armnn
        entries: [convert-f16-rounding]
        sign: 'ConvertFp32ToFp16: .* is -?\d'
      - cases: [float16-nan]
        title: Converting to float16 turns some NaNs into ∞
        text: It takes a payload in the low bits, as in 0x7F800001.
        because: *armnn
        entries: [convert-f16-nonfinite]
        sign: 'ConvertFp32ToFp16: .* is -?inf; acceptable: nan'
      - cases: [max-pool-minus-infinity]
        title: Max pooling of −∞ gives the lowest float32
        because: *armnn
        entries: [pool-nonfinite]
        sign: 'Pooling2d max: .* is -3\.4\S*; acceptable: -inf'
