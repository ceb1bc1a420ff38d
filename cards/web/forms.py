"""Validates a page's form."""

from typing import Any

from django import forms

from engine.core.errors import InputError


class CheckedForm(forms.Form):
    """A form that raises its faults as one `InputError`."""

    def checked(self) -> dict[str, Any]:
        if not self.is_valid():
            faults = (f"{self[field].label}: {texts[0]}" for field, texts in self.errors.items())
            raise InputError("invalid_request", " ".join(faults))
        return self.cleaned_data
