"""A backend that is really another process, which is replaced when it dies or breaks."""

import os
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import Self

import msgspec
import numpy as np

from refkit.backends import fingerprints
from refkit.backends.base import Backend, BackendError, Noted, Ruling, Runnable
from refkit.backends.fingerprints import Fingerprints
from refkit.backends.remote.descriptions import Describer
from refkit.backends.remote.health import HealthCheck
from refkit.backends.remote.process import Worker
from refkit.backends.remote.protocol import VERSIONS, Message
from refkit.core.dtypes import Array
from refkit.core.errors import Inexpressible, Unsupported
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.graph import Graph
from refkit.ops.base.vendors import OP_FILES

DEFAULT_TIMEOUT = 60.0
_GRACE_SECONDS = 5


class RemoteBackend(Backend):
    def __init__(
        self,
        spec: str,
        command: Sequence[str],
        timeout: float = DEFAULT_TIMEOUT,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self._spec, self._command, self._environment = spec, command, environment
        self.timeout = timeout
        self._asked: tuple[Layer, Message] | None = None
        self._next_id = 0
        # Why it could not be started again. That is tried only once.
        self._lost = ""
        # What has been sent ahead and is still to be answered: a graph, and then each run's inputs.
        self._ahead: list[Graph | list[Array]] = []
        # How long the last run took, if the other end has said.
        self.run_seconds: float | None = None
        # How its workers ended, where that was badly and no case has been blamed. An abort on the
        # way out is often the only sign that a kernel has corrupted the heap.
        self.mishaps: list[Ruling] = []
        self._health = HealthCheck()
        # What was printed before a health check or a restart, which clear the worker's own log.
        self._printed_earlier = ""
        self._start()

    @classmethod
    def isolating(cls, spec: str, timeout: float) -> Self:
        """A Python backend in a worker, which can import whatever this process can."""
        added = [path for path in sys.path if not path.startswith((sys.prefix, sys.base_prefix))]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(added)}
        ops = [f"--ops={file}" for file in OP_FILES]
        # Unbuffered, so that what it prints just before a crash is not lost.
        command = [sys.executable, "-u", "-P", "-m", "refkit", "serve", *ops, "--", spec]
        return cls(spec, command, timeout, environment)

    def _start(self) -> None:
        cannot_start = f"backend {self._spec!r} cannot start"
        try:
            self._worker = Worker(self._command, self._environment)
        except OSError as error:
            raise BackendError(f"{cannot_start}: {self._command[0]}: {error.strerror}") from None
        try:
            patience = max(self.timeout, DEFAULT_TIMEOUT)
            # A program of version 1 may check `protocol`, or repeat it.
            greeting = Message(type="hello", protocol=1, protocols=VERSIONS)
            self._worker.send(greeting, (), patience)
            hello, _ = self._worker.reply("hello", patience)
            if hello.type != "ok":
                raise Ruling("error", hello.message.removeprefix(f"{cannot_start}: "), hello.log)
            if hello.protocol not in VERSIONS:
                known = " or ".join(map(str, VERSIONS))
                raise Ruling("error", f"it speaks protocol {hello.protocol}, not {known}")
        except Ruling as ruling:
            details = f"{ruling}\n{ruling.log}{self._worker.printed()}".rstrip()
            self._worker.close(_GRACE_SECONDS)
            raise BackendError(f"{cannot_start}: {details}") from None
        self._hello, self.version, self.max_workers = hello, hello.version, hello.max_workers
        self.settings, self.model_format = hello.settings, hello.model_format
        if hello.protocol > 1:
            self.takes_dynamic_shapes = hello.takes_dynamic_shapes
        # Only a whole graph carries its spelling.
        if hello.protocol > 1 and hello.graphs:
            self.takes_views = hello.takes_views
            self.spellings, self.opsets = hello.spellings, hello.opsets

    def fingerprints(self) -> Fingerprints:
        local = fingerprints.of_command(self._command) | fingerprints.of_libraries(self._worker.pid)
        return local | self._hello.fingerprints

    @property
    def answers_support(self) -> bool:
        return self._hello.answers_support

    @property
    def runs_ahead(self) -> bool:
        return self._hello.runs_ahead and self._hello.graphs and self._hello.protocol != 1

    def send_ahead(self, graph: Graph, runs: Sequence[list[Array]]) -> None:
        """Set the worker going on what `prepare` and these runs will ask of it.

        Each call still gets its own reply, in its own time. Any other call drops what is left.
        """
        self._revive()
        request, tensors = self._graph_request(graph)
        distinct = {id(x): x for inputs in runs for x in inputs}
        places = {key: place for place, key in enumerate(distinct, len(tensors))}
        request.runs = tuple([tuple([places[id(x)] for x in inputs]) for inputs in runs])
        request.id = 0
        self._worker.send(request, [*tensors, *distinct.values()], self.timeout)
        self._ahead = [graph, *runs]

    def _drop_ahead(self) -> None:
        """An earlier run has decided the case, so not even a crash in these counts."""
        with suppress(Ruling, Unsupported):
            while self._ahead:
                self._reply("run")

    def begin_case(self) -> None:
        self._revive()
        self._printed_earlier = ""
        self._worker.forget_printed()

    def printed(self) -> str:
        """What the backend has printed since `begin_case`, or since this was last asked."""
        self._drop_ahead()
        if text := self._worker.printed():
            self._worker.forget_printed()
        text, self._printed_earlier = self._printed_earlier + text, ""
        return text

    def close(self) -> None:
        self._drop_ahead()
        # The protocol lets a program be killed, since not every transport passes on an input's end.
        is_program = self._environment is None
        ruling = self._worker.close(_GRACE_SECONDS if is_program else self.timeout)
        if ruling and not (is_program and ruling.verdict == "timeout"):
            self.mishaps.append(ruling)

    def renew(self) -> None:
        """Replace the worker by one that has run nothing."""
        self._revive(anyway=True)

    def discard(self) -> None:
        """As `renew`, but how the old worker ends counts for nothing."""
        known = len(self.mishaps)
        self.renew()
        del self.mishaps[known:]

    def _revive(self, anyway: bool = False) -> None:
        self._drop_ahead()
        if self._lost:
            raise BackendError(self._lost)
        is_spent = anyway or not self._worker.alive
        if not (is_spent or self._health.is_due):
            return
        earlier = self._printed_earlier + self._worker.printed()
        if is_spent or self._health.fails():
            self.close()
            self._health.is_due = False
            try:
                self._start()
            except BackendError as error:
                self._lost = str(error)
                raise
        self._worker.forget_printed()
        self._printed_earlier = earlier

    def _request(
        self, message: Message, arrays: Sequence[Array] = ()
    ) -> tuple[Message, list[Array]]:
        self._drop_ahead()
        self._worker.send(message, arrays, self.timeout)
        return self._reply(message.type)

    def _reply(self, what: str) -> tuple[Message, list[Array]]:
        # Nothing follows a reply that is not ok.
        later, self._ahead = self._ahead[1:], []
        reply, outputs = self._worker.reply(what, self.timeout)
        if reply.type == "ok":
            self._ahead = later
            return reply, outputs
        if reply.type == "unsupported":
            raise (Inexpressible if reply.stands else Unsupported)(reply.message)
        self._health.is_due |= reply.type == "error"
        if reply.type in ("fail", "error"):
            raise Ruling("fail" if reply.type == "fail" else "error", reply.message, reply.log)
        raise Ruling("error", f"the reply to {what} has the unknown type {reply.type!r}")

    def _answer(self, layer: Layer) -> Message:
        """One request answers both `supports` and `numerics`."""
        if self._asked is None or self._asked[0] is not layer:
            self._revive()
            describer = self._describer()
            request = Message(type="supports", layer=describer.layer(layer))
            self._asked = layer, self._request(request, describer.tensors)[0]
        return self._asked[1]

    def supports(self, layer: Layer) -> bool:
        self._answer(layer)
        return True

    def numerics(self, layer: Layer) -> Numerics:
        return _numerics(msgspec.json.encode(self._answer(layer).numerics))

    def prepare(self, graph: Graph) -> Runnable:
        if self._ahead and self._ahead[0] is graph:
            prepared, again = self._reply("prepare")[0], partial(self.prepare, graph)
            return self._runnable(0, prepared, again, list(graph.constants.values()))
        self._revive()
        self._next_id = 0
        if not self._hello.graphs:
            return super().prepare(graph)
        return self._prepared(*self._graph_request(graph))

    def _graph_request(self, graph: Graph) -> tuple[Message, list[Array]]:
        describer = self._describer(graph.constants.values())
        request = Message(type="prepare", graph=describer.graph(graph))
        request.spelling = graph.spelling or None
        request.sizes = tuple(map(describer.graph, graph.sizes))
        return request, describer.tensors

    def prepare_layer(self, layer: Layer, constants: Mapping[int, Array]) -> Runnable:
        describer = self._describer(constants.values())
        request = Message(type="prepare", layer=describer.layer(layer))
        return self._prepared(request, describer.tensors)

    def prepare_model(self, model: bytes) -> Runnable:
        self._revive()
        self._next_id = 0
        return self._prepared(Message(type="load"), [np.frombuffer(model, np.uint8)])

    def _describer(self, constants: Iterable[Array] = ()) -> Describer:
        return Describer(constants, self._hello.protocol or 1)

    def _prepared(self, request: Message, tensors: Sequence[Array]) -> Runnable:
        request.id = handle = self._next_id
        self._next_id += 1
        again = partial(self._prepared, request, tensors)
        return self._runnable(handle, self._request(request, tensors)[0], again, tensors)

    def _runnable(
        self,
        handle: int,
        prepared: Message,
        prepare_again: Callable[[], Runnable],
        constants: Sequence[Array],
    ) -> Runnable:
        def run(inputs: Sequence[Array | None]) -> list[Array]:
            present = [array for array in inputs if array is not None]
            if self._ahead and _are_same(self._ahead[0], inputs):
                reply, outputs = self._reply("run")
            else:
                reply, outputs = self._request(Message(type="run", id=handle), present)
            self._health.remember(prepare_again, constants, present)
            self.run_seconds = reply.seconds if self._hello.graphs else None
            return outputs

        return Noted(run, prepared.note, prepared.spelling)


def _are_same(sent: object, inputs: Sequence[Array | None]) -> bool:
    return isinstance(sent, list) and list(map(id, sent)) == list(map(id, inputs))


@lru_cache(maxsize=256)
def _numerics(declared: bytes) -> Numerics:
    # A misspelt key must not pass for no declaration, as it would if msgspec ignored it.
    return msgspec.convert(vars(Numerics(**msgspec.json.decode(declared))), Numerics)
