"""`refkit import`."""

import json
import shlex
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from refkit.cli.arguments import AddOption, add_seed
from refkit.cli.destination import add_destination, refuse_link, require_unused
from refkit.cli.model_files import add_model, add_values_from, open_model, shortcomings
from refkit.core.errors import encodable, printable
from refkit.core.plurals import counted
from refkit.formats.naming import Names
from refkit.formats.reading import ImportedModel, ImportedOperator
from refkit.judging.redrawing import conclusive
from refkit.runner.files import replacing
from refkit.runner.tensor_files import TENSORS, TensorFiles
from refkit.suite.importing import chains_of, distinct, laid_out, layers_of, pieces
from refkit.suite.writing import case_entry, case_file_text, entry_id

_SUMMARY_FORMAT = 1
# A longer chain is named for its two ends.
_NAMES_IN_AN_ID = 4


def add_arguments(add: AddOption) -> None:
    add_model(add)
    add_values_from(add)
    add_destination(add)
    add("--all", action="store_true", help="a case for every layer, not only each distinct one")
    add("--layout", choices=("nhwc", "nchw"), help="for image layers (default: the file's)")
    add_seed(add, "for inputs with no sample")
    add("--prefix", default="", metavar="TEXT", help="before each id, to run two models together")


def main(options: Namespace) -> int:
    case_file, summary_file = options.out / "cases.yaml", options.out / "summary.json"
    require_unused([case_file, summary_file], options.force)
    refuse_link(options.out / TENSORS)
    model, counts = open_model(options, options.values_from), Counter[str]()
    if model.layers:
        model = laid_out(model, options.layout) if options.layout else model
        texts = {case_file: case_file_text(_entries(model, options, counts))}
        texts[summary_file] = json.dumps(_summary(model, options.model, counts), indent=2) + "\n"
        for path, text in texts.items():
            with replacing(path) as draft:
                draft.write_text(text, "utf-8")
    print(printable("\n".join([*shortcomings(model), *_outcome(model, counts, case_file)])))
    return 0 if model.layers and not model.invalid else 1


def _entries(
    model: ImportedModel, options: Namespace, counts: Counter[str]
) -> Iterator[dict[str, Any]]:
    """`counts` gains each case's tags, and the chains that were dropped."""
    ids, store = Names(), TensorFiles(options.out)
    sources = {name: operator for operator in model.operators for name in operator.nodes}
    runs = [*layers_of(model), *chains_of(model)]
    chosen = dict.fromkeys(runs, 1) if options.all else distinct(model.graph, runs)
    for found in pieces(model, options.seed, chosen):
        if not (piece := conclusive(found, options.seed)):
            counts["dropped"] += 1
            continue
        names = [node.name for node in piece.graph.op_nodes if node.name in sources]
        case_id, tags = ids.unique(_id(options.prefix, names)), piece.tags
        what = _described([sources[name] for name in names], case_id)
        others = chosen[piece.graph.op_nodes] - 1
        counts.update(tags)
        entry = case_entry(
            case_id,
            piece.graph,
            piece.inputs,
            description=f"{what} in {options.model.name}"
            + f", which has {others:,} more like it" * (others > 0),
            tags=tags,
            store=store,
        )
        yield entry | ({"constant_output": True} if piece.constant_output else {})


def _id(prefix: str, names: Sequence[str]) -> str:
    wanted = prefix + "+".join(
        names if len(names) <= _NAMES_IN_AN_ID else (names[0], "...", names[-1])
    )
    # A case file takes a leading $ for a variable, and a command line a - for an option.
    return entry_id(f"_{wanted}" if wanted.startswith(("$", "-", "[")) else wanted)


def _described(sources: Sequence[ImportedOperator], case_id: str) -> str:
    operators = dict.fromkeys(sources)
    if len(operators) > _NAMES_IN_AN_ID:
        kinds = ", ".join(dict.fromkeys(each.type for each in operators))
        return f"{len(operators)} operators ({kinds})"
    return ", then ".join(
        each.type if each.name in case_id else f"{each.type} {each.name}" for each in operators
    )


def _summary(model: ImportedModel, path: Path, counts: Mapping[str, int]) -> dict[str, Any]:
    left_out = Counter(operator.type for operator in model.lacking)
    imported, total = model.multiply_adds
    # The case loader knows this file by its first two keys.
    return {
        "format": _SUMMARY_FORMAT,
        "imported": dict((model.operator_counts - left_out).most_common()),
        "left_out": dict(left_out.most_common()),
        "multiply_adds": {"imported": imported, "total": total},
        "uncounted": dict(Counter(operator.type for operator in model.uncounted).most_common()),
        "model": encodable(path.name),
        "values_from": encodable(model.values_from) or None,
        "layers": len(model.layers),
        "cases": {"layers": counts["layer"], "chains": counts["chain"]},
    }


def _outcome(model: ImportedModel, counts: Counter[str], case_file: Path) -> Iterator[str]:
    if not counts["layer"]:
        yield "The model has no layer that refkit can make a case of, so nothing was written."
        return
    if counts["stand-in"]:
        yield f"Cases that rest on a seeded stand-in: {counts['stand-in']:,}"
    if counts["nan"]:
        yield f"Cases that get a NaN, and so prove less: {counts['nan']:,}. Try another --input."
    if counts["redrawn"]:
        yield f"Cases redrawn, as a constant would pass on their data: {counts['redrawn']:,}"
    if counts["dropped"]:
        yield f"Chains left out, as too large or as a constant would pass: {counts['dropped']:,}"
    layers, chains = (counted(counts[tag], tag) for tag in ("layer", "chain"))
    yield f"Wrote {layers} and {chains} to {case_file}"
    if repeats := len(model.layers) - counts["layer"]:
        yield f"Layers that repeat those with other data: {repeats:,}. --all writes them too."
    yield f"Run them with: refkit run {shlex.quote(str(case_file.parent))} --backend NAME"
