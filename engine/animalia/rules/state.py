"""The state of a game in progress: its pending decision, its unfinished tasks, and copying it."""

from copy import copy
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar, cast

from engine.animalia.cards.abilities import Ability, Effect, Limited
from engine.animalia.cards.statics import BaseAbility, DamageChange
from engine.animalia.cards.terms import counted
from engine.animalia.rules.library import Card, Library
from engine.animalia.rules.pieces import Body, Mutable, Names, Piece, Player, Receipt, Source
from engine.core.chance import Chance, SingleStream, Streams
from engine.core.protocol import Outcome

# Drawing empties any legal Zoo long before this.
MAX_TURNS = 1000

T = TypeVar("T")

_new_tuple = tuple.__new__  # three times as fast as calling a named tuple's class


class Option(NamedTuple):
    """One legal answer to a decision. `text` tells apart options that differ by `number` alone.

    A bot may add `picks` to a play or an activation: the whole payment, checked when given.
    """

    verb: str
    piece: Piece | None = None
    number: int | None = None
    text: str = ""
    picks: list[list[Source]] | None = None

    @property
    def id(self) -> str:
        parts = (self.verb, self.piece and self.piece.id, self.number)
        return ":".join(str(part) for part in parts if part is not None)


DONE = Option("done")
CANCEL = Option("cancel")
YES = Option("yes")
NO = Option("no")
END_TURN = Option("end_turn")


def choices(pieces: list[Piece]) -> list[Option]:
    return [_new_tuple(Option, ("choose", piece, None, "", None)) for piece in pieces]


@dataclass(slots=True, eq=False)
class Decision(Mutable):
    """A question to one player, with its legal answers.

    `about` is the card that raised it, and `detail` the effect or task behind it. For an effect,
    `context` is what it refers to, `rest` the effects that will follow, and `offered` the cards
    that the options name, after those that are `picked` already.
    """

    seat: int
    kind: str
    listed: list[Option]
    about: Piece | None = None
    detail: Any = None
    context: "EffectContext | None" = None
    rest: "tuple[Step, ...]" = ()
    offered: tuple[Body, ...] = ()
    picked: tuple[Body, ...] = ()

    @property
    def options(self) -> list[Option]:
        return self.listed

    def is_forced(self) -> bool:
        return len(self.listed) == 1

    def allows(self, option: Option) -> bool:
        return option in self.listed


class Step(NamedTuple):
    """An effect, and the player who is to do it."""

    effect: Effect
    seat: int


class JournalEntry(NamedTuple):
    """One thing that happened in a game. `narration` words it, and simulations count it."""

    kind: str
    seat: int
    piece: Piece | None
    number: int
    other: Piece | None
    text: str = ""


class Task(Mutable):
    """A piece of unfinished work on the game's stack.

    The machine advances the top task until it asks something or finishes.
    """

    __slots__ = ()

    def advance(self, state: "State") -> Decision | None:
        """Do the next bit of work, and return a decision if a player must choose first."""
        raise NotImplementedError

    def answer(self, state: "State", option: Option) -> None:
        """Take the answer to the decision that `advance` returned."""
        raise NotImplementedError

    def follow_swarm(self, old: Body, new: Body) -> None:
        """Update the fighters that this task refers to, as `new` replaces `old` as a front."""


@dataclass(slots=True, eq=False)
class EffectContext(Mutable):
    """What the words of an ability refer to: `seat` is its "you", and `source` its "this".

    While `effects` resolve, each leaves `affected`, `looked`, `amount` and `done` for the next.
    `seen` pairs each seat with the hidden cards that the effects have shown it.
    A bot's estimate has a `viewer`, and finds blanks in the piles that are hidden from that seat.
    """

    seat: int
    source: Body
    effects: tuple[Effect, ...] = ()
    ability: Ability | None = None
    receipt: Receipt | None = None
    that: Body | None = None
    attacker: Body | None = None
    foes: tuple[Body, ...] = ()
    on_arrival: bool = False
    other: Body | None = None
    player: int = 0
    affected: tuple[Body, ...] = ()
    looked: tuple[Body, ...] = ()
    amount: int = 0
    done: bool = False
    viewer: int | None = None
    seen: tuple[tuple[int, Piece], ...] = ()
    named: Names = ()
    drawn: tuple[Piece, ...] = ()

    def copy(self) -> "EffectContext":
        return EffectContext(*_CONTEXT_FIELDS(self))

    def name_of(self, kind: str) -> str | None:
        """Return the last name of a kind that this ability, or else its card, has named."""
        return next((name for what, name in self.named + self.source.named if what == kind), None)

    def knows(self, body: Body) -> bool:
        """Return whether the player who is resolving can see which card this is."""
        is_held = body.pile == "hand" and body.controller != self.seat
        is_hidden = is_held or body.pile in ("zoo", "face_down")
        return not is_hidden or (self.seat, body.piece) in self.seen

    def follow_swarm(self, old: Body, new: Body) -> None:
        """Keep a combat trigger's attacker and Hunt target on their Swarms' present fronts."""
        if self.attacker is not None:
            self.attacker = self.attacker.or_new_front(old, new)
            self.that = self.that and self.that.or_new_front(old, new)
            self.other = self.other and self.other.or_new_front(old, new)


