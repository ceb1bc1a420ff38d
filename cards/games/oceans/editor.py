"""Oceans' card form."""

from dataclasses import replace

from django import forms

from cards.draft.pages import card_fields as kinds
from cards.draft.pages.card_fields import Editor, Kind
from cards.games.oceans import files, schema
from cards.pools.resolved import ResolvedPool


def _sets(pool: ResolvedPool) -> list[str]:
    return sorted({card.record.values["set"] for card in pool.cards.values()} - {None})


_STAT = Kind(
    read=lambda text, _: files.read_stat(text) if text else None,
    can_be_unknown=False,
    hint=lambda _: "A number, ?, x2 or +2.",
    size="narrow",
)

EDITOR = Editor(
    kinds={
        "name": kinds.NAME,
        "type": kinds.TYPE,
        "set": Kind(read=lambda text, _: text or None, suggestions=_sets, size="wide"),
        **dict.fromkeys(schema.DEEP_NUMBERS, kinds.NUMBER),
        **dict.fromkeys(schema.SCENARIO_RATINGS, kinds.OPTIONAL_NUMBER),
        **dict.fromkeys(schema.STATS, _STAT),
        "version": kinds.OPTIONAL_NUMBER.hinted("Where several cards have this name."),
        "icons": replace(
            kinds.LIST,
            read=lambda text, _: files.read_icons(text),
            can_be_unknown=False,
            suggestions=lambda _: schema.ICONS,
        ),
        "icon_notes": replace(
            kinds.WORDING,
            widget=lambda _: forms.Textarea({"rows": 2}),
            read=lambda text, _: files.read_icon_notes(text),
            show=lambda notes: "\n".join(f"{icon}: {note}" for icon, note in notes.items()),
            panel="values",
        ).hinted("For an icon that does not always count, a line like “Defensive: when fed”."),
        "free_text": kinds.WORDING,
        "retired": replace(kinds.TICK, size="wide").hinted("Stays readable, marked as retired."),
    },
    new_card={"type": "trait"},
)
