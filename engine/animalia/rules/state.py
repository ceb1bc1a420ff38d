"""The state of a game in progress: its pending decision, its unfinished tasks and its journal.

A class of which a game makes many writes out its `__init__`, since a dataclass's is not compiled.
One that can be in no cycle of references is `acyclic`, which spares it the garbage collector.
"""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from engine.animalia.cards.abilities import Limited
from engine.animalia.cards.statics import BaseAbility, DamageChange
from engine.animalia.cards.terms import counted
from engine.animalia.rules.context import EffectContext, Step
from engine.animalia.rules.library import Card, Kinds, Library
from engine.animalia.rules.options import Option, chosen_piece
from engine.animalia.rules.pieces import Body, Piece, Player
from engine.animalia.rules.twins import Mutable, Twins
from engine.core import lists
from engine.core.chance import Chance
from engine.core.protocol import Loop, Outcome

# Drawing empties any legal Zoo long before this.
MAX_TURNS: Final = 1000


class Decision(Mutable):
    """A question to one player, with its legal answers.

    `about` is the card that raised it, and `detail` the effect or task behind it. For an effect,
    `context` is what it refers to, `rest` the effects that will follow, and `offered` the cards
    that the options name, after those that are `picked` already.
    """

    def __init__(
        self,
        seat: int,
        kind: str,
        listed: list[Option],
        about: Piece | None = None,
        detail: Any = None,
        context: EffectContext | None = None,
    ) -> None:
        self.seat: Final = seat
        self.kind: Final = kind
        self.listed = listed
        self.about = about
        self.detail = detail
        self.context = context
        self.rest: tuple[Step, ...] = ()
        self.offered: tuple[Body, ...] = ()
        self.picked: tuple[Body, ...] = ()

    def copied(self, twins: Twins) -> Mutable:
        detail = twins.of(self.detail) if isinstance(self.detail, Mutable) else self.detail
        context = twins.optional(self.context)
        twin = Decision(self.seat, self.kind, self.listed.copy(), self.about, detail, context)
        twin.rest = self.rest
        twin.offered, twin.picked = twins.tupled(self.offered), twins.tupled(self.picked)
        return twin

    @property
    def options(self) -> list[Option]:
        return self.listed

    def is_forced(self) -> bool:
        return len(self.listed) == 1

    def allows(self, option: Option) -> bool:
        return any(option == listed for listed in self.listed)


@mypyc_attr(acyclic=True)
class JournalEntry:
    """One thing that happened in a game. `narration` words it, and simulations count it."""

    def __init__(
        self,
        kind: str,
        seat: int,
        piece: Piece | None,
        number: int,
        other: Piece | None,
        text: str = "",
    ) -> None:
        self.kind: Final = kind
        self.seat: Final = seat
        self.piece: Final = piece
        self.number: Final = number
        self.other: Final = other
        self.text: Final = text


@mypyc_attr(acyclic=True)
class Task(Mutable):
    """A piece of unfinished work on the game's stack.

    The machine advances the top task until it asks something or finishes.
    """

    def advance(self, state: "State") -> Decision | None:
        """Do the next bit of work, and return a decision if a player must choose first."""
        raise NotImplementedError

    def answer(self, state: "State", option: Option) -> None:
        """Take the answer to the decision that `advance` returned."""
        raise NotImplementedError

    def cards_being_played(self) -> list[Piece]:
        """Return the cards that this task plays, which may not have left their pile yet."""
        return []

    def follow_swarm(self, old: Body, new: Body) -> None:
        """Update the fighters that this task refers to, as `new` replaces `old` as a front."""


@mypyc_attr(acyclic=True)
class Combat(Task):
    """Who takes part in an attack on a player, or with `prey` in a Hunt.

    `group` blocks or intercepts it, and `facing` is who the attacker fights now or next. All are
    units, each named by its present front.
    """

    def __init__(self, attacker: Body, prey: Body | None) -> None:
        self.attacker = attacker
        self.prey = prey
        self.group: list[Body] = []
        self.facing: list[Body] = []
        self.is_answered = False
        self.is_ended = False
        self.withdrawn: tuple[Body, ...] = ()  # those of the group that have left combat

    def foes_of(self, body: Body) -> list[Body]:
        defenders = self.facing or ([self.prey] if self.prey else [])
        if body is self.attacker:
            return defenders
        return [self.attacker] if lists.has(defenders, body) or body is self.prey else []


