"""The time, memory and disk space that importing a model takes.

Run as `python -m benchmarks.import_memory MODEL...`, on Linux. It prints the table of
docs/reference/timings.md, and exits 1 if a model takes 1 GiB more than its file's size.
"""

import json
import sys
import tempfile
from pathlib import Path

from benchmarks.processes import measure
from benchmarks.timing import markdown_table

MOST_MIB = 1024


def main(*models: str) -> int:
    rows, excess = [], 0.0
    for model in map(Path, models):
        with tempfile.TemporaryDirectory() as folder:
            cost = measure("refkit", "import", model, "--out", folder)
            summary = json.loads(Path(folder, "summary.json").read_text())
            written = sum(path.stat().st_size for path in Path(folder).rglob("*")) / 2**20
        size, peak = model.stat().st_size / 2**20, max(cost.total_mib, cost.largest_mib)
        figures = (size, summary["layers"], written, peak)
        rows.append([model.stem, *(f"{x:,.0f}" for x in (*figures, cost.cpu_seconds))])
        excess = max(excess, peak - size)
    heads = ["model", "file, MiB", "layers", "written, MiB", "peak MiB", "CPU seconds"]
    print(markdown_table(heads, rows))
    return int(excess > MOST_MIB)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
