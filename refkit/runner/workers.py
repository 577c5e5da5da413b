"""Worker processes that each hold a runner, and that never outlive this one."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

from refkit.core.errors import RefkitError
from refkit.core.machine import usable_cores
from refkit.diagnosis.results import Result
from refkit.runner.case_runner import CaseRunner
from refkit.runner.settings import Settings

# A worker takes about as long to start as this many small cases take to run.
CASES_PER_WORKER = 200
_THREAD_VARIABLES = ("REFKIT_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS")

_Task = TypeVar("_Task")
_Outcome = TypeVar("_Outcome")


@dataclass(frozen=True)
class _Closed:
    results: list[Result]


def share_cores(workers: int) -> None:
    """Keep this process and its backends to their share, so that workers do not slow each other."""
    share = max(1, usable_cores() // workers)
    for variable in _THREAD_VARIABLES:
        os.environ.setdefault(variable, str(share))
    threadpool_limits(share)


@contextmanager
def threads_for_backends(count: int) -> Iterator[None]:
    """Backends that start meanwhile get so many threads, in place of their share."""
    earlier = {name: os.environ[name] for name in _THREAD_VARIABLES if name in os.environ}
    os.environ.update(dict.fromkeys(_THREAD_VARIABLES, str(count)))
    try:
        yield
    finally:
        for name in _THREAD_VARIABLES:
            os.environ.pop(name, None)
        os.environ.update(earlier)


def in_workers(
    perform: Callable[[CaseRunner, _Task], Iterable[_Outcome]],
    tasks: Iterable[_Task],
    settings: Settings,
    count: int,
    closed: Callable[[list[Result]], _Outcome],
) -> Generator[_Outcome, None, None]:
    """Whatever `perform` yields for each task, as it arrives. Closing this ends the workers.

    `closed` makes an outcome of what went wrong while a worker's backends were closing.
    """
    spawn, waiting = multiprocessing.get_context("spawn"), iter(tasks)
    processes, busy = [], []
    try:
        for _ in range(count):
            ours, theirs = spawn.Pipe()
            with theirs:
                process = spawn.Process(target=_work, args=(theirs, perform, settings, count))
                process.start()
            processes.append(process)
            busy.append(ours)
        while busy:
            for pipe in wait(busy):
                assert isinstance(pipe, Connection)
                # A worker sends an outcome, an error, its closing report, or None to ask for a
                # task.
                if (message := pipe.recv()) is None:
                    pipe.send(next(waiting, None))
                elif isinstance(message, _Closed):
                    busy.remove(pipe)
                    yield closed(message.results)
                elif isinstance(message, RefkitError):
                    raise message
                else:
                    yield message
    except (EOFError, ConnectionError):
        raise RefkitError("a worker died, perhaps for want of memory") from None
    finally:
        for process in processes if busy else ():
            process.terminate()
        for process in processes:
            process.join()


def _work(
    parent: Connection, perform: Callable[..., Iterable[Any]], settings: Settings, workers: int
) -> None:
    # Ctrl-C reaches the whole process group, and the parent decides what follows.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    share_cores(workers)
    with (
        suppress(EOFError, ConnectionError, KeyboardInterrupt),
        closing(CaseRunner(settings)) as runner,
    ):
        parent.send(None)
        try:
            while (task := parent.recv()) is not None:
                for outcome in perform(runner, task):
                    parent.send(outcome)
                parent.send(None)
            parent.send(_Closed(runner.close()))
        except RefkitError as error:
            parent.send(error)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
