"""JUnit XML: a suite for each backend, and a test for each case. It fails when the run does."""

from collections import Counter, defaultdict
from functools import lru_cache
from html import escape

from refkit.core.errors import printable
from refkit.runner.results import REFKIT, Result
from refkit.runner.runs import Run
from refkit.runner.scores import Score

_COUNTED = {"failure": "failures", "error": "errors", "skipped": "skipped"}


def junit_xml(run: Run, scores: dict[str, Score], mark: str) -> str:
    tests: dict[str, list[str]] = defaultdict(list)
    tags: dict[str, Counter[str]] = defaultdict(Counter)

    def add(label: str, group: str, name: str, seconds: float, outcome: tuple[str, ...]) -> None:
        start = f'<testcase classname="{_repeated(f"{label}.{group}")}" name="{_text(name)}"'
        if not outcome:
            tests[label].append(f'{start} time="{seconds:.6f}"/>')
            return
        tag, message, body = outcome
        tags[label][tag] += 1
        inner = f'<{tag} message="{_repeated(message)}">{_text(body)}</{tag}>'
        tests[label].append(f'{start} time="{seconds:.6f}">{inner}</testcase>')

    for result in run.results:
        add(result.backend, result.op, result.case, result.seconds, _outcome(result))
    for label, score in scores.items():
        if score.declined_everything:
            add(label, "run", "takes a case", 0, ("error", "it declined every case", ""))
    if not run.header.complete:
        add(REFKIT, "run", "is complete", 0, ("error", run.header.incomplete, ""))

    lines = ['<?xml version="1.0" encoding="UTF-8"?>', mark]
    total = _counts(sum(map(len, tests.values())), sum(tags.values(), Counter()))
    lines.append(f'<testsuites name="refkit" {total}>')
    for label, own in tests.items():
        counts = _counts(len(own), tags[label])
        lines += [f'<testsuite name="{_text(label)}" {counts}>', *own, "</testsuite>"]
    return "\n".join([*lines, "</testsuites>\n"])


def _outcome(result: Result) -> tuple[str, ...]:
    """The element's tag, its message and its text; nothing for a plain pass."""
    if result.verdict == "pass" and result.expected is None:
        return ()
    message = str(result.diagnosis or result.first_line)
    if result.surprise:
        tag = "failure" if result.verdict in ("fail", "pass", "unsupported") else "error"
        return tag, f"{result.surprise}: {message}".removesuffix(": "), result.explained()
    if result.verdict == "pass":
        return ()
    verdict = f"known {result.verdict}" if result.is_problem else result.verdict
    return "skipped", f"{verdict}: {message}", ""


def _counts(tests: int, tags: Counter[str]) -> str:
    return " ".join([f'tests="{tests}"', *(f'{name}="{tags[t]}"' for t, name in _COUNTED.items())])


def _text(text: str) -> str:
    """XML cannot hold control characters, even as references."""
    return escape(printable(text))


_repeated = lru_cache(maxsize=4096)(_text)
