"""The ways in which kernels round, to name the one that gives an output's bits."""

from collections.abc import Iterator
from typing import get_args

import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.core.coding import widen
from refkit.core.dtypes import Array
from refkit.core.floats import FORMATS, FloatFormat, Ties, format_of, round_to_integer
from refkit.core.layer import Layer
from refkit.judging.judge import exact_stored
from refkit.ops import axes_of, positions_of

_TIES: dict[Ties, str] = dict(
    zip(get_args(Ties), ("to even", "away from zero", "up", "down"), strict=True)
)
ODD_ONLY = "towards zero unless the last bit is odd"
TWICE = "twice, first to {}"


def scheme_of(output: Array, acceptance: Acceptance, layer: Layer | None) -> str:
    """The first that gives every defined element, as words that follow "rounds". Or nothing."""
    got, free = widen(output), acceptance.undefined
    with np.errstate(all="ignore"):
        for name, model in schemes(acceptance, layer):
            if ((got == model) | (np.isnan(got) & np.isnan(model)) | free).all():
                return name
    return ""


def schemes(acceptance: Acceptance, layer: Layer | None) -> Iterator[tuple[str, Array]]:
    """What each would store, from the commonest to the rarest."""
    info, exact = acceptance.info, exact_stored(acceptance)
    if exact.dtype.kind != "f":
        return
    element = info.element
    if element.is_float:
        models = _of_floats(exact, format_of(info.dtype))
    else:
        models = _of_codes(acceptance, layer)
    for name, model in models:
        yield name, model if info.is_float else np.clip(model, element.lowest, element.highest)


def _of_floats(exact: Array, target: FloatFormat) -> Iterator[tuple[str, Array]]:
    for ties, words in _TIES.items():
        yield f"ties {words}", target.round(exact, ties)
    finite, nearest = np.isfinite(exact), target.round(exact)
    cut = np.where(finite, target.truncate(exact), exact)
    yield "towards zero", cut
    for name in ("float32", "float16", "bfloat16"):
        if FORMATS[name].precision > target.precision:
            yield TWICE.format(name), target.round(FORMATS[name].round(exact))
    # A bias of the last bit alone, where 0x7FFF plus the last bit is due.
    odd = cut / target.ulp(cut) % 2 == 1
    yield ODD_ONLY, np.where(odd, nearest, cut)


def _of_codes(acceptance: Acceptance, layer: Layer | None) -> Iterator[tuple[str, Array]]:
    info = acceptance.info
    steps, zero = info.quantization.steps(acceptance.estimate.value), info.zero_points
    for ties, words in _TIES.items():
        yield f"ties {words}", round_to_integer(steps, ties) + zero
    yield "ties to even after adding the zero point", np.rint(steps + zero)
    yield "ties away from zero after adding the zero point", round_to_integer(steps + zero, "away")
    yield "down", np.floor(steps) + zero
    yield "towards zero", np.trunc(steps) + zero
    if layer is None or (unit := accumulator_unit(layer)) is None:
        return
    total, multiplier = np.rint(acceptance.estimate.value / unit), unit / info.scales
    fraction, exponent = np.frexp(multiplier)
    shift = 2.0 ** np.minimum(exponent, 0)
    high = np.floor(total * np.rint(fraction * 2**31) * 2.0 ** (np.maximum(exponent, 0) - 31) + 0.5)
    yield "twice in fixed point, as gemmlowp does", round_to_integer(high * shift, "away") + zero
    yield "twice in fixed point, with ties up", round_to_integer(high * shift, "up") + zero
    single = total.astype(np.float32) * multiplier.astype(np.float32)
    yield "a float32 product, with ties to even", np.rint(single.astype(np.float64)) + zero


def accumulator_unit(layer: Layer) -> Array | None:
    """The real value of 1 in the integer that a kernel rescales. It broadcasts to the output."""
    x, y, axes = layer.inputs[0], layer.outputs[0], axes_of(layer)
    if x.axis is not None or not all(t.has_integer_codes and not t.blocked for t in layer.tensors):
        return None
    if not (axes.multiplies or layer.variant == "mul"):
        return x.scales / (axes.terms or 1)
    weights = layer.inputs[1]
    if weights.axis is None:
        return x.scales * weights.scales
    if not positions_of(layer, "weights") or weights.scales.size != y.shape[axes.channel or -1]:
        return None
    return x.scales * weights.scales.reshape(per_channel(layer))


def per_channel(layer: Layer) -> tuple[int, ...]:
    """The shape in which a number for each channel broadcasts against the output."""
    rank = max(layer.outputs[0].rank, 1)
    return (-1,) + (1,) * (rank - 1 - (axes_of(layer).channel or -1) % rank)
