import pickle

import pytest

from refkit.core.errors import RefkitError
from refkit.suite import GraphCase, Selection, load_suite
from refkit.suite.cases import shipped_suite
from refkit.suite.document import read_document
from refkit.suite.generated import append_entries
from refkit.suite.matrix import Matrix, suffix_of
from refkit.suite.splitting import split_entries
from tests.shipped import shipped_cases


@pytest.fixture(scope="module")
def everything():
    return shipped_cases()


def test_no_keyword_of_a_shipped_case_rules_its_text_out(everything):
    """Files, entries and combinations are passed over by their text, before cases are built."""
    words = {}
    for case in everything:
        name = case.id.removesuffix(":before").removesuffix(":after")
        words.setdefault(name, set()).update(case.keywords)

    def takes_all(text, names):
        return Selection(ids=(" ".join(set().union(*(words[n] for n in names))),)).may_take(text)

    for path in shipped_suite().rglob("*.yaml"):
        in_file, split = [], {o.id: text for o, text in split_entries(path.read_text(), path)}
        for entry in read_document(path.read_bytes(), [])["cases"]:
            matrix = Matrix(entry)
            names = {entry["id"] + suffix_of(each): each for each in matrix.combinations()}
            assert takes_all(split.get(entry["id"], str(entry)), names), entry["id"]
            for name, each in names.items() if len(names) > 1 else ():
                assert takes_all(matrix.text(each), [name]), name
            in_file += names
        assert takes_all(path.read_text(), in_file), path


def test_a_case_that_is_built_late_is_the_one_that_is_built_at_once():
    selection = Selection(tags=("smoke",))
    late = pickle.loads(pickle.dumps(load_suite((), selection).cases))
    at_once = load_suite([shipped_suite()], selection).cases
    assert sum("template" not in vars(case) for case in late) > len(late) / 2
    facts = [
        [(case.id, case.origin, isinstance(case, GraphCase), case.subject) for case in cases]
        for cases in (late, at_once)
    ]
    assert facts[0] == facts[1]


def test_a_mistake_in_a_case_that_is_built_late_has_its_line(tmp_path, monkeypatch):
    (tmp_path / "a.yaml").write_text("cases:\n- id: a\n  op: Softmax\n  inputs: [{shape: [3]}]")
    monkeypatch.setattr("refkit.suite.loading.shipped_suite", lambda: tmp_path)
    [case] = load_suite().cases
    with pytest.raises(RefkitError, match=r"a.yaml:4: an input needs a dtype"):
        case.graph(0)
    with pytest.raises(RefkitError, match=r"a.yaml:4: an input needs a dtype"):
        load_suite([tmp_path])


@pytest.mark.parametrize(
    "selection",
    [Selection("softmax and not (int8 or float16)"), Selection("", ("smoke",))],
    ids=str,
)
def test_passing_entries_over_loses_no_case(everything, selection):
    loaded = load_suite((), selection).cases
    assert len(loaded) < len(everything) / 2
    chosen = [
        [case.id for case in cases if selection.takes(case)] for cases in (loaded, everything)
    ]
    assert chosen[0] == chosen[1] != []


@pytest.mark.parametrize("word", ["and", "or", "not"])
def test_an_operator_alone_is_a_word(word):
    assert Selection(word).matches([f"logical[{word}]"])
    assert not Selection(word).matches(["add"])


def test_the_slow_tier_runs_only_when_it_is_asked_for(everything, tmp_path):
    slow = [case for case in everything if "slow" in case.origin.tags]
    assert slow and not any(map(Selection().takes, slow))
    assert all(map(Selection(tags=("slow",)).takes, slow))
    assert Selection(ids=(slow[0].id,)).takes(slow[0])
    (tmp_path / "own.yaml").write_text(
        "cases: [{id: a, tags: [slow], op: Softmax, inputs: [{dtype: float32, shape: [3]}]}]"
    )
    assert Selection().takes(*load_suite([tmp_path]).cases)


def test_a_generated_file_is_split_as_it_would_be_parsed(tmp_path, monkeypatch):
    x = {"dtype": "float32", "shape": [3]}
    shared = {"description": "Braces }, and a {comma}.", "tags": ["generated"]}
    layer = {"name": "y", "op": "Softmax", "inputs": ["x"]}
    graph = {"inputs": {"x": x}, "layers": [layer], "outputs": ["y"]}
    entries = [shared | {"id": f"graph.{i}", "graph": graph} for i in range(2)]
    entries += [shared | {"id": f"mean-{i}", "op": "LogSoftmax", "inputs": [x]} for i in range(2)]
    append_entries(file := tmp_path / "a.yaml", entries)
    monkeypatch.setattr("refkit.suite.loading.shipped_suite", lambda: tmp_path)
    assert len(split_entries(file.read_text(), file)) == 4
    late, at_once = (
        [(case.id, case.origin, case.template, case.origin) for case in load_suite(paths).cases]
        for paths in ((), [file])
    )
    assert repr(late) == repr(at_once)
    assert [case.id for case in load_suite((), Selection("logsoft")).cases] == ["mean-0", "mean-1"]


def test_a_product_is_selected_by_the_type_of_its_weights(everything):
    products = [
        c for c in everything if c.subject.op == "FullyConnected" and c.subject.kind == "op"
    ]
    narrow = [c for c in products if c.template.nodes[0].layer.inputs[1].dtype.name == "int4"]
    narrow = [case for case in narrow if case.template.nodes[0].layer.inputs[1].quantized]
    assert {case.subject.dtype for case in narrow} >= {"float32", "float16"}
    assert all(map(Selection("int4").takes, (c for c in narrow if "slow" not in c.origin.tags)))
