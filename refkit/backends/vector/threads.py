"""Splitting a window of work over threads."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import TypeAlias

from refkit.core.errors import RefkitError

Window: TypeAlias = tuple[int, int]

# The least work that repays waking a thread, in passes over one element.
GRAIN = 1 << 19


def thread_count(given: int | str | None) -> int:
    name = "threads"
    if given is None:
        name, given = "REFKIT_THREADS", os.environ.get("REFKIT_THREADS") or _usable_cores()
    if not (str(given).strip().isdecimal() and int(given) >= 1):
        raise RefkitError(f"{name} is a whole number, 1 or more; got {given!r}")
    return int(given)


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Pool:
    """The calling thread and `threads` − 1 more, which start when they are first needed."""

    def __init__(self, threads: int) -> None:
        self._threads = threads
        # By process, because a forked child inherits an executor but not its threads.
        self._executors: dict[int, ThreadPoolExecutor] = {}

    def split(self, count: int, work: int) -> list[Window]:
        """range(count) in near-equal windows, one for each thread that the work repays."""
        parts = max(1, min(self._threads, count, work // GRAIN))
        return list(pairwise(count * part // parts for part in range(parts + 1)))

    def run(self, task: Callable[[int, int], object], windows: Sequence[Window]) -> None:
        if len(windows) == 1:
            task(*windows[0])
            return
        executor = self._executors.get(os.getpid()) or self._executors.setdefault(
            os.getpid(), ThreadPoolExecutor(self._threads - 1, "refkit-vector")
        )
        others = [executor.submit(task, *window) for window in windows[1:]]
        try:
            task(*windows[0])
        finally:
            for other in others:
                other.result()

    def close(self) -> None:
        if executor := self._executors.pop(os.getpid(), None):
            executor.shutdown()
