"""Animalia's card files: their columns, and the many ways to write a cost."""

from cards.files.reading.dialect import CardFiles
from cards.games.animalia.files.card_types import is_heading
from cards.games.animalia.files.fields import COST_FIELDS
from cards.games.animalia.files.rows import AnimaliaRows

FILES = CardFiles(
    fields={
        "type": "Type",
        "cost": "Cost",
        "resource_cost": "Cost: the Resources",
        "diet": "Cost: the Diet",
        "damage": "Damage",
        "defense": "Defense",
        "stats": "Damage/Defense, as in 3/4",
        "corpse_value": "Corpse Value",
        "yield": "Yield",
        "keywords": "Keywords",
        "free_text": "Wording",
        "abilities": "Abilities, as JSON",
        "family": "Family",
        "species": "Species",
        "traits": "Traits",
        "resource_types": "Resource types",
        "basic": "Basic",
        "token": "Token",
        "copy_limit": "Copy limit",
    },
    synonyms={
        "cost": "costs invocationcost invokecost playcost requirement requirements "
        "invocationrequirement invocationrequirements costdiet",
        "resource_cost": "resourcecosts resources resourcerequirements",
        "diet": "food foodcost dietcost dietrequirements dietcolumns",
        "damage": "attack atk att dmg power attackdamage",
        "defense": "defence def toughness health hp",
        "stats": "statistics pt ad attackdefense attackdefence damagedefense damagedefence atkdef "
        "dmgdef powertoughness",
        "corpse_value": "corpse corpsevalues corpsepoints cv carcass carcassvalue carcasspoints",
        "yield": "yields foodyield yieldsymbols",
        "keywords": "keyword keywordabilities",
        "family": "swarmfamily",
        "traits": "trait subtype subtypes",
        "resource_types": "resourcetype provides produces",
        "basic": "isbasic",
        "token": "istoken",
        "copy_limit": "maxcopies decklimit",
    },
    reader=AnimaliaRows,
    exported=(
        *("type", "cost", "damage", "defense", "corpse_value", "yield", "keywords", "family"),
        *("species", "traits", "resource_types", "basic", "token", "copy_limit", "retired"),
        *("free_text", "text", "abilities"),
    ),
    is_heading=is_heading,
    pairs={"stats": ("damage", "defense")},
    several=(*COST_FIELDS, "yield", "keywords", "traits", "resource_types"),
    texts=("name", "family", "species", "free_text"),
    lists=("traits", "keywords", "resource_types"),
    numbers=frozenset({"damage", "defense", "corpse_value", "stats"}),
    telling=frozenset({*COST_FIELDS, "yield", "keywords"}),
    objects=frozenset({*COST_FIELDS, "yield", "keywords", "abilities"}),
    needed_for_play=(
        *("type", "cost", "damage", "defense", "corpse_value", "yield", "resource_types"),
    ),
)
