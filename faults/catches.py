"""One shipped case that catches each fault, kept so that the hunt need not search for it."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from faults.fault import EVERY_FAULT
from refkit.suite import GraphCase

_FILE = Path(__file__).with_suffix(".json")


def recorded() -> dict[str, str]:
    """The case's id, by the fault's name."""
    return json.loads(_FILE.read_text())


def record(catches: Mapping[str, Sequence[GraphCase]]) -> None:
    ids = recorded() | {name: found[0].id if found else "" for name, found in catches.items()}
    kept = {name: case for name, case in ids.items() if case and name in EVERY_FAULT}
    _FILE.write_text(json.dumps(kept, indent=0, sort_keys=True) + "\n")
