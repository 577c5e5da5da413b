"""Prints, as Markdown, the vector backend's speed over that of the fastest peer."""

import argparse
import os
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from benchmarks.kernels import cases, ggml_peer, transformer_cases
from benchmarks.kernels.measuring import blas_peak, call_seconds, measure
from benchmarks.kernels.tables import Timed, group_table, replace_figures, summary_table
from benchmarks.timing import duration
from refkit import Layer, load_backend

TUNING, HELD_OUT = (
    cases.TUNING | transformer_cases.TUNING,
    cases.HELD_OUT | transformer_cases.HELD_OUT,
)
_DOCS, _EACH_LAYER = Path(__file__).parents[2] / "docs", "## Each layer"


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.kernels", description=__doc__)
    add, cores = parser.add_argument, sorted({1, os.cpu_count() or 1})
    add("--tuning", action="store_true", help="time the tuning set, not the held-out one")
    add("--group", nargs="+", choices=HELD_OUT, default=list(HELD_OUT))
    add("-k", nargs="+", default=[""], metavar="TEXT", help="cases whose name has any of these")
    add("--threads", nargs="+", type=int, default=cores, help="default: one, and all cores")
    add("--write", action="store_true", help="put the tables in the docs too")
    return parser.parse_args()


def _name(model: str, layer: Layer) -> str:
    x, y = layer.inputs[0], layer.outputs[0]
    shapes = ", ".join("×".join(map(str, info.shape)) for info in layer.inputs[:2])
    types = x.dtype if x.dtype == y.dtype else f"{x.dtype} to {y.dtype}"
    return " ".join(filter(None, (f"{model}: {layer.op}", layer.variant, str(types), shapes)))


def _passes(groups: list[str]) -> Iterator[tuple[str, str, bool]]:
    """A title, a group, and whether the peers are judged.

    The fastest peers quantize the activations of a block product, which default numerics forbid.
    """
    for group in groups:
        yield group, group, False
        if group.startswith("blocks"):
            yield f"{group}, judged", group, True


def main() -> None:
    options, parts, groups = _options(), list[str](), {}
    chosen, threads = TUNING if options.tuning else HELD_OUT, options.threads

    def report(text: str) -> None:
        parts.append(text)
        print(text, end="\n\n", flush=True)

    if ggml_peer.FOLDER:
        # A build that cannot be loaded must not seem to decline every layer.
        ggml_peer.loaded()
    else:
        print("REFKIT_TEST_GGML names no build of ggml, so only the system's can take part.\n")
    peak = blas_peak(threads[0])
    report(f"On {threads[0]} thread(s), where NumPy's BLAS reaches {2 * peak / 1e9:.0f} GFLOP/s.")
    with ExitStack() as stack:
        backends = {
            count: stack.enter_context(closing(load_backend(f"vector?threads={count}")))
            for count in threads
        }
        for title, group, judges in _passes(options.group):
            layers = [
                Timed(name, layer, measure(layer, backends, judges))
                for model, layer in chosen[group]
                for name in [_name(model, layer)]
                if any(text in name for text in options.k)
            ]
            if layers:
                groups[title] = layers
                report(group_table(title, layers, peak))
        call = call_seconds(backends[threads[0]])
    if not groups:
        raise SystemExit("no layer has such a name")
    table = summary_table(groups, threads)
    summary = f"{table}\n\nA call on one element takes {duration(call)}."
    print(summary)
    if options.write:
        layers_text = "\n\n".join([_EACH_LAYER, *parts])
        replace_figures(_DOCS / "reference/timings.md", _EACH_LAYER, "## ", layers_text)
        replace_figures(_DOCS / "performance.md", "| threads: ", "`core` is", summary)


if __name__ == "__main__":
    main()
