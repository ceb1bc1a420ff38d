"""Opens a user's XLSX workbook, and checks XML, within limits on the work that they can cause."""

import shutil
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO
from typing import IO, Any
from xml.parsers import expat

from defusedxml.ElementTree import fromstring

from cards.tabular.user_files import FileKind, size_in_words
from engine.core.errors import InputError

ZIP_SIGNATURE = b"PK\x03\x04"
# Excel writes no other kind, and zipfile unpacks the others without any bound.
_COMPRESSIONS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_MANIFEST = "[Content_Types].xml"
_WORKBOOK = "xl/workbook.xml"
_RELATIONS = "xl/_rels/workbook.xml.rels"
# These are read whole and built into objects, at about this many times the cost of streaming.
_WHOLE_PARTS = (_MANIFEST, _WORKBOOK, _RELATIONS, "xl/styles.xml")
_WHOLE_PART_WEIGHT = 10
# A sheet is read once for its size and once for its cells.
_SHEET_WEIGHT = 2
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


class Workbook:
    """A checked copy of a workbook, which has only the parts that its cells need.

    openpyxl never sees the user's own archive, where a part can unpack far past its stated size.
    """

    def __init__(self, data: bytes, kind: FileKind, limits: WorkbookLimits) -> None:
        self._kind, self._limits = kind, limits
        self._elements_left = limits.elements
        self._file = BytesIO()
        with (
            _refusing_damage(),
            zipfile.ZipFile(BytesIO(data)) as source,
            zipfile.ZipFile(self._file, "w") as copy,
        ):
            self._check_archive(source)
            self._copy_parts(source, copy, dict.fromkeys(_WHOLE_PARTS, _WHOLE_PART_WEIGHT))
            self._copy_parts(source, copy, _streamed_parts(copy))

    @contextmanager
    def open(self, *, formulas: bool) -> Iterator[list[Any]]:
        """Give openpyxl's sheets, to be streamed. They hold formulas, or else saved results."""
        import openpyxl  # slow to import, and few files need it

        with _refusing_damage():
            book: Any = openpyxl.load_workbook(
                self._file, read_only=True, data_only=not formulas, keep_links=False
            )
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # a file may claim any size
            yield book.worksheets

    def _check_archive(self, source: zipfile.ZipFile) -> None:
        members = source.infolist()
        is_plain = all(member.compress_type in _COMPRESSIONS for member in members)
        if not is_plain or _WORKBOOK not in source.namelist():
            raise self._kind.unsupported("an archive or an office file other than XLSX")
        if sum(member.file_size for member in members) > (limit := self._limits.unpacked_bytes):
            raise self._kind.over_limit(f"unpack to at most {size_in_words(limit)}", limit)

    def _copy_parts(
        self, source: zipfile.ZipFile, copy: zipfile.ZipFile, weights: dict[str, int]
    ) -> None:
        for name in sorted(weights.keys() & source.namelist()):
            with source.open(name) as part:
                elements = count_elements(part, self._elements_left // weights[name])
            elements += source.getinfo(name).file_size // _BYTES_AN_ELEMENT
            self._spend(weights[name] * elements)
            with source.open(name) as part, copy.open(name, "w") as target:
                shutil.copyfileobj(part, target)

    def _spend(self, elements: int) -> None:
        self._elements_left -= elements
        if self._elements_left < 0:
            rule = f"take at most {self._limits.elements:,} XML elements to read. Save it as CSV"
            raise self._kind.over_limit(rule, self._limits.elements)


def _streamed_parts(archive: zipfile.ZipFile) -> dict[str, int]:
    """Return the names of the sheets and the shared strings, with how often each will be read."""
    from openpyxl.packaging.manifest import Manifest
    from openpyxl.packaging.relationship import get_dependents
    from openpyxl.packaging.workbook import WorkbookPackage
    from openpyxl.xml.constants import SHARED_STRINGS

    trees: Any = {name: fromstring(archive.read(name)) for name in (_MANIFEST, _WORKBOOK)}
    manifest: Any = Manifest.from_tree(trees[_MANIFEST])
    package: Any = WorkbookPackage.from_tree(trees[_WORKBOOK])
    relations: Any = {one.Id: one for one in get_dependents(archive, _RELATIONS)}
    reads: Counter[str] = Counter()
    for relation in (relations[sheet.id] for sheet in package.sheets if sheet.id):
        if "chartsheet" not in relation.Type:
            reads[relation.target] += _SHEET_WEIGHT
    if strings := manifest.find(SHARED_STRINGS):
        reads[strings.PartName[1:]] += 1
    # Another list of relations would lead openpyxl to sheets that were not counted.
    if any(name in _WHOLE_PARTS or name.endswith(".rels") for name in reads):
        raise ValueError("A part has two roles.")
    return reads


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        # The warnings are about styles, which we do not read.
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error type of its own for a damaged file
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
        if name == "row" or name.endswith(":row"):
            self._cells = 0
        elif name == "c" or name.endswith(":c"):
            self._cells += 1
            if self._cells > _MOST_CELLS_IN_A_ROW:
                raise _refusal(f"have over {_MOST_CELLS_IN_A_ROW:,} cells in a row")


def _refuse_declarations(name: str, system: object, public: object, has_own: bool) -> None:
    """Refuse entities and default attributes, which let a few bytes stand for many."""
    if has_own:
        raise _refusal("declare XML entities or attributes")


def _refusal(rule: str) -> InputError:
    return InputError("bad_xml", f"A file cannot {rule}.")
