"""Oceans' field table, in the order of a card's page."""

from dataclasses import replace

from cards.plugins.fields import (
    FREE_TEXT,
    NAME,
    RETIRED,
    Choice,
    Number,
    Search,
    Special,
    Text,
    Words,
)

_DEEP = ("trait", "event", None)


def _icon_search(label: str, keys: str, example: str, more: str = "") -> Search:
    return Search(keys, example, f"The number on its {label} icon, or any.{more}")


def _stat(label: str, keys: str, example: str, more: str = "", columns: str = "") -> Special:
    """Return a field that holds a number, or else `?`, `x2` or `+2`."""
    return Special(
        label.lower(),
        label,
        optional=True,
        search=_icon_search(label, keys, example, more),
        columns=columns,
        hint="A number, ?, x2 or +2.",
        api_note="A number, or as printed: `?`, `x2` or `+2`.",
    )


def _rating(label: str, example: str) -> Number:
    name = label.lower()
    return Number(name, label, optional=True, search=_icon_search(label, name, example))


FIELDS = (
    NAME,
    Number(
        "version",
        "Version",
        optional=True,
        hint="Where several cards have this name.",
        api_note="From 1, where cards share a name.",
    ),
    Choice(
        "type",
        "Type",
        {"trait": "Deep trait", "event": "Deep event", "scenario": "Scenario"},
        search=Search("t type", "t:event", "Deep, or more narrowly trait or event; or scenario."),
        api_note="`trait`, `event` or `scenario`.",
    ),
    Number(
        "migrate",
        "Migrate",
        types=_DEEP,
        listed=True,
        search=Search("migrate m mig", "migrate>=4"),
        columns="migration migratenumber",
    ),
    Number(
        "resolution",
        "Resolution",
        types=_DEEP,
        listed=True,
        search=Search("resolution res number", "resolution:96"),
        columns="resolutionnumber resolutionorder",
    ),
    _stat("Forage", "forage", "forage:any"),
    _stat(
        "Attack",
        "attack atk",
        "attack:?",
        more=" ?, x2 and +2 are asked for as printed, and meet no comparison.",
    ),
    _stat("Defense", "defense def defence", "defense>=4", columns="defence"),
    _stat("Gain", "gain", "gain:x2"),
    _rating("Aggressive", "aggressive>=2"),
    _rating("Complex", "complex:4"),
    Words(
        "icons",
        "Icons",
        optional=True,
        search=Search(
            "icon i icons",
            "icon:defensive",
            "Has that icon, with or without a number. icon:arrow finds every kind of arrow.",
            label="Icon",
        ),
        columns="icon symbols",
    ),
    Special(
        "icon_notes",
        "Icon notes",
        lambda notes: ", ".join(f"{icon}: {note}" for icon, note in notes.items()),
        optional=True,
        hint="For an icon that does not always count, a line like “Defensive: when fed”.",
        api_note="By icon: when it counts.",
    ),
    Text(
        "set",
        "Set",
        listed=True,
        search=Search("set s", "set:kickstarter", "From that set."),
        columns="expansion setname",
    ),
    replace(FREE_TEXT, label="Text", api_note="The same as `text`."),
    replace(RETIRED, hint="Stays readable, marked as retired."),
)
