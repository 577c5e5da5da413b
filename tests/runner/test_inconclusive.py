"""A pass must mean something."""

import xml.etree.ElementTree as ElementTree

import pytest

PRODUCT = """
- id: long
  op: FullyConnected
  inputs:
    - &positive {dtype: float32, shape: [1, 4096], data: {generator: uniform, low: 1, high: 2}}
    - {<<: *positive, shape: [8, 4096], constant: true}
"""
CODES = """
- id: codes
  op: Activation
  attrs: {function: tanh}
  inputs: [{dtype: int8, shape: [64], scale: 0.02}]
- id: saturated
  op: Activation
  attrs: {function: relu}
  constant_output: true
  inputs: [{dtype: int8, scale: 1, data: [90, 100]}]
  outputs: [{dtype: int8, scale: 0.1}]
"""
NANS = """
- {id: nans, op: Softmax, inputs: [{dtype: float32, data: [[nan, 1, 2], [3, 4, nan]]}]}
"""
ONE_ELEMENT = """
- {id: mean, op: Mean, attrs: {axes: [0]}, inputs: [{dtype: float32, data: [1, 2, 6]}]}
"""


@pytest.fixture
def run(front, folder):
    def run(backend, entries, *options):
        (folder / "own.yaml").write_text(f"cases:{entries}")
        return front(f"broken.py:{backend}", *options, cases="own.yaml")

    return run


@pytest.mark.parametrize(
    ("backend", "entries"),
    [("Zeros?accumulator=bfloat16", PRODUCT), ("Zeros?lookup_steps=255", CODES), ("Nans", NANS)],
)
def test_a_backend_that_computes_nothing_never_passes(run, backend, entries):
    outcome = run(backend, entries)
    assert (outcome.status, set(outcome.verdicts.values())) == (1, {"inconclusive"})
    assert "no case passed or failed" in outcome.output


def test_a_constant_that_is_the_point_passes(run):
    outcome = run("Good", CODES + ONE_ELEMENT + NANS)
    assert (outcome.status, "coverage 75%" in outcome.output) == (0, True)
    assert outcome.verdicts == {
        "codes": "pass",
        "saturated": "pass",
        "mean": "pass",
        "nans": "inconclusive",
    }


def test_a_case_that_becomes_inconclusive_is_lost_coverage(run):
    run("Good", CODES + ONE_ELEMENT, "--baseline=known.json", "--update-baseline")
    outcome = run("Good?lookup_steps=255", CODES + ONE_ELEMENT, "--baseline=known.json")
    assert (outcome.status, "lost coverage: 2" in outcome.output) == (1, True)


def test_declarations_and_settings_are_shown_everywhere(run, folder):
    outcome = run("Tuned?lookup_steps=2&flushes_subnormals=true", CODES)
    stated = {"declares": "flushes_subnormals, lookup_steps=2", "runs with": "fast_math=off"}
    assert all(f"{what}: {text}" in outcome.output for what, text in stated.items())
    properties = ElementTree.parse(folder / "reports/junit.xml").iter("property")
    assert {each.get("name"): each.get("value") for each in properties} == stated
    for name in ("index.html", "summary.md"):
        assert "fast_math=off" in (folder / "reports" / name).read_text()
