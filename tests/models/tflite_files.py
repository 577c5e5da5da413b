"""TFLite files in forms that converters write and refkit's own writer does not."""

import numpy as np


def tensor(name, like, *, scale=None, zero_point=0, dtype="float32", **fields):
    """`like` is a constant's data, or a shape in which −1 is an open length."""
    data = like if isinstance(like, np.ndarray) else None
    shape = list(like if data is None else data.shape)
    dtype = dtype if data is None else data.dtype.name
    return {
        "name": name,
        "data": data,
        "dtype": dtype,
        "scale": scale,
        "zero_point": zero_point,
        "fields": {"shape": [abs(n) for n in shape], "shapeSignature": shape, **fields},
    }


def operator(kind, inputs, outputs, table=None, **options):
    """Tensors are named in one string, where - is an omitted input."""
    return kind, inputs.split(), outputs.split(), table, options


def model_table(schema, *subgraphs):
    """Each subgraph is its tensors and its operators, with the input first and the output last."""
    model = schema.ModelT(3, [], [], buffers=[schema.BufferT()])
    for tensors, operators in subgraphs:
        numbers = {"-": -1} | {each["name"]: index for index, each in enumerate(tensors)}
        subgraph = schema.SubGraphT([], [0], [len(tensors) - 1], [])
        for each in tensors:
            kind = getattr(schema.TensorType, each["dtype"].upper())
            record = schema.TensorT(name=each["name"], type=kind, **each["fields"])
            if each["scale"] is not None:
                record.quantization = schema.QuantizationParametersT(
                    scale=[each["scale"]], zeroPoint=[each["zero_point"]]
                )
            if each["data"] is not None:
                record.buffer = len(model.buffers)
                model.buffers.append(schema.BufferT(np.frombuffer(each["data"].tobytes(), "u1")))
            subgraph.tensors.append(record)
        for kind, inputs, outputs, table, options in operators:
            code = getattr(schema.BuiltinOperator, kind, schema.BuiltinOperator.CUSTOM)
            # As in old files, a small code stands in the deprecated field alone.
            fields = {"deprecatedBuiltinCode": min(code, 127), "builtinCode": code * (code > 126)}
            model.operatorCodes.append(schema.OperatorCodeT(customCode=kind, **fields))
            ends = ([numbers[name] for name in names] for names in (inputs, outputs))
            step = schema.OperatorT(len(model.operatorCodes) - 1, *ends)
            if table:
                step.builtinOptionsType = getattr(schema.BuiltinOptions, f"{table}Options")
                step.builtinOptions = getattr(schema, f"{table}OptionsT")(**options)
            subgraph.operators.append(step)
        model.subgraphs.append(subgraph)
    return model


def packed(model):
    import flatbuffers

    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output())
