"""Groups sentences into passages. A passage is one ability, and is played whole or not at all."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.animalia.cards import effects as fx
from engine.animalia.cards import statics, triggers
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.filters import Computed, Filter, Selection, Stat
from engine.animalia.cards.placement import SINGLE_USE_TYPES
from engine.animalia.cards.terms import terms_in
from engine.animalia.reader.drafts import Draft, Heads, Instead, Printed, Rider, Steps, holds_any
from engine.animalia.reader.sentences import Sentence

_POINTING_WORDS = {"it", "its", "they", "their", "them", "that", "those"}
_OWN_SUBJECTS = {"this", "animalia", "animals", "creatures", "any", "anything", "each"}
_LINKING_WORDS = {"then", "if", "otherwise", "afterward", "finally", "and", "put", "shuffle", "you"}
_QUALIFYING_WORDS = {"only", "unless", "if", "but", "while", "except"}
_OPENING_WORDS = {"when", "whenever", "at"}
_DEPARTURES = {
    "dies",
    "die",
    "leaves",
    "killed",
    "destroyed",
    "sacrificed",
    "collected",
    "goes",
    "put",
}
_IDIOMS = re.compile(
    r"it is (not )?your|it is false|its (host|meals)|"
    r"^(?!if|when|then|and)(\w+ ){1,2}that (is|are|ha[sv]e?|do)\b"
)
_ENDS_IT = re.compile(r"at [\w ]+ ,? ?(sacrifice|discard|return|destroy|archive|exile) (it|them)\b")
_RETURNS_IT = re.compile(r"when [^,]*leaves play ,? ?(return|put) it ")


class Parsed(NamedTuple):
    """A sentence with the penalty of each meaning, or with the reason why it has none."""

    sentence: Sentence
    meanings: dict[Draft, int]
    reason: str = ""
    is_aside: bool = False

    def of(self, *kinds: type) -> dict[Draft, int]:
        return {meaning: cost for meaning, cost in self.meanings.items() if type(meaning) in kinds}

    @property
    def heads(self) -> list[Draft]:
        """The first ability of each meaning that starts one."""
        return [heads.abilities[0] for heads in self.of(Heads)]


@dataclass
class Passage:
    """The sentences of one ability, and what they give the card or else the `reason` why not."""

    sentences: list[Parsed]
    reason: str = ""
    abilities: tuple[Ability, ...] = ()
    printed: Printed = field(default_factory=Printed)

    @property
    def span(self) -> slice:
        return slice(self.sentences[0].sentence.start, self.sentences[-1].sentence.end)


@dataclass
class Grouping:
    """Groups the sentences of one card. `is_valid` says whether the card could have some heads."""

    card_type: str | None
    is_valid: Callable[[Heads], bool]

    @property
    def is_single_use(self) -> bool:
        return self.card_type in SINGLE_USE_TYPES

    def passages(self, sentences: Sequence[Parsed]) -> list[Passage]:
        passages: list[Passage] = []
        for parsed in sentences:
            if passages and self._goes_on(last := passages[-1], parsed):
                last.sentences.append(parsed)
                last.reason = last.reason or parsed.reason
            else:
                passages.append(Passage([parsed], parsed.reason))
        return passages

    def _goes_on(self, passage: Passage, parsed: Parsed) -> bool:
        """Return whether a sentence goes on with a passage, or could qualify it."""
        words, first = parsed.sentence.words, passage.sentences[0]
        if parsed.is_aside:
            return True
        if first.of(Printed):
            limits_use = words[0] in ("use", "activate") and bool(parsed.of(Rider))
            return limits_use or (not parsed.meanings and words[0] in _QUALIFYING_WORDS)
        if not parsed.meanings:
            return not starts_an_ability(words)
        if _extends_a_proviso(first, parsed) or holds_any(tuple(parsed.of(Steps)), Instead):
            return True
        can_stand = bool(parsed.of(Heads, Printed))
        if passage.reason:
            is_sequel = parsed.of(Rider) or _RETURNS_IT.match(" ".join(words))
            return _points_back(words) or not can_stand or bool(is_sequel)
        if parsed.of(Rider) and not can_stand:
            return True
        if not self._has_effects(first):
            return False
        if parsed.of(Rider):
            # "Use this only if" is a whole card's rule only after that card's own effects.
            return not (self.is_single_use and first.of(Steps))
        if self.card_type == "instinct" and words[0] == "at":
            return True
        if self.is_single_use:
            return not self._can_start(parsed) or (_points_back(words) and _names_others(passage))
        return self._goes_on_in_play(passage, parsed)

    def _goes_on_in_play(self, passage: Passage, parsed: Parsed) -> bool:
        words = parsed.sentence.words
        points_back = _points_back(words)
        is_about_result = words[:2] == ("if", "it") and _leaves_cards(passage)
        ends_another = _ENDS_IT.match(" ".join(words)) and _names_others(passage)
        if not parsed.sentence.starts_line and (is_about_result or ends_another):
            return True
        is_new_event = words[0] in _OPENING_WORDS and words[1:2] == ("it",)
        if is_new_event and parsed.sentence.starts_line and not _RETURNS_IT.match(" ".join(words)):
            return not self._can_start(parsed)
        is_actor = is_new_event and _DEPARTURES.isdisjoint(words[:6])
        if _names_others(passage, actor=is_actor) and not _counts_own_counters(passage, parsed):
            if _RETURNS_IT.match(" ".join(words)):
                return True
        elif any(map(_stands_alone, parsed.heads)):
            # "It" can only be this card, so a sentence that is an ability by itself is one.
            points_back = False
        if parsed.sentence.starts_line:
            is_linked = words[0] in _LINKING_WORDS or not _POINTING_WORDS.isdisjoint(words)
            return is_linked and (
                not self._can_start(parsed) or (points_back and _names_others(passage))
            )
        return points_back or _reads_on(parsed) or not self._can_start(parsed)

    def _has_effects(self, first: Parsed) -> bool:
        """Return whether the sentence that opens a passage has effects, for others to follow."""
        if any(hasattr(head, "effects") for head in first.heads):
            return True
        return (
            bool(first.of(Steps))
            and not self._can_start(first)
            and (self.is_single_use or not first.heads)
        )

    def _can_start(self, parsed: Parsed) -> bool:
        """Return whether a sentence makes sense as the start of an ability of this card."""
        is_instruction = self.is_single_use and bool(parsed.of(Steps))
        return bool(parsed.of(Printed)) or any(
            not is_instruction if hasattr(heads.abilities[0], "effects") else self.is_valid(heads)
            for heads in parsed.of(Heads)
        )


def starts_an_ability(words: Sequence[str]) -> bool:
    """Return whether a sentence, read or not, begins with a trigger or a cost of its own."""
    points_back = not _POINTING_WORDS.isdisjoint(words[:3]) or "do" in words[:3]
    is_trigger = words[0] in _OPENING_WORDS and "next" not in words[:7] and "last" not in words[:3]
    is_cost = ":" in words[:8] and (words[0][0] == "[" or words[0] in ("exhaust", "tap"))
    return (is_trigger or is_cost) and not points_back and "instead" not in words


def _points_back(words: tuple[str, ...]) -> bool:
    """Return whether a sentence opens with a word such as "it", for a card named before it."""
    opening = set(words[:3]) if words[0] not in _OWN_SUBJECTS and ":" not in words[:3] else set()
    is_idiom = _IDIOMS.search(" ".join(words[:6]))
    return not (_POINTING_WORDS.isdisjoint(opening) or is_idiom)


def _names_others(passage: Passage, actor: bool = False) -> bool:
    """Return whether a passage speaks of a card that a later "it" could mean.

    An `actor` goes on to do something, so it is one card, and was not removed.
    """
    meanings = tuple(meaning for each in passage.sentences for meaning in each.meanings)
    removed = [term.target for term in terms_in(meanings) if isinstance(term, fx.Removal)]
    return any(
        isinstance(term, fx.Create | fx.Copy | fx.Search | fx.RevealUntil)
        or (isinstance(term, Selection) and term.choose and _could_be_it(term.filter))
        or (isinstance(term, triggers.Watching) and isinstance(term.card, Filter))
        for term in terms_in(meanings)
        if not (actor and isinstance(term, Selection) and (term.count != 1 or term in removed))
    )


def _counts_own_counters(passage: Passage, parsed: Parsed) -> bool:
    """Return whether a sentence counts the counters that a passage puts on this card alone."""
    meanings = tuple(meaning for each in passage.sentences for meaning in each.meanings)
    added = {(t.counter, t.target) for t in terms_in(meanings) if isinstance(t, fx.AddCounters)}
    counts = (term for term in terms_in(tuple(parsed.heads)) if isinstance(term, Stat))
    return any(added == {(count.counter, "self")} for count in counts)


def _leaves_cards(passage: Passage) -> bool:
    """Return whether a passage draws, shows or moves a card that "if it is" could test."""
    meanings = tuple(meaning for each in passage.sentences for meaning in each.meanings)
    return any(
        isinstance(term, fx.Draw) or "affected" in term.introduces() for term in terms_in(meanings)
    )


def _could_be_it(cards: Filter) -> bool:
    """Return whether some chosen cards could go on to attack, die or get a bonus."""
    return cards.type != "resource" and (cards.type != "card" or cards.among == "play")


def _extends_a_proviso(first: Parsed, parsed: Parsed) -> bool:
    """Return whether "It also has Fly" might hold only under the condition before it."""
    is_provided = any(isinstance(law, statics.Lasting) and law.condition for law in first.heads)
    is_bare = any(isinstance(law, statics.Lasting) and not law.condition for law in parsed.heads)
    return is_provided and is_bare and parsed.sentence.words[1:2] == ("also",)


def _stands_alone(ability: Draft) -> bool:
    depends = getattr(ability, "condition", None) or getattr(ability, "per", None)
    return bool(hasattr(ability, "effects") or depends or holds_any(ability, Computed))


def _reads_on(parsed: Parsed) -> bool:
    """Return whether a sentence that could start an ability more likely goes on with one."""
    words = parsed.sentence.words
    uses_card = words[0] == "you" and bool({"this", "remove"} & {*words[:5]} or ";" in words)
    is_whole = all(hasattr(head, "effects") for head in parsed.heads)
    return words[0] in ("if", "you") and bool(parsed.of(Steps)) and is_whole and not uses_card
