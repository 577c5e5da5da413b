"""Backends that must not get exit status 0, and the correct ones that they are told from."""

import os
import time

import numpy as np

import refkit

REFERENCE = refkit.load_backend("reference")


class Good(refkit.Backend):
    """Each option is a field of the numerics that it declares."""

    def __init__(self, **declared):
        words = {"true": True}
        self.declared = {
            k: int(v) if v.isdecimal() else words.get(v, v) for k, v in declared.items()
        }

    def numerics(self, layer):
        return refkit.Numerics(**self.declared)

    def run_layer(self, layer, inputs):
        return REFERENCE.run_layer(layer, inputs)


class Zeros(Good):
    def run_layer(self, layer, inputs):
        return [np.zeros(y.shape, y.dtype) for y in layer.outputs]


class Nans(Good):
    def run_layer(self, layer, inputs):
        return [np.full(y.shape, np.nan, y.dtype) for y in layer.outputs]


class Spoils(Good):
    """Adds `by` to the first `count` elements."""

    def __init__(self, count, by):
        super().__init__()
        self.count, self.by = int(count), float(by)

    def run_layer(self, layer, inputs):
        (y,) = super().run_layer(layer, inputs)
        y.flat[: self.count] += self.by
        return [y]


class BadSigmoid(Good):
    def run_layer(self, layer, inputs):
        return (Zeros if layer.variant == "sigmoid" else Good).run_layer(self, layer, inputs)


class Raises(Good):
    def run_layer(self, layer, inputs):
        raise RuntimeError("no device " * 1_000_000)


class Tuned(Good):
    settings = {"fast_math": "off"}  # noqa: RUF012


class AbortsAfterWork(Good):
    """As a heap that a kernel has corrupted does."""

    used = False

    def run_layer(self, layer, inputs):
        self.used = True
        return super().run_layer(layer, inputs)

    def close(self):
        if self.used:
            os.abort()


class RaisesWhenClosed(Good):
    def close(self):
        raise OSError("the device is busy")


class HangsWhenClosed(Good):
    def close(self):
        time.sleep(1000)
