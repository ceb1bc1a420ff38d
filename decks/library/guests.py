"""Hands what a guest made to their account when they sign up or sign in."""

from django.apps import apps
from django.db import transaction
from django.http import HttpRequest

from decks.models import Owned
from decks.viewers import GUEST_KEY


def adopt_guest(request: HttpRequest, user_id: int) -> int:
    """Move the session's guest rows to the user, and return how many there were.

    The browser keeps no claim on them, so signing out hides them.
    """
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
