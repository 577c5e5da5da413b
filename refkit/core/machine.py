"""What this process may use of the machine."""

import os

import numpy as np


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def keep_freed_memory() -> None:
    """Intervals take many temporaries, which glibc would hand back and fault in again each time.

    Once it has freed a block of this size, it keeps smaller ones.
    """
    np.empty(30 * 2**20, np.uint8)


def thread_share() -> int:
    """The threads that a parallel run allows each instance of a backend; 0 if none has said."""
    return int(os.environ.get("REFKIT_THREADS") or 0)
