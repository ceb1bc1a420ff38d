"""Reads a card's text, from its words to its passages. What is not understood is left unread."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise

from msgspec.structs import replace

from engine.animalia.cards import effects as fx
from engine.animalia.cards import statics
from engine.animalia.cards.abilities import ExtraCost
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.filters import Filter, Selection, Stat
from engine.animalia.cards.keywords import FAT
from engine.animalia.cards.placement import SINGLE_USE_TYPES, references_of, why_not_placed
from engine.animalia.cards.terms import terms_in
from engine.animalia.reader import phrases, reasons  # noqa: F401 - fills the grammar
from engine.animalia.reader.binding import Topic
from engine.animalia.reader.described_tokens import DescribedTokens
from engine.animalia.reader.drafts import Amendment, Printed, Rider, Steps, holds_any
from engine.animalia.reader.grammar import GRAMMAR, Source
from engine.animalia.reader.interpretation import Interpreter
from engine.animalia.reader.lexicon import Lexicon
from engine.animalia.reader.parser import Budget, Parse, TooIntricateError
from engine.animalia.reader.passages import Grouping, Parsed, Passage, starts_an_ability
from engine.animalia.reader.reminders import (
    end_of_explained_keyword,
    is_remark,
    is_reminder,
    without_reminders,
)
from engine.animalia.reader.sentences import Sentence, joined, sentences_of
from engine.animalia.reader.spelling import attempts
from engine.animalia.reader.words import forms, tokens_of, words_of

# An unread sentence with one of these could qualify any ability of its card.
_WIDE_WORDS = {"attach", "equip", "ability", "abilities", "effect", "effects", "text", "lasts"}
_SINGULAR_WORDS = {"each", "every", "any", "no"}
_LIMITING_WORDS = {"only", "once", "twice", "except", "lasts", "use", "used", "activate"}
_ANY_HOST = {"the", "equipped", *forms("animalia")}
_MOST_LINES = 12


class TextReader:
    """Reads texts for one card. All its readings share one budget of work."""

    def __init__(self, card: CardDefinition, lexicon: Lexicon, budget: Budget) -> None:
        self.card, self.budget = card, budget
        self.tokens = DescribedTokens(lexicon, card)
        self.lexicons: tuple[Lexicon, ...] = (lexicon,)

    def passages(self, text: str) -> list[Passage]:
        """Return a text's passages in order, each with its abilities or its reason."""
        card, pool = self.card, self.lexicons[0]
        self.lexicons = (
            pool,
            Lexicon([replace(card, free_text=text, abilities=None)], pool.format),
        )
        sentences = sentences_of(text, without_reminders(text, tokens_of(text), pool))
        parsed = [each for run in _runs(sentences) for each in self._parsed_lines(text, run)]
        parsed = [part for each in parsed for part in self._apart(text, each)]
        meanings = tuple(meaning for each in parsed for meaning in each.meanings)
        has_host = card.type == "equipment" or holds_any(meanings, statics.Attachment)
        interpreter = Interpreter(card, pool.format, self.tokens, self.budget, has_host)
        passages = Grouping(card.type, interpreter.is_valid).passages(parsed)
        topic = Topic()
        for passage in passages:
            if passage.sentences[0].sentence.starts_line:
                topic = topic._replace(has_target=False)
            if not passage.reason:
                _interpret(interpreter, passage, topic)
            groups = reduce(Topic.after, passage.abilities, topic).groups
            after = _topic_after(passage)
            topic = after._replace(groups=groups if after.they else ())
        _refuse_stray_counts(passages)
        _refuse_unnamed(passages)
        self._refuse_misplaced(passages, has_host)
        self._spread_refusals(passages)
        return passages

    def _parsed_lines(self, text: str, lines: Sequence[Sentence]) -> Iterator[Parsed]:
        """Parse lines without full stops, which may be sentences or the parts of a wrapped one."""
        apart = [self._parsed(text, line) for line in lines]
        capitals = [text[line.start].isupper() for line in lines]
        is_wrapped = capitals[0] and any(text[line.start].islower() for line in lines)
        if len(lines) == 1 or (all(each.meanings for each in apart) and not is_wrapped):
            yield from apart
            return
        at = 0
        while at < len(lines):
            is_keywords = apart[at].of(Printed) and (
                capitals[at + 1 : at + 2] != [False] or not capitals[at]
            )
            ends = [at + 1] if is_keywords else range(min(len(lines), at + _MOST_LINES), at, -1)
            tried = ((end, self._parsed(text, joined(lines[at:end]))) for end in ends)
            end, parsed = next((pair for pair in tried if pair[1].meanings), (0, apart[at]))
            if not end:
                later = range(at + 1, len(lines))
                end = next((n for n in later if starts_an_ability(lines[n].words)), len(lines))
                whole = self._parsed(text, joined(lines[at:end]))
                parsed = whole._replace(meanings={}, reason=whole.reason or parsed.reason)
            yield parsed
            at = end

    def _apart(self, text: str, whole: Parsed) -> Sequence[Parsed]:
        """Split a sentence such as "It is a Tree, but it enters exhausted" in two."""
        sentence = whole.sentence
        at = next((n for n, word in enumerate(sentence.words[:16]) if word == "but"), 0)
        if not at and (pair := ("and", "enters")) in pairwise(sentence.words[:16]):
            at = list(pairwise(sentence.words)).index(pair)
        if whole.meanings or not 1 < at < len(sentence.tokens) - 1:
            return [whole]
        first, second = (
            sentence.tokens[: at - (sentence.words[at - 1] == ",")],
            sentence.tokens[at + 1 :],
        )
        parts = [
            self._parsed_as_rules(text, sentence._replace(tokens=first, end=first[-1].end)),
            self._parsed_as_rules(text, Sentence(second, second[0].start, sentence.end, False)),
        ]
        is_types = any(printed.resource_types for printed in parts[0].of(Printed))
        return parts if is_types and parts[1].heads else [whole]

    def _parsed(self, text: str, typed: Sentence) -> Parsed:
        if end := end_of_explained_keyword(typed.words):
            keyword = self._parsed_as_rules(text, typed._replace(tokens=typed.tokens[:end]))
            if keyword.of(Printed):
                return Parsed(typed, keyword.of(Printed))
        before, bracket, inside = text[: typed.start + 1].rpartition("\n")[2].rpartition("(")
        if bracket and before.strip() and ")" not in inside:
            return self._aside(text, typed, words_of(before[-300:]))
        return self._parsed_as_rules(text, typed)

    def _aside(self, text: str, typed: Sentence, line: Sequence[str]) -> Parsed:
        """Parse a sentence in brackets, which may set a limit or restate a rule, but do no more."""
        parsed = self._parsed_as_rules(text, typed)
        riders = parsed.of(Rider)
        for steps, cost in parsed.of(Steps).items():
            if all(isinstance(step, Amendment) and not step.fields for step in steps.effects):
                riders[steps] = cost
        is_explanation = not parsed.meanings and is_remark(typed.words, line, self.lexicons)
        if not riders and (is_explanation or is_reminder(typed.words, line)):
            riders = {Rider(): 0}
        return Parsed(typed, riders, "" if riders else reasons.UNKNOWN_REMINDER, is_aside=True)

    def _parsed_as_rules(self, text: str, typed: Sentence) -> Parsed:
        failures = []
        try:
            self.budget.spend(4 * len(typed.tokens))
            for tokens in attempts(text, typed.tokens, self.lexicons):
                source = Source(text, tokens, self.card, self.lexicons)
                if len(source.unknown) == len(tokens):
                    failures.append((len(tokens), source, 0))
                    continue
                parse = Parse(GRAMMAR, source.words, source, self.budget)
                if meanings := parse.whole("sentence"):
                    return Parsed(typed, meanings)
                failures.append((len(tokens) - parse.reached, source, parse.reached))
        except TooIntricateError:
            return Parsed(typed, {}, reasons.TOO_INTRICATE)
        _, source, reached = min(reversed(failures), key=lambda failure: failure[0])
        return Parsed(typed, {}, _why_not_parsed(source, reached))

    def _refuse_misplaced(self, passages: Sequence[Passage], has_host: bool) -> None:
        """Refuse what needs a host that is not read, and a second ability of a single kind."""
        abilities = tuple(ability for passage in passages for ability in passage.abilities)
        lacks_host = has_host and "host" not in references_of(self.card.type, abilities)
        kinds: set[type] = set()
        for passage in passages:
            for ability in passage.abilities:
                twice = (ability, ability)
                is_single = why_not_placed(self.card.type, twice, 1) != why_not_placed(
                    self.card.type, twice, 0
                )
                if is_single and type(ability) in kinds:
                    passage.reason = "A card can have only one ability of this kind."
                elif lacks_host:
                    passage.reason = reasons.TAKEN_ALONG
                kinds.add(type(ability))

    def _spread_refusals(self, passages: Sequence[Passage]) -> None:
        """Let an unread sentence take all others with it, if it could qualify them all."""
        unread = [passage for passage in passages if passage.reason]
        words = {word for p in unread for each in p.sentences for word in each.sentence.words}
        is_one_act = self.card.type in SINGLE_USE_TYPES or not _WIDE_WORDS.isdisjoint(words)
        is_one_act |= any(self._could_end_it(passage) for passage in unread)
        for earlier, later in reversed(list(pairwise(passages))):
            if later.reason not in ("", reasons.TAKEN_ALONG) and _could_qualify(later, earlier):
                earlier.reason = earlier.reason or reasons.TAKEN_ALONG
        has_counters = not words.isdisjoint(("counter", "counters"))
        for passage in passages:
            # Counters mean nothing without all the sentences that add, count and remove them.
            is_tied = has_counters and any(
                getattr(term, "counter", None) or isinstance(term, fx.RemoveCounters)
                for term in terms_in(passage.abilities)
            )
            is_tied |= any(map(_is_remembered, terms_in(passage.abilities)))
            if unread and (is_one_act or is_tied) and passage.abilities:
                passage.reason = passage.reason or reasons.TAKEN_ALONG
            if passage.reason:
                passage.abilities, passage.printed = (), Printed()

    def _could_end_it(self, unread: Passage) -> bool:
        """Return whether a passage may say when this card goes, and so how long the others last."""
        this = re.escape(" ".join(words_of(self.card.name))) + "|this|it|him|her"
        line = " . ".join(" ".join(each.sentence.words) for each in unread.sentences)
        _, _, effects = line.rpartition(" : ")
        return bool(re.search(rf"\b(discard|sacrifice|return|archive|destroy) ({this})\b", effects))


