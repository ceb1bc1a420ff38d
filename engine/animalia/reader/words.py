"""Cuts typed text into words, and knows the ways that people spell a word."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

# Stands for a keyword of another game, before the text in brackets that defines it.
DEFINED = "§defined"
LINE, BULLET, OPEN_QUOTE, CLOSE_QUOTE = "\n", "•", "“", "”"

_AMOUNT = r"(?:[0-9]{1,9}|[xyz][0-9]?(?![a-z]))"
_PIECE = re.compile(
    rf"""[\[{{][^\[\]{{}}\n]{{1,40}}[\]}}]
    |(?<![^\W_])[+-]?{_AMOUNT}\ ?/\ ?[+-]?{_AMOUNT}
    |(?<![^\W_])[+-]{_AMOUNT}
    |</?(?:br\ ?/?|b|i|u|em|strong)>|\\n|\*\*
    |\bw/o\b|\bw/|\b(?:max|min|vs|opp|ea|addl)\.(?=\ \w)|\benv\.(?=,|\ (?-i:[a-z]))|[<>]=
    |(?<![^\W_])[0-9]{{1,9}}(?=\[|(?:x|pts?|dmg|def|cv)\b)
    |[^\W_]+(?:\xad[^\W_]+)*(?:'[^\W_]*)?
    |(?<=[^\W_])-(?=[^\W_])|--|->|=>|\n|\S""",
    re.VERBOSE | re.IGNORECASE,
)
# Each keeps its length, so that a word's place in the typed text is known.
_PLAIN = str.maketrans("’‘`´−–\r„\u2028\u00a0", "''''--\n“\n ")
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_REWRITTEN = {
    **{word: str(value) for value, word in enumerate(_NUMBERS.split())},
    **{"fifteen": "15", "twenty": "20", "thirty": "30", "forty": "40"},
    **dict.fromkeys(("can't", "cant"), "cannot"),
    **dict.fromkeys(("doesn't", "doesnt", "won't", "wont"), "does not"),
    **dict.fromkeys(("don't", "dont"), "do not"),
    **dict.fromkeys(("didn't", "didnt"), "did not"),
    **dict.fromkeys(("isn't", "isnt"), "is not"),
    **dict.fromkeys(("aren't", "arent"), "are not"),
    **dict.fromkeys(("wasn't", "wasnt"), "was not"),
    **dict.fromkeys(("weren't", "werent"), "were not"),
    **dict.fromkeys(("couldn't", "couldnt"), "cannot"),
    **dict.fromkeys(("hasn't", "haven't", "hasnt", "havent"), "have not"),
    **dict.fromkeys(("etb", "etbs"), "enters play"),
    **dict.fromkeys(("--", "-", "—"), "—"),
    **dict.fromkeys(("->", "=>", "→"), ":"),
    **dict.fromkeys(("↷", "⟳", "↻", "⤵", "[t]", "[tap]", "[↷]"), "[exhaust]"),
    **dict.fromkeys(("●", "◦", "▪", "*", "·"), BULLET),
    **{"it's": "it is", "that's": "that is", "there's": "there is", "you're": "you are"},
    **{"they're": "they are", "you've": "you have", "w/": "with", "w/o": "without", "&": "and"},
    **{"nontoken": "non token", "nonbasic": "non basic", "upto": "up to", "cv": "corpse value"},
    **{"!": ".", "~": "this", "cardname": "this", "ur": "your", "u": "you"},
    **{
        "theres": "there is",
        "thats": "that is",
        "til": "until",
        "untill": "until",
        "till": "until",
        "vs": "against",
    },
    **{"max.": "max", "min.": "min", "vs.": "against", "opp.": "opp", "ctrl": "control"},
    **{"1st": "first", "2nd": "second", "3rd": "third", "@": "at", "#": "the number"},
    **{"ctr": "counter", "ctrs": "counters", "<": "less than", ">": "more than"},
    **{"he's": "it is", "she's": "it is", "whoever's": "whoever is", "you'll": "you"},
    **dict.fromkeys(("≥", ">="), "at least"),
    **dict.fromkeys(("≤", "<="), "at most"),
    **dict.fromkeys(("ea", "ea."), "each"),
    **dict.fromkeys(("env", "env."), "environment"),
    **dict.fromkeys(("addl", "addl."), "additional"),
    **{"versus": "against", "whilst": "while", "upon": "on"},
    **{"†": "", "\ufe0f": "", "\u200b": "", "\ufeff": ""},
}

# The other words that may stand where the grammar has this one.
_SYNONYMS = {
    "a": "an",
    "is": "are",
    "was": "were",
    "have": "has",
    "do": "does",
    "go": "goes",
    "animalia": "animal creature minion",
    "zoo": "deck library",
    "zoowalker": "player",
    "opponent": "opp",
    "opposing": "enemy opponent opp",
    "exhaust": "tap",
    "exhausted": "tapped",
    "ready": "untap",
    "readied": "untapped refreshed",
    "damage": "dmg",
    "attack": "atk",
    "defense": "defence def",
    "invoke": "summon cast",
    "invoked": "summoned cast",
    "invocation": "summon",
    "sacrifice": "sac tribute",
    "sacrificed": "tributed",
    "cancelled": "canceled",
    "corpse": "carcass",
    "paragon": "apex",
    "afterward": "afterwards",
    "additional": "extra",
    "less": "fewer",
    "into": "onto",
    "when": "whenever",
    "than": "then",
    "put": "place",
    "create": "generate produce",
    "fewer": "less",
}
_UNINFLECTED = {"the", "its", "you", "your", "their", "this", "that"}


class Token(NamedTuple):
    """A word in the grammar's spelling, and where it stands in the typed text."""

    word: str
    start: int
    end: int


def forms(word: str) -> set[str]:
    """Return the spellings of a word: singular, plural, and its synonyms'."""
    found = {word, *_SYNONYMS.get(word, "").split()}
    if len(word) <= 2 or not word.isalpha() or word in _UNINFLECTED:
        return found
    return found | {plural for each in found for plural in plurals(each)}


def plurals(word: str) -> list[str]:
    if re.search(r"[^aeiou]y$", word):
        return [f"{word[:-1]}ies"]
    return [f"{word}es" if word.endswith(("s", "sh", "ch", "x")) else f"{word}s"]


def tokens_of(text: str) -> list[Token]:
    tokens: list[Token] = []
    plain = text.translate(_PLAIN)
    for match in _PIECE.finditer(plain):
        piece, (start, end) = unicodedata.normalize("NFKC", match[0]).casefold(), match.span()
        before, after = plain[start - 1 : start] if start else "", plain[end : end + 1]
        if piece == "-" and before.isalnum() and after.isalnum():
            continue
        if piece == '"':
            piece = OPEN_QUOTE if after.strip() and before in " \n(:“" else CLOSE_QUOTE
        tokens += [Token(word, start, end) for word in _words_of(piece)]
    return [token for token in _joined(tokens) if token.word]


def _words_of(piece: str) -> list[str]:
    if piece[0] in "[{" and len(piece) > 2:
        piece = f"[{'+'.join(part.strip() for part in piece[1:-1].split('+'))}]"
    if piece.startswith("<br") or piece == "\\n":
        return [LINE]
    if piece == "**" or (piece[0] == "<" and len(piece) > 2):
        return []
    piece = piece.replace("\xad", "") or piece
    if piece in _REWRITTEN:
        return _REWRITTEN[piece].split()
    if owner := re.fullmatch(r"(\w+)'s|(\w+s)'", piece):
        return [*_words_of(owner[1] or owner[2]), "'s"]
    return [piece if piece[0] == "[" else piece.replace(" ", "")]


def _joined(tokens: list[Token]) -> Iterator[Token]:
    """Join the pairs that are one word to the grammar."""
    pairs = {("can", "not"): "cannot", ("may", "not"): "cannot", ("ordinary", "discard"): "discard"}
    pairs |= {("special", "summon"): "summon"}
    skip = False
    for token, following in zip(tokens, [*tokens[1:], Token("", 0, 0)], strict=False):
        word = pairs.get((token.word, following.word))
        if not skip:
            yield Token(word, token.start, following.end) if word else token
        skip = bool(word) and not skip


@lru_cache(maxsize=65_536)
def words_of(name: str) -> tuple[str, ...]:
    """Return the words by which a text would mention a name."""
    return tuple(token.word for token in tokens_of(name) if token.word not in "().")
