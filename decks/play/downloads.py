"""A position as a file."""

from django.http import HttpResponse

from cards.web.downloads import attachment
from decks.play.replays import Replay

YAML = "application/yaml"


def scenario_file(replay: Replay, frame: int) -> HttpResponse:
    return attachment(replay.scenario(frame), f"position-{frame}.yaml", f"{YAML}; charset=utf-8")
