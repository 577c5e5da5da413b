"""Rule sets: small named rules that together say which layers a backend takes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from refkit.core.errors import ConstraintError, RefkitError, unknown
from refkit.core.layer import Layer
from refkit.ops import OPS, make_layer
from refkit.ops.base.declaration import Check
from refkit.support.queries import ENDS, FORMATS, GivenAttrs, Infos, queried_layer, spelled

# The rule that every set has: the layer's type is among the set's.
LAYER_TYPE = "layer_type"


class RuleSetError(RefkitError):
    """A rule set cannot be found, or has a mistake."""


@dataclass(frozen=True)
class Answer:
    """True if the layer is supported. If not, `rule` names the first rule that it breaks."""

    rule: str | None = None
    reason: str | None = None

    @property
    def supported(self) -> bool:
        return self.rule is None

    def __bool__(self) -> bool:
        return self.supported


@dataclass(frozen=True)
class Rule:
    """`check` gives the offending value, or something false if the layer keeps the rule."""

    name: str
    statement: str
    # None named means every layer type of the set but Input, Constant and Output.
    ops: tuple[str, ...]
    check: Check
    # Confirmed in the source of the backend that the set follows.
    verified: bool = True
    note: str = ""

    def applies_to(self, layer_type: str) -> bool:
        return layer_type in map(spelled, self.ops) if self.ops else layer_type not in ENDS


def rule(
    statement: str, *ops: str, verified: bool = True, note: str = ""
) -> Callable[[Check], Rule]:
    """Make a check into a rule that has the function's name."""
    return lambda check: Rule(check.__name__, statement, ops, check, verified, note)


class RuleSet:
    """Takes a layer whose type is in `layers` and that keeps each rule for that type.

    Input, Constant and Output are always among the types. Rules are tried in order, so each may
    rely on those before it. `about` opens the set's docs page.
    """

    def __init__(
        self, name: str, layers: Iterable[str], rules: Iterable[Rule] = (), about: str = ""
    ) -> None:
        if isinstance(layers, str):
            raise RuleSetError(f"rule set {name!r}: layers is a list, as in [{layers!r}]")
        self.name, self.rules, self.about = name, tuple(rules), about
        self.layers = tuple(sorted({*map(self._known, layers), *ENDS}))
        taken = {LAYER_TYPE}
        for each in self.rules:
            if not isinstance(each, Rule):
                raise RuleSetError(f"rule set {name!r}: {each!r} is no rule; make it with @rule")
            if each.name in taken:
                raise RuleSetError(f"rule set {name!r}: the rule name {each.name!r} is taken")
            taken.add(each.name)
            for op in each.ops:
                self._known(op)
        self._rules_for = {op: [r for r in self.rules if r.applies_to(op)] for op in self.layers}

    def __repr__(self) -> str:
        return f"RuleSet({self.name!r})"

    def is_layer_supported(self, layer_type: str, infos: Infos, attrs: GivenAttrs = None) -> Answer:
        """Arm NN's query: `infos` are in its order, with None for an absent bias.

        The layer need not be valid. Raises `QueryError` if the query is malformed.
        """
        layer_type = spelled(layer_type)
        if layer_type not in self._rules_for:
            return self._other_type(layer_type)
        return self._answer(queried_layer(layer_type, infos, attrs))

    def refusal(self, layer: Layer) -> str | None:
        """Why the set does not take a layer, or None if it does."""
        known = layer.op in self._rules_for
        return (self._answer(layer) if known else self._other_type(layer.op)).reason

    def _known(self, layer_type: str) -> str:
        if spelled(str(layer_type)) not in FORMATS:
            problem = unknown("layer type", layer_type, sorted(FORMATS))
            raise RuleSetError(f"rule set {self.name!r}: {problem}")
        return spelled(layer_type)

    def _other_type(self, layer_type: str) -> Answer:
        return _no(layer_type, LAYER_TYPE, f"{self.name} lists the layer's type", layer_type)

    def _answer(self, layer: Layer) -> Answer:
        for each in self._rules_for[layer.op]:
            try:
                if found := each.check(layer):
                    shown = layer if found is True else found
                    return _no(layer.op, each.name, each.statement, shown)
            except Exception as error:
                return self._after_raising(each, layer, error)
        return Answer()

    def _after_raising(self, culprit: Rule, layer: Layer, error: Exception) -> Answer:
        """A rule may assume a valid layer. To raise on one is a mistake, not a refusal."""
        try:
            if layer.op in OPS:
                make_layer(layer.op, layer.inputs, layer.outputs, layer.attrs)
        except ConstraintError as broken:
            return Answer(broken.constraint, str(broken))
        raise RuleSetError(
            f"rule set {self.name!r}: rule {culprit.name} raised {type(error).__name__}: {error}, "
            f"on {layer}"
        ) from error


def _no(layer_type: str, name: str, statement: str, found: object) -> Answer:
    return Answer(name, f"{layer_type} breaks {name}: {statement}; got {found}")
