"""Grouping a run's failures by what is likely to cause them."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from refkit.core.floats import FORMATS
from refkit.diagnosis import Diagnosis
from refkit.diagnosis.causes.cause import Cause
from refkit.diagnosis.causes.culprits import cut_down, restored
from refkit.diagnosis.causes.manner import WRONG_VALUES, Manner, headline
from refkit.diagnosis.causes.merging import in_shared_code, kindred
from refkit.diagnosis.causes.population import Population
from refkit.diagnosis.causes.signs import Condition, Pattern, Sign
from refkit.diagnosis.causes.sweeps import sweeps
from refkit.diagnosis.causes.traits import ENTRY, TYPE, VARIANT, layer_traits
from refkit.diagnosis.results import GRAPH, Result, choice_names
from refkit.diagnosis.symptoms import ERRATIC

_ByOp = dict[str, list[Result]]
# A diagnosis speaks for cases that have none only if at least this share of the group has it.
_QUORUM = 0.3
# So many cases with a precise diagnosis are a cause, however many others fail around them.
_CONVINCING = 10
_RARE = 0.05
# If more functions of one op fail alike, they share their faulty code.
_FEW_FUNCTIONS = 4
_SMALLEST_HALF = FORMATS["float16"].smallest_normal


def find_causes(results: Iterable[Result], backends: Iterable[str] = ()) -> list[Cause]:
    """The causes of each backend in the order given, each backend's largest first."""
    problems: dict[str, list[Result]] = defaultdict(list)
    passes: dict[str, list[Result]] = defaultdict(list)
    # Each problem, by the id of what stands in for it.
    whole: dict[int, Result] = {}
    for result in results:
        if result.verdict == "pass" and not (result.expected and result.surprise):
            passes[result.backend].append(result)
        elif result.is_problem or result.surprise:
            problems[result.backend].append(part := cut_down(result))
            whole[id(part)] = result
    return [
        restored(cause, whole)
        for label in dict.fromkeys([*backends, *problems])
        for cause in sorted(_causes(problems[label], passes[label]), key=_rank)
    ]


def _causes(problems: list[Result], passes: list[Result]) -> Iterator[Cause]:
    # Such a result says nothing about its case's op, spelling or traits.
    if erratic := sorted(filter(_is_erratic, problems), key=_size):
        first, ops = erratic[0], {result.op for result in erratic}
        assert first.diagnosis
        judged = sum(result.op in ops for result in (*problems, *passes))
        yield Cause(
            Manner.of(first), first.diagnosis.headline, erratic, first.diagnosis, judged=judged
        )
    yield from _by_spelling([r for r in problems if not _is_erratic(r)], passes)


def _is_erratic(result: Result) -> bool:
    return bool(result.diagnosis and result.diagnosis.symptom == ERRATIC and not result.regression)


def _by_spelling(problems: list[Result], passes: list[Result]) -> Iterator[Cause]:
    """Groups each spelling apart, comparing it with cases that passed in a like spelling."""

    @cache
    def spelled(names: tuple[str, ...]) -> tuple[_ByOp, _ByOp]:
        failing = (result for result in problems if result.spelled == names)
        passing = (result for result in passes if not names or _ran_with(result, names))
        return _by_op(failing), _by_op(passing)

    spellings = dict.fromkeys(result.spelled for result in problems)
    for group in kindred(c for names in spellings for c in _backend_causes(*spelled(names))):
        names = {cause.manner.spelled for cause in group}
        yield _joined(group, *spelled(names.pop() if len(names) == 1 else ()))


def _ran_with(result: Result, names: tuple[str, ...]) -> bool:
    return any({*names} <= {*choice_names(x)} for x in (result.spelling, *result.also_passed))


def _by_op(results: Iterable[Result]) -> _ByOp:
    found = defaultdict(list)
    for result in results:
        found[result.op].append(result)
    return found


def _rank(cause: Cause) -> tuple[bool, int, str]:
    return not cause.unexpected, -len(cause.results), cause.results[0].case


