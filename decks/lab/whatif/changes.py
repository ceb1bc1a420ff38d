"""Reads a change in words, such as "Orca: damage = 6", and applies it to a pool in memory.

Only the sentence is read here. Its value goes to the importer's readers, like a cell.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from operator import methodcaller

import msgspec

from cards.draft.editing.checks import checked_values
from cards.files.reading.cells import read_flag, read_number
from cards.plugins.game import Game, Values
from cards.plugins.registry import READERS
from cards.pools.layering import CardStack, PresentNames, flatten
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import CardRecord, PoolCard, ResolvedPool
from cards.tabular.sheets import header_key
from decks.lab.core.interface import LABS
from decks.lab.core.tried_cards import pool_with
from decks.lab.whatif.verbs import Verbs, absolute, field_named
from engine.core.errors import InputError
from engine.core.schema import DefinitionError

_LINK = r"(?:\s*(?:[=:→]|->)\s*|\s+(?:(?:at|is|of|to|becomes)\s+)?)"
_SWITCHES = {"on": "yes", "off": "no"}
_RULE = re.compile(
    rf"(?:the\s+)?(?P<rule>[a-z_ -]+?){_LINK}(?P<value>[-+]?\d\S*|on|off|yes|no|true|false)",
    re.IGNORECASE,
)
_AFTER_A_FIELD = re.compile(_LINK, re.IGNORECASE)
_AFTER_A_NAME = re.compile(r"(?:['’]s)?(?:\s*:\s*|\s+)")
_LONGEST_NAME = 200
_LONGEST_FIELD = 30
Predicate = Callable[[Verbs], Values]
# The source of a value that is only being tried.
UNSAVED = "unsaved"


@dataclass(frozen=True)
class UnsavedChange:
    """New values for fields of one card or, without a card, for the format's numbers."""

    card: str | None
    values: Values


def read_change(sentence: str, release: OpenRelease) -> UnsavedChange:
    text, pool = " ".join(sentence.split()).removesuffix("."), release.pool
    if values := _rule(text, pool):
        return UnsavedChange(None, values)
    readings, verbs = list(_readings(text, pool.game)), LABS.of(pool.game).verbs
    # The longest name first, since a name may end in a word like "Power".
    for name, predicate in reversed(readings):
        if card := pool.find(name):
            return UnsavedChange(card.slug, predicate(verbs(card, pool)))
    if readings:
        raise release.no_such_card(readings[0][0])
    examples = ", ".join(f"“{example}”" for example in verbs.examples)
    raise InputError("unreadable_change", f"This is no change that can be read. Try {examples}.")


def _rule(text: str, pool: ResolvedPool) -> Values | None:
    if len(text) > _LONGEST_NAME or not (said := _RULE.fullmatch(text)):
        return None
    key, value = header_key(said["rule"]), said["value"]
    for rule, words in LABS.of(pool.game).verbs.rules.items():
        if key in (header_key(rule), *words.split()):
            if isinstance(pool.format_values[rule], bool):
                return {rule: read_flag(_SWITCHES.get(value.lower(), value))}
            return {rule: read_number(absolute(value))}
    return None


def _readings(text: str, game: Game) -> Iterator[tuple[str, Predicate]]:
    for gap in _AFTER_A_NAME.finditer(text, 1, _LONGEST_NAME):
        if predicate := _predicate(text[gap.end() :], game):
            yield text[: gap.start()], predicate


def _predicate(text: str, game: Game) -> Predicate | None:
    for verb in LABS.of(game).verbs.words:
        if text[: len(verb) + 1].lower() == f"{verb} ":
            return methodcaller("say", verb, text[len(verb) + 1 :])
    for gap in reversed(list(_AFTER_A_FIELD.finditer(text, 1, _LONGEST_FIELD))):
        if (field := field_named(text[: gap.start()], game)) and text[gap.end() :]:
            return methodcaller("set", field, text[gap.end() :])
    return None


def with_change(release: OpenRelease, change: UnsavedChange) -> OpenRelease:
    """Return the release with a change applied in memory. Nothing is written to the catalog."""
    pool = release.pool
    if change.card is None:
        _check_rules(pool, change.values)
        return replace(release, pool=pool_with(pool, [], pool.format_values | change.values))
    card = release.card(change.card)
    try:
        values = checked_values(pool.game, card.slug, change.values)
        if reader := READERS.find(pool.game):
            values, tokens = reader.on_try(card, values, pool, UNSAVED)
            pool = _with_new_cards(pool, tokens)
        record = _record(card, values, pool)
    except DefinitionError as error:
        raise InputError(error.code, f"{card.name}: {error.reason}") from None
    return replace(release, pool=pool_with(pool, [record], pool.format_values))


def _with_new_cards(pool: ResolvedPool, stacks: list[CardStack]) -> ResolvedPool:
    if not stacks:
        return pool
    cards = [flatten(pool.game, stack) for stack in stacks]
    definitions = {slug: card.definition for slug, card in pool.cards.items() if card.is_token}
    definitions |= {card.stack.slug: card.parse(pool.format) for card in cards}
    names = PresentNames(pool.cards.values())
    return pool_with(pool, [card.record(definitions, names) for card in cards], pool.format_values)


def _check_rules(pool: ResolvedPool, values: Values) -> None:
    try:
        pool.game.check_format(pool.game.parse_format(pool.format_values | values))
    except DefinitionError as error:
        raise InputError(error.code, error.reason) from None


def _record(card: PoolCard, values: Values, pool: ResolvedPool) -> CardRecord:
    game, old = pool.game, card.record
    definition = game.parse_definition(old.values | values, pool.format)
    new = game.definition_to_json(definition)
    made = {s: pool.cards[s].definition for s in game.references(new) if s in pool.cards}
    game.check_references(definition, list(made.values()))
    moved = (
        field for field in values if field in game.fields and new[field] != old.values.get(field)
    )
    sources = old.sources | dict.fromkeys(moved, UNSAVED)
    text = game.wording(definition, made | {card.slug: definition})
    played = game.played_text_to_store(definition, made | {card.slug: definition})
    return msgspec.structs.replace(old, values=new, text=text, sources=sources, played_text=played)
