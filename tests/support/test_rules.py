import itertools
import random

import pytest

from refkit import Layer, RefkitError, TensorInfo, make_layer
from refkit.ops import OPS
from refkit.support import (
    SHIPPED,
    QueryError,
    Rule,
    RuleSet,
    RuleSetError,
    describe,
    gpu_fsa,
    load_rules,
    rule,
)
from refkit.support.queries import FORMATS, queried_layer

X = TensorInfo((1, 4, 4, 2), "float32")


@rule("the last axis is even")
def even_channels(layer):
    return layer.inputs[0].shape[3] % 2 and f"{layer.inputs[0].shape[3]} channels"


def test_a_no_names_the_rule_and_the_value():
    rules = RuleSet("npu", ["softmax"], [even_channels])
    odd = X.replace(shape=(1, 4, 4, 3))
    answer = rules.is_layer_supported("SOFTMAX", [odd, odd])
    assert (bool(answer), answer.supported, answer.rule) == (False, False, "even_channels")
    assert answer.reason == "Softmax breaks even_channels: the last axis is even; got 3 channels"
    assert rules.refusal(make_layer("Softmax", [odd])) == answer.reason
    assert rules.is_layer_supported("Softmax", [X, X]).reason is None
    assert rules.refusal(make_layer("Softmax", [X])) is None


def test_a_rule_without_ops_leaves_the_ends_alone():
    rules = RuleSet("npu", ["Softmax"], [Rule("never", "it is not", (), lambda layer: True)])
    assert all(rules.is_layer_supported(end, [X]) for end in ("Input", "Constant", "Output"))
    assert rules.refusal(make_layer("Softmax", [X])).endswith(f"got Softmax: {X} -> {X}")


def test_a_rule_that_raises_on_an_invalid_layer_gives_the_constraint():
    rules, matrix = RuleSet("npu", ["Resize"], [even_channels]), X.replace(shape=(4, 4))
    attrs = {"method": "nearest", "size": [2, 2]}
    assert rules.is_layer_supported("Resize", [matrix, matrix], attrs).rule == "image_input"


def test_a_rule_that_raises_on_a_valid_layer_is_a_mistake():
    rules = RuleSet("npu", ["Softmax"], [even_channels])
    with pytest.raises(RuleSetError, match="rule even_channels raised IndexError"):
        rules.refusal(make_layer("Softmax", [X.replace(shape=(4, 4))]))


@pytest.mark.parametrize(
    ("layers", "rules", "message"),
    [
        ("Softmax", [], "layers is a list"),
        (["Convolution"], [], "did you mean 'Convolution[23]d'"),
        (["Softmax"], [Rule("a", "b", ("Softmx",), bool)], "did you mean 'Softmax'"),
        (["Softmax"], [even_channels, even_channels], "'even_channels' is taken"),
        (["Softmax"], [even_channels.check], "make it with @rule"),
    ],
)
def test_mistakes_in_a_set(layers, rules, message):
    with pytest.raises(RuleSetError, match=message):
        RuleSet("npu", layers, rules)


def test_infos_become_inputs_in_the_ops_order():
    x, y, a, b, c, d = (TensorInfo((length,), "float32") for length in range(1, 7))
    assert queried_layer("BatchNormalization", [x, y, a, b, c, d], None).inputs == (x, a, b, d, c)
    assert queried_layer("Convolution2d", [x, y, a, b], None).tensors == (x, a, b, y)
    assert queried_layer("Convolution2d", [x, y, a, None], None).tensors == (x, a, y)
    assert queried_layer("Concat", [x, a, b, y], {"axis": 0}).tensors == (x, a, b, y)
    assert queried_layer("QuantizeSymmetric", [x, a, b], None).outputs == (a, b)


def test_attrs_may_be_a_layers_own_record():
    tanh = make_layer("Activation", [X], attrs={"function": "tanh"})
    assert gpu_fsa.is_layer_supported("Activation", [X, X], tanh.attrs)
    with pytest.raises(QueryError, match="Softmax attrs"):
        gpu_fsa.is_layer_supported("Softmax", [X, X], tanh.attrs)


def test_a_layer_of_an_unknown_op_is_refused():
    assert "layer_type" in gpu_fsa.refusal(Layer("Gather", None, (X,), (X,)))


