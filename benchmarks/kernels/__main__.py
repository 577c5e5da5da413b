"""Prints, as Markdown, the vector backend's speed over that of the fastest peer."""

import argparse
import os
from contextlib import closing
from statistics import geometric_mean

from benchmarks.kernels import cases, ggml_peer, transformer_cases
from benchmarks.kernels.layers import multiply_adds
from benchmarks.kernels.measuring import OURS, Measurement, blas_peak, measure
from benchmarks.kernels.peers import PEERS
from benchmarks.timing import duration, markdown_table
from refkit import Layer, load_backend

TUNING, HELD_OUT = (
    cases.TUNING | transformer_cases.TUNING,
    cases.HELD_OUT | transformer_cases.HELD_OUT,
)
# Above the first, a call's own cost hardly counts. Above the second, threads repay.
_MEDIUM_SECONDS, _LONG_SECONDS = 20e-6, 100e-6


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.kernels", description=__doc__)
    add, cores = parser.add_argument, sorted({1, os.cpu_count() or 1})
    add("--tuning", action="store_true", help="time the tuning set, not the held-out one")
    add("--group", nargs="+", choices=HELD_OUT, default=list(HELD_OUT))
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
        f"{result.of_copy:.0%}",
        f"{products / ours / peak:.0%}" if products else "",
    ]


_SUMMARY_HEADER = (
    *("geometric means", "threads", "layers", "speed", "of copy"),
    *(f"speed above {duration(_MEDIUM_SECONDS)}", f"worst above {duration(_LONG_SECONDS)}"),
)


def _summary_row(group: str, threads: int, found: list[Measurement]) -> list[object]:
    every, medium, long = (
        [m.speed for m in found if m.seconds[OURS] > least]
        for least in (0, _MEDIUM_SECONDS, _LONG_SECONDS)
    )
    return [
        *(group, threads, len(found), f"{geometric_mean(every):.2f}×"),
        f"{geometric_mean(m.of_copy for m in found):.0%}",
        f"{geometric_mean(medium):.2f}×" if medium else "",
        f"{min(long):.2f}×" if long else "",
    ]


def main() -> None:
    options, summary = _options(), []
    chosen = TUNING if options.tuning else HELD_OUT
    if not ggml_peer.FOLDER:
        print("REFKIT_TEST_GGML names no build of ggml, so only the system's can take part.\n")
    for threads in options.threads:
        peak = blas_peak(threads)
        print(f"## {threads} thread(s)\n\nBLAS peak: {2 * peak / 1e9:.0f} GFLOP/s.\n")
        results: dict[str, list[Measurement]] = {group: [] for group in options.group}
        with closing(load_backend(f"vector?threads={threads}")) as backend:
            for group, found in results.items():
                rows = []
                for model, layer in chosen[group]:
                    if any(text in (name := _name(model, layer)) for text in options.k):
                        found.append(measure(layer, backend, threads))
                        rows.append(_case_row(name, layer, found[-1], peak))
                if rows:
                    header = [group, OURS, *PEERS, "speed", "of copy", "of BLAS"]
                    print(markdown_table(header, rows), end="\n\n", flush=True)
        summary += [_summary_row(name, threads, found) for name, found in results.items() if found]
    print("## Summary\n")
    print(markdown_table(_SUMMARY_HEADER, summary))


if __name__ == "__main__":
    main()
