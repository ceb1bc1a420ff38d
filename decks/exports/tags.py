"""Template tags for the export menu."""

from django import template
from django.http import HttpRequest
from django.urls import reverse

from decks.exports.formats import FORMATS, ExportFormat
from decks.library.loading import LoadedDeck
from decks.online.reach import PictureHost

register = template.Library()


@register.simple_tag
def export_formats() -> list[ExportFormat]:
    return list(FORMATS.values())


@register.simple_tag
def export_path(deck: LoadedDeck, form: str) -> str:
    query = f"{deck.query}&" if deck.query else "?"
    return f"{reverse('deck-export', args=[deck.slug])}{query}format={form}"


@register.simple_tag
def picture_host(request: HttpRequest | None) -> PictureHost:
    return PictureHost.of(request or None)
