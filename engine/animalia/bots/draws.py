"""Counts the draws that a move would force, so that the default bot does not empty its Zoo."""

from typing import Final

from engine.animalia.bots.context import BotContext
from engine.animalia.cards import effects as fx
from engine.animalia.cards import triggers
from engine.animalia.cards.abilities import Effect, Triggered
from engine.animalia.rules import needs as roles
from engine.animalia.rules.library import Card
from engine.animalia.rules.pieces import Body

# A larger Zoo survives any likely chain of triggers, so none is looked for.
THIN_ZOO: Final = 16

_ARRIVAL: Final = (triggers.Invoked, triggers.Enters)
_EACH_TURN: Final = (triggers.TurnStarts, triggers.TurnEnds)


def on_playing(ctx: BotContext, subject: Body) -> int:
    """Count the cards that playing this one must draw, by its own abilities and by others'."""
    card, view = subject.card, ctx.view
    count = _drawn_by(card.effects) + _forced(ctx.profiles[card].arrivals)
    seat = ctx.seat
    for watcher in (*view.animals[seat], *view.fields[seat], *view.resources[seat]):
        for event in _ARRIVAL if card.lasting else _ARRIVAL[:1]:
            for ability in watcher.card.watchers.get(event, ()):
                when = ability.when
                assert isinstance(when, triggers.Watching) and when.card is not None
                if view.fits(when.card, subject, view.context(watcher)):
                    count += _forced([ability])
    return count


def each_turn(card: Card) -> int:
    return sum(_forced(card.watchers.get(step)) for step in _EACH_TURN)


def on_paying(source: Body, need: roles.Need) -> int:
    if need.is_donation or need.is_resource:
        return 0
    return _forced(source.card.own_triggers.get(triggers.Consumed))


def on_attacking(body: Body, hunting: bool = False) -> int:
    events = (triggers.Attacks, triggers.Hunts) if hunting else (triggers.Attacks,)
    return sum(_forced(body.card.own_triggers.get(event)) for event in events)


def _forced(abilities: list[Triggered] | None) -> int:
    if not abilities:
        return 0
    return sum(_drawn_by(ability.effects) for ability in abilities if not ability.optional)


def _drawn_by(effects: tuple[Effect, ...]) -> int:
    counts = [effect.count for effect in effects if isinstance(effect, fx.Draw | fx.Search)]
    return sum(count if isinstance(count, int) else 2 for count in counts)
