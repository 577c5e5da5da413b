"""The bodies by which ONNX defines some of its operators."""

import onnx
from onnx import helper

from refkit.core.errors import Unsupported
from refkit.formats.onnx.reading.protos import STANDARD_DOMAINS, node_name, opset_versions
from refkit.formats.onnx.reading.scope import Scope
from refkit.formats.reading.assembler import NO_SUCH_OP


def function_body(node: onnx.NodeProto, scope: Scope) -> tuple[onnx.GraphProto, dict[str, int]]:
    """A graph with the inputs and outputs that the node has, and the opsets that it is in."""
    opset = scope.opsets.get("", 0)
    # Its builder trusts the node, and inference is what checks that.
    if node.domain not in STANDARD_DOMAINS or not scope.inferred(node):
        raise Unsupported(NO_SUCH_OP)
    schema = onnx.defs.get_schema(node.op_type, opset)
    function = _function(schema, node, scope)
    attributes = {name: own.default_value for name, own in schema.attributes.items()}
    attributes |= {each.name: each for each in node.attribute}
    inputs, outputs = (
        [formal for formal, name in zip(formals, names, strict=False) if name]
        for formals, names in ((function.input, node.input), (function.output, node.output))
    )
    if len(inputs) < sum(map(bool, node.input)) or len(outputs) < sum(map(bool, node.output)):
        raise Unsupported(NO_SUCH_OP)
    absent, needed, steps = {*function.input} - {*inputs}, {*outputs}, []
    for step in reversed(function.node):
        if not needed.isdisjoint(step.output):
            step.name = f"{node_name(node)}/{step.op_type.lower()}"
            step.input[:] = ["" if name in absent else name for name in step.input]
            needed.update(step.input)
            steps.append(_bound(step, attributes))
    ends = ([onnx.ValueInfoProto(name=name) for name in names] for names in (inputs, outputs))
    body = helper.make_graph(steps[::-1], node.op_type, *ends)
    return body, scope.opsets | opset_versions(function)


def _function(schema: onnx.defs.OpSchema, node: onnx.NodeProto, scope: Scope) -> onnx.FunctionProto:
    opset = scope.opsets[""]
    if versions := [v for v in schema.context_dependent_function_opset_versions if v <= opset]:
        types = (scope.types.get(name, onnx.TypeProto()) for name in node.input)
        try:
            text = schema.get_context_dependent_function_with_opset_version(
                max(versions), node.SerializeToString(), [t.SerializeToString() for t in types]
            )
        except (RuntimeError, ValueError):
            raise Unsupported(NO_SUCH_OP) from None
    elif versions := [v for v in schema.function_opset_versions if v <= opset]:
        text = schema.get_function_with_opset_version(max(versions))
    else:
        raise Unsupported(NO_SUCH_OP)
    return onnx.FunctionProto.FromString(text)


def _bound(step: onnx.NodeProto, given: dict[str, onnx.AttributeProto]) -> onnx.NodeProto:
    """Replace a function step's references to attributes with the calling node's values."""
    for attribute in list(step.attribute):
        if attribute.ref_attr_name:
            name, value = attribute.name, given[attribute.ref_attr_name]
            if value.type:
                attribute.CopyFrom(value)
                attribute.name = name
            else:
                step.attribute.remove(attribute)
    return step
