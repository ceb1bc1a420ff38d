"""Small card files, and the shipped pool to read them against."""

import io
import json
from functools import cache

import openpyxl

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
