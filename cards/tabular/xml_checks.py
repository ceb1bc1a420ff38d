"""A first pass over XML from a user, which builds nothing and so cannot be made to fill memory."""

from contextlib import suppress
from typing import IO
from xml.parsers import expat

from engine.core.errors import InputError

# Readers repeat a namespace in the name of every element that it covers.
_LONGEST_NAMESPACE = 200
_DEEPEST = 64
_ATTRIBUTES_AN_ELEMENT = 4
# Excel's own limit. A row is built whole, even when its sheet is streamed.
_MOST_CELLS_IN_A_ROW = 16_384
_CHUNK_BYTES = 1024 * 1024


def count_elements(source: IO[bytes], most: int, encoding: str | None = None) -> int:
    """It stops soon after `most`, or at damage, which is for the real reader to report."""
    counter = _Counter()
    parser = expat.ParserCreate(encoding)
    parser.StartDoctypeDeclHandler = _refuse_declarations
    parser.StartElementHandler = counter.add
    parser.EndElementHandler = counter.close
    with suppress(expat.ExpatError):
        while counter.elements <= most and (chunk := source.read(_CHUNK_BYTES)):
            parser.Parse(chunk)
            # A reader goes over an unfinished tag again with every piece that it gets.
            if source.tell() - parser.CurrentByteIndex > _CHUNK_BYTES:
                raise _refusal("have a tag or a comment of over 1 MB")
        parser.Parse(b"", True)
    return counter.elements


class _Counter:
    def __init__(self) -> None:
        self.elements = 0
        self._cells = self._depth = 0

    def close(self, name: str) -> None:
        self._depth -= 1

    def add(self, name: str, attributes: dict[str, str]) -> None:
        self.elements += 1 + len(attributes) // _ATTRIBUTES_AN_ELEMENT
        self._depth += 1
        if self._depth > _DEEPEST:
            raise _refusal(f"nest XML over {_DEEPEST} levels deep")
        for key, value in attributes.items():
            if len(value) > _LONGEST_NAMESPACE and key.startswith("xmlns"):
                raise _refusal(f"name a namespace of over {_LONGEST_NAMESPACE} characters")
        if name == "row" or name.endswith(":row"):
            self._cells = 0
        elif name == "c" or name.endswith(":c"):
            self._cells += 1
            if self._cells > _MOST_CELLS_IN_A_ROW:
                raise _refusal(f"have over {_MOST_CELLS_IN_A_ROW:,} cells in a row")


def _refuse_declarations(name: str, system: object, public: object, has_own: bool) -> None:
    """Entities and default attributes both let a few bytes stand for many."""
    if has_own:
        raise _refusal("declare XML entities or attributes")


def _refusal(rule: str) -> InputError:
    return InputError("bad_xml", f"A file cannot {rule}.")
