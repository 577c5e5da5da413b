"""The verdict on pieces, each of which is run and judged once."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher

import numpy as np

from refkit.backends.base import Ruling
from refkit.core.dtypes import Array, same_bits
from refkit.diagnosis.causes.manner import plain_words
from refkit.formats.reading import FileTensor
from refkit.judging.judge import Mismatch, judge
from refkit.judging.samples import Sample
from refkit.judging.verdict import FINE, Verdict
from refkit.search.bisection.oracle import Oracle
from refkit.search.bisection.scoring import Effort, NoiseScore, scores
from refkit.search.bisection.steps import ModelPiece, short_name
from refkit.search.bisection.subject import Tested

# The most bytes of weights and data in one compilation of several pieces.
_BATCH_BYTES = 2**28
# Of noise over values: about that of one rounding to float16.
_COARSE = 2.0**-11
# In times the limit.
_GROSS = 40


@dataclass(frozen=True)
class Probe:
    """How a piece came out."""

    piece: ModelPiece
    verdict: Verdict
    message: str = ""
    log: str = ""
    effort: Effort = Effort.PROOF
    # False if other pieces were compiled with it.
    alone: bool = True
    # Error over noise, by output.
    ratios: Mapping[FileTensor, float] = field(default_factory=dict)
    # It passed, but with so much noise that a subtle fault would have passed too.
    coarse: bool = False
    # The rest is only for wrong values.
    wrong: FileTensor | None = None
    outputs: Sequence[Array] = ()
    scores: Sequence[NoiseScore] = ()
    second_run: bool = False

    @property
    def fails(self) -> bool:
        return self.verdict not in FINE

    @property
    def is_gross(self) -> bool:
        """Whether it fails by so much that no further draw would change that."""
        return self.fails and max((x.excess for x in self.scores), default=_GROSS) >= _GROSS

    def fails_like(self, other: "Probe") -> bool:
        """An error's message may list a piece's nodes, so it need only be much the same."""
        if self.verdict != other.verdict or self.verdict != "error":
            return self.verdict == other.verdict
        ours, theirs = (plain_words(x.message.partition("\n")[0], ()) for x in (self, other))
        return SequenceMatcher(None, ours, theirs).ratio() > 0.5


class Prober:
    def __init__(self, tested: Tested, oracle: Oracle, progress: Callable[[], None]) -> None:
        self.tested, self.oracle, self.model, self._progress = (
            tested,
            oracle,
            oracle.model,
            progress,
        )
        self.probes: dict[ModelPiece, Probe] = {}

    def probe(self, piece: ModelPiece, effort: Effort, hasty: bool = False) -> Probe:
        """Judge the piece in a compilation of its own, unless that has been done already."""
        known = self.probes.get(piece)
        if known and known.alone and known.outputs and known.effort < effort:
            known = replace(self._judged(piece, known.outputs, effort), second_run=known.second_run)
        elif not (known and known.alone and known.effort >= effort):
            try:
                (known,) = self._run([piece], effort, hasty)
            except Ruling as ruling:
                sure = Effort.SEARCH if hasty and ruling.verdict == "timeout" else Effort.PROOF
                known = Probe(piece, ruling.verdict, ruling.message, ruling.log, sure)
        self.probes[piece] = known
        return known

    def sweep(self, pieces: Sequence[ModelPiece], hasty: bool = False) -> list[Probe]:
        """Side by side, in few compilations. A batch that goes wrong is halved."""
        pending = list(self._batches([x for x in dict.fromkeys(pieces) if x not in self.probes]))
        # What went wrong alone is not tried again in each other place.
        troubles: dict[object, Probe] = {}
        while pending:
            batch = []
            for piece in pending.pop(0):
                if trouble := troubles.get(self._signature(piece)):
                    self.probes[piece] = replace(trouble, piece=piece, alone=False)
                else:
                    batch.append(piece)
            if len(batch) == 1:
                probe = self.probe(batch[0], Effort.SEARCH, hasty)
                if probe.verdict not in ("pass", "fail", "inconclusive"):
                    troubles[self._signature(batch[0])] = probe
            elif batch:
                try:
                    self.probes |= zip(batch, self._run(batch, Effort.SEARCH, hasty), strict=True)
                except Ruling:
                    pending[:0] = [batch[: len(batch) // 2], batch[len(batch) // 2 :]]
        return [self.probes[piece] for piece in pieces]

    def forget_hasty(self) -> None:
        """Forget the hangs that were given less than the full timeout."""
        for piece, probe in list(self.probes.items()):
            if probe.verdict == "timeout" and probe.effort < Effort.PROOF:
                del self.probes[piece]

    def _signature(self, piece: ModelPiece) -> object:
        ends = ((*step.reads, *step.gives) for step in piece.ordered)
        attrs = tuple(node.layer.attrs for node in piece.layers)
        infos = [self.model.info(x) for tensors in ends for x in tensors]
        return piece.kinds, attrs, tuple((info.dtype, info.shape) for info in infos)

    def _batches(self, pieces: Sequence[ModelPiece]) -> Iterator[list[ModelPiece]]:
        batch, total = list[ModelPiece](), 0
        for piece in pieces:
            if total + (weight := self.model.weight(piece)) > _BATCH_BYTES and batch:
                yield batch
                batch, total = [], 0
            batch.append(piece)
            total += weight
        yield batch

    def _run(self, pieces: Sequence[ModelPiece], effort: Effort, hasty: bool) -> list[Probe]:
        self._progress()
        results = self.tested.run(pieces, self.oracle.values.__getitem__, hasty)
        probes = []
        for piece, runs in zip(pieces, results, strict=True):
            for count, outputs in enumerate(runs):
                probe = self._judged(piece, [outputs[x] for x in self.model.outputs(piece)], effort)
                if probe.fails:
                    probe = replace(probe, second_run=count > 0)
                    break
            probes.append(replace(probe, alone=len(pieces) == 1))
        return probes

    def _judged(self, piece: ModelPiece, outputs: Sequence[Array], effort: Effort) -> Probe:
        model, oracle, tensors = self.model, self.oracle, self.model.outputs(piece)
        infos = list(map(model.info, tensors))
        for tensor, info, y in zip(tensors, infos, outputs, strict=True):
            if y.dtype != info.dtype or (y.shape != info.shape and not y.size == info.size == 1):
                kinds = f"{y.dtype}{list(y.shape)}; expected {info.dtype}{list(info.shape)}"
                return Probe(piece, "fail", f"{model.file.tensor_name(tensor)} is {kinds}")
        outputs = [y.reshape(info.shape) for y, info in zip(outputs, infos, strict=True)]
        # An index or a bool hides any small error in what it is computed from.
        passed = Probe(piece, "pass", coarse=not all(info.is_real for info in infos))
        if all(map(same_bits, outputs, map(oracle.stored, tensors))):
            blind = all(y.size and not np.isfinite(y).any() for y in outputs)
            verdict: Verdict = "inconclusive" if blind else "pass"
            return replace(passed, verdict=verdict, ratios=dict.fromkeys(tensors, 0))
        mismatch = None
        if is_one_layer(piece):
            mismatch = usual_mismatch(oracle, piece, outputs)
            # Only there is the noise test the sharper one.
            if not (mismatch or oracle.quantizes_input(piece.layers[0].layer)):
                return Probe(piece, "pass")
        found = scores(oracle, piece, outputs, Effort.GLANCE if mismatch else effort)
        ratios, worst = {x.tensor: x.ratio for x in found}, max(found, key=lambda x: x.excess)
        if not (mismatch or worst.fails):
            blind = all(score.is_blind for score in found)
            coarse = passed.coarse or any(x.is_blind or x.share > _COARSE for x in found)
            return Probe(piece, "inconclusive" if blind else "pass", ratios=ratios, coarse=coarse)
        wrong = tensors[mismatch.output] if mismatch else worst.tensor
        name = short_name(model.file.tensor_name(wrong))
        message = f"{name} {_in_words(worst)}"
        if mismatch:
            message, effort = f"{name}: {mismatch.summary}", Effort.PROOF
        probe = Probe(piece, "fail", message, effort=effort, ratios=ratios)
        return replace(probe, wrong=wrong, outputs=outputs, scores=found)


def is_one_layer(piece: ModelPiece) -> bool:
    """Such a piece has the usual judge, which knows the layer's own bounds."""
    return len(piece.layers) == 1 and not piece.is_lacking


def sample_of(oracle: Oracle, piece: ModelPiece) -> Sample:
    graph, fed = oracle.model.graph_of([piece])
    return Sample(graph, [oracle.values[name] for name in fed], oracle.numerics.__getitem__)


def usual_mismatch(oracle: Oracle, piece: ModelPiece, outputs: Sequence[Array]) -> Mismatch | None:
    for part in sample_of(oracle, piece).pieces():
        if mismatch := judge(part.acceptances, part.own(outputs)):
            return part.in_whole(mismatch)
    return None


def times(ratio: float) -> str:
    # Where nothing rounds, the ratio is astronomical, and its digits mean nothing.
    if ratio >= 1e6:
        return "over a million"
    return f"{ratio:,.0f}" if ratio >= 10 else f"{ratio:.2g}"


def _in_words(score: NoiseScore) -> str:
    if score.peak == float("inf"):
        return "has elements that are NaN, infinite, or differ where they must be exact"
    if score.ratio > score.limit:
        return (
            f"has {times(score.ratio)} times the error that rounding explains "
            f"(at most {score.limit:.2g} is accepted)"
        )
    return (
        f"has an element with {times(score.peak)} times the error that rounding explains "
        f"(at most {times(score.peak_limit)} is accepted)"
    )
