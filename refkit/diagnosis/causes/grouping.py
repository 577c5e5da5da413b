"""Grouping a run's failures by what is likely to cause them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from refkit.diagnosis.causes.cause import Cause
from refkit.diagnosis.causes.culprits import cut_down, restored
from refkit.diagnosis.causes.manner import WRONG_VALUES, Manner, headline
from refkit.diagnosis.causes.merging import in_shared_code, kindred
from refkit.diagnosis.causes.ordering import case_size, in_order, largest_first
from refkit.diagnosis.causes.population import Population
from refkit.diagnosis.causes.remnants import by_remnants
from refkit.diagnosis.causes.sweeps import sweeps
from refkit.diagnosis.causes.traits import layer_traits
from refkit.diagnosis.causes.within_op import QUORUM, described, op_causes
from refkit.diagnosis.results import GRAPH, Result, choice_names

_ByOp = dict[str, list[Result]]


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
    if erratic := sorted((r for r in problems if r.is_erratic), key=case_size):
        first, ops = erratic[0], {result.op for result in erratic}
        assert first.diagnosis
        judged = sum(result.op in ops for result in (*problems, *passes))
        yield Cause(
            Manner.of(first), first.diagnosis.headline, erratic, first.diagnosis, judged=judged
        )
    yield from _by_spelling([r for r in problems if not r.is_erratic], passes)


def _by_spelling(problems: list[Result], passes: list[Result]) -> Iterator[Cause]:
    """Groups each spelling apart, comparing it with cases that passed in a like spelling."""

    @cache
    def spelled(names: tuple[str, ...]) -> tuple[_ByOp, _ByOp]:
        failing = (result for result in problems if result.spelled == names)
        passing = (result for result in passes if not names or _ran_with(result, names))
        return _by_op(failing), _by_op(passing)

    def joined(group: list[Cause]) -> Cause:
        names = {result.spelled for cause in group for result in cause.results}
        return _joined(group, *spelled(names.pop() if len(names) == 1 else ()))

    spellings = dict.fromkeys(result.spelled for result in problems)
    found = [cause for names in spellings for cause in _backend_causes(*spelled(names))]
    return map(joined, by_remnants(map(joined, kindred(found))))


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
        found += op_causes([r for r in problems[op] if id(r) not in swept], passes[op])
    found = largest_first(found)
    hosts = [cause for cause in found if len(cause.results) >= QUORUM * cause.passing]
    graphs = [result for result in problems.get(GRAPH, ()) if not _blame_layer(result, hosts)]
    found += op_causes(graphs, passes[GRAPH])
    causes = [_joined(group, problems, passes) for group in in_shared_code(found, passes)]
    return sorted(causes, key=_rank)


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
            if diagnosis and counts[diagnosis.headline] < QUORUM * len(lot):
                diagnosis = None
            silent = [r for r in lot if not r.diagnosis or r.diagnosis.is_vague]
            if diagnosis:
                # An op that never shows the diagnosis may have a bug of its own.
                showing = {r.op for r in lot if headline(r) == diagnosis.headline}
                silent = [r for r in silent if r.op in showing]
            if own := silent + [r for r in lot if diagnosis and headline(r) == diagnosis.headline]:
                line = WRONG_VALUES if own[0].mismatch else headline(min(own, key=case_size))
                cause = Cause(manner, diagnosis.headline if diagnosis else line, own, diagnosis)
                yield _across_ops(cause, problems, passes)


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
    graphs = sorted((r for r in cause.results if layers and r.op == GRAPH), key=case_size)
    own = in_order(layers or cause.results, cause.headline)
    cause.results, cause.graphs = own + graphs, len(graphs)
    passing = [result for op in cause.ops for result in passes[op]]
    taken = set(map(id, own))
    others = [result for op in cause.ops for result in problems[op] if id(result) not in taken]
    return described(cause, Population(own + others, passing), (1 << len(own)) - 1)
