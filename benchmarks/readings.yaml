# For each real bug, the grade of each headline that it was given. Model-labelled, by readers that
# saw only the sheet from readings.py.
absent-bound-of-a-clamp-is-zero:
  Results are clamped where they should not be: names
adaptive-pool-sums-in-float16:
  Results are nearly right, but less accurate than allowed: describes
addition-forgets-that-codes-are-stored-unsigned:
  Results are clamped to the range of the other signedness: describes
aligned-corners-of-one-pixel-divide-by-zero:
  NaN or infinity appears where a number is due: describes
any-clamp-after-a-3d-conv-becomes-relu6:
  Results are clamped where they should not be: names
attention-reads-packed-heads-without-their-gaps:
  Several layers are right alone, and wrong together: describes
attention-score-overflows-float16:
  NaN or infinity appears where a number is due: describes
average-before-opset-19-counts-what-hangs-over:
  Right when written plainly, and wrong with opset spelled: names
average-counts-the-left-padding-for-the-bottom:
  Windows are divided by the wrong count: names
  Wrong only on the border: describes
average-divides-each-code-before-the-sum:
  Results are nearly right, but less accurate than allowed: describes
  Results are truncated, not rounded: names
average-is-described-by-its-first-pads-and-no-dilation:
  The attribute dilation is ignored: names
  Wrong only on the border: describes
average-is-rounded-before-it-is-requantized:
  Results are rounded to the input's steps before they are rescaled: names
average-pool-sums-in-eight-bits:
  An integer sum or product overflows 8 bits: names
batch-norm-fold-counts-the-wrong-layers-readers:
  A layer's result is changed by one of its readers: names
batch-norm-of-no-image-counts-packs-as-channels:
  The input is returned unchanged: names
bfloat16-operands-are-stepped-through-as-float32:
  Right values lie in the wrong places: describes
bias-is-found-by-the-packs-number:
  Results are off by a constant: names
bilinear-extrapolates-before-the-first-pixel:
  Wrong only on the border: describes
block-of-activations-is-scaled-by-its-even-elements:
  Results are nearly right, but less accurate than allowed: describes
block-that-a-bool-mask-hides-gives-nan:
  NaN or infinity appears where a number is due: describes
buffer-of-row-sums-is-sized-by-the-row-length:
  Wrong only after the first batch: describes
buffer-stays-shared-when-its-operand-comes-to-broadcast:
  A later run is wrong on data that passes as a first run: describes
cached-decoding-kernel-is-not-causal:
  The attribute causal is ignored: names
cast-to-bool-skips-the-truncation-before-it:
  Cast and Cast are right alone, and wrong together: describes
causal-attention-subtracts-no-maximum:
  NaN or infinity appears where a number is due: describes
causal-mask-over-a-cache-starts-at-its-first-key:
  The causal mask ends at the wrong key: names
clamp-is-fused-into-a-conv-that-others-read:
  Convolution2d and Activation are right alone, and wrong together: describes
clamp-uses-up-its-count-on-the-first-channel:
  The attribute min is ignored: describes
  The input is returned unchanged: names
column-major-weights-are-read-by-rows:
  The attribute transpose_b is ignored: names
  The input b is read in another layout: names
compare-int32:
  Integers are only as accurate as float32: names
conv-clamps-floats-as-integers:
  NaN or infinity appears where a number is due: describes
conv-of-one-column-is-turned-with-its-padding:
  The products are left out: describes
conv-of-one-row-pads-and-strides-its-height:
  The products are left out: wrong
conv-product-is-reshaped-with-channels-outermost:
  Right values lie in the wrong places: names
conversion-offsets-its-input-by-output-bytes:
  Right values lie in the wrong places: describes
  Wrong only after the first batch: describes
  Wrong only after the first block of an axis: describes
convs-write-into-a-spatial-concat-end-to-end:
  Several layers are right alone, and wrong together: describes
depthwise-padding-is-corrected-with-shuffled-weights:
  Wrong only at some places in each block: describes
  Wrong only on the border: describes
depthwise-requantizes-a-buffer-it-never-wrote:
  The output is zero throughout: describes
  The products are left out: names
depthwise-steps-by-eight-with-vectors-of-four:
  Part of the output is zero: describes
  Wrong only at some places in each block: describes
depthwise-zero-point-meets-one-row-of-weights:
  Results are nearly right, but less accurate than allowed: describes
  Results are off by a constant: names
dequantize-lays-its-scales-along-the-last-axis:
  The scales are laid along another axis: names
dilated-conv-reads-its-tile-in-another-order:
  The input x is read in another layout: names
dilated-max-pool-starts-at-the-edge:
  Wrong only on the border: describes
