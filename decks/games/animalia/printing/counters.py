"""How Animalia's counters look."""

import re

from decks.printing.sheets.job import CounterLook
from engine.animalia.cards.effects import COUNTER_BONUSES

_COLOURS = {"Damage": "a52a2f", "Score": "30363a", "Fat": "a87800"}
_BONUS_COLOUR = "2a5f34"
_OTHER_COLOUR = "1f5c8c"


def counter_look(label: str) -> CounterLook:
    """`label` is such as "Fat", "+1/+1" or "Damage 5"."""
    fallback = _BONUS_COLOUR if label in COUNTER_BONUSES else _OTHER_COLOUR
    colour = _COLOURS.get(label.partition(" ")[0], fallback)
    if numbered := re.fullmatch(r"(.+) ([0-9]+)", label):
        return CounterLook(numbered[2], numbered[1], colour)
    if label.isalpha() and label in COUNTER_BONUSES:
        return CounterLook(label, "+{}/+{}".format(*COUNTER_BONUSES[label]), colour)
    return CounterLook(label[:1].upper() + label[1:], "", colour)
