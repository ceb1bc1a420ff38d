"""The owner's pages: users, invitations and the site's settings."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from animalia_site.accounts import links, people
from animalia_site.accounts.draft_readers import set_draft_readers
from animalia_site.accounts.forms import InvitationForm, RoleForm
from animalia_site.accounts.models import DraftReaders, SitePolicy, User
from animalia_site.accounts.names import name_key
from animalia_site.accounts.view_helpers import form_page, owner_only, posted
from cards.web.addresses import absolute_url
from cards.web.paging import page_to_show
from engine.core.errors import InputError

PEOPLE_A_PAGE = 50


@form_page
@owner_only
def everyone(request: HttpRequest, owner: User) -> HttpResponse:
    form, link = InvitationForm(posted(request)), ""
    if form.is_valid():
        link, form = absolute_url(request, links.invite(**form.cleaned_data)), InvitationForm()
    query = "".join(filter(str.isprintable, request.GET.get("q", ""))).strip()
    found = User.objects.filter(name_key__contains=name_key(query)).order_by("name_key")
    context = {
        "query": query,
        "page": page_to_show(request, found, PEOPLE_A_PAGE),
        "policy": SitePolicy.current(),
        "reader_choices": DraftReaders.choices,
        "invitations": links.open_invitations(),
        "form": form,
        "link": link,
    }
    return render(request, "accounts/people.html", context)


@require_POST
@owner_only
def switch_sign_up(request: HttpRequest, owner: User) -> HttpResponse:
    state = request.POST.get("state")
    if state not in ("open", "closed"):
        raise InputError("invalid_request", "Sign-up is either open or closed.")
    links.set_sign_up_open(state == "open")
    messages.success(request, f"Sign-up is now {state}.")
    return redirect("people")


@require_POST
@owner_only
def choose_draft_readers(request: HttpRequest, owner: User) -> HttpResponse:
    readers = request.POST.get("readers", "")
    if readers not in DraftReaders.values:
        raise InputError("invalid_request", "Choose designers, members or everyone.")
    set_draft_readers(readers)
    messages.success(request, f"The draft is now open to {DraftReaders(readers).label.lower()}.")
    return redirect("people")


@require_POST
@owner_only
def withdraw_invitation(request: HttpRequest, owner: User, pk: int) -> HttpResponse:
    links.withdraw_invitation(pk)
    messages.success(request, "The invitation is withdrawn.")
    return redirect("people")


@form_page
@owner_only
def one_person(request: HttpRequest, owner: User, pk: int) -> HttpResponse:
    person = get_object_or_404(User, pk=pk)
    if person == owner:
        return redirect("account")
    context = {"person": person, "form": RoleForm(initial={"role": person.role})}
    if request.POST.get("action") == "reset":
        context["link"] = absolute_url(request, links.reset_path(person))
    elif request.method == "POST":
        messages.success(request, _act(request, owner, person))
        return redirect("account" if request.POST["action"] == "hand-over" else "people")
    return render(request, "accounts/person.html", context)


def _act(request: HttpRequest, owner: User, person: User) -> str:
    """Do what the pressed button says, and return the message to show."""
    match request.POST.get("action"):
        case "role" if (form := RoleForm(request.POST)).is_valid():
            people.set_role(person, form.cleaned_data["role"])
            return f"{person.username} is now a {person.role}."
        case "deactivate" | "reactivate" as action:
            people.set_active(person, action == "reactivate")
            return f"{person.username} is {action}d."
        case "hand-over":
            people.hand_over(owner, person)
            return f"{person.username} now owns the site, and you are a designer."
    raise InputError("invalid_request", "The form names no change that can be made.")
