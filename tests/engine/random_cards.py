"""Makes valid cards at random from the whole vocabulary, by following the terms' own fields."""

from functools import cache
from random import Random
from typing import get_args

from msgspec import inspect as shapes
from msgspec import to_builtins
from msgspec.structs import replace

from engine.animalia.cards import abilities as kinds
from engine.animalia.cards import effects as fx
from engine.animalia.cards import statics
from engine.animalia.cards.definition import parse_definition
from engine.animalia.cards.filters import Comparison, Filter, Reference, Selection, top_of
from engine.animalia.cards.placement import references_of, why_not_placed
from engine.animalia.cards.terms import CardType, Scope, Term, terms_in
from engine.animalia.reader.binding.context import could_be_this
from engine.core.schema import DefinitionError
from tests.engine.shipped import playtest_pool

TYPES = [
    *["animalia"] * 9,
    *["instinct", "event"] * 2,
    *(t for t in get_args(CardType) if t not in ("deckend", "trophy")),
]
COSTS = ["", "", "", "[Any]", "[Blood] [Small]", "[Corpse]", "[Animalia]", "[Sacrifice Resource]"]
COSTS += ["[Kelp]", "[Small]", "2[Kelp]"]
KEYWORDS = ["Hunt", "Hunt", "Ambush", "Swarm", "Fly", "Baby", "Prowl", "Neurotoxin", "Pack Tactics"]
TOKENS = ["plankton-biomass", "rat-token", "car", "penguin-chick"]
FAMILIES = ["Penguin", "Whale"]
TRAITS = ["Rat", "Fish"]
YIELDS = ["Small", "Small", "Aquatic", "Paragon"]
WORDS = {
    **dict.fromkeys(("yields", "extra_yields", "loses_yields"), YIELDS),
    **dict.fromkeys(("keywords", "loses"), KEYWORDS),
    **dict.fromkeys(("token", "tokens"), TOKENS),
    "traits": TRAITS,
    **dict.fromkeys(("family", "families"), FAMILIES),
    "kind": [*FAMILIES, *TRAITS],
    "name": ["Kelp", "Plankton Biomass"],
    "resource_type": ["Kelp"],
    "costing": ["Kelp", "Blood", "Small"],
    "counter": ["Fat", "+1/+1", "+1/+1", "−1/−1", "turn"],
    "cost": ["[Exhaust]", "[Exhaust] [Any]", "[Sacrifice This]", "[Exhaust] [Sacrifice This]"],
    "no_evasion": ["Fly"],
    "plus": ["[Any]", "[Kelp]", "2[Corpse]"],
    "mark": ["Infested"],
}
WORDS["cost"] += ["[Kelp]", "[Any]", "[Blood]", "[Small]", "[Corpse]"]
# How much likelier than others a term is. Those with many forms or a narrow place need more.
WEIGHTS = {
    "triggered": 14,
    "effect": 20,
    "reaction": 20,
    "response": 8,
    "activated": 5,
    "static": 5,
    "cancel": 12,
    **dict.fromkeys(("move", "pause", "done", "that_much"), 3),
    **dict.fromkeys(("invoke", "attach", "redirect", "end_attack", "swap"), 4),
    "win": 0.1,
    "unstated": 0,
}
# The chance that each optional field is given.
SHARES = {Filter: 0.035, statics.Static: 0.11}
USUAL_SHARE = 0.25
# These decide what the other fields may refer to.
LEADING_FIELDS = ("when", "affects", "price")
DEEPEST = 5
TRIES = 12


def made_up(shape, field, scope, depth, random):
    """Return a value of that shape, or raise DefinitionError."""
    match shape:
        case shapes.UnionType():
            return one_of(shape.types, field, scope, depth, random)
        case shapes.StructType():
            return term(shape, field, scope, depth, random)
        case shapes.VarTupleType():
            most = 3 if field == "effects" and depth < 2 else 2
            items = []
            for _ in range(max(shape.min_length or 1, random.choice([1, 1, 2, most]))):
                items.append(made_up(shape.item_type, field, scope, depth, random))
                if isinstance(items[-1], Term):
                    scope = scope.with_references(*items[-1].introduces())
            return tuple(dict.fromkeys(items)) if isinstance(items[0], str) else tuple(items)
        case shapes.LiteralType() if set(shape.values) == set(get_args(Reference)):
            return random.choice([v for v in shape.values if v in scope.references] or ["self"])
        case shapes.LiteralType():
            return random.choice(shape.values)
        case shapes.IntType():
            return random.randint(max(shape.ge, -2), 3)
        case shapes.BoolType():
            return field not in ("basic", "token") or random.random() < 0.5
    return random.choice(WORDS[field])


def one_of(options, field, scope, depth, random):
    weights = [weight(option, depth) for option in options]
    for _ in range(TRIES):
        try:
            return made_up(random.choices(options, weights)[0], field, scope, depth, random)
        except DefinitionError:
            continue
    raise DefinitionError(field, "nothing fits here.")


