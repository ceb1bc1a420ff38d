"""The things on the table: physical cards, cards in play, Corpse entries and players."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.cards.abilities import Ability, Sponsor
from engine.animalia.cards.effects import DURATIONS, Duration, TokenNames
from engine.animalia.cards.terms import quoted, signed
from engine.animalia.rules.library import ActivatedAbility, Card
from engine.animalia.rules.twins import Mutable, Twins

NOTHING: Final[frozenset[str]] = frozenset()
_NO_COUNTERS: Final[dict[str, int]] = {}
Names = tuple[tuple[str, str], ...]  # each kind of thing that was named, and the name, newest first


@mypyc_attr(acyclic=True)
class Piece:
    """A physical card or token. It never changes, so copies of a game share it."""

    def __init__(self, id: int, card: Card, owner: int) -> None:
        self.id: Final = id
        self.card: Final = card
        self.owner: Final = owner

    def __reduce__(self) -> tuple[type, tuple[int, Card, int]]:
        return Piece, (self.id, self.card, self.owner)

    def __repr__(self) -> str:
        return f"<Piece {self.card.slug} #{self.id}>"


@dataclass(frozen=True, slots=True, eq=False)
class Timed:
    """A change to a card that ends: of its numbers, of its abilities, or of who controls it.

    It holds from `first_turn` to `last_turn`, unless what `until` names comes sooner.
    """

    until: Duration
    first_turn: int
    last_turn: int
    source: Piece | None = None
    damage: int = 0
    defense: int = 0
    ability: Ability | None = None
    returns_to: int | None = None
    once: bool = False

    @property
    def is_for_combat(self) -> bool:
        return self.until in ("attack", "fight")

    def words(self, tokens: TokenNames) -> str:
        """Word a change of numbers or a granted ability, with how long it lasts."""
        ability, numbers = self.ability, signed(self.damage, self.defense)
        return f"{quoted(ability.words(tokens)) if ability else numbers} {DURATIONS[self.until][0]}"


@mypyc_attr(free_list_len=1)
class Body(Mutable):
    """A piece during one stay in play.

    A card that returns is a new body. One that has left keeps its last state, for triggers to read.
    One that was never in play stands in for a card elsewhere, such as in a `pile`.
    Its dictionaries may be shared, so they are replaced and never changed.
    """

    def __init__(
        self, piece: Piece, controller: int, entered_turn: int = 0, pile: str = ""
    ) -> None:
        card = piece.card
        self.piece = piece
        self.card = card
        self.controller = controller
        self.entered_turn = entered_turn
        self.pile = pile
        self.in_play = self.has_left = self.dying = self.died = False
        self.exhausted = self.skips_ready = False
        self.wounds = self.shield = 0
        self.counters = _NO_COUNTERS
        self.boosts: tuple[Timed, ...] = ()
        self.named: Names = ()
        self.sponsor: Sponsor | None = None
        self.host: Body | None = None
        self.front: Body | None = None
        self.rear: tuple[Body, ...] = ()
        self.carried: tuple[Body, ...] = ()  # what was attached when it left
        # Derived by `characteristics.refresh`.
        self.damage, self.defense, self.corpse_value = card.damage, card.defense, card.corpse_value
        self.yields, self.keywords = card.yields, card.keywords
        self.traits, self.families = card.traits, card.families
        self.no_evasion = self.bans = self.permits = NOTHING

    def copy(self) -> "Body":
        """Return a copy that refers to the same other cards."""
        it = Body(self.piece, self.controller, self.entered_turn, self.pile)
        it.card, it.in_play, it.has_left = self.card, self.in_play, self.has_left
        it.dying, it.died, it.exhausted = self.dying, self.died, self.exhausted
        it.skips_ready, it.wounds, it.shield = self.skips_ready, self.wounds, self.shield
        it.counters, it.boosts, it.named = self.counters, self.boosts, self.named
        it.sponsor, it.host, it.front = self.sponsor, self.host, self.front
        it.rear, it.carried = self.rear, self.carried
        it.damage, it.defense, it.corpse_value = self.damage, self.defense, self.corpse_value
        it.yields, it.keywords, it.traits = self.yields, self.keywords, self.traits
        it.families, it.no_evasion = self.families, self.no_evasion
        it.bans, it.permits = self.bans, self.permits
        return it

    def copied(self, twins: Twins) -> Mutable:
        twin = self.copy()
        if self.host or self.front or self.rear or self.carried:
            twins.made[self] = twin  # first, since those may refer back to this one
            twin.host, twin.front = twins.optional(self.host), twins.optional(self.front)
            twin.rear, twin.carried = twins.tupled(self.rear), twins.tupled(self.carried)
        return twin

    def reset_to_printed(self) -> None:
        card = self.card
        self.damage = card.damage
        self.defense = card.defense
        self.corpse_value = card.corpse_value
        self.yields = card.yields
        self.keywords = card.keywords
        self.traits = card.traits
        self.families = card.families
        self.no_evasion = self.bans = self.permits = NOTHING

    def unit(self) -> "list[Body]":
        """Return this body's Swarm, front first, or the body alone if it is in none."""
        front = self.front or self
        members = [front]
        if front.rear:
            members.extend(front.rear)
        return members

    def add_counters(self, counter: str, count: int) -> None:
        self.counters = self.counters | {counter: self.counters.get(counter, 0) + count}

    def is_banned(self, ban: str) -> bool:
        return self.bans is not NOTHING and ban in self.bans

    def is_permitted(self, permit: str) -> bool:
        return self.permits is not NOTHING and permit in self.permits

    def usable(self) -> tuple[ActivatedAbility, ...]:
        """Return the activated abilities that work where the card is."""
        return self.card.discard_activated if self.pile == "discard" else self.card.activated

    def or_new_front(self, old: "Body", new: "Body") -> "Body":
        """Return this body, or `new` if this is the `old` front that it has replaced."""
        return new if self is old else self

    def set_exhausted(self, exhausted: bool) -> None:
        self.exhausted = exhausted
        if self.rear or self.front:
            for member in self.unit():
                member.exhausted = exhausted

    def __repr__(self) -> str:
        return f"<Body {self.card.slug} #{self.piece.id}>"


