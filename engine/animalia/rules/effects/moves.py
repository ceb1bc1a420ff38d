"""The behaviour of the effects that move cards between zones, or look at them."""

from functools import lru_cache
from typing import Final, TypeVar

from msgspec.structs import replace

from engine.animalia.cards import effects as fx
from engine.animalia.cards import triggers
from engine.animalia.cards.filters import Among, Filter, Selection
from engine.animalia.cards.terms import terms_in
from engine.animalia.rules import zones, zoo
from engine.animalia.rules.context import EffectContext
from engine.animalia.rules.effects.base import (
    BEHAVIOURS,
    CARD_IN_HAND,
    SMALL_GAIN,
    Appraiser,
    Behaviour,
    Choice,
    OnCards,
    pile_fitting,
    unlike,
)
from engine.animalia.rules.matching import fits, number
from engine.animalia.rules.pieces import Aside, Body, Piece
from engine.animalia.rules.state import State
from engine.animalia.rules.triggering import announce, announce_for, queue_entry_triggers

M = TypeVar("M", bound=fx.Moving)

_IN_ORDER: Final = "Pick them in order: the first goes on top."
_WORTH_KEEPING_ON_TOP: Final = 2.0
_ABSENCE_SHARE: Final = 0.15  # of a card's loss, where it will be back


class Draw(Behaviour[fx.Draw]):
    def act(self, state: State, ctx: EffectContext, effect: fx.Draw, cards: list[Body]) -> None:
        hand = state.players[ctx.seat].hand
        held = len(hand)
        zones.draw(state, ctx.seat, number(state, effect.count, ctx), extra=True)
        ctx.drawn = tuple(hand[held:])

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.Draw) -> float:
        return bot.drawing(ctx.seat, bot.number(effect.count, ctx))


class Ravage(Behaviour[fx.Ravage]):
    def act(self, state: State, ctx: EffectContext, effect: fx.Ravage, cards: list[Body]) -> None:
        victim, count = self._victim(ctx, effect), number(state, effect.count, ctx)
        pieces = zones.ravage(state, victim, count, capturing=effect.captures)
        ctx.affected = tuple(Body(piece, victim, pile="discard") for piece in pieces)
        ctx.amount = len(pieces)
        if pieces and not effect.own:
            announce_for(state, triggers.Ravages, ctx.seat, amount=len(pieces))

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.Ravage) -> float:
        ctx.affected, ctx.amount = (), bot.number(effect.count, ctx)
        return bot.ravaging(self._victim(ctx, effect), ctx.amount, effect.captures)

    def _victim(self, ctx: EffectContext, effect: fx.Ravage) -> int:
        return ctx.seat if effect.own else 1 - ctx.seat


def _top(state: State, ctx: EffectContext, count: int) -> list[Body]:
    return [Body(piece, ctx.seat) for piece in state.players[ctx.seat].zoo[: -count - 1 : -1]]


class Reorder(Behaviour[fx.Reorder]):
    log = {"reorders": "{seat} reorders the top {number} of the Zoo."}
    picking: str | None = _IN_ORDER

    def choice(
        self, state: State, ctx: EffectContext, effect: fx.Reorder, picked: list[Body]
    ) -> Choice:
        count = number(state, effect.count, ctx)
        return Choice(_top(state, ctx, count), count)

    def act(self, state: State, ctx: EffectContext, effect: fx.Reorder, cards: list[Body]) -> None:
        player = state.players[ctx.seat]
        del player.zoo[len(player.zoo) - len(cards) :]
        for body in reversed(cards):
            zoo.put(player, body.piece)
        state.note("reorders", ctx.seat, number=len(cards))

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.Reorder) -> float:
        return bot.side(ctx.seat) * SMALL_GAIN

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Reorder, body: Body) -> float:
        return bot.next_on_top(body.card)


