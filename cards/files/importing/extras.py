"""Works out which of the files' other names, printings and rulings the draft lacks.

An import only adds these. One that the draft had and has lost stays out, so that an old export
undoes nobody's work.
"""

import datetime
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from msgspec import structs

from cards.draft.editing import checks
from cards.draft.editing.batch import Batch, CardEdit, RulingEdit
from cards.files.export_extras import extras_of, names_of, printings_of
from cards.files.extras import Extra, NameEntry, PrintingEntry, RulingEntry
from cards.files.importing.shapes import ImportExtra
from cards.files.reading.rows import CardFile, CardRow, Fault, Place, quoted, shown, some_of
from cards.models import DRAFT, Change, ChangedCard, Release
from cards.names import name_key
from cards.pools.draft_settings import GUIDE, RULING
from cards.pools.draft_state import CardState, DraftCard
from cards.pools.resolved import OtherName, Printing, ResolvedPool
from cards.pools.rulings import stored_guide
from cards.pools.store import batches, load_cards
from engine.core.errors import InputError
from engine.core.schema import DefinitionError

_KINDS: Mapping[type, Any] = {
    NameEntry: "other_name",
    PrintingEntry: "printing",
    RulingEntry: "ruling",
}
_MOST_NAMED = 8


class NewExtras:
    def __init__(
        self,
        files: Sequence[CardFile],
        draft: ResolvedPool,
        listed: Mapping[str, CardRow],
        *,
        restores: bool,
    ) -> None:
        """Sort the files' extras. With `restores`, those that the draft has lost come back."""
        self._draft, self._listed = draft, listed
        self.faults: list[Fault] = []
        self._unknown_cards: list[str] = []
        self._differing: list[Extra] = []
        self._given: set[object] = set()
        lacking = list(self._lacking([pair for file in files for pair in file.extras]))
        former = _former_extras(draft, {e.card for e in lacking}) if lacking else set()
        self._removed = [entry for entry in lacking if entry in former and not restores]
        self._new = [entry for entry in lacking if entry not in former or restores]

    def added_to(self, batch: Batch, stored: Mapping[str, DraftCard]) -> Batch:
        """Return the batch with the edits that add the new extras."""
        if not self._new:
            return batch
        names, printings, rulings = defaultdict(list), defaultdict(list), defaultdict(list)
        notes = []
        for entry in self._new:
            if isinstance(entry, NameEntry):
                names[entry.card].append(OtherName(entry.name, entry.language))
            elif isinstance(entry, PrintingEntry):
                printings[entry.card].append(Printing(entry.set_code, entry.number, entry.name))
            elif entry.date:
                rulings[entry.date, entry.kind, entry.text].append(entry.card)
            else:
                notes.append([entry.card, entry.kind, entry.text])
        edited = {edit.slug: edit.names for edit in batch.cards if edit.names is not None}
        edits = list(batch.cards)
        for slug in {**names, **printings}:
            state = stored[slug].state if slug in stored else CardState()
            all_names = [*edited.get(slug, state.names), *names[slug]]
            edits.append(
                CardEdit(slug=slug, names=all_names, printings=[*state.printings, *printings[slug]])
            )
        return replace(
            batch,
            cards=edits,
            rulings=[
                RulingEdit(cards=slugs, date=date, kind=kind, text=text)
                for (date, kind, text), slugs in rulings.items()
            ],
            guide=self._guide_with(notes) if notes else None,
        )

    def described(self, after: ResolvedPool) -> list[ImportExtra]:
        return [
            ImportExtra(card.slug, card.name, _KINDS[type(entry)], str(entry))
            for entry in self._new
            if (card := after.cards.get(entry.card))
        ]

    def notices(self) -> Iterator[str]:
        if cards := list(dict.fromkeys(self._unknown_cards)):
            yield f"Names, printings and rulings left out for lack of their card: {some_of(cards)}."
        if self._removed:
            listed = self._some(self._removed)
            yield f"Left out, since they were changed or removed on this site: {listed}."
        if self._differing:
            listed = self._some(self._differing)
            yield f"The draft keeps its own version of these: {listed}."
        if outlasting := self._outlasting():
            listed = self._some(outlasting)
            yield f"An import only adds, so these stay until you remove them on the site: {listed}."

    def _outlasting(self) -> list[Extra]:
        """Return the draft's extras that a new one may be meant to replace."""
        if not (gaining := {(type(entry), entry.card) for entry in self._new}):
            return []
        unlisted = (
            e for key, some in self._present.items() if key not in self._given for e in some
        )
        return [entry for entry in unlisted if (type(entry), entry.card) in gaining]

    def _lacking(self, given: Sequence[tuple[Place, Extra]]) -> Iterator[Extra]:
        """Yield once each entry that the draft has in no form."""
        seen: dict[object, Extra] = {}
        for place, raw in given:
            if (entry := self._checked(place, raw)) is None:
                continue
            self._given.add(key := _key(entry))
            if present := self._present.get(key):
                if entry not in present and not isinstance(entry, NameEntry):
                    self._differing.append(entry)
                continue
            # A card may have one text on two dates, but only one printing of a number.
            first = seen.setdefault(entry if isinstance(entry, RulingEntry) else key, entry)
            if first is entry and not self._is_called_so(entry):
                yield entry
            elif first != entry and isinstance(entry, PrintingEntry):
                cause = f"The card has printing {entry.set_code} {entry.number} twice. Keep one."
                self.faults.append(Fault(place, "bad_value", cause))

    def _checked(self, place: Place, entry: Extra) -> Extra | None:
        """Return an entry under its card's slug and as it would be stored, or None if it cannot."""
        if not (slug := self._slug(entry.card)):
            self._unknown_cards.append(entry.card)
            return None
        try:
            if isinstance(entry, NameEntry):
                (name,) = checks.checked_names(slug, [OtherName(entry.name, entry.language)])
                return NameEntry(slug, *structs.astuple(name))
            if isinstance(entry, PrintingEntry):
                given = Printing(entry.set_code, entry.number, entry.name)
                (printing,) = checks.checked_printings(slug, [given])
                return PrintingEntry(slug, *structs.astuple(printing))
            if text := checks.checked_text(entry.text, "The ruling"):
                return structs.replace(entry, card=slug, text=text)
            cause = f"The ruling for {quoted(entry.card)} has no text."
        except InputError as error:
            cause = error.reason if isinstance(error, DefinitionError) else error.message
        self.faults.append(Fault(place, "bad_value", cause[0].upper() + cause[1:]))
        return None

    def _slug(self, label: str) -> str | None:
        if label in self._listed or label in self._draft.cards:
            return label
        card = self._draft.find(label)
        return self._listed_by_name.get(name_key(label)) or (card.slug if card else None)

    def _is_called_so(self, entry: Extra) -> bool:
        """Return whether a plain other name is one that the card has without it."""
        if not isinstance(entry, NameEntry) or entry.language:
            return False
        card, row = self._draft.cards.get(entry.card), self._listed.get(entry.card)
        names = [card.name, *card.other_names] if card else []
        names += [row.values["name"]] if row and row.values.get("name") else []
        return name_key(entry.name) in map(name_key, names)

    @cached_property
    def _listed_by_name(self) -> dict[str, str]:
        rows = self._listed.items()
        return {
            name_key(r.name): slug for slug, r in rows if r.is_new and not r.values.get("token")
        }

    @cached_property
    def _present(self) -> dict[object, list[Extra]]:
        present = defaultdict(list)
        for entries in extras_of(self._draft, DRAFT).values():
            for entry in entries:
                present[_key(entry)].append(entry)
        return present

    def _guide_with(self, notes: list[list[str]]) -> dict[str, Any]:
        draft = Release.objects.get(catalog=self._draft.game.slug, name=DRAFT)
        guide = stored_guide(draft) or {"notes": [], "sections": []}
        return guide | {"notes": guide["notes"] + notes}

    def _some(self, entries: Sequence[Extra]) -> str:
        more = len(entries) - _MOST_NAMED
        named = "; ".join(f"{one.card}, {shown(one, 80)}" for one in entries[:_MOST_NAMED])
        return named.rstrip(".") + (f" and {more:,} more" if more > 0 else "")


