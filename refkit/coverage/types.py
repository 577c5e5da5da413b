"""The features of a layer's types and quantization, and which inputs are constant or absent."""

import numpy as np

from refkit.core.dtypes import FLOAT32, NAMES, type_name
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.coverage.pairs import Features
from refkit.ops import OPS, Op, positions_of

# Of an op that takes any number of inputs, the later ones are like these.
VARIADIC_SHOWN = 2


def _name(info: TensorInfo) -> str:
    return type_name(NAMES[info.dtype], info.quantized)


def layer_type(layer: Layer, subject: int) -> str:
    """Floats take other kernels when their weights are quantized."""
    x, weights = layer.inputs[subject], [layer.inputs[i] for i in positions_of(layer, "weights")]
    if x.is_float and any(info.is_compressed for info in weights):
        return "floats with low-bit or blocked weights"
    if x.is_float and any(info.quantized for info in weights):
        return "floats with quantized weights"
    return _group(x, OPS[layer.op])


def _group(info: TensorInfo, op: Op | None = None) -> str:
    """Common types stand alone. An op that only moves elements has a kernel for each width."""
    element = info.element
    if element.is_low_bit:
        return "low-bit types" if op else "low-bit floats" if element.is_float else "4-bit integers"
    if op and op.moves and info.dtype != FLOAT32:
        return f"{element.bits}-bit types" if element.bits < 32 else "wide integers"
    if info.quantized and element.bits > 8:
        return "wide codes"
    if info.quantized and op and not op.bounds_operands:
        return "8-bit codes"
    if info.is_plain_integer and op:
        return "plain integers"
    if info.is_plain_integer and (element.bits < 32 or element.lowest == 0):
        return "narrow or unsigned integers"
    return _name(info)


def type_features(found: Features, layer: Layer, subject: int) -> None:
    op, x, y = OPS[layer.op], layer.inputs[subject], layer.outputs[0]
    if layer_type(layer, subject) != _name(x):
        found.details["exact type"] = (
            f"{_name(x)} for {layer.variant}" if layer.variant else _name(x)
        )
    if all(info.constant for info in layer.operands):
        found.details["inputs"] = "all constant"
    inputs = layer.inputs[:VARIADIC_SHOWN] if op.variadic else op.all_inputs(layer.inputs)
    if op.variadic:
        count = len(layer.inputs)
        if count > 8:
            found.details["inputs over"] = "32" if count > 32 else "8"
        found.main["count of inputs"] = (
            str(count) if count < 3 else "3 or 4" if count < 5 else "more"
        )
    for position, info in enumerate(inputs):
        name, role = op.input_name(position), op.input(position).role
        if len(op.inputs) > 1 or op.variadic:
            state = "absent" if info is None else "constant" if info.constant else "variable"
            (found.main if position else found.details)[name] = state
        if info is None or (position > 2 and role in ("data", "parameter")):
            continue
        if role in ("bias", "parameter") and x.is_float and x.element.bits == 16:
            _other_type(found, "parameters'", info, x, True)
        if role == "bias":
            _bias(found, name, info, layer)
            continue
        if position != subject:
            _other_type(found, name, info, x, role in ("weights", "index", "mask"))
        if info.quantized and position < subject + 2:
            _scales(found, name, info, op.converts or role == "weights")
            if position != subject and role != "weights":
                _kinship(found, name, info, x)
    _other_type(found, "output", y, x, op.converts or op.bounds_operands or not y.is_real)
    if op.converts:
        found.details["exact output type"] = _name(y)
    if y.quantized and not (op.moves and y.same_type(x)):
        _scales(found, "output", y, op.converts)
    if y.quantized:
        _kinship(found, "output", y, x)


def _other_type(found: Features, name: str, info: TensorInfo, x: TensorInfo, telling: bool) -> None:
    alike = _name(info) == _name(x)
    if telling:
        found.main[f"{name} type"] = "the same" if alike else _group(info)
    else:
        found.details[f"{name} type"] = "the same" if alike else "another"


def _scales(found: Features, name: str, info: TensorInfo, varies: bool) -> None:
    form = "for each block" if info.blocked else "one" if info.axis is None else "for each channel"
    (found.main if varies else found.details)[f"{name} scales"] = form
    if info.element.is_integer:
        zero_points = np.asarray(info.zero_point)
        low, high = int(zero_points.min()), int(zero_points.max())
        at_end = low in (info.element.lowest, info.element.highest)
        found.main[f"{name} zero point"] = (
            "several" if low < high else "0" if not low else "at an end" if at_end else "another"
        )
    if info.axis is not None:
        last = info.axis == info.rank - 1
        (found.main if info.blocked else found.details)[f"{name} scales run along"] = (
            "the last axis" if last else "another axis"
        )
    if info.axis is not None and (size := info.block_size):
        length = info.shape[info.axis]
        blocks = "one" if length <= size else "a short last one" if length % size else "whole"
        found.main[f"{name} blocks"] = blocks
        found.details[f"{name} block size"] = (
            "under 16" if size < 16 else str(size) if size in (16, 32) else "another"
        )
        found.details[f"{name} offsets"] = "none" if info.offset is None else "some"


def _kinship(found: Features, name: str, info: TensorInfo, x: TensorInfo) -> None:
    if x.quantized and x.axis is None and info.axis is None:
        shared = ["scale"] * (x.scale == info.scale) + ["zero point"] * (
            x.zero_point == info.zero_point
        )
        found.main[f"{name} shares"] = " and ".join(shared) or "nothing"


def _bias(found: Features, name: str, bias: TensorInfo, layer: Layer) -> None:
    x, weights = layer.inputs[:2]
    if bias.quantized:
        product = x.quantization.scale_range[1] * weights.quantization.scale_range[1]
        usual = abs(bias.quantization.scale_range[1] - product) <= 1e-4 * product
        found.main[f"{name} scale"] = "the product" if usual else "its own"
