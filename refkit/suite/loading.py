"""Finding case files and reading them into a suite."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import refkit
from refkit.core.errors import RefkitError
from refkit.suite.cases import Case
from refkit.suite.document import Mistake, Table, read_document, read_record
from refkit.suite.entries import FORMAT, CaseFile
from refkit.suite.kinds import read_entry
from refkit.suite.matrix import expand

MAX_FILE_BYTES = 64 * 2**20
_SUFFIXES = (".yaml", ".yml", ".json")
_MISTAKES_SHOWN = 50


class SuiteError(RefkitError):
    """Every mistake found in some case files, a line each."""


@dataclass(frozen=True)
class Suite:
    cases: tuple[Case, ...]
    # Of the case files' bytes, so that two runs can tell whether they ran the same cases.
    digest: str


def shipped_suite() -> Path:
    """In a wheel the cases lie inside the package, and in a checkout beside it."""
    package = Path(refkit.__file__).resolve().parent
    return package / "cases" if (package / "cases").is_dir() else package.parent / "cases"


def shown_path(path: Path) -> str:
    """Relative to the working directory, if it lies below that."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def load_suite(paths: Sequence[str | os.PathLike[str]] = ()) -> Suite:
    """The cases in these files and folders, or the shipped suite. Raises `SuiteError`."""
    files = dict.fromkeys(
        file for path in paths or [shipped_suite()] for file in _files(Path(path))
    )
    cases: dict[str, Case] = {}
    entries: dict[str, tuple[Path, int]] = {}
    mistakes: list[str] = []
    digest = hashlib.sha256()
    for file in files:
        found: list[Mistake] = []
        content = _content(file)
        digest.update(hashlib.sha256(content).digest())
        for entry_cases in _read_file(content, file, found):
            origin = entry_cases[0].origin
            if origin.id in entries:
                path, line = entries[origin.id]
                message = f"id {origin.id!r} is already used at {shown_path(path)}:{line}"
                found.append(Mistake(origin.line, message))
            entries.setdefault(origin.id, (file, origin.line))
            cases.update((case.id, case) for case in entry_cases)
        mistakes += [
            f"{shown_path(file)}:{m.line}: {m}" for m in sorted(found, key=lambda m: m.line)
        ]
    if mistakes:
        more = len(mistakes) - _MISTAKES_SHOWN
        raise SuiteError("\n".join(mistakes[:_MISTAKES_SHOWN] + [f"and {more} more"] * (more > 0)))
    return Suite(tuple(cases.values()), digest.hexdigest()[:16])


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise SuiteError(f"{path}: no such file or folder")
    if not path.is_dir():
        return [path.resolve()]
    # Editors and archivers leave hidden files and folders that are not cases.
    files = sorted(
        file.resolve()
        for file in path.rglob("*")
        if file.suffix.lower() in _SUFFIXES
        and not file.name.endswith(".schema.json")
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    )
    if not files:
        raise SuiteError(f"{path}: holds no {', '.join(_SUFFIXES)} file")
    return files


def _content(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            content = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise SuiteError(f"{shown_path(file)}: {error.strerror}") from None
    if len(content) > MAX_FILE_BYTES:
        limit = f"{MAX_FILE_BYTES >> 20} MiB"
        raise SuiteError(f"{shown_path(file)}: over the limit of {limit}; move data to .npy files")
    return content


def _read_file(content: bytes, file: Path, mistakes: list[Mistake]) -> Iterator[list[Case]]:
    """Each sound entry's cases. An unsound one adds its first mistake, and the rest go on."""
    try:
        document = read_document(content)
        entries = _entries(document)
    except Mistake as mistake:
        mistakes.append(mistake)
        return
    for entry in entries:
        try:
            if not isinstance(entry, Table):
                raise Mistake(document.lines["cases"], f"an entry is a mapping; got {entry!r:.60}")
            yield _entry_cases(entry, file)
        except Mistake as mistake:
            mistakes.append(mistake)


def _entries(document: Any) -> list[Any]:
    if not isinstance(document, Table):
        raise Mistake(1, "a case file is a mapping, with its entries listed under `cases:`")
    # First, since a newer format may have keys that this version would call mistakes.
    if isinstance(version := document.get("format"), int) and version > FORMAT:
        message = f"format {version} needs a newer refkit; this one reads up to format {FORMAT}"
        raise Mistake(document.lines["format"], message)
    entries = read_record(document, CaseFile, "case file").cases
    if not isinstance(entries, list) or not entries:
        raise Mistake(document.lines["cases"], "cases is a list of entries; start each with a dash")
    return entries


def _entry_cases(entry: Table, file: Path) -> list[Case]:
    cases: list[Case] = []
    for suffix, table in expand(entry):
        try:
            if table.get("id") != entry.get("id"):
                raise Mistake(entry.line, "an entry needs an id of its own, which is no variable")
            cases += read_entry(table, suffix, file)
        except Mistake as mistake:
            where = f" (in {entry.get('id')}{suffix})" if suffix else ""
            raise Mistake(mistake.line, f"{mistake}{where}") from None
    if len({case.id for case in cases}) < len(cases):
        raise Mistake(entry.line, "two combinations of this matrix have the same labels")
    return cases
