"""Faults that show in where the wrong elements lie."""

import math

import numpy as np

from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.runner.diagnosis.finding import Diagnosis
from refkit.runner.evidence import Evidence

# A place is named only if errors scattered at random would keep to it less often than this.
_CHANCE = 1e-4
_BLOCKS = (4, 8, 16, 32, 64, 128)


def place(evidence: Evidence) -> Diagnosis | None:
    layer, wrong = evidence.layer, evidence.wrong
    # In data that someone laid out, a place may only be where the hard values were put.
    if layer is None or not (evidence.is_random or not evidence.acceptance.estimate.arithmetic):
        return None
    if not wrong.any():
        return None
    tests = (_border, _after_first_batch, _after_first_channel, _tail)
    return next(filter(None, (test(layer, wrong) for test in tests)), None)


def _telling(wrong: Array, inside: int) -> bool:
    """Whether it means anything that all errors lie among so many of the elements."""
    count = int(wrong.sum())
    by_chance = math.lgamma(inside + 1) - math.lgamma(inside - count + 1)
    by_chance -= math.lgamma(wrong.size + 1) - math.lgamma(wrong.size - count + 1)
    return by_chance < math.log(_CHANCE)


def _border(layer: Layer, wrong: Array) -> Diagnosis | None:
    margins = _margins(layer)
    if not margins:
        return None
    ends = zip(margins, wrong.shape, strict=True)
    interior = wrong[tuple(slice(before, max(n - after, 0)) for (before, after), n in ends)]
    if interior.any() or not _telling(wrong, wrong.size - interior.size):
        return None
    detail = f"All errors lie on the border; the {interior.size:,} elements inside it are right."
    return Diagnosis("border", "Wrong only on the border", detail)


def _margins(layer: Layer) -> list[tuple[int, int]]:
    """Along each axis, how many outputs at either end can reach beyond the input."""
    attrs = layer.attrs
    if layer.op == "Pad":
        return list(attrs.padding)
    if not hasattr(attrs, "layout"):
        return []
    first = 1 if attrs.layout == "nhwc" else 2
    margins = [(0, 0)] * 4
    for side, axis in enumerate((first, first + 1)):
        if layer.op == "Resize":
            reach = math.ceil(layer.outputs[0].shape[axis] / layer.inputs[0].shape[axis])
            margins[axis] = (reach // 2, reach)
        else:
            before, after = attrs.padding[2 * side : 2 * side + 2]
            stride, overhang = attrs.stride[side], getattr(attrs, "rounding", "") == "ceil"
            margins[axis] = (math.ceil(before / stride), math.ceil(after / stride) + overhang)
    return margins


def _after_first(wrong: Array, parts: Array) -> bool:
    """`parts` has a row for each batch or channel. The first is right, and most others are not."""
    spoilt = np.asarray(parts.any(axis=1))
    if len(parts) < 2 or spoilt[0] or spoilt[1:].mean() < 0.6:
        return False
    return _telling(wrong, wrong.size - parts.shape[1])


def _after_first_batch(layer: Layer, wrong: Array) -> Diagnosis | None:
    if wrong.ndim < 2 or layer.op == "Concat":
        return None
    leading = {"BatchMatMul": wrong.ndim - 2, "FullyConnected": wrong.ndim - 1}.get(layer.op, 1)
    for axes in dict.fromkeys((1, leading or 1)):
        batches = math.prod(wrong.shape[:axes])
        if _after_first(wrong, wrong.reshape(batches, -1)):
            detail = f"The first of {batches} batches is right."
            return Diagnosis("batch", "Wrong only after the first batch", detail)
    return None


def _after_first_channel(layer: Layer, wrong: Array) -> Diagnosis | None:
    axis = 1 if getattr(layer.attrs, "layout", "") == "nchw" else -1
    if layer.op == "BatchNormalization":
        axis = layer.attrs.axis
    if layer.op in ("Quantize", "Dequantize"):
        axis = next((info.axis for info in layer.tensors if info.axis is not None), axis)
    if wrong.ndim < 1 or wrong.shape[axis] < 3 or layer.op == "Concat":
        return None
    if not _after_first(wrong, np.moveaxis(wrong, axis, 0).reshape(wrong.shape[axis], -1)):
        return None
    detail = f"The first of {wrong.shape[axis]} channels (axis {axis % wrong.ndim}) is right."
    return Diagnosis("channel", "Wrong only after the first channel", detail)


def _tail(_: Layer, wrong: Array) -> Diagnosis | None:
    """Along an axis, or along the last axes as a kernel sees them: as one."""
    views = [(f"axis {a}", np.moveaxis(wrong, a, -1)) for a in reversed(range(wrong.ndim))]
    for axis in reversed(range(wrong.ndim - 1)):
        name = f"axes {axis} to {wrong.ndim - 1} as one" if axis else "the flat tensor"
        views.append((name, wrong.reshape(*wrong.shape[:axis], -1)))
    found = []
    for name, view in views:
        length = view.shape[-1]
        spoilt = np.asarray(view.any(axis=tuple(range(view.ndim - 1))))
        count = length - int(spoilt.argmax())
        blocks = [block for block in _BLOCKS if block < length and length % block == count]
        fits = blocks or (count == 1 and length > 3)
        if fits and spoilt[-count:].mean() > 0.5 and _telling(wrong, wrong.size // length * count):
            left = f", which blocks of {blocks[0]} leave over" if blocks else ""
            detail = f"All errors lie in the last {count} of {length:,} along {name}{left}."
            found.append((count / length, detail))
    if not found:
        return None
    detail = min(found, key=lambda one: one[0])[1]
    return Diagnosis("tail", "Wrong only in the last elements of an axis", detail)
