"""The verdict on one run's outputs."""

from collections.abc import Sequence

import msgspec
import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.bounds.screening import accepts_all, is_screened
from refkit.bounds.statistics import has_statistics, statistical_fault
from refkit.core.coding import widen
from refkit.core.dtypes import Array
from refkit.core.tensor import TensorInfo

_ELEMENTS_SHOWN = 5
_NOWHERE = np.empty(0, np.intp)


class Element(msgspec.Struct, frozen=True):
    """One element of a failing output. Numbers are text, since JSON has no NaN."""

    index: tuple[int, ...]
    got: str
    acceptable: str
    exact: str

    def __str__(self) -> str:
        return (
            f"{list(self.index)} is {self.got}; acceptable: {self.acceptable} (exact {self.exact})"
        )


class Mismatch(msgspec.Struct, frozen=True, omit_defaults=True):
    """How one output is wrong. `wrong` is 0 when only the statistics of its errors are."""

    output: int
    size: int
    wrong: int
    summary: str
    # The first wrong element, then the worst.
    elements: tuple[Element, ...]
    # The wrong elements' median error, over the size of the exact values; at most 1.
    error: float = 0

    def __str__(self) -> str:
        return f"output {self.output}: {self.summary}. Element {self.elements[0]}"


@np.errstate(all="ignore")
def judge(
    acceptances: Sequence[Acceptance], outputs: Sequence[Array], random: bool = False
) -> Mismatch | None:
    """The first output that is wrong. `random` is for single layers on generated data."""
    for position, (acceptance, output) in enumerate(zip(acceptances, outputs, strict=True)):
        inside = is_screened(acceptance) and accepts_all(acceptance, output)
        if inside and not has_statistics(acceptance):
            continue
        stored = widen(output)
        wrong = _NOWHERE if inside else (~acceptance.accepts(stored)).ravel().nonzero()[0]
        if wrong.size:
            worst = wrong[_largest_errors(acceptance, stored, wrong)]
            shown = list(dict.fromkeys([wrong[0], *worst]))[:_ELEMENTS_SHOWN]
            summary = f"{wrong.size} of {stored.size} elements are wrong"
        elif fault := statistical_fault(acceptance, stored, random):
            shown = list(_largest_errors(acceptance, stored, np.arange(stored.size)))
            summary = f"each element is within its worst-case bound, but {fault}"
        else:
            continue
        elements = tuple(element(acceptance, stored, int(flat)) for flat in shown)
        error = _relative_error(acceptance, stored, wrong) if wrong.size else 0
        return Mismatch(position, stored.size, wrong.size, summary, elements, error)
    return None


def _relative_error(acceptance: Acceptance, stored: Array, wrong: Array) -> float:
    info, wrong = acceptance.info, wrong[:: wrong.size // 1024 + 1]
    exact, zeros = (
        np.broadcast_to(x, info.shape).flat[wrong]
        for x in (exact_stored(acceptance), info.zero_points)
    )
    errors = (
        np.abs(stored.flat[wrong] - exact.astype(float))
        / np.abs(exact - zeros.astype(float)).mean()
    )
    return float(f"{np.median(np.fmin(errors, 1)):.2g}")


def exact_stored(acceptance: Acceptance) -> Array:
    """The exact value on the scale of what is stored: in steps, if it is quantized."""
    info = acceptance.info
    return np.broadcast_to(info.quantization.encode(acceptance.estimate.value), info.shape)


def _largest_errors(acceptance: Acceptance, stored: Array, among: Array) -> Array:
    error = np.abs(stored.ravel()[among] - exact_stored(acceptance).ravel()[among].astype(float))
    error = np.nan_to_num(error, nan=np.inf)
    # Sorting every error of a huge output would take longer than computing it did.
    least = np.partition(error, max(error.size - _ELEMENTS_SHOWN, 0))[-_ELEMENTS_SHOWN:][0]
    largest = np.flatnonzero(error >= least)
    return largest[np.argsort(-error[largest], kind="stable")[:_ELEMENTS_SHOWN]]


def element(acceptance: Acceptance, stored: Array, flat: int) -> Element:
    info = acceptance.info
    index = tuple(map(int, np.unravel_index(flat, info.shape)))
    options: dict[str, None] = {}
    for choice in acceptance.choices:
        ends = (choice.lo[index], choice.hi[index])
        # Only where the sign of zero is judged does it belong in the message.
        lo, hi = (_text(end if acceptance.checks_zero_sign else end + 0, info) for end in ends)
        options[lo if lo == hi else f"{lo} to {hi}"] = None
        if info.element.has_nan and np.broadcast_to(choice.or_nan, info.shape)[index]:
            options["nan"] = None
    exact = exact_stored(acceptance)[index]
    exact_text = f"{exact:.10g}" if exact.dtype.kind == "f" else str(exact)
    relation = acceptance.estimate.relation
    acceptable = relation.rule if relation else " or ".join(options)
    return Element(index, _text(stored[index], info), acceptable, exact_text)


def _text(value: Array, info: TensorInfo) -> str:
    """The shortest digits that name a stored value."""
    if not info.element.is_float:
        return str(value)
    # Above 1,000, a float16's shortest digits would have an exponent, and hide how it differs.
    as_single = not info.element.in_numpy or abs(value) >= 1000
    return str(np.float32(value) if as_single else info.dtype.type(value))
