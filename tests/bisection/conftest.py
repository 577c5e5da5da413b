from importlib.util import find_spec

from tests.needs import missing

for name in ("onnx", "onnxruntime", "ai_edge_litert"):
    if not find_spec(name):
        missing(f"needs {name}")
