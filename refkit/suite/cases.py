"""What an entry expands into: graphs to run on backends, and checks that need none."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Self

from refkit.core.dtypes import NAMES, Array
from refkit.core.layer import Layer
from refkit.core.spelling import Spelling
from refkit.core.tensor import TensorInfo
from refkit.graph import Graph
from refkit.suite.template import GraphTemplate


@cache
def shipped_suite() -> Path:
    """The shipped cases' folder: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "cases" if (package / "cases").is_dir() else package.parent / "cases"


@dataclass(frozen=True)
class Origin:
    """The entry that a case comes from."""

    id: str
    path: Path
    line: int
    description: str
    tags: tuple[str, ...]

    @property
    def is_shipped(self) -> bool:
        return self.path.is_relative_to(shipped_suite())


@dataclass(frozen=True)
class Subject:
    """What a case is about, as results are grouped."""

    kind: str
    op: str
    variant: str = ""
    dtype: str = ""
    quantized: bool = False

    @classmethod
    def of(cls, kind: str, op: str, variant: str, first_input: TensorInfo | None) -> "Subject":
        if first_input is None:
            return cls(kind, op, variant)
        return cls(kind, op, variant, NAMES[first_input.dtype], first_input.quantized)


@dataclass(frozen=True)
class Case:
    id: str
    origin: Origin
    subject: Subject

    @property
    def keywords(self) -> tuple[str, ...]:
        """What `-k` is matched against."""
        subject = self.subject
        return (self.id, subject.op, subject.variant, subject.dtype, *self.origin.tags)


@dataclass(frozen=True)
class GraphCase(Case):
    """One layer or several, to run on each backend."""

    template: GraphTemplate
    # Worked-out data by tensor name, which the reference's intervals must hold.
    expected: Mapping[str, Array]
    constant_output: bool

    @property
    def keywords(self) -> tuple[str, ...]:
        """A 4-bit product is known by its weights' type, and not by its first input's."""
        infos = (source.info for source in self.template.sources.values())
        codes = (NAMES[x.dtype] for x in infos if x.quantized and x.element.bits <= 8)
        return (*super().keywords, *codes)

    def graph(self, seed: int) -> Graph:
        return self.template.graph(seed)

    def spelled(self, spelling: Spelling | None) -> Self:
        """The case as it would be if it named this spelling."""
        return replace(self, template=replace(self.template, spelling=spelling))


@dataclass(frozen=True)
class Check(Case, ABC):
    """A statement about refkit itself. It runs once, whatever the backends."""

    @abstractmethod
    def problem(self, seed: int) -> str | None:
        """Why the statement is false, or None."""


def graph_subject(kind: str, layers: list[Layer], first_input: TensorInfo | None) -> Subject:
    if len(layers) == 1:
        return Subject.of(kind, layers[0].op, layers[0].variant, layers[0].inputs[0])
    return Subject.of(kind, "Graph", "", first_input)
