"""What is wrong in a case file, by line. A file's mistakes are gathered, to be told at once."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from refkit.core.errors import RefkitError

_Item = TypeVar("_Item")
_Read = TypeVar("_Read")


class Mistakes(RefkitError):
    """One or more lines of the file being read, each with its message."""

    def __init__(self, found: Iterable[tuple[int, str]]) -> None:
        self.found = list(found)
        super().__init__("; ".join(message for _, message in self.found))


def mistake(line: int, message: str) -> Mistakes:
    return Mistakes([(line, message)])


def read_each(read: Callable[[_Item], _Read], items: Iterable[_Item]) -> list[_Read]:
    """Read every item even if some are wrong, and then raise for all of those together."""
    results, found = [], []
    for item in items:
        try:
            results.append(read(item))
        except Mistakes as mistakes:
            found += mistakes.found
    if found:
        raise Mistakes(found)
    return results


def read_all(*readers: Callable[[], Any]) -> list[Any]:
    return read_each(lambda read: read(), readers)
