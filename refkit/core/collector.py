"""Making Python's garbage collector run less often, since it seldom finds anything here."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect_seldom() -> None:
    """Collect less often.

    A case makes many objects but no cycles, and each pass scans the suite.
    """
    gc.set_threshold(max(10_000, gc.get_threshold()[0]))


@contextmanager
def without_collector() -> Iterator[None]:
    """Pause the garbage collector during imports and loading, which keep nearly all they build.

    Collecting would add a quarter to their time.
    """
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
