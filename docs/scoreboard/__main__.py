"""Write the findings' pages. Results that are named, whole runs or shards, are stored first."""

import argparse
from pathlib import Path

from docs.scoreboard.catalog import OPENVINO_CAP
from docs.scoreboard.pages import pages
from docs.scoreboard.record import records, store
from refkit.runner.runs import read_run

parser = argparse.ArgumentParser("python -m docs.scoreboard", description=__doc__)
parser.add_argument("results", nargs="*", type=Path)
parser.add_argument("--capped", action="store_true", help=f"OpenVINO ran under {OPENVINO_CAP}")
arguments = parser.parse_args()
for record in records(map(read_run, arguments.results), arguments.capped):
    store(record)
    print(f"{record.backend}: {len(record.untraced):,} untraced", *record.untraced, sep="\n  ")
for path, text in pages().items():
    path.write_text(text, encoding="utf-8")
