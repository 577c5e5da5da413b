"""A TFLite file that gives tensors from within."""

from collections.abc import Sequence
from pathlib import Path

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema

from refkit.formats.reading import FileTensor, FileValues
from refkit.formats.tflite.reading.tensors import buffer_bytes, numbers
from refkit.formats.tflite.tensors import AlignedBuffer


def with_outputs(
    path: Path, inputs: FileValues, outputs: Sequence[FileTensor], seed: int
) -> tuple[bytes, list[FileTensor]]:
    """The model with these outputs.

    `seed` is unused, as TFLite's random operators have their own.
    """
    content = path.read_bytes()
    model = schema.ModelT.InitFromPackedBuf(content)
    first = model.subgraphs[0]
    for number, x in inputs.items():
        first.tensors[number].shape = list(x.shape)
    if outputs:
        first.outputs, model.signatureDefs = list(outputs), None
    stored = (buffer_bytes(buffer, content) for buffer in model.buffers or ())
    model.buffers = [AlignedBuffer(np.asarray(x)) if len(x) else schema.BufferT() for x in stored]
    builder = flatbuffers.Builder(len(content))
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output()), numbers(first.inputs)
