"""Makes the JSON of abilities at random. Many are invalid, for the caller to drop."""

from typing import get_args

from msgspec import inspect as shapes

from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.terms import CardType

ABILITY = shapes.type_info(Ability)
TYPES = [*(["animalia"] * 6), *(t for t in get_args(CardType) if t not in ("deckend", "trophy"))]
KEYWORDS = ["Hunt", "Ambush", "Swarm", "Fly", "Baby", "Prowl"]
TOKENS = ["plankton-biomass", "rat-token", "car", "penguin-chick"]
WORDS = {
    "yields": ["Small", "Aquatic", "Paragon"],
    "traits": ["Rat", "Fish"],
    "resource_type": ["Kelp"],
    "counter": ["Fat", "+1/+1", "−1/−1", "turn"],
    "cost": ["[Exhaust]", "[Exhaust] [Any]", "[Sacrifice This]", "[Exhaust] [Sacrifice This]"],
    **dict.fromkeys(("keywords", "loses"), KEYWORDS),
    **dict.fromkeys(("token", "tokens"), TOKENS),
    "no_evasion": ["Fly"],
}


def made_up(shape, field, random):
    if isinstance(shape, shapes.UnionType):
        options = [part for part in shape.types if not isinstance(part, shapes.NoneType)]
        return made_up(random.choice(options), field, random)
    if isinstance(shape, shapes.StructType):
        share = 0.07 if shape.tag is None and len(shape.fields) > 3 else 0.35
        fields = [f for f in shape.fields if f.required or random.random() < share]
        value = {f.encode_name: made_up(f.type, f.name, random) for f in fields}
        if any(f.name == "controller" for f in shape.fields):
            value["controller"] = random.choice(["you", "opponent", "any"])
        return value | ({shape.tag_field: shape.tag} if shape.tag else {})
    if isinstance(shape, shapes.VarTupleType):
        count = max(shape.min_length or 1, random.choice([1, 1, 2]))
        return [made_up(shape.item_type, field, random) for _ in range(count)]
    if isinstance(shape, shapes.LiteralType):
        return random.choice(shape.values)
    if isinstance(shape, shapes.IntType):
        return random.randint(max(shape.ge, -2), 2)
    if isinstance(shape, shapes.BoolType):
        return True
    return random.choice(WORDS.get(field, ["Pack"]))
