"""Seeded generators of stored values: codes, for a quantized tensor."""

import math
from functools import lru_cache
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

from refkit.core.coding import saturate
from refkit.core.dtypes import BOOL, INT8, Array, everywhere, integer_range
from refkit.core.errors import TensorError
from refkit.core.floats import format_of
from refkit.core.tensor import TensorInfo
from refkit.ops.base.declaration import Domain
from refkit.suite.literals import from_numbers, stored_as
from refkit.suite.stream import Stream

Number = int | float
_Range = tuple[Any, Any]
# Fewer distinct values than this make errors too alike for the judge's statistics.
_ENOUGH_VALUES = 32
_EVERYTHING = Domain(-math.inf, math.inf)


class Generator(
    msgspec.Struct,
    frozen=True,
    kw_only=True,
    forbid_unknown_fields=True,
    tag_field="generator",
    tag=str.lower,
):
    put: Annotated[
        dict[str, Number],
        msgspec.Meta(description="Values to set afterwards, by flat index; -1 is the last."),
    ] = {}

    def values(self, stream: Stream, info: TensorInfo, domain: Domain | None) -> Array:
        """Generate flat values, either widened or in the tensor's dtype."""
        raise NotImplementedError

    def is_random(self, info: TensorInfo) -> bool:
        """Whether elements are independent and varied enough for the judge's statistics."""
        return False

    def check(self, info: TensorInfo) -> None:
        """Raise `TensorError` if the settings do not suit the tensor."""
        if self.put:
            from_numbers(list(self.put.values()), info.dtype)
        for index in self.put:
            if not index.removeprefix("-").isdecimal() or not -info.size <= int(index) < info.size:
                raise TensorError(f"put: {index!r} is not an index into {info.size} elements")

    def generate(self, stream: Stream, info: TensorInfo, domain: Domain | None) -> Array:
        flat = self.values(stream, info, domain)
        flat = np.array(flat) if flat.dtype == info.dtype else stored_as(flat, info.dtype)
        self.put_into(flat)
        return flat.reshape(info.shape)

    def put_into(self, flat: Array) -> None:
        if self.put:
            flat[list(map(int, self.put))] = from_numbers(list(self.put.values()), flat.dtype)


def _distinct_values(low: float, high: float, info: TensorInfo) -> float:
    if not info.element.is_float:
        return high - low + 1
    return (high - low) / float(format_of(info.dtype).ulp(np.array(max(-low, high))))


def _check_range(low: Number, high: Number, info: TensorInfo) -> None:
    from_numbers([low, high], info.dtype)
    if not -math.inf < low <= high < math.inf:
        raise TensorError(f"low and high are finite, and low <= high; got {low} and {high}")


class Random(Generator, frozen=True):
    """Uniform over a range that suits the op. This is what a tensor without data gets."""

    def is_random(self, info: TensorInfo) -> bool:
        return True

    def values(self, stream: Stream, info: TensorInfo, domain: Domain | None) -> Array:
        fractions = stream.fractions(info.size)
        if info.element.is_float:
            # Codes take their whole range, as the scale is there to let them.
            domain = _EVERYTHING if info.quantized else domain or Domain(-4, 4)
            largest = format_of(info.dtype).largest
            low, high, gap = max(domain.low, -largest), min(domain.high, largest), domain.gap
            return _skipping_gap(fractions, (low, min(high, -gap)), (max(low, gap), high))
        parts = _code_parts(info, domain) if info.blocked else _known_code_parts(info, domain)
        offsets = _skipping_gap(fractions.reshape(info.shape), *parts)
        return saturate(np.floor(offsets) + info.zero_points, info).ravel()


def _code_parts(info: TensorInfo, domain: Domain | None) -> tuple[_Range, _Range]:
    """Each code owns the unit interval above it. Zero belongs to the upper part, if to any."""
    low, high, gap = _code_range(info, domain)
    return (low, np.minimum(high + 1, 1 - np.maximum(gap, 1))), (np.maximum(low, gap), high + 1)