def _refuse_stray_counts(passages: Sequence[Passage]) -> None:
    """Refuse a count of counters on a host, where the card only ever puts them on itself."""
    terms = list(terms_in(tuple(passage.abilities for passage in passages)))
    places: set[tuple[str | None, object]]
    places = {(t.counter, t.target) for t in terms if isinstance(t, fx.AddCounters)}
    places |= {(t.counter, t.affects) for t in terms if isinstance(t, statics.Arrival)}
    own = {counter for counter, place in places if place == "self" and counter != FAT}
    own -= {counter for counter, place in places if place != "self"}
    for passage in passages:
        counts = (term for term in terms_in(passage.abilities) if isinstance(term, Stat))
        says_it = any("it" in each.sentence.words for each in passage.sentences)
        if says_it and any(it.counter in own and it.of == "host" for it in counts):
            passage.reason = "It is not clear which card the counters are on. Say “this card”."


def _refuse_unnamed(passages: Sequence[Passage]) -> None:
    """Refuse "the chosen family" on a card that chooses a card, and names no family."""
    terms = list(terms_in(tuple(passage.abilities for passage in passages)))
    named = {None, *(term.what for term in terms if isinstance(term, fx.Name))}
    for passage in passages if holds_any(tuple(terms), fx.Choose) else ():
        if any(getattr(term, "chosen", None) not in named for term in terms_in(passage.abilities)):
            passage.reason = "A card was chosen here. Write “of the same family as it”."


