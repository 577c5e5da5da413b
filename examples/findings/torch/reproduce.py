"""Run one case of cases.yaml on PyTorch, which loads no exported model. Exits with 1 if wrong.

Usage: python reproduce.py CASE_ID
"""

import sys

import torch
from torch.nn import functional


def one_column_convolution() -> tuple[torch.Tensor, torch.Tensor]:
    x = torch.arange(35.0).reshape(1, 7, 5, 1).permute(0, 3, 1, 2)
    weights = torch.ones(1, 4, 4, 1).permute(0, 3, 1, 2)
    return functional.conv2d(x, weights, stride=(1, 2)).ravel(), torch.tensor([144, 224, 304, 384])


def gelu_infinity() -> tuple[torch.Tensor, torch.Tensor]:
    x = torch.tensor([0, torch.inf])
    return functional.gelu(x), x


def max_pool_int8() -> tuple[torch.Tensor, torch.Tensor]:
    x = torch.arange(-128, 128).reshape(1, 1, 128, 2).permute(0, 3, 1, 2)
    return functional.max_pool2d(x.char(), (1, 64)), functional.max_pool2d(x, (1, 64)).char()


def batch_norm_no_channels() -> tuple[torch.Tensor, torch.Tensor]:
    x, none = torch.empty(1, 0), torch.empty(0)
    return functional.batch_norm(x, none, none, none, none), x


def convolution_spreads_infinity() -> tuple[torch.Tensor, torch.Tensor]:
    x, weights = torch.tensor([[[[1, 1, torch.inf]]]]), torch.ones(1, 1, 1, 2)
    return functional.conv2d(x.bfloat16(), weights.bfloat16()), functional.conv2d(x, weights)


def transposed_convolution_narrow_sums() -> tuple[torch.Tensor, torch.Tensor]:
    x, weights = torch.ones(1, 1, 1, 5), torch.tensor([[[[2048.0, 1, 1, 1, 1]]]])
    got = functional.conv_transpose2d(x.half(), weights.half(), padding=(0, 4))
    return got, functional.conv_transpose2d(x, weights, padding=(0, 4))


def group_norm_large_mean() -> tuple[torch.Tensor, torch.Tensor]:
    x = torch.tensor([40000.0, 40002] * 2).reshape(1, 2, 1, 2).permute(0, 3, 1, 2)
    return functional.group_norm(x, 1, eps=0).round(), x - 40001


def narrow_product() -> tuple[torch.Tensor, torch.Tensor]:
    x = torch.full((100,), 1.0078125)
    return x.bfloat16().prod(0), x.prod(0).bfloat16()


def convolution_zero_stride() -> tuple[torch.Tensor, torch.Tensor]:
    x = torch.tensor([0.0, 1, 0, 1, 0, 0, 0, 0]).reshape(1, 2, 1, 4).permute(0, 3, 1, 2)
    # NumPy gives a new axis a stride of 0.
    weights = torch.from_numpy(torch.arange(1.0, 9).reshape(2, 2, 2).numpy()[:, :, None])
    got = functional.conv2d(x, weights.permute(0, 3, 1, 2), groups=2)
    return got.ravel(), torch.tensor([2, 6])


def int_mm_strides() -> tuple[torch.Tensor, torch.Tensor]:
    a, b = torch.tensor([[1], [2]]).T, torch.tensor([[3, 4], [5, 6]])
    return torch._int_mm(a.char(), b.char()), a @ b


def attention_nan() -> tuple[torch.Tensor, torch.Tensor]:
    q, k, v = torch.tensor([[torch.nan, 1], [1, 1], [2, 4]]).reshape(3, 1, 1, 2, 1)
    return functional.scaled_dot_product_attention(q, k, v).isnan(), q.isnan()


def batch_norm_narrow_steps() -> tuple[torch.Tensor, torch.Tensor]:
    x, zeros = torch.tensor([[40000, 4]]).half(), torch.zeros(1).half().expand(2)
    quarters = zeros + 0.25
    return functional.batch_norm(x, zeros, quarters, quarters, zeros, eps=1e-6), x / 2


CASES = {
    "torch-one-column-convolution": one_column_convolution,
    "torch-gelu-infinity": gelu_infinity,
    "torch-max-pool-int8": max_pool_int8,
    "torch-batch-norm-no-channels": batch_norm_no_channels,
    "torch-convolution-spreads-infinity": convolution_spreads_infinity,
    "torch-transposed-convolution-narrow-sums": transposed_convolution_narrow_sums,
    "torch-group-norm-large-mean": group_norm_large_mean,
    "torch-narrow-product": narrow_product,
    "torch-convolution-zero-stride": convolution_zero_stride,
    "torch-int-mm-strides": int_mm_strides,
    "torch-attention-nan": attention_nan,
    "torch-batch-norm-narrow-steps": batch_norm_narrow_steps,
}

torch.set_num_threads(1)
try:
    got, expected = CASES[sys.argv[1]]()
except (IndexError, RuntimeError) as error:
    print(f"got      {error!r}")
    sys.exit(1)
print(f"got      {got.tolist()}\nexpected {expected.tolist()}")
sys.exit(0 if torch.equal(got, expected) else 1)
