"""Release 0.56 against a model-made reading of the rulebook and its quick guide.

In the tables, `?` is unknown, `-` is none, and a closing `+?` marks a value known only in part.
"""

import pytest

from cards.pools.shipped import shipped_pool

# cost | Damage | Defense | Corpse Value | Yield | keywords
ANIMALS = """
Antarctic Krill | 2[Kelp] | 1 | 1 | ? | Plankton, Plankton | ?
Apex Great White | ? | ? | ? | ? | ? | Hunt +?
Arctic Rabbit | ? | ? | ? | ? | ? | Burrow +?
Black Widow | 4[Insect] +? | 3 | 2 | ? | Insect, Paragon | Ambush, Burrow, Hunt, Neurotoxin
Blue Whale | 16[Plankton] | ? | ? | ? | Aquatic, Large +? | ?
Brown Bear | 3[Aquatic] +? | 5 | 5 | ? | Large, Paragon | ?
Brown Shrimp | ? | ? | ? | ? | ? | ?
Chinstrap | ? | ? | ? | ? | Aquatic, Bird +? | ?
Emperor Penguin | ? | ? | ? | ? | Aquatic, Bird +? | ?
Gentoo | ? | ? | ? | ? | Aquatic, Bird +? | ?
Giant Anteater | ? | ? | ? | ? | ? | ?
Great White Shark | 2[Large+Aquatic] +? | ? | ? | ? | ? | ?
Grey Wolf | ? | 5 | 5 | ? | ? | Pack Tactics +?
Grizzly Bear | [Large+Aquatic] 2[Aquatic] +? | ? | ? | ? | Paragon +? | ?
Herring | ? | 1 | 2 | ? | ? | Swarm +?
Humpback | 6[Plankton] 2[Small+Aquatic] | ? | ? | ? | Aquatic, Large +? | ?
Ice Krill | 2[Kelp] | 1 | 1 | ? | Plankton, Plankton | ?
King Penguin | ? | ? | ? | ? | Aquatic, Large +? | ?
Leopard Seal | 2[Any] 2[Small] | 3 | 5 | 3 | Aquatic, Large | Ambush, Dive
Male Seahorse | ? | ? | ? | ? | ? | ?
Minke | 6[Plankton] | ? | ? | ? | Aquatic, Large +? | ?
Moose | 4[Bush] 3[Tree] | ? | ? | ? | Huge, Large, Paragon | ?
Mosquito | ? | ? | ? | ? | ? | ?
Mountain Goat | 3[Bush] 2[Tree] | ? | ? | ? | ? | ?
Muskox | 3[Bush] 2[Tree] | 2 | 5 | ? | Large +? | Pack Tactics +?
North Pacific Krill | 2[Kelp] | 1 | 1 | ? | Plankton, Plankton | ?
Northern Krill | [Kelp] | 1 | 1 | ? | Plankton | ?
Orca | 2[Kelp] [Aquatic+Bird] [Aquatic] | ? | ? | ? | Aquatic, Large, Paragon | Dive, Hunt
Pacific Sardine | [Kelp] [Plankton] | 1 | 1 | ? | Aquatic, Small | Dive, Swarm
Platypus | ? | ? | ? | ? | ? | Ambush, Debilitating Venom 2 +?
Polar Bear | ? | ? | ? | ? | Paragon +? | Dive, Hunt +?
Polar Bear with Guns | ? | ? | ? | ? | Paragon +? | Dive, Hunt +?
Pufferfish | ? | ? | ? | ? | ? | Neurotoxin +?
Rabbit | ? | ? | ? | ? | ? | ?
Rat | ? | ? | ? | ? | ? | ?
Reef Shark | ? | ? | ? | ? | ? | Hunt +?
Reindeer | 3[Bush] [Tree] | ? | ? | ? | ? | ?
River Shrimp | ? | ? | ? | ? | ? | ?
Rockhopper | ? | ? | ? | ? | Aquatic, Bird +? | Swarm +?
Salmon | [Kelp] [Small+Aquatic] | ? | ? | ? | ? | ?
Sardine | ? | 1 | 1 | ? | ? | Swarm +?
Seal | 2[Small+Aquatic] | 3 | 4 | 3 | Aquatic, Large | Ambush
Siberian Tiger | ? | ? | ? | ? | Paragon +? | Prowl +?
Sniper Dragonfly | ? | 4 | 4 | ? | ? | Fly, Hunt +?
Tuna | ? | 4 | 3 | ? | Aquatic, Large +? | ?
Wood Frog | ? | ? | ? | ? | ? | ?
Zombie Beetle | ? | ? | ? | ? | Insect +? | ?
"""
# Damage | Defense | Corpse Value | Yield | keywords
TOKENS = """
Car | 5 | 5 | 1 | ? | ?
Experimental Wolf (Burrow) | 3 | 3 | 4 | Large | Burrow, Pack Tactics
Experimental Wolf (Dive) | 3 | 3 | 4 | Large | Dive, Pack Tactics
Experimental Wolf (Fly) | 3 | 3 | 4 | Large | Fly, Pack Tactics
Penguin Chick | 0 | 1 | 1 | Aquatic, Baby, Bird | Baby, Dive
Plankton Biomass | 0 | 1 | 0 | Plankton | Biomass
rabbit-token | 1 | 1 | 0 | Baby | Baby
rat-token | 1 | 1 | ? | Baby +? | Baby
Seahorse | 1 | 1 | 0 | Aquatic, Baby | Baby
"""
# cost | Resource types | Basic
RESOURCES = """
Bamboo | - | Bush, Tree | False
Bull Kelp | - | Kelp | False
Burning Tumbleweed | ? | Bush | False
Bush | - | Bush | True
Fungi | [Animalia] | Fungi | True
Kelp | - | Kelp | True
Oarweed | - | Kelp | False
Tree | - | Tree | True
"""
# type | cost
OTHERS = """
Advanced Taxidermy | alien | [Paragon]
Alien Deckend | deckend | [Paragon]
Alien Streets | environment | [Bush] [Tree]
Bird Flu | event | ?
Borrowed Burrow | habitat | ?
Breeding Program | alien | [Paragon] 2[Sacrifice Resource]
CAWP — California Wolf Project | alien | [Paragon] +?
Changing Conditions | event | [Bush] [Tree]
Crèche | ? | ?
Deep Sea | environment | ?
Desert | environment | ?
Foraging Harness | equipment | ?
Grown Conjecture | influence | ?
Grown's Theory of Evolution | influence | ?
Human Hunting Team | alien | [Paragon] [Sacrifice Resource]
Human with Camera | alien | [Paragon]
Invasive Species | ability | [Fungi] [Any]
Mangrove | environment | ?
Marsh | environment | ?
Paper Rewrite | alien | [Paragon]
Peer Review | instinct | [Fungi] [Any]
Petting Zoo | environment | ?
Rabies | event | ?
Research Program | event | 3[Any]
Rookery | habitat | ?
Tundra | environment | [Bush] [Tree]
Zoo | environment | ?
"""
BODY = ("damage", "defense", "corpse_value", "yield", "keywords")
TABLES = [
    (ANIMALS, ("cost", *BODY)),
    (TOKENS, BODY),
    (RESOURCES, ("cost", "resource_types", "basic")),
    (OTHERS, ("type", "cost")),
    ("Corpse Trophy | 1", ("corpse_value",)),
]
STATED = {
    name: dict(zip(fields, cells, strict=True))
    for table, fields in TABLES
    for name, *cells in (row.split(" | ") for row in table.strip().splitlines())
}

