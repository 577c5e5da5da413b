"""Pass entries: the shipped ones are complete, and a wrong one does not pass."""

import re
from dataclasses import replace

import pytest

from refkit import RefkitError
from refkit.passes import PASSES, optimize
from refkit.passes.declaration import on_layer
from refkit.suite import load_suite
from refkit.suite.kinds.passes import PassCheck
from refkit.suite.loading import shipped_suite
from tests.running import ROOT

PAGE = (ROOT / "docs/passes.md").read_text(encoding="utf-8")
ENTRY = """
cases:
  - id: a
    passes: [OptimizeConsecutiveReshapes]
    graph:
      inputs: {x: {dtype: float32, shape: [2, 3]}}
      layers:
        - {name: flat, op: Reshape, attrs: {shape: [6]}, inputs: [x]}
        - {name: y, op: Reshape, attrs: {shape: [3, 2]}, inputs: [flat]}
      outputs: [y]
    """


@pytest.fixture(scope="module")
def shipped():
    return load_suite([shipped_suite() / "passes"]).cases


@pytest.fixture
def load(tmp_path):
    def cases(text):
        (tmp_path / "cases.yaml").write_text(text)
        return load_suite([tmp_path]).cases

    return cases


@pytest.mark.parametrize("name", PASSES)
def test_each_pass_has_a_case_where_it_fires_and_one_where_it_must_not(shipped, name):
    one, fires, tempted = PASSES[name], 0, 0
    for case in shipped:
        if isinstance(case, PassCheck) and one in case.passes:
            graph = case.template.graph(0)
            fires += optimize(graph, one) is not graph
            tempted += case.structure is None and any(n.op in one.ops for n in graph.op_nodes)
    assert fires
    assert tempted


@pytest.mark.parametrize(
    ("ending", "problem"),
    [
        ("expect: unchanged", "the graph changed"),
        ("expect: {y: Reshape, flat: Reshape}", "'flat' is missing"),
        ("expect: {x: Input}", "'y' is not expected"),
        ("expect: {y: Transpose}", "'y' differs in op"),
        ("expect: {y: {op: Reshape, inputs: [flat]}}", "'y' differs in inputs"),
        ("expect: {y: {op: Reshape, dtype: float16}}", "'y' differs in dtype"),
        ("expect: {y: {op: Reshape, shape: [6]}}", "'y' differs in shape"),
        ("expect: {y: {op: Reshape, attrs: {shape: [2, 3]}}}", "'y' differs in shape"),
        ("error: cycle", "expected an error with 'cycle'"),
    ],
)
def test_a_wrong_expectation_is_a_problem(load, ending, problem):
    assert problem in load(ENTRY + ending)[0].problem(0)


@pytest.mark.parametrize(
    ("ending", "message"),
    [
        ("", "either expect or error"),
        ("expect: same", "expect is unchanged, or"),
        ("expect: {y: Reshpe}", "did you mean 'Reshape'"),
        ("expect: {y: {op: Reshape, attrs: {shap: [6]}}}", "did you mean 'shape'"),
    ],
)
def test_a_mistake_in_an_entry_is_refused(load, ending, message):
    with pytest.raises(RefkitError, match=message):
        load(ENTRY + ending)


@pytest.mark.parametrize(
    ("promise", "problem"),
    [("exact", "not preserved exactly"), ("interval", "within the interval"), ("lossy", "None")],
)
def test_a_pass_is_held_to_its_promise(load, promise, problem):
    @on_layer("Misreading", promise, ["Reshape"])
    def misreading(builder, node):
        if node.name == "y":
            builder.put_layer("y", "Transpose", ["x"], attrs={"permutation": [1, 0]})

    check = load(ENTRY + "expect: {y: Transpose}")[0]
    assert problem in str(replace(check, passes=(misreading,)).problem(0))


def test_the_docs_list_each_pass_with_its_promise():
    page = (ROOT / "docs/reference/passes.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (`.*?`) \| (exact|interval|lossy) \|", page, re.MULTILINE)
    listed = {name: promise for names, promise in rows for name in re.findall(r"\w+", names)}
    assert listed == {name: one.promise for name, one in PASSES.items()}


def test_the_examples_in_the_docs_hold(load):
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], {})
    check, *graphs = load(re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1])
    assert check.problem(0) is None
    assert [len(case.graph(0).op_nodes) for case in graphs] == [2, 1]
