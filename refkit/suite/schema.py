"""The JSON Schema of case files, derived from the records that read them and from the ops."""

from typing import Any

import msgspec

from refkit.core.dtypes import DTYPES
from refkit.core.spelling import Spelling
from refkit.ops import OPS
from refkit.suite.entries import Bits, BlockedTensorRecord, CaseFile, TensorRecord
from refkit.suite.generators import GENERATORS
from refkit.suite.kinds import KINDS

Schema = dict[str, Any]


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def json_schema() -> Schema:
    records = [CaseFile, TensorRecord, BlockedTensorRecord, Bits, Spelling, *GENERATORS.values()]
    records += [record for kind in KINDS for record in (kind.record, *kind.parts)]
    records += dict.fromkeys(op.attrs for op in OPS.values())
    _, definitions = msgspec.json.schema_components(records)
    for name, definition in definitions.items():
        if name != CaseFile.__name__:
            _allow_templates(definition)
    definitions[Spelling.__name__]["additionalProperties"] = False
    for kind in KINDS:
        definitions[kind.record.__name__]["properties"] |= _MATRIX
    for definition in definitions.values():
        if "op" in definition["properties"]:
            definition["allOf"] = [_ref("AttrsOfOp")]
    definitions["UnblockedTensorRecord"] = definitions[TensorRecord.__name__]
    definitions[TensorRecord.__name__] = {
        # The block size may come in through `with`.
        "if": {"anyOf": [{"required": ["block_size"]}, {"required": ["with"]}]},
        "then": {"anyOf": [_ref("UnblockedTensorRecord"), _ref(BlockedTensorRecord.__name__)]},
        "else": _ref("UnblockedTensorRecord"),
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "refkit case file",
        **definitions.pop(CaseFile.__name__),
        "$defs": definitions | _shared_definitions(),
    }


_MATRIX = {
    "matrix": {
        "description": "Variables, each with a list of values or a mapping from label to value.",
        "type": "object",
        "additionalProperties": {"type": ["array", "object"]},
    },
    "mix": {
        "description": "Variables that are dealt to each combination, and not crossed with it.",
        "type": "object",
        "additionalProperties": {"type": ["array", "object"]},
    },
    "draws": {"description": "Cases for each combination.", "type": "integer", "minimum": 1},
    "exclude": {
        "description": "Combinations to leave out, by label or value.",
        "type": "array",
        "items": {"type": "object"},
    },
}


def _shared_definitions() -> Schema:
    attrs_of_op = [
        {
            "if": {"properties": {"op": {"const": name}}, "required": ["op"]},
            "then": {"properties": {"attrs": _templated(_ref(op.attrs.__name__))}},
        }
        for name, op in sorted(OPS.items())
    ]
    npy = {"type": "string", "pattern": r"\.npy$"}
    generators = [_ref(kind.__name__) for kind in GENERATORS.values()]
    literal = {"anyOf": [_ref("Number"), {"type": "boolean"}, _ref("Variable")]}
    literal["anyOf"].append({"type": "array", "items": _ref("Literal")})
    # YAML 1.1 readers, and JSON, leave these as text.
    spelled = r"^[-+]?(\.?([nN]a[nN]|[iI]nf(inity)?)|[0-9.]+[eE][-+]?[0-9]+)$"
    return {
        "Entry": {"anyOf": [_ref(kind.record.__name__) for kind in KINDS]},
        "OpName": {"enum": sorted(OPS)},
        "OptionalTensor": {"anyOf": [_ref(TensorRecord.__name__), {"type": "null"}]},
        "DType": {"enum": list(DTYPES)},
        "AttrsOfOp": {"allOf": attrs_of_op},
        "Variable": {"type": "string", "pattern": r"^\$", "description": "From the matrix."},
        "Number": {"anyOf": [{"type": "number"}, {"type": "string", "pattern": spelled}]},
        "Literal": literal,
        "BlockData": {"anyOf": [_ref("Data"), _ref("Cycle")]},
        "Data": {
            "anyOf": [_ref("Literal"), npy, {"enum": list(GENERATORS)}, _ref("Bits"), *generators]
        },
    }


def _allow_templates(record: Schema) -> None:
    """Let any value be a matrix variable, and let `with` supply required keys."""
    record["properties"] = {key: _templated(value) for key, value in record["properties"].items()}
    record["properties"]["with"] = {"description": "A mapping, or a list of them, to merge in."}
    if required := record.pop("required"):
        record["anyOf"] = [{"required": required}, {"required": ["with"]}]


def _templated(schema: Schema) -> Schema:
    notes: Schema = {key: schema[key] for key in ("description", "default") if key in schema}
    return {
        **notes,
        "anyOf": [_loosened({k: schema[k] for k in schema if k not in notes}), _ref("Variable")],
    }


def _loosened(schema: Schema) -> Schema:
    if schema.get("type") == "number":
        return _ref("Number")
    result = dict(schema)
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            result[key] = _templated(schema[key])
    if "prefixItems" in schema:
        result["prefixItems"] = [_templated(item) for item in schema["prefixItems"]]
    if "anyOf" in schema:
        result["anyOf"] = [_loosened(option) for option in schema["anyOf"]]
    return result
