"""The benchmark's Markdown: a table for each group of layers, and one for all groups."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

from benchmarks.kernels.layers import multiply_adds
from benchmarks.kernels.measuring import OURS, Measurement
from benchmarks.kernels.peers import PEERS
from benchmarks.timing import duration, markdown_table
from refkit import Layer

# In seconds. Above the first a call's own cost hardly counts; above the second threads help.
_MEDIUM_SECONDS, _LONG_SECONDS = 20e-6, 100e-6


@dataclass(frozen=True)
class Timed:
    name: str
    layer: Layer
    by_threads: dict[int, Measurement]


def group_table(group: str, layers: list[Timed], blas_peak: float) -> str:
    """The peers' times, and the shares, are those for the first count of threads."""
    first, *others = layers[0].by_threads

    def row(timed: Timed) -> list[str]:
        found, products = timed.by_threads[first], multiply_adds(timed.layer)
        more = (timed.by_threads[threads] for threads in others)
        return [
            timed.name,
            *(found.absent.get(each) or duration(found.seconds[each]) for each in (OURS, *PEERS)),
            f"{found.speed:.2f}×",
            f"{found.of_copy:.0%}",
            f"{products / found.seconds[OURS] / blas_peak:.0%}" if products else "",
            *(f"{duration(each.seconds[OURS])}, {each.speed:.2f}×" for each in more),
        ]

    header = [group, OURS, *PEERS, "speed", "of copy", "of BLAS"]
    return markdown_table(header + [f"{threads} threads" for threads in others], map(row, layers))


def _speed(found: list[Measurement], least: float, of: Callable[[list[float]], float]) -> str:
    speeds = [each.speed for each in found if each.seconds[OURS] > least]
    return f"{of(speeds):.2f}×" if speeds else "–"


_FIGURES: dict[str, Callable[[list[Measurement]], str]] = {
    "speed": lambda found: _speed(found, 0, geometric_mean),
    f"above {duration(_MEDIUM_SECONDS)}": lambda found: _speed(
        found, _MEDIUM_SECONDS, geometric_mean
    ),
    f"worst above {duration(_LONG_SECONDS)}": lambda found: _speed(found, _LONG_SECONDS, min),
    "of copy": lambda found: f"{geometric_mean(each.of_copy for each in found):.0%}",
}


def summary_table(groups: dict[str, list[Timed]], threads: list[int]) -> str:
    """Each cell has a figure for each count of threads."""

    def row(group: str, layers: list[Timed]) -> list[object]:
        columns = [[timed.by_threads[count] for timed in layers] for count in threads]
        return [group, len(layers), *(" / ".join(map(f, columns)) for f in _FIGURES.values())]

    header = f"threads: {' / '.join(map(str, threads))}", "layers", *_FIGURES
    return markdown_table(header, map(row, groups, groups.values()))


def replace_figures(page: Path, first: str, following: str, text: str) -> None:
    """Replace the lines from the one that starts with `first` up to the `following` one."""
    old = page.read_text(encoding="utf-8")
    start = old.index(f"\n{first}")
    end = old.index(f"\n{following}", start + 1)
    page.write_text(f"{old[:start]}\n{text}\n{old[end:]}", encoding="utf-8")
