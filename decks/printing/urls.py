from django.urls import path

from decks.printing import views

urlpatterns = [path("decks/<slug:slug>/proxies.pdf", views.deck_proxies, name="deck-proxies")]