each-step-of-a-float16-sum-doubles-it:
  NaN or infinity appears where a number is due: describes
edge-of-the-weights-is-checked-with-the-inputs-row:
  Part of the output is zero: describes
  Wrong only after the first block of an axis: describes
  Wrong only at some places in each block: describes
equal-batch-counts-are-taken-for-no-broadcast:
  Wrong only after the first batch: describes
every-thread-starts-at-the-same-leftover-column:
  Part of the output is zero: describes
extreme-by-comparison-forgets-a-nan:
  NaN is lost: names
extreme-of-infinities-is-the-largest-float:
  Infinity becomes the largest finite value: names
factor-folded-into-quantize-multiplies-its-scale:
  It computes div in place of another operation: names
factor-fused-into-a-norm-is-not-broadcast-along-the-row:
  RmsNormalization and ElementwiseBinary are right alone, and wrong together: describes
few-queries-are-stored-ahead-of-their-batches:
  Right values lie in the wrong places: names
first-512-keys-all-hidden-poison-the-row:
  NaN or infinity appears where a number is due: describes
float16-clamp-counts-four-bytes-to-an-element:
  Part of the output is zero: describes
float16-elu-has-no-positive-branch:
  Wrong only for one range of inputs: names
float16-nan:
  NaN is lost: describes
float16-ties:
  Ties are rounded the wrong way: names
floor-mod-is-imported-as-mod:
  It computes mod in place of another operation: names
  The output is zero throughout: wrong
floored-quotient-is-truncated:
  Quotients are rounded towards zero, not down: names
folded-pad-leaves-the-averages-divisor:
  Pad and Pooling2d are right alone, and wrong together: describes
folding-a-transpose-loses-the-products-scale:
  A layer is left out: names
four-parts-of-180-channels-are-joined-wrongly:
  Right values lie in the wrong places: describes
fused-clamp-to-one-is-imported-as-relu:
  Results are clamped where they should not be: names
fused-kernel-indexes-a-reversed-input-without-sign:
  Several layers are right alone, and wrong together: describes
fused-norm-takes-epsilon-from-the-multiplication:
  Epsilon is left out: names
  The attribute epsilon is ignored: names
fused-relu-overwrites-the-mask-of-leftover-columns:
  Wrong only after the first block of an axis: describes
fused-rms-norm-reads-gamma-at-its-inputs-offset:
  StridedSlice and RmsNormalization are right alone, and wrong together: describes
fused-router-normalizes-only-the-first-weight:
  A layer is left out: describes
fused-sigmoid-reaches-only-the-leftover-outputs:
  A layer is left out: describes
fused-sum-is-cleared-where-a-window-lies-in-padding:
  A layer is left out: describes
fused-sum-overwrites-part-of-the-convs-input:
  Several layers are right alone, and wrong together: describes
gaps-of-a-split-are-not-counted-in-heads:
  Split and Reshape are right alone, and wrong together: describes
gather-copies-a-column-major-slice-as-it-lies:
  Right on dense inputs, and wrong on views: names
gather-takes-a-negative-index-for-out-of-range:
  Negative indices do not count from the end: names
  Part of the output is zero: describes
  The output is zero throughout: describes
gather-that-keeps-its-shape-runs-in-place:
  Only the first part of indices is read: wrong
gelu-cubes-by-a-power-that-needs-a-positive-base:
  NaN or infinity appears where a number is due: describes
gelu-is-lowered-to-its-gate-alone:
  Results are short of a factor x: names
gelu-of-infinity-is-nan:
  NaN or infinity appears where a number is due: describes
group-norm-reads-on-to-a-multiple-of-512:
  Results are nearly right, but less accurate than allowed: describes
  Rows are normalized by the wrong amounts: names
hard-sigmoid-leaves-its-slope-untouched:
  The input is returned unchanged: describes
hard-swish-computes-a-texels-third-channel-twice:
  Right values lie in the wrong places: describes
hidden-first-tile-leaves-the-maximum-infinite:
  NaN or infinity appears where a number is due: describes
identity-transpose-is-folded-as-a-real-one:
  Transpose and FullyConnected are right alone, and wrong together: describes
idle-warps-offer-zero-to-a-softmaxs-maximum:
  NaN or infinity appears where a number is due: describes
imported-clamp-turns-nan-into-a-bound:
  NaN is lost: names
input-of-one-value-is-quantized-by-a-range-of-zero:
  NaN or infinity appears where a number is due: describes
instance-norm-subtracts-the-squared-mean:
  Epsilon is added outside the root: names
  Results are nearly right, but less accurate than allowed: describes
int32-division-launches-no-kernel:
  The output is zero throughout: describes
int32-operands-run-through-the-float-kernel:
  Integers are read as floats: names
  Wrong only at some places in each block: wrong
