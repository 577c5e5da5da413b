sources: {}

sentences:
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
        sign: '(Quantize|Permute \w+): b?float.*(wrap around|exact -?inf)|RotaryEmbedding: int.*wrap around'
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
        title: A float32 convolution with one output column is wrong
        text: With one input channel, `channels_last`, a 4×4 or 5×5 filter and a stride of (1, 2), 144, 224, 304, 384 come back as 144, 304, 318, 126. The kernel is oneDNN's `brg_conv_fwd:avx512_core`.
        breaks: torch-conv
        only: avx512
        entries: [conv-geometry]
      - cases: [torch-convolution-spreads-infinity]
        title: A bfloat16 convolution spreads infinities and NaNs
        text: With an odd number of input channels, [1, 1, ∞] under the filter [1, 1] gives NaN twice, not 2 and ∞.
        breaks: torch-conv
        only: avx512
        entries: [conv-nonfinite]
      - cases: [torch-group-norm-large-mean]
        title: "`group_norm` of a `channels_last` tensor loses the variance beside a large mean"
        text: 40000 and 40002 become NaN, where a contiguous tensor gives −1 and 1.
        breaks: torch-variance
        only: avx2
        entries: [group-norm-large-mean]
        sign: 'GroupNormalization: (?!.*layout=nchw).*\| fail'
      - cases: [torch-transposed-convolution-narrow-sums]
        title: A contiguous 16-bit `conv_transpose2d` adds its taps in 16 bits
        text: In bfloat16, 256 + 1 + 1 + 1 + 1 is 256.
        because: &accumulator Its docs name no accumulator.
        only: avx2
        entries: [transpose-convolution-channels, transpose-convolution-geometry]
        sign: 'TransposeConvolution2d: b?float16'
      - cases: [torch-narrow-product]
        title: A 16-bit `prod` rounds each partial product
        text: "`sum` has a wider accumulator."
        because: *accumulator
        only: avx2
        entries: [reduce-tails]
        sign: 'Reduce prod: b?float16'
      - cases: [torch-gelu-infinity]
        title: "`gelu` of ∞ is NaN"
        because: Its docs say nothing of infinities there.
        only: avx512
        entries: [activation-nonfinite-results]
      - cases: [torch-max-pool-int8]
        title: 8-bit `max_pool2d` raises on all but tiny `channels_last` images
        text: It checks that the number of pixels fits the tensor's own type.
        because: Its docs promise no integer types.
        entries: [pool-max-integers]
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
        only: avx2
        entries: [attention-long-sums, attention-decoding]
      - cases: [ggml-half-step]
        title: Activations are limited to float16's range
        text: Inputs near 10⁷ give ∞ or NaN, and those near 10⁻⁶ are lost. Q4_1 overflows from about 2,050. Q4_K is right. 1.0.0 is the same.
        because: The formats keep each block's step in float16, and Q8_1 its sum too.
        only: avx2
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
