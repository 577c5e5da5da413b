"""How a pass is declared: what it matches, and what it promises."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Literal, TypeAlias

from refkit.core.errors import RefkitError
from refkit.graph import GraphBuilder, Node

# Strongest first. docs/reference/passes.md defines them.
Promise: TypeAlias = Literal["exact", "interval", "lossy"]
LayerRewrite: TypeAlias = Callable[[GraphBuilder, Node], None]
ConnectionRewrite: TypeAlias = Callable[[GraphBuilder, Node, Node], None]


class PassError(RefkitError, ValueError):
    """A pass does not exist, or cannot be applied."""


@dataclass(frozen=True)
class Pass:
    """`rewrite` is offered each layer of one of `ops`, and edits the graph where that is legal."""

    name: str
    promise: Promise
    ops: Collection[str]
    rewrite: LayerRewrite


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
        def match(builder: GraphBuilder, consumer: Node) -> None:
            tensor = consumer.inputs[0]
            producer = builder.producer(tensor)
            if producer.op in producers and (not exclusive or builder.sole_reader(tensor)):
                rewrite(builder, producer, consumer)

        return Pass(name, promise, consumers, match)

    return declare
