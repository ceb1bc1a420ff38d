"""Plays one step of a scenario by answering the engine's decisions."""

from collections.abc import Callable

from engine.animalia.cards.costs import SACRIFICE_RESOURCE
from engine.animalia.cards.format import current_name
from engine.animalia.judge.cards import CardReference
from engine.animalia.judge.game import OPEN_PHASES, RefusedError, ScenarioGame
from engine.animalia.judge.scenario import Names, Step, listed
from engine.animalia.rules import machine
from engine.animalia.rules.affordability import (
    Offers,
    Payer,
    Picks,
    complete,
    is_unavailable,
)
from engine.animalia.rules.combat import Attack, Fight
from engine.animalia.rules.instincts import PASS
from engine.animalia.rules.needs import POOLED_ROLES
from engine.animalia.rules.options import DONE, END_TURN, NO, YES, Option
from engine.animalia.rules.payment import PAY, PICK_BY_HAND, Payment
from engine.animalia.rules.pieces import Source
from engine.animalia.rules.turn import TO_COMBAT
from engine.core.protocol import SEATS

_ANSWERS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("play", "use", "stack", "separate", "lead", "combat"), ("main",)),
    **dict.fromkeys(("attack", "hunt", "end_turn"), OPEN_PHASES),
    **{action: (action,) for action in ("block", "intercept", "split", "mulligan")},
    **dict.fromkeys(("respond", "pass_"), ("respond",)),
    **dict.fromkeys(("accept", "decline"), ("optional", "cheat_death")),
    "choose": ("target", "host", "mode", "cheat_death", "new_front"),
    "name": ("mode",),
    "first": ("order",),
}
_WAYS_TO_STOP = (DONE, NO, Option("scatter"))


def answers_now(game: ScenarioGame, step: Step) -> bool:
    """Return whether the step is meant for the pending decision, and not for a later one."""
    decision = game.decision
    if step.concede is not None:
        return True
    if decision.kind == "order" and (card := step.accept or step.decline):
        return game.offered("choose", game.names.parse_one(card)) is not None
    if decision.kind not in _ANSWERS[step.action]:
        return False
    if step.choose is None or len(decision.options) > 1 or step.refused:
        return True
    if isinstance(step.choose, int):
        return decision.options[0].number == step.choose
    wanted = game.names.parse_all(listed(step.choose))
    return bool(wanted) and game.offered("choose", wanted[0]) is not None


def advance_to(game: ScenarioGame, step: Step) -> None:
    """Take default answers until the decision that the step answers comes up."""
    while not answers_now(game, step):
        if game.has_default():
            game.take_default()
        elif game.decision.kind not in OPEN_PHASES:
            raise game.unanswered()
        elif _ANSWERS[step.action] == ("main",):
            raise RefusedError("Main is over for this turn")
        else:
            raise RefusedError("nothing asks for this choice")


def check_names(game: ScenarioGame, step: Step) -> None:
    """Parse every card name of a step first, so that a misspelt one cannot pass as a refusal."""
    given: list[Names | None] = [step.play, step.use, step.respond, step.stack, step.separate]
    given += [step.lead, step.attack, step.hunt, step.block, step.intercept, step.first]
    given += [step.accept, step.decline, step.mulligan, step.pay, step.sacrifice, step.baby]
    given += [step.bringing, step.target, list(step.split or ())]
    given.append(None if isinstance(step.choose, int) else step.choose)
    game.names.parse_all([text for group in given for text in listed(group)])


def perform(game: ScenarioGame, step: Step) -> None:
    seat = SEATS[game.decision.seat]
    if step.concede is None and step.by not in (None, seat):
        raise RefusedError(f"it is {seat}'s decision")
    _PERFORMERS[step.action](game, step)


def _one(game: ScenarioGame, text: str | None) -> CardReference:
    return game.names.parse_one(text or "")


def _pay(game: ScenarioGame, step: Step) -> None:
    paying = step.baby or step.pay
    pay(
        game,
        None if paying is None else listed(paying),
        None if step.sacrifice is None else listed(step.sacrifice),
    )


def _play(game: ScenarioGame, step: Step) -> None:
    game.pick("grow" if step.baby else "play", _one(game, step.play or step.respond))
    asks_waiver = game.state.pending is not None and game.decision.kind == "waiver"
    if step.bringing is not None and step.without is not None:
        if not asks_waiver:
            raise RefusedError(f"{step.play} brings no Animalia with it")
        _waive(game, _one(game, step.bringing), step.without)
    elif asks_waiver:
        raise game.unanswered()
    _pay(game, step)


