"""How a pattern is declared: a function that builds a graph, and the choices that it takes."""

import inspect
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from refkit.search.drawing.patterns.near_misses import (
    EVERY_KIND,
    NearMiss,
    NearMisses,
    further_outputs,
)
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.symbol import Symbol

Results: TypeAlias = Symbol | Sequence[Symbol]
# A label for each option, and for "miss" that of a near miss, or nothing.
Choices: TypeAlias = Mapping[str, str]

# A q before a dtype's name means quantized.
FLOATS = "float32 float16 bfloat16"
QUANTIZED = "qint8 quint8 qint16"
REALS = "float32 qint8 float16 quint8 bfloat16 qint16"
NUMBERS = "float32 int32 qint8 float16 int64 quint8 bfloat16"
LAYOUTS = "nchw nhwc"
# An option that is true or false. Its label is its own name.
FLAG = "flag"

_LENGTHS = "distinct cube packed unit long"


@dataclass(frozen=True)
class GraphPattern:
    name: str
    family: str
    description: str
    body: Callable[..., Results]
    # Each option's labels, the usual one first. `Network` takes type, layout and lengths.
    options: Mapping[str, Sequence[str]]
    # Its own near misses, which the body gets as `miss`, and the kinds that are made for it.
    misses: Sequence[str]
    kinds: Collection[NearMiss]
    # How many cases the suite keeps, unless it takes more to have every label once.
    cases: int

    def add_to(self, net: Network, choices: Choices) -> list[Symbol]:
        """Add the pattern's layers, and give its results."""
        arguments: dict[str, Any] = {
            name: bool(choices[name]) if not labels[0] else choices[name]
            for name, labels in self.options.items()
            if name not in ("type", "layout", "lengths")
        }
        own = choices["miss"] in self.misses
        if self.misses:
            arguments["miss"] = choices["miss"] if own else ""
        net.type, net.lengths = choices["type"], choices["lengths"]
        net.layout = choices.get("layout") or net.dice.choice(LAYOUTS.split())
        net.misses = NearMisses(
            choices["miss"], self.kinds, net.misses.dice, net.misses.rate, taken=own
        )
        made = self.body(net, **arguments)
        results = [made] if isinstance(made, Symbol) else list(made)
        return [*results, *further_outputs(net, results)]

    def usual(self) -> dict[str, str]:
        return {name: labels[0] for name, labels in self.options.items()} | {"miss": ""}

    def required_labels(self) -> set[str]:
        """The labels that must each have a case in the suite, however few the pattern gets."""
        own = (labels for name, labels in self.options.items() if name not in ("type", "lengths"))
        return {*self.misses, *(label for labels in own for label in labels[1:])}

    def case_id(self, choices: Choices) -> str:
        """The pattern's name, and each label that is not the usual one."""
        usual = self.usual()
        return ".".join([self.name, *(choices[n] for n in usual if choices[n] != usual[n])])


PATTERNS: dict[str, GraphPattern] = {}


def pattern(
    cases: int | Callable[[str], int],
    each: Iterable[str] = ("",),
    misses: str = "",
    kinds: Collection[NearMiss] = EVERY_KIND,
    **options: str | Iterable[str],
) -> Callable[[Callable[..., Results]], None]:
    """Declare the function below, whose docstring describes its cases.

    With `each`, there is a pattern for each of those keys, which the function takes first.
    """
    given = {"type": "float32", **options, "lengths": options.get("lengths", _LENGTHS)}
    listed = {name: _labels(name, value) for name, value in given.items()}
    labels = [*(label for own in listed.values() for label in own[1:]), *misses.split()]
    assert len(set(labels)) == len(labels), f"labels make ids, so they differ: {labels}"

    def declare(body: Callable[..., Results]) -> None:
        family, description = body.__module__.rpartition(".")[2], inspect.getdoc(body)
        assert description
        for key in each:
            name = "-".join(filter(None, (body.__name__, key.lower()))).replace("_", "-")
            assert name not in PATTERNS, name
            PATTERNS[name] = GraphPattern(
                name,
                family,
                description,
                partial(body, key) if key else body,
                listed,
                misses.split(),
                kinds,
                cases(key) if callable(cases) else cases,
            )

    return declare


def _labels(name: str, given: str | Iterable[str]) -> list[str]:
    if given == FLAG:
        return ["", name.replace("_", "-")]
    return given.split() if isinstance(given, str) else list(given)