int32-quotient-is-computed-in-float32:
  Integers are only as accurate as float32: names
int64-is-cut-to-its-low-word-before-a-clamp:
  64-bit integers are cut to 32 bits: names
int64-power-is-rounded-to-float32:
  Integers are only as accurate as float32: names
int64-remainder-is-computed-in-float32:
  Integers are only as accurate as float32: names
int64-scan-runs-in-32-bits:
  64-bit integers are cut to 32 bits: names
int64-unary-sees-the-low-word:
  64-bit integers are cut to 32 bits: names
int8-depthwise-gets-the-second-of-two-outputs-wrong:
  Right values lie in the wrong places: describes
keys-past-the-end-raise-the-maximum-to-zero:
  Part of the output is zero: describes
  The output is zero throughout: describes
large-float-becomes-the-lowest-int32-in-int64:
  64-bit integers are cut to 32 bits: names
last-of-three-leftover-columns-repeats-the-first:
  Right values lie in the wrong places: describes
last-pixel-of-an-odd-image-loses-its-bias:
  The bias is left out: names
last-threads-of-a-norm-collect-too-few-partial-sums:
  Wrong only in the last elements of an axis: describes
last-tile-of-terms-assumes-rows-without-gaps:
  Right on dense inputs, and wrong on views: names
last-window-of-an-average-repeats-the-edge:
  Wrong only on the border: describes
last-window-runs-on-into-the-next-row:
  Wrong only on the border: describes
layer-norm-with-parameters-does-not-normalize:
  Rows are normalized by the wrong amounts: describes
leaky-relu-fused-into-a-product-loses-its-slope:
  FullyConnected and Activation are right alone, and wrong together: describes
leftover-columns-are-shifted-out-once-for-each-row:
  Part of the output is zero: describes
  Wrong only at some places in each block: describes
  Wrong only in the last elements of an axis: names
leftover-terms-of-leftover-channels-step-half-a-vector:
  Terms of each sum are left out: names
leftovers-of-a-norm-are-stored-after-squaring:
  Wrong only in the last elements of an axis: names
litert-add-fine-output:
  Results far beyond the type's range do not saturate: names
litert-bilinear-drifts:
  Wrong only in the last elements of an axis: describes
litert-compare-coarse-scale:
  Operands that differ slightly compare wrongly: describes
litert-compare-fine-scale:
  Operands that differ slightly compare wrongly: names
litert-depthwise-spreads-infinity:
  NaN or infinity appears where a number is due: describes
litert-div-small-numerator:
  Wrong only for one range of inputs: describes
litert-exp-overflows-early:
  NaN or infinity appears where a number is due: names
litert-gather-odd-int4-rows:
  Wrong only at some places in each block: wrong
litert-grouped-attention-resized:
  Right when written plainly, and wrong with dynamic spelled: names
litert-half-exp-floor:
  Results are clamped where they should not be: describes
litert-hybrid-stale-row-sums:
  A later run is wrong on data that passes as a first run: names
litert-log-large:
  NaN or infinity appears where a number is due: describes
litert-mean-int16-sum:
  An integer sum or product overflows 32 bits: names
litert-mul-wraps-at-int16:
  Results wrap around at 16 bits: names
litert-nearest-wrong-pixel:
  Right values lie in the wrong places: describes
litert-pad-negative-zero:
  Negative zero loses its sign: names
litert-product-of-one-factor:
  Codes are used as if all had one quantization: names
litert-quantize-far-out:
  Values too large for int32 wrap around to one code: names
  Wrong only for one range of inputs: describes
litert-reduce-max-minus-infinity:
  Infinity becomes the largest finite value: names
litert-rescale-past-int32:
  Results far beyond the type's range do not saturate: names
  Results wrap around at 32 bits: names
  Values too large for int32 wrap around to one code: names
  Wrong only for one range of inputs: describes
litert-rsqrt-of-zero:
  NaN or infinity appears where a number is due: describes
litert-scatter-maximum-drops-nan:
  NaN is lost: names
litert-sigmoid-nan:
  NaN or infinity appears where a number is due: describes
litert-sin-of-huge:
  NaN or infinity appears where a number is due: describes
litert-softmax-negative-beta:
  Each row comes back as one value, whatever its inputs: names
  NaN or infinity appears where a number is due: describes
litert-sqrt-large:
  Rows are normalized by the wrong amounts: describes
  Wrong only for one range of inputs: describes
litert-sqrt-truncates:
  Results are truncated, not rounded: names
log-of-zero-or-less-is-a-number:
  NaN is lost: describes
log-reads-infinity-and-nan-as-numbers:
  Infinity is lost: names
