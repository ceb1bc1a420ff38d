"""The state of a Boss game: its cards, players, decisions and journal."""

from dataclasses import dataclass, field, replace
from typing import Final
from zlib import crc32

import msgspec
from mypy_extensions import mypyc_attr

from engine.boss import cards
from engine.boss.cards import CENTRE, ZONES, BossCard, Format
from engine.core.chance import Chance
from engine.core.protocol import Outcome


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


@mypyc_attr(acyclic=True)
class Piece:
    """A physical card. Play never changes it, so copies of a game share it."""

    def __init__(self, id: int, card: Card, owner: int) -> None:
        self.id: Final = id
        self.card: Final = card
        self.owner = owner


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


@mypyc_attr(acyclic=True)
class Option:
    """One legal answer. `zone` is where a card is placed or moved to."""

    def __init__(self, verb: str, piece: Piece | None = None, zone: int | None = None) -> None:
        self.verb: Final = verb
        self.piece: Final = piece
        self.zone: Final = zone

    def __eq__(self, other: object) -> bool:
        if not (isinstance(other, Option) and self.piece is other.piece):
            return False
        return self.verb == other.verb and self.zone == other.zone

    def __hash__(self) -> int:
        return hash((self.verb, self.piece, self.zone))

    def __repr__(self) -> str:
        return f"<Option {self.id}>"

    @property
    def id(self) -> str:
        zone = None if self.zone is None else ZONES[self.zone]
        parts = (self.verb, self.piece and self.piece.id, zone)
        return ":".join(str(part) for part in parts if part is not None)


BATTLE: Final = Option("battle")
END_TURN: Final = Option("end_turn")
CANCEL: Final = Option("cancel")
PASS: Final = Option("pass")
# Each of these decisions only finishes what the answer before it began. Nothing has happened yet.
DECLARATIONS: Final = ("prey", "attack")


@mypyc_attr(acyclic=True)
class Decision:
    """A question for one seat. `about` is the card that raised it.

    `kind` is prepare, prey, escape, block, battle or attack.
    """

    def __init__(
        self, seat: int, kind: str, options: list[Option], about: Piece | None = None
    ) -> None:
        self.seat: Final = seat
        self.kind: Final = kind
        self.options: Final = options
        self.about: Final = about


# Both players' turns count. Two that could hurt each other, and never do, are stopped here.
LAST_TURN: Final = 100


@mypyc_attr(acyclic=True)
class JournalEntry:
    """Something that happened. `narration.py` has a sentence for each `kind`."""

    def __init__(
        self, kind: str, seat: int, piece: Piece | None, number: int, others: tuple[Piece, ...]
    ) -> None:
        self.kind: Final = kind
        self.seat: Final = seat
        self.piece: Final = piece
        self.number: Final = number
        self.others: Final = others


@dataclass(slots=True, eq=False)
class State:
    format: Format
    chance: Chance
    players: tuple[Player, ...]
    active: int
    journal: list[JournalEntry] | None = None
    last_turn: int = LAST_TURN
    turn: int = 0
    phase: str = "prepare"
    pending: Decision | None = None
    outcome: Outcome | None = None
    answers_this_turn: int = 0
    # The active player's cards that have left a zone this turn, and cannot be placed again in it.
    withdrawn: list[Piece] = field(default_factory=list)
    # From the first attacker's choice until the attack is over.
    attackers: list[Piece] = field(default_factory=list)
    # The card that waits in hand while the animal it replaces decides whether to escape.
    arriving: Piece | None = None

    @property
    def player(self) -> Player:
        return self.players[self.active]

    @property
    def opponent(self) -> Player:
        return self.players[1 - self.active]

    def note(
        self,
        kind: str,
        seat: int,
        piece: Piece | None = None,
        number: int = 0,
        others: tuple[Piece, ...] = (),
    ) -> None:
        if self.journal is not None:
            self.journal.append(JournalEntry(kind, seat, piece, number, others))

    def checksum(self) -> int:
        """Return a checksum of the position, hidden cards too. Saves and tables store it."""
        facts: list[object] = [self.turn, self.pending and (self.pending.seat, self.pending.kind)]
        for player in self.players:
            piles = (player.deck, player.hand, player.zones, player.discard, player.rested)
            facts += [player.hp, *([p and (p.id, p.card.slug) for p in pile] for pile in piles)]
        return crc32(msgspec.json.encode(facts))

    def copy(self, with_journal: bool = True) -> "State":
        return replace(
            self,
            chance=self.chance.copy(),
            players=(self.players[0].copy(), self.players[1].copy()),
            journal=self.journal[:] if with_journal and self.journal is not None else None,
            withdrawn=self.withdrawn[:],
            attackers=self.attackers[:],
        )
