"""The Boss game in the lab."""

from collections.abc import Mapping

from cards.games.boss.catalog import BOSS
from cards.pools.resolved import ResolvedPool
from decks.games.boss.habitats import is_boss
from decks.games.boss.lab.changes import BossVerbs
from decks.games.boss.lab.figures import BossFigures
from decks.games.boss.lab.measures import GROUPS, MILESTONES, ROUTES
from decks.lab.interface import Lab
from engine.boss.cards import Decklist
from engine.boss.lab.bench import BossBench
from engine.core.errors import InputError
from engine.core.wording import listing


class BossLab(Lab):
    bench_type = BossBench
    figures_type = BossFigures
    verbs = BossVerbs
    milestones = MILESTONES
    measure_groups = GROUPS
    routes = ROUTES
    sections_template = "games/boss/report/cards.html"
    sections = {"cards": "Cards"}

    endings_note = (
        "A win is listed by what took the Boss's last HP. In a stalemate, neither Boss can be "
        "damaged any more."
    )
    speed_note = "That opponent has the deck's own Boss, so a tougher Boss reads as slower."
    draw_label = "Stalemate"
    goldfish_question = "How fast can it beat a lone Boss?"
    opponent_label = "Against the Boss of"
    score_word = "Boss HP"

    def bench(self, pool: ResolvedPool) -> BossBench:
        return BossBench(BOSS.engine_pool_of(pool))

    def decklist(self, name: str, copies: Mapping[str, int], pool: ResolvedPool) -> Decklist:
        bosses = [slug for slug in copies if is_boss(pool.cards[slug])]
        if len(bosses) != 1:
            has = listing([pool.cards[slug].name for slug in bosses]) if bosses else "none"
            raise InputError("boss_count", f"{name} needs one Boss to be played, and has {has}.")
        return Decklist({slug: n for slug, n in copies.items() if slug != bosses[0]}, bosses[0])


LAB: Lab = BossLab()
