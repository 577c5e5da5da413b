"""What is said of a failing piece, and what its outputs may be."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import around
from refkit.core.coding import widen
from refkit.core.errors import TensorError
from refkit.core.numerics import IEEE
from refkit.diagnosis import Diagnosis, diagnose
from refkit.graph import Graph, Node
from refkit.graph.builder import output_nodes
from refkit.judging.evidence import Evidence
from refkit.judging.judge import Element, judge
from refkit.judging.samples import Sample
from refkit.search.bisection.oracle import Oracle
from refkit.search.bisection.probing import Probe, is_one_layer, sample_of
from refkit.search.bisection.scoring import NoiseScore
from refkit.search.bisection.steps import ModelPiece, ModelStep

# Worst-case intervals are carried through no more layers than this.
MOST_LAYERS = 32
# For the diagnosis, an element is wrong from so many times its noise.
_FAR = 4
# Pieces that end in so many operators of the same kinds are taken for one fault.
_ENDING = 3


@dataclass
class ModelFault:
    """A fault that was found in a model. The fields are filled in as the search goes on."""

    probe: Probe
    finished: bool = False
    # Whether it had the worst-case intervals' verdict too.
    outside_intervals: bool = False
    diagnosis: Diagnosis | None = None
    elements: Sequence[Element] = ()
    # The noise of each output, from the full number of draws once it is finished.
    scores: Sequence[NoiseScore] = ()
    # Each of its steps, run by itself.
    alone: Mapping[ModelStep, Probe] = field(default_factory=dict)
    # The other places at which it shows. For a crash, a hang or an error they were not tried.
    sites: list[ModelPiece] = field(default_factory=list)
    # Whether the backend also fails the piece in refkit's spelling. None if that was not tried.
    fails_as_case: bool | None = None

    @property
    def piece(self) -> ModelPiece:
        return self.probe.piece

    def has_symptom_of(self, other: Diagnosis | None) -> bool:
        """Unless the two diagnoses name different mistakes."""
        both = [each for each in (self.diagnosis, other) if each and not each.is_vague]
        return len({each.symptom for each in both}) < 2

    def is_form_of(self, other: "ModelFault") -> bool:
        ours, theirs = self.piece.kinds, other.piece.kinds
        alike = ours[-_ENDING:] == theirs[-_ENDING:] and self.probe.fails_like(other.probe)
        return alike and self.has_symptom_of(other.diagnosis)


def explained(oracle: Oracle, probe: Probe) -> ModelFault:
    fault = ModelFault(probe, scores=probe.scores)
    if probe.wrong is None:
        return fault
    usual = _usual_evidence(oracle, probe)
    evidence, sample = usual or (_noise_evidence(oracle, probe), None)
    fault.diagnosis, fault.outside_intervals = diagnose(evidence), usual is not None
    # Sorted, any output lies within intervals that are nearly as wide as its errors.
    slight = not (probe.is_gross or is_one_layer(probe.piece))
    if slight and fault.diagnosis and fault.diagnosis.symptom == "order":
        fault.diagnosis = None
    if mismatch := judge(evidence.acceptances, evidence.outputs):
        fault.elements = (sample.in_whole(mismatch) if sample else mismatch).elements
    return fault


def _usual_evidence(oracle: Oracle, probe: Probe) -> tuple[Evidence, Sample] | None:
    """The evidence that `refkit run` would have, if the piece fails under its intervals."""
    if probe.piece.is_lacking or len(probe.piece.layers) > MOST_LAYERS:
        return None
    try:
        parts = sample_of(oracle, probe.piece).pieces()
    except TensorError:
        return None
    for part in parts:
        if mismatch := judge(part.acceptances, own := part.own(probe.outputs)):
            declared = {node.layer: part.numerics(node.layer) for node in part.graph.op_nodes}
            known = part.graph, declared, part.inputs, part.acceptances, own
            return Evidence(*known, mismatch.output, False, probe.second_run), part
    return None


@np.errstate(all="ignore")
def _noise_evidence(oracle: Oracle, probe: Probe) -> Evidence:
    """Evidence for a piece that fails only by its noise. It has no layers to try theories on."""
    assert probe.wrong is not None
    model, position = oracle.model, oracle.model.outputs(probe.piece).index(probe.wrong)
    info, true = model.info(probe.wrong), oracle.stored(probe.wrong)
    value = oracle.decoded(model.held[probe.wrong]) if info.is_real else widen(true).astype(float)
    estimate = Estimate(value, around(value, _FAR * probe.scores[position].noise))
    acceptance = Acceptance(info, estimate, IEEE, inputs_known=False)
    graph = Graph([Node.input("y", info), *output_nodes(["y"], {"y": info})])
    got = [probe.outputs[position]]
    return Evidence(graph, {}, [true], [acceptance], got, 0, False, probe.second_run)
