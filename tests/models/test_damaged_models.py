"""A seeded fuzz of the model readers: a file gives cases that load, or a message, or both.

For a longer search, set REFKIT_FUZZ_ROUNDS.
"""

import os
import random
import shutil
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from refkit.suite import load_suite
from tests.models import test_onnx_forms, test_tflite_forms
from tests.models.tflite_files import model_table, packed

ROUNDS = int(os.environ.get("REFKIT_FUZZ_ROUNDS", 300))
ODD_NUMBERS = [0, 1, -1, 2, 3, 7, 9, -5, 16, 2**31 - 1, -(2**31)]
ODD_FLOATS = [0.0, -1.0, 1e38, float("inf"), float("nan")]
RELU = "g (float[4] x) => (float[4] y) { [node] y = Relu(x) }"


def with_changed_byte(content, chance):
    content, at = bytearray(content), chance.randrange(len(content))
    content[at] = chance.choice([chance.randrange(256), content[at] ^ 1, 0, 255])
    return bytes(content)


def odd(value, chance):
    if isinstance(value, str | bytes):
        word = chance.choice(["", "x", "y", "Constant", "Reshape", "Conv", "axis", "value"])
        return word if isinstance(value, str) else word.encode()
    return chance.choice(ODD_FLOATS if isinstance(value, float) else ODD_NUMBERS)


def proto_fields(message):
    for field, value in message.ListFields():
        yield message, field.name
        if field.message_type:
            for inner in [value] if hasattr(value, "ListFields") else value:
                yield from proto_fields(inner)


def with_changed_field(model, chance):
    holder, name = chance.choice(list(proto_fields(model)))
    value = getattr(holder, name)
    try:
        if hasattr(value, "ListFields") or chance.random() < 0.2:
            holder.ClearField(name)
        elif isinstance(value, int | float | str | bytes):
            setattr(holder, name, odd(value, chance))
        elif hasattr(value[0], "ListFields") or chance.random() < 0.3:
            del value[chance.randrange(len(value))]
        else:
            value[chance.randrange(len(value))] = odd(value[0], chance)
    except ValueError:
        holder.ClearField(name)  # An enum has no such value.
    return model.SerializeToString()


def table_fields(table):
    for name, value in vars(table).items():
        if value is not None:
            yield table, name
        for inner in value if isinstance(value, list) else [value]:
            if hasattr(inner, "Pack"):
                yield from table_fields(inner)


def with_changed_table(model, chance):
    holder, name = chance.choice(list(table_fields(model)))
    value = getattr(holder, name)
    if isinstance(value, int | float):
        setattr(holder, name, odd(value, chance))
    elif isinstance(value, list) and value and chance.random() < 0.8:
        value, at = list(value), chance.randrange(len(value))
        value[at : at + 1] = [] if hasattr(value[at], "Pack") else [odd(value[at], chance)]
        setattr(holder, name, value)
    else:
        setattr(holder, name, None)
    try:
        return packed(model)
    except TypeError:
        return b""  # The field cannot hold that number.


@pytest.fixture(params=["onnx", "tflite"])
def damaged(request):
    def onnx_file(chance):
        _, text, opset = chance.choice(list(test_onnx_forms.FORMS.values()))
        model = request.getfixturevalue("onnx").load(
            request.getfixturevalue("save_onnx")(text, opset)
        )
        if chance.random() < 0.3:
            return with_changed_byte(model.SerializeToString(), chance)
        return with_changed_field(model, chance)

    def tflite_file(chance):
        subgraph, _ = chance.choice(list(test_tflite_forms.FORMS.values()))
        model = model_table(request.getfixturevalue("schema"), subgraph)
        if chance.random() < 0.3:
            return with_changed_byte(packed(model), chance)
        return with_changed_table(model, chance)

    return onnx_file if request.param == "onnx" else tflite_file


@pytest.mark.filterwarnings("error")
def test_no_model_ends_in_a_traceback(damaged, refkit):
    statuses = Counter()
    for seed in range(ROUNDS):
        Path("m").write_bytes(damaged(random.Random(seed)))
        shutil.rmtree("out", ignore_errors=True)
        try:
            done = refkit("import", "m", "--out=out", "--values-from=none")
            if done.status == 0:
                assert load_suite(["out"]).cases
            if done.status == 2:
                assert done.output.startswith("refkit: ") and not Path("out/cases.yaml").exists()
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
        statuses[done.status] += 1
    assert min(statuses[0], statuses[2]) > ROUNDS / 8


@pytest.mark.parametrize("name", [b"node", b"Relu"])
@pytest.mark.parametrize("command", ["import --out=out", "support --rules=cpu_ref"])
def test_a_name_that_is_no_text_is_damage(name, command, refkit, save_onnx):
    path = save_onnx(RELU)
    path.write_bytes(path.read_bytes().replace(name, b"\xff" + name[1:]))
    done = refkit(*command.split(), path)
    assert done.status == 2 and "is not UTF-8" in done.output


@pytest.mark.parametrize(
    ("node", "said"),
    [
        ("LeakyRelu<alpga = 0.5>(x)", "Unrecognized attribute: alpga"),
        ("Softmax<axis = 0.5>(x)", "Mismatched attribute type"),
        ("Relu(x, x)", "input size 2"),
        ("Cast(x)", "Required attribute 'to' is missing"),
    ],
)
def test_a_node_that_onnx_rules_out_is_not_guessed_at(node, said, refkit, save_onnx):
    done = refkit("import", save_onnx(RELU.replace("Relu(x)", node)), "--out=out")
    assert done.status == 2 and "'node' breaks ONNX's rules" in done.output and said in done.output


def test_an_output_that_nothing_gives_is_damage(refkit, save_onnx):
    done = refkit("import", save_onnx(RELU.replace("y = ", "z = ")), "--out=out")
    assert done.status == 2 and "nothing gives its output 'y'" in done.output


def test_a_window_that_no_memory_holds_is_an_error(refkit, schema):
    window = {"filterHeight": 2**22, "filterWidth": 2**22, "strideH": 1, "strideW": 1}
    subgraph = test_tflite_forms.unary("AVERAGE_POOL_2D", "Pool2D", (1, 2, 2, 64), **window)
    Path("m").write_bytes(packed(model_table(schema, subgraph)))
    done = refkit("import", "m", "--out=out")
    assert done.status == 2 and "y is too large to compute" in done.output


@pytest.mark.parametrize(
    ("indices", "shape", "said"),
    [([4], [4], "do not fit"), ([-1], [4], "do not fit"), ([0], [2**40], "the limit is")],
)
def test_damaged_sparse_weights_are_refused(indices, shape, said, onnx, refkit, save_onnx):
    model = onnx.load(save_onnx(RELU.replace("Relu(x)", "Add(x, w)")))
    parts = (onnx.numpy_helper.from_array(x, "w") for x in (np.float32([1]), np.int64(indices)))
    model.graph.sparse_initializer.append(onnx.helper.make_sparse_tensor(*parts, shape))
    done = refkit("import", save_onnx(model), "--out=out")
    assert done.status == 2 and said in done.output
