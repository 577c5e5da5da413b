"""What this process may use of the machine."""

import os


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def thread_share() -> int:
    """The threads that a parallel run allows each instance of a backend; 0 if none has said."""
    return int(os.environ.get("REFKIT_THREADS") or 0)
