"""Spreading a run over worker processes."""

import atexit
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed

from threadpoolctl import threadpool_limits

from refkit.backends.loading import BackendChoice
from refkit.runner.bench import Bench
from refkit.runner.results import Result
from refkit.runner.settings import Settings
from refkit.suite import Case

Work = Mapping[BackendChoice, Sequence[Case]]

# A worker takes about as long to start as this many small cases take to run.
_CASES_PER_WORKER = 200
_BATCH = 32


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def share_cores(workers: int) -> None:
    """Keep this process and its backends to their share, so that workers do not slow each other."""
    share = max(1, usable_cores() // workers)
    for variable in ("REFKIT_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(variable, str(share))
    threadpool_limits(share)


def execute(
    work: Work, limits: Mapping[str, int | None], bench: Bench, jobs: int
) -> Iterator[list[Result]]:
    """Results as they arrive, a backend at a time. `limits` has each label's `max_workers`."""
    for choice, cases in work.items():
        workers = min(jobs, limits.get(choice.label) or jobs, len(cases) // _CASES_PER_WORKER)
        if workers <= 1 or bench.settings.in_process:
            yield from ([bench.run(case, choice)] for case in cases)
            continue
        # An instance that is held here would count against the backend's limit.
        bench.close()
        spawn = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(workers, spawn, _start_worker, (bench.settings, workers))
        try:
            batches = (cases[start : start + _BATCH] for start in range(0, len(cases), _BATCH))
            for done in as_completed([pool.submit(_run, batch, choice) for batch in batches]):
                yield done.result()
        finally:
            pool.shutdown(cancel_futures=True)


_bench: Bench


def _start_worker(settings: Settings, workers: int) -> None:
    global _bench
    # Ctrl-C reaches the whole process group, and the parent decides what follows.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    share_cores(workers)
    _bench = Bench(settings)
    atexit.register(_bench.close)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _run(cases: Sequence[Case], choice: BackendChoice) -> list[Result]:
    return [_bench.run(case, choice) for case in cases]
