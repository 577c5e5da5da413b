import json

import pytest

BASELINE = "--baseline=known.json"


def test_known_failures_pass_and_stay_visible(front, folder):
    assert front("wrong_value", BASELINE, "--update-baseline").status == 0
    assert (
        json.loads((folder / "known.json").read_text())["backends"]["it"]["binary[sub]"] == "fail"
    )
    run = front("wrong_value", BASELINE)
    assert (run.status, run["binary[sub]"]["verdict"]) == (0, "fail")
    assert "(1 known failure)" in run.output


@pytest.mark.parametrize(
    ("before", "after", "status", "said"),
    [
        ("Correct", "wrong_value", 1, "new failure: 1"),
        ("wrong_value", "aborts", 1, "CRASH, WAS FAIL"),
        ("Correct", "declines_late", 1, "lost coverage: 1"),
        ("wrong_value", "declines_late", 1, "lost coverage: 1"),
        ("wrong_value", "Correct", 1, "(1 known failure): a known failure now passes: 1"),
        ("wrong_value", "Correct", 1, "run again with --update-baseline"),
        ("declines_late", "Correct", 0, "no change"),
    ],
)
def test_changes_from_the_baseline(command, before, after, status, said):
    command(before, BASELINE, "--update-baseline")
    run = command(after, BASELINE)
    assert (run.status, said in run.output) == (status, True)


def test_pytest_fails_the_item_that_lost_coverage(under_pytest):
    under_pytest("Correct", BASELINE, "--update-baseline")
    run = under_pytest("declines_late", BASELINE)
    assert run.status == 1
    assert "LOST COVERAGE: binary[sub]" in run.output


def test_a_new_case_that_is_declined_is_no_lost_coverage(command):
    command("declines_late", BASELINE, "--update-baseline", "-k", "not sub")
    assert command("declines_late", BASELINE).status == 0


def test_a_partial_update_keeps_the_rest(command):
    command("wrong_value", BASELINE, "--update-baseline")
    command("wrong_value", BASELINE, "--update-baseline", "-k", "relu")
    command("reference", BASELINE, "--update-baseline")
    assert command("wrong_value", BASELINE).status == 0


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (None, "--update-baseline"),
        ("my notes", "not a baseline"),
        ('{"format": 99}', "format 99 needs a newer"),
        ('{"format": 1, "backends": {"other": {}}}', "no backend 'it'"),
    ],
)
def test_an_unusable_baseline_is_bad_usage(command, folder, content, said):
    if content:
        (folder / "known.json").write_text(content)
    run = command("Correct", BASELINE)
    assert (run.status, said in run.output) == (2, True)


def test_updating_never_overwrites_another_file(command, folder):
    (folder / "known.json").write_text("my notes")
    assert command("Correct", BASELINE, "--update-baseline").status == 2
    assert (folder / "known.json").read_text() == "my notes"


def test_a_baseline_that_shares_no_id_with_the_run(front, many_cases):
    front("reference", BASELINE, "--update-baseline")
    run = front("reference", BASELINE, "--shard=1/2", cases=many_cases)
    assert (run.status, "knows none of the selected cases" in run.output) == (2, True)


@pytest.mark.parametrize(
    ("before", "after", "status"),
    [
        ("", "flushes_subnormals=true", 1),
        ("lookup_steps=1", "lookup_steps=2", 1),
        ("operands=float16", "operands=bfloat16", 1),
        ("ties=away", "", 1),
        ("operands=bfloat16&lookup_steps=2", "operands=tf32&lookup_steps=1&ties=away", 0),
    ],
)
def test_a_wider_declaration_is_a_change(command, before, after, status):
    command(f"broken.py:Good?{before}", BASELINE, "--update-baseline", "--in-process")
    run = command(f"broken.py:Good?{after}", BASELINE, "--in-process")
    assert (run.status, "a wider declaration" in run.output) == (status, bool(status))


@pytest.mark.parametrize(
    ("before", "after", "status"),
    [
        ("count=1&by=1", "count=1000&by=1", 1),
        ("count=1&by=1", "count=100&by=1", 1),
        ("count=1000&by=1e-4", "count=1000&by=1", 1),
        ("count=1&by=1e-3", "count=7&by=1e30", 0),
        ("count=60&by=1", "count=300&by=nan", 0),
    ],
)
def test_a_markedly_worse_failure_is_a_change(front, folder, before, after, status):
    entry = (
        "{id: a, op: Activation, attrs: {function: abs}, inputs: [{dtype: float32, shape: [1000]}]}"
    )
    (folder / "a.yaml").write_text(f"cases: [{entry}]")
    front(f"broken.py:Spoils?{before}", BASELINE, "--update-baseline", cases="a.yaml")
    run = front(f"broken.py:Spoils?{after}", BASELINE, cases="a.yaml")
    assert (run.status, "markedly worse" in run.output) == (status, bool(status))


def test_an_unwritable_baseline_is_noticed_before_any_case(front):
    run = front("reference", "--baseline=cases.yaml/known.json", "--update-baseline")
    assert (run.status, "cannot write the baseline" in run.output, run.results) == (2, True, [])


def test_a_known_difference_in_bits_does_not_excuse_wrong_values(front):
    options = [BASELINE, "--exact-against=reference", "--case=chain"]
    known = front("broken.py:OneBitOff", *options, "--update-baseline")
    assert "is acceptable, but" in known["chain"]["message"]
    run = front("broken.py:Zeros", *options)
    assert (run.status, "a failure of another kind" in run.output) == (1, True)


def test_a_change_that_is_no_failure_shows_in_the_verdict(command, folder):
    command("Correct", BASELINE, "--update-baseline", "--in-process")
    command("declines_late", BASELINE, "--in-process")
    assert "✗ 1 change from the baseline" in (folder / "reports/summary.md").read_text()