_known_code_parts = lru_cache(maxsize=64)(_code_parts)


def _code_range(info: TensorInfo, domain: Domain | None) -> tuple[Any, Any, Any]:
    """A domain in steps from the zero point, narrowed to what the dtype holds."""
    lowest, highest = integer_range(info.dtype)
    if (info.constant or (domain and domain.is_weights)) and info.quantized and info.dtype == INT8:
        lowest += info.quantization.symmetric  # formats keep -128 out of symmetric weights
    low, high = (end - info.zero_points.astype(float) for end in (lowest, highest))
    if info.blocked or (domain is None and (info.is_compressed or not info.is_plain_integer)):
        return low, high, 0
    # Plain integers stay small enough that a product of two cannot overflow.
    domain = domain or Domain(-(highest**0.5), highest**0.5)
    first, last, gap = (end / info.scales for end in (domain.low, domain.high, domain.gap))
    first, last = np.maximum(low, np.ceil(first)), np.minimum(high, np.floor(last))
    low, high = np.where(first < last, first, low), np.where(first < last, last, high)
    return low, high, np.ceil(np.minimum(gap, np.maximum(-low, high) / 2))


def _skipping_gap(fractions: Array, below: _Range, above: _Range) -> Array:
    """Spread fractions evenly over two ranges, either of which may be empty."""
    (low, below_end), (above_start, high) = below, above
    if everywhere((below_end == 0) & (above_start == 0) & (low <= 0) & (high >= 0)):
        return low + fractions * (high - low)
    first, second = np.maximum(below_end - low, 0), np.maximum(high - above_start, 0)
    position = fractions * (first + second)
    return np.where(position < first, low + position, above_start + (position - first))


class Uniform(Generator, frozen=True):
    """Uniform from `low` to `high`, both included for integers."""

    low: Number
    high: Number

    def check(self, info: TensorInfo) -> None:
        super().check(info)
        _check_range(self.low, self.high, info)

    def is_random(self, info: TensorInfo) -> bool:
        return _distinct_values(self.low, self.high, info) >= _ENOUGH_VALUES

    def values(self, stream: Stream, info: TensorInfo, domain: Domain | None) -> Array:
        if info.element.is_float:
            return self.low + (self.high - self.low) * stream.fractions(info.size)
        return stream.integers(info.size, int(self.low), int(self.high))


class Normal(Generator, frozen=True):
    """Bell-shaped about `mean`, within six times `deviation`: a sum of twelve uniform values."""

    mean: float = 0
    deviation: float = 1

    def check(self, info: TensorInfo) -> None:
        super().check(info)
        if not (math.isfinite(self.mean) and 0 < self.deviation < math.inf):
            raise TensorError("mean is finite, and deviation is positive and finite")

    def is_random(self, info: TensorInfo) -> bool:
        reach = 2 * self.deviation
        return _distinct_values(self.mean - reach, self.mean + reach, info) >= _ENOUGH_VALUES

    def values(self, stream: Stream, info: TensorInfo, domain: Domain | None) -> Array:
        return self.mean + self.deviation * (stream.sums(info.size, 12) - 6)


class Magnitudes(Generator, frozen=True):
    """Spread evenly over the binary exponents from 2^`low` up to 2^`high`, `signed` or not."""

    low: int
    high: int
    signed: bool = True

    def check(self, info: TensorInfo) -> None:
        super().check(info)
        top = format_of(info.dtype).max_exponent if info.element.is_float else info.element.bits
        if not -150 <= self.low < self.high <= top:
            raise TensorError(f"exponents for {info.dtype} keep -150 <= low < high <= {top}")

    def values(self, stream: Stream, info: TensorInfo, domain: Domain | None) -> Array:
        exponents = stream.integers(info.size, self.low, self.high - 1)
        values = np.ldexp(1 + stream.fractions(info.size), exponents.astype(np.int32))
        return values * stream.signs(info.size) if self.signed else values


