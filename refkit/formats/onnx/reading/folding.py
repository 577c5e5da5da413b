"""Nodes whose results are known before the model runs: constants, shapes and sums on them."""

import math
import warnings

import numpy as np
import onnx
from onnx import numpy_helper

from refkit.core.dtypes import INT64, Array
from refkit.formats.onnx.reading.protos import (
    LARGEST_FILL,
    attributes,
    densified,
    fixed_shape,
    operator_type,
)
from refkit.formats.onnx.reading.scope import Scope
from refkit.formats.reading.assembler import LARGEST_MADE_CONSTANT

# Their results vary, or they may run for ever.
_NEVER = ("Random", "Bernoulli", "Multinomial", "Dropout", "If", "Loop", "Scan")


def folded(node: onnx.NodeProto, scope: Scope) -> list[Array] | None:
    kind, names = operator_type(node), list(filter(None, node.input))
    if kind == "Constant" and node.attribute[0].name == "value":
        return [numpy_helper.to_array(node.attribute[0].t)]
    if kind == "Constant" and node.attribute[0].name == "sparse_value":
        return [densified(node.attribute[0].sparse_tensor)]
    if kind == "Constant" and node.attribute[0].name.startswith(("value_int", "value_float")):
        ((name, value),) = attributes(node).items()
        return [np.array(value, INT64 if "int" in name else np.float32)]
    if kind in ("Shape", "Size"):
        if (shape := fixed_shape(scope.types.get(names[0]))) is None:
            return None
        part = slice(*map(attributes(node).get, ("start", "end")))
        return [np.array(shape[part] if kind == "Shape" else math.prod(shape), INT64)]
    if kind.startswith(_NEVER) or not all(map(scope.is_constant, names)):
        return None
    feeds = {name: np.asarray(scope.value(name)) for name in names}
    shapes = list(map(fixed_shape, map(scope.inferred(node).get, node.output)))
    if kind == "ConstantOfShape" and shapes[0] and math.prod(shapes[0]) <= LARGEST_FILL:
        fill = attributes(node).get("value")
        return [np.broadcast_to(numpy_helper.to_array(fill) if fill else np.float32(0), shapes[0])]
    limit = max(LARGEST_MADE_CONSTANT, 2 * sum(x.size for x in feeds.values()))
    if any(shape is None or math.prod(shape) > limit for shape in shapes):
        return None
    # It takes half a second to import, and most models never need it.
    from onnx.reference import ReferenceEvaluator

    try:
        with warnings.catch_warnings(action="ignore"):
            results = ReferenceEvaluator(node, opsets=scope.opsets).run(None, feeds)
    except Exception:  # It has no error of its own for what it cannot do.
        return None
    return list(map(np.asarray, results))
