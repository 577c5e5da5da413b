"""Turns a case's outcome into its result: a few facts for a pass, and the details of a problem."""

from functools import partial

from msgspec.structs import replace

from refkit.backends.base import Backend
from refkit.core.errors import RefkitError, abridged, encodable
from refkit.core.numerics import IEEE
from refkit.core.spelling import Spelling
from refkit.diagnosis import diagnose, harmlessly
from refkit.diagnosis.control import controlled, on_ordinary_data
from refkit.diagnosis.isolation import Isolation, isolate
from refkit.diagnosis.outline import outline, wiring
from refkit.diagnosis.pictures import picture
from refkit.diagnosis.results import Result
from refkit.judging.evidence import Evidence
from refkit.judging.hints import fits
from refkit.judging.trial import Trial
from refkit.judging.verdict import Outcome
from refkit.suite import Case, Check
from refkit.suite.listing import entry_yaml, expansion_yaml
from refkit.suite.loading import shown_path


def result_of(
    case: Case, backend: str, outcome: Outcome, trial: Trial | None, seconds: float = 0
) -> Result:
    """`trial` is None for a check, and for a case whose graph cannot be made."""
    result = Result(
        case=case.id,
        backend=backend,
        verdict=outcome.verdict,
        message=abridged(outcome.message),
        seconds=round(seconds, 6),
        outline=outline(trial.graph) if trial else (),
        wiring=wiring(trial.graph) if trial and case.subject.kind != "op" else (),
        mismatch=outcome.mismatch,
        spelling=str(trial.spelling) if trial and trial.spelling else "",
        **vars(case.subject),
    )
    if trial is None or outcome.verdict in ("unsupported", "invalid"):
        return result
    return replace(
        result,
        numerics=tuple(sorted({repr(n) for n in trial.declared.values() if n != IEEE})),
        micros=round(1e6 * min(trial.times)) if trial.times else None,
        bound_used=trial.bound_used,
        also_passed=tuple(map(str, trial.also_passed)),
        also_failed=tuple(
            (str(spelling), abridged(f"{each.verdict}: {each.message}".splitlines()[0], 400))
            for spelling, each in trial.also_failed.items()
        ),
        seed=trial.further_seed,
        note=abridged("; ".join(filter(None, trial.notes)), 400),
        outside_rules=trial.refusal(list(trial.declared)),
    )


def with_account(
    result: Result, case: Case, outcome: Outcome, trial: Trial | None, listed: bool
) -> Result:
    """Adds what a reader needs to see what went wrong. `listed` adds the case as YAML."""
    evidence = outcome.evidence
    return replace(
        with_diagnosis(result, evidence, trial.backend, trial.spelling)
        if evidence and trial
        else result,
        source=encodable(f"{shown_path(case.origin.path)}:{case.origin.line}"),
        description=case.origin.description,
        layers=tuple(str(node.layer) for node in trial.graph.op_nodes) if trial else (),
        fits=evidence and harmlessly(fits, evidence),
        picture=evidence and harmlessly(picture, evidence),
        yaml=encodable(_yaml(case, trial, evidence)) if listed else "",
    )


def with_diagnosis(
    result: Result, evidence: Evidence, backend: Backend, spelling: Spelling
) -> Result:
    """Adds the diagnosis. For a graph, only the layers found at fault are diagnosed."""
    # A piece of a very large graph has other layers than the result lists.
    is_whole = len(evidence.graph.op_nodes) == len(result.outline)
    narrow = partial(isolate, backend=backend, spelling=spelling)
    found = harmlessly(narrow, evidence) if is_whole else None
    part, shown = found or Isolation()
    culprits = tuple(map(evidence.graph.op_nodes.index, part.graph.op_nodes if part else ()))
    rerun = partial(harmlessly, partial(on_ordinary_data, backend=backend, spelling=spelling))
    diagnosis = controlled(part or evidence, partial(diagnose, shown=shown), rerun)
    return replace(result, diagnosis=diagnosis, culprits=culprits)


def _yaml(case: Case, trial: Trial | None, evidence: Evidence | None) -> str:
    if isinstance(case, Check):
        return entry_yaml(case)
    if trial is None:
        return ""
    try:
        whole = evidence and evidence.graph is trial.graph
        inputs = evidence.inputs if evidence and whole else trial.first_inputs()
    except RefkitError:
        # The verdict is then `invalid`, and its message says why.
        return ""
    return expansion_yaml(trial.case, trial.graph, inputs, trial.spelling)
