import numpy as np
from onnx.reference import ReferenceEvaluator
from onnx.reference.op_run import OpRun

import refkit


class Snake(OpRun):
    op_domain = "com.example"

    def _run(self, x, frequency=None, gain=None, axis=None):
        x = np.moveaxis(x, axis, -1)
        wave = np.sin(x if frequency is None else frequency * x) ** 2
        return (np.moveaxis(x + (wave if gain is None else gain * wave), -1, axis),)


class SnakeRuntime(refkit.OnnxBackend):
    def load(self, model):
        session = ReferenceEvaluator(model, new_ops=[Snake])
        return lambda inputs: session.run(None, dict(zip(session.input_names, inputs, strict=True)))
