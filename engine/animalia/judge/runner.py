"""Runs scenarios and reports the result of each."""

from dataclasses import dataclass, field

from engine.animalia.cards.pool import CardPool
from engine.animalia.cards.wording import ignored_text
from engine.animalia.judge import steps
from engine.animalia.judge.cards import TROPHY, CardNames, ScenarioCards, SlugLookup, places
from engine.animalia.judge.expectations import unmet
from engine.animalia.judge.game import OPEN_PHASES, RefusedError, ScenarioGame, UnansweredError
from engine.animalia.judge.position import build_position, position_lines
from engine.animalia.judge.scenario import Scenario, Step, read_scenarios, steps_of
from engine.animalia.rules import machine
from engine.core.errors import InputError

Script = list[tuple[str, Step]]


@dataclass
class ScenarioResult:
    """The result of running a scenario.

    `checks` counts its expectations and expected refusals. With none, it only asks what happens.
    """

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


def judge(text: str, pool: CardPool, lookup: SlugLookup) -> list[ScenarioResult]:
    """Run every scenario in a YAML text.

    One that cannot be read raises InputError. One whose expectations are wrong has failures.
    """
    return [f for scenario in read_scenarios(text) for f in run_scenario(scenario, pool, lookup)]


def run_scenario(scenario: Scenario, pool: CardPool, lookup: SlugLookup) -> list[ScenarioResult]:
    """Run one scenario, and return a result for each of its alternatives."""
    try:
        cards = ScenarioCards(scenario, pool, lookup)
        return [
            _run_script(name, scenario, script, CardNames(cards))
            for name, script in _scripts(scenario)
        ]
    except InputError as error:
        raise _with_path(str(scenario.name), error) from None


def _with_path(path: str, error: InputError) -> InputError:
    return InputError(error.code, f"{path}: {error.message}", **error.details)


def _scripts(scenario: Scenario) -> list[tuple[str, Script]]:
    """Return the name and steps of each alternative, each after the scenario's own steps."""
    shared = steps_of(scenario, "")
    return [
        (
            f"{scenario.name}, {branch.name or f'alternative {index + 1}'}",
            shared + steps_of(branch, f"alternatives[{index}]."),
        )
        for index, branch in enumerate(scenario.alternatives)
    ] or [(str(scenario.name), shared)]


def _run_script(name: str, scenario: Scenario, script: Script, names: CardNames) -> ScenarioResult:
    game = ScenarioGame(build_position(scenario, names), names)
    result = ScenarioResult(name, sum(bool(step.expect or step.refused) for _, step in script))
    slugs = {place.piece.card.slug for place in places(game.state)} - {TROPHY}
    involved = names.cards.library.involved(sorted(slugs))
    result.cards, result.ignored = [card.slug for card in involved], ignored_text(involved)
    machine.run(game.state)
    game.narrate()
    for index, (path, step) in enumerate(script):
        later = next((s for _, s in script[index + 1 :] if s.expect is None), None)
        try:
            game = _take_step(game, step, later, result)
        except InputError as error:
            raise _with_path(path, error) from None
        except (RefusedError, UnansweredError) as stop:
            verdict = "is refused" if isinstance(stop, RefusedError) else "does not fit"
            result.failures.append(f"“{step.words()}” {verdict}. {_sentence(stop)}")
            break
    else:
        _finish(game, result, script)
    result.log = game.log
    result.position = position_lines(game.state, names)
    return result


def _take_step(
    game: ScenarioGame, step: Step, later: Step | None, result: ScenarioResult
) -> ScenarioGame:
    """Play one step, and return the game to go on with. A refused step changes nothing."""
    if step.expect is not None:
        _take_defaults(game, until=later)
        result.failures += unmet(game, step.expect)
        return game
    steps.check_names(game, step)
    attempt: ScenarioGame | None = None
    try:
        steps.advance_to(game, step)
        attempt = game.copy()
        attempt.log.append(f"> {step.words()}")
        steps.perform(attempt, step)
    except RefusedError as refusal:
        game.log.append(f"> {step.words()}")
        game.say(f"Refused. {_sentence(refusal)}")
        if not step.refused:
            raise
        if isinstance(step.refused, str) and step.refused.lower() not in str(refusal).lower():
            result.failures.append(f"“{step.words()}” is refused, but not for “{step.refused}”.")
        return game
    if step.refused:
        result.failures.append(f"“{step.words()}” should be refused, but it is allowed.")
        return game
    return attempt


def _take_defaults(game: ScenarioGame, until: Step | None) -> None:
    while game.has_default() and not (until and steps.answers_now(game, until)):
        game.take_default()


def _finish(game: ScenarioGame, result: ScenarioResult, script: Script) -> None:
    """Take the remaining defaults, and report a choice that is left open.

    That fails a scenario with expectations, unless they say that it is open.
    """
    _take_defaults(game, until=None)
    if game.state.pending is None or game.decision.kind in OPEN_PHASES:
        return
    question = str(game.unanswered())
    game.say(question)
    foreseen = bool(script) and "asked" in (script[-1][1].expect or ())
    if result.checks and not foreseen:
        result.failures.append(f"A choice is missing. {question}")


def _sentence(stop: Exception) -> str:
    text = str(stop).rstrip(".")
    return f"{text[0].upper()}{text[1:]}."
