# For each real bug, the symptoms that are true of it and lead towards it. Any other is wrong.
# Model-labelled, from each bug's description. Batches 7 to 9 and most findings were labelled before
# their diagnoses were seen, and the rest after.

# Findings
compare-int32: precision
float16-nan: nan_lost
float16-ties: ties
ggml-half-step: not_finite range slight
ggml-half-sums: not_finite precision slight gain
litert-add-fine-output: wrapped overflow rescale
litert-attention-one-key-head: batch heads order
litert-average-large-window: border divisor
litert-bilinear-drifts: order
litert-compare-coarse-scale: precision
litert-compare-fine-scale: precision
litert-depthwise-spreads-infinity: not_finite
litert-div-small-numerator: range
litert-exp-overflows-early: not_finite
litert-gather-odd-int4-rows: order
litert-grouped-attention-resized: spelling state
litert-half-exp-floor: range clamped
litert-half-gelu-tail: clamped range
litert-half-sum-times-constant: together blank unread
litert-hard-swish-fine-input: offset slight
litert-hybrid-row-sum: overflow
litert-hybrid-stale-row-sums: state
litert-log-large: not_finite range
litert-log-of-nan: not_finite nan_lost infinities
litert-mean-fine-output: zero_point offset
litert-mean-int16-sum: overflow
litert-mean-rescales: slight
litert-mul-wraps-at-int16: wrapped
litert-nearest-wrong-pixel: order
litert-pad-negative-zero: zero_sign
litert-product-of-one-factor: zero_point skipped
litert-product-rounds-each-step: precision slight
litert-quantize-far-out: wrapped infinities
litert-reduce-max-minus-infinity: infinities
litert-rescale-past-int32: wrapped overflow rescale
litert-rsqrt-of-zero: not_finite infinities
litert-scatter-maximum-drops-nan: nan_lost
litert-sigmoid-nan: not_finite
litert-sin-of-huge: range not_finite
litert-softmax-flat-row: slight statistics
litert-softmax-negative-beta: not_finite flat
litert-sqrt-large: range
litert-sqrt-truncates: rounded_down
litert-transpose-scalar: blank
max-pool-minus-infinity: infinities
micro-add-int32-activation: unclamped
micro-compare-coarse-scale: precision
micro-dequantize-per-axis: channel
micro-elu-far-out: wrapped
micro-mul-plain-int16: blank
micro-relu6-output-scale: zero_point
micro-squared-difference-int16: precision slight
micro-sub-fine-output: wrapped overflow rescale
onert-add-fine-output: wrapped overflow rescale
onert-arg-max-int8: signedness
onert-bilinear-int8-half-pixel: border
onert-bilinear-uint8-truncates: rounded_down slight
onert-broadcast-six-axes: blank
onert-equal-plain-uint8: precision type
onert-filter-as-large-as-image: blank border geometry
onert-grouped-convolution: coefficient geometry stray
onert-maximum-five-axes: blank lane
onert-nchw-input: order axis blank stray
onert-quantize-far-out: wrapped infinities
onert-quantize-int8: clamped
onert-quantize-per-axis: channel
onert-rescale-past-int32: wrapped overflow rescale
onert-slice-five-axes: order blank
onert-split-unequal: blank
onert-sum-wraps: wrapped
onert-tile-scalar: blank
onert-vanishing-rescale: gain overflow rescale
ort-attention-past: masking geometry
ort-bfloat16-cast-dropped: conversion skipped together
ort-bias-requantized: overflow
ort-float-weights-quantized: precision together slight
ort-float8-overflow: not_finite nan_lost float_overflow
ort-float8-zero-is-true: zero_sign
ort-folded-batch-norm-overflow: not_finite
ort-gemm-bias-scale: bias offset
ort-gemm-scales-along-inputs: axis together
ort-group-norm-one-pass: statistics not_finite slight
ort-int16-input-requantized: precision slight together
ort-integer-matmul-bias: bias
ort-integer-power: precision
ort-integer-reciprocal: together
ort-integer-sum: precision
ort-nearly-layer-norm: together
ort-products-saturate: pairs
ort-quantized-add-saturation: wrapped
ort-quantized-add-ties: ties
ort-quantized-average-per-axis: channel
ort-quantized-softmax-scale: gain slight rounded_down
ort-quantized-twice: together conversion skipped
ort-recurrent-nan: nan_lost
ort-relu-before-int4: skipped together
ort-same-crops: spelling geometry
ort-same-dilated-pool: spelling geometry
ort-where-negative-zero: zero_sign
ov-attention-blind-row: masking
ov-attention-past: geometry masking
ov-attention-window: geometry
ov-batch-norm-first-gain: channel spelling
ov-bfloat16-constant-infinity: infinities zero_sign
ov-blocks-along-outputs: axis
ov-cast-to-bfloat16: misrounded
ov-cast-to-bool: nan_lost range
ov-concat-convolution: together zero_point
ov-constant-input-wraps: overflow
ov-convolution-spreads-infinity: not_finite
ov-dequantize-zero: not_finite precision slight together residue equal
ov-dynamic-division-rounds: spelling
ov-dynamic-quantize-ties: ties
ov-exp-nan: nan_lost
ov-exp-overflows-early: not_finite range
ov-float4-transpose: order
ov-float8-does-not-saturate: coefficient not_finite nan_lost float_overflow
ov-float8-rounds-twice: misrounded
ov-folded-batch-norm-overflow: not_finite together
ov-gelu-infinity: not_finite infinities
ov-greater-nan: nan_lost
ov-hard-sigmoid-flat: coefficient
ov-int16-quantization-dropped: conversion skipped together
ov-int32-through-float: precision
ov-int4-odd-rows: order
ov-int64-narrowed: overflow signedness
ov-integer-matmul-inexact: precision
ov-lstm-coupled-gates: coefficient
ov-lstm-peepholes: unread
ov-mean-per-axis: channel axis
ov-nearly-gelu: together slight
ov-one-column-convolution: lane
ov-pad-4-bit: order
ov-pad-negative-zero: zero_sign
ov-pointwise-padding: geometry border stray
ov-products-saturate: pairs
ov-qlinear-add-wraps: spelling rounded_down wrapped rescale
ov-qlinear-convolution-per-channel: axis spelling
ov-qlinear-leaky-relu: spelling wrapped overflow
ov-quantize-int16-unit-scale: rounded_down wrapped
ov-quantize-saturation: wrapped
ov-quantize-ties: ties
ov-quantized-average-padding: padding
ov-quantized-clamp-bounds: clamped precision
ov-quantized-layer-norm-epsilon: epsilon coefficient statistics
ov-quantized-pad-value: padding border
ov-rms-norm-dropped-axis: together
ov-same-transposed-groups: spelling geometry
ov-softmax-nan: nan_lost
ov-softplus-negative: range slight
ov-split-constant: clamped together
ov-subtract-lowest-int8: range
ov-transposed-weights-wrap: overflow
ov-two-quantized-products: together zero_point
pad-rank-5: blank
quantize-per-axis: channel
softmax-negative-beta: not_finite
softplus-overflows: not_finite range
torch-attention-nan: nan_lost
torch-batch-norm-narrow-steps: view not_finite
torch-convolution-spreads-infinity: not_finite
torch-convolution-zero-stride: view
torch-gelu-infinity: not_finite infinities
torch-group-norm-large-mean: statistics not_finite slight
torch-int-mm-strides: view
torch-narrow-product: precision slight
torch-one-column-convolution: lane
torch-transposed-convolution-narrow-sums: precision slight

