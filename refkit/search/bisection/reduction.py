"""Cutting a failing piece down until it passes without any one of its nodes."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from refkit.search.bisection.probing import Probe, Prober
from refkit.search.bisection.scoring import Effort
from refkit.search.bisection.steps import ModelPiece, ModelStep


class PieceReducer:
    def __init__(
        self, prober: Prober, start: Probe, effort: Effort, improved: Callable[[Probe], None]
    ) -> None:
        self._prober, self._model, self._effort = prober, prober.model, effort
        self._best, self._improved = start, improved
        # Any part of a piece that has passed is assumed to pass. That saves most compilations.
        self._passed: list[frozenset[ModelStep]] = []

    @property
    def _piece(self) -> ModelPiece:
        return self._best.piece

    def smallest(self) -> Probe:
        self._simplify()
        self._focus()
        # The last step that is needed, then the farthest from it, then those in between.
        self._shortest(self._piece.ordered)
        self._focus()
        near = self._model.around(self._piece.last, self._piece.steps)
        self._shortest([*near, *sorted(self._piece.steps - {*near}, reverse=True)])
        self._prune()
        self._simplify()
        self._prune_folded()
        return self._best

    def _fails(self, piece: ModelPiece) -> bool:
        hasty = self._effort < Effort.PROOF and self._best.verdict == "timeout"
        probe = self._prober.probe(piece, self._effort, hasty)
        if fails := probe.fails_like(self._best):
            self._best = probe
            self._improved(probe)
        return fails

    def _fails_with(self, steps: Sequence[ModelStep]) -> bool:
        piece = self._piece.of(steps)
        if piece == self._piece or not steps or any(piece.steps <= x for x in self._passed):
            return piece == self._piece
        if not (fails := self._fails(piece)):
            self._passed.append(piece.steps)
        return fails

    def _simplify(self) -> None:
        """Fixed shapes, and constants in place of the nodes that compute them."""
        piece, nodes = self._piece, self._model.nodes
        bare = piece.bare if nodes(piece.bare) != nodes(piece) else piece
        for simpler in dict.fromkeys((replace(bare, open_axes=False), bare)):
            if simpler == piece or self._fails(simpler):
                return
        if piece.open_axes:
            self._fails(replace(piece, open_axes=False))

    def _focus(self) -> None:
        """Keep only the steps that feed the wrong output or, failing that, are linked to it."""
        wrong, model = self._best.wrong, self._model
        end = self._piece.last if wrong is None else model.sources[wrong]
        if not self._fails_with(model.around(end, self._piece.steps, upstream=True)):
            self._fails_with(model.around(end, self._piece.steps))

    def _shortest(self, order: Sequence[ModelStep]) -> None:
        """The shortest start of this order that fails."""
        passing, failing = 0, len(order)
        while failing - passing > 1:
            middle = (passing + failing) // 2
            if self._fails_with(order[:middle]):
                failing = middle
            else:
                passing = middle

    def _prune(self) -> None:
        """Take out runs of steps, ever shorter, with whatever only they link to the last one."""
        size = max(len(self._piece) // 4, 1)
        while size:
            before, order = len(self._piece), self._piece.ordered[:-1]
            linked = len(self._model.connected(self._piece)) == 1
            for start in range(0, len(order), size):
                rest = self._piece.steps - {*order[start : start + size]}
                last = self._piece.last
                self._fails_with(self._model.around(last, rest) if linked else list(rest))
            if size > 1 or len(self._piece) == before:
                size //= 2

    def _prune_folded(self) -> None:
        nodes = self._model.nodes
        needed = set(nodes(self._piece.bare))
        for place in reversed(nodes(self._piece)):
            if place in (kept := frozenset(nodes(self._piece)) - needed):
                self._fails(replace(self._piece, folded=kept - {place}))
