"""The time and memory to import MobileNetV2 and to run its cases on LiteRT.

Run as `python -m benchmarks.import_mobilenet MODEL [OPTION]...`, on Linux. The options go to
`refkit run`. It prints the table of docs/reference/timings.md, and exits 1 over 20 seconds or
1 GiB.
"""

import sys
import tempfile

from benchmarks.processes import measure
from benchmarks.timing import markdown_table

MOST_SECONDS, MOST_MIB = 20, 1024


def main(model: str, *options: str) -> int:
    with tempfile.TemporaryDirectory() as folder:
        cases, reports = f"{folder}/cases", f"{folder}/reports"
        costs = {
            "import": measure("refkit", "import", model, "--out", cases),
            "run": measure("refkit", "run", cases, "--backend=litert", "--out", reports, *options),
        }
    rows = [
        [f"`{name}`", f"{cost.seconds:.1f}", f"{cost.cpu_seconds:.1f}", f"{cost.total_mib:.0f}"]
        for name, cost in costs.items()
    ]
    print(markdown_table(["command", "seconds", "CPU seconds", "peak MiB"], rows))
    seconds, peak = sum(c.seconds for c in costs.values()), max(c.total_mib for c in costs.values())
    return int(seconds > MOST_SECONDS or peak > MOST_MIB)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
