"""ONNX Runtime and OpenVINO report their use unless they are told not to before the import."""

import importlib
import os
import sys
from typing import Any


def import_without_telemetry(name: str) -> Any:
    """The only way in which refkit imports `onnxruntime` or `openvino`."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
    # Older releases ignore the variable. Without the package, OpenVINO uses a silent stub.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    return importlib.import_module(name)
