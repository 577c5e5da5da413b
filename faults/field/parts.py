"""What real kernels and compilers know of a layer, and several faults need."""

import math

import numpy as np

from faults.call import Call, Site
from refkit.core.dtypes import BOOL, Array
from refkit.ops import OPS
from refkit.ops.attention import causal_mask, scale_of

_VIEWS = "Reshape Transpose StridedSlice Split"


def rows(s: Site) -> int:
    """Of the matrix product that a fully connected layer or a convolution is."""
    return s.size // s.channels


def is_pointwise(s: Site) -> bool:
    """Whether a convolution is a plain matrix product."""
    return s.window == s.attrs.stride == (1, 1) and not any(s.attrs.padding)


def spans(s: Site) -> list[int]:
    """The window's height and width, dilated."""
    return [(n - 1) * step + 1 for n, step in zip(s.window, s.attrs.dilation, strict=True)]


def spatial_pad(s: Site) -> Site | None:
    """The Pad that feeds this layer alone, if it adds a constant around each image and no more."""
    pad = s.fused_with("Pad")
    if not pad or pad.attrs.mode != "constant":
        return None
    batch, *_, channels = (pad.attrs.padding[axis] for axis in s.axes)
    return None if any(batch) or any(channels) else pad


def unpadded(c: Call) -> Array:
    """One where the Pad before this layer put data, and zero where it put padding."""
    return c.before.exact(np.ones(c.before.shape), value=0.0)


def reduced_axes(s: Site) -> list[int]:
    return sorted(axis % s.rank for axis in s.attrs.axes)


def view(s: Site, position: int = 0) -> tuple[Site, Array] | None:
    """For an input that a runtime with strides need not copy: the layer that reads the buffer
    under it, and where each of the input's elements lies in that buffer."""
    last = s.fed_by(_VIEWS, position)
    if not last:
        return None
    assert s.node and last.node
    first, places = view(last) or (last, np.arange(last.source.size).reshape(last.shape))
    moved = OPS[last.layer.op].reference(last.layer, [places])
    return first, moved[last.node.outputs.index(s.node.inputs[position])]


def head_size(s: Site) -> int | None:
    """Of an attention whose keys and values are equally wide, as fused kernels need."""
    return s.shape[3] if s.shape[3] == s.inputs[2].shape[3] else None


def mask_of(s: Site) -> tuple[int, ...] | None:
    """The shape of an attention's float mask, as [B, H, L, S]."""
    mask = s.inputs[3] if len(s.inputs) > 3 else None
    return (1,) * (4 - mask.rank) + mask.shape if mask and mask.is_float else None


def scores(c: Call) -> Array:
    """What an attention's softmax reads, with −∞ for a hidden key."""
    q, k, _, mask, lengths = (*c.values, None, None)[:5]
    y = scale_of(c.layer) * q @ np.repeat(k, q.shape[1] // k.shape[1], 1).mT
    if cap := c.attrs.softcap:
        y = cap * np.tanh(y / cap)
    if mask is not None:
        y = np.where(mask, y, -math.inf) if c.inputs[3].dtype == BOOL else y + mask
    if lengths is not None:
        y = np.where(np.arange(k.shape[2]) < lengths.reshape(-1, 1, 1, 1), y, -math.inf)
    return np.where(causal_mask(c.layer), y, -math.inf)
