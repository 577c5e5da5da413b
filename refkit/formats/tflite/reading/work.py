"""The multiply-adds of an operator that was left out, from its shapes."""

import math
import re
from collections.abc import Sequence
from typing import Any

from refkit.core.dtypes import Shape

# The axes of the weights, its second input, that each result sums over.
_SUMMED = {
    "CONV_2D": slice(1, None),
    "DEPTHWISE_CONV_2D": slice(1, 3),
    "CONV_3D": slice(4),
    "FULLY_CONNECTED": slice(1, None),
}
_RECURRENT = re.compile(r"SVDF|\w*(LSTM|RNN)")
# These multiply, or may, in ways that their shapes do not settle.
_UNTOLD = re.compile(r"CUSTOM .*|builtin .*|DELEGATE|STABLEHLO_(COMPOSITE|CONV|DOT|CUSTOM)\w*")


def multiply_adds(
    kind: str, options: Any, inputs: Sequence[Shape], outputs: Sequence[Shape]
) -> int | None:
    """None if there is no telling. An omitted input has no axes."""
    try:
        if kind in _SUMMED:
            return math.prod(outputs[0]) * math.prod(inputs[1][_SUMMED[kind]])
        if kind in ("TRANSPOSE_CONV", "CONV_3D_TRANSPOSE"):
            return math.prod(inputs[2]) * math.prod(inputs[1][:-1])
        if kind == "BATCH_MATMUL":
            return math.prod(outputs[0]) * inputs[0][-2 if options.adjX else -1]
        if _RECURRENT.fullmatch(kind):
            steps = math.prod(inputs[0][:-1])
            return steps * sum(math.prod(x) for x in _matrices(kind, inputs))
    except LookupError:
        return None
    return None if _UNTOLD.fullmatch(kind) else 0


def _matrices(kind: str, inputs: Sequence[Shape]) -> Sequence[Shape]:
    """The weights, which each step multiplies once. The states that follow are matrices too."""
    if kind.startswith("BIDIRECTIONAL"):
        weights = inputs[1:35] if kind.endswith("LSTM") else (*inputs[1:3], *inputs[5:7])
    else:
        weights = inputs[1:18] if kind.endswith("LSTM") else inputs[1:3]
    return [x for x in weights if len(x) == 2]