def _waive(game: ScenarioGame, animal: CardReference, symbol: str) -> None:
    pieces = [place.piece for place in game.existing(animal)]
    wanted = current_name(symbol).casefold()
    options = [option for option in game.decision.options if option.piece in pieces]
    exact = [option for option in options if option.text.casefold() == wanted]
    within = [option for option in options if option.text.casefold().startswith(f"{wanted} in ")]
    if not exact + within:
        raise RefusedError(f"{animal.text} cannot be paid for without {symbol}, or must keep it")
    game.apply((exact + within)[0])


def _use(game: ScenarioGame, step: Step) -> None:
    game.pick("use", _one(game, step.use), step.ability or 1)
    _pay(game, step)


def _stack(game: ScenarioGame, step: Step) -> None:
    front, *rear = game.names.parse_all(step.stack or [])
    option = game.offered("stack", front)
    if not rear:
        raise RefusedError("a Swarm needs a front and at least one more")
    for member in rear:
        if option is not None and option in game.decision.options:
            game.apply(option)
        else:
            game.pick("stack", front)
        game.pick("choose", member)


def _attack(game: ScenarioGame, step: Step) -> None:
    if game.decision.kind == "main":
        game.apply(TO_COMBAT)
    game.pick(step.action, _one(game, step.attack or step.hunt))
    if step.target is not None:
        game.pick("choose", _one(game, step.target))


def _choose(game: ScenarioGame, step: Step) -> None:
    """Choose the cards that the step lists, and close the selection if it could go on."""
    wanted = getattr(step, step.action)
    if isinstance(wanted, int):
        _take(game, next((o for o in game.decision.options if o.number == wanted), None))
        return
    task, detail = game.state.stack[-1], game.decision.detail
    kind = game.decision.kind

    def still_asking() -> bool:
        pending = game.state.pending
        same = pending is not None and (pending.kind, pending.detail) == (kind, detail)
        return same and game.state.stack[-1] is task

    references = game.names.parse_all(listed(wanted))
    for reference in references:
        if not still_asking():
            raise RefusedError(f"{reference.text} is more than can be chosen")
        game.pick("choose", reference)
    if still_asking() and isinstance(detail, Attack) and DONE not in game.decision.options:
        raise RefusedError(f"it takes at least {detail.group_sizes()[0]} to block this attacker")
    if still_asking() and (not references or DONE in game.decision.options):
        _take(game, next((o for o in _WAYS_TO_STOP if o in game.decision.options), None))


def _name(game: ScenarioGame, step: Step) -> None:
    wanted = (step.name or "").casefold()
    _take(game, next((o for o in game.decision.options if o.text.casefold() == wanted), None))


def _take(game: ScenarioGame, option: Option | None) -> None:
    if option is None:
        raise RefusedError("that is not one of the choices")
    game.apply(option)


def _split(game: ScenarioGame, step: Step) -> None:
    fight = game.decision.detail
    assert isinstance(fight, Fight)
    shares = {}
    for text, amount in (step.split or {}).items():
        for reference in game.names.parse(text):
            pieces = [place.piece for place in game.existing(reference)]
            named = [b for b in fight.defenders if b.piece in pieces and b not in shares]
            if not named:
                raise RefusedError(f"{reference.text} is not one of the defenders")
            shares[named[0]] = amount
    total = fight.attack.attacker.damage
    if sum(shares.values()) != total or min(shares.values(), default=0) < 0:
        raise RefusedError(f"the shares must be 0 or more and add up to {total}")
    for body in fight.defenders[:-1]:
        game.apply(Option("assign", body.piece, shares.get(body, 0)))


def _decide(game: ScenarioGame, step: Step) -> None:
    source = _one(game, step.accept or step.decline)
    if game.decision.kind == "order":
        game.pick("choose", source)
    decision = game.decision
    if decision.kind not in _ANSWERS[step.action]:
        raise RefusedError(f"the ability of {source.text} is not optional")
    known = game.names.find(game.state, source)
    about = decision.about
    is_gone = about is not None and about.card.token and about.card.slug.startswith(source.slug)
    if about not in [place.piece for place in known] and not is_gone:
        raise game.unanswered()
    if step.decline is not None:
        game.apply(NO)
    elif decision.kind == "optional":
        game.apply(YES)
        _pay(game, step)


