from importlib.util import find_spec

import pytest

from refkit.backends.runtimes.telemetry import import_without_telemetry
from refkit.cli import main
from tests.needs import missing
from tests.running import outcome


def _package(name, module=None):
    if not find_spec(name):
        missing(f"needs {name}")
    return import_without_telemetry(module or name)


@pytest.fixture(scope="session")
def onnx():
    return _package("onnx")


@pytest.fixture(scope="session")
def run_onnx(onnx):
    """ONNX Runtime on the nodes as they are written, with no optimizer between."""
    ort = _package("onnxruntime")

    def run(model, inputs):
        options = ort.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
        session = ort.InferenceSession(model.SerializeToString(), options)
        feeds = {each.name: x for each, x in zip(session.get_inputs(), inputs, strict=True)}
        names = [each.name for each in session.get_outputs()]
        return dict(zip(names, session.run(None, feeds), strict=True))

    return run


@pytest.fixture(scope="session")
def schema():
    return _package("ai_edge_litert", "ai_edge_litert.schema_py_generated")


@pytest.fixture(scope="session")
def run_tflite():
    """LiteRT's builtin kernels. Gives the outputs, and a function from a name to any tensor."""
    litert = _package("ai_edge_litert", "ai_edge_litert.interpreter")

    def run(model, inputs):
        interpreter = litert.Interpreter(
            model_content=model,
            experimental_preserve_all_tensors=True,
            experimental_op_resolver_type=litert.OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
        )
        sources = [each["index"] for each in interpreter.get_input_details()]
        for index, x in zip(sources, inputs, strict=True):
            interpreter.resize_tensor_input(index, x.shape)
        interpreter.allocate_tensors()
        for index, x in zip(sources, inputs, strict=True):
            interpreter.set_tensor(index, x)
        interpreter.invoke()
        numbers = {each["name"]: each["index"] for each in interpreter.get_tensor_details()}
        outputs = [interpreter.get_tensor(y["index"]) for y in interpreter.get_output_details()]
        return outputs, lambda name: interpreter.get_tensor(numbers[name])

    return run


@pytest.fixture
def save_onnx(onnx, tmp_path):
    """Saves a model, which may be given as a graph in ONNX's text form."""

    def save(model, opset=21, **options):
        if isinstance(model, str):
            opsets = f'"": {opset}, "com.microsoft": 1, "local": 1'
            model = onnx.parser.parse_model(f"<ir_version: 10, opset_import: [{opsets}]> {model}")
        onnx.save(model, tmp_path / "model.onnx", **options)
        return tmp_path / "model.onnx"

    return save


@pytest.fixture
def refkit(tmp_path, monkeypatch, capsys):
    """The command, in an empty working directory."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main(list(map(str, arguments)))
        return outcome(status, "".join(capsys.readouterr()), "reports")

    return run
