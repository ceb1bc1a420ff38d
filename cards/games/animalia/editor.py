"""Animalia's card form: the controls of its special fields, and the menus that build abilities.

The abilities travel as JSON in a hidden control. The page's script builds their menus from
`vocabulary`, which is read from the schema of the engine's terms.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from inspect import cleandoc
from typing import Any

import msgspec
from django import forms
from msgspec import inspect as shapes

from cards.draft.card_controls import LIST, OPTIONAL_NUMBER, ControlKind, Editor, control_kinds
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.files.symbols import Symbols, cost_text
from cards.pools.resolved import ResolvedPool
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.filters import REFERENCE_SOURCES
from engine.animalia.cards.keywords import EVASION_ANSWERS, keywords_of
from engine.animalia.cards.terms import Scope, check_all
from engine.animalia.cards.wording import ability_text, tokens_made
from engine.core.errors import InputError
from engine.core.schema import DefinitionError, convert

Control = dict[str, Any]

_format = ANIMALIA.format_of
_ANYWHERE = frozenset({*REFERENCE_SOURCES, "invocation"})


def _read_abilities(text: str, _: object = None) -> list[Any]:
    try:
        return msgspec.json.decode(text or "[]", type=list[Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError("invalid_request", "The abilities could not be read.") from error


def _normalized_abilities(text: str) -> str:
    """Respell abilities one way, so that a detail switched on and off again is no change."""
    try:
        abilities = convert(_read_abilities(text), tuple[Ability, ...], "")
    except InputError:
        return text
    return msgspec.json.encode(abilities).decode()


def wordings(typed: Mapping[str, str], pool: ResolvedPool) -> list[str]:
    try:
        abilities = _read_abilities(typed["abilities"])
    except InputError:
        return []
    return [_wording(raw, pool) for raw in abilities]


def _wording(raw: object, pool: ResolvedPool) -> str:
    """Word one ability on its own, so that an unfinished one does not blank the rest."""
    try:
        typed = convert([raw], tuple[Ability, ...], "")
        (ability,) = check_all(typed, Scope(_format(pool), _ANYWHERE), "")
    except DefinitionError:
        return ""
    made = (slug for slug in tokens_made(ability) if slug in pool.cards)
    return ability_text(ability, {slug: ANIMALIA.definition_of(pool.cards[slug]) for slug in made})


def vocabulary(pool: ResolvedPool) -> dict[str, Any]:
    """Return the control for a card's list of abilities, and the terms that it leads to."""
    builder = _MenuBuilder(pool)
    return {
        "abilities": builder.control(shapes.type_info(tuple[Ability, ...]), "abilities"),
        "terms": builder.terms,
    }


def keyword_choices(pool: ResolvedPool) -> list[str]:
    return keywords_of(_format(pool))


