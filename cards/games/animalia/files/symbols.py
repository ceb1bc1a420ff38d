"""Reads costs and Yields as people type them, and as programs store them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from cards.files.reading.cells import read_number, spaced
from cards.files.reading.rows import quoted
from cards.names import fold
from cards.tabular.cells import CellError
from cards.tabular.sheets import header_key
from engine.animalia.cards import costs
from engine.animalia.cards.costs import CostColumn
from engine.animalia.cards.format import FORMER_YIELD_NAMES, Format
from engine.core.schema import LARGEST_NUMBER, DefinitionError

LONGEST_TEXT = 1_000
_NUMBERS = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen"),
)
_TOKEN = re.compile(
    r"""[^\S\n]*(?:
      (?P<after>(?:[x×*:=]\s*\d{1,9}|\(\s*[x×]?\s*\d{1,9}\s*\)))
    | (?P<before>\d{1,9}\s*(?:[×*]|x(?!\s*\d)))
    | (?P<bare>\d{1,9})
    | (?P<comma>[,;|\n&·•]|and\b|\.(?=\s))
    | (?P<plus>\+|plus\b)
    | (?P<group>\[[^\[\]]*\]|\{[^{}]*\}|\([^()]*\))
    | (?P<word>[^\W\d_]+?(?=x\d)|[^\W\d_]+(?:[-_][^\W\d_]+)*)
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_COUNT = rf"(?:\d{{1,9}}(?:\s*[x×])?|(?:an?|{'|'.join(_NUMBERS)})\b)"
_BODY = r"(?:(?:actual|non-?token)\s+)?(?:animalia|animals?|creatures?)"
_APEX = r"[\[({]?(?:apex(?:es)?|paragons?)[\])}]?"
# The groups are named after the keys of _SACRIFICED.
_VICTIM = rf"""(?:(?P<count>{_COUNT})\s*)?(?:of\s+your\s+)?
    (?: (?P<resource>resources?(?:\(s\))?)
      | (?P<paragon>{_BODY}\s+with\s+{_APEX}(?:\s+yield)?|{_APEX}(?:\s+{_BODY})?)
      | (?P<animalia>{_BODY}|\[animalia\])
    )(?:\s+cards?)?(?:\s+you\s+control)?"""
# Any other word could narrow the sacrifice, as in "Sacrifice an Apex Bird".
_PHRASE_END = r"(?![^\W\dx]|[^\S\n]*(?!and\b|plus\b|sacrifice\b|x\s*\d)[^\W\d])"
_NOUN = r"[^\S\n]+(?:sacrifice|offering)s?(?=[^\S\n]*(?:$|[,;.+&\n]|and\b|plus\b))"
_SACRIFICE, _FURTHER_SACRIFICE, _SACRIFICE_AS_NOUN = (
    re.compile(rf"[^\S\n]*{phrase}", re.VERBOSE | re.IGNORECASE)
    for phrase in (
        rf"sac(?:rifice)?\b[.:]?\s*{_VICTIM}{_PHRASE_END}",
        rf"(?:and\b|plus\b|[&+])\s*{_VICTIM}(?:{_NOUN}|{_PHRASE_END})",
        _VICTIM + _NOUN,
    )
)
_AND_A_COUNT = re.compile(rf"\s*(?:and\b|&)\s*{_COUNT}(?!\s*\[?sacrifice)", re.IGNORECASE)
_SACRIFICED = {
    "resource": costs.SACRIFICE_RESOURCE,
    "paragon": costs.PARAGON,
    "animalia": costs.ANIMALIA,
}
_FILLERS = ("resource", "resources", "meal", "meals", "yield", "a", "an")
_OTHER_WORDS = FORMER_YIELD_NAMES | {
    "fungus": "Fungi",
    "animal": costs.ANIMALIA,
    "generic": costs.ANY,
    "carcass": costs.CORPSE,
    "sacrifice a resource": costs.SACRIFICE_RESOURCE,
}
_NOTHING = ("free", "none", "no cost", "nothing", "0", "0.0")
_NOT_SYMBOLS = ("or", "x", "per", "not", "tbd", "unknown", *_NOTHING)
_LONGEST_SYMBOL = 3
_SYMBOL_KEYS = {"symbols", "symbol", "yield", "yields", "resource", "name", "properties", "column"}
_SYMBOL_KEYS |= {"property", "tags", "types", "requires", "resourcetype", "all", "allof"}
_KIND_KEYS = {"type", "kind"}
_COUNT_KEYS = {"count", "amount", "quantity", "qty", "n", "number", "units", "value"}
_OBJECT_KEYS = _SYMBOL_KEYS | _KIND_KEYS | _COUNT_KEYS
_PART_KEYS = {"resource", "resources", "diet", "food", "columns", "requirements", "yield", "body"}


class CountedSymbols(NamedTuple):
    """Counted symbols. `2 Small Bird+Aquatic` has two runs of words, and the count 2."""

    runs: tuple[tuple[str, ...], ...]
    count: int = 1  # type: ignore[assignment]  # shadows tuple.count, which nothing uses
    count_follows: bool = False
    # How often all of it is repeated, by a count that stands outside the text.
    times: int = 1

    def count_of(self, index: int, symbols: int) -> int:
        """Return one symbol's count. In "2 Kelp + Bush", the count belongs to its neighbour."""
        return self.times * (self.count if index == (symbols - 1) * self.count_follows else 1)


class _Token(NamedTuple):
    kind: str
    text: str
    # The number in a sacrifice, whose text is its symbol.
    number: str = ""


def read_terms(text: str, is_symbol: Callable[[str], bool]) -> list[CountedSymbols]:
    """Parse a typed cost or Yield: counts, words, plus signs, brackets and commas."""
    if len(text) > LONGEST_TEXT:
        raise CellError(f"A cost or Yield can be at most {LONGEST_TEXT:,} characters long.")
    pieces: list[list[_Token]] = [[]]
    for token in _tokens(text, is_symbol):
        if token.kind == "comma":
            pieces.append([])
        else:
            pieces[-1].append(token)
    terms = [term for piece in pieces if piece for term in _TermParser(text, is_symbol).read(piece)]
    if not terms:
        raise _unreadable(text)
    return terms


def _tokens(text: str, is_symbol: Callable[[str], bool]) -> list[_Token]:
    tokens: list[_Token] = []
    rest, position = text.strip().removesuffix("."), 0
    while position < len(rest):
        if sacrifice := _sacrifice_at(rest, position, tokens[-1] if tokens else None):
            token, position = sacrifice
            tokens.append(token)
            continue
        match = _TOKEN.match(rest, position)
        if match is None or match.lastgroup is None:
            raise _unreadable(text)
        kind, word, position = match.lastgroup, match[match.lastgroup], match.end()
        if word.lower() in _NUMBERS:
            tokens.append(_Token("before", str(_NUMBERS.index(word.lower()) + 1)))
        elif word.lower() not in _FILLERS or not _is_filler(word, tokens, is_symbol):
            tokens.append(_Token(kind, word))
    return tokens


def _sacrifice_at(text: str, position: int, last: _Token | None) -> tuple[_Token, int] | None:
    """Read a phrase such as "sacrifice two Resources", and return where it ends.

    The verb carries over, as in "Sacrifice an Apex and two Resources".
    """
    match = _SACRIFICE.match(text, position)
    if last is None or last.kind in ("comma", "plus"):
        match = match or _SACRIFICE_AS_NOUN.match(text, position)
    elif last.kind == "sacrifice":
        match = match or _FURTHER_SACRIFICE.match(text, position)
        if match is None and _AND_A_COUNT.match(text, position):
            raise CellError(
                f"{quoted(text)} could mean that all of it is sacrificed. Put the sacrifice last.",
                "ambiguous_value",
            )
    if match is None:
        return None
    symbol = next(symbol for group, symbol in _SACRIFICED.items() if match[group])
    count = (match["count"] or "").lower()
    number = str(_NUMBERS.index(count) + 1) if count in _NUMBERS else re.sub(r"\D", "", count)
    return _Token("sacrifice", symbol, number), match.end()


def _is_filler(word: str, before: list[_Token], is_symbol: Callable[[str], bool]) -> bool:
    """Return whether a word adds nothing: "one Kelp Resource", unlike "Sacrifice Resource"."""
    last = before[-1].text if before else ""
    return word.lower() in ("a", "an") or (is_symbol(last) and last.lower() != "any")


class _TermParser:
    """Parses what stands between two commas."""

    def __init__(self, text: str, is_symbol: Callable[[str], bool]) -> None:
        self._text = text
        self._is_symbol = is_symbol
        self._terms: list[CountedSymbols] = []
        self._runs: list[list[str]] = []
        self._count: int | None = None
        self._closed = False

    def read(self, tokens: list[_Token]) -> list[CountedSymbols]:
        bare = "after" if tokens[-1].kind == "bare" else "before"
        if "plus" in (tokens[0].kind, tokens[-1].kind):
            raise _unreadable(self._text)
        for (kind, text, number), following in zip(tokens, [*tokens[1:], None], strict=True):
            if kind == "sacrifice":
                self._add_sacrifice(text, number)
            elif kind == "bare":
                self._take("after" if following and following.kind == "plus" else bare, text)
            else:
                self._take(kind, text)
        self._finish()
        return self._terms

    def _take(self, kind: str, text: str) -> None:
        if kind == "before" or (kind == "after" and not self._runs and not self._terms):
            self._finish()
            self._set_count(text)
        elif kind == "after":
            self._set_count(text)
            self._finish(count_follows=True)
        elif kind == "plus":
            self._runs.append([])
        else:
            if kind == "group" or self._closed:
                self._finish(keep_count=not any(self._runs))
            self._add_group(text[1:-1]) if kind == "group" else self._add_word(text)

    def _add_word(self, word: str) -> None:
        self._runs = self._runs or [[]]
        self._runs[-1].append(word)

    def _add_group(self, inside: str) -> None:
        terms = read_terms(inside, self._is_symbol)
        if len(terms) > 1:
            raise _unreadable(self._text)
        if terms[0].count != 1:
            self._set_count(str(terms[0].count))
        self._runs, self._closed = [list(run) for run in terms[0].runs], True

    def _add_sacrifice(self, symbol: str, number: str) -> None:
        self._finish(keep_count=not any(self._runs))
        if number:
            self._set_count(number)
        self._runs, self._closed = [[symbol]], True

    def _set_count(self, text: str) -> None:
        if self._count is not None:
            raise _unreadable(self._text)
        self._count = int(re.sub(r"\D", "", text))

    def _finish(self, *, count_follows: bool = False, keep_count: bool = False) -> None:
        if runs := tuple(tuple(run) for run in self._runs if run):
            self._terms.append(
                CountedSymbols(runs, 1 if self._count is None else self._count, count_follows)
            )
        elif self._count is not None and not keep_count:
            raise _unreadable(self._text)
        self._runs, self._closed = [], False
        self._count = self._count if keep_count else None


def _unreadable(text: str) -> CellError:
    return CellError(f"Cannot read {quoted(text)}. Write it like “2 Kelp, Small+Aquatic”.")


class Symbols:
    """Reads the symbols of one format. A word that it lacks is taken for a new Yield."""

    def __init__(self, card_format: Format) -> None:
        self._format = card_format
        self._not_yields = {*card_format.resource_types, *costs.SPECIAL_SYMBOLS}
        self._not_yields |= set(costs.ACTIVATION_SYMBOLS)
        self._not_yields -= set(card_format.yields)
        names = [*self._not_yields, *card_format.yields]
        self._by_word = _OTHER_WORDS | {fold(name): name for name in names}

    def cost(self, raw: Any) -> list[CostColumn]:
        if isinstance(raw, str):
            try:
                return list(costs.parse_cost(raw, self._format))
            except DefinitionError:
                pass
        return [column for term in self._terms(raw) for column in self._columns(term)]

    def yields(self, raw: Any) -> dict[str, int]:
        """Return the count of each Yield, in the format's order, with any other symbol last."""
        counts: Counter[str] = Counter()
        for term in self._terms(raw, slashes=True):
            for index, symbol in enumerate(symbols := self._symbols(term)):
                counts[symbol] += term.count_of(index, len(symbols))
        order = dict.fromkeys([*self._format.yields, *counts])
        return {name: _within_range(counts[name], name) for name in order if counts[name]}

    def is_yield(self, symbol: str) -> bool:
        return symbol not in self._not_yields

    def _terms(self, raw: Any, *, slashes: bool = False) -> list[CountedSymbols]:
        if isinstance(raw, list):
            return [term for item in raw for term in self._item(item, slashes)]
        if isinstance(raw, dict):
            return self._object(raw, slashes)
        if fold(str(raw)) in self._by_word:
            return [CountedSymbols(((str(raw),),))]
        if fold(str(raw)) in _NOTHING:
            return []
        if not isinstance(raw, str):
            raise CellError(f"{quoted(raw)} does not say of what. Write it like “2 Kelp”.")
        return read_terms(raw.replace("/", ",") if slashes else raw, self._is_symbol)

    def _item(self, item: Any, slashes: bool) -> list[CountedSymbols]:
        """Read one entry of a list as one column: `["Small", "Aquatic"]`, or `["Kelp", 2]`."""
        if isinstance(item, dict):
            terms = self._object(item, slashes)
            if not slashes and _is_count_map(item) and len(terms) > 1:
                self._refuse_several_yields(terms, item)
            return terms
        if not isinstance(item, list):
            return self._terms(item, slashes=slashes)
        counts = [part for part in item if isinstance(part, int | float)]
        if len(item) == 2 and len(counts) == 1:
            return self._counted(item[1 - item.index(counts[0])], counts[0], slashes)
        terms = self._terms(item, slashes=slashes)
        is_counted = any(term.count * term.times != 1 for term in terms)
        if is_counted and not slashes:
            self._refuse_several_yields(terms, item)
        if len(terms) < 2 or is_counted:
            return terms
        return [CountedSymbols(tuple(run for term in terms for run in term.runs))]

    def _object(self, raw: dict[str, Any], slashes: bool) -> list[CountedSymbols]:
        if _is_count_map(raw):
            return [term for key in raw for term in self._entry(key, raw[key], slashes)]
        keys = {header_key(key): value for key, value in raw.items()}
        named = [keys[key] for key in keys if key in _SYMBOL_KEYS]
        kinds = [keys[key] for key in keys if key in _KIND_KEYS]
        # Beside the symbols, a type only says which part of the cost they are.
        named += [k for k in kinds if not named or header_key(str(k)) not in _PART_KEYS]
        counts = [keys[key] for key in keys if key in _COUNT_KEYS] or [1]
        if len(named) != 1 or len(counts) > 1 or keys.keys() - _OBJECT_KEYS:
            raise CellError(f'Cannot read {quoted(raw)}. Write {{"symbol": "Kelp", "count": 2}}.')
        return self._counted(named[0], counts[0], slashes)

    def _entry(self, key: str, value: Any, slashes: bool) -> list[CountedSymbols]:
        if value is None:
            return []
        if header_key(key) in _PART_KEYS and fold(key) not in self._by_word:
            return self._terms(value, slashes=slashes)
        return self._counted(key, value, slashes)

    def _counted(self, what: Any, count: Any, slashes: bool) -> list[CountedSymbols]:
        times = int(count) if isinstance(count, bool) else read_number(count)
        terms = self._item(what, slashes) if times else []
        return [term._replace(times=term.times * times) for term in terms]

    def _refuse_several_yields(self, terms: list[CountedSymbols], raw: object) -> None:
        if sum(any(map(self.is_yield, self._symbols(term))) for term in terms) > 1:
            raise _one_body_or_several(raw)

    def _columns(self, term: CountedSymbols) -> list[CostColumn]:
        symbols = self._symbols(term)
        food = tuple(filter(self.is_yield, symbols))
        # Plus signs between all of them, or else spaces between different ones, make one body.
        are_distinct = len(set(food)) == len(food)
        is_joined = len(term.runs) == len(food) or (len(term.runs) == 1 and are_distinct)
        if len(food) == len(symbols) and is_joined:
            return [CostColumn(food, term.count * term.times)]
        if len(set(food)) > 1:
            raise _one_body_or_several(" ".join(symbols))
        return [CostColumn((s,), term.count_of(i, len(symbols))) for i, s in enumerate(symbols)]

    def _symbols(self, term: CountedSymbols) -> list[str]:
        return [symbol for run in term.runs for symbol in self._in_run(run)]

    def _in_run(self, words: tuple[str, ...]) -> Iterator[str]:
        for known, found in groupby(self._longest_matches(words), key=lambda match: match[1]):
            names = [name for name, _ in found]
            yield from names if known else [_new_yield(names)]

    def _longest_matches(self, words: tuple[str, ...]) -> Iterator[tuple[str, bool]]:
        start = 0
        while start < len(words):
            ends = range(min(start + _LONGEST_SYMBOL, len(words)), start, -1)
            matches = ((self._known(" ".join(words[start:end])), end) for end in ends)
            symbol, end = next((match for match in matches if match[0]), (None, start + 1))
            if symbol:
                yield symbol, True
            elif len(parts := spaced(words[start]).replace("-", " ").split()) > 1:
                yield from self._longest_matches(tuple(parts))
            else:
                yield words[start], False
            start = end

    def _known(self, words: str) -> str | None:
        folded = fold(words)
        forms = (folded, folded.removesuffix("s"), folded.removesuffix("es"))
        return next((self._by_word[form] for form in forms if form in self._by_word), None)

    def _is_symbol(self, words: str) -> bool:
        return self._known(words) is not None


def cost_text(columns: list[CostColumn]) -> str:
    """Return a cost as text. Equal columns are added up, under the spelling of the first."""
    merged: dict[tuple[str, ...], CostColumn] = {}
    for column in columns:
        key = tuple(sorted(column.symbols))
        first = merged.get(key, column._replace(count=0))
        count = _within_range(first.count + column.count, "+".join(key))
        merged[key] = first._replace(count=count)
    return costs.format_cost(column for column in merged.values() if column.count)


def _is_count_map(raw: dict[str, Any]) -> bool:
    """Return whether an object is like `{"Kelp": 2}` or `{"diet": ...}`, not `{"symbol": ...}`."""
    keys = set(map(header_key, raw))
    return keys <= _PART_KEYS or keys.isdisjoint(_OBJECT_KEYS)


def _new_yield(words: list[str]) -> str:
    if not {"sacrifice", "sac"}.isdisjoint(map(fold, words)):
        raise CellError(
            "A cost can sacrifice only “a Resource”, “an Animalia” or “a Paragon”, of any kind. "
            "Write a meal as its Yields alone, as in “Small+Aquatic”."
        )
    if fold(words[-1]) in ("resource", "resources"):
        raise CellError(
            f"{quoted(' '.join(words))} does not say what is paid. "
            "Write it like “2 Kelp”, “2 Any” or “Sacrifice 2 Resources”."
        )
    if len(words) > _LONGEST_SYMBOL or any(fold(w) in _NOT_SYMBOLS or len(w) < 2 for w in words):
        raise CellError(f"{quoted(' '.join(words))} is not a Resource type or a Yield.")
    return " ".join(word.capitalize() for word in words)


def _within_range(count: int, symbol: str) -> int:
    if count > LARGEST_NUMBER:
        raise CellError(f"The count of {symbol} can be at most {LARGEST_NUMBER}.")
    return count


def _one_body_or_several(raw: object) -> CellError:
    return CellError(
        f"{quoted(raw)} could mean one body or several. Join one body's Yields with + "
        "and put commas between the rest, as in “Kelp, Small+Aquatic”.",
        "ambiguous_value",
    )
