import json
import math

import numpy as np
import pytest
import yaml

from refkit.suite import load_suite
from refkit.suite.loading import SuiteError

CLEAN = """\
cases:
  - id: café
    op: Activation
    attrs: {function: leaky_relu, alpha: 0.25}
    inputs:
      - dtype: float32
        shape: [2, 2]
        data: [1.5, -2, 0, 4]
"""


@pytest.fixture
def load(tmp_path):
    def read(content, name="cases.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_suite([path]).cases

    return read


def essence(cases):
    return [
        (case.id, repr(case.graph(0).nodes), [x.tobytes() for x in case.template.inputs(0, 0)])
        for case in cases
    ]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        f"---\nformat: 1\n{CLEAN}---\n",
        json.dumps(yaml.safe_load(CLEAN), indent="\t"),
        json.dumps(yaml.safe_load(CLEAN.replace("op:", "description: 🙂\n    op:"))),
        CLEAN.replace("Activation", "ACTIVATION").replace("float32", "Float32"),
        CLEAN.replace("leaky_relu", "Leaky_ReLU"),
        CLEAN.replace("0.25", "25e-2").replace("1.5, -2, 0, 4", "15E-1, -2., 0x0, +04"),
        CLEAN.replace("0.25", "'0.25'").replace("1.5, -2, 0, 4", "1.5f, −2, 0e0F, '4'"),
        CLEAN.replace("[2, 2]", "[0x2, 2.0]").replace("op:", "tags: one, two\n    op:"),
        CLEAN.replace("[1.5, -2, 0, 4]", "[[1.5, -2], [0, 4]]").replace("shape: [2, 2]", ""),
        "define: [&f {dtype: float32, shape: [9]}]\n" + CLEAN.replace("dtype: float32", "<<: *f"),
    ],
)
def test_a_file_as_people_write_it_reads_as_the_clean_one(load, content):
    assert essence(load(content, "my cases ü.yml")) == essence(load(CLEAN))


def test_numbers_as_people_paste_them(load):
    text = "[1e-07, 1E5, NaN, -inf, Infinity, .inf, '-Infinity', 010, -0]"
    (case,) = load(CLEAN.replace("[1.5, -2, 0, 4]", text).replace("[2, 2]", "[9]"))
    expected = [1e-7, 1e5, math.nan, -math.inf, math.inf, math.inf, -math.inf, 10, -0.0]
    assert case.template.inputs(0, 0)[0].tobytes() == np.float32(expected).tobytes()


def test_int64_never_passes_through_a_float(load):
    (case,) = load(
        "cases: [{id: 1, op: Reshape, attrs: {shape: [2]},"
        " inputs: [{dtype: int64, data: [9007199254740993, 1e3]}]}]"
    )
    assert (case.id, case.template.inputs(0, 0)[0].tolist()) == ("1", [2**53 + 1, 1000])


def test_data_from_bits_and_from_npy(load, tmp_path):
    np.save(tmp_path / "x.npy", np.asfortranarray([[1.5, -2], [0, 4]], ">f8"))
    bits = "{bits: [0x3FC00000, 0xC0000000, 0, 0x40800000]}"
    for data in ("x.npy", bits):
        assert essence(load(CLEAN.replace("[1.5, -2, 0, 4]", data))) == essence(load(CLEAN))


