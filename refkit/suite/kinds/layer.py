"""Entries of one layer."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from refkit.core.errors import ConstraintError, RefkitError, unknown
from refkit.core.layer import Layer
from refkit.ops import OPS
from refkit.ops.base.layers import COMMON_CONSTRAINTS, uncompressed
from refkit.suite.assembly import (
    assemble,
    read_each_item,
    read_origin,
    read_step,
    with_absent,
    with_spelling,
)
from refkit.suite.cases import Case, Check, GraphCase, Subject, graph_subject
from refkit.suite.document import Table, located, read_record
from refkit.suite.entries import (
    AttrsField,
    ConstantOutputField,
    Entry,
    OpField,
    OutputsField,
    SpellingField,
    about,
    nested,
)
from refkit.suite.kinds.kind import EntryKind
from refkit.suite.mistakes import read_all
from refkit.suite.template import LayerTemplate
from refkit.suite.tensors import Source, read_source


class LayerEntry(Entry, frozen=True, kw_only=True):
    """One layer, to run on each backend or, with `invalid`, to be rejected."""

    op: OpField
    attrs: AttrsField = None
    inputs: Annotated[Any, nested("OptionalTensor", "In the op's order; null if absent.", "array")]
    outputs: OutputsField = None
    invalid: Annotated[str | None, about("The constraint that this layer breaks.")] = None
    constant_output: ConstantOutputField = False
    spelling: SpellingField = None


@dataclass(frozen=True)
class InvalidLayer(Check):
    step: LayerTemplate
    sources: Mapping[str, Source]
    constraint: str

    def problem(self, seed: int) -> str | None:
        try:
            self.step.node({name: s.info for name, s in self.sources.items()}, self.sources)
        except ConstraintError as error:
            if error.constraint == self.constraint:
                return None
            return f"expected the layer to break {self.constraint}, but {error}"
        return f"expected the layer to break {self.constraint}, but it is valid"


def _read_input(item: Any, folder: Path) -> Source | None:
    return None if item is None else read_source(item, folder)


def _read(table: Table, suffix: str, path: Path) -> list[Case]:
    entry, given, step = read_all(
        lambda: read_record(table, LayerEntry, "entry"),
        lambda: read_each_item(table, "inputs", lambda item: _read_input(item, path.parent)),
        lambda: "op" in table and read_step(table, path.parent),
    )
    case_id, origin, op = entry.id + suffix, read_origin(entry, table, path), OPS[step.op]
    given = with_absent(given, table, op)
    sources = {op.input_name(i): source for i, source in enumerate(given) if source}
    step = step.reading([op.input_name(i) if source else None for i, source in enumerate(given)])
    if entry.invalid is None:
        template, expected = assemble(case_id, sources, [(step, table)], None, path.parent)
        template = with_spelling(template, table)
        subject = graph_subject("op", [template.nodes[0].layer], None)
        return [GraphCase(case_id, origin, subject, template, expected, entry.constant_output)]
    names = [
        c.name for c in (*COMMON_CONSTRAINTS, uncompressed, *op.constraints, *op.output_constraints)
    ]
    with located(table, "invalid"):
        if entry.invalid not in names:
            raise RefkitError(unknown(f"constraint of {op.name}", entry.invalid, names))
    variant = Layer(op.name, step.attrs, (), ()).variant
    subject = Subject.of(
        "invalid", op.name, variant, next((s.info for s in sources.values()), None)
    )
    return [InvalidLayer(case_id, origin, subject, step, sources, entry.invalid)]


KIND = EntryKind((), LayerEntry, _read)
