"""What a diagnosis says."""

import msgspec


class Diagnosis(msgspec.Struct, frozen=True):
    symptom: str
    # The same for every case that one fault spoils, so that they can be grouped.
    headline: str
    # What was seen in this case.
    detail: str = ""

    @property
    def is_place(self) -> bool:
        """It says where the errors are, not what they are."""
        return self.symptom in ("tail", "border", "batch", "channel")

    @property
    def advice(self) -> str:
        return _ADVICE.get(self.symptom, "")

    def __str__(self) -> str:
        return f"{self.headline}. {self.detail}".strip()


_ADVICE = {
    "tail": "Look at what handles the elements left over after the last whole block.",
    "border": "Look at the padding, and at how windows and coordinates are cut off at the edge.",
    "batch": "Look at the strides and the state that carry the loop from one batch to the next.",
    "channel": "Look at how scales, biases and weights are indexed by channel.",
    "rounded_down": "Look for a shift, a floor or a cast where the result should round to nearest.",
    "wrapped": "Clamp to the type's range before narrowing.",
    "zero_point": "Subtract each input's zero point, pad with it, and add the output's.",
    "order": "Look at the layout, the strides and the direction of any permutation.",
    "precision": "Look for a narrow type on the way. If it is meant, declare it in numerics().",
    "nan_lost": "Look for a min, max or clamp that drops NaN, or declare nan_unspecified.",
    "subnormals": "Look at the flush-to-zero mode. If it is meant, declare flushes_subnormals.",
    "infinities": "Look for a clamp to the largest float, or declare clamps_infinities.",
    "not_finite": "Look for an exponential that overflows, or for inf − inf, 0 · inf or 0 / 0.",
    "zero_sign": "Look for arithmetic, such as adding 0, where bits should be moved.",
    "state": "Look for buffers, caches or accumulators that outlive a run.",
    "option": "Pass the attribute on to the kernel, or decline layers that set it.",
    "bias": "Look for a path that returns before the bias is added.",
    "operands": "Look for a path, such as one for broadcasting, that reorders the operands.",
    "quantization": "Read each tensor's own scale and zero point, or decline such layers.",
    "signedness": "Look for int8 read through a uint8 pointer, or the reverse.",
    "gain": "Look for a scale, a divisor or a constant that is off.",
}
