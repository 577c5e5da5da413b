"""Batch normalization."""

from typing import Any

import numpy as np

from refkit.backends.vector.codecs import FLOAT64, decode, working_type
from refkit.backends.vector.intrinsics import Number, sqrt
from refkit.backends.vector.native import inlined
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.values import apply


@inlined
def _gain(gamma: Number, variance: Number, epsilon: Number) -> Number:
    return gamma / sqrt(variance + epsilon)


@inlined
def _normalize(x: Number, mean: Number, gain: Number, beta: Number) -> Number:
    return (x - mean) * gain + beta


@plans("BatchNormalization")
def _batch_normalization(plan: Plan, attrs: Any) -> None:
    (x, mean, variance, gamma, beta), (y,) = plan.inputs, plan.outputs
    work = working_type(*plan.inputs, y)
    wide = decode(gamma, FLOAT64), decode(variance, FLOAT64), np.float64(attrs.epsilon)
    trailing = (1,) * (x.info.rank - 1 - attrs.axis % x.info.rank)
    parameters = (
        plan.compute(value).reshape(-1, *trailing)
        for value in (decode(mean, work), apply(_gain, *wide, dtype=work), decode(beta, work))
    )
    plan.write(apply(_normalize, decode(x, work), *parameters), y)
