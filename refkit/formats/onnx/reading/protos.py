"""An ONNX file's messages as plain values, with external data read from the model's folder."""

import math
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from google.protobuf.message import DecodeError  # type: ignore[import-untyped, unused-ignore]
from onnx import helper, inliner, numpy_helper

from refkit.core.dtypes import Array, DType, Shape
from refkit.formats.reading import ModelError
from refkit.formats.reading.inputs import OpenShape

STANDARD_DOMAINS = ("", "ai.onnx")
# A filled or sparse tensor takes no memory until it is read, so it may be as large as real weights.
LARGEST_FILL = 2**27


def load(path: Path) -> onnx.ModelProto:
    try:
        model = onnx.load_from_string(path.read_bytes())
    except DecodeError:
        raise ModelError("not an ONNX model, or a truncated one") from None
    # A file that is cut between two fields still parses. The opsets follow the graph.
    if not (model.graph.output and model.opset_import):
        raise ModelError("not an ONNX model, or a truncated one: it has no outputs or no opset")
    if model.functions:
        try:
            model = inliner.inline_local_functions(model)
        except (RuntimeError, onnx.checker.ValidationError) as error:
            raise ModelError(f"its functions cannot be expanded: {error}") from None
    for node in model.graph.node:
        for attribute in node.attribute:
            sparse = attribute.sparse_tensor
            for tensor in (attribute.t, *attribute.tensors, sparse.values, sparse.indices):
                take_in(tensor, path.parent)
    _check_text(model.graph)
    return model


def _check_text(graph: onnx.GraphProto) -> None:
    """Protobuf hands out bytes where a string is not UTF-8."""
    values = (*graph.input, *graph.output, *graph.value_info)
    names = [each.name for each in (*values, *graph.initializer)]
    names += [dim.dim_param for each in values for dim in each.type.tensor_type.shape.dim]
    for node in graph.node:
        names += [node.name, node.op_type, node.domain, *node.input, *node.output]
        names += [attribute.name for attribute in node.attribute]
    for name in names:
        if isinstance(name, bytes):
            raise ModelError(f"the model is damaged: the name {name!r} is not UTF-8")


def opset_versions(model: onnx.ModelProto | onnx.FunctionProto) -> dict[str, int]:
    """The opset version of each domain. The standard domain is the empty string."""
    return {"" if o.domain in STANDARD_DOMAINS else o.domain: o.version for o in model.opset_import}


def array(tensor: onnx.TensorProto, folder: Path) -> Array:
    take_in(tensor, folder)
    try:
        data = numpy_helper.to_array(tensor)
    except (KeyError, TypeError, ValueError):
        fault = "has an unknown type, or data that does not fit its shape"
        raise ModelError(f"the model is damaged: {tensor.name!r} {fault}") from None
    tensor.Clear()  # or the model would be in memory twice
    return data


def densified(sparse: onnx.SparseTensorProto, folder: Path = Path()) -> Array:
    """Each value has one index into the flat tensor, or a row of coordinates."""
    name, shape = sparse.values.name, tuple(sparse.dims)
    if math.prod(shape) > LARGEST_FILL:
        raise ModelError(
            f"sparse {name!r} is {list(shape)}; the limit is {LARGEST_FILL:,} elements"
        )
    values = array(sparse.values, folder)
    dense = np.zeros(shape, values.dtype)
    if values.size:
        indices = array(sparse.indices, folder)
        bounds = shape if indices.ndim == 2 else dense.size
        if values.shape != indices.shape[:1] or np.any((indices < 0) | (indices >= bounds)):
            raise ModelError(f"the model is damaged: the indices of sparse {name!r} do not fit it")
        flat = np.ravel_multi_index(tuple(indices.T), shape) if indices.ndim == 2 else indices
        dense.flat[flat] = values
    return dense


def take_in(tensor: onnx.TensorProto, folder: Path) -> None:
    """Older releases of onnx follow links out of the folder, so they are never left to read."""
    if tensor.data_location != onnx.TensorProto.EXTERNAL:
        return
    fields = {entry.key: entry.value for entry in tensor.external_data}
    location = fields.get("location", "")
    path = (folder / location).resolve()
    if not path.is_relative_to(folder.resolve()):
        raise ModelError(f"external data {location!r} lies outside the model's folder")
    if not path.is_file():
        raise ModelError(f"external data {location!r} is missing from the model's folder")
    offset, size = int(fields.get("offset") or 0), path.stat().st_size
    length = int(fields.get("length") or size - offset)
    if not 0 <= offset <= offset + length <= size:
        raise ModelError(f"external data {location!r} is truncated")
    with path.open("rb") as stream:
        stream.seek(offset)
        tensor.raw_data = stream.read(length)
    tensor.data_location = onnx.TensorProto.DEFAULT


def attributes(node: onnx.NodeProto) -> dict[str, Any]:
    values = {each.name: helper.get_attribute_value(each) for each in node.attribute}
    return {k: v.decode(errors="replace") if isinstance(v, bytes) else v for k, v in values.items()}


def operator_type(node: onnx.NodeProto) -> str:
    return node.op_type if node.domain in STANDARD_DOMAINS else f"{node.domain}.{node.op_type}"


def open_shape(kind: onnx.TypeProto) -> OpenShape | None:
    if not kind.tensor_type.HasField("shape"):
        return None
    # Some exporters write −1 or ? for an open length.
    return [
        dim.dim_value
        if dim.HasField("dim_value") and dim.dim_value >= 0
        else dim.dim_param.strip("?")
        for dim in kind.tensor_type.shape.dim
    ]


def fixed_shape(kind: onnx.TypeProto | None) -> Shape | None:
    axes = None if kind is None else open_shape(kind)
    if axes is None or any(isinstance(axis, str) for axis in axes):
        return None
    return tuple(map(int, axes))


def dtype_of(element_type: int) -> DType:
    return helper.tensor_dtype_to_np_dtype(element_type)


def node_name(node: onnx.NodeProto) -> str:
    return node.name or next(filter(None, node.output), node.op_type)
