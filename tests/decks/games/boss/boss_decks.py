from cards.plugins.registry import find_game
from cards.pools.layering import Base, CardStack, resolve_pool
from cards.pools.lookup import OpenRelease, open_release
from tests.decks.helpers import read as read_in

FIVE = ("Barracuda", "Green Turtle", "Hermit Crab", "Spinner Dolphin", "Swordfish")
FIFTEEN = "".join(f"3 {name}\n" for name in FIVE)
LEGAL = f"Boss\n1 Ancient Whale\n\n{FIFTEEN}"
ZONES = {
    "main": {name.lower().replace(" ", "-"): 3 for name in FIVE},
    "boss": {"ancient-whale": 1},
}


def read(text, release=None):
    return read_in(text, release or open_release("boss"))


def problems(text, release=None):
    return [(problem.code, problem.card) for problem in read(text, release).verdict.problems]


def animal(slug, habitat="Reef", **values):
    usual = {"type": "animal", "power": 1000, "endanger_level": 1, "keywords": []}
    return CardStack(slug, Base(usual | {"name": slug.title(), "habitat": habitat} | values))


def boss(slug, habitat="Reef", **values):
    return animal(slug, habitat, **{"type": "boss", "endanger_level": None} | values)


def release_of(*stacks, **numbers):
    game = find_game("boss")
    format_values = game.format_to_json(game.parse_format(numbers))
    return OpenRelease("boss", "test", resolve_pool(game, format_values, stacks))
