"""Plays one step of a scenario as the engine's small decisions."""

from collections.abc import Callable

from engine.animalia.cards.format import current_name
from engine.animalia.judge.paying import pay
from engine.animalia.judge.references import Reference
from engine.animalia.judge.scenario import Names, Step, listed
from engine.animalia.judge.table import OPEN_PHASES, RefusedError, Table
from engine.animalia.rules import machine
from engine.animalia.rules.combat import Fight
from engine.animalia.rules.decisions import DONE, END_TURN, NO, YES, Option
from engine.animalia.rules.invocation import PASS
from engine.animalia.rules.open_decisions import TO_COMBAT
from engine.core.protocol import SEATS

_ANSWERS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("play", "use", "stack", "separate", "lead", "combat"), ("main",)),
    **dict.fromkeys(("attack", "hunt", "end_turn"), OPEN_PHASES),
    **{action: (action,) for action in ("block", "intercept", "split", "mulligan")},
    **dict.fromkeys(("respond", "pass_"), ("respond",)),
    **dict.fromkeys(("accept", "decline"), ("optional", "cheat_death")),
    "choose": ("target", "host", "mode", "cheat_death", "new_front"),
    "first": ("order",),
}
_WAYS_TO_STOP = (DONE, NO, Option("scatter"))


def answers_now(table: Table, step: Step) -> bool:
    """Whether the step is meant for the pending decision, and not for a later one."""
    decision = table.decision
    if step.concede is not None:
        return True
    if decision.kind == "order" and (card := step.accept or step.decline):
        return table.offered("choose", table.naming.parse_one(card)) is not None
    if decision.kind not in _ANSWERS[step.action]:
        return False
    if step.choose is None or len(decision.options) > 1 or step.refused:
        return True
    if isinstance(step.choose, int):
        return decision.options[0].number == step.choose
    wanted = table.naming.parse_all(listed(step.choose))
    return bool(wanted) and table.offered("choose", wanted[0]) is not None


def reach(table: Table, step: Step) -> None:
    """Takes the defaults that stand before the decision which the step answers."""
    while not answers_now(table, step):
        if table.has_default():
            table.take_default()
        elif table.decision.kind not in OPEN_PHASES:
            raise table.unanswered()
        elif _ANSWERS[step.action] == ("main",):
            raise RefusedError("Main is over for this turn")
        else:
            raise RefusedError("nothing asks for this choice")


def check_names(table: Table, step: Step) -> None:
    """Reads every name first, so that a misspelt one cannot hide behind a refusal."""
    names: list[Names | None] = [step.play, step.use, step.respond, step.stack, step.separate]
    names += [step.lead, step.attack, step.hunt, step.block, step.intercept, step.first]
    names += [step.accept, step.decline, step.mulligan, step.pay, step.sacrifice, step.baby]
    names += [step.bringing, step.target, list(step.split or ())]
    names.append(None if isinstance(step.choose, int) else step.choose)
    table.naming.parse_all([text for group in names for text in listed(group)])


def perform(table: Table, step: Step) -> None:
    seat = SEATS[table.decision.seat]
    if step.concede is None and step.by not in (None, seat):
        raise RefusedError(f"it is {seat}'s decision")
    _PERFORMERS[step.action](table, step)


def _one(table: Table, text: str | None) -> Reference:
    return table.naming.parse_one(text or "")


def _pay(table: Table, step: Step) -> None:
    paying = step.baby or step.pay
    pay(
        table,
        None if paying is None else listed(paying),
        None if step.sacrifice is None else listed(step.sacrifice),
    )


def _play(table: Table, step: Step) -> None:
    table.pick("grow" if step.baby else "play", _one(table, step.play or step.respond))
    asks_waiver = table.state.pending is not None and table.decision.kind == "waiver"
    if step.bringing is not None and step.without is not None:
        if not asks_waiver:
            raise RefusedError(f"{step.play} brings no Animalia with it")
        _waive(table, _one(table, step.bringing), step.without)
    elif asks_waiver:
        raise table.unanswered()
    _pay(table, step)


def _waive(table: Table, animal: Reference, symbol: str) -> None:
    pieces = [place.piece for place in table.existing(animal)]
    wanted = current_name(symbol).casefold()
    options = [option for option in table.decision.options if option.piece in pieces]
    exact = [option for option in options if option.text.casefold() == wanted]
    within = [option for option in options if option.text.casefold().startswith(f"{wanted} in ")]
    if not exact + within:
        raise RefusedError(f"{animal.text} cannot be paid for without {symbol}, or must keep it")
    table.apply((exact + within)[0])


