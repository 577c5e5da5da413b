"""From a spec, as the user types it, to a rule set."""

from refkit.core.errors import RefkitError, unknown
from refkit.core.importing import import_object
from refkit.support.armnn.cpu_ref import cpu_ref
from refkit.support.armnn.gpu_fsa import gpu_fsa
from refkit.support.rules import RuleSet, RuleSetError

SHIPPED = {rules.name: rules for rules in (gpu_fsa, cpu_ref)}


def shipped_rules(name: str) -> RuleSet:
    """A shipped set, named in any letter case. Unlike `load_rules`, this imports nothing."""
    if name.lower() not in SHIPPED:
        raise RuleSetError(unknown("rule set", name, SHIPPED))
    return SHIPPED[name.lower()]


def load_rules(spec: str) -> RuleSet:
    """A shipped name, `package.module:NAME` or `path/file.py:NAME`."""
    if spec.endswith(".py"):
        raise RuleSetError(f"rule set {spec!r}: name the variable too, as in {spec}:RULES")
    if ":" not in spec:
        return shipped_rules(spec)
    try:
        found = import_object(spec)
    except Exception as error:
        problem = error if isinstance(error, RefkitError) else f"{type(error).__name__}: {error}"
        raise RuleSetError(f"rule set {spec!r} cannot be loaded: {problem}") from error
    if not isinstance(found, RuleSet):
        raise RuleSetError(f"rule set {spec!r} is a {type(found).__name__}, not a RuleSet")
    return found
