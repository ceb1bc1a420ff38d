"""What an ability's words refer to while it is looked at or resolved."""

from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.cards.abilities import Ability, Effect
from engine.animalia.rules.pieces import Body, Names, Piece, Receipt
from engine.animalia.rules.twins import Mutable, Twins


@mypyc_attr(acyclic=True, free_list_len=1)
class Step:
    """An effect, and the player who is to do it."""

    def __init__(self, effect: Effect, seat: int) -> None:
        self.effect: Final = effect
        self.seat: Final = seat


@mypyc_attr(acyclic=True, free_list_len=1)
class EffectContext(Mutable):
    """What the words of an ability refer to: `seat` is its "you", and `source` its "this".

    While `effects` resolve, each leaves `affected`, `looked`, `amount` and `done` for the next.
    `seen` pairs each seat with the hidden cards that the effects have shown it.
    A bot's estimate has a `viewer`, and finds blanks in the piles that are hidden from that seat.
    """

    def __init__(
        self,
        seat: int,
        source: Body,
        effects: tuple[Effect, ...] = (),
        ability: Ability | None = None,
        receipt: Receipt | None = None,
    ) -> None:
        self.seat = seat
        self.source = source
        self.effects = effects
        self.ability = ability
        self.receipt = receipt
        self.that: Body | None = None
        self.attacker: Body | None = None
        self.other: Body | None = None
        self.foes: tuple[Body, ...] = ()
        self.affected: tuple[Body, ...] = ()
        self.looked: tuple[Body, ...] = ()
        self.on_arrival = False
        self.done = False
        self.player = 0
        self.amount = 0
        self.viewer: int | None = None
        self.seen: tuple[tuple[int, Piece], ...] = ()
        self.named: Names = ()
        self.drawn: tuple[Piece, ...] = ()

    def copy(self) -> "EffectContext":
        """Return a copy that refers to the same cards."""
        ctx = EffectContext(self.seat, self.source, self.effects, self.ability, self.receipt)
        ctx.that, ctx.attacker, ctx.other = self.that, self.attacker, self.other
        ctx.foes, ctx.affected, ctx.looked = self.foes, self.affected, self.looked
        ctx.on_arrival, ctx.done, ctx.player = self.on_arrival, self.done, self.player
        ctx.amount, ctx.viewer, ctx.seen = self.amount, self.viewer, self.seen
        ctx.named, ctx.drawn = self.named, self.drawn
        return ctx

    def copied(self, twins: Twins) -> Mutable:
        ctx = self.copy()
        ctx.source, ctx.receipt = twins.of(self.source), twins.optional(self.receipt)
        ctx.that, ctx.other = twins.optional(self.that), twins.optional(self.other)
        ctx.attacker, ctx.foes = twins.optional(self.attacker), twins.tupled(self.foes)
        ctx.affected, ctx.looked = twins.tupled(self.affected), twins.tupled(self.looked)
        return ctx

    def for_seat(self, seat: int) -> "EffectContext":
        ctx = self.copy()
        ctx.seat = seat
        return ctx

    def seen_by(self, viewer: int) -> "EffectContext":
        ctx = self.copy()
        ctx.viewer = viewer
        return ctx

    def after(self, done: bool, affected: tuple[Body, ...] | None = None) -> "EffectContext":
        """Return a copy as an effect would leave it."""
        ctx = self.copy()
        ctx.done = done
        if affected is not None:
            ctx.affected = affected
        return ctx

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


def viewpoint(source: Body, ability: Ability | None = None) -> EffectContext:
    """Return the context of an ability that refers to nothing but its card and its controller."""
    return EffectContext(source.controller, source, (), ability)
