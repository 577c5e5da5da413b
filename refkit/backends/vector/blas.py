"""Matrix products. The plan's own threads share each one, and BLAS stays on one thread in each."""

import math
import threading
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from threadpoolctl import ThreadpoolController

from refkit.backends.vector.plan import Plan
from refkit.backends.vector.sums import sum_of_products
from refkit.backends.vector.threads import Pool
from refkit.backends.vector.values import View
from refkit.core.dtypes import Array

# BLAS does about this many multiply-adds in the time of a stage's pass over one element.
_PRODUCTS_IN_A_PASS = 4
# Below this many multiply-adds BLAS starts no threads, and limiting it would cost more than it.
_SMALL_PRODUCT = 1 << 16
# The limit is the whole process's, so two products must not set and restore it across each other.
_limit_lock = threading.Lock()


def multiply_matrices(plan: Plan, a: View, b: View, product: View) -> None:
    """On each run, store a [..., M, K] times b [..., K, N]. The leading axes broadcast."""
    if product.dtype.kind == "f":
        plan.steps.append(_Product(a, b, product, plan.pool))
        return
    # BLAS has no integers.
    rows, columns = a.map(lambda x: x[..., None, :]), b.map(lambda x: x.mT[..., None, :, :])
    plan.store(sum_of_products(rows, columns, 1), product)


@cache
def _blas() -> Any:
    return ThreadpoolController().select(user_api="blas")


class _Matrices:
    """A view that can be found again in each run's buffers."""

    def __init__(self, view: View, rank: int) -> None:
        array = view.array[(None,) * (rank - view.array.ndim)]
        self._buffer, self._owned = view.buffer, None if view.buffer else array
        self._shape, self._place = array.shape, (view.offset, array.strides)

    def find(self, buffers: Sequence[Array]) -> Array:
        if self._owned is not None:
            return self._owned
        data = buffers[self._buffer - 1]
        return np.ndarray(self._shape, data.dtype, data.data, *self._place)


class _Product:
    def __init__(self, a: View, b: View, product: View, pool: Pool) -> None:
        shape, rank = product.shape, len(product.shape)
        self._matrices = [_Matrices(view, rank) for view in (a, b, product)]
        work = math.prod(shape) * a.shape[-1]
        axis = max(range(rank), key=shape.__getitem__)
        self._pool, self._windows = pool, pool.split(shape[axis], work // _PRODUCTS_IN_A_PASS)
        self._large = work >= _SMALL_PRODUCT
        # The split axis, counted from the end, cuts an operand unless it is summed or broadcast.
        self._axis = back = axis - rank
        self._cut = [
            back != summed and len(view.shape) >= -back and view.shape[back] > 1
            for view, summed in ((a, -1), (b, -2), (product, None))
        ]

    def __call__(self, buffers: Sequence[Array], addresses: bytes) -> None:
        arrays = [matrices.find(buffers) for matrices in self._matrices]

        def task(begin: int, end: int) -> None:
            window: Any = (..., slice(begin, end), *[slice(None)] * (-1 - self._axis))
            a, b, out = (x[window] if cut else x for x, cut in zip(arrays, self._cut, strict=True))
            with np.errstate(all="ignore"):
                np.matmul(a, b, out=out)

        if not self._large:
            self._pool.run(task, self._windows)
            return
        with _limit_lock, _blas().limit(limits=1):
            self._pool.run(task, self._windows)