def _backend_causes(problems: _ByOp, passes: _ByOp) -> list[Cause]:
    found = list(_sweeping_causes(problems, passes))
    swept = {id(result) for cause in found for result in cause.results}
    for op in problems.keys() - {GRAPH}:
        found += _op_causes([r for r in problems[op] if id(r) not in swept], passes[op])
    found.sort(key=lambda cause: (-len(cause.results), cause.results[0].case))
    hosts = [cause for cause in found if len(cause.results) >= _QUORUM * cause.passing]
    graphs = [result for result in problems.get(GRAPH, ()) if not _blame_layer(result, hosts)]
    found += _op_causes(graphs, passes[GRAPH])
    causes = [_joined(group, problems, passes) for group in in_shared_code(found, passes)]
    return sorted(causes, key=lambda c: (not c.unexpected, -len(c.results), c.results[0].case))


def _sweeping_causes(problems: _ByOp, passes: _ByOp) -> Iterator[Cause]:
    """Causes that span many ops. A common diagnosis covers the cases that have none."""
    by_manner = defaultdict(list)
    for op in sorted(problems.keys() - {GRAPH}):
        for result in problems[op]:
            # A backend's own words say more than a type does.
            if result.is_problem and not result.regression and result.verdict != "error":
                by_manner[Manner.of(result)].append(result)
    for manner, failing in by_manner.items():
        for lot in sweeps(failing, passes):
            said = [r.diagnosis for r in lot if r.diagnosis and not r.diagnosis.is_vague]
            counts = Counter(diagnosis.headline for diagnosis in said)
            diagnosis = max(said, key=lambda each: counts[each.headline], default=None)
            if diagnosis and counts[diagnosis.headline] < _QUORUM * len(lot):
                diagnosis = None
            silent = [r for r in lot if not r.diagnosis or r.diagnosis.is_vague]
            if diagnosis:
                # An op that never shows the diagnosis may have a bug of its own.
                showing = {r.op for r in lot if headline(r) == diagnosis.headline}
                silent = [r for r in silent if r.op in showing]
            if own := silent + [r for r in lot if diagnosis and headline(r) == diagnosis.headline]:
                line = WRONG_VALUES if own[0].mismatch else headline(min(own, key=_size))
                cause = Cause(manner, diagnosis.headline if diagnosis else line, own, diagnosis)
                yield _across_ops(cause, problems, passes)


def _size(result: Result) -> tuple[int, bool, int, str]:
    sizes = (math.prod(x.shape) for layer in result.outline for x in layer.tensors)
    return len(result.outline), bool(result.culprits), sum(sizes), result.case


def _in_order(results: Iterable[Result], line: str) -> list[Result]:
    """Smallest first, but led by the smallest of the commonest op that shows the headline."""
    ordered = sorted(results, key=_size)
    ops = Counter(result.op for result in ordered)
    first = min(ordered, key=lambda r: (headline(r) != line, _is_of_other_data(r), -ops[r.op]))
    return [first, *(result for result in ordered if result is not first)]


def _is_of_other_data(result: Result) -> bool:
    return bool(result.diagnosis and result.diagnosis.is_of_other_data)


