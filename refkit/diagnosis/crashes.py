"""Tells a case that crashes a backend from one that only follows the case that did the damage."""

from collections import Counter

from refkit.backends.remote.client import RemoteBackend
from refkit.diagnosis.causes.manner import gist
from refkit.diagnosis.isolation import experiment
from refkit.diagnosis.symptoms import ERRATIC, Diagnosis
from refkit.judging.trial import Trial
from refkit.judging.verdict import Outcome

# Each try costs a start of the backend, so what has been repeated this often is believed.
_CONFIRMED = 3
_HEADLINE = "Crashes or errors that a new worker does not repeat"


class CrashCheck:
    """Runs a case again in a new worker. Its verdict stays, whatever that shows."""

    def __init__(self) -> None:
        self._repeated: Counter[tuple[RemoteBackend, str]] = Counter()
        # Those that have had a crash which did not repeat.
        self._damaging: set[RemoteBackend] = set()

    def diagnosis(self, trial: Trial, outcome: Outcome) -> Diagnosis | None:
        backend, case, verdict = trial.backend, trial.case, outcome.verdict
        if not isinstance(backend, RemoteBackend) or verdict not in ("crash", "error"):
            return None
        kind = backend, case.subject.op if verdict == "crash" else gist(outcome.message)
        is_new, damages = self._repeated[kind] < _CONFIRMED, backend in self._damaging
        # A damaged heap may also raise in each later case, but most errors are what they seem.
        in_doubt = (is_new or damages) if verdict == "crash" else (is_new and damages)
        if not in_doubt:
            return None
        with experiment(backend):
            backend.renew()
            again = Trial(case, trial.graph, backend, trial.seed, explain=False, lines=trial.lines)
            outcomes = [again.outcome(), *again.also_failed.values()]
            if all(each.verdict != verdict for each in outcomes):
                self._damaging.add(backend)
                detail = f"There, the verdict is {outcomes[0].verdict}."
                return Diagnosis(ERRATIC, _HEADLINE, detail)
        self._repeated[kind] += 1
        return None
