"""The adapters for PyTorch."""

import importlib

import numpy as np
import pytest

import refkit
from refkit.core.errors import RefkitError
from tests.runtimes.smoke import require, run, smoke_problems


@pytest.fixture
def torch():
    require("torch")
    return importlib.import_module("torch")


@pytest.fixture
def cuda_on_the_cpu(torch, monkeypatch):
    """`torch-cuda`'s own logic, with the CPU standing in for the GPU."""
    from refkit.backends.runtimes.torch import TorchCudaBackend

    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda: "a stand-in")
    monkeypatch.setattr(TorchCudaBackend, "device", "cpu")
    return TorchCudaBackend


def test_the_smoke_tier_passes(tmp_path):
    assert smoke_problems(tmp_path, "torch", coverage=0.85) == []


def test_the_int4_kernel_takes_a_transposed_view(torch):
    from refkit.backends.runtimes.torch import TorchBackend

    weights = refkit.TensorInfo((1, 32), "int4", 1, axis=1, block_size=32)
    layer = refkit.make_layer("FullyConnected", [refkit.TensorInfo((2, 32), "float32"), weights])
    x = np.tile(np.float32([1, 2]), (32, 1)).T
    [y] = TorchBackend().prepare_layer(layer, {})([x, np.ones((1, 32), weights.dtype)])
    assert y.tolist() == [[32], [64]]


def test_torch_cuda_cannot_start_without_a_gpu(tmp_path, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    outcome = run(tmp_path, "torch-cuda", "--tags=smoke")
    assert outcome.status == 2
    assert outcome.output.count("finds no CUDA GPU") == 1
    assert "Traceback" not in outcome.output


@pytest.mark.parametrize(
    ("setting", "dtype", "scale", "uses"),
    [("true", "float32", None, True), ("off", "float32", None, False), ("on", "int8", 0.5, False)],
)
def test_tf32_is_declared_where_it_is_allowed(torch, cuda_on_the_cpu, setting, dtype, scale, uses):
    x = refkit.TensorInfo((2, 2), dtype, scale)
    backend, product = cuda_on_the_cpu(tf32=setting), refkit.make_layer("BatchMatMul", [x, x])
    backend.prepare_layer(product, {})([np.ones((2, 2), dtype)] * 2)
    assert torch.backends.cuda.matmul.allow_tf32 == torch.backends.cudnn.allow_tf32 == uses
    assert (backend.numerics(product).operands == "tf32") == uses
    assert backend.numerics(refkit.make_layer("Softmax", [x])) == refkit.Numerics()


def test_under_its_defaults_cuda_declares_the_precision_that_it_loses(cuda_on_the_cpu):
    backend, image = cuda_on_the_cpu(defaults="true"), refkit.TensorInfo((1, 2, 2, 1), "float32")
    half = refkit.TensorInfo((2, 2), "float16")
    assert backend.settings == {}
    assert backend.numerics(refkit.make_layer("Convolution2d", [image, image])).operands == "tf32"
    assert backend.numerics(refkit.make_layer("BatchMatMul", [half, half])).accumulator == "float16"


def test_cuda_allows_for_cudnn_and_tensor_cores(cuda_on_the_cpu):
    backend = cuda_on_the_cpu()
    single, half, whole = (
        refkit.make_layer("Convolution2d", [refkit.TensorInfo((1, 2, 2, 1), dtype)] * 2)
        for dtype in ("float32", "float16", "int32")
    )
    assert backend.numerics(single) == refkit.Numerics(fast_convolution=True)
    assert backend.numerics(half).truncates_sums
    with pytest.raises(refkit.Unsupported, match="cuDNN"):
        backend.prepare_layer(whole, {})


def test_a_misspelt_tf32_setting_is_refused(cuda_on_the_cpu):
    with pytest.raises(RefkitError, match="did you mean 'true'"):
        cuda_on_the_cpu(tf32="ture")
