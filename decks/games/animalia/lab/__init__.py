"""Animalia in the lab."""

from collections.abc import Iterable, Mapping

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.resolved import ResolvedPool
from decks.games.animalia.lab.changes import AnimaliaVerbs
from decks.games.animalia.lab.figures import AnimaliaFigures
from decks.games.animalia.lab.measures import GROUPS, MILESTONES, ROUTES
from decks.lab.interface import Lab
from engine.animalia.cards.decklist import Decklist
from engine.animalia.lab.bench import AnimaliaBench
from engine.animalia.rules.library import Library


class AnimaliaLab(Lab):
    bench_type = AnimaliaBench
    figures_type = AnimaliaFigures
    verbs = AnimaliaVerbs
    milestones = MILESTONES
    measure_groups = GROUPS
    routes = ROUTES
    compared_milestones = {"had_large": "Had a Large Animalia", "had_paragon": "Had a Paragon"}
    has_mulligan = True
    sections_template = "games/animalia/report/sections.html"
    sections = {"food": "Food", "cards": "Cards"}

    endings_note = (
        "A deck wins by reaching the Corpse Value, by emptying the opposing Zoo, or by finishing "
        "its Alien sequence."
    )
    measures_note = "Unplayable hands and shortages count turns."
    goldfish_question = "How fast is it, and what gets stuck?"
    opponent_label = "Hits score from the Zoo of"
    score_word = "score"
    counted_cards = "cards and tokens"

    def bench(self, pool: ResolvedPool) -> AnimaliaBench:
        return AnimaliaBench(ANIMALIA.engine_pool_of(pool))

    def decklist(self, name: str, copies: Mapping[str, int], pool: ResolvedPool) -> Decklist:
        cards = ANIMALIA.engine_pool_of(pool).definitions
        aliens = {slug: n for slug, n in copies.items() if cards[slug].type == "alien"}
        return Decklist({slug: n for slug, n in copies.items() if slug not in aliens}, aliens)

    def brought_in(self, slugs: Iterable[str], pool: ResolvedPool) -> Mapping[str, str]:
        """Return a list's tokens, its Deckend, and the Basics that its Resources inherit from."""
        cards = ANIMALIA.engine_pool_of(pool)
        involved = Library(cards).involved([*slugs, cards.deckend.slug] if cards.deckend else slugs)
        return {card.slug: "token" if card.token else "basic" for card in involved}


LAB: Lab = AnimaliaLab()
