from django.urls import URLPattern, path, re_path

from decks.play import api as routes
from decks.play import images, replay_api

_ONE = "tables/<uuid:id>/"
_GAME = "simulations/<uuid:id>/games/<int:number>/"
_CARD = r"(?P<pool_hash>[0-9a-f]{64})/(?P<release>.+)/(?P<slug>[\w-]+)\.png$"


def _frame_routes(game: str, name: str) -> list[URLPattern]:
    frame = f"{game}frames/<int:frame>/"
    return [
        path(frame, replay_api.Frame.as_view(), name=f"{name}-frame"),
        path(f"{frame}take-over/", replay_api.TakeOver.as_view(), name=f"{name}-take-over"),
        path(f"{frame}scenario/", replay_api.FrameScenario.as_view(), name=f"{name}-scenario"),
    ]


pages = [
    re_path(f"^pool-faces/{_CARD}", images.card_image, name="table-card-image"),
    re_path(
        f"^pool-portraits/{_CARD}", images.card_image, {"portrait": True}, "table-card-portrait"
    ),
]

api = [
    path("tables/", routes.Tables.as_view(), name="api-table-list"),
    path(_ONE, routes.TableDetail.as_view(), name="api-table-detail"),
    path(f"{_ONE}answers/", routes.TableAnswers.as_view(), name="api-table-answers"),
    path(f"{_ONE}undo/", routes.TableUndo.as_view(), name="api-table-undo"),
    path(f"{_ONE}concede/", routes.TableConcede.as_view(), name="api-table-concede"),
    path(f"{_ONE}hint/", routes.TableHint.as_view(), name="api-table-hint"),
    path(f"{_ONE}rematch/", routes.TableRematch.as_view(), name="api-table-rematch"),
    path(f"{_ONE}frames/", replay_api.TableFrames.as_view(), name="api-table-frames"),
    *_frame_routes(_ONE, "api-table"),
    path(f"{_GAME}frames/", replay_api.SimulationFrames.as_view(), name="api-simulation-frames"),
    *_frame_routes(_GAME, "api-simulation"),
]