log-softmax-loads-vectors-across-an-outer-axis:
  Rows are normalized by the wrong amounts: names
loop-for-a-scalar-operand-runs-over-the-rank:
  Part of the output is zero: describes
main-loop-updates-half-of-sixteen-columns:
  Part of the output is zero: describes
  Terms of each sum are left out: names
  The output is zero throughout: describes
  The products are left out: describes
  Wrong only at some places in each block: names
many-rows-by-quantized-weights-are-summed-in-float16:
  NaN or infinity appears where a number is due: describes
mask-is-added-before-the-softcap:
  A row that sees no key is the mean of the values: describes
  The attribute window is ignored: describes
  The mask is ignored: describes
mask-of-a-planes-last-vector-is-one-bit:
  Terms of each sum are left out: names
mask-shared-by-heads-has-the-wrong-batch-offset:
  The first batch's mask is used for all: names
mask-with-one-head-is-read-for-each:
  The mask is ignored: describes
max-pool-minus-infinity:
  Infinity becomes the largest finite value: names
micro-add-int32-activation:
  The attribute clamp is ignored: names
micro-dequantize-per-axis:
  The first channel's scale is used for all: names
micro-elu-far-out:
  Values too large for int32 wrap around to one code: names
micro-mul-plain-int16:
  The output is zero throughout: describes
micro-relu6-output-scale:
  Codes are used as if all had one quantization: names
  The output has the input's scale and zero point: names
micro-squared-difference-int16:
  Results are nearly right, but less accurate than allowed: describes
narrow-window-stores-a-sum-that-no-loop-set:
  Results are off by a constant factor: wrong
  Windows are divided by the wrong count: wrong
  Wrong only on the border: describes
negative-indices-of-elements-are-passed-on:
  Negative indices do not count from the end: names
negative-offset-of-a-slice-is-wrapped:
  Several layers are right alone, and wrong together: describes
neighbouring-outputs-share-pixels-a-dilation-apart:
  Right values lie in the wrong places: describes
  The attribute stride is ignored: names
  Wrong only at some places in each block: describes
next-matrix-starts-one-row-further:
  Right values lie in the wrong places: names
  Wrong only after the first batch: names
norm-flattens-a-slice-that-stayed-in-its-parent:
  Several layers are right alone, and wrong together: describes
norm-follows-every-stride-but-the-last:
  Right on dense inputs, and wrong on views: names
norm-fused-with-a-residual-has-its-own-epsilon:
  The attribute epsilon is ignored: names
norm-is-fused-although-its-mean-drops-the-axis:
  Several layers are right alone, and wrong together: describes
norm-is-fused-with-a-gamma-that-broadcasts:
  Several layers are right alone, and wrong together: describes
one-channel-and-three-have-the-same-packed-size:
  Convolution2d and ElementwiseBinary are right alone, and wrong together: describes
one-column-is-not-spread-over-its-texel:
  An operand is read as zero: names
  NaN or infinity appears where a number is due: describes
  One operand is returned unchanged, as if the other had no effect: describes
  Part of the output is zero: describes
  Wrong only at some places in each block: describes
onert-add-fine-output:
  Results far beyond the type's range do not saturate: names
onert-arg-max-int8:
  Integers are read with the wrong signedness: names
onert-bilinear-int8-half-pixel:
  Wrong only on the border: names
onert-bilinear-uint8-truncates:
  Results are truncated, not rounded: names
onert-broadcast-six-axes:
  Elements are never written: names
onert-grouped-convolution:
  Results are nearly right, but less accurate than allowed: wrong
  Results are off by a constant: wrong
  Results do not come from the operands: describes
  Wrong only at some places in each block: wrong
onert-maximum-five-axes:
  Elements are never written: names
onert-nchw-input:
  Results do not come from the operands: describes
  Right values lie in the wrong places: names
onert-quantize-far-out:
  Values too large for int32 wrap around to one code: names
onert-quantize-int8:
  Results are clamped to the range of the other signedness: names
  Results wrap around where they should saturate: names
  The first channel's scale is used for all: wrong
onert-quantize-per-axis:
  Results are clamped to the range of the other signedness: wrong
  Results do not come from the operands: wrong
  The first channel's scale is used for all: names
  The first channel's zero point is used for all: names
  The output is zero throughout: wrong
onert-rescale-past-int32:
  Results wrap around at 32 bits: names
onert-split-unequal:
  Elements are never written: names
onert-sum-wraps:
  Results wrap around where they should saturate: names
onert-vanishing-rescale:
  Results far below one step are not the zero point: names
only-the-first-lane-of-a-sum-is-cleared:
  NaN or infinity appears where a number is due: describes
operand-fused-into-a-depthwise-has-a-tail-of-one:
  A layer is left out: describes
