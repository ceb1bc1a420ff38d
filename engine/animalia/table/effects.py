"""Words what effects have left on a card or a player, which no printed text shows."""

from collections.abc import Iterator

from engine.animalia.cards.abilities import LATER, effects_words
from engine.animalia.cards.statics import BANS, PERMITS, Static
from engine.animalia.cards.terms import counted, quoted, sentence
from engine.animalia.rules import lasting
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.state import State


def effects_on(state: State, body: Body) -> Iterator[str]:
    tokens, printed = state.library.token_names, body.piece.card.own_abilities
    for change in body.boosts:
        if change.returns_to is not None:
            yield "Controlled only for a time"
        else:
            yield f"Has {change.words(tokens)}"
    granted = [change.ability for change in body.boosts]
    for ability in body.card.own_abilities:
        if ability not in printed and ability not in granted:
            yield f"Has {quoted(ability.words(tokens))}"
    if any(ability not in body.card.own_abilities for ability in printed):
        yield "Has lost its abilities"
    yield from _imposed_conduct(body)
    yield from (f"Has named {name}" for _, name in body.named if name)
    for family in sorted(body.families - body.card.families):
        yield f"Also of the {family} family"
    for player in state.players:
        for piece, how in player.aside.items():
            if how.holder is body:
                yield f"Has set aside {'a card face down' if how.face_down else piece.card.name}"
    if body.shield:
        yield f"The next {body.shield} damage to it is prevented"
    if body.skips_ready:
        yield "Skips its next Refresh"


def _imposed_conduct(body: Body) -> Iterator[str]:
    """Yield what the card can and cannot do because of another card's static ability."""
    own = [it for it in body.card.own_abilities if isinstance(it, Static) and it.affects == "self"]
    told = {name for static in own for name in (*static.cannot, *static.can)}
    yield from (f"Cannot {it.words}" for name, it in BANS.items() if name in body.bans - told)
    permits = body.permits - told
    yield from (sentence(it.words)[:-1] for name, it in PERMITS.items() if name in permits)


def effects_for(state: State, seat: int) -> Iterator[str]:
    tokens = state.library.token_names
    for holder in state.lingering:
        for change in holder.boosts if holder.controller == seat else ():
            yield f"{holder.card.name}: {change.words(tokens)}."
    if shield := state.players[seat].shield:
        yield f"The next {shield} damage is prevented."
    for of, words in (("hand", "Hand"), ("top", "Top of the Zoo")):
        if shown := lasting.exposed(state, seat, of):
            yield f"{words} revealed: {', '.join(piece.card.name for piece in shown)}."
    if hidden := state.players[seat].pile("face_down"):
        yield f"Set aside face down: {counted(len(hidden), 'card')}."
    for moment, _, ctx in state.delayed:
        if ctx.seat == seat:
            yield f"{ctx.source.card.name}: {LATER[moment]}, {effects_words(ctx.effects, tokens)}."
