"""Reading one node, together with those after it that belong to the same layer."""

import math
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import onnx

from refkit.core.dtypes import FLOAT32
from refkit.core.errors import Unsupported
from refkit.formats.onnx.reading import (  # noqa: F401
    attention,
    blocks,
    elementwise,
    fused,
    fused_attention,
    indexing,
    integers,
    movement,
    normalization,
    recurrent,
    resizing,
    spatial,
    sums,
)
from refkit.formats.onnx.reading.call import READERS, OperatorCall, Reader
from refkit.formats.onnx.reading.custom import custom_reader
from refkit.formats.onnx.reading.folding import folded
from refkit.formats.onnx.reading.functions import function_body
from refkit.formats.onnx.reading.protos import (
    attributes,
    dtype_of,
    fixed_shape,
    node_name,
    operator_type,
)
from refkit.formats.onnx.reading.quantization import (
    DEQUANTIZE,
    QLINEAR,
    QUANTIZE,
    plain,
    quantized_type,
)
from refkit.formats.onnx.reading.scope import NodeInput, Scope
from refkit.formats.reading.assembler import LACKS, NO_SUCH_OP, ModelAssembler
from refkit.formats.reading.operator_layers import OperatorLayers
from refkit.formats.reading.tensor import ModelTensor

_MOVES = ("Identity", "Reshape", "Flatten", "Squeeze", "Unsqueeze", "Transpose")
# These give the same codes whatever the scale, or have the scale among their inputs.
_TAKE_CODES = (*_MOVES, "MaxPool", *DEQUANTIZE, *QLINEAR)
# So do these, but their ops take only one scale for a tensor.
_KEEP_A_SCALE = ("Slice", "Split", "Tile", "Expand", "DepthToSpace", "SpaceToDepth")
# Which input stays quantized beside a float one, if it is constant: weights, also on their way.
_WEIGHTS_AT = dict.fromkeys((*_MOVES, "Gather"), 0)
_WEIGHTS_AT |= dict.fromkeys(("Conv", "ConvTranspose", "Gemm", "MatMul"), 1)


