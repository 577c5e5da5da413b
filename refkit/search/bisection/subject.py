"""The backend under test: what it takes, what it declares, and pieces run on it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from refkit.backends import guard
from refkit.backends.base import Backend, Noted, Ruling
from refkit.backends.declarations import DeclaredLines
from refkit.backends.remote.client import RemoteBackend
from refkit.core.dtypes import Array, same_bits
from refkit.core.errors import RefkitError, encodable
from refkit.core.layer import Layer
from refkit.core.numerics import IEEE, Numerics
from refkit.formats.reading import FileTensor
from refkit.search.bisection.steps import ModelPiece, ModelStep, SteppedModel

# A message of protobuf, and a flatbuffer, end at 2 GiB.
LARGEST_FILE = 2_100_000_000
# While a hang is cut down: the least patience in seconds, and in times the slowest call so far.
_LEAST_PATIENCE, _SLOWER = 3.0, 10
_BYTES_A_SECOND = 10**7


class Tested:
    def __init__(
        self, backend: Backend, model: SteppedModel, lines: DeclaredLines, seconds_a_byte: float
    ) -> None:
        """A call has the backend's own timeout, and more for each byte of weights and data."""
        self._backend, self._model, self._lines = backend, model, lines
        self._seconds_a_byte = seconds_a_byte
        # If not, it gets the imported graph.
        self.loads_files = backend.model_format == model.file.format
        self.compilations, self._slowest = 0, 0.0
        self.numerics: dict[Layer, Numerics] = {}
        # With the reasons.
        self.declined: dict[ModelStep, str] = {}
        self.remarks: dict[str, None] = {}
        answers: dict[Layer, Numerics | str] = {}
        for step in (step for step in model.steps if not step.is_lacking):
            block = max(model.file.nodes[place].activation_block for place in step.nodes)
            for layer in (node.layer for node in step.layers):
                if layer not in answers:
                    answers[layer] = self._answer(step, layer)
                if isinstance(answer := answers[layer], str):
                    self.declined[step], answer = answer, IEEE
                if block and self.loads_files and not answer.quantizes_activations:
                    answer = replace(answer, quantizes_activations=block)
                self.numerics[layer] = answer

    def _answer(self, step: ModelStep, layer: Layer) -> Numerics | str:
        try:
            return guard.ask(self._backend, layer, self._lines)
        except Ruling as ruling:
            if ruling.verdict == "unsupported":
                return ruling.message
            raise RefkitError(f"asked about {step.name}, the backend failed: {ruling}") from None

    def is_own_file(self, piece: ModelPiece) -> bool:
        """Whether the backend gets the user's file itself for this piece."""
        model = self._model
        whole = len(piece) == len(model.steps) and piece.folded is None
        as_given = whole and piece.open_axes == model.file.has_open_axes
        return self.loads_files and as_given and all(x in model.held for x in model.file.outputs)

    def run(
        self,
        pieces: Sequence[ModelPiece],
        value: Callable[[str], Array],
        hasty: bool = False,
        as_graph: bool = False,
    ) -> list[list[dict[FileTensor, Array]]]:
        """Compile and run the pieces together.

        For each piece, returns its outputs, and a second run's if they differ.

        Raises `Ruling`. `hasty` gives up on a hang sooner than the user's timeout does.
        """
        backend, model, start = self._backend, self._model, time.monotonic()
        self.compilations += 1
        if isinstance(backend, RemoteBackend):
            backend.begin_case()
            timeout = backend.timeout
            weight = sum(map(model.weight, pieces))
            backend.timeout += round(self._seconds_a_byte * weight)
            if hasty:
                patience = _LEAST_PATIENCE + weight / _BYTES_A_SECOND
                backend.timeout = min(
                    backend.timeout, round(max(patience, _SLOWER * self._slowest))
                )
        try:
            prepared, names, wanted = self._prepare(pieces, as_graph)
            inputs = list(map(value, names))
            runs = [prepared(inputs)]
            # State that leaks shows in a second run, unless the model is meant to keep some.
            if not any(model.file.nodes[n].keeps_state for p in pieces for n in model.nodes(p)):
                again = prepared(inputs)
                if len(again) != len(runs[0]) or not all(map(same_bits, again, runs[0])):
                    runs.append(again)
        except Ruling as ruling:
            printed = backend.printed() if isinstance(backend, RemoteBackend) else ""
            raise replace(ruling, log=encodable(printed + ruling.log)) from None
        finally:
            if isinstance(backend, RemoteBackend):
                backend.timeout = timeout
        self._slowest = max(self._slowest, time.monotonic() - start)
        if prepared.note and len(pieces[0]) == len(model.steps):
            self.remarks[prepared.note] = None
        count, results = sum(map(len, wanted)), [list[dict[FileTensor, Array]]() for _ in pieces]
        for outputs in runs:
            if len(outputs) != count:
                raise Ruling("fail", f"returned {len(outputs)} outputs; expected {count}")
            each = iter(outputs)
            for own, tensors in zip(results, wanted, strict=True):
                own.append({x: next(each) for x in tensors})
        return results

    def _prepare(
        self, pieces: Sequence[ModelPiece], as_graph: bool
    ) -> tuple[Noted, list[str], list[Sequence[FileTensor]]]:
        """Compile the pieces. Returns the callable, its inputs' names and each piece's outputs."""
        model, file = self._model, self._model.file
        wanted: list[Sequence[FileTensor]] = list(map(model.outputs, pieces))
        if as_graph or not self.loads_files:
            graph, fed = model.graph_of(pieces)
            return guard.prepare(self._backend, graph), fed, wanted
        if len(pieces) == 1 and self.is_own_file(pieces[0]):
            inputs, wanted = file.inputs, [file.outputs]
            content = file.whole({x: model.info(x) for x in inputs})
        else:
            cutouts = list(map(model.cutout, pieces))
            inputs, content = [x for each in cutouts for x in each.inputs], file.cut(cutouts)
        return guard.prepare_model(self._backend, content), [model.held[x] for x in inputs], wanted
