"""Choosing cases by keyword expression, tag or id."""

import re
import shlex
from argparse import Namespace
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from types import CodeType
from typing import Self

import msgspec

from refkit.core.attributes import Role, roles
from refkit.core.errors import RefkitError, unknown
from refkit.ops import OPS
from refkit.suite.cases import Case

# A shipped entry with this tag runs only when it is asked for by the tag or by its id.
SLOW = "slow"

_OPERATORS = ("and", "or", "not", "(", ")")
# The keywords that a case may have though its entry does not spell them.
_IMPLIED = ("graph", "before", "after", "none")
_MOST_DOUBTS = 8


@dataclass(frozen=True)
class Selection:
    """`expression` is `-k`: words that match part of a keyword, with and, or and not.

    `marks` is pytest's `-m`, whose words are whole tags.
    """

    expression: str = ""
    tags: tuple[str, ...] = ()
    ids: tuple[str, ...] = ()
    marks: str = ""

    @classmethod
    def from_options(cls, options: Namespace) -> Self:
        marks = getattr(options, "markexpr", "")
        return cls(options.keyword, tuple(options.tags), tuple(options.case), marks)

    def __post_init__(self) -> None:
        for option, expression in (("-k", self.expression), ("-m", self.marks)):
            try:
                _compiled(expression)
            except SyntaxError:
                advice = "join words with and, or, not and brackets"
                raise RefkitError(f"{option} {expression!r}: {advice}") from None

    def __str__(self) -> str:
        options = [
            ("-k", self.expression),
            ("-m", self.marks),
            ("--tags", ",".join(sorted(self.tags))),
        ]
        options += [("--case", name) for name in sorted(self.ids)]
        return shlex.join(word for option in options if option[1] for word in option)

    def takes(self, case: Case, label: str = "", marks: Collection[str] = ()) -> bool:
        """`marks` are those that the case has beside its tags.

        Only a whole word matches the backend's label, or `not int8` would leave out `int8_npu`.
        """
        tags, named = case.origin.tags, case.id in self.ids or case.origin.id in self.ids
        if (self.ids and not named) or (self.tags and set(self.tags).isdisjoint(tags)):
            return False
        asked = named or SLOW in self.tags or SLOW in _compiled(self.marks)[1]
        if SLOW in tags and not asked and case.origin.is_shipped:
            return False
        if self.marks and not _holds(self.marks, {m.lower() for m in (*tags, *marks)}.__contains__):
            return False
        return not self.expression or self.matches(case.keywords, label)

    def matches(self, keywords: Sequence[str], label: str = "") -> bool:
        if not self.expression:
            return True
        text = "\n".join(keywords).lower()
        return _holds(self.expression, lambda word: word in text or word == label.lower())

    @property
    def reads_text(self) -> bool:
        """Whether `may_take` can be false."""
        return bool(self.ids or self.tags or self.expression)

    def may_take(self, text: str, keywords: Sequence[str] = ()) -> bool:
        """False only if `takes` is false for all cases of this text, which need not be built.

        It may be a file, an entry, or one combination of a matrix.
        """
        text = "\n".join((text, *_IMPLIED, *keywords)).lower()

        def may_hold(word: str) -> bool:
            return all(any(map(text.__contains__, signs)) for signs in _signs(word))

        if any(names and not any(map(may_hold, names)) for names in (self.ids, self.tags)):
            return False
        code, words = _compiled(self.expression)
        possible = list(map(may_hold, words))
        outcomes = product(*({False, may_match} for may_match in possible))
        return sum(possible) > _MOST_DOUBTS or any(eval(code, {"found": o}) for o in outcomes)

    def unknown_name(self, cases: Sequence[Case]) -> str | None:
        """What is wrong with the first tag or id that none of these cases has."""
        tags = (tag for case in cases for tag in case.origin.tags)
        ids = (name for case in cases for name in (case.id, case.origin.id))
        return _unknown("tag", self.tags, tags) or _unknown("case", self.ids, ids)


@cache
def _signs(word: str) -> list[list[str]]:
    """For each piece of a word, the texts that a file may have for it.

    Those are the piece itself, or an op that implies it. A label such as stride=2x1 is put together
    from several pieces, and from numbers.
    """
    pieces = set(re.findall("[a-wyz][a-wyz0-9]*", word.lower()))
    return [[p, *(op for op, variant in _default_variants() if p in variant)] for p in pieces]


@cache
def _default_variants() -> list[tuple[str, str]]:
    """Each op that has a default variant, with that variant."""
    return [
        (name.lower(), field.default.lower())
        for name, op in OPS.items()
        for field in msgspec.structs.fields(op.attrs)
        if isinstance(field.default, str) and roles(op.attrs).get(field.name) is Role.VARIANT
    ]


def _unknown(what: str, names: Sequence[str], existing: Iterable[str]) -> str | None:
    known = set(existing) if names else set()
    return next((f"{unknown(what, n, sorted(known)):.300}" for n in names if n not in known), None)


@cache
def _compiled(expression: str) -> tuple[CodeType, list[str]]:
    """Code that reads from the list `found` whether each of the words was."""
    tokens = re.findall(r"[()]|[^\s()]+", expression)
    # Alone, and, or and not can only be meant as words: some variants have those names.
    operators = _OPERATORS if len(tokens) > 1 else ("(", ")")
    words = [token.lower() for token in tokens if token not in operators]
    slots = iter(range(len(words)))
    # Only operators and list look-ups reach the compiler, never the user's own text.
    source = " ".join(token if token in operators else f"found[{next(slots)}]" for token in tokens)
    if re.search(r"[\])] \(|\( \)", source):
        raise SyntaxError
    return compile(source or "True", "-k", "eval"), words


def _holds(expression: str, found: Callable[[str], bool]) -> bool:
    code, words = _compiled(expression)
    return bool(eval(code, {"found": list(map(found, words))}))
