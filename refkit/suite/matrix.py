"""One entry, expanded over every combination of its matrix."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import product
from typing import Any

from refkit.core.errors import RefkitError, unknown
from refkit.suite.document import MAX_DEPTH, MAX_VALUES, Table, located
from refkit.suite.mistakes import mistake

MAX_EXPANSIONS = 100_000

SETTINGS = ("matrix", "mix", "draws", "exclude")

# Each variable's values, by label.
_Axes = dict[str, dict[str, Any]]
# A label for each variable.
Combination = tuple[str, ...]


class Matrix:
    """An entry's matrix, whose combinations can be listed without filling in their values."""

    def __init__(self, entry: Table) -> None:
        self.entry = entry
        self._crossed, self._mixed, self._draws = _variables(entry)
        self._axes = self._crossed | self._mixed
        self._body = entry.without(*SETTINGS)

    def combinations(self) -> list[Combination]:
        entry, axes = self.entry, self._axes
        if not axes and "exclude" not in entry:
            return [()]
        with located(entry, "exclude"):
            exclusions = _exclusions(entry.get("exclude", []), axes)
        kept = []
        for labels in _combinations(str(entry.get("id")), self._crossed, self._mixed, self._draws):
            chosen = dict(zip(axes, labels, strict=True))
            if not any(all(chosen[name] in rule[name] for name in rule) for rule in exclusions):
                kept.append(labels)
        if not kept:
            raise mistake(entry.lines["exclude"], "exclude leaves no case")
        return kept

    def table(self, combination: Combination) -> Table:
        """The entry with this combination's values."""
        return _substitution(self).of(self._body, dict(zip(self._axes, combination, strict=True)))

    def text(self, combination: Combination) -> str:
        """Text to search, which has every word of the combination's entry and id."""
        values = (axis[label] for axis, label in zip(self._axes.values(), combination, strict=True))
        return f"{self._body_text} {combination} {list(values)}"

    @cached_property
    def _body_text(self) -> str:
        return str(self._body)


@lru_cache(maxsize=1)
def _substitution(matrix: Matrix) -> "_Substitution":
    """The matrix's substitution.

    It holds all that it has built, so only the latest one is cached.
    """
    return _Substitution(matrix._axes)


def suffix_of(combination: Combination) -> str:
    """What follows the entry's id in that of a case."""
    return f"[{','.join(combination)}]" if combination else ""


def expand(entry: Table) -> Iterator[tuple[str, Table]]:
    """Each combination's suffix, and its table."""
    matrix = Matrix(entry)
    return ((suffix_of(each), matrix.table(each)) for each in matrix.combinations())


def most_cases(entry: Table) -> int:
    if entry.keys().isdisjoint(SETTINGS):
        return 1
    crossed, _, draws = _variables(entry)
    return draws * math.prod(map(len, crossed.values()))


def _variables(entry: Table) -> tuple[_Axes, _Axes, int]:
    """The variables of `matrix`, those of `mix`, and the number of draws for each combination."""
    crossed, mixed, draws = _axes(entry, "matrix"), _axes(entry, "mix"), entry.get("draws", 1)
    if type(draws) is not int or draws < 1 or ("draws" in entry and not mixed):
        raise mistake(entry.lines["draws"], "draws is a whole number, 1 or more, and needs a mix")
    if twice := crossed.keys() & mixed.keys():
        raise mistake(entry.lines["mix"], f"{min(twice)!r} is in both matrix and mix")
    if (count := draws * math.prod(map(len, crossed.values()))) > MAX_EXPANSIONS:
        line = entry["matrix"].line if crossed else entry.lines["draws"]
        raise mistake(line, f"a matrix is limited to {MAX_EXPANSIONS:,} cases; got {count:,}")
    return crossed, mixed, draws


def _axes(entry: Table, key: str) -> _Axes:
    if key not in entry:
        return {}
    table = entry[key]
    if not isinstance(table, Table):
        raise mistake(entry.lines[key], f"{key} maps each variable's name to its values")
    axes = {}
    for name, values in table.items():
        with located(table, name):
            axes[name] = _labelled(name, values)
    return axes


def _combinations(key: str, crossed: _Axes, mixed: _Axes, draws: int) -> Iterator[tuple[str, ...]]:
    for labels in product(*crossed.values()):
        hands = (_dealt(mixed[name], draws, repr((key, labels, name))) for name in mixed)
        for hand in dict.fromkeys(zip(*hands, strict=True)) or [()]:
            yield (*labels, *hand)


def _dealt(labels: Iterable[str], count: int, key: str) -> list[str]:
    """Each label equally often, in an order that depends only on the key."""
    dealt: list[str] = []
    while len(dealt) < count:
        dealt += sorted(
            labels, key=lambda label: sha256(f"{key}{len(dealt)}{label!r}".encode()).digest()
        )
    return dealt[:count]


