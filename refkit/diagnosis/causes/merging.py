"""Finds the causes that are one bug, although their spellings or their headlines differ."""

from collections.abc import Iterable

from refkit.diagnosis.causes.cause import Cause
from refkit.diagnosis.causes.traits import layer_traits

# Conditions describe a bug well if its cases are at least this many to each one that passes.
_SELECTIVE = 0.3


def kindred(causes: Iterable[Cause]) -> list[list[Cause]]:
    """Groups of causes, each led by its largest. A cause is compared with the leaders alone."""
    groups: list[list[Cause]] = []
    for cause in sorted(causes, key=lambda each: (-len(each.results), each.results[0].case)):
        if host := next((group for group in groups if _belongs(cause, group[0])), None):
            host.append(cause)
        else:
            groups.append([cause])
    return groups


def _belongs(cause: Cause, host: Cause) -> bool:
    if (cause.manner.verdict, cause.manner.words) != (host.manner.verdict, host.manner.words):
        return False
    if not {*cause.ops} & {*host.ops}:
        return False
    respelled = cause.manner != host.manner
    if not (cause.diagnosis and host.diagnosis):
        # A backend's own words tell its errors apart, but a signal does not.
        return respelled and cause.manner.verdict == "error"
    if cause.headline == host.headline:
        return respelled
    return cause.diagnosis.symptom == host.diagnosis.symptom and _falls_under(cause, host)


def _falls_under(cause: Cause, host: Cause) -> bool:
    """Whether each of its cases meets the host's conditions, and those say something."""
    if len(host.results) < _SELECTIVE * host.passing:
        return False
    cases = ([(layer.op, layer_traits(layer)) for layer in r.outline] for r in cause.results)
    return all(any(sign.is_in(layers) for sign in host.signs) for layers in cases)
