"""Validates what a request sends: a page's form, or the JSON body of an API request."""

from collections.abc import Collection, Mapping
from typing import Any

from django import forms
from rest_framework import serializers as s
from rest_framework.request import Request

from engine.core.errors import InputError


class CheckedForm(forms.Form):
    """A form that raises its faults as one `InputError`."""

    def checked(self) -> dict[str, Any]:
        if not self.is_valid():
            faults = (f"{self[field].label}: {texts[0]}" for field, texts in self.errors.items())
            raise InputError("invalid_request", " ".join(faults))
        return self.cleaned_data


class Body(s.Serializer[Any]):
    # A misspelt field is refused, or the caller would take an ignored wish for a granted one.

    ignored: Collection[str] = ()

    def to_internal_value(self, data: Any) -> Any:
        known = {*self.fields, *self.ignored}
        if isinstance(data, Mapping) and (unknown := sorted(data.keys() - known)):
            message = f"There is no such field. Use {', '.join(self.fields)}."
            raise s.ValidationError({unknown[0]: [message]})
        return super().to_internal_value(data)


class ReleaseNameField(s.CharField):
    def to_internal_value(self, data: Any) -> str:
        # As a JSON number, 0.60 would arrive as 0.6.
        if not isinstance(data, str):
            raise s.ValidationError("Write the name in quotes.")
        return super().to_internal_value(data)


def read_body(request: Request, shape: type[Body]) -> dict[str, Any]:
    return checked(shape(data=request.data))


def checked(serializer: s.Serializer[Any]) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