def weight(shape, depth):
    if not isinstance(shape, shapes.StructType):
        return {shapes.NoneType: 0, shapes.IntType: 10}.get(type(shape), 1)
    if issubclass(shape.cls, kinds.Compound | kinds.Grant | kinds.Establish):
        return 2.5 if depth < 3 else 0
    return 2 if shape.cls is Selection else WEIGHTS.get(shape.tag, 1)


def term(shape, field, scope, depth, random):
    """Try several times, or the terms that are seldom valid would be crowded out."""
    for _ in range(TRIES if depth <= DEEPEST + 3 else 0):
        try:
            return attempt(shape, field, scope, depth + 1, random)
        except DefinitionError:
            continue
    raise DefinitionError(field, "this term does not fit here.")


def attempt(shape, name, outer, depth, random):
    cls = shape.cls
    share = SHARES.get(cls, USUAL_SHARE) * (depth <= DEEPEST)
    values = {f.name: () for f in shape.fields if f.required}
    wanted = [f for f in shape.fields if f.required or random.random() < share]
    if cls is Selection:
        if random.random() < 0.08:
            top = top_of(random.choice(["you", "opponent"]))
            return Selection(choose=top, pick="top", count=random.randint(1, 4))
        if random.random() < 0.04:
            total = Comparison(stat="corpse_value", relation="at_most", value=3)
            cards = made_up(shapes.type_info(Filter), "choose", outer, depth, random)
            return Selection(choose=cards, count=2, up_to=True, total=total).checked(outer, name)
        unwanted = random.choice(["all", "all", "choose"])
        is_given = {"choose": True, "all": True, "total": False, unwanted: False}
        wanted = [f for f in shape.fields if is_given.get(f.name, f in wanted)]
    for field in sorted(wanted, key=lambda f: f.name not in LEADING_FIELDS):
        if field.name != "proposed":
            scope = outer if field.name == "when" else cls(**values).scope_within(outer)
            scope = cls(**values).scope_of(field.name, scope)
            values[field.name] = made_up(field.type, field.name, scope, depth, random)
    if cls is Filter:
        values = likely_to_match(outer, random) | values
    made = cls(**values)
    return made.checked(made.scope_within(outer), f"ability.{name}")


def likely_to_match(scope, random):
    values = {"controller": random.choice(["you", "opponent", "any"])}
    if random.random() < 0.25:
        values["type"] = random.choice(["card", "card", "resource"])
    if random.random() < 0.25:
        earlier = [name for name in ("looked", "affected", "drawn") if name in scope.references]
        values["among"] = random.choice(["hand", "discard", "corpses", "aside", *earlier * 3])
    return values


@cache
def ability_shape():
    return shapes.type_info(kinds.Ability)


def prepared(ability):
    """Have an ability name or set aside what its filters ask for, or they would fit no card."""
    kinds_named = sorted({getattr(term, "chosen", None) or "" for term in terms_in(ability)} - {""})
    if not hasattr(ability, "effects"):
        return ability
    first = [fx.Name(what=it) for it in kinds_named]
    if any(getattr(term, "among", "") == "aside" for term in terms_in(ability)):
        top = Selection(choose=top_of("you"), pick="top", count=2)
        first.append(fx.SetAside(target=top, face_down=len(ability.effects) > 1))
    return replace(ability, effects=(*first, *ability.effects))


def random_ability(card_type, others, random):
    scope = Scope(playtest_pool().format, references_of(card_type, others))
    while True:
        ability = made_up(ability_shape(), "abilities", scope, 0, random)
        ability = prepared(ability)
        if not why_not_placed(card_type, (*others, ability), len(others)):
            return ability


def random_card(slug, random):
    """Return a playable card with one or two abilities. Its tokens are shipped ones."""
    raw = {"slug": slug, "name": slug, "type": random.choice(TYPES), "cost": random.choice(COSTS)}
    if raw["type"] == "animalia":
        raw |= {field: random.randint(1, 3) for field in ("damage", "defense", "corpse_value")}
        raw |= {"keywords": random.sample(KEYWORDS, 2), "yield": {random.choice(YIELDS): 1}}
        raw |= {"family": random.choice(FAMILIES), "traits": [random.choice(TRAITS)]}
    elif raw["type"] == "resource":
        raw |= {"resource_types": ["Kelp"], "basic": False}
    while True:
        abilities = ()
        for _ in range(random.choice([1, 2, 2])):
            abilities += (random_ability(raw["type"], abilities, random),)
        # "Other" says nothing where the card could not fit anyway, so no wording would keep it.
        others = [term for term in terms_in(abilities) if isinstance(term, Filter) and term.other]
        if others and (
            raw["type"] != "animalia" or not all(could_be_this(f, "animalia") for f in others)
        ):
            continue
        try:
            return parse_definition(
                raw | {"abilities": to_builtins(abilities)}, playtest_pool().format
            )
        except DefinitionError:
            continue


@cache
def many_cards():
    """Return enough cards to hold every term."""
    random = Random(0)
    return [random_card(f"card-{number}", random) for number in range(900)]
