"""`refkit support`."""

from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from refkit.backends import guard
from refkit.backends.base import Backend, Ruling
from refkit.backends.loading import BackendChoice, load_backend
from refkit.backends.model_values import file_values, in_a_line, inputs_of
from refkit.cli.arguments import AddOption
from refkit.cli.model_files import add_model, add_values_from, by_reason, open_model, shortcomings
from refkit.core.errors import RefkitError, printable
from refkit.core.layer import Layer
from refkit.core.plurals import counted
from refkit.formats.reading import STAND_IN, ImportedModel, model_format
from refkit.ops import multiply_adds
from refkit.suite.importing import Piece, layers_of, pieces
from refkit.support import Partitioning, load_rules, partition
from refkit.support.partitioning import Refusal

_PARTITIONS_SHOWN = 10


@dataclass(frozen=True)
class _Answers:
    """What a rule set or a backend has said of a model."""

    refusal: Refusal
    # It runs the model's own file, so it takes the operators that refkit lacks too.
    runs_file: bool = False
    # Why it does not, if it loads such files.
    file_problem: str = ""
    went_wrong: bool = False

    def __call__(self, layer: Layer) -> str | None:
        if self.runs_file:
            return None
        return "unknown" if layer.op == STAND_IN else self.refusal(layer)


def add_arguments(add: AddOption) -> None:
    add_model(add)
    add_values_from(add)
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
    add("--all", action="store_true", help="list every layer and partition, not a summary")


def main(options: Namespace) -> int:
    if not options.candidates:
        raise RefkitError("say whom to ask, with --rules NAME or --backend SPEC")
    model, candidates = open_model(options, options.values_from), dict[str, _Answers]()
    for choice in options.candidates:
        if isinstance(choice, BackendChoice):
            label, candidate = choice.label, _asked(choice.spec, options.model, model)
        else:
            rules = load_rules(choice)
            label, candidate = rules.name, _Answers(rules.refusal)
        if label in candidates:
            raise RefkitError(f"{label!r} is named twice")
        candidates[label] = candidate
    result = _partitioned(model, candidates)
    sections = (
        shortcomings(model),
        _layers(model, result) if options.all else _refusals(model, result, candidates),
        _partitions(model, result, candidates, options.all),
        _shares(model, result, candidates),
    )
    print(printable("\n\n".join(filter(None, map("\n".join, sections)))))
    return 1 if model.invalid or any(each.went_wrong for each in candidates.values()) else 0


def _partitioned(model: ImportedModel, candidates: Mapping[str, Refusal]) -> Partitioning:
    readable = any(operator.nodes for operator in model.operators)
    return partition(model.graph, candidates) if readable else Partitioning({}, ())


def _asked(spec: str, path: Path, model: ImportedModel) -> _Answers:
    """A backend that loads such files gets the file and, if it will not run that, the layers."""
    problem, died = "", False
    with closing(load_backend(spec, isolated=True)) as backend:
        if backend.model_format == model_format(path) and not model.invalid:
            try:
                file_values(path, backend, inputs_of(model, 0), ())
            except Ruling as ruling:
                problem, died = in_a_line(ruling), ruling.verdict in ("crash", "timeout")
            else:
                return _Answers(lambda _: None, runs_file=True)
        rulings = _rulings(backend, model) if model.layers else {}
    wrong = [each for each in rulings.values() if each and each.verdict != "unsupported"]
    return _Answers(lambda layer: _reason(rulings[layer]), False, problem, died or bool(wrong))


def _rulings(backend: Backend, model: ImportedModel) -> dict[Layer, Ruling | None]:
    """For each layer, why the backend does not take it, or None if it does."""
    runs = {run[0].layer: run for run in reversed(layers_of(model))}
    if backend.answers_support:
        return {layer: _ruling(backend, layer) for layer in runs}
    # Without `supports`, a runtime may decline as late as its first run.
    found = ((piece.graph.op_nodes[0].layer, piece) for piece in pieces(model, 0, runs.values()))
    return {layer: _ruling(backend, layer, piece) for layer, piece in found}


def _ruling(backend: Backend, layer: Layer, piece: Piece | None = None) -> Ruling | None:
    try:
        guard.ask(backend, layer)
        if piece:
            guard.prepare(backend, piece.graph)(piece.inputs)
    except Ruling as ruling:
        # Its traceback would keep the layer's data.
        return Ruling(ruling.verdict, ruling.message)
    return None


