"""Theories in which a layer's right result goes through one step too many or too few."""

from collections.abc import Callable, Iterator

import numpy as np

from refkit.core.coding import decode, encode
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.diagnosis.theories.operands import operands_of
from refkit.ops import OPS, Pointwise, Theory, exact

_STEPS = (
    (np.add, "too large by {}"),
    (np.subtract, "too small by {}"),
    (np.multiply, "multiplied by {} once too often"),
    (np.divide, "short of a factor {}"),
)


def altered(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    first, output = layer.inputs[0], layer.outputs[0]
    if not (output.is_real or output.is_plain_integer) or len(layer.outputs) > 1:
        return
    (y,) = exact(layer, values)

    def theory(symptom: str, headline: str, result: Callable[[], Array]) -> Theory:
        return Theory(symptom, headline, layer, values, result)

    yield theory("sign", "Results have the wrong sign", lambda: -y)
    per_tensor = all(x.quantized and x.axis is None for x in (first, output))
    if per_tensor and first.dtype == output.dtype:
        headline = "The output's codes are decoded as the input's, and encoded again"
        yield theory("zero_point", headline, lambda: decode(encode(y, output), first))
        if (first.scales > output.scales).all():
            headline = "Results are rounded to the input's steps before they are rescaled"
            steps = y / first.scales + first.zero_points
            for rounded in (np.rint(steps), np.floor(steps), np.trunc(steps)):
                yield theory("precision", headline, first.quantization.decode(rounded).copy)
    if isinstance(OPS[layer.op], Pointwise) and output.is_float:
        for at, name in operands_of(layer, "data"):
            for step, words in _STEPS:
                yield theory(
                    "formula", f"Results are {words.format(name)}", step(y, values[at]).copy
                )
