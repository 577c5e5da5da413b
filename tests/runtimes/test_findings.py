"""The list of findings in runtimes, and its pages, minimal cases and scripts."""

import re
import subprocess
import sys

import pytest

from docs.scoreboard.catalog import OPENVINO_CAP, catalog, runtime_of, this_processor
from docs.scoreboard.pages import litert_backends, pages
from docs.scoreboard.record import stored
from refkit.cli import main
from refkit.suite import load_suite
from tests.running import ROOT
from tests.runtimes.smoke import require, run

FINDINGS = ROOT / "examples/findings"
# A defect of each TFLite runtime that no CPU's vector instructions are part of.
PORTABLE = {
    "litert": "litert-compare-fine-scale",
    "tflite-micro": "micro-dequantize-per-axis",
    "onert": "onert-dequantize-per-axis",
}
FILES = [FINDINGS / runtime / "cases.yaml" for runtime in catalog().runtimes]
# The tests of ggml and of Arm NN run those two's findings.
BACKENDS = ("onnxruntime", "openvino", "torch", "litert-builtin", "litert-ref", *PORTABLE)


def expected_failures(backend):
    """The minimal cases that the list says fail on a processor like this one."""
    require(backend)
    if not (processor := this_processor()):
        pytest.skip("no finding names this processor")
    runtime = catalog().runtimes[runtime_of(backend)]
    findings = (f for f in runtime.findings if f.only in (None, processor) and not f.erratic)
    cases = [case for finding in findings for case in finding.cases]
    return [c for c in cases if backend in litert_backends().get(c, [backend])] + [*runtime.shares]


def failures_of_this_version(tmp_path, backend):
    """The verdicts of those cases, and the ones that the installed version is listed to fail."""
    cases, listed = expected_failures(backend), catalog().runtimes[runtime_of(backend)]
    folders = {FINDINGS / runtime_of(backend), FINDINGS / "litert"}
    outcome = run(tmp_path, backend, *folders, *(f"--case={case}" for case in cases))
    for version, mended in ({listed.version: ()} | listed.mended).items():
        if version in outcome.header["backends"][0]["version"]:
            verdicts = {case: outcome.verdicts[case] for case in cases}
            return verdicts, [case for case in cases if case not in mended]
    pytest.skip(f"the findings are of version {listed.version}")


def script_status(runtime, argument):
    script = FINDINGS / runtime / "reproduce.py"
    assert "refkit" not in script.read_text()
    done = subprocess.run([sys.executable, script, argument], capture_output=True, text=True)
    assert done.stdout.startswith("got "), done.stderr
    return done.returncode


def test_the_expected_values_of_the_minimal_cases_are_right(tmp_path):
    options = "--backend=reference", "--jobs=1", f"--out={tmp_path}"
    assert main(["run", *map(str, FILES), *options]) == 0


def test_the_list_names_every_case_and_entries_that_exist():
    shipped = "\n".join(path.read_text() for path in (ROOT / "cases").rglob("*.yaml"))
    entries = set(re.findall(r"id: ([\w-]+)", shipped))
    for path, runtime in zip(FILES, catalog().runtimes.values(), strict=True):
        listed = [case for finding in runtime.findings for case in finding.cases]
        assert sorted(listed) == sorted(case.id for case in load_suite([path]).cases)
        assert {entry for finding in runtime.findings for entry in finding.entries} <= entries


def test_the_operators_have_the_sentences_that_are_quoted_from_them():
    require("onnxruntime")
    from onnx.defs import get_schema

    from refkit.backends.runtimes.onnxruntime import ort

    schemas = ort.capi.onnxruntime_pybind11_state.get_all_operator_schema()
    contrib = {each.name: each for each in schemas if each.domain == "com.microsoft"}
    for source, operator, words in catalog().sentences.values():
        if source in ("onnx", "contrib"):
            schema = get_schema(operator) if source == "onnx" else contrib[operator]
            parts = *schema.inputs, *schema.attributes.values()
            text = " ".join([schema.doc, *(part.description for part in parts)])
            assert words in re.sub(r"\[([^]]*)\]\(\S*\)", r"\1", " ".join(text.split())), operator


