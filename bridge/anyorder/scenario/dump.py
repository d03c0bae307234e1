"""Writes a scenario as YAML."""

from collections.abc import Mapping
from typing import Any

import yaml


class _Dumper(yaml.SafeDumper):
    """Writes each permanent on a line of its own."""

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> yaml.MappingNode:
        return super().represent_mapping(tag, mapping, "card" in mapping or "type_line" in mapping)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def dump(document: Mapping[str, Any], *, allow_unicode: bool = False) -> str:
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=allow_unicode, width=1000)
