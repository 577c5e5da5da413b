"""YAML or JSON as plain data that remembers its lines.

PyYAML only parses here. Its own loaders follow YAML 1.1, which reads `1e-07` as text, `010` as 8
and `no` as false, and lets a repeated key silently win.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import yaml

from refkit.core.errors import RefkitError
from refkit.core.records import Record, RecordError, to_record
from refkit.suite.mistakes import Mistakes, mistake

MAX_DEPTH = 32
MAX_VALUES = 10_000_000

# What stands under these keys is text, even if it looks like a number.
_TEXT_KEYS = frozenset({"id", "description", "tags", "name"})
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
# What editors and web pages leave in a file, which YAML's own messages do not name.
_PASTED = {
    b"\n\t": "indent with spaces, not tabs",
    "\N{NO-BREAK SPACE}".encode(): "replace the no-break space here or on the line before",
    b"\n```": "remove the Markdown fence",
}
# How JSON escapes an emoji, which YAML refuses.
_SURROGATE_PAIR = re.compile(rb"\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_NOT_FINITE = re.compile(r"[-+]?\.?(nan|inf|infinity)", re.IGNORECASE)
_INTEGER = re.compile(r"[-+]?\d{1,400}(_\d{3})*", re.ASCII)
_HEXADECIMAL = re.compile(r"[-+]?0x[0-9a-f]{1,300}", re.IGNORECASE)
# With C's suffix, as in 0.5f. Without a point or an exponent that would be a word, such as 32f.
_FLOAT = re.compile(r"[-+]?(?!\d+f)(\d+\.?\d*|\.\d+)(e[-+]?\d+)?f?", re.IGNORECASE | re.ASCII)


class Hexadecimal(int):
    """Among floats, this spelling is far more likely to mean bits than a value."""


class Table(dict[str, Any]):
    """A mapping, the line where it starts, and the line of each key."""

    __slots__ = ("line", "lines", "readings")

    def __init__(self, line: int = 1) -> None:
        self.line = line
        self.lines: dict[str, int] = {}
        # What it has been read as, since many of a matrix's cases share one mapping.
        self.readings: dict[object, Any] = {}

    def put(self, key: str, value: Any, line: int) -> None:
        self[key], self.lines[key] = value, line

    def inherit(self, others: Any, key: str) -> None:
        """Take the keys that this lacks from a mapping or a list of them, the first winning."""
        for other in others if isinstance(others, list) else [others]:
            if not isinstance(other, Table):
                raise mistake(self.line, f"{key} takes a mapping, or a list of them; got {other!r}")
            for name in other:
                if name not in self:
                    self.put(name, other[name], other.lines[name])

    def without(self, *keys: str) -> "Table":
        rest = Table(self.line)
        rest.update((key, value) for key, value in self.items() if key not in keys)
        rest.lines = self.lines
        return rest


class located:
    """Gives an error the line of this key, or of the mapping, unless it has a line already."""

    def __init__(self, data: Any, key: str | None = None) -> None:
        self._data, self._key = data, key

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if error is None or isinstance(error, Mistakes) or not isinstance(self._data, Table):
            return
        if isinstance(error, RefkitError):
            found = error.found if isinstance(error, RecordError) else [(None, str(error))]
            lines, start = self._data.lines, self._data.line
            raise Mistakes(
                (lines.get(key or self._key or "", start), message) for key, message in found
            ) from None


def read_record(data: Any, record: type[Record], what: str) -> Record:
    readings = data.readings if isinstance(data, Table) else {}
    if record not in readings:
        with located(data):
            readings[record] = to_record(data, record, what)
    return readings[record]


@lru_cache(maxsize=4096)
def _scalar(text: str, quoted: bool) -> Any:
    # JSON can only spell these as strings.
    if quoted and not _NOT_FINITE.fullmatch(text):
        return text
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    return as_number(text)


def as_number(written: str) -> Any:
    """The number that some text spells, or else the text."""
    # Papers and web pages have a minus sign of their own.
    text = written.replace("−", "-")
    if _NOT_FINITE.fullmatch(text):
        return float(text.replace(".", ""))
    if _INTEGER.fullmatch(text):
        return -0.0 if text == "-0" else int(text)
    if _FLOAT.fullmatch(text):
        return float(text.rstrip("fF"))
    if _HEXADECIMAL.fullmatch(text):
        return Hexadecimal(text, 16)
    return written


@dataclass(frozen=True)
class _Anchored:
    value: Any
    size: int
    depth: int


class _Reader:
    def __init__(
        self, events: Iterator[Any], found: list[tuple[int, str]], first_line: int
    ) -> None:
        self._events, self._found, self._first_line = events, found, first_line
        self._anchors: dict[str, _Anchored] = {}
        self._size = 0
        self._deepest = 0

    def value(self, event: Any, depth: int = 0, as_text: bool = False) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            if event.anchor not in self._anchors:
                problem = f"*{event.anchor} needs a complete &{event.anchor} before it"
                raise mistake(self._line(event), problem)
            anchored = self._anchors[event.anchor]
            self._count(event, anchored.size, depth + anchored.depth)
            return anchored.value
        if event.tag:
            problem = f"remove the tag {event.tag}: a case file holds plain data only"
            raise mistake(self._line(event), problem)
        if event.anchor:
            return self._anchored(event, depth, as_text)
        self._count(event, 1, depth)
        if kind is yaml.ScalarEvent:
            return event.value if as_text else _scalar(event.value, bool(event.style))
        if kind is yaml.MappingStartEvent:
            return self._table(self._line(event), depth + 1)
        items = []
        for item in self._events:
            if type(item) is yaml.SequenceEndEvent:
                break
            items.append(self.value(item, depth + 1, as_text))
        return items

    def _anchored(self, event: Any, depth: int, as_text: bool) -> Any:
        size_before, deepest_before, self._deepest = self._size, self._deepest, depth
        name, event.anchor = event.anchor, None
        value = self.value(event, depth, as_text)
        self._anchors[name] = _Anchored(value, self._size - size_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return value

    def _count(self, event: Any, size: int, depth: int) -> None:
        self._size += size
        if depth > self._deepest:
            self._deepest = depth
        if depth > MAX_DEPTH:
            raise mistake(self._line(event), f"nesting is limited to {MAX_DEPTH} levels")
        if self._size > MAX_VALUES:
            problem = f"a file is limited to {MAX_VALUES:,} values, aliases included"
            raise mistake(self._line(event), problem)

    def _table(self, line: int, depth: int) -> Table:
        table, events = Table(line), self._events
        for event in events:
            if type(event) is not yaml.ScalarEvent:
                if type(event) is yaml.MappingEndEvent:
                    break
                raise mistake(self._line(event), "a key must be plain text")
            key, key_line = event.value, self._line(event)
            if key in table:
                message = f"key {key!r} is repeated from line {table.lines[key]}; remove one"
                self._found.append((key_line, message))
            value = self.value(next(events), depth, key in _TEXT_KEYS)
            if key == "tags" and isinstance(value, str) and not value.startswith("$"):
                value = value.replace(",", " ").split()
            table[key], table.lines[key] = value, key_line
        if "<<" in table:
            table.inherit(table.pop("<<"), "<<")
        return table

    def _line(self, event: Any) -> int:
        return event.start_mark.line + self._first_line


def read_document(content: bytes, found: list[tuple[int, str]], first_line: int = 1) -> Any:
    """The file's one document. Mistakes that need not stop the reading are added to `found`.

    PyYAML finds the encoding from the byte-order mark. `first_line` is for a valid file's excerpt.
    """
    try:
        joined = _SURROGATE_PAIR.sub(lambda pair: json.loads(b'"%s"' % pair[0]).encode(), content)
        events = iter(yaml.CSafeLoader(joined).get_event, None)
        documents: list[Any] = []
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                if documents and not (isinstance(event, yaml.ScalarEvent) and not event.value):
                    line = event.start_mark.line + 1 if event.start_mark else 1
                    raise mistake(line, "a case file holds one document; remove the --- above")
                documents.append(_Reader(events, found, first_line).value(event))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        start = f" from line {error.context_mark.line + 1}" if error.context_mark else ""
        context = f" ({error.context}{start})" if error.context else ""
        nearby = b"\n" + b"\n".join(content.splitlines()[max(line - 2, 0) : line])
        advice = "".join(f"; {fix}" for sign, fix in _PASTED.items() if sign in nearby)
        raise mistake(line, f"not valid YAML: {error.problem}{context}{advice}") from None
    except yaml.reader.ReaderError as error:
        line = content[: error.position].count(b"\n") + 1
        raise mistake(line, f"not readable as text ({error.reason}); save it as UTF-8") from None
    return documents[0] if documents else None
