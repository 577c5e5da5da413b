"""Generated case files read back as they were meant, and only grow."""

import pytest
import yaml

from refkit.core.errors import RefkitError
from refkit.suite import load_suite
from refkit.suite.generated import append_entries, entry_ids, read_back, template_entry

X = {"dtype": "int8", "shape": [2, 40], "scale": 0.5, "data": {"generator": "exact", "limit": 2}}
WEIGHTS = {"dtype": "int8", "shape": [9, 40], "scale": {"cycle": [0.5, 2]}, "axis": 0}
BIAS = {"dtype": "int32", "shape": [9], "scale": "auto"}
HEAD = {"description": "Why: 1e5.", "tags": ["generated"]}
LAYER = {"id": "a", **HEAD, "op": "FullyConnected", "inputs": [X, WEIGHTS, BIAS]}
GRAPH = {
    "id": "b",
    **HEAD,
    "graph": {
        "inputs": {"x": X, "y": X},
        "layers": [{"name": "z", "op": "Concat", "attrs": {"axis": 0}, "inputs": ["x", "y"]}],
        "outputs": ["z"],
    },
}


def test_a_template_is_written_as_shortly_as_it_was_read():
    assert template_entry(read_back(LAYER).template, *HEAD.values()) == LAYER


def test_a_file_only_grows(tmp_path):
    path = tmp_path / "new/cases.yaml"
    assert (append_entries(path, []), entry_ids(path)) == (0, set())
    assert append_entries(path, [LAYER, GRAPH]) == 2
    before = path.read_text()
    assert append_entries(path, [LAYER | {"inputs": []}, LAYER | {"id": "c"}]) == 1
    assert path.read_text().startswith(before)
    assert yaml.safe_load(path.read_text())["cases"] == [LAYER, GRAPH, LAYER | {"id": "c"}]
    assert [case.origin.description for case in load_suite([path]).cases] == ["Why: 1e5."] * 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_that_a_person_wrote_is_not_added_to(tmp_path, encoding):
    content = "cases:\n  - {id: mine, op: Softmax, inputs: []}\n".encode(encoding)
    (path := tmp_path / "softmax.yaml").write_bytes(content)
    with pytest.raises(RefkitError, match=r"softmax\.yaml was not generated"):
        append_entries(path, [LAYER])
    assert path.read_bytes() == content
