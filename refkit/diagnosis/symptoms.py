"""What a diagnosis says, and the advice for each symptom."""

import msgspec

_PLACES = ("Wrong only in", "Wrong only on", "Wrong only at", "Wrong only after", "Wrong only for")
# The symptom of a crash or an error that does not depend on the case alone.
ERRATIC = "erratic"
ON_OTHER_DATA = "That was seen on random data, on which the layer fails too."


class Diagnosis(msgspec.Struct, frozen=True):
    symptom: str
    # The same for every case that one fault spoils, so that they can be grouped.
    headline: str
    # What was seen in this case.
    detail: str = ""

    @property
    def is_vague(self) -> bool:
        """Whether it only describes the errors, and names no mistake that made them."""
        described = ("offset", "blank", "view", "spelling", "slight")
        return self.symptom in described or self.headline.startswith(_PLACES)

    @property
    def is_about_special_values(self) -> bool:
        """Such a fault shows only in cases with those values, whatever their shapes."""
        return self.symptom in ("nan_lost", "subnormals", "infinities", "zero_sign", "not_finite")

    @property
    def names_a_mistake(self) -> bool:
        """Whether it is so specific that two ops with it probably share the faulty code."""
        common = {"nan_lost", "not_finite", "zero_sign", "gain", "order", "clamped", "skipped"}
        common |= {"statistics", "unread", "stray", "sign", "formula"}
        common |= {"batch", "block", "underflow"}
        return not self.is_vague and self.symptom not in common

    @property
    def is_of_other_data(self) -> bool:
        return self.detail.startswith(ON_OTHER_DATA)

    @property
    def advice(self) -> str:
        return _ADVICE.get(self.symptom, "")

    def __str__(self) -> str:
        return f"{self.headline}. {self.detail}".strip()


_ADVICE = {
    "tail": "Look at how that axis ends: what is left after the last whole block, and its edge.",
    "border": "Look at the padding, and at how windows and coordinates are cut off at the edge.",
    "batch": "Look at the strides and the state that carry the loop from one batch to the next.",
    "channel": "Look at how scales, biases and weights are indexed by channel.",
    "block": "Look for an index that restarts with each block, or that is held in too few bits.",
    "padding": "Fill a quantized tensor's padding with its zero point.",
    "ties": "Look at how halves are rounded. If a tie rule is declared, it is a promise.",
    "overflow": "Use a wider integer for the operands, the products and the sum.",
    "clamped": "Look at the bounds of a fused activation, and at the value a maximum starts from.",
    "offset": "Look at the bias, and at the terms that zero points add to each sum.",
    "conversion": "Keep conversions that lose bits.",
    "dropped_terms": "Look at the loops that add the terms: their bounds, steps and leftovers.",
    "rounded_down": "Look for a shift, a floor or a cast that stands in for the op's rounding.",
    "wrapped": "Saturate wherever a value is narrowed, converted or shifted left.",
    "rescale": "Look at the multiplier and the shift that stand for so extreme a ratio of scales.",
    "float_overflow": "Look at where the conversion overflows, and at whether it should saturate.",
    "residue": "Subtract the zero point before scaling, so that it decodes to exactly 0.",
    "equal": "Look at whether the comparison is strict, and whether equal values decode alike.",
    "flat": "Look at the factor on the row, at its sign, and at the range that it is clamped to.",
    "zero_point": "Decode each input, and encode the output, with its own scale and zero point.",
    "order": "Look at the layout, the strides, the offsets and the direction of any permutation.",
    "precision": "Look for a narrow type, or an early rounding, on the way.",
    "nan_lost": "Look for a min, max or clamp that drops NaN.",
    "subnormals": "Look at the flush-to-zero mode.",
    "infinities": "Look for a clamp or a conversion that takes all values to be finite.",
    "not_finite": "Look for an overflow, for inf − inf, 0 · inf or 0 / 0, or for a misread value.",
    "zero_sign": "Look for arithmetic, such as adding 0, where bits should be moved.",
    "state": "Look for buffers, caches or accumulators that outlive a run.",
    "geometry": "Look for a fast path that is taken outside its limits, or decline such layers.",
    "coefficient": "Pass the attribute on to the kernel, or decline layers that set it.",
    "unclamped": "Apply the clamp on every path through the kernel.",
    "axis": "Look at which axis the kernel works along, and at what layout it assumes.",
    "variant": "Look at how the layer is mapped to a kernel.",
    "bias": "Look for a path that returns before the bias is added.",
    "operands": "Look for a path, such as one for broadcasting, that reorders the operands.",
    "signedness": "Look for signed data that is read as unsigned, or the reverse.",
    "pairs": "Widen the products before they are added, or keep the weights to 7 bits.",
    "misrounded": "Look at the last conversion: it must round once, to the nearest value.",
    "blank": "Look for a loop or a thread that ends early, a guard that gives 0, or a lost factor.",
    "stray": "Look for a read past the end of an operand, of unwritten memory, or in another type.",
    ERRATIC: "An earlier case may have corrupted memory. Run the suite under a memory checker.",
    "underflow": "Look for a cut-off, or an intermediate of too small a range.",
    "shared": "Look at the key of a cache of weights, and at rewrites that change them in place.",
    "skipped": "Look for a test that takes the layer for one to skip, or a loop that ends early.",
    "masking": "Look at which keys each query sees, and at the comparison that ends them.",
    "heads": "Let each run of neighbouring query heads share one key head.",
    "rescaling": "When a tile raises the maximum, rescale both the sum and the output so far.",
    "positions": "Look at which row of the tables each token reads, and at the signs.",
    "epsilon": "Add epsilon to the variance, under the root.",
    "lane": "Look at what treats these places apart: a lane of a vector, a tile's edge, a thread.",
    "range": "Look at the branch, the table or the fixed-point format that serves these inputs.",
    "statistics": "Look at each row's sum, mean and variance: their terms, count and type.",
    "divisor": "Look at which pixels count at the edges: padding, and what hangs over it.",
    "unread": "Look at whether that operand reaches the kernel, and at the buffer that is read.",
    "index": "Add the axis's length to a negative index.",
    "repeated": "Look for an accumulator that is not cleared, or parts that overlap.",
    "overwritten": "Look at which layers work in place or are fused, and count their readers.",
    "together": "Look at how these layers are fused or rewritten, and at the buffer between them.",
    "view": "Follow every stride of the inputs, or copy those that are not dense.",
    "spelling": "Look at how this spelling is imported, and at the kernel that it selects.",
    "type": "Choose the kernel by the element type too.",
    "sign": "Look for a lost negation, or a multiplier that overflows into its sign.",
    "formula": "Compare the kernel's formula with the op's definition.",
    "slight": "Look for a narrow type, an early rounding, an approximation or a small wrong term.",
    "gain": "Look for a scale, a divisor or a constant that is off.",
}