_ATTRS = {
    "Activation": [{"function": "tanh"}],
    "BatchMatMul": [{}, {"transpose_a": True, "transpose_b": True}],
    "Comparison": [{"operation": "less"}],
    "Concat": [{"axis": 9}],
    "Convolution2d": [{}, {"stride": [0, 0]}],
    "ElementwiseBinary": [{"operation": "add"}],
    "Mean": [{"axes": []}, {"axes": [7, 7, 7]}],
    "Pad": [{"padding": []}],
    "Pooling2d": [{"function": "max", "window": [0, 9]}],
    "Reshape": [{"shape": [-1]}],
    "Resize": [{"method": "nearest", "size": [3, 3]}],
    "Transpose": [{"permutation": [5]}],
    "ArgMinMax": [{"function": "max", "axis": 9}],
    "BroadcastTo": [{"shape": [-1]}],
    "DepthToSpace": [{"block_size": 0}],
    "LogicalBinary": [{"operation": "and"}],
    "Pooling3d": [{"function": "max", "window": [0, 9, 1]}],
    "SpaceToDepth": [{"block_size": 0}],
    "Split": [{"sizes": []}],
    "StridedSlice": [{"begin": [], "end": [1], "stride": [0]}],
    "ElementwiseUnary": [{"operation": "neg"}, {"operation": "logical_not"}],
    "L2Normalization": [{}, {"axis": 9}],
    "Reduce": [{"operation": "sum", "axes": [7, 7]}],
    "Tile": [{"multiples": [-1]}],
}


@pytest.mark.parametrize("rules", SHIPPED.values(), ids=SHIPPED)
def test_any_well_formed_query_is_answered_by_the_sets_own_rules(rules):
    draw = random.Random(0)
    shapes = [(), (0,), (2,), (2, 2), (1, 2, 2), (1, 2, 2, 2), (2, 1, 1, 2), (1,) * 5, (1,) * 8]
    dtypes = ["float32"] * 12 + ["float16", "int8", "bool"]
    names = {None, *(each.name for each in rules.rules)}
    for layer, _ in itertools.product(rules.layers, range(150)):
        infos = [
            TensorInfo(draw.choice(shapes), draw.choice(dtypes), constant=True)
            for _ in FORMATS[layer].names
        ]
        attrs = draw.choice(_ATTRS.get(layer, [{}]))
        assert rules.is_layer_supported(layer, infos, attrs).rule in names


def test_a_vendors_set_may_hold_any_op():
    assert set(OPS) < set(RuleSet("all", OPS).layers)


def test_loading(tmp_path):
    file = tmp_path / "vendor.py"
    file.write_text("from refkit.support import RuleSet\nRULES = RuleSet('npu', ['Pad'])\n")
    assert load_rules(f"{file}:RULES").name == "npu"
    assert load_rules("GPU_FSA") is load_rules("refkit.support:gpu_fsa") is gpu_fsa


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("gpufsa", "did you mean 'gpu_fsa'"),
        ("vendor.py", "as in vendor.py:RULES"),
        ("no_such_file.py:RULES", "no such file"),
        ("no_such_module:RULES", "No module named 'no_such_module'"),
        ("refkit.support:RULES", "unknown name 'RULES'"),
        ("refkit.support:partition", "is a function, not a RuleSet"),
    ],
)
def test_a_bad_spec_says_what_to_fix(spec, message):
    with pytest.raises(RefkitError, match=message):
        load_rules(spec)


def test_describe_marks_unverified_rules_and_keeps_its_table():
    doubtful = Rule("small", "|x| is\nsmall", ("Pad",), bool, verified=False, note="A guess.")
    text = describe(RuleSet("npu", ["Pad", "Softmax"], [even_channels, doubtful], "Our NPU."))
    assert text.startswith("## npu\n\nOur NPU.\n")
    assert "| `Pad` | `{input, output}` | `even_channels`, `small` |" in text
    assert "| `Softmax` | `{input, output}` | `even_channels` |" in text
    assert "| `small` | \\|x\\| is small | **Unverified.** A guess. |" in text
    assert text.count("Unverified") == 1