_CONTEXT_FIELDS = attrgetter(*EffectContext.__dataclass_fields__)


def viewpoint(source: Body, ability: Ability | None = None) -> EffectContext:
    """Return the context of an ability that refers to nothing but its card and its controller."""
    return EffectContext(source.controller, source, (), ability)


@dataclass(slots=True, eq=False)
class Combat(Task):
    """Who takes part in an attack on a player, or with `prey` in a Hunt.

    `group` blocks or intercepts it, and `facing` is who the attacker fights now or next. All are
    units, each named by its present front.
    """

    attacker: Body
    prey: Body | None
    group: list[Body] = field(default_factory=list)
    facing: list[Body] = field(default_factory=list)
    is_answered: bool = False
    is_ended: bool = False
    withdrawn: tuple[Body, ...] = ()  # those of the group that have left combat

    def foes_of(self, body: Body) -> list[Body]:
        defenders = self.facing or ([self.prey] if self.prey else [])
        if body is self.attacker:
            return defenders
        return [self.attacker] if body in defenders or body is self.prey else []


@dataclass(slots=True, eq=False)
class Death(Mutable):
    """A body that is dying. `via` is hunt or kill when the opponent collects it.

    `foes` fought it, `killers` wounded it there, and `slayer` is the card whose effect Killed it.
    """

    body: Body
    via: str | None = None
    max_value: int | None = None
    in_fight: bool = False
    killers: tuple[Body, ...] = ()
    slayer: Body | None = None
    in_hunt: bool = False
    by_removal: bool = False
    foes: tuple[Body, ...] = ()

    def is_collected(self) -> bool:
        return self.via is not None and "be_collected" not in self.body.bans