operand-fused-into-a-norm-restarts-for-each-thread:
  LayerNormalization and ElementwiseBinary are right alone, and wrong together: describes
operand-fused-into-a-planar-conv-stays-on-its-first-pixel:
  Convolution2d and ElementwiseBinary are right alone, and wrong together: describes
ort-attention-past:
  The causal mask ends at the wrong key: names
ort-bfloat16-cast-dropped:
  A lossy conversion is skipped: names
ort-bias-requantized:
  The bias is cut to 32 bits: names
ort-float8-overflow:
  Values beyond the type's range convert wrongly: names
ort-folded-batch-norm-overflow:
  FullyConnected and BatchNormalization are right alone, and wrong together: names
ort-gemm-bias-scale:
  Results are off by a constant: describes
  Several layers are right alone, and wrong together: describes
  The bias is left out: wrong
  The bias's own scale is ignored: names
ort-gemm-scales-along-inputs:
  Several layers are right alone, and wrong together: describes
  The scales are laid along another axis: names
ort-group-norm-one-pass:
  Results are nearly right, but less accurate than allowed: describes
  Rows are normalized by the wrong amounts: names
ort-int16-input-requantized:
  An operand is quantized to 8 bits: names
  Results are nearly right, but less accurate than allowed: describes
ort-integer-matmul-bias:
  The bias is added before the row's scale is applied: names
  The bias is left out: describes
ort-integer-power:
  Integers are only as accurate as float64: names
ort-integer-reciprocal:
  ElementwiseBinary and ElementwiseBinary are right alone, and wrong together: names
ort-integer-sum:
  Integers are only as accurate as float64: names
ort-nearly-layer-norm:
  Several layers are right alone, and wrong together: describes
ort-quantized-add-saturation:
  Values too large for int32 wrap around to one code: names
ort-quantized-add-ties:
  Ties are rounded the wrong way: names
ort-quantized-average-per-axis:
  The first channel's scale is used for all: names
ort-quantized-twice:
  A lossy conversion is skipped: names
ort-recurrent-nan:
  NaN is lost: names
ort-relu-before-int4:
  A layer is left out: names
  Activation and Quantize are right alone, and wrong together: names
ort-same-crops:
  The windows start at the wrong pixel: names
ort-same-dilated-pool:
  Right when written plainly, and wrong with padding spelled: names
  The attribute dilation is ignored: names
ort-where-negative-zero:
  Negative zero loses its sign: names
outer-softmax-skips-the-last-threads-short-share:
  The input is returned unchanged: names
  Wrong only in the last elements of an axis: names
output-padding-is-a-border-of-zeros:
  Part of the output is zero: describes
  The output is zero throughout: describes
  Wrong only on the border: describes
output-padding-reads-beyond-the-padded-input:
  Wrong only on the border: describes
ov-attention-past:
  The attribute causal is ignored: wrong
  The causal mask ends at the wrong key: names
ov-attention-window:
  Right values lie in the wrong places: wrong
  The attribute window is ignored: names
ov-batch-norm-first-gain:
  Only the first part of gamma is read: names
  Right when written plainly, and wrong with dynamic spelled: describes
ov-cast-to-bfloat16:
  NaN is lost: describes
  Results are nearly right, but less accurate than allowed: describes
  Results are rounded towards zero unless the last bit is odd: names
  Results are truncated, not rounded: names
  Right when written plainly, and wrong with dynamic spelled: describes
ov-cast-to-bool:
  Wrong only where an operand is NaN: names
ov-concat-convolution:
  Concat and Convolution2d are right alone, and wrong together: names
ov-constant-input-wraps:
  A code less its zero point wraps around: names
ov-dequantize-zero:
  The zero point does not decode to exactly 0: names
  Wrong only where the operands are equal: names
ov-dynamic-division-rounds:
  Right when written plainly, and wrong with dynamic spelled: describes
ov-exp-nan:
  NaN is lost: names
ov-exp-overflows-early:
  NaN or infinity appears where a number is due: describes
ov-float4-transpose:
  Right values lie in the wrong places: names
ov-float8-does-not-saturate:
  It computes as if saturate were unset: names
  NaN is lost: describes
  Values beyond the type's range convert wrongly: names
ov-float8-rounds-twice:
  Results are rounded twice, first to float16: names
ov-folded-batch-norm-overflow:
  FullyConnected and BatchNormalization are right alone, and wrong together: names
ov-gelu-infinity:
  NaN or infinity appears where a number is due: describes
ov-greater-nan:
  Wrong only where an operand is NaN: describes
ov-group-query-growing-cache:
  An operand is read as zero: describes
  Right when written plainly, and wrong with form spelled: describes
  Right when written plainly, and wrong with opset and form spelled: describes