def _reason(ruling: Ruling | None) -> str | None:
    if ruling is None:
        return None
    return str(ruling) if ruling.verdict == "unsupported" else f"{ruling.verdict}: {ruling}"


def _kind(model: ImportedModel, name: str) -> str:
    layer = model.graph.producers[name].layer
    return f"{layer.op} {layer.variant}".rstrip()


def _refusals(
    model: ImportedModel, result: Partitioning, candidates: Mapping[str, _Answers]
) -> Iterator[str]:
    for label in candidates:
        reasons = ((name, result.assignments[name].refusals.get(label)) for name in model.layers)
        if refused := [(_kind(model, name), why, name) for name, why in reasons if why is not None]:
            yield f"{label} refuses {counted(len(refused), 'layer')}:"
            yield from by_reason(refused)


def _layers(model: ImportedModel, result: Partitioning) -> Iterator[str]:
    for operator in model.operators:
        owners = {result.assignments[name].candidate for name in operator.nodes} - {None}
        if operator.lack and owners:
            yield f"taken    {operator.name}: {operator.type}, by {owners.pop()}"
            continue
        if operator.lack:
            word = "invalid" if operator.invalid else "unknown"
            yield f"{word}  {operator.name}: {operator.type}: {operator.lack}"
            continue
        for name in operator.nodes:
            assignment, what = result.assignments[name], f"{name}: {_kind(model, name)}"
            if assignment.candidate is None:
                yield f"refused  {what}"
            else:
                yield f"taken    {what}, by {assignment.candidate}"
            yield from (f"{'':9}  {who}: {why}" for who, why in assignment.refusals.items())


def _partitions(
    model: ImportedModel, result: Partitioning, candidates: Mapping[str, _Answers], every: bool
) -> Iterator[str]:
    count = len(result.partitions)
    yield f"Partitions, in an order in which they can run: {count:,}"
    for number, each in enumerate(result.partitions[: None if every else _PARTITIONS_SHOWN], 1):
        first, *more = each.layers
        span = f"{len(each.layers):,} layers, {first} to {more[-1]}" if more else first
        yield f"{number:4}  {each.candidate}: {span}"
    if not every and count > _PARTITIONS_SHOWN:
        yield f"      and {count - _PARTITIONS_SHOWN:,} more; --all lists them"
    label, first_choice = next(iter(candidates.items()))
    if model.lacking and not first_choice.runs_file:
        hopeful: dict[str, Refusal] = {**candidates}
        hopeful[label] = lambda layer: None if layer.op == STAND_IN else first_choice(layer)
        if (fewest := len(_partitioned(model, hopeful).partitions)) != count:
            yield f"If {label} takes the operators that were not imported: {fewest:,}"


def _shares(
    model: ImportedModel, result: Partitioning, candidates: Mapping[str, _Answers]
) -> Iterator[str]:
    work = {name: multiply_adds(model.graph.producers[name].layer) for name in model.layers}
    imported, total = model.multiply_adds
    # Who takes an operator that was left out is known only if someone runs the whole file.
    owner = next((label for label, each in candidates.items() if each.runs_file), None)
    if model.lacking and not owner:
        rest = f"{counted(len(model.lacking), 'operator')}, with {total - imported:,} multiply-adds"
        yield f"Nobody could be asked about {rest}{_percent(total - imported, total)}."
    if model.uncounted:
        kinds = ", ".join(dict.fromkeys(operator.type for operator in model.uncounted))
        yield f"The shares leave out what cannot be counted: any multiply-adds of {kinds}."
    for label, candidate in candidates.items():
        if candidate.runs_file:
            yield f"{label} runs the whole file."
        elif candidate.file_problem:
            yield f"{label} does not run the whole file: {candidate.file_problem}"
        taken = [work[name] for name in work if result.assignments[name].candidate == label]
        own = sum(taken) + (total - imported) * (label == owner)
        yield (
            f"{label} takes {len(taken):,} of {counted(len(work), 'layer')}, and "
            f"{own:,} of {total:,} multiply-adds{_percent(own, total)}"
        )


def _percent(part: int, total: int) -> str:
    """A share in parentheses. It is never rounded up to 100%."""
    return f" ({min(part / total, 1 if part == total else 0.999):.1%})" if total else ""