class _MenuBuilder:
    def __init__(self, pool: ResolvedPool) -> None:
        self.terms: dict[str, dict[str, Any]] = {}
        tokens = {
            card.slug: card.name
            for card in pool.cards.values()
            if card.is_token and card.record.values["type"] == "animalia"
        }
        # By field: the words that a text may be, which the schema cannot know.
        self._words: dict[str, dict[Any, str]] = {
            "token": tokens,
            "tokens": tokens,
            "yields": {word: word for word in _format(pool).yields},
            "resource_type": {word: word for word in _format(pool).resource_types},
            "no_evasion": {word: word for word in EVASION_ANSWERS},
        }

    def control(self, shape: shapes.Type, field: str) -> Control:
        match shape:
            case shapes.UnionType():
                return self._union(shape, field)
            case shapes.VarTupleType():
                return {"kind": "list", "item": self.control(shape.item_type, field)}
            case shapes.StructType():
                return _choice({}, [self._term(shape)])
            case shapes.LiteralType():
                return _choice({word: _spaced(str(word)) for word in shape.values}, [])
            case shapes.IntType():
                return {"kind": "number", "least": shape.ge, "most": shape.le}
            case shapes.BoolType():
                return {"kind": "flag"}
            case shapes.StrType():
                return _choice(self._words[field], []) if field in self._words else {"kind": "text"}
        raise TypeError(f"The form has no control for {shape}.")

    def _union(self, shape: shapes.UnionType, field: str) -> Control:
        given = [part for part in shape.types if not isinstance(part, shapes.NoneType)]
        parts = [self.control(part, field) for part in given]
        if parts == [{"kind": "flag"}]:
            return _choice({True: "yes", False: "no"}, [])
        if len(parts) == 1:
            return parts[0]
        words = {word: label for part in parts for word, label in part["words"]}
        return _choice(words, [term for part in parts for term in part["terms"]])

    def _term(self, shape: shapes.StructType) -> str:
        name = shape.cls.__name__
        if name not in self.terms:
            # Entered before its fields, because a filter can hold filters.
            self.terms[name] = {
                "label": _spaced(str(shape.tag or name)).capitalize(),
                "help": _plain(shape.cls.__doc__ or ""),
                "tag": {shape.tag_field: shape.tag} if shape.tag_field else {},
            }
            self.terms[name]["fields"] = [self._field(field) for field in shape.fields]
        return name

    def _field(self, field: shapes.Field) -> dict[str, Any]:
        has_default = field.default is not msgspec.NODEFAULT
        return {
            "name": field.encode_name,
            "label": _spaced(field.encode_name).capitalize(),
            "control": self.control(field.type, field.encode_name),
            "required": field.required,
            "default": msgspec.to_builtins(field.default) if has_default else None,
        }


def _choice(words: dict[Any, str], terms: list[str]) -> Control:
    return {"kind": "choice", "words": list(words.items()), "terms": terms}


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def _plain(docstring: str) -> str:
    """Return a term's docstring as help, with field names as the form labels them."""
    text = " ".join(cleandoc(docstring).split())
    return re.sub(r"`([^`]*)`", lambda match: f"“{_spaced(match[1])}”", text)


def _read_cost(text: str, pool: ResolvedPool) -> str:
    return cost_text(Symbols(_format(pool)).cost(text)) if text else ""


def _read_yield(text: str, pool: ResolvedPool) -> dict[str, int]:
    return Symbols(_format(pool)).yields(text) if text else {}


_WORDS = replace(LIST, is_checked_alone=True)
_CONTROLS = {
    "cost": replace(_WORDS, read=_read_cost, none=""),
    "yield": replace(
        _WORDS,
        read=_read_yield,
        none={},
        hint=lambda pool: f"As in Small, 2 Plankton. From: {', '.join(_format(pool).yields)}.",
    ),
    "resource_types": replace(
        _WORDS, size="", hint=lambda pool: f"From: {', '.join(_format(pool).resource_types)}."
    ),
    "keywords": replace(_WORDS, hint=lambda pool: f"From: {', '.join(keyword_choices(pool))}."),
    # In no panel: its controls are built by the page's script.
    "abilities": ControlKind(
        forms.HiddenInput(),
        _read_abilities,
        json.dumps,
        _normalized_abilities,
        [],
        panel="",
    ),
    "copy_limit": replace(
        OPTIONAL_NUMBER,
        panel="decks",
        hint=lambda pool: f"Empty means the format's {_format(pool).copy_limit}.",
    ),
}

EDITOR = Editor(
    kinds=control_kinds(ANIMALIA, _CONTROLS),
    new_card={"type": "animalia"},
    format_labels={
        "main_size": "Cards in the Main Deck",
        "alien_size": "Cards in the Alien Deck",
        "copy_limit": "Copies of a card",
        "hand_size": "Opening hand",
        "draws": "Draws a turn",
        "first_turn_draws": "Draws on the game’s first turn",
        "resource_plays": "Resources played a turn",
    },
    menus=lambda pool: {"vocabulary": vocabulary(pool), "keywords": keyword_choices(pool)},
    wordings=wordings,
)
