"""Case files that a program writes. They only grow, so that no case's id or data ever changes."""

import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from refkit.core.errors import RefkitError
from refkit.core.quantization import PARAMETERS
from refkit.suite.cases import GraphCase
from refkit.suite.document import read_document
from refkit.suite.dumping import dump_line
from refkit.suite.entries import FORMAT
from refkit.suite.generators import Generator
from refkit.suite.kinds import read_entry
from refkit.suite.template import GraphTemplate
from refkit.suite.tensors import AUTO
from refkit.suite.writing import case_entry

_MARK = "# Generated, and only ever added to."
_HEAD = f"{_MARK} See docs/suite.md.\nformat: {FORMAT}\ncases:\n"
# What many entries of a file have in common. It is written once, under an anchor.
_SHARED = ("description", "tags", "op")
_LONGEST_CYCLE = 16


def template_entry(
    template: GraphTemplate, description: str, tags: Iterable[str]
) -> dict[str, Any]:
    """A short entry: generators stand for data, and cycles for scales that repeat."""
    sources = template.sources
    entry = case_entry(
        template.key,
        template.graph(0),
        template.inputs(0, 0),
        description=description,
        tags=list(tags),
        generated={n: s.data for n, s in sources.items() if isinstance(s.data, Generator)},
    )
    if "op" in entry:
        (node,) = template.nodes
        for tensor, name in zip(filter(None, entry["inputs"]), node.inputs, strict=True):
            if sources[name].auto_scale:
                tensor.pop("axis", None)
                tensor["scale"] = AUTO
            _shorten(tensor)
        for tensor, info in zip(entry.get("outputs", ()), node.layer.outputs, strict=False):
            if _shorten(tensor):
                tensor["shape"] = list(info.shape)
    return entry


def _shorten(tensor: dict[str, Any]) -> bool:
    """Whether any list became a cycle."""
    shortened = False
    for key in PARAMETERS if "block_size" in tensor else ("scale",):
        values = tensor.get(key)
        periods = range(1, min(len(values), _LONGEST_CYCLE)) if isinstance(values, list) else ()
        if period := next((n for n in periods if values and values[n:] == values[:-n]), None):
            tensor[key], shortened = {"cycle": tensor[key][:period]}, True
    return shortened


def read_back(entry: Mapping[str, Any]) -> GraphCase:
    """The case that an entry without a matrix will be, once it is in a file."""
    (case,) = read_entry(read_document(dump_line(entry).encode(), []), "", Path())
    assert isinstance(case, GraphCase)
    return case


def entry_ids(path: Path) -> set[str]:
    """The ids in a case file, which need not exist yet."""
    entries = read_document(path.read_bytes(), [])["cases"] if path.exists() else ()
    return {entry["id"] for entry in entries}


def append_entries(path: Path, entries: Iterable[Mapping[str, Any]]) -> int:
    """Adds those whose ids the file lacks, and says how many. A layer or a tensor takes a line."""
    text = path.read_text("utf-8-sig", "replace") if path.exists() else ""
    if path.exists() and not text.startswith(_MARK):
        raise RefkitError(f"{path} was not generated, so nothing is added; choose a new folder")
    known, lines, anchors = entry_ids(path), [], set()
    for entry in entries:
        if entry["id"] in known:
            continue
        known.add(entry["id"])
        shared = dump_line({key: entry[key] for key in _SHARED if key in entry})
        anchor = "h" + hashlib.sha256(shared.encode()).hexdigest()[:6]
        merged = (
            f"*{anchor}" if anchor in anchors or f"&{anchor} " in text else f"&{anchor} {shared}"
        )
        anchors.add(anchor)
        lines.append(_entry_text(merged, {k: v for k, v in entry.items() if k not in _SHARED}))
    if lines:
        path.parent.mkdir(parents=True, exist_ok=True)
        start = _HEAD if not text else "" if text.endswith("\n") else "\n"
        with path.open("a", encoding="utf-8", newline="\n") as file:
            file.write(start + "".join(lines))
    return len(lines)


def _entry_text(merged: str, own: dict[str, Any]) -> str:
    graph = own.pop("graph", None)
    if graph is None:
        return f"- {{<<: {merged}, {_pairs(own)}}}\n"
    lines = [f"- <<: {merged}", *(f"  {_pairs({key: own[key]})}" for key in own), "  graph:"]
    for key, part in graph.items():
        if isinstance(part, Mapping) and len(part) > 1:
            lines += f"    {key}:", *(f"      {_pairs({name: part[name]})}" for name in part)
        elif key == "layers":
            lines += f"    {key}:", *(f"    - {dump_line(layer)}" for layer in part)
        else:
            lines.append(f"    {_pairs({key: part})}")
    return "\n".join(lines) + "\n"


def _pairs(parts: Mapping[str, Any]) -> str:
    return dump_line(parts)[1:-1]
