"""Plain data to typed records, with errors that say what to write instead."""

import re
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from refkit.core.errors import RefkitError, unknown

Record = TypeVar("Record", bound=msgspec.Struct)


class RecordError(RefkitError, ValueError):
    """`key` is the field at fault, if one is, so that a file's reader can find its line."""

    def __init__(self, message: str, key: str | None = None) -> None:
        super().__init__(message)
        self.key = key


@cache
def _fields(record: type[msgspec.Struct]) -> dict[str, tuple[str, ...]]:
    """Each field's name in a file, and its choices if it has any."""
    described = inspect.type_info(record)
    assert isinstance(described, inspect.StructType)
    return {field.encode_name: _choices(field.type) for field in described.fields}


def _choices(kind: inspect.Type) -> tuple[str, ...]:
    if isinstance(kind, inspect.Metadata):
        return _choices(kind.type)
    if isinstance(kind, inspect.UnionType):
        return tuple(choice for member in kind.types for choice in _choices(member))
    return tuple(map(str, kind.values)) if isinstance(kind, inspect.LiteralType) else ()


def to_record(data: Any, record: type[Record], what: str) -> Record:
    """Validate a mapping. Choices are read in any letter case."""
    if not isinstance(data, dict):
        raise RecordError(f"{what}: expected keys and values; got {data!r:.60}")
    fields, data = _fields(record), dict(data)
    for key, value in data.items():
        if key not in fields:
            raise RecordError(f"{what}: {unknown('key', key, fields)}", key)
        if fields[key] and isinstance(value, str):
            data[key] = value.lower()
            if data[key] not in fields[key]:
                raise RecordError(f"{what}: {unknown(key, value, fields[key])}", key)
    try:
        return msgspec.convert(data, record)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$.")
        problem = problem.replace("Object missing required field", "missing key")
        problem = problem.replace("array", "list").replace("object", "mapping")
        problem = problem[0].lower() + problem[1:]
        if not place:
            raise RecordError(f"{what}: {problem}") from None
        key = re.split(r"[\[.`]", place)[0]
        message = f"{what}: {place.rstrip('`')}: {problem} in {data.get(key)!r:.60}"
        raise RecordError(message, key) from None
