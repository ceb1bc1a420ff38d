"""Runs scenarios and gives a finding for each."""

from dataclasses import dataclass, field

from engine.animalia.cards.pool import CardPool
from engine.animalia.cards.wording import ignored_text
from engine.animalia.judge import steps
from engine.animalia.judge.expectations import unmet
from engine.animalia.judge.position import build_position
from engine.animalia.judge.references import TROPHY, Naming, places
from engine.animalia.judge.scenario import Scenario, Step, read_scenarios, steps_of
from engine.animalia.judge.scenario_cards import Lookup, ScenarioCards
from engine.animalia.judge.summary import position_lines
from engine.animalia.judge.table import OPEN_PHASES, RefusedError, Table, UnansweredError
from engine.animalia.rules import machine
from engine.core.errors import InputError

Script = list[tuple[str, Step]]


@dataclass
class Finding:
    """`checks` counts the scenario's expectations and refusals. With none it only asks."""

    name: str
    checks: int
    log: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    position: list[str] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    ignored: list[dict[str, str]] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return not self.failures


def judge(text: str, pool: CardPool, lookup: Lookup) -> list[Finding]:
    """A scenario that cannot be read raises InputError. One that is wrong has failures."""
    return [f for scenario in read_scenarios(text) for f in hear(scenario, pool, lookup)]


def hear(scenario: Scenario, pool: CardPool, lookup: Lookup) -> list[Finding]:
    try:
        cards = ScenarioCards(scenario, pool, lookup)
        return [_hear(name, scenario, script, Naming(cards)) for name, script in _scripts(scenario)]
    except InputError as error:
        raise _within(str(scenario.name), error) from None


def _within(path: str, error: InputError) -> InputError:
    return InputError(error.code, f"{path}: {error.message}", **error.details)


def _scripts(scenario: Scenario) -> list[tuple[str, Script]]:
    """Each alternative starts afresh, with the scenario's own steps and expectations first."""
    shared = steps_of(scenario, "")
    return [
        (
            f"{scenario.name}, {branch.name or f'alternative {index + 1}'}",
            shared + steps_of(branch, f"alternatives[{index}]."),
        )
        for index, branch in enumerate(scenario.alternatives)
    ] or [(str(scenario.name), shared)]


def _hear(name: str, scenario: Scenario, script: Script, naming: Naming) -> Finding:
    table = Table(build_position(scenario, naming), naming)
    finding = Finding(name, sum(bool(step.expect or step.refused) for _, step in script))
    slugs = {place.piece.card.slug for place in places(table.state)} - {TROPHY}
    involved = naming.cards.library.involved(sorted(slugs))
    finding.cards, finding.ignored = [card.slug for card in involved], ignored_text(involved)
    machine.run(table.state)
    table.narrate()
    for index, (path, step) in enumerate(script):
        later = next((s for _, s in script[index + 1 :] if s.expect is None), None)
        try:
            table = _take_step(table, step, later, finding)
        except InputError as error:
            raise _within(path, error) from None
        except (RefusedError, UnansweredError) as stop:
            verdict = "is refused" if isinstance(stop, RefusedError) else "does not fit"
            finding.failures.append(f"“{step.words()}” {verdict}. {_sentence(stop)}")
            break
    else:
        _close(table, finding, script)
    finding.log = table.log
    finding.position = position_lines(table.state, naming)
    return finding


def _take_step(table: Table, step: Step, later: Step | None, finding: Finding) -> Table:
    """Gives the table to go on with. A refused step leaves no trace on it."""
    if step.expect is not None:
        _run_on(table, until=later)
        finding.failures += unmet(table, step.expect)
        return table
    steps.check_names(table, step)
    attempt: Table | None = None
    try:
        steps.reach(table, step)
        attempt = table.copy()
        attempt.log.append(f"> {step.words()}")
        steps.perform(attempt, step)
    except RefusedError as refusal:
        table.log.append(f"> {step.words()}")
        table.say(f"Refused. {_sentence(refusal)}")
        if not step.refused:
            raise
        if isinstance(step.refused, str) and step.refused.lower() not in str(refusal).lower():
            finding.failures.append(f"“{step.words()}” is refused, but not for “{step.refused}”.")
        return table
    if step.refused:
        finding.failures.append(f"“{step.words()}” should be refused, but it is allowed.")
        return table
    return attempt


def _run_on(table: Table, until: Step | None) -> None:
    while table.has_default() and not (until and steps.answers_now(table, until)):
        table.take_default()


def _close(table: Table, finding: Finding, script: Script) -> None:
    """A choice left open fails a scenario with expectations, unless they say that it is open."""
    _run_on(table, until=None)
    if table.state.pending is None or table.decision.kind in OPEN_PHASES:
        return
    question = str(table.unanswered())
    table.say(question)
    foreseen = bool(script) and "asked" in (script[-1][1].expect or ())
    if finding.checks and not foreseen:
        finding.failures.append(f"A choice is missing. {question}")


def _sentence(stop: Exception) -> str:
    text = str(stop).rstrip(".")
    return f"{text[0].upper()}{text[1:]}."
