"""ONNX's own runner with its node cases, on ONNX Runtime: a module for unittest or pytest."""

import importlib

import onnx.backend.test

from refkit.backends.runtimes.telemetry import import_without_telemetry

import_without_telemetry("onnxruntime").set_default_logger_severity(4)
_runner = onnx.backend.test.BackendTest(importlib.import_module("onnxruntime.backend"), __name__)
# Its other classes fetch models.
OnnxBackendNodeModelTest = _runner.test_cases["OnnxBackendNodeModelTest"]
for _name in [name for name in vars(OnnxBackendNodeModelTest) if name.endswith("_cuda")]:
    delattr(OnnxBackendNodeModelTest, _name)
