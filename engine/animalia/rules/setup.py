"""Sets up a game: shuffles, opening hands and the selective mulligan."""

from collections.abc import Mapping, Sequence
from random import Random

from mypy_extensions import mypyc_attr

from engine.animalia.cards.pool import Decklist
from engine.animalia.rules import zones
from engine.animalia.rules.library import Library
from engine.animalia.rules.options import DONE, Option, choices, chosen_piece
from engine.animalia.rules.pieces import Piece, Player
from engine.animalia.rules.state import Decision, State, Task
from engine.animalia.rules.turn import Turns
from engine.animalia.rules.twins import Mutable, Twins
from engine.core import lists
from engine.core.chance import Chance, SingleStream, Streams, slotted
from engine.core.errors import InputError


@mypyc_attr(serializable=True)
class Dealer:
    """Checks two decks once, and deals any number of games from them.

    Each deck is shuffled as its list in `paired_with` would be, if there is one.
    """

    def __init__(
        self, library: Library, decks: Sequence[Decklist], paired_with: Sequence[Decklist] = ()
    ) -> None:
        library.check_decks(decks)
        self.library = library
        self.piece_count = 0
        self._slots: dict[int, int] = {}
        deckend = {library.pool.deckend.slug: 1} if library.pool.deckend else {}
        old = paired_with or decks
        self.zoos = [self._pieces(decks[seat].main, old[seat].main, seat) for seat in (0, 1)]
        self.aliens = [self._pieces(decks[seat].aliens, old[seat].aliens, seat) for seat in (0, 1)]
        self.deckends = [self._pieces(deckend, deckend, seat) for seat in (0, 1)]
        self.kinds = library.kinds_of(card.slug for card in library.involved_in(decks))

    def _pieces(self, counts: Mapping[str, int], like: Mapping[str, int], seat: int) -> list[Piece]:
        pieces = []
        for slug, slot in slotted(counts, like):
            self.piece_count += 1
            self._slots[self.piece_count] = slot
            pieces.append(Piece(self.piece_count, self.library.card(slug), seat))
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
        chance: Chance = (
            SingleStream(Random(seed)) if self.library.is_version_1 else Streams(seed, self._slots)
        )
        state = State(self.library, chance, players, self.piece_count + 1, self.kinds)
        state.journal = [] if keep_journal else None
        for seat, player in enumerate(players):
            player.zoo, player.aliens = self.zoos[seat][:], self.aliens[seat][:]
            chance.shuffle_deck("zoo", seat, 0, player.zoo)
            chance.shuffle_deck("aliens", seat, 0, player.aliens)
            player.aliens += self.deckends[seat]
            zones.draw(state, seat, self.library.format.hand_size)
        toss = int(chance.flip(0, 0))
        state.active = toss if first is None else first
        queue_start(state, mulligans)
        return state


def queue_start(state: State, mulligans: bool) -> None:
    state.stack.append(Turns())
    for seat in (1 - state.active, state.active):
        if mulligans and not state.players[seat].passive:
            state.stack.append(Mulligan(seat))


@mypyc_attr(acyclic=True)
class Mulligan(Task):
    """Asks which cards to redraw, one at a time. Nothing moves until the player is done."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.rejected: list[Piece] = []

    def copied(self, twins: Twins) -> Mutable:
        twin = Mulligan(self.seat)
        twin.rejected = self.rejected.copy()
        return twin

    def advance(self, state: State) -> Decision:
        kept = [it for it in state.players[self.seat].hand if not lists.has(self.rejected, it)]
        return Decision(self.seat, "mulligan", [*choices(kept), DONE])

    def answer(self, state: State, option: Option) -> None:
        if option != DONE:
            self.rejected.append(chosen_piece(option))
            return
        state.finish(self)
        state.note("mulligans", self.seat, number=len(self.rejected))
        if not self.rejected:
            return
        for piece in self.rejected:
            state.note("rejects", self.seat, piece)
        player = state.players[self.seat]
        if isinstance(state.chance, Streams) and len(player.zoo) >= len(player.hand):
            self._exchange(state, player)
        else:
            self._redraw(state, player)

    def _redraw(self, state: State, player: Player) -> None:
        """Draw replacements from the top, and shuffle the rejected cards in."""
        player.hand[:] = [piece for piece in player.hand if piece not in self.rejected]
        player.zoo[:0] = self.rejected
        zones.draw(state, self.seat, len(self.rejected))
        state.chance.shuffle_deck("zoo", self.seat, 0, player.zoo)

    def _exchange(self, state: State, player: Player) -> None:
        """Swap each rejected card with a random card of a Zoo whose order nobody knows.

        Every hand and Zoo is as likely as after `_redraw`. But each place in the hand has its own
        replacement and no other card moves, so one more rejection changes only two cards.
        """
        replacements = player.zoo[:]
        state.chance.shuffle_deck("mulligan", self.seat, 0, replacements)
        for piece, replacement in zip(player.hand[:], replacements, strict=False):
            if piece in self.rejected:
                player.hand.remove(piece)
                player.zoo[player.zoo.index(replacement)] = piece
                player.zoo.append(replacement)
        zones.draw(state, self.seat, len(self.rejected))
