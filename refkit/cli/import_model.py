"""`refkit import`."""

import shlex
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from refkit.cli.arguments import AddOption, add_seed
from refkit.cli.destination import add_destination, refuse_link, require_unused
from refkit.cli.model_files import (
    add_model,
    add_values_from,
    open_model,
    shortcomings,
)
from refkit.core.errors import printable
from refkit.core.plurals import counted
from refkit.formats.naming import Names
from refkit.formats.reading import ImportedModel
from refkit.runner.files import replacing
from refkit.runner.tensor_files import TENSORS, TensorFiles
from refkit.suite.importing import pieces
from refkit.suite.writing import case_entry, case_file_text, entry_id


def add_arguments(add: AddOption) -> None:
    add_model(add)
    add_values_from(add)
    add_destination(add)
    add_seed(add, "for inputs with no sample")
    add("--prefix", default="", metavar="TEXT", help="before each id, to run two models together")


def main(options: Namespace) -> int:
    case_file = options.out / "cases.yaml"
    require_unused([case_file], options.force)
    refuse_link(options.out / TENSORS)
    model, counts = open_model(options, options.values_from), Counter[str]()
    if model.layers:
        text = case_file_text(_entries(model, options, counts))
        with replacing(case_file) as draft:
            draft.write_text(text, "utf-8")
    print(printable("\n".join([*shortcomings(model), *_outcome(counts, case_file)])))
    return 0 if model.layers and not model.invalid else 1


def _entries(
    model: ImportedModel, options: Namespace, counts: Counter[str]
) -> Iterator[dict[str, Any]]:
    """`counts` gains each case's tags."""
    ids, store = Names(), TensorFiles(options.out)
    sources = {name: operator for operator in model.operators for name in operator.nodes}
    for piece in pieces(model, options.seed):
        names = [node.name for node in piece.graph.op_nodes]
        wanted = options.prefix + "+".join(names)
        # A case file takes a leading $ for a variable, and a command line a - for an option.
        case_id = ids.unique(
            entry_id(f"_{wanted}" if wanted.startswith(("$", "-", "[")) else wanted)
        )
        operators = [
            each.type if each.name in case_id else f"{each.type} {each.name}"
            for each in dict.fromkeys(sources[name] for name in names)
        ]
        counts.update(piece.tags)
        yield case_entry(
            case_id,
            piece.graph,
            piece.inputs,
            description=f"{', then '.join(operators)} in {options.model.name}",
            tags=piece.tags,
            store=store,
        )


def _outcome(counts: Counter[str], case_file: Path) -> Iterator[str]:
    if counts["stand-in"]:
        yield f"Cases that rest on a seeded stand-in: {counts['stand-in']:,}"
    if counts["nan"]:
        yield f"Cases that get a NaN, and so prove less: {counts['nan']:,}. Try another --input."
    if counts["layer"]:
        layers, chains = (counted(counts[tag], tag) for tag in ("layer", "chain"))
        yield f"Wrote {layers} and {chains} to {case_file}"
        yield f"Run them with: refkit run {shlex.quote(str(case_file.parent))} --backend NAME"
    else:
        yield "The model has no layer that refkit can make a case of, so nothing was written."
