"""Walking a TFLite model's subgraphs."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema
from flatbuffers import flexbuffers

from refkit.core.dtypes import Shape
from refkit.core.errors import Unsupported
from refkit.formats.custom import op_where
from refkit.formats.naming import Names
from refkit.formats.reading import ImportedModel, Inputs, ModelError
from refkit.formats.reading.assembler import LACKS, NO_SUCH_OP, ModelAssembler
from refkit.formats.reading.operator_layers import OperatorLayers, inverted
from refkit.formats.reading.tensor import ModelTensor
from refkit.formats.tflite.model import CUSTOM
from refkit.formats.tflite.operators import FUSED_ACTIVATIONS, OPERATORS
from refkit.formats.tflite.reading.folding import FOLDS
from refkit.formats.tflite.reading.layers import READERS
from refkit.formats.tflite.reading.scales import MOVES, check_scales
from refkit.formats.tflite.reading.tensors import (
    buffer_bytes,
    enum_names,
    numbers,
    open_shape,
    tensor_data,
    tensor_info,
    tensor_type,
    text,
)
from refkit.formats.tflite.tensors import OMITTED_INPUT

_BUILTINS = enum_names(schema.BuiltinOperator)
_ACTIVATIONS = enum_names(schema.ActivationFunctionType)
_BOUNDS = {"NONE": None} | inverted(FUSED_ACTIVATIONS)
_OPTIONS = {
    **{name: operator.options for name, operator in OPERATORS.items()},
    "RESHAPE": "Reshape",
    "SQUEEZE": "Squeeze",
    **{name: options for name, (options, _) in FOLDS.items()},
}


def read(path: Path, given: Inputs) -> ImportedModel:
    """The first subgraph gives the inputs and outputs. Those of the others are stand-ins."""
    content = path.read_bytes()
    model, assembler = schema.ModelT.InitFromPackedBuf(content), ModelAssembler()
    if not model.subgraphs:
        raise ModelError("the model has no subgraph")
    buffers = [buffer_bytes(buffer, content) for buffer in model.buffers or ()]
    kinds = list(map(_operator_type, model.operatorCodes or ()))
    first, *others = (_Subgraph(assembler, each, buffers, kinds) for each in model.subgraphs)
    first.take_inputs(given)
    for subgraph in (first, *others):
        subgraph.read_operators()
    if others:
        assembler.notes.append(f"further subgraphs were read, with seeded inputs: {len(others)}")
    count = sum(len(subgraph.operators or ()) for subgraph in model.subgraphs)
    return assembler.finish(first.described(numbers(model.subgraphs[0].outputs)), count)


def _operator_type(code: Any) -> str:
    # Old files fill only the deprecated field, and new ones cap it at 127.
    number = max(code.builtinCode, code.deprecatedBuiltinCode)
    name = _BUILTINS.get(number, f"builtin {number}")
    return CUSTOM + text(code.customCode) if name == "CUSTOM" else name


def _options(kind: str, operator: Any) -> Any:
    """As in the runtime, a table that is absent or of another type means the defaults."""
    table = getattr(schema, f"{_OPTIONS.get(kind)}OptionsT", object)
    return operator.builtinOptions if isinstance(operator.builtinOptions, table) else table()


class _Subgraph:
    def __init__(
        self,
        assembler: ModelAssembler,
        table: Any,
        buffers: Sequence[memoryview],
        kinds: Sequence[str],
    ) -> None:
        self._assembler, self._table, self._buffers, self._kinds = assembler, table, buffers, kinds
        # By number, so that a negative one is an error.
        self._records: dict[int, Any] = dict(enumerate(table.tensors or ()))
        self._tensors: dict[int, ModelTensor] = {}
        self._batch = 1

    def take_inputs(self, given: Inputs) -> None:
        names = Names()
        inputs = {
            names.unique(self._name(number)): number for number in numbers(self._table.inputs)
        }
        declared = {name: open_shape(self._records[number]) for name, number in inputs.items()}
        settled = given.settle(declared, self._assembler.notes)
        for name, shape in settled.shapes.items():
            self._batch = shape[0] if declared[name][:1] == [""] else self._batch
            with suppress(*LACKS):
                info = tensor_info(self._records[inputs[name]], shape)
                tensor = ModelTensor(name, info, sample=settled.samples.get(name))
                self._tensors[inputs[name]] = tensor
                self._assembler.input(tensor)

    def read_operators(self) -> None:
        for operator in self._table.operators or ():
            kind, outputs = self._kinds[operator.opcodeIndex], numbers(operator.outputs)
            name = self._name(outputs[0]) if outputs else kind
            try:
                read = self._read_custom if kind.startswith(CUSTOM) else self._read
                made = read(name, kind, operator)
                results = made if isinstance(made, list) else [made]
                self._tensors.update(zip(outputs, results, strict=False))
            except LACKS as lack:
                reads = self.described(numbers(operator.inputs))
                results = self._stand_ins(outputs, reads)
                self._assembler.lacking(name, kind, lack, reads, results)

    def described(self, tensors: Sequence[int]) -> list[ModelTensor]:
        return [self._tensors[number] for number in tensors if number in self._tensors]

    def _name(self, number: int) -> str:
        return text(self._records[number].name) or f"tensor_{number}"

    def _inputs(self, operator: Any) -> list[ModelTensor | None]:
        return [None if n == OMITTED_INPUT else self._operand(n) for n in numbers(operator.inputs)]

    def _read_custom(self, name: str, kind: str, operator: Any) -> list[ModelTensor]:
        op = op_where(lambda op: op.tflite_operator == kind.removeprefix(CUSTOM))
        if op is None:
            raise Unsupported(NO_SUCH_OP)
        stored = bytes(numbers(operator.customOptions))
        try:
            options = dict(flexbuffers.Loads(stored)) if stored else {}
        except Exception:  # They may be any bytes, and the library checks nothing.
            raise Unsupported("its options are no FlexBuffers map") from None
        inputs = self._inputs(operator)
        types = [tensor_type(self._records[number]) for number in numbers(operator.outputs)]
        with self._assembler.operator(name, kind):
            return self._assembler.layers(name, op.name, inputs, types, options)

    def _read(self, name: str, kind: str, operator: Any) -> ModelTensor:
        if kind not in (*READERS, *FOLDS, "SHAPE"):
            if kind in MOVES:
                known = self.described(numbers(operator.inputs))
                check_scales(kind, known, tensor_type(self._records[operator.outputs[0]]))
            raise Unsupported(NO_SUCH_OP)
        inputs = self._inputs(operator)
        options, record = _options(kind, operator), self._records[operator.outputs[0]]
        check_scales(kind, inputs, tensor_type(record))
        if kind not in READERS:
            data = _folded(kind, options, [x for x in inputs if x])
            info = tensor_info(record, data.shape).replace(constant=True)
            return ModelTensor(name, info, data.astype(info.dtype))
        fused = _ACTIVATIONS.get(getattr(options, "fusedActivationFunction", 0))
        if fused not in _BOUNDS:
            raise Unsupported(f"refkit fuses no {fused}")
        with self._assembler.operator(name, kind):
            return READERS[kind](
                OperatorLayers(self._assembler, name, tensor_type(record), _BOUNDS[fused]),
                options,
                *inputs,
            )

    def _operand(self, number: int) -> ModelTensor:
        if number not in self._tensors:
            record = self._records[number]
            info = tensor_info(record, tuple(numbers(record.shape)))
            stored = self._buffers[record.buffer] if record.buffer else memoryview(b"")
            if getattr(record, "externalBuffer", 0):
                raise Unsupported("refkit does not read TFLite's external buffers")
            if len(stored) or not info.size:
                data = tensor_data(record, stored)
                self._tensors[number] = ModelTensor(
                    self._name(number), info.replace(constant=True), data
                )
            else:
                # A variable, or another subgraph's input.
                for tensor in self._stand_ins([number], []):
                    self._assembler.unwritten(tensor)
        return self._tensors[number]

    def _stand_ins(self, outputs: Sequence[int], reads: Sequence[ModelTensor]) -> list[ModelTensor]:
        for number in outputs:
            with suppress(*LACKS):
                info = tensor_info(self._records[number], self._likely_shape(number, reads))
                self._tensors[number] = ModelTensor(self._name(number), info)
        return self.described(outputs)

    def _likely_shape(self, number: int, reads: Sequence[ModelTensor]) -> Shape:
        """The recorded shape has 1 for each open length, which most often is an input's."""
        axes = open_shape(self._records[number])
        alike = (x.info.shape for x in reads if x.info.rank == len(axes))
        guesses = next(alike, (self._batch, *[1] * len(axes)))
        shape = tuple(n if isinstance(n, int) else guesses[axis] for axis, n in enumerate(axes))
        if "" in axes[1:]:
            self._assembler.assume(self._name(number), shape)
        return shape


@np.errstate(all="ignore")
def _folded(kind: str, options: Any, inputs: Sequence[ModelTensor]) -> Any:
    if kind == "SHAPE":
        return np.array(inputs[0].info.shape)
    if any(x.data is None or x.info.quantized for x in inputs):
        raise Unsupported(NO_SUCH_OP)
    return np.asarray(FOLDS[kind][1](options, *(x.data for x in inputs)))