def _key(entry: Extra) -> object:
    """Return what two entries share if one would duplicate the other."""
    if isinstance(entry, NameEntry):
        return NameEntry, entry.card, name_key(entry.name), entry.language.lower()
    if isinstance(entry, PrintingEntry):
        return PrintingEntry, entry.card, entry.set_code, entry.number
    return RulingEntry, entry.card, " ".join(entry.text.split())


def _former_extras(draft: ResolvedPool, slugs: Collection[str]) -> set[Extra]:
    """Return the extras that these cards had before some change.

    A reverted import does not count, so that it can be made again.
    """
    changes = Change.objects.filter(catalog=draft.game.slug).exclude(
        reverts__kind=Change.Kind.IMPORT
    )
    former: set[Extra] = set()
    # A card that comes back to the draft brings all that it had.
    for some in batches([slug for slug in slugs if slug in draft.cards]):
        changed = ChangedCard.objects.filter(change__in=changes, card__slug__in=some)
        digests = set(changed.values_list("digest_before", flat=True)) - {""}
        for card in load_cards(digests, draft.game, draft.format).values():
            former.update(names_of(card), printings_of(card))
    for parts in changes.values_list("parts", flat=True).iterator():
        for key, (before, _) in parts.items():
            if before and key.startswith(RULING):
                date = datetime.date.fromisoformat(before["date"])
                said = (date, before["kind"], before["text"])
                former.update(RulingEntry(slug, *said) for slug in before["cards"])
            elif before and key == GUIDE:
                former.update(RulingEntry(s, None, kind, text) for s, kind, text in before["notes"])
    return former
