"""Compiled code on disk.

Numba's own cache misses an edit to a function that was inlined from another file, and numbers the
variants of a kernel in an index that two processes can overwrite. Here each kernel is one file, in
a folder named after everything that could change it. Loading one needs no Numba.
"""

import hashlib
import os
import shutil
import uuid
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

import llvmlite

from refkit.backends.vector import target

NUMBA_VERSION = version("numba")
# Installs and processors that share a cache each have a folder.
KEPT_FOLDERS = 8
# Read on import, so that a later edit cannot file this process's kernels under the new text.
_SOURCES = [path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py"))]
_CHECKSUM_BYTES = hashlib.sha256().digest_size
_DIGEST_LENGTH = 24


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:_DIGEST_LENGTH]


def read(name: str) -> bytes | None:
    with suppress(OSError):
        stored = (_folder() / name).read_bytes()
        checksum, code = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if hashlib.sha256(code).digest() == checksum:
            return code
    return None


def write(name: str, code: bytes) -> None:
    # Without a cache that can be written, each process compiles for itself.
    with suppress(OSError):
        if not _folder().exists():
            _folder().mkdir(parents=True, exist_ok=True)
            prune(_folder().parent)
        draft = _folder() / f"{name}.{uuid.uuid4().hex}"
        draft.write_bytes(hashlib.sha256(code).digest() + code)
        draft.replace(_folder() / name)


def prune(kernels: Path) -> None:
    """Delete all but the folders that were used last. Whoever loses theirs compiles again."""
    folders = kernels.glob("[0-9a-f]" * _DIGEST_LENGTH)
    for folder in sorted(folders, key=os.path.getmtime)[:-KEPT_FOLDERS]:
        shutil.rmtree(folder, ignore_errors=True)


@cache
def _folder() -> Path:
    user_cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    root = Path(os.environ.get("REFKIT_CACHE_DIR") or Path(user_cache, "refkit"))
    folder = root / "kernels" / digest(_SOURCES, NUMBA_VERSION, llvmlite.__version__, target.CPU)
    with suppress(OSError):
        os.utime(folder)
    return folder
