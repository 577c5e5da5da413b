"""One model with symbolic lengths, from the fixed models of a graph's sizes.

They must differ only in their shapes, and in constants that follow from the inputs' lengths.
"""

from collections.abc import Sequence

import numpy as np
import onnx
from onnx import helper, numpy_helper

from refkit.core.dtypes import INT64, Array
from refkit.core.errors import Unsupported
from refkit.core.tensor import TensorInfo
from refkit.formats.onnx.model import ModelBuilder, Value
from refkit.formats.onnx.opsets import element_type
from refkit.formats.spelling import varying

_DIFFERS = "the ONNX writer has no one model of this for several sizes"


def described(name: str, sizes: Sequence[TensorInfo]) -> onnx.ValueInfoProto:
    """Axes that have the same length at every size share a symbol."""
    by_axis = zip(*(info.shape for info in sizes), strict=True)
    shape = ["n" + "_".join(map(str, n)) if len(set(n)) > 1 else n[0] for n in by_axis]
    return helper.make_tensor_value_info(name, element_type(sizes[0].dtype), shape)


def merge(model: ModelBuilder, others: Sequence[ModelBuilder]) -> None:
    """Let the model compute each constant that the others have another value of."""
    if any(other.nodes != model.nodes for other in others):
        raise Unsupported(_DIFFERS)
    body, model.nodes, model.scope = model.nodes, [], "shapes"
    for name, own in list(model.initializers.items()):
        versions = [own, *(other.initializers[name] for other in others)]
        if all(version == own for version in versions):
            continue
        values = list(map(numpy_helper.to_array, versions))
        if values[0].dtype != INT64 or values[0].ndim > 1 or len({x.shape for x in values}) > 1:
            raise Unsupported(_DIFFERS)
        rows = np.array([x.ravel() for x in values])
        is_shape = all(node.op_type == "Reshape" for node in body if name in node.input)
        if is_shape and sum(varying(list(rows))) == 1 and rows.min() > 0:
            inferred = np.where(varying(list(rows)), -1, rows[0])
            model.initializers[name] = numpy_helper.from_array(inferred, name)
            continue
        lengths = [_length(model, others, column) for column in rows.T]
        computed = model.node("Concat", *lengths, axis=0)
        if not values[0].ndim:
            model.node("Squeeze", computed)
        del model.initializers[name]
        model.nodes[-1].output[0] = name
    model.nodes += body


def _length(model: ModelBuilder, others: Sequence[ModelBuilder], wanted: Array) -> Value:
    """A vector of one number, with these values at the sizes: from inputs' lengths, as exported."""
    if len(set(wanted)) == 1:
        return model.constant(wanted[:1])
    known = {
        tuple(each.inputs[name].shape[axis] for each in (model, *others)): (name, axis)
        for name, info in model.inputs.items()
        for axis in range(info.rank)
    }

    def read(lengths: tuple[int, ...]) -> Value:
        name, axis = known[lengths]
        shape = model.node("Shape", Value(name, model.inputs[name].dtype), dtype=INT64)
        return model.node("Gather", shape, model.constant([axis]))

    if tuple(wanted) in known:
        return read(tuple(wanted))
    varied = [lengths for lengths in known if len(set(lengths)) > 1]
    for factors in ([x] for x in varied), ([x, y] for x in varied for y in varied):
        for lengths in factors:
            product = np.prod(lengths, axis=0)
            for operator, rest in ("Mul", wanted / product), ("Add", wanted - product):
                if len(set(rest)) == 1 and rest[0] == int(rest[0]):
                    value, *second = map(read, lengths)
                    value = model.node("Mul", value, *second) if second else value
                    return model.node(operator, value, model.constant(rest[:1]))
    raise Unsupported(_DIFFERS)
