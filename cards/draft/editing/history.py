"""Reads the draft's log: what a change did to a card, and what others have changed since."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from cards.draft.editing.draft_changes import DraftChanges
from cards.models import Change, ChangedCard
from cards.plugins.game import DESCRIBED, Game
from cards.plugins.registry import find_game
from cards.pools.draft_settings import FORMAT, LAYERS, RULING, STARTER, describe_setting
from cards.pools.draft_state import CardState, LayerEntry
from cards.pools.resolved import ARTWORK, OtherName, Printing, ResolvedPool
from cards.pools.store import batches
from engine.core.errors import ConflictError, InputError

_decode = msgspec.json.Decoder(CardState).decode
# None is a value: it makes a field unknown.
ABSENT: Any = msgspec.UNSET
_LONGEST_VALUE = 160
_QUOTED = ("name", "free_text", "abilities")
_CHANGES_IN_MESSAGE = 3
_CHANGES_LISTED = 50


class StateKey(NamedTuple):
    """Identifies one value in a card's state, which a change sets and a revert restores."""

    kind: str
    # By kind: a layer and a "field", a "name" and its language, a "printing"'s set and number.
    group: str = ""
    item: str = ""


@dataclass(frozen=True)
class CardDelta:
    """One value of a card, before and after a change."""

    key: StateKey
    before: Any
    after: Any

    def is_automatic(self, game: Game) -> bool:
        """Return whether saving a card made this change, with no word from a designer."""
        values = (value for value in (self.before, self.after) if value is not ABSENT)
        return self.key.kind == "field" and all(game.is_automatic(self.key.item, v) for v in values)

    def in_words(self, pool: ResolvedPool) -> str:
        """Describe it as a phrase that follows its author's name."""
        kind, group, item = self.key
        is_removal = self.after is ABSENT
        if kind == "dropped":
            return "brought the proposals back" if is_removal else "dropped the proposals"
        if kind != "field":
            what = f"the name “{group}”" if kind == "name" else f"the printing {group} {item}"
            return f"{'removed' if is_removal else 'added'} {what}"
        if item == DESCRIBED:
            return (
                f"{'stopped describing' if is_removal else 'described'} it in a wording in {group}"
            )
        if item in pool.game.computed_fields and not is_removal:
            return pool.game.describe_computed(self.after, group, pool)
        label = pool.game.field_labels.get(item, item.replace("_", " "))
        label = label if label.isupper() else label.lower()
        if is_removal:
            return f"removed {label} from {group}"
        return f"set {label} in {group} to {_value_in_words(item, self.after, pool)}"


def _value_in_words(field: str, value: Any, pool: ResolvedPool) -> str:
    if field == ARTWORK:
        return "a new picture" if value else "none"
    if value is None:
        return "unknown"
    text = " ".join(pool.game.describe_in_full(field, value, pool).split())
    text = text if len(text) <= _LONGEST_VALUE else text[: _LONGEST_VALUE - 1] + "…"
    return f"“{text}”" if text and field in _QUOTED else text or "none"


def states_of(row: ChangedCard) -> tuple[CardState, CardState]:
    """Return the card's state before and after the change."""
    return _decode(row.state_before), _decode(row.state_after)


def deltas_between(before: CardState, after: CardState) -> list[CardDelta]:
    old, new = state_as_dict(before), state_as_dict(after)
    deltas = (
        CardDelta(key, old.get(key, ABSENT), new.get(key, ABSENT)) for key in sorted(old | new)
    )
    return [delta for delta in deltas if delta.before != delta.after]


def state_as_dict(state: CardState) -> dict[StateKey, Any]:
    values: dict[StateKey, Any] = {
        StateKey("field", layer, field): value
        for layer, entry in state.overrides.items()
        for field, value in entry.values.items()
    }
    values |= {StateKey("name", other.name, other.language): True for other in state.names}
    values |= {StateKey("printing", one.set_code, one.number): one.name for one in state.printings}
    return values | ({StateKey("dropped"): True} if state.proposals_dropped else {})


def state_from_dict(values: dict[StateKey, Any], reasons: dict[str, str]) -> CardState:
    """Invert `state_as_dict`. `reasons` holds each layer's reason."""
    layers: dict[str, dict[str, Any]] = defaultdict(dict)
    present = {key: values[key] for key in sorted(values) if values[key] is not ABSENT}
    for key, value in present.items():
        if key.kind == "field":
            layers[key.group][key.item] = value
    return CardState(
        {layer: LayerEntry(fields, reasons[layer]) for layer, fields in layers.items()},
        tuple(OtherName(k.group, k.item) for k in present if k.kind == "name"),
        tuple(Printing(k.group, k.item, present[k]) for k in present if k.kind == "printing"),
        StateKey("dropped") in present,
    )


def check_based_on(draft: DraftChanges, revision: int, settings: Collection[str]) -> None:
    """Refuse the edits if their cards or these settings have changed since `revision`."""
    if not 0 <= revision <= draft.catalog.revision:
        message = f"The draft has no revision {revision}: it is at {draft.catalog.revision}."
        raise InputError("invalid_request", message)
    slugs = [slug for slug in draft.edited if slug not in draft.consequences]
    if later := changes_since(draft, revision, slugs, settings):
        lead = "Nothing was saved, as this has changed."
        raise conflict_error(draft, "edit_conflict", lead, later)


