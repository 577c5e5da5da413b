"""Running refkit as a user does."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parent.parent


@dataclass
class Outcome:
    status: int
    output: str
    header: dict
    results: list

    @property
    def verdicts(self):
        return {result["case"]: result["verdict"] for result in self.results}

    def __getitem__(self, case):
        (result,) = (result for result in self.results if result["case"] == case)
        return result


def outcome(status, output, folder):
    path = Path(folder) / "results.jsonl"
    header, *results = map(json.loads, path.read_bytes().splitlines()) if path.exists() else [{}]
    return Outcome(status, output, header, results)


def run_module(module, *arguments, cwd, out="reports"):
    """`python -m MODULE`, with the results that it leaves under `cwd`."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
    done = subprocess.run(
        [sys.executable, "-m", module, *map(str, arguments)],
        cwd=cwd,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
    )
    return outcome(done.returncode, done.stdout, Path(cwd) / out)
