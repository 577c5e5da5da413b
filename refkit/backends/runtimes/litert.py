"""LiteRT: with XNNPACK or another delegate, with its optimized kernels, or its reference ones."""

import ctypes
import platform
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import ai_edge_litert
from ai_edge_litert.interpreter import Interpreter, OpResolverType, load_delegate

from refkit.backends.base import Noted, Ruling, Runnable
from refkit.backends.remote.client import DEFAULT_TIMEOUT, RemoteBackend
from refkit.backends.runtimes.refusals import KERNEL_REFUSALS, failure, refusal_pattern
from refkit.backends.runtimes.settings import passed_on, refuse_misspelt, thread_setting
from refkit.backends.runtimes.tflite_base import TfliteBackend
from refkit.backends.runtimes.tflite_numerics import (
    has_clamp,
    kernel_name,
    optimized_numerics,
    reference_numerics,
)
from refkit.core.dtypes import FLOAT16, FLOAT32, Array
from refkit.core.errors import RefkitError, Unsupported
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.formats.tflite.writer import is_widened
from refkit.graph import Graph
from refkit.ops import OPS, axes_of

_REFUSAL = refusal_pattern(
    *KERNEL_REFUSALS,
    # A kernel's check of its first input's type. That of weights or a bias would be our mistake.
    r"\b(input->|input_|data_|lhs_data->)type [!=]= kTfLite",
    r"quantize\.cc:\d+ output->type == kTfLite",
    r"l2norm\.cc:\d+ output->type == kTfLite",
    r"is_supported_type was not true",
    # An older release has no kernel for this version of an operator.
    r"Didn't find op for builtin opcode",
    # The reductions refuse a type without a word.
    r"^Node number \d+ \((MEAN|SUM|REDUCE_\w+)\) failed to prepare",
)
# XNNPACK ends these and products with vector minima and maxima, even with nothing to clamp to.
_XNNPACK_CLAMPING = ("average", "relu", "clamp")
# These have no polynomial and no long sum, so in float16 they only round their steps.
_XNNPACK_STEPWISE_OPS = ("ElementwiseBinary", "BatchNormalization", "Prelu")
_XNNPACK_STEPWISE = ("relu", "clamp", "abs", "square", "leaky_relu", "linear", "hard_swish")


class LiteRtReferenceBackend(TfliteBackend):
    """The reference kernels, which NPU teams compare with. They are no exact oracle."""

    version = ai_edge_litert.__version__
    full_range_weights = True
    _resolver = OpResolverType.BUILTIN_REF
    _delegates: tuple[Any, ...] = ()
    takes_dynamic_shapes = True

    def __init__(self, defaults: bool | str = False) -> None:
        self.settings = thread_setting("num_threads", defaults)
        self._threads = int(self.settings.get("num_threads", 1))
        # The resolver is what the backend's name asks for, so `defaults` leaves it.
        if self._resolver != OpResolverType.AUTO:
            self.settings |= {"experimental_op_resolver_type": self._resolver.name}

    def has_custom_operator(self, op: str) -> bool:
        return False

    def numerics(self, layer: Layer) -> Numerics:
        return reference_numerics(layer)

    def load(self, model: bytes) -> Runnable:
        with _declining():
            interpreter = Interpreter(
                model_content=model,
                experimental_op_resolver_type=self._resolver,
                experimental_delegates=list(self._delegates),
                num_threads=self._threads,
            )
            interpreter.allocate_tensors()
        sources = {x["index"]: tuple(x["shape"]) for x in interpreter.get_input_details()}
        results = [tensor["index"] for tensor in interpreter.get_output_details()]

        def run(inputs: list[Array]) -> list[Array]:
            shapes = dict(zip(sources, (array.shape for array in inputs), strict=True))
            if shapes != sources:
                with _declining():
                    for index, shape in shapes.items():
                        interpreter.resize_tensor_input(index, shape, strict=True)
                    interpreter.allocate_tensors()
                sources.update(shapes)
            for index, array in zip(sources, inputs, strict=True):
                interpreter.set_tensor(index, array)
            with _declining():
                interpreter.invoke()
            return list(map(interpreter.get_tensor, results))

        return Noted(run, self._remark(interpreter))

    def _remark(self, interpreter: Any) -> str:
        return ""


class LiteRtBuiltinBackend(LiteRtReferenceBackend):
    """The optimized kernels, without XNNPACK."""

    # Arm's kernels add two products of bytes in 16 bits, as the format lets them.
    full_range_weights = platform.machine() == "x86_64"
    _resolver = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES

    def numerics(self, layer: Layer) -> Numerics:
        return optimized_numerics(layer)


