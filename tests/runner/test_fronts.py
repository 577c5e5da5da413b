import pytest

from refkit.cli import main


def test_both_fronts_give_the_same_results(command, under_pytest, monkeypatch):
    # A repeat command has the number of threads, which workers would otherwise share out.
    monkeypatch.setenv("REFKIT_THREADS", "1")
    results = command("wrong_value").stable
    assert (
        results == under_pytest("wrong_value").stable == under_pytest("wrong_value", "-n2").stable
    )
    assert results[0].items() >= {"case": "binary[add]", "kind": "op", "variant": "add"}.items()
    assert {result["op"] for result in results} == {"ElementwiseBinary", "Activation", "Graph"}


def test_workers_give_the_same_results_as_one_process(command, many_cases):
    alone = command("reference", "--jobs=1", cases=many_cases)
    assert len(alone.results) == 480
    assert alone.stable == command("reference", "--jobs=2", cases=many_cases).stable


@pytest.mark.parametrize(
    ("options", "cases"),
    [
        (["-k", "binary and not (sub or mul or clash)"], {"binary[add]"}),
        (["-k", "Activation"], {"relu"}),
        (["--case=binary[mul]", "--case=chain"], {"binary[mul]", "chain"}),
        (["--tags=arithmetic"], {"binary[add]", "binary[sub]", "binary[mul]"}),
    ],
)
def test_selection(front, options, cases):
    assert set(front("reference", *options).verdicts) == cases


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["-k", "nothing"], "matches none"),
        (["-k", "add and"], "join words"),
        (["--case=rellu"], "did you mean 'relu'"),
        (["--backend=vectr"], "did you mean 'vector'"),
        (["--backend=reference=vector"], "is taken"),
        (["--backend=exec:./absent"], "No such file"),
        (["--backend=reference?speed=9"], "speed"),
        (["--tags=arithmetik"], "did you mean 'arithmetic'"),
        (["--rules=gpu"], "gpu_fsa"),
        (["--out=cases.yaml"], "cases.yaml"),
    ],
)
def test_bad_usage(command, options, said):
    run = command("reference", *options)
    assert (run.status, said in run.output) == (2, True), run.output


@pytest.mark.parametrize("options", [(), ("-n2",)])
def test_a_bad_file_under_pytest(under_pytest, folder, options):
    (folder / "cases.yaml").write_text("cases:\n- {id: a, op: Sofmax, inputs: []}")
    run = under_pytest("reference", *options)
    assert run.status == 2
    assert "cases.yaml:2: unknown op 'Sofmax'; did you mean 'Softmax'?" in run.output
    assert "Traceback" not in run.output


@pytest.mark.parametrize("options", [(), ("-n2",)])
def test_an_empty_selection_under_pytest(under_pytest, options):
    run = under_pytest("reference", "-k", "nothing", *options)
    assert (run.status, "matches none" in run.output) == (2, True), run.output


def test_last_failed_reruns_only_the_failing_entry(under_pytest):
    under_pytest("wrong_value", "-n2")
    assert set(under_pytest("wrong_value", "--lf").verdicts) == {
        f"binary[{operation}]" for operation in ("add", "sub", "mul")
    }


def test_stopping_early_marks_the_results_incomplete(under_pytest, folder):
    assert not under_pytest("wrong_value", "-x").header["complete"]
    assert "Incomplete" in (folder / "reports/index.html").read_text()


def test_a_single_device_has_one_instance_at_a_time(command, under_pytest, many_cases, folder):
    for run in (
        command("SingleDevice", "--jobs=2", cases=many_cases),
        under_pytest("SingleDevice", "-n2", cases=many_cases),
    ):
        assert (run.status, len(run.results)) == (0, 480), run.output
    assert not (folder / "device").exists()


def test_text_from_cases_and_backends_stays_text(command, folder):
    run = command("raises")
    page = (folder / "reports/index.html").read_text()
    assert "&lt;script&gt;" in page and "<script>" not in page
    assert "&lt;b&gt;Plain" in page
    assert "\\x1b[2J" in run.output and "\x1b" not in run.output


def test_stored_results_render_again(command, folder):
    command("wrong_value")
    assert main(["report", "reports/results.jsonl", "--out=again"]) == 1
    assert (folder / "again/index.html").read_text() == (folder / "reports/index.html").read_text()
    assert main(["report", "cases.yaml"]) == 2
