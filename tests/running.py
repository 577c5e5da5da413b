"""Running refkit as a user does."""

import json
import os
import resource
import signal
import subprocess
import sys
import time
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

    @property
    def stable(self):
        """The results without their timings."""
        return [
            {k: v for k, v in r.items() if k not in ("seconds", "micros")} for r in self.results
        ]

    def __getitem__(self, case):
        (result,) = (result for result in self.results if result["case"] == case)
        return result


def outcome(status, output, folder):
    path = Path(folder) / "results.jsonl"
    # A killed run may leave half a line after the last whole one.
    lines = path.read_bytes().split(b"\n")[:-1] if path.exists() else [b"{}"]
    header, *results = map(json.loads, lines)
    return Outcome(status, output, header, results)


def start_module(module, *arguments, cwd, limits=None):
    """`python -m MODULE` in a process group of its own, under these resource limits."""

    def prepare():
        # A shell's background jobs, such as CI, start with Ctrl-C ignored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        for kind, limit in (limits or {}).items():
            resource.setrlimit(kind, (limit, limit))

    environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
    if limits:
        # Python would keep bytecode that a limit on file sizes has cut short.
        environment["PYTHONDONTWRITEBYTECODE"] = "1"
    return subprocess.Popen(
        [sys.executable, "-m", module, *map(str, arguments)],
        cwd=cwd,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=prepare,
        process_group=0,
    )


def finish(process, folder):
    try:
        output, _ = process.communicate(timeout=600)
    finally:
        process.kill()
    return outcome(process.returncode, output, folder)


def run_module(module, *arguments, cwd, out="reports", limits=None):
    """`python -m MODULE`, with the results that it leaves under `cwd`."""
    return finish(start_module(module, *arguments, cwd=cwd, limits=limits), Path(cwd) / out)


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
