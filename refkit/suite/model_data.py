"""Data for the tensors that a model does not compute: its inputs, and stand-ins."""

from functools import partial

import numpy as np

from refkit.core.coding import encode, real_range
from refkit.core.dtypes import BOOL, FLOAT32, Array, integer_range
from refkit.core.errors import TensorError
from refkit.core.tensor import TensorInfo
from refkit.formats.reading import ImportedModel
from refkit.graph import Node
from refkit.suite.blocks import generated, in_blocks
from refkit.suite.generators import Normal, Uniform
from refkit.suite.literals import from_numbers
from refkit.suite.model_inputs import InputUses
from refkit.suite.stream import Stream
from refkit.suite.tensors import check_size


class ModelData:
    def __init__(self, model: ImportedModel, seed: int) -> None:
        self._model, self._seed = model, seed
        self._positive = {name for each in model.lacking if each.positive for name in each.nodes}

    def inputs(self) -> list[Array]:
        """Data for all of the graph's inputs."""
        model = self._model
        # A model in which nothing could be read has no graph.
        given = {node.name: node.layer.outputs[0] for node in model.nodes[: len(model.file_inputs)]}
        uses = InputUses(model.nodes, given)
        return [self._input(name, info, uses) for name, info in given.items()]

    def _input(self, name: str, info: TensorInfo, uses: InputUses) -> Array:
        check_size(info, f"{name}: ")
        if name in self._model.samples:
            try:
                return _stored(self._model.samples[name], info)
            except TensorError as error:
                raise TensorError(f"the sample for input {name!r}: {error}") from None
        if (suited := uses.suited(name, Stream(self._seed, name))) is not None:
            return suited
        if info.is_float:
            return self._seeded(name, info)
        # Bytes are mostly pixels. Wider integers are masks or indices, and 0 or 1 suits both.
        wide = info.element.bits > 8 and not info.quantized
        low, high = (0, 1) if wide else integer_range(info.dtype)
        return generated(Uniform(low=low, high=high), Stream(self._seed, name), info, None)

    def stand_in(self, node: Node) -> Array:
        """A runtime's values if the model has them, and otherwise seeded ones."""
        if node.name in self._model.values:
            return self._model.values[node.name]
        return self._seeded(node.name, node.layer.outputs[0])

    def _seeded(self, name: str, info: TensorInfo) -> Array:
        return in_blocks(info, partial(self._block, name, Stream(self._seed, name)))

    def _block(self, name: str, stream: Stream, info: TensorInfo) -> Array:
        if not info.is_real:
            # Small enough for sums and indices, and no divisor of zero.
            low, high = (0, 1) if info.dtype == BOOL else (1, 9)
            return Uniform(low=low, high=high).generate(stream, info, None)
        generator = Uniform(low=0.1, high=1) if name in self._positive else Normal()
        values = generator.values(stream, TensorInfo(info.shape, FLOAT32), None)
        values = values.reshape(info.shape)
        if info.quantized and name not in self._positive:
            # Calibration fits the codes to about four deviations.
            values = values * np.abs(real_range(info)).max(0) / 4
        return encode(values, info)


def _stored(sample: Array, info: TensorInfo) -> Array:
    """Floats are real values, and integers are stored ones: codes, if the input is quantized."""
    if sample.dtype.kind == "f" and info.quantized and sample.dtype != info.dtype:
        return encode(sample.astype(np.float64), info)
    if info.quantized and sample.dtype.itemsize == 1 and sample.dtype != info.dtype:
        raise TensorError(
            f"it is {sample.dtype}; give {info.dtype} codes, or real values as floats"
        )
    return from_numbers(sample, info.dtype)
