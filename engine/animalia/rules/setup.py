"""Sets up a game: shuffles, opening hands and the selective mulligan."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from mypy_extensions import mypyc_attr

from engine.animalia.cards.pool import Decklist
from engine.animalia.rules import zones
from engine.animalia.rules.library import Library
from engine.animalia.rules.pieces import Piece, Player
from engine.animalia.rules.state import DONE, Decision, Option, State, Task, choices, chosen_piece
from engine.animalia.rules.turn import Turns
from engine.core.errors import InputError


@mypyc_attr(serializable=True)
class Dealer:
    """Checks two decks once, and deals any number of games from them."""

    def __init__(self, library: Library, decks: Sequence[Decklist]) -> None:
        library.check_decks(decks)
        self.library = library
        self.piece_count = 0
        deckend = {library.pool.deckend.slug: 1} if library.pool.deckend else {}
        self.zoos = [self._pieces(deck.main, seat) for seat, deck in enumerate(decks)]
        self.aliens = [self._pieces(deck.aliens, seat) for seat, deck in enumerate(decks)]
        self.deckends = [self._pieces(deckend, seat) for seat in (0, 1)]
        self.terms = library.terms_of(card.slug for card in library.involved_in(decks))

    def _pieces(self, counts: Mapping[str, int], seat: int) -> list[Piece]:
        # Sorted, so that the order of a list's lines does not change its games.
        cards = [self.library.card(slug) for slug in sorted(counts) for _ in range(counts[slug])]
        pieces = [Piece(id, card, seat) for id, card in enumerate(cards, self.piece_count + 1)]
        self.piece_count += len(pieces)
        return pieces

    def require_zoos(self) -> None:
        """Refuse a deck so small that it would lose before the game began."""
        for zoo, whose in zip(self.zoos, ("deck", "opposing deck"), strict=True):
            if len(zoo) <= self.library.format.hand_size:
                message = f"The {whose} needs more Main Deck cards than an opening hand takes."
                raise InputError("deck_too_small", message)

    def deal(
        self,
        seed: int,
        *,
        first: int | None = None,
        passive: int | None = None,
        mulligans: bool = True,
        keep_journal: bool = False,
    ) -> State:
        """Return a dealt game that has not started to run. A `passive` seat never draws or acts."""
        players = Player(0, passive == 0), Player(1, passive == 1)
        state = State(self.library, Random(seed), players, self.piece_count + 1, terms=self.terms)
        state.journal = [] if keep_journal else None
        for seat, player in enumerate(players):
            player.zoo, player.aliens = self.zoos[seat][:], self.aliens[seat][:]
            state.shuffle(player.zoo)
            state.shuffle(player.aliens)
            player.aliens += self.deckends[seat]
            zones.draw(state, seat, self.library.format.hand_size)
        toss = int(state.random.random() < 0.5)
        state.active = toss if first is None else first
        queue_start(state, mulligans)
        return state


def queue_start(state: State, mulligans: bool) -> None:
    state.stack.append(Turns())
    for seat in (1 - state.active, state.active):
        if mulligans and not state.players[seat].passive:
            state.stack.append(Mulligan(seat))


@dataclass(slots=True, eq=False)
class Mulligan(Task):
    """Asks which cards to redraw, one at a time. Nothing moves until the player is done."""

    seat: int
    rejected: list[Piece] = field(default_factory=list)

    def advance(self, state: State) -> Decision:
        kept = [piece for piece in state.players[self.seat].hand if piece not in self.rejected]
        return Decision(self.seat, "mulligan", [*choices(kept), DONE])

    def answer(self, state: State, option: Option) -> None:
        if option != DONE:
            self.rejected.append(chosen_piece(option))
            return
        state.finish(self)
        state.note("mulligans", self.seat, number=len(self.rejected))
        if self.rejected:
            player = state.players[self.seat]
            player.hand[:] = [piece for piece in player.hand if piece not in self.rejected]
            player.zoo[:0] = self.rejected
            for piece in self.rejected:
                state.note("rejects", self.seat, piece)
            zones.draw(state, self.seat, len(self.rejected))
            state.shuffle(player.zoo)
