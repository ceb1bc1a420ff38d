"""A user's own pages: API tokens and the password."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from animalia_site.accounts.attempts import is_valid_in_turn
from animalia_site.accounts.forms import PasswordChangeForm, TokenForm
from animalia_site.accounts.models import User
from animalia_site.accounts.views.common import form_page, posted, signed_in
from cards.web.rates import rate_limit
from engine.core.errors import InputError


@form_page
@signed_in
def account(request: HttpRequest, user: User) -> HttpResponse:
    """A new token is shown by the answer itself: a redirect would have to store it on the way."""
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
    if not is_valid_in_turn(form):
        return render(request, "accounts/password.html", {"form": form})
    # Saving the whole row could undo a change of role that came in the meantime.
    form.save(commit=False).save(update_fields=["password"])
    auth.update_session_auth_hash(request, user)
    messages.success(request, "Your password is changed, and other browsers are signed out.")
    return redirect("account")