class LiteRtBackend(LiteRtBuiltinBackend):
    """XNNPACK, or the external delegate in the library `delegate`, which gets any other options."""

    _without_delegate: RemoteBackend | None = None

    def __init__(
        self, delegate: str | None = None, defaults: bool | str = False, **options: str
    ) -> None:
        refuse_misspelt(options, ("delegate", "defaults"), passes_on=delegate is not None)
        library = Path(delegate or "").expanduser()
        if delegate is not None:
            # A bare name that is no file here is left to the system's search for libraries.
            library = library.absolute() if "/" in delegate or library.is_file() else library
            self._delegates = (_delegate(library, options),)
            self.full_range_weights = False
            self.version += f" with {library.name}"
            # LiteRT may undo a delegate to resize a model, and its own kernels would then run.
            self.takes_dynamic_shapes = False
            # In a process of its own, since it may abort.
            self._without_delegate = RemoteBackend.isolating("litert-builtin", DEFAULT_TIMEOUT)
        else:
            self._resolver = OpResolverType.AUTO
        super().__init__(defaults)
        self.settings = {**self.settings, **passed_on(options, library)}

    def prepare(self, graph: Graph) -> Runnable:
        """LiteRT prepares its own kernels before it asks a delegate, which is not to blame."""
        own_error = _error_in_preparing(self._without_delegate, graph)
        try:
            return super().prepare(graph)
        except RuntimeError as error:
            if own_error and str(error).partition("\n")[0] in own_error:
                raise Unsupported(f"LiteRT fails without the delegate too: {error}") from None
            raise

    def close(self) -> None:
        if self._without_delegate:
            self._without_delegate.close()

    def numerics(self, layer: Layer) -> Numerics:
        if self._delegates:
            # A delegate may match the reference kernels bit for bit.
            return reference_numerics(layer)
        declared, name, y = super().numerics(layer), kernel_name(layer), layer.outputs[0]
        copies = OPS[layer.op].moves or name == "nearest" or OPS[layer.op].converts
        dtype = FLOAT32 if y.is_float and is_widened(layer) else y.dtype
        if copies or dtype not in (FLOAT32, FLOAT16):
            return declared
        clamps = axes_of(layer).multiplies or name in _XNNPACK_CLAMPING or has_clamp(layer)
        stepwise = layer.op in _XNNPACK_STEPWISE_OPS or name in _XNNPACK_STEPWISE
        return replace(
            declared,
            flushes_subnormals=True,
            nan_unspecified=declared.nan_unspecified or clamps,
            accumulator="float16" if dtype == FLOAT16 and not stepwise else "float32",
        )

    def _remark(self, interpreter: Any) -> str:
        left = ", ".join(_undelegated(interpreter))
        if left and self._delegates:
            raise Unsupported(f"the delegate left {left} to the CPU")
        return left and f"XNNPACK left {left} to the builtin kernels"


def _delegate(library: Path, options: dict[str, str]) -> Any:
    try:
        # After a failure here, LiteRT's own wrapper would also raise from its destructor.
        ctypes.CDLL(str(library)).tflite_plugin_create_delegate  # noqa: B018
        return load_delegate(str(library), options)
    except (OSError, AttributeError) as error:
        raise RefkitError(f"not an external delegate that can be loaded: {error}") from None
    except ValueError as error:
        given = f", with the options {', '.join(options)}" if options else ""
        reason = str(error).partition("\n")[2].strip() or "it gave no reason"
        raise RefkitError(f"{library.name} did not start{given}: {reason}") from None


def _error_in_preparing(backend: RemoteBackend | None, graph: Graph) -> str:
    """The message, if there is one. Raises `Unsupported` if the process does not survive."""
    try:
        if backend:
            backend.prepare(graph)
    except Ruling as ruling:
        if ruling.verdict == "crash":
            raise Unsupported("LiteRT's own kernel aborts before the delegate is asked") from None
        return ruling.message
    except Unsupported:
        pass
    return ""


def _undelegated(interpreter: Any) -> list[str]:
    """The operators that the outputs come from, where no delegate took them."""
    # LiteRT has no public query. It lists a delegate's nodes after those that they replace.
    nodes = interpreter._get_ops_details()
    needed = {tensor["index"] for tensor in interpreter.get_output_details()}
    writers = {tensor: node for node in nodes for tensor in node["outputs"]}
    pending, names = list(needed), set()
    while pending:
        if node := writers.pop(pending.pop(), None):
            names.add(node["op_name"])
            pending.extend(node["inputs"])
    return sorted(names - {"DELEGATE"})


@contextmanager
def _declining() -> Iterator[None]:
    try:
        yield
    except (RuntimeError, ValueError) as error:
        raise failure(str(error), _REFUSAL, "LiteRT") from None
