"""From cases that fail to one shrunk finding for each cause."""

from collections.abc import Callable

from refkit.diagnosis.results import Result
from refkit.search.causes import Cause, Causes
from refkit.search.failures import Failure, Target
from refkit.search.findings import Finding, write_finding
from refkit.search.shrinker import Shrinker
from refkit.search.shrinking.editing import editable
from refkit.suite import GraphCase


class Triage:
    """Each finding is written and announced at once, so that Ctrl-C loses none."""

    def __init__(self, target: Target, announce: Callable[[Finding], None]) -> None:
        self._target, self._announce = target, announce
        self.causes = Causes(target)
        # Statistical failures that other data of the same kind did not repeat.
        self.by_chance = 0

    def take(self, case: GraphCase, result: Result, seconds: float) -> None:
        """Put a problem down to a known cause or to a new one, shrinking for at most so long."""
        original = Failure(editable(case, self._target.runner.settings.seed, 0), result)
        if self.causes.accounts_for(original) or (seconds <= 0 and self.causes.found):
            return
        shrinker = Shrinker(self._target, original.manner, seconds)
        try:
            shrinker.shrink(case)
            if not shrinker.steps and original.is_statistical:
                self.by_chance += 1
                return
            shrunk = shrinker.steps[-1] if shrinker.steps else original
            cause = self.causes.same_as(shrunk, repeats=bool(shrinker.steps))
            cause = cause or self._add(original, shrinker, confirm=True)
        except KeyboardInterrupt:
            self._add(original, shrinker, confirm=False)
            raise
        cause.learn(original.template, shrunk.template)

    def _add(self, original: Failure, shrinker: Shrinker, confirm: bool) -> Cause:
        finished = confirm and not shrinker.out_of_time
        cause = Cause(write_finding(self._target, original, shrinker.steps, confirm, finished))
        self.causes.found.append(cause)
        self._announce(cause.finding)
        return cause
