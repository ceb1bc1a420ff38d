"""The course of a turn. Each step gives the next decision, or None when the game is over."""

from engine.boss.cards import CENTRE
from engine.boss.rules import actions, questions
from engine.boss.rules.decisions import Decision, Option
from engine.boss.rules.pieces import Piece
from engine.boss.rules.stalemate import is_stalemate
from engine.boss.rules.state import State
from engine.core.protocol import CAPPED, Outcome


def begin(state: State) -> Decision | None:
    player = state.player
    state.turn += 1
    state.phase, state.answers_this_turn = "prepare", 0
    state.withdrawn.clear()
    state.note("turn", state.active, number=state.turn)
    if player.passive:
        return end(state)
    player.rested.clear()
    actions.draw(state, player, state.format.hand_size - len(player.hand))
    return questions.prepare(state)


def end(state: State) -> Decision | None:
    if is_stalemate(state):
        state.outcome = Outcome(None, "stalemate")
    elif state.turn >= state.last_turn:
        state.outcome = CAPPED
    else:
        state.active = 1 - state.active
        return begin(state)
    return None


def answer(state: State, asked: Decision, option: Option) -> Decision | None:
    """The option is one of those that `asked` lists."""
    match option:
        case Option("place", Piece() as piece, int(zone)):
            return _place(state, piece, zone)
        case Option("move", Piece() as piece, int(zone)):
            there = state.player.zones[zone]
            state.note("swaps" if there else "moves", state.active, piece, zone, _tuple(there))
            actions.move(state.player, piece, zone)
        case Option("hunt", Piece() as piece):
            return questions.prey(state, piece)
        case Option("target", Piece() as piece) if asked.kind == "prey" and asked.about:
            state.player.rested.append(asked.about)
            state.note("hunts", state.active, piece, others=(asked.about,))
            return _leave(state, piece)
        case Option("escape" | "discard" as verb, Piece() as piece):
            return _after_leaving(state, actions.remove(state, piece, to_hand=verb == "escape"))
        case Option("battle"):
            state.phase = "battle"
            return questions.block(state) or questions.battle(state)
        case Option("block", Piece() as piece):
            state.note("blocks", asked.seat, piece)
            actions.move(state.opponent, piece, CENTRE)
        case Option("attack" | "join", Piece() as piece):
            state.attackers.append(piece)
            return questions.attack(state)
        case Option("target", Piece() as piece):
            return _attack(state, piece)
        case Option("stealth", Piece() as piece):
            state.player.rested.append(piece)
            actions.damage_boss(state, "stealth", piece)
        case Option("end_turn"):
            return end(state)
    return _go_on(state)


def _go_on(state: State) -> Decision | None:
    state.attackers.clear()
    if state.outcome is not None:
        return None
    return questions.prepare(state) if state.phase == "prepare" else questions.battle(state)


def _place(state: State, piece: Piece, zone: int) -> Decision | None:
    replaced = state.player.zones[zone]
    if replaced is None:
        actions.place(state, piece, zone)
        return _go_on(state)
    state.arriving = piece
    return _leave(state, replaced)


def _attack(state: State, target: Piece) -> Decision | None:
    team = tuple(state.attackers)
    power = sum(piece.card.power for piece in team)
    state.player.rested += team
    state.note("attacks", state.active, target, power, team)
    if power < target.card.power:
        state.note("fails", state.active, target)
    elif target is state.opponent.boss:
        actions.damage_boss(state, "hits", team[0])
    else:
        state.note("defeats", state.active, target, others=team)
        return _leave(state, target)
    return _go_on(state)


def _leave(state: State, piece: Piece) -> Decision | None:
    if piece.card.escape:
        return questions.escape(piece)
    return _after_leaving(state, actions.remove(state, piece, to_hand=False))


def _after_leaving(state: State, zone: int) -> Decision | None:
    """A replacement arrives; or else Charge deals its damage, and then Block has its chance."""
    if state.arriving is not None:
        actions.place(state, state.arriving, zone)
        state.arriving = None
    for piece in state.attackers:
        if piece.card.charge and state.outcome is None:
            actions.damage_boss(state, "charge", piece)
    state.attackers.clear()
    if state.outcome is None and state.phase == "battle" and zone == CENTRE:
        return questions.block(state) or _go_on(state)
    return _go_on(state)


def _tuple(piece: Piece | None) -> tuple[Piece, ...]:
    return (piece,) if piece else ()
