"""The same values, laid out in memory as a framework's views are."""

import numpy as np
from numpy.lib.stride_tricks import as_strided

from refkit.core.dtypes import Array, bits_of, clear_spare_bits, same_bits
from refkit.core.spelling import View


def laid_out(x: Array, view: View | None, position: int = 0) -> Array:
    """A writable copy. Inputs at odd positions lie in another way."""
    if view is None or not x.ndim or not x.size:
        return x.copy()
    if view == "broadcast":
        return _broadcast(x)
    if view in ("sliced", "padded"):
        return _sliced(x, step=2 if view == "sliced" and not position % 2 else 1)
    if view == "column_major":
        return x.copy("F")
    if view == "reversed":
        # Whole rows come in reverse order, or the elements of each row do.
        axes = -1 if position % 2 or x.size == x.shape[-1] else tuple(range(x.ndim - 1))
        return np.flip(np.flip(x, axes).copy(), axes)
    order = list(range(x.ndim))
    # The last two axes change places, or the second goes last, as channels do.
    order.append(order.pop(1 if x.ndim > 2 and position % 2 != (x.ndim > 3) else -min(2, x.ndim)))
    return x.transpose(order).copy().transpose(np.argsort(order))


def _sliced(x: Array, step: int) -> Array:
    """A view of x's values inside a larger buffer of set bits, which is NaN in most floats.

    An axis of length 1 then has a stride that no dense array would give it.
    """
    spans = [*(slice(1, 1 + n) for n in x.shape[:-1]), slice(1, 1 + step * x.shape[-1], step)]
    buffer = np.empty([span.stop + 1 for span in spans], x.dtype)
    buffer.view(np.uint8).fill(1 if x.dtype == np.bool_ else 255)
    view = clear_spare_bits(buffer)[tuple(spans)]
    view[...] = x
    return view


def _broadcast(x: Array) -> Array:
    """A view of x's values with a stride of 0 along each axis on which they repeat."""
    held = x
    for axis in range(x.ndim):
        first = held.take([0], axis)
        held = first if same_bits(np.broadcast_to(first, held.shape), held) else held
    bits = np.broadcast_to(own := bits_of(held.copy()), x.shape)
    return as_strided(own, bits.shape, bits.strides).view(x.dtype)
