"""A TFLite model under construction, and its bytes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from flatbuffers import flexbuffers

from refkit.core.coding import encode
from refkit.core.dtypes import INT32, NAMES, Array, DType
from refkit.core.tensor import TensorInfo
from refkit.formats.tflite.operators import OPERATORS, check_operator
from refkit.formats.tflite.versions import Use, version

_SCHEMA_VERSION = 3
_BUFFER_ALIGNMENT = 16
OMITTED_INPUT = -1
# With a custom code after it, this names a custom operator.
CUSTOM = "CUSTOM "


@dataclass(eq=False)
class Tensor:
    info: TensorInfo
    # A constant's stored values.
    data: Array | None = None
    name: str = ""


def indices(values: Any) -> Tensor:
    """A constant of axes, lengths or paddings."""
    data = np.array(values, INT32)
    return Tensor(TensorInfo(data.shape, INT32), data)


def scalar(value: float, like: TensorInfo) -> Tensor:
    """A constant of another tensor's type that holds this real value, or the nearest it can."""
    info = like.replace(shape=())
    return Tensor(info, encode(np.array(value, np.float64), info))


@dataclass(frozen=True)
class _Step:
    operator: str
    inputs: Sequence[Tensor | None]
    outputs: Sequence[Tensor]
    options: dict[str, Any]


class Model:
    def __init__(self) -> None:
        self._steps: list[_Step] = []
        # As from the converter, an operator has one code, with the highest version of its uses.
        self._versions: dict[str, int] = {}

    def apply(
        self, operator: str, inputs: Sequence[Tensor | None], output: TensorInfo, **options: Any
    ) -> Tensor:
        """Add a builtin operator, if TFLite allows it. `options` have the schema's names."""
        use = Use([tensor.info for tensor in inputs if tensor], output, options)
        check_operator(operator, use.inputs, output)
        self._versions[operator] = max(self._versions.get(operator, 1), version(operator, use))
        self._steps.append(_Step(operator, inputs, [Tensor(output)], options))
        return self._steps[-1].outputs[0]

    def apply_custom(
        self,
        code: str,
        inputs: Sequence[Tensor | None],
        outputs: Sequence[TensorInfo],
        options: dict[str, Any],
    ) -> list[Tensor]:
        results = list(map(Tensor, outputs))
        self._versions[CUSTOM + code] = 1
        self._steps.append(_Step(CUSTOM + code, inputs, results, options))
        return results

    def to_bytes(self, inputs: Sequence[Tensor], outputs: Sequence[Tensor]) -> bytes:
        used = [*inputs, *(t for s in self._steps for t in (*s.inputs, *s.outputs) if t), *outputs]
        numbers: dict[Tensor | None, int] = {t: i for i, t in enumerate(dict.fromkeys(used))}
        operators = list(self._versions)

        def numbered(tensors: Sequence[Tensor | None]) -> list[int]:
            return [numbers.get(tensor, OMITTED_INPUT) for tensor in tensors]

        subgraph = _table("SubGraph", name="main", tensors=[], operators=[])
        subgraph.inputs, subgraph.outputs = numbered(inputs), numbered(outputs)
        # Buffer 0 stands for no data.
        buffers = [schema.BufferT()]
        for number, tensor in enumerate(dict.fromkeys(used)):
            subgraph.tensors.append(_tensor(tensor.info, tensor.name or f"tensor/{number}"))
            if tensor.data is not None:
                subgraph.tensors[-1].buffer = len(buffers)
                buffers.append(_AlignedBuffer(tensor.data))
        for step in self._steps:
            operator = _table("Operator", opcodeIndex=operators.index(step.operator))
            operator.inputs, operator.outputs = numbered(step.inputs), numbered(step.outputs)
            if step.operator.startswith(CUSTOM):
                operator.customOptions = list(flexbuffers.Dumps(step.options))
            elif options := OPERATORS[step.operator].options:
                operator.builtinOptionsType = getattr(schema.BuiltinOptions, f"{options}Options")
                operator.builtinOptions = _table(f"{options}Options", **step.options)
            subgraph.operators.append(operator)

        model = _table("Model", version=_SCHEMA_VERSION, description="refkit", buffers=buffers)
        model.subgraphs = [subgraph]
        model.operatorCodes = [_operator_code(*each) for each in self._versions.items()]
        builder = flatbuffers.Builder()
        builder.Finish(model.Pack(builder), b"TFL3")
        return bytes(builder.Output())


def _table(name: str, /, **fields: Any) -> Any:
    table = getattr(schema, f"{name}T")()
    for field, value in fields.items():
        getattr(table, field)  # a misspelt field would be dropped in silence
        setattr(table, field, value)
    return table


def type_code(dtype: DType) -> int:
    return getattr(schema.TensorType, NAMES[dtype].upper())


def _tensor(info: TensorInfo, name: str) -> Any:
    tensor = _table("Tensor", name=name, shape=list(info.shape), hasRank=True)
    tensor.type = type_code(info.dtype)
    if info.quantized:
        tensor.quantization = _table(
            "QuantizationParameters",
            scale=info.scales.astype(np.float32).ravel(),
            zeroPoint=info.zero_points.ravel(),
            quantizedDimension=info.axis or 0,
        )
    return tensor


def _operator_code(operator: str, version: int) -> Any:
    kind, _, custom_code = operator.partition(" ")
    code = getattr(schema.BuiltinOperator, kind)
    # Older readers look only at the deprecated field, which is one byte.
    short = min(code, schema.BuiltinOperator.PLACEHOLDER_FOR_GREATER_OP_CODES)
    table = _table("OperatorCode", builtinCode=code, deprecatedBuiltinCode=short, version=version)
    table.customCode = custom_code or None
    return table


@dataclass(frozen=True)
class _AlignedBuffer:
    """The generated BufferT ignores the alignment that the schema demands and kernels assume."""

    data: Array

    def Pack(self, builder: Any) -> int:
        builder.Prep(_BUFFER_ALIGNMENT, self.data.nbytes)
        data = builder.CreateByteVector(self.data.tobytes())
        schema.BufferStart(builder)
        schema.BufferAddData(builder, data)
        return schema.BufferEnd(builder)
