from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.addresses import release_query
from cards.releases.lookup import list_releases, release_for


@require_safe
def release_list(request: HttpRequest) -> HttpResponse:
    releases = list_releases(release_for(request).game)
    rows = [(release, release_query(release.game, release.name)) for release in releases]
    return render(request, "cards/releases.html", {"rows": rows})
