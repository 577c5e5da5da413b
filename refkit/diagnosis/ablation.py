"""Runs a failing case without its layers and features, one by one, to see which it needs."""

import dataclasses
from collections import Counter
from itertools import chain

from msgspec.structs import replace

from refkit.backends.remote.client import RemoteBackend
from refkit.diagnosis import harmlessly
from refkit.diagnosis.accounts import result_of, with_diagnosis
from refkit.diagnosis.candidates import is_defined, template_case
from refkit.diagnosis.causes.manner import headline
from refkit.diagnosis.isolation import experiment
from refkit.diagnosis.results import Remnant, Result
from refkit.diagnosis.simplifying.editing import editable
from refkit.diagnosis.simplifying.features import features
from refkit.diagnosis.simplifying.layers import fewer_layers, only_layers
from refkit.judging.trial import Trial
from refkit.judging.verdict import Outcome
from refkit.suite.template import GraphTemplate

_PROBLEMS = ("fail", "error", "crash")
# In elements of a case's tensors.
_LARGEST = 2**17
# A trial costs the backend a compilation, and after a crash a new start.
_MOST_TRIALS = 32
_OF_A_KIND = 3


class Ablator:
    """Simplifies the first few problems of each kind, since the rest would show the same."""

    def __init__(self) -> None:
        self._seen: Counter[object] = Counter()

    def with_remnant(self, result: Result, trial: Trial) -> Result:
        # These are listed as what they are, and join no other cause.
        stands_apart = result.is_erratic or result.regression
        if result.verdict not in _PROBLEMS or stands_apart or not result.outline:
            return result
        self._seen[kind := _kind(result)] += 1
        if self._seen[kind] > _OF_A_KIND or trial.case.template.element_count > _LARGEST:
            return result
        return harmlessly(_Ablation.run, _Ablation(result, trial)) or result


def _kind(result: Result) -> object:
    layers = [result.outline[i] for i in result.culprits] or result.outline
    kind = result.backend, headline(result), result.spelled, *(layer.op for layer in layers)
    if result.mismatch and not _is_explained(result):
        return kind, *((layer.variant, layer.operands[0].type) for layer in layers)
    return kind


def _is_explained(result: Result) -> bool:
    return bool(result.diagnosis and not result.diagnosis.is_vague)


class _Ablation:
    def __init__(self, result: Result, trial: Trial) -> None:
        self._result, self._original, self._trials_left = result, trial, _MOST_TRIALS
        # The simplest case so far that has a problem.
        self._least: tuple[Trial, Outcome] | None = None
        self._has_crashed = False

    def run(self) -> Result:
        result, backend = self._result, self._original.backend
        if len(result.outline) == 1 and not any(features(self._original.case.template)):
            return replace(result, remnant=Remnant(result.outline, headline(result)))
        with experiment(backend):
            result = self._with_remnant()
            if self._has_crashed and isinstance(backend, RemoteBackend):
                # The worker has run only these trials since, which may have damaged its heap.
                backend.discard()
        return result

    def _with_remnant(self) -> Result:
        """The result as it was, if its problem does not show again."""
        result, original = self._result, self._original
        starts = (editable(original.case, original.seed, run) for run in (0, 1))
        if not any(map(self._is_taken, starts)):
            return result
        if result.culprits:
            self._is_taken(only_layers(self._case, result.culprits))
        else:
            while any(map(self._is_taken, chain.from_iterable(fewer_layers(self._case)))):
                pass
        needs = self._needs()
        assert self._least
        least, outcome = self._least
        left = result_of(least.case, result.backend, outcome, least)
        if outcome.evidence:
            left = with_diagnosis(left, outcome.evidence, least.backend, least.spelling)
        result = replace(result, remnant=Remnant(left.outline, headline(left), needs))
        return replace(result, culprits=result.culprits or self._culprits())

    @property
    def _case(self) -> GraphTemplate:
        assert self._least
        return self._least[0].case.template

    def _culprits(self) -> tuple[int, ...]:
        """Wrong values were traced to their layers already, and more surely."""
        names = [node.name for node in self._original.graph.op_nodes]
        is_whole = len(names) == len(self._result.outline)
        if self._result.mismatch or not is_whole or len(self._case.steps) == len(names):
            return ()
        return tuple(names.index(step.name) for step in self._case.steps)

    def _needs(self) -> tuple[str, ...]:
        """Drops each feature that the problem can spare. Without the others, the case passes."""
        verdicts: dict[str, str] = {}
        while found := next((x for x in features(self._case) if x[0] not in verdicts), None):
            name, options = found
            verdicts[name] = self._try(next(filter(None, options), None))
        return tuple(name for name, verdict in verdicts.items() if verdict == "pass")

    def _is_taken(self, template: GraphTemplate | None) -> bool:
        before = self._least
        self._try(template)
        return self._least is not before

    def _try(self, template: GraphTemplate | None) -> str:
        """The verdict, or "" if the case is not run. With a problem, it is the simplest so far."""
        if template is None or self._trials_left <= 0:
            return ""
        if self._least and not is_defined(template) and is_defined(self._case):
            return ""
        self._trials_left -= 1
        original = self._original
        case = template_case(dataclasses.replace(template, spelling=original.spelling))
        trial = Trial(case, case.graph(0), original.backend, 0, lines=original.lines)
        outcome = trial.outcome()
        self._has_crashed |= outcome.verdict == "crash"
        # One mistake may also crash, but what has a name and then turns to an error is another.
        if outcome.mismatch or (outcome.verdict in _PROBLEMS and not _is_explained(self._result)):
            self._least = trial, outcome
        elif outcome.verdict == "timeout":
            self._trials_left = 0
        return outcome.verdict
