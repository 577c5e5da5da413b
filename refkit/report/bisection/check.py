"""Run the model in this folder, and say whether its outputs are acceptable. Needs no refkit.

    python check.py [onnxruntime | openvino | litert]

For another runtime, change `run`. case.json lists the files.
"""

import json
import os
import sys
from pathlib import Path
from typing import Any

import numpy as np

HERE = Path(__file__).parent


def run(runtime: str, model: str, inputs: list[Any]) -> list[Any]:
    os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
    if runtime == "onnxruntime":
        import onnxruntime

        session = onnxruntime.InferenceSession(model, providers=["CPUExecutionProvider"])
        names = [each.name for each in session.get_inputs()]
        return session.run(None, dict(zip(names, inputs, strict=True)))
    if runtime == "openvino":
        sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
        import openvino

        compiled = openvino.Core().compile_model(model, "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"})
        return list(compiled(inputs).to_tuple())
    if runtime == "litert":
        from ai_edge_litert.interpreter import Interpreter

        interpreter = Interpreter(model)
        interpreter.allocate_tensors()
        for details, x in zip(interpreter.get_input_details(), inputs, strict=True):
            interpreter.set_tensor(details["index"], x)
        interpreter.invoke()
        return [interpreter.get_tensor(each["index"]) for each in interpreter.get_output_details()]
    sys.exit(__doc__)


def read(tensor: dict[str, Any], role: str) -> Any:
    path = HERE / tensor[role]
    if path.suffix == ".pb":
        import onnx

        return onnx.numpy_helper.to_array(onnx.load_tensor(str(path)))
    dtype = {"noise": "float32", "nan": "bool"}.get(role, tensor["dtype"])
    return np.fromfile(path, dtype).reshape(tensor["shape"])


def problem(output: dict[str, Any], got: Any) -> str:
    """Every element lies between low and high, and error over noise is small on the whole."""
    true = read(output, "file")
    if got.size != true.size or (got.shape != true.shape and true.size > 1):
        return f"its shape is {list(got.shape)}, not {list(true.shape)}"
    got = got.reshape(true.shape)
    if "low" not in output:
        return ""
    inside = (read(output, "low") <= got) & (got <= read(output, "high"))
    if "nan" in output:
        inside |= read(output, "nan") & np.isnan(got)
    if not inside.all():
        at = tuple(map(int, np.argwhere(~inside)[0]))
        return (
            f"{np.sum(~inside)} elements are out of bounds; {list(at)} is {got[at]}, not {true[at]}"
        )
    if "noise" in output:
        noise = read(output, "noise").astype(float)
        errors = (got.astype(float) - true.astype(float))[noise > 0] / noise[noise > 0]
        if errors.size and (ratio := np.sqrt(np.mean(errors**2))) > output["limit"]:
            return f"its error is {ratio:.3g} times its noise; the limit is {output['limit']:.3g}"
    return ""


def main() -> int:
    case = json.loads((HERE / "case.json").read_text("utf-8"))
    runtime = sys.argv[1] if sys.argv[1:] else case["runtime"]
    results = run(runtime, str(HERE / case["model"]), [read(x, "file") for x in case["inputs"]])
    problems = [problem(*pair) for pair in zip(case["outputs"], results, strict=True)]
    for output, text in zip(case["outputs"], problems, strict=True):
        right = "acceptable" if "low" in output else "it has no bounds"
        print(f"{runtime}: {output['name']}: {text or right}")
    return int(any(problems))


if __name__ == "__main__":
    sys.exit(main())
