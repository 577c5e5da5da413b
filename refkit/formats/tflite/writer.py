"""From a graph to a TFLite model."""

from collections.abc import Callable

import msgspec

from refkit.core.layer import Layer
from refkit.formats.custom import HasCustom, every
from refkit.formats.tflite import (
    dynamic_quantization,
    elementwise,
    images,
    indexing,
    movement,
    reductions,
    slicing,
    weighted,
)
from refkit.formats.tflite.model import Model
from refkit.formats.tflite.tensors import Tensor
from refkit.graph import Graph, expand
from refkit.ops import OPS

# Each takes the model, the layer and its inputs, and gives its output or outputs.
_WRITERS: dict[str, Callable[..., Tensor | list[Tensor]]] = {
    "Activation": elementwise.activation,
    "ArgMinMax": reductions.arg_min_max,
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
    "DepthToSpace": slicing.shuffle,
    "DepthwiseConvolution2d": weighted.convolution,
    "Dequantize": movement.dequantize,
    "DynamicQuantize": dynamic_quantization.dynamic_quantize,
    "ElementwiseBinary": elementwise.binary,
    "FullyConnected": weighted.fully_connected,
    "FullyConnectedHybrid": weighted.fully_connected,
    "Gather": indexing.gather,
    "GatherElements": indexing.gather_elements,
    "GatherNd": indexing.gather_nd,
    "IntegerMatMul": dynamic_quantization.integer_matmul,
    "LogicalBinary": elementwise.logical,
    "Mean": reductions.mean,
    "MultiplyScaleFactor": dynamic_quantization.multiply_scale_factor,
    "Pad": movement.pad,
    "Permute": movement.permute,
    "Pooling2d": images.pooling,
    "Pooling3d": images.pooling3d,
    "Quantize": movement.quantize,
    "QuantizeSymmetric": dynamic_quantization.quantize_symmetric,
    "Reshape": movement.reshape,
    "Resize": images.resize,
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


def write_tflite(graph: Graph, has_custom: HasCustom = every) -> bytes:
    """A model with the graph's inputs and outputs, in their order.

    Raises `Unsupported`, with the reason, if TFLite cannot express the graph faithfully.
    """

    def has(layer: Layer) -> bool:
        if layer.variant in ("silu", "hard_sigmoid", "gelu_tanh", "mish", "mod", "floor_mod"):
            return False
        return layer.op in _WRITERS or bool(OPS[layer.op].tflite_operator and has_custom(layer.op))

    graph = expand(graph, has, "the TFLite writer")
    model = Model()
    tensors = {
        name: Tensor(graph.tensors[name], graph.constants.get(name), name)
        for name in (*graph.inputs, *graph.constants)
    }
    for node in graph.op_nodes:
        write: Callable[..., Tensor | list[Tensor]] = _WRITERS.get(node.op, _custom)
        made = write(model, node.layer, *node.layer.with_gaps(tensors[x] for x in node.inputs))
        results = made if isinstance(made, list) else [made]
        for name, tensor in zip(node.outputs, results, strict=True):
            tensor.name, tensors[name] = name, tensor
    # As from the converter, each output is a tensor of its own that an operator writes.
    outputs: list[Tensor] = []
    for name in graph.outputs:
        tensor = tensors[name]
        if name in graph.inputs or name in graph.constants or tensor in outputs:
            tensor = movement.reshaped(model, tensor, tensor.info.shape)
        outputs.append(tensor)
    return model.to_bytes([tensors[name] for name in graph.inputs], outputs)


def _custom(model: Model, layer: Layer, *inputs: Tensor | None) -> list[Tensor]:
    code, options = OPS[layer.op].tflite_operator, msgspec.structs.asdict(layer.attrs)
    assert code is not None
    return model.apply_custom(code, inputs, layer.outputs, options)
