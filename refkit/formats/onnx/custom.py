"""A vendor's op as its custom operator."""

from collections.abc import Sequence
from typing import Any

import msgspec
import numpy as np
from onnx import numpy_helper

from refkit.core.dtypes import FLOAT32
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.formats.onnx.model import ModelBuilder, Stored
from refkit.ops import OPS


def lower_custom(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    """Write a vendor's op as its custom operator.

    Quantized tensors are decoded before it and encoded after it, as for a standard operator.
    """
    operator = OPS[layer.op].onnx_operator
    assert operator is not None
    values = [model.decode(x, FLOAT32) if x.info.quantized else x.value for x in inputs]
    kinds = [TensorInfo(y.shape, FLOAT32) if y.quantized else y for y in layer.outputs]
    if unsaid := [name for name, value in layer.attrs.given().items() if value is None]:
        raise Unsupported(f"ONNX has no null, which {unsaid[0]} is")
    attributes = {k: _attribute(v) for k, v in msgspec.structs.asdict(layer.attrs).items()}
    results = model.foreign(operator, layer.with_gaps(values), kinds, attributes)
    return list(map(model.encode, results, layer.outputs))


def _attribute(value: Any) -> Any:
    """ONNX's lists are flat, so a nested one is a tensor."""
    if not isinstance(value, tuple) or np.ndim(value) < 2:
        return value
    data = np.array(value)
    return numpy_helper.from_array(data.astype(FLOAT32) if data.dtype.kind == "f" else data)
