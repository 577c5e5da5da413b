"""What can be said of a case, to tell the ones that fail from the ones that pass."""

import math
from collections.abc import Collection
from functools import lru_cache

from refkit.diagnosis.outline import LayerOutline, read_outline
from refkit.diagnosis.results import Result

# A key that starts with "with " or "where " reads as it stands, and is true or absent.
Traits = dict[str, str | bool]

ENTRY = "entry"
_VARIANTS = ("operation", "function", "method", "type")
_CHOICES = ("layout", "mode", "rounding")
_PAIRS = ("stride", "dilation", "window")
_WEIGHTED = ("Convolution2d", "DepthwiseConvolution2d", "FullyConnected", "FullyConnectedHybrid")
_NAMED = {"variant": "{}", "type": "{}", "family": "{} types", ENTRY: "in the entry {}"}
_NAMED |= {"output": "to {}", "second": "with a second input of {}", "rank": "at rank {}"}


def type_name(result: Result) -> str:
    return f"quantized {result.dtype}" if result.quantized else result.dtype


def kind(result: Result) -> tuple[str, ...]:
    """All that its traits depend on."""
    return result.case.partition("[")[0], result.outline, result.variant, type_name(result)


def traits(entry: str, outline: str, variant: str, first_type: str) -> Traits:
    return {**(layer_traits(outline) or {"variant": variant, "type": first_type}), ENTRY: entry}


@lru_cache(maxsize=2**15)
def layer_traits(outline: str) -> Traits:
    layers = read_outline(outline)
    if len(layers) == 1:
        return _types(layers[0]) | _options(layers[0]) | _shapes(layers[0])
    found = _types(layers[0]) if layers else {}
    for layer in layers:
        variant = next((layer.attrs[name] for name in _VARIANTS if name in layer.attrs), "")
        found[f"with {layer.op}"] = found[f"with {layer.op} {variant}".strip()] = True
    return found


def _types(layer: LayerOutline) -> Traits:
    first, *others = layer.inputs
    family = "float" if "float" in first.dtype else "plain integer"
    found: Traits = {
        "type": first.type,
        "family": "quantized" if first.type != first.dtype else family,
        "output": layer.outputs[0].type,
        "second": others[0].type if others else "",
    }
    tensors = layer.inputs[:2] if layer.op in _WEIGHTED else layer.inputs + layer.outputs
    flags = "".join([tensor.flags for tensor in tensors])
    marks = {
        "with a scale for each channel": "p" in flags,
        "with a zero point": "z" in flags + layer.outputs[0].flags,
        "with an input zero point": "z" in first.flags,
        "with a zero point on the second input": bool(others) and "z" in others[0].flags,
        "with tensors of different quantization": "r" in flags and layer.op not in _WEIGHTED,
        "with a constant operand": "k" in flags,
    }
    return found | _true(marks)


def _options(layer: LayerOutline) -> Traits:
    found: Traits = {}
    for name, value in layer.attrs.items():
        if name in _VARIANTS:
            found["variant"] = value
        elif name in _CHOICES:
            found[f"with {name} {value}"] = True
        else:
            found[f"with {name}"] = True
            parts = value.strip("()").split(",")
            if name in _PAIRS and len(set(parts)) > 1:
                found[f"with unequal height and width in {name}"] = True
            if name == "padding" and len(parts) == 4 and parts[::2] != parts[1::2]:
                found["with uneven padding"] = True
    if layer.op in _WEIGHTED and len(layer.inputs) == 3:
        found["with a bias"] = True
    if layer.op in ("ElementwiseBinary", "Comparison"):
        stretched = [x.shape != layer.outputs[0].shape for x in layer.inputs]
        sides = {
            "with broadcasting": any(stretched),
            "with the first input broadcast": stretched[0],
        }
        found |= _true(sides)
    return found


def _shapes(layer: LayerOutline) -> Traits:
    x, y = layer.inputs[0].shape, layer.outputs[0].shape
    size, last = math.prod(y), y[-1] if y else 1
    marks = {
        "where there are several batches": len(y) > 1 and y[0] > 1,
        "where the output is empty": not size,
        "where the output has over 1,000 elements": size > 1000,
        "where the output has over 10,000 elements": size > 10_000,
        "where the input's last axis is longer than 100": bool(x) and x[-1] > 100,
        "where the last axis is longer than 1": last > 1,
        "where the last axis is longer than 8": last > 8,
        "where the last axis is no multiple of 4": last % 4 > 0,
        "where the last axis is no multiple of 8": last % 8 > 0,
        "where the last axis is no multiple of 16": last % 16 > 0,
    }
    if layer.op == "DepthwiseConvolution2d" and len(x) == len(y) == 4:
        channels = 1 if "layout" in layer.attrs else 3
        marks["with a depth multiplier"] = x[channels] != y[channels]
    return {"rank": str(len(y)), **_true(marks)}


def _true(marks: dict[str, bool]) -> Traits:
    return {key: True for key, holds in marks.items() if holds}


def is_about_shape(key: str) -> bool:
    return key == "rank" or key.startswith("where ")


def phrase(key: str, values: Collection[str | bool | None]) -> str:
    """Empty if these values of the trait make no short and telling phrase."""
    if key in _NAMED:
        names = sorted(value for value in values if value and isinstance(value, str))
        most = {"variant": 4, "family": 1, "rank": 1}.get(key, 2)
        usable = len(names) == len(values) <= most
        return f"only {_NAMED[key].format(' or '.join(names))}" if usable else ""
    if len(values) > 1:
        return ""
    if True in values:
        return f"only {key}"
    return f"only without {key.removeprefix('with ')}" if key.startswith("with ") else ""
