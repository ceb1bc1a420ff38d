"""Streams the sheets of an XLSX workbook, with the formatting that changes what they say.

openpyxl gives merged cells, hidden rows and struck-out characters only for a workbook that it has
built whole in memory, and a formula or its result but never both. So it reads only the dates here.
"""

import posixpath
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cards.tabular.saved import (
    LAST_COLUMN,
    NO_RESULT,
    SavedRow,
    SavedSheet,
    SheetCell,
    TextRun,
    column_index,
    date_cell,
    number_cell,
    parse_area,
    strike_rule,
)
from cards.tabular.workbooks import Archive

WORKBOOK = "xl/workbook.xml"
_RELATIONS = "xl/_rels/workbook.xml.rels"
_MANIFEST = "[Content_Types].xml"
_STYLES = "xl/styles.xml"
_DIGITS = "0123456789"
_ON = ("1", "true")
_LONGEST_NUMBER_FORMAT = 255

# Each piece of a text, and whether it is struck out. None leaves that to the cell's style.
_RichText = list[tuple[str, bool | None]]


class _CellStyle(NamedTuple):
    is_struck: bool = False
    is_date: bool = False


_PLAIN = _CellStyle()


class XlsxReader:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._book = archive.tree(WORKBOOK)
        styles = archive.tree(_STYLES) if _STYLES in archive else Element("styleSheet")
        self._styles = _cell_styles(styles)
        rule_styles = enumerate(styles.iterfind("{*}dxfs/{*}dxf"))
        self._striking_rules = {str(n) for n, one in rule_styles if _strikes(one.find("{*}font"))}
        properties = self._book.find("{*}workbookPr")
        self._is_from_1904 = properties is not None and properties.get("date1904") in _ON
        self._strings = list(self._shared_strings())

    def sheets(self) -> list[SavedSheet]:
        """Return the sheets with the hidden ones last, so that those use up no other's limits."""
        relations = {one.get("Id"): one for one in self._archive.tree(_RELATIONS)}
        sheets = []
        for entry in self._book.iterfind("{*}sheets/{*}sheet"):
            key = next((value for name, value in entry.items() if name.endswith("}id")), None)
            if key and relations[key].attrib["Type"].endswith("/worksheet"):
                sheet = SavedSheet(entry.attrib["name"], entry.get("state", "visible") != "visible")
                part = posixpath.join("/xl", relations[key].attrib["Target"])
                sheet.rows = self._rows(posixpath.normpath(part)[1:], sheet)
                sheets.append(sheet)
        return sorted(sheets, key=lambda sheet: sheet.hidden)

    def _shared_strings(self) -> Iterator[_RichText]:
        for part in self._archive.tree(_MANIFEST):
            if part.get("ContentType", "").endswith(".sharedStrings+xml"):
                for _, element in self._archive.stream(part.attrib["PartName"][1:]):
                    if element.tag.endswith("}si"):
                        yield _rich_text(element)
                        element.clear()
                return

    def _rows(self, part: str, sheet: SavedSheet) -> Iterator[SavedRow]:
        number = 0
        for _, element in self._archive.stream(part):
            tag = element.tag
            if tag.endswith("}row"):
                number = int(float(element.get("r", number + 1)))
                yield self._row(element, number)
                element.clear()
            elif tag.endswith("}mergeCell"):
                sheet.merges.append(parse_area(element.attrib["ref"]))
            elif tag.endswith("}col") and _is_hidden(element, "width"):
                first, last = int(element.attrib["min"]), int(element.attrib["max"])
                columns = range(max(first - 1, 0), min(last, LAST_COLUMN))
                self._archive.spend(len(columns) // 100)
                sheet.hidden_columns.update(columns)
            elif tag.endswith("}conditionalFormatting"):
                for rule in element:
                    if rule.get("dxfId") in self._striking_rules:
                        is_formula = rule.get("type") == "expression"
                        formula = rule.findtext("{*}formula", "") if is_formula else ""
                        sheet.strike_rules.append(strike_rule(element.get("sqref", ""), formula))

    def _row(self, element: Element, number: int) -> SavedRow:
        row, column = SavedRow(number, _is_hidden(element, "ht")), -1
        namespace = element.tag.removesuffix("row")
        for cell in element:
            address = cell.get("r")
            column = column_index(address.rstrip(_DIGITS)) if address else column + 1
            if len(cell):
                self._read_cell(cell, namespace, row, column)
        return row

    def _read_cell(self, cell: Element, namespace: str, row: SavedRow, column: int) -> None:
        style, kind = self._styles.get(cell.get("s", "0"), _PLAIN), cell.get("t", "n")
        saved, formula = cell.findtext(f"{namespace}v"), cell.findtext(f"{namespace}f")
        if formula:
            row.note_formula(column, formula)
        if kind == "s" and saved:
            text = self._strings[int(saved)]
        elif kind == "inlineStr" and (inline := cell.find(f"{namespace}is")) is not None:
            text = _rich_text(inline)
        else:
            # A formula whose result is empty text has the type "str" and no value.
            blank = NO_RESULT if formula is not None and kind != "str" else ""
            row.put(column, self._value(saved, kind, style) if saved else blank, style.is_struck)
            return
        if len(text) == 1 and text[0][1] is None:
            row.put(column, text[0][0].strip(), style.is_struck)
        else:
            # Many cells can share one text of many pieces.
            self._archive.spend(len(text))
            runs = (TextRun(piece, style.is_struck if own is None else own) for piece, own in text)
            row.put_text(column, runs)

    def _value(self, saved: str, kind: str, style: _CellStyle) -> SheetCell:
        if kind == "n":
            return date_cell(self._date(saved)) if style.is_date else number_cell(saved)
        if kind == "b":
            return "TRUE" if saved in _ON else "FALSE"
        return date_cell(saved) if kind == "d" else _unescaped(saved).strip()

    def _date(self, serial: str) -> str:
        from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

        with suppress(OverflowError, ValueError):
            epoch = MAC_EPOCH if self._is_from_1904 else WINDOWS_EPOCH
            return str(from_excel(float(serial), epoch))
        return serial


def _cell_styles(styles: Element) -> dict[str, _CellStyle]:
    from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format  # slow to import

    own = styles.iterfind("{*}numFmts/{*}numFmt")
    formats = {str(key): code for key, code in BUILTIN_FORMATS.items()}
    formats |= {one.attrib["numFmtId"]: one.get("formatCode", "") for one in own}
    dates = {key for key, code in formats.items() if is_date_format(code[:_LONGEST_NUMBER_FORMAT])}
    fonts = enumerate(styles.iterfind("{*}fonts/{*}font"))
    struck = {str(index) for index, font in fonts if _strikes(font)}
    return {
        str(index): _CellStyle(style.get("fontId") in struck, style.get("numFmtId") in dates)
        for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    }


def _strikes(font: Element | None) -> bool:
    marks = () if font is None else font
    return any(mark.tag.endswith("}strike") and mark.get("val", "1") in _ON for mark in marks)


def _rich_text(element: Element) -> _RichText:
    pieces: _RichText = []
    for child in element:
        if child.tag.endswith("}t"):
            pieces.append((_unescaped(child.text or ""), None))
        elif child.tag.endswith("}r"):
            font, text = child.find(f"{child.tag}Pr"), child.findtext(f"{child.tag[:-1]}t", "")
            pieces.append((_unescaped(text), None if font is None else _strikes(font)))
    return pieces


def _unescaped(text: str) -> str:
    return text.replace("_x000D_", "").replace("_x000a_", "\n").replace("_x005F_", "_")


def _is_hidden(element: Element, size: str) -> bool:
    return element.get("hidden") in _ON or element.get(size) in ("0", "0.0")
