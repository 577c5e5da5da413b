"""A Python backend, answering the protocol on standard input and output."""

import faulthandler
import os
import sys
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from itertools import chain
from typing import IO

from refkit.backends import fingerprints, guard
from refkit.backends.base import Backend, BackendError, Ruling, Runnable, settings_of, version_of
from refkit.backends.remote import version1
from refkit.backends.remote.descriptions import read_graph, read_layer
from refkit.backends.remote.protocol import VERSIONS, Message, ProtocolError, receive, send
from refkit.core.dtypes import Array
from refkit.core.errors import abridged, encodable
from refkit.core.numerics import Numerics
from refkit.core.spelling import PLAIN


def serve(load: Callable[[], Backend]) -> int:
    """Answer requests until the input ends. The result is the exit status."""
    requests, replies = _claim_standard_streams()
    faulthandler.enable()
    # The backend closes outside the suppression, since its own link to a device may break too.
    with ExitStack() as stack, suppress(EOFError, BrokenPipeError):
        hello, _ = receive(requests)
        try:
            backend = load()
        except BackendError as error:
            cause = error.__cause__
            where = traceback.format_tb(cause.__traceback__)[-1] if cause else ""
            send(
                replies, Message(type="error", message=encodable(str(error)), log=encodable(where))
            )
            return 2
        stack.callback(_close, backend)
        send(replies, greeting := _greeting(backend, hello))
        responder = _Responder(backend, greeting.protocol)
        while True:
            responder.serve(*receive(requests), replies)
    return 0


def _close(backend: Backend) -> None:
    try:
        guard.close(backend)
    except Ruling as ruling:
        sys.exit(f"{ruling.log}{ruling}")


def _claim_standard_streams() -> tuple[IO[bytes], IO[bytes]]:
    """Keep the protocol on private descriptors, where a backend's own I/O cannot disturb it."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, replies


def _greeting(backend: Backend, hello: Message) -> Message:
    code = fingerprints.of_own_modules() | fingerprints.of_class(type(backend))
    return Message(
        type="ok",
        protocol=max(set(hello.protocols) & set(VERSIONS), default=1),
        version=version_of(backend),
        max_workers=backend.max_workers,
        graphs=True,
        answers_support=backend.answers_support,
        settings=settings_of(backend),
        model_format=backend.model_format,
        takes_dynamic_shapes=bool(backend.takes_dynamic_shapes),
        takes_views=bool(backend.takes_views),
        spellings=tuple(backend.spellings),
        opsets=tuple(backend.opsets),
        runs_ahead=True,
        fingerprints={encodable(name): digest for name, digest in code.items()},
    )


class _Responder:
    def __init__(self, backend: Backend, protocol: int | None) -> None:
        self._backend = backend
        self._declared = version1.declared if protocol == 1 else Numerics.declared
        self._times_runs = protocol != 1
        self._prepared: Runnable | None = None

    def serve(self, request: Message, arrays: list[Array], replies: IO[bytes]) -> None:
        """Each reply leaves at once, so that a crash is blamed on the call that follows it."""
        runs = ((Message(type="run"), [arrays[i] for i in places]) for places in request.runs)
        for call in chain([(request, arrays)], runs):
            reply, outputs = self._answer(*call)
            send(replies, reply, outputs)
            if reply.type != "ok":
                break

    def _answer(self, request: Message, arrays: list[Array]) -> tuple[Message, Sequence[Array]]:
        try:
            if request.type == "supports" and request.layer is not None:
                numerics = guard.ask(self._backend, read_layer(request.layer, arrays))
                return Message(type="ok", numerics=self._declared(numerics)), ()
            if request.type == "prepare" and request.graph is not None:
                # The last case's model goes first, as a device may have room for only one.
                self._prepared = None
                graph = read_graph(request.graph, arrays, request.spelling or PLAIN, request.sizes)
                self._prepared = ready = guard.prepare(self._backend, graph)
                return Message(type="ok", note=abridged(ready.note), spelling=ready.spelling), ()
            if request.type == "load" and len(arrays) == 1:
                self._prepared = None
                self._prepared = guard.prepare_model(self._backend, arrays.pop().tobytes())
                return Message(type="ok", note=abridged(self._prepared.note)), ()
            if request.type == "run" and self._prepared is not None:
                start, outputs = time.perf_counter(), self._prepared(arrays)
                seconds = time.perf_counter() - start if self._times_runs else None
                return Message(type="ok", seconds=seconds), outputs
        except Ruling as ruling:
            message, log = abridged(ruling.message), abridged(ruling.log)
            # The guard here has already made a late refusal an error, if it is one.
            stands = ruling.verdict == "unsupported"
            return Message(type=ruling.verdict, message=message, log=log, stands=stands), ()
        raise ProtocolError(f"a request of type {request.type!r} is not expected here")
