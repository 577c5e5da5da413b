"""The time and memory of whole commands, start-up included: `python -m benchmarks.fronts [PART]`.

The parts are throughput, cold, suite, command, start, small, large and growth; by default, all. The
first four pass on options, such as `--shard=1/4`. Run it in the checkout. `benchmarks.memory` has
the other commands on large inputs.
"""

import json
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.processes import Cost, measure
from benchmarks.timing import duration, markdown_table
from refkit.core.machine import usable_cores
from refkit.runner.runs import read_run
from refkit.suite.cases import shipped_suite
from refkit.suite.document import read_document

Rows = Iterator[tuple[str, str]]

_ONE_CASE = "add-requantizes"
_FLOATS = {"dtype": "float32", "shape": [4096, 4096]}
_CODES = {"dtype": "uint8", "scale": 0.1}
# Each has a tensor of 64 MiB.
_LARGE = {
    "float32 add": {
        "op": "ElementwiseBinary",
        "attrs": {"operation": "add"},
        "inputs": [_FLOATS, _FLOATS],
    },
    "uint8 add": {
        "op": "ElementwiseBinary",
        "attrs": {"operation": "add"},
        "inputs": [_CODES | {"shape": [8192, 8192]}, _CODES | {"shape": [8192]}],
        "outputs": [_CODES | {"scale": "auto"}],
    },
    "Softmax": {"op": "Softmax", "inputs": [_FLOATS]},
    "Pad": {"op": "Pad", "attrs": {"padding": [[1, 1], [1, 1]]}, "inputs": [_FLOATS]},
    "3×3 convolution": {
        "op": "Convolution2d",
        "attrs": {"padding": [1, 1, 1, 1]},
        "inputs": [
            _FLOATS | {"shape": [1, 1024, 1024, 16]},
            _FLOATS | {"shape": [16, 3, 3, 16], "constant": True},
        ],
    },
}


def _run(out: Path, *arguments: object, **options: Any) -> Cost:
    return measure("refkit", "run", "--out", out, *arguments, **options)


def _spent(cost: Cost) -> str:
    return f"{duration(cost.seconds)}, {duration(cost.cpu_seconds)} of CPU"


def throughput(folder: Path, *options: str) -> Rows:
    """Both use every core, start-up included. We count no case that is declined; ONNX's, all."""
    ours = _run(folder, "--backend=onnxruntime", *options, worst=1)
    results = read_run(folder / "results.jsonl").results
    judged = [r for r in results if r.backend == "onnxruntime" and r.verdict != "unsupported"]
    models = sum(1 + len(r.also_passed) + len(r.also_failed) for r in judged)

    tries = (measure("benchmarks.onnx_runner", usable_cores()) for _ in range(2))
    theirs = min(tries, key=lambda cost: cost.seconds)
    ran, passed = map(int, re.findall(r"ran (\d+), passed (\d+)", theirs.output)[0])
    runs = {
        f"ONNX's runner: {ran:,} cases, of which {passed:,} pass": (ran, theirs),
        f"`refkit run`: {len(judged):,} cases, in {models:,} models": (len(judged), ours),
    }
    for name, (count, cost) in runs.items():
        yield name, f"{count / cost.seconds:.0f} a second ({_spent(cost)})"
    yield "refkit over ONNX's runner", f"{len(judged) / ours.seconds * theirs.seconds / ran:.2f}×"


def suite(folder: Path, *options: str, is_cold: bool = False) -> Rows:
    cache = {"REFKIT_CACHE_DIR": str(folder / "cache")} if is_cold else {}
    arguments = ("pytest", "conformance/", "-n=auto", "-q", f"--out={folder}", *options)
    cost = measure(*arguments, environment=cache)
    yield f"`pytest conformance/ -n auto`{', no kernels cached' * is_cold}", _spent(cost)
    yield "its largest process", f"{cost.largest_mib:.0f} MiB"


def cold(folder: Path, *options: str) -> Rows:
    return suite(folder, *options, is_cold=True)


