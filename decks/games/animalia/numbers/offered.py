"""The numbers are about food, Corpse Value and mulligans, which not every game has."""

from decks.library.layout import BUILDERS
from decks.library.loading import LoadedDeck


def with_numbers(deck: LoadedDeck) -> LoadedDeck:
    """Return the deck, or refuse if its game has no Numbers tab.

    The numbers are about food, Corpse Value and mulligans, which not every game has.
    """
    game = deck.release.pool.game
    if not BUILDERS.of(game).has_numbers_tab:
        raise game.refusal(
            "has no Numbers tab, odds or sample hands. A deck's own page sums up its cards."
        )
    return deck
