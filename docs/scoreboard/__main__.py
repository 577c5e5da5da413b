"""Write the findings' pages. Results that are named, whole runs or shards, are stored first.

Usage: python -m docs.scoreboard [RESULTS]...
"""

import sys
from pathlib import Path

from docs.scoreboard.pages import pages
from docs.scoreboard.record import records, store
from refkit.runner.runs import read_run

for record in records(read_run(Path(name)) for name in sys.argv[1:]):
    store(record)
    print(f"{record.backend}: {len(record.untraced):,} untraced", *record.untraced, sep="\n  ")
for path, text in pages().items():
    path.write_text(text, encoding="utf-8")
