"""ONNX's own runner with its node cases, on ONNX Runtime: `python -m benchmarks.onnx_runner JOBS`.

It is set up for speed: the cases are made once and shared among forked processes, and no session
starts threads. It prints how many cases ran, and how many of them passed.
"""

import importlib
import multiprocessing
import sys
import unittest
import warnings
from functools import partial

import onnx.backend.test

from refkit.backends.runtimes.telemetry import import_without_telemetry

warnings.simplefilter("ignore")
import_without_telemetry("onnxruntime").set_default_logger_severity(4)
_backend = importlib.import_module("onnxruntime.backend")
_backend.prepare = partial(_backend.prepare, intra_op_num_threads=1)
# Its other classes fetch models.
_NodeTest = onnx.backend.test.BackendTest(_backend, __name__).test_cases["OnnxBackendNodeModelTest"]
_NAMES = [name for name in vars(_NodeTest) if name.endswith("_cpu")]


def _run(names: list[str]) -> tuple[int, int]:
    result = unittest.TestSuite(map(_NodeTest, names)).run(unittest.TestResult())
    ran = result.testsRun - len(result.skipped)
    return ran, ran - len(result.errors) - len(result.failures)


def main(jobs: int) -> None:
    with multiprocessing.get_context("fork").Pool(jobs) as pool:
        counts = pool.map(_run, [_NAMES[job::jobs] for job in range(jobs)])
    print("ran {}, passed {}".format(*map(sum, zip(*counts, strict=True))))


if __name__ == "__main__":
    main(int(sys.argv[1]))
