"""Whether a report that closed when one of its decks was made private is open again."""

from decks.lab.kinds import setup_of
from decks.lab.setups import PlayedDeck
from decks.lab.whatif.setups import ImpactSetup
from decks.library.history.resharing import shared_twin
from decks.library.listing import public_decks
from decks.models import Deck, Simulation
from decks.viewers import Viewer


def is_shared_again(simulation: Simulation) -> bool:
    """Return whether every deck of a private report was shared when played, and is shared now.

    The answer is never stored, so a deck that is private again, or deleted, closes the report.
    """
    setup = setup_of(simulation)
    saved = {deck.slug: deck for deck in simulation.decks.all()}
    if setup.is_private or not saved:
        return False
    if isinstance(setup, ImpactSetup):
        # It also lists decks that did not play, and must not give an unlisted one's address away.
        public = set(
            simulation.decks.filter(public_decks(setup.game)).values_list("slug", flat=True)
        )
        listed = (entry.findings for entry in setup.entries)
        return all(deck.is_starter or deck.slug in public for deck in listed)
    author = Viewer(simulation.owner_id, simulation.guest)
    return all(_is_shared(played, saved.get(played.slug or ""), author) for played in setup.decks)


def _is_shared(played: PlayedDeck, deck: Deck | None, author: Viewer) -> bool:
    if played.is_starter:
        return True
    if played.slug is None:
        return author.user_id is None  # A list that was sent with a token is its sender's.
    if deck is None or played.revision is None or not deck.is_visible_to(Viewer()):
        return False
    if deck.is_owned_by(author):
        # Sharing anew is how an owner hides earlier lists, which their own reports must not undo.
        return shared_twin(deck, played.revision, Viewer()) is not None
    return True