def _label(name: str, value: Any) -> str:
    """Text names itself. Anything else is shown with its variable, as in stride=2x1."""
    return value if isinstance(value, str) else f"{name}={_spelled(value)}"


def _spelled(value: Any) -> str:
    if isinstance(value, list):
        nested = any(isinstance(item, list) for item in value)
        return ("_" if nested else "x").join(map(_spelled, value)) or "()"
    if isinstance(value, dict):
        raise RefkitError("a mapping cannot name a case; write the values as `label: value`")
    return str(value).lower()


def _labelled(name: str, values: Any) -> dict[str, Any]:
    if not values or not isinstance(values, list | dict):
        raise RefkitError(f"matrix variable {name!r} needs a list of values, or `label: value`s")
    if isinstance(values, dict):
        return values
    labelled = {_label(name, value): value for value in values}
    if len(labelled) < len(values):
        raise RefkitError(f"matrix variable {name!r} repeats a value")
    return labelled


def _exclusions(rules: Any, axes: _Axes) -> list[dict[str, set[str]]]:
    if not isinstance(rules, list) or not all(isinstance(rule, dict) for rule in rules):
        raise RefkitError("exclude is a list of mappings from a variable to its labels or values")
    return [{name: _matching(axes, name, rule[name]) for name in rule} for rule in rules]


def _matching(axes: _Axes, name: str, wanted: Any) -> set[str]:
    """The labels that one value, or each of a list of values, stands for."""
    if name not in axes:
        raise RefkitError(unknown("matrix variable", name, axes))
    for label in (_label(name, wanted), _spelled(wanted)):
        if label in axes[name]:
            return {label}
    if isinstance(wanted, list):
        return set().union(*(_matching(axes, name, item) for item in wanted))
    raise RefkitError(unknown(f"value of {name}", wanted, axes[name]))


class Thinned(list[Any]):
    """A list without the items whose variables were null, which remembers where they stood."""

    def __init__(self, values: list[Any], dropped: list[int]) -> None:
        super().__init__(values)
        self.dropped = dropped
        for position in reversed(dropped):
            del self[position]


class _Substitution:
    """Replaces `$name` and `$name.key`, drops what becomes null, and merges `with`.

    A part is built once for each combination of the variables that it uses, and then shared.
    """

    def __init__(self, axes: _Axes) -> None:
        self._axes = axes
        # By the part's identity, the variables that it used, and their labels: it and its size.
        self._built: dict[int, dict[tuple[str, ...], dict[tuple[str, ...], tuple[Any, int]]]] = {}

    def of(self, body: Table, chosen: dict[str, str]) -> Table:
        self._chosen, self._size = chosen, 0
        self._used: set[str] = set()
        return self._table(body, 0)

    def _apply(self, value: Any, depth: int) -> Any:
        if not isinstance(value, (list, Table)):
            if not (isinstance(value, str) and value.startswith("$")):
                return value
            if depth > MAX_DEPTH:
                raise RefkitError(f"{value} refers to itself")
            return self._apply(self._look_up(value), depth + 1)
        built = self._built.setdefault(id(value), {})
        for names, by_labels in built.items():
            if known := by_labels.get(self._labels(names)):
                self._used.update(names)
                self._count(known[1])
                return known[0]
        outer, self._used, before = self._used, set(), self._size
        self._count(len(value))
        new = self._table(value, depth) if isinstance(value, Table) else self._list(value, depth)
        names = tuple(sorted(self._used))
        built.setdefault(names, {})[self._labels(names)] = new, self._size - before
        self._used |= outer
        return new

    def _labels(self, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(map(self._chosen.__getitem__, names))

    def _count(self, size: int) -> None:
        self._size += size
        if self._size > MAX_VALUES:
            raise RefkitError(f"a case is limited to {MAX_VALUES:,} values")

    def _list(self, items: list[Any], depth: int) -> list[Any]:
        values = [self._apply(old, depth + 1) for old in items]
        dropped = [i for i, new in enumerate(values) if new is None and items[i] is not None]
        return Thinned(values, dropped) if dropped else values

    def _table(self, given: Table, depth: int) -> Table:
        table = Table(given.line)
        for key, old in given.items():
            try:
                new = old if key == "description" else self._apply(old, depth + 1)
            except RefkitError:
                with located(given, key):
                    raise
            if new is not None or old is None:
                table.put(key, new, given.lines[key])
        if "with" in table:
            table.inherit(table.pop("with"), "with")
        return table

    def _look_up(self, reference: str) -> Any:
        name, *keys = reference[1:].split(".")
        if name not in self._axes:
            raise RefkitError(unknown("matrix variable", name, self._axes))
        self._used.add(name)
        value = self._axes[name][self._chosen[name]]
        for key in keys:
            if not isinstance(value, dict) or key not in value:
                known = value if isinstance(value, dict) else ()
                raise RefkitError(unknown(f"key in {reference}:", key, known))
            value = value[key]
        return value
