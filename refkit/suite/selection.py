"""Choosing cases by keyword expression, tag or id."""

import re
from collections.abc import Callable, Iterable, Sequence

from refkit.core.errors import RefkitError, unknown
from refkit.suite.cases import Case

Matcher = Callable[[Iterable[str]], bool]

_OPERATORS = ("and", "or", "not", "(", ")")


def keyword_matcher(expression: str) -> Matcher:
    """pytest's `-k`: words, with and, or, not and brackets. A word matches part of a keyword."""
    tokens = re.findall(r"[()]|[^\s()]+", expression)
    words = [token.lower() for token in tokens if token not in _OPERATORS]
    slots = iter(range(len(words)))
    # Only operators and list look-ups reach the compiler, never the user's own text.
    source = " ".join(token if token in _OPERATORS else f"found[{next(slots)}]" for token in tokens)
    try:
        if re.search(r"[\])] \(|\( \)", source):
            raise SyntaxError
        code = compile(source or "True", "-k", "eval")
    except SyntaxError:
        raise RefkitError(f"-k {expression!r}: join words with and, or, not and brackets") from None

    def matches(keywords: Iterable[str]) -> bool:
        text = "\n".join(keywords).lower()
        return bool(eval(code, {"found": [word in text for word in words]}))

    return matches


def select(cases: Sequence[Case], tags: Sequence[str] = (), ids: Sequence[str] = ()) -> list[Case]:
    """The cases that have any of the tags, and whose own or whose entry's id is among `ids`."""
    _require_known("tag", tags, {tag for case in cases for tag in case.origin.tags})
    _require_known("case", ids, {name for case in cases for name in (case.id, case.origin.id)})
    return [
        case
        for case in cases
        if (not tags or not set(tags).isdisjoint(case.origin.tags))
        and (not ids or case.id in ids or case.origin.id in ids)
    ]


def _require_known(what: str, names: Sequence[str], known: set[str]) -> None:
    for name in names:
        if name not in known:
            raise RefkitError(f"{unknown(what, name, sorted(known)):.300}")
