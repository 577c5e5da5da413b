"""Entries that put a query to a shipped rule set."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from refkit.core.errors import RefkitError, TensorError, unknown
from refkit.core.tensor import TensorInfo
from refkit.suite.assembly import read_items, read_origin
from refkit.suite.cases import Case, Check, Subject
from refkit.suite.document import Table, located, read_record
from refkit.suite.entries import AttrsField, Entry, about
from refkit.suite.kinds.kind import EntryKind
from refkit.suite.tensors import read_source
from refkit.support.loading import shipped_rules
from refkit.support.queries import QueryError, spelled
from refkit.support.rules import LAYER_TYPE, RuleSet

SUPPORTED, ERROR, ABSENT = "supported", "error", "absent"

_INFOS = Meta(
    description="In Arm NN's order, with the word absent for no bias.",
    extra_json_schema={
        "type": "array",
        "items": {"anyOf": [{"$ref": "#/$defs/TensorRecord"}, {"enum": [ABSENT, None]}]},
    },
)


class SupportEntry(Entry, frozen=True, kw_only=True):
    """A layer-support query, and its answer."""

    rules: Annotated[str, about("The name of a shipped rule set.")]
    layer: Annotated[str, about("The layer's type, which need not be one of refkit's ops.")]
    attrs: AttrsField = None
    infos: Annotated[Any, _INFOS]
    answer: Annotated[str, about("supported, error, or the name of the rule that refuses.")]
    reason: Annotated[str, about("Text that the reason, or the error, contains.")] = ""


@dataclass(frozen=True)
class SupportQuery(Check):
    # By name, since a case is pickled for its worker and a set's functions cannot be.
    rules: str
    layer_type: str
    infos: tuple[TensorInfo | None, ...]
    attrs: Any
    answer: str
    reason: str

    def problem(self, seed: int) -> str | None:
        return self.problem_under(shipped_rules(self.rules))

    def problem_under(self, rules: RuleSet) -> str | None:
        try:
            given = rules.is_layer_supported(self.layer_type, self.infos, self.attrs)
            answer, reason = given.rule or SUPPORTED, given.reason or ""
        except QueryError as error:
            answer, reason = ERROR, str(error)
        if answer != self.answer:
            detail = f" ({reason})" if reason else ""
            return f"expected {rules.name} to answer {self.answer}; got {answer}{detail}"
        if self.reason not in reason:
            return f"expected the reason to contain {self.reason!r}; got {reason!r}"
        return None


def _read(table: Table, suffix: str, path: Path) -> list[Case]:
    entry = read_record(table, SupportEntry, "entry")
    with located(table, "rules"):
        rules = shipped_rules(entry.rules)
    with located(table, "infos"):
        infos = tuple(_read_info(item, path.parent) for item in read_items(table, "infos"))
    answers = [SUPPORTED, ERROR, LAYER_TYPE, *(rule.name for rule in rules.rules)]
    with located(table, "answer"):
        if entry.answer not in answers:
            raise RefkitError(unknown(f"answer of {rules.name}", entry.answer, answers))
    with located(table, "reason"):
        if entry.reason and entry.answer == SUPPORTED:
            raise RefkitError("a supported layer has no reason")
    layer_type = spelled(entry.layer)
    subject = Subject.of("support", layer_type, rules.name, infos[0] if infos else None)
    query = rules.name, layer_type, infos, entry.attrs, entry.answer, entry.reason
    return [SupportQuery(entry.id + suffix, read_origin(entry, table, path), subject, *query)]


def _read_info(item: Any, folder: Path) -> TensorInfo | None:
    if item is None or item == ABSENT:
        return None
    with located(item, "data"):
        if isinstance(item, Table) and "data" in item:
            raise TensorError("a query's infos have no data")
    source = read_source(item, folder)
    with located(item, "scale"):
        if source.auto_scale:
            raise TensorError("a query's infos need scales of their own, not auto")
    return source.info


KIND = EntryKind(("rules",), SupportEntry, _read)
