"""From an entry to its cases, which may be built only when they are first needed."""

from collections.abc import Callable
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any

from refkit.core.errors import unknown
from refkit.suite.cases import Case, GraphCase, Origin
from refkit.suite.document import Table, located, read_document
from refkit.suite.kinds import KINDS, read_entry
from refkit.suite.matrix import SETTINGS, Combination, Matrix, suffix_of
from refkit.suite.mistakes import Mistakes, SuiteError, mistake, placed

# The keys that decide how the rest of an entry is read.
_SHAPING_KEYS = (*SETTINGS, *(key for kind in KINDS for key in kind.keys))
_ENTRY_KEYS = {*SETTINGS, "with", *(key for kind in KINDS for key in kind.record.__struct_fields__)}
# An entry that has one of these makes checks.
_CHECKING_KEYS = {"invalid", *(key for kind in KINDS for key in kind.keys)} - {"graph"}


def entry_cases(
    entry: Table, file: Path, wanted: Callable[[str], bool] | None, deferring: bool
) -> list[Case]:
    """`wanted` is asked about the text of each combination. Raises `Mistakes`."""
    for key in entry:
        if key not in _ENTRY_KEYS and (
            near := get_close_matches(key.lower(), _SHAPING_KEYS, 1, 0.75)
        ):
            raise mistake(entry.lines[key], f"entry: {unknown('key', key, near)}")
    matrix = Matrix(entry)
    combinations = matrix.combinations()
    if wanted and len(combinations) > 1:
        combinations = [each for each in combinations if wanted(matrix.text(each))]
    cases: list[Case]
    if deferring and (origin := _origin_of_graph_cases(entry, file)):
        cases = [
            _Deferred.of(origin, suffix_of(each), partial(_built, matrix, each, file))
            for each in combinations
        ]
    else:
        cases = [case for each in combinations for case in _built(matrix, each, file)]
    if len({case.id for case in cases}) < len(cases):
        raise mistake(entry.line, "two combinations of this matrix have the same labels")
    return cases


def deferred_case(origin: Origin, text: str) -> Case:
    """A case that is parsed only when needed. `text` is one entry that gives exactly one case."""
    return _Deferred.of(origin, "", partial(_parsed, text, origin.line, origin.path))


def may_give_more(text: str) -> bool:
    """Whether an entry in this YAML may have several cases, or checks."""
    return any(f"{key}:" in text for key in (*SETTINGS, "with", *_CHECKING_KEYS))


def _parsed(text: str, line: int, file: Path) -> list[Case]:
    [entry] = read_document(text.encode(), [], line)
    with located(entry):
        return read_entry(entry, "", file)


def _built(matrix: Matrix, combination: Combination, file: Path) -> list[Case]:
    entry, suffix = matrix.entry, suffix_of(combination)
    with located(entry):
        table = matrix.table(combination)
    try:
        if table.get("id") != entry.get("id"):
            raise mistake(entry.line, "an entry needs an id of its own, which is no variable")
        return read_entry(table, suffix, file)
    except Mistakes as mistakes:
        where = f" (in {entry.get('id')}{suffix})" if suffix else ""
        raise Mistakes((line, text + where) for line, text in mistakes.found) from None


def _origin_of_graph_cases(entry: Table, file: Path) -> Origin | None:
    """The entry's origin, if each combination is sure to give one `GraphCase` with that origin."""
    name, description, tags = entry.get("id"), entry.get("description", ""), entry.get("tags", [])
    if not (isinstance(tags, list) and all(isinstance(x, str) for x in (name, description, *tags))):
        return None
    if not _CHECKING_KEYS.isdisjoint(entry) or any(tag.startswith("$") for tag in tags):
        return None
    if "with" in entry:
        text, inherited = str(entry), _CHECKING_KEYS | ({"description", "tags"} - entry.keys())
        if any(f"{key!r}:" in text for key in inherited):
            return None
    return Origin(str(name), file, entry.line, description, tuple(tags))


class _Deferred(GraphCase):
    """A case that has only its id and origin until another field is read, which builds it.

    Building it may raise `SuiteError`.
    """

    @classmethod
    def of(cls, origin: Origin, suffix: str, build: Callable[[], list[Case]]) -> Case:
        case = object.__new__(cls)
        vars(case).update(id=origin.id + suffix, origin=origin, build=build)
        return case

    def __getattr__(self, name: str) -> Any:
        fields = vars(self)
        if name not in GraphCase.__dataclass_fields__ or "build" not in fields:
            raise AttributeError(name)
        try:
            [case] = fields["build"]()
        except Mistakes as mistakes:
            raise SuiteError("\n".join(placed(mistakes.found, self.origin.path))) from None
        fields.update(vars(case))
        del fields["build"]
        return fields[name]