class Exact(Generator, frozen=True):
    """Whole numbers from 1 to `limit`, of either sign, about the zero point.

    Every order of summation gives the same result on them, so one dropped term shows.
    """

    limit: Annotated[int, msgspec.Meta(ge=1, le=2**24)] = 3

    def check(self, info: TensorInfo) -> None:
        super().check(info)
        if info.size:
            ends = [info.zero_points.min() - self.limit, info.zero_points.max() + self.limit]
            from_numbers(list(map(int, ends)), info.dtype)

    def values(self, stream: Stream, info: TensorInfo, domain: Domain | None) -> Array:
        offsets = stream.integers(info.size, 1, self.limit) * stream.signs(info.size)
        return (offsets.reshape(info.shape) + info.zero_points).ravel().astype(np.float64)


class Choice(Generator, frozen=True):
    """Each of `of` equally often, in random order."""

    of: Annotated[tuple[Number, ...], msgspec.Meta(min_length=1)]

    def check(self, info: TensorInfo) -> None:
        super().check(info)
        from_numbers(self.of, info.dtype)

    def values(self, stream: Stream, info: TensorInfo, domain: Domain | None) -> Array:
        return _dealt(from_numbers(self.of, info.dtype), stream, info.size)


def _dealt(values: Array, stream: Stream, count: int) -> Array:
    return stream.shuffled(np.resize(stream.shuffled(values), count))


class Ramp(Generator, frozen=True):
    """Even steps from `low` to `high`, in row-major order."""

    low: Number
    high: Number

    def check(self, info: TensorInfo) -> None:
        super().check(info)
        _check_range(self.low, self.high, info)

    def values(self, stream: Stream, info: TensorInfo, domain: Domain | None) -> Array:
        return self.low + np.arange(info.size) * float(self.high - self.low) / max(info.size - 1, 1)


RowForm = Literal[
    "plain", "low", "high", "wide", "equal", "zero", "peak", "trough",
    "hidden_start", "hidden_end", "hidden", "infinite",
]  # fmt: skip


class Rows(Generator, frozen=True):
    """Each row along `axes` takes one of the forms in `of`, which stray by `level` from ±4.

    What is hidden is −∞, the lowest integer, or false. Codes span their range, whatever the level.
    """

    of: Annotated[tuple[RowForm, ...], msgspec.Meta(min_length=1)]
    axes: Annotated[tuple[int, ...], msgspec.Meta(min_length=1)] = (-1,)
    level: Annotated[float, msgspec.Meta(gt=0, le=1e38)] = 120

    def check(self, info: TensorInfo) -> None:
        super().check(info)
        inside = {axis % info.rank for axis in self.axes if -info.rank <= axis < info.rank}
        if len(inside) < len(self.axes):
            raise TensorError(f"rows need distinct axes of {info}; got {list(self.axes)}")

    def values(self, stream: Stream, info: TensorInfo, domain: Domain | None) -> Array:
        ends = range(-len(self.axes), 0)
        values = np.empty(info.shape)
        view = np.moveaxis(values, self.axes, ends)
        length = math.prod(view.shape[ends[0] :])
        if info.size:
            rows = 8 * stream.fractions(info.size).reshape(-1, length) - 4
            view[...] = self._formed(stream, rows).reshape(view.shape)
        if info.dtype == BOOL:
            return (values > -math.inf).ravel()
        if info.quantized:
            values = values * (info.element.highest - info.element.lowest) / (2 * self.level + 8)
            values += info.zero_points
        return values.ravel() if info.element.is_float else saturate(np.rint(values), info).ravel()

    def _formed(self, stream: Stream, rows: Array) -> Array:
        (count, length), level = rows.shape, self.level
        forms, index = _dealt(np.array(self.of), stream, count)[:, None], np.arange(length)
        place = stream.integers(count, 0, length - 1)[:, None]
        # From half of the row to nearly all, so that whole blocks are hidden.
        shown = 1 + place // 2
        formed = {
            "low": rows - level,
            "high": rows + level,
            "wide": rows * level / 4,
            "equal": rows[:, :1],
            "zero": 0,
            "peak": rows + level * (index == place),
            "trough": rows - level * (index == place),
            "hidden_start": np.where(index < length - shown, -math.inf, rows),
            "hidden_end": np.where(index < shown, rows, -math.inf),
            "hidden": -math.inf,
            "infinite": math.inf,
        }
        return np.select([forms == form for form in formed], list(formed.values()), rows)


