"""The shipped support cases hold both sides of every rule, and a wrong case is caught."""

import pickle
from dataclasses import replace

import pytest
import yaml

from refkit.suite import load_suite
from refkit.suite.kinds.support import SupportQuery
from refkit.suite.loading import SuiteError, shipped_suite
from refkit.support import SHIPPED, RuleSet, RuleSetError

RULES = [
    pytest.param(rules, rule, id=f"{rules.name}-{rule.name}")
    for rules in SHIPPED.values()
    for rule in rules.rules
]
# No layer keeps these, so they have one side.
ALWAYS_BROKEN = ("no_softmax", "no_reshape")


@pytest.fixture(scope="module")
def cases():
    return load_suite([shipped_suite() / "support"]).cases


def queries(cases, rules, layer):
    asked = (case for case in cases if isinstance(case, SupportQuery))
    return [case for case in asked if case.rules == rules.name and case.layer_type == layer]


def changed(rules, rule, check):
    return RuleSet(
        rules.name, rules.layers, [replace(r, check=check) if r is rule else r for r in rules.rules]
    )


def fails(case, rules):
    try:
        return case.problem_under(rules) is not None
    except RuleSetError:
        return True


def ruled_layers(rules, rule):
    """The layer types that get as far as this rule."""
    stopped = {op for r in rules.rules if r.name in ALWAYS_BROKEN and r is not rule for op in r.ops}
    return [layer for layer in rules.layers if rule.applies_to(layer) and layer not in stopped]


def test_every_case_passes_and_is_described(cases):
    assert len(cases) >= 200
    assert [(case.id, case.problem(0)) for case in cases if case.problem(0)] == []
    assert all(case.origin.description and case.subject.kind == "support" for case in cases)


def test_cases_can_be_sent_to_a_worker(cases):
    assert not any(case.problem(0) for case in pickle.loads(pickle.dumps(cases)))


@pytest.mark.parametrize(("rules", "rule"), RULES)
def test_dropping_a_rule_fails_a_case(cases, rules, rule):
    dropped = changed(rules, rule, lambda layer: None)
    caught = {
        layer: any(fails(case, dropped) for case in queries(cases, rules, layer))
        for layer in ruled_layers(rules, rule)
    }
    # A rule that names its layers needs a case for each of them.
    assert all(caught.values()) if rule.ops else any(caught.values()), caught


@pytest.mark.parametrize(
    ("rules", "rule"), [p for p in RULES if p.values[1].name not in ALWAYS_BROKEN]
)
def test_a_rule_that_always_refuses_fails_an_accepted_case(cases, rules, rule):
    strict = changed(rules, rule, lambda layer: "anything")
    for layer in ruled_layers(rules, rule):
        accepted = [case for case in queries(cases, rules, layer) if case.answer == "supported"]
        assert any(fails(case, strict) for case in accepted), layer


X = {"dtype": "float32", "shape": [2]}
QUERY = {"rules": "gpu_fsa", "layer": "Softmax", "infos": [X, X], "answer": "no_softmax"}
PARTITION = {
    "graph": {
        "inputs": {"x": X},
        "layers": [{"name": "soft", "op": "Softmax", "inputs": ["x"]}],
        "outputs": ["soft"],
    },
    "partition": ["gpu_fsa", "cpu_ref"],
    "partitions": [{"cpu_ref": ["soft"]}],
}


def load(tmp_path, entry):
    file = tmp_path / "case.yaml"
    file.write_text(yaml.safe_dump({"cases": [{"id": "a", **entry}]}))
    (case,) = load_suite([file]).cases
    return case


def test_subjects(tmp_path):
    query, shared = (load(tmp_path, entry).subject for entry in (QUERY, PARTITION))
    assert (query.op, query.variant, query.dtype) == ("Softmax", "gpu_fsa", "float32")
    assert (shared.op, shared.variant) == ("Graph", "gpu_fsa+cpu_ref")


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        (QUERY | {"answer": "supported"}, "to answer supported; got no_softmax (Softmax breaks"),
        (QUERY | {"answer": "error"}, "to answer error; got no_softmax"),
        (QUERY | {"infos": [X]}, "got error (Softmax takes 2 TensorInfos"),
        (QUERY | {"rules": "cpu_ref", "answer": "rank_limit"}, "got supported"),
        (QUERY | {"reason": "float16"}, "to contain 'float16'"),
        (PARTITION | {"partitions": []}, "(none); got cpu_ref ['soft']"),
        (PARTITION | {"partitions": [{"gpu_fsa": ["soft"]}]}, "got cpu_ref ['soft']"),
        (PARTITION | {"refusals": {"soft": {}}}, "refusals of soft"),
        (PARTITION | {"refusals": {"soft": {"gpu_fsa": "no_clamp"}}}, "refusals of soft"),
    ],
)
def test_a_wrong_expectation_fails(tmp_path, entry, problem):
    assert problem in load(tmp_path, entry).problem(0)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (QUERY | {"answer": "no_softmx"}, "did you mean 'no_softmax'"),
        (QUERY | {"answer": "supported", "reason": "why"}, "has no reason"),
        (QUERY | {"infos": [X | {"data": [1, 2]}, X]}, "have no data"),
        (QUERY | {"infos": [X | {"dtype": "int8", "scale": "auto"}, X]}, "not auto"),
        (QUERY | {"infos": X}, "infos is a list"),
        (QUERY | {"infos": [X, "missing"]}, "got 'missing'"),
        (PARTITION | {"partitions": [{"cpu_ref": ["sof"]}]}, "did you mean 'soft'"),
        (PARTITION | {"partitions": [{"npu": ["soft"]}]}, "unknown candidate 'npu'"),
        (PARTITION | {"refusals": {"x": {}}}, "unknown layer 'x'"),
    ],
)
def test_a_mistake_is_refused_with_its_line(tmp_path, entry, message):
    with pytest.raises(SuiteError, match=rf"case\.yaml:\d+: .*{message}"):
        load(tmp_path, entry)


def test_a_case_file_runs_no_code(tmp_path):
    module, marker = tmp_path / "vendor.py", tmp_path / "ran"
    module.write_text(f"open({str(marker)!r}, 'w').close()")
    spec = f"{module}:RULES"
    for entry in (QUERY | {"rules": spec}, PARTITION | {"partition": [spec]}):
        with pytest.raises(SuiteError, match="unknown rule set"):
            load(tmp_path, entry)
    assert not marker.exists()
