"""A rule set as Markdown."""

from refkit.support.queries import FORMATS
from refkit.support.rules import LAYER_TYPE, Rule, RuleSet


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
