"""Random numbers that depend on nothing but their key.

NumPy promises a fixed stream only for a bit generator's raw output, so everything else is derived
from that with exact arithmetic.
"""

import hashlib

import numpy as np

from refkit.core.dtypes import Array


class Stream:
    def __init__(self, *key: object) -> None:
        digest = hashlib.sha256(repr(key).encode()).digest()
        self._bits = np.random.PCG64(np.frombuffer(digest, "<u4", 4).astype(np.uint32))

    def raw(self, count: int) -> Array:
        """Uniform uint64."""
        return self._bits.random_raw(count)

    def fractions(self, count: int) -> Array:
        """Uniform in [0, 1)."""
        return self._numerators(count) * 2.0**-53

    def sums(self, count: int, terms: int) -> Array:
        """Each of so many `fractions`, added in turn."""
        total = np.zeros(count)
        for _ in range(terms):
            total += self._numerators(count)
        return total * 2.0**-53

    def _numerators(self, count: int) -> Array:
        raw = self.raw(count)
        raw >>= np.uint64(11)
        # Signed integers become floats faster.
        return raw.view(np.int64)

    def integers(self, count: int, low: int, high: int) -> Array:
        """Uniform from low to high inclusive: int64, or uint64 if that cannot hold them."""
        raw = self.raw(count)
        offsets = raw if high - low == 2**64 - 1 else raw % np.uint64(high - low + 1)
        return (offsets.view(np.int64) if high < 2**63 else offsets) + low

    def signs(self, count: int) -> Array:
        return 2 * self.integers(count, 0, 1) - 1

    def shuffled(self, values: Array) -> Array:
        # Keys of 64 bits all but never tie, and a stable sort is far slower.
        return values[np.argsort(self.raw(values.size))]
