"""The forms of the account pages."""

from typing import Any

from django import forms
from django.contrib import auth
from django.contrib.auth import forms as auth_forms
from django.http import HttpRequest

from animalia_site.accounts.models import GRANTED_ROLES, LABEL_LENGTH, User
from animalia_site.accounts.people import free_name
from engine.core.errors import InputError


class NewUserForm(auth_forms.BaseUserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": auth_forms.UsernameField}
        help_texts = {"username": "Shown on the decks that you share. Letters, digits and @.+-_"}

    def clean_username(self) -> str:
        try:
            return free_name(self.cleaned_data["username"])
        except InputError as error:
            raise forms.ValidationError(error.message) from error


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = auth_forms.AuthenticationForm.error_messages | {
        "invalid_login": "The name or the password is wrong, or the account is deactivated."
    }


class PasswordChangeForm(auth_forms.PasswordChangeForm):
    """Changes a password.

    A wrong old password counts as a failed sign-in, or an open browser could guess it.
    """

    def __init__(self, request: HttpRequest, user: User, data: Any) -> None:
        super().__init__(user, data)
        self.request = request

    def clean_old_password(self) -> str:
        password: str = self.cleaned_data["old_password"]
        if not auth.authenticate(self.request, username=self.user.username, password=password):
            raise forms.ValidationError("This is not your current password.")
        return password


class TokenForm(forms.Form):
    name = forms.CharField(
        label="Token name",
        max_length=LABEL_LENGTH,
        help_text="What will use it, such as “Discord bot”.",
    )


class RoleForm(forms.Form):
    role = forms.ChoiceField(choices=GRANTED_ROLES)


class InvitationForm(RoleForm):
    note = forms.CharField(label="Who it is for", max_length=LABEL_LENGTH, required=False)

    field_order = ["note", "role"]
