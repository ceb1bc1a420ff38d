"""Builds the game state that a scenario starts from, and describes the one that it ends in."""

import re
from collections import Counter
from random import Random

from engine.animalia.cards.abilities import Activated, Triggered
from engine.animalia.cards.keywords import counter_named
from engine.animalia.cards.triggers import TurnEnds
from engine.animalia.judge.cards import BLANK, TROPHY, CardNames, CardReference, Place, places
from engine.animalia.judge.scenario import PlacedCard, Scenario, Side, Zone, invalid
from engine.animalia.rules import swarm, zones
from engine.animalia.rules.characteristics import refresh
from engine.animalia.rules.effects import can_host
from engine.animalia.rules.library import Card, Kinds
from engine.animalia.rules.narration import ending
from engine.animalia.rules.pieces import Body, Corpse, Piece, Player, Timed
from engine.animalia.rules.settlement import Settlement
from engine.animalia.rules.setup import queue_start
from engine.animalia.rules.state import State
from engine.animalia.rules.triggering import queue_turn_triggers
from engine.core.chance import SingleStream
from engine.core.protocol import SEATS

DEFAULT_ZOO_SIZE = 30
MAX_PIECES = 3000
_BOOST = re.compile(r"([+-][0-9]{1,3})/([+-][0-9]{1,3})")
_CARD_ZONES = ("hand", "zoo", "discard", "archive", "aliens", "used_aliens")

_ZONES = ("play", "resolving", "hand", "discard", "corpses", "archive", "aside", "used_aliens")


def build_position(scenario: Scenario, names: CardNames) -> State:
    """Return the game state that a scenario starts from."""
    chance = SingleStream(Random(scenario.seed))
    state = State(names.cards.library, chance, (Player(0), Player(1)), 1, Kinds([]))
    state.turn, state.active = scenario.turn, SEATS.index(scenario.active)
    state.asks_forced_choices = True
    builder = _Builder(state, names)
    for player, side in zip(state.players, (scenario.a, scenario.b), strict=True):
        builder.lay_out(player, side)
    builder.link()
    state.kinds = state.library.kinds_of(builder.slugs)
    state.journal = []
    _begin(state, scenario)
    return state


def _begin(state: State, scenario: Scenario) -> None:
    queue_start(state, mulligans=scenario.phase == "mulligan")
    if scenario.phase == "mulligan":
        state.turn = 0
    elif scenario.phase == "start":
        state.turn -= 1
        state.active = 1 - state.active if state.turn else state.active
        state.phase = "between_turns"
    else:
        state.phase = scenario.phase
    if scenario.resource_played:
        state.resource_plays = state.library.format.resource_plays
    if scenario.phase == "end":
        queue_turn_triggers(state, TurnEnds)
    state.stack.append(Settlement())