class Peek(Behaviour[fx.Peek]):
    log = {"bottoms": "{seat} looks at the top of the Zoo and moves {number} to the bottom."}
    picking: str | None = "A card that you pick goes to the bottom. Done leaves the rest on top."
    least_worth = 0.0

    def choice(
        self, state: State, ctx: EffectContext, effect: fx.Peek, picked: list[Body]
    ) -> Choice:
        count = number(state, effect.count, ctx)
        return Choice(_top(state, ctx, count), count, up_to=True)

    def act(self, state: State, ctx: EffectContext, effect: fx.Peek, cards: list[Body]) -> None:
        player = state.players[ctx.seat]
        for body in _top(state, ctx, number(state, effect.count, ctx)):
            player.known_in_zoo.add(body.piece)
        for body in cards:
            player.zoo.remove(body.piece)
            zoo.put(player, body.piece, on_top=False)
        state.note("bottoms", ctx.seat, number=len(cards))

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.Peek) -> float:
        return bot.side(ctx.seat) * SMALL_GAIN

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Peek, body: Body) -> float:
        return _WORTH_KEEPING_ON_TOP - bot.wish(body.card)


def _show(state: State, ctx: EffectContext, body: Body, to_both: bool) -> None:
    state.note("reveals" if to_both else "sees", ctx.seat, body.piece)
    zoo.mark_known(state, body.piece)
    for seat in (0, 1) if to_both else (ctx.seat,):
        ctx.seen += ((seat, body.piece),)
        state.seen[seat][body.piece] = body.pile == "hand"


class Look(OnCards[fx.Look]):
    log = {"sees": "{seat} looks at {card}.", "reveals": "{seat} reveals {card}."}
    private: tuple[str, ...] = ("sees",)

    def suits(self, state: State, ctx: EffectContext, effect: fx.Look, body: Body) -> bool:
        return True

    def act(self, state: State, ctx: EffectContext, effect: fx.Look, cards: list[Body]) -> None:
        for body in cards:
            _show(state, ctx, body, effect.reveal)
        self._remember(ctx, effect, cards)

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.Look) -> float:
        gain = super().worth(bot, ctx, effect)
        self._remember(ctx, effect, list(ctx.affected))
        return gain

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Look, body: Body) -> float:
        return 0.01 * bot.side(ctx.seat)

    def _remember(self, ctx: EffectContext, effect: fx.Look, cards: list[Body]) -> None:
        if isinstance(effect.target, Selection) and effect.target.filter.among != "looked":
            ctx.looked = tuple(cards)


class RevealUntil(Behaviour[fx.RevealUntil]):
    def act(
        self, state: State, ctx: EffectContext, effect: fx.RevealUntil, cards: list[Body]
    ) -> None:
        ctx.affected = ctx.looked = ()
        for piece in reversed(state.players[ctx.seat].zoo):
            body = Body(piece, ctx.seat, pile="zoo")
            _show(state, ctx, body, to_both=True)
            if fits(state, effect.card, body, ctx):
                ctx.affected = (body,)
                return
            ctx.looked += (body,)
        ctx.done = False

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.RevealUntil) -> float:
        found = bot.cards(_in_own(effect.card, "zoo"), ctx)
        ctx.affected, ctx.looked = tuple(found[:1]), ()
        return 0.0


def _put_into_play(
    state: State,
    ctx: EffectContext,
    pieces: list[Piece],
    exhausted: bool,
    told: str = "enters",
    invoked: bool = False,
    for_owner: bool = False,
) -> list[Body]:
    """Put cards that are in no zone into play."""
    bodies = [
        zones.enter_play(state, piece, piece.owner if for_owner else ctx.seat) for piece in pieces
    ]
    for body in bodies:
        body.exhausted = exhausted
        state.note(told, ctx.seat, body.piece)
    state.history += [("invoked", body) for body in bodies if invoked]
    queue_entry_triggers(state, [body for body in bodies if body.in_play], invoked=invoked)
    return bodies


def _can_enter(state: State, body: Body) -> bool:
    card = body.card
    is_barred = card.type == "environment" and any(b.card.irreplaceable for b in state.ongoing)
    return card.lasting and not (card.token or card.attachment or is_barred)


