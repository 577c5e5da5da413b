"""What the page's script needs to list and show every case, packed small."""

import base64
import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec

from refkit.diagnosis.causes import Cause
from refkit.diagnosis.outline import MAX_LAYERS
from refkit.diagnosis.pictures import ACCEPTED_BINS, REJECTED_BINS
from refkit.diagnosis.results import Result
from refkit.report.changes import RunComparison
from refkit.report.turns import taking_turns

# A page stays quick to open because only each cause's smallest cases keep all that they have.
_TEXT_BUDGET = 2_500_000
_PICTURED = 6000
_LONGEST_MESSAGE = 4000

# A title, and the results that a link under that title lists.
Group = tuple[str, Sequence[Result]]


def listing(
    results: Sequence[Result],
    rows: Sequence[str],
    families: Mapping[str, Sequence[str]],
    groups: Mapping[str, Group],
    comparison: RunComparison | None,
) -> str:
    """A column for each field. Text is an index into the column's distinct values."""
    positions = {id(result): position for position, result in enumerate(results)}
    changes = comparison.changes.items() if comparison else ()
    columns: dict[str, Iterable[Any]] = {
        "case": [r.case for r in results],
        "backend": [r.backend for r in results],
        "verdict": [r.verdict for r in results],
        "topic": rows,
        "type": [r.type for r in results],
        "message": [r.with_hint[:_LONGEST_MESSAGE] for r in results],
        "outline": [r.outline for r in results],
        "wiring": [r.wiring for r in results],
        "numerics": [r.numerics for r in results],
        "spelling": [r.spelling for r in results],
        "also": [r.also_passed for r in results],
        "note": [r.note for r in results],
        "outside": [r.outside_rules for r in results],
        "diagnosis": [r.diagnosis and r.diagnosis.headline for r in results],
        "surprise": [r.expected and r.surprise for r in results],
        "expected": [r.expected for r in results],
    }
    return _packed(
        {
            "columns": {name: _indexed(values) for name, values in columns.items()},
            "micros": [r.micros for r in results],
            "bound": [r.bound_used for r in results],
            "families": list(families.items()),
            "groups": [
                (key, (title, [positions[id(r)] for r in own]))
                for key, (title, own) in groups.items()
            ],
            "was": {positions[id(c.result)]: c.was for _, own in changes for c in own},
            "bins": (ACCEPTED_BINS, REJECTED_BINS),
        }
    )


def details(results: Sequence[Result], causes: Sequence[Cause]) -> str:
    """Each failure's details, by position in `results`. The page unpacks one when it is opened."""
    positions = {id(result): position for position, result in enumerate(results)} if causes else {}
    ranked = taking_turns(cause.results for cause in causes)
    found, spent = {}, 0
    for rank, result in enumerate(ranked):
        detail: dict[str, Any] = {"source": result.source, "command": result.command}
        if rank < _PICTURED:
            detail |= {
                "description": result.description,
                "layers": result.layers[:MAX_LAYERS],
                "mismatch": result.mismatch,
                "picture": result.picture,
            }
        if result.diagnosis:
            detail |= {"seen": result.diagnosis.detail, "advice": result.diagnosis.advice}
        spent += len(result.yaml) + len(result.log)
        if spent <= _TEXT_BUDGET:
            detail |= {"yaml": result.yaml, "log": result.log}
        found[positions[id(result)]] = detail | {"cut": spent > _TEXT_BUDGET or rank >= _PICTURED}
    return _packed(found)


def _indexed(values: Iterable[Any]) -> tuple[list[Any], list[int]]:
    """The distinct values, and how far each result's index is from the one before."""
    values = list(values)
    distinct = {value: index for index, value in enumerate(dict.fromkeys(values))}
    if len(distinct) == 1:
        return list(distinct), []
    indices = list(map(distinct.__getitem__, values))
    return list(distinct), list(map(int.__sub__, indices, [0, *indices]))


def _packed(data: object) -> str:
    return base64.b64encode(zlib.compress(msgspec.json.encode(data), 4)).decode()
