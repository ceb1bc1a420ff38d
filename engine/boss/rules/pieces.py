"""Cards as a game uses them, and one player's side of the table."""

from dataclasses import dataclass, field, replace

from engine.boss import cards
from engine.boss.cards import CENTRE, BossCard


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """A complete definition. `escape` is its word for Breach, Flight or Flee, or else ""."""

    slug: str
    name: str
    power: int
    level: int
    keywords: tuple[str, ...]
    block: bool
    forage: bool
    hunt: bool
    stealth: bool
    charge: bool
    escape: str

    @classmethod
    def of(cls, card: BossCard) -> "Card":
        words = card.keywords or ()
        return cls(
            slug=card.slug,
            name=card.name,
            power=card.power or 0,
            level=card.endanger_level or 0,
            keywords=words,
            block=cards.BLOCK in words,
            forage=cards.FORAGE in words,
            hunt=cards.HUNT in words,
            stealth=cards.STEALTH in words,
            charge=cards.CHARGE in words,
            escape=next((word for word in words if word in cards.ESCAPES), ""),
        )


@dataclass(slots=True, eq=False)
class Piece:
    """A physical card. It never changes, so copies of a game share it."""

    id: int
    card: Card
    owner: int


@dataclass(slots=True, eq=False)
class Player:
    """One player's cards. The top of `deck` is its end. A `passive` player skips every turn."""

    seat: int
    boss: Piece
    hp: int
    starting_hp: int
    passive: bool = False
    deck: list[Piece] = field(default_factory=list)
    hand: list[Piece] = field(default_factory=list)
    zones: list[Piece | None] = field(default_factory=lambda: [None, None, None])
    discard: list[Piece] = field(default_factory=list)
    rested: list[Piece] = field(default_factory=list)

    @property
    def animals(self) -> list[Piece]:
        return [piece for piece in self.zones if piece is not None]

    @property
    def level(self) -> int:
        return sum(piece.card.level for piece in self.zones if piece is not None)

    @property
    def upright(self) -> list[Piece]:
        """The cards that can rest for an ability, the Boss among them."""
        return [piece for piece in (*self.animals, self.boss) if piece not in self.rested]

    @property
    def fighters(self) -> list[Piece]:
        """The cards that can attack or be attacked. An animal in the centre replaces its Boss."""
        return self.animals if self.zones[CENTRE] else [*self.animals, self.boss]

    def copy(self) -> "Player":
        return replace(
            self,
            deck=self.deck[:],
            hand=self.hand[:],
            zones=self.zones[:],
            discard=self.discard[:],
            rested=self.rested[:],
        )
