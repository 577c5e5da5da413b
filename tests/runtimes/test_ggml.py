"""The ggml adapter, on the build in the folder that REFKIT_TEST_GGML names."""

import os
import subprocess
import sys

import pytest

from refkit.backends.runtimes.ggml.blocks import block_format
from refkit.core.errors import Unsupported
from refkit.suite import load_suite
from tests.needs import missing
from tests.running import ROOT
from tests.runtimes.smoke import run

BLOCKS, FINDINGS = ROOT / "cases/ops/gguf_blocks.yaml", ROOT / "examples/findings/ggml"


@pytest.fixture
def library():
    return os.environ.get("REFKIT_TEST_GGML") or missing("REFKIT_TEST_GGML names no ggml build")


def test_each_case_reaches_the_format_that_it_is_named_for():
    for case in load_suite([BLOCKS]).cases:
        weights = case.template.nodes[0].layer.inputs[-1]
        assert f"[{block_format(weights).name.lower()}," in case.id
        if weights.dtype.name != "float4_e2m1fn":
            with pytest.raises(Unsupported, match="exactly"):
                block_format(weights.replace(scale=weights.scale * 1.0001))


def test_it_passes_each_format_and_op_that_it_takes(tmp_path, library):
    files = ["gguf_blocks", "attention", "rotary_embedding", "layer_normalization", "softmax"]
    paths = [ROOT / f"cases/ops/{name}.yaml" for name in (*files, "group_normalization")]
    chosen = "(gguf and not range) or real-tables or (smoke and float32)"
    outcome = run(tmp_path, f"ggml?library={library}", *paths, "-k", chosen)
    assert outcome.status == 0, outcome.output
    passed = [result for result in outcome.results if result["verdict"] == "pass"]
    assert len({result["op"] for result in passed}) == 8
    assert {v for case, v in outcome.verdicts.items() if case.startswith("gguf")} == {"pass"}


def test_the_findings_fail_here_and_without_refkit(tmp_path, library):
    outcome = run(tmp_path, f"ggml?library={library}", FINDINGS / "cases.yaml")
    assert list(outcome.verdicts.values()) == ["fail", "fail"]
    for case in outcome.verdicts:
        command = [sys.executable, FINDINGS / "reproduce.py", case, library]
        done = subprocess.run(command, capture_output=True, text=True)
        assert (done.returncode, done.stdout[:4]) == (1, "got "), done.stderr


def test_a_wrong_folder_or_device_is_named(tmp_path, library):
    for spec, message in {
        f"ggml?library={tmp_path}": "name the folder of libggml",
        f"ggml?library={library}&device=CPUU": "did you mean 'CPU'",
    }.items():
        outcome = run(tmp_path, spec, BLOCKS)
        assert (outcome.status, message in outcome.output) == (2, True), outcome.output
