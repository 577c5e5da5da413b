"""Tells a case that crashes a backend from one that only follows the case that did the damage."""

from collections import Counter

from refkit.backends.remote.client import RemoteBackend
from refkit.diagnosis.isolation import experiment
from refkit.diagnosis.symptoms import ERRATIC, Diagnosis
from refkit.judging.trial import Trial

# Each try costs a start of the backend, so an op that has crashed again this often is believed.
_CONFIRMED = 3


class CrashCheck:
    """Runs a case that crashed again, in a new worker. The verdict stays whatever that shows."""

    def __init__(self) -> None:
        self._repeated: Counter[tuple[int, str]] = Counter()

    def diagnosis(self, trial: Trial) -> Diagnosis | None:
        backend, case = trial.backend, trial.case
        kind = id(backend), case.subject.op
        if not isinstance(backend, RemoteBackend) or self._repeated[kind] >= _CONFIRMED:
            return None
        with experiment(backend):
            backend.renew()
            again = Trial(case, trial.graph, backend, trial.seed, explain=False, lines=trial.lines)
            outcomes = [again.outcome(), *again.also_failed.values()]
            if all(outcome.verdict != "crash" for outcome in outcomes):
                detail = f"There, the verdict is {outcomes[0].verdict}."
                return Diagnosis(ERRATIC, "Crashes that a new worker does not repeat", detail)
        self._repeated[kind] += 1
        return None
