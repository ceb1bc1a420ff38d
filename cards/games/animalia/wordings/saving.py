"""Gives each wording that a change touches its reading, before the change is resolved.

The reader's reading is stored in the layer of its wording. What a designer says of abilities that
they entered is stored in the layer of those abilities. `layered_readings` chooses between them.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from cards.draft.editing.batch import Batch
from cards.draft.editing.draft_changes import DraftChanges
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.layered_readings import deciding_patch, reading_in
from cards.games.animalia.wordings.batch_reader import as_json, definition_or_none, words_of
from cards.games.animalia.wordings.change import WordingChange
from cards.games.animalia.wordings.rereading import read_again
from cards.models import Change
from cards.plugins.game import Values
from cards.pools.layering import FlatCard, apply_layers, flatten
from cards.sources import RESERVED_SOURCES
from engine.animalia.cards.reading import WORD_FIELDS


@dataclass
class _Request:
    """What a batch's edits ask of one card in one layer."""

    is_import: bool = False
    values: Values = field(default_factory=dict)
    confirms: bool = False
    resets_reading: bool = False

    def origin(self, wording: str) -> str:
        """Return whose abilities it says the card has, or "".

        A whole reading is one that was sent back, and counts only while it holds.
        """
        reading = reading_in(self.values)
        if "wording" in reading:
            abilities = reading.get("abilities", [])
            is_same = self.values.get("abilities", abilities) == abilities
            if not (is_same and reading["wording"] == wording) or reading["by"] == "reader":
                reading = {}
        return str(reading.get("by", "hand" if self.confirms else ""))


def read_wordings(draft: DraftChanges, batch: Batch | None) -> None:
    """Record the readings and tokens that follow from a batch, or without one from a revert."""
    requests = _requests(draft, batch) if batch else {}
    change = WordingChange(draft, edited=requests.keys())
    cards = [_Card(change, slug, requests.get(slug, {})) for slug in change.touched]
    for card in cards:
        card.drop_copies()
        card.drop_outdated_readings(is_revert=batch is None)
    change.end_round()
    # Tokens come first, since a wording that describes one is matched with what it plays.
    tokens = {card for card in cards if change.layered(card.slug).values.get("token")}
    for are_tokens in (True, False):
        for card in cards:
            if (card in tokens) == are_tokens:
                card.save()
        change.end_round()
    read_again(change)
    change.end_round()
    change.tokens.complete_renamed()
    change.tokens.remove_unmade()


def _requests(draft: DraftChanges, batch: Batch) -> dict[str, dict[str, _Request]]:
    """Return by slug and layer what a batch's edits ask for, without those at fault."""
    layers = {name.lower(): name for name, _ in draft.layers}
    refused = {fault.edit for fault in draft.faults}
    found: dict[str, dict[str, _Request]] = defaultdict(dict)
    for index, edit in enumerate(batch.cards):
        if index not in refused and (layer := layers.get(edit.layer.lower())):
            request = found[edit.slug].setdefault(layer, _Request(batch.kind == Change.Kind.IMPORT))
            kept = {name: v for name, v in request.values.items() if name not in edit.reset}
            request.values = kept | as_json(edit.values)
            request.confirms |= "abilities" in edit.confirm
            request.resets_reading |= "reading" in edit.reset
    return dict(found)


def _plays_nothing_unchecked(card: FlatCard) -> bool:
    """Return whether a card's abilities were emptied under its wording, with nothing said."""
    patch = deciding_patch(card.stack.patches, card.values["free_text"])
    is_unchecked = patch is not None and patch.values["reading"]["by"] == "unchecked"
    return is_unchecked and not card.values.get("abilities")


