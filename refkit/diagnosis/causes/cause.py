"""A group of failures that are likely to be one bug, and what can be said of it."""

from collections import Counter
from dataclasses import dataclass, field
from statistics import median_low

from refkit.core.plurals import counted
from refkit.diagnosis import Diagnosis
from refkit.diagnosis.causes.manner import (
    GIST_LENGTH,
    WRONG_VALUES,
    Manner,
    shortened,
    with_verdict,
)
from refkit.diagnosis.causes.signs import Condition, Layers, Sign
from refkit.diagnosis.pictures import ACCEPTED_BINS, REJECTED_BINS
from refkit.diagnosis.results import Result, family_of, passes_without

_OPS_NAMED, _SPELLINGS_NAMED = 3, 2


@dataclass(eq=False)
class Cause:
    """One backend's problems that are likely to be one bug. The first is the one to read."""

    manner: Manner
    headline: str
    results: list[Result]
    diagnosis: Diagnosis | None = None
    # A case that fails in this manner, and has any one of these, is suspected of this cause.
    signs: list[Sign] = field(default_factory=list)
    # How many cases have a sign, and pass.
    passing: int = 0
    # How many have a sign, whatever their verdict and cause.
    judged: int = 0
    # Failing graphs that are here because they have a sign. They end `results`.
    graphs: int = 0

    def signs_in(
        self, manner: Manner, layers: Layers, diagnosis: Diagnosis | None = None
    ) -> list[Sign]:
        """The signs that a failure shows. One with another manner or diagnosis shows none."""
        if manner != self.manner or (diagnosis and diagnosis.headline != self.headline):
            return []
        return [sign for sign in self.signs if sign.is_in(layers)]

    @property
    def conditions(self) -> list[Condition]:
        """The conditions that all its signs share."""
        first, *others = [sign.conditions for sign in self.signs] or [[]]
        return [condition for condition in first if all(condition in other for other in others)]

    @property
    def backend(self) -> str:
        return self.results[0].backend

    @property
    def title(self) -> str:
        """The headline or, if every case has the same message, that message in full."""
        lines = {result.first_line for result in self.results}
        first = self.results[0]
        if (
            len(lines) > 1
            or first.mismatch
            or self.diagnosis
            or not first.is_problem
            or first.first_line.endswith(":")
        ):
            return self.headline
        return with_verdict(first, shortened(lines.pop(), 2 * GIST_LENGTH))

    @property
    def severity(self) -> str:
        """Says how wrong the median case is. Empty if the cause has a diagnosis."""
        seen = [(r.mismatch, r.picture) for r in self.results if r.mismatch and r.picture]
        if self.headline != WRONG_VALUES or not seen:
            return ""
        share = median_low(mismatch.wrong / mismatch.size for mismatch, _ in seen)
        if not share:
            return "Each error is within its bound, but they are too large on average."
        worst = median_low(max(i for i, n in enumerate(p.histogram) if n) for _, p in seen)
        limits = REJECTED_BINS[max(0, worst - len(ACCEPTED_BINS)) :]
        how_far = f"up to {limits[0]:,}" if limits else f"over {REJECTED_BINS[-1]:,}"
        wrong = f"{share:.0%}" if share >= 0.01 else "under 1%"
        return f"Typically {wrong} of the elements are wrong, by {how_far} times the bound."

    @property
    def needs(self) -> list[str]:
        """The features without which each of its simplified cases passes."""
        first, *others = [r.remnant.needs for r in self.results if r.remnant] or [()]
        return [feature for feature in first if all(feature in other for other in others)]

    @property
    def trigger(self) -> str:
        return passes_without(self.needs) if self.needs else ""

    @property
    def ops(self) -> list[str]:
        own = self.results[: len(self.results) - self.graphs]
        return [op for op, _ in Counter(result.blamed_op for result in own).most_common()]

    @property
    def families(self) -> frozenset[str]:
        return frozenset(map(family_of, self.ops))

    @property
    def subject(self) -> str:
        ops = self.ops
        more = f" and {len(ops) - _OPS_NAMED} more" if len(ops) > _OPS_NAMED else ""
        return ", ".join(ops[:_OPS_NAMED]) + more

    @property
    def when(self) -> str:
        spellings = sorted({result.spelling for result in self.results})
        if len(spellings) > _SPELLINGS_NAMED and all(spellings):
            spellings = [f"with {' and '.join(self.results[0].spelled)}"]
        spelled = [f"spelled {' or '.join(spellings)}"] * all(spellings)
        return ", ".join([*spelled, *map(str, self.conditions)])

    @property
    def diagnosed(self) -> list[Result]:
        return [r for r in self.results if r.diagnosis and r.diagnosis.headline == self.headline]

    @property
    def unexpected(self) -> list[Result]:
        return [result for result in self.results if result.surprise]

    @property
    def extent(self) -> str:
        """How well the conditions tell these cases from the ones that pass."""
        failing = len(self.results) - self.graphs
        ops = "this op" if len(self.ops) == 1 else "these ops"
        which = "such cases" if self.when else f"cases of {ops}"
        text = f"{failing:,} of {max(self.judged, failing):,} {which}"
        if self.graphs:
            text += f", and {counted(self.graphs, 'graph')} with such a layer"
        return text
