"""One entry, expanded over every combination of its matrix."""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any

from refkit.core.errors import RefkitError, unknown
from refkit.suite.document import MAX_DEPTH, MAX_VALUES, Mistake, Table, located

MAX_EXPANSIONS = 100_000

_SETTINGS = ("matrix", "exclude")


def expand(entry: Table) -> Iterator[tuple[str, Table]]:
    """Each combination's suffix to the id, and the entry with that combination's values."""
    matrix = entry.get("matrix", Table())
    if not isinstance(matrix, Table):
        raise Mistake(entry.lines["matrix"], "matrix maps each variable's name to its values")
    axes = {}
    for name, values in matrix.items():
        with located(matrix, name):
            axes[name] = _labelled(name, values)
    if (count := math.prod(map(len, axes.values()))) > MAX_EXPANSIONS:
        raise Mistake(
            matrix.line, f"a matrix is limited to {MAX_EXPANSIONS:,} cases; got {count:,}"
        )
    with located(entry, "exclude"):
        exclusions = _exclusions(entry.get("exclude", []), axes)
    body, kept = entry.without(*_SETTINGS), 0
    for combination in product(*axes.values()):
        labels = dict(zip(axes, combination, strict=True))
        if any(all(labels[name] in rule[name] for name in rule) for rule in exclusions):
            continue
        kept += 1
        variables = {name: axes[name][label] for name, label in labels.items()}
        suffix = f"[{','.join(combination)}]" if combination else ""
        yield suffix, _Substitution(variables).apply(body)
    if not kept:
        raise Mistake(entry.lines["exclude"], "exclude leaves no case")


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


def _exclusions(rules: Any, axes: dict[str, dict[str, Any]]) -> list[dict[str, set[str]]]:
    if not isinstance(rules, list) or not all(isinstance(rule, dict) for rule in rules):
        raise RefkitError("exclude is a list of mappings from a variable to its labels or values")
    return [{name: _matching(axes, name, rule[name]) for name in rule} for rule in rules]


def _matching(axes: dict[str, dict[str, Any]], name: str, wanted: Any) -> set[str]:
    """The labels that one value, or each of a list of values, stands for."""
    if name not in axes:
        raise RefkitError(unknown("matrix variable", name, axes))
    for label in (_label(name, wanted), _spelled(wanted)):
        if label in axes[name]:
            return {label}
    if isinstance(wanted, list):
        return set().union(*(_matching(axes, name, item) for item in wanted))
    raise RefkitError(unknown(f"value of {name}", wanted, axes[name]))


class _Substitution:
    """Replaces `$name` and `$name.key`, drops what becomes null, and merges `with`."""

    def __init__(self, variables: dict[str, Any]) -> None:
        self._variables = variables
        self._size = 0

    def apply(self, value: Any, depth: int = 0) -> Any:
        if isinstance(value, str) and value.startswith("$"):
            if depth > MAX_DEPTH:
                raise RefkitError(f"{value} refers to itself")
            return self.apply(self._look_up(value), depth + 1)
        if not isinstance(value, list | Table):
            return value
        self._size += len(value)
        if self._size > MAX_VALUES:
            raise RefkitError(f"a case is limited to {MAX_VALUES:,} values")
        if isinstance(value, list):
            items = ((item, self.apply(item, depth + 1)) for item in value)
            return [new for old, new in items if new is not None or old is None]
        table = Table(value.line)
        for key, old in value.items():
            try:
                new = old if key == "description" else self.apply(old, depth + 1)
            except RefkitError:
                with located(value, key):
                    raise
            if new is not None or old is None:
                table.put(key, new, value.lines[key])
        if "with" in table:
            table.inherit(table.pop("with"), "with")
        return table

    def _look_up(self, reference: str) -> Any:
        value: Any = self._variables
        for position, key in enumerate(reference[1:].split(".")):
            if not isinstance(value, dict) or key not in value:
                what = f"key in {reference}:" if position else "matrix variable"
                raise RefkitError(unknown(what, key, value if isinstance(value, dict) else ()))
            value = value[key]
        return value
