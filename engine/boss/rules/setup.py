"""Checks two decks, and deals games from them."""

from collections.abc import Sequence
from random import Random

from mypy_extensions import mypyc_attr

from engine.boss.cards import BossCard, CardPool, Decklist, missing_values, starting_hp
from engine.boss.rules.machine import draw
from engine.boss.rules.state import Card, Piece, Player, State
from engine.core.chance import Chance, SingleStream, Streams, shuffle, slotted
from engine.core.deck_checks import check_counts, known_card, refuse_incomplete
from engine.core.errors import InputError

# Of the rules and the bots. Raise it whenever a seed would give another game.
ENGINE_VERSION = 2


@mypyc_attr(serializable=True)
class Dealer:
    """Two checked decks, ready for any number of games. An illegal deck still plays.

    Each deck is shuffled as its list in `paired_with` would be, if there is one.
    """

    def __init__(
        self,
        pool: CardPool,
        decks: Sequence[Decklist],
        paired_with: Sequence[Decklist] = (),
        version: int = ENGINE_VERSION,
    ) -> None:
        if len(decks) != 2:
            raise InputError("invalid_request", "A game takes two decks.")
        if not all(deck.boss for deck in decks):
            raise InputError("no_boss", "A deck cannot be played without a Boss.")
        self.pool, self.decks, self.version = pool, tuple(decks), version
        slugs = sorted({slug for deck in decks for slug in (*deck.main, deck.boss)})
        self.involved = [known_card(pool.definitions, slug) for slug in slugs]
        refuse_incomplete((card, missing_values(card)) for card in self.involved)
        for deck in decks:
            check_counts(list(deck.main.values()))
            _check_places([pool.definitions[s] for s in deck.main], pool.definitions[deck.boss])
        self._cards = {card.slug: Card.of(card) for card in self.involved}
        old = paired_with or decks
        self._copies = [slotted(decks[seat].main, old[seat].main) for seat in (0, 1)]
        self._boss_ids = 1, len(self._copies[0]) + 2

    def deal(
        self,
        seed: int,
        *,
        first: int | None = None,
        passive: int | None = None,
        keep_journal: bool = False,
    ) -> State:
        """Deal a game, for `machine.start` to start. A `passive` seat never acts."""
        chance, decks = self._shuffle_version_1(seed) if self.version == 1 else self._shuffle(seed)
        one, other = (self._player(seat, decks[seat], seat == passive) for seat in (0, 1))
        toss = int(chance.flip(0, 0))
        state = State(self.pool.format, chance, (one, other), toss if first is None else first)
        state.journal = [] if keep_journal else None
        for player in state.players:
            draw(state, player, state.format.hand_size)
        return state

    def _shuffle(self, seed: int) -> tuple[Chance, list[list[Piece]]]:
        """Number and shuffle both decks. An id betrays neither the list nor the order."""
        slots: dict[int, int] = {}
        chance, decks = Streams(seed, slots), []
        for seat, copies in enumerate(self._copies):
            ids = [self._boss_ids[seat] + 1 + n for n in range(len(copies))]
            chance.shuffle(seat, 0, ids)
            deck = []
            for id, (slug, slot) in zip(ids, copies, strict=True):
                slots[id] = slot
                deck.append(Piece(id, self._cards[slug], seat))
            chance.shuffle_deck("deck", seat, 0, deck)
            decks.append(deck)
        return chance, decks

    def _shuffle_version_1(self, seed: int) -> tuple[Chance, list[list[Piece]]]:
        random, decks = Random(seed), []
        for seat, copies in enumerate(self._copies):
            cards = [self._cards[slug] for slug, _ in copies]
            shuffle(random, cards)
            numbered = enumerate(cards, self._boss_ids[seat] + 1)
            deck = [Piece(id, card, seat) for id, card in numbered]
            shuffle(random, deck)
            decks.append(deck)
        return SingleStream(random), decks

    def _player(self, seat: int, deck: list[Piece], is_passive: bool) -> Player:
        boss = self.decks[seat].boss
        hp = starting_hp(self.pool.definitions[boss], self.pool.format)
        player = Player(seat, Piece(self._boss_ids[seat], self._cards[boss], seat), hp, hp)
        player.deck, player.passive = deck, is_passive
        return player


def _check_places(main: Sequence[BossCard], boss: BossCard) -> None:
    if boss.type != "boss":
        raise InputError("wrong_zone", f"{boss.name} is not a Boss.", card=boss.slug)
    for card in main:
        if card.type == "boss":
            message = f"{card.name} is a Boss, and cannot be played from the deck."
            raise InputError("wrong_zone", message, card=card.slug)
