from django.urls import path

from decks.printing import views

urlpatterns = [
    path("proxies/", views.proxies, name="api-proxies"),
    path("decks/<slug:slug>/proxies.pdf", views.proxies, name="api-deck-proxies"),
]
