"""What is written reads back as the same layers and the same bits."""

import numpy as np
import pytest

from refkit.core.dtypes import DTYPES, ELEMENT_TYPES, bits_of, clear_spare_bits
from refkit.core.tensor import TensorInfo
from refkit.graph import GraphBuilder
from refkit.suite import GraphCase, load_suite
from refkit.suite.generators import Random, Uniform
from refkit.suite.loading import shipped_suite
from refkit.suite.writing import case_entry, case_file_text


def read_back(folder, *entries):
    (folder / "cases.yaml").write_text(case_file_text(entries), encoding="utf-8")
    return load_suite([folder / "cases.yaml"]).cases


def contents(case):
    graph = case.graph(0)
    arrays = [*case.template.inputs(0, 0), *graph.constants.values()]
    return [repr(node.layer.tensors) for node in graph.op_nodes], [x.tobytes() for x in arrays]


def reshaped(array, name="x"):
    builder = GraphBuilder()
    x = builder.input(name, TensorInfo(array.shape, array.dtype))
    return builder.build([builder.layer("y", "Reshape", [x], attrs={"shape": [array.size]})])


def test_shipped_cases_read_back(tmp_path):
    paths = [shipped_suite() / name for name in ("graphs", "ops/permute.yaml", "ops/hybrid.yaml")]
    small = {
        case.origin.id: case
        for case in load_suite(paths).cases
        if isinstance(case, GraphCase)
        and sum(source.info.size for source in case.template.sources.values()) < 500
    }.values()
    copies = read_back(
        tmp_path,
        *(case_entry(c.id, c.graph(0), c.template.inputs(0, 0)) for c in small),
    )
    assert len(copies) > 20
    for case, copy in zip(small, copies, strict=True):
        assert contents(copy) == contents(case), case.id
        assert [n.layer for n in copy.template.nodes] == [n.layer for n in case.graph(0).op_nodes]


@pytest.mark.parametrize("name", DTYPES)
@pytest.mark.parametrize("nans", [False, True])
@pytest.mark.parametrize("saved", [False, True])
def test_every_bit_survives(tmp_path, name, nans, saved):
    dtype = DTYPES[name]
    array = np.frombuffer(np.random.default_rng(0).bytes(2000 * dtype.itemsize), dtype).copy()
    element = ELEMENT_TYPES[clear_spare_bits(array).dtype]
    if "float" in name:
        array = array if nans else array[~np.isnan(array.astype(np.float32))]
        # 7.038531e-26 is the float32 whose shortest digits read back wrongly through float64.
        top = np.inf if element.has_infinity else element.highest
        array[:6] = [-0.0, 0.0, top, -top, np.nan, min(65504, element.highest)]
        if name == "float32":
            bits_of(array)[6] = 0x15AE43FD

    def store(tensor, data):
        np.save(tmp_path / f"{tensor}.npy", data)
        return f"{tensor}.npy"

    entry = case_entry("bits", reshaped(array), [array], store=store if saved else None)
    assert read_back(tmp_path, entry)[0].template.inputs(0, 0)[0].tobytes() == array.tobytes()
    assert (tmp_path / "x.npy").exists() == (
        saved and (element.in_numpy or not (nans and element.has_nan))
    )


def test_any_text_stays_text(tmp_path):
    names = ["$x", "_x", "1e5", "010", "nan", "-Inf", "true", "~", "", "with", "<<", "name", "id"]
    names += ["a: b # c", "relu:0", "output:0_", "é\u2028\n\t ", "[x]", "\udc80", "0x7F", "no"]
    builder, x = GraphBuilder(), np.ones(1, np.float32)
    joined = builder.layer(
        "relu",
        "Concat",
        [builder.input(name, TensorInfo((1,), "float32")) for name in names],
        attrs={"axis": 0},
    )
    graph = builder.build([joined, *names])
    description = "$cost: 1e5 # 'é'\n\n  \"b\"\u2028" + "long words " * 30
    entry = case_entry("$a[1e5]", graph, [x] * len(names), description=description, tags=["007"])
    [case] = read_back(tmp_path, entry)
    assert (case.id, case.origin.description, case.origin.tags) == ("-a-1e5", description, ("007",))
    assert case.graph(0).outputs[1:] == case.graph(0).inputs
    assert {"1e5", "010", "true", "a_ b # c", "[x]"} < set(case.graph(0).inputs)


def test_defaults_are_left_out_but_negative_zero_is_not():
    builder, x = GraphBuilder(), np.array([0.1, 2], np.float32)
    attrs = {"padding": [[0, 1]], "mode": "constant", "value": -0.0}
    padded = builder.layer(
        "y", "Pad", [builder.input("x", TensorInfo((2,), "float32"))], attrs=attrs
    )
    assert case_file_text([case_entry("pad", builder.build([padded]), [x])]) == (
        "format: 1\n"
        "cases:\n"
        "  - id: pad\n"
        "    op: Pad\n"
        "    attrs: {padding: [[0, 1]], value: -0.0}\n"
        "    inputs:\n"
        "    - {dtype: float32, shape: [2], data: [0.1, 2]}\n"
    )


@pytest.mark.parametrize("generator", [Random(), Uniform(0, 0.1), Uniform(1, 2, put={"-1": 7})])
def test_generators_read_back(tmp_path, generator):
    [case] = read_back(tmp_path, case_entry("same", reshaped(np.zeros(6, np.float32)), [generator]))
    assert case.template.sources["x"].data == generator
