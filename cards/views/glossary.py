from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.reference.glossary import glossary
from cards.releases.lookup import release_for


@require_safe
def glossary_page(request: HttpRequest) -> HttpResponse:
    entries = glossary(release_for(request).pool)
    return render(request, "cards/glossary.html", {"entries": entries})
