import multiprocessing
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from refkit import RefkitError, load_backend, make_layer
from refkit.backends.vector import VectorBackend
from tests.vector.checking import check_layer, codes, floats, random_inputs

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
    make_layer("Mean", [floats(31, 50021)], None, {"axes": [1]}),
    make_layer("Attention", [floats(1, 2, 129, 24)] * 3, None, {"causal": True}),
]
SOFTMAX = make_layer("Softmax", [floats(500, 1000)])


def pool_threads():
    return {t for t in threading.enumerate() if t.name.startswith("refkit-vector")}


@pytest.mark.parametrize("layer", LARGE, ids=lambda layer: layer.op)
@pytest.mark.parametrize("count", [2, 5])
def test_every_thread_is_started_and_the_result_is_right(layer, count):
    before = pool_threads()
    with closing(load_backend(f"vector?threads={count}")) as backend:
        check_layer(backend, layer)
        assert len(pool_threads() - before) == count - 1
    assert not pool_threads() - before


@pytest.mark.parametrize("layer", LARGE, ids=lambda layer: layer.op)
def test_the_count_does_not_change_a_bit(backend, layer):
    inputs = random_inputs(np.random.default_rng(0), layer)
    with closing(VectorBackend(threads=3)) as several:
        assert np.array_equal(several.run_layer(layer, inputs), backend.run_layer(layer, inputs))


@pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="needs affinities")
def test_a_thread_gets_all_cores_but_the_callers():
    before, allowed = pool_threads(), os.sched_getaffinity(0)
    with closing(VectorBackend(threads=2)) as backend:
        backend.run_layer(SOFTMAX, [np.zeros((500, 1000), np.float32)])
        (thread,) = pool_threads() - before
        cores = os.sched_getaffinity(thread.native_id)
    assert cores <= allowed == os.sched_getaffinity(0)
    assert len(cores) == max(1, len(allowed) - 1)


def test_small_tensors_stay_on_one_thread():
    before = pool_threads()
    check_layer(VectorBackend(threads=8), make_layer("Softmax", [floats(64, 100)]))
    assert not pool_threads() - before


def test_callers_may_share_threads_and_prepared_layers():
    inputs = [random_inputs(np.random.default_rng(seed), SOFTMAX) for seed in range(4)] * 5
    with closing(VectorBackend(threads=3)) as backend, ThreadPoolExecutor(4) as callers:
        runs = [backend.prepare_layer(SOFTMAX, {}) for _ in range(2)]
        together = list(callers.map(lambda n: runs[n % 2](inputs[n]), range(len(inputs))))
        assert all(map(np.array_equal, together, map(runs[0], inputs)))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_starts_its_own_threads():
    backend, x = VectorBackend(threads=2), np.zeros((500, 1000), np.float32)
    run = backend.prepare_layer(SOFTMAX, {})
    (expected,) = run([x])

    def in_child():
        np.testing.assert_array_equal(run([x])[0], expected)
        assert len(pool_threads()) == 1

    child = multiprocessing.get_context("fork").Process(target=in_child)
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
