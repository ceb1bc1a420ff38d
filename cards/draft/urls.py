from django.urls import path

from cards.draft import api as routes
from cards.draft import card_views, log_views, views

pages = [
    path("design/", views.home, name="design-home"),
    path("design/new/", card_views.card_form, name="design-new-card"),
    path("design/new/preview/", card_views.card_preview, name="design-new-card-preview"),
    path("design/cards/<slug:slug>/", card_views.card_form, name="design-card"),
    path("design/cards/<slug:slug>/preview/", card_views.card_preview, name="design-card-preview"),
    path("design/artwork/", card_views.upload_artwork, name="design-artwork"),
    path("design/layers/", views.layers, name="design-layers"),
    path("design/format/", views.format_page, name="design-format"),
    path("design/faces/", views.faces_page, name="design-faces"),
    path("design/changes/", log_views.log, name="design-changes"),
    path("design/changes/<uuid:change>/revert/", log_views.revert, name="design-revert"),
]
api = [
    path("draft/", routes.Draft.as_view(), name="api-draft"),
    path("draft/cards/", routes.Cards.as_view(), name="api-draft-cards"),
    path("draft/cards/<str:slug>/", routes.Card.as_view(), name="api-draft-card"),
    path("draft/cards/<str:slug>/history/", routes.CardHistory.as_view(), name="api-draft-history"),
    path("draft/rulings/", routes.Rulings.as_view(), name="api-draft-rulings"),
    path("draft/rulings/<uuid:id>/", routes.OneRuling.as_view(), name="api-draft-ruling"),
    path("draft/changes/", routes.Changes.as_view(), name="api-draft-changes"),
    path("draft/changes/preview/", routes.ChangePreview.as_view(), name="api-draft-preview"),
    path("draft/changes/<uuid:id>/revert/", routes.Revert.as_view(), name="api-draft-revert"),
    path(
        "draft/cards/<slug:slug>/artwork/", routes.CardArtwork.as_view(), name="api-draft-artwork"
    ),
]
