"""Our TFLite models against LiteRT's converter: `python -m benchmarks.tflite_converter`.

The converter reads each model of the suite and writes it again, with operator versions and options
of its own choosing. It needs `pip install litert-converter`, and exits with 1 if anything differs.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema
from litert_converter.mlir._mlir_libs import model_utils_ext
from litert_converter.tools.model_utils import transform

from refkit.core.errors import Unsupported
from refkit.formats.tflite import write_tflite
from refkit.formats.tflite.reading.tensors import enum_names
from refkit.suite import GraphCase, load_suite

OPERATORS = enum_names(schema.BuiltinOperator)
# Its quantizer sets these on int16 operators, and reading a model loses them.
QUANTIZERS_OPTIONS = ("potScaleInt16", "quantizedBiasType")


def described(content: bytes) -> dict[bytes, tuple[str, dict[str, Any]]]:
    """Each node's operator, version and options, by the name of its result."""
    model, nodes = schema.ModelT.InitFromPackedBuf(content), {}
    tensors = model.subgraphs[0].tensors
    for node in model.subgraphs[0].operators or ():
        code = model.operatorCodes[node.opcodeIndex]
        options = vars(node.builtinOptions) if node.builtinOptions else {}
        fields = {name: np.asarray(value).tolist() for name, value in options.items()}
        fields |= {"version": code.version, "table": type(node.builtinOptions).__name__}
        result, operator = tensors[node.outputs[0]], OPERATORS[code.builtinCode]
        if result.type == schema.TensorType.INT16:
            fields = {name: fields[name] for name in fields if name not in QUANTIZERS_OPTIONS}
            plain = result.quantization is None or result.quantization.scale is None
            # The version of ADD and SUB follows from such an option. And the converter gives each
            # tensor a table of quantization, so that its own rules take none for plain.
            if plain or operator in ("ADD", "SUB"):
                del fields["version"]
        nodes[result.name] = operator, fields
    return nodes


def rewritten(model: bytes) -> bytes:
    with transform.get_ir_context() as context:
        return transform.write_flatbuffer(model_utils_ext.flatbuffer_to_mlir(model, context))


def differences(ours: bytes, rewritten: bytes) -> Iterator[str]:
    theirs = described(rewritten)
    for name, (operator, fields) in described(ours).items():
        other, wanted = theirs.get(name, ("", {}))
        if other != operator:
            yield "nodes that it removes"
            continue
        yield "nodes compared"
        for field in fields | wanted:
            if fields.get(field) != wanted.get(field):
                yield f"DIFFERS {operator} {field}: {fields.get(field)}, not {wanted.get(field)}"


def main() -> int:
    counts, examples, worker = Counter[str](), dict[str, str](), ProcessPoolExecutor(1)
    for case in load_suite().cases:
        if not isinstance(case, GraphCase) or "slow" in case.origin.tags:
            continue
        graph = case.graph(0)
        # The converter reads 8-bit floats, but cannot write them again.
        if any(x.is_float and x.is_compressed for x in graph.tensors.values()):
            continue
        try:
            model = write_tflite(graph)
        except Unsupported:
            continue
        try:
            findings = list(differences(model, worker.submit(rewritten, model).result()))
        except BrokenProcessPool:
            # The converter prints why it refuses a model, and aborts.
            findings, worker = [f"refused models of {case.subject.op}"], ProcessPoolExecutor(1)
        for finding in findings:
            counts[finding] += 1
            examples.setdefault(finding, case.id)
    for finding, count in sorted(counts.items()):
        print(f"{count:7,} {finding} (first in {examples[finding]})")
    return any(finding.startswith("DIFFERS") for finding in counts)


if __name__ == "__main__":
    sys.exit(main())
