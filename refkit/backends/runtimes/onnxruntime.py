"""ONNX Runtime, on the CPU or on one named execution provider."""

import ctypes
import re
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx.parser

from refkit.backends.base import Runnable
from refkit.backends.runtimes.onnx_base import MICROSOFT_OPERATORS, OnnxBackend
from refkit.backends.runtimes.onnxruntime_providers import CPU, Provider
from refkit.backends.runtimes.refusals import checked_runs, refusal_pattern
from refkit.backends.runtimes.settings import passed_on, refuse_misspelt, switch, thread_setting
from refkit.backends.runtimes.telemetry import import_without_telemetry
from refkit.core.dtypes import ELEMENT_TYPES, FLOAT16, UINT8, Array, same_bits
from refkit.core.errors import Inexpressible, RefkitError, Unsupported, unknown
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.formats.onnx import blocks
from refkit.formats.onnx.opsets import OPSETS, element_type, ir_version, type_text
from refkit.formats.onnx.packing import packed, unpacked
from refkit.ops import OPS

ort = import_without_telemetry("onnxruntime")
_errors = ort.capi.onnxruntime_pybind11_state
_Level = ort.GraphOptimizationLevel

_FATAL = 4
_THREADS, _LEVEL = "intra_op_num_threads", "graph_optimization_level"
_OPTIONS = ("provider", "library", "device", "defaults", "optimizer")
_ATTRIBUTES = [k for k, v in vars(ort.SessionOptions).items() if isinstance(v, property) and v.fset]
_ENTRIES = ("session.", "ep.", "optimization.", "mlas.")
# ONNX Runtime's words, and those of a plugin that checks for itself.
_FALLBACK = re.compile("fallback to CPU EP has been explicitly disabled|disabled CPU EP fallback")
_LOAD_ERRORS = (
    *(_errors.NotImplemented, _errors.Fail, _errors.EPFail, _errors.InvalidGraph),
    *(_errors.InvalidArgument, _errors.RuntimeException),
)
_WIDE_PADDING = "Pad should be smaller than kernel"
_REFUSAL = refusal_pattern(
    "zero point must be a scalar",
    "may be too large for stride",
    "padding values must be non-negative",
    "(Batch size|length) must be greater than 0",
    # Older versions have these limits too.
    "is not currently registered",
    "zero point of per-channel filter must be same",
    r"X.shape\[axis:\] must be larger than 1",
    "num_heads must be provided if rotary_embedding_dim",
)
_IN_NUMPY = {type_text(dtype) for dtype, element in ELEMENT_TYPES.items() if element.in_numpy}
_BEFORE = "ONNX Runtime's optimizer {} before a provider is asked"
_PROBE = '<ir_version: %d, opset_import: ["": %d]> probe (float x) => (float y) { y = Abs(x) }'


