"""Whether a worker still works after an error.

A device may stay broken until its process ends. After one bad address, every CUDA call fails, and
each later case would be blamed for that.
"""

from collections.abc import Callable, Sequence

from refkit.backends.base import Ruling, Runnable
from refkit.core.dtypes import Array
from refkit.core.errors import Unsupported

_LARGEST_BYTES = 2**20


class HealthCheck:
    """After an error, repeats a small run that has worked before."""

    def __init__(self) -> None:
        self.is_due = False
        self._known_good: tuple[Callable[[], Runnable], list[Array]] | None = None
        self._unchecked = 0

    def remember(
        self, prepare: Callable[[], Runnable], constants: Sequence[Array], inputs: Sequence[Array]
    ) -> None:
        # A run on an empty tensor may never reach the device.
        if self._known_good or not all(x.size for x in inputs):
            return
        if sum(x.nbytes for x in (*constants, *inputs)) <= _LARGEST_BYTES:
            self._known_good = prepare, [x.copy() for x in inputs]

    def fails(self) -> bool:
        if not self.is_due:
            return False
        self.is_due = False
        if not self._known_good:
            # Nothing can tell, so try a new worker: ever less often, since every case may err.
            self._unchecked += 1
            return self._unchecked.bit_count() == 1
        prepare, inputs = self._known_good
        try:
            prepare()(inputs)
        except (Ruling, Unsupported):
            self.is_due = False
            return True
        return False
