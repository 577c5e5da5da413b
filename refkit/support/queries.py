"""A support query as Arm NN's ILayerSupport takes it, and the layer that it asks about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from refkit.core.attributes import Attrs
from refkit.core.errors import RefkitError
from refkit.core.layer import Layer
from refkit.core.records import RecordError, to_record
from refkit.core.tensor import TensorInfo
from refkit.graph.graph import CONSTANT, INPUT, OUTPUT
from refkit.ops import OPS, Op

ENDS = (CONSTANT, INPUT, OUTPUT)
# Arm NN's layers from before ElementwiseBinary. They can be asked about, but refkit runs none.
LEGACY = ("Addition", "Division", "Maximum", "Minimum", "Multiplication", "Subtraction")

Infos = Sequence[TensorInfo | None]
GivenAttrs = Mapping[str, Any] | Attrs | None


class QueryError(RefkitError, ValueError):
    """A query is malformed, and so has no answer."""


@dataclass(frozen=True)
class Format:
    """The infos of a query, in order, and which of them a layer reads and writes."""

    names: tuple[str, ...]
    inputs: tuple[str, ...]
    outputs: tuple[str, ...] = ("output",)
    optional: tuple[str, ...] = ()
    # The first info may be given any number of times.
    repeats: bool = False

    @classmethod
    def plain(cls, *inputs: str, repeats: bool = False) -> "Format":
        return cls((*inputs, "output"), inputs, repeats=repeats)

    @classmethod
    def declared(cls, op: Op) -> "Format":
        if len(op.inputs) == len(op.outputs) == 1:
            return cls.plain("input", repeats=op.variadic)
        inputs = tuple(own.name for own in op.inputs)
        optional = tuple(own.name for own in op.inputs if own.optional)
        return cls(inputs + op.outputs, inputs, op.outputs, optional)

    def __str__(self) -> str:
        first, *rest = self.names
        return "{" + ", ".join([first, *["..."] * self.repeats, *rest]) + "}"


_BINARY = Format.plain("input0", "input1")
_WEIGHTED = Format(
    ("input", "output", "weights", "biases"), ("input", "weights", "biases"), optional=("biases",)
)
FORMATS: Mapping[str, Format] = {
    **{name: Format.declared(op) for name, op in OPS.items()},
    **dict.fromkeys(("BatchMatMul", "Comparison", "ElementwiseBinary", *LEGACY), _BINARY),
    **dict.fromkeys(("Convolution2d", "DepthwiseConvolution2d", "FullyConnected"), _WEIGHTED),
    **dict.fromkeys(("Convolution3d", "TransposeConvolution2d"), _WEIGHTED),
    "BatchNormalization": Format(
        ("input", "output", "mean", "variance", "beta", "gamma"),
        ("input", "mean", "variance", "gamma", "beta"),
    ),
    # Arm NN reads the first info of these, and lets more follow.
    **dict.fromkeys((CONSTANT, INPUT), Format(("output",), (), repeats=True)),
    OUTPUT: Format(("input",), ("input",), (), repeats=True),
}
_BY_LOWER_CASE = {name.lower(): name for name in FORMATS}


def spelled(layer_type: str) -> str:
    """The usual spelling of a layer type given in any letter case. An unknown one stays."""
    return _BY_LOWER_CASE.get(layer_type.lower(), layer_type)


def queried_layer(layer_type: str, infos: Infos, attrs: GivenAttrs) -> Layer:
    """The layer that a query describes, which need not be valid. Raises `QueryError`."""
    form = FORMATS[layer_type]
    extra = len(infos) - len(form.names)
    if extra < 0 or (extra and not form.repeats):
        advice = "".join(f"; give None for absent {name}" for name in form.optional)
        count = f"{len(form.names)}{' or more' * form.repeats}"
        raise QueryError(
            f"{layer_type} takes {count} TensorInfos, in the format {form}; "
            f"got {len(infos)}{advice}"
        )
    named = list(zip(form.names[:1] * extra + form.names, infos, strict=True))
    for name, info in named:
        if not (isinstance(info, TensorInfo) or (info is None and name in form.optional)):
            raise QueryError(f"{layer_type} needs a TensorInfo as {name} in {form}; got {info!r}")
    inputs, outputs = (
        tuple(info for wanted in side for name, info in named if name == wanted and info)
        for side in (form.inputs, form.outputs)
    )
    return Layer(layer_type, _attrs(layer_type, attrs), inputs, outputs)


def _attrs(layer_type: str, attrs: GivenAttrs) -> Attrs:
    record = OPS[layer_type].attrs if layer_type in OPS else Attrs
    if type(attrs) is record:
        return attrs
    given = dict(attrs) if isinstance(attrs, Mapping) else attrs
    try:
        return to_record({} if given is None else given, record, f"{layer_type} attrs")
    except RecordError as error:
        raise QueryError(str(error)) from None
