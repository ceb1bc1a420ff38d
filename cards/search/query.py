"""Reads a query: words and quoted phrases, all of which must match."""

import re

from django.conf import settings

from cards.names import fold
from engine.errors import InputError

_QUOTES = str.maketrans(dict.fromkeys("“”„«»", '"'))
_TERM = re.compile(r'"(?P<phrase>[^"]*)"|(?P<word>[^\s"]+)|"')
# Searching for these as plain words would look like an honest empty result.
_OPERATORS = {
    re.compile(r"[:<>=]"): "a field filter",
    re.compile(r"^-"): "an exclusion",
    re.compile(r"[()]"): "a group",
    re.compile(r"^or$", re.IGNORECASE): "a choice between terms",
}


def parse_query(query: str) -> list[str]:
    """The query's terms, folded. An empty list matches every card."""
    check_length(query)
    terms = (_read_term(match) for match in _TERM.finditer(query.translate(_QUOTES)))
    return list(dict.fromkeys(term for term in terms if term))


def check_length(query: str) -> None:
    limit = settings.LIMITS.query_length
    if len(query) > limit:
        message = f"The query has {len(query):,} characters; the limit is {limit:,}."
        raise InputError("query_too_long", message, limit=limit)


def _read_term(match: re.Match[str]) -> str:
    if match["phrase"] is not None:
        return fold(match["phrase"])
    word = match["word"]
    if word is None:
        raise _bad_query(match, "This quotation mark is never closed.")
    if fold(word) == "-" and not match.string.startswith('"', match.end()):
        return ""  # The dash in a name such as CAWP - California Wolf Project.
    for pattern, meaning in _OPERATORS.items():
        if pattern.search(word):
            raise _bad_query(
                match,
                f"“{word}” looks like {meaning}, but search takes only words and quoted phrases. "
                "Put it in quotation marks to look for it as text.",
            )
    return fold(word)


def _bad_query(match: re.Match[str], fault: str) -> InputError:
    position = match.start() + 1
    return InputError("bad_query", f"At character {position}: {fault}", position=position)