def are_kin(one: Body, other: Body) -> bool:
    """Return whether two cards have a family in common."""
    if one.families is one.card.families and other.families is other.card.families:
        return one.card.family == other.card.family != ""
    return not one.families.isdisjoint(other.families)


def unit_points(unit: Body) -> int:
    """Return what a unit would score for the player who collected it."""
    if unit.front is None and not unit.rear and unit.bans is NOTHING:
        return unit.corpse_value
    return sum(body.corpse_value for body in unit.unit() if not body.is_banned("be_collected"))


@mypyc_attr(acyclic=True)
class Corpse:
    """One entry of a Corpse Pile. `via` is hunt, kill, capture, trophy or revival."""

    def __init__(self, piece: Piece, value: int, via: str) -> None:
        self.piece: Final = piece
        self.value: Final = value
        self.via: Final = via


Source = Body | Corpse


def twin_source(source: Source, twins: Twins) -> Source:
    return twins.of(source) if isinstance(source, Body) else source


@dataclass(slots=True, eq=False)
class Aside(Mutable):
    """How a card was set aside: by `holder`, and whether it `returns` when that leaves play."""

    holder: Body
    face_down: bool
    returns: bool

    def copied(self, twins: Twins) -> Mutable:
        return Aside(twins.of(self.holder), self.face_down, self.returns)

    @property
    def pile(self) -> str:
        return "face_down" if self.face_down else "aside"


@mypyc_attr(acyclic=True)
class Player(Mutable):
    def __init__(self, seat: int, passive: bool = False) -> None:
        self.seat: Final = seat
        self.passive = passive
        self.zoo: list[Piece] = []  # its top is the end
        self.known_in_zoo: set[Piece] = set()  # those whose places somebody may know
        self.hand: list[Piece] = []
        self.discard: list[Piece] = []
        self.archive: list[Piece] = []
        self.aliens: list[Piece] = []  # the next one first
        self.used_aliens: list[Piece] = []
        self.resources: list[Body] = []
        self.animals: list[Body] = []
        self.fields: list[Body] = []
        self.corpses: list[Corpse] = []
        self.score = 0
        self.claimed_victory = False
        self.shield = 0
        self.aside: dict[Piece, Aside] = {}  # the cards that this player owns

    def copied(self, twins: Twins) -> Mutable:
        it = Player(self.seat, self.passive)
        it.zoo, it.hand, it.discard = self.zoo.copy(), self.hand.copy(), self.discard.copy()
        it.archive, it.corpses = self.archive.copy(), self.corpses.copy()
        it.aliens, it.used_aliens = self.aliens.copy(), self.used_aliens.copy()
        it.resources, it.animals = twins.listed(self.resources), twins.listed(self.animals)
        it.known_in_zoo.update(self.known_in_zoo)
        it.fields = twins.listed(self.fields)
        it.score, it.claimed_victory, it.shield = self.score, self.claimed_victory, self.shield
        it.aside = {piece: twins.of(how) for piece, how in self.aside.items()}
        return it

    def row_for(self, card: Card) -> list[Body]:
        if card.is_animal:
            return self.animals
        return self.resources if card.is_resource else self.fields

    def pile(self, name: str) -> list[Piece]:
        """Return the hand, Zoo, discard or Archive itself, or a list of another pile's cards."""
        if name in ("aside", "face_down"):
            return [piece for piece, how in self.aside.items() if how.pile == name]
        if name == "corpses":
            return [entry.piece for entry in self.corpses]
        pieces: list[Piece] = getattr(self, name)
        return pieces

    def units(self) -> list[Body]:
        return [body for body in self.animals if body.front is None]


@mypyc_attr(acyclic=True, free_list_len=1)
class Receipt(Mutable):
    """A record of the Animalia that paid a cost, as they were at that moment."""

    def __init__(self, consumed: list[Body] | None = None, price: tuple[Body, ...] = ()) -> None:
        self.consumed: list[Body] = [] if consumed is None else consumed
        self.diet: tuple[Body, ...] = ()
        self.donors: tuple[Body, ...] = ()
        self.price = price  # the cards of any type that its additional cost took

    def copied(self, twins: Twins) -> Mutable:
        twin = Receipt(twins.listed(self.consumed), twins.tupled(self.price))
        twin.diet, twin.donors = twins.tupled(self.diet), twins.tupled(self.donors)
        return twin
