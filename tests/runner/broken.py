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


class LosesItsLinkWhenClosed(Good):
    def close(self):
        raise BrokenPipeError


class DeclinesNegatives(Good):
    def run_layer(self, layer, inputs):
        if (inputs[0] < 0).any():
            raise refkit.Unsupported("a negative input")
        return super().run_layer(layer, inputs)


class DeclinesASecondRun(Good):
    def prepare(self, graph):
        runs = [super().prepare(graph)]

        def run(inputs):
            if not runs:
                raise refkit.Unsupported("the buffers are gone")
            return runs.pop()(inputs)

        return run


class HoldsOneModel(Good):
    """Its second run is wrong, and it has no room for the model that would tell why."""

    loaded = False

    def prepare(self, graph):
        if self.loaded:
            raise refkit.Unsupported("no room for a model")
        self.loaded, right, factors = True, super().prepare(graph), iter((1, 2, 1))
        return lambda inputs: [right(inputs)[0] * next(factors)]


class OneBitOff(Good):
    def run_layer(self, layer, inputs):
        return [np.nextafter(super().run_layer(layer, inputs)[0], 0)]


class TakesOnly(Good):
    def __init__(self, op):
        super().__init__()
        self.op = op

    def supports(self, layer):
        return layer.op == self.op


class WrongOnOneWorker(Good):
    def run_layer(self, layer, inputs):
        if os.environ["PYTEST_XDIST_WORKER"] == "gw0":
            return super().run_layer(layer, inputs)
        # So that its results come after the other worker's.
        time.sleep(1)
        return Zeros.run_layer(self, layer, inputs)
