"""A model's file, as `load` gets it."""

from abc import ABC, abstractmethod
from functools import cached_property


class ModelBytes(bytes, ABC):
    """Bytes that also know the names of their inputs and outputs, in the order of the arrays."""

    @property
    def inputs(self) -> list[str]:
        return self._names[0]

    @property
    def outputs(self) -> list[str]:
        return self._names[1]

    @cached_property
    def _names(self) -> tuple[list[str], list[str]]:
        return self._read_names()

    @abstractmethod
    def _read_names(self) -> tuple[list[str], list[str]]: ...


class OnnxBytes(ModelBytes):
    def _read_names(self) -> tuple[list[str], list[str]]:
        import onnx

        graph = onnx.load_from_string(self).graph
        # An older file lists its constants among its inputs.
        constants = {tensor.name for tensor in graph.initializer}
        inputs = [x.name for x in graph.input if x.name not in constants]
        return inputs, [y.name for y in graph.output]


class TfliteBytes(ModelBytes):
    def _read_names(self) -> tuple[list[str], list[str]]:
        from ai_edge_litert import schema_py_generated as schema

        main = schema.Model.GetRootAs(self).Subgraphs(0)

        def name(tensor: int) -> str:
            return (main.Tensors(tensor).Name() or b"").decode(errors="replace")

        inputs = [name(main.Inputs(i)) for i in range(main.InputsLength())]
        return inputs, [name(main.Outputs(i)) for i in range(main.OutputsLength())]
