from msgspec.structs import replace

from decks.games.animalia.analysis.advice import advise
from engine.animalia.cards.definition import parse_definition
from tests.decks.games.animalia.analysis.random_decks import playtest, pool_of

ANIMAL = {"type": "animalia", "damage": 1, "defense": 1, "corpse_value": 1, "yield": {}}
ANIMAL |= {"keywords": [], "family": "", "species": ""}


def deck(text):
    """`deck("kelp*9 orca")` is nine Kelp and one Orca."""
    entries = (word.partition("*") for word in text.split())
    return {slug: int(count or 1) for slug, _, count in entries}


def advice_on(text, pool=None):
    return {(one.code, one.card): one for one in advise(deck(text), pool or playtest())}


def cards_with(code, text, pool=None):
    return {card for found, card in advice_on(text, pool) if found == code}


def card(slug, **values):
    plain = {"slug": slug, "name": slug.title(), "cost": "", "traits": [], "abilities": []}
    return parse_definition(plain | values, playtest().format)


def animal(slug, yields=None, **values):
    return card(slug, **ANIMAL | {"yield": yields or {}} | values)


def pool_with(*cards, **changes):
    """The playtest cards and these, all as stated values. `changes` are by slug."""
    shipped = (one.definition for one in playtest().cards.values())
    return pool_of([*(replace(one, **changes.get(one.slug, {})) for one in shipped), *cards])
