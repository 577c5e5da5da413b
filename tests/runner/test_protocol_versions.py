"""Version 2 carries the newer types, and a program of version 1 never meets them."""

import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from refkit import GraphBuilder, TensorInfo, make_layer
from refkit.backends.remote.descriptions import Describer, read_graph
from refkit.cli import main
from refkit.core.errors import Inexpressible
from refkit.ops import OPS, Input, Pointwise
from tests.needs import missing
from tests.running import ROOT, outcome

CASES = """
cases:
  - id: blocks
    op: Dequantize
    matrix: {constant: [true, false], offset: [null, random]}
    inputs:
      - {dtype: uint4, shape: [3, 70], axis: 1, block_size: 32, scale: normal,
         zero_point: patterns, offset: $offset, constant: $constant}
  - {id: nibbles, op: Cast, inputs: [{dtype: int8, shape: [33]}], outputs: [{dtype: int4}]}
"""
OLDER_AND_NEWER = """
  - {id: old, op: Cast, inputs: [{dtype: int8, shape: [3]}], outputs: [{dtype: float16}]}
  - {id: new-op, op: Split, attrs: {sizes: [1, 2]}, inputs: [{dtype: float32, shape: [3]}]}
  - id: old-type
    op: Dequantize
    inputs: [{dtype: int8, shape: [4], axis: 0, block_size: 2, scale: 1}]
"""
# It repeats the version that it is greeted with, and notes each request.
VERSION_1 = """
import json, sys
with open("requests.jsonl", "w", buffering=1) as notes:
    for line in sys.stdin:
        notes.write(line)
        protocol = json.loads(line).get("protocol")
        reply = {"type": "ok", "protocol": protocol} if protocol else {"type": "unsupported"}
        print(json.dumps(reply), flush=True)
"""


def run(text, *command):
    Path("new.yaml").write_text(text)
    spec = "exec:" + shlex.join(map(str, command))
    return outcome(main(["run", "new.yaml", "--jobs=1", "--backend", spec]), "", "reports")


def test_version_1_is_offered_only_what_it_had(folder):
    results = run(CASES + OLDER_AND_NEWER, sys.executable, "-c", VERSION_1).results
    assert {result["verdict"] for result in results} == {"unsupported"}
    offered = [r["case"] for r in results if "needs version 2" not in r.get("message", "")]
    assert offered == ["old"]
    _, request = map(json.loads, Path("requests.jsonl").read_text().splitlines())
    assert request["layer"]["attrs"] == {}


def test_the_c_header_speaks_both(folder):
    if not shutil.which("cc"):
        missing("needs cc")
    source, flags = Path(__file__).with_name("dequantize.c"), ["-Wall", "-Wextra", "-Werror"]
    subprocess.run(
        ["cc", *flags, "-I", ROOT / "examples/exec", "-o", "program", source], check=True
    )
    assert list(run(CASES, "./program", 2).verdicts.values()) == ["pass"] * 5
    assert list(run(CASES, "./program", 0).verdicts.values()) == ["unsupported"] * 5


def test_serve_speaks_version_2(folder):
    served = run(CASES + OLDER_AND_NEWER, sys.executable, "-m", "refkit", "serve", "reference")
    assert list(served.verdicts.values()) == ["pass"] * 8


def test_an_absent_input_crosses_as_null(monkeypatch):
    class Affine(Pointwise):
        inputs = (Input("x"), Input("gain", optional=True), Input("offset", optional=True))
        reference = estimate = None

    monkeypatch.setitem(OPS, "Affine", Affine())
    builder, info = GraphBuilder(), TensorInfo((2,), "float32")
    operands = [builder.input("x", info), None, builder.input("b", info)]
    graph = builder.build([builder.layer("y", "Affine", operands)])
    nodes = json.loads(json.dumps(Describer().graph(graph)))
    (node,) = (node for node in nodes if node["op"] == "Affine")
    assert (node["reads"], node["inputs"][1]) == (["x", None, "b"], None)
    assert repr(read_graph(nodes, []).nodes) == repr(graph.nodes)


def test_version_1_is_not_offered_an_absent_input():
    layer = make_layer("FullyConnected", [TensorInfo((2, 2), "float32")] * 2)
    gapped = type(layer)(
        layer.op, layer.attrs, (layer.inputs[0], None, layer.inputs[1]), layer.outputs
    )
    with pytest.raises(Inexpressible, match="an absent input needs version 2"):
        Describer(version=1).layer(gapped)