def _op_causes(failing: list[Result], passing: list[Result]) -> Iterator[Cause]:
    if not failing:
        return
    failing = sorted(failing, key=_size)
    manners, population = list(map(Manner.of, failing)), Population(failing, passing)
    # Cases that fail in one manner go under the smallest one's headline, unless they are diagnosed.
    first: dict[Manner, str] = {}
    headlines = [
        headline(r) if r.diagnosis else first.get(m) or first.setdefault(m, headline(r))
        for r, m in zip(failing, manners, strict=True)
    ]
    for line, group, diagnosis in _groups(failing, headlines, population):
        if members := [position for position in range(len(failing)) if group >> position & 1]:
            results = _in_order((failing[i] for i in members), line)
            cause = Cause(Manner.of(results[0]), line, results, diagnosis)
            if headline(results[0]) != line and results[0].mismatch:
                # It is left with only cases that it was host to.
                cause.headline, cause.diagnosis = headline(results[0]), results[0].diagnosis
            yield _described(cause, population, group)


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
        needed = _QUORUM / (2 if sure else 1) * (group | joining).bit_count()
        if not joining or size >= max(needed, 2):
            group |= joining
            groups.update({other: groups[other] & ~joining for other in weaker})
        elif not (sure or diagnosis.is_about_special_values):
            # A handful among many like failures is more likely an accident of their data.
            host = max(weaker, key=lambda other: (groups[other] & like).bit_count())
            groups[host] |= group
            continue
        about_values = diagnosis.is_about_special_values
        parts = _by_function(failing, group, population) if about_values else [group]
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
    """Splits a group by unary function, since each has its own kernel, unless many fail."""
    members = [result for position, result in enumerate(failing) if group >> position & 1]
    variants = sorted({layer.variant for result in members for layer in result.outline})
    is_unary = all(len(r.outline) == len(r.outline[0].inputs) == 1 for r in members if r.outline)
    if not is_unary or len(variants) > min(_FEW_FUNCTIONS, population.variants / 3):
        return [group]
    return [group & population.meeting([Condition(VARIANT, frozenset([x]))]) for x in variants]


def _lasting(conditions: list[Condition]) -> list[Condition]:
    """Drops the conditions that name an entry, which no case outside it could meet."""
    return [condition for condition in conditions if condition.trait != ENTRY]


def _described(cause: Cause, population: Population, group: int) -> Cause:
    about_values = cause.diagnosis and cause.diagnosis.is_about_special_values
    conditions = population.conditions(group, shapes_matter=not about_values)
    if about_values and _QUORUM * population.passes(conditions) > group.bit_count():
        # The others pass for want of such values, so what else they lack says nothing.
        conditions = [c for c in conditions if c.trait in (VARIANT, TYPE, ENTRY)]
    cause.signs = [Sign((Pattern(frozenset(cause.ops), tuple(conditions)),))]
    cause.passing = population.passes(conditions)
    cause.judged = population.meeting(conditions).bit_count()
    return cause


def _blame_layer(result: Result, hosts: Sequence[Cause]) -> bool:
    """Add a failing graph to the cause that one of its layers falls under, if there is one."""
    manner, line = Manner.of(result), headline(result)
    said = None if result.diagnosis and result.diagnosis.is_vague else result.diagnosis
    # Culprits that are still a graph were each seen to be right alone.
    for layer in () if result.culprits else result.outline:
        alone = [(layer.op, layer_traits(layer))]
        for cause in hosts:
            # One headline may cover messages that name different things.
            alike = not result.mismatch and (line, manner.spelled) == (
                cause.headline,
                cause.manner.spelled,
            )
            if cause.signs_in(cause.manner if alike else manner, alone, said):
                cause.results.append(result)
                cause.graphs += 1
                return True
    return False


def _joined(causes: list[Cause], problems: _ByOp, passes: _ByOp) -> Cause:
    if len(causes) == 1:
        return causes[0]
    results = [result for cause in causes for result in cause.results]
    return _across_ops(replace(causes[0], results=results), problems, passes)


def _across_ops(cause: Cause, problems: _ByOp, passes: _ByOp) -> Cause:
    layers = [result for result in cause.results if result.op != GRAPH]
    graphs = sorted((r for r in cause.results if layers and r.op == GRAPH), key=_size)
    own = _in_order(layers or cause.results, cause.headline)
    cause.results, cause.graphs = own + graphs, len(graphs)
    passing = [result for op in cause.ops for result in passes[op]]
    taken = set(map(id, own))
    others = [result for op in cause.ops for result in problems[op] if id(result) not in taken]
    return _described(cause, Population(own + others, passing), (1 << len(own)) - 1)
