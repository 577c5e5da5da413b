"""The layers of transformers, in two sets as in `cases.py`."""

import numpy as np

from benchmarks.kernels.layers import tensor
from refkit import Layer, TensorInfo, make_layer
from refkit.core.dtypes import Shape

F32, F16, S4, S8 = "float32", "float16", "int4", "int8"
RMS, LAYER = "RmsNormalization", "LayerNormalization"
_BLOCK, _POSITIONS = 32, 1024


def _constant(*shape: int, dtype: str = F32) -> TensorInfo:
    return TensorInfo(shape, dtype, constant=True)


def norm(op: str, rows: int, length: int, dtype: str = F32) -> Layer:
    parameters = [_constant(length, dtype=dtype)] * (1 if op == RMS else 2)
    return make_layer(op, [tensor((rows, length), dtype), *parameters])


def group_norm(channels: int, side: int) -> Layer:
    inputs = [tensor((1, channels, side, side), F32), *[_constant(channels)] * 2]
    return make_layer("GroupNormalization", inputs, None, {"groups": 32, "layout": "nchw"})


def rotary(heads: int, tokens: int, depth: int, interleaved: bool = False) -> Layer:
    x, positions = tensor((1, heads, tokens, depth), F32), tensor((1, tokens), "int64")
    inputs = [x, *[_constant(_POSITIONS, depth // 2)] * 2, positions]
    return make_layer("RotaryEmbedding", inputs, None, {"interleaved": interleaved})


def reduction(op: str, shape: Shape, **attrs: object) -> Layer:
    return make_layer(op, [tensor(shape, F32)], None, attrs)


def gather(op: str, table: TensorInfo, indices: Shape, axis: int = 0) -> Layer:
    return make_layer(op, [table, tensor(indices, "int64")], None, {"axis": axis})


def attention(heads: Shape, queries: int, keys: int, depth: int, causal: bool = False) -> Layer:
    """`heads` counts those of the queries and those of the keys."""
    q, k = (tensor((1, h, n, depth), F32) for h, n in zip(heads, (queries, keys), strict=True))
    return make_layer("Attention", [q, k, k], None, {"causal": causal})


def blocked(dtype: str, rows: int, length: int) -> TensorInfo:
    """Weights in blocks like ggml's Q4_0 or Q8_0, whose scales are float16."""
    steps = np.random.default_rng(0).uniform(0.5, 1, (rows, length // _BLOCK))
    scales = (steps / (64 if dtype == S4 else 1024)).astype(np.float16)
    return TensorInfo((rows, length), dtype, scales, 0, 1, constant=True, block_size=_BLOCK)


def block_product(dtype: str, rows: int, terms: int, channels: int) -> Layer:
    inputs = [tensor((rows, terms), F32), blocked(dtype, channels, terms)]
    return make_layer("FullyConnected", inputs)


TUNING: dict[str, list[tuple[str, Layer]]] = {
    "norms": [
        ("Llama", norm(RMS, 1, 4096)),
        ("Llama 3.2", norm(RMS, 128, 2048)),
        ("BERT", norm(LAYER, 128, 768)),
        ("Swin", norm(LAYER, 3136, 96)),
        ("U-Net", group_norm(320, 32)),
    ],
    "rotary": [
        ("Llama", rotary(32, 1, 128)),
        ("Llama 3.2", rotary(32, 128, 64)),
        ("GPT-J", rotary(16, 64, 64, interleaved=True)),
    ],
    "reductions": [
        ("BERT", reduction("Mean", (128, 768), axes=[1])),
        ("BERT", reduction("Reduce", (8, 128, 768), operation="sum", axes=[1])),
        ("BERT", reduction("Reduce", (12, 128, 128), operation="max", axes=[2])),
        ("Llama", reduction("ArgMinMax", (1, 32000), function="max", axis=1)),
        ("Llama", reduction("CumSum", (8, 32000), axis=1)),
    ],
    "gathers": [
        ("BERT", gather("Gather", _constant(4096, 768), (128,))),
        ("Llama 3.2", gather("Gather", blocked(S4, 1024, 2048), (64,))),
        ("DeBERTa", gather("GatherElements", tensor((12, 64, 512), F32), (12, 64, 64), 2)),
    ],
    "attention-prompt": [
        ("BERT", attention((12, 12), 128, 128, 64)),
        ("Llama 3.2", attention((8, 2), 256, 256, 64, causal=True)),
        ("Llama", attention((2, 2), 384, 384, 128, causal=True)),
    ],
    "attention-token": [
        ("GPT-2", attention((12, 12), 1, 512, 64)),
        ("Llama 3.2", attention((32, 8), 1, 512, 64)),
        ("TinyLlama", attention((32, 4), 1, 512, 64)),
    ],
    "blocks-1-row": [("Llama 3.2", block_product(dtype, 1, 2048, 1024)) for dtype in (S4, S8)],
    "blocks-64-rows": [("Llama 3.2", block_product(dtype, 64, 2048, 512)) for dtype in (S4, S8)],
}

HELD_OUT: dict[str, list[tuple[str, Layer]]] = {
    "norms": [
        ("Qwen2.5", norm(RMS, 1, 896)),
        ("SmolLM2", norm(RMS, 200, 576)),
        ("Phi-3", norm(RMS, 100, 3072, F16)),
        ("Whisper", norm(LAYER, 1500, 384)),
        ("VAE", group_norm(128, 48)),
    ],
    "rotary": [
        ("Qwen2.5", rotary(14, 1, 64)),
        ("Phi-3", rotary(32, 100, 96)),
        ("Command R", rotary(8, 200, 128, interleaved=True)),
    ],
    "reductions": [
        ("Whisper", reduction("Mean", (1500, 384), axes=[1])),
        ("MiniLM", reduction("Reduce", (4, 200, 384), operation="sum", axes=[1])),
        ("ViT", reduction("Reduce", (3, 197, 197), operation="max", axes=[2])),
        ("GPT-2", reduction("ArgMinMax", (4, 50257), function="max", axis=1)),
        ("GPT-2", reduction("CumSum", (4, 50257), axis=1)),
    ],
    "gathers": [
        ("MiniLM", gather("Gather", _constant(8000, 384), (200,))),
        ("SmolLM2", gather("Gather", blocked(S8, 3000, 576), (100,))),
        ("Conformer", gather("GatherElements", tensor((4, 100, 199), F32), (4, 100, 100), 2)),
    ],
    "attention-prompt": [
        ("ViT", attention((3, 3), 197, 197, 64)),
        ("SmolLM2", attention((9, 3), 300, 300, 64, causal=True)),
        ("Phi-3", attention((4, 4), 200, 200, 96, causal=True)),
    ],
    "attention-token": [
        ("Whisper", attention((6, 6), 1, 1500, 64)),
        ("Qwen2.5", attention((14, 2), 1, 1000, 64)),
        ("Mistral", attention((32, 8), 1, 300, 128)),
    ],
    "blocks-1-row": [
        ("Qwen2.5", block_product(S4, 1, 896, 4864)),
        ("SmolLM2", block_product(S4, 1, 1536, 576)),
        ("Gemma 3", block_product(S8, 1, 1152, 1024)),
    ],
    "blocks-64-rows": [
        ("SmolLM2", block_product(S4, 64, 576, 1536)),
        ("Qwen2.5", block_product(S8, 64, 896, 896)),
    ],
}
