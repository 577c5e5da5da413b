"""Render and open a report of 100,000 results with 5,000 failures.

    python -m benchmarks.large_report

The failures are real and all different, from a spoilt backend's run of the shipped cases. Its
passes are repeated under new names: shared by eight backends, then all distinct on one.
"""

import random
import subprocess
import sys
import tempfile
import time
import zlib
from contextlib import redirect_stdout
from itertools import cycle, islice
from pathlib import Path

import msgspec
import numpy as np
from msgspec.structs import replace
from playwright.sync_api import sync_playwright

from refkit import Backend, Layer
from refkit.cli import main as refkit
from refkit.core.dtypes import Array
from refkit.ops import compute
from refkit.runner.runs import BackendInfo, Run, read_run
from tests.report.browser import launch

RESULTS, FAILURES = 100_000, 5_000


class Spoilt(Backend):
    """Wrong on about half of the layers, in one of three ways."""

    def run_layer(self, layer: Layer, inputs: list[Array]) -> list[Array]:
        y, *others = compute(layer, inputs)
        way = zlib.crc32(str(layer).encode()) % 5
        if y.ndim and y.size and way < 3:
            y = np.flip(y, -1).copy() if way == 0 else y.copy()
            y[..., -1:] = 0 if way == 1 else y[..., :1]
        return [y, *others]


def real_results(folder: Path) -> Run:
    backend = "--backend=benchmarks.large_report:Spoilt"
    refkit(["run", "cases/ops", backend, "--in-process", f"--out={folder}"])
    return read_run(folder / "results.jsonl")


def enlarged(run: Run, backends: int) -> Run:
    labels = [f"backend-{number}" for number in range(backends)]
    failures = [result for result in run.results if result.is_problem]
    passes = [result for result in run.results if result.outline and not result.is_problem]
    failures, results = random.sample(failures, FAILURES), []
    for number, label in enumerate(labels):
        results += [replace(result, backend=label) for result in failures[number::backends]]
        for index, result in enumerate(islice(cycle(passes), (RESULTS - FAILURES) // backends)):
            case = f"{result.case}[{index // len(passes)}]"
            micros = round(random.uniform(0.5, 2) * result.micros)
            results.append(replace(result, case=case, backend=label, micros=micros))
    infos = tuple(BackendInfo(label, label, "1.0") for label in labels)
    return Run(replace(run.header, backends=infos), sorted(results, key=lambda r: r.case))


def measure(run: Run, folder: Path) -> None:
    stored = folder / "results.jsonl"
    stored.write_bytes(msgspec.json.Encoder().encode_lines([run.header, *run.results]))
    start = time.perf_counter()
    command = [sys.executable, "-m", "refkit", "report", str(stored), f"--out={folder}"]
    assert subprocess.run(command, capture_output=True).returncode == 1
    rendered, page_file = time.perf_counter() - start, folder / "index.html"
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        start = time.perf_counter()
        page.goto(page_file.as_uri())
        page.wait_for_selector("#rows li")
        opened = time.perf_counter()
        page.locator("#rows a").first.click()
        page.wait_for_selector("dialog .bars")
        detailed = time.perf_counter()
    print(
        f"{len(run.header.backends)} backend(s): `refkit report` {rendered:.1f} s, "
        f"{page_file.stat().st_size / 1e6:.1f} MB, opens in {opened - start:.2f} s, "
        f"first failure in {detailed - opened:.2f} s"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        with redirect_stdout(None):
            real = real_results(Path(scratch))
        for count in (8, 1):
            measure(enlarged(real, count), Path(scratch))
