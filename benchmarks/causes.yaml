# For each real bug, the symptoms that are true of it and lead towards it. Any other is wrong.
# Model-labelled, from each bug's description, after seeing which symptoms it was given.

# Findings
litert-exp-overflows-early: not_finite
litert-log-of-nan: not_finite nan_lost infinities
litert-pad-negative-zero: zero_sign
litert-quantize-far-out: wrapped infinities
litert-rescale-past-int32: wrapped overflow
litert-scatter-maximum-drops-nan: nan_lost
litert-softmax-negative-beta: not_finite
micro-dequantize-per-axis: channel
micro-elu-far-out: wrapped
onert-arg-max-int8: signedness
onert-quantize-int8: clamped
onert-quantize-per-axis: channel
onert-sum-wraps: wrapped
ort-bias-requantized: overflow
ort-float8-overflow: not_finite nan_lost
ort-folded-batch-norm-overflow: not_finite
ort-integer-matmul-bias: bias
ort-integer-sum: precision
ort-products-saturate: pairs
ort-quantized-add-ties: ties
ort-where-negative-zero: zero_sign
ov-attention-blind-row: masking
ov-attention-window: geometry
ov-cast-to-bfloat16: misrounded
ov-exp-nan: nan_lost
ov-float8-does-not-saturate: coefficient not_finite nan_lost
ov-float8-rounds-twice: misrounded
ov-int32-through-float: precision
ov-int64-narrowed: overflow signedness
ov-integer-matmul-inexact: precision
ov-products-saturate: pairs
ov-quantized-average-padding: padding
ov-softmax-nan: nan_lost

# Faults from the field
average-counts-the-left-padding-for-the-bottom: border
average-pool-sums-in-eight-bits: overflow
batch-norm-of-no-image-counts-packs-as-channels: block
cached-decoding-kernel-is-not-causal: geometry
conv-clamps-floats-as-integers: not_finite
conv-product-is-reshaped-with-channels-outermost: order
conversion-offsets-its-input-by-output-bytes: block
convs-write-into-a-spatial-concat-end-to-end: order
depthwise-padding-is-corrected-with-shuffled-weights: border
depthwise-zero-point-meets-one-row-of-weights: offset
dilated-max-pool-starts-at-the-edge: border
equal-batch-counts-are-taken-for-no-broadcast: batch
factor-folded-into-quantize-multiplies-its-scale: variant
floor-mod-is-imported-as-mod: variant
folded-pad-leaves-the-averages-divisor: border
folding-a-transpose-loses-the-products-scale: skipped
fused-sum-is-cleared-where-a-window-lies-in-padding: border
gelu-cubes-by-a-power-that-needs-a-positive-base: not_finite
group-norm-reads-on-to-a-multiple-of-512: not_finite
instance-norm-subtracts-the-squared-mean: epsilon
int32-division-launches-no-kernel: blank
int64-unary-sees-the-low-word: overflow
keys-past-the-end-raise-the-maximum-to-zero: blank
large-float-becomes-the-lowest-int32-in-int64: overflow
leftover-columns-are-shifted-out-once-for-each-row: tail
leftover-terms-of-leftover-channels-step-half-a-vector: tail
log-reads-infinity-and-nan-as-numbers: infinities
mask-shared-by-heads-has-the-wrong-batch-offset: masking
pad-of-any-value-is-folded-into-conv: coefficient
patches-and-weights-disagree-on-the-channels-place: axis
power-of-equal-shapes-swaps-its-operands: operands
quantized-abs-works-on-codes: skipped
rms-norm-squares-and-sums-in-float16: gain
rotation-of-three-axes-is-copied-as-matrix-transposes: order
scalar-operand-is-scaled-again-for-each-vector: block
sigmoid-finishes-its-last-vector-twice: tail
sum-meets-the-nan-in-a-quotients-padding: not_finite
threads-step-through-packed-weights-without-their-padding: block
transposed-conv-swaps-same-upper-and-lower: geometry
zeros-around-an-image-become-max-pool-padding: geometry
