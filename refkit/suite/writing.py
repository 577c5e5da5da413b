"""From a graph and its data to an entry, and from entries to a case file."""

import math
import re
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import msgspec
import numpy as np

from refkit.core.attributes import Attrs
from refkit.core.coding import widen
from refkit.core.dtypes import BOOL, ELEMENT_TYPES, FLOAT32, INT8, NAMES, Array, bits_of
from refkit.core.errors import encodable
from refkit.core.quantization import PARAMETERS
from refkit.core.tensor import TensorInfo
from refkit.graph import Graph, Node
from refkit.ops import OPS, OutputSpec
from refkit.suite.document import Hexadecimal
from refkit.suite.dumping import dump_entry
from refkit.suite.entries import FORMAT
from refkit.suite.generators import Generator, Random
from refkit.suite.literals import stored_as

# Given a tensor's name and data, saves an .npy file and returns its path from the case file's
# folder, or returns None to leave the data in the entry.
Store = Callable[[str, Array], str | None]

# Words that the reader takes for something other than a tensor's name.
_RESERVED = re.compile(r"with|<<|id|name|tags|description|[-+]?\.?(nan|inf|infinity)|", re.I)


def case_entry(
    name: str,
    graph: Graph,
    inputs: Sequence[Array],
    *,
    description: str = "",
    tags: Sequence[str] = (),
    generated: Mapping[str, Generator] | None = None,
    store: Store | None = None,
    most_blocks: float = math.inf,
) -> dict[str, Any]:
    """An entry that reads back as this graph and these very bits, though names may be respelled.

    `generated` replaces the data of some inputs and constants. The scales of a tensor with more
    than `most_blocks` blocks are replaced by random ones.
    """
    data: dict[str, Array | Generator] = {**graph.given(inputs), **(generated or {})}
    names = _tensor_names(graph)

    def quantization(name: str) -> dict[str, Any]:
        info = graph.tensors[name]
        return _blocks(info, names[name], store, most_blocks) if info.blocked else _scales(info)

    def output(name: str, implied: OutputSpec) -> dict[str, Any]:
        """The parts of an output's description that the op does not imply."""
        y = graph.tensors[name]
        if implied == OutputSpec.like(y):
            return {}
        shape = {"shape": list(y.shape)} if y.blocked else {}
        return {"dtype": NAMES[y.dtype], **shape, **quantization(name)}

    def source(name: str, constant: bool = False) -> dict[str, Any]:
        info, written = graph.tensors[name], _data(data[name], names[name], store)
        kind: dict[str, Any] = {
            "dtype": NAMES[info.dtype],
            "shape": list(info.shape),
            **quantization(name),
        }
        kind |= _filled({"constant": constant})
        return kind if written is None else {**kind, "data": written}

    def layer(node: Node, operands: list[Any]) -> dict[str, Any]:
        outputs = list(map(output, node.outputs, OPS[node.op].output_types(node.layer)))
        parts = {
            "op": node.op,
            "attrs": _changed(node.layer.attrs),
            "inputs": node.layer.with_gaps(operands),
        }
        return _filled({**parts, "outputs": any(outputs) and outputs})

    head = {"id": entry_id(name), "description": description, "tags": list(map(entry_id, tags))}
    if (only := graph.only_node) and _says_it_all(only, graph):
        operands = [source(name, name in graph.constants) for name in only.inputs]
        return _filled(head) | layer(only, operands)
    body = {
        "inputs": {names[name]: source(name) for name in graph.inputs},
        "constants": {names[name]: source(name) for name in graph.constants},
        "layers": [
            {"name": names[node.name], **layer(node, [names[name] for name in node.inputs])}
            for node in graph.op_nodes
        ],
        "outputs": [names[name] for name in graph.outputs],
    }
    return _filled({**head, "graph": _filled(body)})


def entry_id(text: str) -> str:
    """Brackets mark a matrix's values, and a leading $ its variables, so an id has neither."""
    return re.sub(r"[\[\]\x00-\x1f]+|^\$", "-", text.removesuffix("]")) or "case"


def _tensor_names(graph: Graph) -> dict[str, str]:
    """Each tensor's name in a file, where a colon numbers a layer's outputs."""
    names: dict[str, str] = {}
    taken: set[str] = set()
    for node in graph.nodes:
        name = re.sub(r":|^\$", "_", encodable(node.name))
        while name in taken or _RESERVED.fullmatch(name):
            name += "_"
        taken.add(name)
        names.update((tensor, name + tensor.removeprefix(node.name)) for tensor in node.outputs)
    return names


