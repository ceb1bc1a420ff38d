"""Fills the throwaway site with what years of use leave: cards, releases, decks and reports.

Cards, releases and paper games go through the site's own code. Decks are inserted in bulk, each
with a list of its own, and reports are copies of a few real ones.
"""

import io
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import msgspec
from django.core.management import call_command

from animalia_site.accounts.models import User
from benchmarks.importing_text import sheet
from cards.draft.editing import service
from cards.draft.editing.batch import Batch, CardEdit, RulingEdit
from cards.faces.proofs import proof_of
from cards.models import DRAFT
from cards.names import fold
from cards.pools.lookup import OpenRelease, open_release
from cards.releases.publishing import Publication, publish
from decks.lab import jobs, leases
from decks.lab.core.setups import Setup
from decks.lab.kinds.goldfish import GoldfishSetup
from decks.lab.kinds.matchup import MatchupSetup
from decks.lab.simulations import start_simulation
from decks.library.changed_cards import definitions_of
from decks.library.listing import starters
from decks.library.loading import LoadedDeck, deck_from_copies
from decks.library.saving import stored_list
from decks.library.search import deck_terms
from decks.models import Deck, Revision, Simulation, Visibility
from decks.paper.recording import Entry, GivenDeck, record_game
from decks.viewers import Viewer

CARDS_EDITED_A_RELEASE = 10
REVISIONS_A_DECK = 3
CARDS_SWAPPED = 4
PINNED_SHARE = 0.1
REPORT_GAMES = 20


@dataclass(frozen=True)
class Size:
    cards: int
    releases: int
    decks: int
    reports: int
    paper_games: int
    people: int

    @classmethod
    def after(cls, years: int) -> "Size":
        return cls(*(years * yearly for yearly in (600, 50, 2_000, 300, 100, 50)))


def age(size: Size) -> list[User]:
    """Fill the site, and return its people, who own equal shares of what is in it."""
    rng = random.Random(0)
    people = [User.objects.create_user(f"player{n}") for n in range(size.people)]
    _import_cards(size.cards - len(open_release().pool.cards))
    for number in range(size.releases):
        _edit_cards(rng)
        publish(None, Publication(f"1.{number}", "Ten cards have other numbers."))
        _save_decks(rng, size.decks // size.releases, people)
    # The publish page would have measured the cards as they came.
    proof_of(open_release(), most=2 * size.cards)
    _edit_cards(rng)
    _copy_reports(size.reports, people)
    _record_paper_games(rng, size.paper_games, people)
    return people


def finish_reports() -> None:
    while leases.has_work():
        jobs.work_once(call_for_help=lambda: None)


def _import_cards(count: int) -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder, "cards.csv")
        path.write_bytes(sheet(count))
        call_command("import_cards", str(path), "--apply", stdout=io.StringIO())


def _animals(release: OpenRelease) -> list[str]:
    cards = release.pool.cards.values()
    return [card.slug for card in cards if card.values["type"] == "animalia" and not card.is_token]


def _edit_cards(rng: random.Random) -> None:
    """Change some animals' Defense, always with one that a starter holds, and add a ruling."""
    draft = open_release(name=DRAFT)
    animals = _animals(draft)
    played = {slug for starter in draft.starters.values() for slug in starter.cards}
    slugs = {rng.choice(sorted(played.intersection(animals)))}
    slugs.update(rng.sample(animals, CARDS_EDITED_A_RELEASE - 1))
    edits = [
        CardEdit(slug=slug, values={"defense": (draft.card(slug).values["defense"] or 0) % 8 + 1})
        for slug in sorted(slugs)
    ]
    ruling = RulingEdit(cards=[min(slugs)], text="It counts once.")
    service.apply(Batch(cards=edits, rulings=[ruling]), None, "Balance")


def _save_decks(rng: random.Random, count: int, people: Sequence[User]) -> None:
    """Save variations on the starters, as edited in the default release."""
    release, decks, revisions = open_release(), [], []
    animals = _animals(release)
    for _ in range(count):
        starter = rng.choice([*release.starters.values()])
        name = f"{starter.name} {rng.randrange(10_000)}"
        deck = Deck(
            catalog_id=release.game,
            slug=f"deck-{rng.getrandbits(80):x}",
            name=name,
            name_key=fold(name),
            owner=rng.choice(people),
            visibility=rng.choice(Visibility.values),
            tags=[rng.choice(["aggro", "control", "budget"])],
            pinned_release=release.name if rng.random() < PINNED_SHARE else "",
            revision=REVISIONS_A_DECK,
            origin_starter=starter.slug,
        )
        copies = Counter(starter.cards)
        for slug in rng.sample(sorted(copies.keys() & animals), CARDS_SWAPPED):
            moved = copies.pop(slug)
            copies[rng.choice(animals)] += moved
        loaded = deck_from_copies(name, copies, release)
        stored = stored_list(loaded)
        deck.terms = deck_terms(stored, deck.tags)
        fields = deck.details | {
            "content": msgspec.to_builtins(stored),
            "edited_in": release.name,
            "definitions": definitions_of(loaded),
        }
        decks.append(deck)
        revisions += [Revision(deck=deck, number=n + 1, **fields) for n in range(deck.revision)]
    Deck.objects.bulk_create(decks)
    Revision.objects.bulk_create(revisions)


def _copy_reports(count: int, people: Sequence[User]) -> None:
    pair = starters(open_release())[:2]
    runs: list[tuple[Setup, list[LoadedDeck]]] = [
        (GoldfishSetup.of(pair[:1], games=REPORT_GAMES), pair[:1]),
        (MatchupSetup.of(pair, games=REPORT_GAMES), pair),
    ]
    for setup, decks in runs:
        start_simulation(setup, decks, Viewer(people[0].pk))
    finish_reports()
    real = list(Simulation.objects.all())
    for report, owner in zip(islice(cycle(real), count - len(real)), cycle(people), strict=False):
        report.pk, report.owner = uuid4(), owner
        report.save(force_insert=True)


def _record_paper_games(rng: random.Random, count: int, people: Sequence[User]) -> None:
    release = open_release()
    for _ in range(count):
        decks = tuple(map(GivenDeck, rng.sample([*release.starters], 2)))
        entry = Entry(decks, rng.randrange(2), card_notes=(("seal", "Too slow"),))
        record_game(entry, release, Viewer(rng.choice(people).pk))
