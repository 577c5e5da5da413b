"""The backends that can be named."""

from dataclasses import dataclass
from importlib.metadata import entry_points
from importlib.util import find_spec

ENTRY_POINT_GROUP = "refkit.backends"


@dataclass(frozen=True)
class Registration:
    target: str
    summary: str
    # The extra that installs the modules that it needs.
    extra: str = ""
    modules: tuple[str, ...] = ()

    @property
    def lacking(self) -> str:
        """What to install first, or nothing. No runtime is imported to find out."""
        missing = [name for name in self.modules if find_spec(name) is None]
        install = f"in refkit's checkout, run: pip install '.[{self.extra}]'"
        return f"needs {' and '.join(missing)}; {install}" if missing else ""


def _adapter(target: str, summary: str, extra: str, *modules: str) -> Registration:
    return Registration(f"refkit.backends.runtimes.{target}", summary, extra, modules)


def _tflite(target: str, summary: str, extra: str = "litert", *modules: str) -> Registration:
    return _adapter(target, summary, extra, "ai_edge_litert", *modules)


# refkit's own, which need no worker to protect the run from them.
TRUSTED = {
    "reference": Registration("refkit.backends.reference:ReferenceBackend", "NumPy in float64"),
    "vector": Registration("refkit.backends.vector:VectorBackend", "compiled vector kernels"),
}
SHIPPED = TRUSTED | {
    "onnxruntime": _adapter(
        "onnxruntime:OnnxRuntimeBackend", "ONNX Runtime", "onnxruntime", "onnx", "onnxruntime"
    ),
    "openvino": _adapter("openvino:OpenVinoBackend", "OpenVINO", "openvino", "onnx", "openvino"),
    "litert": _tflite("litert:LiteRtBackend", "LiteRT with XNNPACK, or a delegate"),
    "litert-builtin": _tflite("litert:LiteRtBuiltinBackend", "LiteRT's optimized kernels"),
    "litert-ref": _tflite("litert:LiteRtReferenceBackend", "LiteRT's reference kernels"),
    "tflite-micro": _tflite(
        "tflite_micro:TfliteMicroBackend", "TFLite Micro", "tflite-micro", "tflite_micro"
    ),
    "onert": _tflite("onert:OnertBackend", "Samsung's onert", "onert", "onert"),
    "torch": _adapter("torch:TorchBackend", "PyTorch on the CPU", "torch", "torch"),
    "torch-cuda": _adapter("torch:TorchCudaBackend", "PyTorch on a CUDA GPU", "torch", "torch"),
    "ggml": _adapter("ggml:GgmlBackend", "ggml, from ggml?library=DIR&device=NAME", ""),
}


def registered() -> dict[str, Registration]:
    """The shipped backends, and then those of installed packages."""
    points = entry_points(group=ENTRY_POINT_GROUP)
    others = {p.name: Registration(p.value, p.value) for p in points if p.name not in SHIPPED}
    return SHIPPED | others
