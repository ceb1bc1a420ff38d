from django.urls import URLPattern, path

from decks.play import playing
from decks.play.pages import lobby, replay, starting, table

_ONE = "play/<uuid:pk>/"


def _replay_routes(game: str, name: str) -> list[URLPattern]:
    frame = f"{game}frames/<int:frame>/"
    return [
        path(f"{game}replay/", replay.page, name=f"{name}-replay"),
        path(frame, replay.one_frame, name=f"{name}-frame"),
        path(f"{frame}scenario/", replay.scenario, name=f"{name}-scenario"),
        path(f"{frame}take-over/", starting.take_over, name=f"{name}-take-over"),
    ]


pages = [
    path("play/", lobby.lobby, name="play"),
    path("play/start/", starting.from_decks, name="play-start"),
    path("play/start/scenario/", starting.from_scenario, name="play-start-scenario"),
    path(_ONE, table.page, name="play-table"),
    path(f"{_ONE}state/", table.state, name="play-state"),
    path(f"{_ONE}hint/", table.hint, name="play-hint"),
    path(f"{_ONE}answers/", table.answer, name="play-answers"),
    path(f"{_ONE}undo/", table.act, {"action": playing.undo}, name="play-undo"),
    path(f"{_ONE}concede/", table.act, {"action": playing.concede}, name="play-concede"),
    path(f"{_ONE}rematch/", starting.rematch, name="play-rematch"),
    path(f"{_ONE}delete/", table.delete, name="play-delete"),
    *_replay_routes(_ONE, "play"),
    *_replay_routes("simulations/<uuid:pk>/games/<int:number>/", "play-simulation"),
]

api: list[URLPattern] = []
