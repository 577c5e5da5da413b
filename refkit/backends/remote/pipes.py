"""A pipe that can be given up, although some other process still holds its far end."""

import io
import os
import select
from collections.abc import Callable
from typing import IO, Any


class Pipe(io.RawIOBase):
    """Waits like any pipe, until the descriptor `ended` becomes readable."""

    def __init__(self, file: IO[bytes], ended: int) -> None:
        self._file, self._poll = file, select.poll()
        os.set_blocking(file.fileno(), False)
        self._poll.register(file, select.POLLIN if file.readable() else select.POLLOUT)
        self._poll.register(ended, select.POLLIN)

    def readable(self) -> bool:
        return self._file.readable()

    def writable(self) -> bool:
        return self._file.writable()

    def readinto(self, buffer: Any) -> int:
        return self._when_ready(os.readv, buffer) or 0

    def write(self, buffer: Any) -> int:
        if (written := self._when_ready(os.writev, buffer)) is None:
            raise BrokenPipeError
        return written

    def close(self) -> None:
        self._file.close()
        super().close()

    def _when_ready(self, transfer: Callable[[int, list[Any]], int], buffer: Any) -> int | None:
        descriptor = self._file.fileno()
        ready = dict(self._poll.poll())
        return transfer(descriptor, [buffer]) if descriptor in ready else None