# Faults from the field
adaptive-pool-sums-in-float16: slight
attention-reads-packed-heads-without-their-gaps: together
attention-score-overflows-float16: not_finite
average-before-opset-19-counts-what-hangs-over: spelling
average-counts-the-left-padding-for-the-bottom: border divisor
average-divides-each-code-before-the-sum: slight rounded_down
average-is-rounded-before-it-is-requantized: precision
average-pool-sums-in-eight-bits: overflow
batch-norm-fold-counts-the-wrong-layers-readers: overwritten
batch-norm-of-no-image-counts-packs-as-channels: block skipped
buffer-stays-shared-when-its-operand-comes-to-broadcast: state
cached-decoding-kernel-is-not-causal: geometry
cast-to-bool-skips-the-truncation-before-it: together
causal-attention-subtracts-no-maximum: not_finite
causal-mask-reaches-only-the-last-block-of-keys: lane
clamp-is-fused-into-a-conv-that-others-read: together
clamp-uses-up-its-count-on-the-first-channel: skipped unclamped
constant-slopes-are-taken-for-the-channels: axis
conv-clamps-floats-as-integers: not_finite
conv-of-one-column-is-turned-with-its-padding: unread
conv-of-one-row-pads-and-strides-its-height: unread
conv-product-is-reshaped-with-channels-outermost: order
conversion-offsets-its-input-by-output-bytes: block order
convs-write-into-a-spatial-concat-end-to-end: order together
depthwise-padding-is-corrected-with-shuffled-weights: border
depthwise-requantizes-a-buffer-it-never-wrote: blank unread
depthwise-zero-point-meets-one-row-of-weights: offset
dequantize-lays-its-scales-along-the-last-axis: axis
dilated-conv-reads-its-tile-in-another-order: axis
dilated-max-pool-starts-at-the-edge: border
edge-of-the-weights-is-checked-with-the-inputs-row: blank
equal-batch-counts-are-taken-for-no-broadcast: batch
extreme-by-comparison-forgets-a-nan: nan_lost
extreme-of-infinities-is-the-largest-float: infinities
factor-folded-into-quantize-multiplies-its-scale: variant together
factor-fused-into-a-norm-is-not-broadcast-along-the-row: together
few-queries-are-stored-ahead-of-their-batches: order
float16-clamp-counts-four-bytes-to-an-element: blank
floor-mod-is-imported-as-mod: variant
folded-concat-decodes-only-its-first-input: lane zero_point
folded-pad-leaves-the-averages-divisor: border together
folding-a-transpose-loses-the-products-scale: skipped
four-parts-of-180-channels-are-joined-wrongly: order
fused-norm-takes-epsilon-from-the-multiplication: coefficient epsilon
fused-rms-norm-reads-gamma-at-its-inputs-offset: together
fused-sigmoid-reaches-only-the-leftover-outputs: skipped
fused-sum-is-cleared-where-a-window-lies-in-padding: border skipped
fused-sum-overwrites-part-of-the-convs-input: together
gather-copies-a-column-major-slice-as-it-lies: view
gather-takes-a-negative-index-for-out-of-range: blank index
gelu-cubes-by-a-power-that-needs-a-positive-base: not_finite
gelu-is-lowered-to-its-gate-alone: formula
gelu-of-infinity-is-nan: not_finite
global-maximum-starts-from-the-tensors-first-element: clamped
group-norm-reads-on-to-a-multiple-of-512: not_finite statistics
hard-sigmoid-leaves-its-slope-untouched: skipped
hard-swish-computes-a-texels-third-channel-twice: order
hidden-first-tile-leaves-the-maximum-infinite: not_finite
identity-transpose-is-folded-as-a-real-one: together
input-of-one-value-is-quantized-by-a-range-of-zero: not_finite
instance-norm-subtracts-the-squared-mean: epsilon statistics slight
int32-division-launches-no-kernel: blank
int32-operands-run-through-the-float-kernel: type
int64-unary-sees-the-low-word: overflow
keys-past-the-end-raise-the-maximum-to-zero: blank
large-float-becomes-the-lowest-int32-in-int64: overflow
last-threads-of-a-norm-collect-too-few-partial-sums: tail lane
last-tile-of-terms-assumes-rows-without-gaps: view
last-window-runs-on-into-the-next-row: border
leftover-columns-are-shifted-out-once-for-each-row: tail blank lane
leftover-terms-of-leftover-channels-step-half-a-vector: tail dropped_terms
log-reads-infinity-and-nan-as-numbers: infinities
loop-for-a-scalar-operand-runs-over-the-rank: blank
main-loop-updates-half-of-sixteen-columns: dropped_terms blank unread
many-rows-by-quantized-weights-are-summed-in-float16: not_finite
mask-of-a-planes-last-vector-is-one-bit: dropped_terms
mask-shared-by-heads-has-the-wrong-batch-offset: masking
mask-with-one-head-is-read-for-each: masking
multiplier-of-one-or-more-overflows: sign gain
negative-indices-of-elements-are-passed-on: index
negative-offset-of-a-slice-is-wrapped: together
norm-flattens-a-slice-that-stayed-in-its-parent: together
norm-follows-every-stride-but-the-last: view
norm-is-fused-although-its-mean-drops-the-axis: together
one-column-is-not-spread-over-its-texel: blank lane skipped unread
operand-fused-into-a-norm-restarts-for-each-thread: together
output-padding-is-a-border-of-zeros: blank border
output-padding-reads-beyond-the-padded-input: lane
pack-of-four-codes-is-unpacked-backwards: order
packed-softmax-takes-the-larger-half-for-the-sum: statistics
packs-of-eight-channels-are-decoded-with-one-scale: lane
pad-of-any-value-is-folded-into-conv: coefficient
pairs-of-unsigned-by-signed-products-saturate: pairs
patches-and-weights-disagree-on-the-channels-place: axis
patches-are-gathered-for-the-first-image-only: blank unread
pool-ignores-its-list-of-four-pads: geometry
pool-that-keeps-its-shape-runs-in-place: together
power-of-equal-shapes-swaps-its-operands: operands
prelu-reuses-its-first-four-slopes: block
product-of-a-vectors-lanes-starts-from-zero: blank
product-reads-a-part-of-a-split-without-its-gaps: together
quantization-carried-past-a-reshape-becomes-unsigned: together
quantize-converts-to-int32-before-it-saturates: wrapped
quantized-abs-works-on-codes: skipped zero_point
queries-are-scaled-in-their-own-type: slight
query-that-sees-no-key-averages-the-values: masking
relu-is-left-to-a-symmetric-quantization: skipped
relu-of-nan-is-zero: nan_lost
remainder-of-halves-keeps-either-sign: formula
reorder-is-planned-in-place: together
requantizing-parameters-slip-with-each-tile: blank
resized-product-steps-through-a-shared-matrix: state
reversed-rows-offset-becomes-unsigned-in-a-reduction: together
rms-norm-squares-and-sums-in-float16: gain statistics
rotation-of-three-axes-is-copied-as-matrix-transposes: order
round-is-the-c-librarys: ties
round-trip-through-an-integer-keeps-the-fraction: skipped
saturated-tanh-takes-its-sign-from-the-magnitude: range
scalar-operand-is-scaled-again-for-each-vector: block
scan-of-a-unit-axis-trusts-its-stride: together
second-accumulator-is-added-after-every-tap: repeated
second-vector-of-64-channels-is-stored-at-one: order
select-over-four-axes-writes-half-of-each-row: blank
shared-constant-is-halved-under-a-conv: together
shared-matrix-is-packed-zero-times: blank
short-rows-tree-sum-assumes-a-power-of-two: statistics
sigmoid-finishes-its-last-vector-twice: tail lane
sign-of-nan-is-minus-one: nan_lost
single-key-head-is-stepped-through-for-each-query-head: blank
slice-fused-with-a-transpose-keeps-one-stride: together
softmax-takes-the-maximum-of-sixteen-warps: not_finite
split-sum-launches-only-whole-tiles-of-columns: blank
sum-meets-the-nan-in-a-quotients-padding: not_finite together
table-result-is-labelled-with-the-inputs-scale: zero_point
threads-step-through-packed-weights-without-their-padding: block lane
tile-of-query-heads-shares-one-key-head: heads
top-one-of-a-short-row-starts-from-stray-memory: clamped
transpose-between-softmax-and-matmul-is-inverted: together
transpose-of-nibbles-stores-whole-bytes: blank
transposed-conv-swaps-same-upper-and-lower: geometry
transposed-conv-with-live-weights-mixes-batches-and-taps: order
transposed-quantized-matrix-is-packed-with-its-lengths-swapped: axis
two-rows-of-a-norm-share-their-partial-sums: statistics
unary-counts-elements-without-the-gaps-between-channels: blank
unrotated-part-of-a-view-is-read-as-if-contiguous: together
zero-point-is-subtracted-in-eight-bits: overflow range
zero-points-corrections-are-sought-after-padded-channels: zero_point offset
zeros-around-an-image-become-max-pool-padding: geometry together
norm-is-fused-with-a-gamma-that-broadcasts: together
round-trip-through-a-narrower-float-loses-nothing: conversion skipped together
causal-mask-over-a-cache-starts-at-its-first-key: masking geometry
int64-scan-runs-in-32-bits: overflow
softplus-overflows-on-the-way: not_finite range
each-step-of-a-float16-sum-doubles-it: not_finite repeated
bfloat16-operands-are-stepped-through-as-float32: type
padded-image-of-the-windows-size-is-pooled-globally: blank geometry
running-maximum-starts-within-float16s-range: not_finite blank
aligned-corners-of-one-pixel-divide-by-zero: not_finite
depthwise-steps-by-eight-with-vectors-of-four: blank lane
relu-fused-into-a-product-is-not-written-out: together skipped
first-512-keys-all-hidden-poison-the-row: not_finite
relu-keeps-signed-zero-points-as-unsigned: zero_point signedness offset
absent-bound-of-a-clamp-is-zero: clamped coefficient
several-int8-rows-meet-the-first-weights-only: channel
outer-softmax-skips-the-last-threads-short-share: blank tail
fused-clamp-to-one-is-imported-as-relu: unclamped clamped
bilinear-extrapolates-before-the-first-pixel: border
idle-warps-offer-zero-to-a-softmaxs-maximum: not_finite statistics
offloaded-norm-has-the-librarys-epsilon: coefficient epsilon statistics
reverse-scan-flips-only-its-result: order coefficient geometry
vector-sigmoid-holds-only-up-to-eight: range
leaky-relu-fused-into-a-product-loses-its-slope: together coefficient
column-major-weights-are-read-by-rows: axis view
unpadded-conv-spaces-its-rows-by-the-widths-dilation: geometry
reduction-traced-at-length-one-is-dropped: spelling skipped
first-step-without-a-state-drops-the-candidates-bias: bias unread
integer-power-selects-by-one-bit: formula