class Search(Behaviour[fx.Search]):
    log = {
        "finds": "{seat} finds {card} and shuffles.",
        "fetches": "{seat} finds {card}.",
        "finds_nothing": "{seat} takes nothing from the Zoo and shuffles.",
    }

    def choice(
        self, state: State, ctx: EffectContext, effect: fx.Search, picked: list[Body]
    ) -> Choice:
        found = pile_fitting(state, ctx, state.players[ctx.seat].zoo, effect.card)
        if effect.to == "play":
            found = [body for body in found if _can_enter(state, body)]
        # By id, so that the options do not give away the Zoo's order.
        found.sort(key=lambda body: body.piece.id)
        found = unlike(found, picked, effect.distinct)
        return Choice(found, number(state, effect.count, ctx), effect.up_to)

    def act(self, state: State, ctx: EffectContext, effect: fx.Search, cards: list[Body]) -> None:
        player, pieces = state.players[ctx.seat], [body.piece for body in cards]
        for piece in pieces:
            player.zoo.remove(piece)
            state.note("finds" if effect.to == "hand" else "fetches", ctx.seat, piece)
        if not pieces:
            state.note("finds_nothing", ctx.seat)
        zoo.shuffle(state, ctx.seat)
        if effect.to == "play":
            cards = _put_into_play(state, ctx, pieces, effect.exhausted)
        elif effect.to == "top":
            for piece in pieces:
                zoo.put(player, piece)
        else:
            player.pile(effect.to).extend(pieces)
        ctx.affected, ctx.amount, ctx.done = tuple(cards), len(cards), bool(cards)
        announce_for(state, triggers.Searches, ctx.seat)

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.Search) -> float:
        ctx.affected, ctx.amount = (), bot.number(effect.count, ctx)
        gain = bot.searching(effect.card, ctx, ctx.amount)
        share = {"hand": 1.0, "play": 1.6, "top": 0.4, "discard": 0.1}[effect.to]
        return gain * share if gain * bot.side(ctx.seat) > 0 else gain

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Search, body: Body) -> float:
        if effect.to in ("hand", "top"):
            return super().worth_on(bot, ctx, effect, body)
        return bot.place(body, "play", ctx.seat)


class Shuffle(Behaviour[fx.Shuffle]):
    log = {"shuffles": "{seat}'s Zoo is shuffled."}

    def act(self, state: State, ctx: EffectContext, effect: fx.Shuffle, cards: list[Body]) -> None:
        seat = ctx.seat if effect.player == "you" else 1 - ctx.seat
        zoo.shuffle(state, seat)
        state.note("shuffles", seat)

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.Shuffle) -> float:
        return 0.0


@lru_cache(maxsize=256)
def _in_own(filter: Filter, pile: Among) -> Filter:
    return replace(filter, among=pile, controller="you")


class Recover(Behaviour[fx.Recover]):
    log = {"recovers": "{seat} takes {card} back into hand."}

    def choice(
        self, state: State, ctx: EffectContext, effect: fx.Recover, picked: list[Body]
    ) -> Choice:
        discard = state.players[ctx.seat].discard
        if effect.meals:
            meals = ctx.receipt.consumed if ctx.receipt else ()
            found = [m for m in meals if m.piece in discard and fits(state, effect.card, m, ctx)]
        else:
            found = pile_fitting(state, ctx, discard, effect.card)
        return Choice(found, effect.count, up_to=True)

    def can_act(self, state: State, ctx: EffectContext, effect: fx.Recover) -> bool:
        return bool(self.choice(state, ctx, effect, []).candidates)

    def act(self, state: State, ctx: EffectContext, effect: fx.Recover, cards: list[Body]) -> None:
        player = state.players[ctx.seat]
        for body in cards:
            player.discard.remove(body.piece)
            player.hand.append(body.piece)
            state.note("recovers", ctx.seat, body.piece)
        ctx.affected, ctx.amount, ctx.done = tuple(cards), len(cards), bool(cards)

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.Recover) -> float:
        pile = _in_own(effect.card, "discard")
        ctx.amount = 1 if effect.meals else min(effect.count, len(bot.cards(pile, ctx)))
        return bot.side(ctx.seat) * (ctx.amount * CARD_IN_HAND + 0.3 * bot.paid)


class PutBack(Behaviour[fx.PutBack]):
    log = {"puts_back": "{seat} puts {card} on top of the Zoo."}
    private: tuple[str, ...] = ("puts_back",)
    picking: str | None = _IN_ORDER

    def choice(
        self, state: State, ctx: EffectContext, effect: fx.PutBack, picked: list[Body]
    ) -> Choice:
        return Choice(
            [Body(piece, ctx.seat) for piece in state.players[ctx.seat].hand], effect.count
        )

    def can_act(self, state: State, ctx: EffectContext, effect: fx.PutBack) -> bool:
        return bool(state.players[ctx.seat].hand)

    def can_complete(self, state: State, ctx: EffectContext, effect: fx.PutBack) -> bool:
        return len(state.players[ctx.seat].hand) >= effect.count

    def act(self, state: State, ctx: EffectContext, effect: fx.PutBack, cards: list[Body]) -> None:
        player = state.players[ctx.seat]
        for body in reversed(cards):
            player.hand.remove(body.piece)
            zoo.put(player, body.piece)
            state.note("puts_back", ctx.seat, body.piece)
        ctx.done = len(cards) == effect.count

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.PutBack) -> float:
        return -bot.side(ctx.seat) * effect.count * CARD_IN_HAND

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.PutBack, body: Body) -> float:
        return -bot.wish(body.card)


