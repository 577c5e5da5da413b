"""Rule sets as Markdown."""

from refkit.support.loading import SHIPPED
from refkit.support.queries import FORMATS
from refkit.support.rules import LAYER_TYPE, Rule, RuleSet

_OPENING = """\
# Rule sets

This page is generated from the rules. [Layer support](support.md) says how to use them.

The shipped sets follow Arm NN's source. **No rule was run on a Mali GPU**, or compared with a
running Arm NN. A rule marked **unverified** could not be confirmed in that source.

Types have Arm NN's names:

| Arm NN | refkit |
|---|---|
| `Float32`, `Float16`, `BFloat16`, `Boolean` | `float32`, `float16`, `bfloat16`, `bool` |
| `Signed32`, `Signed64` | `int32`, `int64`, with or without a scale |
| `QAsymmU8`, `QAsymmS8` | `uint8`, `int8`, quantized per tensor |
| `QSymmS8` | `int8`, quantized per axis, with zero points of 0 |
| `QSymmS16` | `int16`, quantized per tensor, with a zero point of 0 |
| none | anything else, such as `uint32`, or `int8` without a scale |
"""


def rule_sets_page() -> str:
    return "\n".join([_OPENING, *map(describe, SHIPPED.values())])


def describe(rules: RuleSet) -> str:
    """A section that lists a set's layer types, each with its infos and rules, and the rules."""
    lines = [f"## {rules.name}", ""]
    if rules.about:
        lines += [rules.about.strip(), ""]
    lines += [f"A layer of any type but these is refused by `{LAYER_TYPE}`.", ""]
    lines += ["| layer | infos | rules, in order |", "|---|---|---|"]
    for layer in rules.layers:
        names = ", ".join(f"`{each.name}`" for each in rules.rules if each.applies_to(layer))
        lines.append(_row(f"`{layer}`", f"`{FORMATS[layer]}`", names or "none"))
    if rules.rules:
        lines += ["", "| rule | requires that | note |", "|---|---|---|"]
        lines += [_row(f"`{each.name}`", each.statement, _note(each)) for each in rules.rules]
    return "\n".join(lines) + "\n"


def _note(rule: Rule) -> str:
    return rule.note if rule.verified else f"**Unverified.** {rule.note}"


def _row(*cells: str) -> str:
    return "| " + " | ".join(" ".join(c.split()).replace("|", "\\|") for c in cells) + " |"
