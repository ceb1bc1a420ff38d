"""Oceans' card form."""

from dataclasses import replace

from django import forms

from cards.draft.card_controls import LIST, TICK, WORDING, ControlKind, Editor, control_kinds
from cards.files.reading.spellings import Spellings
from cards.games.oceans import files, schema
from cards.games.oceans.catalog import OCEANS

_STAT = ControlKind(
    read=lambda text, _: files.read_stat(text) if text else None,
    can_be_unknown=False,
    size="narrow",
)
_CONTROLS = {
    "set": ControlKind(
        read=lambda text, _: text or None,
        suggestions=lambda pool: Spellings(pool, "set").words,
        size="wide",
    ),
    **dict.fromkeys(schema.STATS, _STAT),
    "icons": replace(
        LIST,
        read=lambda text, _: files.read_icons(text),
        can_be_unknown=False,
        suggestions=lambda _: schema.ICONS,
    ),
    "icon_notes": replace(
        WORDING,
        widget=forms.Textarea({"rows": 2}),
        read=lambda text, _: files.read_icon_notes(text),
        show=lambda notes: "\n".join(f"{icon}: {note}" for icon, note in notes.items()),
        panel="values",
    ),
    "retired": replace(TICK, size="wide"),
}
_FIRST = ("name", "type", "set", *schema.DEEP_NUMBERS, *schema.SCENARIO_RATINGS, *schema.STATS)

EDITOR = Editor(kinds=control_kinds(OCEANS, _CONTROLS, _FIRST), new_card={"type": "trait"})
