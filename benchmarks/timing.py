"""Timing rivals in turns, so that a change in the machine's load falls on all of them alike."""

import gc
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import repeat

Call = Callable[[], object]

_NAP, _MOST_NAPS = 0.001, 200


def interleaved(
    calls: Mapping[str, Call], rounds: int = 9, turn_seconds: float = 0.004, samples: int = 4
) -> dict[str, float]:
    """Each call's seconds: the lowest decile of its samples, since noise only adds time.

    In each round each call gets a turn: one call to warm the caches, then `samples` samples that
    together last about `turn_seconds`. A slower call is made once in each sample.
    """
    counts = {name: _calls_in(turn_seconds / samples, call) for name, call in calls.items()}
    times: dict[str, list[float]] = {name: [] for name in calls}
    gc.disable()
    try:
        for _ in range(rounds):
            for name, call in calls.items():
                _let_threads_settle()
                call()
                times[name] += [_seconds_each(call, counts[name]) for _ in range(samples)]
    finally:
        gc.enable()
    return {name: sorted(seconds)[len(seconds) // 10] for name, seconds in times.items()}


def _seconds_each(call: Call, count: int) -> float:
    start = time.perf_counter()
    for _ in repeat(None, count):
        call()
    return (time.perf_counter() - start) / count


def _calls_in(seconds: float, call: Call) -> int:
    return max(1, round(seconds / min(_seconds_each(call, 1) for _ in range(3))))


def _let_threads_settle() -> None:
    """Thread pools spin for a while after their work, and would take cores from the next call."""
    for _ in range(_MOST_NAPS):
        others = time.process_time() - time.thread_time()
        time.sleep(_NAP)
        if time.process_time() - time.thread_time() - others < _NAP / 10:
            return


def duration(seconds: float) -> str:
    """Three figures, in the unit that suits them."""
    unit, size = next((u for u in (("s", 1), ("ms", 1e-3)) if seconds >= u[1]), ("µs", 1e-6))
    return f"{float(f'{seconds / size:.3g}'):g} {unit}"


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
