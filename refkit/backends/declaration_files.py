"""Reading the arguments and the files of `--declare`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, get_type_hints

import msgspec

from refkit.backends.declarations import DECLINE, SCOPES, DeclaredLine, DeclaredLines
from refkit.core.attributes import Role, roles
from refkit.core.dtypes import NAMES, as_dtype, type_name
from refkit.core.errors import RefkitError, unknown
from refkit.core.numerics import Numerics
from refkit.core.records import to_record, words_by_field
from refkit.ops import OPS, find_op
from refkit.suite.document import Table, located, read_document
from refkit.suite.mistakes import Mistakes, mistake, placed, read_each

_FILE_SUFFIXES = (".yaml", ".yml", ".json")
# The fields of `Numerics`, so that their values are read as a case file's are.
_Fields = msgspec.defstruct(
    "Fields", [(name, kind, None) for name, kind in get_type_hints(Numerics).items()]
)


def read_declarations(arguments: Sequence[str], labels: Sequence[str] = ()) -> DeclaredLines:
    """Each argument is `FIELD=VALUE,...`, one line of a file in its braces, or a file.

    `labels` are those of the command's backends. A line may name no other.
    """
    return tuple(line for argument in arguments for line in _read_argument(argument, labels))


def _read_argument(argument: str, labels: Sequence[str]) -> list[DeclaredLine]:
    text = argument.strip()
    is_inline = text.startswith(("{", "- "))
    if not is_inline and (text.lower().endswith(_FILE_SUFFIXES) or Path(text).is_file()):
        return _read_file(Path(argument).expanduser(), labels)
    try:
        return _lines(text.encode() if is_inline else _as_yaml(text), labels)
    except (Mistakes, UnicodeError) as error:
        raise RefkitError(f"--declare {argument}: {error}") from None


def _as_yaml(text: str) -> bytes:
    pairs = [pair.partition("=") for pair in text.split(",")]
    if not all(name.strip() and value.strip() for name, _, value in pairs):
        raise mistake(1, "expected FIELD=VALUE, as in flushes_subnormals=true, or a .yaml file")
    return "\n".join(f"{name.strip()}: {value}" for name, _, value in pairs).encode()


def _read_file(path: Path, labels: Sequence[str]) -> list[DeclaredLine]:
    try:
        return _lines(path.read_bytes(), labels)
    except OSError as error:
        raise RefkitError(f"--declare {path}: {error.strerror}") from None
    except Mistakes as mistakes:
        raise RefkitError("\n".join(placed(mistakes.found, path))) from None


def _lines(content: bytes, labels: Sequence[str]) -> list[DeclaredLine]:
    found: list[tuple[int, str]] = []
    document = read_document(content, found)
    if found:
        raise Mistakes(found)
    if document is None:
        return []
    return read_each(partial(_line, labels), document if isinstance(document, list) else [document])


def _line(labels: Sequence[str], table: object) -> DeclaredLine:
    if not isinstance(table, Table):
        example = "- {accumulator: float16, types: [float16]}"
        raise mistake(1, f"expected lines such as {example}; got {table!r:.60}")
    with located(table):
        for key in table:
            if key not in (known := (*Numerics.meanings(), DECLINE, *SCOPES)):
                raise mistake(table.lines[key], unknown("field", key, known))
        numerics, reason = _numerics(table.without(DECLINE, *SCOPES)), table.get(DECLINE)
        if DECLINE in table and not (isinstance(reason, str) and reason.strip()):
            raise RefkitError(f"{DECLINE} takes the reason, in words; got {reason!r}")
        if bool(numerics) == bool(reason):
            raise RefkitError("a line either declares some numerics, or declines with a reason")
        ops = tuple(find_op(name).name for name in _names(table, "ops"))
        variants = tuple(_variant(name, ops) for name in _names(table, "variants"))
        types = tuple(map(_type, _names(table, "types")))
        if reason and not (ops or variants or types):
            raise RefkitError("say what is declined, with ops, variants or types")
        for label in (backends := _names(table, "backends")):
            if label not in labels:
                problem = unknown("backend label", label, labels)
                raise mistake(table.lines["backends"], problem)
        return DeclaredLine(numerics, reason or "", ops, variants, types, backends)


def _numerics(table: Table) -> dict[str, Any]:
    given = {k: None if str(v).lower() == "none" else v for k, v in table.items()}
    record = to_record(given, _Fields, "numerics")
    values = {name: getattr(record, name) for name in given}
    try:
        Numerics(**values)
    except ValueError as error:
        raise RefkitError(str(error)) from None
    return values


def _names(table: Table, key: str) -> tuple[str, ...]:
    if key not in table:
        return ()
    given = table[key]
    names = given if isinstance(given, list) else str(given or "").split(",")
    # An empty list must not stand for everything.
    if not (names and all(isinstance(n, str | int | float) and str(n).strip() for n in names)):
        raise mistake(table.lines[key], f"{key} takes one or more names; got {given!r:.60}")
    return tuple(str(name).strip() for name in names)


def _variant(name: str, ops: Sequence[str]) -> str:
    if name.lower() not in (known := sorted(set(_variants(ops or list(OPS))))):
        raise RefkitError(unknown("variant", name, known))
    return name.lower()


def _variants(ops: Iterable[str]) -> Iterator[str]:
    for attrs in (OPS[op].attrs for op in ops):
        for key, words in words_by_field(attrs).items():
            yield from words if roles(attrs).get(key) is Role.VARIANT else ()


def _type(name: str) -> str:
    dtype = name.lower().removeprefix("quantized ")
    return type_name(NAMES[as_dtype(dtype.strip())], quantized=dtype != name.lower())
