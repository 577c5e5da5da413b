"""Splits the failures of one op into causes. Sets of cases are as in `Population`."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from refkit.core.floats import FORMATS
from refkit.diagnosis import Diagnosis
from refkit.diagnosis.causes.cause import Cause
from refkit.diagnosis.causes.manner import WRONG_VALUES, Manner, headline
from refkit.diagnosis.causes.ordering import case_size, in_order
from refkit.diagnosis.causes.population import Population
from refkit.diagnosis.causes.signs import Condition, Pattern, Sign
from refkit.diagnosis.causes.traits import ENTRY, TYPE, VARIANT
from refkit.diagnosis.results import GRAPH, Result

# A diagnosis speaks for cases that have none only if at least this share of the group has it.
QUORUM = 0.3
# So many cases with a precise diagnosis are a cause, however many others fail around them.
_CONVINCING = 10
_RARE = 0.05
_SMALLEST_HALF = FORMATS["float16"].smallest_normal


def op_causes(failing: list[Result], passing: list[Result]) -> Iterator[Cause]:
    if not failing:
        return
    failing = sorted(failing, key=case_size)
    manners, population = list(map(Manner.of, failing)), Population(failing, passing)
    # Cases that fail in one manner go under the smallest one's headline, unless they are diagnosed.
    first: dict[Manner, str] = {}
    headlines = [
        headline(r) if r.diagnosis else first.get(m) or first.setdefault(m, headline(r))
        for r, m in zip(failing, manners, strict=True)
    ]
    for line, whole, diagnosis in _groups(failing, headlines, population):
        for group in filter(None, _by_culprits(failing, whole)):
            results = in_order(_members(failing, group), line)
            cause = Cause(Manner.of(results[0]), line, results, diagnosis)
            if headline(results[0]) != line and results[0].mismatch:
                # It is left with only cases that it was host to.
                cause.headline, cause.diagnosis = headline(results[0]), results[0].diagnosis
            yield described(cause, population, group)


def _members(failing: Sequence[Result], group: int) -> list[Result]:
    return [result for position, result in enumerate(failing) if group >> position & 1]


def _among(failing: Sequence[Result], test: Callable[[Result], object]) -> int:
    return sum(1 << position for position, result in enumerate(failing) if test(result))


def _shows_special_values(result: Result) -> bool:
    """Whether each stored wrong element came back not finite, or is due not normal."""
    shown = result.mismatch.elements if result.mismatch else ()
    return not any(
        math.isfinite(float(each.got)) and _SMALLEST_HALF <= abs(float(each.exact)) < math.inf
        for each in shown
    )


def _groups(
    failing: Sequence[Result], headlines: Sequence[str], population: Population
) -> Iterator[tuple[str, int, Diagnosis | None]]:
    """Groups by headline. A diagnosis absorbs similar cases that have none, or a vague one."""
    groups: dict[str, int] = defaultdict(int)
    for position, line in enumerate(headlines):
        groups[line] |= 1 << position
    # A regression from the baseline is listed as that, whatever its diagnosis.
    said = {
        line: result.diagnosis
        for result, line in zip(failing, headlines, strict=True)
        if result.diagnosis and result.diagnosis.headline == line
    }
    own = dict(groups)
    for line in sorted(said, key=lambda h: (said[h].is_vague, -groups[h].bit_count(), h)):
        if not (group := groups.pop(line)) & own[line]:
            # Its own cases went to other causes, and what it was host to has no diagnosis left.
            groups[WRONG_VALUES] |= group
            continue
        like = population.meeting(_lasting(population.conditions(group, shapes_matter=False)))
        if said[line].is_about_special_values:
            # No case is too small to show that.
            like &= _among(failing, _shows_special_values)
        weaker = [
            other
            for other, cases in groups.items()
            if other == WRONG_VALUES or (other in said and _yields(said[other], cases, group))
        ]
        joining = sum(groups[other] & like for other in weaker)
        if (group | joining).bit_count() < _RARE * (population.passing & like).bit_count():
            # Nearly all such cases pass, so they are not alike in what matters.
            joining = 0
        size, diagnosis = group.bit_count(), said[line]
        sure = size >= _CONVINCING and not diagnosis.is_vague
        needed = QUORUM / (2 if sure else 1) * (group | joining).bit_count()
        if not joining or size >= max(needed, 2):
            group |= joining
            groups.update({other: groups[other] & ~joining for other in weaker})
        elif not (sure or diagnosis.is_about_special_values):
            # A handful among many like failures is more likely an accident of their data.
            host = max(weaker, key=lambda other: (groups[other] & like).bit_count())
            groups[host] |= group
            continue
        own_kernel = diagnosis.is_about_special_values or diagnosis.symptom == "slight"
        parts = _by_function(failing, group, population) if own_kernel else [group]
        if diagnosis.symptom == "together":
            parts = population.split(group)
        yield from ((line, part, diagnosis) for part in parts)
    for line, group in groups.items():
        # A backend's own words tell its errors apart.
        parts = [group]
        if group and line == WRONG_VALUES:
            functions = _by_function(failing, group, population)
            parts = [part for each in functions for part in population.split(each)]
        yield from ((line, part, None) for part in parts if part)


def _yields(diagnosis: Diagnosis, cases: int, others: int) -> bool:
    """Whether `cases`, which have this diagnosis, may be absorbed by the group `others`."""
    count, rivals = cases.bit_count(), others.bit_count()
    if diagnosis.is_vague:
        return diagnosis.symptom not in ("offset", "blank") or count <= rivals
    return count <= min(3, rivals / 10)


def _by_function(failing: Sequence[Result], group: int, population: Population) -> list[int]:
    """Splits a group by unary function, since each has its own kernel, unless most of them fail."""
    members = _members(failing, group)
    variants = sorted({layer.variant for result in members for layer in result.outline})
    is_unary = all(len(r.outline) == len(r.outline[0].inputs) == 1 for r in members if r.outline)
    if not is_unary or len(variants) > population.variants / 2:
        return [group]
    return [group & population.meeting([Condition(VARIANT, frozenset([x]))]) for x in variants]


def _by_culprits(failing: Sequence[Result], group: int) -> list[int]:
    """Splits a group of graphs where the layers at fault have no op in common."""
    parts: dict[frozenset[str], int] = {}
    for position, result in enumerate(failing):
        if group >> position & 1 and result.culprits:
            ops, cases = frozenset(layer.op for layer in result.outline), 1 << position
            for other in [other for other in parts if other & ops]:
                ops, cases = ops | other, cases | parts.pop(other)
            parts[ops] = cases
    _, *smaller = sorted(parts.values(), key=int.bit_count, reverse=True) or [0]
    return [group - sum(smaller), *smaller]


def _lasting(conditions: list[Condition]) -> list[Condition]:
    """Drops the conditions that name an entry, which no case outside it could meet."""
    return [condition for condition in conditions if condition.trait != ENTRY]


def described(cause: Cause, population: Population, group: int) -> Cause:
    about_values = cause.diagnosis and cause.diagnosis.is_about_special_values
    conditions = population.conditions(group, shapes_matter=not about_values)
    if about_values and QUORUM * population.passes(conditions) > group.bit_count():
        # The others pass for want of such values, so what else they lack says nothing.
        conditions = [c for c in conditions if c.trait in (VARIANT, TYPE, ENTRY)]
    layers = [layer for result in cause.results for layer in result.outline]
    functions = frozenset(layer.variant for layer in layers)
    is_one_function = len(functions) == 1 and all(layer.is_function for layer in layers)
    if is_one_function and cause.ops != [GRAPH] and all(c.trait != VARIANT for c in conditions):
        # Or the causes of two functions would read the same.
        conditions = [Condition(VARIANT, functions), *conditions]
    cause.signs = [Sign((Pattern(frozenset(cause.ops), tuple(conditions)),))]
    cause.passing = population.passes(conditions)
    cause.judged = population.meeting(conditions).bit_count()
    return cause
