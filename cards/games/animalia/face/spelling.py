"""Turns the signs that designers type in a wording into the notation that a face draws."""

import re

from cards.faces.fonts import missing_glyphs
from engine.animalia.cards.costs import ACTIVATION_SYMBOLS, SPECIAL_SYMBOLS
from engine.animalia.cards.format import Format

# Anything in brackets or braces, or one of Unicode's arrows and symbols.
_SIGN = re.compile(r"[\[{][^\[\]{}\n]{1,40}[\]}]|[\u2190-\u2bff]")
_LOOK_ALIKES = {
    **dict.fromkeys("◦▪‣⁃■□○◆", "•"),
    **dict.fromkeys("⇒➔➜⟶", "→"),
    **dict.fromkeys("⩾≧", "≥"),
    **dict.fromkeys("⩽≦", "≤"),
    **{"✕": "×", "′": "'", "″": '"', "\N{VARIATION SELECTOR-16}": ""},
    # The full-width forms of ASCII.
    **{chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)},
}


def respelled(wording: str, card_format: Format) -> str:
    """Write `↷`, `{T}` or `{kelp}` as their badges, and swap signs that no font has."""
    swaps = {ord(sign): _LOOK_ALIKES.get(sign, sign) for sign in missing_glyphs(wording)}
    return _SIGN.sub(lambda sign: _badge(sign[0], card_format), wording.translate(swaps))


def _badge(sign: str, card_format: Format) -> str:
    """Return the badge that the reader takes a sign for, or else the sign."""
    costs = (*SPECIAL_SYMBOLS, *ACTIVATION_SYMBOLS)
    usual = (*costs, *card_format.resource_types, *card_format.yields)
    if sign in (f"[{name}]" for name in usual):
        return sign
    # The grammar is slow to load, and most faces do without it.
    from engine.animalia.reader.lexicon import Lexicon
    from engine.animalia.reader.words import words_of

    read = "".join(words_of(sign))
    if not read.startswith("["):
        return sign
    lexicon, by_word = Lexicon((), card_format), {name.casefold(): name for name in usual}
    names = []
    for word in read[1:-1].split("+"):
        found = (*lexicon.yields.at([word], 0), *lexicon.resource_types.at([word], 0))
        names.append(by_word.get(word) or next((name for _, name, _ in found), ""))
    return f"[{'+'.join(names)}]" if all(names) else sign
