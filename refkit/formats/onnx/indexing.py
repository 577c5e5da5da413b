"""Ops that read or give indices. A quantized tensor's codes move, and rank as its values do."""

from collections.abc import Sequence

from refkit.core.dtypes import BOOL, INT64, UINT8
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.formats.onnx import blocks
from refkit.formats.onnx.lowering import lowers
from refkit.formats.onnx.model import ModelBuilder, Stored
from refkit.ops.gather import decodes


@lowers("Gather", "GatherElements")
def _gather(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    (x, indices), target = inputs, layer.outputs[0]
    if blocks.GATHER in model.microsoft_operators and blocks.fits_gather(layer):
        return [Stored(blocks.gather(model, layer, x, indices.value), target)]
    table = model.decode(x, target.dtype) if decodes(layer) else model.movable(layer.op, x.value)
    return [model.moved(model.node(layer.op, table, indices.value, axis=layer.attrs.axis), target)]


@lowers("GatherNd")
def _gather_nd(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x, indices = model.movable("GatherND", inputs[0].value), model.cast(inputs[1].value, INT64)
    y = model.node("GatherND", x, indices, batch_dims=layer.attrs.batch_dims)
    return [model.moved(y, layer.outputs[0])]


@lowers("ScatterNd")
def _scatter(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x, updates = (model.movable("ScatterND", each.value) for each in inputs[::2])
    reduction = None if layer.attrs.function == "update" else layer.attrs.function
    if reduction in ("max", "min") and model.opset < 18:
        raise Unsupported(f"ONNX's ScatterND has no {reduction} in opset {model.opset}")
    y = model.node("ScatterND", x, model.cast(inputs[1].value, INT64), updates, reduction=reduction)
    return [model.moved(y, layer.outputs[0])]


@lowers("ArgMinMax")
def _arg_min_max(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs, x = layer.attrs, inputs[0].value
    x, operator = model.cast(x, UINT8) if x.dtype == BOOL else x, f"Arg{attrs.function.title()}"
    y = model.node(operator, x, dtype=INT64, axis=attrs.axis, keepdims=int(attrs.keep_dims))
    return [model.moved(y, layer.outputs[0])]


@lowers("TopK")
def _top_k(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs, x, k = layer.attrs, inputs[0].value, model.constant([layer.attrs.k])
    results = model.several(
        "TopK", x, k, dtypes=[x.dtype, INT64], axis=attrs.axis, largest=int(attrs.largest)
    )
    return list(map(model.moved, results, layer.outputs))
