"""Changing image layers between NHWC and NCHW, with Permute layers at the edges, as onert does."""

from dataclasses import dataclass, replace

from refkit.core.attributes import Attrs
from refkit.core.dtypes import Shape
from refkit.core.layer import Layer
from refkit.core.records import words_by_field
from refkit.graph import Graph, GraphBuilder
from refkit.graph.graph import Node, dependency_order
from refkit.ops import OPS, Pointwise, Role
from refkit.passes.declaration import Pass
from refkit.passes.reshapes import can_have_rank, with_rank
from refkit.passes.transposes import pure_order

# The other layout's axis that each axis comes from.
_ORDERS = {"nchw": (0, 3, 1, 2), "nhwc": (0, 2, 3, 1)}


@dataclass(frozen=True)
class _Change:
    source: str
    target: str
    # If given, it gains each changed layer's new name.
    names: dict[str, str] | None = None

    @property
    def order(self) -> Shape:
        return _ORDERS[self.target]

    def __call__(self, builder: GraphBuilder, start: Node) -> None:
        """Change a layer. Its result is permuted back, and the next layer skips that Permute."""
        if start.layer.attrs.layout != self.source:
            return
        for node in self._region(builder, start):
            pairs = zip(node.inputs, _have_layout(node), strict=True)
            inputs = node.layer.with_gaps(self._moved(builder, t) if has else t for t, has in pairs)
            name, (y,) = builder.new_name(node.name, self.target), node.layer.outputs
            builder.put_layer(
                name, node.op, inputs, [y.transposed(self.order)], self._attrs(node.layer)
            )
            _Change(self.target, self.source)._permute(builder, node.name, name)
            if self.names is not None:
                self.names[node.name] = name

    def _region(self, builder: GraphBuilder, start: Node) -> list[Node]:
        """The layers that are joined to this one and can change with it, producers first."""
        seen, found, pending = {start.name}, {}, [start]
        while pending:
            node = pending.pop()
            found[node.name] = node
            neighbours = [builder.producer(tensor) for tensor in _images(node)]
            neighbours += [n for n, i in builder.readers(node.name) if _have_layout(n)[i]]
            for other in neighbours:
                if other.name not in seen and self._can_change(builder, other):
                    pending.append(other)
                seen.add(other.name)
        needs = {name: [t for t in node.inputs if t in found] for name, node in found.items()}
        return [found[name] for name in dependency_order(needs)]

    def _can_change(self, builder: GraphBuilder, node: Node) -> bool:
        if layouts := node.layer.attrs.with_role(Role.LAYOUT):
            return self.source in layouts.values()
        op = OPS.get(node.op)
        return (
            op is not None
            and op.any_layout
            and [y.rank for y in node.layer.outputs] == [4]
            and (isinstance(op, Pointwise) or node.layer.inputs[0].rank == 4)
            and all(can_have_rank(builder, tensor, 4) for tensor in _images(node))
        )

    def _moved(self, builder: GraphBuilder, tensor: str) -> str:
        if builder.info(tensor).rank < 4 and builder.info(tensor).size == 1:
            return tensor
        full = with_rank(builder, tensor, 4)
        producer = builder.producer(full)
        if pure_order(producer.layer) == _ORDERS[self.source]:
            return producer.inputs[0]
        return builder.derived(tensor, self.target, lambda name: self._permute(builder, name, full))

    def _permute(self, builder: GraphBuilder, name: str, tensor: str) -> None:
        info, data = builder.info(tensor), builder.data(tensor)
        if data is not None:
            builder.put_constant(
                name, info.transposed(self.order), data.transpose(self.order).copy()
            )
        elif info.axis is None:
            attrs = {"type": f"{self.source}_to_{self.target}"}
            builder.put_layer(name, "Permute", [tensor], attrs=attrs)
        else:
            # Permute takes no per-axis quantization.
            builder.put_layer(name, "Transpose", [tensor], attrs={"permutation": self.order})

    def _attrs(self, layer: Layer) -> Attrs:
        layouts = dict.fromkeys(layer.attrs.with_role(Role.LAYOUT), self.target)
        return layer.attrs.renumbered(self.order, 4).changed(**layouts)


def _images(node: Node) -> list[str]:
    """The inputs that have the layout."""
    return [tensor for tensor, has in zip(node.inputs, _have_layout(node), strict=True) if has]


def _have_layout(node: Node) -> list[bool]:
    if (op := OPS.get(node.op)) is None:
        return [False] * len(node.inputs)
    inputs = map(op.input, node.layer.positions)
    everything = isinstance(op, Pointwise)
    return [everything or own.role == "data" or own.follows_layout for own in inputs]


def _image_ops() -> list[str]:
    return [
        name for name, op in OPS.items() if "nchw" in words_by_field(op.attrs).get("layout", ())
    ]


to_nchw = Pass("ConvertLayoutToNchw", "exact", _image_ops(), _Change("nhwc", "nchw"))
to_nhwc = Pass("ConvertLayoutToNhwc", "exact", _image_ops(), _Change("nchw", "nhwc"))


def in_layout(graph: Graph, layout: str) -> Graph:
    """Change the layout as the pass does, but a changed layer keeps its name.

    The Permute after it gets the new name.
    """
    (source,), builder, names = _ORDERS.keys() - {layout}, GraphBuilder(graph), dict[str, str]()
    change, image_ops = _Change(source, layout, names), _image_ops()
    for node in graph.op_nodes:
        if builder.nodes[node.name].op in image_ops:
            change(builder, builder.nodes[node.name])
    builder.prune()
    names |= {new: old for old, new in names.items()}
    return Graph(
        replace(n, name=names.get(n.name, n.name), inputs=tuple(names.get(x, x) for x in n.inputs))
        for n in builder.build().nodes
    )