ov-int16-quantization-dropped:
  Convolution2d and Concat are right alone, and wrong together: names
  Convolution2d and ElementwiseBinary are right alone, and wrong together: names
  Convolution3d and ElementwiseBinary are right alone, and wrong together: names
ov-int32-through-float:
  Integers are only as accurate as float32: names
  Results are rounded towards zero unless the last bit is odd: wrong
ov-int4-odd-rows:
  Only the first part of weights is read: wrong
ov-int64-narrowed:
  64-bit integers are cut to 32 bits: names
  Integers are read with the wrong signedness: names
  Results are clamped where they should not be: describes
  Results are rounded towards zero unless the last bit is odd: wrong
  The output is zero throughout: wrong
  Wrong only on the border: describes
ov-integer-matmul-inexact:
  Integers are only as accurate as float32: names
ov-lstm-coupled-gates:
  The attribute coupled_gates is ignored: names
ov-lstm-peepholes:
  NaN is lost: wrong
  The input peepholes is ignored: names
ov-mean-per-axis:
  The first channel's scale is used for all: names
ov-nearly-gelu:
  Several layers are right alone, and wrong together: names
ov-pad-negative-zero:
  Negative zero loses its sign: names
ov-products-saturate:
  Pairs of 8-bit products saturate in 16 bits: names
  Several layers are right alone, and wrong together: wrong
  Wrong only at some places in each block: wrong
ov-qlinear-add-wraps:
  A code less its zero point wraps around: names
  Results are truncated, not rounded: names
  Results far beyond the type's range do not saturate: describes
  Results wrap around where they should saturate: names
  Right when written plainly, and wrong with quantized spelled: describes
  The scales are laid along another axis: wrong
  Ties are rounded the wrong way: describes
ov-qlinear-convolution-per-channel:
  Right when written plainly, and wrong with quantized spelled: describes
  The scales are laid along another axis: names
ov-qlinear-leaky-relu:
  A code less its zero point wraps around: names
  Right when written plainly, and wrong with quantized spelled: describes
ov-quantize-int16-unit-scale:
  Results are truncated, not rounded: names
ov-quantize-saturation:
  Part of the output is zero: wrong
  Results wrap around at 32 bits: names
ov-quantize-ties:
  Ties are rounded the wrong way: names
ov-quantized-average-padding:
  Padding holds code 0, not the zero point: names
ov-quantized-clamp-bounds:
  Results are clamped where they should not be: names
  Right when written plainly, and wrong with quantized spelled: describes
  Several layers are right alone, and wrong together: describes
ov-quantized-layer-norm-epsilon:
  Codes are used as if all had one quantization: wrong
  Rows are normalized by the wrong amounts: names
ov-quantized-pad-value:
  Padding holds its real value as a code: names
  Several layers are right alone, and wrong together: describes
  Wrong only on the border: describes
ov-rms-norm-dropped-axis:
  Several layers are right alone, and wrong together: names
ov-softmax-nan:
  NaN is lost: names
ov-softplus-negative:
  Results are nearly right, but less accurate than allowed: describes
ov-split-constant:
  Right when written plainly, and wrong with quantized spelled: describes
  The output is zero throughout: describes
ov-transposed-weights-wrap:
  A code less its zero point wraps around: names
pack-of-four-codes-is-unpacked-backwards:
  Right values lie in the wrong places: describes
packed-softmax-takes-the-larger-half-for-the-sum:
  Rows are normalized by the wrong amounts: names
packs-of-eight-channels-are-decoded-with-one-scale:
  Each channel is off by a factor of its own: names
  Wrong only at some places in each block: describes
pad-of-any-value-is-folded-into-conv:
  The attribute value is ignored: names
pad-rank-5:
  The output is zero throughout: describes
pairs-of-unsigned-by-signed-products-saturate:
  Pairs of 8-bit products saturate in 16 bits: names
patches-and-weights-disagree-on-the-channels-place:
  The input weights is read in another layout: names
patches-are-gathered-for-the-first-image-only:
  Part of the output is zero: describes
  Wrong only after the first batch: names
phases-of-a-dilated-pool-are-not-interleaved-again:
  Right values lie in the wrong places: names
pool-ignores-its-list-of-four-pads:
  The attribute padding is ignored: names
  The windows start at the wrong pixel: names
pool-that-keeps-its-shape-runs-in-place:
  Pooling2d and Pooling2d are right alone, and wrong together: describes
power-of-equal-shapes-swaps-its-operands:
  The operands are swapped: names
prelu-fused-into-a-conv-suits-one-image:
  Convolution2d and Prelu are right alone, and wrong together: describes