def _is_remembered(term: object) -> bool:
    """Return whether a term leaves something for the card's other abilities, or takes it up."""
    if isinstance(term, Filter):
        return term.among == "aside" or term.chosen is not None
    return isinstance(term, fx.SetAside | fx.Name) or getattr(term, "chosen_family", False)


def _could_qualify(unread: Passage, earlier: Passage) -> bool:
    """Return whether a passage may be a limit on the one before it, as "Once a game" is."""
    sentence = unread.sentences[0].sentence
    words = sentence.words
    if starts_an_ability(words):
        return False
    is_sequel = words[0] == "it" or (words[0] == "this" and not sentence.starts_line)
    is_about_keyword = bool(earlier.printed.keywords) and is_sequel
    return (
        is_about_keyword
        or words[:3] == ("if", "you", "do")
        or not _LIMITING_WORDS.isdisjoint(words)
    )


def _runs(sentences: Sequence[Sentence]) -> Iterator[list[Sentence]]:
    """Yield each sentence together with those on the lines that it may run on into."""
    run: list[Sentence] = []
    for sentence in sentences:
        run.append(sentence)
        if not sentence.is_open or sentence is sentences[-1]:
            yield run
            run = []


def _interpret(interpreter: Interpreter, passage: Passage, topic: Topic) -> None:
    try:
        meaning = interpreter.meaning(passage, topic)
    except reasons.RefusalError as refusal:
        passage.reason = str(refusal)
    except TooIntricateError:
        passage.reason = reasons.TOO_INTRICATE
    else:
        if isinstance(meaning, Printed):
            passage.printed = meaning
        else:
            passage.abilities = meaning


