# For each diagnosis, the invented faults that it describes truly and leads towards, though they
# were planted with another symptom. Model-labelled, after seeing which diagnoses they were given.
bias: [conv-leftover-columns-lack-bias]
blank:
  - attention-skips-queries-beyond-whole-tiles
  - byte-transpose-skips-leftover-columns
  - concat-stops-at-an-empty-input
  - concat-takes-only-eight-inputs
  - conv-last-pixel-tile-unwritten
  - depthwise-threads-lose-last-rows
  - hybrid-zero-input-skips-the-bias
  - hybrid-zero-row-skips-bias
  - l2-normalization-skips-leftover-elements
  - large-transpose-edge-tile-unwritten
  - long-padding-is-filled-for-one-vector
  - matmul-skips-leftover-rows
  - pad-by-nothing-writes-nothing
  - partial-rotary-leaves-the-rest-unwritten
  - quantizing-permute-skips-leftover-channels
  - relu-counts-only-four-axes
  - row-copy-assumes-four-byte-elements
  - tile-counts-copies-in-a-byte
  - tile-doubles-its-copies-and-leaves-the-rest
  - transposed-conv-leaves-gaps-without-bias
channel: [batch-norm-multiplier-is-unsigned, depthwise-leftover-channels-use-first-scale]
clamped: [clamp-bound-beyond-the-codes-wraps]
coefficient:
  - gru-always-resets-last
  - leaky-relu-leftovers-use-default-slope
  - leaky-relu-multiplier-is-unsigned
  - linear-with-unit-slope-is-a-copy
  - lstm-never-couples-its-gates
  - nonzero-pad-is-folded-into-depthwise
  - scale-factor-leftovers-lack-the-multiplier
conversion: [requantizing-pair-is-removed]
gain: [sigmoid-assumes-its-usual-output-scale, softmax-sum-has-nine-integer-bits]
infinities: [infinite-pad-value-becomes-finite]
lane:
  - batch-norm-leftover-channels-lack-beta
  - concat-checks-only-two-quantizations
  - cum-sum-loses-the-carry-between-blocks
  - reshape-byte-count-is-sixteen-bits
masking: [attention-mask-is-that-of-the-first-head]
not_finite:
  - bfloat16-matmul-runs-in-float16
  - exclusive-cum-sum-takes-the-element-away
  - softmax-keeps-the-first-rows-maximum
  - squared-difference-is-expanded
offset: [batch-norm-mean-restarts-in-each-thread, grouped-conv-reuses-first-groups-bias]
operands: [reversed-sub-leftovers-are-not-reversed]
order:
  - conv-batch-offset-does-not-accumulate
  - depth-to-space-reads-the-first-batch
  - depthwise-strided-last-column-repeats
  - gather-reads-int64-indices-as-int32
  - group-norm-repeats-the-first-image
  - nearest-step-has-ten-fraction-bits
  - permute-rereads-first-batch
  - slice-has-only-five-loops
  - top-k-sorts-floats-by-their-bits
  - transpose-has-only-five-loops
overflow: [depthwise-bias-is-held-in-20-bits]
positions: [rotary-has-the-first-batchs-positions, rotary-turns-the-other-way]
range: [abs-of-the-lowest-code-stays-negative, bfloat16-reaches-integers-through-float16]
sign: [matmul-multiplier-of-one-overflows]
signedness: [leftover-bytes-are-zero-extended]
skipped:
  - l2-pool-of-one-pixel-is-a-copy
  - relu-before-quantize-is-dropped
  - slice-walks-forwards-for-a-negative-stride
  - space-to-depth-of-one-channel-is-a-reshape
  - sqrt-of-square-removed
  - top-k-is-left-in-the-order-of-x
  - transpose-that-keeps-the-shape-is-a-copy
slight:
  - average-pool-adds-half-to-negative-sums
  - bfloat16-leftovers-are-chopped
  - hybrid-truncates-its-input
  - quantize-adds-half-and-truncates
statistics:
  - channels-last-group-norm-takes-one-pass
  - group-norm-deals-channels-to-groups-in-turn
  - l2-normalization-adds-epsilon
  - layer-norm-sums-in-float16
  - layer-norm-takes-the-variance-in-one-pass
  - layer-norm-variance-lacks-the-last-element
  - rms-norm-estimates-its-reciprocal-root
  - rms-norm-squares-in-float16
  - rms-norm-takes-the-mean-away
  - softmax-flattens-from-its-axis
  - softmax-sum-has-nine-integer-bits
  - softmax-sum-omits-leftovers
tail: [bfloat16-leftovers-are-chopped, dense-corner-tile-skips-clamp]
together:
  - activation-table-shared-by-input-type
  - add-overwrites-a-shared-intermediate
  - batch-norm-is-folded-across-a-clamp
  - batch-norm-is-folded-forward-across-padding
  - batch-norm-is-folded-into-shared-weights
  - batch-transpose-is-folded-into-matmul
  - constant-along-any-axis-is-taken-for-a-bias
  - flatten-after-pool-keeps-planar-order
  - folded-batch-norm-leaves-the-bias-unscaled
  - folded-pad-replaces-the-convs-own
  - folded-scale-misses-the-bias
  - mirror-pad-is-folded-into-conv
  - negative-scale-is-moved-past-max-pool
  - pad-is-folded-into-a-pool-that-skips-padding
  - pads-with-different-values-are-merged
  - reflect-pad-folded-into-depthwise
  - relu-is-fused-into-a-shared-conv
  - relu-is-fused-into-an-add-that-is-an-output
  - requantizing-pair-is-removed
  - shared-pad-is-removed-once-folded
  - tables-are-cached-by-function
  - transpose-sinks-past-mean-with-inverted-axes
  - transpose-sinks-past-softmax-without-its-axis
  - transposes-are-composed-in-the-wrong-order
unclamped: [depthwise-leftover-channels-unclamped, mul-leftover-elements-unclamped]
underflow:
  - float16-drops-what-should-round-to-its-smallest
  - softmax-drops-terms-below-minus-thirty
unread: [layer-norm-needs-gamma-to-add-beta, lstm-ignores-peepholes]
variant:
  - bilinear-leftover-channels-take-nearest
  - gelu-uses-the-tanh-formula
  - less-equal-swapped-becomes-greater
  - less-flips-to-greater-equal-for-a-scalar
  - permute-of-a-cube-is-a-copy
zero_point: [dequantize-tail-omits-zero-point, quantized-sub-swap-keeps-scales]
zero_sign: [scatter-update-clears-and-then-adds]