@mypyc_attr(acyclic=True)
class Death(Mutable):
    """A body that is dying. `via` is hunt or kill when the opponent collects it.

    `foes` fought it, `killers` wounded it there, and `slayer` is the card whose effect Killed it.
    """

    def __init__(
        self,
        body: Body,
        via: str | None = None,
        max_value: int | None = None,
        in_fight: bool = False,
        killers: tuple[Body, ...] = (),
        slayer: Body | None = None,
    ) -> None:
        self.body = body
        self.via = via
        self.max_value = max_value
        self.in_fight = in_fight
        self.killers = killers
        self.slayer = slayer
        self.in_hunt = False
        self.by_removal = False
        self.foes: tuple[Body, ...] = ()

    def copied(self, twins: Twins) -> Mutable:
        twin = Death(twins.of(self.body), self.via, self.max_value, self.in_fight)
        twin.killers, twin.slayer = twins.tupled(self.killers), twins.optional(self.slayer)
        twin.in_hunt, twin.by_removal = self.in_hunt, self.by_removal
        twin.foes = twins.tupled(self.foes)
        return twin

    def is_collected(self) -> bool:
        return self.via is not None and not self.body.is_banned("be_collected")


class State(Mutable):
    """A game in progress."""

    def __init__(
        self,
        library: Library,
        chance: Chance,
        players: tuple[Player, ...],
        next_id: int,
        kinds: Kinds,
    ) -> None:
        self.library: Final = library
        self.chance = chance
        self.players: Final = players
        self.next_id = next_id
        self.kinds = kinds
        self.active = 0
        self.turn = 0
        self.last_turn = MAX_TURNS
        self.phase = "setup"
        self.outcome: Outcome | None = None
        self.pending: Decision | None = None
        self.stack: list[Task] = []
        self.journal: list[JournalEntry] | None = None
        self.asks_forced_choices = False
        self.loops: tuple[Loop, ...] = ()  # the endless chains of triggers so far

        self.bodies: dict[Piece, Body] = {}
        self.ongoing: list[Body] = []  # bodies that act on others
        self.statics = 0  # how many static abilities they have
        self.counting_statics = 0  # how many of those depend on the number of other cards
        self.lingering: list[Body] = []  # stand-ins that hold a player's ability
        self.delayed: list[tuple[str, int, EffectContext]] = []  # when, since, what
        # The hidden cards that each seat has been shown since its last move, in order, each with
        # whether it was in a hand.
        self.seen: tuple[dict[Piece, bool], ...] = ({}, {})
        self.environment: Body | None = None
        self.attack: Combat | None = None
        self.in_flight: list[Piece] = []  # paid for, and not yet resolved
        self.cancelled = ""  # where a cancelled card is to go
        self.stale = False  # derived characteristics are out of date
        self.volatile = False  # or may be at any step, as an ability depends on the whole position
        self.touched: list[Body] = []  # or only those of these bodies
        self.has_timed_changes = False  # any has been made in this game

        # Waiting for the next settlement.
        self.waiting_triggers: list[EffectContext] = []
        self.deaths: list[Death] = []
        self.new_corpses: list[int] = []  # by the seat that gained each
        self.urgent_triggers: list[EffectContext] = []  # these cannot wait
        self.raiders: list[Body] = []

        # Allowances belong to the physical card, so that leaving play does not restore them.
        self.attacked: set[Piece] = set()
        self.defended: set[Piece] = set()
        self.used: set[tuple[Piece, int, BaseAbility]] = set()
        self.used_in_game: set[tuple[Piece, int, BaseAbility]] = set()
        self.absorbed: dict[tuple[Piece, int, DamageChange], int] = {}  # damage
        self.repeats: set[tuple[Piece, str]] = set()  # what was done a second time
        self.history: list[tuple[str, Body]] = []  # who did what this turn
        self.resource_plays = 0
        self.steps_this_turn = 0

    def copy(self) -> "State":
        """Return a game that goes on exactly as this one would, and shares nothing that changes."""
        twin = Twins().of(self)
        twin.journal = None if self.journal is None else self.journal.copy()
        return twin

    def copied(self, twins: Twins) -> Mutable:
        """Return a copy that keeps no journal."""
        players = twins.tupled(self.players)
        it = State(self.library, self.chance.copy(), players, self.next_id, self.kinds)
        twins.made[self] = it  # first, since the pending decision may refer back to it
        it.active, it.turn, it.last_turn = self.active, self.turn, self.last_turn
        it.phase, it.outcome, it.cancelled = self.phase, self.outcome, self.cancelled
        it.pending, it.stack = twins.optional(self.pending), twins.listed(self.stack)
        it.asks_forced_choices, it.loops = self.asks_forced_choices, self.loops
        it.bodies = {piece: twins.of(body) for piece, body in self.bodies.items()}
        it.ongoing, it.lingering = twins.listed(self.ongoing), twins.listed(self.lingering)
        it.statics, it.counting_statics = self.statics, self.counting_statics
        it.delayed = [(when, since, twins.of(ctx)) for when, since, ctx in self.delayed]
        it.seen = tuple(cards.copy() for cards in self.seen)
        it.environment, it.attack = twins.optional(self.environment), twins.optional(self.attack)
        it.in_flight, it.new_corpses = self.in_flight.copy(), self.new_corpses.copy()
        it.stale, it.volatile, it.touched = self.stale, self.volatile, twins.listed(self.touched)
        it.has_timed_changes = self.has_timed_changes
        it.waiting_triggers = twins.listed(self.waiting_triggers)
        it.urgent_triggers = twins.listed(self.urgent_triggers)
        it.deaths, it.raiders = twins.listed(self.deaths), twins.listed(self.raiders)
        it.attacked.update(self.attacked)
        it.defended.update(self.defended)
        it.used.update(self.used)
        it.used_in_game.update(self.used_in_game)
        it.absorbed.update(self.absorbed)
        it.repeats.update(self.repeats)
        it.history = [(deed, twins.of(body)) for deed, body in self.history]
        it.resource_plays, it.steps_this_turn = self.resource_plays, self.steps_this_turn
        return it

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
            self.journal.append(JournalEntry(kind, seat, piece, number, other, text))

    def note_counters(self, body: Body, counter: str, change: int) -> None:
        if change and self.journal is not None:
            kind, count = "counters" if change > 0 else "loses_counters", abs(change)
            words = counted(count, f"{counter} counter")
            self.note(kind, body.controller, body.piece, count, text=words)

    def touch(self, body: Body) -> None:
        """Mark a body's values as out of date, or everyone's if an ability counts that body."""
        if self.is_counted(body):
            self.stale = True
        elif body.card.is_animal:
            self.touched.append(body)

    def is_counted(self, body: Body) -> bool:
        """Test quickly whether a static ability counts a body. A yes may be wrong, a no never."""
        if not self.counting_statics:
            return False
        card = body.card
        for source in self.ongoing:
            for card_type, same_family in source.card.counted:
                is_kin = not same_family or card.family == source.card.family
                if is_kin and card_type in (card.type, "card"):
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
        if self.stack[-1] is task:
            self.stack.pop()
        else:
            lists.remove(self.stack, task)

    def new_piece(self, card: Card, owner: int) -> Piece:
        self.next_id += 1
        return Piece(self.next_id - 1, card, owner)

    def chosen_body(self, option: Option) -> Body:
        return self.bodies[chosen_piece(option)]

    def shuffle(self, seat: int, cards: list[Body]) -> None:
        self.chance.shuffle(seat, self.turn, cards)
