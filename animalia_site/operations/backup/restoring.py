"""Replaces a site's data with a backup's, in one transaction."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import DataError, IntegrityError, connection

from animalia_site.accounts.models import User
from animalia_site.accounts.sessions import SessionStore
from animalia_site.data_folder import dated_file
from animalia_site.operations.backup import format as layout
from animalia_site.operations.backup.reading import Backup
from animalia_site.operations.backup.tables import continue_ids_after, insert_rows
from animalia_site.operations.backup.writing import write_backup
from animalia_site.operations.database import schema
from animalia_site.operations.database.locks import cause_of, check_sole_use, sole_use
from cards.faces.files import write_whole
from cards.models import DRAFT
from cards.releases.install import install_shipped_data
from engine.core.errors import InputError

Tell = Callable[[str], object]

# These have rows on a site that was only started and looked at.
_FILLED_BY_ITSELF = {
    "auth_permission",
    "cards_card",
    "cards_cardname",
    "cards_cardversion",
    "cards_catalog",
    "cards_definition",
    "cards_layer",
    "cards_override",
    "cards_pool",
    "cards_release",
    "django_content_type",
    "django_session",
}
_WAY_ROUND = "To leave that database aside, restore into a new data folder or an empty database."


def restore(backup: Backup, *, overwrite: bool, tell: Tell) -> None:
    """Replace the site's data with the backup's.

    A failure or a kill leaves the site as it was, apart from pictures that nothing names.
    """
    try:
        with sole_use():
            present = schema.stored_schema()
            if _is_used(present):
                tell(f"Kept the site as it was in {_keep_copy(allowed=overwrite)}")
            with schema.all_or_nothing():
                _replace_rows(present, backup, tell)
                _copy_pictures(backup)
                check_sole_use()
    except InputError as error:
        if error.code in ("unusable_database", "database_too_new"):
            raise InputError(error.code, f"{error.message.rstrip('.')}. {_WAY_ROUND}") from error
        raise


def _is_used(present: schema.Schema) -> bool:
    rows = {name: model._base_manager for name, model in layout.kept_tables(present).items()}
    work = [rows[name].all() for name in rows.keys() - _FILLED_BY_ITSELF]
    if "cards_release" in rows:
        work.append(rows["cards_release"].filter(shipped=False).exclude(name=DRAFT))
        work.append(rows["cards_catalog"].exclude(chosen_default=None))
    return any(found.exists() for found in work)


def _keep_copy(*, allowed: bool) -> Path:
    if not allowed:
        name = connection.settings_dict["NAME"]
        message = f"The site in {name} has data of its own. Add --overwrite to replace it."
        raise InputError("site_not_empty", message)
    path = dated_file(settings.DATA_HOME, "before-restore", ".zip")
    write_backup(path)
    return path


def _replace_rows(present: schema.Schema, backup: Backup, tell: Tell) -> None:
    """Load the rows into the tables of the backup's version, and then migrate them."""
    schema.drop_tables(present)
    try:
        with schema.creating_tables(backup.schema):
            for table in backup.tables:
                _fill(table, backup, tell)
    except IntegrityError as error:
        raise _unfit(backup, "its rows", error) from error
    schema.apply_missing_migrations()
    _sign_sessions_again(backup.read(layout.SECRET_KEY))
    install_shipped_data()


def _fill(table: str, backup: Backup, tell: Tell) -> None:
    model, listed = backup.tables[table], backup.manifest.tables[table]
    try:
        replaced = insert_rows(model, listed.columns, backup.rows(table))
        continue_ids_after(model, listed.last_id)
    except (DataError, IntegrityError) as error:
        raise _unfit(backup, f"a row of {table}", error) from error
    for column in sorted(replaced):
        tell(f"Warning: {table}.{column} had characters that PostgreSQL cannot hold, now U+FFFD.")


def _unfit(backup: Backup, what: str, error: DataError | IntegrityError) -> InputError:
    message = f"Cannot restore {backup.path}: the database refuses {what} ({cause_of(error)})."
    return InputError("unfit_backup", message)


def _sign_sessions_again(former_key: bytes) -> None:
    """Keep people signed in on a site whose secret key is not the backup's.

    Taking over the key instead would be a second step that a crash could split from the first.
    It would also fail where the key is set in the environment.
    """
    if not former_key or former_key == str(settings.SECRET_KEY).encode():
        return
    store, usual = SessionStore(), settings.SECRET_KEY_FALLBACKS
    # Django's public way to hash a sign-in with another key.
    settings.SECRET_KEY_FALLBACKS = [former_key]
    try:
        for session_key, stored in list(Session.objects.values_list("pk", "session_data")):
            content = store.decode(stored)
            if SESSION_KEY in content:
                _renew_sign_in(content)
                Session.objects.filter(pk=session_key).update(session_data=store.encode(content))
    finally:
        settings.SECRET_KEY_FALLBACKS = usual


def _renew_sign_in(content: dict[str, Any]) -> None:
    """Hash a session's sign-in with today's key, unless a change of password had ended it."""
    user = User.objects.filter(pk=content[SESSION_KEY]).first()
    if user and content.get(HASH_SESSION_KEY) in list(user.get_session_auth_fallback_hash()):
        content[HASH_SESSION_KEY] = user.get_session_auth_hash()


def _copy_pictures(backup: Backup) -> None:
    """Copy the artwork in. Files are named by their hash, so none is overwritten by another."""
    for name in backup.manifest.pictures:
        path = settings.DATA_HOME / name
        if not path.is_file() or hashlib.sha256(path.read_bytes()).hexdigest() != path.stem:
            path.parent.mkdir(exist_ok=True)
            write_whole(path, backup.read(name))