class _Builder:
    def __init__(self, state: State, names: CardNames) -> None:
        self.state = state
        self.names = names
        self.in_play: list[tuple[Body, PlacedCard]] = []
        self.slugs = [deckend.slug] if (deckend := state.library.pool.deckend) else []

    def lay_out(self, player: Player, side: Side) -> None:
        seat = player.seat
        for zone in _CARD_ZONES:
            for piece, _, _ in self._pieces(getattr(side, zone), seat, zone):
                getattr(player, zone).append(piece)
        for piece, placed, _ in self._pieces(side.play, seat, "play"):
            self._put_in_play(piece, placed, seat)
        for piece, _, reference in self._pieces(side.corpses, seat, "corpses"):
            worth = piece.card.corpse_value if reference.worth is None else reference.worth
            player.corpses.append(Corpse(piece, worth, "trophy" if piece.card.token else "hunt"))
            player.score += worth
        self._fill_zoo(player, side.zoo_size)
        deckend = self.state.library.pool.deckend
        if deckend and not any(piece.card.type == "deckend" for piece in player.used_aliens):
            player.aliens.append(self.state.new_piece(self.names.cards.card(deckend.slug), seat))

    def _fill_zoo(self, player: Player, size: int | None) -> None:
        if size is not None and size < len(player.zoo):
            raise invalid(f"{SEATS[player.seat]}.zoo_size", "the Zoo lists more cards than that.")
        blank = self.state.library.card(BLANK.slug)
        missing = (DEFAULT_ZOO_SIZE if size is None else size) - len(player.zoo)
        player.zoo += [self.state.new_piece(blank, player.seat) for _ in range(missing)]
        player.zoo.reverse()

    def _pieces(
        self, entries: Zone, seat: int, zone: str
    ) -> list[tuple[Piece, PlacedCard, CardReference]]:
        pieces = []
        for entry in entries:
            placed = PlacedCard(card=entry) if isinstance(entry, str) else entry
            for reference in self.names.parse(placed.card):
                card = self._card(reference, placed)
                if reason := _misplaced(card, placed, reference, zone):
                    raise invalid(f"{SEATS[seat]}.{zone}", f"{placed.card} {reason}.")
                if self.state.next_id > MAX_PIECES:
                    raise invalid("", f"a position can hold {MAX_PIECES:,} cards at most.")
                collected = zone in ("corpses", "archive") and not card.token
                owner = SEATS.index(placed.owner) if placed.owner else seat ^ collected
                pieces.append((self.state.new_piece(card, owner), placed, reference))
                if placed.label is not None:
                    self.names.add_label(placed.label, pieces[-1][0])
        return pieces

    def _card(self, reference: CardReference, placed: PlacedCard) -> Card:
        cards = self.names.cards
        if reference.slug == TROPHY:
            return cards.library.trophy
        is_token = reference.tokens and (reference.token or reference.slug in reference.tokens)
        card = cards.card(cards.only_token(reference.tokens) if is_token else reference.slug)
        self.slugs.append(card.slug)
        if placed.food_only:
            card = card.as_food()
        elif placed.copy or (reference.token and not card.token):
            card = card.as_copy()
        return card if placed.species is None else card.of_species(placed.species)

    def _put_in_play(self, piece: Piece, placed: PlacedCard, seat: int) -> None:
        state, card = self.state, piece.card
        if card.type == "environment" and state.environment is not None:
            raise invalid(f"{SEATS[seat]}.play", "only one Environment can be in play.")
        body = zones.enter_play(state, piece, seat)
        body.entered_turn = state.turn if placed.new else -1
        body.exhausted, body.wounds = placed.exhausted, placed.marked
        body.counters = {counter_named(k, "counters"): n for k, n in placed.counters.items()}
        if placed.boost is not None:
            body.boosts = (_boost(placed.boost, state.turn),)
            state.has_timed_changes = True
        if placed.attacked:
            state.attacked.add(piece)
        if placed.defended:
            state.defended.add(piece)
        if placed.used:
            limited = [a for a in card.abilities if isinstance(a, Activated | Triggered)]
            state.used.update((piece, seat, ability) for ability in limited)
        if placed.brought_by is not None:
            cards = self.names.cards
            self.slugs.append(cards.slug(placed.brought_by))
            body.sponsor = cards.card(self.slugs[-1]).sponsor
            if body.sponsor is None:
                raise invalid("brought_by", f"{placed.brought_by} brings no Animalia with it.")
        self.in_play.append((body, placed))

    def link(self) -> None:
        """Attach cards to their hosts, and then stack the Swarms.

        Attachments come first, since one may grant Swarm and another forbid it.
        """
        for body, placed in self.in_play:
            self._attach(body, placed)
        self.state.stale = True
        refresh(self.state)
        for body, placed in self.in_play:
            if placed.behind is not None:
                self._stack(body, self._other_body(placed.behind, body, same_side=True))

    def _attach(self, body: Body, placed: PlacedCard) -> None:
        attachment, name = body.card.attachment, body.card.name
        if placed.attached_to is None:
            if attachment is not None and not attachment.outlives_host:
                raise invalid("attached_to", f"{name} cannot be in play without a host.")
            return
        host = self._other_body(placed.attached_to, body, same_side=False)
        fits = host.card.type == "animalia" and can_host(self.state, host, body.card)
        if attachment is None or not fits:
            raise invalid("attached_to", f"{name} cannot be attached to {host.card.name}.")
        body.host = host

    def _stack(self, body: Body, front: Body) -> None:
        front = front.front or front
        reason = swarm.why_not_join(self.state, front, body)
        if reason is not None:
            raise invalid("behind", f"{body.card.name} cannot go there: {reason}.")
        swarm.join(self.state, front, body)

    def _other_body(self, text: str, body: Body, same_side: bool) -> Body:
        found = self.names.find(self.state, self.names.parse_one(text))
        others = [self.state.bodies[p.piece] for p in found if p.zone == "play"]
        others.sort(key=lambda other: other.controller != body.controller)
        for other in others:
            if other is not body and (other.controller == body.controller or not same_side):
                return other
        raise invalid("", f"there is no {text} in play for {body.card.name} to join.")