prelu-reuses-its-first-four-slopes:
  Only the first part of slope is read: names
product-of-a-vectors-lanes-starts-from-zero:
  The output is zero throughout: describes
product-reads-a-part-of-a-split-without-its-gaps:
  Several layers are right alone, and wrong together: describes
quantization-carried-past-a-reshape-becomes-unsigned:
  Dequantize and Reshape are right alone, and wrong together: describes
  Dequantize and Transpose are right alone, and wrong together: describes
quantize-converts-to-int32-before-it-saturates:
  Values too large for int32 wrap around to one code: names
quantize-per-axis:
  The first channel's scale is used for all: describes
quantized-abs-works-on-codes:
  The zero point of x is added, not subtracted: describes
queries-are-scaled-in-their-own-type:
  Results are nearly right, but less accurate than allowed: describes
query-that-sees-no-key-averages-the-values:
  A row that sees no key is the mean of the values: names
  The mask is ignored: describes
relu-fused-into-a-product-is-not-written-out:
  A layer is left out: names
relu-is-left-to-a-symmetric-quantization:
  A layer is left out: names
relu-of-nan-is-zero:
  NaN is lost: names
remainder-of-halves-keeps-either-sign:
  Part of the output is zero: wrong
  Results are too small by b: names
reorder-is-planned-in-place:
  Several layers are right alone, and wrong together: describes
requantizing-parameters-slip-with-each-tile:
  Part of the output is zero: describes
  Wrong only in the last elements of an axis: describes
resized-product-steps-through-a-shared-matrix:
  A later run is wrong on data that passes as a first run: describes
reversed-rows-offset-becomes-unsigned-in-a-reduction:
  StridedSlice and Reduce are right alone, and wrong together: describes
rms-norm-squares-and-sums-in-float16:
  Rows are normalized by the wrong amounts: names
rotation-of-a-view-has-no-stride-for-batches:
  Right on dense inputs, and wrong on views: names
  StridedSlice and RotaryEmbedding are right alone, and wrong together: describes
rotation-of-three-axes-is-copied-as-matrix-transposes:
  Right values lie in the wrong places: describes
  The permutation is inverted: wrong
round-is-the-c-librarys:
  Ties are rounded the wrong way: names
round-trip-through-a-narrower-float-loses-nothing:
  A lossy conversion is skipped: names
round-trip-through-an-integer-keeps-the-fraction:
  A layer is left out: names
round-trip-through-bool-keeps-the-number:
  A layer is left out: names
running-maximum-starts-within-float16s-range:
  NaN or infinity appears where a number is due: describes
saturated-tanh-has-the-opposite-sign:
  Wrong only for one range of inputs: names
saturated-tanh-takes-its-sign-from-the-magnitude:
  Wrong only for one range of inputs: names
scalar-operand-is-scaled-again-for-each-vector:
  An operand is read as zero: describes
  Wrong only after the first block of an axis: describes
scan-of-a-unit-axis-trusts-its-stride:
  StridedSlice and CumSum are right alone, and wrong together: describes
second-accumulator-is-added-after-every-tap:
  Terms of each sum are added more than once: names
second-vector-of-64-channels-is-stored-at-one:
  Wrong only after the first channel: wrong
second-vector-of-a-products-tile-is-stored-at-one:
  Right values lie in the wrong places: describes
  Wrong only at some places in each block: describes
select-over-four-axes-writes-half-of-each-row:
  Part of the output is zero: describes
several-int8-rows-meet-the-first-weights-only:
  Only the first part of weights is read: names
shared-constant-is-halved-under-a-conv:
  Convolution2d and ElementwiseBinary are right alone, and wrong together: describes
  Convolution2d and Transpose are right alone, and wrong together: describes
shared-matrix-is-packed-zero-times:
  The output is zero throughout: describes
shift-to-unsigned-codes-is-undone-the-wrong-way:
  Results are off by a constant: names
short-rows-tree-sum-assumes-a-power-of-two:
  Rows are normalized by the wrong amounts: names
sigmoid-finishes-its-last-vector-twice:
  Wrong only in the last elements of an axis: names
sign-of-nan-is-minus-one:
  NaN is lost: names
single-key-head-is-stepped-through-for-each-query-head:
  Part of the output is zero: describes
single-token-rotation-covers-one-batch:
  Part of the output is zero: describes
slice-fused-with-a-transpose-keeps-one-stride:
  Transpose and StridedSlice are right alone, and wrong together: describes
softmax-accepts-channels-packed-in-eights:
  Convolution2d and Softmax are right alone, and wrong together: describes
softmax-negative-beta:
  NaN or infinity appears where a number is due: describes
softmax-seeks-its-maximum-from-minus-1000:
  NaN or infinity appears where a number is due: describes