def command(folder: Path, *options: str) -> Rows:
    yield "`refkit run`", _spent(_run(folder, *options))


def start(folder: Path) -> Rows:
    out = f"--out={folder}"
    commands = {
        "refkit --help": ("refkit", "--help"),
        "refkit run -k ONE": ("refkit", "run", "-k", _ONE_CASE, out),
        "pytest conformance/ -k ONE": ("pytest", "conformance/", "-k", _ONE_CASE, out),
        "refkit run --tags smoke": ("refkit", "run", "--tags=smoke", out),
    }
    for name, arguments in commands.items():
        costs = sorted((measure(*arguments) for _ in range(3)), key=lambda cost: cost.seconds)
        yield f"`{name}`, median of 3", _spent(costs[1])


def small(folder: Path) -> Rows:
    """The other commands, on one small layer."""
    x = {"dtype": "float32", "shape": [4, 64]}
    entry = {"id": "one", "op": "Activation", "attrs": {"function": "relu"}, "inputs": [x]}
    (case := folder / "one.json").write_text(json.dumps({"cases": [entry]}))
    model, vector = folder / "export/one/model.onnx", "--backend=vector"
    commands = {
        "run": (case, vector),
        "report": (folder / "run/results.jsonl",),
        "export": (case, "--format=onnx"),
        "import": (model,),
        "bisect": (model, "--backend=onnxruntime"),
        "shrink": (case, "--backend=benchmarks.memory:LeakyKernel"),
        "fuzz": (vector, "--count=10"),
    }
    writing = {name: (*words, f"--out={folder / name}") for name, words in commands.items()}
    # So that its kernels are cached.
    _run(folder / "run", case, vector)
    printing = {"check": (case,), "show": ("one", case), "support": (model, vector)}
    for name, words in (writing | printing | {"schema": (), "backends": ()}).items():
        yield f"`refkit {name}`", _spent(measure("refkit", name, *words, worst=name == "shrink"))
    yield "the Python API", _spent(measure("benchmarks.api", 8))
    for name, words in (("ONE", ("-k", _ONE_CASE)), ("smoke", ("--tags=smoke",))):
        cache = {"REFKIT_CACHE_DIR": str(folder / name)}
        cost = _run(folder / "run", vector, *words, environment=cache)
        yield f"`refkit run` of {name} on `vector`, no kernels cached", _spent(cost)


def large(folder: Path) -> Rows:
    for name, entry in _LARGE.items():
        (folder / "large.json").write_text(json.dumps({"cases": [{"id": "large", **entry}]}))
        cost = _run(folder, folder / "large.json", "--backend=vector")
        yield f"64 MiB, {name}", f"{cost.largest_mib:.0f} MiB, {duration(cost.seconds)}"


def growth(folder: Path) -> Rows:
    """Copies of the graph cases under other ids, so with other data."""
    entries = [
        entry
        for path in sorted(shipped_suite().glob("graphs/*.yaml"))
        for entry in read_document(path.read_bytes(), [])["cases"]
        if "slow" not in entry.get("tags", ())
    ]
    costs = {}
    for copies in (1, 10):
        for copy in range(copies):
            renamed = [entry | {"id": f"{entry['id']}-{copy}"} for entry in entries]
            (folder / f"{copy}.json").write_text(json.dumps({"cases": renamed}))
        costs[copies] = _run(folder / "out", folder, "--backend=reference")
    slower, larger = (
        getattr(costs[10], n) / getattr(costs[1], n) for n in ("seconds", "total_mib")
    )
    yield "ten times the cases", f"{slower:.1f}× the time, {larger:.1f}× the memory"


def main(*words: str) -> None:
    options = [word for word in words if word.startswith("-")]
    parts = {p.__name__: p for p in (throughput, cold, suite, command, start, small, large, growth)}
    print(markdown_table(["what", "measured"], []))
    for name in [word for word in words if word not in options] or parts:
        with tempfile.TemporaryDirectory() as folder:
            for row in parts[name](Path(folder), *options):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
