"""Drawing cases and running them, here or in worker processes."""

import multiprocessing
import time
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field

from refkit.backends.loading import BackendChoice
from refkit.runner.bench import Bench
from refkit.runner.search.causes import Traits, outward_traits
from refkit.runner.search.failures import Failure, Target
from refkit.suite.drawing import draw_case

SKIPPED = "skipped"
_BATCH = 50


@dataclass(frozen=True)
class Plan:
    seed: int
    ops: tuple[str, ...]
    count: int
    # By `time.time`, which workers share.
    deadline: float


@dataclass
class Batch:
    verdicts: Counter[str] = field(default_factory=Counter)
    failures: list[Failure] = field(default_factory=list)


def try_cases(
    target: Target, plan: Plan, workers: int, avoided: Callable[[], Sequence[Traits]]
) -> Generator[Batch, None, None]:
    """In the order of drawing. A case that has all of any traits in `avoided()` is not run."""
    size = 1 if workers <= 1 else _BATCH

    def tasks() -> Iterator[tuple[object, ...]]:
        for start in range(0, plan.count, size):
            if time.time() > plan.deadline:
                return
            yield target.choice, plan, range(start, min(start + size, plan.count)), avoided()

    if workers <= 1:
        yield from (_try_batch(target.bench, *task) for task in tasks())  # type: ignore[arg-type]
        return
    from refkit.runner.schedule import worker_pool

    pending: deque[Future[Batch]] = deque()
    with worker_pool(target.bench.settings, workers) as submit:
        try:
            for task in tasks():
                pending.append(submit(_try_batch, *task))
                if len(pending) > 4 * workers:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except BaseException:
            # A batch may be waiting on a backend that hangs.
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


def _try_batch(
    bench: Bench, choice: BackendChoice, plan: Plan, indices: range, avoided: Sequence[Traits]
) -> Batch:
    batch, target = Batch(), Target(bench, choice)
    for index in indices:
        if time.time() > plan.deadline:
            break
        case = draw_case(plan.seed, index, plan.ops)
        if avoided and any(map(outward_traits(case.blueprint).issuperset, avoided)):
            batch.verdicts[SKIPPED] += 1
            continue
        result = target.run(case)
        batch.verdicts[result.verdict] += 1
        if result.is_problem:
            batch.failures.append(Failure(case.blueprint, result))
    return batch
