"""A damaged .npy file is the user's mistake, with its own message and exit status 2."""

import io
import random

import numpy as np
import pytest

from refkit.suite import load_suite
from refkit.suite.loading import SuiteError

CASE = """cases:
  - {id: a, op: Activation, attrs: {function: abs}, inputs: [{dtype: float32, data: x.npy}]}
"""
DATA = np.arange(-3.0, 3.0).reshape(2, 3)


def saved(*arrays):
    stream = io.BytesIO()
    for array in arrays:
        np.save(stream, array)
    return stream.getvalue()


def described(descr, shape):
    stream = io.BytesIO()
    header = {"descr": descr, "shape": shape, "fortran_order": False}
    np.lib.format.write_array_header_1_0(stream, header)
    return stream.getvalue() + DATA.tobytes()


def load(folder, content):
    (folder / "data.yaml").write_text(CASE)
    (folder / "x.npy").write_bytes(content)
    (case,) = load_suite([folder / "data.yaml"]).cases
    return case


def test_a_damaged_header_is_reported_at_the_cases_line(front, folder):
    (folder / "data.yaml").write_text(CASE)
    (folder / "x.npy").write_bytes(saved(DATA).replace(b"3),", b"3 ,"))
    run = front("reference", cases="data.yaml")
    assert run.status == 2 and "Traceback" not in run.output
    assert "data.yaml:2: " in run.output and "x.npy as a .npy file: it is damaged" in run.output


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "empty or of another kind"),
        (saved(DATA)[:-1], "truncated"),
        (saved(DATA.astype(complex)), "complex128, not real numbers"),
        (described("<f8", (2**70,)), "damaged"),
        (described("<f8", (True, 6)), "damaged"),
        (described((), (6,)), "damaged"),
        (described("<f4", (2, 3)), "more data than its header describes"),
        (described("<f8", (2, 2)), "more data than its header describes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_cause_is_named(content, said, tmp_path):
    with pytest.raises(SuiteError, match=said):
        load(tmp_path, content)


def test_of_arrays_saved_one_after_another_the_first_is_read(tmp_path):
    graph = load(tmp_path, saved(DATA, np.zeros(9))).graph(0)
    assert graph.tensors[graph.inputs[0]].shape == DATA.shape


@pytest.mark.filterwarnings("error")
def test_no_header_ends_in_a_traceback(tmp_path):
    refused = 0
    for seed in range(400):
        chance, content = random.Random(seed), bytearray(saved(DATA))
        marks = [chance.randrange(256), chance.choice(b"(),'[]{}-09 \\\nbSUV")]
        content[chance.randrange(72)] = chance.choice(marks)
        try:
            load(tmp_path, content)
        except SuiteError:
            refused += 1
    assert refused > 360
