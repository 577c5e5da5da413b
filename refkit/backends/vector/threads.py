"""The threads that share a step's work with its caller."""

import ctypes
import os
import threading
from contextlib import suppress
from queue import SimpleQueue

from refkit.backends.vector.native import driver_address
from refkit.backends.vector.records import SEAT_WORDS
from refkit.backends.vector.values import address_of, aligned_empty
from refkit.core.dtypes import INT64
from refkit.core.errors import RefkitError
from refkit.core.machine import usable_cores

# The least work that repays another thread, in bytes moved or their worth in arithmetic.
GRAIN = 1 << 18
_current_core = ctypes.PyDLL(None).sched_getcpu if hasattr(os, "sched_setaffinity") else None


def thread_count(given: int | str | None) -> int:
    name = "threads"
    if given is None:
        name, given = "REFKIT_THREADS", os.environ.get("REFKIT_THREADS") or usable_cores()
    if not (str(given).strip().isdecimal() and int(given) >= 1):
        raise RefkitError(f"{name} is a whole number, 1 or more; got {given!r}")
    return int(given)


class Pool:
    """The calling thread and `threads` − 1 more, which start when they are first needed.

    Work is handed over in machine code, through a seat for each thread. A thread watches its seat
    for a while after each job, and then sleeps until `wake` is called.
    """

    def __init__(self, threads: int) -> None:
        self.threads = threads
        self.seats = aligned_empty((threads, SEAT_WORDS), INT64)
        self.seats[...] = 0
        self._crew: list[tuple[threading.Thread, SimpleQueue[bool]]] = []
        self._process = os.getpid()
        self._hiring = threading.Lock()
        self._callers_core: int | None = None

    def parts(self, work: int) -> int:
        """The number of threads that the work repays."""
        return max(1, min(self.threads, work // GRAIN))

    def wake(self, parts: int) -> None:
        if len(self._crew) < parts - 1 or self._process != os.getpid():
            self._hire(parts)
        if _current_core and (core := _current_core()) != self._callers_core:
            self._keep_off(core)
        for _, alarm in self._crew[: parts - 1]:
            if alarm.empty():
                alarm.put(True)

    def _keep_off(self, core: int) -> None:
        """Deal the other cores out. Linux may wake a thread on its waker's, and leave it there."""
        self._callers_core, crew = core, self._crew
        others = sorted(os.sched_getaffinity(0) - {core}) or [core]
        for number, (thread, _) in enumerate(crew):
            # A sandbox may forbid this, which costs only speed.
            with suppress(OSError):
                assert thread.native_id
                os.sched_setaffinity(thread.native_id, others[number % len(others) :: len(crew)])

    def _hire(self, parts: int) -> None:
        # ctypes lets go of the GIL for the length of a call.
        serve = ctypes.CFUNCTYPE(*[ctypes.c_int64] * 3)(driver_address("serve"))

        def work(part: int, alarm: SimpleQueue[bool]) -> None:
            while alarm.get():
                serve(address_of(self.seats), part)

        with self._hiring:
            if self._process != os.getpid():
                # A forked child inherits the list but not the threads.
                self._crew, self._process = [], os.getpid()
            for part in range(len(self._crew) + 1, parts):
                alarm: SimpleQueue[bool] = SimpleQueue()
                name = f"refkit-vector-{part}"
                thread = threading.Thread(None, work, name, (part, alarm), daemon=True)
                thread.start()
                self._crew.append((thread, alarm))
            self._callers_core = None

    def close(self) -> None:
        with self._hiring:
            crew, self._crew = self._crew, []
        for thread, alarm in crew:
            alarm.put(False)
            thread.join()
