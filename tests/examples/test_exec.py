"""The backends in examples/exec, built and run through the protocol."""

import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from tests.needs import missing
from tests.running import ROOT, run_module

FINDINGS = ROOT / "examples/findings/armnn"


def build(name, folder, *programs):
    for program in ("make", *programs):
        if not shutil.which(program):
            missing(f"needs {program}")
    target = folder / name
    subprocess.run(["make", "-C", ROOT / "examples/exec", f"BUILD={folder}", target], check=True)
    return target


@pytest.fixture(scope="module")
def armnn(tmp_path_factory):
    if not Path("/usr/include/armnn/ArmNN.hpp").exists():
        missing("needs libarmnn-dev and libarmnn-cpuref-backend22")
    return build("armnn", tmp_path_factory.mktemp("armnn"), "g++")


def run(command, folder, *arguments):
    """The backend's results, without the checks of refkit itself."""
    backend = f"--backend=example=exec:{command}"
    outcome = run_module("refkit", "run", *arguments, backend, "--jobs=1", cwd=folder)
    assert outcome.results, outcome.output
    return [result for result in outcome.results if result["backend"] == "example"]


def test_the_neon_kernels_pass_every_case_of_their_two_ops(tmp_path):
    neon = build("neon", tmp_path, "aarch64-linux-gnu-gcc", "qemu-aarch64")
    results = run(f"qemu-aarch64 '{neon}'", tmp_path, ROOT / "cases/ops/hybrid.yaml")
    seen = Counter((result["op"], result["verdict"]) for result in results)
    written = [("MultiplyScaleFactor", "pass"), ("QuantizeSymmetric", "pass")]
    assert set(seen) == {*written, ("FullyConnectedHybrid", "unsupported")}
    assert min(seen[key] for key in written) >= 40


def test_arm_nn_passes_the_smoke_cases_that_its_known_defects_spare(armnn, tmp_path):
    results = run(f"'{armnn}'", tmp_path, "--tags=smoke")
    problems = [r for r in results if r["verdict"] not in ("pass", "unsupported")]
    signs = ("GetBiasTypeFromWeightsType", "got BFloat16 for bias tensor", "ConvertFp32ToFp16")
    assert [r for r in problems if not any(sign in str(r) for sign in signs)] == []
    passed = [result for result in results if result["verdict"] == "pass"]
    assert len(passed) >= len(results) / 2
    assert len({result["op"] for result in passed}) >= 20
    assert any(result["message"].startswith("ILayerSupport: Reference") for result in results)


def test_each_finding_shows_through_refkit_and_without_it(armnn, tmp_path):
    results = run(f"'{armnn}'", tmp_path, FINDINGS)
    assert {result["verdict"] for result in results} == {"fail", "error", "crash"}
    program = tmp_path / "reproduce"
    source = FINDINGS / "reproduce.cpp"
    subprocess.run(["g++", "-std=c++17", "-o", program, source, "-larmnn"], check=True)
    page = (ROOT / "docs/reference/findings/armnn.md").read_text(encoding="utf-8")
    for name in (result["case"] for result in results):
        assert subprocess.run([program, name], cwd=tmp_path).returncode == 1, name
        assert f"`{name}`" in page
