"""python -m benchmarks.bisection FOLDER... [-k TEXT]

The folders hold MiniLM as minilm_fp32.onnx, minilm_fp16.onnx and minilm_q4.onnx, and an int8
MobileNetV2 as mobilenet_v2*.tflite. Each row is one whole `refkit bisect`.
"""

import argparse
import importlib
import json
import re
import sys
import tempfile
from pathlib import Path

from benchmarks.processes import measure

MOST_NODES, MOST_COMPILATIONS = 12, 80
_THREE = "mask variance residual"
# By model: the bugs. A comma joins those of one compiler, and "none" is a correct one.
RUNS = {
    "minilm_fp32.onnx": f"none {_THREE} gelu tf32 scale_twice open_axes crash hang mask,variance",
    "minilm_fp16.onnx": f"none {_THREE} gelu bias_tail transposed",
    "minilm_q4.onnx": f"none {_THREE} stale_scale bias_tail",
    "mobilenet_v2*.tflite": "none residual padding_side lost_bias last_channel truncation "
    "padding_side,lost_bias",
}


def row(model: Path, bugs: list[str]) -> tuple[str, bool]:
    """A line of the table, and whether each bug has a small piece of its own."""
    module = f"benchmarks.bisection.{model.suffix[1:]}_compiler"
    blamed = importlib.import_module(module).blamed
    with tempfile.TemporaryDirectory() as out:
        options = ["--backend", f"{module}:Compiler?bugs={','.join(bugs)}", "--out", out]
        options += ["--timeout", "10"] * ("hang" in bugs)
        cost = measure("refkit", "bisect", model, *options, worst=1)
        pieces = sorted(Path(out).rglob(f"model{model.suffix}"), key=lambda x: len(x.parts))
        sizes = [len(json.loads(x.with_name("case.json").read_text())["nodes"]) for x in pieces]
        held = sorted(bug for x in pieces for bug in bugs if blamed(bug, x.read_bytes()))
    compilations = int(re.findall(r"(\d+) compilation", cost.output)[-1])
    whole = re.findall(r"its error is (\S+) times", cost.output) or ["-"]
    found = len(pieces) == len(bugs) and held == sorted(bugs)
    met = found and max(sizes, default=0) <= MOST_NODES and compilations <= MOST_COMPILATIONS
    cells = [model.name, ", ".join(bugs) or "none", whole[0], " + ".join(map(str, sizes)) or "-"]
    cells += [str(compilations), f"{cost.seconds:.0f}", f"{cost.cpu_seconds:.0f}"]
    if not met:
        print(cost.output, file=sys.stderr)
    return f"| {' | '.join(cells)} | {cost.total_mib:.0f} | {'yes' if met else 'NO'} |", met


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("-k", default="", help="only rows that match, as 'fp32.* (none|mask)$'")
    options, all_met = parser.parse_args(), True
    print("| model | bugs | whole | nodes | compilations | s | CPU s | MiB | met |")
    print("|---" * 9 + "|")
    for pattern, runs in RUNS.items():
        for bugs in (bugs for bugs in runs.split() if re.search(options.k, f"{pattern} {bugs}")):
            models = [path for folder in options.folders for path in folder.glob(pattern)]
            if not models:
                sys.exit(f"no folder has {pattern}")
            line, met = row(models[0], [] if bugs == "none" else bugs.split(","))
            print(line, flush=True)
            all_met &= met
    return int(not all_met)


if __name__ == "__main__":
    sys.exit(main())
