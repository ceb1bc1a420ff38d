"""Finding a once-shared list again after its deck was made private and then shared anew."""

from decks.models import Deck, Visibility
from decks.viewers import Viewer


def shared_twin(deck: Deck, number: int, viewer: Viewer) -> int | None:
    """Return a revision that the viewer may see and that holds the list of revision `number`.

    What was saved while the deck was private has no twin, even if the lists are equal.
    """
    old = deck.revisions.exclude(visibility=Visibility.PRIVATE).filter(number=number).first()
    if old is None:
        return None
    shown = deck.revisions.filter(number__gte=deck.first_revision_for(viewer), content=old.content)
    return shown.order_by("number").values_list("number", flat=True).first()
