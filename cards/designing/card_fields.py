"""The card form's fields: how each value is shown in a control, and read back from it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec
from django import forms

from cards.games.animalia.files.symbols import Symbols, cost_text
from cards.games.base import Game
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.format import Format
from engine.errors import InputError
from engine.schema import LARGEST_NUMBER, convert


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _lines(text: str) -> str:
    return "\n".join(text.splitlines()).strip()


def comma_separated(text: str, _: object = None) -> list[str]:
    return [word for part in text.split(",") if (word := part.strip())]


def _number(text: str, _: Format) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text) <= LARGEST_NUMBER):
        message = f"Give a whole number from 0 to {LARGEST_NUMBER}, or mark it unknown."
        raise InputError("invalid_request", message)
    return int(text)


def _name(text: str, _: Format) -> str:
    if not text:
        raise InputError("invalid_request", "A card needs a name.")
    return text


def _cost(text: str, card_format: Format) -> str:
    return cost_text(Symbols(card_format).cost(text)) if text else ""


def _yield(text: str, card_format: Format) -> dict[str, int]:
    return Symbols(card_format).yields(text) if text else {}


def _abilities(text: str, _: object = None) -> list[Any]:
    try:
        return msgspec.json.decode(text or "[]", type=list[Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError("invalid_request", "The abilities could not be read.") from error


def _same_abilities(text: str) -> str:
    """One spelling, so that a detail which was switched on and off again is no change."""
    try:
        abilities = convert(_abilities(text), tuple[Ability, ...], "")
    except InputError:
        return text
    return msgspec.json.encode(abilities).decode()


@dataclass(frozen=True)
class Kind:
    widget: Callable[[Game], forms.Widget] = lambda _: forms.TextInput()
    read: Callable[[str, Format], Any] = lambda text, _: text
    # Takes out what a browser or a stray space changes without the designer meaning it.
    tidy: Callable[[str], str] = _one_line
    # The value that says "known to have none". Without one, that mark is not offered.
    none: Any = None


def _menu(choices: dict[str, str]) -> forms.Select:
    return forms.Select(choices=[("", "Unknown"), *choices.items()])


def _digits(_: Game) -> forms.Widget:
    return forms.TextInput({"inputmode": "numeric"})


_TEXT = Kind(none="")
_LIST = Kind(read=comma_separated, none=[])
_NUMBER = Kind(_digits, _number)
_TICK = Kind(lambda _: forms.CheckboxInput(), lambda text, _: bool(text))
_YES_NO = {"Yes": True, "No": False}

KINDS: dict[str, Kind] = {
    "name": Kind(read=_name),
    "type": Kind(lambda game: _menu(dict(game.type_labels)), lambda text, _: text or None),
    "cost": Kind(read=_cost, none=""),
    "damage": _NUMBER,
    "defense": _NUMBER,
    "corpse_value": _NUMBER,
    "yield": Kind(read=_yield, none={}),
    "resource_types": _LIST,
    "basic": Kind(lambda _: _menu({w: w for w in _YES_NO}), lambda text, _: _YES_NO.get(text)),
    "keywords": _LIST,
    "family": _TEXT,
    "species": _TEXT,
    "traits": _LIST,
    "abilities": Kind(lambda _: forms.HiddenInput(), _abilities, _same_abilities, none=[]),
    "free_text": Kind(lambda _: forms.Textarea({"rows": 3}), tidy=_lines),
    "copy_limit": Kind(_digits, lambda text, format: _number(text, format) if text else None),
    "token": _TICK,
    "retired": _TICK,
}


def shown(game: Game, field: str, value: Any) -> str:
    """A value as its control holds it."""
    if value is None:
        return ""
    if KINDS[field] is _TICK:
        return "on" if value else ""
    if field == "abilities":
        return json.dumps(value)
    return value if isinstance(value, str) else game.describe(field, value)
