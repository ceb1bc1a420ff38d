from functools import cache
from pathlib import Path

from cards.games.animalia.judge import slug_finder
from cards.pools.shipped import shipped_pool
from engine.animalia.judge.runner import run_scenario
from engine.animalia.judge.scenario import read_scenarios


@cache
def all_scenarios():
    paths = sorted(Path(__file__).parent.glob("*.yaml"))
    return [scenario for path in paths for scenario in read_scenarios(path.read_text("utf-8"))]


def findings(scenario, engine_pool=None):
    pool = shipped_pool("animalia", "0.56-playtest.1")
    return run_scenario(scenario, engine_pool or pool.engine_pool, slug_finder(pool))