# Held out: batches 8 and 9
norm-fused-with-a-residual-has-its-own-epsilon: together coefficient epsilon
round-trip-through-bool-keeps-the-number: together skipped conversion
average-is-described-by-its-first-pads-and-no-dilation: geometry border divisor
prelu-fused-into-a-conv-suits-one-image: together
int64-remainder-is-computed-in-float32: precision range
int32-quotient-is-computed-in-float32: precision range
stride-of-packed-nibbles-is-that-of-a-whole-tile: block tail lane blank
log-of-zero-or-less-is-a-number: nan_lost infinities range
only-the-first-lane-of-a-sum-is-cleared: not_finite
weighted-values-overflow-float16-before-the-division: not_finite
ties-at-the-threshold-crowd-out-larger-elements: ties
leftovers-of-a-norm-are-stored-after-squaring: tail
neighbouring-outputs-share-pixels-a-dilation-apart: geometry lane order
block-that-a-bool-mask-hides-gives-nan: not_finite
layer-norm-with-parameters-does-not-normalize: statistics skipped
last-window-of-an-average-repeats-the-edge: border tail padding
int8-depthwise-gets-the-second-of-two-outputs-wrong: lane order
one-channel-and-three-have-the-same-packed-size: channel lane unread blank skipped axis
narrow-window-stores-a-sum-that-no-loop-set: divisor border gain lane tail
every-thread-starts-at-the-same-leftover-column: tail blank lane
imported-clamp-turns-nan-into-a-bound: nan_lost
shift-to-unsigned-codes-is-undone-the-wrong-way: offset zero_point signedness
operand-fused-into-a-depthwise-has-a-tail-of-one: together skipped
transposed-conv-prepares-a-scale-for-each-input-channel: blank block tail lane channel
fused-relu-overwrites-the-mask-of-leftover-columns: tail blank
fused-kernel-indexes-a-reversed-input-without-sign: together view
single-token-rotation-covers-one-batch: batch blank
sort-finds-reversed-rows-by-an-unsigned-offset: together view
mask-is-added-before-the-softcap: masking
gaps-of-a-split-are-not-counted-in-heads: together
int64-power-is-rounded-to-float32: precision
int64-is-cut-to-its-low-word-before-a-clamp: overflow
gather-that-keeps-its-shape-runs-in-place: together overwritten order
next-matrix-starts-one-row-further: batch
signs-of-a-prelus-tail-fit-sixteen-lanes: tail skipped
fused-router-normalizes-only-the-first-weight: together skipped
batches-of-one-head-step-by-the-heads-stride: together
rotation-of-a-view-has-no-stride-for-batches: view
phases-of-a-dilated-pool-are-not-interleaved-again: order
worker-without-a-texel-starts-the-maximum-at-zero: not_finite statistics underflow
log-softmax-loads-vectors-across-an-outer-axis: statistics axis
bias-is-found-by-the-packs-number: offset bias block channel
saturated-tanh-has-the-opposite-sign: sign range
last-pixel-of-an-odd-image-loses-its-bias: bias tail border offset
any-clamp-after-a-3d-conv-becomes-relu6: clamped unclamped together
softmax-seeks-its-maximum-from-minus-1000: not_finite statistics underflow
int32-select-and-reduce-pass-through-float16: precision
prelu-counts-packs-within-batches: channel axis
softmax-accepts-channels-packed-in-eights: statistics axis together
nearest-rounds-its-factor-down: order geometry
operand-fused-into-a-planar-conv-stays-on-its-first-pixel: together
weights-made-signed-have-their-zero-point-raised: zero_point signedness
tap-in-the-padding-offers-zero-to-a-maximum: padding border
whole-blocks-are-taken-for-whole-tiles: repeated
floored-quotient-is-truncated: rounded_down variant
