"""What every page's header needs."""

from urllib.parse import urlencode

from django.http import HttpRequest


def navigation(request: HttpRequest) -> dict[str, str]:
    """`scope` is "" or a query string that keeps the chosen game and release on a link."""
    chosen = {key: value for key in ("game", "release") if (value := request.GET.get(key))}
    return {
        "scope": f"?{urlencode(chosen)}" if chosen else "",
        "section": request.path.split("/")[1],
    }
