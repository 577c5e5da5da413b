"""Block scales and the low-bit types in case files."""

import json

import jsonschema
import numpy as np
import pytest
import yaml

from refkit.cli import main
from refkit.core.errors import RefkitError
from refkit.suite import load_suite
from refkit.suite.schema import json_schema
from refkit.suite.writing import case_entry, case_file_text

BLOCKED = "dtype: uint4, shape: [2, 5], axis: 1, block_size: 4"
SCALES = [[0.5, 0.25], [1, 2]]


@pytest.fixture
def load(tmp_path):
    np.save(tmp_path / "scales.npy", np.float16(SCALES))
    np.save(tmp_path / "codes.npy", np.uint8([[1, 2], [3, 16]]))

    def load(tensor, op="Dequantize", rest=""):
        text = f"cases:\n- id: a\n  op: {op}\n  inputs: [{{{tensor}}}]\n  {rest}"
        (tmp_path / "a.yaml").write_text(text)
        return load_suite([tmp_path / "a.yaml"]).cases[0]

    return load


def first_input(case, seed=0):
    return case.graph(seed).op_nodes[0].layer.inputs[0]


@pytest.mark.parametrize(
    "scale",
    [
        "[[0.5, 0.25], [1, 2]]",
        "[0.5, 0.25, 1, 2]",
        "scales.npy",
        "{cycle: [0.5, 0.25, 1, 2, 9]}",
        "{bits: [0x3F000000, 0x3E800000, 0x3F800000, 0x40000000]}",
        "{generator: ramp, low: 0.5, high: 2, put: {1: 0.25, 2: 1}}",
    ],
)
def test_a_block_scale_takes_what_data_takes(load, tmp_path, scale):
    info = first_input(load(f"{BLOCKED}, scale: {scale}, zero_point: 8"))
    assert (info.scale.tolist(), info.zero_point.tolist(), info.offset) == (
        SCALES,
        [[8, 8]] * 2,
        None,
    )
    jsonschema.validate(yaml.safe_load((tmp_path / "a.yaml").read_text()), json_schema())


def test_generated_scales_vary_by_block_and_not_by_seed(load):
    case = load(f"{BLOCKED}, scale: random, zero_point: patterns, offset: random")
    assert first_input(case) == first_input(case, seed=5)
    assert np.unique([first_input(case).scale, first_input(case).offset]).size == 8


@pytest.mark.parametrize(
    ("tensor", "message"),
    [
        (f"{BLOCKED}, scale: [1, 2]", r"scale, for \[2, 2\] blocks: data has 2 values"),
        (f"{BLOCKED}, scale: 1, zero_point: codes.npy", "zero_point, .* from 0 to 15; got 16"),
        (f"{BLOCKED}, scale: auto", "cannot be auto"),
        (f"{BLOCKED}, scale: inf", "finite"),
        (BLOCKED, "needs a dtype and a scale"),
        ("dtype: int4, shape: [4], block_size: 2, scale: 1", "needs the axis"),
        ("dtype: int4, shape: [4], scale: 1, offset: 2", "needs a block_size"),
        ("dtype: int4, scale: 1, data: [8]", "from -8 to 7"),
        ("dtype: int4, scale: 1, data: {bits: [0x1F]}", "pattern of 4 bits"),
        ("dtype: float8_e4m3fn, scale: 1, data: [inf]", "holds no inf"),
        ("dtype: float8_e4m3fn, scale: 1, data: [465]", "ends at 448"),
        ("dtype: float4_e2m1fn, scale: 1, data: [nan]", "holds no nan"),
        ("dtype: float64, shape: [1]", "no tensor can be float64"),
    ],
)
def test_mistakes_are_named(load, tensor, message):
    with pytest.raises(RefkitError, match=rf"a\.yaml:4: .*{message}"):
        load(tensor)


@pytest.mark.parametrize("saved", [False, True])
def test_blocks_are_written_and_read_back(load, tmp_path, saved):
    def store(name, data):
        np.save(tmp_path / f"{name}.npy", data)
        return f"{name}.npy"

    x = f"{BLOCKED}, scale: normal, zero_point: patterns, offset: -0.0"
    y = "outputs: [{dtype: float4_e2m1fn, shape: [2, 5], axis: 0, block_size: 2, scale: random}]"
    case = load(x, "Quantize", y)
    entry = case_entry(
        "a", case.graph(0), case.template.inputs(0, 0), store=store if saved else None
    )
    (tmp_path / "b.yaml").write_text(case_file_text([entry]))
    (copy,) = load_suite([tmp_path / "b.yaml"]).cases
    assert copy.template.nodes[0].layer == case.template.nodes[0].layer
    assert (tmp_path / "x-scale.npy").exists() == saved


def test_show_lists_few_scales_and_not_many(load, tmp_path, capsys):
    load(f"{BLOCKED}, scale: scales.npy")
    assert main(["show", "a", str(tmp_path / "a.yaml")]) == 0
    shown = capsys.readouterr().out
    assert "scale: [0.5, 0.25, 1, 2]" in shown
    assert "uint4[2, 5] quantized in blocks of 4 along axis 1" in shown
    load("dtype: int4, shape: [400, 64], axis: 1, block_size: 32, scale: normal")
    assert main(["show", "a", str(tmp_path / "a.yaml")]) == 0
    assert len(capsys.readouterr().out) < 3000


def test_a_raw_export_holds_the_scales(load, tmp_path):
    load(f"{BLOCKED}, scale: scales.npy, zero_point: 3, data: [0, 1, 2, 3, 4, 5, 6, 7, 8, 15]")
    out = tmp_path / "out"
    assert main(["export", str(tmp_path / "a.yaml"), "--format=raw", f"--out={out}"]) == 0
    manifest = json.loads((out / "a/case.json").read_text())

    def read(described):
        return np.fromfile(out / "a" / described["file"], described["dtype"]).astype(float)

    (x,) = next(node for node in manifest["graph"] if node["op"] == "Dequantize")["inputs"]
    scale, zero_point = (
        read(manifest["constants"][x[key]["tensor"]]) for key in ("scale", "zero_point")
    )
    lengths = [4, 1, 4, 1]
    values = (read(manifest["inputs"][0]) - zero_point.repeat(lengths)) * scale.repeat(lengths)
    assert values.tolist() == read(manifest["outputs"][0]).tolist()
