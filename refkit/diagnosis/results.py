"""The record of one case on one backend."""

import ast
import re
from collections.abc import Sequence

import msgspec

from refkit.backends.declarations import DeclaredLine
from refkit.core.dtypes import type_name
from refkit.core.errors import printable
from refkit.diagnosis import Diagnosis
from refkit.diagnosis.chatter import brief_message, last_words
from refkit.diagnosis.outline import MAX_LAYERS, Outline, Wiring
from refkit.diagnosis.pictures import Picture
from refkit.diagnosis.symptoms import ERRATIC
from refkit.judging.hints import Fits
from refkit.judging.judge import Mismatch
from refkit.judging.verdict import FINE, Verdict
from refkit.ops import OPS, Op

# The backend of a check that involves none.
REFKIT = "refkit"
# Stands for a case in the result of a backend that went wrong after its last one.
CLOSING = "(closing)"
# The op of a result that has several layers.
GRAPH = "Graph"
# The features that say how a case's tensors are stored. A type's name is one too.
STORAGE = "constants", "quantization", "several scales", "zero points"
CONSTANTS, QUANTIZATION, SEVERAL_SCALES, ZERO_POINTS = STORAGE


def family_of(op: str) -> str:
    """Stored results may name a vendor's op that is not loaded."""
    return OPS.get(op, Op).family


def choice_names(spelling: str) -> tuple[str, ...]:
    """The names of the choices in a spelling, given the text that a result stores."""
    return tuple(re.findall(r"(\w+):", spelling))


class Remnant(msgspec.Struct, frozen=True, omit_defaults=True):
    """What is left of a problem when each layer and feature that it can spare is taken away."""

    outline: Outline
    # Of the problem that is left, which may be of another kind.
    headline: str
    # The features without which it passes.
    needs: tuple[str, ...] = ()


def passes_without(features: Sequence[str]) -> str:
    which = "any one of: " * (len(features) > 1)
    return f"Simplified, it passes without {which}{', '.join(features)}."


