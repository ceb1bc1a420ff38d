"""Reads a wording again when a change alters what it can mean, though not the wording itself."""

from collections.abc import Iterable, Iterator, Mapping

from cards.games.animalia.catalog import ANIMALIA, TOKEN_BODY
from cards.games.animalia.layered_readings import deciding_patch, reading_in
from cards.games.animalia.named_cards import group_names, words_asked_for
from cards.games.animalia.wordings.batch_reader import definition_or_none, words_of
from cards.games.animalia.wordings.change import WordingChange
from cards.games.animalia.wordings.token_edits import settle_token
from cards.plugins.game import Values
from engine.animalia.cards.reading import WORD_FIELDS

_WORD_LISTS = ("traits", "yields", "resource_types", "print_only_keywords")


def read_again(change: WordingChange) -> None:
    """Read the wordings whose card, tokens or unknown words the change affects."""
    showing = {slug: change.showing(slug) for slug in change.touched}

    def changed(*fields: str) -> set[str]:
        known = (slug for slug in showing if slug in change.draft.before.cards)
        return {
            s for s in known if any(_differ(showing[s].get(f), change.before(s, f)) for f in fields)
        }

    outdated = changed("type") | {s for s in showing if _lacks_a_token(change, showing[s])}
    # A reading that shows again may have been made for the card as it used to be.
    restored = changed("reading") - change.fresh
    outdated |= {s for s in restored if not _fits(change, showing[s] | {"slug": s})}
    bodies = changed("name", "token", *TOKEN_BODY)
    if tokens := {slug for slug in bodies if change.before(slug, "token")}:
        outdated |= _outdated_by_tokens(change, tokens)
    if changed("name", "family", "species", "traits"):
        outdated |= _asking_for_lost_words(change, showing)
    slugs = (outdated | changed("name")) - change.fresh
    slugs |= set(_waiting_for_words(change, showing))
    change.draft.load(slugs)
    for slug in sorted(slugs):
        _read_card(change, slug, slug in outdated)


def _outdated_by_tokens(change: WordingChange, tokens: set[str]) -> set[str]:
    """Return the makers of these changed tokens, but for those whose wording a token still fits."""
    cards = change.draft.before.cards
    direct = {slug: {*ANIMALIA.references(card.record.values)} for slug, card in cards.items()}
    described = {s for s in tokens if change.tokens.is_described(s) and change.draft.has_card(s)}
    outdated = {slug for slug, made in direct.items() if made & (tokens - described)}
    # A wording also describes the tokens that its tokens make.
    makers = {
        slug: made.union(*(direct.get(token, ()) for token in made))
        for slug, made in direct.items()
        if made
    }
    return outdated.union(*(settle_token(change, token, makers) for token in sorted(described)))


def _asking_for_lost_words(change: WordingChange, showing: Mapping[str, Values]) -> set[str]:
    """Return the cards that look for a family, species, trait or name that no card has any more.

    A renamed card's name is not lost, since abilities follow it.
    """
    draft = change.draft
    stored = {slug: card.record.values for slug, card in draft.before.cards.items()}
    lost = {word for slug in showing if slug in stored for word in _words(stored[slug])}
    for slug, values in {**stored, **showing}.items():
        if values.get("name"):
            lost -= _words(values).union(draft.stack(slug).names if slug in showing else ())
    return {slug for slug, values in stored.items() if lost and lost & words_asked_for(values)}


def _words(values: Values) -> set[str]:
    return {values["name"], *group_names(values)}


def _differ(now: object, before: object) -> bool:
    # A resolved card has False for a flag that no layer sets.
    return now != before and not (now is None and before is False)


def _fits(change: WordingChange, values: Values) -> bool:
    return not reading_in(values) or definition_or_none(values, change.format) is not None


def _lacks_a_token(change: WordingChange, values: Values) -> bool:
    draft, made = change.draft, ANIMALIA.references(reading_in(values))
    draft.load(made)
    return not all(slug in draft.cards and draft.has_card(slug) for slug in made)


def _read_card(change: WordingChange, slug: str, is_outdated: bool) -> None:
    card = change.layered(slug)
    patch = deciding_patch(card.stack.patches, card.values.get("free_text"))
    if patch is None or not card.exists:
        return
    old, new = patch.values["reading"], change.read(card, card.values["free_text"])
    if old["by"] != "reader":
        new = {name: old[name] for name in old if name not in WORD_FIELDS} | words_of(new)
    elif not is_outdated and _unread_length(new) > _unread_length(old):
        return  # A wording that uses its card's former name keeps playing.
    change.draft.put(slug, patch.layer, {"reading": new})


def _unread_length(reading: Values) -> int:
    return sum(len(part["text"]) for part in reading.get("unread", ()))


def _waiting_for_words(change: WordingChange, showing: Mapping[str, Values]) -> Iterator[str]:
    """Yield the cards whose unread text may use a word that was unknown when it was read."""
    draft = change.draft
    stored = {slug: card.record.values for slug, card in draft.before.cards.items()}
    unread = {
        slug: "\n".join(part["text"] for part in parts)
        for slug, values in {**stored, **showing}.items()
        if (parts := reading_in(values).get("unread"))
    }
    if not unread:
        return
    known = _terms([*stored.values(), draft.before.format_values])
    # What this change's own wordings brought was not known when they were read.
    brought = (
        _terms([*(reading_in(showing[s]) for s in change.fresh), *change.tokens.added]) - known
    )
    new = brought | (_terms([*showing.values(), draft.format_values]) - known)
    yield from _mentioning({s: text for s, text in unread.items() if s in change.fresh}, brought)
    yield from _mentioning({s: text for s, text in unread.items() if s not in change.fresh}, new)


def _terms(records: Iterable[Values]) -> set[tuple[str, str]]:
    """Return the words that cards and formats teach the reader, each with its kind."""
    terms = set()
    for values in records:
        terms |= {(f, values[f]) for f in ("family", "species") if values.get(f)}
        terms |= {(f, word) for f in _WORD_LISTS for word in values.get(f) or ()}
        if name := values.get("name"):
            terms.add(("token" if values.get("token") else "name", name))
    return terms


def _mentioning(texts: Mapping[str, str], terms: set[tuple[str, str]]) -> Iterator[str]:
    """Yield the key of each text that has one of the terms, in any form that the reader knows."""
    if not (texts and terms):
        return
    from engine.animalia.reader.lexicon import Names
    from engine.animalia.reader.words import words_of as split

    names: Names[str] = Names()
    for _, name in terms:
        names.add(name, name)
    for key, text in texts.items():
        words = split(text)
        if any(any(names.at(words, start)) for start in range(len(words))):
            yield key
