"""The time and memory to import MobileNetV2 and to run its cases on LiteRT.

Run as `python benchmarks/import_mobilenet.py MODEL [OPTION]...`, on Linux. The options go to
`refkit run`. It prints the table of docs/models.md, and exits 1 over 20 seconds or 1 GiB.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

MOST_SECONDS, MOST_MIB = 20, 1024
SAMPLE_SECONDS = 0.02


def resident_mib(process: int) -> float:
    """Of a process and all below it. Pages that they share count for each of them."""
    with suppress(FileNotFoundError, ProcessLookupError):
        pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
        lists = Path(f"/proc/{process}/task").glob("*/children")
        children = [int(child) for each in lists for child in each.read_text().split()]
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20 + sum(map(resident_mib, children))
    return 0


def cpu_seconds() -> float:
    return os.times().children_user + os.times().children_system


def measure(*arguments: str) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of CPU, and the peak of memory."""
    start, cpu_start, peak = time.perf_counter(), cpu_seconds(), 0.0
    command = [sys.executable, "-m", "refkit", *arguments]
    with subprocess.Popen(command, stdout=sys.stderr) as process:
        while process.poll() is None:
            peak = max(peak, resident_mib(process.pid))
            time.sleep(SAMPLE_SECONDS)
    if process.returncode:
        sys.exit(f"refkit {arguments[0]} ended with status {process.returncode}")
    return time.perf_counter() - start, cpu_seconds() - cpu_start, peak


def main(model: str, *options: str) -> int:
    with tempfile.TemporaryDirectory() as folder:
        cases, reports = f"{folder}/cases", f"{folder}/reports"
        rows = {
            "import": measure("import", model, "--out", cases),
            "run": measure("run", cases, "--backend", "litert", "--out", reports, *options),
        }
    print("| command | seconds | CPU seconds | peak MiB |\n|---|---|---|---|")
    for name, (seconds, cpu, peak) in rows.items():
        print(f"| `{name}` | {seconds:.1f} | {cpu:.1f} | {peak:.0f} |")
    times, _, peaks = zip(*rows.values(), strict=True)
    return int(sum(times) > MOST_SECONDS or max(peaks) > MOST_MIB)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
