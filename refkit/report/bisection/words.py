"""A bisection in sentences, for the terminal and the page alike."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from refkit.core.errors import abridged
from refkit.core.plurals import counted
from refkit.search.bisection.accounts import ModelFault
from refkit.search.bisection.probing import Probe, times
from refkit.search.bisection.search import INVALID, Bisection
from refkit.search.bisection.steps import ModelPiece, ModelStep, SteppedModel, short_name

_NAMES_SHOWN = 3
_LONGEST_MESSAGE = 600
_MANNERS = {"fail": "Wrong values", "crash": "A crash", "timeout": "A hang", "error": "An error"}


def exit_status(search: Bisection) -> int:
    """2 if no fault was found, but the model as a whole has no verdict."""
    return 1 if search.faults else 2 if _gap(search) else 0


def _gap(search: Bisection) -> str:
    """Why the backend cannot be said to compute the model right."""
    whole, probes = search.whole, search.prober.probes.values()
    if not search.finished:
        return "the search was interrupted"
    if search.tested.declined or (not whole and any(x.verdict == "unsupported" for x in probes)):
        return "the backend declines part of it"
    if whole and whole.verdict == "unsupported":
        return f"the backend declines it: {abridged(whole.message, _LONGEST_MESSAGE)}"
    if INVALID in search.unjudged.values():
        return "the file is at fault"
    if whole and whole.verdict == "inconclusive":
        return "its true outputs are NaN or infinite on these inputs; try another --input"
    return "" if any(probe.verdict == "pass" for probe in probes) else "nothing could be judged"


def verdict(search: Bisection, backend: str) -> str:
    if search.faults:
        more = " so far" if search.has_more or not search.finished else ""
        return f"{backend} gets the model wrong: {counted(len(search.faults), 'fault')}{more}."
    if gap := _gap(search):
        return f"No fault was found, but the model has no verdict: {gap}."
    judged = "all that was judged of the model" if search.unjudged else "the model"
    return f"{backend} computes {judged} right."


def method(search: Bisection, against: str) -> Iterator[str]:
    """What the backend was given, and what it was compared with."""
    model, tested = search.model, search.tested
    given = "the file itself, and pieces of it" if tested.loads_files else "the imported graph"
    yield f"The backend gets {given}."
    lacking = [step for step in model.steps if step.is_lacking and step not in search.unjudged]
    if lacking:
        yield (
            f"The oracle is refkit's reference, and {against} for what that lacks: "
            f"{_kinds(lacking)}. A fault that the backend shares with it does not show."
        )
    else:
        yield "The oracle is refkit's reference."
    yield from _by_reason("not judged", search.unjudged)
    yield from _by_reason("declined", tested.declined)


def _by_reason(what: str, reasons: Mapping[ModelStep, str]) -> Iterator[str]:
    groups = defaultdict(list)
    for step, reason in reasons.items():
        groups[reason.partition("\n")[0]].append(step)
    for reason, steps in list(groups.items())[: 2 * _NAMES_SHOWN]:
        yield f"{what.capitalize()}: {_kinds(steps)}: {abridged(reason, _LONGEST_MESSAGE)}"
    if len(groups) > 2 * _NAMES_SHOWN:
        yield f"In all, {counted(len(reasons), 'node')} are {what}."


def _kinds(steps: Iterable[ModelStep]) -> str:
    return ", ".join(f"{n:,} {kind}" for kind, n in Counter(x.kind for x in steps).most_common())


def overview(search: Bisection) -> Iterator[str]:
    """How the whole model and its pieces came out."""
    whole, probes = search.whole, search.prober.probes.values()
    if whole and whole.ratios:
        ratio = max(whole.ratios.values())
        if ratio == float("inf"):
            yield "Run whole, it has elements that are NaN, infinite, or not the exact ones."
        else:
            yield f"Run whole, its error is {times(ratio)} times its rounding noise."
    elif whole and whole.fails:
        yield f"Run whole: {whole.verdict}: {_first_line(whole)}"
    elif search.finished and not whole and probes:
        yield "It is too large for one file in memory, and was judged only in pieces."
    yield from (f"The backend remarks: {remark}" for remark in search.tested.remarks)
    compilations = counted(search.tested.compilations, "compilation")
    yield f"It was tried in {counted(len(probes), 'piece')} and {compilations}."
    if search.finished and not search.faults and not search.tested.declined:
        troubled = [
            x for x in probes if x.verdict not in ("pass", "inconclusive") and x is not whole
        ]
        if troubled:
            first = troubled[0]
            yield (
                f"The backend could not run {counted(len(troubled), 'piece')} alone, such as "
                f"one that ends at {first.piece.last.name}: {first.verdict}: {_first_line(first)}"
            )
    if search.has_more:
        yield "Something else still fails. To go on, raise --faults."


def _first_line(probe: Probe) -> str:
    return abridged(probe.message.partition("\n")[0], _LONGEST_MESSAGE)


def headline(model: SteppedModel, fault: ModelFault) -> str:
    piece, manner = fault.piece, _MANNERS.get(fault.probe.verdict, fault.probe.verdict)
    count = counted(len(model.nodes(piece)), "node")
    if len(piece) == 1:
        return f"{manner} in {piece.last.kind} {piece.last.name}"
    return f"{manner} in {count}, from {piece.ordered[0].name} to {piece.last.name}"


def account(model: SteppedModel, fault: ModelFault) -> Iterator[str]:
    probe, piece = fault.probe, fault.piece
    second = "On a second run of the same data, " * probe.second_run
    yield f"{second}{abridged(probe.message, _LONGEST_MESSAGE)}"
    if not fault.finished:
        yield "The search was interrupted: this is the smallest failing piece so far."
        return
    if fault.elements:
        yield f"Element {fault.elements[0]}"
    yield from _alone(fault)
    if piece.open_axes:
        yield "It shows only while the inputs' axes are left open, as the file has them."
    if model.nodes(piece) != model.nodes(piece.bare):
        yield "It shows only while the nodes that compute its constants are there."
    if probe.verdict == "timeout":
        yield "If the backend is only slow, raise --timeout."
    if fault.diagnosis:
        yield f"Diagnosis: {fault.diagnosis} {fault.diagnosis.advice}".strip()
    if fault.sites:
        places = f"{counted(len(fault.sites), 'more place')}: {_ends(fault.sites)}"
        if probe.verdict == "fail":
            yield f"It also shows at {places}"
        else:
            yield f"The search went on without the same operators at {places}"


def _alone(fault: ModelFault) -> Iterator[str]:
    others = {step: probe for step, probe in fault.alone.items() if probe.verdict != "pass"}
    if len(fault.piece) == 1:
        yield "It goes wrong alone, so look at its kernel."
    elif not others:
        yield "Each node is right alone, so look at a fusion, a rewrite or the memory plan."
    else:
        for step, probe in others.items():
            yield f"Alone, {step.name} is not right either: {probe.verdict}: {_first_line(probe)}"
        if len(others) < len(fault.alone):
            yield "The other nodes are right alone."


def _ends(sites: Iterable[ModelPiece]) -> str:
    names = [step.name for step in sorted({site.last for site in sites})]
    return ", ".join(names if len(names) <= _NAMES_SHOWN else [*names[:_NAMES_SHOWN], "..."])


def listing(model: SteppedModel, piece: ModelPiece) -> Iterator[tuple[str, str, str]]:
    """Each node's type and name, and what it reads and gives. Its nodes' results are numbered."""
    file, numbers = model.file, dict[object, str]()
    cutout = model.cutout(piece)
    numbers |= {x: f"input {index}" for index, x in enumerate(cutout.inputs)}
    for index, node in enumerate((file.nodes[place] for place in cutout.nodes), 1):
        reads = ", ".join(numbers.get(x, "constant") for x in node.inputs)
        gives = ", ".join(str(model.info(x)) for x in node.outputs if x in model.held)
        numbers |= dict.fromkeys(node.outputs, f"#{index}")
        yield f"#{index} {node.type}({reads})", short_name(node.name), gives


def case_remark(fault: ModelFault) -> str:
    if fault.fails_as_case is False:
        return "The case passes: the fault needs the file's own spelling, or the noise test."
    return ""