class OnnxRuntimeBackend(OnnxBackend):
    """With `provider` or `library`, a model that needs the CPU provider for any node is declined.

    A further option is an attribute of `SessionOptions`, an entry of its configuration if it has a
    dot, or else the provider's.
    """

    version = ort.__version__
    microsoft_operators = MICROSOFT_OPERATORS
    _blames_optimizer = False
    takes_dynamic_shapes = True

    def __init__(
        self,
        provider: str | None = None,
        library: str | None = None,
        device: str | None = None,
        defaults: bool | str = False,
        optimizer: bool | str = True,
        **options: str,
    ) -> None:
        attributes = {k: options.pop(k) for k in list(options) if k in _ATTRIBUTES}
        entries = {k: options.pop(k) for k in list(options) if "." in k}
        for name in entries:
            if not name.startswith(_ENTRIES):
                raise RefkitError(unknown("option", name, (f"{x}NAME" for x in _ENTRIES)))
        is_cpu = library is None and provider in (None, CPU)
        refuse_misspelt(options, (*_OPTIONS, *_ATTRIBUTES), passes_on=not is_cpu)
        self._chosen = Provider(provider, library, device, options)
        self._provider, self.version = self._chosen.name, self.version + self._chosen.version
        if not switch("optimizer", optimizer):
            attributes[_LEVEL] = _Level.ORT_DISABLE_ALL.name
        attributes = thread_setting(_THREADS, defaults) | attributes
        self._attributes = {name: _attribute(name, text) for name, text in attributes.items()}
        self._level = self._attributes.get(_LEVEL)
        # Idle threads would take the cores from the reference.
        self._settings = (
            {} if switch("defaults", defaults) else {"session.intra_op.allow_spinning": "0"}
        )
        self._settings |= entries
        self.opsets = range(OPSETS[0], next(filter(_loads, reversed(OPSETS))) + 1)
        probe = self._session(_probe(OPSETS[0]))
        if self._provider not in probe.get_providers():
            raise RefkitError(f"ONNX Runtime lists {self._provider}, but cannot load it")
        if not is_cpu:
            self._settings["session.disable_cpu_ep_fallback"] = "1"
        self.settings = attributes | self._settings | passed_on(options, self._chosen.library)

    def has_custom_operator(self, op: str) -> bool:
        """A build may have a vendor's operators compiled in."""
        operator, schemas = OPS[op].onnx_operator, _errors.get_all_operator_schema()
        return bool(operator and any((each.domain, each.name) == operator[:2] for each in schemas))

    def numerics(self, layer: Layer) -> Numerics:
        usual = super().numerics(layer)
        # ONNX does not say what a NaN does to a maximum or a minimum of many.
        selects = layer.variant in ("max", "min") and layer.inputs[0].is_float
        return replace(
            usual,
            nan_unspecified=usual.nan_unspecified or selects,
            # A float16 layer runs in float32, and a Cast that would only feed it is removed.
            elides_conversions=OPS[layer.op].converts and layer.outputs[0].dtype == FLOAT16,
            quantizes_activations=self._provider == CPU
            and self._level not in (_Level.ORT_DISABLE_ALL, _Level.ORT_ENABLE_BASIC)
            and _activation_blocks(layer),
        )

    def prepare_model(self, model: bytes) -> Runnable:
        """A user's model is judged as it would run, with whatever the optimizer makes of it."""
        self._blames_optimizer = True
        try:
            return self.load(model)
        finally:
            self._blames_optimizer = False

    def load(self, model: bytes) -> Runnable:
        as_it_runs = self._provider == CPU or self._blames_optimizer
        check_rewrite = None if as_it_runs else _rewrite_check(model)
        try:
            loaded = _runnable(self._session(model))
        except _LOAD_ERRORS as error:
            if reason := self._refusal(model):
                raise Unsupported(reason) from None
            if self._provider != CPU or not (reason := _stated_refusal(error)):
                raise
            # Folding constants runs their kernel, which may refuse them as written too.
            loaded = partial(_refuse, reason)
        if self._provider != CPU:
            return checked_runs(loaded, check_rewrite) if check_rewrite else loaded

        def run(inputs: list[Array]) -> Sequence[Array]:
            try:
                return loaded(inputs)
            except Unsupported as refusal:
                # This raises the refusal again, unless the kernel was the optimizer's choice.
                _runnable(self._session(model, _Level.ORT_DISABLE_ALL))(inputs)
                raise RuntimeError(f"it runs as written, but not optimized: {refusal}") from None

        return run

    def _refusal(self, model: bytes) -> str:
        """Why it refuses the model as written. What only an optimizer broke is an error."""
        # A provider picks its nodes after the basic optimizers. Later ones may break the CPU's.
        level = _Level.ORT_DISABLE_ALL if self._provider == CPU else _Level.ORT_ENABLE_BASIC
        try:
            self._session(model, level)
        except _errors.NotImplemented as error:
            reason = str(error).partition("NOT_IMPLEMENTED : ")[2].partition(" node with name")[0]
            return reason.strip() or "ONNX Runtime has not implemented it"
        except _LOAD_ERRORS as error:
            if _FALLBACK.search(str(error)):
                return f"{self._provider} leaves a node to the CPU"
            if _WIDE_PADDING in str(error):
                return "ONNX Runtime pads a pool by less than its window"
            if self._provider == CPU:
                return _stated_refusal(error)
        return ""

    def _session(self, model: bytes, level: Any = None) -> Any:
        options = ort.SessionOptions()
        for name, value in self._attributes.items():
            setattr(options, name, value)
        if level is not None:
            options.graph_optimization_level = level
        for key, value in self._settings.items():
            options.add_session_config_entry(key, value)
        return self._chosen.session(model, options)


def _stated_refusal(error: Exception) -> str:
    """Its last words, without the place in the source, if they are a refusal."""
    message = re.split(r"Status Message: |Exception during \w+: | : \d+ : \w+ : ", str(error))[-1]
    return message.rpartition("was false. ")[2].strip() if _REFUSAL.search(message) else ""


def _refuse(reason: str, inputs: list[Array]) -> Sequence[Array]:
    raise Unsupported(reason)


def _attribute(name: str, text: str) -> object:
    """The value for an attribute of `SessionOptions`, which has the type of its default."""
    default = getattr(ort.SessionOptions(), name)
    if isinstance(default, bool):
        return switch(name, text)
    if members := getattr(type(default), "__members__", None):
        if text.upper() not in members:
            raise RefkitError(unknown(name, text, members))
        return members[text.upper()]
    if isinstance(default, int) and not text.removeprefix("-").isdecimal():
        raise RefkitError(f"{name} is a whole number; got {text!r}")
    return type(default)(text)


