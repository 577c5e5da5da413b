"""OpenVINO, through its ONNX reader."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from refkit.backends.base import Noted, Runnable
from refkit.backends.runtimes.onnx_base import OnnxBackend
from refkit.backends.runtimes.products import is_product
from refkit.backends.runtimes.refusals import failure, refusal_pattern
from refkit.backends.runtimes.settings import switch, thread_setting
from refkit.backends.runtimes.telemetry import import_without_telemetry
from refkit.core.dtypes import (
    BFLOAT16,
    FLOAT4_E2M1FN,
    FLOAT8_E4M3FN,
    FLOAT8_E5M2,
    FLOAT16,
    FLOAT32,
    INT4,
    UINT4,
    UINT8,
    Array,
)
from refkit.core.errors import RefkitError, unknown
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.core.spelling import OLDEST_OPSET, USUAL_OPSETS
from refkit.formats.onnx import blocks
from refkit.formats.onnx.packing import packed, unpacked
from refkit.ops import OPS

ov = import_without_telemetry("openvino")

_REFUSAL = refusal_pattern(
    "element type must be",
    "Batch size is zero",
    "padding mode requires",
    "divided by block_size",
    "must be divisible by the block size",
    "Bad format for f8 conversion",
    "must have equal or intersecting dimensions",
    "entirely in the padding area",
    "is supported only for",
)
# These are written with a maximum or a minimum, or are defined by one.
_SELECTING = (
    *("relu", "clamp", "hard_sigmoid", "maximum", "minimum", "max", "min"),
    "L2Normalization",
)
# NumPy lacks these, so OpenVINO gives their bits another label.
_MISLABELLED = {
    "bf16": BFLOAT16,
    "f8e4m3": FLOAT8_E4M3FN,
    "f8e5m2": FLOAT8_E5M2,
    "f4e2m1": FLOAT4_E2M1FN,
    "i4": INT4,
    "u4": UINT4,
}
_NARROW_TYPES = {"bf16": "bfloat16", "f16": "float16"}
_MODE, _PRECISION = "EXECUTION_MODE_HINT", "INFERENCE_PRECISION_HINT"
# The core takes these for any device.
_CORE_PROPERTIES = ("CACHE_DIR", "ALLOW_AUTO_BATCHING", "AUTO_BATCH_TIMEOUT")
_VIRTUAL = re.compile("(AUTO|HETERO|MULTI|BATCH)(?::(.*))?")


class OpenVinoBackend(OnnxBackend):
    """Further options are the device's properties."""

    version = ov.__version__
    microsoft_operators = (
        *(blocks.PRODUCT, "Gelu", "FastGelu", "QuickGelu", "FusedConv", "FusedGemm", "FusedMatMul"),
        *("RotaryEmbedding", "GroupQueryAttention", "QLinearAdd", "QLinearMul", "QLinearSigmoid"),
        *("QLinearLeakyRelu", "QLinearSoftmax", "QLinearAveragePool", "QLinearConcat"),
    )
    # Its reader refuses no opset, and takes a later operator for the last version that it has.
    opsets = range(OLDEST_OPSET, USUAL_OPSETS.stop)
    takes_dynamic_shapes = True

    def __init__(
        self, device: str = "CPU", defaults: bool | str = False, **properties: str
    ) -> None:
        self._core, self._device = ov.Core(), device
        members = _members(self._core, device)
        _check_properties(self._core, {_VIRTUAL.sub(r"\1", device), *members}, properties)
        settings = {}
        if not switch("defaults", defaults):
            # The default computes float32 layers in 16 bits where the device is faster that way.
            settings[_MODE] = "ACCURACY"
            if device == "CPU":
                # Each worker would pin its threads to the same cores.
                settings["ENABLE_CPU_PINNING"] = "NO"
                settings |= thread_setting("INFERENCE_NUM_THREADS", defaults)
        self.settings = settings | properties
        if properties or members != [device]:
            self._try_settings()
        self._lossy = self.settings.get(_MODE) != "ACCURACY"
        precisions = {properties.get(_PRECISION, "").lower()}
        if self._lossy and _PRECISION not in properties:
            precisions = {self._core.get_property(x, _PRECISION).get_type_name() for x in members}
        self._narrow_type: Any = next((v for k, v in _NARROW_TYPES.items() if k in precisions), "")

    def _try_settings(self) -> None:
        """Compile a tiny model, so that a bad setting stops the run and does not fail each case."""
        x = ov.opset13.parameter([1], ov.Type.f32)
        try:
            model = ov.Model([ov.opset13.relu(x)], [x])
            self._core.compile_model(model, self._device, self.settings)
        except RuntimeError as error:
            raise RefkitError(str(error).strip().rpartition("\n")[2]) from None

    def has_custom_operator(self, op: str) -> bool:
        return False

    def numerics(self, layer: Layer) -> Numerics:
        declared = self._at_full_precision(layer)
        mixed = is_product(layer) and layer.inputs[0].is_float and layer.inputs[1].quantized
        declared = replace(declared, quantizes_activations=mixed and self._lossy)
        if not self._narrow_type:
            return declared
        narrow = self._narrow_type
        return replace(declared, operands=narrow, accumulator=narrow, flushes_subnormals=True)

    def _at_full_precision(self, layer: Layer) -> Numerics:
        result = layer.outputs[0]
        pools_maximum = layer.variant == "max"
        clamps = getattr(layer.attrs, "clamp", None) is not None
        selects = clamps or (layer.variant or layer.op) in _SELECTING
        narrow = result.dtype in (FLOAT16, BFLOAT16)
        usual, floats = super().numerics(layer), any(x.is_float for x in layer.operands)
        return replace(
            usual,
            # ONNX does not say which operand a comparison with NaN selects.
            nan_unspecified=usual.nan_unspecified or (selects and floats),
            # A maximum starts from the lowest finite value.
            clamps_infinities=pools_maximum and result.is_float,
            flushes_subnormals=_flushes(layer),
            # Layers that are fused keep their intermediate results in float32.
            elides_conversions=narrow and OPS[layer.op].converts,
        )

    def load(self, model: bytes) -> Runnable:
        try:
            network = self._core.read_model(model)
            compiled = self._core.compile_model(network, self._device, self.settings)
        except RuntimeError as error:
            raise failure(str(error), _REFUSAL, "OpenVINO") from None
        request = compiled.create_infer_request()

        def run(inputs: list[Array]) -> list[Array]:
            for tensor, array in zip(request.input_tensors, inputs, strict=True):
                tensor.shape = array.shape
                _bytes(tensor)[...] = packed(array)
            request.infer()
            return list(map(_to_array, request.output_tensors))

        if not _VIRTUAL.fullmatch(self._device):
            return run
        return Noted(run, f"ran on {', '.join(compiled.get_property('EXECUTION_DEVICES'))}")


