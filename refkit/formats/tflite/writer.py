"""From a graph to a TFLite model."""

from collections.abc import Callable, Sequence
from functools import partial

import msgspec

from refkit.core.layer import Layer
from refkit.formats.custom import HasCustom, every
from refkit.formats.spelling import SpelledModel, Speller
from refkit.formats.tflite import (
    composites,
    dynamic_quantization,
    elementwise,
    images,
    indexing,
    movement,
    reductions,
    slicing,
    weighted,
)
from refkit.formats.tflite.dynamic import merge
from refkit.formats.tflite.model import Model
from refkit.formats.tflite.tensors import Tensor
from refkit.graph import Graph, expand
from refkit.graph.expansion import graph_of
from refkit.ops import OPS

_WHO = "the TFLite writer"
_COMPOSITES = ("Attention", "RmsNormalization")


def _decomposed(model: Model, layer: Layer, inputs: Sequence[Tensor]) -> Tensor:
    steps = expand(graph_of(layer, {}), lambda x: x.op != layer.op and _has_operator(x), _WHO)
    return _written(model, steps, inputs)[0]


# Each takes the model, the layer and its inputs, and gives its output or outputs.
_WRITERS: dict[str, Callable[..., Tensor | list[Tensor]]] = {
    "Activation": elementwise.activation,
    "ArgMinMax": reductions.arg_min_max,
    "Attention": partial(composites.attention, _decomposed),
    "BatchMatMul": weighted.batch_matmul,
    "BatchNormalization": reductions.batch_normalization,
    "BroadcastTo": slicing.broadcast_to,
    "Cast": movement.cast,
    "Comparison": elementwise.comparison,
    "Concat": movement.concat,
    "ConvertBf16ToFp32": movement.cast,
    "ConvertFp16ToFp32": movement.cast,
    "ConvertFp32ToBf16": movement.cast,
    "ConvertFp32ToFp16": movement.cast,
    "Convolution2d": weighted.convolution,
    "Convolution3d": weighted.convolution3d,
    "CumSum": reductions.cumulative_sum,
    "DepthToSpace": slicing.shuffle,
    "DepthwiseConvolution2d": weighted.convolution,
    "Dequantize": movement.dequantize,
    "DynamicQuantize": dynamic_quantization.dynamic_quantize,
    "ElementwiseBinary": elementwise.binary,
    "ElementwiseUnary": elementwise.unary,
    "FullyConnected": weighted.fully_connected,
    "FullyConnectedHybrid": weighted.fully_connected,
    "Gather": indexing.gather,
    "GatherElements": indexing.gather_elements,
    "GatherNd": indexing.gather_nd,
    "IntegerMatMul": dynamic_quantization.integer_matmul,
    "L2Normalization": reductions.l2_normalization,
    "LogSoftmax": reductions.log_softmax,
    "LogicalBinary": elementwise.logical,
    "Mean": reductions.mean,
    "MultiplyScaleFactor": dynamic_quantization.multiply_scale_factor,
    "Pad": movement.pad,
    "Permute": movement.permute,
    "Pooling2d": images.pooling,
    "Pooling3d": images.pooling3d,
    "Prelu": elementwise.prelu,
    "Quantize": movement.quantize,
    "QuantizeSymmetric": dynamic_quantization.quantize_symmetric,
    "Reduce": reductions.reduce,
    "Reshape": movement.reshape,
    "Resize": images.resize,
    "RmsNormalization": partial(composites.rms_normalization, _decomposed),
    "ScatterNd": indexing.scatter_nd,
    "Select": elementwise.select,
    "Softmax": reductions.softmax,
    "SpaceToDepth": slicing.shuffle,
    "Split": slicing.split,
    "StridedSlice": slicing.strided_slice,
    "Tile": slicing.tile,
    "TopK": reductions.top_k,
    "Transpose": movement.transpose,
    "TransposeConvolution2d": weighted.transpose_convolution,
}


def _has_operator(layer: Layer) -> bool:
    """Any other layer is written as its op's decomposition."""
    if layer.op == "LogSoftmax":
        return layer.attrs.beta == 1
    if layer.op == "L2Normalization":
        return layer.attrs.epsilon == reductions.L2_EPSILON
    return layer.op in _WRITERS and layer.variant not in ("silu", "hard_sigmoid", "mish")


def is_widened(layer: Layer) -> bool:
    """Whether a layer is written as several float32 operators, whatever its own types."""
    return layer.op in _COMPOSITES or not _has_operator(layer)


def write_tflite(
    graph: Graph, has_custom: HasCustom = every, full_range_weights: bool = False
) -> bytes:
    return spell_tflite(graph, has_custom, full_range_weights).model


def spell_tflite(
    graph: Graph, has_custom: HasCustom = every, full_range_weights: bool = False
) -> SpelledModel:
    """A model with the graph's inputs and outputs, in their order.

    Raises `Unsupported`, with the reason, if TFLite cannot express the graph faithfully.
    """
    speller = Speller(graph.spelling)
    model, *others = (
        _built(Model(speller, full_range_weights), size, has_custom)
        for size in (graph, *graph.sizes)
    )
    followed = speller.followed(_WHO)
    if others:
        merge(model, others)
    return SpelledModel(model.to_bytes(), followed)


def _built(model: Model, graph: Graph, has_custom: HasCustom) -> Model:
    def has(layer: Layer) -> bool:
        # A backend declares its numerics for these as for their steps, which they hold anyway.
        if layer.op in _COMPOSITES and model.speller.decomposes(layer):
            return False
        return _has_operator(layer) or bool(OPS[layer.op].tflite_operator and has_custom(layer.op))

    model.inputs += [Tensor(graph.tensors[name], name=name) for name in graph.inputs]
    # As from the converter, each output is a tensor of its own that an operator writes.
    for tensor in _written(model, expand(graph, has, _WHO), model.inputs):
        if tensor.data is not None or tensor in (*model.inputs, *model.outputs):
            tensor = movement.reshaped(model, tensor, tensor.info.shape)
        model.outputs.append(tensor)
    return model


def _written(model: Model, graph: Graph, inputs: Sequence[Tensor]) -> list[Tensor]:
    """Add a graph's layers to the model, and give its outputs."""
    tensors = dict(zip(graph.inputs, inputs, strict=True))
    tensors |= {name: Tensor(graph.tensors[name], x, name) for name, x in graph.constants.items()}
    for node in graph.op_nodes:
        write: Callable[..., Tensor | list[Tensor]] = _WRITERS.get(node.op, _custom)
        layer = model.speller.with_axes(node.layer)
        made = write(model, layer, *layer.with_gaps(tensors[x] for x in node.inputs))
        results = made if isinstance(made, list) else [made]
        for name, tensor in zip(node.outputs, results, strict=True):
            tensor.name, tensors[name] = name, tensor
    return [tensors[name] for name in graph.outputs]


def _custom(model: Model, layer: Layer, *inputs: Tensor | None) -> list[Tensor]:
    code, options = OPS[layer.op].tflite_operator, msgspec.structs.asdict(layer.attrs)
    assert code is not None
    return model.apply_custom(code, inputs, layer.outputs, options)