DATA = "[1.5, -2, 0, 4]"


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("shape:", "shpae:", 7, "did you mean 'shape'"),
        ("Activation", "Activaton", 3, "did you mean 'Activation'"),
        ("leaky_relu", "leakyrelu", 4, "did you mean 'leaky_relu'"),
        ("alpha: 0.25", "alpha: no", 4, "alpha: expected `float | null`, got `str`"),
        ("    op:", "\top:", 3, "not tabs"),
        ("op: ", "op:\N{NO-BREAK SPACE}", 4, "no-break space"),
        ("cases:", "```yaml\ncases:", 1, "Markdown fence"),
        ("Activation", "Relu", 3, "write op: Activation, with attrs: {function: relu}"),
        ("    op:", "    matirx: {a: [1]}\n    op:", 3, "did you mean 'matrix'"),
        ("café", "a[1]", 2, "without square brackets"),
        (DATA, "[0x3FC00000, 0, 0, 0]", 8, "write {bits: [0x3fc00000"),
        ("alpha", "min", 2, "breaks function_parameters"),
        ("float32", "float", 6, "unknown dtype"),
        ("shape: [2, 2]", "dtype: int8", 7, "repeated from line 6"),
        ("[2, 2]", "[2, -2]", 6, "negative"),
        ("[2, 2]", "[100000, 100000]", 6, "the limit is"),
        (DATA, "[1, 2, 3]", 8, "3 values, but shape [2, 2] needs 4"),
        (DATA, "[[1, 2, 3, 4]]", 8, "nested as [1, 4]"),
        (DATA, "[[1, 2], [3]]", 8, "different lengths"),
        (DATA, "[1, 2, 1:30, 4]", 8, "'1:30', which is not a number"),
        (DATA, "[1, 2, 1e39, 4]", 8, "too large for float32"),
        ("float32", "int8", 8, "whole numbers from -128 to 127; got 1.5"),
        (DATA, "absent.npy", 8, "cannot read absent.npy"),
        (DATA, "../x.npy", 8, "outside the case file's folder"),
        (DATA, "{generator: unifrom}", 8, "did you mean 'uniform'"),
        (DATA, "{generator: uniform, low: 1}", 8, "missing key `high`"),
        (DATA, "{generator: normal, put: {4: 1}}", 8, "not an index"),
        (DATA, "$size", 8, "unknown matrix variable"),
        (DATA, "!!python/object/apply:os.getcwd []", 8, "plain data only"),
        (DATA, "[1, 2", 9, "not valid YAML"),
        (DATA, "[" * 40 + "]" * 40, 8, "nesting is limited"),
        (DATA, "[" * 100_000, 8, "nesting"),
        (DATA, "&loop [*loop]", 8, "needs a complete &loop"),
        ("cases:", "format: 2\nnews: 1\ncases:", 1, "needs a newer refkit"),
        ("    op:", "    matrix: {a: $a}\n    op:", 3, "needs a list of values"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_reported_at_its_line(load, old, new, line, said):
    with pytest.raises(SuiteError) as raised:
        load(CLEAN.replace(old, new))
    assert f"cases.yaml:{line}: " in str(raised.value)
    assert said in str(raised.value)


MISTAKES = """\
formt: 1  # wrong
cases:
  - id: one
    tag: [x]  # wrong
    op: Softmax
    op: Softmax  # wrong
    attrs:
      axsi: 1  # wrong
      beta: high  # wrong
    inputs:
      - {dtype: int8, data: [300]}  # wrong
      - {dtype: float32, shape: [3], data: [1]}  # wrong
    outputs:
      - {dtype: flaot32}  # wrong
  - id: one  # wrong
    graph:
      inputs:
        x: {dtype: float32, data: absent.npy}  # wrong
      layers:
        - {name: a, op: Sofmax, inputs: [x]}  # wrong
        - {name: b, op: Softmax, input: [a]}  # wrong
      outputs: [b]
"""


def test_all_of_a_files_mistakes_are_reported_at_once(load):
    with pytest.raises(SuiteError) as raised:
        load(MISTAKES)
    reported = [int(line.split(":")[1]) for line in str(raised.value).splitlines()]
    assert reported == [n for n, line in enumerate(MISTAKES.splitlines(), 1) if "# wrong" in line]


@pytest.mark.parametrize(("word", "meant"), [("no", False), ("Yes", True), ("TRUE", True)])
def test_yes_and_no_answer_only_what_is_asked_as_true_or_false(load, word, meant):
    (case,) = load(CLEAN.replace("café", word) + f"        constant: {word}")
    assert (case.id, bool(case.graph(0).constants)) == (word, meant)


def test_a_pickle_is_never_loaded(load, tmp_path):
    np.save(tmp_path / "x.npy", np.array([1, 2, 3, None]), allow_pickle=True)
    with pytest.raises(SuiteError, match=r"cannot read x\.npy"):
        load(CLEAN.replace(DATA, "x.npy"))


def test_a_link_cannot_lead_out_of_the_folder(load, tmp_path, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "x.npy"
    np.save(outside, np.zeros(4, np.float32))
    (tmp_path / "x.npy").symlink_to(outside)
    for name in ("x.npy", outside):
        with pytest.raises(SuiteError, match="outside the case file's folder"):
            load(CLEAN.replace(DATA, str(name)))
