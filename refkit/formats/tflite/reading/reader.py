"""Walking a TFLite model's subgraphs."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema
from flatbuffers import flexbuffers

from refkit.core.dtypes import Array, Shape
from refkit.core.errors import Unsupported
from refkit.formats.custom import op_where
from refkit.formats.naming import Names
from refkit.formats.reading import FileTensor, FileValues, ImportedModel, Inputs, ModelError
from refkit.formats.reading.assembler import LACKS, NO_SUCH_OP, ModelAssembler
from refkit.formats.reading.operator_layers import OperatorLayers, inverted
from refkit.formats.reading.tensor import ModelTensor
from refkit.formats.tflite.indexing import COMBINERS
from refkit.formats.tflite.model import CUSTOM
from refkit.formats.tflite.operators import FUSED_ACTIVATIONS, OPERATORS
from refkit.formats.tflite.reading import indexing, layers
from refkit.formats.tflite.reading.scales import MOVES, as_computed, check_scales
from refkit.formats.tflite.reading.sequences import COMPOSITES, LSTM, LSTM_STATES, lstm
from refkit.formats.tflite.reading.tensors import (
    blocked_info,
    buffer_bytes,
    enum_names,
    is_blocked,
    numbers,
    open_shape,
    tensor_data,
    tensor_info,
    tensor_type,
    text,
)
from refkit.formats.tflite.reading.work import multiply_adds
from refkit.formats.tflite.tensors import OMITTED_INPUT

_BUILTINS = enum_names(schema.BuiltinOperator)
_ACTIVATIONS = enum_names(schema.ActivationFunctionType)
_BOUNDS = {"NONE": None} | inverted(FUSED_ACTIVATIONS)
_OPTIONS = {
    **{name: operator.options for name, operator in OPERATORS.items()},
    **{name: name.title() for name in ("PACK", "RESHAPE", "SQUEEZE", "UNPACK")},
    LSTM: "UnidirectionalSequenceLSTM",
}
_READERS: dict[str, Callable[..., ModelTensor | list[ModelTensor]]] = {
    **layers.READERS,
    **indexing.READERS,
    LSTM: lstm,
    "SHAPE": lambda each, _, x: ModelTensor.constant(
        each.name, np.array(x.info.shape, each.target.dtype)
    ),
}
_COMPOSITE, _SCATTER = "STABLEHLO_COMPOSITE", "STABLEHLO_SCATTER"
# The option by which each names a subgraph that is a part of it.
_BODIES = {_COMPOSITE: "decompositionSubgraphIndex", _SCATTER: "updateComputationSubgraphIndex"}


@dataclass(frozen=True)
class _TfliteFile:
    # By number, so that a negative one is an error.
    subgraphs: dict[int, Any]
    buffers: Sequence[memoryview]
    kinds: Sequence[str]

    def body(self, operator: Any) -> int | None:
        kind = self.kinds[operator.opcodeIndex]
        return getattr(_options(kind, operator), _BODIES[kind]) if kind in _BODIES else None


def read(path: Path, given: Inputs, values: FileValues) -> ImportedModel:
    """The first subgraph gives the inputs and outputs. Those of the others are stand-ins."""
    content = path.read_bytes()
    model, assembler = schema.ModelT.InitFromPackedBuf(content), ModelAssembler()
    if not model.subgraphs:
        raise ModelError("the model has no subgraph")
    buffers = [buffer_bytes(buffer, content) for buffer in model.buffers or ()]
    kinds = list(map(operator_type, model.operatorCodes or ()))
    file = _TfliteFile(dict(enumerate(model.subgraphs)), buffers, kinds)
    bodies = {file.body(operator) for x in model.subgraphs for operator in x.operators or ()}
    first, *others = (
        _Subgraph(assembler, file, n) for n in file.subgraphs if not n or n not in bodies
    )
    first.take_inputs(given, values)
    read_kinds = [kind for subgraph in (first, *others) for kind in subgraph.read_operators()]
    if others:
        assembler.notes.append(f"further subgraphs were read, with seeded inputs: {len(others)}")
    ends = first.described(numbers(model.subgraphs[0].outputs))
    return assembler.finish(ends, read_kinds, first.sources, first.folded)


def operator_type(code: Any) -> str:
    # Old files fill only the deprecated field, and new ones cap it at 127.
    number = max(code.builtinCode, code.deprecatedBuiltinCode)
    name = _BUILTINS.get(number, f"builtin {number}")
    return CUSTOM + text(code.customCode) if name == "CUSTOM" else name


def _options(kind: str, operator: Any) -> Any:
    """The operator's options. As in the runtime, an absent or mistyped table means the defaults."""
    table = getattr(schema, f"{_OPTIONS.get(kind)}OptionsT", object)
    given = (operator.builtinOptions, operator.builtinOptions2)
    return next((each for each in given if isinstance(each, table)), table())