# Every number in each card's abilities, beyond a count of one, which goes without saying.
ABILITY_NUMBERS = {
    "Breeding Program": {"count": 2},
    "Chinstrap": {"damage": 1},
    "Crèche": {"exhaust_count": 2},
    "Deep Sea": {"damage": -1, "defense": -1},
    "Desert": {"defense": 1},
    "Emperor Penguin": {"defense": 1},
    "Foraging Harness": {"damage": 1},
    "Human Hunting Team": {"max_defense": 3, "max_value": 1},
    "Mangrove": {"defense": 1},
    "Marsh": {"corpse_value": 0},
    "Orca": {"damage": 1},
    "Paper Rewrite": {"count": 5},
    "Petting Zoo": {"max_damage": 2},
    "Rabbit": {"exhaust_count": 2},
    "rabbit-token": {"exhaust_count": 2},
    "Rat": {"count": 2},
    "rat-token": {"count": 2},
    "Rookery": {"defense": 1},
    "Tree": {"count": 3},
    "Tundra": {"damage": 1, "defense": 1},
    "Zoo": {"count": 3},
}


@pytest.fixture
def pool():
    return shipped_pool("animalia", "0.56")


def cell(card, field):
    if card.sources[field] == "unknown":
        return "?"
    value = card.record.values[field]
    if isinstance(value, dict):
        value = [name for name, units in value.items() for _ in range(units)]
    text = ", ".join(sorted(value)) if isinstance(value, list) else str(value)
    return (text or "-") + (" +?" if card.sources[field] == "partial" else "")


