"""The folder of a bisection, in which refkit replaces only what it wrote and nobody has changed."""

import hashlib
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from refkit.core.errors import RefkitError
from refkit.report.export import Files
from refkit.runner.files import replacing

LEDGER, PAGE = ".bisect-files.json", "index.html"
_DATA = r"(input|output|low|high|noise|nan)_\d+"
_OF_A_PIECE = {
    "onnx": rf"model\.onnx|test_data_set_0/{_DATA}\.pb",
    "tflite": rf"model\.tflite|{_DATA}\.bin",
}
_OF_ANY_PIECE = r"case\.json|cases\.yaml|check\.py"
_NUMBERED = r"([1-9]\d*/)?"
# These are named for their content.
_TENSORS = r"tensors/[^/]+\.npy"
_WRITABLE = re.compile(
    rf"index\.html|{_NUMBERED}({'|'.join(_OF_A_PIECE.values())}|{_OF_ANY_PIECE}|{_TENSORS})"
)


class PieceFolder:
    def __init__(self, path: Path, kind: str, force: bool, read: Collection[Path]) -> None:
        """Refuses at once if a file of the user's may be in the way. `read` are the inputs."""
        self.path, self._force = path, force
        self._digests = {
            name: digest for name, digest in self._recorded() if self._has(name, digest)
        }
        self._digests = {x: y for x, y in self._digests.items() if not _is_among(path / x, read)}
        wanted = re.compile(rf"index\.html|{_NUMBERED}({_OF_A_PIECE[kind]}|{_OF_ANY_PIECE})")
        patterns = ("*", "test_data_set_0/*", "[1-9]*/*", "[1-9]*/test_data_set_0/*")
        for found in (each for pattern in patterns for each in path.glob(pattern)):
            name = found.relative_to(path).as_posix()
            if re.fullmatch(rf"{_NUMBERED}(tensors|test_data_set_0)|[2-9]|[1-9]\d", name):
                if found.is_symlink() or not found.is_dir():
                    raise RefkitError(f"{found} is no plain folder; choose another --out")
            elif wanted.fullmatch(name):
                if _is_among(found, read):
                    raise RefkitError(f"{found} is one of the inputs; choose another --out")
                self._require_free(name)

    def _recorded(self) -> Iterator[tuple[str, str]]:
        with suppress(FileNotFoundError, msgspec.DecodeError):
            pairs = msgspec.json.decode(
                (self.path / LEDGER).read_bytes(), type=list[tuple[str, str]]
            )
            yield from (pair for pair in pairs if _WRITABLE.fullmatch(pair[0]))

    def _has(self, name: str, digest: str) -> bool:
        path = self.path / name
        if path.is_symlink() or not path.is_file():
            return False
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest() == digest

    def _require_free(self, name: str) -> None:
        path = self.path / name
        if path.is_symlink() or path.is_dir():
            raise RefkitError(f"{path} is a link or a folder, which refkit does not replace")
        if path.exists() and name not in self._digests and not self._force:
            raise RefkitError(f"{path} exists already; choose another --out, or give --force")

    def write(self, files: Files, under: str = "") -> None:
        """`under` is empty for the first piece. Its earlier files that these lack are removed."""
        digests = {under + name: _digest(chunks) for name, chunks in files.items()}
        fresh = {name: digest for name, digest in digests.items() if not self._has(name, digest)}
        # The user may have edited one meanwhile.
        for name in fresh:
            if name in self._digests and not self._has(name, self._digests[name]):
                del self._digests[name]
            self._require_free(name)
        # Both are recorded first, so that whatever a kill leaves is known to be ours.
        self._record([*self._digests.items(), *fresh.items()])
        for name, digest in fresh.items():
            with replacing(self.path / name) as draft, draft.open("wb") as stream:
                stream.writelines(files[name.removeprefix(under)])
                self._digests[name] = digest
        if PAGE not in files:
            self._remove([x for x in self._digests if _piece_of(x) == under and x not in digests])

    def keep_only(self, pieces: Collection[str]) -> None:
        self._remove([name for name in self._digests if _piece_of(name) not in (*pieces, PAGE)])

    def _remove(self, names: Collection[str]) -> None:
        for name in names:
            if self._has(name, self._digests.pop(name)):
                (self.path / name).unlink()
                with suppress(OSError):
                    for parent in Path(name).parents[:-1]:
                        (self.path / parent).rmdir()
        self._record(list(self._digests.items()))

    def _record(self, pairs: list[tuple[str, str]]) -> None:
        with replacing(self.path / LEDGER) as draft:
            draft.write_bytes(msgspec.json.encode(pairs))


def piece_folder(number: int) -> str:
    return "" if number == 1 else f"{number}/"


def _piece_of(name: str) -> str:
    first = name.partition("/")[0]
    return PAGE if name == PAGE else f"{first}/" * first.isdecimal()


def _is_among(path: Path, others: Collection[Path]) -> bool:
    return path.exists() and any(other.exists() and path.samefile(other) for other in others)


def _digest(chunks: list[bytes | memoryview]) -> str:
    digest = hashlib.sha256()
    for chunk in chunks:
        digest.update(chunk)
    return digest.hexdigest()
