"""The true value of every tensor, computed once, and how far rounding may move a piece's."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from random import Random

import numpy as np

from refkit.backends import guard
from refkit.backends.base import Backend, Ruling
from refkit.bounds.interval import Terms
from refkit.bounds.noise import AMPLITUDE, Noise
from refkit.core.coding import decode, encode
from refkit.core.dtypes import BOOL, Array
from refkit.core.errors import RefkitError
from refkit.core.floats import SINGLE
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.formats.reading import FileTensor
from refkit.graph import Node
from refkit.ops import exact
from refkit.ops.base.dynamic_range import activation_steps
from refkit.search.bisection.local_noise import LocalNoise, layer_results, unknown_noise
from refkit.search.bisection.steps import ModelPiece, ModelStep, SteppedModel
from refkit.suite.model_data import ModelData

# By the graph's names: a tensor's decoded values in each of some draws.
_Drawn = dict[str, list[Array]]


class Oracle:
    """Each layer is computed exactly from the stored values before it, and rounded once.

    So the true values of a piece are those of the whole model, wherever it is cut.
    """

    def __init__(
        self,
        model: SteppedModel,
        numerics: Mapping[Layer, Numerics],
        against: Callable[[], Backend],
        unjudged: Collection[ModelStep],
        seed: int,
        progress: Callable[[ModelStep], None],
    ) -> None:
        """`against` runs the steps that refkit lacks, but for the `unjudged`."""
        self.model, self.numerics, self._against = model, numerics, against
        graph, data = model.graph, ModelData(model.imported, seed)
        self.values = graph.given(data.inputs())
        self._noise: dict[str, LocalNoise] = {}
        self._careful: dict[str, LocalNoise] = {}
        terms: dict[str, Terms] = {}
        readers = Counter(x for step in model.steps for node in step.layers for x in node.inputs)
        for step in model.steps:
            progress(step)
            if step.is_lacking and step in unjudged:
                for x in step.gives:
                    self.values[model.held[x]] = data.stand_in(graph.producers[model.held[x]])
            elif step.is_lacking:
                self._settle_lacking(step)
            for node in () if step.is_lacking else step.layers:
                self._settle(node, terms)
                readers.subtract(node.inputs)
                for name in node.inputs:
                    if not readers[name]:
                        terms.pop(name, None)

    def _settle(self, node: Node, terms: dict[str, Terms]) -> None:
        operands = [self.values[name] for name in node.inputs]
        known = {i: terms[name] for i, name in enumerate(node.inputs) if name in terms}
        results = layer_results(node.layer, operands, self.numerics[node.layer], known)
        for name, result in zip(node.outputs, results, strict=True):
            self.values[name], self._noise[name] = result.stored, result.noise
            if result.terms:
                terms[name] = result.terms

    def _settle_lacking(self, step: ModelStep) -> None:
        try:
            (results,) = self._on_other_runtime(step, [self.values])
        except Ruling as ruling:
            raise RefkitError(
                f"refkit lacks {step.kind} ({step.name}), and the runtime to compare with cannot "
                f"run it: {ruling}\nName another with --against"
            ) from None
        for name, result in results.items():
            info = self.model.graph.tensors[name]
            if (result.shape, result.dtype) != (info.shape, info.dtype):
                found = f"{result.dtype}{list(result.shape)}"
                raise RefkitError(f"{step.name} gives {found} alone, but {info} in the model")
            self.values[name], self._noise[name] = result, unknown_noise(result, info)

    def _on_other_runtime(
        self, step: ModelStep, runs: Sequence[Mapping[str, Array]]
    ) -> list[dict[str, Array]]:
        model, piece = self.model, ModelPiece(frozenset([step])).bare
        cutout, results, prepared = model.cutout(piece), [], None
        content = model.file.cut([cutout])
        for values in runs:
            if not prepared or any(model.file.nodes[n].keeps_state for n in cutout.nodes):
                prepared = guard.prepare_model(self._against(), content)
            outputs = prepared([values[model.held[x]] for x in cutout.inputs])
            results.append({model.held[x]: y for x, y in zip(cutout.outputs, outputs, strict=True)})
        return results

    def stored(self, tensor: FileTensor) -> Array:
        return self.values[self.model.held[tensor]]

    def decoded(self, name: str) -> Array:
        return decode(self.values[name], self.model.graph.tensors[name])

    def quantizes_input(self, layer: Layer) -> bool:
        mixed = (
            len(layer.operands) > 1 and layer.operands[0].is_float and layer.operands[1].quantized
        )
        return mixed and bool(self.numerics[layer].quantizes_activations)

    @cached_property
    def is_narrow(self) -> bool:
        """Whether some of the arithmetic is coarse enough to hide a fault in what follows it."""
        for noise in self._noise.values():
            computed = noise.rounds or noise.jumps or noise.bound is not None
            if computed and noise.info.element.bits <= 16 and noise.info.dtype != BOOL:
                return True
        return any(
            own.working_format is not SINGLE or own.operands != "float32" or self.quantizes_input(x)
            for x, own in self.numerics.items()
        )

    @np.errstate(all="ignore")
    def drawn(
        self, piece: ModelPiece, outputs: Collection[str], seeds: Sequence[int], careful: bool
    ) -> _Drawn:
        """The outputs, with each layer's errors drawn at random and carried through the rest."""
        names = [name for node in piece.layers for name in node.outputs if name in self._noise]
        # Larger errors then also reach the steps that real ones might.
        amplitude = AMPLITUDE if any(self._noise[name].jumps for name in names) else 1
        dice, drawn = list(map(Random, seeds)), _Drawn()
        readers = Counter(x for step in piece.steps for x in self._reads(step))
        for step in piece.ordered:
            for node in [None] if step.is_lacking else step.layers:
                exactly = self._layer(node, drawn, dice) if node else self._lacking(step, drawn)
                for name, results in exactly.items():
                    local, true = self._local(name, node if careful else None), self.decoded(name)
                    results = results or [true] * len(dice)
                    drawn[name] = [
                        local.added_to(y, true, own.getrandbits(64), amplitude)
                        for y, own in zip(results, dice, strict=True)
                    ]
            readers.subtract(reads := self._reads(step))
            for name in reads:
                if not readers[name] and name not in outputs:
                    drawn.pop(name, None)
        return {name: drawn.get(name) or [self.decoded(name)] * len(seeds) for name in outputs}

    def _reads(self, step: ModelStep) -> list[str]:
        if step.is_lacking:
            return [self.model.held[x] for x in step.reads]
        return [name for node in step.layers for name in node.inputs]

    def _layer(self, node: Node, drawn: _Drawn, dice: Sequence[Random]) -> _Drawn:
        """The layer's exact results for each draw's operands.

        Empty if it only passes true values on.
        """
        layer, moved = node.layer, not drawn.keys().isdisjoint(node.inputs)
        local = [self._noise[name] for name in node.outputs]
        if not (moved or any(x.rounds or x.ends or x.bound is not None for x in local)):
            return {}
        true = {name: self.decoded(name) for name in node.inputs if name not in drawn}
        results: list[list[Array]] = []
        for index, own in enumerate(dice):
            operands = [true[x] if x in true else drawn[x][index] for x in node.inputs]
            if self.quantizes_input(layer):
                steps = activation_steps(layer, np.abs(x := operands[0]), self.numerics[layer])
                noise = Noise(own.getrandbits(64))
                operands[0] = x + noise.rounding(x, steps / 2 * (x != 0)) / AMPLITUDE
            elif results and not moved:
                results.append(results[0])
                continue
            results.append(exact(layer, operands))
        return {name: [ys[i] for ys in results] for i, name in enumerate(node.outputs)}

    def _lacking(self, step: ModelStep, drawn: _Drawn) -> _Drawn:
        """An empty list stands for the true values in every draw."""
        tensors, reads = self.model.graph.tensors, self._reads(step)
        names = [self.model.held[x] for x in step.gives if self.model.held[x] in self._noise]
        if not (moved := [name for name in reads if name in drawn]):
            return {name: [] for name in names}
        runs = [
            {x: encode(drawn[x][i], tensors[x]) if x in drawn else self.values[x] for x in reads}
            for i in range(len(drawn[moved[0]]))
        ]
        try:
            results = self._on_other_runtime(step, runs)
        except Ruling:
            results = [{} for _ in runs]

        def decoded(name: str, result: Array | None) -> Array:
            """A shape may depend on the data, and then nothing is known of the values."""
            if result is not None and result.shape == tensors[name].shape:
                return decode(result, tensors[name])
            return self.decoded(name) + (np.nan if tensors[name].is_real else 0)

        return {name: [decoded(name, each.get(name)) for each in results] for name in names}

    def _local(self, name: str, careful_of: Node | None) -> LocalNoise:
        """Careful noise also counts the terms of a sum that round alike, which takes a search."""
        rough = self._noise[name]
        if careful_of is None or rough.bound is None or rough.info.quantized:
            return rough
        if name not in self._careful:
            layer, operands = careful_of.layer, [self.values[x] for x in careful_of.inputs]
            results = layer_results(layer, operands, self.numerics[layer], {}, careful=True)
            bound = results[careful_of.outputs.index(name)].noise.bound
            wider = rough.bound if bound is None else np.maximum(rough.bound, bound)
            self._careful[name] = LocalNoise(rough.info, wider, rough.rounds, rough.jumps)
        return self._careful[name]
