"""The addresses of the play pages and of their API."""

from django.urls import URLPattern, path, re_path

from decks.play import api as routes
from decks.play import views

_PAGE = "play/<uuid:pk>/"
_ONE = "tables/<uuid:id>/"
_GAME = "simulations/<uuid:id>/games/<int:number>/"
_CARD = r"(?P<pool_hash>[0-9a-f]{64})/(?P<release>.+)/(?P<slug>[\w-]+)\.png$"


def _replay_pages(game: str, name: str) -> list[URLPattern]:
    return [
        path(f"{game}replay/", views.replay_page, name=f"{name}-replay"),
        path(f"{game}frames/<int:frame>/take-over/", views.take_over, name=f"{name}-take-over"),
    ]


def _frame_routes(game: str, name: str) -> list[URLPattern]:
    frame = f"{game}frames/<int:frame>/"
    return [
        path(frame, routes.FrameDetail.as_view(), name=f"{name}-frame"),
        path(f"{frame}take-over/", routes.TakeOver.as_view(), name=f"{name}-take-over"),
        path(f"{frame}scenario/", routes.FrameScenario.as_view(), name=f"{name}-scenario"),
    ]


pages = [
    path("play/", views.lobby, name="play"),
    path("play/start/", views.from_decks, name="play-start"),
    path("play/start/scenario/", views.from_scenario, name="play-start-scenario"),
    path(_PAGE, views.table_page, name="play-table"),
    path(f"{_PAGE}rematch/", views.rematch, name="play-rematch"),
    path(f"{_PAGE}delete/", views.delete, name="play-delete"),
    *_replay_pages(_PAGE, "play"),
    *_replay_pages("simulations/<uuid:pk>/games/<int:number>/", "play-simulation"),
    re_path(f"^pool-faces/{_CARD}", views.card_image, name="table-card-image"),
    re_path(
        f"^pool-portraits/{_CARD}", views.card_image, {"portrait": True}, "table-card-portrait"
    ),
]

api = [
    path("tables/", routes.Tables.as_view(), name="api-table-list"),
    path(_ONE, routes.TableDetail.as_view(), name="api-table-detail"),
    path(f"{_ONE}answers/", routes.TableAnswers.as_view(), name="api-table-answers"),
    path(f"{_ONE}undo/", routes.TableUndo.as_view(), name="api-table-undo"),
    path(f"{_ONE}concede/", routes.TableConcede.as_view(), name="api-table-concede"),
    path(f"{_ONE}hint/", routes.TableHints.as_view(), name="api-table-hint"),
    path(f"{_ONE}rematch/", routes.TableRematch.as_view(), name="api-table-rematch"),
    path(f"{_ONE}frames/", routes.TableFrames.as_view(), name="api-table-frames"),
    *_frame_routes(_ONE, "api-table"),
    path(f"{_GAME}frames/", routes.SimulationFrames.as_view(), name="api-simulation-frames"),
    *_frame_routes(_GAME, "api-simulation"),
]
