"""Joins causes that look unlike, but of which the same is left when their cases are simplified."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from refkit.diagnosis.causes.cause import Cause
from refkit.diagnosis.causes.manner import headline
from refkit.diagnosis.causes.ordering import largest_first
from refkit.diagnosis.results import STORAGE, Result, family_of

# So many layers have these that two faults which need them may be anywhere.
_COMMON = frozenset([*STORAGE, "bias", "layout"])
# A diagnosis that so few cases have may be an accident of their data.
_FEW = 3
# A simplified case may slip from one bug into another. So many cases outweigh what it says.
_MANY = 20


class _Clue(NamedTuple):
    ops: tuple[str, ...]
    variants: tuple[str, ...]
    # Those of the variants that each have a kernel of their own.
    functions: tuple[str, ...]
    is_empty: bool
    headline: str
    needs: frozenset[str]
    # It fails otherwise than the case did.
    has_changed: bool

    @classmethod
    def of(cls, result: Result) -> "_Clue":
        left = result.remnant
        assert left
        return cls(
            tuple(layer.op for layer in left.outline),
            tuple(layer.variant for layer in left.outline),
            tuple(layer.variant for layer in left.outline if layer.is_function),
            any(layer.is_empty for layer in left.outline),
            left.headline,
            frozenset(left.needs),
            left.headline != headline(result),
        )


# Equal for remnants that are alike. None matches nothing.
_Key = Callable[[_Clue], object]


class _Suspect:
    def __init__(self, cause: Cause) -> None:
        self.cause, self.group = cause, [cause]
        self.remnants = [_Clue.of(result) for result in cause.results if result.remnant]
        if len(cause.results) > _MANY or self.is_sure:
            self.remnants = [each for each in self.remnants if not each.has_changed]
        self.verdict, self.has_wrong_values = cause.manner.verdict, bool(cause.results[0].mismatch)

    @property
    def is_sure(self) -> bool:
        said = self.cause.diagnosis
        return bool(said and not said.is_vague and len(self.cause.results) > _FEW)

    def likeness(
        self, host: "_Suspect", key: _Key, least: float, back: _Key | None = None
    ) -> float:
        """0 unless half of its remnants match, and `least` of the host's, by `back` if given."""
        own, theirs = self._share(host, key), host._share(self, back or key)
        return own + theirs if own >= 0.5 and theirs >= least else 0

    def _share(self, other: "_Suspect", key: _Key) -> float:
        theirs = set(map(key, other.remnants)) - {None}
        return sum(key(each) in theirs for each in self.remnants) / len(self.remnants)


def by_remnants(causes: Iterable[Cause]) -> list[list[Cause]]:
    """Groups of causes, each led by its largest. A cause is compared with the leaders alone."""
    leaders: list[_Suspect] = []
    for cause in largest_first(causes):
        own = _Suspect(cause)
        if host := _host(own, [leader for leader in leaders if leader.remnants]):
            host.group.append(cause)
        else:
            leaders.append(own)
    return [leader.group for leader in leaders]


def _host(own: _Suspect, leaders: Sequence[_Suspect]) -> _Suspect | None:
    if own.is_sure or not (own.remnants and leaders):
        return None
    for likeness in (_same_failure, _same_emptiness, _same_rare_need):
        best, index = max((likeness(own, host), -i) for i, host in enumerate(leaders))
        if best:
            return leaders[-index]
    return None


def _same_failure(own: _Suspect, host: _Suspect) -> float:
    def key(x: _Clue) -> object:
        return x.ops, x.variants, x.headline, x.needs, x.is_empty

    return own.likeness(host, key, 0)


def _same_emptiness(own: _Suspect, host: _Suspect) -> float:
    """A shape that is misread once is refused by each op in its own words."""

    def key(x: _Clue) -> object:
        return x.is_empty or None

    is_refusal = own.verdict == "error" and host.verdict != "crash" and not host.has_wrong_values
    return own.likeness(host, key, 0.5) * is_refusal


def _same_rare_need(own: _Suspect, host: _Suspect) -> float:
    def key(x: _Clue) -> object:
        rare = x.needs - _COMMON
        return (*map(family_of, x.ops), x.functions, rare) if rare else None

    # A backend's own words tell its errors apart.
    is_silent = "error" not in (own.verdict, host.verdict)
    return own.likeness(host, key, 0.5, lambda x: x.needs - _COMMON) * is_silent