class Result(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    case: str
    backend: str
    verdict: Verdict
    kind: str
    op: str
    variant: str
    dtype: str
    quantized: bool
    message: str
    seconds: float = 0
    outline: Outline = ()
    # Only for graph and pass cases.
    wiring: Wiring = ()
    # The backend's fastest run, and the per cent of the bound that a passing first run used.
    micros: int | None = None
    bound_used: int | None = None
    # What the backend declared for this case's layers, where that is not plain IEEE.
    numerics: tuple[str, ...] = ()
    note: str = ""
    # The spelling that the verdict is about, unless it is plain, and the others that passed.
    spelling: str = ""
    also_passed: tuple[str, ...] = ()
    # Those that went wrong after it, each with its verdict and the first line of its message.
    also_failed: tuple[tuple[str, str], ...] = ()
    # The seed of the data, if the run's own seed gave data on which a constant would pass.
    seed: int | None = None
    # The baseline's verdict, if there is a baseline and it knows this case.
    expected: Verdict | None = None
    # How it falls short of the baseline, although its verdict is the same.
    regression: str = ""
    # The spellings that passed in the baseline, and no longer do.
    lost_spellings: tuple[str, ...] = ()
    # Why the rule set refuses this case, which the backend took.
    outside_rules: str = ""
    # The rest is kept only for problems and surprises.
    source: str = ""
    description: str = ""
    layers: tuple[str, ...] = ()
    mismatch: Mismatch | None = None
    diagnosis: Diagnosis | None = None
    # Among a graph's layers: one that is wrong alone too, or a few that are only wrong together.
    culprits: tuple[int, ...] = ()
    remnant: Remnant | None = None
    picture: Picture | None = None
    fits: Fits | None = None
    # The one of those that the run's other failures agree with, set when the run ends.
    declare: str = ""
    yaml: str = ""
    log: str = ""
    command: str = ""

    @property
    def is_problem(self) -> bool:
        return self.verdict not in FINE

    @property
    def is_erratic(self) -> bool:
        """Whether a new worker did not repeat it. A regression is listed as that instead."""
        return bool(self.diagnosis and self.diagnosis.symptom == ERRATIC and not self.regression)

    @property
    def type(self) -> str:
        return type_name(self.dtype, self.quantized)

    @property
    def blamed_op(self) -> str:
        return self.outline[self.culprits[0]].op if len(self.culprits) == 1 else self.op

    @property
    def spelled(self) -> tuple[str, ...]:
        return choice_names(self.spelling)

    @property
    def first_line(self) -> str:
        return self.message.partition("\n")[0]

    @property
    def advised(self) -> DeclaredLine:
        """`declare`, confined to layers like this case's."""
        pairs = (pair.partition("=") for pair in self.declare.split(", "))
        numerics = {name: ast.literal_eval(value) for name, _, value in pairs}
        # A longer graph has layers that its outline lacks.
        layers = self.outline if len(self.outline) < MAX_LAYERS else ()
        variants = {layer.variant for layer in layers}
        return DeclaredLine(
            numerics,
            ops=tuple(sorted({layer.op for layer in layers})),
            variants=tuple(sorted(variants)) if all(variants) else (),
            types=tuple(sorted({layer.outputs[0].type for layer in layers})),
        )

    @property
    def _advice(self) -> list[str]:
        if not self.declare:
            return []
        if self.declare.endswith(("=None", "=False")):
            field = self.declare.partition("=")[0]
            advice = f"Only the promise {field} is broken: keep it, or withdraw it"
        else:
            advice = (
                f"Declaring Numerics({self.declare}) would explain this. "
                "Only if the backend is meant to work that way, declare it"
            )
        return [f"{advice} in the file of --declare:", f"- {self.advised}"]

    @property
    def _remarks(self) -> list[str]:
        lines = [f"no longer passes as {spelling}" for spelling in self.lost_spellings]
        lines += [f"also as {spelling}, {text}" for spelling, text in self.also_failed]
        if self.seed is not None and self.is_problem:
            lines.append(f"The data is that of --seed {self.seed}. The run's own proved nothing.")
        if self.remnant and self.remnant.needs:
            lines.append(passes_without(self.remnant.needs))
        return lines + self._advice

    @property
    def with_hint(self) -> str:
        """The message, what else went wrong, and the advice on what to declare if there is any."""
        return "\n".join(filter(None, [self.message, *self._remarks]))

    @property
    def surprise(self) -> str:
        """Why this result fails the run, given the baseline; empty if it does not."""
        if self.verdict == self.expected:
            return self.regression
        if self.is_problem:
            return self.verdict if self.expected is None else f"{self.verdict}, was {self.expected}"
        if self.verdict != "pass":
            return "" if self.expected in (None, "inconclusive", "unsupported") else "lost coverage"
        return "" if self.expected in (None, *FINE) else "a known failure now passes"

    def explained(self, brief: bool = False) -> str:
        """Text for a terminal: what went wrong, and the command that repeats it."""
        message, log = self.message.splitlines(), self.log.splitlines()
        if brief and self.verdict == "fail":
            log = []
        elif brief:
            # An error's log ends with the line that raised, and a crash's with its reason.
            log = last_words(self.log, 2 if self.verdict == "error" else 4)
            message = brief_message(self.message)
        source = f" ({self.source})" if self.source else ""
        what = self.surprise or f"known {self.verdict}"
        lines = [f"{what.upper()}: {self.case} on {self.backend}{source}"]
        lines += [*self.layers, *message, *self._remarks]
        lines += [f"spelling: {self.spelling}"] if self.spelling else []
        lines += [f"declared: {', '.join(self.numerics)}"] if self.numerics else []
        if len(self.culprits) == 1:
            lines += [f"wrong alone too: {self.layers[self.culprits[0]]}"]
        lines += [f"diagnosis: {self.diagnosis}"] if self.diagnosis else []
        lines += log
        lines += [f"repeat: {self.command}"] if self.command else []
        return printable("\n    ".join(lines))
