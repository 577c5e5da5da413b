"""Writing a shrunk case to a file of its own, and confirming it from that file."""

import hashlib
import shlex
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from refkit.backends.remote.client import DEFAULT_TIMEOUT
from refkit.core.errors import RefkitError, printable
from refkit.runner.lint import case_problem
from refkit.runner.search.failures import Failure, Target
from refkit.suite import GraphCase, load_suite
from refkit.suite.blueprint import Blueprint
from refkit.suite.generators import Generator
from refkit.suite.loading import shown_path
from refkit.suite.unfiled import blueprint_case
from refkit.suite.writing import case_entry, case_file_text

# A case file holds about this many literal values with room to spare.
MAX_ELEMENTS = 2_000_000


@dataclass(frozen=True)
class Finding:
    failure: Failure
    path: Path
    # Whether the file fails in the same way on a backend that has just started.
    confirmed: bool
    command: str

    def __str__(self) -> str:
        result = self.failure.result
        lines = [f"{result.verdict.upper()}: {shown_path(self.path)}"]
        lines += [str(node.layer) for node in self.failure.blueprint.draft]
        lines += [*result.message.splitlines(), *result.log.splitlines()]
        if not self.confirmed:
            lines.append("This did not fail again. Chance or an earlier case may play a part.")
        return printable("\n    ".join([*lines, f"repeat: {self.command}"]))


def element_count(blueprint: Blueprint) -> int:
    """In its inputs and constants."""
    return sum(source.info.size for source in blueprint.sources.values())


def write_finding(target: Target, steps: list[Failure], origin: str, confirm: bool) -> Finding:
    """Write the simplest of a shrinker's steps that fails again. Without `confirm`, the last."""
    confirmed = None
    # A fault that depends on what memory held may be lost on the way, so go back in strides.
    places = sorted({max(len(steps) - 4**power, 0) for power in range(7)}, reverse=True)
    for place in places if confirm else ():
        if confirmed := _confirmed(target, steps[place]):
            break
    failure = confirmed or steps[0 if confirm else -1]
    first_line = failure.result.message.partition("\n")[0]
    entry = _entry(failure.blueprint, f"{origin}. On {target.choice.label}: {first_line}")
    path = target.bench.settings.out / f"{entry['id']}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    # The name stands for the case, so a file that has it is this finding, perhaps since edited.
    if not path.exists():
        with path.open("x", encoding="utf-8") as file:
            file.write(case_file_text([entry]))
    return Finding(failure, path, bool(confirmed) or not confirm, _command(target, path))


def _confirmed(target: Target, failure: Failure) -> Failure | None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "finding.yaml"
        path.write_text(case_file_text([_entry(failure.blueprint, "")]), encoding="utf-8")
        [case] = load_suite([path]).cases
        assert isinstance(case, GraphCase)
        target.bench.close()
        again = target.failure(case, explain=True)
    return (
        Failure(failure.blueprint, again.result)
        if again and again.manner == failure.manner
        else None
    )


def _entry(blueprint: Blueprint, description: str) -> dict[str, Any]:
    if (count := element_count(blueprint)) > MAX_ELEMENTS:
        raise RefkitError(f"the case still has {count:,} elements; give --shrink-time more seconds")
    graph, data = blueprint.graph(0), {n: s.data for n, s in blueprint.sources.items()}
    inputs = [data[name] for name in graph.inputs]
    generated = {name: each for name, each in data.items() if isinstance(each, Generator)}
    body = case_entry("", graph, inputs, generated=generated)
    digest = hashlib.sha256(repr(body).encode()).hexdigest()[:8]
    words = [word for node in graph.op_nodes[:3] for word in (node.op, node.layer.variant) if word]
    name = "-".join([*words, digest]).lower()
    # So few elements may be left that one constant would pass, which `refkit check` then allows.
    vacuous = {"constant_output": True} if case_problem(blueprint_case(blueprint), 0) else {}
    return {"id": name, "description": description} | body | {"id": name} | vacuous


def _command(target: Target, path: Path) -> str:
    settings = target.bench.settings
    options = {
        "--backend": target.choice,
        "--timeout": settings.timeout != DEFAULT_TIMEOUT and f"{settings.timeout:g}",
        "--rules": settings.rules,
        "--exact-against": settings.exact_against,
    }
    words = [word for name, value in options.items() if value for word in (name, str(value))]
    return shlex.join(["refkit", "run", shown_path(path), *words])