class NodeReader:
    def __init__(self, graph: onnx.GraphProto, scope: Scope, assembler: ModelAssembler) -> None:
        self._scope, self._assembler = scope, assembler
        # None stands for the graph, which reads its outputs.
        self._readers: dict[str, list[onnx.NodeProto | None]] = defaultdict(list)
        for node in graph.node:
            for name in filter(None, node.input):
                self._readers[name].append(node)
        for output in graph.output:
            self._readers[output.name].append(None)
        elements = (
            (x.name, x.type.tensor_type.elem_type) for x in (*graph.value_info, *graph.output)
        )
        self._recorded = {name: element for name, element in elements if element}
        # The nodes that the last one was read with, itself included.
        self.together: Sequence[onnx.NodeProto] = ()

    def read(self, node: onnx.NodeProto) -> None:
        """Define the node's results, or raise one of `LACKS`."""
        self.together = [node]
        if any(name in self._scope.types for name in node.output):
            return  # It became part of an earlier node's layer.
        try:
            self._read_directly(node)
        except LACKS as lack:
            if results := folded(node, self._scope):
                self._finish([node], results)
                return
            try:
                self._read_body(node)
            except LACKS:
                raise lack from None

    def _read_body(self, node: onnx.NodeProto) -> None:
        """ONNX defines many operators as functions of others."""
        body, opsets = function_body(node, self._scope)
        inner = Scope(opsets, self._assembler)
        for formal, name in zip(body.input, filter(None, node.input), strict=True):
            inner.define(formal.name, self._scope.value(name))
        reader = NodeReader(body, inner, self._assembler)
        with self._assembler.operator(node_name(node), operator_type(node)):
            for step in body.node:
                reader.read(step)
            results = [inner.value(each.name) for each in body.output]
        for name, result in zip(filter(None, node.output), results, strict=True):
            self._scope.define(name, result)

    def _read_directly(self, node: onnx.NodeProto) -> None:
        kind = operator_type(node)
        with suppress(*LACKS):
            self._read_pair(node)
            return
        _reader(kind, node)
        try:
            self._read_quantized(node)
        except LACKS:
            self._read_alone(node)

    def _only_reader(self, node: onnx.NodeProto, kinds: Sequence[str]) -> onnx.NodeProto | None:
        match self._readers[node.output[0]]:
            case [reader] if reader and operator_type(reader) in kinds:
                return reader
        return None

    def _read_quantized(self, node: onnx.NodeProto) -> None:
        """DequantizeLinear, the node, perhaps a clamp, and QuantizeLinear."""
        scope, clamp = self._scope, self._only_reader(node, ("Relu", "Clip"))
        last = self._only_reader(clamp or node, QUANTIZE)
        variable = [name for name in node.input if name and not scope.is_constant(name)]
        if not (last and len(node.output) == 1 and variable and all(map(scope.codes, variable))):
            raise Unsupported("it does not stand between DequantizeLinear and QuantizeLinear")
        with self._assembler.operator(node_name(node), operator_type(node)):
            layers = OperatorLayers(self._assembler, node_name(node))
            layers.target = quantized_type(self._settings(last, layers))
            if clamp:
                bounds = elementwise.clip_bounds(self._settings(clamp, layers), FLOAT32)
                layers.bounds = (0, math.inf) if clamp.op_type == "Relu" else bounds
            operands = [scope.codes(name) or self._value(name) for name in node.input]
            results = self._results(_reader(operator_type(node), node), node, layers, operands)
            if not layers.has_main:
                raise Unsupported("it has no layer that could quantize")
        self._finish([node, *filter(None, [clamp]), last], results)

    def _read_pair(self, node: onnx.NodeProto) -> None:
        second = self._only_reader(node, ("Not", "Floor", "Mul", "Reciprocal"))
        kind = f"{operator_type(node)}+{second and second.op_type}"
        if not (second and kind in READERS and {*second.input} <= {node.input[0], *node.output}):
            raise Unsupported(NO_SUCH_OP)
        self._finish([node, second], self._read_as(kind, node))

    def _read_alone(self, node: onnx.NodeProto) -> None:
        kind = operator_type(node)
        result, *_ = results = self._read_as(kind, node)
        gives_codes = kind in (*QUANTIZE, *QLINEAR)
        if result and result.data is not None and result.info.quantized and not gives_codes:
            self._scope.define_dequantized(node.output[0], result)
        else:
            self._finish([node], results)

    def _read_as(self, kind: str, node: onnx.NodeProto) -> list[ModelTensor | None]:
        scope = self._scope
        # Torch casts codes to the type that they have.
        element = scope.types.get(node.input[0], onnx.TypeProto()).tensor_type.elem_type
        if kind == "Cast" and attributes(node)["to"] == element != onnx.TensorProto.FLOAT8E5M2:
            kind = "Identity"  # but for that type, whose infinity saturates
        with self._assembler.operator(node_name(node), operator_type(node)):
            layers = OperatorLayers(self._assembler, node_name(node))
            operands: list[NodeInput | None] = []
            for index, name in enumerate(node.input):
                weights = _WEIGHTS_AT.get(kind) == index and scope.is_constant(name)
                x = (weights and scope.codes(name)) or self._value(name)
                if isinstance(x, ModelTensor) and not (weights or _takes_codes(kind, x)):
                    x = plain(layers, x)
                operands.append(x)
            return self._results(_reader(kind, node), node, layers, operands)

    def _value(self, name: str) -> NodeInput | None:
        return self._scope.value(name) if name else None

    def _settings(self, node: onnx.NodeProto, layers: OperatorLayers) -> OperatorCall:
        """A node whose first input is yet to be made."""
        operands = [None, *map(self._value, node.input[1:])]
        return OperatorCall(layers, operands, node.input, attributes(node), self._scope.opsets[""])

    def _results(
        self,
        reader: Reader,
        node: onnx.NodeProto,
        layers: OperatorLayers,
        operands: Sequence[NodeInput | None],
    ) -> list[ModelTensor | None]:
        shape, attrs = fixed_shape(self._scope.inferred(node).get(node.output[0])), attributes(node)
        opset, outputs = self._scope.opsets[""], sum(map(bool, node.output))
        recorded = [self._recorded.get(y) for y in node.output]
        dtypes = [dtype_of(element) if element else None for element in recorded]
        wanted = [index for index, name in enumerate(node.output) if self._readers[name]]
        call = OperatorCall(layers, operands, node.input, attrs, opset, shape, outputs)
        made = reader(replace(call, recorded=dtypes, read_outputs=wanted))
        results: list[ModelTensor | None] = [made] if isinstance(made, ModelTensor) else [*made]
        if lacking := [i for i in wanted if i >= len(results) or results[i] is None]:
            raise Unsupported(f"refkit does not give its output {lacking[0]}")
        result = results[0]
        assert result is not None
        # Up to opset 21, inference counts a last window that runtimes and later opsets drop.
        if shape not in (None, result.info.shape) and 0 in wanted and not attrs.get("ceil_mode"):
            raise Unsupported(
                f"refkit's op gives {list(result.info.shape)}, not {list(shape or ())}"
            )
        return results

    def _finish(self, nodes: Sequence[onnx.NodeProto], results: Sequence[NodeInput | None]) -> None:
        self.together = nodes
        for node in nodes[1:-1]:
            self._scope.types[node.output[0]] = onnx.TypeProto()
        for name, result in zip(nodes[-1].output, results, strict=False):
            if name and result is not None:
                self._scope.define(name, result)


def _takes_codes(kind: str, x: ModelTensor) -> bool:
    return kind in _TAKE_CODES or (kind in _KEEP_A_SCALE and x.info.axis is None)


def _reader(kind: str, node: onnx.NodeProto) -> Reader:
    reader = custom_reader(node) or READERS.get(kind)
    if reader is None:
        raise Unsupported(NO_SUCH_OP)
    return reader
