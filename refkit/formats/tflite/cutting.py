"""Smaller TFLite files, in the very operators of a user's own."""

from collections.abc import Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema

from refkit.core.tensor import TensorInfo
from refkit.formats.reading import FileTensor, with_outputs
from refkit.formats.reading.cutting import Cutout, FileNode, ModelFile
from refkit.formats.tflite.reading.reader import operator_type
from refkit.formats.tflite.reading.tensors import (
    buffer_bytes,
    is_blocked,
    numbers,
    open_shape,
    text,
)
from refkit.formats.tflite.tensors import OMITTED_INPUT, AlignedBuffer

_RANDOM = ("RANDOM_", "MULTINOMIAL")
_STATEFUL = ("VAR_HANDLE", "HASHTABLE")
# It fills the variables and tables, and no tensor links it to their readers.
_INITIALIZER = "CALL_ONCE"
# Other entries refer to tensors or operators by their numbers.
_KEPT_METADATA = ("min_runtime_version", "reduced_precision_support")


class TfliteFile(ModelFile):
    format = "tflite"

    def __init__(self, path: Path) -> None:
        self._path, self._content = path, path.read_bytes()
        self.model = schema.ModelT.InitFromPackedBuf(self._content)
        self._main = self.model.subgraphs[0]
        self.buffers = [buffer_bytes(each, self._content) for each in self.model.buffers or ()]
        self.inputs, self.outputs = numbers(self._main.inputs), numbers(self._main.outputs)
        self.nodes = list(map(self._described, self._main.operators or ()))
        self.has_open_axes = any("" in open_shape(self._main.tensors[x]) for x in self.inputs)

    def _described(self, operator: Any) -> FileNode:
        kind = operator_type(self.model.operatorCodes[operator.opcodeIndex])
        inputs = [x for x in numbers(operator.inputs) if x != OMITTED_INPUT]
        outputs, records = numbers(operator.outputs), [self._main.tensors[x] for x in inputs]
        return FileNode(
            self.tensor_name(outputs[0]) if outputs else kind,
            kind,
            tuple(inputs),
            tuple(outputs),
            weight=sum(len(self.buffers[each.buffer]) for each in records if each.buffer),
            is_random=kind.startswith(_RANDOM),
            keeps_state=kind in _STATEFUL or any(each.isVariable for each in records),
        )

    def tensor_name(self, tensor: FileTensor) -> str:
        return text(self._main.tensors[tensor].name) or f"tensor_{tensor}"

    def whole(self, inputs: Mapping[FileTensor, TensorInfo]) -> bytes:
        """A runtime that is given only bytes takes the recorded shapes."""
        recorded = {x: tuple(numbers(self._main.tensors[x].shape)) for x in inputs}
        if all(recorded[x] == info.shape for x, info in inputs.items()):
            return self._content
        shaped = {x: np.broadcast_to(0, info.shape) for x, info in inputs.items()}
        return with_outputs(self._path, shaped, (), 0)[0]

    def cut(self, cutouts: Sequence[Cutout]) -> bytes:
        new = _Copy(self)
        main = schema.SubGraphT([], [], [], [], self._main.name)
        constants: dict[int, int] = {}
        if any(self.nodes[n].type in _STATEFUL for cutout in cutouts for n in cutout.nodes):
            once = [n for n, node in enumerate(self.nodes) if node.type == _INITIALIZER]
            cutouts = [Cutout(once, {}, {}, {}), *cutouts]
        for cutout in cutouts:
            self._add(cutout, main, new, constants)
        subgraphs = [main]
        # Operators name them by their places, so all stay or none does.
        if any(map(_has_subgraph, main.operators)):
            subgraphs += map(new.subgraph, self.model.subgraphs[1:])
        kept = [x for x in self.model.metadata or () if text(x.name) in _KEPT_METADATA]
        metadata = [schema.MetadataT(each.name, new.buffer(each.buffer)) for each in kept]
        model = schema.ModelT(self.model.version, new.codes, subgraphs, self.model.description)
        model.buffers, model.metadata = new.buffers, metadata
        builder = flatbuffers.Builder()
        builder.Finish(model.Pack(builder), b"TFL3")
        return bytes(builder.Output())

    def _add(self, cutout: Cutout, main: Any, new: "_Copy", constants: dict[int, int]) -> None:
        """`constants` has the new numbers of those that earlier cutouts have brought."""
        own: dict[int, int] = {}
        ends = {**cutout.inputs, **cutout.outputs}

        def number(old: Any) -> int:
            if old == OMITTED_INPUT:
                return OMITTED_INPUT
            record = self._main.tensors[old]
            known = constants if record.buffer and len(self.buffers[record.buffer]) else own
            if old not in known:
                known[old] = len(main.tensors)
                main.tensors.append(tensor := new.tensor(record))
                if old in ends:
                    tensor.shape = list(ends[old].shape)
                if not cutout.open_axes:
                    tensor.shapeSignature = None
                if (data := cutout.constants.get(old)) is not None:
                    tensor.shape, tensor.buffer = list(data.shape), new.data(data.tobytes())
                if is_blocked(record):
                    tensor.quantization = copy(record.quantization)
                    blocks = tensor.quantization.details = copy(record.quantization.details)
                    blocks.scales, blocks.zeroPoints = map(
                        number, (blocks.scales, blocks.zeroPoints)
                    )
            return known[old]

        main.inputs += map(number, cutout.inputs)
        for place in cutout.nodes:
            main.operators.append(operator := new.operator(self._main.operators[place]))
            for side in ("inputs", "outputs", "intermediates"):
                setattr(operator, side, list(map(number, numbers(getattr(operator, side)))))
        main.outputs += map(number, cutout.outputs)


class _Copy:
    """The buffers and operator codes of a new file, which has only those that it uses."""

    def __init__(self, source: TfliteFile) -> None:
        self._source = source
        # Buffer 0 stands for no data.
        self.buffers: list[Any] = [schema.BufferT()]
        self.codes: list[Any] = []
        self._buffers = {0: 0}

    def data(self, content: bytes | memoryview) -> int:
        if not len(content):
            return 0
        self.buffers.append(AlignedBuffer(np.frombuffer(content, np.uint8)))
        return len(self.buffers) - 1

    def buffer(self, old: int) -> int:
        if old not in self._buffers:
            self._buffers[old] = self.data(self._source.buffers[old])
        return self._buffers[old]

    def tensor(self, record: Any) -> Any:
        tensor = copy(record)
        tensor.buffer = self.buffer(record.buffer)
        return tensor

    def operator(self, record: Any) -> Any:
        operator, code = copy(record), self._source.model.operatorCodes[record.opcodeIndex]
        if code not in self.codes:
            self.codes.append(code)
        operator.opcodeIndex, operator.debugMetadataIndex = self.codes.index(code), -1
        return operator

    def subgraph(self, record: Any) -> Any:
        subgraph = copy(record)
        subgraph.tensors = list(map(self.tensor, record.tensors or ()))
        subgraph.operators = list(map(self.operator, record.operators or ()))
        return subgraph


def _has_subgraph(operator: Any) -> bool:
    tables = filter(None, (operator.builtinOptions, operator.builtinOptions2))
    return any("subgraph" in field.lower() for table in tables for field in vars(table))


open_file = TfliteFile