def numbers_in(value, field=None):
    if isinstance(value, dict):
        return {pair for key, part in value.items() for pair in numbers_in(part, key)}
    if isinstance(value, list):
        return {pair for part in value for pair in numbers_in(part)}
    return {(field, value)} if type(value) is int else set()


def test_the_tables_hold_each_card_once(pool):
    assert sorted(pool.find(name).slug for name in STATED) == sorted(pool.cards)


@pytest.mark.parametrize("name", STATED)
def test_a_card_has_the_stated_values_and_no_others(pool, name):
    card = pool.find(name)
    assert {field: cell(card, field) for field in STATED[name]} == STATED[name]
    assert numbers_in(card.record.values["abilities"]) == set(ABILITY_NUMBERS.get(name, {}).items())


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Kelp", "2[Kelp]:"),
        ("Bush", "2[Bush]:"),
        ("Fungi", "worth 1 "),
        ("Oarweed", "[Exhaust] [Kelp] [Sacrifice This]:"),
        ("Advanced Taxidermy", "2[Any]"),
        ("Giant Anteater", "+1/+1"),
        ("Apex Great White", "+2/+0"),
        ("Sniper Dragonfly", "+2/+0"),
    ],
)
def test_a_stated_price_or_bonus_is_printed(pool, name, words):
    assert words in pool.find(name).text


def test_an_ability_with_an_unstated_detail_is_partial(pool):
    assert {c.name for c in pool.cards.values() if c.sources.get("abilities") == "partial"} == {
        *("Apex Great White", "Brown Bear", "Brown Shrimp", "Humpback", "Minke", "Mountain Goat"),
        *("Rabies", "Salmon", "Sniper Dragonfly", "Tuna", "Wood Frog"),
    }


@pytest.mark.parametrize(
    ("used", "name"),
    [
        ("Advanced Taxidermy — Dr. Theodore Grown", "Advanced Taxidermy"),
        ("Beetle", "Zombie Beetle"),
        ("Breeding", "Breeding Program"),
        ("Camera", "Human with Camera"),
        ("CAWP", "CAWP — California Wolf Project"),
        ("Chick", "Penguin Chick"),
        ("Conjecture", "Grown Conjecture"),
        ("Emperor", "Emperor Penguin"),
        ("Frog", "Wood Frog"),
        ("Grizzly", "Grizzly Bear"),
        ("Hunting Team", "Human Hunting Team"),
        ("Kelp Plankton", "Plankton Biomass"),
        ("Paper Rewrite — Dr. Theodore Grown", "Paper Rewrite"),
        ("Streets", "Alien Streets"),
        ("Taxidermy", "Advanced Taxidermy"),
        ("Theory", "Grown's Theory of Evolution"),
        ("Tiger", "Siberian Tiger"),
    ],
)
def test_a_name_that_the_texts_use_finds_its_card(pool, used, name):
    assert pool.find(used).name == name


@pytest.mark.parametrize(
    "name", ["Bear", "Great White", "Krill", "Penguin", "Shark", "Shrimp", "Whale", "Wolf"]
)
def test_a_name_that_fits_several_cards_finds_none(pool, name):
    assert pool.find(name) is None
