"""Prints, as Markdown, the vector backend's speed over that of the fastest peer."""

import argparse
import os
from contextlib import closing
from statistics import geometric_mean

from benchmarks.kernels.cases import HELD_OUT, TARGETS, TUNING
from benchmarks.kernels.layers import multiply_adds
from benchmarks.kernels.measuring import COPY, OURS, Measurement, blas_peak, measure
from benchmarks.kernels.peers import PEERS
from benchmarks.timing import duration, markdown_table
from refkit import Layer, load_backend

# No case in which we take longer than this may fall below the floor.
_LONG_SECONDS, _FLOOR = 100e-6, 0.4


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.kernels", description=__doc__)
    add, cores = parser.add_argument, sorted({1, os.cpu_count() or 1})
    add("--tuning", action="store_true", help="time the tuning set, not the held-out one")
    add("--group", nargs="+", choices=TARGETS, default=list(TARGETS))
    add("-k", nargs="+", default=[""], metavar="TEXT", help="cases whose name has any of these")
    add("--threads", nargs="+", type=int, default=cores, help="default: one, and all cores")
    return parser.parse_args()


def _name(model: str, layer: Layer) -> str:
    x, y = layer.inputs[0], layer.outputs[0]
    shapes = ", ".join("×".join(map(str, info.shape)) for info in layer.inputs[:2])
    types = x.dtype if x.dtype == y.dtype else f"{x.dtype} to {y.dtype}"
    return " ".join(filter(None, (f"{model}: {layer.op}", layer.variant, str(types), shapes)))


def _case_row(name: str, layer: Layer, result: Measurement, peak: float) -> list[str]:
    ours, products = result.seconds[OURS], multiply_adds(layer)
    return [
        name,
        *(result.absent.get(each) or duration(result.seconds[each]) for each in (OURS, *PEERS)),
        f"{result.speed:.2f}×",
        f"{result.seconds[COPY] / ours:.0%}",
        f"{products / ours / peak:.0%}" if products else "",
    ]


def _summary_rows(results: dict[str, list[Measurement]], threads: int) -> list[list[object]]:
    rows = [
        (f"{group}: geometric mean", found, geometric_mean, TARGETS[group])
        for group, found in results.items()
    ]
    long = [m for found in results.values() for m in found if m.seconds[OURS] > _LONG_SECONDS]
    rows.append((f"worst case above {duration(_LONG_SECONDS)}", long, min, _FLOOR))
    return [
        [what, threads, len(found), f"{combine(m.speed for m in found):.2f}×", f"{target:g}×"]
        for what, found, combine, target in rows
        if found
    ]


def main() -> None:
    options, summary = _options(), []
    cases = TUNING if options.tuning else HELD_OUT
    for threads in options.threads:
        peak = blas_peak(threads)
        print(f"## {threads} thread(s)\n\nBLAS peak: {2 * peak / 1e9:.0f} GFLOP/s.\n")
        results: dict[str, list[Measurement]] = {group: [] for group in options.group}
        with closing(load_backend(f"vector?threads={threads}")) as backend:
            for group, found in results.items():
                rows = []
                for model, layer in cases[group]:
                    if any(text in (name := _name(model, layer)) for text in options.k):
                        found.append(measure(layer, backend, threads))
                        rows.append(_case_row(name, layer, found[-1], peak))
                if rows:
                    header = [group, OURS, *PEERS, "speed", "of copy", "of BLAS"]
                    print(markdown_table(header, rows), end="\n\n", flush=True)
        summary += _summary_rows(results, threads)
    print("## Summary\n")
    print(markdown_table(["", "threads", "cases", "speed", "target"], summary))


if __name__ == "__main__":
    main()
