"""Correct ways to add up products along the last axis, each in float32 unless told otherwise."""

import numpy as np


def single(x):
    return np.asarray(x).astype(np.float32)


def running(terms, start, rounded=single):
    """Each term in turn. It is added exactly and the sum is then rounded."""
    if rounded is single and terms.dtype == np.float32:
        first = np.broadcast_to(single(start), terms.shape[:-1])[..., None]
        return np.cumsum(np.concatenate([first, terms], -1), -1, np.float32)[..., -1]
    total = start
    for term in np.moveaxis(terms, -1, 0):
        total = rounded(np.add(total, term, dtype=np.float64))
    return total


def _in_groups(terms, size):
    padding = [(0, 0)] * (terms.ndim - 1) + [(0, -terms.shape[-1] % size)]
    return np.pad(terms, padding).reshape(*terms.shape[:-1], -1, size)


def pairwise(a, b, bias):
    terms = a * b
    while terms.shape[-1] > 1:
        pairs = _in_groups(terms, 2)
        terms = pairs[..., 0] + pairs[..., 1]
    return terms[..., 0] + bias


ORDERS = {
    "sequential": lambda a, b, bias: running(a * b, 0) + bias,
    "reversed": lambda a, b, bias: running((a * b)[..., ::-1], 0) + bias,
    "pairwise": pairwise,
    "fused multiply-add": lambda a, b, bias: running(a.astype(np.float64) * b, bias),
    "bias first": lambda a, b, bias: running(a * b, bias),
    "blocked": lambda a, b, bias: running(running(_in_groups(a * b, 8), 0), bias),
    "vector lanes": lambda a, b, bias: running(running(_in_groups(a * b, 8).mT, 0), 0) + bias,
}


def narrowed(dtype):
    return lambda x: single(single(x).astype(dtype))


def cut(bits, rounds=False):
    """Drops the last bits of float32 values: 13 leave TF32, and 16 bfloat16."""

    def narrow(x):
        kept = (single(x).view(np.uint32) + (rounds << bits - 1)) >> bits << bits
        return np.where(np.isnan(x), x, kept.view(np.float32))

    return narrow


def truncated(x):
    """float64 to float32, towards zero."""
    nearest = single(x)
    return np.where(np.abs(nearest) > np.abs(x), np.nextafter(nearest, single(0)), nearest)
