"""A kit, which is all the paper that a deck is played with, and the changes between two kits."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from cards.faces.face import translated_name
from cards.names import name_key
from cards.pools.resolved import PoolCard, ResolvedPool, content_hash
from decks.decklist import Decklist, quoted
from decks.printing.interface import COUNTER, printing_of
from engine.core.errors import InputError


@dataclass(frozen=True)
class KitItem:
    """The copies of one card, token or counter.

    `key` is a card's slug, or names a supply that no release holds. Those have no `card`.
    """

    key: str
    name: str
    # A key of the game's `Printing.categories`. The API calls it `part`.
    category: str
    copies: int
    card: PoolCard | None = None
    # In `KitChanges`, why these copies move.
    reason: str = ""

    @property
    def label(self) -> str:
        """The name for a list of mixed categories, where a Rabbit may be a card or a token."""
        is_named = self.category in self.name.lower().split()
        is_supply = self.category == "token" or self.is_square
        return f"{self.name} {self.category}" if is_supply and not is_named else self.name

    @property
    def is_square(self) -> bool:
        """Whether it is a small square counter. All else has a card's size."""
        return self.key.startswith(COUNTER)

    @property
    def is_basic(self) -> bool:
        return self.card is not None and bool(self.card.record.values.get("basic"))


@dataclass(frozen=True)
class Kit:
    pool: ResolvedPool
    counts: Mapping[str, int]
    # The tokens and counters that it has unless somebody chooses otherwise.
    usual: Mapping[str, int] = field(default_factory=dict)

    @property
    def items(self) -> list[KitItem]:
        found = (item_of(key, self.pool, n) for key, n in self.counts.items() if n)
        return in_kit_order(found, self.pool)

    @property
    def digest(self) -> str:
        return content_hash([(i.key, i.copies, i.card and i.card.digest) for i in self.items])[:20]

    def with_counts(self, counts: Mapping[str, int]) -> "Kit":
        return replace(self, counts={**self.counts, **counts})


def deck_kit(decklist: Decklist, pool: ResolvedPool) -> Kit:
    """Return a deck's kit.

    A token in the list makes the deck illegal, but whoever lists one wants that many.
    """
    listed = decklist.printed_copies(pool.cards)
    if not listed:
        return Kit(pool, {})
    tokens = {slug: number for slug, number in listed.items() if pool.cards[slug].is_token}
    usual = printing_of(pool.game).supplies(listed, pool) | tokens
    return Kit(pool, {**listed, **usual}, usual)


def item_of(key: str, pool: ResolvedPool, copies: int = 0) -> KitItem:
    if key.startswith(COUNTER):
        return KitItem(key, key.removeprefix(COUNTER), "counter", copies)
    printing = printing_of(pool.game)
    if card := pool.cards.get(key):
        return KitItem(key, card.name, printing.category_of(card), copies, card)
    return KitItem(key, *printing.describe_supply(key), copies)


def in_kit_order(items: Iterable[KitItem], pool: ResolvedPool) -> list[KitItem]:
    """Sort by category and name. Basic Resources go last, so that the first sheet has variety."""
    categories = list(printing_of(pool.game).categories)

    def place(item: KitItem) -> tuple[int, bool, str, int, str]:
        word, _, number = item.name.rpartition(" ")
        name = word if item.category == "counter" and number.isdigit() else item.name
        category = categories.index(item.category)
        return category, item.is_basic, name_key(name), len(item.name), item.key

    return sorted(items, key=place)


def counts_by_key(
    named: Mapping[str, int], kits: Iterable[Kit], pool: ResolvedPool
) -> dict[str, int]:
    """Turn names such as "Plankton" or "Fat" into keys.

    A kit can also take what its deck does not make.
    """
    if not named:
        return {}
    keys = [key for kit in kits for key in kit.usual]
    keys += printing_of(pool.game).countable(pool)
    items = [item_of(key, pool) for key in dict.fromkeys(keys)]
    return {_key_named(name, items, pool): number for name, number in named.items()}


def _key_named(name: str, items: list[KitItem], pool: ResolvedPool) -> str:
    """Return the key of the named item.

    A key wins over a name, and a present name over another.
    """
    known = [(item.key, item) for item in items] + [(item.name, item) for item in items]
    known += [(other, item) for item in items if item.card for other in item.card.other_names]
    for spelling, item in known:
        if spelling.casefold() == name.casefold():
            return item.key
    choices = [item.name for item in in_kit_order(items, pool)]
    printing = printing_of(pool.game)
    kinds = "token or " * ("token" in printing.categories) + printing.counter_noun
    message = f"There is no {kinds} {quoted(name)}. Choose from: {', '.join(choices)}."
    raise InputError("unknown_token", message, choices=choices)


@dataclass(frozen=True)
class KitChanges:
    """What to take out of a printed kit, and what to put in, to make it another."""

    # Such as "release 0.56", to follow "since".
    since: str
    take_out: list[KitItem]
    put_in: list[KitItem]

    def __bool__(self) -> bool:
        return bool(self.take_out or self.put_in)

    def steps(self) -> Iterator[str]:
        """Yield a line for each card. One that is on both sides is replaced."""
        new = {item.key: item for item in self.put_in}
        for item in self.take_out:
            if fresh := new.pop(item.key, None):
                number = f" with {fresh.copies}" * (fresh.copies != item.copies)
                yield f"Replace {item.copies} {item.label}{number} ({item.reason})"
            else:
                yield f"Take out {item.copies} {item.label} ({item.reason})"
        for item in new.values():
            yield f"Put in {item.copies} {item.label} ({item.reason})"


def changes_between(before: Kit, after: Kit, since: str, language: str = "") -> KitChanges:
    old, new = ({item.key: item for item in kit.items} for kit in (before, after))
    outdated = {
        key: reason
        for key, item in new.items()
        if key in old and (reason := _why_outdated(old[key], item, before, after, language))
    }

    def moves(
        these: dict[str, KitItem], others: dict[str, KitItem], only: str, more: str
    ) -> Iterator[KitItem]:
        for key, item in these.items():
            if key in outdated or key not in others:
                yield replace(item, reason=outdated.get(key, only))
            elif (extra := item.copies - others[key].copies) > 0:
                yield replace(item, copies=extra, reason=more)

    take_out = moves(old, new, "no longer needed", "fewer copies")
    return KitChanges(since, list(take_out), list(moves(new, old, "new", "more copies")))


def _why_outdated(old: KitItem, new: KitItem, before: Kit, after: Kit, language: str) -> str:
    """Say why a card must be reprinted, or return "".

    Only what a player would read differently counts: never a footer, a source or our own phrasing.
    """
    then, now = old.card, new.card
    if then is None or now is None:
        return ""
    changed = printing_of(now.game).changed(then, now, before.pool, after.pool)
    fields = [now.game.field_labels.get(field, field) for field in changed]
    fields += ["artwork"] * (then.record.artwork != now.record.artwork)
    if language and translated_name(then, language) != translated_name(now, language):
        fields.append("translated name")
    reasons = [f"{then.name} is now {now.name}"] * (then.name != now.name)
    reasons += [f"changed {', '.join(fields).lower()}"] * bool(fields)
    return "; ".join(reasons)
