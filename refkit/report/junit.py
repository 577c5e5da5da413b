"""JUnit XML: a suite for each backend, and a test for each case. It fails when the run does."""

from collections import Counter
from xml.etree.ElementTree import Element, SubElement, tostring

from refkit.core.errors import printable
from refkit.diagnosis.results import REFKIT, Result
from refkit.judging.verdict import FINE
from refkit.runner.runs import Run
from refkit.runner.scores import Score, departures

_COUNTED = {"testcase": "tests", "failure": "failures", "error": "errors", "skipped": "skipped"}
# A CI server reads the whole file, so a backend's failures share this many characters of detail.
_TEXT_BUDGET = 5_000_000
_LONGEST_MESSAGE = 400


def junit_xml(run: Run, scores: dict[str, Score], mark: str) -> str:
    root = Element("testsuites", name="refkit")
    suites: dict[str, Element] = {}
    spent: Counter[str] = Counter()

    def suite(label: str) -> Element:
        if label not in suites:
            suites[label] = _add(root, "testsuite", name=label)
        return suites[label]

    def test(label: str, group: str, name: str, seconds: float = 0) -> Element:
        names = {"classname": f"{label}.{group}", "name": name}
        return _add(suite(label), "testcase", **names, time=f"{seconds:.6f}")

    for backend in run.header.backends:
        if backend.label in scores and (stated := departures(backend)):
            properties = _add(suite(backend.label), "properties")
            for name, value in stated.items():
                _add(properties, "property", name=name, value=value)
    for result in run.results:
        case = test(result.backend, result.op, result.case, result.seconds)
        if result.surprise or result.verdict != "pass":
            tag, message = _outcome(result)
            outcome = _add(case, tag, message=message[:_LONGEST_MESSAGE])
            if result.surprise and spent[result.backend] < _TEXT_BUDGET:
                outcome.text = result.explained()
                spent[result.backend] += len(outcome.text)
    for label, score in scores.items():
        if score.idleness:
            _add(test(label, "run", "takes a case"), "error", message=score.idleness)
    if not run.header.complete:
        _add(test(REFKIT, "run", "is complete"), "error", message=run.header.incomplete)
    for element in (root, *suites.values()):
        element.attrib |= {name: str(len(list(element.iter(t)))) for t, name in _COUNTED.items()}
        element.text = "\n"
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{mark}\n{tostring(root, "unicode")}\n'


def _outcome(result: Result) -> tuple[str, str]:
    """The element's tag and its message."""
    message = str(result.diagnosis or result.first_line)
    if result.surprise:
        tag = "failure" if result.verdict in ("fail", *FINE) else "error"
        return tag, f"{result.surprise}: {message}".removesuffix(": ")
    return "skipped", f"{'known ' * result.is_problem}{result.verdict}: {message}"


def _add(parent: Element, tag: str, **attributes: str) -> Element:
    """XML cannot hold control characters, even as references."""
    element = SubElement(parent, tag, {name: printable(text) for name, text in attributes.items()})
    element.tail = "\n" if tag in ("testsuite", "testcase") else None
    return element
