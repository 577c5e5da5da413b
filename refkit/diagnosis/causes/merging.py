"""Finds the causes that are one bug, although their ops, spellings or headlines differ."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from refkit.diagnosis.causes.cause import Cause
from refkit.diagnosis.causes.manner import WRONG_VALUES, has_wrong_rank
from refkit.diagnosis.causes.ordering import largest_first
from refkit.diagnosis.causes.traits import FAMILY, TYPE, layer_traits
from refkit.diagnosis.results import GRAPH, Result
from refkit.judging.verdict import FINE

# Conditions describe a bug well if its cases are at least this many to each one that passes.
_SELECTIVE = 0.3
# A symptom that many mistakes have is taken for one bug if it shows in so many ops.
_WIDESPREAD = 5
# A spelling that is misread in every op fails at least so many of an op's cases to each pass.
_COMMON = 0.05


def in_shared_code(
    causes: Sequence[Cause], passes: Mapping[str, Sequence[Result]]
) -> Iterable[list[Cause]]:
    """Groups the causes of one spelling across ops. `passes` is by op."""
    spread = Counter(headline for headline, _ in {(c.headline, c.ops[0]) for c in causes})
    alike = defaultdict(list)
    for cause in causes:
        widespread = spread[cause.headline] >= _WIDESPREAD
        alike[_kinship(cause, widespread, len(passes.get(cause.ops[0], ())))].append(cause)
    return alike.values()


def _kinship(cause: Cause, widespread: bool, passes: int) -> object:
    """A key that is equal for causes in different ops that probably share their faulty code."""
    first, diagnosis = cause.results[0], cause.diagnosis
    if cause.manner.spelled and widespread and len(cause.results) >= _COMMON * passes:
        return cause.headline
    if cause.headline == WRONG_VALUES:
        return id(cause)
    if first.verdict in ("error", *FINE):
        return cause.manner
    if first.op == GRAPH and first.culprits:
        return id(cause)
    is_function = all(layer.is_function for result in cause.results for layer in result.outline)
    if is_function and diagnosis and diagnosis.symptom in ("nan_lost", "infinities"):
        # Each function treats them in its own way.
        return id(cause)
    if diagnosis and diagnosis.symptom in ("not_finite", "together"):
        # Each kernel overflows in its own way, and each rewrite has its own layers.
        return id(cause)
    if diagnosis and diagnosis.symptom == "wrapped":
        # Floats are converted, and codes rescaled, by different code.
        return cause.headline, first.quantized
    if diagnosis and (diagnosis.names_a_mistake or (widespread and not diagnosis.is_vague)):
        return cause.headline
    if not diagnosis and first.verdict == "fail" and "has shape" not in cause.headline:
        return cause.manner
    shared = [str(c) for c in cause.conditions if c.trait in (TYPE, FAMILY)]
    # Each family of ops has its own rules for shapes, and its own loops.
    by_family = "has shape" in cause.headline or (diagnosis and diagnosis.is_vague)
    where = (cause.families if by_family else ()) if widespread else cause.ops
    return cause.headline, has_wrong_rank(first), *(shared or sorted(where))


def kindred(causes: Iterable[Cause]) -> list[list[Cause]]:
    """Groups of causes, each led by its largest. A cause is compared with the leaders alone."""
    groups: list[list[Cause]] = []
    for cause in largest_first(causes):
        if host := next((group for group in groups if _belongs(cause, group[0])), None):
            host.append(cause)
        else:
            groups.append([cause])
    return groups


def _belongs(cause: Cause, host: Cause) -> bool:
    # One mistake in reading a spelling may give wrong values, a wrong shape or an error.
    same_spelling = cause.manner.spelled and cause.manner.spelled == host.manner.spelled
    if same_spelling and cause.manner.verdict in ("fail", "error") and _falls_under(cause, host):
        return True
    if (cause.manner.verdict, cause.manner.words) != (host.manner.verdict, host.manner.words):
        return False
    if not {*cause.ops} & {*host.ops}:
        return _is_in_a_sibling(cause, host)
    respelled = cause.manner != host.manner
    if not (cause.diagnosis and host.diagnosis):
        # A backend's own words tell its errors apart, but a signal does not.
        return respelled and cause.manner.verdict == "error"
    if cause.headline == host.headline:
        return respelled
    return cause.diagnosis.symptom == host.diagnosis.symptom and _falls_under(cause, host)


def _is_in_a_sibling(cause: Cause, host: Cause) -> bool:
    """Whether it shows the same in an op of the same family, under the same conditions."""
    if cause.headline != host.headline or not cause.families <= host.families:
        return False
    if cause.manner != host.manner or not cause.results[0].mismatch or GRAPH in cause.ops:
        return False
    if cause.diagnosis and cause.diagnosis.is_vague:
        return True
    layers = [layer_traits(layer) for result in cause.results for layer in result.outline]
    met = (condition.holds(traits) for condition in host.conditions for traits in layers)
    return bool(host.conditions) and all(met)


def _falls_under(cause: Cause, host: Cause) -> bool:
    """Whether each of its cases meets the host's conditions, and those say something."""
    if len(host.results) < _SELECTIVE * host.passing:
        return False
    cases = ([(layer.op, layer_traits(layer)) for layer in r.outline] for r in cause.results)
    return all(any(sign.is_in(layers) for sign in host.signs) for layers in cases)
