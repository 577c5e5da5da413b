"""From cases that fail to one shrunk finding for each cause."""

from collections import Counter
from collections.abc import Callable

from refkit.core.spelling import Spelling
from refkit.diagnosis.candidates import template_traits
from refkit.diagnosis.causes import Cause, Sign
from refkit.diagnosis.causes.manner import headline
from refkit.diagnosis.results import Result
from refkit.diagnosis.simplifying.editing import editable
from refkit.search.failures import Failure, Target
from refkit.search.findings import Finding, write_finding
from refkit.search.likeness import share_a_cause, surviving_sign
from refkit.search.shrinker import Shrinker
from refkit.suite import GraphCase


class Triage:
    """Each finding is written and announced at once, so that Ctrl-C loses none."""

    def __init__(self, target: Target, announce: Callable[[Finding], None]) -> None:
        self._target, self._announce = target, announce
        # A cause keeps only its finding's result, since a long search has no end of them.
        self.findings: dict[Cause, Finding] = {}
        self.failures: Counter[Cause] = Counter()
        self._suspected: Counter[Sign] = Counter()
        # Statistical failures that other data of the same kind did not repeat.
        self.by_chance = 0

    def take(self, case: GraphCase, result: Result, seconds: float) -> None:
        """Put a problem down to a known cause or to a new one, shrinking for at most so long."""
        # A simpler case has another id, and would be dealt other spellings.
        case = case.spelled(Spelling.parse(result.spelling))
        seed = self._target.runner.settings.seed if result.seed is None else result.seed
        original = Failure(editable(case, seed, 0), result)
        if self._accounts_for(original) or (seconds <= 0 and self.findings):
            return
        shrinker = Shrinker(self._target, original.manner, seconds)
        try:
            shrinker.shrink(case, seed)
            if not shrinker.steps and original.is_statistical:
                self.by_chance += 1
                return
            shrunk = shrinker.steps[-1] if shrinker.steps else original
            cause = self._known_cause(shrunk, repeats=bool(shrinker.steps))
            cause = cause or self._add(original, shrinker, confirm=True)
        except KeyboardInterrupt:
            self.failures[self._add(original, shrinker, confirm=False)] += 1
            raise
        self.failures[cause] += 1
        if (sign := surviving_sign(original.template, shrunk.template)) not in cause.signs:
            cause.signs.append(sign)

    def rationed(self) -> dict[Sign, int]:
        """For each sign of a crash or a hang, N: only one in N cases with that sign is run.

        A hang costs the timeout and a crash costs a restart, so N grows with each one seen.

        A hang costs the timeout and a crash a restart, so the more there have been, the fewer.
        """
        powers: dict[Sign, int] = {}
        for cause in self.findings:
            if cause.manner.verdict == "timeout":
                powers |= {sign: 2 * self._suspected[sign] + 2 for sign in cause.signs}
            elif cause.manner.verdict == "crash":
                powers |= {sign: self._suspected[sign] - 6 for sign in cause.signs}
        return {sign: 2**power for sign, power in powers.items() if power > 0}

    def _accounts_for(self, failure: Failure) -> bool:
        """Whether to put a failure down to a known cause without shrinking it.

        A second fault could hide behind a common one, so ever fewer are shrunk all the same.
        """
        layers = template_traits(failure.template)
        matches = [(s, c) for c in self.findings for s in c.signs_in(failure.manner, layers)]
        if not matches:
            return False
        sign, cause = max(matches, key=lambda match: len(match[0].conditions))
        self._suspected[sign] += 1
        count = self._suspected[sign]
        if count > 2 and count.bit_count() == 1:
            return False
        self.failures[cause] += 1
        return True

    def _known_cause(self, shrunk: Failure, repeats: bool) -> Cause | None:
        known = self.findings.items()
        if repeats:
            same = (c for c, found in known if share_a_cause(found.failure, shrunk, self._target))
        else:
            # Such a case may be the victim of another, so its own traits say nothing.
            same = (c for c, found in known if not found.confirmed and c.manner == shrunk.manner)
        return next(same, None)

    def _add(self, original: Failure, shrinker: Shrinker, confirm: bool) -> Cause:
        finished = confirm and not shrinker.out_of_time
        finding = write_finding(self._target, original, shrinker.steps, confirm, finished)
        result = finding.failure.result
        cause = Cause(finding.failure.manner, headline(result), [result], result.diagnosis)
        self.findings[cause] = finding
        self._announce(finding)
        return cause
