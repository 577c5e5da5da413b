"""The small acts of which faults are made."""

from typing import Any

import numpy as np

from refkit.core.dtypes import Array
from refkit.core.floats import FORMATS, round_to_integer


def index(x: Array, axis: int | None) -> Array:
    """Each element's place along an axis, or in the flattened tensor."""
    if axis is None or not x.ndim:
        return np.arange(x.size).reshape(x.shape)
    return np.arange(x.shape[axis]).reshape(-1, *[1] * (x.ndim - 1 - axis % x.ndim))


def leftover(x: Array, axis: int | None, width: int) -> Array:
    """The elements after the last whole block, if there is a whole block."""
    places = index(x, axis)
    return (places >= places.size // width * width) & (places.size > width)


def without_tail(x: Array, axis: int | None, width: int, fill: float = 0) -> Array:
    return np.where(leftover(x, axis, width), fill, x)


def first_only(x: Array, axis: int = 0) -> Array:
    """The first slice in place of every slice."""
    return np.broadcast_to(x.take([0], axis), x.shape)


def restarted(x: Array, axis: int | None, period: int) -> Array:
    """An index that goes back to zero with each block."""
    return x.take(index(x, axis).ravel() % period, axis).reshape(x.shape)


def narrowed(x: Any, format_name: str) -> Array:
    return FORMATS[format_name].round(np.asarray(x, np.float64))


def chopped(x: Array, format_name: str) -> Array:
    """Cut towards zero, where rounding was due."""
    ulp = FORMATS[format_name].ulp(x)
    return np.where(np.isfinite(x), np.trunc(x / ulp) * ulp, x)


def flushed(x: Array, format_name: str) -> Array:
    return np.where(np.abs(x) < FORMATS[format_name].smallest_normal, 0 * x, x)


def whole(x: Array) -> Array:
    return round_to_integer(np.asarray(x, np.float64), "away")


def floored(x: Array) -> Array:
    """A whole number stays, though float64 has left it a hair low."""
    return np.floor(np.round(x, 6))


def truncated(x: Array) -> Array:
    return np.sign(x) * floored(np.abs(x))


def wrapped(x: Array, bits: int) -> Array:
    """Two's complement overflow."""
    return (x + 2 ** (bits - 1)) % 2**bits - 2 ** (bits - 1)


def saturated(x: Array, bits: int) -> Array:
    return np.clip(x, -(2 ** (bits - 1)), 2 ** (bits - 1) - 1)


def few_bits(x: Any, bits: int) -> Array:
    """A multiplier with a short mantissa."""
    mantissa, exponent = np.frexp(x)
    return np.ldexp(np.round(mantissa * 2**bits), exponent - bits)


def through_float32(x: Array) -> Array:
    return x.astype(np.float32).astype(np.int64)


def through_float64(x: Array) -> Array:
    return x.astype(np.float64).astype(np.int64)
