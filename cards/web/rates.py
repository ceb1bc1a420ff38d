"""Puts a view under one of the hourly allowances. `animalia_site.rates` counts the requests."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVar

from engine.core.errors import InputError

Allowance = Literal[
    "sign_ups",
    "sign_ins",
    "simulations",
    "tables",
    "paper_games",
    "saves",
    "downloads",
    "impact_listings",
    "previews",
]

View = TypeVar("View", bound=Callable[..., object])


class ThrottledError(InputError):
    """The same request will do in so many `seconds`."""

    def __init__(self, code: str, message: str, seconds: int) -> None:
        super().__init__(code, message)
        self.seconds = seconds


class RateScope(NamedTuple):
    allowance: Allowance
    is_counted_by_view: bool


def rate_limit(
    allowance: Allowance, method: str = "", *, counted_by_view: bool = False
) -> Callable[[View], View]:
    """Count a view's requests with this method, or with any, against an allowance.

    A form that should cost nothing until it is valid sets `counted_by_view`. Its view is then
    passed a function `admit`, which counts the request or raises.
    """

    def mark(view: View) -> View:
        scopes = getattr(view, "rate_scopes", {}) | {method: RateScope(allowance, counted_by_view)}
        view.rate_scopes = scopes  # type: ignore[attr-defined]
        return view

    return mark


def rate_scope(view: object, method: str) -> RateScope | None:
    """Return the scope that a view function, class or instance gives this method."""
    scopes: dict[str, RateScope] = getattr(view, "rate_scopes", {})
    return scopes.get("GET" if method == "HEAD" else method) or scopes.get("")