@dataclass(slots=True, eq=False)
class State(Mutable):
    """A game in progress."""

    library: Library
    chance: Chance
    players: tuple[Player, Player]
    next_id: int
    active: int = 0
    turn: int = 0
    last_turn: int = MAX_TURNS
    phase: str = "setup"
    outcome: Outcome | None = None
    pending: Decision | None = None
    stack: list[Task] = field(default_factory=list)
    journal: list[JournalEntry] | None = None
    asks_forced_choices: bool = False
    terms: frozenset[type] = frozenset()  # the kinds on this game's cards: no other is looked for

    bodies: dict[Piece, Body] = field(default_factory=dict)
    ongoing: list[Body] = field(default_factory=list)  # bodies that act on others
    statics: int = 0  # how many static abilities they have
    counting_statics: int = 0  # how many of those depend on the number of other cards
    lingering: list[Body] = field(default_factory=list)  # stand-ins that hold a player's ability
    delayed: list[tuple[str, int, EffectContext]] = field(default_factory=list)  # when, since, what
    # The hidden cards that each seat has been shown since its last move, in order.
    seen: tuple[dict[Piece, None], ...] = field(default_factory=lambda: ({}, {}))
    environment: Body | None = None
    attack: Combat | None = None
    in_flight: list[Piece] = field(default_factory=list)  # paid for, and not yet resolved
    cancelled: str = ""  # where a cancelled card is to go
    stale: bool = False  # derived characteristics are out of date
    volatile: bool = False  # or may be at any step, as an ability depends on the whole position
    has_timed_changes: bool = False  # any has been made in this game
    touched: list[Body] = field(default_factory=list)  # or only those of these bodies

    # Waiting for the next settlement.
    waiting_triggers: list[EffectContext] = field(default_factory=list)
    deaths: list[Death] = field(default_factory=list)
    new_corpses: list[int] = field(default_factory=list)  # by the seat that gained each
    urgent_triggers: list[EffectContext] = field(default_factory=list)  # these cannot wait
    raiders: list[Body] = field(default_factory=list)

    # Allowances belong to the physical card, so that leaving play does not restore them.
    attacked: set[Piece] = field(default_factory=set)
    defended: set[Piece] = field(default_factory=set)
    used: set[tuple[Piece, int, BaseAbility]] = field(default_factory=set)
    used_in_game: set[tuple[Piece, int, BaseAbility]] = field(default_factory=set)
    absorbed: dict[tuple[Piece, int, DamageChange], int] = field(default_factory=dict)  # damage
    repeats: set[tuple[Piece, str]] = field(default_factory=set)  # what was done a second time
    history: list[tuple[str, Body]] = field(default_factory=list)  # who did what this turn
    resource_plays: int = 0
    steps_this_turn: int = 0

    def note(
        self,
        kind: str,
        seat: int,
        piece: Piece | None = None,
        number: int = 0,
        other: Piece | None = None,
        text: str = "",
    ) -> None:
        """Add an entry to the journal, if one is kept."""
        if self.journal is not None:
            self.journal.append(_new_tuple(JournalEntry, (kind, seat, piece, number, other, text)))

    def note_counters(self, body: Body, counter: str, change: int) -> None:
        if change:
            kind, count = "counters" if change > 0 else "loses_counters", abs(change)
            words = counted(count, f"{counter} counter")
            self.note(kind, body.controller, body.piece, count, text=words)

    def touch(self, body: Body) -> None:
        """Mark a body's values as out of date, or everyone's if an ability counts that body."""
        if self.is_counted(body):
            self.stale = True
        elif body.card.type == "animalia":
            self.touched.append(body)

    def is_counted(self, body: Body) -> bool:
        """Test quickly whether a static ability counts a body. A yes may be wrong, a no never."""
        card = body.card
        for source in self.ongoing if self.counting_statics else ():
            for static in source.card.statics:
                per = static.per
                is_kin = per and (not per.same_family or card.family == source.card.family)
                if per and is_kin and per.card_type in (card.type, "card"):
                    return True
        return False

    def follow_wounds(self, body: Body) -> None:
        """Mark a body's values as out of date, if what it cannot do may depend on its wounds."""
        for source in self.ongoing:
            if source.card.reads_wounds:
                self.touch(body)

    def is_spent(self, piece: Piece, seat: int, ability: Limited) -> bool:
        """Return whether an ability has had its one use of the turn or of the game."""
        return (ability.once_per_turn and (piece, seat, ability) in self.used) or (
            ability.once_per_game and (piece, seat, ability) in self.used_in_game
        )

    def spend(self, piece: Piece, seat: int, ability: Limited) -> None:
        if ability.once_per_turn:
            self.used.add((piece, seat, ability))
        if ability.once_per_game:
            self.used_in_game.add((piece, seat, ability))

    def finish(self, task: Task) -> None:
        self.stack.remove(task)

    def new_piece(self, card: Card, owner: int) -> Piece:
        self.next_id += 1
        return Piece(self.next_id - 1, card, owner)

    def chosen_body(self, option: Option) -> Body:
        return self.bodies[chosen_piece(option)]

    def shuffle_zoo(self, seat: int) -> None:
        self.chance.shuffle_deck("zoo", seat, self.turn, self.players[seat].zoo)

    def shuffle(self, seat: int, cards: list[Body]) -> None:
        self.chance.shuffle(seat, self.turn, cards)


def chosen_piece(option: Option) -> Piece:
    assert option.piece is not None
    return option.piece


def clone(value: T) -> T:
    """Return an independent copy of a game's state. Cards and pieces are shared.

    It walks the dataclass fields, so that a new field cannot be forgotten.
    """
    return cast(T, _clone(value, {}))


def _clone(value: Any, seen: dict[int, Any]) -> Any:
    kind: Any = type(value)
    if kind is list or kind is tuple:
        return kind([_clone(item, seen) for item in value])
    if kind is dict:
        return {key: _clone(item, seen) for key, item in value.items()}
    if kind is set or kind is Streams or kind is SingleStream:
        return copy(value)
    if not isinstance(value, Mutable):
        return value
    twin = seen.get(id(value))
    if twin is None:
        twin = seen[id(value)] = kind.__new__(kind)
        for name in kind.__dataclass_fields__:
            setattr(twin, name, _clone(getattr(value, name), seen))
    return twin
