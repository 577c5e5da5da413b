"""Batch normalization."""

from typing import Any

import numpy as np

from refkit.backends.vector.codecs import decode, working_type
from refkit.backends.vector.lanes import Lanes, multiply_add, sqrt
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.values import apply
from refkit.core.dtypes import FLOAT64


def _gain(gamma: Lanes, variance: Lanes, epsilon: Lanes) -> Lanes:
    return gamma / sqrt(variance + epsilon)


def _normalize(x: Lanes, mean: Lanes, gain: Lanes, beta: Lanes) -> Lanes:
    return multiply_add(x - mean, gain, beta)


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
