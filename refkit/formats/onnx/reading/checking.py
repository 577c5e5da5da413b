"""Whether an ONNX file is well formed. ONNX's whole checker refuses many that runtimes take."""

from collections.abc import Collection

import onnx
from onnx import checker

from refkit.formats.onnx.reading.protos import node_name, opset_versions
from refkit.formats.reading import ModelError


def check_nodes(model: onnx.ModelProto, operators: Collection[str]) -> None:
    """Each of these standard operators has the attributes and inputs that its opset gives it."""
    context, opsets = checker.C.CheckerContext(), opset_versions(model)
    context.ir_version, context.opset_imports = model.ir_version, opsets
    if opsets.get("", 0) > onnx.defs.onnx_opset_version():
        return  # The installed onnx does not know its rules.
    for node in model.graph.node:
        # ONNX Runtime has some operators in the standard domain before their opset.
        if (
            not node.domain
            and node.op_type in operators
            and onnx.defs.has(node.op_type, opsets[""])
        ):
            try:
                checker.check_node(node, context)
            except checker.ValidationError as error:
                rule = str(error).splitlines()[0]
                raise ModelError(f"{node_name(node)!r} breaks ONNX's rules: {rule}") from None