class Diagonal(Generator, frozen=True):
    """`high` on the diagonal of the last two axes, which wraps round, and 0 elsewhere.

    A product with these rows adds up each place's weights apart, so that one wrong weight shows.
    """

    high: Number = 1

    def check(self, info: TensorInfo) -> None:
        super().check(info)
        from_numbers([self.high], info.dtype)
        if info.rank < 2:
            raise TensorError(f"a diagonal needs two axes; got {info}")

    def values(self, stream: Stream, info: TensorInfo, domain: Domain | None) -> Array:
        rows, columns = (np.arange(length) for length in info.shape[-2:])
        pattern = (rows[:, None] % max(columns.size, 1) == columns) * float(self.high)
        return np.broadcast_to(pattern, info.shape).ravel()


class Rotary(Generator, frozen=True):
    """A real model's table of `function`: row p and column i of n hold the angle p/`base`^(i/n)."""

    function: Literal["cos", "sin"]
    base: float = 10_000

    def check(self, info: TensorInfo) -> None:
        super().check(info)
        if not (info.is_float and info.rank == 2 and 1 <= self.base < math.inf):
            raise TensorError(f"a table is a float matrix, with a base of 1 or more; got {info}")

    def values(self, stream: Stream, info: TensorInfo, domain: Domain | None) -> Array:
        rows, columns = (np.arange(length) for length in info.shape)
        angles = np.outer(rows, self.base ** (-columns / columns.size))
        return (np.cos if self.function == "cos" else np.sin)(angles).ravel()


class Special(Generator, frozen=True):
    """The dtype's edge values, in random order: zeros, ones, its limits and the values beside them.

    Floats add subnormals, and the infinities and NaN that they have, unless `finite` is set.
    """

    finite: bool = False

    def values(self, stream: Stream, info: TensorInfo, domain: Domain | None) -> Array:
        element = info.element
        if not element.is_float:
            low, high = integer_range(info.dtype)
            zero = int(info.zero_points.flat[0]) if info.size else 0
            near = {edge + step for edge in (low, zero, high) for step in (-1, 0, 1)}
            edges = np.array(sorted(code for code in near if low <= code <= high), element.wide)
            return _dealt(edges, stream, info.size)
        kind = format_of(info.dtype)
        tiny, normal = kind.smallest_subnormal, kind.smallest_normal
        sizes = [0, tiny, normal - tiny, normal, 1, 1 + 2 * kind.roundoff, 3, kind.largest]
        sizes += [math.inf] * (element.has_infinity and not self.finite)
        values = [*sizes, *(-float(size) for size in sizes)]
        values += [math.nan] * (element.has_nan and not self.finite)
        return _dealt(np.array(values), stream, info.size)


class Patterns(Generator, frozen=True):
    """Any bit pattern, NaNs included. A tensor with room for all of them gets all of them."""

    def is_random(self, info: TensorInfo) -> bool:
        return not info.element.is_float

    def values(self, stream: Stream, info: TensorInfo, domain: Domain | None) -> Array:
        count = 2 if info.dtype == BOOL else 2**info.element.bits
        if count <= info.size:
            patterns = _dealt(np.arange(count), stream, info.size)
        else:
            patterns = stream.raw(info.size) & np.uint64(count - 1)
        return patterns.astype(f"u{info.dtype.itemsize}").view(info.dtype)


GENERATORS = {kind.__name__.lower(): kind for kind in Generator.__subclasses__()}
