"""Finding case files and reading them into a suite."""

import hashlib
import os
import re
import shlex
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from refkit.core.collector import without_collector
from refkit.core.dtypes import Array, bits_of
from refkit.suite.cases import Case, GraphCase, shipped_suite
from refkit.suite.document import Table, located, read_document, read_record
from refkit.suite.entries import FORMAT, CaseFile
from refkit.suite.expanding import deferred_case, entry_cases
from refkit.suite.matrix import most_cases
from refkit.suite.mistakes import Mistakes, SuiteError, mistake, placed, shown_path
from refkit.suite.selection import Selection
from refkit.suite.splitting import split_entries

__all__ = ["SHIPPED", "Suite", "SuiteError", "load_suite", "shown_path"]

MAX_FILE_BYTES = 64 * 2**20
MAX_FILE_CASES = 1_000_000
# Starts the digest of the whole shipped suite.
SHIPPED = "shipped-"
_SUFFIXES = (".yaml", ".yml", ".json")
# A baseline may be kept beside the cases that it is for, and `import` and `bisect` leave their own.
_NO_CASES = re.compile(rb'{\s*"format":\s*\d+,\s*"(backends|imported|bisected)":')
_MODELS = (".onnx", ".tflite")
_MISTAKES_SHOWN = 50


@dataclass(frozen=True)
class Suite:
    cases: tuple[Case, ...]
    # Of the case files' bytes, so that two runs can tell whether they ran the same cases.
    digest: str


def load_suite(
    paths: Sequence[str | os.PathLike[str]] = (),
    selection: Selection | None = None,
    keywords: Sequence[str] = (),
) -> Suite:
    """The cases in these files and folders, or the shipped suite. Raises `SuiteError`.

    A user's files are checked whole. Of the shipped ones, a file, an entry or a combination is left
    out if `selection`, given any of `keywords`, takes none of its cases. Without `paths`, a case is
    built, and checked, only when it is first used.
    """
    selection, deferring = selection or Selection(), not paths
    files = [file for path in paths or [shipped_suite()] for file in _files(Path(path))]
    wanted = partial(selection.may_take, keywords=keywords) if selection.reads_text else None
    suite = _load(files, wanted, deferring)
    if selection.unknown_name(suite.cases):
        suite = _load(files, None, deferring)
        if problem := selection.unknown_name(suite.cases):
            raise SuiteError(problem)
    return suite


@without_collector()
def _load(files: Sequence[Path], wanted: Callable[[str], bool] | None, deferring: bool) -> Suite:
    cases: dict[str, Case] = {}
    places: dict[str, str] = {}
    messages: list[str] = []
    digest = hashlib.sha256()
    found: list[tuple[int, str]] = []

    def claim(name: str, line: int) -> None:
        if name in places:
            found.append((line, f"id {name!r} is already used at {places[name]}"))
        places.setdefault(name, f"{shown}:{line}")

    for file in dict.fromkeys(files):
        found.clear()
        content, shown = _content(file), shown_path(file)
        digest.update(hashlib.sha256(content).digest())
        # The shipped files are UTF-8, and have all of their data in them.
        is_shipped = file.is_relative_to(shipped_suite())
        takes = wanted if is_shipped else None
        text = content.decode(errors="replace") if is_shipped else ""
        if takes and not takes(text):
            continue
        split = split_entries(text, file) if deferring else []
        for origin, own in split:
            claim(origin.id, origin.line)
            if not takes or takes(own):
                cases[origin.id] = deferred_case(origin, own)
        for entry in [] if split else _read_entries(content, found):
            if "id" in entry:
                claim(str(entry["id"]), entry.line)
            if takes and not takes(str(entry)):
                continue
            try:
                with located(entry):
                    built = entry_cases(entry, file, takes, deferring)
                cases.update((case.id, case) for case in built)
                # Only .npy files can change while the text does not.
                if not is_shipped and ".npy" in str(entry).lower():
                    for data in _literal_data(built):
                        digest.update(bits_of(data.ravel()).data)
            except Mistakes as mistakes:
                found += mistakes.found
        messages += placed(found, file)
    if messages:
        more = len(messages) - _MISTAKES_SHOWN
        raise SuiteError("\n".join(messages[:_MISTAKES_SHOWN] + [f"and {more} more"] * (more > 0)))
    shipped = set(files) == set(_files(shipped_suite()))
    return Suite(tuple(cases.values()), SHIPPED * shipped + digest.hexdigest()[:16])


def _literal_data(cases: Sequence[Case]) -> Iterable[Array]:
    graphs = [case for case in cases if isinstance(case, GraphCase)]
    given = [source.data for case in graphs for source in case.template.sources.values()]
    given += (data for case in graphs for data in case.expected.values())
    return {id(data): data for data in given if isinstance(data, np.ndarray)}.values()


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise SuiteError(f"{path}: no such file or folder")
    if path.suffix.lower() in _MODELS and not path.is_dir():
        model = shlex.quote(str(path))
        raise SuiteError(
            f"{path} is a model, not a case file. To find where a backend gets it wrong:\n"
            f"  refkit bisect {model} --backend SPEC --out bisected\n"
            "Or, to run its layers as cases:\n"
            f"  refkit import {model} --out model-cases\n"
            "  refkit run model-cases --backend SPEC"
        )
    if not path.is_dir():
        return [path.resolve()]
    # Editors and archivers leave hidden files and folders that are not cases.
    files = sorted(
        file.resolve()
        for file in path.rglob("*")
        if file.suffix.lower() in _SUFFIXES
        and not file.name.endswith(".schema.json")
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
        and not (file.suffix == ".json" and _NO_CASES.match(_content(file)))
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


def _read_entries(content: bytes, found: list[tuple[int, str]]) -> list[Table]:
    """Read as many entries as possible. Each mistake on the way is added to `found`."""
    try:
        document = read_document(content, found)
        _check_version(document)
    except Mistakes as mistakes:
        found += mistakes.found
        return []
    try:
        read_record(document, CaseFile, "case file")
    except Mistakes as mistakes:
        found += mistakes.found
    if "cases" not in document:
        return []
    entries, line = document["cases"], document.lines["cases"]
    if not isinstance(entries, list) or not entries:
        found.append((line, "cases is a list of entries; start each with a dash"))
        return []
    others = (entry for entry in entries if not isinstance(entry, Table))
    found += ((line, f"an entry is a mapping; got {entry!r:.60}") for entry in others)
    entries, count = [entry for entry in entries if isinstance(entry, Table)], 0
    for entry in entries:
        # A wrong matrix is reported with its entry.
        with suppress(Mistakes):
            count += most_cases(entry)
    if count > MAX_FILE_CASES:
        found.append((line, f"a file is limited to {MAX_FILE_CASES:,} cases; got {count:,}"))
        return []
    return entries


def _check_version(document: Any) -> None:
    """First, since a newer format may have keys that this version would call mistakes."""
    if not isinstance(document, Table):
        raise mistake(1, "a case file is a mapping, with its entries listed under `cases:`")
    if isinstance(version := document.get("format"), int | float) and version > FORMAT:
        message = f"format {version} needs a newer refkit; this one reads up to format {FORMAT}"
        raise mistake(document.lines["format"], message)
