"""Taking several cases through their work together, one stage at a time.

All the code that a small case needs does not fit the processor's caches, but that of one stage
does. So a stage runs far faster right after the same stage of another case.
"""

import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from itertools import islice
from typing import TypeAlias, TypeVar

_Value = TypeVar("_Value")

# A generator that yields where other work may take a turn, and returns its value.
Staged: TypeAlias = Generator[None, None, _Value]

TOGETHER = 32
# Slower work goes on one piece at a time, so that a run which is killed loses little.
_PATIENCE_SECONDS = 0.5


def finished(work: Staged[_Value]) -> _Value:
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value


def in_stages(pieces: Iterable[Staged[_Value]]) -> Iterator[_Value]:
    """The value of each piece of work, as it ends."""
    waiting = iter(pieces)
    while going := deque(islice(waiting, TOGETHER)):
        due = time.monotonic() + _PATIENCE_SECONDS
        while going:
            try:
                next(going[0])
            except StopIteration as end:
                going.popleft()
                yield end.value
            else:
                if time.monotonic() < due:
                    going.rotate(-1)