def _says_it_all(node: Node, graph: Graph) -> bool:
    """Whether `op:` will do: each operand is a tensor of its own, and nothing else is there."""
    variable = tuple(name for name in node.inputs if name not in graph.constants)
    sources = (*graph.inputs, *graph.constants)
    return graph.inputs == variable and sorted(node.inputs) == sorted(sources)


def _filled(parts: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in parts.items() if value}


def _scales(info: TensorInfo) -> dict[str, Any]:
    if not info.quantized:
        return {}
    zero_points = set(info.zero_points.ravel().tolist()) or {0}
    zero_point = zero_points.pop() if len(zero_points) == 1 else _plain(info.zero_point)
    axis = {} if info.axis is None else {"axis": info.axis}
    return {"scale": _plain(info.scale), **_filled({"zero_point": zero_point}), **axis}


def _blocks(info: TensorInfo, name: str, store: Store | None, most: float) -> dict[str, Any]:
    written: dict[str, Any] = {"axis": info.axis, "block_size": info.block_size}
    for key, dtype in zip(PARAMETERS, (FLOAT32, info.dtype, FLOAT32), strict=True):
        given = getattr(info, key)
        if given is None or (key == "zero_point" and not given.any()):
            continue
        values = given.astype(dtype)
        if values.size and (bits_of(values) == bits_of(values).flat[0]).all():
            written[key] = _numbers(values.ravel()[:1])[0]
        else:
            written[key] = "random" if values.size > most else _data(values, f"{name}-{key}", store)
    return written


def _changed(attrs: Attrs) -> dict[str, Any]:
    return {name: _plain(getattr(attrs, name)) for name in attrs.given()}


def _plain(value: Any) -> Any:
    """Attributes and scales, which are float32, in lists and in their shortest digits."""
    if isinstance(value, tuple):
        floats = value and all(isinstance(item, float) for item in value)
        return _numbers(np.array(value, FLOAT32)) if floats else list(map(_plain, value))
    return _numbers(np.array(value, FLOAT32))[0] if isinstance(value, float) else value


@np.errstate(all="ignore")
def _numbers(array: Array) -> list[Any]:
    exact = widen(array).ravel()
    if not ELEMENT_TYPES[array.dtype].is_float:
        return exact.tolist()
    held = _in_numpy(array).ravel()
    short = held.astype(str).astype(np.float64)
    # The reader rounds twice, through float64, which a few short spellings do not survive.
    usable = (short.astype(held.dtype) == held) & ((exact != np.rint(exact)) | (abs(exact) > 1e6))
    return [
        int(x) if x.is_integer() and abs(x) <= 1e6 and (x or math.copysign(1, x) > 0) else x
        for x in np.where(usable, short, exact).tolist()
    ]


def _data(data: Array | Generator, name: str, store: Store | None) -> Any:
    if isinstance(data, Generator):
        # A generator's settings are float64, so they keep all their digits.
        return None if data == Random() else _filled_settings(msgspec.to_builtins(data))
    if data.dtype == BOOL:
        spellable = bits_of(data).max(initial=0) <= 1
    else:
        nans = data[np.isnan(widen(data))]
        spellable = not nans.size or np.all(
            bits_of(nans) == bits_of(stored_as(np.array([np.nan]), data.dtype))
        )
    if store and (spellable or ELEMENT_TYPES[data.dtype].in_numpy):
        saved = store(name, _in_numpy(data))
        if saved:
            return saved
    return _numbers(data) if spellable else {"bits": list(map(Hexadecimal, bits_of(data).flat))}


def _in_numpy(array: Array) -> Array:
    """The same values, in a dtype that NumPy can print and save."""
    element = ELEMENT_TYPES[array.dtype]
    return array if element.in_numpy else array.astype(FLOAT32 if element.is_float else INT8)


def _filled_settings(settings: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in settings.items() if value != {}}


def case_file_text(entries: Iterable[Mapping[str, Any]]) -> str:
    """A whole case file. Save it as UTF-8."""
    texts = (textwrap.indent(dump_entry(entry), "  ") for entry in entries)
    return f"format: {FORMAT}\ncases:\n" + "\n".join(texts)