def test_the_pages_follow_from_the_list_and_the_stored_results():
    for path, text in pages().items():
        assert path.read_text() == text, "run: make docs"
    for record in stored():
        runtime = runtime_of(record.backend)
        listed = catalog().runtimes[runtime]
        assert (listed.reports or listed.version) in record.version
        assert record.traced.keys() <= {finding.name for finding in catalog().findings(runtime)}


@pytest.mark.parametrize("backend", BACKENDS)
def test_each_finding_still_reproduces(tmp_path, backend):
    verdicts, cases = failures_of_this_version(tmp_path, backend)
    assert {c for c, v in verdicts.items() if v in ("fail", "error", "crash")} == set(cases)


def test_the_cap_gives_openvino_the_findings_of_avx2(tmp_path, monkeypatch):
    listed = catalog().runtimes["openvino"]
    for name, value in OPENVINO_CAP.items():
        monkeypatch.setenv(name, value)
    fails = {f.name: f.only == "avx2" for f in listed.findings if f.only and not f.erratic}
    outcome = run(tmp_path, "openvino", FINDINGS / "openvino", *(f"--case={x}" for x in fails))
    if listed.version not in outcome.header["backends"][0]["version"]:
        pytest.skip(f"the findings are of version {listed.version}")
    assert {case: outcome.verdicts[case] != "pass" for case in fails} == fails


@pytest.mark.slow
@pytest.mark.parametrize("backend", BACKENDS)
def test_each_finding_shows_without_refkit(tmp_path, backend):
    (_, cases), runtime = failures_of_this_version(tmp_path, backend), runtime_of(backend)
    if runtime != "torch":
        form = "tflite" if runtime in PORTABLE else "onnxruntime"
        choice = [f"--case={case}" for case in cases]
        main(["export", *map(str, FILES), *choice, f"--format={form}", f"--out={tmp_path}"])
        assert all((tmp_path / case / "case.json").exists() for case in cases)
    for case in cases:
        options = [backend, *["--second-run"] * ("stale" in case)] * (runtime == "litert")
        command = [sys.executable, FINDINGS / runtime / "reproduce.py", case, *options]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        print(case, done.returncode, done.stdout, done.stderr[-300:])
        assert done.returncode, case


@pytest.mark.parametrize("runtime", ["onnxruntime", "openvino"])
def test_an_onnx_script_tells_a_defect_from_a_right_answer(tmp_path, runtime):
    require(runtime)
    # No vector instruction is part of either defect, and each runtime gets the other's right.
    defects = {"onnxruntime": "ort-quantized-softmax-scale", "openvino": "ov-int64-narrowed"}
    files = [str(FINDINGS / name / "cases.yaml") for name in defects]
    choice = [f"--case={case}" for case in defects.values()]
    assert main(["export", *files, *choice, "--format=onnx", f"--out={tmp_path}"]) == 0
    for name, case in defects.items():
        assert script_status(runtime, tmp_path / case) == (name == runtime)


def test_litert_alone_is_wrong_only_once_the_weights_have_changed(tmp_path):
    require("litert")
    case, folder = "litert-hybrid-stale-row-sums", FINDINGS / "litert"
    assert (
        main(["export", str(folder), f"--case={case}", "--format=tflite", f"--out={tmp_path}"]) == 0
    )
    command = [sys.executable, folder / "reproduce.py", tmp_path / case, "litert-ref"]
    first, second = (
        subprocess.run(command + options, capture_output=True, text=True)
        for options in ([], ["--second-run"])
    )
    assert (first.returncode, second.stderr) == (0, "the values are wrong\n")


@pytest.mark.parametrize(("runtime", "defect"), PORTABLE.items())
def test_a_tflite_script_tells_a_defect_from_a_right_answer(tmp_path, runtime, defect):
    require(runtime)
    paths = FINDINGS / runtime / "cases.yaml", ROOT / "tests/runtimes/tflite_cases.yaml"
    choice = ["--case", defect, "--case", "abs", "--format", "tflite", "--out", str(tmp_path)]
    assert main(["export", *map(str, paths), *choice]) == 0
    script = FINDINGS / runtime / "reproduce.py"
    assert "refkit" not in script.read_text()
    wrong, right = (
        subprocess.run([sys.executable, script, tmp_path / case], capture_output=True, text=True)
        for case in (defect, "abs")
    )
    assert (wrong.returncode, right.returncode) == (1, 0), wrong.stderr + right.stderr
    assert wrong.stderr.endswith("the values are wrong\n")
