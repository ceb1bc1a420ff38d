"""What every page's header needs."""

from urllib.parse import urlencode

from django.http import HttpRequest


def navigation(request: HttpRequest) -> dict[str, str]:
    """`scope` is "" or a query string that keeps the chosen game and release on a link."""
    chosen = {key: value for key in ("game", "release") if (value := request.GET.get(key))}
    section, is_read = request.path.split("/")[1], request.method == "GET"
    return {
        "scope": f"?{urlencode(chosen)}" if chosen else "",
        "section": section,
        # An account page may be a one-time link, and the answer to a form has no address.
        "way_back": request.get_full_path() if is_read and section != "accounts" else "",
    }
