"""A position as a file."""

from django.http import HttpResponse

from decks.tables.replays import Replay

YAML = "application/yaml"


def scenario_file(replay: Replay, frame: int) -> HttpResponse:
    saved_as = {"Content-Disposition": f'attachment; filename="position-{frame}.yaml"'}
    kind = f"{YAML}; charset=utf-8"
    return HttpResponse(replay.scenario(frame), content_type=kind, headers=saved_as)
