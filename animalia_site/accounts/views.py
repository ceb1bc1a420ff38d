from typing import Any

from django.contrib import auth, messages
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.views import LoginView
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from animalia_site.accounts import ownership
from animalia_site.accounts.models import User
from decks.viewers import GUEST_KEY


class OwnerForm(UserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ["username"]


class SignIn(LoginView):
    template_name = "accounts/sign_in.html"
    next_page = "home"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**kwargs) | {"has_owner": ownership.has_owner()}


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    # Decks made as a guest belong to the browser, and would be lost with its session.
    guest = request.session.get(GUEST_KEY)
    auth.logout(request)
    if guest:
        request.session[GUEST_KEY] = guest
    messages.success(request, "You are signed out.")
    return redirect("home")


@sensitive_post_parameters()
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def claim_site(request: HttpRequest, key: str) -> HttpResponse:
    ownership.check_claim(key)
    form = OwnerForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/owner.html", {"form": form})
    form.instance.role = User.Role.OWNER
    try:
        with transaction.atomic():
            owner = form.save()
    except IntegrityError as error:
        raise ownership.already_owned() from error
    auth.login(request, owner)
    return redirect("design-home")