class Moving(OnCards[M]):
    """Takes cards from wherever they are, and puts them where `destination` says."""

    def destination(self, ctx: EffectContext, effect: M, body: Body) -> tuple[str, int]:
        """Return the zone that a card goes to, and whose it is."""
        raise NotImplementedError

    def put(self, state: State, ctx: EffectContext, effect: M, body: Body, origin: str) -> None:
        raise NotImplementedError

    def suits(self, state: State, ctx: EffectContext, effect: M, body: Body) -> bool:
        if body.in_play or (ctx.viewer is not None and body.piece.id == 0):
            return True
        # Version 1 did not follow a card that had left play.
        place = None if state.library.is_version_1 else zones.locate(state, body)
        if place is None:
            return False
        return (place[1], place[0].seat) != self.destination(ctx, effect, body)

    def take(self, state: State, ctx: EffectContext, cards: list[Body]) -> list[tuple[Body, str]]:
        """Take the cards out of their zones, and return each with the zone that it came from."""
        members = list(dict.fromkeys(m for body in cards if body.in_play for m in body.unit()))
        taken = [(b, zones.take_from_pile(state, b)) for b in cards if not b.in_play]
        zones.leave_play(state, members)
        for body in members:
            state.note("leaves", body.controller, body.piece)
        ctx.looked = tuple(body for body in ctx.looked if body not in cards)
        return [(body, "play") for body in members] + taken

    def act(self, state: State, ctx: EffectContext, effect: M, cards: list[Body]) -> None:
        for body, origin in self.take(state, ctx, cards):
            if self._is_lost(ctx, effect, body):
                zones.discard(state, body.piece)
            else:
                self.put(state, ctx, effect, body, origin)

    def _is_lost(self, ctx: EffectContext, effect: M, body: Body) -> bool:
        """Return whether a card cannot go there. A token can only become a trophy."""
        is_scored = self.destination(ctx, effect, body)[0] == "corpses"
        return body.card.type == "alien" or (body.card.token and not is_scored)

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: M, body: Body) -> float:
        is_lost = body.piece.id and self._is_lost(ctx, effect, body)
        after = 0.0 if is_lost else bot.place(body, *self.destination(ctx, effect, body))
        if body.in_play:
            return bot.removal(body) + after
        return after - bot.place(body, body.pile or "discard", body.controller)


class Discard(Moving[fx.Discard]):
    log = {"discards": "{seat} discards {card}."}

    def destination(self, ctx: EffectContext, effect: fx.Discard, body: Body) -> tuple[str, int]:
        return "discard", body.piece.owner

    def put(
        self, state: State, ctx: EffectContext, effect: fx.Discard, body: Body, origin: str
    ) -> None:
        if origin == "play":
            zones.bury(state, body)
        else:
            zones.discard(state, body.piece)
            state.note("discards", body.controller, body.piece)
        if origin == "hand":
            announce(state, triggers.Discarded, body)


class ReturnToHand(Moving[fx.ReturnToHand]):
    log = {"takes": "{seat} takes {card} into hand."}
    private: tuple[str, ...] = ("takes",)
    ban: str | None = "be_moved"

    def destination(
        self, ctx: EffectContext, effect: fx.ReturnToHand, body: Body
    ) -> tuple[str, int]:
        return "hand", ctx.seat if effect.yours else body.piece.owner

    def put(
        self, state: State, ctx: EffectContext, effect: fx.ReturnToHand, body: Body, origin: str
    ) -> None:
        _, seat = self.destination(ctx, effect, body)
        state.players[seat].hand.append(body.piece)
        if origin != "play":
            is_secret = origin in ("zoo", "hand", "face_down")
            state.note("takes" if is_secret else "recovers", seat, body.piece)