def _probe(opset: int) -> bytes:
    return onnx.parser.parse_model(_PROBE % (ir_version(opset), opset)).SerializeToString()


def _loads(opset: int) -> bool:
    """It refuses an opset that is newer than itself."""
    options = ort.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, _FATAL
    try:
        ort.InferenceSession(_probe(opset), options, [CPU])
    except (_errors.Fail, _errors.InvalidArgument):
        return False
    return True


def _activation_blocks(layer: Layer) -> bool | int:
    """Whether the optimizer makes a product a MatMulNBits that quantizes its float input.

    One that the writer has made does not.
    """
    # With a bias it is a Gemm, which is left alone.
    if layer.op not in ("FullyConnected", "BatchMatMul") or len(layer.inputs) > 2:
        return False
    x, weights = layer.inputs
    if not (x.is_float and weights.has_integer_codes and weights.constant and weights.rank == 2):
        return False
    if not (size := weights.block_size):
        return True
    fuses = size in blocks.BLOCK_SIZES and weights.axis == 1 and weights.offset is None
    return fuses and not blocks.fits_product(layer) and size


def _rewrite_check(model: bytes) -> Callable[[list[Array]], None] | None:
    """The basic optimizers run before a provider sees a model, and their work is not its own.

    This raises `Inexpressible` if they break the model or leave nothing of it. If they rewrite it,
    the result does so for inputs on which the rewrite changes what the CPU computes.
    """
    written, optimized = (
        _on_cpu(model, _Level.ORT_DISABLE_ALL),
        _on_cpu(model, _Level.ORT_ENABLE_BASIC),
    )
    if written and not optimized:
        raise Inexpressible(_BEFORE.format("breaks the model"))
    if optimized and all(node.op_type == "Identity" for node in optimized.nodes):
        raise Inexpressible(_BEFORE.format("leaves nothing to compute"))
    if not written or not optimized or written.nodes == optimized.nodes:
        return None

    def check(inputs: list[Array]) -> None:
        if not all(map(same_bits, written.run(inputs), optimized.run(inputs))):
            raise Inexpressible(_BEFORE.format("changes the result"))

    return check


class _OnCpu(NamedTuple):
    run: Runnable
    nodes: list[onnx.NodeProto]


def _on_cpu(model: bytes, level: Any) -> _OnCpu | None:
    """The model as the CPU provider runs it at a level of optimization, if it loads."""
    options = ort.SessionOptions()
    options.graph_optimization_level, options.intra_op_num_threads = level, 1
    options.log_severity_level = _FATAL
    with tempfile.TemporaryDirectory() as folder:
        options.optimized_model_filepath = path = str(Path(folder, "model.onnx"))
        try:
            session = ort.InferenceSession(model, options, [CPU])
        except Exception:  # Its errors have no common base.
            return None
        return _OnCpu(_runnable(session), list(onnx.load(path).graph.node))


def _runnable(session: Any) -> Runnable:
    names = [each.name for each in session.get_inputs()]
    in_numpy = all(x.type in _IN_NUMPY for x in (*session.get_inputs(), *session.get_outputs()))

    def run(inputs: list[Array]) -> list[Array]:
        feeds = dict(zip(names, inputs if in_numpy else map(_to_value, inputs), strict=True))
        try:
            if in_numpy:
                return session.run(None, feeds)
            return list(map(_to_array, session.run_with_ort_values(None, feeds)))
        except Exception as error:  # Its errors have no common base.
            # Some kernels look at their types only when they run.
            if "Status Message: " in str(error) and (reason := _stated_refusal(error)):
                raise Unsupported(reason) from None
            raise

    return run


# ONNX Runtime's NumPy interface lacks the types of ml_dtypes, so those travel as their bytes.
def _to_value(array: Array) -> Any:
    if ELEMENT_TYPES[array.dtype].in_numpy:
        return ort.OrtValue.ortvalue_from_numpy(array)
    value = ort.OrtValue.ortvalue_from_shape_and_type(array.shape, element_type(array.dtype))
    data = packed(array)
    ctypes.memmove(value.data_ptr(), data.ctypes.data, data.size)
    return value


def _to_array(value: Any) -> Array:
    dtype = onnx.helper.tensor_dtype_to_np_dtype(value.element_type())
    if ELEMENT_TYPES[dtype].in_numpy:
        return value.numpy()
    data = ctypes.string_at(value.data_ptr(), value.tensor_size_in_bytes())
    return unpacked(np.frombuffer(data, UINT8), dtype, value.shape())
