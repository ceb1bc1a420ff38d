"""Everything about a game in progress."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.effects import Effect
from engine.animalia.rules.compiled import Card
from engine.animalia.rules.decisions import Decision, Option
from engine.animalia.rules.library import Library
from engine.animalia.rules.pieces import Body, Mutable, Piece, Player, Receipt
from engine.core.chance import shuffle
from engine.core.protocol import Outcome

# Drawing empties any legal Zoo long before this.
MAX_TURNS = 1000


class Entry(NamedTuple):
    """One thing that happened. `narration` words it, and simulations count it."""

    kind: str
    seat: int
    piece: Piece | None
    number: int
    other: Piece | None


class Task(Mutable):
    """Unfinished work. The machine advances the top task until it asks something or finishes."""

    __slots__ = ()

    def advance(self, state: "State") -> Decision | None:
        raise NotImplementedError

    def answer(self, state: "State", option: Option) -> None:
        raise NotImplementedError

    def follow_swarm(self, old: Body, new: Body) -> None:
        """Called when `new` takes over a Swarm from `old`, for a task that refers to fighters."""


@dataclass(slots=True, eq=False)
class Cue(Mutable):
    """Effects that are due to resolve for `seat`, with all that they can refer to."""

    seat: int
    source: Body
    effects: tuple[Effect, ...]
    ability: Ability | None = None
    receipt: Receipt | None = None
    that: Body | None = None
    attacker: Body | None = None
    foes: tuple[Body, ...] = ()
    on_arrival: bool = False

    def follow_swarm(self, old: Body, new: Body) -> None:
        """In a combat trigger, the attacker and the Hunt's target are whole units."""
        if self.attacker is not None:
            self.attacker = self.attacker.or_new_front(old, new)
            self.that = self.that and self.that.or_new_front(old, new)


@dataclass(slots=True, eq=False)
class Death(Mutable):
    """A body that is dying. `via` is hunt or kill when the opponent collects it."""

    body: Body
    via: str | None = None
    max_value: int | None = None
    in_fight: bool = False
    killers: tuple[Body, ...] = ()


@dataclass(slots=True, eq=False)
class State(Mutable):
    library: Library
    random: Random
    players: tuple[Player, Player]
    next_id: int
    active: int = 0
    turn: int = 0
    last_turn: int = MAX_TURNS
    phase: str = "setup"
    outcome: Outcome | None = None
    pending: Decision | None = None
    stack: list[Task] = field(default_factory=list)
    journal: list[Entry] | None = None
    asks_forced_choices: bool = False

    bodies: dict[Piece, Body] = field(default_factory=dict)
    influences: list[Body] = field(default_factory=list)  # bodies that act on others
    statics: int = 0  # how many static abilities they have
    counting_statics: int = 0  # how many of those depend on the number of other cards
    environment: Body | None = None
    in_flight: list[Piece] = field(default_factory=list)  # paid for, and not yet resolved
    cancelled: bool = False
    stale: bool = False  # derived characteristics are out of date
    touched: list[Body] = field(default_factory=list)  # or only those of these bodies

    # Waiting for the next settlement.
    cues: list[Cue] = field(default_factory=list)
    deaths: list[Death] = field(default_factory=list)
    new_corpses: int = 0
    raiders: list[Body] = field(default_factory=list)

    # Allowances belong to the physical card, so that leaving play does not restore them.
    attacked: set[Piece] = field(default_factory=set)
    defended: set[Piece] = field(default_factory=set)
    used: set[tuple[Piece, int, Ability]] = field(default_factory=set)
    resource_plays: int = 0
    steps_this_turn: int = 0

    def note(
        self,
        kind: str,
        seat: int,
        piece: Piece | None = None,
        number: int = 0,
        other: Piece | None = None,
    ) -> None:
        if self.journal is not None:
            # Three times as fast as calling Entry.
            self.journal.append(tuple.__new__(Entry, (kind, seat, piece, number, other)))

    def touch(self, body: Body) -> None:
        """The body has arrived or changed. Others change with it only if an ability counts it."""
        if self.counting_statics:
            self.stale = True
        elif body.card.type == "animalia":
            self.touched.append(body)

    def finish(self, task: Task) -> None:
        self.stack.remove(task)

    def new_piece(self, card: Card, owner: int) -> Piece:
        self.next_id += 1
        return Piece(self.next_id - 1, card, owner)

    def chosen_body(self, option: Option) -> Body:
        return self.bodies[chosen_piece(option)]

    def shuffle(self, pieces: list[Piece]) -> None:
        shuffle(self.random, pieces)


def chosen_piece(option: Option) -> Piece:
    assert option.piece is not None
    return option.piece
