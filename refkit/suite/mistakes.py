"""What is wrong in a case file, by line. A file's mistakes are gathered, to be told at once."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from refkit.core.errors import RefkitError

_Item = TypeVar("_Item")
_Read = TypeVar("_Read")


class SuiteError(RefkitError):
    """Every mistake found in some case files, a line each."""


class Mistakes(RefkitError):
    """One or more lines of the file being read, each with its message."""

    def __init__(self, found: Iterable[tuple[int, str]]) -> None:
        self.found = list(found)
        super().__init__("; ".join(message for _, message in self.found))


def mistake(line: int, message: str) -> Mistakes:
    return Mistakes([(line, message)])


def shown_path(path: Path) -> str:
    """Relative to the working directory, if it lies below that."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def placed(found: Iterable[tuple[int, str]], file: Path) -> list[str]:
    return [f"{shown_path(file)}:{line}: {message}" for line, message in sorted(set(found))]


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
