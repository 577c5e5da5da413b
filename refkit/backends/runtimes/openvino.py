"""OpenVINO, through its ONNX reader."""

import os

from refkit.backends.base import Runnable
from refkit.backends.runtimes.onnx_base import OnnxBackend
from refkit.backends.runtimes.telemetry import import_without_telemetry
from refkit.core.dtypes import BFLOAT16, Array
from refkit.core.errors import RefkitError, unknown

ov = import_without_telemetry("openvino")


class OpenVinoBackend(OnnxBackend):
    version = ov.__version__

    def __init__(self, device: str = "CPU") -> None:
        self._core, self._device = ov.Core(), device
        if device != "CPU" and device not in (available := self._core.available_devices):
            raise RefkitError(unknown("device", device, available))
        # The default computes float32 layers in 16 bits where the device is faster that way.
        self._config: dict[str, object] = {"EXECUTION_MODE_HINT": "ACCURACY"}
        if device == "CPU":
            self._config["INFERENCE_NUM_THREADS"] = int(os.environ.get("REFKIT_THREADS") or 0)
            # Each worker would pin its threads to the same cores.
            self._config["ENABLE_CPU_PINNING"] = False

    def load(self, model: bytes) -> Runnable:
        compiled = self._core.compile_model(
            self._core.read_model(model), self._device, self._config
        )
        request = compiled.create_infer_request()

        def run(inputs: list[Array]) -> list[Array]:
            for tensor, array in zip(request.input_tensors, inputs, strict=True):
                _view(tensor)[...] = array
            request.infer()
            return [_view(tensor).copy() for tensor in request.output_tensors]

        return run


def _view(tensor: "ov.Tensor") -> Array:  # type: ignore[name-defined]
    # OpenVINO labels the bits of a bfloat16 tensor as float16.
    return tensor.data.view(BFLOAT16) if tensor.element_type == ov.Type.bf16 else tensor.data
