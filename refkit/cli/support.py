"""`refkit support`."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial

from refkit.backends import guard
from refkit.backends.base import Backend, Ruling
from refkit.backends.loading import BackendChoice, load_backend
from refkit.cli.arguments import AddOption
from refkit.cli.model_files import add_model, open_model, shortcomings
from refkit.core.errors import RefkitError, printable
from refkit.core.layer import Layer
from refkit.core.plurals import counted
from refkit.formats.reading import STAND_IN, ImportedModel
from refkit.ops import multiply_adds
from refkit.suite.importing import Piece, pieces
from refkit.support import Partitioning, load_rules, partition
from refkit.support.partitioning import Refusal


def add_arguments(add: AddOption) -> None:
    add_model(add)
    # One list, since the order among both kinds is the order of preference.
    add(
        "--rules",
        dest="candidates",
        action="append",
        metavar="NAME",
        help="a rule set; with several, or with backends, the first that takes a layer gets it",
    )
    add(
        "--backend",
        dest="candidates",
        action="append",
        type=BackendChoice.parse,
        metavar="[LABEL=]SPEC",
        help="a backend to ask, as for `refkit run`",
    )


def main(options: Namespace) -> int:
    if not options.candidates:
        raise RefkitError("say whom to ask, with --rules NAME or --backend SPEC")
    model, candidates = open_model(options), dict[str, Refusal]()
    refusal: Refusal
    went_wrong = False
    for choice in options.candidates:
        if isinstance(choice, BackendChoice):
            rulings = _rulings(choice.spec, model)
            label, refusal = choice.label, partial(_reason, rulings)
            went_wrong |= any(each.verdict != "unsupported" for each in rulings.values() if each)
        else:
            rules = load_rules(choice)
            label, refusal = rules.name, rules.refusal
        if label in candidates:
            raise RefkitError(f"{label!r} is named twice")
        candidates[label] = _for_real_layers(refusal)
    result = partition(model.graph, candidates) if model.layers else Partitioning({}, ())
    lines = [*_layers(model, result), "", *_partitions(result), "", *shortcomings(model)]
    print(printable("\n".join([*lines, *_shares(model, result, candidates)])))
    return 1 if model.invalid or went_wrong else 0


def _for_real_layers(refusal: Refusal) -> Refusal:
    """Nobody takes a stand-in, so partitions part where the model has an unknown operator."""
    return lambda layer: "unknown" if layer.op == STAND_IN else refusal(layer)


def _rulings(spec: str, model: ImportedModel) -> dict[Layer, Ruling | None]:
    """For each layer, why the backend does not take it."""
    rulings: dict[Layer, Ruling | None] = {}
    with closing(load_backend(spec, isolated=True)) as backend:
        for piece in pieces(model, seed=0) if model.layers else ():
            if "layer" in piece.tags and (layer := piece.graph.op_nodes[0].layer) not in rulings:
                rulings[layer] = _ruling(backend, piece)
    return rulings


def _ruling(backend: Backend, piece: Piece) -> Ruling | None:
    try:
        guard.ask(backend, piece.graph.op_nodes[0].layer)
        # Without `supports`, a runtime may decline as late as its first run.
        if not backend.answers_support:
            guard.prepare(backend, piece.graph)(piece.inputs)
    except Ruling as ruling:
        # Its traceback would keep the layer's data.
        return Ruling(ruling.verdict, ruling.message)
    return None


def _reason(rulings: dict[Layer, Ruling | None], layer: Layer) -> str | None:
    if (ruling := rulings[layer]) is None:
        return None
    return str(ruling) if ruling.verdict == "unsupported" else f"{ruling.verdict}: {ruling}"


def _layers(model: ImportedModel, result: Partitioning) -> Iterator[str]:
    for operator in model.operators:
        if operator.lack:
            word = "invalid" if operator.invalid else "unknown"
            yield f"{word}  {operator.name}: {operator.type}: {operator.lack}"
            continue
        for name in operator.nodes:
            layer, assignment = model.graph.producers[name].layer, result.assignments[name]
            what = f"{name}: {layer.op} {layer.variant}".rstrip()
            if assignment.candidate is None:
                yield f"refused  {what}"
            else:
                yield f"taken    {what}, by {assignment.candidate}"
            yield from (f"{'':9}  {who}: {why}" for who, why in assignment.refusals.items())


def _partitions(result: Partitioning) -> Iterator[str]:
    yield f"Partitions, in an order in which they can run: {len(result.partitions):,}"
    for number, each in enumerate(result.partitions, 1):
        first, *more = each.layers
        span = f"{len(each.layers):,} layers, {first} to {more[-1]}" if more else first
        yield f"{number:4}  {each.candidate}: {span}"


def _shares(model: ImportedModel, result: Partitioning, labels: Iterable[str]) -> Iterator[str]:
    work = {name: multiply_adds(model.graph.producers[name].layer) for name in model.layers}
    total, of_what = sum(work.values()), " in the imported layers" if model.lacking else ""
    for label in labels:
        taken = [work[name] for name in work if result.assignments[name].candidate == label]
        share = f" ({sum(taken) / total:.1%})" if total else ""
        yield (
            f"{label} takes {len(taken):,} of {counted(len(work), 'layer')}, and "
            f"{sum(taken):,} of {total:,} multiply-adds{of_what}{share}"
        )