def _boost(text: str, turn: int) -> Timed:
    match = _BOOST.fullmatch(text.replace("−", "-"))
    if match is None:
        raise invalid("boost", f"write it as +1/+0, not “{text}”.")
    return Timed("turn", turn, turn, damage=int(match[1]), defense=int(match[2]))


def _misplaced(card: Card, placed: PlacedCard, reference: CardReference, zone: str) -> str | None:
    if reference.label is not None or reference.seat is not None:
        return "must be a card's name here"
    if reference.worth is not None and zone != "corpses":
        return "can have a worth only among the corpses"
    if card.type == "trophy" and (zone != "corpses" or reference.worth is None):
        return "belongs among the corpses, as in `trophy worth 2`"
    if zone == "play":
        return None if card.lasting else "does not stay in play"
    if placed != PlacedCard(card=placed.card, label=placed.label, owner=placed.owner):
        return "is not in play, so it takes only `as` and `owner`"
    if card.type == "deckend" and zone == "used_aliens":
        return None
    if card.token and card.type != "trophy":
        return "is a token, which exists only in play"
    if zone in ("corpses", "archive"):
        return None if card.type in ("animalia", "trophy") else "is not an Animalia"
    if placed.owner is not None:
        return "takes no `owner`: this zone holds its own player's cards"
    if (card.type == "alien") != zone.endswith("aliens"):
        return "is an Alien" if card.type == "alien" else "is not an Alien"
    return None


def place_words(names: CardNames, place: Place) -> str:
    name = names.name(place.piece)
    if place.worth is not None:
        return f"{name} worth {place.worth}"
    return f"{name} token" if place.piece.card.token and place.zone == "play" else name


def position_lines(state: State, names: CardNames) -> list[str]:
    """Describe a position in a few lines."""
    lines = [ending(state.outcome)] if state.outcome else []
    everything = list(places(state))
    for player in state.players:
        lines.append(f"{SEATS[player.seat]}: score {player.score}, Zoo {len(player.zoo)}")
        for zone in _ZONES:
            here = [p for p in everything if p.seat == player.seat and p.zone == zone]
            counts = Counter(_described(state, names, place) for place in here)
            cards = [words if n == 1 else f"{n} {words}" for words, n in counts.items()]
            if cards:
                lines.append(f"  {zone.replace('_', ' ')}: {'; '.join(cards)}")
    return lines


def _described(state: State, names: CardNames, place: Place) -> str:
    body = state.bodies.get(place.piece)
    return ", ".join([place_words(names, place), *(_condition(body, names) if body else ())])


def _condition(body: Body, names: CardNames) -> list[str]:
    notes = [
        f"{body.damage}/{body.defense}" if body.card.type == "animalia" and not body.front else "",
        f"behind {names.name(body.front.piece)}" if body.front else "",
        f"on {names.name(body.host.piece)}" if body.host else "",
        f"{body.wounds} marked" if body.wounds else "",
        *(f"{count} {counter}" for counter, count in body.counters.items()),
        body.sponsor.mark if body.sponsor else "",
        "exhausted" if body.exhausted else "",
    ]
    return [note for note in notes if note]
