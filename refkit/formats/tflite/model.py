"""A TFLite model under construction, and its bytes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import flatbuffers
from ai_edge_litert import schema_py_generated as schema
from flatbuffers import flexbuffers

from refkit.core.tensor import TensorInfo
from refkit.formats.spelling import Speller
from refkit.formats.tflite.operators import OPERATORS, check_operator
from refkit.formats.tflite.tensors import OMITTED_INPUT, Tensor, table, tensor_tables
from refkit.formats.tflite.versions import Use, version

_SCHEMA_VERSION = 3
# With a custom code after it, this names a custom operator.
CUSTOM = "CUSTOM "


@dataclass(frozen=True)
class OperatorUse:
    operator: str
    inputs: Sequence[Tensor | None]
    outputs: Sequence[Tensor]
    options: dict[str, Any]


@dataclass(frozen=True)
class Subgraph:
    name: str
    inputs: Sequence[Tensor]
    steps: Sequence[OperatorUse]
    outputs: Sequence[Tensor]

    @property
    def tensors(self) -> list[Tensor]:
        inner = (t for step in self.steps for t in (*step.inputs, *step.outputs) if t)
        return list(dict.fromkeys((*self.inputs, *inner, *self.outputs)))


class Model:
    def __init__(self, speller: Speller, full_range_weights: bool = False) -> None:
        self.speller, self.full_range_weights = speller, full_range_weights
        self.inputs: list[Tensor] = []
        self.outputs: list[Tensor] = []
        # Of the subgraph that is being written.
        self._steps: list[OperatorUse] = []
        # Those after the main one.
        self._subgraphs: list[Subgraph] = []
        # As from the converter, an operator has one code, with the highest version of its uses.
        self._versions: dict[str, int] = {}

    def apply(
        self, operator: str, inputs: Sequence[Tensor | None], output: TensorInfo, **options: Any
    ) -> Tensor:
        """Add a builtin operator, if TFLite allows it. `options` have the schema's names."""
        return self.apply_many(operator, inputs, [output], **options)[0]

    def apply_many(
        self,
        operator: str,
        inputs: Sequence[Tensor | None],
        outputs: Sequence[TensorInfo],
        **options: Any,
    ) -> list[Tensor]:
        """Apply an operator that has several outputs.

        Only the first is checked against its rules.
        """
        use = Use([tensor.info for tensor in inputs if tensor], outputs[0], options)
        check_operator(operator, use.inputs, use.output)
        self._versions[operator] = max(self._versions.get(operator, 1), version(operator, use))
        self._steps.append(
            OperatorUse(operator, inputs, results := list(map(Tensor, outputs)), options)
        )
        return results

    def apply_custom(
        self,
        code: str,
        inputs: Sequence[Tensor | None],
        outputs: Sequence[TensorInfo],
        options: dict[str, Any],
    ) -> list[Tensor]:
        results = list(map(Tensor, outputs))
        self._versions[CUSTOM + code] = 1
        self._steps.append(OperatorUse(CUSTOM + code, inputs, results, options))
        return results

    def apply_composite(
        self,
        name: str,
        inputs: Sequence[Tensor],
        attributes: Mapping[str, float],
        decomposition: Callable[..., Tensor],
    ) -> Tensor:
        """An operator that a delegate may know by its name. Any other runs its decomposition."""
        parameters = [x.info.replace(constant=False) for x in inputs]
        index = self.subgraph(f"{name}.impl", parameters, decomposition)
        packed = flexbuffers.Builder()
        with packed.Map():
            for key, value in attributes.items():
                packed.Key(key)
                # XNNPACK reads four bytes, whatever the width.
                packed.Float(value, 4)
        return self.apply(
            "STABLEHLO_COMPOSITE",
            inputs,
            self._subgraphs[index - 1].outputs[0].info,
            name=name,
            decompositionSubgraphIndex=index,
            compositeAttributes=list(packed.Finish()),
        )

    def subgraph(self, name: str, inputs: Sequence[TensorInfo], body: Callable[..., Tensor]) -> int:
        """The index of a new subgraph, which holds the operators that `body` applies."""
        outer, self._steps, parameters = self._steps, [], list(map(Tensor, inputs))
        result = body(*parameters)
        name = f"{name}_{len(self._subgraphs)}"
        self._subgraphs.append(Subgraph(name, parameters, self._steps, [result]))
        self._steps = outer
        return len(self._subgraphs)

    @property
    def subgraphs(self) -> list[Subgraph]:
        return [Subgraph("main", self.inputs, self._steps, self.outputs), *self._subgraphs]

    def to_bytes(self) -> bytes:
        # Buffer 0 stands for no data.
        buffers, main = [schema.BufferT()], self.subgraphs[0]
        model = table("Model", version=_SCHEMA_VERSION, description="refkit", buffers=buffers)
        model.subgraphs = [self._subgraph_table(main, buffers, "tensor")]
        model.subgraphs += [self._subgraph_table(x, buffers, x.name) for x in self._subgraphs]
        model.operatorCodes = [_operator_code(*each) for each in self._versions.items()]
        builder = flatbuffers.Builder()
        builder.Finish(model.Pack(builder), b"TFL3")
        return bytes(builder.Output())

    def _subgraph_table(self, subgraph: Subgraph, buffers: list[Any], prefix: str) -> Any:
        tensors = subgraph.tensors
        numbers: dict[Tensor | None, int] = {t: i for i, t in enumerate(tensors)}
        codes = list(self._versions)

        def ends(each: OperatorUse | Subgraph) -> dict[str, list[int]]:
            return {
                side: [numbers.get(tensor, OMITTED_INPUT) for tensor in getattr(each, side)]
                for side in ("inputs", "outputs")
            }

        made = table("SubGraph", name=subgraph.name, **ends(subgraph))
        made.tensors = tensor_tables(tensors, buffers, prefix)
        made.operators = [
            table(
                "Operator", opcodeIndex=codes.index(step.operator), **ends(step), **_options(step)
            )
            for step in subgraph.steps
        ]
        return made


def _options(step: OperatorUse) -> dict[str, Any]:
    """The fields of an operator's table that hold them."""
    if step.operator.startswith(CUSTOM):
        return {"customOptions": list(flexbuffers.Dumps(step.options))}
    if not OPERATORS[step.operator].options:
        return {}
    name = f"{OPERATORS[step.operator].options}Options"
    # The first union of options is full.
    union = "" if hasattr(schema.BuiltinOptions, name) else "2"
    return {
        f"builtinOptions{union}Type": getattr(getattr(schema, f"BuiltinOptions{union}"), name),
        f"builtinOptions{union}": table(name, **step.options),
    }


def _operator_code(operator: str, version: int) -> Any:
    kind, _, custom_code = operator.partition(" ")
    code = getattr(schema.BuiltinOperator, kind)
    # Older readers look only at the deprecated field, which is one byte.
    short = min(code, schema.BuiltinOperator.PLACEHOLDER_FOR_GREATER_OP_CODES)
    made = table("OperatorCode", builtinCode=code, deprecatedBuiltinCode=short, version=version)
    made.customCode = custom_code or None
    return made
