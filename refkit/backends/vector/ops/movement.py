"""Ops that move elements. Each is a copy between two views."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, TypeAlias

import numpy as np

from refkit.backends.vector.codecs import working_type
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.tensors import KernelTensor
from refkit.backends.vector.values import View, known
from refkit.backends.vector.windows import as_nhwc
from refkit.core.dtypes import Shape
from refkit.ops.permute import axis_order

Padding: TypeAlias = Sequence[tuple[int, int]]
Region: TypeAlias = tuple[slice, ...]


def _interior(shape: Shape, padding: Padding) -> Region:
    return tuple(slice(a, length - b) for length, (a, b) in zip(shape, padding, strict=True))


def _borders(shape: Shape, padding: Padding) -> Iterator[Region]:
    """Slabs that cover the padding once."""
    inside = _interior(shape, padding)
    for axis, (before, after) in enumerate(padding):
        if before:
            yield (*inside[:axis], slice(0, before))
        if after:
            yield (*inside[:axis], slice(-after, None))


@plans("Reshape")
def _reshape(plan: Plan, attrs: Any) -> None:
    plan.store(plan.inputs[0].view.reshape(*attrs.shape), plan.outputs[0].view)


@plans("Transpose")
def _transpose(plan: Plan, attrs: Any) -> None:
    plan.store(plan.inputs[0].transpose(attrs.permutation).view, plan.outputs[0].view)


@plans("Concat")
def _concat(plan: Plan, attrs: Any) -> None:
    (y,), start = plan.outputs, 0
    axis = attrs.axis % y.info.rank
    for x in plan.inputs:
        plan.transfer(x, y[(slice(None),) * axis + (slice(start, start + x.shape[axis]),)])
        start += x.shape[axis]


@plans("Split")
def _split(plan: Plan, attrs: Any) -> None:
    x, start = plan.inputs[0].around(attrs.axis), 0
    for y, size in zip(plan.outputs, attrs.sizes, strict=True):
        plan.store(x.view[:, start : start + size], y.around(attrs.axis).view)
        start += size


@plans("StridedSlice")
def _strided_slice(plan: Plan, attrs: Any) -> None:
    slices = tuple(map(slice, attrs.begin, attrs.end, attrs.stride))
    plan.store(plan.inputs[0][slices].view, plan.outputs[0].view)


@plans("BroadcastTo")
def _broadcast_to(plan: Plan, attrs: Any) -> None:
    plan.store(plan.inputs[0].view, plan.outputs[0].view)


@plans("Tile")
def _tile(plan: Plan, attrs: Any) -> None:
    (x,), (y,) = plan.inputs, plan.outputs
    once = chain(*((1, length) for length in x.shape))
    repeated = chain(*zip(attrs.multiples, x.shape, strict=True))
    plan.store(x.view.reshape(*once), y.view.reshape(*repeated))


def _blocks(attrs: Any, deep: KernelTensor, wide: KernelTensor) -> tuple[View, View]:
    """Both images as [N, H, row of a block, W, column of a block, C]."""
    deep, wide = as_nhwc(deep, attrs.layout), as_nhwc(wide, attrs.layout)
    (n, h, w, _), b, c = deep.shape, attrs.block_size, wide.shape[3]
    if attrs.mode == "dcr":
        deep = deep.reshape(n, h, w, b, b, c).transpose((0, 1, 3, 2, 4, 5))
    else:
        deep = deep.reshape(n, h, w, c, b, b).transpose((0, 1, 4, 2, 5, 3))
    return deep.view, wide.view.reshape(*deep.shape)


@plans("DepthToSpace")
def _depth_to_space(plan: Plan, attrs: Any) -> None:
    plan.store(*_blocks(attrs, plan.inputs[0], plan.outputs[0]))


@plans("SpaceToDepth")
def _space_to_depth(plan: Plan, attrs: Any) -> None:
    deep, wide = _blocks(attrs, plan.outputs[0], plan.inputs[0])
    plan.store(wide, deep)


@plans("Pad")
def _pad(plan: Plan, attrs: Any) -> None:
    (x,), (y,) = plan.inputs, plan.outputs
    if attrs.mode == "constant":
        plan.transfer(x, y[_interior(y.shape, attrs.padding)])
        for border in _borders(y.shape, attrs.padding):
            plan.write(known(attrs.value, working_type(y)), y[border])
        return
    for axis, pair in enumerate(attrs.padding):
        if any(pair):
            x = x.take(axis, np.pad(np.arange(x.shape[axis]), pair, attrs.mode))
    plan.transfer(x, y)


@plans("Permute")
def _permute(plan: Plan, attrs: Any) -> None:
    (source, *destination), (y,) = plan.inputs, plan.outputs
    none = ((0, 0),) * y.info.rank
    padding = attrs.destination_padding or none
    for border in _borders(y.shape, padding):
        kept = destination[0][border].view if destination else known(0, y.view.dtype)
        plan.store(kept, y[border].view)
    moved = source[_interior(source.shape, attrs.source_padding or none)]
    moved, inside = moved.transpose(axis_order(plan.layer)), y[_interior(y.shape, padding)]
    if moved.view.dtype == inside.view.dtype:
        plan.store(moved.view, inside.view)
    else:
        plan.recode(moved, inside)
