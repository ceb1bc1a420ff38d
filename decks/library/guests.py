"""What a guest made becomes their account's when they sign up or in."""

from django.apps import apps
from django.db import transaction
from django.http import HttpRequest

from decks.models import Owned
from decks.viewers import GUEST_KEY


def adopt_guest(request: HttpRequest, user_id: int) -> int:
    """Returns how many rows moved. The browser keeps no claim, so signing out hides them."""
    guest = request.session.get(GUEST_KEY)
    if not guest:
        return 0
    with transaction.atomic():
        moved = sum(
            model._default_manager.filter(guest=guest).update(owner=user_id, guest="")
            for model in apps.get_models()
            if issubclass(model, Owned)
        )
    del request.session[GUEST_KEY]
    return moved