def _value(effect: fx.Move, body: Body) -> int:
    cap = effect.max_value
    return body.corpse_value if cap is None else min(body.corpse_value, cap)


class Move(Moving[fx.Move]):
    log = {
        "enters": "{seat} puts {card} into play.",
        "to_top": "{seat} puts {card} on top of a Zoo.",
        "to_bottom": "{seat} puts {card} on the bottom of a Zoo.",
        "to_shuffled": "{seat} shuffles {card} into a Zoo.",
        "to_archive": "{card} goes to the Archive.",
    }
    private: tuple[str, ...] = ("to_top", "to_bottom", "to_shuffled")
    picking: str | None = "Where they go to a Zoo, the first that you pick lies uppermost."

    def destination(self, ctx: EffectContext, effect: fx.Move, body: Body) -> tuple[str, int]:
        is_yours = effect.to in ("play", "corpses") and not effect.for_owner
        return effect.to, ctx.seat if is_yours else body.piece.owner

    def suits(self, state: State, ctx: EffectContext, effect: fx.Move, body: Body) -> bool:
        is_blank = ctx.viewer is not None and body.piece.id == 0
        if effect.to == "play" and not is_blank and (body.in_play or not _can_enter(state, body)):
            return False
        is_prize = is_blank or (body.card.is_animal and not body.is_banned("be_collected"))
        if effect.to == "corpses" and not is_prize:
            return False
        return super().suits(state, ctx, effect, body)

    def choice(
        self, state: State, ctx: EffectContext, effect: fx.Move, picked: list[Body]
    ) -> Choice | None:
        choice = super().choice(state, ctx, effect, picked)
        if choice is not None or effect.order != "any":
            return choice
        if isinstance(effect.target, Selection) and effect.target.is_choice:
            return None
        cards = self.targets(state, ctx, effect)
        is_seen = all(map(ctx.knows, cards))
        is_random = isinstance(effect.target, Selection) and effect.target.pick == "random"
        return Choice(cards, len(cards)) if is_seen and not is_random else None

    def act(self, state: State, ctx: EffectContext, effect: fx.Move, cards: list[Body]) -> None:
        if effect.to == "play":
            self._enter(state, ctx, effect, cards)
            return
        cards = cards[::-1] if effect.to == "top" else cards[:]
        if effect.order == "random":
            state.shuffle(ctx.seat, cards)
        owners = {member.piece.owner for body in cards for member in body.unit()}
        super().act(state, ctx, effect, cards)
        if effect.to == "shuffled":
            for owner in sorted(owners):
                zoo.shuffle(state, owner)

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Move, body: Body) -> float:
        gain = super().worth_on(bot, ctx, effect, body)
        if (value := _value(effect, body)) < body.corpse_value:
            gain += bot.scoring(ctx.seat, value) - bot.scoring(ctx.seat, body.corpse_value)
        return gain

    def _enter(self, state: State, ctx: EffectContext, effect: fx.Move, cards: list[Body]) -> None:
        self.take(state, ctx, cards)
        pieces = [body.piece for body in cards]
        entered = _put_into_play(
            state, ctx, pieces, effect.exhausted, invoked=effect.invoked, for_owner=effect.for_owner
        )
        new = dict(zip(cards, entered, strict=True))
        cards[:] = entered
        ctx.affected = tuple(new.get(body, body) for body in ctx.affected)
        ctx.source = new.get(ctx.source, ctx.source)
        ctx.that = ctx.that and new.get(ctx.that, ctx.that)

    def put(
        self, state: State, ctx: EffectContext, effect: fx.Move, body: Body, origin: str
    ) -> None:
        owner = state.players[body.piece.owner]
        if effect.to == "corpses":
            zones.collect(state, ctx.seat, body.piece, _value(effect, body), "capture")
            announce(state, triggers.Collected, body)
            return
        if effect.to == "archive":
            owner.archive.append(body.piece)
        else:
            zoo.put(owner, body.piece, on_top=effect.to != "bottom")
        is_known = effect.to == "archive" or ctx.knows(body)
        state.note(f"to_{effect.to}", ctx.seat, body.piece if is_known else None)


