"""Animalia's card form: the controls of its special fields, and what it says of the rules.

The abilities travel as JSON in a hidden control, which the page's script edits with the menus of
`term_menus.py`.
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

import msgspec
from django import forms

from cards.draft.card_controls import (
    LIST,
    OPTIONAL_NUMBER,
    ControlKind,
    Editor,
    RulesPanel,
    control_kinds,
)
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.files.symbols import Symbols, cost_text
from cards.games.animalia.played import Played, played, token_summary
from cards.games.animalia.term_menus import vocabulary
from cards.games.animalia.tokens import token_index
from cards.plugins.game import Values
from cards.pools.resolved import PoolCard, ResolvedPool
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.definition import ANY_NUMBER, is_unstated
from engine.animalia.cards.filters import REFERENCE_SOURCES
from engine.animalia.cards.keywords import keywords_of
from engine.animalia.cards.reading import Origin
from engine.animalia.cards.terms import Scope, check_all
from engine.animalia.cards.wording import ability_text, tokens_made
from engine.core.errors import InputError
from engine.core.schema import PROPOSAL_MARK, DefinitionError, convert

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


def _settled(values: Values, texts: Mapping[str, str], origin: str) -> Values:
    """Add to the typed values what the designer says of the abilities.

    With nothing said, saving reads a changed wording.
    """
    if not origin:
        return values
    if origin not in get_args(Origin):
        raise InputError("invalid_request", "Say again how the abilities relate to the wording.")
    said = {"reading": {"by": origin}} if texts["free_text"].strip() else {}
    if origin == "reader":
        return {field: value for field, value in values.items() if field != "abilities"} | said
    if not (said or "free_text" in values):
        return values
    # Sent even if unchanged, since a changed or deleted wording would take them with it.
    abilities = values.get("abilities", _read_abilities(texts["abilities"])) or []
    if said and origin != "unchecked":
        # To vouch for a proposed ability is to adopt it. Otherwise the wording would drop it.
        abilities = [_adopted(ability) for ability in abilities]
    return values | {"abilities": abilities} | said


def _adopted(ability: object) -> object:
    if not isinstance(ability, dict):
        return ability
    return {field: value for field, value in ability.items() if field != "proposed"}


def _played(card: PoolCard, pool: ResolvedPool, saved: ResolvedPool) -> Values:
    report = played(card, pool)
    before = played(saved.cards[card.slug], saved) if card.slug in saved.cards else None
    own = before and before.by != "reader" and saved.cards[card.slug].record.values["abilities"]
    replaces_own = bool(own) and report.by == "reader"
    return {
        "report": report,
        "tokens": [
            (*token_summary(token), token.slug not in saved.cards) for token in report.tokens
        ],
        "described_by": _describing(card, saved),
        "replaces_own": replaces_own,
        "as_wording": "" if report.wording else _as_wording(card, report),
        "script": {
            "by": report.by,
            "replacesOwn": replaces_own,
            "passages": [(text, bool(unread)) for text, unread in report.passages],
            "abilities": card.record.values["abilities"] or [],
            "wordings": _ability_lines(card, report),
            "tokens": {token.slug: token.name for token in report.tokens},
        },
    }


def _describing(card: PoolCard, pool: ResolvedPool) -> list[PoolCard]:
    """Return the cards whose wording makes this token."""
    makers = token_index(pool).makers.get(card.slug, ()) if card.is_token else ()
    return [pool.cards[slug] for slug in makers if pool.cards[slug].record.values["free_text"]]


def _ability_lines(card: PoolCard, report: Played) -> list[str]:
    tokens = {token.slug: ANIMALIA.definition_of(token) for token in report.tokens}
    return [ability_text(one, tokens) for one in ANIMALIA.definition_of(card).abilities or ()]


def _as_wording(card: PoolCard, report: Played) -> str:
    """Return a card's generated abilities as a wording to edit, unless one is only a hint."""
    if is_unstated(ANIMALIA.definition_of(card).abilities):
        return ""
    return "\n".join(line.removesuffix(PROPOSAL_MARK) for line in _ability_lines(card, report))


def keyword_choices(pool: ResolvedPool) -> list[str]:
    return keywords_of(_format(pool))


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
        hint=lambda pool: (
            f"Empty means the format's {_format(pool).copy_limit}, and {ANY_NUMBER} any number."
        ),
    ),
}

_LEAD = ("name", "type", "free_text")

EDITOR = Editor(
    kinds={
        field: replace(kind, panel="lead") if field in _LEAD else kind
        for field, kind in control_kinds(ANIMALIA, _CONTROLS).items()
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
    rules=RulesPanel(
        template="games/animalia/editor_rules.html",
        report="games/animalia/editor_played.html",
        menus=lambda pool: {"vocabulary": vocabulary(pool), "keywords": keyword_choices(pool)},
        played=_played,
        wordings=wordings,
        settled=_settled,
    ),
)
