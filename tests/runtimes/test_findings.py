"""The pages, minimal cases and scripts of the findings in runtimes."""

import re
import subprocess
import sys

import pytest

from refkit.backends.registry import SHIPPED
from refkit.cli import main
from refkit.suite import load_suite
from tests.running import ROOT
from tests.runtimes.smoke import require

FINDINGS = ROOT / "examples/findings"
# A defect of each TFLite runtime that no CPU's vector instructions are part of.
PORTABLE = {
    "litert": "litert-compare-fine-scale",
    "tflite-micro": "micro-dequantize-per-axis",
    "onert": "onert-dequantize-per-axis",
}
RUNTIMES = ("onnxruntime", "openvino", "torch", "ggml", *PORTABLE)


def script_status(runtime, argument):
    script = FINDINGS / runtime / "reproduce.py"
    assert "refkit" not in script.read_text()
    done = subprocess.run([sys.executable, script, argument], capture_output=True, text=True)
    assert done.stdout.startswith("got "), done.stderr
    return done.returncode


def test_the_expected_values_of_the_minimal_cases_are_right(tmp_path):
    files = [str(FINDINGS / runtime / "cases.yaml") for runtime in RUNTIMES]
    assert main(["run", *files, "--backend=reference", "--jobs=1", f"--out={tmp_path}"]) == 0


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_the_page_names_every_case_and_entries_that_exist(runtime):
    page = (ROOT / f"docs/findings/{runtime}.md").read_text()
    cases = {case.id for case in load_suite([FINDINGS / runtime / "cases.yaml"]).cases}
    prefix = next(iter(cases)).partition("-")[0]
    assert set(re.findall(rf"`({prefix}-[\w-]+)`", page)) - SHIPPED.keys() == cases
    shipped = "\n".join(path.read_text() for path in (ROOT / "cases").rglob("*.yaml"))
    lists = re.findall(r"^Entries: (.*?)\.\sCases?:", page, re.MULTILINE | re.DOTALL)
    # A name that ends in a hyphen stands for a family of entries.
    entries = re.findall(r"`([\w-]+)`", " ".join(lists))
    assert entries
    starts = [f"id: {entry}" if entry.endswith("-") else f"id: {entry}\n" for entry in entries]
    assert [start for start in starts if start not in shipped] == []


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


def test_the_script_for_pytorch_shows_a_defect():
    require("torch")
    assert script_status("torch", "torch-max-pool-int8") == 1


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
