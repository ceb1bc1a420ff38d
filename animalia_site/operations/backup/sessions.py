"""Keeps people signed in, and guests' decks theirs, on a site with another secret key."""

from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing

from animalia_site.accounts.models import User


def sign_sessions_again(former_key: bytes) -> None:
    """Taking over the key instead would be a second step that a crash could split from the first.

    It would also fail where the key is set in the environment.
    """
    if not former_key or former_key == str(settings.SECRET_KEY).encode():
        return
    store = SessionStore()
    for session_key, signed in list(Session.objects.values_list("pk", "session_data")):
        with suppress(signing.BadSignature):
            content = signing.loads(signed, key=former_key, salt=store.key_salt)
            _renew_sign_in(content, former_key)
            Session.objects.filter(pk=session_key).update(session_data=store.encode(content))


def _renew_sign_in(content: dict[str, Any], former_key: bytes) -> None:
    """A sign-in that a change of password had ended stays ended."""
    user: Any = User.objects.filter(pk=content.get(SESSION_KEY, 0)).first()
    if user and content.get(HASH_SESSION_KEY) == user._get_session_auth_hash(secret=former_key):
        content[HASH_SESSION_KEY] = user.get_session_auth_hash()
