"""The ops that only move or choose elements, as PyTorch's operators on stored values."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import torch
from torch.nn import functional

from refkit.core.layer import Layer
from refkit.ops.slicing import sliced_ranges

Tensor: TypeAlias = Any

_REDUCTIONS = {"mul": "prod", "max": "amax", "min": "amin"}


def in_nchw(operator: Callable[..., Tensor]) -> Callable[..., Tensor]:
    """A permuted NHWC tensor is `channels_last`, for which PyTorch has kernels of their own."""

    def run(layer: Layer, x: Tensor, *others: Tensor) -> Tensor:
        if layer.attrs.layout[1] == "c":
            return operator(layer, x, *others)
        return operator(layer, x.movedim(-1, 1), *others).movedim(1, -1)

    return run


def _from_start(indices: Tensor, lengths: int | Sequence[int]) -> Tensor:
    return torch.where(indices < 0, indices + indices.new_tensor(lengths), indices)


def gather(layer: Layer, x: Tensor, indices: Tensor) -> Tensor:
    axis = layer.attrs.axis
    places = _from_start(indices, x.shape[axis]).flatten()
    return x.index_select(axis, places).reshape(layer.outputs[0].shape)


def _gather_elements(layer: Layer, x: Tensor, indices: Tensor) -> Tensor:
    return x.gather(layer.attrs.axis, _from_start(indices, x.shape[layer.attrs.axis]))


def _gather_nd(layer: Layer, x: Tensor, indices: Tensor) -> Tensor:
    batches = (
        torch.arange(length, device=x.device).reshape(length, *[1] * (indices.ndim - 2 - axis))
        for axis, length in enumerate(x.shape[: layer.attrs.batch_dims])
    )
    return x[*batches, *indices.unbind(-1)]


def _scatter_nd(layer: Layer, x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    function, count = layer.attrs.function, indices.shape[-1]
    if function not in _REDUCTIONS:
        return x.index_put(indices.unbind(-1), updates, accumulate=function == "add")
    # scatter_reduce indexes one axis.
    rows, lengths = x.flatten(0, count - 1), x.shape[:count]
    strides = indices.new_tensor(torch.empty(lengths, device="meta").stride())
    places = (_from_start(indices, lengths) * strides).sum(-1).reshape(-1, *[1] * (rows.ndim - 1))
    slices = updates.reshape(len(places), *rows.shape[1:])
    y = rows.scatter_reduce(0, places.expand(slices.shape), slices, _REDUCTIONS[function])
    return y.reshape(x.shape)


def _strided_slice(layer: Layer, x: Tensor) -> Tensor:
    """PyTorch's slices run only forwards."""
    ranges = sliced_ranges(layer)
    forwards = ((each if each.step > 0 else each[::-1]) or range(0) for each in ranges)
    x = x[tuple(slice(each.start, each.stop, min(each.step, each.stop or 1)) for each in forwards)]
    backwards = [axis for axis, each in enumerate(ranges) if each.step < 0]
    return x.flip(backwards) if backwards else x


@in_nchw
def _depth_to_space(layer: Layer, x: Tensor) -> Tensor:
    block = layer.attrs.block_size
    if layer.attrs.mode == "dcr":
        x = x.unflatten(1, (block**2, x.shape[1] // block**2)).transpose(1, 2).flatten(1, 2)
    return functional.pixel_shuffle(x, block)


@in_nchw
def _space_to_depth(layer: Layer, x: Tensor) -> Tensor:
    block = layer.attrs.block_size
    y = functional.pixel_unshuffle(x, block)
    if layer.attrs.mode == "crd":
        return y
    return y.unflatten(1, (x.shape[1], block**2)).transpose(1, 2).flatten(1, 2)


def _as_indices(layer: Layer, found: Tensor) -> Tensor:
    return found.to(getattr(torch, layer.outputs[-1].dtype.name))


def _arg_min_max(layer: Layer, x: Tensor) -> Tensor:
    find = torch.argmax if layer.attrs.function == "max" else torch.argmin
    return _as_indices(layer, find(x, layer.attrs.axis, layer.attrs.keep_dims))


def _top_k(layer: Layer, x: Tensor) -> list[Tensor]:
    values, found = x.topk(layer.attrs.k, layer.attrs.axis, layer.attrs.largest)
    return [values, _as_indices(layer, found)]


# Codes have the order of the values that they stand for.
MOVES: dict[str, Callable[..., Tensor | Sequence[Tensor]]] = {
    "ArgMinMax": _arg_min_max,
    "BroadcastTo": lambda layer, x: x.broadcast_to(layer.attrs.shape),
    "DepthToSpace": _depth_to_space,
    "Gather": gather,
    "GatherElements": _gather_elements,
    "GatherNd": _gather_nd,
    "Reshape": lambda layer, x: x.reshape(layer.attrs.shape),
    "ScatterNd": _scatter_nd,
    "SpaceToDepth": _space_to_depth,
    "Split": lambda layer, x: x.split(layer.attrs.sizes, layer.attrs.axis),
    "StridedSlice": _strided_slice,
    "Tile": lambda layer, x: x.repeat(layer.attrs.multiples),
    "TopK": _top_k,
    "Transpose": lambda layer, x: x.permute(layer.attrs.permutation),
}