softmax-takes-the-maximum-of-sixteen-warps:
  NaN or infinity appears where a number is due: describes
softplus-overflows:
  NaN or infinity appears where a number is due: names
  Wrong only for one range of inputs: describes
softplus-overflows-on-the-way:
  NaN or infinity appears where a number is due: names
sort-finds-reversed-rows-by-an-unsigned-offset:
  StridedSlice and TopK are right alone, and wrong together: describes
split-sum-launches-only-whole-tiles-of-columns:
  The output is zero throughout: describes
stride-of-packed-nibbles-is-that-of-a-whole-tile:
  The products are left out: describes
strided-pointwise-conv-stores-its-second-vector-too-far:
  Part of the output is zero: describes
sum-meets-the-nan-in-a-quotients-padding:
  ElementwiseBinary and Mean are right alone, and wrong together: describes
table-result-is-labelled-with-the-inputs-scale:
  The output is zero throughout: wrong
  The output's codes are decoded as the input's, and encoded again: names
  Wrong only for one range of inputs: wrong
tap-in-the-padding-offers-zero-to-a-maximum:
  Wrong only on the border: describes
threads-step-through-packed-weights-without-their-padding:
  Right values lie in the wrong places: describes
  Wrong only after the first block of an axis: describes
  Wrong only in the last elements of an axis: describes
tile-of-query-heads-shares-one-key-head:
  Query heads read the wrong key heads: names
top-one-of-a-short-row-starts-from-stray-memory:
  Results are clamped where they should not be: names
torch-attention-nan:
  NaN is lost: names
torch-batch-norm-narrow-steps:
  Right on dense inputs, and wrong on views: describes
torch-convolution-spreads-infinity:
  NaN or infinity appears where a number is due: describes
torch-convolution-zero-stride:
  The input weights is read in another layout: names
torch-gelu-infinity:
  NaN or infinity appears where a number is due: describes
torch-group-norm-large-mean:
  Codes are used as if all had one quantization: wrong
  Results are nearly right, but less accurate than allowed: describes
  Right on dense inputs, and wrong on views: describes
  Rows are normalized by the wrong amounts: names
  The input gamma is ignored: wrong
torch-int-mm-strides:
  Right on dense inputs, and wrong on views: names
torch-narrow-product:
  Results are nearly right, but less accurate than allowed: describes
  Results are off by a constant factor: wrong
torch-one-column-convolution:
  Right on dense inputs, and wrong on views: describes
torch-transposed-convolution-narrow-sums:
  NaN or infinity appears where a number is due: describes
  Results are nearly right, but less accurate than allowed: describes
transpose-between-softmax-and-matmul-is-inverted:
  Several layers are right alone, and wrong together: describes
transpose-of-nibbles-stores-whole-bytes:
  Part of the output is zero: describes
  The output is zero throughout: describes
transposed-conv-prepares-a-scale-for-each-input-channel:
  Part of the output is zero: describes
  The width's stride is used for the height: wrong
  Wrong only after the first block of an axis: describes
  Wrong only at some places in each block: wrong
transposed-conv-swaps-same-upper-and-lower:
  The attribute padding is ignored: describes
  The padding's two sides are swapped: names
transposed-conv-with-live-weights-mixes-batches-and-taps:
  Right values lie in the wrong places: describes
transposed-quantized-matrix-is-packed-with-its-lengths-swapped:
  The input b is read in another layout: names
two-rows-of-a-norm-share-their-partial-sums:
  Rows are normalized by the wrong amounts: names
unary-counts-elements-without-the-gaps-between-channels:
  Part of the output is zero: describes
  Wrong only in the last elements of an axis: describes
unpadded-conv-spaces-its-rows-by-the-widths-dilation:
  The attribute dilation is ignored: describes
  The width's dilation is used for the height: names
unrotated-part-of-a-view-is-read-as-if-contiguous:
  StridedSlice and RotaryEmbedding are right alone, and wrong together: describes
vector-sigmoid-holds-only-up-to-eight:
  Wrong only for one range of inputs: names
  Wrong only where an operand is not finite: wrong
weighted-values-overflow-float16-before-the-division:
  NaN or infinity appears where a number is due: describes
weights-made-signed-have-their-zero-point-raised:
  Results are off by a constant: describes
worker-without-a-texel-starts-the-maximum-at-zero:
  NaN or infinity appears where a number is due: describes
zero-point-is-subtracted-in-eight-bits:
  A code less its zero point wraps around: names
zero-points-corrections-are-sought-after-padded-channels:
  Results are off by a constant: names
  The zero point of x is ignored: names
zeros-around-an-image-become-max-pool-padding:
  Pad and Pooling2d are right alone, and wrong together: describes
