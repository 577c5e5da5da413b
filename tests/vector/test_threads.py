import multiprocessing
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from threadpoolctl import threadpool_info

from refkit import RefkitError, TensorInfo, load_backend, make_layer
from refkit.backends.vector import VectorBackend
from refkit.backends.vector.threads import Pool
from tests.vector.checking import mismatch
from tests.vector.layers import random_data


def floats(*shape):
    return TensorInfo(shape, "float32")


def codes(*shape):
    return TensorInfo(shape, "int8", 0.05, -3)


PADDED = {"padding": [1, 1, 1, 1]}
LARGE = [
    make_layer("ElementwiseBinary", [codes(7001, 97), codes(97)], None, {"operation": "mul"}),
    make_layer(
        "Permute", [floats(1, 131, 127, 83)], [codes(1, 83, 131, 127)], {"type": "nhwc_to_nchw"}
    ),
    make_layer(
        "DepthwiseConvolution2d", [floats(2, 61, 59, 43), floats(1, 3, 3, 43)], None, PADDED
    ),
    make_layer("Convolution2d", [floats(1, 131, 127, 17), floats(9, 3, 3, 17)], None, PADDED),
    make_layer("FullyConnected", [floats(31, 503), floats(701, 503)]),
    make_layer("Mean", [floats(89, 30011)], None, {"axes": [1]}),
]
SOFTMAX = make_layer("Softmax", [floats(1500, 1000)])


def pool_threads():
    return {t for t in threading.enumerate() if t.name.startswith("refkit-vector")}


@pytest.fixture
def splits(monkeypatch):
    """Into how many windows each step that ran was split."""
    counts, run = [], Pool.run

    def counted(pool, task, windows):
        counts.append(len(windows))
        run(pool, task, windows)

    monkeypatch.setattr(Pool, "run", counted)
    return counts


@pytest.mark.parametrize("layer", LARGE, ids=lambda layer: layer.op)
def test_every_thread_count_is_used_and_right(layer, splits):
    rng = np.random.default_rng(0)
    for count in (1, 2, 3, 5):
        # New data each time, so that a window left out cannot find its result in reused memory.
        inputs = [random_data(rng, layer, index) for index in range(len(layer.inputs))]
        backend = load_backend(f"vector?threads={count}")
        outputs = backend.run_layer(layer, inputs)
        backend.close()
        assert max(splits) == count
        assert mismatch(layer, inputs, outputs, statistics=True) is None


def test_small_tensors_stay_on_one_thread(splits):
    layer = make_layer("Softmax", [floats(64, 100)])
    VectorBackend(threads=8).run_layer(layer, [np.zeros((64, 100), np.float32)])
    assert set(splits) == {1}


def test_close_ends_the_threads():
    before, backend = pool_threads(), VectorBackend(threads=3)
    backend.run_layer(SOFTMAX, [np.zeros((1500, 1000), np.float32)])
    assert pool_threads() - before
    backend.close()
    assert not pool_threads() - before


def test_the_process_keeps_its_blas_threads(backend):
    before = threadpool_info()
    layer = make_layer("BatchMatMul", [floats(128, 128)] * 2)
    backend.run_layer(layer, [np.ones((128, 128), np.float32)] * 2)
    assert threadpool_info() == before


def test_callers_may_share_a_prepared_layer(backend):
    run = backend.prepare_layer(SOFTMAX, {})
    inputs = [[random_data(np.random.default_rng(seed), SOFTMAX, 0)] for seed in range(4)]
    with ThreadPoolExecutor(4) as callers:
        together = list(callers.map(run, inputs))
    np.testing.assert_array_equal(together, [run(x) for x in inputs])


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_starts_its_own_threads():
    backend, x = VectorBackend(threads=2), np.zeros((1500, 1000), np.float32)
    run = backend.prepare_layer(SOFTMAX, {})
    (expected,) = run([x])
    child = multiprocessing.get_context("fork").Process(
        target=lambda: np.testing.assert_array_equal(run([x])[0], expected)
    )
    child.start()
    child.join(60)
    child.kill()
    backend.close()
    assert child.exitcode == 0


def test_the_option_comes_before_the_environment(monkeypatch):
    monkeypatch.setenv("REFKIT_THREADS", "7")
    assert (VectorBackend().threads, VectorBackend("3").threads) == (7, 3)
    monkeypatch.delenv("REFKIT_THREADS")
    assert 1 <= VectorBackend().threads <= os.cpu_count()


@pytest.mark.parametrize("text", ["0", "-1", "1.5", "many"])
def test_a_bad_count_is_named(text, monkeypatch):
    with pytest.raises(RefkitError, match=f"threads is a whole number, 1 or more; got '{text}'"):
        load_backend(f"vector?threads={text}")
    monkeypatch.setenv("REFKIT_THREADS", text)
    with pytest.raises(RefkitError, match="REFKIT_THREADS is a whole number"):
        VectorBackend()
