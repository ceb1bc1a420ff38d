"""Parses one line of a list: a card in the dialects that people paste, or a remark."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cards.tabular.cells import whole_number
from decks.decklist import Zone
from decks.lists.names import ReleaseNames

# Bounds the time that the patterns below can take. No card line comes near it.
LONGEST_LINE = 300
MOST_NOTES = 8

COUNT = r"(?P<count>\d+)"
NAME = r"(?P<name>.+?)"
GAP = r"(?: ?[,;:|=] ?| [-–—*] | )"
COPIES = r" cop(?:y|ies)"
PLAIN = "4 Name"
STYLES = {
    "4x Name": re.compile(rf"{COUNT}(?: ?[xX×]{GAP}|[x×*](?=[^\W\da-z])|{COPIES} (?:of )?){NAME}"),
    PLAIN: re.compile(rf"[x×]?{COUNT}(?:\.0{{1,2}})?{GAP}{NAME}", re.I),
    "(4) Name": re.compile(rf"[(\[]{COUNT}x?[)\]] ?{NAME}", re.I),
    "Name x4": re.compile(rf"{NAME}(?:{GAP}[x×*]|×) ?{COUNT}", re.I),
    "Name 4x": re.compile(rf"{NAME}{GAP}{COUNT} ?[x×]", re.I),
    "Name (4)": re.compile(rf"{NAME} ?[(\[][x×]?{COUNT}(?:x|{COPIES}| cards?)?[)\]]:?", re.I),
    # A number after a set's code is a collector number.
    "Name 4": re.compile(rf"{NAME}(?<![)\]\s]){GAP}{COUNT}(?:\.0{{1,2}}| cards?|{COPIES})?"),
}
COUNT_FIRST = ("4x Name", PLAIN, "(4) Name")
BARE = "Name"
# A heading, a title or chat may be written so. "4 Name" and "Name x4" nearly always mean cards.
LABEL_STYLES = (BARE, "Name (4)", "Name 4")
QUOTED = '4 "Name"'

# Set and number, pack, foil, categories, label, tags, Forge's set and flags, subtitle, dots and
# a comment.
NOTES = r"""
      \( (?:[A-Z\d]{2,6}|[a-z\d]{2,4}) (?<!\d\d\d) \) \ (?:[A-Za-z\d]+-)?[A-Za-z]?\d+[a-z★†*Φ]?
    | \( (?!(?i:tokens?)\)|%s) [^()]+ \)
    | \*[A-Za-z]\* | \[(?!%s)[^\[\]]*\] | \^[^^]*\^ | \ \#.* | \+?\|\d?[A-Za-z]\w*(?:\|[\w\[\]]+)*
    | \|\#\{[^{}]*\}
    | \ :\w[^:]* | (?<![●•○★☆])(?<![●•○★☆]\ )[●•○★☆][ ●•○★☆]* | //.*
"""
# Where no count came first, a note that begins with a number may be the count.
TRAILING_NOTE = re.compile(f"(?:{NOTES % ((r'[xX×]?[0-9]+[xX]?(?![A-Za-z0-9])',) * 2)})$", re.X)
NOTE_AFTER_COUNT = re.compile(f"(?:{NOTES % (r'[xX×]?[0-9]+[xX]?[)]', '(?!)')})$", re.X)
LEADING_SET = re.compile(r"^\[(?!\d+x?\])\w*(?:#?[\w-]*\] |:[^\[\]:]+\] ?)")
NUMBERING = re.compile(r"(?:\d+[.)]|[(\[]\d+[)\]](?= \d)) (?P<rest>.+)")
BRACKETED = re.compile(r"[\[(]([^\[\]()]+)[\])]")
WRITTEN = re.compile(r"(?P<count>[0-9]{1,9}) (?P<name>.+)")


class CardLine(NamedTuple):
    name: str
    card: str | None
    zone: Zone | None
    copies: int = 1
    style: str = BARE


class TextLine(NamedTuple):
    """A line of a text list, before its neighbours are considered."""

    # As written, but for the time and sender that a chat puts first.
    message: str
    # Without formatting.
    text: str
    reading: CardLine | None

    @property
    def card(self) -> str | None:
        return self.reading.card if self.reading else None


def parse_exact_line(text: str, names: ReleaseNames) -> CardLine | None:
    """Parse a count followed by a card's exact name, or by any name in quotation marks."""
    if not (match := WRITTEN.fullmatch(text)):
        return None
    name, copies = match["name"], int(match["count"])
    if name.startswith('"'):
        with suppress(ValueError):
            name = json.loads(name)
            return CardLine(name, names.identify(name), None, copies, QUOTED)
    card = None if names.identify(text) else names.identify(name)
    return CardLine(name, card, None, copies, PLAIN) if card else None


def parse_card_line(text: str, names: ReleaseNames) -> CardLine:
    """Return the first reading of a line that names a card, or else the likeliest one.

    The whole line is tried first, since a card's name may itself begin or end with a number.
    """
    if card := names.identify(text):
        return CardLine(text, card, None)
    numbered = NUMBERING.fullmatch(text)
    likeliest = None
    for reading in _counted_readings(numbered["rest"] if numbered else text, names):
        if reading.card:
            return reading
        likeliest = likeliest or reading
    uncounted = parse_name(text, names)
    return uncounted if uncounted.card else likeliest or uncounted


def parse_name(text: str, names: ReleaseNames, notes: re.Pattern[str] = TRAILING_NOTE) -> CardLine:
    """Parse a name, taking off other programs' notes one at a time until it is a card's."""
    name = text
    for name in _without_notes(text, names, notes):
        if card := names.identify(name):
            return CardLine(name, card, _noted_zone(text, name, names))
    return CardLine(name, None, _noted_zone(text, name, names))


