"""How often each rule rejects a correct normalization or attention, or accepts a faulty one.

Run as `python -m benchmarks.transformer_table`. docs/measurements.md has its first table.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from faults.kernels.attention import RIGHT_ATTENDERS, WRONG_ATTENDERS, Attender
from faults.kernels.normalization import RIGHT_NORMALIZERS, WRONG_NORMALIZERS, Normalizer
from faults.kernels.steps import through
from refkit import Layer, Numerics, TensorInfo, make_layer
from refkit.bounds.acceptance import Acceptance
from refkit.bounds.interval import Interval
from refkit.core.coding import widen
from refkit.core.dtypes import Array, DType, as_dtype
from refkit.judging.judge import judge
from refkit.ops import accept, compute

Kernel = Callable[..., Array]
RULES = ("refkit", "refkit, `rounds_once`", "ggml's NMSE", "`allclose(1e-2)`")


@dataclass(frozen=True)
class Family:
    op: str
    # The attributes and the inputs of each layer.
    layers: Callable[[DType], Iterator[tuple[dict[str, object], list[Array]]]]
    right: Mapping[str, Kernel]
    # It stores a step in the tensors' type, and so makes no promise to round once.
    stepping: Callable[[DType], Kernel]
    wrong: Mapping[str, Kernel]
    # ggml's limit on Σerror²/Σy².
    nmse: float


def normalizations(dtype: DType) -> Iterator[tuple[dict[str, object], list[Array]]]:
    rng = np.random.RandomState(0)
    for length in (64, 768, 4096):
        normal, small, offset, spiked = rng.standard_normal((4, 8, length))
        spiked[:, 7] += 200
        mean = 3000 if dtype == np.float32 else 30
        for x in (rng.uniform(-1, 1, normal.shape), normal, 3e-3 * small, offset + mean, spiked):
            yield {}, [x, rng.normal(1, 0.2, length), rng.normal(0, 0.2, length)]


def attentions(dtype: DType) -> Iterator[tuple[dict[str, object], list[Array]]]:
    rng = np.random.RandomState(0)
    for queries, keys, depth in ((80, 80, 64), (8, 512, 64), (2, 2048, 128)):
        attrs = {"causal": True, "offset": keys - queries}
        shapes = (1, 4, queries, depth), (1, 2, keys, depth), (1, 2, keys, depth)
        yield attrs, [rng.uniform(-1, 1, shape) for shape in shapes]
        for gain, offset in ((1, 0), (4, 0), (1, 3)):
            q, k, v = map(rng.standard_normal, shapes)
            yield attrs, [gain * q, k, v + offset]


FAMILIES = (
    Family(
        "LayerNormalization",
        normalizations,
        RIGHT_NORMALIZERS,
        lambda dtype: Normalizer(stored=through(dtype), statistics=through(dtype)),
        WRONG_NORMALIZERS,
        1e-7,
    ),
    Family(
        "Attention",
        attentions,
        RIGHT_ATTENDERS,
        lambda dtype: Attender(probabilities=through(dtype)),
        WRONG_ATTENDERS,
        5e-4,
    ),
)


def acceptance(layer: Layer, arrays: list[Array], numerics: Numerics) -> Acceptance:
    """The layer's acceptance, with its draws of noise cached, since many kernels share the data."""
    (found,) = accept(layer, [Interval.point(widen(x)) for x in arrays], numerics)
    assert found.estimate.draw
    return replace(found, estimate=replace(found.estimate, draw=cache(found.estimate.draw)))


def rejections(family: Family, dtype: DType) -> Iterator[tuple[str, list[bool]]]:
    """A kernel's name, and whether each rule rejects it, for each run."""
    for attrs, data in family.layers(dtype):
        arrays = [x.astype(dtype) for x in data]
        layer = make_layer(family.op, [TensorInfo(x.shape, dtype) for x in arrays], None, attrs)
        judges = [acceptance(layer, arrays, Numerics(rounds_once=once)) for once in (False, True)]
        expected = widen(compute(layer, arrays)[0])
        kernels = {**family.right, "stepping": family.stepping(dtype), **family.wrong}
        outputs = {name: kernel(layer, *arrays).astype(dtype) for name, kernel in kernels.items()}
        for name, y in outputs.items():
            # A fault that changes no bit of the output is not counted.
            if name in family.wrong and any(np.array_equal(y, outputs[n]) for n in family.right):
                continue
            default, promised = (judge([each], [y], random=True) is not None for each in judges)
            nmse = np.square(widen(y) - expected).sum() / np.square(expected).sum()
            close = np.allclose(widen(y), expected, 1e-2, 1e-2)
            promised = default if name == "stepping" else promised
            yield name, [default, promised, not nmse <= family.nmse, not close]


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def main() -> None:
    by_fault = []
    row("op", "type", "runs rejected", *RULES)
    print("|---" * (3 + len(RULES)) + "|")
    for family in FAMILIES:
        for dtype in map(as_dtype, ("float32", "float16", "bfloat16")):
            with np.errstate(all="ignore"):
                runs = list(rejections(family, dtype))
            for kind, faulty in (("correct", False), ("faulty", True)):
                found = [verdicts for name, verdicts in runs if (name in family.wrong) == faulty]
                row(family.op, dtype, f"of {len(found)} {kind}", *np.sum(found, 0))
            for name, count in Counter(name for name, _ in runs if name in family.wrong).items():
                caught = np.sum([verdicts for own, verdicts in runs if own == name], 0)
                by_fault.append((name, dtype, count, *caught))
    print()
    row("fault", "type", "runs", *RULES)
    print("|---" * (3 + len(RULES)) + "|")
    for cells in by_fault:
        row(*cells)


if __name__ == "__main__":
    main()
