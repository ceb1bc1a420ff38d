"""Rewrites what designers type for other tools, or for later: markup and placeholders."""

import html
import re
from typing import Any

from cards.files.reading.cells import is_json
from cards.files.reading.dialect import EXPORTED_FROM, Headers
from cards.files.reading.rows import CardFile, RawTable, some_of
from cards.tabular.cells import UNKNOWN_MARK, close_gaps, is_placeholder

_MAY_HOLD_MARKUP = re.compile(r"[\\<*_~&]|\[/")
_BREAK = re.compile(r"(?:\\r)?\\n|</?br ?/?>|</(?:p|div|li)>|\[br\]", re.IGNORECASE)
_STRUCK = re.compile(r"~~[^~]{1,500}~~|<(s|del|strike)>[^<]{0,500}</\1>", re.IGNORECASE)
# Not <Kelp> or [Small], which are symbols. Nor [B] alone, which may be one too.
_TAG = re.compile(
    r"</?(?:[biup]|em|strong|span|font|div|ul|li|sup|sub|nobr|center|colou?r|size)"
    r"(?:[ =][^<>]{0,200})?>",
    re.IGNORECASE,
)
_FORUM_TAG = re.compile(r"\[([biu])\](.{0,500}?)\[/\1\]", re.IGNORECASE)
# Not the stars of "2*Kelp, 3*Bush" or "*/*".
_EMPHASIS = re.compile(
    r"(?<![\w*])(\*{1,3}|_{1,2})(?=[\w\[({+“\"])([^*_]{1,500})(?<=\S)\1(?![\w*])"
)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#[0-9]{2,5});")
_PLACEHOLDERS = "Read as unknown, like “?”: {}."
_MARKUP = "Line breaks were made of \\n and <br>, and other markup was left out, in: {}."


def without_markup(text: str) -> str:
    """Return text as it would show: with real line breaks, and no tags or marks of emphasis."""
    if not _MAY_HOLD_MARKUP.search(text) or is_json(text):
        return text
    plain = _STRUCK.sub("", _TAG.sub("", _BREAK.sub("\n", text)))
    for _ in range(2):  # bold around italics
        plain = _EMPHASIS.sub(r"\2", _FORUM_TAG.sub(r"\2", plain))
    plain = _ENTITY.sub(lambda found: html.unescape(found[0]).replace("\xa0", " "), plain)
    return text if plain == text else close_gaps(plain)


def settle_typed_text(table: RawTable, headers: Headers, file: CardFile) -> None:
    """In the columns that are read, remove markup and turn each placeholder into `?`."""
    fields = {header: field for header in table.headers if (field := headers.field(header))}
    ours = [header for header, field in fields.items() if field in ("sources", EXPORTED_FROM)]
    placeholders: dict[str, None] = {}
    marked_up: dict[str, None] = {}

    def settled(cell: Any, header: str, is_ours: bool) -> Any:
        if type(cell) is list and not file.is_json:
            parts = [settled(part, header, is_ours) for part in cell]
            is_pair = fields[header] in headers.dialect.pairs
            return UNKNOWN_MARK if UNKNOWN_MARK in parts and not is_pair else parts
        if type(cell) is not str:
            return cell
        # Our own export gives text exactly as it is stored.
        if not is_ours and (plain := without_markup(cell)) != cell:
            cell, marked_up[header] = plain, None
        # A card may be named Unknown.
        if is_placeholder(cell) and not (fields[header] == "name" and cell.istitle()):
            placeholders[cell] = None
            return UNKNOWN_MARK
        return cell

    for record in table.records:
        is_ours = any(header in record.cells for header in ours)
        if not (is_ours and file.is_json):
            for header in [header for header in record.cells if header in fields]:
                record.cells[header] = settled(record.cells[header], header, is_ours)
    for notice, items in ((_PLACEHOLDERS, placeholders), (_MARKUP, marked_up)):
        if items and (told := notice.format(some_of([*items]))) not in file.notices:
            file.notices.append(told)
