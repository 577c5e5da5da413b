"""The time and memory of whole commands, start-up included: `python -m benchmarks.fronts [PART]`.

The parts are throughput, suite, start, large and growth; by default, all. Run it in the checkout.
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
from refkit.runner.runs import read_run
from refkit.suite.cases import shipped_suite
from refkit.suite.document import read_document

Rows = Iterator[tuple[str, str, str]]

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


def throughput(folder: Path) -> Rows:
    """A case counts if it got a verdict: for us not if declined, for ONNX not if skipped."""
    seconds = _run(folder, "--backend=onnxruntime", worst=1).seconds
    results = read_run(folder / "results.jsonl").results
    judged = sum(r.backend == "onnxruntime" and r.verdict != "unsupported" for r in results)

    alone = measure("unittest", "benchmarks.onnx_runner", worst=1)
    ran, skipped = (
        re.search(pattern, alone.output) for pattern in (r"Ran (\d+)", r"skipped=(\d+)")
    )
    theirs = int(ran[1]) - int(skipped[1] if skipped else 0)
    spread = measure("pytest", "benchmarks/onnx_runner.py", "-n=auto", "-q", "--tb=no", worst=1)
    for name, cost in (("unittest", alone), ("pytest -n auto", spread)):
        yield (
            f"ONNX's runner under {name}: {theirs:,} cases",
            f"{theirs / cost.seconds:.0f} a second",
            "",
        )
    ratio = judged / seconds / (theirs / min(alone.seconds, spread.seconds))
    measured = f"{judged / seconds:.0f} a second: {ratio:.1f}×"
    yield f"`refkit run --backend onnxruntime`: {judged:,} cases", measured, "4×"


def suite(folder: Path) -> Rows:
    arguments = ("pytest", "conformance/", "-n=auto", "-q", f"--out={folder}")
    cache = {"REFKIT_CACHE_DIR": str(folder / "cache")}
    cold, warm = (measure(*arguments, environment=cache) for _ in range(2))
    yield "`pytest conformance/ -n auto`, no kernels cached", duration(cold.seconds), "150 s"
    yield "the same, kernels cached", duration(warm.seconds), "60 s"
    peak = max(cold.largest_mib, warm.largest_mib)
    yield "its largest process", f"{peak:.0f} MiB", "500 MiB"
    yield "`refkit run`", duration(_run(folder, environment=cache).seconds), ""
    yield (
        "`refkit run --tags smoke`",
        duration(_run(folder, "--tags=smoke", environment=cache).seconds),
        "",
    )


def start(folder: Path) -> Rows:
    out = f"--out={folder}"
    commands = {
        "refkit --help": (("refkit", "--help"), "0.3 s"),
        "refkit run -k ONE": (("refkit", "run", "-k", _ONE_CASE, out), "1.5 s"),
        "pytest conformance/ -k ONE": (("pytest", "conformance/", "-k", _ONE_CASE, out), "1.5 s"),
    }
    for name, (arguments, target) in commands.items():
        times = sorted(measure(*arguments).seconds for _ in range(5))
        yield f"`{name}`, median of 5", duration(times[2]), target


def large(folder: Path) -> Rows:
    for name, entry in _LARGE.items():
        (folder / "large.json").write_text(json.dumps({"cases": [{"id": "large", **entry}]}))
        cost = _run(folder, folder / "large.json", "--backend=vector")
        yield f"64 MiB, {name}", f"{cost.largest_mib:.0f} MiB, {duration(cost.seconds)}", "1 GiB"


def growth(folder: Path) -> Rows:
    """Copies of the default suite under other ids, so with other data."""
    entries = [
        entry
        for path in sorted(shipped_suite().rglob("*.yaml"))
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
    yield "ten times the suite", f"{slower:.1f}× the time, {larger:.1f}× the memory", "10×"


def main(*names: str) -> None:
    parts = {part.__name__: part for part in (throughput, suite, start, large, growth)}
    print(markdown_table(["what", "measured", "target"], []))
    for name in names or parts:
        with tempfile.TemporaryDirectory() as folder:
            for row in parts[name](Path(folder)):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
