"""How a kind of entry is declared."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from refkit.suite.cases import Case
from refkit.suite.document import Table
from refkit.suite.entries import Entry, FileRecord


@dataclass(frozen=True)
class EntryKind:
    # An entry is of the kind that has the most keys, among those whose keys it has.
    keys: tuple[str, ...]
    record: type[Entry]
    # From an expanded entry, the suffix of its id and its file.
    read: Callable[[Table, str, Path], list[Case]]
    # The records that `nested` fields name, for the schema.
    parts: tuple[type[FileRecord], ...] = ()
