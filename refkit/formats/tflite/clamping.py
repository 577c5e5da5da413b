"""Clamps: fused into an operator where TFLite has a name for the bounds, else after it."""

import math
from collections.abc import Sequence
from typing import Any

from ai_edge_litert.schema_py_generated import ActivationFunctionType

from refkit.core.tensor import TensorInfo
from refkit.formats.tflite.model import Model
from refkit.formats.tflite.operators import FUSED_ACTIVATIONS
from refkit.formats.tflite.tensors import Tensor, scalar
from refkit.ops.base.clamping import Bounds


def clamped(model: Model, x: Tensor, bounds: Bounds) -> Tensor:
    """Rounding keeps order, so rounded bounds on a rounded result clamp as the exact ones do."""
    low, high = bounds or (-math.inf, math.inf)
    for operator, bound, no_bound in (("MAXIMUM", low, -math.inf), ("MINIMUM", high, math.inf)):
        if bound != no_bound:
            x = model.apply(operator, [x, scalar(bound, x.info)], x.info)
    return x


def apply_clamped(
    model: Model,
    operator: str,
    inputs: Sequence[Tensor | None],
    output: TensorInfo,
    bounds: Bounds,
    **options: Any,
) -> Tensor:
    """Apply an operator and clamp its result, with its fused activation if one has these bounds."""
    if bounds is not None and bounds in FUSED_ACTIVATIONS:
        fused = getattr(ActivationFunctionType, FUSED_ACTIVATIONS[bounds])
        return model.apply(operator, inputs, output, fusedActivationFunction=fused, **options)
    return clamped(model, model.apply(operator, inputs, output, **options), bounds)
