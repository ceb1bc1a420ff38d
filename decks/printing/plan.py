"""Plans a print job from an order and its options. All is checked before anything is drawn."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from django.conf import settings
from django.db import transaction
from django.template.defaultfilters import pluralize

from cards.faces.face import face_of, has_language, languages_of
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import content_hash
from decks.decklist import quoted
from decks.printing.interface import printing_of
from decks.printing.kit import KitChanges, KitItem
from decks.printing.options import PRINTED, PrintOptions
from decks.printing.order import Order
from decks.printing.packs import Pack, packs_of, unprinted_cards
from decks.printing.reprints import keep_record, mismatch_warning, options_to_keep, require_identity
from decks.printing.sheets.job import (
    CounterLook,
    DecklistPage,
    ListRow,
    ListSection,
    PrintedDeck,
    PrintJob,
    Proxy,
    Slip,
    plan_sheets,
)
from decks.printing.sheets.paper import bad_option
from engine.core.errors import ConflictError, InputError
from engine.core.wording import listing

_MOST_NAMED = 5


@dataclass(frozen=True)
class Plan:
    """An order with its options applied: the job to draw, and what to tell the user about it."""

    order: Order
    options: PrintOptions
    packs: list[Pack]
    job: PrintJob

    @cached_property
    def sheets(self) -> int:
        return len(plan_sheets(self.job, self.options.layout))

    @property
    def pages(self) -> int:
        return self.sheets * self.options.layout.sides

    @property
    def cards(self) -> int:
        items = (item for pack in self.packs for item in pack.printed)
        return sum(item.copies for item in items if item.category != "counter")

    @property
    def title(self) -> str:
        return " and ".join(pack.name for pack in self.packs)

    @property
    def release(self) -> str:
        return self.job.release

    @property
    def legal(self) -> bool:
        return not self.problems

    @property
    def problems(self) -> list[str]:
        """Why decks are not legal."""
        found = (f"{pack.name}: {text}" for pack in self.packs for text in pack.warnings)
        return list(dict.fromkeys(found))

    @cached_property
    def misprints(self) -> list[str]:
        """What the sheets cannot show in full."""
        # The PDF libraries load late: every command loads the site's routes.
        from decks.printing.sheets.render import misprints_of

        return misprints_of(self.job, self.options.layout)

    @property
    def mismatches(self) -> list[str]:
        """A warning for each reprint whose cards would stand out in its kit."""
        return [
            f"{pack.name}: {text}"
            for pack in self.packs
            if pack.printed and (text := mismatch_warning(pack.record, self.options.layout))
        ]

    @property
    def warnings(self) -> list[str]:
        return [*self.problems, *self.mismatches, *self.misprints]

    @property
    def unchanged(self) -> list[str]:
        """A sentence for each pack that needs no new paper."""
        return [
            f"{pack.name}: nothing has changed since {pack.changes.since}."
            for pack in self.packs
            if pack.changes is not None and not pack.changes
        ]

    @property
    def contents(self) -> str:
        """What is printed, such as "82 cards, 24 counters and 1 slip"."""
        job = self.job
        pieces = len(job.proxies) + sum(job.counters.values())
        numbers = {
            "card": self.cards,
            printing_of(self.order.release.pool.game).counter_noun: pieces - self.cards,
            "slip": len(job.slips),
            "decklist": len(job.decklists),
        }
        parts = [f"{n:,} {noun}{pluralize(n)}" for noun, n in numbers.items() if n]
        parts += ["the player aid"] * self.options.aid
        parts += ["a calibration sheet"] * self.options.layout.calibration
        return listing(parts) if parts else "nothing"

    @property
    def summary(self) -> str:
        if not self.sheets:
            return " ".join([*self.unchanged, "There is nothing to print."])
        paper = self.options.layout.sheet.name
        return f"{self.contents} on {self.sheets:,} {paper} sheet{pluralize(self.sheets)}."

    @property
    def digest(self) -> str:
        """A hash that changes with any deck's list and cards."""
        return content_hash([pack.kit.digest for pack in self.packs])[:20]

    def require_sheets(self) -> None:
        if not self.sheets:
            raise ConflictError("nothing_changed", self.summary)

    def check_markable(self) -> None:
        if not self.order.decks:
            raise InputError("unsaved_deck", "Only a deck can be marked as printed.")
        for ordered in self.order.decks:
            require_identity(ordered)
        for pack in self.packs:
            if missing := unprinted_cards(pack, self.options):
                raise ConflictError("unprinted_cards", _unprinted_message(pack, missing))

    @transaction.atomic
    def mark_printed(self, seen: str = "") -> None:
        """Record each deck as whole on paper. `seen` is the digest of what was printed."""
        if seen and seen != self.digest:
            message = "The deck or its cards have changed since you looked. Print it again first."
            raise ConflictError("stale_print", message)
        self.check_markable()
        kept = options_to_keep(self.options)
        for pack in self.packs:
            if pack.ordered:
                keep_record(self.order, pack.ordered, pack.kit, pack.owner_mark, kept)


