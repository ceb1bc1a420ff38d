"""Reads a card's text, one ability at a time. Whatever is not understood in full is left unread."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import prod
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from engine.animalia.cards import abilities as terms
from engine.animalia.cards import effects as fx
from engine.animalia.cards import statics, triggers
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.filters import Computed, Filter, Selection
from engine.animalia.cards.keywords import keyword_named
from engine.animalia.cards.placement import SINGLE_USE_TYPES, references_of, why_not_placed
from engine.animalia.cards.terms import Scope, check_all, sentence, terms_in
from engine.animalia.cards.wording import tokens_made
from engine.animalia.reader import phrases  # noqa: F401
from engine.animalia.reader.assembly import assembled
from engine.animalia.reader.binding import Binder
from engine.animalia.reader.described_tokens import DescribedTokens
from engine.animalia.reader.drafts import (
    Draft,
    Heads,
    Instead,
    Printed,
    RefusalError,
    Rider,
    Steps,
    holds_any,
)
from engine.animalia.reader.grammar import GRAMMAR, Source
from engine.animalia.reader.lexicon import Lexicon
from engine.animalia.reader.parser import Budget, Parse, TooIntricateError
from engine.animalia.reader.reminders import end_of_explained_keyword, is_remark, without_reminders
from engine.animalia.reader.spelling import attempts, unknown_words
from engine.animalia.reader.words import Sentence, sentences_of, tokens_of
from engine.core.schema import DefinitionError

_DECODER = msgspec.json.Decoder(Ability)
_MOST_READINGS = 48
_POINTING_WORDS = {"it", "its", "they", "their", "them", "that", "those"}
_OWN_SUBJECTS = {"this", "animalia", "animals", "creatures", "any", "anything", "each"}
_LINKING_WORDS = {"then", "if", "otherwise", "afterward", "finally", "and", "put", "shuffle"}
_QUALIFYING_WORDS = {"only", "unless", "if", "but", "while", "except"}
_OPENING_WORDS = {"when", "whenever", "at"}
_WIDE_WORDS = {"attach", "equip", "ability", "abilities", "effect", "effects", "text"}

NEEDS_A_MOMENT = "It does not say when this happens."
TAKEN_ALONG = "It goes with a sentence that is not read."
UNKNOWN_REMINDER = "The part in brackets may say more than a reminder. Remove it, or the brackets."
TOO_INTRICATE = "This is too long or intricate to read. Use shorter sentences."
AMBIGUOUS = "This can be read in more than one way. Use shorter sentences."


class Parsed(NamedTuple):
    """A sentence with the penalty of each meaning, or with the reason why it has none."""

    sentence: Sentence
    meanings: dict[Draft, int]
    reason: str = ""

    def of(self, *kinds: type) -> dict[Draft, int]:
        return {meaning: cost for meaning, cost in self.meanings.items() if type(meaning) in kinds}


@dataclass
class Passage:
    """The sentences of one ability. It is played whole, or if it has a `reason` not at all."""

    sentences: list[Parsed]
    reason: str = ""
    abilities: tuple[Ability, ...] = ()
    printed: Printed = field(default_factory=Printed)

    @property
    def span(self) -> slice:
        return slice(self.sentences[0].sentence.start, self.sentences[-1].sentence.end)


class TextReader:
    """Reads texts for one card. All its readings share one budget of work."""

    def __init__(self, card: CardDefinition, lexicon: Lexicon, budget: Budget) -> None:
        self.card, self.lexicon, self.budget = card, lexicon, budget
        self.tokens = DescribedTokens(lexicon, card)
        self._is_single_use = card.type in SINGLE_USE_TYPES

    def passages(self, text: str) -> list[Passage]:
        """Return a text's passages in order, each with its abilities or its reason."""
        own = Lexicon([replace(self.card, free_text=text, abilities=None)], self.lexicon.format)
        self.lexicons = (self.lexicon, own)
        sentences = sentences_of(text, without_reminders(text, tokens_of(text), self.lexicon))
        parsed = [self._parsed(text, each) for each in sentences]
        self._has_host = self.card.type == "equipment" or any(
            holds_any(meaning, statics.Attachment) for each in parsed for meaning in each.meanings
        )
        passages = self._grouped(parsed)
        topic: Draft = "self"
        for passage in passages:
            if not passage.reason:
                self._settle(passage, topic)
            topic = _topic_after(passage)
        self._refuse_misplaced(passages)
        self._spread_refusals(passages)
        return passages

    def _parsed(self, text: str, typed: Sentence) -> Parsed:
        if text[typed.start] == "(" and text[: typed.start].rpartition("\n")[2].strip():
            return self._aside(text, typed)
        if end := end_of_explained_keyword(typed.words):
            keyword = self._parsed_as_rules(text, typed._replace(tokens=typed.tokens[:end]))
            if keyword.of(Printed):
                return Parsed(typed, keyword.of(Printed))
        return self._parsed_as_rules(text, typed)

    def _aside(self, text: str, typed: Sentence) -> Parsed:
        """Parse a sentence in brackets, which may set a limit but must not repeat an effect."""
        parsed = self._parsed_as_rules(text, typed)
        riders = parsed.of(Rider)
        if not parsed.meanings and is_remark(typed.words):
            riders = {Rider(): 0}
        return Parsed(typed, riders, "" if riders else UNKNOWN_REMINDER)

    def _parsed_as_rules(self, text: str, typed: Sentence) -> Parsed:
        reason, furthest = "", -1
        try:
            for tokens in attempts(text, typed.tokens, self.lexicons):
                source = Source(text, tokens, self.card, self.lexicons)
                parse = Parse(GRAMMAR, source.words, source, self.budget)
                if meanings := parse.whole("sentence"):
                    return Parsed(typed, meanings)
                if parse.reached > furthest or "no word" in reason:
                    furthest, reason = parse.reached, _why_not_parsed(source, parse.reached)
        except TooIntricateError:
            return Parsed(typed, {}, TOO_INTRICATE)
        return Parsed(typed, {}, reason)

    # Which sentences belong together

    def _grouped(self, sentences: Sequence[Parsed]) -> list[Passage]:
        passages: list[Passage] = []
        for parsed in sentences:
            last = passages[-1] if passages else None
            if last and self._goes_on(last, parsed):
                last.sentences.append(parsed)
                last.reason = last.reason or parsed.reason
            else:
                passages.append(Passage([parsed], parsed.reason))
        return passages

    def _goes_on(self, passage: Passage, parsed: Parsed) -> bool:
        """Return whether a sentence goes on with a passage, or could qualify it."""
        words, first = parsed.sentence.words, passage.sentences[0]
        if Rider() in parsed.meanings:
            return True
        if first.of(Printed):
            is_aside = parsed.reason == UNKNOWN_REMINDER
            return not parsed.meanings and (is_aside or words[0] in _QUALIFYING_WORDS)
        if not parsed.meanings:
            return not _starts_an_ability(words)
        points_back = _points_back(words)
        heads = parsed.of(Heads, Printed)
        if _extends_a_proviso(passage, parsed):
            return True
        if parsed.of(Steps) and holds_any(tuple(parsed.of(Steps)), Instead):
            return True
        if passage.reason:
            return points_back or not heads
        if parsed.of(Rider) and (not heads or self._has_own_effects(first)):
            return not (heads and self._is_single_use and first.of(Steps))
        if not any(_has_effects(meaning) for meaning in first.meanings):
            return False
        if not self._has_own_effects(first) and self._can_start(first):
            return False
        if self._is_single_use:
            return not self._can_start(parsed) or (points_back and _names_others(passage))
        if not self._has_own_effects(first):
            return False
        if points_back and heads and not _names_others(passage):
            # "It" can only be this card, so a sentence that is an ability by itself is one.
            points_back = not any(map(_stands_alone, parsed.of(Heads)))
        if re.search(
            r"^when [^,]*leaves play ,? ?(return|put) it ", " ".join(words)
        ) and _names_others(passage):
            return True  # "Return it" may mean the card that was taken before.
        if parsed.sentence.starts_line:
            return not heads and (points_back or words[0] in _LINKING_WORDS)
        return points_back or _reads_on(parsed) or not self._can_start(parsed)

    def _has_own_effects(self, parsed: Parsed) -> bool:
        heads = parsed.of(Heads)
        return any(map(_has_effects, heads)) or not heads

    def _can_start(self, parsed: Parsed) -> bool:
        """Return whether a sentence makes sense as the start of an ability of this card."""
        if parsed.of(Printed):
            return True
        for heads in parsed.of(Heads):
            ability = heads.abilities[0]
            if hasattr(ability, "effects"):
                if not (self._is_single_use and parsed.of(Steps)):
                    return True
            elif self._is_valid(heads):
                return True
        return False

    def _is_valid(self, heads: Heads) -> bool:
        try:
            self._abilities([heads], "self")
        except RefusalError:
            return False
        return True

    # What a passage means

    def _settle(self, passage: Passage, topic: Draft) -> None:
        """Give a passage its one usual meaning, or the reason why it has none."""
        first, *others = passage.sentences
        choices = [first.meanings, *(each.of(Steps, Rider) for each in others)]
        if not all(choices):
            passage.reason = "It is not clear which card this is about, or for how long."
            return
        if prod(map(len, choices)) > _MOST_READINGS:
            choices = [_cheapest(each, 3) for each in choices]
        if prod(map(len, choices)) > _MOST_READINGS:
            passage.reason = TOO_INTRICATE
            return
        readings = [
            (sum(each[meaning] for each, meaning in zip(choices, row, strict=True)), row)
            for row in product(*choices)
        ]
        found: dict[Draft, int] = {}
        reasons = []
        for cost, row in sorted(readings, key=lambda reading: reading[0]):
            if found and cost > min(found.values()):
                break
            try:
                self.budget.spend(sum(12 * len(each.sentence.tokens) for each in passage.sentences))
                found.setdefault(self._meaning(row, topic), cost)
            except RefusalError as refusal:
                reasons.append(str(refusal))
            except TooIntricateError:
                passage.reason = TOO_INTRICATE
                return
        if len(found) != 1:
            specific = [reason for reason in reasons if reason != NEEDS_A_MOMENT]
            passage.reason = AMBIGUOUS if found else (specific or reasons)[0]
        elif isinstance(meaning := next(iter(found)), Printed):
            passage.printed = meaning
        else:
            passage.abilities = meaning

    def _meaning(self, row: Sequence[Draft], topic: Draft) -> Draft:
        if not isinstance(row[0], Printed):
            return self._abilities(row, topic)
        printed, type = row[0], self.card.type
        if set(row[1:]) - {Rider()} or (printed.keywords and type not in ("animalia", None)):
            raise RefusalError("Only an Animalia has keywords. Say which card gets this one.")
        if printed.resource_types and type not in ("resource", None):
            raise RefusalError("Only a Resource has Resource types.")
        try:
            named = (keyword_named(word, self.lexicon.format, "") for word in printed.keywords)
            return replace(printed, keywords=tuple(named))
        except DefinitionError as error:
            raise RefusalError(_plainly(error)) from None

    def _abilities(self, row: Sequence[Draft], topic: Draft) -> tuple[Ability, ...]:
        if isinstance(row[0], Steps):
            if not self._is_single_use:
                raise RefusalError(NEEDS_A_MOMENT)
            row = [Heads((self._when_played(row),)), *row]
        drafts = assembled(row)
        if drafts is None:
            raise RefusalError("A part of this has nothing to go on from.")
        drafts = tuple(each for draft in drafts for each in self._without_activation(draft))
        return tuple(self._checked(self._for_card(draft), topic) for draft in drafts)

    def _without_activation(self, draft: Draft) -> tuple[Draft, ...]:
        """Read "Sacrifice a Tree: …" on an Event as its additional cost and its effect."""
        is_spent = self.card.type in ("event", "ability") and not self._has_host
        if is_spent and isinstance(draft, terms.Activated):
            if draft.price and draft == terms.Activated(price=draft.price, effects=draft.effects):
                return terms.ExtraCost(price=draft.price), terms.OnResolve(effects=draft.effects)
        return (draft,)

    def _when_played(self, row: Sequence[Draft]) -> Draft:
        """Return the ability, as yet without effects, of a single-use card that gives no moment."""
        if self.card.type != "instinct":
            return terms.OnResolve(effects=())
        if holds_any(tuple(row), fx.Cancel):
            return terms.Response(effects=())
        in_combat = holds_any(tuple(row), fx.EndAttack, fx.Redirect) or any(
            word in repr(row)
            for word in ("'attacker'", "'hunter'", "until='attack'", "until='fight'")
        )
        return terms.Reaction(when=triggers.Pause(whose="each", in_combat=in_combat), effects=())

    def _for_card(self, draft: Draft) -> Draft:
        """Return what a trigger means on a card that does not stay in play."""
        if isinstance(draft, terms.Triggered) and self._is_single_use:
            when, effects = draft.when, draft.effects
            effects = (terms.May(effects=effects),) if draft.optional else effects
            if draft.condition:
                effects = (terms.If(condition=draft.condition, effects=effects),)
            if when == triggers.Invoked() and self.card.type != "alien" and not self._has_host:
                return terms.OnResolve(effects=effects)
            if self.card.type == "instinct" and not getattr(when, "is_own", False):
                draft = terms.Reaction(when=when, effects=effects)
        is_answer = isinstance(draft, terms.Reaction) and isinstance(draft.when, triggers.Invoked)
        if is_answer and holds_any(draft.effects, fx.Cancel) and draft.when.card:
            return terms.Response(to=draft.when.card, effects=draft.effects)
        return draft

    def _checked(self, draft: Draft, topic: Draft) -> Ability:
        references = frozenset({"self", "host"} if self._has_host else {"self"})
        try:
            bound = Binder(self.card, self.tokens, topic, self._has_host).ability(draft)
            ability = _DECODER.decode(msgspec.json.encode(bound))
            ability = check_all(ability, Scope(self.lexicon.format, references), "")
        except DefinitionError as error:
            raise RefusalError(_plainly(error)) from None
        except msgspec.ValidationError as error:
            is_empty = "length >= 1" in str(error)
            raise RefusalError(
                "It does not say what happens." if is_empty else "The engine cannot play it so."
            ) from None
        attachment = (statics.Attachment(to=Filter()),) * (
            self._has_host and not isinstance(ability, statics.Attachment)
        )
        if reason := why_not_placed(self.card.type, (*attachment, ability), len(attachment)):
            raise RefusalError(sentence(reason)[:-1])
        return ability

    def _refuse_misplaced(self, passages: Sequence[Passage]) -> None:
        """Refuse what the card's other abilities rule out, or what needs one that is not read."""
        owners = [passage for passage in passages for _ in passage.abilities]
        abilities = tuple(ability for passage in passages for ability in passage.abilities)
        scope = Scope(self.lexicon.format, references_of(self.card.type, abilities))
        needs_host = self._has_host and "host" not in scope.references
        seen: set[type] = set()
        for passage, ability in zip(owners, abilities, strict=True):
            if type(ability) in seen and why_not_placed(self.card.type, (ability, ability), 1):
                if not why_not_placed(self.card.type, (ability,), 0):
                    passage.reason = "A card can have only one ability of this kind."
            seen.add(type(ability))
            passage.reason = TAKEN_ALONG if needs_host else passage.reason

    def _spread_refusals(self, passages: Sequence[Passage]) -> None:
        """Let an unread sentence take all others with it, if it could qualify them all."""
        unread = [passage for passage in passages if passage.reason]
        words = {word for p in unread for each in p.sentences for word in each.sentence.words}
        is_one_act = self._is_single_use or not _WIDE_WORDS.isdisjoint(words)
        for passage in passages:
            if unread and is_one_act and passage.abilities:
                passage.reason = passage.reason or TAKEN_ALONG
            if passage.reason:
                passage.abilities = ()

    def tokens_of(self, abilities: Sequence[Ability]) -> Iterator[CardDefinition]:
        """Yield the new tokens that abilities make, and those that these make in turn."""
        for slug in tokens_made(tuple(abilities)):
            if (token := self.tokens.made.get(slug)) and slug not in self.lexicon.slugs:
                yield from self.tokens_of(token.abilities or ())
                yield token