def _use(table: Table, step: Step) -> None:
    table.pick("use", _one(table, step.use), step.ability or 1)
    _pay(table, step)


def _stack(table: Table, step: Step) -> None:
    front, *rear = table.naming.parse_all(step.stack or [])
    option = table.offered("stack", front)
    if not rear:
        raise RefusedError("a Swarm needs a front and at least one more")
    for member in rear:
        if option is not None and option in table.decision.options:
            table.apply(option)
        else:
            table.pick("stack", front)
        table.pick("choose", member)


def _attack(table: Table, step: Step) -> None:
    if table.decision.kind == "main":
        table.apply(TO_COMBAT)
    table.pick(step.action, _one(table, step.attack or step.hunt))
    if step.target is not None:
        table.pick("choose", _one(table, step.target))


def _choose(table: Table, step: Step) -> None:
    """The step lists the whole selection, so one that could go on is closed."""
    wanted = getattr(step, step.action)
    if isinstance(wanted, int):
        _take(table, next((o for o in table.decision.options if o.number == wanted), None))
        return
    task, detail = table.state.stack[-1], table.decision.detail
    kind = table.decision.kind

    def still_asking() -> bool:
        pending = table.state.pending
        same = pending is not None and (pending.kind, pending.detail) == (kind, detail)
        return same and table.state.stack[-1] is task

    references = table.naming.parse_all(listed(wanted))
    for reference in references:
        if not still_asking():
            raise RefusedError(f"{reference.text} is more than can be chosen")
        table.pick("choose", reference)
    if still_asking() and (not references or DONE in table.decision.options):
        _take(table, next((o for o in _WAYS_TO_STOP if o in table.decision.options), None))


def _take(table: Table, option: Option | None) -> None:
    if option is None:
        raise RefusedError("that is not one of the choices")
    table.apply(option)


def _split(table: Table, step: Step) -> None:
    fight = table.decision.detail
    assert isinstance(fight, Fight)
    shares = {}
    for text, amount in (step.split or {}).items():
        for reference in table.naming.parse(text):
            pieces = [place.piece for place in table.existing(reference)]
            named = [b for b in fight.defenders if b.piece in pieces and b not in shares]
            if not named:
                raise RefusedError(f"{reference.text} is not one of the defenders")
            shares[named[0]] = amount
    total = fight.attack.attacker.damage
    if sum(shares.values()) != total or min(shares.values(), default=0) < 0:
        raise RefusedError(f"the shares must be 0 or more and add up to {total}")
    for body in fight.defenders[:-1]:
        table.apply(Option("assign", body.piece, shares.get(body, 0)))


def _decide(table: Table, step: Step) -> None:
    source = _one(table, step.accept or step.decline)
    if table.decision.kind == "order":
        table.pick("choose", source)
    decision = table.decision
    if decision.kind not in _ANSWERS[step.action]:
        raise RefusedError(f"the ability of {source.text} is not optional")
    known = table.naming.find(table.state, source)
    about = decision.about
    is_gone = about is not None and about.card.token and about.card.slug.startswith(source.slug)
    if about not in [place.piece for place in known] and not is_gone:
        raise table.unanswered()
    if step.decline is not None:
        table.apply(NO)
    elif decision.kind == "optional":
        table.apply(YES)


def _concede(table: Table, step: Step) -> None:
    machine.concede(table.state, SEATS.index(step.concede or ""))
    table.narrate()


_PERFORMERS: dict[str, Callable[[Table, Step], None]] = {
    "play": _play,
    "respond": _play,
    "use": _use,
    "stack": _stack,
    "separate": lambda table, step: table.pick("separate", _one(table, step.separate)),
    "lead": lambda table, step: table.pick("lead", _one(table, step.lead)),
    "first": lambda table, step: table.pick("choose", _one(table, step.first)),
    "combat": lambda table, step: table.apply(TO_COMBAT),
    "end_turn": lambda table, step: table.apply(END_TURN),
    "pass_": lambda table, step: table.apply(PASS),
    "attack": _attack,
    "hunt": _attack,
    "block": _choose,
    "intercept": _choose,
    "mulligan": _choose,
    "choose": _choose,
    "split": _split,
    "accept": _decide,
    "decline": _decide,
    "concede": _concede,
}