def _concede(game: ScenarioGame, step: Step) -> None:
    machine.concede(game.state, SEATS.index(step.concede or ""))
    game.narrate()


_PERFORMERS: dict[str, Callable[[ScenarioGame, Step], None]] = {
    "play": _play,
    "respond": _play,
    "use": _use,
    "stack": _stack,
    "separate": lambda game, step: game.pick("separate", _one(game, step.separate)),
    "lead": lambda game, step: game.pick("lead", _one(game, step.lead)),
    "first": lambda game, step: game.pick("choose", _one(game, step.first)),
    "combat": lambda game, step: game.apply(TO_COMBAT),
    "end_turn": lambda game, step: game.apply(END_TURN),
    "pass_": lambda game, step: game.apply(PASS),
    "attack": _attack,
    "hunt": _attack,
    "block": _choose,
    "intercept": _choose,
    "mulligan": _choose,
    "choose": _choose,
    "name": _name,
    "split": _split,
    "accept": _decide,
    "decline": _decide,
    "concede": _concede,
}


def pay(game: ScenarioGame, paying: list[str] | None, sacrificing: list[str] | None) -> None:
    """Pay with the cards that a step lists, and otherwise as the engine proposes."""
    decision = game.state.pending
    payment = decision and decision.detail
    if not isinstance(payment, Payment):
        if paying or sacrificing:
            raise RefusedError("there is nothing to pay with those")
    elif paying is None and sacrificing is None:
        game.apply(PAY)
    else:
        _enter_payment(game, payment, _assignment(game, payment, paying, sacrificing))


def _assignment(
    game: ScenarioGame, payment: Payment, paying: list[str] | None, sacrificing: list[str] | None
) -> Picks:
    """Assign every listed card to a need of the bill, or refuse the payment."""
    needs, payer = payment.bill.needs, Payer.of(game.state, payment.bill.seat)
    offers = [payer.offers(payment.bill, need) for need in needs]
    groups = []
    for texts, sacrifices in ((paying, False), (sacrificing, True)):
        indexes = [i for i, n in enumerate(needs) if (n.role == SACRIFICE_RESOURCE) == sacrifices]
        if texts is not None:
            listed = _sources(game, game.names.parse_all(texts), [offers[i] for i in indexes])
            groups.append((listed, indexes))
            for index in indexes:
                offers[index] = {s: offers[index][s] for s in listed if s in offers[index]}
    picks = complete(needs, offers, [[] for _ in needs])
    if picks is None:
        raise RefusedError(f"those do not pay {' '.join(need.words() for need in needs)}")
    for listed, indexes in groups:
        for source in listed:
            if not any(source in picks[index] for index in indexes):
                _overpay(game, payment, source, offers, picks)
    if not payment.bill.leaves_needed(picks):
        raise RefusedError(payment.bill.why_needed())
    return picks


def _sources(
    game: ScenarioGame, references: list[CardReference], offers: list[Offers]
) -> list[Source]:
    usable = {source.piece: source for offered in offers for source in offered}
    sources: list[Source] = []
    for reference in references:
        fitting = [usable[p.piece] for p in game.existing(reference) if p.piece in usable]
        unused = [source for source in fitting if source not in sources]
        if not unused:
            trouble = "cannot pay twice" if fitting else "cannot pay any part of this cost"
            raise RefusedError(f"{reference.text} {trouble}")
        sources.append(unused[0])
    return sources


def _overpay(
    game: ScenarioGame, payment: Payment, source: Source, offers: list[Offers], picks: Picks
) -> None:
    needs = payment.bill.needs
    for need, offered, chosen in zip(needs, offers, picks, strict=True):
        is_free = not is_unavailable(source, need, needs, picks)
        if need.role in POOLED_ROLES and source in offered and is_free:
            chosen.append(source)
            return
    raise RefusedError(f"{game.names.name(source.piece)} is more than the cost takes")


def _enter_payment(game: ScenarioGame, payment: Payment, picks: Picks) -> None:
    """Give the engine a payment through its own step-by-step decisions."""
    game.apply(PICK_BY_HAND)
    for index, sources in enumerate(picks):
        for source in sources:
            game.apply(Option("choose", source.piece))
        if payment in game.state.stack and payment.picking == index:
            game.apply(DONE)
