"""The things on the table: physical cards, cards in play, Corpse entries and players."""

from dataclasses import dataclass, field

from mypy_extensions import mypyc_attr

from engine.animalia.cards.abilities import Ability, Sponsor
from engine.animalia.cards.effects import DURATIONS, Duration, TokenNames
from engine.animalia.cards.terms import quoted, signed
from engine.animalia.rules.library import ActivatedAbility, Card

NOTHING: frozenset[str] = frozenset()
Names = tuple[tuple[str, str], ...]  # each kind of thing that was named, and the name, newest first


@dataclass(slots=True, eq=False)
class Piece:
    """A physical card or token. It never changes, so copies of a game share it."""

    id: int
    card: Card
    owner: int


@mypyc_attr(serializable=True)
class Mutable:
    """The base of the dataclasses that a copy of a game must duplicate."""

    __slots__ = ()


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


@dataclass(slots=True, eq=False, init=False, repr=False)
class Body(Mutable):
    """A piece during one stay in play.

    A card that returns is a new body. One that has left keeps its last state, for triggers to read.
    One that was never in play stands in for a card elsewhere, such as in a `pile`.
    """

    piece: Piece
    card: Card
    controller: int
    entered_turn: int
    in_play: bool
    has_left: bool
    pile: str
    dying: bool
    died: bool
    skips_ready: bool
    shield: int
    exhausted: bool
    wounds: int
    counters: dict[str, int]
    boosts: tuple[Timed, ...]
    carried: "tuple[Body, ...]"  # what was attached when it left
    sponsor: Sponsor | None
    host: "Body | None"
    front: "Body | None"
    rear: "tuple[Body, ...]"
    named: Names
    # Derived by `characteristics.refresh`.
    damage: int
    defense: int
    corpse_value: int
    yields: dict[str, int]
    keywords: frozenset[str]
    traits: frozenset[str]
    families: frozenset[str]
    no_evasion: frozenset[str]
    bans: frozenset[str]
    permits: frozenset[str]

    def __init__(
        self, piece: Piece, controller: int, entered_turn: int = 0, pile: str = ""
    ) -> None:
        self.piece = piece
        self.card = piece.card
        self.controller = controller
        self.entered_turn = entered_turn
        self.pile = pile
        self.in_play = self.has_left = self.dying = self.died = False
        self.exhausted = self.skips_ready = False
        self.wounds = self.shield = 0
        self.counters = {}
        self.boosts = self.rear = self.carried = ()
        self.named = ()
        self.sponsor = self.host = self.front = None
        self.reset_to_printed()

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

    def unit(self) -> "tuple[Body, ...]":
        """Return this body's Swarm, front first, or the body alone if it is in none."""
        front = self.front or self
        return (front, *front.rear)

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


def unit_points(unit: Body) -> int:
    """Return what a unit would score for the player who collected it."""
    if unit.front is None and not unit.rear and not unit.bans:
        return unit.corpse_value
    return sum([body.corpse_value for body in unit.unit() if "be_collected" not in body.bans])


@dataclass(frozen=True, slots=True, eq=False)
class Corpse:
    """One entry of a Corpse Pile. `via` is hunt, kill, capture, trophy or revival."""

    piece: Piece
    value: int
    via: str


Source = Body | Corpse


@dataclass(slots=True, eq=False)
class Aside(Mutable):
    """How a card was set aside: by `holder`, and whether it `returns` when that leaves play."""

    holder: Body
    face_down: bool
    returns: bool

    @property
    def pile(self) -> str:
        return "face_down" if self.face_down else "aside"


@dataclass(slots=True, eq=False)
class Player(Mutable):
    seat: int
    passive: bool = False
    zoo: list[Piece] = field(default_factory=list)  # its top is the end
    hand: list[Piece] = field(default_factory=list)
    discard: list[Piece] = field(default_factory=list)
    archive: list[Piece] = field(default_factory=list)
    aliens: list[Piece] = field(default_factory=list)  # the next one first
    used_aliens: list[Piece] = field(default_factory=list)
    resources: list[Body] = field(default_factory=list)
    animals: list[Body] = field(default_factory=list)
    fields: list[Body] = field(default_factory=list)
    corpses: list[Corpse] = field(default_factory=list)
    score: int = 0
    claimed_victory: bool = False
    shield: int = 0
    aside: dict[Piece, Aside] = field(default_factory=dict)  # the cards that this player owns

    def row_for(self, card: Card) -> list[Body]:
        if card.type == "animalia":
            return self.animals
        return self.resources if card.type == "resource" else self.fields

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


@dataclass(slots=True, eq=False)
class Receipt(Mutable):
    """A record of the Animalia that paid a cost, as they were at that moment."""

    consumed: list[Body] = field(default_factory=list)
    diet: list[Body] = field(default_factory=list)
    donors: list[Body] = field(default_factory=list)
    price: tuple[Body, ...] = ()  # the cards of any type that its additional cost took
