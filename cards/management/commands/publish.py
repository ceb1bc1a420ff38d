from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand
from django.urls import reverse

from cards.commands import add_author_argument, add_game_argument, author_named, json_text
from cards.faces.proofs import CARDS_FOR_A_COMMAND, proof_of
from cards.pools.deck_access import decks_for
from cards.pools.lookup import OpenRelease, ReleaseSummary, list_releases
from cards.releases.comparison import compare_releases
from cards.releases.publishing import Publication, publish
from cards.releases.schema import CheckedRelease
from cards.web.addresses import absolute_url, game_query

_MOST_MISPRINTS_NAMED = 20


class Command(BaseCommand):
    help = "Freeze the draft as a release, the new default."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME", help="the release's name, such as 0.57")
        parser.add_argument("--notes", default="", help="what players should know of it")
        parser.add_argument("--no-default", action="store_true", help="keep the present default")
        parser.add_argument(
            "--no-baseline",
            dest="baseline",
            action="store_false",
            default=None,
            help="the first import was not the game's real list of cards",
        )
        add_author_argument(parser)
        add_game_argument(parser)
        parser.add_argument("--json", action="store_true", help="print one JSON value")

    def handle(self, *args: str, **options: Any) -> None:
        publication = Publication(
            options["name"], options["notes"], not options["no_default"], options["baseline"]
        )
        release = publish(options["game"], publication, author_named(options["author"]))
        opened = release.open()
        starter_faults = decks_for(None, opened).starter_faults()
        checked = CheckedRelease.of(release)
        for warning in (*checked.warnings, *starter_faults, *_print_warnings(opened)):
            self.stderr.write(f"Warning: {warning}")
        self.stdout.write(json_text(checked) if options["json"] else _report(release))


def _print_warnings(release: OpenRelease) -> Iterator[str]:
    proof = proof_of(release, CARDS_FOR_A_COMMAND)
    for card, faults in proof.misprints[:_MOST_MISPRINTS_NAMED]:
        yield from (f"{card.name}: {fault}" for fault in faults)
    see = f"See {absolute_url(None, reverse('design-faces') + game_query(release.game))}"
    if len(proof.misprints) > _MOST_MISPRINTS_NAMED:
        yield f"In all, {len(proof.misprints):,} cards will not print in full. {see}"
    if proof.unchecked:
        yield f"Only {proof.checked:,} of {proof.total:,} cards were checked for printing. {see}"


def _report(release: ReleaseSummary) -> str:
    comparison = compare_releases(list_releases(release.game), release.name)
    baseline = " as the baseline" if release.is_baseline else ""
    default = "It is now the default." if release.is_default else "The default stays as it was."
    since = f"Since {comparison.before.name}: " if comparison.before else ""
    path = reverse("release-detail", args=[release.name]) + game_query(release.game)
    return (
        f"Published {release.name}{baseline}. {default}\n"
        f"{since}{comparison.summary}\nSee {absolute_url(None, path)}"
    )
