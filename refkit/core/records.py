"""Plain data to typed records, with errors that say what to write instead."""

import re
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from refkit.core.errors import RefkitError, unknown

Record = TypeVar("Record", bound=msgspec.Struct)


class RecordError(RefkitError, ValueError):
    """Each message, with the key at fault if one is, so that a file's reader can find its line."""

    def __init__(self, found: list[tuple[str | None, str]]) -> None:
        super().__init__("; ".join(message for _, message in found))
        self.found = found


_ANSWERS = {"yes": True, "no": False, "on": True, "off": False}


@cache
def words_by_field(record: type[msgspec.Struct]) -> dict[str, dict[str, Any]]:
    """Each field's name in a file, and the words that it takes if it has a choice of them."""
    described = inspect.type_info(record)
    assert isinstance(described, inspect.StructType)
    return {field.encode_name: _words(field.type) for field in described.fields}


def _words(kind: inspect.Type) -> dict[str, Any]:
    if isinstance(kind, inspect.Metadata):
        return _words(kind.type)
    if isinstance(kind, inspect.UnionType):
        return {word: value for member in kind.types for word, value in _words(member).items()}
    if isinstance(kind, inspect.BoolType):
        return {"true": True, "false": False, **_ANSWERS}
    return {str(v): v for v in kind.values} if isinstance(kind, inspect.LiteralType) else {}


def to_record(data: Any, record: type[Record], what: str) -> Record:
    """Validate a mapping. Choices are read in any letter case, and 3.0 will do for 3."""
    if not isinstance(data, dict):
        raise RecordError([(None, f"{what}: expected keys and values; got {data!r:.60}")])
    fields, known = words_by_field(record), {}
    found: list[tuple[str | None, str]] = []
    for key, value in data.items():
        if key not in fields:
            found.append((key, f"{what}: {unknown('key', key, fields)}"))
        elif not (fields[key] and isinstance(value, str)):
            known[key] = value
        elif re.fullmatch(r"\d*\.?\d+(e[-+]?\d+)?", value):
            # A number in quotes, where a word would do as well.
            known[key] = float(value)
        elif value.lower() in fields[key]:
            known[key] = fields[key][value.lower()]
        else:
            found.append((key, f"{what}: {unknown(key, value, fields[key])}"))
    while True:
        try:
            converted = msgspec.convert(known, record, strict=False)
        except msgspec.ValidationError as error:
            key, problem = _problem(error, known)
            # A key that is missing may be one of those that were wrong.
            found += [(key, f"{what}: {problem}")] if key or not found else []
            if key in known:
                del known[key]
                continue
        if found:
            raise RecordError(found)
        return converted


def _problem(error: msgspec.ValidationError, data: dict[str, Any]) -> tuple[Any, str]:
    """The key at fault, if one is, and what is wrong in the words of a case file."""
    problem, _, place = str(error).partition(" - at `$.")
    problem = problem.replace("Object missing required field", "missing key")
    problem = problem.replace("array", "list").replace("object", "mapping")
    problem = re.sub(r"`str` matching regex.*", "text without square brackets", problem)
    problem = problem[0].lower() + problem[1:]
    if not place:
        return None, problem
    key = re.split(r"[\[.`]", place)[0]
    return key, f"{place.rstrip('`')}: {problem} in {data.get(key)!r:.60}"
