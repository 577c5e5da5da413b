"""The peak memory and the time of each command on large cases: `python -m benchmarks.memory`.

With words as arguments, only the rows that have one of them. Run it in the checkout.
"""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.processes import measure
from benchmarks.timing import duration, markdown_table
from refkit import Backend
from refkit.core.dtypes import Array
from refkit.core.layer import Layer

_IMAGE = [1, 512, 512, 64]
_LARGE_IMAGE = [1, 1024, 1024, 64]
_RELU = {"op": "Activation", "attrs": {"function": "relu"}}


def _graph(shape: list[int], *layers: dict[str, Any], **constants: list[int]) -> dict[str, Any]:
    """Layer i gives the tensor t(i + 1) and, unless it says otherwise, reads the one before."""
    return {
        "inputs": {"t0": {"dtype": "float32", "shape": shape}},
        "constants": {name: {"dtype": "float32", "shape": s} for name, s in constants.items()},
        "layers": [{"name": f"t{i + 1}", "inputs": [f"t{i}"]} | x for i, x in enumerate(layers)],
        "outputs": [f"t{len(layers)}"],
    }


def _convolution(x: str) -> dict[str, Any]:
    return {"op": "Convolution2d", "attrs": {"padding": [1, 1, 1, 1]}, "inputs": [x, "w"]}


_GRAPHS = {
    "relus": _graph(_IMAGE, *[_RELU] * 4),
    "residual": _graph(
        [1, 1024, 1024, 16],
        _convolution("t0"),
        _RELU,
        _convolution("t2"),
        {"op": "ElementwiseBinary", "attrs": {"operation": "add"}, "inputs": ["t3", "t0"]},
        w=[16, 3, 3, 16],
    ),
    "attention": _graph(
        [4096, 16],
        {"op": "BatchMatMul", "attrs": {"transpose_b": True}, "inputs": ["t0", "k"]},
        {"op": "Activation", "attrs": {"function": "linear", "alpha": 0.05}},
        {"op": "Softmax"},
        {"op": "BatchMatMul", "inputs": ["t3", "v"]},
        k=[4096, 16],
        v=[4096, 16],
    ),
    "relu": _graph(_LARGE_IMAGE, _RELU),
}


class LeakyKernel(Backend):
    """A faulty relu, which gives `shrink` a failure."""

    def run_layer(self, layer: Layer, inputs: list[Array]) -> list[Array]:
        return [np.maximum(inputs[0], np.float32(-3.9))]


class HalvedProduct(Backend):
    def run_layer(self, layer: Layer, inputs: list[Array]) -> list[Array]:
        return [inputs[0] @ inputs[1].T / 2]


def _head(folder: Path, name: str, rows: int, **weights: str) -> Path:
    """The last layer of a language model."""
    x = {"dtype": "float32", "shape": [1, 4096]}
    inputs = [x, x | {"shape": [rows, 4096], "constant": True} | weights]
    entry = {"id": name, "op": "FullyConnected", "inputs": inputs}
    (folder / f"{name}.json").write_text(json.dumps({"cases": [entry]}))
    return folder / f"{name}.json"


def _commands(folder: Path) -> Iterator[tuple[str, tuple[object, ...]]]:
    for name, graph in _GRAPHS.items():
        (folder / f"{name}.json").write_text(json.dumps({"cases": [{"id": name, "graph": graph}]}))
    out, relus, relu = f"--out={folder / 'out'}", folder / "relus.json", folder / "relu.json"
    on_vector, faulty = ("--backend=vector", out), f"--backend={__file__}:LeakyKernel"
    yield "`run`, four `relu` layers on 64 MiB", ("refkit", "run", relus, *on_vector)
    yield "the same under pytest", ("pytest", "conformance/", f"--cases={relus}", *on_vector)
    yield "the same, failing", ("refkit", "run", relus, faulty, out)
    yield "`shrink` of that failure", ("refkit", "shrink", relus, faulty, f"{out}/shrunk")
    for name, what in (("residual", "a residual block"), ("attention", "attention")):
        command = ("refkit", "run", folder / f"{name}.json", *on_vector)
        yield f"`run`, {what} of four layers on 64 MiB", command
    head, halved = _head(folder, "head", 32_000), f"--backend={__file__}:HalvedProduct"
    yield "`run`, a failing product with 500 MiB of weights", ("refkit", "run", head, halved, out)
    logits = {"id": "logits", "graph": _graph([4096, 32_000], _RELU)}
    (folder / "logits.json").write_text(json.dumps({"cases": [logits]}))
    command = ("refkit", "run", folder / "logits.json", faulty, out)
    yield "`run`, a failing `relu` on 4,096 × 32,000", command
    for dtype in ("float32", "float64"):
        np.save(folder / "w.npy", np.random.default_rng(0).random((8192, 4096), dtype))
        command = ("refkit", "check", _head(folder, dtype, 8192, data="w.npy"))
        yield f"`check`, 128 MiB of weights from a {dtype} `.npy`", command
    yield "`check`, one layer on 256 MiB", ("refkit", "check", relu)
    yield "`show`, the same", ("refkit", "show", "relu", relu)
    for kind in ("raw", "onnx"):
        command = ("refkit", "export", relu, f"--format={kind}", f"--out={folder / kind}")
        yield f"`export --format {kind}`, the same", command
    model = folder / "onnx" / "relu" / "model.onnx"
    yield "`import` of that ONNX model", ("refkit", "import", model, f"{out}/imported")
    yield "`support`, the same", ("refkit", "support", model, "--backend=vector")
    command = ("refkit", "bisect", model, "--backend=onnxruntime", f"{out}/bisected")
    yield "`bisect`, the same", command
    yield "the Python API, an addition on 256 MiB", ("benchmarks.api", 8192)
    yield "`fuzz`, 2,000 cases", ("refkit", "fuzz", "--count=2000", "--jobs=1", *on_vector)


def main(*words: str) -> None:
    print(markdown_table(["command", "largest process", "all processes", "time"], []))
    with tempfile.TemporaryDirectory() as folder:
        for name, command in _commands(Path(folder)):
            if not words or any(word in name for word in words):
                cost = measure(*command, worst=int("failing" in name or "fuzz" in name))
                peaks = (f"{mib:,.0f} MiB" for mib in (cost.largest_mib, cost.total_mib))
                print(f"| {name} | {' | '.join(peaks)} | {duration(cost.seconds)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
