"""The designer's pages for publishing the draft and choosing the default."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from cards.faces.proofs import proof_of
from cards.models import DRAFT
from cards.pools.lookup import list_releases, open_release
from cards.releases import publishing
from cards.releases.changelog import Changelog
from cards.releases.comparison import compare_releases
from cards.releases.publishing import NOTES_LENGTH, Publication
from cards.releases.views import changes_context
from cards.web.access import designer_required
from cards.web.addresses import game_query
from engine.core.errors import ConflictError, InputError

_FIELD_AT_FAULT = {"bad_release_name": "name", "release_exists": "name", "bad_notes": "notes"}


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
    context = _preview(request) | {"form": form}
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
        message += f" Compared with {former.name}: {Changelog(comparison).summary}"
    messages.success(request, message)
    return redirect(reverse("release-list") + game_query(release.game))


def _publish(request: HttpRequest, publication: Publication) -> HttpResponse:
    release = publishing.publish(request.GET.get("game"), publication, request.user)
    role = " and is now the default" if release.is_default else ""
    messages.success(request, f"Release {release.name} is published{role}.")
    return redirect(reverse("release-detail", args=[release.name]) + game_query(release.game))


def _preview(request: HttpRequest) -> dict[str, Any]:
    """The fingerprint is of the very draft that the page shows, also after a refusal."""
    releases = list_releases(request.GET.get("game"))
    comparison = compare_releases(releases, DRAFT)
    draft = comparison.after
    return changes_context(request, comparison) | {
        "fingerprint": publishing.fingerprint(draft),
        "default": next(release for release in releases if release.is_default),
        "needs_baseline": publishing.needs_baseline(draft.game),
        "starter_warnings": publishing.starter_warnings(comparison.opened_after),
        "name_warnings": list(publishing.name_warnings(comparison.opened_after.pool)),
        "proof": proof_of(comparison.opened_after),
        "reconstructions": [starter for starter in draft.starters.values() if starter.shipped],
    }
