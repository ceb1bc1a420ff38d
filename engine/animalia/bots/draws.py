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

_EACH_TURN: Final = (triggers.TurnStarts, triggers.TurnEnds)


def on_playing(ctx: BotContext, subject: Body) -> int:
    """Count the cards that playing this one must draw, by its own abilities and by others'."""
    card, view, seat = subject.card, ctx.view, ctx.seat
    count = _drawn_by(card.effects) + _forced(ctx.profiles[card].arrivals)
    for watcher in view.animals[seat] + view.fields[seat] + view.resources[seat]:
        if watcher.card.watchers:
            count += _by_watching(ctx, watcher, triggers.Invoked, subject)
            count += _by_watching(ctx, watcher, triggers.Enters, subject) if card.lasting else 0
    return count


def _by_watching(ctx: BotContext, watcher: Body, event: type, subject: Body) -> int:
    count = 0
    for ability in watcher.card.watchers.get(event, []):
        when = ability.when
        assert isinstance(when, triggers.Watching) and when.card is not None
        if ctx.view.fits(when.card, subject, ctx.view.context(watcher)):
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
    counts = [it.count for it in effects if type(it) is fx.Draw or type(it) is fx.Search]
    return sum(count if isinstance(count, int) else 2 for count in counts)
