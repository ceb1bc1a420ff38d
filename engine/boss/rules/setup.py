"""Checks two decks, and deals games from them."""

from collections.abc import Sequence
from random import Random

from mypy_extensions import mypyc_attr

from engine.boss.cards import BossCard, CardPool, Decklist, missing_values, starting_hp
from engine.boss.rules.machine import draw
from engine.boss.rules.state import Card, Piece, Player, State
from engine.core.chance import shuffle
from engine.core.deck_checks import check_counts, known_card, refuse_incomplete
from engine.core.errors import InputError


@mypyc_attr(serializable=True)
class Dealer:
    """Two checked decks, ready for any number of games. An illegal deck still plays."""

    def __init__(self, pool: CardPool, decks: Sequence[Decklist]) -> None:
        if len(decks) != 2:
            raise InputError("invalid_request", "A game takes two decks.")
        if not all(deck.boss for deck in decks):
            raise InputError("no_boss", "A deck cannot be played without a Boss.")
        self.pool, self.decks = pool, tuple(decks)
        slugs = sorted({slug for deck in decks for slug in (*deck.main, deck.boss)})
        self.involved = [known_card(pool.definitions, slug) for slug in slugs]
        refuse_incomplete((card, missing_values(card)) for card in self.involved)
        for deck in decks:
            check_counts(list(deck.main.values()))
            _check_places([pool.definitions[s] for s in deck.main], pool.definitions[deck.boss])
        self._cards = {card.slug: Card.of(card) for card in self.involved}

    def deal(
        self,
        seed: int,
        *,
        first: int | None = None,
        passive: int | None = None,
        keep_journal: bool = False,
    ) -> State:
        """Deal a game, for `machine.start` to start. A `passive` seat never acts."""
        random = Random(seed)
        one = self._player(0, 1, random, passive)
        other = self._player(1, len(one.deck) + 2, random, passive)
        toss = int(random.random() < 0.5)
        state = State(self.pool.format, random, (one, other), toss if first is None else first)
        state.journal = [] if keep_journal else None
        for player in state.players:
            draw(state, player, state.format.hand_size)
        return state

    def _player(self, seat: int, first_id: int, random: Random, passive: int | None) -> Player:
        deck = self.decks[seat]
        hp = starting_hp(self.pool.definitions[deck.boss], self.pool.format)
        player = Player(seat, Piece(first_id, self._cards[deck.boss], seat), hp, hp)
        player.passive = seat == passive
        # Sorted, so that the order of a list's lines does not change its games.
        cards = [self._cards[slug] for slug in sorted(deck.main) for _ in range(deck.main[slug])]
        # Shuffled before and after numbering, so that an id betrays neither list nor order.
        shuffle(random, cards)
        player.deck = [Piece(id, card, seat) for id, card in enumerate(cards, first_id + 1)]
        shuffle(random, player.deck)
        return player


def _check_places(main: Sequence[BossCard], boss: BossCard) -> None:
    if boss.type != "boss":
        raise InputError("wrong_zone", f"{boss.name} is not a Boss.", card=boss.slug)
    for card in main:
        if card.type == "boss":
            message = f"{card.name} is a Boss, and cannot be played from the deck."
            raise InputError("wrong_zone", message, card=card.slug)
