"""OpenVINO, through its ONNX reader."""

from dataclasses import replace
from typing import Any

from refkit.backends.base import Runnable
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


class OpenVinoBackend(OnnxBackend):
    version = ov.__version__
    microsoft_operators = (
        *(blocks.PRODUCT, "Gelu", "FastGelu", "QuickGelu", "FusedConv", "FusedGemm", "FusedMatMul"),
        *("RotaryEmbedding", "GroupQueryAttention", "QLinearAdd", "QLinearMul", "QLinearSigmoid"),
        *("QLinearLeakyRelu", "QLinearSoftmax", "QLinearAveragePool", "QLinearConcat"),
    )
    # Its reader refuses no opset, and takes a later operator for the last version that it has.
    opsets = range(OLDEST_OPSET, USUAL_OPSETS.stop)
    takes_dynamic_shapes = True

    def __init__(self, device: str = "CPU", defaults: bool | str = False) -> None:
        self._core, self._device = ov.Core(), device
        if device != "CPU" and device not in (available := self._core.available_devices):
            raise RefkitError(unknown("device", device, available))
        self.settings, self._defaults = {}, switch("defaults", defaults)
        if not self._defaults:
            # The default computes float32 layers in 16 bits where the device is faster that way.
            self.settings = {"EXECUTION_MODE_HINT": "ACCURACY"}
        if device == "CPU" and not self._defaults:
            # Each worker would pin its threads to the same cores.
            self.settings |= {"ENABLE_CPU_PINNING": "NO"}
            self.settings |= thread_setting("INFERENCE_NUM_THREADS", defaults)
        precision = self._core.get_property(device, "INFERENCE_PRECISION_HINT")
        self._narrow_type: Any = _NARROW_TYPES.get(precision.get_type_name())

    def has_custom_operator(self, op: str) -> bool:
        return False

    def numerics(self, layer: Layer) -> Numerics:
        declared = self._at_full_precision(layer)
        if not self._defaults:
            return declared
        mixed = is_product(layer) and layer.inputs[0].is_float and layer.inputs[1].quantized
        declared = replace(declared, quantizes_activations=mixed)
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

        return run


def _flushes(layer: Layer) -> bool:
    """It clears subnormal constants, and the processor's bfloat16 instructions have none."""
    cleared = any(info.constant and info.dtype == FLOAT32 for info in layer.operands)
    return cleared or (layer.outputs[0].dtype == BFLOAT16 and not OPS[layer.op].moves)


def _bytes(tensor: Any) -> Array:
    return tensor.data.reshape(-1).view(UINT8)


def _to_array(tensor: Any) -> Array:
    dtype = _MISLABELLED.get(tensor.element_type.get_type_name(), tensor.data.dtype)
    return unpacked(_bytes(tensor).copy(), dtype, tuple(tensor.shape))