class _Card:
    """Settles the readings of one card."""

    def __init__(self, change: WordingChange, slug: str, requests: dict[str, _Request]) -> None:
        self.change, self.draft, self.slug, self.requests = change, change.draft, slug, requests
        self.stored = self.draft.cards[slug].state.overrides
        self.was_readers = change.reading_before(slug).get("by") == "reader"
        self.layers_to_read: list[str] = []

    def drop_copies(self) -> None:
        """Drop what only repeats the reader's work, as an export or a card that is sent back does.

        Stored as the card's own, it would outlast the wording.
        """
        for layer, request in self.requests.items():
            sent = reading_in(request.values)
            if sent.get("by") == "reader" and "wording" in sent:
                self._drop_words(layer, request.values, sent)
                is_copy = request.values.get("abilities") == sent.get("abilities", [])
            else:
                is_copy = self._repeats_what_was_read(request)
            if is_copy:
                request.values.pop("abilities", None)
                request.confirms = False
                had = self.stored[layer].values if layer in self.stored else {}
                own = {"abilities": had["abilities"]} if "abilities" in had else {}
                self.draft.put(self.slug, layer, own, without=["abilities"])

    def _repeats_what_was_read(self, request: _Request) -> bool:
        values = request.values
        if not self.was_readers or reading_in(values):
            return False
        if not self.change.layered(self.slug).values.get("free_text"):
            return False
        if request.confirms:
            # Confirming what was read does not vouch for the text that was not.
            return "abilities" not in values
        return bool(values.get("abilities") == self.change.before(self.slug, "abilities"))

    def drop_outdated_readings(self, is_revert: bool) -> None:
        """Keep the readings that still belong, and note the layers whose wording needs one."""
        for layer, entry in self.draft.state(self.slug).overrides.items():
            request, wording = self.requests.get(layer, _Request()), entry.values.get("free_text")
            # An edit's `reading` is only a request, and a replaced layer keeps the one it had.
            source = entry if is_revert else self.stored.get(layer)
            had = reading_in(source.values) if source else {}
            is_of_wording = bool(had) and had["wording"] == wording
            belongs = is_of_wording if had.get("by") == "reader" else "abilities" in entry.values
            kept = {"reading": had} if had and belongs and not request.resets_reading else {}
            self.draft.put(self.slug, layer, kept, without=["reading"])
            is_due = "free_text" in request.values or (had and not kept)
            if wording and is_due and not (kept and is_of_wording):
                self.layers_to_read.append(layer)

    def save(self) -> None:
        for layer in self.layers_to_read:
            self._read_layer(layer)
        for layer, request in self.requests.items():
            card, given = self.change.layered(self.slug, layer), request.values
            if card.values.get("free_text"):
                self._answer(card, layer, request)
                self._drop_words(layer, given, self._words_still_given())
            elif "free_text" in given and "abilities" not in given and self._loses_abilities(layer):
                self.draft.put(self.slug, layer, {"abilities": []})

    def _loses_abilities(self, layer: str) -> bool:
        """Return whether emptying the wording leaves no abilities, not even those beneath it.

        Only a file takes entered ones away. Elsewhere this is how they come to be printed.
        """
        if not self.requests[layer].is_import:
            return self.was_readers
        had = self.stored[layer].values if layer in self.stored else {}
        did_before = had.get("abilities") == [] and not had.get("free_text", True)
        return did_before or bool(self.change.before(self.slug, "free_text"))

    def _read_layer(self, layer: str) -> None:
        card = self.change.layered(self.slug, layer)
        wording = self.draft.state(self.slug).overrides[layer].values["free_text"]
        if card.sources.get("free_text") == layer:
            self.change.fresh.add(self.slug)
        self.draft.put(self.slug, layer, {"reading": self.change.read(card, wording)})

    def _answer(self, card: FlatCard, layer: str, request: _Request) -> None:
        """Record whose abilities a worded card plays, if the request says or implies it."""
        wording = card.values["free_text"]
        by = request.origin(wording)
        gives = self._gives_abilities(card, layer, request)
        if not (by or gives) and "free_text" in request.values and _plays_nothing_unchecked(card):
            by = "reader"
        if not (by or gives or self._would_displace_own(card, request)):
            return
        read, own = self._readers_reading(card), self._own_abilities(card)
        if by == "reader" or (not by and own == read.get("abilities", [])):
            self._hand_to_reader(card, read)
        elif by and not gives and (self.was_readers or not own):
            playing = flatten(ANIMALIA, card.stack).values.get("abilities", [])
            self._state(layer, by, playing, read)
        elif (
            by or gives or "unread" in read or wording == self.change.before(self.slug, "free_text")
        ):
            self._state(layer, by or "unchecked", own, read)

    def _gives_abilities(self, card: FlatCard, layer: str, request: _Request) -> bool:
        """Return whether a request enters abilities, and does not just send back the old ones."""
        values, given = request.values, request.values.get("abilities")
        if given is None or card.sources.get("abilities") != layer:
            return False
        if request.origin(card.values["free_text"]):
            return True
        if given == reading_in(values).get("abilities"):
            return False
        if "free_text" not in values:
            return True
        # A sheet's column of abilities stays as it was when only the text is edited.
        stored = self.stored[layer].values.get("abilities") if layer in self.stored else None
        is_left = request.is_import and given in (
            stored,
            self.change.before(self.slug, "abilities"),
        )
        return bool(given) and not is_left

    def _would_displace_own(self, card: FlatCard, request: _Request) -> bool:
        """Return whether a new reading would replace abilities that a designer entered."""
        is_own = card.values.get("abilities") and card.sources["abilities"] not in RESERVED_SOURCES
        if self.was_readers or not (is_own and "free_text" in request.values):
            return False
        patch = deciding_patch(card.stack.patches, card.values["free_text"])
        return patch is not None and patch.values["reading"]["by"] == "reader"

    def _readers_reading(self, card: FlatCard) -> Values:
        layer = card.sources["free_text"]
        if layer in self.layers_to_read:
            reading = reading_in(self.draft.state(self.slug).overrides[layer].values)
            if reading.get("by") == "reader":
                return reading
        return self.change.read(card, card.values["free_text"])

    def _own_abilities(self, card: FlatCard) -> object:
        """Return the layers' abilities as they resolve, or as they are if they are at fault."""
        definition = definition_or_none(card.values | {"slug": self.slug}, self.change.format)
        return as_json(definition.abilities or ()) if definition else card.values.get("abilities")

    def _hand_to_reader(self, card: FlatCard, read: Values) -> None:
        for patch in card.stack.patches:
            if reading_in(patch.values).get("wording") == read["wording"]:
                self.draft.put(self.slug, patch.layer, {}, without=["reading"])
        self.draft.put(self.slug, card.sources["free_text"], {"reading": read})
        self.change.fresh.add(self.slug)

    def _state(self, layer: str, by: str, abilities: object, read: Values) -> None:
        """Store a designer's statement with its abilities, where no higher layer hides them."""
        overrides = self.draft.state(self.slug).overrides
        held = {name for name, entry in overrides.items() if "abilities" in entry.values}
        from_top = reversed(self.draft.layers)
        top = next(name for name, on in from_top if name == layer or (on and name in held))
        abilities = abilities or []
        reading = {"by": by, "wording": read["wording"], "abilities": abilities} | words_of(read)
        self.draft.put(self.slug, top, {"reading": reading, "abilities": abilities})

    def _words_still_given(self) -> Values:
        """Return the keywords and the like that the wording gave, and still gives."""
        if not (before := words_of(self.change.reading_before(self.slug))):
            return {}
        now = reading_in(self.change.showing(self.slug))
        return {name: [w for w in before[name] if w in now.get(name, ())] for name in before}

    def _drop_words(self, layer: str, given: Values, reading: Values) -> None:
        """Keep a reading's keywords and the like, when sent back, from becoming the card's own."""
        for name in (name for name in WORD_FIELDS if given.get(name) and reading.get(name)):
            stored = apply_layers(ANIMALIA, self.draft.cards[self.slug].stack(self.draft.layers))
            repeated = {*reading[name]} - {*stored.values.get(name, ())}
            given[name] = [word for word in given[name] if word not in repeated]
            self.draft.put(self.slug, layer, {name: given[name]})
