"""A visitor's own pages: signing in and up, one-time links, tokens and the password."""

from collections.abc import Callable

from django.contrib import auth, messages
from django.contrib.auth.forms import SetPasswordForm
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from animalia_site.accounts import links
from animalia_site.accounts.forms import NewUserForm, PasswordChangeForm, SignInForm, TokenForm
from animalia_site.accounts.lockout import forget_failures, is_valid_one_at_a_time
from animalia_site.accounts.models import User
from animalia_site.accounts.people import add_user
from animalia_site.accounts.view_helpers import form_page, next_path, posted, sign_in_as, signed_in
from cards.web.rates import rate_limit
from engine.core.errors import InputError


@rate_limit("sign_ins", "POST")
@form_page
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request, posted(request))
    if is_valid_one_at_a_time(form):
        sign_in_as(request, form.get_user())
        return HttpResponseRedirect(next_path(request) or reverse("home"))
    context = {
        "form": form,
        "next": next_path(request),
        "has_owner": links.has_owner(),
        "is_open": links.is_sign_up_open(),
    }
    return render(request, "accounts/sign_in.html", context)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:  # A guest's decks would go with the session.
        auth.logout(request)
    messages.success(request, "You are signed out.")
    return redirect("home")


@rate_limit("sign_ups", counted_by_view=True)
@form_page
def sign_up(request: HttpRequest, admit: Callable[[], None]) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("account")
    if not links.is_sign_up_open():
        return render(request, "accounts/closed.html", status=403)
    form = NewUserForm(posted(request))
    if form.is_valid():
        try:
            admit()
            return _welcome(request, add_user(form.save(commit=False)))
        except InputError as error:
            form.add_error(None, error.message)
    return render(request, "accounts/sign_up.html", {"form": form, "next": next_path(request)})


@form_page
def accept_invitation(request: HttpRequest, key: str) -> HttpResponse:
    invitation = links.find_invitation(key)
    form = NewUserForm(posted(request))
    if form.is_valid():
        return _welcome(request, links.accept_invitation(invitation, form.save(commit=False)))
    return render(request, "accounts/sign_up.html", {"form": form, "invitation": invitation})


@form_page
def claim_site(request: HttpRequest, key: str) -> HttpResponse:
    links.check_claim(key)
    if isinstance(request.user, User) and "mine" in request.POST:
        links.make_owner(request.user)
        return redirect("design-home")
    form = NewUserForm(posted(request))
    if not form.is_valid():
        return render(request, "accounts/owner.html", {"form": form})
    sign_in_as(request, links.add_owner(form.save(commit=False)))
    return redirect("design-home")


@form_page
def reset_password(request: HttpRequest, pk: int, key: str) -> HttpResponse:
    user = links.user_of_link(pk, key)
    form = SetPasswordForm(user, posted(request))
    if not form.is_valid():
        return render(request, "accounts/reset.html", {"form": form, "person": user})
    form.save(commit=False).save(update_fields=["password"])
    forget_failures(user)
    sign_in_as(request, user)
    messages.success(request, "Your new password is set.")
    return redirect("account")


def _welcome(request: HttpRequest, user: User) -> HttpResponse:
    messages.success(request, f"Welcome, {user.username}.")
    sign_in_as(request, user)
    return HttpResponseRedirect(next_path(request) or reverse("deck-list"))


@form_page
@signed_in
def account(request: HttpRequest, user: User) -> HttpResponse:
    """Show the account page, and make a token.

    The answer shows the new token itself, because a redirect would have to store it on the way.
    """
    form, secret = TokenForm(posted(request)), ""
    if form.is_valid():
        try:
            secret, form = user.issue_token(form.cleaned_data["name"]), TokenForm()
        except InputError as error:
            form.add_error("name", error.message)
    context = {"form": form, "secret": secret, "tokens": user.tokens.all()}
    return render(request, "accounts/account.html", context)


@require_POST
@signed_in
def revoke_token(request: HttpRequest, user: User) -> HttpResponse:
    name = request.POST.get("name", "")
    user.revoke_token(name)
    messages.success(request, f"The token “{name}” is revoked.")
    return redirect("account")


@rate_limit("sign_ins", "POST")
@form_page
@signed_in
def change_password(request: HttpRequest, user: User) -> HttpResponse:
    form = PasswordChangeForm(request, user, posted(request))
    if not is_valid_one_at_a_time(form):
        return render(request, "accounts/password.html", {"form": form})
    # Saving the whole row could undo a change of role that came in the meantime.
    form.save(commit=False).save(update_fields=["password"])
    auth.update_session_auth_hash(request, user)
    messages.success(request, "Your password is changed, and other browsers are signed out.")
    return redirect("account")
