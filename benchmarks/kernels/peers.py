"""The peers, through their own APIs. Buffers are bound once, so a timed call copies nothing."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import msgspec
import numpy as np
from ai_edge_litert.interpreter import Interpreter

from benchmarks.kernels.ggml_peer import prepare_ggml
from benchmarks.kernels.layers import aligned
from benchmarks.kernels.problem import Prepared, Problem
from benchmarks.kernels.torch_peer import prepare_torch
from refkit import TensorInfo, make_layer
from refkit.backends.runtimes.onnx_base import MICROSOFT_OPERATORS
from refkit.backends.runtimes.telemetry import import_without_telemetry
from refkit.core.dtypes import INT8, Array
from refkit.formats.onnx import write_onnx
from refkit.formats.onnx.model import element_type
from refkit.formats.tflite import write_tflite

ort, ov = map(import_without_telemetry, ("onnxruntime", "openvino"))
ort.set_default_logger_severity(4)

_TO_NCHW = (0, 3, 1, 2)


def _onnx_model(problem: Problem) -> bytes:
    return write_onnx(problem.graph, microsoft_operators=problem.operators)


def _onnxruntime(problem: Problem, threads: int) -> Prepared:
    options = ort.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.qdqisint8allowed", "1")
    session = ort.InferenceSession(_onnx_model(problem), options, ["CPUExecutionProvider"])
    binding, inputs = session.io_binding(), problem.variables
    outputs = [aligned(np.zeros(y.shape, y.dtype)) for y in problem.layer.outputs]
    for bind, ports, arrays in (
        (binding.bind_input, session.get_inputs(), inputs),
        (binding.bind_output, session.get_outputs(), outputs),
    ):
        for port, x in zip(ports, arrays, strict=True):
            bind(port.name, "cpu", 0, element_type(x.dtype), x.shape, x.ctypes.data)
    # The binding holds bare addresses, so the call keeps the arrays alive.
    return lambda _=(inputs, outputs): session.run_with_iobinding(binding), lambda: outputs


def _openvino(problem: Problem, threads: int) -> Prepared:
    # By default it computes float32 layers in bfloat16 where the processor can.
    config = {"INFERENCE_NUM_THREADS": threads, "INFERENCE_PRECISION_HINT": "f32"}
    core = ov.Core()
    model = core.read_model(_onnx_model(problem))
    compiled = core.compile_model(model, "CPU", config | {"ENABLE_CPU_PINNING": False})
    request = compiled.create_infer_request()
    for port, x in zip(request.input_tensors, problem.variables, strict=True):
        port.data.view(x.dtype)[...] = x

    def outputs() -> list[Array]:
        pairs = zip(request.output_tensors, problem.layer.outputs, strict=True)
        return [port.data.view(y.dtype) for port, y in pairs]

    return lambda: request.infer(share_outputs=True), outputs


def _litert(problem: Problem, threads: int) -> Prepared:
    interpreter = Interpreter(model_content=write_tflite(problem.graph), num_threads=threads)
    interpreter.allocate_tensors()
    for port, x in zip(interpreter.get_input_details(), problem.variables, strict=True):
        interpreter.set_tensor(port["index"], x)
    ports = interpreter.get_output_details()
    return interpreter.invoke, lambda: [interpreter.get_tensor(port["index"]) for port in ports]


def _rewritten(
    problem: Problem,
    change: Callable[[TensorInfo, Array], tuple[TensorInfo, Array]],
    expected: list[Array],
    **attrs: str,
) -> tuple[Problem, list[Array]]:
    layer, count = problem.layer, len(problem.inputs)
    infos, arrays = zip(*map(change, layer.tensors, problem.inputs + expected), strict=True)
    settings = msgspec.structs.replace(layer.attrs, **attrs)
    layer = make_layer(layer.op, infos[:count], infos[count:], settings)
    return Problem(layer, list(map(aligned, arrays[:count]))), list(arrays[count:])


def _onnx_forms(problem: Problem, expected: list[Array]) -> Iterator[tuple[Problem, list[Array]]]:
    """The same problem in both layouts, both signs of activations and both spellings of blocks."""

    def in_nchw(info: TensorInfo, x: Array) -> tuple[TensorInfo, Array]:
        if info.rank < 4 or (info.constant and problem.layer.op == "DepthwiseConvolution2d"):
            return info, x
        return info.replace(shape=x.transpose(_TO_NCHW).shape), x.transpose(_TO_NCHW)

    def unsigned(info: TensorInfo, x: Array) -> tuple[TensorInfo, Array]:
        if info.constant or not (info.quantized and info.dtype == INT8):
            return info, x
        return info.replace(dtype="uint8", zero_point=info.zero_point + 128), x.view("u1") ^ 128

    forms = [(problem, expected)]
    if getattr(problem.layer.attrs, "layout", None) == "nhwc":
        forms.append(_rewritten(problem, in_nchw, expected, layout="nchw"))
    if any(info.blocked for info in problem.layer.inputs):
        forms.append((replace(problem, operators=MICROSOFT_OPERATORS), expected))
    yield from forms
    if all(info.quantized for info in problem.layer.tensors) and problem.inputs[0].dtype == INT8:
        yield from (_rewritten(each, unsigned, outputs) for each, outputs in forms)


def _own_form(problem: Problem, expected: list[Array]) -> Iterator[tuple[Problem, list[Array]]]:
    yield problem, expected


# How each is prepared, and the forms of a problem among which it may take its fastest.
PEERS = {
    "ONNX Runtime": (_onnxruntime, _onnx_forms),
    "LiteRT": (_litert, _own_form),
    "OpenVINO": (_openvino, _onnx_forms),
    "PyTorch": (prepare_torch, _own_form),
    "ggml": (prepare_ggml, _own_form),
}
