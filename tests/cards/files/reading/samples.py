"""Small card files, and the shipped pool to read them against."""

import io
import json
from functools import cache
from itertools import chain

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font

from cards.files.reading.reader import read_card_files
from cards.files.reading.rows import Upload
from cards.pools.lookup import open_release


@cache
def pool():
    return open_release().pool


def upload(content, name="cards"):
    if isinstance(content, dict | list):
        return Upload(f"{name}.json", json.dumps(content).encode())
    return Upload(f"{name}.csv", content.encode() if isinstance(content, str) else content)


def read_all(*contents, **options):
    return read_card_files([upload(content) for content in contents], pool(), **options)


def read(content, **options):
    return read_all(content, **options)[0]


def values_of(file):
    """By slug, or by name for a new card, all but the name."""
    assert list(map(str, file.faults)) == []
    return {
        row.slug or row.name: {k: v for k, v in row.values.items() if k != "name"}
        for row in file.rows
    }


def values(content, **options):
    return values_of(read(content, **options))


def fault(content, **options):
    (only,) = read(content, **options).faults
    return only


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def formatted(*sheets):
    """Return a workbook. Each sheet is its rows and then its formatting, as `_format` takes it.

    Rows are lines, with `|` between cells and `~` around struck-out text.
    """
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows, *formatting in sheets:
        sheet = book.create_sheet()
        for line in rows.split("\n"):
            sheet.append([_cell(text) for text in line.split("|")])
        for command in formatting:
            _format(sheet, *command.split(" ", 1))
    book.save(content := io.BytesIO())
    return content.getvalue()


def _cell(text):
    if "~" not in text:
        return int(text) if text.isdigit() else text or None
    runs, struck = enumerate(text.split("~")), InlineFont(strike=True)
    return CellRichText([TextBlock(struck, run) if n % 2 else run for n, run in runs if run])


def _format(sheet, action, target):
    match action:
        case "title":
            sheet.title = target
        case "state":
            sheet.sheet_state = target
        case "merge":
            sheet.merge_cells(target)
        case "strike":
            for cell in chain(*sheet[target if ":" in target else f"{target}:{target}"]):
                cell.font = Font(strike=True)
        case "rule":
            cells, formula = target.split(" ", 1)
            sheet.conditional_formatting.add(cells, FormulaRule([formula], font=Font(strike=True)))
        case "hide" if target.isdigit():
            sheet.row_dimensions[int(target)].hidden = True
        case "hide":
            sheet.column_dimensions[target].hidden = True
        case _:
            raise ValueError(action)
