"""The kind of a layer's data, told from its values, so that literal data has one too."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from refkit.core.coding import widen
from refkit.core.dtypes import BOOL, ELEMENT_TYPES, Array, DType
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.coverage.pairs import Features
from refkit.ops import OPS, axes_of
from refkit.suite.generators import Generator, Random, Rows
from refkit.suite.stream import Stream
from refkit.suite.tensors import Source

ORDINARY = "ordinary"
# The main class of each kind that has one of its own.
_MAIN = {
    **dict.fromkeys(("with NaN", "with an infinity", "masked"), "not finite"),
    **dict.fromkeys(("large", "huge", "far above zero"), "large"),
    **dict.fromkeys(("negative", "far below zero"), "negative"),
    **dict.fromkeys(("tiny", "few values", "mostly zero"), "small"),
    **{kind: kind for kind in ("mostly true", "mostly false")},
}
_SHORT_CUTS = (0, 1, -1, 2, 3, 0.5)


def data_features(found: Features, layer: Layer, subject: int, sources: Sequence[Source]) -> None:
    op, axes = OPS[layer.op], axes_of(layer)
    reduces = axes.reduced and not axes.multiplies
    for position, source in zip(layer.positions, sources, strict=True):
        name, role = op.input_name(position), op.input(position).role
        if role == "bias" or (position > subject + 1 and role not in ("index", "mask")):
            continue
        kind = data_kind(source, role == "index")
        main = _MAIN.get(kind, ORDINARY)
        if kind.startswith("far ") and reduces:
            main = "far from zero"
        if isinstance(source.data, Rows):
            main = "hidden in part" if "hidden" in kind else "uneven rows"
            if role == "mask":
                found.details[f"exact data of {name}"] = kind
        if role == "weights":
            found.main[f"data of {name}"] = ORDINARY if kind == ORDINARY else "another kind"
            continue
        if (position == subject and not op.moves) or role == "mask":
            found.main[f"data of {name}"] = main
        if position == subject and layer.inputs[position].is_plain_integer and main == "large":
            # Each integer type has its own way to lose the upper bits.
            found.details["large values in"] = f"{source.info.dtype} {layer.variant}".strip()
        if position == subject and op.moves:
            found.details[f"data of {name}"] = main
        elif position == subject:
            found.details[f"exact data of {name}"] = (
                "one value" if kind.startswith("all ") else kind
            )
        elif role == "index" or (source.info.size == 1 and kind.startswith("all ")):
            found.details[f"data of {name}"] = kind
        elif role != "mask":
            found.details[f"data of {name}"] = "one value" if kind.startswith("all ") else main


def data_kind(source: Source, is_index: bool = False) -> str:
    data, info = source.data, source.info
    if isinstance(data, Random) and not data.put:
        return ORDINARY
    if isinstance(data, Rows):
        return "rows that are " + ", ".join(data.of)
    zero = int(np.asarray(info.zero_point).flat[0]) if info.quantized else None
    if not isinstance(data, Generator):
        return _kind(widen(data).ravel(), info.dtype, zero, is_index)
    put = np.array(list(data.put.values()), float)
    if not np.isfinite(put).all():
        return "with NaN" if np.isnan(put).any() else "with an infinity"
    settings = _settings(data)
    return _generated_kind(type(data), settings, info.dtype, zero, is_index)


def _settings(data: Generator) -> tuple[tuple[str, object], ...]:
    return tuple((name, getattr(data, name)) for name in data.__struct_fields__ if name != "put")


@lru_cache(maxsize=4096)
def _generated_kind(
    generator: type[Generator],
    settings: tuple[tuple[str, object], ...],
    dtype: DType,
    zero: int | None,
    is_index: bool,
) -> str:
    """The kind of data that a generator gives, judged from a small sample."""
    info = TensorInfo((8, 8), dtype, None if zero is None else 1.0, zero or 0)
    values = generator(**dict(settings)).generate(Stream(), info, None)  # type: ignore[arg-type]
    return _kind(widen(values).ravel(), dtype, zero, is_index)


@np.errstate(all="ignore")
def _kind(stored: Array, dtype: DType, zero: int | None, is_index: bool) -> str:
    """`zero` is the zero point, if there is one."""
    values = stored.astype(float) - (zero or 0)
    low, high, rising = values.min(), values.max(), values.size > 2 and (np.diff(values) >= 0).all()
    if is_index:
        return ORDINARY if low < 0 else "ascending" if rising else "not negative"
    if dtype == BOOL:
        share = values.mean()
        return "mostly true" if share > 0.8 else "mostly false" if share < 0.2 else ORDINARY
    if np.isnan(low):
        return "with NaN"
    if np.isinf(low) or np.isinf(high):
        return "masked" if np.isinf(values).mean() > 0.4 else "with an infinity"
    if low == high:
        return f"all {low:g}" if low in _SHORT_CUTS else "all alike"
    if size := _size(stored, low, high, dtype, zero):
        return size
    if high < 0:
        return "negative"
    if np.mean(values == 0) > 0.5:
        return "mostly zero"
    if 4 * np.unique(values).size <= values.size:
        return "few values"
    return "ascending" if rising else "positive" if low > 0 else ORDINARY


def _size(stored: Array, low: float, high: float, dtype: DType, zero: int | None) -> str:
    element, reach = ELEMENT_TYPES[dtype], max(-low, high)
    if zero is not None:
        at_ends = (stored <= element.lowest + 2) | (stored >= element.highest - 1)
        return "large" if at_ends.mean() > 0.5 else ""
    if reach > (10 if element.is_float else 1.5 * element.highest**0.5):
        if 3 * (high - low) < reach:
            return "far below zero" if high < 0 else "far above zero"
        if element.is_float and not 2**8 < reach <= 2**13:
            # From 256 on, a square overflows in float16.
            return "huge" if reach > 2**8 else "fairly large"
        return "large"
    return "tiny" if reach < 0.1 else ""
