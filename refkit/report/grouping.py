"""Grouping failures by what is likely to cause them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from refkit.diagnosis import Diagnosis
from refkit.diagnosis.outline import read_outline
from refkit.diagnosis.results import Result
from refkit.judging.verdict import FINE
from refkit.report.cause import WRONG_VALUES, Cause
from refkit.report.conditions import Condition, Population
from refkit.report.traits import ENTRY, layer_traits
from refkit.report.wording import gist, with_verdict
from refkit.runner.runs import Run

_GRAPH = "Graph"
# A diagnosis speaks for cases that have none only if at least this share of the group has it.
_QUORUM = 0.3
# So many cases with a precise diagnosis are a cause, however many others fail around them.
_CONVINCING = 10


def find_causes(run: Run) -> list[Cause]:
    """By backend, in the run's order, and then the largest first."""
    problems: dict[str, dict[str, list[Result]]] = defaultdict(lambda: defaultdict(list))
    passes: dict[str, dict[str, list[Result]]] = defaultdict(lambda: defaultdict(list))
    for result in run.results:
        if result.verdict == "pass" and not (result.expected and result.surprise):
            passes[result.backend][result.op].append(result)
        elif result.is_problem or result.surprise:
            problems[result.backend][result.op].append(result)
    labels = dict.fromkeys([*(backend.label for backend in run.header.backends), *problems])
    return [cause for label in labels for cause in _backend_causes(problems[label], passes[label])]


def _backend_causes(
    problems: dict[str, list[Result]], passes: dict[str, list[Result]]
) -> list[Cause]:
    found = [c for op in problems if op != _GRAPH for c in _op_causes(problems[op], passes[op])]
    hosts = defaultdict(list)
    for cause in sorted(found, key=lambda cause: -len(cause.results)):
        if len(cause.results) >= _QUORUM * cause.passing:
            hosts[cause.results[0].op].append(cause)
    graphs = [result for result in problems.get(_GRAPH, ()) if not _blame_layer(result, hosts)]
    alike = defaultdict(list)
    for cause in (*found, *_op_causes(graphs, passes[_GRAPH])):
        alike[_kinship(cause)].append(cause)
    causes = [_joined(group, passes) for group in alike.values()]
    return sorted(causes, key=lambda c: (not c.unexpected, -len(c.results), c.results[0].case))


def _headline(result: Result) -> str:
    if not result.is_problem or result.regression:
        return result.surprise.capitalize()
    if result.mismatch and result.verdict == "fail":
        return result.diagnosis.headline if result.diagnosis else WRONG_VALUES
    return with_verdict(result, gist(result.message))


def _size(result: Result) -> tuple[int, int, str]:
    layers = read_outline(result.outline)
    sizes = (math.prod(x.shape) for layer in layers for x in layer.inputs + layer.outputs)
    return len(layers), sum(sizes), result.case


def _op_causes(failing: list[Result], passing: list[Result]) -> Iterator[Cause]:
    if not failing:
        return
    failing = sorted(failing, key=_size)
    population = Population(failing, passing)
    for headline, group, diagnosis in _groups(failing, population):
        results = [result for position, result in enumerate(failing) if group >> position & 1]
        yield _described(Cause(headline, results, diagnosis), population, group)


def _groups(
    failing: Sequence[Result], population: Population
) -> Iterator[tuple[str, int, Diagnosis | None]]:
    """A diagnosis takes in like cases that were too small to show it, or show only its place."""
    groups: dict[str, int] = defaultdict(int)
    for position, result in enumerate(failing):
        groups[_headline(result)] |= 1 << position
    said = {r.diagnosis.headline: r.diagnosis for r in failing if r.diagnosis}
    own = dict(groups)
    for headline in sorted(said, key=lambda h: (said[h].is_vague, -groups[h].bit_count(), h)):
        if not (group := groups.pop(headline)) & own[headline]:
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
        size, diagnosis = group.bit_count(), said[headline]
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
        yield headline, group, said[headline]
    for headline, group in groups.items():
        yield from ((headline, part, None) for part in population.split(group) if part)


def _few(cases: int, others: int) -> bool:
    return cases.bit_count() <= min(3, others.bit_count() / 10)


def _lasting(conditions: list[Condition]) -> list[Condition]:
    """Those that can hold of other cases than the ones that they were found in."""
    return [condition for condition in conditions if condition.key != ENTRY]


def _described(cause: Cause, population: Population, group: int) -> Cause:
    about_values = cause.diagnosis and cause.diagnosis.is_about_special_values
    cause.conditions = population.conditions(group, shapes_matter=not about_values)
    if about_values and _QUORUM * population.passes(cause.conditions) > group.bit_count():
        # The others pass for want of such values, so what else they lack says nothing.
        cause.conditions = [c for c in cause.conditions if c.key in ("variant", "type", ENTRY)]
    cause.passing = population.passes(cause.conditions)
    return cause


def _blame_layer(result: Result, hosts: dict[str, list[Cause]]) -> bool:
    """Add a failing graph to the cause that one of its layers falls under, if there is one."""
    headline = _headline(result)
    for outline in result.outline.split("; "):
        for cause in hosts.get(outline.partition(" ")[0], ()):
            same = headline == cause.headline or (headline == WRONG_VALUES and cause.diagnosis)
            if same and all(c.holds(layer_traits(outline)) for c in cause.conditions):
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
    return cause.headline, *(str(c) for c in cause.conditions if c.key in ("type", "family"))


def _joined(causes: list[Cause], passes: dict[str, list[Result]]) -> Cause:
    if len(causes) == 1:
        return causes[0]
    results = sorted((result for cause in causes for result in cause.results), key=_size)
    own = [result for result in results if result.op != _GRAPH] or results
    graphs = [result for result in results if result.op == _GRAPH and own is not results]
    joined = Cause(causes[0].headline, own + graphs, causes[0].diagnosis, graphs=len(graphs))
    passing = [result for op in joined.ops for result in passes[op]]
    return _described(joined, Population(own, passing), (1 << len(own)) - 1)
