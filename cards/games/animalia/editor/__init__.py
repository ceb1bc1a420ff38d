"""Animalia's card form."""

import json
from dataclasses import replace

from django import forms

from cards.draft.pages import card_fields as kinds
from cards.draft.pages.card_fields import Editor, Kind
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.editor.abilities import read_abilities, same_abilities, wordings
from cards.games.animalia.editor.vocabulary import keyword_choices, vocabulary
from cards.games.animalia.files.symbols import Symbols, cost_text
from cards.pools.resolved import ResolvedPool

_YES_NO = {"Yes": True, "No": False}
_format = ANIMALIA.format_of


def _cost(text: str, pool: ResolvedPool) -> str:
    return cost_text(Symbols(_format(pool)).cost(text)) if text else ""


def _yield(text: str, pool: ResolvedPool) -> dict[str, int]:
    return Symbols(_format(pool)).yields(text) if text else {}


_WORDS = replace(kinds.LIST, is_checked_alone=True)

EDITOR = Editor(
    kinds={
        "name": kinds.NAME,
        "type": kinds.TYPE,
        "cost": replace(_WORDS, read=_cost, none="").hinted(
            "As in Kelp, Kelp, Small+Aquatic or 2[Kelp] [Small+Aquatic]."
        ),
        "damage": kinds.NUMBER,
        "defense": kinds.NUMBER,
        "corpse_value": kinds.NUMBER,
        "yield": replace(
            _WORDS,
            read=_yield,
            none={},
            hint=lambda pool: f"As in Small, 2 Plankton. From: {', '.join(_format(pool).yields)}.",
        ),
        "resource_types": replace(
            _WORDS, size="", hint=lambda pool: f"From: {', '.join(_format(pool).resource_types)}."
        ),
        "basic": Kind(
            lambda _: kinds.menu({word: word for word in _YES_NO}),
            lambda text, _: _YES_NO.get(text),
        ),
        "keywords": replace(_WORDS, hint=lambda pool: f"From: {', '.join(keyword_choices(pool))}."),
        "family": kinds.TEXT,
        "species": kinds.TEXT,
        "traits": kinds.LIST.hinted("With commas between them."),
        # In no panel: its controls are built by the page's script.
        "abilities": Kind(
            lambda _: forms.HiddenInput(), read_abilities, json.dumps, same_abilities, [], panel=""
        ),
        "free_text": kinds.WORDING.hinted(
            "Prints as typed, in place of the generated text, and switches off proposed "
            "abilities. The engine plays the abilities, never this text."
        ),
        "copy_limit": replace(
            kinds.OPTIONAL_NUMBER,
            panel="decks",
            hint=lambda pool: f"Empty means the format's {_format(pool).copy_limit}.",
        ),
        "token": kinds.TICK.hinted("Made in play, never put in a deck."),
        "retired": kinds.RETIRED,
    },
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
