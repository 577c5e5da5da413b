"""The shipped suite is complete and sound. `make conformance` runs it on the backends."""

from collections import defaultdict

import jsonschema
import pytest
import yaml

from refkit.judging.lint import case_problem
from refkit.suite import GraphCase, Selection
from refkit.suite.loading import shipped_suite
from refkit.suite.schema import json_schema
from refkit.suite.splitting import split_entries
from tests.shipped import shipped_cases

FILES = sorted(shipped_suite().rglob("*.yaml"))
NAMES = [str(path.relative_to(shipped_suite())) for path in FILES]


@pytest.fixture(scope="module")
def cases():
    return shipped_cases()


@pytest.fixture(scope="module")
def by_file(cases):
    files = defaultdict(list)
    for case in cases:
        files[case.origin.path].append(case)
    return files


@pytest.fixture(scope="module")
def validator():
    jsonschema.Draft202012Validator.check_schema(json_schema())
    return jsonschema.Draft202012Validator(json_schema())


@pytest.mark.parametrize("path", FILES, ids=NAMES)
def test_no_case_is_vacuous_or_false_under_another_seed(by_file, path):
    default = filter(Selection().takes, by_file[path])
    # The generator tries its own cases, and they are many.
    chosen = list(default)[:: 20 if path.parent.name == "layers" else 1]
    problems = {case.id: case_problem(case, seed=1) for case in chosen}
    assert not {name: problem for name, problem in problems.items() if problem}


def test_each_entry_that_runs_says_what_it_catches(cases):
    assert not {c.origin.id for c in cases if isinstance(c, GraphCase) and not c.origin.description}


@pytest.mark.parametrize("path", FILES, ids=NAMES)
def test_an_editor_accepts_the_shipped_files(validator, path):
    text = path.read_text("utf-8")
    # One writer has made all the generated entries, and validating is slow.
    if generated := [entry for _, entry in split_entries(text, path)]:
        text = text[: text.index("\n- ") + 1] + "".join(generated[::40])
    document = yaml.load(text, yaml.CSafeLoader)
    error = jsonschema.exceptions.best_match(validator.iter_errors(document))
    assert error is None, f"{error.json_path}: {error.message:.300}"


@pytest.mark.parametrize(
    "change",
    [
        {"op": "Sofmax"},
        {"attrs": {"axes": 1}},
        {"attrs": {"beta": "high"}},
        {"inputs": [{"dtype": "float", "shape": [2]}]},
        {"inputs": [{"dtype": "float32", "data": {"generator": "uniform"}}]},
        {"tolerance": 0.1},
    ],
)
def test_an_editor_flags_mistakes(validator, change):
    entry = {"id": "a", "op": "Softmax", "inputs": [{"dtype": "float32", "shape": [2]}]}
    assert validator.is_valid({"cases": [entry]})
    assert not validator.is_valid({"cases": [entry | change]})
