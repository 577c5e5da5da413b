"""Changing image layers between NHWC and NCHW, with Permute layers at the edges, as onert does."""

from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from refkit.core.dtypes import Shape
from refkit.core.layer import Layer
from refkit.graph.graph import Node, dependency_order
from refkit.ops.base.declaration import Attrs
from refkit.passes.conversions import CASTS
from refkit.passes.declaration import Pass
from refkit.passes.draft import Draft
from refkit.passes.reshapes import BROADCASTING, can_have_rank, with_rank
from refkit.passes.transposes import pure_order

# How many of an op's first inputs have the layout; None is all. OHWI is to OIHW as NHWC to NCHW.
_IMAGE_OPS = {"Convolution2d": 2, "DepthwiseConvolution2d": 1, "Pooling2d": 1, "Resize": 1}
_ANY_LAYOUT = ("Activation", "Quantize", "Dequantize", "Softmax", "Concat", "Pad", "Mean")
_LAID_OUT: dict[str, int | None] = {
    **_IMAGE_OPS,
    **dict.fromkeys((*_ANY_LAYOUT, *CASTS, *BROADCASTING)),
    "BatchNormalization": 1,
}
# The other layout's axis that each axis comes from.
_ORDERS = {"nchw": (0, 3, 1, 2), "nhwc": (0, 2, 3, 1)}


@dataclass(frozen=True)
class _Change:
    source: str
    target: str

    @property
    def order(self) -> Shape:
        return _ORDERS[self.target]

    def __call__(self, draft: Draft, start: Node) -> None:
        """Each layer is permuted back under its old name, and the next one reads past that."""
        if start.layer.attrs.layout != self.source:
            return
        for node in self._region(draft, start):
            images = _images(node)
            inputs = [*(self._moved(draft, t) for t in images), *node.inputs[len(images) :]]
            name, (y,) = draft.new_name(node.name, self.target), node.layer.outputs
            draft.put_layer(
                name, node.op, inputs, [y.transposed(self.order)], self._attrs(node.layer)
            )
            _Change(self.target, self.source)._permute(draft, node.name, name)

    def _region(self, draft: Draft, start: Node) -> list[Node]:
        """The layers that are joined to this one and can change with it, producers first."""
        seen, found, pending = {start.name}, {}, [start]
        while pending:
            node = pending.pop()
            found[node.name] = node
            neighbours = [draft.producer(tensor) for tensor in _images(node)]
            neighbours += [n for n, i in draft.readers(node.name) if i < len(_images(n))]
            for other in neighbours:
                if other.name not in seen and self._can_change(draft, other):
                    pending.append(other)
                seen.add(other.name)
        needs = {name: [t for t in node.inputs if t in found] for name, node in found.items()}
        return [found[name] for name in dependency_order(needs)]

    def _can_change(self, draft: Draft, node: Node) -> bool:
        if node.op in _IMAGE_OPS:
            return node.layer.attrs.layout == self.source
        return (
            node.op in _LAID_OUT
            and node.layer.outputs[0].rank == 4
            and (node.op in BROADCASTING or node.layer.inputs[0].rank == 4)
            and all(can_have_rank(draft, tensor, 4) for tensor in _images(node))
        )

    def _moved(self, draft: Draft, tensor: str) -> str:
        if draft.info(tensor).rank < 4 and draft.info(tensor).size == 1:
            return tensor
        full = with_rank(draft, tensor, 4)
        producer = draft.producer(full)
        if pure_order(producer.layer) == _ORDERS[self.source]:
            return producer.inputs[0]
        return draft.derived(tensor, self.target, lambda name: self._permute(draft, name, full))

    def _permute(self, draft: Draft, name: str, tensor: str) -> None:
        info, data = draft.info(tensor), draft.data(tensor)
        if data is not None:
            draft.put_constant(name, info.transposed(self.order), data.transpose(self.order).copy())
        elif info.axis is None:
            attrs = {"type": f"{self.source}_to_{self.target}"}
            draft.put_layer(name, "Permute", [tensor], attrs=attrs)
        else:
            # Permute takes no per-axis quantization.
            draft.put_layer(name, "Transpose", [tensor], attrs={"permutation": self.order})

    def _attrs(self, layer: Layer) -> Attrs:
        attrs, order = layer.attrs, self.order
        changes: dict[str, Any] = {}
        if layer.op in _IMAGE_OPS:
            changes["layout"] = self.target
        elif layer.op == "Pad":
            changes["padding"] = tuple(attrs.padding[axis] for axis in order)
        elif layer.op == "Mean":
            changes["axes"] = tuple(order.index(axis % 4) for axis in attrs.axes)
        elif hasattr(attrs, "axis"):
            changes["axis"] = order.index(attrs.axis % 4)
        return replace(attrs, **changes)


def _images(node: Node) -> tuple[str, ...]:
    return node.inputs[: _LAID_OUT.get(node.op, 0)]


to_nchw = Pass("ConvertLayoutToNchw", "exact", _IMAGE_OPS, _Change("nhwc", "nchw"))
to_nhwc = Pass("ConvertLayoutToNhwc", "exact", _IMAGE_OPS, _Change("nchw", "nhwc"))
