"""Remembers who has printed which deck, and finds the earlier kit and options for a reprint."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import NamedTuple

from django.db.models import Q, QuerySet

from cards.faces.face import has_language
from cards.models import DRAFT, Release
from cards.pools.lookup import OpenRelease, open_release
from cards.pools.resolved import ResolvedPool
from cards.pools.store import load_cards, load_pool
from decks.library.loading import LoadedDeck, any_deck, find_deck, starter_deck
from decks.models import PrintRecord, Revision
from decks.printing.kit import Kit, deck_kit
from decks.printing.options import Given, PrintOptions, Since, is_switched_on, read_options
from decks.printing.order import Order, OrderedCards, OrderedDeck
from decks.printing.sheets.paper import SIZES, Layout, bad_option
from engine.core.errors import InputError


def last_printed(order: Order, ordered: OrderedDeck) -> PrintRecord | None:
    """Return the latest record of a deck. A guest who signs in may bring a second one."""
    return _records(order, ordered).order_by("-created", "-pk").first()


def printed_kit(record: PrintRecord) -> Kit:
    return Kit(load_pool(record.pool_id), record.counts, record.usual)


def keep_record(
    order: Order, ordered: OrderedDeck, kit: Kit, owner_mark: str, options: dict[str, str]
) -> None:
    """Replace the deck's record. Call it in a transaction."""
    deck = ordered.deck
    forget_record(order, ordered)
    PrintRecord.objects.create(
        **order.viewer.as_owner(),
        subject=ordered.identity,
        deck=deck.saved,
        revision=deck.revision.number if deck.revision else None,
        release=order.release.name,
        pool_id=kit.pool.hash,
        counts=dict(kit.counts),
        usual=dict(kit.usual),
        owner_mark=owner_mark,
        options=options,
    )


def forget_record(order: Order, ordered: OrderedDeck) -> None:
    _records(order, ordered).delete()


def require_identity(ordered: OrderedDeck) -> None:
    if not ordered.identity:
        message = "Only a starter, a saved deck or a command's file can be marked as printed."
        raise InputError("unsaved_deck", message)


def _records(order: Order, ordered: OrderedDeck) -> QuerySet[PrintRecord]:
    is_command_line = order.is_command and order.viewer.user_id is None
    whose = Q(owner=None, guest="") if is_command_line else order.viewer.owns
    return PrintRecord.objects.filter(
        whose, subject=ordered.identity, pool__catalog=order.release.game
    )


class EarlierKit(NamedTuple):
    """The kit that somebody already has on paper, as `since` names it."""

    kit: Kit
    # To follow "since".
    label: str
    record: PrintRecord | None = None


def earlier_cards(order: Order, cards: OrderedCards, since: Since, copies: int) -> EarlierKit:
    if since.printed or since.revision is not None:
        raise bad_option("since", "Only a deck has revisions or is marked as printed.")
    then = open_release(order.release.game, since.release)
    return EarlierKit(cards.kit_in(then.pool, copies), f"release {then.name}")


def earlier_deck(
    order: Order, ordered: OrderedDeck, since: Since, record: PrintRecord | None
) -> EarlierKit:
    """Return the kit that `since` names. `record` is the deck's last marked print, if any."""
    if since.printed:
        return _as_printed(ordered, record)
    deck, labels, number = ordered.deck, [], since.revision
    pool = deck.release.pool
    then = open_release(order.release.game, since.release) if since.release else None
    if then and number is None:
        if record and record.release == then.name:
            return _as_printed(ordered, record)
        number = _last_revision_in(order, deck, then)
    if number is not None:
        deck = _at_revision(order, deck, number)
        labels.append(f"revision {number}")
    if then:
        pool = then.pool
        labels.append(f"release {then.name}")
        # A starter's list belongs to its release.
        if deck.starter and deck.starter.slug in then.starters:
            deck = starter_deck(then.starters[deck.starter.slug], then)
    elif deck.revision:
        pool = _pool_of(deck.revision, deck.release)
    return EarlierKit(deck_kit(deck.decklist, pool), " in ".join(labels))


