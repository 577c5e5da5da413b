"""Sparing Python's garbage collector work that finds nothing."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect_seldom() -> None:
    """A case makes thousands of objects and no cycle, and the suite's would be searched too."""
    gc.set_threshold(max(10_000, gc.get_threshold()[0]))


@contextmanager
def without_collector() -> Iterator[None]:
    """For imports and loading, which keep nearly all that they build. It would add a quarter."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
