"""Walking a TFLite model's subgraphs."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema

from refkit.core.dtypes import Shape
from refkit.core.errors import Unsupported
from refkit.formats.naming import Names
from refkit.formats.reading import Inputs, Model, ModelError
from refkit.formats.reading.draft import LACKS, NO_SUCH_OP, Draft, Tensor
from refkit.formats.reading.step import Step, inverted
from refkit.formats.tflite.model import OMITTED_INPUT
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

_BUILTINS = enum_names(schema.BuiltinOperator)
_ACTIVATIONS = enum_names(schema.ActivationFunctionType)
_BOUNDS = {"NONE": None} | inverted(FUSED_ACTIVATIONS)
_OPTIONS = {
    **{name: operator.options for name, operator in OPERATORS.items()},
    "RESHAPE": "Reshape",
    "SQUEEZE": "Squeeze",
    **{name: options for name, (options, _) in FOLDS.items()},
}


def read(path: Path, given: Inputs) -> Model:
    """The first subgraph gives the inputs and outputs. Those of the others are stand-ins."""
    content = path.read_bytes()
    model, draft = schema.ModelT.InitFromPackedBuf(content), Draft()
    if not model.subgraphs:
        raise ModelError("the model has no subgraph")
    buffers = [buffer_bytes(buffer, content) for buffer in model.buffers or ()]
    kinds = list(map(_operator_type, model.operatorCodes or ()))
    first, *others = (_Subgraph(draft, each, buffers, kinds) for each in model.subgraphs)
    first.take_inputs(given)
    for subgraph in (first, *others):
        subgraph.read_operators()
    if others:
        draft.notes.append(f"further subgraphs were read, with seeded inputs: {len(others)}")
    count = sum(len(subgraph.operators or ()) for subgraph in model.subgraphs)
    return draft.finish(first.described(numbers(model.subgraphs[0].outputs)), count)


def _operator_type(code: Any) -> str:
    # Old files fill only the deprecated field, and new ones cap it at 127.
    number = max(code.builtinCode, code.deprecatedBuiltinCode)
    name = _BUILTINS.get(number, f"builtin {number}")
    return f"CUSTOM {text(code.customCode)}" if name == "CUSTOM" else name


def _options(kind: str, operator: Any) -> Any:
    """As in the runtime, a table that is absent or of another type means the defaults."""
    table = getattr(schema, f"{_OPTIONS.get(kind)}OptionsT", object)
    return operator.builtinOptions if isinstance(operator.builtinOptions, table) else table()


class _Subgraph:
    def __init__(
        self, draft: Draft, table: Any, buffers: Sequence[memoryview], kinds: Sequence[str]
    ) -> None:
        self._draft, self._table, self._buffers, self._kinds = draft, table, buffers, kinds
        # By number, so that a negative one is an error.
        self._records: dict[int, Any] = dict(enumerate(table.tensors or ()))
        self._tensors: dict[int, Tensor] = {}
        self._batch = 1

    def take_inputs(self, given: Inputs) -> None:
        names = Names()
        inputs = {
            names.unique(self._name(number)): number for number in numbers(self._table.inputs)
        }
        declared = {name: open_shape(self._records[number]) for name, number in inputs.items()}
        settled = given.settle(declared, self._draft.notes)
        for name, shape in settled.shapes.items():
            self._batch = shape[0] if declared[name][:1] == [""] else self._batch
            with suppress(*LACKS):
                info = tensor_info(self._records[inputs[name]], shape)
                tensor = Tensor(name, info, sample=settled.samples.get(name))
                self._tensors[inputs[name]] = tensor
                self._draft.inputs.append(tensor)

    def read_operators(self) -> None:
        for operator in self._table.operators or ():
            kind, outputs = self._kinds[operator.opcodeIndex], numbers(operator.outputs)
            name = self._name(outputs[0]) if outputs else kind
            try:
                result = self._read(name, kind, operator)
                self._tensors[outputs[0]] = result
            except LACKS as lack:
                reads = self.described(numbers(operator.inputs))
                results = self._stand_ins(outputs, reads)
                self._draft.lacking(name, kind, lack, reads, results)

    def described(self, tensors: Sequence[int]) -> list[Tensor]:
        return [self._tensors[number] for number in tensors if number in self._tensors]

    def _name(self, number: int) -> str:
        return text(self._records[number].name) or f"tensor_{number}"

    def _read(self, name: str, kind: str, operator: Any) -> Tensor:
        if kind not in (*READERS, *FOLDS, "SHAPE"):
            if kind in MOVES:
                known = self.described(numbers(operator.inputs))
                check_scales(kind, known, tensor_type(self._records[operator.outputs[0]]))
            raise Unsupported(NO_SUCH_OP)
        inputs = [
            None if n == OMITTED_INPUT else self._operand(n) for n in numbers(operator.inputs)
        ]
        options, record = _options(kind, operator), self._records[operator.outputs[0]]
        check_scales(kind, inputs, tensor_type(record))
        if kind not in READERS:
            data = _folded(kind, options, [x for x in inputs if x])
            info = tensor_info(record, data.shape).replace(constant=True)
            return Tensor(name, info, data.astype(info.dtype))
        fused = _ACTIVATIONS.get(getattr(options, "fusedActivationFunction", 0))
        if fused not in _BOUNDS:
            raise Unsupported(f"refkit fuses no {fused}")
        with self._draft.operator(name, kind) as source:
            return READERS[kind](
                Step(source, tensor_type(record), _BOUNDS[fused]), options, *inputs
            )

    def _operand(self, number: int) -> Tensor:
        if number not in self._tensors:
            record = self._records[number]
            info = tensor_info(record, tuple(numbers(record.shape)))
            stored = self._buffers[record.buffer] if record.buffer else memoryview(b"")
            if getattr(record, "externalBuffer", 0):
                raise Unsupported("refkit does not read TFLite's external buffers")
            if len(stored) or not info.size:
                data = tensor_data(record, stored)
                self._tensors[number] = Tensor(
                    self._name(number), info.replace(constant=True), data
                )
            else:
                # A variable, or another subgraph's input.
                self._draft.unwritten.extend(self._stand_ins([number], []))
        return self._tensors[number]

    def _stand_ins(self, outputs: Sequence[int], reads: Sequence[Tensor]) -> list[Tensor]:
        for number in outputs:
            with suppress(*LACKS):
                info = tensor_info(self._records[number], self._likely_shape(number, reads))
                self._tensors[number] = Tensor(self._name(number), info)
        return self.described(outputs)

    def _likely_shape(self, number: int, reads: Sequence[Tensor]) -> Shape:
        """The recorded shape has 1 for each open length, which most often is an input's."""
        axes = open_shape(self._records[number])
        alike = (x.info.shape for x in reads if x.info.rank == len(axes))
        guesses = next(alike, (self._batch, *[1] * len(axes)))
        shape = tuple(n if isinstance(n, int) else guesses[axis] for axis, n in enumerate(axes))
        if "" in axes[1:]:
            self._draft.assume(self._name(number), shape)
        return shape


@np.errstate(all="ignore")
def _folded(kind: str, options: Any, inputs: Sequence[Tensor]) -> Any:
    if kind == "SHAPE":
        return np.array(inputs[0].info.shape)
    if any(x.data is None or x.info.quantized for x in inputs):
        raise Unsupported(NO_SUCH_OP)
    return np.asarray(FOLDS[kind][1](options, *(x.data for x in inputs)))
