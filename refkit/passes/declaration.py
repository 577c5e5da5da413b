"""How a pass is declared: what it matches, and what it promises."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Literal, TypeAlias

from refkit.core.errors import RefkitError
from refkit.graph import Node
from refkit.passes.draft import Draft

# Strongest first. docs/passes.md defines them.
Promise: TypeAlias = Literal["exact", "interval", "lossy"]
LayerRewrite: TypeAlias = Callable[[Draft, Node], None]
ConnectionRewrite: TypeAlias = Callable[[Draft, Node, Node], None]


class PassError(RefkitError, ValueError):
    """A pass does not exist, or cannot be applied."""


@dataclass(frozen=True)
class Pass:
    """`rewrite` is offered each layer of one of `ops`, and edits the draft where that is legal."""

    name: str
    promise: Promise
    ops: Collection[str]
    rewrite: LayerRewrite

    def __reduce__(self) -> tuple[Callable[[str], "Pass"], tuple[str]]:
        """A case reaches a worker with its passes by name, as `rewrite` cannot be pickled."""
        from refkit.passes.registry import find_pass

        return find_pass, (self.name,)


def on_layer(name: str, promise: Promise, ops: Collection[str]) -> Callable[[LayerRewrite], Pass]:
    return lambda rewrite: Pass(name, promise, ops, rewrite)


def on_connection(
    name: str,
    promise: Promise,
    producers: Collection[str],
    consumers: Collection[str],
    exclusive: bool = False,
) -> Callable[[ConnectionRewrite], Pass]:
    """Match a producer that feeds a consumer's first input and, if `exclusive`, nothing else."""

    def declare(rewrite: ConnectionRewrite) -> Pass:
        def match(draft: Draft, consumer: Node) -> None:
            tensor = consumer.inputs[0]
            producer = draft.producer(tensor)
            if producer.op in producers and (not exclusive or draft.sole_reader(tensor)):
                rewrite(draft, producer, consumer)

        return Pass(name, promise, consumers, match)

    return declare
