"""Attention, RMS normalization and the LSTM, as layers."""

from collections.abc import Callable
from typing import Any

import numpy as np
from ai_edge_litert.schema_py_generated import ActivationFunctionType

from refkit.core.errors import Unsupported
from refkit.formats.reading.operator_layers import OperatorLayers, known
from refkit.formats.reading.tensor import ModelTensor
from refkit.formats.tflite.composites import ATTENTION, RMS_NORM, TOKENS_FIRST

LSTM = "UNIDIRECTIONAL_SEQUENCE_LSTM"
# Its inputs that are variables, which hold zeros until it has run.
LSTM_STATES = (18, 19)
# Those of its inputs that hold the gates' weights, recurrent weights and biases.
_GATES = (range(1, 5), range(5, 9), range(12, 16))


def _attention(
    layers: OperatorLayers, *inputs: ModelTensor, scale: Any = None, logit_cap: Any = None
) -> ModelTensor:
    heads = [layers.transposed(x, TOKENS_FIRST) for x in inputs[:3]]
    y = layers.main("Attention", *heads, *inputs[3:], scale=scale, softcap=logit_cap)
    return layers.transposed(y, TOKENS_FIRST)


def _rms_norm(layers: OperatorLayers, *inputs: ModelTensor, epsilon: Any = None) -> ModelTensor:
    return layers.main("RmsNormalization", *inputs, epsilon=epsilon)


# By its name: a composite's reader, and the attributes that it takes as keywords.
COMPOSITES: dict[str, tuple[Callable[..., ModelTensor], set[str]]] = {
    ATTENTION: (_attention, {"scale", "logit_cap"}),
    RMS_NORM: (_rms_norm, {"epsilon"}),
}


def lstm(layers: OperatorLayers, options: Any, x: ModelTensor, *rest: Any) -> ModelTensor:
    """Read an LSTM as it behaves on its first run, from a state of zeros."""
    given = {position: each for position, each in enumerate(rest, 1) if each}
    if given.keys() != {position for group in _GATES for position in group}:
        raise Unsupported("refkit's Lstm has four gates, and no peepholes, projection or norms")
    if options.fusedActivationFunction != ActivationFunctionType.TANH:
        raise Unsupported("refkit's Lstm has no activation but tanh")
    if not all(each.info.is_float for each in given.values()):
        raise Unsupported("refkit's Lstm takes no quantized weights")
    order = (0, 1, 2) if options.timeMajor else (1, 0, 2)
    # The cell gains at most 1 in a step, so a short sequence never reaches the limit.
    if 0 < options.cellClip < x.info.shape[order[0]]:
        raise Unsupported("refkit's Lstm does not clip its cell")
    parameters = [
        ModelTensor.constant(
            given[group[0]].name, np.concatenate([known(given[i], "weights") for i in group])[None]
        )
        for group in _GATES
    ]
    sequence = x if options.timeMajor else layers.transposed(x, order)
    y, *_ = layers.main_outputs("Lstm", sequence, *parameters)
    return y if options.timeMajor else layers.transposed(y, order)
