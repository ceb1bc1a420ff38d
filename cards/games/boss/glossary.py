"""The Boss game's abilities, as the engine plays them, and its terms."""

from cards.pools.resolved import ResolvedPool
from cards.reference.glossary import KEYWORDS, Entry, Glossary, written_entries
from engine.boss import cards


def _entries(pool: ResolvedPool) -> list[Entry]:
    abilities = sorted(cards.KEYWORDS.items())
    return [
        *(Entry(name, KEYWORDS, meaning, f"kw:{name.lower()}") for name, meaning in abilities),
        *written_entries(pool),
    ]


GLOSSARY: Glossary = _entries
