"""IREE on the CPU, through its ONNX importer."""

import re
from importlib.metadata import version

import numpy as np
import onnx
from iree import compiler, runtime
from iree.compiler.extras import onnx_importer
from iree.compiler.ir import Context

import refkit

FLAGS = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
]


class Iree(refkit.OnnxBackend):
    version = version("iree-base-compiler")

    def load(self, model):
        proto = onnx.shape_inference.infer_shapes(onnx.load_from_string(model))
        info = onnx_importer.ModelInfo(proto)
        module = info.create_module(context=Context()).operation
        onnx_importer.NodeImporter.define_function(info.main_graph, module).import_all()
        try:
            binary = compiler.compile_str(module.get_asm(), input_type="onnx", extra_args=FLAGS)
        except compiler.CompilerToolError as error:
            if refusal := re.search("failed to legalize operation.*?'.*?'", str(error)):
                raise refkit.Unsupported(refusal[0]) from None
            raise
        loaded = runtime.load_vm_flatbuffer(binary, driver="local-sync")
        function = loaded[proto.graph.name]
        elements = (y.type.tensor_type.elem_type for y in proto.graph.output)
        dtypes = list(map(onnx.helper.tensor_dtype_to_np_dtype, elements))

        def run(inputs):
            results = function(*inputs)
            return list(map(with_sign, results if len(dtypes) > 1 else [results], dtypes))

        return run


def with_sign(result, dtype):
    """IREE's integers have none."""
    y = np.array(result)
    return y.view(dtype) if dtype.kind == "u" and y.itemsize == dtype.itemsize else y
