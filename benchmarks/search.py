"""How fast shrinking is, and how many of the planted faults the search finds.

Run as `python -m benchmarks.search [CASES]`. It prints the figures of docs/fuzzing.md.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Collection
from pathlib import Path

from benchmarks.timing import markdown_table
from faults import EVERY_FAULT, FAULTS, FIELD_FAULTS
from faults.hunt import fuzz_catches
from refkit.cli.searching import open_target
from refkit.search.drawing import draw_case
from refkit.search.findings import Finding, source_elements
from refkit.search.triage import Triage

FAILURES_PER_FAULT = 8
TESTS = Path(__file__).parent.parent / "tests/search"


def time_shrinking(out: str) -> None:
    backend = f"{TESTS / 'backends.py'}:ChannelTail"
    command = ["shrink", str(TESTS / "convolution.yaml"), "--backend", backend, "--out", out]
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "refkit", *command], check=True)
    print(f"The whole command took {time.perf_counter() - start:.1f} s.\n")


def catches(count: int) -> dict[str, list[int]]:
    """The first few random cases that each fault fails."""
    caught = fuzz_catches(EVERY_FAULT.values(), count, FAILURES_PER_FAULT)

    def found(faults: Collection[str], limit: int) -> str:
        number = sum(any(index < limit for index in caught[name]) for name in faults)
        return f"{number} ({number / len(faults):.0%})"

    limits = [limit for limit in (1_000, 10_000) if limit < count] + [count]
    rows = [(f"{n:,}", found(FIELD_FAULTS, n), found(FAULTS, n)) for n in limits]
    heads = ("random cases", f"of {len(FIELD_FAULTS)} from the field", f"of {len(FAULTS)} invented")
    print(markdown_table(heads, rows), end="\n\n")
    return caught


def findings(fault: str, indices: list[int], out: str) -> list[Finding]:
    found: list[Finding] = []
    options = Namespace(
        backend=[f"faults:Faulty?name={fault}"], out=Path(out), in_process=True, ops=[]
    )
    with open_target(options, seed=0) as target:
        triage = Triage(target, found.append)
        for case in (draw_case(0, index) for index in indices):
            triage.take(case, target.run(case), seconds=30)
    return found


def main() -> None:
    with tempfile.TemporaryDirectory() as out:
        time_shrinking(out)
        caught = catches(int(sys.argv[1]) if sys.argv[1:] else 50_000)
        often = {name: cases for name, cases in caught.items() if len(cases) == FAILURES_PER_FAULT}
        results = [findings(name, cases, out) for name, cases in often.items()]
    counts = sorted(Counter(map(len, results)).items())
    print(markdown_table((f"findings from {FAILURES_PER_FAULT} failures", "faults"), counts))
    sizes = [source_elements(finding.failure.template) for found in results for finding in found]
    small = sum(size < 100 for size in sizes) / len(sizes)
    print(f"\nElements in a finding: median {statistics.median(sizes):g}; {small:.0%} under 100.")


if __name__ == "__main__":
    main()
