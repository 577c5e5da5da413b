from pathlib import Path

import pytest

from refkit.cli import main
from refkit.runner.runs import read_run

CASES = """
cases:
  - id: chain
    graph:
      inputs: {x: {dtype: float32, shape: [6, 19]}, y: {dtype: float32, shape: [6, 19]}}
      layers:
        - {name: product, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, y]}
        - {name: sum, op: ElementwiseBinary, attrs: {operation: add}, inputs: [product, y]}
        - {name: out, op: Activation, attrs: {function: abs}, inputs: [sum]}
      outputs: [out]
  - id: later
    op: ElementwiseBinary
    matrix: {operation: [sub, add]}
    attrs: {operation: $operation}
    inputs: [{dtype: float32, shape: [6, 19]}, {dtype: float32, shape: [6, 19]}]
  - id: passing-chain
    graph:
      inputs: {x: {dtype: float32, shape: [6, 19]}}
      layers:
        - {name: a, op: Activation, attrs: {function: square}, inputs: [x]}
        - {name: b, op: Activation, attrs: {function: sigmoid}, inputs: [a]}
      outputs: [b]
"""


def run(folder, alone, *options):
    (folder / "cases.yaml").write_text(CASES)
    spec = f"--backend={Path(__file__).parent / 'fusing.py'}:Fusing?alone={alone}"
    assert main(["run", str(folder / "cases.yaml"), spec, f"--out={folder}", *options]) == 1
    results = {result.case: result for result in read_run(folder / "results.jsonl").results}
    assert {case: result.verdict for case, result in results.items()} == {
        "chain": "fail",
        "later[sub]": "fail",
        "later[add]": "pass",
        "passing-chain": "pass",
    }
    return results


def test_a_wrong_fusion_is_narrowed_to_its_layers_and_a_pass_is_left_alone(tmp_path, capsys):
    chain = run(tmp_path, "", "--in-process")["chain"]
    assert chain.culprits == (1, 2)
    assert "right alone, and wrong together" in chain.diagnosis.headline
    prepared = capsys.readouterr().out.splitlines()
    assert "preparing square sigmoid" in prepared and "preparing square" not in prepared


@pytest.mark.parametrize(("alone", "option"), [("dies", "--jobs=1"), ("exits", "--in-process")])
def test_trouble_with_a_layer_alone_changes_no_verdict_and_no_log(tmp_path, alone, option):
    results = run(tmp_path, alone, option)
    assert results["chain"].culprits == ()
    assert "preparing abs" not in results["later[sub]"].log
