"""Input past a stated limit is refused before it costs memory or time."""

import resource

import numpy as np
import pytest

from tests.running import run_module

CAPS = {resource.RLIMIT_DATA: 768 * 2**20, resource.RLIMIT_CPU: 10}
INPUT = "{dtype: float32, shape: [2]}"


def entry(inputs=INPUT, more="op: Softmax"):
    return f"- {{id: a, {more}, inputs: [{inputs}]}}\n"


def tenfold(name, reference):
    return ", ".join(f"{name(n + 1)} [{f'{reference(n)}, ' * 10}]" for n in range(12))


def matrix(text):
    return f"op: Softmax, matrix: {{{text}}}"


def variables(count):
    return ", ".join(f"v{n}: {list(range(10))}" for n in range(count))


FILES = {
    "nesting": "cases: " + "[" * 1_000_000,
    "aliases included": f"define: [&a0 [1], {tenfold('&a{}'.format, '*a{}'.format)}]\ncases:\n"
    + entry(),
    "a case is limited": "cases:\n"
    + entry(
        "{dtype: float32, data: $v.k12}",
        matrix(f"v: {{one: {{k0: [1], {tenfold('k{}:'.format, '$v.k{}'.format)}}}}}"),
    ),
    "a matrix is limited": "cases:\n" + entry(more=matrix(variables(30))),
    "a file is limited to 1,000,000 cases": f"define: &m {{{variables(5)}}}\ncases:\n"
    + "".join(entry(more="op: Softmax, matrix: *m").replace("a,", f"a{n},", 1) for n in range(99)),
    "takes 4,000,000,000,000 bytes": "cases:\n" + entry("{dtype: float32, shape: [1e6, 1e6]}"),
    "takes 40,000,000,000 bytes": "cases:\n"
    + entry(
        "{dtype: float32, shape: [1, 2, 2, 1]}",
        "op: Resize, attrs: {size: [100000, 100000], method: nearest}",
    ),
    "takes 4,000,000,000 bytes": "cases:\n"
    + entry(
        "{dtype: float32, shape: [2]}",
        "op: Quantize, outputs: [{dtype: int32, shape: [1e9], axis: 0, scale: {cycle: [1]}}]",
    ),
    "padded input": "cases:\n"
    + entry(
        "{dtype: float32, shape: [1, 2, 2, 1]}",
        "op: Pooling2d, attrs: {function: max, window: [2, 2], stride: [1e6, 1e6],"
        " padding: [0, 1e6, 0, 1e6]}",
    ),
    "huge.npy holds": "cases:\n" + entry("{dtype: float32, data: huge.npy}"),
}


@pytest.fixture
def refusal(tmp_path, monkeypatch):
    # Each BLAS thread reserves memory, so the cap would depend on the machine's cores.
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")

    def run():
        arguments = ("run", "cases.yaml", "--backend=reference")
        done = run_module("refkit", *arguments, cwd=tmp_path, limits=CAPS)
        assert (done.status, "Traceback" in done.output) == (2, False), done.output
        return done.output

    return run


@pytest.mark.parametrize("said", FILES)
def test_a_limit_is_enforced_within_caps(tmp_path, refusal, said):
    (tmp_path / "cases.yaml").write_text(FILES[said])
    np.lib.format.open_memmap(tmp_path / "huge.npy", "w+", np.float32, (2**29,))  # sparse
    assert said in refusal()


def test_a_huge_file_is_not_read(tmp_path, refusal):
    with (tmp_path / "cases.yaml").open("wb") as file:
        file.truncate(2**32)
    assert "over the limit of 64 MiB" in refusal()


@pytest.mark.parametrize(
    "attrs", [f"window: [1, 2], dilation: [{2**63}, 1]", f"window: [2, 2], stride: [1, {2**63}]"]
)
def test_a_step_that_is_never_taken_has_no_limit(tmp_path, attrs):
    pooling = f"op: Pooling2d, attrs: {{function: max, {attrs}}}"
    text = "cases:\n" + entry("{dtype: float32, shape: [1, 4, 4, 3]}", pooling)
    (tmp_path / "cases.yaml").write_text(text)
    done = run_module("refkit", "run", "cases.yaml", cwd=tmp_path)
    assert done.status == 0, done.output
