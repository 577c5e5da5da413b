"""The minimal cases and scripts of the TFLite runtimes' findings."""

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
# A defect of each that no CPU's vector instructions are part of.
PORTABLE = {
    "litert": "litert-compare-fine-scale",
    "tflite-micro": "micro-dequantize-per-axis",
    "onert": "onert-dequantize-per-axis",
}


@pytest.mark.parametrize("runtime", PORTABLE)
def test_the_page_names_every_case_and_entries_that_exist(runtime):
    page = (ROOT / f"docs/findings/{runtime}.md").read_text()
    cases = {case.id for case in load_suite([FINDINGS / runtime / "cases.yaml"]).cases}
    assert set(re.findall(r"`((?:litert|micro|onert)-[\w-]+)`", page)) - SHIPPED.keys() >= cases
    shipped = "\n".join(path.read_text() for path in (ROOT / "cases").rglob("*.yaml"))
    lists = re.findall(r"^Entries: (.*?)\.\sCases?:", page, re.MULTILINE | re.DOTALL)
    entries = re.findall(r"`([\w-]+)`", " ".join(lists))
    assert entries
    assert [entry for entry in entries if f"id: {entry}\n" not in shipped] == []


@pytest.mark.parametrize(("runtime", "defect"), PORTABLE.items())
def test_the_script_tells_a_defect_from_a_right_answer(tmp_path, runtime, defect):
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