def counts_kept(printed: Kit, now: Kit) -> Mapping[str, int]:
    """Return the counts that were chosen for the last print, of what the deck still makes."""
    then = printed.pool.cards
    return {
        key: number
        for key, number in printed.counts.items()
        if (key not in then or (then[key].is_token and key in now.pool.cards))
        and number != printed.usual.get(key, 0)
        and (key in now.usual or key not in printed.usual)
    }


def _last_revision_in(order: Order, deck: LoadedDeck, release: OpenRelease) -> int | None:
    """Return the revision that a saved deck had in the release, or else the first that shows."""
    if deck.saved is None or deck.revision is None:
        return None
    first = 1 if order.is_command else deck.saved.first_revision_for(order.viewer)
    published = Release.objects.get(catalog=release.game, name=release.name).created
    revisions = deck.saved.revisions.filter(
        Q(edited_in=release.name) | Q(created__lt=published),
        number__range=(first, deck.revision.number),
    )
    return revisions.order_by("-number").values_list("number", flat=True).first() or first


def _as_printed(ordered: OrderedDeck, record: PrintRecord | None) -> EarlierKit:
    require_identity(ordered)
    if record is None:
        message = f"You have not marked {ordered.deck.name} as printed."
        raise InputError("never_printed", message)
    day = f"{record.created.day} {record.created:%B %Y}"
    return EarlierKit(printed_kit(record), f"it was marked as printed on {day}", record)


def _at_revision(order: Order, deck: LoadedDeck, number: int) -> LoadedDeck:
    if deck.saved is None:
        raise bad_option("since", f"{deck.name} is not a saved deck, so it has no revisions.")
    reference = f"{deck.saved.slug}@{number}"
    if order.is_command:
        return any_deck(reference, deck.release)
    return find_deck(reference, deck.release, order.viewer)


def _pool_of(revision: Revision, release: OpenRelease) -> ResolvedPool:
    """Return the cards as they were when it was saved.

    The draft moves on, so it kept their digests.
    """
    pool = open_release(release.game, revision.edited_in or release.name).pool
    if revision.edited_in != DRAFT:
        return pool
    kept = load_cards(revision.definitions.values(), pool.game, pool.format)
    listed = {entry.card for entry in revision.decklist.entries}
    cards = {slug: card for slug, card in pool.cards.items() if slug not in listed}
    cards |= {card.slug: card for card in kept.values()}
    return ResolvedPool(pool.game, pool.format_values, cards.values())


def options_for(order: Order, given: Given) -> PrintOptions:
    """Read the options. Those that a reprint leaves unsaid are the marked kit's."""
    is_reprint = bool(_given_text(given, "since"))
    return read_options({**given, **kept_options(order, given)} if is_reprint else given)


def kept_options(order: Order, given: Given) -> dict[str, list[str]]:
    """Return the options of the decks' latest marked print that `given` leaves unsaid."""
    records = [r for deck in order.decks if (r := last_printed(order, deck)) and r.options]
    if not records or is_switched_on(_given_text(given, "as_given")):
        return {}
    kept = dict(max(records, key=lambda record: record.created).options)
    if not is_switched_on(_given_text(given, "backs") or kept["backs"]):
        del kept["back_offset_x"], kept["back_offset_y"]
    if not has_language(order.release.pool, kept["language"]):
        del kept["language"]
    return {name: [text] for name, text in kept.items() if not _given_text(given, name)}


def options_to_keep(options: PrintOptions) -> dict[str, str]:
    """Return the paper options and the language as text, with "" for an unused one."""
    layout = asdict(options.layout)
    del layout["calibration"]
    texts = {name: str(value).lower().removesuffix(".0") for name, value in layout.items() if value}
    return dict.fromkeys(layout, "") | texts | {"language": options.language}


def mismatch_warning(record: PrintRecord | None, layout: Layout) -> str:
    """Say how new cards would stand out in the marked kit's shuffled deck, if they would."""
    if record is None or not record.options:
        return ""
    size, had_backs = record.options["size"], is_switched_on(record.options["backs"])
    ways = [f"at another size ({SIZES[size].name})"] * (size != layout.size)
    ways += ["with backs" if had_backs else "without backs"] * (had_backs != layout.backs)
    return f"its kit was printed {' and '.join(ways)}, so these will not match." if ways else ""


def _given_text(given: Given, name: str) -> str:
    return next(filter(None, map(str.strip, given.get(name, ()))), "")
