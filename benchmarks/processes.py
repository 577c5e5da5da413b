"""The time and memory of a whole command, on Linux."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

_SAMPLE_SECONDS = 0.1


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    # The peak of the largest process, and of all together, where shared pages count for each.
    largest_mib: float
    total_mib: float
    output: str


def measure(*arguments: object, environment: Mapping[str, str] = {}, worst: int = 0) -> Cost:
    """Run `python -m ARGUMENTS` and return its cost. Its exit status must not exceed `worst`."""
    command = [sys.executable, "-m", *map(str, arguments)]
    start, cpu_start, largest, total = time.perf_counter(), _cpu_seconds(), 0.0, 0.0
    with subprocess.Popen(
        command,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        while True:
            with suppress(subprocess.TimeoutExpired):
                output, _ = process.communicate(timeout=_SAMPLE_SECONDS)
                break
            sizes = list(_memory(process.pid))
            largest = max(largest, *(peak for _, peak in sizes), 0)
            total = max(total, sum(now for now, _ in sizes))
    if not 0 <= process.returncode <= worst:
        sys.exit(f"{output}\n{' '.join(command)} ended with status {process.returncode}")
    return Cost(time.perf_counter() - start, _cpu_seconds() - cpu_start, largest, total, output)


def _cpu_seconds() -> float:
    return os.times().children_user + os.times().children_system


def _memory(process: int) -> Iterator[tuple[float, float]]:
    """The resident MiB, now and at their peak, of a process and of each below it."""
    with suppress(FileNotFoundError, ProcessLookupError, KeyError):
        lines = Path(f"/proc/{process}/status").read_text().splitlines()
        status = dict(line.split()[:2] for line in lines if line.startswith("Vm"))
        yield int(status["VmRSS:"]) / 1024, int(status["VmHWM:"]) / 1024
        for children in Path(f"/proc/{process}/task").glob("*/children"):
            for child in children.read_text().split():
                yield from _memory(int(child))
