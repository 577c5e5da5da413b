"""Making a failing case simpler, for as long as it fails in the same way."""

import hashlib
import time
from dataclasses import replace
from itertools import islice

from refkit.core.spelling import Spelling
from refkit.diagnosis.candidates import is_defined, template_case
from refkit.diagnosis.causes import Manner
from refkit.diagnosis.simplifying import SIMPLIFICATIONS
from refkit.diagnosis.simplifying.editing import Simplification, editable
from refkit.search.failures import Failure, Target
from refkit.suite import GraphCase
from refkit.suite.generators import Generator
from refkit.suite.template import GraphTemplate

# Generated data must fail on this many separate draws. Chance alone does not, however many cases
# a search runs, and what is written then fails under another id or seed too.
_DRAWS = 4


class Shrinker:
    """`steps` holds each case that was accepted, the simplest last, even after Ctrl-C."""

    def __init__(self, target: Target, manner: Manner, seconds: float) -> None:
        self._target, self._manner = target, manner
        self._deadline = time.monotonic() + seconds
        self._tried: set[bytes] = set()
        self._must_be_defined = self._can_draw_again = False
        self._spelling: Spelling | None = None
        self.steps: list[Failure] = []

    @property
    def out_of_time(self) -> bool:
        return time.monotonic() > self._deadline

    def shrink(self, case: GraphCase, seed: int) -> None:
        """Leaves `steps` empty if the case does not fail a second time."""
        self._spelling = case.template.spelling
        # Failing that, only the statistics of random data may show the fault.
        random = case.template.is_random and len(case.template.nodes) == 1
        self._can_draw_again = random
        if not (
            self._write_out(case, seed) or (random and self._accepts(editable(case, seed, None)))
        ):
            return
        self._must_be_defined = is_defined(self.steps[-1].template)
        accepted = 0
        while accepted < len(self.steps) and not self.out_of_time:
            accepted = len(self.steps)
            for simplification in SIMPLIFICATIONS:
                self._simplify(simplification)
                if _is_generated(self.steps[-1].template):
                    # With fewer terms, an error that hid in the worst-case bound may stand out.
                    self._write_out(template_case(self.steps[-1].template), 0)

    def _write_out(self, case: GraphCase, seed: int) -> bool:
        return any(self._accepts(editable(case, seed, run)) for run in (0, 1))

    def _simplify(self, simplification: Simplification) -> None:
        """Stay on each part of the case until none of its options fails."""
        part = 0
        while True:
            for options in islice(simplification(self.steps[-1].template), part, None):
                if any(self.out_of_time or self._accepts(new) for new in filter(None, options)):
                    break
                part += 1
            else:
                return
            if self.out_of_time:
                return

    def _accepts(self, template: GraphTemplate) -> bool:
        fingerprint = _fingerprint(template)
        if fingerprint in self._tried:
            return False
        self._tried.add(fingerprint)
        for draw in range(_DRAWS if _is_generated(template) else 1):
            candidate = replace(template, key=f"draw-{draw}", spelling=self._spelling)
            if self._must_be_defined and not is_defined(candidate):
                return False
            failure = self._target.failure(template_case(candidate))
            if failure is None or failure.manner != self._manner:
                return False
            # Literal data would keep one unlucky draw, and be shrunk to the statistics' very limit.
            if failure.is_statistical and self._can_draw_again and not _is_generated(template):
                return False
        assert failure
        self.steps.append(failure)
        return True


def _is_generated(template: GraphTemplate) -> bool:
    return any(isinstance(source.data, Generator) for source in template.sources.values())


def _fingerprint(template: GraphTemplate) -> bytes:
    wiring = [(node.layer, node.inputs) for node in template.nodes]
    digest = hashlib.sha256(repr((wiring, template.outputs)).encode())
    for source in template.sources.values():
        data = source.data
        digest.update(repr(data).encode() if isinstance(data, Generator) else data.tobytes())
    return digest.digest()
