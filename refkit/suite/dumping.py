"""An entry as YAML: short parts on one line, and text quoted where it could pass for a number."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from refkit.core.errors import encodable
from refkit.suite.document import Hexadecimal

_WIDTH = 96


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


class _Line(dict[str, Any]):
    """A mapping that stays on one line, however long."""


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    """Quoted unless it starts with a letter, since refkit reads more as numbers than YAML does."""
    bare = re.fullmatch(r"[A-Za-z_][ -~]*", text)
    return dumper.represent_scalar("tag:yaml.org,2002:str", encodable(text), "" if bare else '"')


def _list(dumper: _Dumper, items: Sequence[Any]) -> yaml.Node:
    inline = not any(isinstance(item, dict) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, inline)


def _mapping(dumper: _Dumper, parts: dict[str, Any]) -> yaml.Node:
    inline = "id" not in parts and len(repr(parts).replace("'", "")) < _WIDTH - 8
    return dumper.represent_mapping("tag:yaml.org,2002:map", parts.items(), inline)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)
_Dumper.add_multi_representer(list, _list)
_Dumper.add_representer(tuple, _list)
_Dumper.add_representer(dict, _mapping)
_Dumper.add_representer(
    _Line,
    lambda dumper, parts: dumper.represent_mapping("tag:yaml.org,2002:map", parts.items(), True),
)
_Dumper.add_representer(
    Hexadecimal, lambda dumper, bits: dumper.represent_scalar("tag:yaml.org,2002:int", hex(bits))
)


def dump_entry(entry: Mapping[str, Any]) -> str:
    """Write an entry as an item of a YAML list."""
    return yaml.dump([dict(entry)], Dumper=_Dumper, width=_WIDTH, allow_unicode=True)


def dump_line(parts: Mapping[str, Any]) -> str:
    """Write a mapping in braces, on one line."""
    return yaml.dump(_Line(parts), Dumper=_Dumper, width=2**30, allow_unicode=True).rstrip()
