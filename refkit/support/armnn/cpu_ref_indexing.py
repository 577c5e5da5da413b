"""CpuRef's rules for the layers that slice, index and choose."""

from refkit.core.layer import Layer
from refkit.support.armnn.data_types import BASIC, REAL, outside, type_rule, unequal
from refkit.support.armnn.limits import INEXPRESSIBLE
from refkit.support.rules import rule

_INDICES = ("Signed32", "Signed64")
_TILED, _BROADCAST = (*REAL, "Signed32"), (*REAL, *_INDICES)


@rule("the mode is dcr", "DepthToSpace", "SpaceToDepth", note=INEXPRESSIBLE)
def dcr_mode(layer: Layer) -> object:
    return layer.attrs.mode != "dcr" and layer.attrs.mode


@rule("batch_dims is 0", "GatherNd", note=INEXPRESSIBLE)
def no_batch_dims(layer: Layer) -> object:
    return layer.attrs.batch_dims and f"batch_dims {layer.attrs.batch_dims}"


@rule("keep_dims is false", "ArgMinMax", note=INEXPRESSIBLE)
def axis_dropped(layer: Layer) -> object:
    return layer.attrs.keep_dims and "keep_dims"


@rule("the operation is not xor", "LogicalBinary", note=INEXPRESSIBLE)
def no_xor(layer: Layer) -> object:
    return layer.variant == "xor" and layer.variant


@rule("the window is not dilated", "TransposeConvolution2d", note=INEXPRESSIBLE)
def undilated(layer: Layer) -> object:
    return set(layer.attrs.dilation) != {1} and f"dilation {list(layer.attrs.dilation)}"


@rule("the indices are Signed32", "Gather", "GatherNd", "ScatterNd")
def int32_indices(layer: Layer) -> object:
    return outside(["Signed32"], layer.inputs[1:2])


@rule("the updates have the input's type", "ScatterNd")
def updates_type(layer: Layer) -> object:
    return unequal(layer.inputs[::2])


@rule("every tensor is Boolean", "LogicalBinary")
def logical_types(layer: Layer) -> object:
    return outside(["Boolean"], layer.tensors)


INDEXING_RULES = (
    dcr_mode,
    no_batch_dims,
    axis_dropped,
    no_xor,
    undilated,
    type_rule(
        "slice_types",
        "input",
        [name for name in BASIC if name != "Float16"],
        "StridedSlice",
        note="Arm NN's `Slice`, which has no strides, also takes Signed32.",
    ),
    type_rule("tile_types", "input", _TILED, "ScatterNd", "Tile"),
    type_rule("tile_output", "output", _TILED, "Tile"),
    type_rule("broadcast_types", "input", _BROADCAST, "BroadcastTo"),
    type_rule("broadcast_output", "output", _BROADCAST, "BroadcastTo"),
    type_rule("ranked_types", "input", (*BASIC, *_INDICES), "ArgMinMax"),
    type_rule("index_output", "output", _INDICES, "ArgMinMax"),
    logical_types,
    int32_indices,
    updates_type,
)
