"""Reads YAML without its silent surprises.

Plain readers let a repeated key replace the earlier one, and turn `no` into false, `010` into 8
and `1:30` into 90. Here only true, false, null and plain whole numbers are more than text.
"""

import re
from collections.abc import Hashable
from typing import Any

import yaml

from engine.core.errors import InputError

MAX_NESTING = 40
MAX_VALUES = 500_000
# An alias can repeat a long text, so a text counts by its length.
_CHARACTERS_A_VALUE = 100

_Base: Any = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader


class _Loader(_Base):  # type: ignore[misc]
    yaml_implicit_resolvers: dict[str, Any] = {}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise _fault(key.start_mark, f"{key.value} is given twice")
                seen.add(key.value)
        return dict(super().construct_mapping(node, deep))


for _tag, _pattern, _first in (
    ("bool", "true|True|TRUE|false|False|FALSE", "tTfF"),
    ("int", "-?(0|[1-9][0-9]{0,17})", "-0123456789"),
    ("null", "null|~|", ["n", "~", ""]),
):
    _Loader.add_implicit_resolver(
        f"tag:yaml.org,2002:{_tag}", re.compile(rf"({_pattern})\Z"), list(_first)
    )


def read_documents(text: str, most_levels: int = MAX_NESTING) -> list[Any]:
    """Return the text's documents, without empty ones. A fault is an InputError with its line."""
    try:
        _check_structure(text, most_levels)
        return [document for document in yaml.load_all(text, _Loader) if document is not None]
    except yaml.MarkedYAMLError as error:
        problem = ", ".join(part for part in (error.context, error.problem) if part)
        mark = error.problem_mark
        if mark and "\t" in "".join(text.split("\n")[mark.line : mark.line + 1]):
            problem += ". Indent with spaces, not tabs"
        raise _fault(mark, problem) from None
    except yaml.YAMLError as error:
        raise _fault(None, " ".join(str(error).split())) from None


def _check_structure(text: str, most_levels: int) -> None:
    """Refuse a text before it is built: depth crashes the reader, and aliases can fill memory."""
    values = 0
    open_collections: list[tuple[str | None, int]] = []
    anchored: dict[str | None, int] = {}
    for event in yaml.parse(text, _Loader):
        if getattr(event, "tag", None):
            raise _fault(event.start_mark, "tags (!) are not supported")
        if isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, values))
            anchored[event.anchor] = MAX_VALUES  # until it closes, an alias to it has no end
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_collections.pop()
            anchored[anchor] = values - before
        elif isinstance(event, yaml.ScalarEvent):
            anchored[event.anchor] = 1 + len(event.value) // _CHARACTERS_A_VALUE
        values += anchored.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(open_collections) > most_levels:
            raise _fault(event.start_mark, f"it nests more than {most_levels} levels deep")
        if values > MAX_VALUES:
            raise _fault(event.start_mark, f"it holds more than {MAX_VALUES:,} values")


def _fault(mark: Any, problem: str) -> InputError:
    return InputError("invalid_yaml", f"line {mark.line + 1}: {problem}" if mark else problem)
