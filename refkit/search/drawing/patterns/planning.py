"""Which of a pattern's many combinations the suite keeps.

Every label and every near miss of the pattern's own comes once, in its usual type. The rest of its
cases go, each in turn, to whatever adds most: other types, other near misses and pairs of labels.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from refkit.ops.base.sampler import Dice
from refkit.search.drawing.patterns.building import Built, sharp_case
from refkit.search.drawing.patterns.declaration import Choices, GraphPattern
from refkit.search.drawing.patterns.near_misses import NearMiss

# One or two labels, each with its option.
_Feature = tuple[tuple[str, str], ...]

_REQUIRED = 100.0
# What cannot be built is worth so much less each time, and is given up when it is worth little.
_AFTER_FAILURE = 0.3
_NEGLIGIBLE = 0.1
_CANDIDATES = 30


class CasePlan:
    def __init__(self, pattern: GraphPattern) -> None:
        self._pattern, self._usual, self._dice = pattern, pattern.usual(), Dice(pattern.name)
        self._worth: dict[_Feature, float] = {}
        # The near misses that layers have offered, each with the first choices under which one did.
        self._offered: dict[str, tuple[NearMiss, Choices]] = {}
        self._taken: Counter[NearMiss] = Counter()
        self._tried: set[str] = set()
        # Why each combination that was tried in vain is no case.
        self.refused: dict[str, str] = {}

    def cases(self) -> Iterator[Built]:
        pattern, count = self._pattern, 0
        choices: Choices | None = self._usual
        while choices:
            self._tried.add(key := pattern.case_id(choices))
            built, features = sharp_case(pattern, choices), self._features(choices)
            if isinstance(built, str):
                self.refused[key] = built
                self._worth |= {each: self._value(each) * _AFTER_FAILURE for each in features}
            else:
                count += 1
                self._worth |= dict.fromkeys(features, 0)
                self._note_misses(built, choices)
                yield built
            choices = self._next(only_required=count >= pattern.cases)

    def _note_misses(self, built: Built, choices: Choices) -> None:
        if choices["miss"] in self._offered:
            self._taken[self._offered[choices["miss"]][0]] += 1
        elif not choices["miss"]:
            for label, kind in built.offered.items():
                self._offered.setdefault(label, (kind, choices))

    def _next(self, only_required: bool) -> Choices | None:
        best, most = None, _NEGLIGIBLE
        for choices in self._candidates():
            if self._pattern.case_id(choices) in self._tried:
                continue
            features = self._features(choices)
            values = list(map(self._value, features))
            if only_required and not any(
                value > 2 and self._is_required(each)
                for each, value in zip(features, values, strict=True)
            ):
                continue
            if sum(values) > most:
                best, most = choices, sum(values)
        return best

    def _candidates(self) -> Iterator[Choices]:
        dice, pattern, usual = self._dice, self._pattern, self._usual
        for name, labels in pattern.options.items():
            yield from ({**usual, name: label} for label in labels[1:])
        for label in dice.sample(sorted(self._offered), len(self._offered)):
            yield {**self._offered[label][1], "miss": label}
        for label in pattern.misses:
            yield {**usual, "miss": label}
            yield {**self._random(0.5), "type": usual["type"], "miss": label}
        for _ in range(_CANDIDATES):
            misses = pattern.misses if pattern.misses and dice.chance(0.3) else [""]
            yield {**self._random(0), "miss": dice.choice(misses)}

    def _random(self, usual: float) -> dict[str, str]:
        """Draw a label for each option. `usual` is the chance of the first one.

        The type and the lengths get a further even chance of their first label.
        """
        dice, chosen = self._dice, {}
        for name, labels in self._pattern.options.items():
            plain = dice.chance(usual) or (name in ("type", "lengths") and dice.chance(0.5))
            chosen[name] = labels[0] if plain else dice.choice(labels)
        return chosen

    def _features(self, choices: Choices) -> list[_Feature]:
        """A near miss or another type may stop a rewrite, which then tests no other label."""
        options = self._pattern.options
        labels = [(name, choices[name]) for name in options if len(options[name]) > 1]
        kind, miss = ("type", choices["type"]), ("miss", choices["miss"])
        usual_type = choices["type"] == self._usual["type"]
        labels = [label for label in labels if label != kind]
        if miss[1] in self._offered:
            return [(miss,)]
        if miss[1]:
            return [(miss,), *((miss, label) for label in labels)] if usual_type else [(miss, kind)]
        if not usual_type:
            return [(kind,), *((kind, label) for label in labels)]
        return [*((label,) for label in labels), *combinations(labels, 2)]

    def _is_required(self, feature: _Feature) -> bool:
        (name, label), *others = feature
        return not others and name not in ("type", "lengths") and label not in self._offered

    def _value(self, feature: _Feature) -> float:
        if feature in self._worth:
            return self._worth[feature]
        if self._is_required(feature):
            return _REQUIRED
        (name, label), names = feature[0], {name for name, _ in feature}
        if len(feature) == 2:
            return 1.5 if names == {"miss", "type"} else 0.3 if names & {"type", "lengths"} else 1
        if name == "miss":
            kind, choices = self._offered[label]
            # The usual form is the one that most runtimes match.
            share = 1 if choices == self._usual else 0.4
            return float(share * kind.value[1] / (1 + self._taken[kind] / 4))
        place = self._pattern.options[name].index(label)
        return (7.5 if name == "type" else 2.5) / max(place, 1) ** 0.7
