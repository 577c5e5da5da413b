"""Transpose and Permute layers that cancel, do nothing, or only change a shape."""

from refkit.core.dtypes import Shape
from refkit.core.layer import Layer
from refkit.graph import GraphBuilder, Node
from refkit.ops.permute import axis_order
from refkit.passes.declaration import on_connection, on_layer

_REORDERING = ("Transpose", "Permute")


def pure_order(layer: Layer) -> Shape | None:
    """The permutation of a layer that reorders axes, and neither pads nor converts."""
    if layer.op == "Transpose":
        return layer.attrs.permutation
    if layer.op != "Permute" or not layer.inputs[0].same_type(layer.outputs[0]):
        return None
    pairs = (*(layer.attrs.source_padding or ()), *(layer.attrs.destination_padding or ()))
    return None if any(map(any, pairs)) else axis_order(layer)


def _moves_no_element(layer: Layer) -> bool:
    order, shape = pure_order(layer), layer.inputs[0].shape
    if order is None:
        return False
    long_axes = [axis for axis in order if shape[axis] != 1]
    return long_axes == sorted(long_axes)


def _cancel(builder: GraphBuilder, first: Node, second: Node) -> None:
    there, back = pure_order(first.layer), pure_order(second.layer)
    if there is None or back is None:
        return
    if all(there[axis] == position for position, axis in enumerate(back)):
        builder.bypass(second.name, first.inputs[0])


cancel_transposes = on_connection(
    "OptimizeInverseTransposes", "exact", ["Transpose"], ["Transpose"]
)(_cancel)


@on_connection("OptimizeInversePermutes", "exact", _REORDERING, _REORDERING)
def cancel_permutes(builder: GraphBuilder, first: Node, second: Node) -> None:
    if "Permute" in (first.op, second.op):
        _cancel(builder, first, second)


@on_layer("RemoveIdentityPermutes", "exact", _REORDERING)
def remove_identity(builder: GraphBuilder, node: Node) -> None:
    x, y = node.layer.inputs[0], node.layer.outputs[0]
    if x.shape == y.shape and x.same_type(y) and _moves_no_element(node.layer):
        builder.bypass(node.name, node.inputs[0])


@on_layer("TransposeAsReshape", "exact", ["Transpose"])
def transpose_as_reshape(builder: GraphBuilder, node: Node) -> None:
    (y,) = node.layer.outputs
    # Reshape takes no per-axis quantization.
    if y.axis is None and _moves_no_element(node.layer):
        builder.put_layer(node.name, "Reshape", node.inputs, attrs={"shape": y.shape})