def parse_count(text: str) -> int | None:
    """Parse a count as a cell or an attribute holds it (4, 4x, 4.0, 4E+00), or return None."""
    return whole_number(text.strip().strip("xX×").strip())


def _counted_readings(text: str, names: ReleaseNames) -> Iterator[CardLine]:
    """Yield each way to read a line as a count and a name.

    Notes follow the name where the count comes first, and may follow the count otherwise.
    """
    for form in _without_notes(text, names, TRAILING_NOTE):
        for style, pattern in STYLES.items():
            is_first = style in COUNT_FIRST
            if (form == text or not is_first) and (match := pattern.fullmatch(form)):
                notes = NOTE_AFTER_COUNT if is_first else TRAILING_NOTE
                found = parse_name(match["name"].strip(), names, notes)
                zone = found.zone or _noted_zone(text, form, names)
                yield found._replace(copies=int(match["count"]), style=style, zone=zone)


def _without_notes(text: str, names: ReleaseNames, notes: re.Pattern[str]) -> Iterator[str]:
    yield text
    if (rest := LEADING_SET.sub("", text)) != text:
        yield (text := rest)
    for _ in range(MOST_NOTES):
        note = notes.search(text, 1)
        rest = text[: note.start()].rstrip() if note else ""
        if not (note and rest) or _completes_a_name(note[0], rest, names):
            return
        yield (text := rest)


def _completes_a_name(note: str, rest: str, names: ReleaseNames) -> bool:
    """Return whether a note belongs to a name: "Sardine (Pacific)" does not mean Sardine."""
    qualifier = note.partition(")")[0]
    return note.startswith(("(", " :")) and names.identify(f"{qualifier} {rest}") is not None


def _noted_zone(text: str, kept: str, names: ReleaseNames) -> Zone | None:
    groups = BRACKETED.findall(text[text.find(kept) + len(kept) :])
    labels = [label for group in groups for label in group.split(",")]
    return names.dialect.zone_of_categories(labels)


UNREADABLE_MARK = "?"
# After this mark, a comment is never taken for a heading.
VERBATIM_MARK = "#:"

COMMENT = re.compile(r"(?P<mark>#:(?= )|-?#+|//+|;;) ?(?P<text>.*)")
TITLE = re.compile(
    r"(?:deck ?name|name|title|deck) ?[:=] ?(?P<title>(?![\d/]+(?: cards)?$).+)", re.I
)
ARENA_TITLE = re.compile(r"name (?P<title>.+)", re.I)
TOTAL_LINE = re.compile(
    r"\(?\d+(?:/\d+)? cards?(?: in total| total| \(.*\))?[.)]?"
    r"|(?:(?:grand |sub)?total(?: cards)?|cards|deck size)[ :=,;(]*\d+(?:/\d+)?(?: cards)?\)?"
    r"|\d+ (?:in )?total|\d+ (?:influence spent|agenda points?)\b.*",
    re.I,
)
SUM_WORD = re.compile(r"(?:sub)?totals?|sum|average|avg|mean|count|size|gesamt|summe")
SUM_FILLER = re.compile(r"grand|sub|of|all|in|the|per|cards?|copies|unique|cost|price")
DETAIL = re.compile(
    r"(?:author|by|player|date|format|release|version|packs?|tags?|notes?|description|source"
    r"|link|url) ?:.+"
    r"|(?:cards up to|deck built|decklist published|(?:exported|created|built|shared)"
    r" (?:by|from|with|on|via|using)) .+"
    r"|<?https?://\S+",
    re.I,
)
# Where XMage shows each card, and the fields that it left empty.
XMAGE_DETAIL = re.compile(r"LAYOUT [A-Z]+:(?:\(\d+,\d+\).*)?|(?:NAME|AUTHOR):")
BYLINE = re.compile(r"by \S+(?: \S+)?")


def is_detail(text: str) -> bool:
    return bool(DETAIL.fullmatch(text[:LONGEST_LINE]) or BYLINE.fullmatch(text))


def is_total(text: str, names: ReleaseNames) -> bool:
    """Return whether a line of text sums up the list. "2 Sum" is more likely a card."""
    is_labelled = text[:1].isalpha() and text.rstrip(")")[-1].isdigit()
    return bool(TOTAL_LINE.fullmatch(text)) or (is_labelled and is_summary_label(text, names))


def is_summary_label(text: str, names: ReleaseNames) -> bool:
    """Return whether a text is like "Total", "Main deck total" or "Average cost"."""
    words = re.findall(r"[^\W\d_]+", text[:LONGEST_LINE].lower())
    if not any(map(SUM_WORD.fullmatch, words)):
        return words in (["cards"], ["cards", "in", "deck"]) and text[0] not in "#/"
    rest = [word for word in words if not (SUM_WORD.fullmatch(word) or SUM_FILLER.fullmatch(word))]
    return all(map(names.dialect.is_heading_label, rest))


def is_heading_comment(text: str, names: ReleaseNames) -> bool:
    """Return whether a comment is a heading, as in Deckstats and Markdown.

    "# 1 Zoo" is not: it is a card that was cut.
    """
    if len(text) > LONGEST_LINE or text.endswith(("?", "!", ".")):
        return False
    if not names.dialect.is_heading_label(text):
        return False
    line = parse_card_line(text, names)
    return not (line.card and text[0].isdigit() and line.copies < 10)
