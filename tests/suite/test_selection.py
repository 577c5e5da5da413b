import pytest

from refkit.suite import Selection, load_suite
from refkit.suite.cases import shipped_suite
from refkit.suite.document import read_document
from tests.shipped import shipped_cases


@pytest.fixture(scope="module")
def everything():
    return shipped_cases()


def test_no_keyword_of_a_shipped_case_rules_its_entry_out(everything):
    """Entries are passed over by their text, before their cases are built."""
    entries = {
        entry["id"]: entry
        for path in shipped_suite().rglob("*.yaml")
        for entry in read_document(path.read_bytes(), [])["cases"]
    }
    words = {name: set() for name in entries}
    for case in everything:
        words[case.origin.id].update(word for text in case.keywords for word in text.split())
    for name, entry in entries.items():
        parts = {part for word in words[name] for part in word.split(",")}
        for part in {part.replace("(", " ").replace(")", " ").split()[0] for part in parts}:
            assert Selection(part).may_take(entry, ()), (name, part)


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
