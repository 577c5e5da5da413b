"""Recurrent layers."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from refkit.core.dtypes import INT64
from refkit.core.errors import Unsupported
from refkit.formats.onnx.reading.call import OperatorCall, reads_floats
from refkit.formats.onnx.recurrent import GATES, PEEPHOLES, gate_rows
from refkit.formats.reading.tensor import ModelTensor

_ACTIVATIONS = {"Lstm": [b"Sigmoid", b"Tanh", b"Tanh"], "Gru": [b"Sigmoid", b"Tanh"]}


def _recurrent(op: str, call: OperatorCall) -> list[ModelTensor]:
    layers, attrs, by_batch = call.layers, call.attrs, call.attrs.get("layout")

    def by_time(x: ModelTensor) -> ModelTensor:
        return layers.transposed(x, (1, 0, 2)) if by_batch else x

    x, (directions, _, size) = by_time(call.tensor(0)), call.tensor(2).info.shape
    usual = _ACTIVATIONS[op] * directions
    if attrs.get("activations", usual) != usual or "clip" in attrs:
        raise Unsupported("refkit's cells have the usual activations, and no clip")
    lengths = call.constant(4, "sequence lengths")
    if lengths is not None and np.any(lengths != x.info.shape[0]):
        raise Unsupported("refkit's sequences are all of one length")

    def reordered(
        parameter: ModelTensor | None, start: int = 0, gates: Sequence[int] = GATES[op]
    ) -> ModelTensor | None:
        sources = layers.constant(np.argsort(gate_rows(gates, size)) + start, INT64)
        return parameter and layers.further("Gather", parameter, sources, axis=1)

    own = {"coupled_gates": bool(attrs.get("input_forget"))}
    if op == "Gru":
        own = {"linear_before_reset": bool(attrs.get("linear_before_reset"))}
    y, *finals = layers.main_outputs(
        op,
        x,
        *(reordered(call.tensor(index)) for index in (1, 2)),
        *(reordered(call.optional(3), start) for start in (0, len(GATES[op]) * size)),
        *(state and by_time(state) for state in map(call.optional, (5, 6))),
        reordered(call.optional(7), gates=PEEPHOLES),
        to=None,
        direction=attrs.get("direction", "forward"),
        **own,
    )
    if call.wants(0):
        y = layers.reshaped(y, (*x.info.shape[:2], directions, size))
        y = layers.transposed(y, (1, 0, 2, 3) if by_batch else (0, 2, 1, 3))
    return [y, *map(by_time, finals)]


for _op in _ACTIVATIONS:
    reads_floats(_op.upper())(partial(_recurrent, _op))
