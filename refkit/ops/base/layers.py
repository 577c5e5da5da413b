"""Building a valid layer from an op's declaration."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from refkit.core.attributes import Attrs
from refkit.core.dtypes import Shape, as_dtype
from refkit.core.layer import Layer
from refkit.core.quantization import PLAIN
from refkit.core.records import to_record
from refkit.core.tensor import TensorInfo
from refkit.ops.base.declaration import Op, OutputSpec, constraint
from refkit.ops.base.registry import OPS, find_op
from refkit.ops.base.rules import listed


@constraint("the layer has each of the op's inputs, and no others")
def input_count(layer: Layer) -> object:
    op, count = OPS[layer.op], len(layer.inputs)
    given = zip(op.inputs, op.all_inputs(layer.inputs), strict=False)
    missing = any(info is None and not own.optional for own, info in given)
    wrong = missing or (None in layer.inputs if op.variadic else count > len(op.inputs))
    return wrong and f"{len(layer.operands)} for ({signature(op)})"


@constraint("the layer has each of the op's outputs, and no others")
def output_count(layer: Layer) -> object:
    names, count = OPS[layer.op].output_names(layer), len(layer.outputs)
    return count != len(names) and f"{count} for ({', '.join(names)})"


@constraint("an output has the shape that the inputs and attributes give it")
def output_shape(layer: Layer) -> object:
    for info, shape in zip(layer.outputs, OPS[layer.op].output_shapes(layer), strict=True):
        if info.shape != shape:
            return f"{list(info.shape)} where {list(shape)} follows"
    return None


COMMON_CONSTRAINTS = (input_count, output_count, output_shape)


@constraint("no tensor is low-bit or blocked, unless the op takes such tensors")
def uncompressed(layer: Layer) -> object:
    refused = not OPS[layer.op].takes_compressed
    return refused and listed(info for info in layer.tensors if info.is_compressed)


def signature(op: Op) -> str:
    names = ["optional " * own.optional + own.name for own in op.inputs]
    return ", ".join(names) + (", ..." if op.variadic else "")


def make_layer(
    op: str,
    inputs: Sequence[TensorInfo | None],
    outputs: Sequence[TensorInfo | OutputSpec] | None = None,
    attrs: Mapping[str, Any] | Attrs | None = None,
) -> Layer:
    """A layer with defaults filled in and outputs inferred. Raises `ConstraintError`."""
    declared = find_op(op)
    if not isinstance(attrs, Attrs):
        plain = {key: _without_numpy(value) for key, value in (attrs or {}).items()}
        attrs = to_record(plain, declared.attrs, f"{declared.name} attrs")
    count = max((position + 1 for position, info in enumerate(inputs) if info), default=0)
    layer = Layer(declared.name, attrs, tuple(inputs[:count]), ())
    input_count.enforce(layer)
    for rule in (uncompressed, *declared.constraints):
        rule.enforce(layer)
    layer = Layer(layer.op, declared.settle_attrs(layer), layer.inputs, ())

    given = [OutputSpec()] * len(declared.output_names(layer)) if outputs is None else outputs
    # The check only counts them, so they need not be complete yet.
    output_count.enforce(Layer(layer.op, layer.attrs, layer.inputs, tuple(given)))  # type: ignore[arg-type]
    inferred = zip(given, declared.output_types(layer), declared.output_shapes(layer), strict=True)
    infos = tuple(_output(layer, *parts) for parts in inferred)
    layer = Layer(layer.op, layer.attrs, layer.inputs, infos)
    for rule in (output_shape, uncompressed, *declared.output_constraints):
        rule.enforce(layer)
    return layer


def _without_numpy(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return list(map(_without_numpy, value))
    return value.tolist() if isinstance(value, np.generic | np.ndarray) else value


def _output(
    layer: Layer, given: TensorInfo | OutputSpec, implied: OutputSpec, shape: Shape
) -> TensorInfo:
    if isinstance(given, TensorInfo):
        return given.as_constant(False)
    dtype = implied.dtype if given.dtype is None else given.dtype
    if dtype is None:
        raise output_count.broken(layer.op, "no output dtype, which these inputs do not imply")
    untyped = given.dtype is None and given.quantization == PLAIN
    kind = implied if untyped else given
    shape = shape if given.shape is None else tuple(given.shape)
    return TensorInfo(shape, as_dtype(dtype), **kind.quantization.fields)
