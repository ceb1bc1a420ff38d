"""Runs the Boss game's turns. Each step returns the next decision, or None at the game's end."""

from engine.boss.cards import CENTRE, FORAGE_DRAWS
from engine.boss.rules import questions
from engine.boss.rules.stalemate import is_stalemate
from engine.boss.rules.state import Decision, Option, Piece, Player, State
from engine.core.protocol import CAPPED, Outcome, illegal_answer, require_pending

# Far above any real turn. Moving animals to and fro for ever reaches it.
MAX_ANSWERS_A_TURN = 2000


def start(state: State) -> None:
    state.pending = _begin_turn(state)


def apply(state: State, option: Option) -> None:
    asked = require_pending(state.pending)
    if not any(option == listed for listed in asked.options):
        raise illegal_answer(option.id)
    state.answers_this_turn += 1
    state.pending = _resolve(state, asked, option)
    if state.outcome is None and state.answers_this_turn >= MAX_ANSWERS_A_TURN:
        state.outcome, state.pending = CAPPED, None


def _begin_turn(state: State) -> Decision | None:
    player = state.player
    state.turn += 1
    state.phase, state.answers_this_turn = "prepare", 0
    state.withdrawn.clear()
    state.note("turn", state.active, number=state.turn)
    if player.passive:
        return _end_turn(state)
    player.rested.clear()
    draw(state, player, state.format.hand_size - len(player.hand))
    return questions.prepare(state)


def _end_turn(state: State) -> Decision | None:
    if is_stalemate(state):
        state.outcome = Outcome(None, "stalemate")
    elif state.turn >= state.last_turn:
        state.outcome = CAPPED
    else:
        state.active = 1 - state.active
        return _begin_turn(state)
    return None


def _resolve(state: State, asked: Decision, option: Option) -> Decision | None:
    """Carry out one of the options of `asked`."""
    verb, piece, zone = option.verb, option.piece, option.zone or 0
    if verb == "end_turn":
        return _end_turn(state)
    if verb == "battle":
        state.phase = "battle"
        return questions.block(state) or questions.battle(state)
    if piece is None:
        return _next_decision(state)
    match verb:
        case "place":
            if replaced := state.player.zones[zone]:
                state.arriving = piece
                return _leave(state, replaced)
            _place_animal(state, piece, zone)
        case "move":
            if there := state.player.zones[zone]:
                state.note("swaps", state.active, piece, zone, (there,))
            else:
                state.note("moves", state.active, piece, zone)
            _move_animal(state.player, piece, zone)
        case "hunt":
            return questions.prey(state, piece)
        case "target" if asked.kind == "prey" and asked.about:
            state.player.rested.append(asked.about)
            state.note("hunts", state.active, piece, others=(asked.about,))
            return _leave(state, piece)
        case "escape" | "discard":
            return _after_leaving(state, _remove_animal(state, piece, to_hand=verb == "escape"))
        case "block":
            state.note("blocks", asked.seat, piece)
            _move_animal(state.opponent, piece, CENTRE)
        case "attack" | "join":
            state.attackers.append(piece)
            return questions.attack(state)
        case "target":
            return _attack(state, piece)
        case "stealth":
            state.player.rested.append(piece)
            _damage_boss(state, "stealth", piece)
    return _next_decision(state)


def _next_decision(state: State) -> Decision | None:
    state.attackers.clear()
    if state.outcome is not None:
        return None
    return questions.prepare(state) if state.phase == "prepare" else questions.battle(state)


def _attack(state: State, target: Piece) -> Decision | None:
    team = tuple(state.attackers)
    power = sum(piece.card.power for piece in team)
    state.player.rested += team
    state.note("attacks", state.active, target, power, team)
    if power < target.card.power:
        state.note("fails", state.active, target)
    elif target is state.opponent.boss:
        _damage_boss(state, "hits", team[0])
    else:
        state.note("defeats", state.active, target, others=team)
        return _leave(state, target)
    return _next_decision(state)


def _leave(state: State, piece: Piece) -> Decision | None:
    if piece.card.escape:
        return questions.escape(piece)
    return _after_leaving(state, _remove_animal(state, piece, to_hand=False))


def _after_leaving(state: State, zone: int) -> Decision | None:
    """Place the replacement; or else deal Charge's damage, and then offer a Block."""
    if state.arriving is not None:
        _place_animal(state, state.arriving, zone)
        state.arriving = None
    for piece in state.attackers:
        if piece.card.charge and state.outcome is None:
            _damage_boss(state, "charge", piece)
    state.attackers.clear()
    if state.outcome is None and state.phase == "battle" and zone == CENTRE:
        return questions.block(state) or _next_decision(state)
    return _next_decision(state)


def draw(state: State, player: Player, count: int) -> None:
    """Draw up to `count` cards. Running out is no loss."""
    for _ in range(count):
        if not player.deck and player.discard and state.format.reshuffle:
            player.deck, player.discard = player.discard, []
            state.chance.shuffle_deck("deck", player.seat, state.turn, player.deck)
            state.note("reshuffles", player.seat)
        if not player.deck:
            return
        player.hand.append(player.deck.pop())
        state.note("draws", player.seat, player.hand[-1])


def _place_animal(state: State, piece: Piece, zone: int) -> None:
    """Put a card from the active player's hand into an empty zone."""
    player = state.player
    player.hand.remove(piece)
    player.zones[zone] = piece
    state.note("places", player.seat, piece, zone)
    if piece.card.forage:
        state.note("forages", player.seat, piece)
        draw(state, player, FORAGE_DRAWS)


def _move_animal(player: Player, piece: Piece, zone: int) -> None:
    """Move an animal to a zone, swapping it with whatever is there."""
    player.zones[player.zones.index(piece)] = player.zones[zone]
    player.zones[zone] = piece


def _remove_animal(state: State, piece: Piece, *, to_hand: bool) -> int:
    """Take an animal out of play, and return the zone that it left."""
    player = state.players[piece.owner]
    zone = player.zones.index(piece)
    player.zones[zone] = None
    if piece in player.rested:
        player.rested.remove(piece)
    (player.hand if to_hand else player.discard).append(piece)
    state.note("escapes" if to_hand else "discards", player.seat, piece)
    if player is state.player:
        state.withdrawn.append(piece)
    return zone


def _damage_boss(state: State, kind: str, by: Piece) -> None:
    """Take one HP from the opposing Boss. `kind` is hits, stealth or charge."""
    opponent = state.opponent
    opponent.hp -= 1
    state.note(kind, state.active, by, opponent.hp, (opponent.boss,))
    if opponent.hp == 0:
        state.outcome = Outcome(state.active, "boss")