def changes_since(
    draft: DraftChanges, revision: int, slugs: Collection[str], settings: Collection[str]
) -> list[dict[str, str]]:
    """List what was done to these cards and settings after `revision`, as JSON."""
    if revision == draft.catalog.revision:
        return []
    found = [*islice(_changes_to_cards(draft, revision, slugs), _CHANGES_LISTED)]
    later = draft.catalog.changes.filter(number__gt=revision).select_related("author").reverse()
    for change in later if settings else ():
        for key in sorted(change.parts.keys() & settings):
            after = change.parts[key][1]
            to = f" to {after}" if isinstance(after, int) else ""
            found.append(_conflict_json(change, "", f"changed {describe_setting(key)}{to}"))
    return found[:_CHANGES_LISTED]


def conflict_error(
    draft: DraftChanges, code: str, lead: str, later: list[dict[str, str]]
) -> ConflictError:
    """Return an error whose message names the last few of the `later` changes."""
    sentences = [
        f"{draft.name_of(one['card'])}: " * bool(one["card"]) + f"{one['author']} {one['what']}."
        for one in later[-_CHANGES_IN_MESSAGE:]
    ]
    return ConflictError(
        code, " ".join([lead, *sentences]), revision=draft.catalog.revision, changes=later
    )


def _changes_to_cards(
    draft: DraftChanges, revision: int, slugs: Collection[str]
) -> Iterator[dict[str, str]]:
    later = ChangedCard.objects.filter(change__number__gt=revision).order_by("change__number")
    for cards in batches(filter(None, (draft.cards[slug].pk for slug in slugs))):
        for row in later.filter(card__in=cards).select_related("card", "change__author"):
            deltas = ", ".join(d.in_words(draft.before) for d in deltas_between(*states_of(row)))
            what = deltas or f"affected it by another change ({row.change.summary})"
            yield _conflict_json(row.change, row.card.slug, what)


def _conflict_json(change: Change, slug: str, what: str) -> dict[str, str]:
    return {
        "id": str(change.uuid),
        "author": change.author_name,
        "created": change.created.isoformat(),
        "reason": change.reason,
        "card": slug,
        "what": what,
    }


class LaterChanges:
    """The changes after `first`. A change and its revert cancel out, and are both left out."""

    def __init__(self, first: Change) -> None:
        later = Change.objects.filter(catalog=first.catalog_id, number__gt=first.number)
        self._first, self._game = first, find_game(first.catalog_id)
        self._changes = _uncancelled(list(later.select_related("author", "reverts")))
        self._deltas: dict[str, list[tuple[Change, CardDelta]]] = {}

    def load(self, slugs: Iterable[str]) -> None:
        """Read in few queries what was done to these cards."""
        wanted = [slug for slug in slugs if slug not in self._deltas] if self._changes else []
        rows = ChangedCard.objects.filter(
            change__catalog=self._first.catalog_id, change__number__gt=self._first.number
        )
        for some in batches(wanted):
            found: dict[str, list[tuple[Change, CardDelta]]] = defaultdict(list)
            for row in rows.filter(card__slug__in=some).select_related("card"):
                if change := self._changes.get(row.change_id):
                    found[row.card.slug] += [(change, delta) for delta in self._own_deltas(row)]
            self._deltas |= {slug: found[slug] for slug in some}

    def deltas_on(self, slug: str, since: Change) -> list[tuple[Change, CardDelta]]:
        """List what was done to a card after `since`, each delta with its change."""
        self.load([slug])
        return [pair for pair in self._deltas.get(slug, ()) if pair[0].number > since.number]

    def to_setting(self, key: str, since: Change) -> set[Change]:
        return {change for change in self._after(since) if key in change.parts}

    def to_the_format(self, since: Change) -> set[Change]:
        return {c for c in self._after(since) if any(key.startswith(FORMAT) for key in c.parts)}

    def reordering_layers(self, since: Change) -> set[Change]:
        return {c for c in self.to_setting(LAYERS, since) if _is_reordered(*c.parts[LAYERS])}

    def listing_cards(self, slugs: set[str], since: Change) -> set[Change]:
        """Find the changes that put one of these cards in a ruling or a starter."""
        return {change for change in self._after(since) if slugs & _cards_listed(change)}

    def _own_deltas(self, row: ChangedCard) -> list[CardDelta]:
        """Return what a designer did to a card. What saving added is worked out again."""
        deltas = deltas_between(*states_of(row))
        described = {delta.key.group for delta in deltas if delta.key.item == DESCRIBED}
        return [
            d for d in deltas if d.key.group not in described and not d.is_automatic(self._game)
        ]

    def _after(self, since: Change) -> list[Change]:
        return [change for change in self._changes.values() if change.number > since.number]


def _is_reordered(layers_before: list[Any], layers_after: list[Any]) -> bool:
    old, new = dict(layers_before), dict(layers_after)
    return [name for name in old if name in new] != [name for name in new if name in old]


def _cards_listed(change: Change) -> set[str]:
    """Return the slugs in the rulings and starters that a change wrote."""
    slugs: set[str] = set()
    for key, (_, after) in change.parts.items():
        if after and key.startswith((RULING, STARTER)):
            slugs.update(after["cards"] if key.startswith(RULING) else dict(after["cards"]))
    return slugs


def _uncancelled(newest_first: list[Change]) -> dict[int, Change]:
    """Return by primary key the changes that no revert among them cancels.

    A revert that reaches back past all of these changes is work of its own.
    """
    by_number = {change.number: change for change in newest_first}
    for change in newest_first:
        undone = change.reverted_numbers
        if undone and all(number in by_number for number in (change.number, *undone)):
            for number in (change.number, *undone):
                del by_number[number]
    return {change.pk: change for change in by_number.values()}
