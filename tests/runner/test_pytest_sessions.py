"""Whatever else a pytest session holds or does, the results and the status tell of the cases."""

from tests.running import run_module


def append(path, text):
    with path.open("a") as file:
        file.write(text)


def test_own_tests_do_not_hide_the_failures_of_a_resumed_run(under_pytest, folder):
    append(folder / "conformance/test_own.py", "def test_own(): pass")
    under_pytest("wrong_value")
    assert under_pytest("wrong_value", "--resume").status == 1


def test_an_empty_shard_is_stored_beside_own_tests(under_pytest, folder):
    append(folder / "conformance/test_own.py", "def test_own(): 1 / 0")
    run = under_pytest("reference", "--shard=1/1000")
    assert (run.status, run.header.get("shard"), run.results) == (1, [1, 1000], [])


def test_a_run_that_another_plugin_has_thinned_says_so(under_pytest, folder):
    hook = "def pytest_collection_modifyitems(items): del items[0]"
    append(folder / "conformance/conftest.py", hook)
    run = under_pytest("wrong_value", "-n2")
    assert (run.status, run.header["selection"]) == (0, "the items that pytest kept")
    assert "Passes all" not in (folder / "reports/summary.md").read_text()


def test_a_case_that_runs_twice_keeps_its_failure(under_pytest):
    run = under_pytest("broken.py:WrongOnOneWorker", "--dist=each", "--tx=2*popen", "--case=relu")
    assert (run.status, run.verdicts) == (1, {"relu": "fail"})


def two_modules(folder, other):
    (folder / "other.yaml").write_text(other)
    (folder / "conformance/test_suite.py").write_text(
        "from refkit.pytest_plugin import Conformance\n"
        "test_a, test_b = Conformance('cases.yaml'), Conformance('other.yaml')"
    )
    options = ["--backend=misbehaving.py:Correct", "--continue-on-collection-errors"]
    return run_module("pytest", "conformance", *options, cwd=folder)


def test_two_files_may_not_share_an_id(folder):
    entry = "{id: relu, op: Softmax, inputs: [{dtype: float32, shape: [9]}]}"
    run = two_modules(folder, f"cases: [{entry}]")
    assert (run.status, "id 'relu' is already used" in run.output) == (2, True)


def test_a_file_that_was_not_collected_leaves_the_run_incomplete(folder):
    run = two_modules(folder, "cases: 3")
    assert (run.status, run.header["complete"]) == (2, False)


def test_a_session_that_stops_before_its_cases_leaves_no_green_report(
    command, under_pytest, folder
):
    command("reference")
    append(folder / "conformance/test_own.py", "def test_own(): 1 / 0")
    for option, stale in (("--fixtures", False), ("-x", True)):
        under_pytest("reference", option)
        assert ("cut short" in (folder / "reports/junit.xml").read_text()) == stale