def _topic_after(passage: Passage) -> Topic:
    last = passage.abilities[-1] if passage.abilities else None
    if isinstance(last, statics.Attachment):
        return Topic("host")
    if isinstance(last, ExtraCost):
        is_x = "x" in passage.sentences[0].sentence.words and len(last.price) == 1
        return Topic("paid" if isinstance(last.price[-1], fx.Consume) else "self", is_x_paid=is_x)
    if not isinstance(last, statics.Affecting):
        chosen = (term.choose for term in terms_in(last) if isinstance(term, Selection))
        if getattr(getattr(last, "when", None), "host", False):
            return Topic("host")
        is_target = any(it and it.among == "play" and it.card_type == "animalia" for it in chosen)
        return Topic(
            has_target=is_target and not holds_any(last, fx.Removal, fx.Moving, fx.Consume)
        )
    words = passage.sentences[-1].sentence.words
    # After "Equipped Bird gets +1/+1", "it" could be any host or only a Bird.
    is_narrowed = last.condition and len(passage.abilities) == 1 and "equipped" in words[:2]
    if last.affects == "host" and is_narrowed and not _ANY_HOST.issuperset(words[:2]):
        return Topic(None)
    if isinstance(last.affects, str):
        return Topic(last.affects, one=_other_party(last))
    # After "Each Bird gets +1/+0", "it" could be such a Bird or this card.
    is_singular = not _SINGULAR_WORDS.isdisjoint(words)
    return Topic(None if is_singular else "self", last.affects)


def _other_party(law: statics.Affecting) -> Filter | None:
    """Return the cards that a lasting ability is for or against, as in "can only Hunt Insects"."""
    fought = (term.against for term in terms_in(law.condition) if isinstance(term, Filter))
    cards = getattr(law, "other", None) or next(filter(None, fought), None)
    is_only = cards and cards == Filter(type="card", none_of=cards.none_of[:1])
    return cards.none_of[0] if cards and is_only and cards.none_of else cards


def _why_not_parsed(source: Source, reached: int) -> str:
    # One before the place where parsing stopped was taken as a title or a token's name.
    for at in (at for at in source.unknown if at >= reached):
        return f"“{source.typed(at, at + 1)}” is no word of the rules, nor a name in this pool."
    if 0 < reached < len(source.words):
        rest = source.typed(reached, min(reached + 5, len(source.words)))
        return f"The reader cannot follow this from “{rest}”."
    return "The reader knows these words, but not what they mean together."
