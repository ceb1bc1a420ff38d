"""Lays out a position in which a few cards have all that they could need, and looks for a loop."""

from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.bots.loops.gears import Gear
from engine.animalia.bots.loops.laps import LapSearch
from engine.animalia.bots.loops.suspects import steady
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Activated, Effect
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.cards.terms import terms_in
from engine.animalia.rules import machine, zones
from engine.animalia.rules.library import Card, Kinds, Library
from engine.animalia.rules.pieces import Body, Corpse, Player
from engine.animalia.rules.state import State
from engine.animalia.rules.stock import loop_of
from engine.animalia.rules.turn import Turns
from engine.core.chance import Streams
from engine.core.protocol import Loop

# More than any supply in the position could pay for.
LAPS: Final = 20
_RESOURCES: Final = 7  # of each type
_SPARES: Final = 2  # of each token and counter
_POINTS: Final = 3
_ZOO: Final = 120

_OWN: Final = Selection(choose=Filter(controller="you", other=True))
# For each event that a trigger can wait for, a way to cause the first.
_SPARKS: Final[dict[str, Effect]] = {
    "damaged": fx.Damage(target=_OWN, amount=1),
    "dies": fx.Damage(target=_OWN, amount=99),
    "leaves": fx.Sacrifice(target=_OWN),
    "given up": fx.Consume(target=_OWN),
    "exhausted": fx.Exhaust(target=_OWN),
    "ready": fx.Ready(target=Selection(choose=Filter(controller="you", type="card"))),
    "counters": fx.AddCounters(target=_OWN, counter="+1/+1"),
    "drawn": fx.Draw(),
    "ravaged": fx.Ravage(),
    "corpse": fx.Trophy(value=1),
    "discarded": fx.Discard(
        target=Selection(choose=Filter(controller="you", type="card", among="hand"))
    ),
}


@mypyc_attr(serializable=True)
class Trial:
    """What a set of cards did in its position. An idle lap can be repeated, but gains nothing."""

    def __init__(self, loop: Loop | None, has_idle_lap: bool) -> None:
        self.loop = loop
        self.has_idle_lap = has_idle_lap


NO_LOOP: Final = Trial(None, False)


def trial_of(cards: frozenset[Card], gears: list[Gear], library: Library) -> Trial:
    """Try a set of cards, of whose gears and those of the Basics these might keep going."""
    key = "trial", cards
    if key not in library.memory:
        library.memory[key] = _try(sorted(cards, key=lambda card: card.slug), gears, library)
    trial: Trial = library.memory[key]
    return trial


def _try(cards: list[Card], gears: list[Gear], library: Library) -> Trial:
    chain = steady([gear for gear in gears if gear.fires])
    awaited = {verb for gear in chain for verb, _ in gear.wants[0][0]}
    sparks = [
        Activated(effects=(it,), once_per_turn=True)
        for verb, it in _SPARKS.items()
        if verb in awaited
    ]
    basics = _basics(cards, library)
    # A Basic's ability may be what a loop spends its Resources on, or what starts a chain.
    useful = [
        it for it in basics if chain or any(gear.owner is it and gear.gives for gear in gears)
    ]
    attacks = any(verb == "renewed" for gear in gears for verb, _ in gear.gives)
    is_idle = False
    # Sparks make many more positions, so the cards first get a turn without.
    for abilities in [[], sparks] if sparks else [sparks]:
        helper = _stand_in(library, 1, 9, tuple(abilities))
        state = prepare(cards, basics, helper, library)
        if state.pending is None or state.pending.kind != "main":
            break
        search = LapSearch(state, [*cards, *useful, helper], LAPS, attacks)
        if (lap := search.best()) is not None:
            return Trial(loop_of(cards, lap.grown, 0), False)
        if search.chain_in is not None:
            return Trial(
                loop_of(cards, list(search.chain_in.loops[0].grows), 0, is_chain=True), False
            )
        is_idle |= search.has_idle_lap
    return Trial(None, is_idle)


def _basics(cards: list[Card], library: Library) -> list[Card]:
    """Return the Basic Resources that these cards name, or else the format's first."""
    kinds = {need.symbol for card in cards for need in card.needs}
    kinds |= {need.symbol for card in cards for power in card.powers for need in power.needs}
    kinds |= {kind for card in cards for kind in card.resource_types}
    filters = [it for card in cards for it in terms_in(card.abilities) if isinstance(it, Filter)]
    kinds |= {it.resource_type or "" for it in filters}
    basics = library.pool.basics
    named = [basics[kind] for kind in basics if kind in kinds] or list(basics.values())[:1]
    return [library.card(basic.slug) for basic in named]


def _stand_in(library: Library, damage: int, defense: int, powers: tuple[Activated, ...]) -> Card:
    definition = CardDefinition(
        slug="stand-in",
        name="stand-in",
        type="animalia",
        damage=damage,
        defense=defense,
        abilities=powers,
    )
    return Card(definition, library.pool)


def prepare(cards: list[Card], basics: list[Card], helper: Card, library: Library) -> State:
    """Return the start of a Main with each card in play, in hand and in the discard.

    Its player also has Resources, the cards' tokens and counters, a few points and a `helper`.
    The opponent has one sturdy Animalia, which cannot block.
    """
    involved = [library.card(it.slug) for it in library.involved(card.slug for card in cards)]
    own, foe = Player(0), Player(1)
    state = State(library, Streams(0, {}), (own, foe), 1, Kinds([*involved, *basics, helper]))
    in_play = [helper, *basics * _RESOURCES, *(card for card in cards if card.lasting)]
    in_play += [card for card in involved if card.token and card.lasting] * _SPARES
    bodies = [zones.enter_play(state, state.new_piece(card, 0), 0) for card in in_play]
    _equip(bodies, own.animals, cards)
    target = zones.enter_play(state, state.new_piece(_stand_in(library, 0, 500, ()), 1), 1)
    target.exhausted = True
    own.hand += [state.new_piece(card, 0) for card in cards]
    own.discard += [state.new_piece(card, 0) for card in cards]
    for player in state.players:
        player.zoo += [state.new_piece(target.card, player.seat) for _ in range(_ZOO)]
    points = min(_POINTS, library.victory_target - 1)
    own.corpses += [Corpse(state.new_piece(library.trophy, 0), 1, "trophy") for _ in range(points)]
    own.score = len(own.corpses)
    state.turn, state.phase, state.stale = 3, "main", True
    state.stack.append(Turns())
    machine.run(state)
    return state


def _equip(bodies: list[Body], animals: list[Body], cards: list[Card]) -> None:
    """Give attachments a host, and the cards the counters that they spend."""
    hosts = [body for body in animals if body.card in cards] or animals
    terms = [term for card in cards for term in terms_in(card.abilities)]
    spent = {term.counter or "+1/+1" for term in terms if isinstance(term, fx.RemoveCounters)}
    for body in bodies:
        if body.card.attachment is not None:
            body.host = hosts[0]
        for counter in sorted(spent) if body.card in cards else []:
            body.add_counters(counter, _SPARES)
