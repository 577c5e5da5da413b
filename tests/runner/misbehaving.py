"""Backends that are right on everything but subtraction, unless they say otherwise."""

import ctypes
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

import refkit
from refkit.ops import compute


class Correct(refkit.Backend):
    version = "1.2"

    def run_layer(self, layer, inputs):
        assert all(x.flags.carray for x in inputs)
        if layer.variant == "sub":
            return self.subtract(*inputs)
        # Transposed views, which the next layer must not be handed.
        return [np.asfortranarray(y) if y.ndim else y for y in compute(layer, inputs)]

    def subtract(self, a, b):
        return [a - b]


def subtracting(function):
    return type(function.__name__, (Correct,), {"subtract": function})


@subtracting
def aborts(self, a, b):
    print("last words")
    os.abort()


@subtracting
def segfaults(self, a, b):
    ctypes.string_at(0)


@subtracting
def exits(self, a, b):
    sys.exit(0)


@subtracting
def hangs(self, a, b):
    child = subprocess.Popen(["sleep", "600"])
    Path("pids.draft").write_text(f"{os.getpid()} {child.pid}")
    Path("pids.draft").rename("pids")
    time.sleep(600)


@subtracting
def prints_noise(self, a, b):
    print('{"type": "ok"}')
    os.write(1, b"\xff\x00{" * 100_000)
    assert not sys.stdin.read()
    return [a - b]


@subtracting
def raises(self, a, b):
    raise ValueError("<script>\x1b[2J\udcff")


@subtracting
def wrong_shape(self, a, b):
    return [(a - b).ravel()]


@subtracting
def wrong_dtype(self, a, b):
    return [(a - b).astype(np.float64)]


@subtracting
def bare_array(self, a, b):
    return a - b


@subtracting
def wrong_value(self, a, b):
    y = a - b
    y[1, 2] += 1
    return [y]


@subtracting
def modifies_input(self, a, b):
    a -= b
    return [a]


@subtracting
def modifies_constant(self, a, b):
    np.negative(b, out=b)
    return [a + b]


@subtracting
def declines_late(self, a, b):
    raise refkit.Unsupported("no subtraction")


class GoesBackOnItsWord(declines_late):
    def supports(self, layer):
        return True


class DeclinesEverything(refkit.Backend):
    def supports(self, layer):
        return False


class KeepsFirstResult(Correct):
    def prepare_layer(self, layer, constants):
        kept = []

        def run(inputs):
            kept.append(self.run_layer(layer, inputs))
            return kept[0 if layer.variant == "sub" else -1]

        return run


class GetsWorse(Correct):
    """Each run of a subtraction goes as the next word says."""

    def __init__(self, runs):
        self.runs = runs.split(",")

    def prepare_layer(self, layer, constants):
        runs = iter(self.runs)

        def run(inputs):
            word = next(runs) if layer.variant == "sub" else "right"
            if word == "abort":
                os.abort()
            return [y + (word == "wrong") for y in self.run_layer(layer, inputs)]

        return run


class AbortsInPrepare(Correct):
    def prepare_layer(self, layer, constants):
        if layer.variant == "sub":
            os.abort()
        return super().prepare_layer(layer, constants)


class ReusesOutputBuffers(Correct):
    def prepare_layer(self, layer, constants):
        buffer = np.empty(layer.outputs[0].shape, layer.outputs[0].dtype)

        def run(inputs):
            buffer[...] = self.run_layer(layer, inputs)[0]
            return [buffer]

        return refkit.Noted(run, "fell back")


class Flushes(Correct):
    def __init__(self, declared=""):
        self.declared = bool(declared)

    def numerics(self, layer):
        return refkit.Numerics(flushes_subnormals=self.declared)

    def run_layer(self, layer, inputs):
        (y,) = super().run_layer(layer, inputs)
        return [np.where(np.abs(y) < 2.0**-126, np.float32(0), y)]


class SlightlyOffSigmoid(Correct):
    def run_layer(self, layer, inputs):
        (y,) = super().run_layer(layer, inputs)
        return [np.nextafter(y, 0) if layer.variant == "sigmoid" else y]


class CannotStart(Correct):
    def __init__(self):
        raise OSError("no device found")


class AbortsAtStart(Correct):
    def __init__(self):
        print("driver mismatch")
        os.abort()


class SingleDevice(Correct):
    max_workers = 1

    def __init__(self):
        Path("device").touch(exist_ok=False)

    def close(self):
        Path("device").unlink()


class Stalls(Correct):
    """Waits at its hundredth case for as long as the file `stall` exists, and says who waits."""

    cases = 0

    def prepare(self, graph):
        self.cases += 1
        with Path("prepared").open("a") as log:
            log.write(".")
        if self.cases == 100 and Path("stall").exists():
            Path(f"waiting {os.getpid()} {os.getppid()}").touch()
            while Path("stall").exists():
                time.sleep(0.05)
        return super().prepare(graph)


class GivesAReason(Correct):
    def supports(self, layer):
        return False, "not today"


class VersionAsMethod(Correct):
    def version(self):
        return "3.4"


class WedgesTheDevice(Correct):
    def __init__(self):
        assert not Path("wedged").exists(), "the device is busy"

    def subtract(self, a, b):
        Path("wedged").touch()
        os.abort()


@subtracting
def exits_politely(self, a, b):
    sys.exit()


class Picky(refkit.OnnxBackend):
    def supports(self, layer):
        return True

    def load(self, model):
        raise refkit.Unsupported("too late")


class BreaksItsDevice(Correct):
    """After a subtraction, every run in its process raises, as after a bad address on a GPU."""

    is_broken = False

    def run_layer(self, layer, inputs):
        self.is_broken |= layer.variant == "sub"
        if self.is_broken:
            raise RuntimeError("misaligned address")
        return super().run_layer(layer, inputs)


@subtracting
def names_its_process(self, a, b):
    raise RuntimeError(f"process {os.getpid()}")


@subtracting
def wrong_on_seven_threads(self, a, b):
    return [a - b + (os.environ.get("REFKIT_THREADS") == "7")]


class CorruptsItsHeap(Correct):
    """A subtraction is right, but later divisions in its process raise, and additions abort."""

    is_corrupt = False

    def run_layer(self, layer, inputs):
        if self.is_corrupt and layer.variant == "div":
            raise MemoryError
        if self.is_corrupt and layer.variant == "add":
            os.abort()
        self.is_corrupt |= layer.variant == "sub"
        return super().run_layer(layer, inputs)