def _names_others(passage: Passage) -> bool:
    """Return whether a passage speaks of a card that a later "it" could mean."""
    meanings = tuple(meaning for each in passage.sentences for meaning in each.meanings)
    return any(
        isinstance(term, fx.Create | fx.Copy | fx.Search | fx.RevealUntil)
        or (isinstance(term, Selection) and term.choose and term.filter.type != "resource")
        or (isinstance(term, triggers.Watching) and isinstance(term.card, Filter))
        for term in terms_in(meanings)
    )


def _extends_a_proviso(passage: Passage, parsed: Parsed) -> bool:
    """Return whether "It also has Fly" might hold only under the condition before it."""
    earlier, later = (
        [heads.abilities[0] for heads in each.of(Heads)] for each in (passage.sentences[0], parsed)
    )
    is_provided = any(isinstance(law, statics.Lasting) and law.condition for law in earlier)
    is_bare = any(isinstance(law, statics.Lasting) and not law.condition for law in later)
    return (
        is_provided and is_bare and parsed.sentence.words[:2] in (("it", "also"), ("they", "also"))
    )


def _stands_alone(heads: Heads) -> bool:
    ability = heads.abilities[0]
    depends = getattr(ability, "condition", None) or getattr(ability, "per", None)
    return bool(hasattr(ability, "effects") or depends or holds_any(ability, Computed))