class SetAside(Moving[fx.SetAside]):
    log = {
        "sets_aside": "{seat} sets {card} aside.",
        "hides": "{seat} sets a card aside face down.",
    }

    def destination(self, ctx: EffectContext, effect: fx.SetAside, body: Body) -> tuple[str, int]:
        return "face_down" if effect.face_down else "aside", body.piece.owner

    def suits(self, state: State, ctx: EffectContext, effect: fx.SetAside, body: Body) -> bool:
        if effect.until_leaves:
            return body.in_play and ctx.source.in_play and ctx.source not in body.unit()
        return super().suits(state, ctx, effect, body)

    def act(self, state: State, ctx: EffectContext, effect: fx.SetAside, cards: list[Body]) -> None:
        members = [member for body in cards for member in body.unit()]
        super().act(state, ctx, effect, cards)
        pile = "face_down" if effect.face_down else "aside"
        cards[:] = [
            it if it.has_left else Body(it.piece, it.piece.owner, pile=pile) for it in members
        ]

    def put(
        self, state: State, ctx: EffectContext, effect: fx.SetAside, body: Body, origin: str
    ) -> None:
        how = Aside(ctx.source, effect.face_down, effect.until_leaves)
        state.players[body.piece.owner].aside[body.piece] = how
        if effect.face_down:
            state.note("hides", ctx.seat)
        else:
            state.note("sets_aside", ctx.seat, body.piece)

    def worth_on(
        self, bot: Appraiser, ctx: EffectContext, effect: fx.SetAside, body: Body
    ) -> float:
        terms = list(terms_in(ctx.source.card.abilities))
        comes_back = any(isinstance(term, fx.Move) and term.to == "play" for term in terms)
        if body.in_play and comes_back and not body.card.token:
            is_saved = body.dying or bool(body.wounds)
            rescue = bot.side(body.controller) * bot.unit(body) if is_saved else 0.0
            return _ABSENCE_SHARE * (bot.removal(body) + 2 * rescue)
        is_used = any(isinstance(term, Filter) and term.among == "aside" for term in terms)
        stored = bot.side(ctx.seat) * CARD_IN_HAND / 2 if is_used else 0.0
        return super().worth_on(bot, ctx, effect, body) + stored


class Swap(Behaviour[fx.Swap]):
    def choice(
        self, state: State, ctx: EffectContext, effect: fx.Swap, picked: list[Body]
    ) -> Choice:
        player = state.players[ctx.seat]
        returning = pile_fitting(state, ctx, player.discard, effect.back)
        if picked or not returning:
            return Choice(returning, 2)
        return Choice([b for b in player.resources if fits(state, effect.out, b, ctx)], 2)

    def can_act(self, state: State, ctx: EffectContext, effect: fx.Swap) -> bool:
        return bool(self.choice(state, ctx, effect, []).candidates)

    def act(self, state: State, ctx: EffectContext, effect: fx.Swap, cards: list[Body]) -> None:
        ctx.done = len(cards) == 2
        if ctx.done:
            leaving, returning = cards
            state.players[ctx.seat].discard.remove(returning.piece)
            zones.discard_from_play(state, [leaving])
            _put_into_play(state, ctx, [returning.piece], leaving.exhausted, "returns")

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.Swap) -> float:
        return bot.side(ctx.seat) * SMALL_GAIN


class ReverseAliens(Behaviour[fx.ReverseAliens]):
    log = {"reverses": "{seat} reverses the unused Aliens."}

    def act(
        self, state: State, ctx: EffectContext, effect: fx.ReverseAliens, cards: list[Body]
    ) -> None:
        aliens = state.players[ctx.seat].aliens
        counted = sum(piece.card.type == "alien" for piece in aliens)
        aliens[:counted] = reversed(aliens[:counted])
        state.note("reverses", ctx.seat)

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.ReverseAliens) -> float:
        return 0.0


BEHAVIOURS.update(
    {
        fx.Draw: Draw(),
        fx.Ravage: Ravage(),
        fx.Reorder: Reorder(),
        fx.Peek: Peek(),
        fx.Look: Look(),
        fx.RevealUntil: RevealUntil(),
        fx.Search: Search(),
        fx.Shuffle: Shuffle(),
        fx.Recover: Recover(),
        fx.PutBack: PutBack(),
        fx.Discard: Discard(),
        fx.ReturnToHand: ReturnToHand(),
        fx.Move: Move(),
        fx.SetAside: SetAside(),
        fx.Swap: Swap(),
        fx.ReverseAliens: ReverseAliens(),
    }
)
