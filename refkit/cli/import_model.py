"""`refkit import`."""

import hashlib
import shlex
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from refkit.cli.arguments import AddOption
from refkit.cli.model_files import (
    add_destination,
    add_model,
    open_model,
    require_unused,
    shortcomings,
)
from refkit.core.dtypes import Array
from refkit.core.errors import printable
from refkit.formats.naming import Names, file_stem
from refkit.formats.reading import Model
from refkit.runner.files import replacing
from refkit.suite.importing import pieces
from refkit.suite.writing import case_entry, case_file_text, entry_id

_TENSORS = "tensors"
_LONGEST_LITERAL = 32


def add_arguments(add: AddOption) -> None:
    add_model(add)
    add_destination(add)
    add("--seed", type=int, default=0, metavar="N", help="for inputs with no sample (default: 0)")
    add("--prefix", default="", metavar="TEXT", help="before each id, to run two models together")


def main(options: Namespace) -> int:
    case_file = options.out / "cases.yaml"
    require_unused([case_file], options.force)
    require_unused([options.out / _TENSORS], force=True)
    model, counts = open_model(options), Counter[str]()
    lines = [f"{options.model.name} has no layer that refkit can make a case of."]
    if model.layers:
        text = case_file_text(_entries(model, options, counts))
        with replacing(case_file) as draft:
            draft.write_text(text, "utf-8")
        lines = [
            f"Wrote {counts['layer']:,} layers and {counts['chain']:,} chains to {case_file}",
            f"Run them with: refkit run {shlex.quote(str(options.out))} --backend NAME",
        ]
    if counts["stand-in"]:
        lines.insert(0, f"Seeded data stands in for their results in {counts['stand-in']:,} cases.")
    print(printable("\n".join([*shortcomings(model), *lines])))
    return 0


def _entries(model: Model, options: Namespace, counts: Counter[str]) -> Iterator[dict[str, Any]]:
    ids, store = Names(), partial(_store, options.out, {})
    sources = {name: operator for operator in model.operators for name in operator.nodes}
    for piece in pieces(model, options.seed):
        names = [node.name for node in piece.graph.op_nodes]
        operators = dict.fromkeys(f"{sources[name].type} {sources[name].name}" for name in names)
        tags = ["layer" if len(names) == 1 else "chain", *["stand-in"] * piece.stood_in]
        counts.update(tags)
        wanted = options.prefix + "+".join(names)
        # A case file takes a leading $ for a variable, and a command line a - for an option.
        yield case_entry(
            ids.unique(entry_id("_" * wanted.startswith(("$", "-", "[")) + wanted)),
            piece.graph,
            piece.inputs,
            description=f"{', then '.join(operators)} in {options.model.name}",
            tags=tags,
            store=store,
        )


def _store(folder: Path, saved: dict[str, str], name: str, data: Array) -> str | None:
    """A file is named for its content too, so it is written once and replaces nothing else."""
    if data.size <= _LONGEST_LITERAL:
        return None
    digest = hashlib.sha256(f"{data.dtype}{data.shape}".encode() + data.tobytes()).hexdigest()
    if digest not in saved:
        saved[digest] = f"{_TENSORS}/{file_stem(name)}-{digest[:12]}.npy"
        with replacing(folder / saved[digest]) as draft, draft.open("wb") as stream:
            np.save(stream, data)
    return saved[digest]
