"""Recurrent layers."""

from collections.abc import Sequence

import numpy as np

from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.formats.onnx.lowering import decoded, lowers, working_type
from refkit.formats.onnx.model import ModelBuilder, Stored, Value

# Which of our gates ONNX has first, second and so on: i, o, f, c and z, r, h.
GATES = {"Lstm": (0, 3, 1, 2), "Gru": (1, 0, 2)}
PEEPHOLES = (0, 2, 1)


def gate_rows(gates: Sequence[int], size: int) -> Array:
    """For each row of ONNX's weights, the index of the matching row of ours."""
    return (np.array(gates)[:, None] * size + np.arange(size)).ravel()


@lowers(*GATES)
def _recurrent(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs, dtype = layer.attrs, working_type(layer)
    directions, _, size = layer.inputs[2].shape
    x, *others = decoded(model, layer, inputs)

    def reordered(parameter: Value | None, gates: Sequence[int] = GATES[layer.op]) -> Value:
        rows = gate_rows(gates, size)
        if parameter is None:
            return model.constant(np.zeros((directions, len(rows))), dtype)
        if parameter.data is not None:
            return model.constant(parameter.data[:, rows], dtype)
        return model.node("Gather", parameter, model.constant(rows), axis=1)

    weights, biases, states = others[:2], others[2:4], others[4:6]
    y, *finals = model.several(
        layer.op.upper(),
        x,
        *map(reordered, weights),
        model.node("Concat", *map(reordered, biases), axis=1) if any(biases) else None,
        None,
        *states,
        *(reordered(peepholes, PEEPHOLES) for peepholes in others[6:] if peepholes),
        dtypes=[dtype] * len(layer.outputs),
        direction=attrs.direction,
        hidden_size=size,
        input_forget=1 if layer.op == "Lstm" and attrs.coupled_gates else None,
        linear_before_reset=int(attrs.linear_before_reset) if layer.op == "Gru" else None,
    )
    y = model.reshape(model.node("Transpose", y, perm=(0, 2, 1, 3)), layer.outputs[0].shape)
    return list(map(model.encode, (y, *finals), layer.outputs))