def _flexbuffers_map(field: Any) -> dict[str, Any]:
    stored = bytes(numbers(field))
    try:
        return dict(flexbuffers.Loads(stored)) if stored else {}
    except Exception:  # They may be any bytes, and the library checks nothing.
        raise Unsupported("its options are no FlexBuffers map") from None


class _Subgraph:
    def __init__(self, assembler: ModelAssembler, file: _TfliteFile, index: int) -> None:
        self._assembler, self._file, self._table = assembler, file, file.subgraphs[index]
        # By number, so that a negative one is an error.
        self._records: dict[int, Any] = dict(enumerate(self._table.tensors or ()))
        self._tensors: dict[int, ModelTensor] = {}
        self._batch, self._is_first = 1, index == 0
        # What a runtime gave.
        self._run: FileValues = {}

    @property
    def sources(self) -> dict[FileTensor, ModelTensor]:
        return {number: x for number, x in self._tensors.items() if x.data is None}

    @property
    def folded(self) -> FileValues:
        results = {n for operator in self._table.operators or () for n in numbers(operator.outputs)}
        return {n: x.data for n, x in self._tensors.items() if n in results and x.data is not None}

    def take_inputs(self, given: Inputs, values: FileValues) -> None:
        names, self._run = Names(), values
        inputs = {
            names.unique(self._name(number)): number for number in numbers(self._table.inputs)
        }
        declared = {name: open_shape(self._records[number]) for name, number in inputs.items()}
        settled = given.settle(declared, self._assembler.notes)
        for name, shape in settled.shapes.items():
            self._batch = shape[0] if declared[name][:1] == [""] else self._batch
            with suppress(*LACKS):
                info = tensor_info(self._records[inputs[name]], shape)
                sample = values.get(inputs[name], settled.samples.get(name))
                self._tensors[inputs[name]] = tensor = ModelTensor(name, info, sample=sample)
                self._assembler.input(tensor, inputs[name])

    def read_operators(self, inlines: bool = True) -> list[str]:
        """Read the subgraph's operators, and return their types.

        A composite that is none of our ops counts as its decomposition.
        """
        kinds = []
        for position, operator in enumerate(self._table.operators or ()):
            kinds += self._read_operator(operator, inlines)
            for number in self._tensors.keys() & numbers(operator.outputs):
                self._tensors[number].observe(self._run.get(number))
            if inlines:
                self._assembler.place([position] * self._is_first)
        return kinds

    def _read_operator(self, operator: Any, inlines: bool) -> list[str]:
        kind, outputs = self._file.kinds[operator.opcodeIndex], numbers(operator.outputs)
        name = self._name(outputs[0]) if outputs else kind
        try:
            read = self._read_custom if kind.startswith(CUSTOM) else self._read
            made = read(name, kind, operator)
            results = made if isinstance(made, list) else [made]
            self._tensors.update(zip(outputs, results, strict=False))
        except LACKS as lack:
            reads = self.described(numbers(operator.inputs))
            if kind == _COMPOSITE and inlines and len(reads) == len(operator.inputs):
                return self._inline(operator, reads)
            results = self._stand_ins(outputs, reads)
            shapes = (list(map(self._shape, each)) for each in (numbers(operator.inputs), outputs))
            work = multiply_adds(kind, _options(kind, operator), *shapes)
            self._assembler.lacking(name, kind, lack, reads, results, work)
        return [kind]

    def _shape(self, number: int) -> Shape:
        if number in self._tensors:
            return self._tensors[number].info.shape
        return tuple(numbers(self._records[number].shape)) if number in self._records else ()

    def _inline(self, composite: Any, inputs: Sequence[ModelTensor]) -> list[str]:
        """Composites within it are not inlined in turn, since they may lead back to it."""
        body = _Subgraph(self._assembler, self._file, self._file.body(composite) or 0)
        body._tensors.update(zip(numbers(body._table.inputs), inputs, strict=True))
        kinds = body.read_operators(inlines=False)
        ends = zip(numbers(composite.outputs), numbers(body._table.outputs), strict=True)
        self._tensors.update({ours: body._tensors[n] for ours, n in ends if n in body._tensors})
        return kinds

    def described(self, tensors: Sequence[int]) -> list[ModelTensor]:
        return [self._tensors[number] for number in tensors if number in self._tensors]

    def _name(self, number: int) -> str:
        return text(self._records[number].name) or f"tensor_{number}"

    def _inputs(self, operator: Any, skipped: Sequence[int] = ()) -> list[ModelTensor | None]:
        return [
            None if number == OMITTED_INPUT or position in skipped else self._operand(number)
            for position, number in enumerate(numbers(operator.inputs))
        ]

    def _read_custom(self, name: str, kind: str, operator: Any) -> list[ModelTensor]:
        op = op_where(lambda op: op.tflite_operator == kind.removeprefix(CUSTOM))
        if op is None:
            raise Unsupported(NO_SUCH_OP)
        options, inputs = _flexbuffers_map(operator.customOptions), self._inputs(operator)
        types = [tensor_type(self._records[number]) for number in numbers(operator.outputs)]
        with self._assembler.operator(name, kind):
            return self._assembler.layers(name, op.name, inputs, types, options)

    def _read(self, name: str, kind: str, operator: Any) -> ModelTensor | list[ModelTensor]:
        if kind not in _READERS and kind not in _BODIES:
            if kind in MOVES:
                known = self.described(numbers(operator.inputs))
                check_scales(kind, known, tensor_type(self._records[operator.outputs[0]]))
            raise Unsupported(NO_SUCH_OP)
        inputs = self._inputs(operator, LSTM_STATES if kind == LSTM else ())
        options, result = _options(kind, operator), self._records[operator.outputs[0]]
        target = as_computed(kind, tensor_type(result))
        # This one's result has the shape in its first operand, which may be an input.
        shape = inputs[0] if kind == "TRANSPOSE_CONV" and "" not in open_shape(result) else None
        if shape and shape.sample is None:
            shape.observe(np.array(open_shape(result), shape.info.dtype))
        check_scales(kind, inputs, target)
        # An LSTM's activation is that of its cell.
        fused = _ACTIVATIONS.get(getattr(options, "fusedActivationFunction", 0) * (kind != LSTM))
        if fused not in _BOUNDS:
            raise Unsupported(f"refkit fuses no {fused}")
        made = OperatorLayers(self._assembler, name, target, _BOUNDS[fused])
        with self._assembler.operator(name, kind):
            if kind == _COMPOSITE:
                return _composite(made, options, inputs)
            if kind == _SCATTER:
                function = self._combination(operator)
                return indexing.stablehlo_scatter(function, made, options, *filter(None, inputs))
            return _READERS[kind](made, options, *inputs)

    def _combination(self, scatter: Any) -> str:
        """The function that a scatter's region computes from the old value and the update."""
        region = self._file.subgraphs[self._file.body(scatter) or 0]
        inputs, outputs = numbers(region.inputs), numbers(region.outputs)
        match region.operators or []:
            case [] if outputs == inputs[1:]:
                return "update"
            case [only] if sorted(numbers(only.inputs)) == sorted(inputs):
                if function := inverted(COMBINERS).get(self._file.kinds[only.opcodeIndex]):
                    return function
        raise Unsupported("refkit scatters only with an update, a sum, a product or an extreme")

    def _operand(self, number: int) -> ModelTensor:
        if number not in self._tensors:
            record = self._records[number]
            if is_blocked(record):
                info = blocked_info(record, self._constant)
            else:
                info = tensor_info(record, tuple(numbers(record.shape)))
            if len(self._stored(number)) or not info.size:
                data, info = self._constant(number), info.replace(constant=True)
                self._tensors[number] = ModelTensor(self._name(number), info, data)
            elif info.blocked:
                raise Unsupported("refkit reads block scales only on constants")
            else:
                # A variable, or another subgraph's input.
                for tensor in self._stand_ins([number], []):
                    self._assembler.unwritten(tensor)
        return self._tensors[number]

    def _stored(self, number: int) -> memoryview:
        record = self._records[number]
        if getattr(record, "externalBuffer", 0):
            raise Unsupported("refkit does not read TFLite's external buffers")
        return self._file.buffers[record.buffer] if record.buffer else memoryview(b"")

    def _constant(self, number: int) -> Array:
        return tensor_data(self._records[number], self._stored(number))

    def _stand_ins(self, outputs: Sequence[int], reads: Sequence[ModelTensor]) -> list[ModelTensor]:
        for number in outputs:
            with suppress(*LACKS):
                info = tensor_info(self._records[number], self._likely_shape(number, reads))
                self._tensors[number] = ModelTensor(self._name(number), info)
        return self.described(outputs)

    def _likely_shape(self, number: int, reads: Sequence[ModelTensor]) -> Shape:
        """The recorded shape has 1 for each open length, which most often is an input's."""
        if number in self._run:
            return self._run[number].shape
        axes = open_shape(self._records[number])
        alike = (x.info.shape for x in reads if x.info.rank == len(axes))
        guesses = next(alike, (self._batch, *[1] * len(axes)))
        shape = tuple(n if isinstance(n, int) else guesses[axis] for axis, n in enumerate(axes))
        if "" in axes[1:]:
            self._assembler.assume(self._name(number), shape)
        return shape


def _composite(made: OperatorLayers, options: Any, inputs: Sequence[Any]) -> ModelTensor:
    read, understood = COMPOSITES.get(text(options.name), (None, set()))
    attributes = _flexbuffers_map(options.compositeAttributes)
    if read is None or attributes.keys() - understood:
        raise Unsupported(NO_SUCH_OP)
    return read(made, *inputs, **attributes)
