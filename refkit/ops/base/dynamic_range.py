"""Float activations that a kernel quantizes on the fly, to multiply them by quantized weights."""

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.summation import Sum, sum_error
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo
from refkit.ops.base.registry import axes_of

# Of symmetric 8-bit quantization.
LARGEST_CODE = 127


def with_quantized_activations(
    estimate: Estimate, layer: Layer, terms: Sum, numerics: Numerics
) -> Estimate:
    (x_size, w_size, _), contract = terms.sizes, terms.contract
    step = activation_steps(layer, terms.x.magnitude, numerics)
    unusable = unusable_step(step, numerics)
    if np.ndim(step):
        error = contract(quantizing_error(step, numerics), w_size)
        unusable = contract(unusable.astype(float), np.ones_like(w_size)) > 0
    else:
        error = quantizing_error(step, numerics) * contract(np.ones_like(x_size), w_size)
    estimate = estimate.loosened(error + sum_error(terms.size + error, 2, numerics))
    overflows = unscaled_overflows(terms.size, layer.inputs[1], numerics)
    return estimate.undefined_where(unusable | overflows)


def activation_steps(layer: Layer, size: Array, numerics: Numerics) -> Array:
    """The step with which x is quantized on the fly.

    There is one for all of x, or one for each element in a product of rows with a declared block
    size.
    """
    block, axes = numerics.activation_block, axes_of(layer)
    if not (block and size.size) or axes.windows or axes.reduced != (size.ndim - 1,):
        return size.max(initial=0) / LARGEST_CODE
    places = np.arange(size.shape[-1])
    return np.maximum.reduceat(size, places[::block], -1)[..., places // block] / LARGEST_CODE


def unscaled_overflows(terms: Array, weights: TensorInfo, numerics: Numerics) -> Array:
    """A kernel that quantizes on the fly may apply x's step first, and the weights' scale last."""
    return terms / weights.quantization.scale_range[0] > numerics.working_format.largest


def quantizing_error(step: Array, numerics: Numerics) -> Array:
    """The error of quantizing a float on the fly: ½ + 4u(127 + |zero_point|) steps."""
    return step * (0.5 + 1024 * numerics.roundoff)


def unusable_step(step: Array, numerics: Numerics) -> Array:
    return ~np.isfinite(step) | ((step > 0) & (step < numerics.working_format.smallest_normal))
