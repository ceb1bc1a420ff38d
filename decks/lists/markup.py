"""Takes off what chats, forums and word processors put around a line: bullets, emoji, fences."""

import re
import unicodedata

from decks.lists.lines import LONGEST_LINE

FENCE_MARK = re.compile("```|~~~")
FENCE = re.compile(r"^(?:```|~~~)(?:[a-z]*$)?|```$")
# The private-use characters are Word's bullets.
BULLET = re.compile(
    r"^(?:[-*+–—] |>+ |[-–—](?=[^\W\d])|[•·◦▪●○■‣⁃→☐☑✓✔\uf0a7\uf0b7] ?|\[[ xX]\] )+"
)
LINK = re.compile(r"\[([^\[\]]+)\]\(<?https?://[^()\s]*\)")
MARKS = re.compile(r"\*\*|__|`|\"|\[/?(?:[biu]|url|list|\*)(?:=[^\[\]]*)?\]")
# One letter between stars is a foil mark.
ITALICS = re.compile(r"(?<!\S)([*_])(?![a-zA-Z]\1|\s)([^*_]+)\1(?!\w)")

# A cross may cut a card, and the last one stands for a character that was lost.
CROSSES = "❌❎✖✗✘🚫⛔🗑"
MEANINGFUL = f"{CROSSES}´\ufffd"
SHORTCODE = re.compile(r"<a?:\w+:\d+>|(?<![^\s:]):(?:[a-z][\w+-]*|[+-]1|100):")
EMOTICON = re.compile(r"(?: (?:<3+|[:;=]-?[()DPp]|[xX]D|\^_?\^))+$")
KEYCAP = re.compile("([0-9])\ufe0f?\u20e3")
STRUCK_OUT = re.compile(r"~[^~]*\w[^~]*~")
STRUCK_LINE = re.compile(r"[^\w~#?/]*~~\w[^~]*(?<! )~~")
ANY_BULLET = re.compile(
    r"""^(?:
        (?:(?!//|;;)[^\w\s\#?]|_)+ \                    # any symbols before a space
      | (?![–—−±≈≤≥]\d)[^\w\x00-\x7f]\ ?                # most need none, but a sign does
      | [^\W\d][.)]?\ (?=\d+x?\ \D)                     # Word's o and Ø, and capitals
      | \(?(?:[a-z]|[ivx]{2,5})[.)]\                    # lettering
    )+""",
    re.X,
)
OPENING = re.compile(r"(?:<a?:\w+:\d+>|:[a-z][\w+-]*:|\d+[.)] |[^\w(\[\"“#]|_)+")
EMPHASISED = re.compile(
    r"(?:\W*(?:\*|_|\[[bu]\]).*(?:\*|_|\[/[bu]\])\W*|[\"“].*[\"”]|([^\w\s]).*\w.*\1\ufe0f?)"
)
SIGNED_COUNT = re.compile(r"([-–—−+*>=~.!$%&@^'ㆍ]*)\d+x? ")


def without_chat_markup(line: str) -> str:
    """Remove the bullets and formatting that chats, forums and word processors add.

    Nothing is left of a rule such as -----, or of a spreadsheet's empty row.
    """
    if len(line) <= LONGEST_LINE:
        line = MARKS.sub("", LINK.sub(r"\1", BULLET.sub("", line)))
        line = ITALICS.sub(r"\2", line)
    return " ".join(line.strip(" ,;|").split()) if line.strip(" -=_*~,;|:>—─") else ""


def without_symbols(text: str) -> str:
    """Remove emoji, and any symbols that serve as a bullet. A card's own name may hold either."""
    text = KEYCAP.sub(r"\1. ", SHORTCODE.sub(" ", EMOTICON.sub("", text))).replace("🔟", "10. ")
    if not text.isascii():
        text = "".join(map(_without_picture, text))
    if not STRUCK_OUT.search(text := " ".join(text.split())):
        text = ANY_BULLET.sub("", text)
    return without_chat_markup(text) if re.search(r"[^\W_]|\?", text) else ""


def _without_picture(char: str) -> str:
    category = unicodedata.category(char)
    if category == "No" and (number := unicodedata.numeric(char)).is_integer():
        return f"{number:.0f}. "  # ① may be a count or a numbering, as 1. may
    # Unassigned characters are the emoji that are newer than Python's tables.
    is_picture = category in ("So", "Sk", "Co", "Cf", "Cn", "Me") or char in "\ufe0e\ufe0fℹ"
    return " " if is_picture and char not in MEANINGFUL else char


def bullet_of(line: str) -> str:
    """Return the symbols that open a line. Emphasis and an e-mail's quoting are no bullet."""
    opening = OPENING.match(line.lstrip("> `"))
    return re.sub(r"[ \ufe0f]|[*_]+$", "", opening[0]) if opening else ""


def is_struck_out(line: str) -> bool:
    """Return whether a chat shows all of a line struck out, but for its bullet."""
    return len(line) <= LONGEST_LINE and STRUCK_LINE.fullmatch(line) is not None


def is_emphasised(line: str) -> bool:
    """Return whether a line has marks on both sides, as **Title** and 🐋 Title 🐋 have."""
    return len(line) <= LONGEST_LINE and EMPHASISED.fullmatch(line.lstrip("> ")) is not None


def without_shared_sign(lines: list[str]) -> list[str]:
    """Remove a sign that touches every count, as a bullet. Otherwise -4 is no count."""
    signs = [match[1] for line in lines if (match := SIGNED_COUNT.match(line))]
    if len(signs) < 2 or len(set(signs)) > 1 or not signs[0]:
        return lines
    return [line.removeprefix(signs[0]) if SIGNED_COUNT.match(line) else line for line in lines]


def without_fence(line: str) -> str:
    return FENCE.sub("", line).strip()


def fenced_lines(lines: list[str]) -> set[int]:
    """Return the indexes of the lines that a code fence holds or touches."""
    inside, fenced = False, set()
    for index, line in enumerate(lines):
        marks = len(FENCE_MARK.findall(line)) if line.strip("~") or len(line) == 3 else 0
        if inside or marks:
            fenced.add(index)
        inside ^= marks % 2 == 1
    return fenced


def unwrapped(text: str) -> str:
    """Return the text without a code fence that holds all of it."""
    first, _, rest = text.strip().partition("\n")
    is_wrapped = re.fullmatch("```[a-z]* *", first) and rest.endswith("```")
    return rest.removesuffix("```") if is_wrapped else text
