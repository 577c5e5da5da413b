"""Small models in the forms that exporters write."""

import numpy as np
import onnx
from ai_edge_litert import schema_py_generated as schema

from tests.models.tflite_files import model_table, operator, packed, tensor

_BLOCK = """
    q# = MatMul(x#, wq)
    k# = MatMul(x#, wk)
    shape# = Shape(x#)
    batch# = Slice(shape#, zero, one)
    heads# = Concat<axis = 0>(batch#, split)
    qr# = Reshape(q#, heads#)
    kr# = Reshape(k#, heads#)
    qh# = Transpose<perm = [0, 2, 1, 3]>(qr#)
    kh# = Transpose<perm = [0, 2, 3, 1]>(kr#)
    scores# = MatMul(qh#, kh#)
    scaled# = Div(scores#, root)
    masked# = Add(scaled#, hidden)
    weights# = Softmax<axis = -1>(masked#)
    mixed# = MatMul(weights#, qh#)
    back# = Transpose<perm = [0, 2, 1, 3]>(mixed#)
    joined# = Reshape(back#, shape#)
    wide# = MatMul(joined#, wq)
    active# = Tanh(wide#)
    narrow# = MatMul(active#, wk)
    sum# = Add(narrow#, joined#)
    mean# = ReduceMean<axes = [-1]>(sum#)
    centred# = Sub(sum#, mean#)
    squares# = Pow(centred#, two)
    variance# = ReduceMean<axes = [-1]>(squares#)
    deviation# = Sqrt(variance#)
    x@ = Div(centred#, deviation#)
"""


def onnx_model(path, signature, body, opset=17, **constants):
    """Each node is named after its result."""
    header = f'<ir_version: 9, opset_import: ["": {opset}]>'
    model = onnx.parser.parse_model(f"{header} model {signature} {{ {body} }}")
    for node in model.graph.node:
        node.name = node.output[0]
    for name, data in constants.items():
        model.graph.initializer.append(onnx.numpy_helper.from_array(np.asarray(data), name))
    onnx.save(model, path)
    return path


def normal(seed, *shape):
    return np.random.RandomState(seed).standard_normal(shape).astype("f4")


def transformer(folder, dtype="float32"):
    """Two blocks of attention, a residual branch and a spelled-out norm, with an open batch."""
    kind, number = {"float32": ("float", 1), "float16": ("float16", 10)}[dtype]
    blocks = "".join(_BLOCK.replace("#", str(n)).replace("@", str(n + 1)) for n in range(2))
    return onnx_model(
        folder / "transformer.onnx",
        f"({kind}[N, 48, 32] x0, int64[N, 48] attention_mask) => ({kind}[N, 48, 32] x2)",
        f"""seen = Cast<to = {number}>(attention_mask)
        unseen = Sub(unit, seen)
        row = Mul(unseen, lowest)
        hidden = Unsqueeze(row, middle) {blocks}""",
        wq=(normal(0, 32, 32) / 6).astype(dtype),
        wk=(normal(1, 32, 32) / 6).astype(dtype),
        root=np.array(4, dtype),
        two=np.array(2, dtype),
        unit=np.array(1, dtype),
        lowest=np.finfo(dtype).min,
        zero=[0],
        one=[1],
        middle=[1, 2],
        split=[48, 2, 16],
    )


def quantized_chain(folder):
    """int8 convolutions with a residual, as TFLite's converter leaves them."""
    dice, tensors, operators = np.random.RandomState(0), [], []

    def activation(name):
        tensors.append(tensor(name, [-1, 8, 8, 16], scale=0.05, zero_point=3, dtype="int8"))

    activation("x0")
    for n in range(1, 6):
        weights = dice.randint(-127, 128, (16, 1, 1, 16)).astype("i1")
        tensors.append(tensor(f"w{n}", weights, scale=0.002))
        tensors.append(tensor(f"b{n}", dice.randint(-9000, 9000, 16).astype("i4"), scale=0.0001))
        activation(f"x{n}")
        steps = dict.fromkeys(("strideW", "strideH"), 1)
        operators.append(operator("CONV_2D", f"x{n - 1} w{n} b{n}", f"x{n}", "Conv2D", **steps))
    activation("y")
    operators.append(operator("ADD", "x5 x2", "y", "Add"))
    path = folder / "chain.tflite"
    path.write_bytes(packed(model_table(schema, (tensors, operators))))
    return path
