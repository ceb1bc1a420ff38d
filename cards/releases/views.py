"""The list of releases, one release, and any two compared."""

from typing import Any
from urllib.parse import urlencode

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from cards.pools.lookup import ReleaseSummary, list_releases, release_for, release_named
from cards.releases.changelog import Changelog
from cards.releases.comparison import Comparison, compare_releases, previous_release
from cards.releases.markdown import changelog_markdown
from cards.releases.publishing import draft_can_be_default
from cards.web.access import is_designer
from cards.web.addresses import release_query

ENTRIES_A_PAGE = 200


@require_safe
def release_list(request: HttpRequest) -> HttpResponse:
    releases = list_releases(release_for(request).game)
    context = {
        "rows": [(release, _query(release)) for release in releases],
        "releases": releases,
        "comparison": Comparison(previous_release(releases[0], releases), releases[0]),
        "draft_can_be_default": _offers_draft_as_default(request, releases[0].game),
    }
    return render(request, "releases/list.html", context)


@require_safe
def release_detail(request: HttpRequest, name: str) -> HttpResponse:
    comparison = compare_releases(list_releases(request.GET.get("game")), name)
    context = changes_context(request, comparison) | {
        "release": comparison.after,
        "draft_can_be_default": _offers_draft_as_default(request, comparison.after.game),
    }
    return render(request, "releases/detail.html", context)


@require_safe
def release_changes(request: HttpRequest, name: str) -> HttpResponse:
    releases, params = list_releases(request.GET.get("game")), request.GET.copy()
    if "to" in params:  # From the form, which cannot put a choice in the path.
        chosen = release_named(params.pop("to")[-1], releases)
        return redirect(f"{reverse('release-changes', args=[chosen.name])}?{params.urlencode()}")
    comparison = compare_releases(releases, name, params.get("from", ""))
    context = changes_context(request, comparison) | {"releases": releases}
    return render(request, "releases/changes.html", context)


def changes_context(request: HttpRequest, comparison: Comparison) -> dict[str, Any]:
    """What `releases/changelog.html` needs."""
    changelog = Changelog(comparison)
    page = Paginator(changelog.entries, ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    return {
        "comparison": comparison,
        "changelog": changelog,
        "page": page,
        "before_query": _query(comparison.before) if comparison.before else "",
        "query": _query(comparison.after),
        # No chat takes more than a page of it.
        "markdown": "" if page.has_other_pages() else changelog_markdown(changelog),
        "markdown_path": _markdown_path(comparison),
    }


def _offers_draft_as_default(request: HttpRequest, game: str) -> bool:
    return is_designer(request.user) and draft_can_be_default(game)


def _query(release: ReleaseSummary) -> str:
    return release_query(release.game, release.name)


def _markdown_path(comparison: Comparison) -> str:
    before, after = comparison.before, comparison.after
    params = {"game": after.game, "from": before.name if before else "", "format": "markdown"}
    return f"{reverse('api-release-changes', args=[after.name])}?{urlencode(params)}"
