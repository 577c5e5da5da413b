"""Writing a shrunk case to a file of its own, and confirming it from that file."""

import hashlib
import re
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from refkit.core.errors import RefkitError, printable
from refkit.core.layer import Layer
from refkit.diagnosis.candidates import template_case
from refkit.judging.lint import case_problem
from refkit.runner.files import replacing
from refkit.search.failures import Failure, Target
from refkit.suite import GraphCase, load_suite
from refkit.suite.generators import Generator
from refkit.suite.loading import shown_path
from refkit.suite.template import GraphTemplate
from refkit.suite.writing import case_entry, case_file_text

# A case file holds about this many literal values with room to spare.
MAX_ELEMENTS = 2_000_000
_DESCRIPTION = re.compile(rb"^ {4}description:.*(\n {5}.*)*(\n|\Z)", re.MULTILINE)


@dataclass(frozen=True)
class Finding:
    original: Failure
    failure: Failure
    path: Path
    # Whether the file fails in the same way on a backend that has just started; None if untried.
    confirmed: bool | None
    # Whether shrinking ran to its end.
    finished: bool

    def __str__(self) -> str:
        result = self.failure.result
        before, after = (source_elements(each.template) for each in (self.original, self.failure))
        lines = [f"{result.verdict.upper()}: {shown_path(self.path)}"]
        lines += [_described(node.layer) for node in self.failure.template.nodes]
        lines += [f"spelling: {result.spelling}"] if result.spelling else []
        lines += [*result.message.splitlines(), *result.log.splitlines()]
        lines.append(
            f"from {self.original.template.key}: {before:,} elements, now {after:,}"
            + ("" if self.finished else " (shrinking was cut short)")
        )
        if self.confirmed:
            lines.append(f"repeat: {result.command}")
        elif self.confirmed is not None:
            lines.append("This did not fail again. Chance or an earlier case may play a part.")
        return printable("\n    ".join(lines))


def _described(layer: Layer) -> str:
    attrs = {name: value for name, value in layer.attrs.given().items() if value != layer.variant}
    return ", ".join([str(layer), *(f"{name}={value}" for name, value in attrs.items())])


def source_elements(template: GraphTemplate) -> int:
    """In its inputs and constants."""
    return sum(source.info.size for source in template.sources.values())


def write_finding(
    target: Target, original: Failure, steps: list[Failure], confirm: bool, finished: bool
) -> Finding:
    """Write the simplest of a shrinker's steps that fails again. Without `confirm`, the last."""
    steps = steps or [original]
    # A fault that depends on what memory held may be lost on the way, so go back in strides.
    places = sorted({max(len(steps) - 4**power, 0) for power in range(7)}, reverse=True)
    repeats = (_confirmed(target, steps[place]) for place in places if confirm)
    confirmed = next(filter(None, repeats), None)
    failure = confirmed or steps[-1]
    entry, problem = _entry(failure.template), failure.result.first_line
    description = f"Shrunk from {original.template.key}. On {target.choice.label}: {problem}"
    path = _path(target, entry)
    text = case_file_text([{"id": entry["id"], "description": description} | entry])
    # The name stands for the case, so a file that has it is this finding, perhaps since edited.
    if not path.exists() or _is_cut_short(path.read_bytes(), text.encode()):
        with replacing(path) as draft:
            draft.write_text(text, "utf-8")
    return Finding(original, failure, path, bool(confirmed) if confirm else None, finished)


def _is_cut_short(stored: bytes, whole: bytes) -> bool:
    """The description names the case that it was shrunk from, so it may be another."""
    stored, bare = (_DESCRIPTION.sub(b"", text) for text in (stored, whole))
    return stored != bare and (bare.startswith(stored) or whole.startswith(stored))


def _path(target: Target, entry: dict[str, Any]) -> Path:
    return target.runner.settings.out / f"{entry['id']}.yaml"


def _confirmed(target: Target, failure: Failure) -> Failure | None:
    entry = _entry(failure.template)
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder) / "finding.yaml"
        draft.write_text(case_file_text([entry]), encoding="utf-8")
        [case] = load_suite([draft]).cases
    assert isinstance(case, GraphCase)
    target.runner.close()
    filed = replace(case, origin=replace(case.origin, path=_path(target, entry)))
    again = target.failure(filed, explain=True)
    return (
        replace(failure, result=again.result) if again and again.manner == failure.manner else None
    )


def _entry(template: GraphTemplate) -> dict[str, Any]:
    if (count := source_elements(template)) > MAX_ELEMENTS:
        raise RefkitError(f"the case still has {count:,} elements; give --shrink-time more seconds")
    graph, data = template.graph(0), {n: s.data for n, s in template.sources.items()}
    generated = {name: each for name, each in data.items() if isinstance(each, Generator)}
    body = case_entry("", graph, template.inputs(0, 0), generated=generated)
    body |= {"spelling": template.spelling.choices} if template.spelling else {}
    digest = hashlib.sha256(repr(body).encode()).hexdigest()[:8]
    words = [word for node in graph.op_nodes[:3] for word in (node.op, node.layer.variant) if word]
    name = "-".join([*words, digest]).lower()
    # So few elements may be left that one constant would pass, which `refkit check` then allows.
    vacuous = {"constant_output": True} if case_problem(template_case(template), 0) else {}
    return body | {"id": name} | vacuous
