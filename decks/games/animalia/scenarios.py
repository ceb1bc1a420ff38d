"""Starts tables from judge scenarios, and saves positions as scenarios."""

from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.judge import slug_finder
from cards.pools.resolved import ResolvedPool
from cards.pools.store import load_pool
from decks.lab.core.tried_cards import TriedCards
from decks.play.interface import Scenarios
from engine.animalia.judge.cards import CardNames, ScenarioCards
from engine.animalia.judge.position import build_position
from engine.animalia.judge.scenario import Scenario, invalid, read_scenarios
from engine.animalia.judge.writing import write_scenario
from engine.animalia.rules.state import State


def _one_scenario(text: str) -> Scenario:
    scenario, *more = read_scenarios(text)
    if more:
        raise invalid("", f"A table starts from one scenario, and this has {len(more) + 1}.")
    if "\\x00" in repr(scenario):
        raise invalid("", "The scenario holds a null character, which cannot be saved.")
    return scenario


def deal_scenario(text: str, pool: ResolvedPool, passive: int | None, engine_version: int) -> State:
    scenario = _one_scenario(text)
    cards = ScenarioCards(
        scenario, ANIMALIA.engine_pool_of(pool), slug_finder(pool), engine_version
    )
    state = build_position(scenario, CardNames(cards))
    state.asks_forced_choices = False
    if passive is not None:
        state.players[passive].passive = True
    return state


class _Scenarios:
    def name_of(self, text: str) -> str:
        return str(_one_scenario(text).name)

    def has_script(self, text: str) -> bool:
        scenario = _one_scenario(text)
        return bool(scenario.steps or scenario.alternatives)

    def write(self, state: State, viewer: int | None, cards: TriedCards) -> str:
        return write_scenario(
            state,
            viewer,
            about=f"Run it with --release {cards.release}.",
            catalog=ANIMALIA.engine_pool_of(load_pool(cards.pool_hash)),
        )


SCENARIOS: Scenarios = _Scenarios()
