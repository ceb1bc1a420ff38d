"""The pages that list, show, compare and publish releases."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.faces.proofs import proof_of
from cards.models import DRAFT
from cards.pools.lookup import (
    ReleaseSummary,
    list_releases,
    open_release,
    release_for,
    release_named,
)
from cards.releases import publishing
from cards.releases.changelog import changelog_markdown
from cards.releases.comparison import Comparison, compare_releases, previous_release
from cards.releases.publishing import NOTES_LENGTH, Publication
from cards.web.access import designer_required, is_designer
from cards.web.addresses import game_query, release_query
from cards.web.paging import page_to_show
from engine.core.errors import ConflictError, InputError

ENTRIES_A_PAGE = 200
RELEASES_A_PAGE = 10
_FIELD_AT_FAULT = {"bad_release_name": "name", "release_exists": "name", "bad_notes": "notes"}


@require_safe
def release_list(request: HttpRequest) -> HttpResponse:
    releases = list_releases(release_for(request).game)
    published = [release for release in releases if not release.is_draft]
    page = page_to_show(request, published, RELEASES_A_PAGE)
    # The draft is on the first page, since it is newer than any release.
    shown = [*page, *(releases[len(published) :] if page.number == 1 else ())]
    context = {
        "page": page,
        "rows": [(release, _query(release)) for release in shown],
        "releases": releases,
        "comparison": Comparison(previous_release(releases[0], releases), releases[0]),
        "draft_can_be_default": _offers_draft_as_default(request, releases[0].game),
    }
    return render(request, "releases/list.html", context)


@require_safe
def release_detail(request: HttpRequest, name: str) -> HttpResponse:
    comparison = compare_releases(list_releases(request.GET.get("game")), name)
    context = _changelog_context(request, comparison) | {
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
    context = _changelog_context(request, comparison) | {"releases": releases}
    return render(request, "releases/changes.html", context)


def _changelog_context(request: HttpRequest, comparison: Comparison) -> dict[str, Any]:
    """Return what `releases/changelog.html` needs."""
    page = page_to_show(request, comparison.entries, ENTRIES_A_PAGE)
    before, after = comparison.before, comparison.after
    params = {"game": after.game, "from": before.name if before else "", "format": "markdown"}
    return {
        "comparison": comparison,
        "page": page,
        "before_query": _query(before) if before else "",
        "query": _query(after),
        # No chat takes more than a page of it.
        "markdown": "" if page.has_other_pages() else changelog_markdown(comparison),
        "markdown_path": f"{reverse('api-release-changes', args=[after.name])}?{urlencode(params)}",
    }


def _offers_draft_as_default(request: HttpRequest, game: str) -> bool:
    return is_designer(request.user) and publishing.draft_can_be_default(game)


def _query(release: ReleaseSummary) -> str:
    return release_query(release.game, release.name)


class PublishForm(forms.Form):
    name = forms.CharField(max_length=64, help_text="Such as 0.57. It cannot be changed later.")
    notes = forms.CharField(
        required=False,
        widget=forms.Textarea({"rows": 5, "maxlength": NOTES_LENGTH}),
        help_text="What players should know. They head the changelog.",
    )
    default = forms.BooleanField(required=False, initial=True)
    baseline = forms.BooleanField(required=False, initial=True)
    fingerprint = forms.CharField(error_messages={"required": "Review the changes first."})
    seen_default = forms.CharField(required=False)


@designer_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def publish_page(request: HttpRequest) -> HttpResponse:
    form = PublishForm(request.POST if request.method == "POST" else None)
    status = 400 if form.is_bound else 200
    if form.is_valid():
        try:
            return _publish(request, Publication(**form.cleaned_data))
        except InputError as error:
            form.add_error(_FIELD_AT_FAULT.get(error.code), error.message)
            status = 409 if isinstance(error, ConflictError) else 400
    context = _publish_context(request) | {"form": form}
    return render(request, "releases/publish.html", context, status=status)


@designer_required
@require_POST
def make_default(request: HttpRequest, name: str) -> HttpResponse:
    former = open_release(request.GET.get("game"))
    release = publishing.choose_default(former.game, name)
    subject = "The draft" if release.is_draft else f"Release {release.name}"
    message = f"{subject} is now the default."
    if former.name != release.name:
        comparison = compare_releases(list_releases(release.game), release.name, former.name)
        message += f" Compared with {former.name}: {comparison.summary}"
    messages.success(request, message)
    return redirect(reverse("release-list") + game_query(release.game))


def _publish(request: HttpRequest, publication: Publication) -> HttpResponse:
    release = publishing.publish(request.GET.get("game"), publication, request.user)
    role = " and is now the default" if release.is_default else ""
    messages.success(request, f"Release {release.name} is published{role}.")
    return redirect(reverse("release-detail", args=[release.name]) + game_query(release.game))


def _publish_context(request: HttpRequest) -> dict[str, Any]:
    """Return the preview. Its fingerprint is of the draft that it shows, even after a refusal."""
    releases = list_releases(request.GET.get("game"))
    comparison = compare_releases(releases, DRAFT)
    draft = comparison.after
    return _changelog_context(request, comparison) | {
        "fingerprint": publishing.fingerprint(draft),
        "default": next(release for release in releases if release.is_default),
        "needs_baseline": publishing.needs_baseline(draft.game),
        "starter_warnings": publishing.starter_warnings(comparison.opened_after),
        "card_warnings": publishing.card_warnings(comparison.opened_after.pool),
        "proof": proof_of(comparison.opened_after),
        "reconstructions": [starter for starter in draft.starters.values() if starter.shipped],
    }
