"""Ops that TFLite can only spell out in several operators."""

from collections.abc import Sequence

import numpy as np

from refkit.core.dtypes import BOOL, FLOAT32
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.formats.tflite.model import Model
from refkit.formats.tflite.operators import PREDICATES
from refkit.formats.tflite.tensors import Tensor, constant, indices


class PlainOperators:
    """Operators that broadcast, on plain tensors. A number takes the type of its neighbour."""

    def __init__(self, model: Model) -> None:
        self._model = model

    def __call__(self, operator: str, *operands: Tensor | float) -> Tensor:
        values = operands[operator == "SELECT_V2" :]
        dtype = next((x.info.dtype for x in values if isinstance(x, Tensor)), FLOAT32)
        inputs = [x if isinstance(x, Tensor) else constant(x, dtype) for x in operands]
        shape = np.broadcast_shapes(*(x.info.shape for x in inputs))
        y = TensorInfo(shape, BOOL if operator in PREDICATES else dtype)
        return self._model.apply(operator, inputs, y)

    def reduced(self, operator: str, x: Tensor, axes: Sequence[int], keep: bool = True) -> Tensor:
        """`axes` count from 0."""
        lengths = enumerate(x.info.shape)
        shape = [1 if axis in axes else n for axis, n in lengths if keep or axis not in axes]
        y = x.info.replace(shape=shape)
        return self._model.apply(operator, [x, indices(list(axes))], y, keepDims=keep)


def float32_arithmetic(model: Model, layer: Layer, what: str) -> PlainOperators:
    if any(info.dtype != FLOAT32 for info in layer.tensors if info.is_real):
        # In any other type, each step would round.
        raise Unsupported(f"TFLite has no operator for {what}, so it needs float32")
    return PlainOperators(model)
