"""What an effect can act on, and what its player must choose first."""

from typing import NamedTuple

from engine.animalia.cards import effects as fx
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.rules.compiled import Card
from engine.animalia.rules.matching import fits, units_fitting
from engine.animalia.rules.pieces import Body, Piece
from engine.animalia.rules.state import Cue, State
from engine.animalia.rules.swarm import is_equipped

_CAN_BE_IDLE = {*fx.Targeted.__subclasses__(), fx.ChooseOne, fx.Recover, fx.PutBack, fx.Swap}


class Choice(NamedTuple):
    """Pick `wanted` of the candidates, or as many as there are. With `up_to`, fewer will do."""

    candidates: list[Piece]
    wanted: int
    up_to: bool = False


def choice_for(state: State, cue: Cue, effect: fx.Effect, chosen: list[Piece]) -> Choice | None:
    player = state.players[cue.seat]
    if isinstance(effect, fx.Targeted):
        if isinstance(effect.target, Selection) and effect.target.choose is not None:
            return Choice([b.piece for b in targets(state, cue, effect)], effect.target.count)
    elif isinstance(effect, (fx.Reorder, fx.Peek)):
        top = player.zoo[: -effect.count - 1 : -1]
        return Choice(top, effect.count, up_to=isinstance(effect, fx.Peek))
    elif isinstance(effect, fx.Search):
        # By id, so that the options do not give away the Zoo's order.
        return Choice(sorted(_cards_fitting(player.zoo, effect.card, cue), key=lambda p: p.id), 1)
    elif isinstance(effect, fx.Recover):
        return Choice(_recoverable(state, cue, effect), effect.count, up_to=True)
    elif isinstance(effect, fx.PutBack):
        return Choice(player.hand[:], effect.count)
    elif isinstance(effect, fx.Swap):
        return _swap_choice(state, cue, effect, chosen)
    elif isinstance(effect, fx.Create) and effect.inherits_species:
        parents = {body.card.species: body.piece for body in _referred(cue, "paid")}
        return Choice(list(parents.values()), 1)
    return None


def any_can_act(state: State, cue: Cue) -> bool:
    for effect in cue.effects:
        if type(effect) not in _CAN_BE_IDLE or can_act(state, cue, effect):
            return True
    return False


def can_act(state: State, cue: Cue, effect: fx.Effect) -> bool:
    """False only where both players can see that the effect would do nothing."""
    if isinstance(effect, fx.ChooseOne):
        return any(can_act(state, cue, option) for option in effect.options)
    if isinstance(effect, fx.Targeted):
        unpaid = effect.target == "paid" and cue.receipt is None
        return unpaid or bool(targets(state, cue, effect))
    if isinstance(effect, (fx.Recover, fx.PutBack, fx.Swap)):
        choice = choice_for(state, cue, effect, [])
        return choice is not None and bool(choice.candidates)
    return True


def targets(state: State, cue: Cue, effect: fx.Targeted) -> list[Body]:
    """All that the effect's target describes and that the effect could work on."""
    target = effect.target
    if isinstance(target, Selection):
        bodies = units_fitting(state, target.filter, cue.seat, cue.source, cue.ability)
    elif isinstance(effect, fx.Copy):
        bodies = _referred(cue, target)  # what has left play is copied as it was printed
    else:
        bodies = [body for body in _referred(cue, target) if body.in_play]
    if effect.side is not None:
        bodies = [b for b in bodies if (b.controller == cue.seat) == (effect.side == "you")]
    if effect.animals_only:
        bodies = [body for body in bodies if body.card.type == "animalia"]
    if isinstance(effect, fx.Ready):
        return [body for body in bodies if body.exhausted]
    if isinstance(effect, fx.Attach):
        hosts = [body for body in bodies if can_host(state, body, cue.source.card)]
        return [body for body in hosts if cue.source.in_play and body is not cue.source.host]
    return bodies


def can_host(state: State, body: Body, attachment: Card) -> bool:
    if attachment.type != "equipment":
        return True
    return len(body.unit()) == 1 and not is_equipped(state, body)


def hosts_for(state: State, subject: Body) -> list[Body]:
    attachment = subject.card.attachment
    assert attachment is not None
    fitting = units_fitting(state, attachment.to, subject.controller, subject)
    return [body for body in fitting if can_host(state, body, subject.card)]


def first_targets(state: State, cue: Cue) -> list[Body]:
    """What the first of the cue's effects that picks cards in play could pick."""
    for effect in cue.effects:
        if isinstance(effect, fx.Targeted) and isinstance(effect.target, Selection):
            return targets(state, cue, effect)
    return []


def _referred(cue: Cue, reference: str) -> list[Body]:
    if reference == "foes":
        return list(dict.fromkeys(body.front or body for body in cue.foes))
    if reference == "paid":
        return [*cue.receipt.consumed, *cue.receipt.donors] if cue.receipt else []
    single = {
        "self": cue.source,
        "that": cue.that,
        "host": cue.source.host,
        "attacker": cue.attacker,
    }[reference]
    return [] if single is None else [single]


def _cards_fitting(pieces: list[Piece], filter: Filter, cue: Cue) -> list[Piece]:
    """Cards outside play have their printed values only."""
    verdicts: dict[Card, bool] = {}
    for piece in pieces:
        if piece.card not in verdicts:
            stand_in = Body(piece, cue.seat)
            verdicts[piece.card] = fits(filter, stand_in, cue.seat, cue.source, cue.ability)
    return [piece for piece in pieces if verdicts[piece.card]]


def _recoverable(state: State, cue: Cue, effect: fx.Recover) -> list[Piece]:
    discard = state.players[cue.seat].discard
    if not effect.meals:
        return _cards_fitting(discard, effect.card, cue)
    return [
        meal.piece
        for meal in (cue.receipt.consumed if cue.receipt else ())
        if meal.piece in discard and fits(effect.card, meal, cue.seat, cue.source, cue.ability)
    ]


def _swap_choice(state: State, cue: Cue, effect: fx.Swap, chosen: list[Piece]) -> Choice:
    player = state.players[cue.seat]
    returning = _cards_fitting(player.discard, effect.back, cue)
    if chosen or not returning:
        return Choice(returning, 2)
    leaving = [b for b in player.resources if fits(effect.out, b, cue.seat, cue.source)]
    return Choice([body.piece for body in leaving], 2)
