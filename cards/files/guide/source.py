"""Telling a guide from the card files that an import usually gets."""

from dataclasses import dataclass

from cards.files.importing.request import ImportRequest
from cards.files.reading import limits
from cards.files.reading.rows import Upload
from cards.plugins.registry import CARD_PLUGINS, GAMES, GameFeature, find_game
from cards.pools.guides import Guide
from cards.tabular.user_files import FileKind
from cards.tabular.workbooks import ZIP_SIGNATURE
from engine.core.errors import InputError

_GUIDE_FILE = FileKind("text", "Give a guide as plain text, with its icons written as words.")


GUIDES = GameFeature(CARD_PLUGINS, lambda plugin: plugin.guide, "has no reference guide to import.")


@dataclass(frozen=True)
class GuideFile:
    name: str
    guide: Guide
    notices: list[str]


def guide_among(request: ImportRequest) -> GuideFile | None:
    """None if the uploads are card files."""
    reader = GUIDES.find(find_game(request.game))
    if reader is None:
        _refuse_guide_of_another_game(request)
        return None
    for upload in request.uploads:
        text, notices = _text_of(upload, request.encoding)
        if reader.recognises(text):
            if len(request.uploads) > 1:
                message = f"{upload.name} is a reference guide. Import it by itself."
                raise InputError("invalid_request", message)
            limits.check_rows(text.count("\n"))
            return GuideFile(upload.name, reader.read(text), notices)
    return None


def _text_of(upload: Upload, encoding: str | None) -> tuple[str, list[str]]:
    if upload.data.startswith(ZIP_SIGNATURE):
        return "", []
    try:
        limits.check_size(len(upload.data))
        text, notices = _GUIDE_FILE.decode(upload.data, encoding)
        return _GUIDE_FILE.tidy(text), notices
    except InputError as error:
        raise InputError(error.code, f"{upload.name}: {error.message}", **error.details) from None


def _refuse_guide_of_another_game(request: ImportRequest) -> None:
    for upload in (one for one in request.uploads if one.name.lower().endswith(".txt")):
        text = upload.data.decode(errors="ignore")
        for game in GAMES.values():
            if (reader := GUIDES.find(game)) and reader.recognises(text):
                advice = f"Choose that game (--game {game.slug}) to import it."
                message = f"{upload.name} looks like the reference guide of {game.name}. {advice}"
                raise InputError("not_for_this_game", message, game=request.game)
