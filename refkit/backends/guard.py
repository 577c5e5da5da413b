"""Calling a backend without trusting it: whatever it does wrong becomes a `Ruling`."""

import traceback
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from refkit.backends.base import Backend, BackendError, Noted, Ruling, Runnable, checked_outputs
from refkit.backends.declarations import DeclaredLines, as_declared, decline_as_declared
from refkit.backends.remote.client import RemoteBackend
from refkit.backends.views import laid_out
from refkit.core.dtypes import ELEMENT_TYPES, Array, bits_of, clear_spare_bits, same_bits
from refkit.core.errors import Inexpressible, Unsupported
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.graph import Graph

_CALLERS = (__file__, checked_outputs.__code__.co_filename)


def ask(backend: Backend, layer: Layer, lines: DeclaredLines = ()) -> Numerics:
    """The numerics of a layer that the backend takes. `lines` are what its user has declared."""
    with _calling("supports", may_decline=True):
        decline_as_declared(lines, layer)
        answer: object = backend.supports(layer)
        # Such as a reason, or (False, reason), which would count as a yes.
        if answer and isinstance(answer, str | tuple | Exception):
            raise TypeError(f"return a bool, or raise refkit.Unsupported(reason); got {answer!r}")
        if not answer:
            raise Unsupported(f"supports() returned false for {layer.op}")
    with _calling("numerics", may_decline=not backend.answers_support):
        declared = backend.numerics(layer)
        if not isinstance(declared, Numerics):
            raise TypeError(f"expected a refkit.Numerics; got {declared!r}")
    return as_declared(lines, layer, declared)


def prepare(backend: Backend, graph: Graph) -> Noted:
    """The backend's callable, behind every check that is not about the values it computes."""
    # `supports` is asked about layers, and says nothing of a spelling.
    may_decline = not backend.answers_support or bool(graph.spelling)
    # The backend has its own arrays, so that it cannot change what it is judged on.
    is_remote = isinstance(backend, RemoteBackend)
    constants = {} if is_remote else {name: x.copy() for name, x in graph.constants.items()}
    lent = _with_constants(graph, constants)
    # A converter of whole graphs may refuse one whose layers `supports` has taken.
    converts = not is_remote and type(backend).prepare is not Backend.prepare
    with _calling("prepare", may_decline or converts):
        runnable = backend.prepare(lent)
        if not callable(runnable):
            raise TypeError(f"it must return a callable; got {runnable!r:.60}")

    sizes_run: set[Graph] = set()

    def call(inputs: list[Array]) -> Sequence[Array]:
        """A graph may be declined while it runs, but not only some of its data."""
        try:
            results = runnable(inputs[:])
        except Unsupported as refusal:
            final = isinstance(refusal, Inexpressible) or not may_decline
            if final or not (graph.at(inputs) in sizes_run or _runs_on_ones(runnable, inputs)):
                raise
            message = f"it runs this case on other data, but declined this: {refusal}"
            raise Ruling("error", message) from None
        sizes_run.add(graph.at(inputs))
        return results

    def run(inputs: list[Array]) -> list[Array]:
        if is_remote:
            with _calling("the run", may_decline):
                return checked_outputs(call(inputs), graph.outputs, graph.at(inputs))
        copies = [laid_out(x, graph.spelling.view, i) for i, x in enumerate(inputs)]
        with _calling("the run", may_decline):
            outputs = checked_outputs(call(copies), graph.outputs, graph.at(inputs))
        _check_unchanged("input", graph.inputs, inputs, copies)
        _check_unchanged(
            "constant", graph.constants, graph.constants.values(), lent.constants.values()
        )
        copies.clear()
        # A backend may reuse its output buffers on the next run.
        return [clear_spare_bits(output.copy()) for output in outputs]

    if isinstance(runnable, Noted):
        return Noted(run, runnable.note, runnable.spelling)
    return Noted(run, "")


def _with_constants(graph: Graph, data: Mapping[str, Array]) -> Graph:
    if not data:
        return graph
    sizes = (_with_constants(size, data) for size in graph.sizes)
    return graph.variation(graph.spelling, sizes, data)


def prepare_model(backend: Backend, model: bytes) -> Noted:
    """As `prepare`, for a user's file. It may be declined, as `supports` has not seen all of it."""
    with _calling("load", may_decline=True):
        runnable = backend.prepare_model(model)
        if not callable(runnable):
            raise TypeError(f"it must return a callable; got {runnable!r:.60}")

    def run(inputs: list[Array]) -> list[Array]:
        copies = [array.copy() for array in inputs]
        with _calling("the run", may_decline=True):
            results = runnable(copies[:])
        if not isinstance(results, list | tuple) or not all(map(_is_tensor, results)):
            raise Ruling("fail", "it must return a list of NumPy arrays, of refkit's element types")
        _check_unchanged("input", map(str, range(len(inputs))), inputs, copies)
        return [clear_spare_bits(np.array(result, order="C")) for result in results]

    return Noted(run, runnable.note if isinstance(runnable, Noted) else "")


def _is_tensor(result: object) -> bool:
    return isinstance(result, np.ndarray | np.generic) and result.dtype in ELEMENT_TYPES


def _runs_on_ones(runnable: Runnable, inputs: list[Array]) -> bool:
    try:
        runnable(list(map(np.ones_like, inputs)))
    except Exception:
        # Ones may be out of range as indices, so no failure on them is the backend's fault.
        return False
    return True


def close(backend: Backend) -> None:
    with _calling("close", may_decline=False):
        backend.close()


class _calling:
    """A class, since one that `contextmanager` makes takes five times as long to pass through."""

    def __init__(self, what: str, may_decline: bool) -> None:
        self._what, self._may_decline = what, may_decline

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if not isinstance(error, Exception) or isinstance(error, Ruling | BackendError):
            return
        if not isinstance(error, Unsupported):
            message = f"{self._what} raised {type(error).__name__}: {error}"
            raise Ruling("error", message, _backend_frames(error)) from None
        if self._may_decline or isinstance(error, Inexpressible):
            raise Ruling("unsupported", str(error) or "declined") from None
        message = f"supports() accepted the case, but {self._what} then declined it: {error}"
        raise Ruling("error", message) from None


def _backend_frames(error: Exception) -> str:
    """The traceback from where refkit handed over."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = [i for i, frame in enumerate(frames) if frame.filename in _CALLERS]
    return "".join(traceback.format_list(frames[max(ours, default=-1) + 1 :]))


def _check_unchanged(
    kind: str, names: Iterable[str], originals: Iterable[Array], lent: Iterable[Array]
) -> None:
    for name, original, array in zip(names, originals, lent, strict=True):
        if not same_bits(array, original):
            changed = bits_of(array).ravel() != bits_of(original).ravel()
            first = list(map(int, np.unravel_index(changed.argmax(), original.shape)))
            message = f"{kind} {name} was modified: {changed.sum()} elements, the first at {first}"
            raise Ruling("fail", message)
