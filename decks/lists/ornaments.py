"""What chats, forums and word processors put around a line."""

import re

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


def without_ornaments(line: str) -> str:
    """Nothing is left of a rule such as -----, or of a spreadsheet's empty row."""
    if len(line) <= LONGEST_LINE:
        line = MARKS.sub("", LINK.sub(r"\1", BULLET.sub("", line)))
        line = ITALICS.sub(r"\2", line)
    return " ".join(line.strip(" ,;|").split()) if line.strip(" -=_*~,;|:>—─") else ""


def without_fence(line: str) -> str:
    return FENCE.sub("", line).strip()


def fenced_lines(lines: list[str]) -> set[int]:
    """The indexes of the lines that a code fence holds or touches."""
    inside, fenced = False, set()
    for index, line in enumerate(lines):
        marks = len(FENCE_MARK.findall(line)) if line.strip("~") or len(line) == 3 else 0
        if inside or marks:
            fenced.add(index)
        inside ^= marks % 2 == 1
    return fenced


def unwrapped(text: str) -> str:
    """The text without a code fence that holds all of it."""
    first, _, rest = text.strip().partition("\n")
    is_wrapped = re.fullmatch("```[a-z]* *", first) and rest.endswith("```")
    return rest.removesuffix("```") if is_wrapped else text
