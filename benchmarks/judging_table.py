"""How often each rule rejects a correct float32 matrix product, or accepts a faulty one.

Run as `python benchmarks/judging_table.py`. It prints the table of docs/judging.md.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

import ml_dtypes
import numpy as np
import numpy.typing as npt

from refkit import TensorInfo, make_layer
from refkit.bounds.acceptance import Acceptance
from refkit.bounds.interval import Interval
from refkit.core.coding import widen
from refkit.core.dtypes import Array, Shape
from refkit.judging.judge import judge
from refkit.ops import accept

SIDE = 32
TERM_COUNTS = (3, 16, 64, 256, 1024, 4096)
Draw = Callable[[np.random.RandomState, Shape], Array]
DATA: dict[str, tuple[Draw, Draw]] = {
    "uniform": (lambda rng, shape: rng.uniform(-1, 1, shape),) * 2,
    "normal": (lambda rng, shape: rng.standard_normal(shape),) * 2,
    "positive": (lambda rng, shape: rng.uniform(0, 1, shape),) * 2,
    "after relu": (
        lambda rng, shape: np.maximum(rng.standard_normal(shape), 0),
        lambda rng, shape: rng.standard_normal(shape) / np.sqrt(shape[-1]),
    ),
}


def sequential(x: Array, weights: Array) -> Array:
    return np.cumsum(x[:, None] * weights, -1)[..., -1]


def fused(x: Array, weights: Array) -> Array:
    total = np.zeros((len(x), len(weights)), np.float32)
    for column, row in zip(x.T.astype(np.float64), weights.T, strict=True):
        total = (total + np.outer(column, row)).astype(np.float32)
    return total


def pairwise(x: Array, weights: Array) -> Array:
    half = x.shape[1] // 2
    if half < 4:
        return sequential(x, weights)
    return pairwise(x[:, :half], weights[:, :half]) + pairwise(x[:, half:], weights[:, half:])


def through(dtype: npt.DTypeLike, x: Array) -> Array:
    return x.astype(dtype).astype(np.float32)


def tf32(x: Array) -> Array:
    return ((x.view(np.uint32) + 0x1000) & 0xFFFFE000).view(np.float32)


Kernel = Callable[[Array, Array], Array]
CORRECT: dict[str, Kernel] = {
    "sequential": sequential,
    "reversed": lambda x, w: sequential(x[:, ::-1], w[:, ::-1]),
    "pairwise": pairwise,
    "fused multiply-add": fused,
}
FAULTY: dict[str, Kernel] = {
    "bf16 operands": lambda *pair: sequential(*(through(ml_dtypes.bfloat16, x) for x in pair)),
    "fp16 operands": lambda *pair: sequential(*(through(np.float16, x) for x in pair)),
    "TF32 operands": lambda *pair: sequential(*map(tf32, pair)),
    "fp16 result": lambda x, w: through(np.float16, sequential(x, w)),
    "a dropped term": lambda x, w: sequential(x[:, :-1], w[:, :-1]),
    "a 0.01% gain": lambda x, w: sequential(x, w) * np.float32(1.0001),
}


def tolerance(rtol: float, atol: float) -> Callable[[Acceptance, Array], bool]:
    return lambda acceptance, y: np.allclose(y, acceptance.estimate.value, rtol, atol)


WHOLE_JUDGE = "refkit's judge"
RULES: dict[str, Callable[[Acceptance, Array], bool]] = {
    "ONNX's default tolerance (rtol 1e-3, atol 1e-7)": tolerance(1e-3, 1e-7),
    "PyTorch's default tolerance (rtol 1.3e-6, atol 1e-5)": tolerance(1.3e-6, 1e-5),
    "the worst-case bound alone": lambda acceptance, y: acceptance.accepts(widen(y)).all(),
    WHOLE_JUDGE: lambda acceptance, y: judge([acceptance], [y], random=True) is None,
}


@dataclass(frozen=True)
class Run:
    kernel: str
    data: str
    terms: int
    accepted_by: frozenset[str]


def measure() -> Iterator[Run]:
    rng = np.random.RandomState(0)
    for (data, draws), terms in product(DATA.items(), TERM_COUNTS):
        info = TensorInfo((SIDE, terms), np.dtype(np.float32))
        operands = [draw(rng, info.shape).astype(np.float32) for draw in draws]
        layer = make_layer("FullyConnected", [info, info])
        (acceptance,) = accept(layer, [Interval.point(widen(x)) for x in operands])
        for name, kernel in (CORRECT | FAULTY).items():
            y = kernel(*operands)
            rules = frozenset(rule for rule, accepts in RULES.items() if accepts(acceptance, y))
            yield Run(name, data, terms, rules)


def main() -> None:
    runs = list(measure())
    correct, faulty = ([run for run in runs if run.kernel in kind] for kind in (CORRECT, FAULTY))
    print(
        f"| rule | correct runs rejected, of {len(correct)} "
        f"| faulty runs accepted, of {len(faulty)} |\n|---|---|---|"
    )
    for rule in RULES:
        rejected = sum(rule not in run.accepted_by for run in correct)
        print(f"| {rule} | {rejected} | {sum(rule in run.accepted_by for run in faulty)} |")
    for run in faulty:
        if WHOLE_JUDGE in run.accepted_by:
            print(f"refkit accepts {run.kernel} on {run.terms} terms of {run.data} data")


if __name__ == "__main__":
    main()
