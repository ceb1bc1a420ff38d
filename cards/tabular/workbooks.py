"""Opens the parts of a workbook, and checks XML, within limits on the work that they can cause."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO
from typing import IO, Literal
from xml.etree import ElementTree
from xml.parsers import expat

from cards.tabular.user_files import FileKind, size_in_words
from engine.core.errors import InputError

ZIP_SIGNATURE = b"PK\x03\x04"
OTHER_ARCHIVE = "an archive or an office file other than XLSX or ODS"
# Spreadsheets write no other kind, and zipfile unpacks the others without any bound.
_COMPRESSIONS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ODS_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"
# A part that is kept whole in memory costs about this many times as much as one that is streamed.
_WHOLE_PART_WEIGHT = 10
_ELEMENTS_AN_OPENING = 100
_BYTES_AN_ELEMENT = 200
# Readers repeat a namespace in the name of every element that it covers.
_LONGEST_NAMESPACE = 200
_DEEPEST = 64
_ATTRIBUTES_AN_ELEMENT = 4
# Excel's own limit. A row is built whole, even when its sheet is streamed.
_MOST_CELLS_IN_A_ROW = 16_384
_CHUNK_BYTES = 1024 * 1024


@dataclass(frozen=True)
class WorkbookLimits:
    unpacked_bytes: int
    # XML elements, counted each time that they are read, since many sheets can share one part.
    elements: int


class Archive:
    """A workbook's ZIP file. A part counts against the limits when it is read, and only then."""

    def __init__(self, data: bytes, kind: FileKind, limits: WorkbookLimits) -> None:
        self._kind, self._limits = kind, limits
        self._elements_left = limits.elements
        self._unpacked: set[str] = set()
        self._unpacked_bytes = 0
        self._zip = zipfile.ZipFile(BytesIO(data))
        self._names = set(self._zip.namelist())
        if any(member.compress_type not in _COMPRESSIONS for member in self._zip.infolist()):
            raise kind.unsupported(OTHER_ARCHIVE)

    def __contains__(self, name: str) -> bool:
        return name in self._names

    @property
    def is_ods(self) -> bool:
        if "mimetype" not in self:
            return False
        with self._zip.open("mimetype") as part:
            return part.read(len(_ODS_TYPE)) == _ODS_TYPE

    def tree(self, name: str) -> ElementTree.Element:
        self._check(name, _WHOLE_PART_WEIGHT)
        with self._zip.open(name) as part:
            return ElementTree.parse(part).getroot()

    def stream(
        self, name: str, events: tuple[Literal["start", "end"], ...] = ("end",)
    ) -> Iterator[tuple[str, ElementTree.Element]]:
        self._check(name, 1)
        with self._zip.open(name) as part:
            yield from ElementTree.iterparse(part, events)

    def spend(self, elements: int) -> None:
        """Count work against the limit, such as that of cells which one element stands for."""
        self._elements_left -= elements
        if self._elements_left < 0:
            rule = f"take at most {self._limits.elements:,} XML elements to read. Save it as CSV"
            raise self._kind.over_limit(rule, self._limits.elements)

    def _check(self, name: str, weight: int) -> None:
        """Refuse a part that is too large, or whose XML a parser could not safely be given."""
        size = self._zip.getinfo(name).file_size
        self._unpacked_bytes += 0 if name in self._unpacked else size
        self._unpacked.add(name)
        if self._unpacked_bytes > (limit := self._limits.unpacked_bytes):
            raise self._kind.over_limit(f"unpack to at most {size_in_words(limit)}", limit)
        self.spend(_ELEMENTS_AN_OPENING)
        with self._zip.open(name) as part:
            elements = count_elements(part, self._elements_left // weight)
        self.spend(weight * (elements + size // _BYTES_AN_ELEMENT))


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # a damaged archive, part or attribute each fail in their own way
        raise InputError(
            "bad_table", "The workbook is damaged. Save it again, or export it as CSV."
        ) from error


def count_elements(source: IO[bytes], most: int, encoding: str | None = None) -> int:
    """Count and check XML elements without building any, so that memory cannot be filled.

    It stops soon after `most`, or at damage, which is for the real reader to report.
    """
    counter = _ElementCounter()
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


class _ElementCounter:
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
        if name == "row" or name.endswith((":row", ":table-row")):
            self._cells = 0
        elif name == "c" or name.endswith((":c", "table-cell")):
            self._cells += 1
            if self._cells > _MOST_CELLS_IN_A_ROW:
                raise _refusal(f"have over {_MOST_CELLS_IN_A_ROW:,} cells in a row")


def _refuse_declarations(name: str, system: object, public: object, has_own: bool) -> None:
    """Refuse entities and default attributes, which let a few bytes stand for many."""
    if has_own:
        raise _refusal("declare XML entities or attributes")


def _refusal(rule: str) -> InputError:
    return InputError("bad_xml", f"A file cannot {rule}.")
