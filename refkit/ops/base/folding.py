"""The error of folding constants into one another, or into weights, as graph compilers do.

(Σ terms + c₁)·c₂ may be computed as Σ terms·c₂ + c₁·c₂, with each new constant rounded to the
tensor's type. docs/judging.md derives the bound.
"""

from collections.abc import Callable
from dataclasses import replace

from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval, Terms
from refkit.bounds.summation import finite, sum_error
from refkit.core.dtypes import Array
from refkit.core.floats import format_of
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo

# Of a new constant: a reciprocal or a root, a product, and its conversion to the tensor's type.
_ROUNDINGS = 3


def folding_error(folded: Array, count: float, info: TensorInfo, numerics: Numerics) -> Array:
    """`folded` is Σ|terms| after the fold. They all pass through the sum's `count` additions."""
    roundoff = max(numerics.roundoff, format_of(info.dtype).roundoff if info.is_float else 0)
    return _ROUNDINGS * roundoff * folded + sum_error(folded, count, numerics)


def folded_into(
    estimate: Estimate, folded: Array, info: TensorInfo, numerics: Numerics
) -> Estimate:
    """Loosen a sum whose constant weights may absorb the gain and offset that came before it."""
    terms = estimate.terms
    assert terms and terms.likely_count
    likely_count = terms.likely_count
    return estimate.loosened(
        folding_error(folded, terms.count, info, numerics),
        lambda noise: folding_error(folded, likely_count(noise), info, numerics),
    )


def foldable(
    estimate: Estimate,
    x: Interval,
    scaled: Callable[[Array], Array],
    info: TensorInfo,
    numerics: Numerics,
    shifts: bool = False,
) -> Estimate:
    """Mark an estimate of x · gain + offset as foldable. `scaled` applies both to a magnitude."""
    terms = x.terms or Terms(0, x.magnitude)
    folded, interval = finite(scaled(terms.magnitude)), estimate.interval
    if x.terms:
        interval = interval.widen(folding_error(folded, terms.count, info, numerics))
    terms = Terms(terms.count, folded, is_shift=shifts and not x.terms)
    return replace(estimate, interval=interval, terms=terms)


def clamped_shift(
    clamp: Callable[[Interval], Estimate], x: Interval, info: TensorInfo, numerics: Numerics
) -> Estimate:
    """A later gain passes through a clamp: clamp(x + 3, 0, 6)/6 is clamp(x/6 + ½, 0, 1).

    Divided by that gain, the folded sum errs as any fold of |x| + 3 does, and a clamp enlarges no
    error. The terms go on, for the gain's layer to count the rounding of the new limits.
    """
    if not (x.terms and x.terms.is_shift and info.is_float):
        return clamp(x)
    estimate = clamp(x.widen(folding_error(x.terms.magnitude, 0, info, numerics)))
    same_shape = x.terms.magnitude.shape == info.shape
    return replace(estimate, terms=x.terms if same_shape else None)
