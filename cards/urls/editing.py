from django.urls import URLPattern, path

from cards.api.draft import views

pages: list[URLPattern] = []

api = [
    path("draft/", views.Draft.as_view(), name="api-draft"),
    path("draft/cards/", views.Cards.as_view(), name="api-draft-cards"),
    path("draft/cards/<str:slug>/", views.Card.as_view(), name="api-draft-card"),
    path("draft/cards/<str:slug>/history/", views.CardHistory.as_view(), name="api-draft-history"),
    path("draft/rulings/", views.Rulings.as_view(), name="api-draft-rulings"),
    path("draft/rulings/<uuid:id>/", views.OneRuling.as_view(), name="api-draft-ruling"),
    path("draft/changes/", views.Changes.as_view(), name="api-draft-changes"),
    path("draft/changes/preview/", views.ChangePreview.as_view(), name="api-draft-preview"),
    path("draft/changes/<uuid:id>/revert/", views.Revert.as_view(), name="api-draft-revert"),
]
