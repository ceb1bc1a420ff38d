"""Works out the conditional formatting that strikes out cut rows, which a file saves as a formula.

People also strike out what is done, printed or bought. So a rule counts only if its own words, or
the header of the column that it tests, say that the row is cut.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cards.tabular.cells import is_blank

_TEST = re.compile(
    r"(?P<not>NOT\()?\$(?P<column>[A-Z]{1,3})(?P<row>\d{1,7})(?(not)\))"
    r'(?: ?(?P<sign>=|<>) ?(?:"(?P<text>[^"]*)"|(?P<box>TRUE|FALSE|[01])(?:\(\))?))?'
)
CUT = re.compile(
    r"\W*(?:is )?(?:cut|removed?|deleted?|drop(?:ped)?|scrap(?:ped)?|reject(?:ed)?"
    r"|obsolete|deprecated|skip(?:ped)?|excluded?|cancell?ed|shelved|disabled)\W*",
    re.IGNORECASE,
)
_KEPT = re.compile(r"\W*(?:keep|active|enabled|included?|in (?:set|deck|use))\W*", re.IGNORECASE)
_BOXES = {"true": "1", "false": "0"}


class RowTest(NamedTuple):
    """A formula that compares one cell of each row with a value, such as `$D2="Cut"`."""

    letters: str
    # In lower case, and 1 or 0 for a checkbox.
    value: str
    is_equal: bool

    @property
    def names_a_cut(self) -> bool:
        return bool(CUT.fullmatch(self.value))

    def holds(self, cell: object) -> bool:
        text = str(cell).lower()
        given = "0" if not text and self.value == "0" else _BOXES.get(text, text)
        return (given == self.value) == self.is_equal

    def marks_cuts(self, header: Sequence[object]) -> bool:
        """Return whether the rule is about cutting. `header` is the cells above its range."""
        if self.names_a_cut:
            return self.is_equal
        is_off = is_blank(self.value) or self.value in ("0", "no", "n")
        label = _KEPT if is_off == self.is_equal else CUT
        return any(label.fullmatch(str(cell)[:40]) for cell in header)


def parse_row_test(formula: str, top: int) -> RowTest | None:
    """Parse a rule's formula, which is written for row `top`. Return None for any other kind."""
    found = _TEST.fullmatch(formula[:200])
    if not found or int(found["row"]) != top:
        return None
    value = (found["box"] or "1" if found["text"] is None else found["text"]).lower()
    is_equal = (found["sign"] == "<>") == bool(found["not"])
    return RowTest(found["column"], _BOXES.get(value, value), is_equal)