def plan_print(order: Order, options: PrintOptions) -> Plan:
    """Check an order and its options, and plan the job. Packs follow each other with no gap."""
    release, printing = order.release, printing_of(order.release.pool.game)
    for name in ("no_basics", "no_tokens", "no_counters"):
        if getattr(options, name) and name not in printing.omittable:
            raise bad_option(name, f"{release.pool.game.name} has nothing for {name} to leave out.")
    _check_language(options.language, release)
    packs = packs_of(order, options)
    items = [item for pack in packs for item in pack.printed]
    cards = [item for item in items if not item.is_square]
    counters: Counter[CounterLook] = Counter()
    for item in items:
        if item.is_square:
            counters[printing.counter_look(item.name)] += item.copies
    _check_size(sum(item.copies for item in cards), "cards")
    _check_size(counters.total(), "counters")
    faces = {
        item.key: face_of(release, item.card, language=options.language)
        if item.card
        else printing.supply_face(item.key, release)
        for item in cards
    }
    job = PrintJob(
        release=release.name,
        proxies=[proxy for pack in packs for proxy in _proxies(pack)],
        faces=faces,
        decklists=[_decklist(pack) for pack in packs if options.decklist],
        slips=[_slip(pack, pack.changes) for pack in packs if pack.changes],
        counters=counters,
        player_aid=printing.aid(release) if options.aid else None,
    )
    plan = Plan(order, options, packs, job)
    if not plan.sheets and not plan.unchanged:
        left = "The options leave nothing to print."
        message = left if packs else "Name a deck, a search or a whole release to print."
        raise InputError("nothing_to_print", message)
    return plan


def _unprinted_message(pack: Pack, missing: Sequence[KitItem]) -> str:
    named = [f"{item.copies} {item.label}" for item in missing[:_MOST_NAMED]]
    named += ["more"] * (len(missing) > _MOST_NAMED)
    return (
        f"{pack.name} also needs {listing(named)}, which neither these sheets nor its last marked "
        f"print have. Print what changed since it was marked as printed ({PRINTED}), or mark the "
        "whole deck if you have all of it."
    )


def _proxies(pack: Pack) -> Iterator[Proxy]:
    deck = PrintedDeck(pack.name, pack.warnings)
    for item in pack.printed:
        if not item.is_square:
            yield from [Proxy(item.key, deck, pack.owner_mark)] * item.copies


def _decklist(pack: Pack) -> DecklistPage:
    game = pack.kit.pool.game
    sections = [
        ListSection(
            printing_of(game).categories[category],
            [ListRow(item.copies, item.name) for item in items],
        )
        for category, items in groupby(pack.kit.items, lambda item: item.category)
    ]
    notes = pack.warnings
    if pack.ordered and (starter := pack.ordered.deck.starter) and starter.shipped:
        notes.append(f"A model-made {game.stand_in_deck}, not the game's own list.")
    return DecklistPage(pack.title, sections, notes)


def _slip(pack: Pack, changes: KitChanges) -> Slip:
    notes = [f"What has changed since {changes.since}."]
    if len(pack.printed) < len(changes.put_in):
        notes.append("Basic Resources are not on these sheets: use your own.")
    return Slip(pack.title, _rows(changes.take_out), _rows(changes.put_in), notes)


def _rows(items: Sequence[KitItem]) -> list[ListRow]:
    return [ListRow(item.copies, item.label, item.reason) for item in items]


def _check_language(language: str, release: OpenRelease) -> None:
    if language and not has_language(release.pool, language):
        known = languages_of(release.pool)
        hint = f"Choose from: {', '.join(known)}." if known else "It has no translated names."
        message = f"No card of release {release.name} has a name in {quoted(language)}. {hint}"
        raise InputError("unknown_language", message, choices=known)


def _check_size(number: int, things: str) -> None:
    limit = settings.LIMITS.print_faces
    if number > limit:
        message = f"That is {number:,} {things}, and a print job can have at most {limit:,}."
        raise InputError("print_job_too_large", message, limit=limit)
