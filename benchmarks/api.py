"""Build, optimize and run a graph through the Python API: `python -m benchmarks.api SIDE`."""

import sys

import numpy as np

import refkit


def main(side: int) -> None:
    info, data = refkit.TensorInfo((side, side), "float32"), np.ones((side, side), np.float32)
    builder = refkit.GraphBuilder()
    operands = [builder.input("x", info), builder.constant("w", info, data)]
    y = builder.layer("y", "ElementwiseBinary", operands, attrs={"operation": "add"})
    graph = refkit.optimize(builder.build([y]), ["ConvertFp32NetworkToFp16"])
    (result,) = refkit.load_backend("vector").prepare(graph)([data])
    assert (result == 2).all()


if __name__ == "__main__":
    main(int(sys.argv[1]))
