"""The Boss game in the lab: its measures, its report's own figures, and changes in words."""

from collections.abc import Callable, Iterator, Mapping

from cards.files.reading.cells import read_flag, read_text
from cards.games.boss.catalog import BOSS
from cards.games.boss.files import cells
from cards.plugins.game import Values
from cards.pools.resolved import ResolvedPool
from cards.tabular.cells import NONE_MARKS, CellError
from decks.games.boss.habitats import is_boss
from decks.lab.charts.shares import amount
from decks.lab.core.interface import WIN, Lab, Measure
from decks.lab.reports.deck_figures import CardRow, DeckFigures, interval_row
from decks.lab.reports.full_report import card_label, with_margin
from decks.lab.reports.view import CsvRow, TextTable
from decks.lab.whatif.verbs import Verbs
from engine.boss.cards import Decklist
from engine.boss.lab.adapter import BossAdapter
from engine.boss.lab.deck_report import DEEDS
from engine.core.errors import InputError
from engine.core.schema import PROPOSAL_MARK
from engine.core.wording import listing

MILESTONES = (
    Measure("first_damage", "First damage", "The turn when it first damaged the opposing Boss."),
    Measure("deck_empty", "Deck empty", "The turn when it drew the last card of its deck."),
    WIN,
)
ROUTES = {"attack": "Attack", "stealth": "Stealth", "charge": "Charge"}
_GROUPS = {
    "Boss damage": [
        ("damage", "Damage dealt", "The HP that it took from the opposing Boss."),
        ("damage_by_attack", "Damage by attack", "Of that, by attacks on an unguarded Boss."),
        ("damage_by_stealth", "Damage by Stealth", "Of that, by resting a card for Stealth."),
        ("damage_by_charge", "Damage by Charge", "Of that, by defeating an animal with Charge."),
        ("hp_left", "Own HP left", "Its own Boss's HP at the end."),
    ],
    "Battles": [
        ("defeats_by_attack", "Defeats by attack", "Opposing animals that its attacks defeated."),
        ("defeats_by_hunt", "Defeats by Hunt", "Opposing animals that it defeated with Hunt."),
        ("animals_lost", "Animals lost", "Its own animals defeated, whether or not they escaped."),
        ("team_ups", "Team Ups", "Its attacks by two cards or more."),
        ("boss_attacks", "Attacks by its Boss", "Its attacks that its own Boss took part in."),
    ],
    "Other abilities": [
        ("blocks", "Blocks", "Times that it moved an animal to its centre with Block."),
        ("escapes", "Escapes", "Animals taken back into hand with Breach, Flight or Flee."),
        ("forages", "Forages", "Animals with Forage that it placed."),
    ],
    "Deck and hand": [
        ("turns", "Turns played", "Its own turns, up to the end of the game."),
        ("animals_placed", "Animals placed", "Cards that it placed from its hand into a zone."),
        ("animals_replaced", "Animals replaced", "Its own animals that made way for another."),
        ("cards_drawn", "Cards drawn", "Cards drawn after the opening hand."),
        ("deck_left", "Deck left", "Cards in its deck at the end."),
        ("hand_left", "Hand left", "Cards in its hand at the end."),
    ],
}
GROUPS = {title: [Measure(*row) for row in rows] for title, rows in _GROUPS.items()}
_SHARES = ("drawn", "invoked")


class BossFigures(DeckFigures):
    """Adds each card's damage, defeats and losses to a deck's report."""

    def own_tables(self) -> list[TextTable]:
        rows = [
            [
                card_label(row),
                *(with_margin(row.numbers[key]) for key in _SHARES),
                *(amount(row.numbers[deed]["value"]) for deed in DEEDS),
            ]
            for row in self.cards
        ]
        note = (
            "Shares of games, ± the wider side of the 95% interval, then means for a game. Each "
            "card of a Team Up has its damage or defeat. The Boss is in play from the start. "
            f"{PROPOSAL_MARK} has proposed values."
        )
        return [
            TextTable(["Card", "Drawn", "Placed", "Boss damage", "Defeats", "Lost"], rows, note)
        ]

    def card_figures(self, row: CardRow) -> Iterator[CsvRow]:
        for key in (*_SHARES, *DEEDS):
            if row.numbers[key]:
                yield interval_row(key, row.numbers[key], card=row.card.name)


def _abilities(text: str) -> list[str]:
    abilities = [] if text in NONE_MARKS else cells.read_abilities(text)
    if cells.BOSS_WORD in abilities:
        raise CellError("A card's type cannot be tried here.")
    return abilities


def _hp(text: str) -> int:
    if (hp := cells.read_hp(text)) is None:
        raise CellError("A Boss needs at least 1 HP.")
    return hp


_READERS: dict[str, Callable[[str], object]] = {
    "power": cells.read_power,
    "endanger_level": cells.read_level,
    "hp": _hp,
    "habitat": cells.read_habitat,
    "keywords": _abilities,
    "free_text": read_text,
    "retired": read_flag,
}


class BossVerbs(Verbs):
    """Reads changes to Boss cards: "Zebra has 4,000 power", "Badger gains Charge"."""

    examples = ("Zebra has 4,000 power", "Badger gains Charge", "Boss HP at 8")
    help_template = "games/boss/report/changes.html"
    has_example = "“has 4000 power” or “is level 2”, or “gains Hunt” for an ability"
    rules = {
        "boss_hp": "hp startinghp bosshealth",
        "endanger_cap": "cap endangerlimit endangerlevelcap levelcap",
        "hand_size": "hand openinghand startinghand",
        "deck_size": "deck maindeck maindecksize",
        "copy_limit": "copies maxcopies",
        "reshuffle": "reshuffling reshuffles",
        "first_turn_attack": "firstturnattacks attackonthefirstturn",
    }

    @classmethod
    def optional_fields(cls, values: Values) -> list[str]:
        return ["hp"] if values["type"] == "boss" else []

    def read(self, field: str, text: str) -> Values:
        if field not in _READERS:
            raise CellError("That cannot be tried here. Give a power, level, HP or ability.")
        if field == "endanger_level" and self.values["type"] == "boss":
            raise CellError(f"{self.name} is a Boss, and a Boss has no Endanger Level.")
        return {field: _READERS[field](text)}

    def keywords(self, text: str) -> list[str]:
        return _abilities(text)

    def described_as(self, text: str) -> Values:
        return self.has(text)


class BossLab(Lab):
    adapter_type = BossAdapter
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

    def adapter(self, pool: ResolvedPool) -> BossAdapter:
        return BossAdapter(BOSS.engine_pool_of(pool))

    def decklist(self, name: str, copies: Mapping[str, int], pool: ResolvedPool) -> Decklist:
        bosses = [slug for slug in copies if is_boss(pool.cards[slug])]
        if len(bosses) != 1:
            has = listing([pool.cards[slug].name for slug in bosses]) if bosses else "none"
            raise InputError("boss_count", f"{name} needs one Boss to be played, and has {has}.")
        return Decklist({slug: n for slug, n in copies.items() if slug != bosses[0]}, bosses[0])


LAB: Lab = BossLab()