def _reads_on(parsed: Parsed) -> bool:
    """Return whether a sentence that could start an ability more likely goes on with one."""
    words = parsed.sentence.words
    uses_card = words[0] == "you" and bool({"this", "remove"} & {*words[:5]} or ";" in words)
    is_whole = all(map(_has_effects, parsed.of(Heads)))
    return words[0] in ("if", "you") and bool(parsed.of(Steps)) and is_whole and not uses_card


def _has_effects(meaning: Draft) -> bool:
    return isinstance(meaning, Steps) or (
        isinstance(meaning, Heads) and hasattr(meaning.abilities[0], "effects")
    )


def _points_back(words: tuple[str, ...]) -> bool:
    """Return whether a sentence opens with a word such as "it", for a card named before it."""
    opening = set(words[:3]) if words[0] not in _OWN_SUBJECTS and ":" not in words[:3] else set()
    is_idiom = words[1:4] == ("it", "is", "your") or words[1:3] == ("that", "is")
    return not (_POINTING_WORDS.isdisjoint(opening) or is_idiom)


def _starts_an_ability(words: Sequence[str]) -> bool:
    """Return whether a sentence, read or not, begins with a trigger or a cost of its own."""
    points_back = not _POINTING_WORDS.isdisjoint(words[:3]) or "do" in words[:3]
    is_trigger = words[0] in _OPENING_WORDS and "next" not in words[:7]
    is_cost = ":" in words[:8] and (words[0][0] == "[" or words[0] in ("exhaust", "tap"))
    return (is_trigger or is_cost) and not points_back and "instead" not in words


def _topic_after(passage: Passage) -> Draft:
    """Return what "it" would mean in the next sentence."""
    last = passage.abilities[-1] if passage.abilities else None
    if isinstance(last, statics.Attachment):
        return "host"
    if isinstance(last, statics.Affecting):
        return last.affects
    return "self"


def _cheapest(meanings: dict[Draft, int], margin: int) -> dict[Draft, int]:
    least = min(meanings.values())
    return {meaning: cost for meaning, cost in meanings.items() if cost < least + margin}


def _plainly(error: DefinitionError) -> str:
    return sentence(error.reason.partition(": it needs")[0].rstrip("."))


def _why_not_parsed(source: Source, reached: int) -> str:
    for at in unknown_words(source.words, source.lexicons):
        return f"“{source.typed(at, at + 1)}” is no word of the rules, nor a name in this pool."
    if 0 < reached < len(source.words):
        rest = source.typed(reached, min(reached + 5, len(source.words)))
        return f"The reader cannot follow this from “{rest}”."
    return "The reader knows these words, but not what they mean together."
