"""From random cases that fail to one shrunk finding for each cause."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing

from refkit.runner.search.causes import Cause, Causes
from refkit.runner.search.failures import Failure, Target
from refkit.runner.search.findings import Finding, write_finding
from refkit.runner.search.shrinker import Shrinker
from refkit.runner.search.trying import Plan, try_cases
from refkit.suite.reductions.editing import editable
from refkit.suite.unfiled import blueprint_case

BY_CHANCE = "by chance"


class Search:
    """`verdicts` and `causes` hold what has been found so far, even after Ctrl-C."""

    def __init__(
        self, target: Target, shrink_seconds: float, announce: Callable[[Finding], None]
    ) -> None:
        self._target, self._shrink_seconds, self._announce = target, shrink_seconds, announce
        self.verdicts: Counter[str] = Counter()
        self.causes = Causes(target)

    def run(self, plan: Plan, workers: int, progress: Callable[[], None] = lambda: None) -> None:
        with closing(try_cases(self._target, plan, workers, self.causes.dear_signs)) as batches:
            for batch in batches:
                self.verdicts += batch.verdicts
                for failure in batch.failures:
                    if not self.causes.accounts_for(failure):
                        self._look_into(failure)
                progress()

    def _look_into(self, failure: Failure) -> None:
        case = blueprint_case(failure.blueprint)
        shrinker = Shrinker(self._target, case, failure, self._shrink_seconds)
        unshrunk = [Failure(editable(case, 0, 0), failure.result)]
        try:
            shrinker.run()
            if not shrinker.steps and failure.is_statistical:
                self.verdicts += {"fail": -1, BY_CHANCE: 1}  # type: ignore[arg-type]
                return
            steps = shrinker.steps or unshrunk
            cause = self.causes.same_as(steps[-1], repeats=bool(shrinker.steps))
            cause = cause or self._add(steps, failure, confirm=True)
        except KeyboardInterrupt:
            self._add(shrinker.steps or unshrunk, failure, confirm=False)
            raise
        cause.learn(failure.blueprint, steps[-1].blueprint)

    def _add(self, steps: list[Failure], original: Failure, confirm: bool) -> Cause:
        origin = f"Found by refkit fuzz, as {original.blueprint.key}"
        cause = Cause(write_finding(self._target, steps, origin, confirm))
        self.causes.found.append(cause)
        self._announce(cause.finding)
        return cause
