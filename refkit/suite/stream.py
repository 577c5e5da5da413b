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
        return (self.raw(count) >> 11) * 2.0**-53

    def integers(self, count: int, low: int, high: int) -> Array:
        """Uniform from low to high inclusive: int64, or uint64 if that cannot hold them."""
        raw = self.raw(count)
        offsets = raw if high - low == 2**64 - 1 else raw % np.uint64(high - low + 1)
        return (offsets.view(np.int64) if high < 2**63 else offsets) + low

    def signs(self, count: int) -> Array:
        return 2 * self.integers(count, 0, 1) - 1

    def shuffled(self, values: Array) -> Array:
        return values[np.argsort(self.raw(values.size), kind="stable")]