def _members(core: Any, device: str) -> list[str]:
    """The physical devices that a name such as GPU.1, AUTO or HETERO:GPU,CPU may run on."""
    virtual = _VIRTUAL.fullmatch(device)
    # Listing devices loads every plugin.
    available = ["CPU"] if device == "CPU" else core.available_devices
    if virtual and not virtual[2]:
        return available
    # A batch size follows in parentheses, and a dash leaves a device out.
    names = re.sub(r"\(\d+\)", "", virtual[2] if virtual else device).split(",")
    # GPU is GPU.0, and a lone device is listed without its number.
    known = [*available, *(x.removesuffix(".0") for x in available)]
    for name in (name.removeprefix("-") for name in names):
        if name.removesuffix(".0") not in known:
            raise RefkitError(unknown("device", name, (*known, "AUTO", "HETERO:A,B")))
    return [name for name in names if not name.startswith("-")] or available


def _check_properties(core: Any, devices: set[str], properties: Iterable[str]) -> None:
    for name in properties:
        listed = (core.get_property(each, "SUPPORTED_PROPERTIES") for each in sorted(devices))
        writable = [key for own in listed for key, access in own.items() if "W" in access]
        if name not in (known := ("device", "defaults", *_CORE_PROPERTIES, *writable)):
            raise RefkitError(unknown("option", name, known))


def _flushes(layer: Layer) -> bool:
    """Whether OpenVINO flushes this layer's subnormals.

    It clears subnormal float32 constants, and the processor's bfloat16 instructions have no
    subnormals.
    """
    cleared = any(info.constant and info.dtype == FLOAT32 for info in layer.operands)
    return cleared or (layer.outputs[0].dtype == BFLOAT16 and not OPS[layer.op].moves)


def _bytes(tensor: Any) -> Array:
    return tensor.data.reshape(-1).view(UINT8)


def _to_array(tensor: Any) -> Array:
    dtype = _MISLABELLED.get(tensor.element_type.get_type_name(), tensor.data.dtype)
    return unpacked(_bytes(tensor).copy(), dtype, tuple(tensor.shape))
