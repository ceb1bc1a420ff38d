"""Guesses at a whole game from what one seat knows, for a bot to look ahead in."""

from engine.animalia.cards.abilities import Reaction
from engine.animalia.cards.effects import Search
from engine.animalia.rules import lasting
from engine.animalia.rules.context import EffectContext
from engine.animalia.rules.pieces import Body, Piece
from engine.animalia.rules.settlement import Settlement
from engine.animalia.rules.state import State
from engine.animalia.rules.twins import Mutable, Twins
from engine.core.chance import Streams


def redealt(state: State, seed: int) -> State:
    """Return a copy in which the cards that the deciding seat cannot see are dealt again.

    The copy depends on the seed and on what that seat knows, which includes both lists. It has
    new chance, and keeps no journal. What the seat has seen of a Zoo's order is forgotten.
    """
    assert state.pending is not None
    seat, twins, chance = state.pending.seat, Twins(), Streams(seed, {})
    twin = twins.of(state)
    twin.chance = chance
    known = _known(state, seat)
    before = _hidden(twin, seat, known)
    shuffled = before.copy()
    chance.shuffle_deck("redeal", seat, 0, shuffled)
    own = [piece for piece in shuffled if piece.owner == seat]
    others = [piece for piece in shuffled if piece.owner != seat]
    after = [own.pop() if piece.owner == seat else others.pop() for piece in before]
    _put_back(twin, seat, known, after)
    twin.seen[1 - seat].clear()
    for player in twin.players:
        player.known_in_zoo.clear()
        player.known_in_zoo.update(known)
    if state.kinds.reaction:
        _drop_opposing_reactions(twin, seat)
    if any(_refers_to_hidden_cards(part) for part in twins.made.values()):
        _follow(twins, state, dict(zip(before, after, strict=True)))
    return twin


def _known(state: State, seat: int) -> set[Piece]:
    """Return the cards in hidden piles that must stay where they are."""
    decision, held = state.pending, state.players[1 - seat].hand
    assert decision is not None
    known = {piece for piece, was_held in state.seen[seat].items() if was_held and piece in held}
    if state.kinds.exposure:
        known.update(lasting.exposed(state, 1 - seat, "hand"))
        known.update(lasting.exposed(state, 0, "top") + lasting.exposed(state, 1, "top"))
    for task in state.stack:
        known.update(task.cards_being_played())
    if type(decision.detail) is Search:
        # It shows nothing of the Zoo's order, but it does show which cards are not there.
        known.update(state.players[seat].pile("face_down"))
    elif decision.context is not None:
        looked = [body for body in decision.context.looked if body.piece in state.seen[seat]]
        known.update([body.piece for body in (*decision.offered, *decision.picked, *looked)])
    return known


def _piles(state: State, seat: int) -> list[list[Piece]]:
    return [state.players[0].zoo, state.players[1].zoo, state.players[1 - seat].hand]


def _hidden(state: State, seat: int, known: set[Piece]) -> list[Piece]:
    piles = _piles(state, seat)
    pieces = piles[0] + piles[1] + piles[2]
    for player in state.players:
        if player.aside:
            pieces += player.pile("face_down")
    return [piece for piece in pieces if piece not in known] if known else pieces


def _put_back(state: State, seat: int, known: set[Piece], pieces: list[Piece]) -> None:
    """Fill the places that `_hidden` took its cards from, in the same order."""
    pieces = pieces.copy()
    pieces.reverse()
    for pile in _piles(state, seat):
        for index, piece in enumerate(pile):
            if len(known) == 0 or piece not in known:
                pile[index] = pieces.pop()
    for player in state.players:
        if player.aside:
            player.aside = {
                pieces.pop() if how.face_down and piece not in known else piece: how
                for piece, how in player.aside.items()
            }


def _drop_opposing_reactions(state: State, seat: int) -> None:
    """Forget the offers that wait for the other seat, as they would tell what it holds."""

    def is_open(ctx: EffectContext) -> bool:
        return ctx.seat == seat or not isinstance(ctx.ability, Reaction)

    state.waiting_triggers = [ctx for ctx in state.waiting_triggers if is_open(ctx)]
    state.urgent_triggers = [ctx for ctx in state.urgent_triggers if is_open(ctx)]
    for task in state.stack:
        if isinstance(task, Settlement):
            task.wave = [ctx for ctx in task.wave if is_open(ctx)]


def _refers_to_hidden_cards(part: Mutable) -> bool:
    if isinstance(part, EffectContext):
        return len(part.drawn) > 0 or len(part.seen) > 0
    return isinstance(part, Body) and part.pile in ("hand", "zoo", "face_down")


def _follow(twins: Twins, original: State, replacements: dict[Piece, Piece]) -> None:
    """Have unfinished effects refer to the cards that now lie where their unseen ones did."""
    assert original.pending is not None
    seat = original.pending.seat
    for part in twins.made.values():
        if isinstance(part, EffectContext):
            if part.seat != seat:
                part.drawn = tuple(replacements.get(piece, piece) for piece in part.drawn)
            part.seen = tuple(
                (viewer, piece if piece in original.seen[seat] else replacements.get(piece, piece))
                for viewer, piece in part.seen
            )
        elif isinstance(part, Body) and part.piece in replacements:
            is_held = part.pile == "hand" and part.controller != seat
            is_unseen = is_held or part.pile in ("zoo", "face_down")
            if is_unseen and part.piece not in original.seen[seat]:
                part.piece = replacements[part.piece]
                part.card = part.piece.card
                part.reset_to_printed()
