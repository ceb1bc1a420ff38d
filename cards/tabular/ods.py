"""Streams the sheets of an ODS workbook, with the formatting that changes what they say.

The libraries for ODS either give bare values or build the whole document, repeated rows and all.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from cards.tabular.cells import TICKED, UNTICKED, UnreadableCell, is_blank_row
from cards.tabular.saved import (
    LAST_COLUMN,
    NO_RESULT,
    Area,
    SavedRow,
    SavedSheet,
    TextRun,
    date_cell,
    number_cell,
    strike_rule,
)
from cards.tabular.workbooks import Archive

_CONTENT = "content.xml"
_STYLES = "styles.xml"
_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SHEET, _ROW, _COLUMN = f"{_TABLE}table", f"{_TABLE}table-row", f"{_TABLE}table-column"
_STYLE_NAME, _CELL_STYLE = f"{_TABLE}style-name", f"{_TABLE}default-cell-style-name"
_WHITE_SPACE = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
# LibreOffice may write either one alone.
_LINE_THROUGH = (f"{_STYLE}text-line-through-style", f"{_STYLE}text-line-through-type")
_NUMBERS = ("float", "percentage", "currency")
_FORMULA_IS = re.compile(r"formula-is\((.{1,200})\)")
_REFERENCE = re.compile(r"\[\.([$\w]+)\]")
_SHEET_NAME = re.compile(r"(?<![^ :])\$?(?:'(?:[^']|''){1,100}'|[^ :.']{1,100})\.")
_LONGEST_GAP = 100
_MOST_ANCESTORS = 20


class _Styles:
    """What the named styles say about striking out and hiding."""

    def __init__(self) -> None:
        self.hidden_sheets: set[str] = set()
        self._parents: dict[str, str] = {}
        self._strikes: dict[str, bool] = {}

    def add(self, style: Element) -> None:
        # Cells name a style in one way, and conditions in the other.
        for name in filter(None, (style.get(f"{_STYLE}name"), style.get(f"{_STYLE}display-name"))):
            if parent := style.get(f"{_STYLE}parent-style-name"):
                self._parents[name] = parent
            for properties in style:
                if line := set(filter(None, map(properties.get, _LINE_THROUGH))):
                    self._strikes[name] = "none" not in line
                if properties.get(f"{_TABLE}display") == "false":
                    self.hidden_sheets.add(name)

    def strikes(self, name: str | None, otherwise: bool = False) -> bool:
        for _ in range(_MOST_ANCESTORS):
            if name is None:
                break
            if name in self._strikes:
                return self._strikes[name]
            name = self._parents.get(name)
        return otherwise


class OdsReader:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._styles = _Styles()
        for _, element in archive.stream(_STYLES) if _STYLES in archive else ():
            if element.tag == f"{_STYLE}style":
                self._styles.add(element)
        self._events = archive.stream(_CONTENT, ("start", "end"))
        # The style of each column's cells, in the sheet that is being read.
        self._column_styles: list[str | None] = []

    def sheets(self) -> Iterator[SavedSheet]:
        """Yield the sheets. They share one stream, so each is read before the next is asked for."""
        for event, element in self._events:
            if event == "end" and element.tag == f"{_STYLE}style":
                self._styles.add(element)
            elif event == "start" and element.tag == _SHEET:
                is_hidden = element.get(_STYLE_NAME) in self._styles.hidden_sheets
                sheet = SavedSheet(element.get(f"{_TABLE}name") or "Sheet", is_hidden)
                elements = self._elements_of(element)
                sheet.rows = self._rows(elements, sheet)
                yield sheet
                for unread in elements:
                    unread.clear()

    def _elements_of(self, sheet: Element) -> Iterator[Element]:
        """Yield each element of a sheet once it is whole, except those of a table in a drawing."""
        depth = 0
        for event, element in self._events:
            if element is sheet:
                return
            if element.tag == _SHEET:
                depth += 1 if event == "start" else -1
            elif event == "end" and not depth:
                yield element

    def _rows(self, elements: Iterator[Element], sheet: SavedSheet) -> Iterator[SavedRow]:
        number, self._column_styles = 1, []
        for element in elements:
            if element.tag == _ROW:
                row, times = self._row(element, number, sheet), _count(element, "rows-repeated")
                element.clear()
                if row.struck or not is_blank_row(row.values.values()):
                    yield row
                    for again in range(number + 1, number + times):
                        self._archive.spend(len(row.values) + len(row.struck))
                        yield replace(row, number=again)
                number += times
            elif element.tag == _COLUMN:
                self._add_columns(element, sheet)
            elif element.tag == f"{_CALC}conditional-format":
                self._add_strike_rules(element, sheet)

    def _add_strike_rules(self, element: Element, sheet: SavedSheet) -> None:
        ranges = element.get(f"{_CALC}target-range-address", "")
        for condition in element:
            if self._styles.strikes(condition.get(f"{_CALC}apply-style-name")):
                found = _FORMULA_IS.fullmatch(condition.get(f"{_CALC}value", ""))
                formula = _REFERENCE.sub(r"\1", found[1]) if found else ""
                sheet.strike_rules.append(strike_rule(_SHEET_NAME.sub("", ranges), formula))

    def _add_columns(self, element: Element, sheet: SavedSheet) -> None:
        first = len(self._column_styles)
        columns = range(first, min(first + _count(element, "columns-repeated"), LAST_COLUMN))
        self._archive.spend(len(columns) // 100)
        self._column_styles += [element.get(_CELL_STYLE)] * len(columns)
        if _is_hidden(element):
            sheet.hidden_columns.update(columns)

    def _row(self, element: Element, number: int, sheet: SavedSheet) -> SavedRow:
        row, first = SavedRow(number, _is_hidden(element)), 0
        for cell in element:
            times = _count(cell, "columns-repeated")
            down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            if down > 1 or across > 1:
                # Cells that are merged downwards alone can stand side by side as one element.
                lefts = range(first, min(first + times, LAST_COLUMN))
                self._archive.spend(len(lefts))
                sheet.merges += [Area(number, n, number + down - 1, n + across - 1) for n in lefts]
            if len(cell) or f"{_OFFICE}value-type" in cell.attrib or cell.get(f"{_TABLE}formula"):
                if times > 1:
                    size = sum(1 + len(part.text or part.tail or "") // 200 for part in cell.iter())
                    self._archive.spend(times * size)
                style = cell.get(_STYLE_NAME) or element.get(_CELL_STYLE)
                for column in range(first, min(first + times, LAST_COLUMN)):
                    self._read_cell(cell, style or self._style_of(column), row, column)
            first += times
        return row

    def _style_of(self, column: int) -> str | None:
        return self._column_styles[column] if column < len(self._column_styles) else None

    def _read_cell(self, cell: Element, style: str | None, row: SavedRow, column: int) -> None:
        is_struck, kind = self._styles.strikes(style), cell.get(f"{_OFFICE}value-type")
        paragraphs = cell.findall(f"{_TEXT}p")
        if formula := cell.get(f"{_TABLE}formula"):
            row.note_formula(column, formula)
        if cell.get(f"{_CALC}value-type") == "error":
            error = "".join(cell.itertext())[:20].strip()
            cause = f"The cell holds the spreadsheet's error {error}."
            row.put(column, UnreadableCell(cause, "formula_cell", error), is_struck)
        elif kind in _NUMBERS:
            # A checkbox that came from another format is a number that shows as TRUE or FALSE.
            shown = cell.findtext(f"{_TEXT}p", "")
            is_box = shown.lower() in TICKED or shown.lower() in UNTICKED
            value = shown if is_box else number_cell(cell.attrib[f"{_OFFICE}value"])
            row.put(column, value, is_struck)
        elif kind == "boolean":
            row.put(column, cell.attrib[f"{_OFFICE}boolean-value"].upper(), is_struck)
        elif kind in ("date", "time"):
            row.put(column, date_cell(cell.get(f"{_OFFICE}{kind}-value", "")), is_struck)
        elif paragraphs:
            row.put_text(column, self._text(paragraphs, is_struck))
        elif formula and kind is None:
            row.put(column, NO_RESULT, is_struck)
        else:
            row.put(column, cell.get(f"{_OFFICE}string-value", "").strip(), is_struck)

    def _text(self, paragraphs: list[Element], is_struck: bool) -> Iterator[TextRun]:
        for paragraph in paragraphs:
            yield from self._runs(paragraph, is_struck)
            yield TextRun("\n", False)

    def _runs(self, element: Element, is_struck: bool) -> Iterator[TextRun]:
        is_struck = self._styles.strikes(element.get(f"{_TEXT}style-name"), is_struck)
        if element.text:
            yield TextRun(element.text, is_struck)
        for child in element:
            if space := _WHITE_SPACE.get(child.tag):
                yield TextRun(space * min(int(child.get(f"{_TEXT}c", 1)), _LONGEST_GAP), is_struck)
            elif child.tag.startswith(_TEXT):
                yield from self._runs(child, is_struck)
            if child.tail:
                yield TextRun(child.tail, is_struck)


def _count(element: Element, name: str) -> int:
    stated = element.get(f"{_TABLE}number-{name}")
    return max(int(stated), 1) if stated else 1


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"
