"""Grouping a run's failures by what is likely to cause them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from refkit.diagnosis import Diagnosis
from refkit.diagnosis.causes.cause import Cause
from refkit.diagnosis.causes.manner import WRONG_VALUES, Manner, headline
from refkit.diagnosis.causes.population import Population
from refkit.diagnosis.causes.signs import Condition, Pattern, Sign
from refkit.diagnosis.causes.traits import ENTRY, FAMILY, TYPE, VARIANT, layer_traits
from refkit.diagnosis.results import Result, choice_names
from refkit.judging.verdict import FINE

_ByOp = dict[str, list[Result]]
_GRAPH = "Graph"
# A diagnosis speaks for cases that have none only if at least this share of the group has it.
_QUORUM = 0.3
# So many cases with a precise diagnosis are a cause, however many others fail around them.
_CONVINCING = 10


def find_causes(results: Iterable[Result], backends: Iterable[str] = ()) -> list[Cause]:
    """By backend, in the order given, and then the largest first."""
    problems: dict[str, list[Result]] = defaultdict(list)
    passes: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        if result.verdict == "pass" and not (result.expected and result.surprise):
            passes[result.backend].append(result)
        elif result.is_problem or result.surprise:
            problems[result.backend].append(result)
    return [
        cause
        for label in dict.fromkeys([*backends, *problems])
        for cause in sorted(_by_spelling(problems[label], passes[label]), key=_rank)
    ]


def _by_spelling(problems: list[Result], passes: list[Result]) -> Iterator[Cause]:
    """Failures in a spelling are compared with the cases that passed in one like it."""
    for names in dict.fromkeys(result.spelled for result in problems):
        failing = (result for result in problems if result.spelled == names)
        passing = (result for result in passes if not names or _ran_with(result, names))
        yield from _backend_causes(_by_op(failing), _by_op(passing))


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
    found = [c for op in problems if op != _GRAPH for c in _op_causes(problems[op], passes[op])]
    largest = sorted(found, key=lambda cause: -len(cause.results))
    hosts = [cause for cause in largest if len(cause.results) >= _QUORUM * cause.passing]
    graphs = [result for result in problems.get(_GRAPH, ()) if not _blame_layer(result, hosts)]
    alike = defaultdict(list)
    for cause in (*found, *_op_causes(graphs, passes[_GRAPH])):
        alike[_kinship(cause)].append(cause)
    return [_joined(group, problems, passes) for group in alike.values()]


def _size(result: Result) -> tuple[int, int, str]:
    sizes = (math.prod(x.shape) for layer in result.outline for x in layer.tensors)
    return len(result.outline), sum(sizes), result.case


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
            typical = next((i for i in members if headlines[i] == line), members[0])
            cause = Cause(manners[typical], line, [failing[i] for i in members], diagnosis)
            yield _described(cause, population, group)


def _groups(
    failing: Sequence[Result], headlines: Sequence[str], population: Population
) -> Iterator[tuple[str, int, Diagnosis | None]]:
    """A diagnosis takes in like cases that were too small to show it, or show only its place."""
    groups: dict[str, int] = defaultdict(int)
    for position, line in enumerate(headlines):
        groups[line] |= 1 << position
    # A regression from the baseline is listed as that, whatever its diagnosis.
    said = {r.diagnosis.headline: r.diagnosis for r in failing if r.diagnosis and not r.regression}
    own = dict(groups)
    for line in sorted(said, key=lambda h: (said[h].is_vague, -groups[h].bit_count(), h)):
        if not (group := groups.pop(line)) & own[line]:
            # Its own cases went to other causes, and what it was host to has no diagnosis left.
            groups[WRONG_VALUES] |= group
            continue
        like = population.meeting(_lasting(population.conditions(group, shapes_matter=False)))
        weaker = [
            other
            for other, cases in groups.items()
            if other == WRONG_VALUES
            or (other in said and (said[other].is_vague or _few(cases, group)))
        ]
        joining = sum(groups[other] & like for other in weaker)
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
        yield line, group, said[line]
    for line, group in groups.items():
        yield from ((line, part, None) for part in population.split(group) if part)


def _few(cases: int, others: int) -> bool:
    return cases.bit_count() <= min(3, others.bit_count() / 10)


def _lasting(conditions: list[Condition]) -> list[Condition]:
    """Those that can hold of other cases than the ones that they were found in."""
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
    manner = Manner.of(result)
    for layer in result.outline:
        alone = [(layer.op, layer_traits(layer))]
        for cause in hosts:
            if cause.signs_in(manner, alone, result.diagnosis):
                cause.results.append(result)
                cause.graphs += 1
                return True
    return False


def _kinship(cause: Cause) -> object:
    """Equal for causes in different ops that are likely to be one, in code that the ops share."""
    first, diagnosis = cause.results[0], cause.diagnosis
    if cause.headline == WRONG_VALUES:
        return id(cause)
    if (diagnosis and not diagnosis.is_vague) or first.verdict in ("error", *FINE):
        return cause.headline
    return cause.headline, *(str(c) for c in cause.conditions if c.trait in (TYPE, FAMILY))


def _joined(causes: list[Cause], problems: _ByOp, passes: _ByOp) -> Cause:
    if len(causes) == 1:
        return causes[0]
    results = sorted((result for cause in causes for result in cause.results), key=_size)
    own = [result for result in results if result.op != _GRAPH] or results
    graphs = [result for result in results if result.op == _GRAPH and own is not results]
    joined = replace(causes[0], results=own + graphs, graphs=len(graphs))
    passing = [result for op in joined.ops for result in passes[op]]
    taken = set(map(id, own))
    others = [result for op in joined.ops for result in problems[op] if id(result) not in taken]
    return _described(joined, Population(own + others, passing), (1 << len(own)) - 1)
