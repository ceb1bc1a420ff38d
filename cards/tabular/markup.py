"""Removes the markup that designers type into cells for other card tools: `\\n`, HTML, Markdown."""

import html
import re

from cards.tabular.cells import close_gaps

_MAY_HOLD_MARKUP = re.compile(r"[\\<*_~&]|\[(?:/|br)")
_BREAK = re.compile(
    r"(?:\\{1,2}r)?\\{1,2}n|</?[bh]r ?/?>|</(?:p|div|li|h[1-6])>|\[br\]|_x000D_", re.IGNORECASE
)
_STRUCK = re.compile(r"~~[^~]{1,500}~~|<(s|del|strike)>[^<]{0,500}</\1>", re.IGNORECASE)
# Not <Kelp> or <Small>, which are symbols. Nor <img>, which stands for one.
_TAG = re.compile(
    r"</?(?:[biup]|em|strong|span|font|div|ul|li|h[1-6]|sup|sub|nobr|center|colou?r|size)"
    r"(?:[ =][^<>]{0,200})?>|<a href[^<>]{0,300}>|</a>",
    re.IGNORECASE,
)
# Not [B] alone, which may be a symbol too.
_FORUM_TAG = re.compile(r"\[([biu])\](.{0,500}?)\[/\1\]", re.IGNORECASE)
# Not the stars of "2*Kelp, 3*Bush" or "*/*".
_EMPHASIS = re.compile(
    r"(?<![\w*])(\*{1,3}|_{1,2})(?=[\w\[({+“\"])([^*_]{1,500})(?<=\S)\1(?![\w*])"
)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#[0-9]{2,5});")


def without_markup(text: str) -> str:
    """Return text as it would show: with real line breaks, and no tags or marks of emphasis."""
    if not _MAY_HOLD_MARKUP.search(text):
        return text
    plain = _STRUCK.sub("", _TAG.sub("", _BREAK.sub("\n", text)))
    for _ in range(2):  # bold around italics
        plain = _EMPHASIS.sub(r"\2", _FORUM_TAG.sub(r"\2", plain))
    plain = _ENTITY.sub(lambda found: html.unescape(found[0]).replace("\xa0", " "), plain)
    return text if plain == text else close_gaps(plain)
