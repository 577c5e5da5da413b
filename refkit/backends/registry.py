"""The backends that can be named."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib.metadata import entry_points
from importlib.util import find_spec

ENTRY_POINT_GROUP = "refkit.backends"
# What pip is to install for each module. An extra would bring the stock runtime along, and that
# overwrites a vendor's build of the same module.
_PACKAGES = {"ai_edge_litert": "ai-edge-litert", "tflite_micro": "--pre tflite-micro"}
_FORMAT_MODULES = {"onnx": ("onnx",), "tflite": ("ai_edge_litert", "flatbuffers")}


@dataclass(frozen=True)
class Registration:
    target: str
    summary: str
    modules: tuple[str, ...] = ()

    @property
    def lacking(self) -> str:
        return _lacking(self.modules)


def lacking_for_format(name: str) -> str:
    """What must be installed to read or write models of this format, if anything."""
    return _lacking(_FORMAT_MODULES.get(name, ()))


def _lacking(modules: Iterable[str]) -> str:
    """What to install first, or nothing. No runtime is imported to find out."""
    missing = [name for name in modules if find_spec(name) is None]
    packages = " ".join(_PACKAGES.get(name, name) for name in missing)
    return f"needs {' and '.join(missing)}; run: pip install {packages}" if missing else ""


def _adapter(target: str, summary: str, *modules: str) -> Registration:
    return Registration(f"refkit.backends.runtimes.{target}", summary, modules)


def _tflite(target: str, summary: str, *modules: str) -> Registration:
    return _adapter(target, summary, *_FORMAT_MODULES["tflite"], *modules)


# refkit's own, which need no worker to protect the run from them.
TRUSTED = {
    "reference": Registration("refkit.backends.reference:ReferenceBackend", "NumPy in float64"),
    "vector": Registration("refkit.backends.vector:VectorBackend", "compiled vector kernels"),
}
SHIPPED = TRUSTED | {
    "onnxruntime": _adapter(
        "onnxruntime:OnnxRuntimeBackend", "ONNX Runtime", "onnx", "onnxruntime"
    ),
    "openvino": _adapter("openvino:OpenVinoBackend", "OpenVINO", "onnx", "openvino"),
    "litert": _tflite("litert:LiteRtBackend", "LiteRT with XNNPACK, or a delegate"),
    "litert-builtin": _tflite("litert:LiteRtBuiltinBackend", "LiteRT's optimized kernels"),
    "litert-ref": _tflite("litert:LiteRtReferenceBackend", "LiteRT's reference kernels"),
    "tflite-micro": _tflite("tflite_micro:TfliteMicroBackend", "TFLite Micro", "tflite_micro"),
    "onert": _tflite("onert:OnertBackend", "Samsung's onert", "onert"),
    "torch": _adapter("torch:TorchBackend", "PyTorch on the CPU", "torch"),
    "torch-cuda": _adapter("torch:TorchCudaBackend", "PyTorch on a CUDA GPU", "torch"),
    "ggml": _adapter("ggml:GgmlBackend", "ggml, from ggml?library=DIR&device=NAME"),
}


def registered() -> dict[str, Registration]:
    """The shipped backends, and then those of installed packages."""
    points = entry_points(group=ENTRY_POINT_GROUP)
    others = {p.name: Registration(p.value, p.value) for p in points if p.name not in SHIPPED}
    return SHIPPED | others
