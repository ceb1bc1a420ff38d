"""Parses a JSON or YAML card file, within the limits and with no key given twice."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from cards.files.reading import limits
from cards.files.reading.cells import depth_of
from cards.files.reading.rows import CardFile, Fault, Place
from engine.core.errors import InputError
from engine.core.yaml_text import MAX_NESTING, read_documents


class _Repeating(dict[str, Any]):
    """An object that gives some keys more than once."""

    repeated: list[str]


def parse_json(text: str, file: CardFile) -> Any:
    repeating = []

    def build(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(value := dict(pairs)) == len(pairs):
            return value
        repeating.append(marked := _Repeating(value))
        marked.repeated = [key for key, n in Counter(key for key, _ in pairs).items() if n > 1]
        return marked

    try:
        document = json.loads(text, object_pairs_hook=build)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError("bad_json", f"This is not valid JSON: {error.msg} ({where}).") from None
    except RecursionError:
        raise limits.too_deep() from None
    except ValueError:
        raise InputError("bad_json", "The JSON holds a number that is far too long.") from None
    limits.check_nesting(depth_of(document))
    for path in _repeated_keys(document, "") if repeating else ():
        cause = "This key is given twice. Keep one."
        file.faults.append(Fault(Place(file.name).in_column(path), "duplicate_key", cause))
    return document


def parse_yaml(text: str) -> Any:
    """Several documents are a list. Through JSON, so that keys are texts and aliases copies."""
    try:
        documents = read_documents(text, max(MAX_NESTING, limits.max_nesting()))
    except InputError as error:
        raise InputError("bad_yaml", f"This is not valid YAML: {error.message}.") from None
    document = documents[0] if len(documents) == 1 else documents
    limits.check_nesting(depth_of(document))
    return json.loads(json.dumps(document))


def _repeated_keys(value: Any, path: str) -> Iterator[str]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _repeated_keys(item, f"{path}[{index}]")
    elif isinstance(value, dict):
        yield from (f"{path}.{key}".lstrip(".") for key in getattr(value, "repeated", ()))
        for key, item in value.items():
            yield from _repeated_keys(item, f"{path}.{key}")
