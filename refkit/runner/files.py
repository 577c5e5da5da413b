"""The files that a run stores. They are versioned, and are replaced atomically."""

import codecs
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from refkit.core.errors import RefkitError
from refkit.core.records import Record


class _Versioned(msgspec.Struct):
    format: int


def read_versioned(content: bytes, record: type[Record], newest: int, problem: str) -> Record:
    """The version is read first, since a newer format may not fit today's record."""
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        if (version := msgspec.json.decode(content, type=_Versioned).format) > newest:
            raise RefkitError(f"{problem} of this refkit: format {version} needs a newer one")
        return msgspec.json.decode(content, type=record)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise RefkitError(f"{problem}: {error}") from None


class Folder:
    """Holds a folder of results against other runs, until it is closed."""

    def __init__(self, path: Path) -> None:
        path.mkdir(parents=True, exist_ok=True)
        self._lock = FileLock(path / ".lock", timeout=0)
        try:
            self._lock.acquire()
        except Timeout:
            message = f"another run is writing to {path}; give this one its own --out DIR"
            raise RefkitError(message) from None

    def close(self) -> None:
        self._lock.release()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path to write to, which then takes the place of `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
