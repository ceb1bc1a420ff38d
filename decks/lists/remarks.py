"""The lines of a text list that say something about it: comments, titles, totals and details."""

import re

from decks.decklist import Names
from decks.lists.lines import LONGEST_LINE, parse_card_line

UNREADABLE_MARK = "?"
# After this mark, a comment is never taken for a heading.
VERBATIM_MARK = "#:"

COMMENT = re.compile(r"(?P<mark>#:(?= )|-?#+|//+|;;) ?(?P<text>.*)")
TITLE = re.compile(
    r"(?:deck ?name|name|title|deck) ?[:=] ?(?P<title>(?![\d/]+(?: cards)?$).+)", re.I
)
ARENA_TITLE = re.compile(r"name (?P<title>.+)", re.I)
TOTAL = re.compile(
    r"\(?\d+(?:/\d+)? cards?(?: in total| total| \(.*\))?[.)]?"
    r"|(?:(?:grand |sub)?total(?: cards)?|cards|deck size)[ :=,;(]*\d+(?:/\d+)?(?: cards)?\)?"
    r"|\d+ (?:in )?total|\d+ (?:influence spent|agenda points?)\b.*",
    re.I,
)
DETAIL = re.compile(
    r"(?:author|by|player|date|format|release|version|packs?|tags?|notes?|description|source"
    r"|link|url) ?:.+"
    r"|(?:cards up to|deck built|decklist published|(?:exported|created|built|shared)"
    r" (?:by|from|with|on|via|using)) .+"
    r"|<?https?://\S+"
    # Above a message copied from Discord.
    r"|\D.{0,40} — (?:today at |yesterday at |[\d/.-]+,? )?\d\d?:\d\d(?: [ap]m)?",
    re.I,
)
BYLINE = re.compile(r"by \S+(?: \S+)?")


def is_heading_comment(text: str, names: Names) -> bool:
    """Deckstats and Markdown write their headings as comments. "# 1 Zoo" is a card, cut."""
    if len(text) > LONGEST_LINE or text.endswith(("?", "!", ".")):
        return False
    if not names.dialect.is_heading_label(text):
        return False
    line = parse_card_line(text, names)
    return not (line.card and text[0].isdigit() and line.copies < 10)
