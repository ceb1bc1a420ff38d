"""Defines an export's extras, which are other names, printings and rulings, and where they go."""

import datetime
import re
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

# The first header of every tab of extras. No sheet of cards has it.
FOR_CARD = "for_card"
# In a tab, the date of a ruling that came from a reference guide.
FROM_GUIDE = "guide"
# A terminal would obey these.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


class NameEntry(Struct, frozen=True, forbid_unknown_fields=True):
    card: str
    name: str
    language: str = ""

    def __str__(self) -> str:
        return f"Other name “{self.name}”" + (f" ({self.language})" if self.language else "")


class PrintingEntry(Struct, frozen=True, forbid_unknown_fields=True):
    card: str
    set_code: str
    number: str
    name: str = ""

    def __str__(self) -> str:
        return f"Printing {self.set_code} {self.number}" + (
            f", as “{self.name}”" if self.name else ""
        )


class RulingEntry(Struct, frozen=True, forbid_unknown_fields=True):
    card: str
    # None for one from a reference guide.
    date: datetime.date | None
    kind: Literal["clarification", "erratum"]
    text: str

    def __str__(self) -> str:
        text = " ".join(_CONTROL.sub(" ", self.text).split())
        return f"{self.kind.capitalize()} of {self.date or 'the guide'}: {text}"


Extra: TypeAlias = NameEntry | PrintingEntry | RulingEntry


class Listing(NamedTuple):
    """One kind of extra, with its member in JSON and its tab in a workbook."""

    entry: type[Extra]
    member: str
    title: str
    # One for each field of the entry.
    headers: tuple[str, ...]
    # The header by which the tab is known, whatever its title.
    telling: str


NAMES = Listing(
    NameEntry, "other_names", "Other names", (FOR_CARD, "other_name", "language"), "other_name"
)
PRINTINGS = Listing(
    PrintingEntry,
    "printings",
    "Printings",
    (FOR_CARD, "set_code", "number", "printed_name"),
    "set_code",
)
RULINGS = Listing(RulingEntry, "rulings", "Rulings", (FOR_CARD, "date", "kind", "ruling"), "ruling")
LISTINGS = (NAMES, PRINTINGS, RULINGS)
