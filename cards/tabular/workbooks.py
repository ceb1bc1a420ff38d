"""Opens an XLSX workbook from a user, within limits on the work that it can cause."""

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from typing import IO, Any

from cards.tabular.user_files import FileKind, size_in_words
from cards.tabular.xml_checks import count_elements
from engine.core.errors import InputError

ZIP_SIGNATURE = b"PK\x03\x04"
# Excel writes no other kind, and zipfile unpacks the others without any bound.
_COMPRESSIONS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# Styles and the like are read whole and built into objects, at about this many times the cost.
_WHOLE_PART_WEIGHT = 10
_BYTES_AN_ELEMENT = 200


@dataclass(frozen=True)
class WorkbookLimits:
    unpacked_bytes: int
    # Of XML, counted each time that they are read, since many sheets can share one part.
    elements: int


@contextmanager
def open_sheets(
    data: bytes, kind: FileKind, limits: WorkbookLimits, *, formulas: bool = False
) -> Iterator[list[Any]]:
    """A workbook's sheets, to be streamed. A formula gives its last result, unless `formulas`."""
    from openpyxl.reader.excel import ExcelReader  # slow to import, and few files need it

    # The warnings are about styles, which we do not read.
    with _refusing_damage(), warnings.catch_warnings(action="ignore"):
        archive = _MeteredArchive(data, kind, limits)
        reader: Any = ExcelReader(
            BytesIO(data), read_only=True, data_only=not formulas, keep_links=False
        )
        reader.archive = archive
        reader.read_chartsheet = lambda sheet, relation: None
        reader.read()
        for sheet in reader.wb.worksheets:
            sheet.reset_dimensions()  # a file may claim any size
        yield reader.wb.worksheets


class _MeteredArchive(zipfile.ZipFile):
    """Checks and counts each part before openpyxl gets it."""

    def __init__(self, data: bytes, kind: FileKind, limits: WorkbookLimits) -> None:
        super().__init__(BytesIO(data))
        self._kind = kind
        self._most = self._left = limits.elements
        self._costs: dict[str, int] = {}
        members = self.infolist()
        is_plain = all(member.compress_type in _COMPRESSIONS for member in members)
        if not is_plain or "xl/workbook.xml" not in self.namelist():
            raise kind.unsupported("an archive or an office file other than XLSX")
        if sum(member.file_size for member in members) > (limit := limits.unpacked_bytes):
            raise kind.over_limit(f"unpack to at most {size_in_words(limit)}", limit)

    def open(self, name: Any, *args: Any, **kwargs: Any) -> IO[bytes]:
        self._charge(name, 1)
        return super().open(name, *args, **kwargs)

    def read(self, name: Any, pwd: bytes | None = None) -> bytes:
        self._charge(name, _WHOLE_PART_WEIGHT)
        with super().open(name) as part:
            # Asked for everything, zipfile unpacks far past a size that is a lie.
            return part.read(self.getinfo(name).file_size)

    def _charge(self, name: str, times: int) -> None:
        if name not in self._costs:
            with super().open(name) as part:
                elements = count_elements(part, self._left // times)
            self._costs[name] = elements + self.getinfo(name).file_size // _BYTES_AN_ELEMENT
        self._left -= times * self._costs[name]
        if self._left < 0:
            rule = f"take at most {self._most:,} XML elements to read. Save it as CSV"
            raise self._kind.over_limit(rule, self._most)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error type of its own for a damaged file
        raise InputError(
            "bad_table", "The workbook is damaged. Save it again, or export it as CSV."
        ) from error
