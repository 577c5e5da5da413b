"""YAML or JSON as plain data that remembers its lines.

PyYAML only parses here. Its own loaders follow YAML 1.1, which reads `1e-07` as text, `010` as 8
and `no` as false, and lets a repeated key silently win.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import yaml

from refkit.core.errors import RefkitError
from refkit.core.records import Record, RecordError, to_record

MAX_DEPTH = 32
MAX_VALUES = 10_000_000

# What stands under these keys is text, even if it looks like a number.
_TEXT_KEYS = frozenset({"id", "description", "tags", "name"})
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NOT_FINITE = re.compile(r"[-+]?\.?(nan|inf|infinity)", re.IGNORECASE)
_INTEGER = re.compile(r"[-+]?\d{1,400}(_\d{3})*", re.ASCII)
_HEXADECIMAL = re.compile(r"[-+]?0x[0-9a-f]{1,300}", re.IGNORECASE)
_FLOAT = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE | re.ASCII)


class Mistake(RefkitError):
    """Something wrong at a line of the file being read."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


class Table(dict[str, Any]):
    """A mapping, the line where it starts, and the line of each key."""

    def __init__(self, line: int = 1) -> None:
        self.line = line
        self.lines: dict[str, int] = {}

    def put(self, key: str, value: Any, line: int) -> None:
        self[key], self.lines[key] = value, line

    def inherit(self, others: Any, key: str) -> None:
        """Take the keys that this lacks from a mapping or a list of them, the first winning."""
        for other in others if isinstance(others, list) else [others]:
            if not isinstance(other, Table):
                raise Mistake(self.line, f"{key} takes a mapping, or a list of them; got {other!r}")
            for name in other:
                if name not in self:
                    self.put(name, other[name], other.lines[name])

    def without(self, *keys: str) -> "Table":
        rest = Table(self.line)
        rest.update((key, value) for key, value in self.items() if key not in keys)
        rest.lines = self.lines
        return rest


@contextmanager
def located(data: Any, key: str | None = None) -> Iterator[None]:
    """Give an error the line of this key, or of the mapping, unless it has a line already."""
    try:
        yield
    except RefkitError as error:
        if isinstance(error, Mistake) or not isinstance(data, Table):
            raise
        key = (error.key if isinstance(error, RecordError) else None) or key
        raise Mistake(data.lines.get(key or "", data.line), str(error)) from None


def read_record(data: Any, record: type[Record], what: str) -> Record:
    with located(data):
        return to_record(data, record, what)


def _scalar(event: yaml.ScalarEvent) -> Any:
    text = event.value
    # JSON can only spell these as strings.
    if _NOT_FINITE.fullmatch(text):
        return float(text.replace(".", ""))
    if event.style:
        return text
    if _INTEGER.fullmatch(text):
        return -0.0 if text == "-0" else int(text)
    if _FLOAT.fullmatch(text):
        return float(text)
    if _HEXADECIMAL.fullmatch(text):
        return int(text, 16)
    return _WORDS.get(text.lower(), text)


@dataclass(frozen=True)
class _Anchored:
    value: Any
    size: int
    depth: int


class _Reader:
    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, _Anchored] = {}
        self._size = 0
        self._deepest = 0

    def value(self, event: Any, depth: int = 0, as_text: bool = False) -> Any:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise Mistake(line, f"*{event.anchor} needs a complete &{event.anchor} before it")
            anchored = self._anchors[event.anchor]
            self._count(line, anchored.size, depth + anchored.depth)
            return anchored.value
        if event.tag:
            raise Mistake(line, f"remove the tag {event.tag}: a case file holds plain data only")
        size_before, deepest_before, self._deepest = self._size, self._deepest, depth
        self._count(line, 1, depth)
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if as_text else _scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, depth + 1, as_text) for item in self._children()]
        else:
            value = self._table(line, depth + 1)
        if event.anchor:
            size = self._size - size_before
            self._anchors[event.anchor] = _Anchored(value, size, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return value

    def _count(self, line: int, size: int, depth: int) -> None:
        self._size += size
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise Mistake(line, f"nesting is limited to {MAX_DEPTH} levels")
        if self._size > MAX_VALUES:
            raise Mistake(line, f"a file is limited to {MAX_VALUES:,} values, aliases included")

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _table(self, line: int, depth: int) -> Table:
        table = Table(line)
        for event in self._children():
            key_line = event.start_mark.line + 1
            if not isinstance(event, yaml.ScalarEvent):
                raise Mistake(key_line, "a key must be plain text")
            key = event.value
            if key in table:
                raise Mistake(key_line, f"key {key!r} is repeated from line {table.lines[key]}")
            table.put(key, self.value(next(self._events), depth, key in _TEXT_KEYS), key_line)
        if "<<" in table:
            table.inherit(table.pop("<<"), "<<")
        return table


def read_document(content: bytes) -> Any:
    """The file's one document. PyYAML finds the encoding from the byte-order mark."""
    try:
        events = yaml.parse(content, yaml.CSafeLoader)
        documents: list[Any] = []
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                if documents and not (isinstance(event, yaml.ScalarEvent) and not event.value):
                    line = event.start_mark.line + 1 if event.start_mark else 1
                    raise Mistake(line, "a case file holds one document; remove the --- above")
                documents.append(_Reader(events).value(event))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        start = f" from line {error.context_mark.line + 1}" if error.context_mark else ""
        context = f" ({error.context}{start})" if error.context else ""
        raise Mistake(line, f"not valid YAML: {error.problem}{context}") from None
    except yaml.reader.ReaderError as error:
        line = content[: error.position].count(b"\n") + 1
        raise Mistake(line, f"not readable as text ({error.reason}); save it as UTF-8") from None
    return documents[0] if documents else None
