"""Where a request comes from, as rate limits and logs see it."""

from ipaddress import IPv4Address, IPv6Address, ip_address

from django.conf import settings
from django.http import HttpRequest


def address_of(request: HttpRequest) -> IPv4Address | IPv6Address | None:
    """Return the client's IP address.

    Each of our proxies appends its caller to X-Forwarded-For. The rest of it could be forged.
    """
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")
    is_proxied = 0 < settings.PROXIES <= len(forwarded)
    vouched_for = _parsed(forwarded[-settings.PROXIES]) if is_proxied else None
    return vouched_for or _parsed(request.META.get("REMOTE_ADDR", ""))


def network_of(request: HttpRequest) -> str | None:
    """Return the address to count a client under. For IPv6 that is its whole /64."""
    address = address_of(request)
    if isinstance(address, IPv6Address):
        address = IPv6Address(int(address) >> 64 << 64)
    return str(address) if address else None


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        # What follows a % is a zone, and may be any text.
        address = ip_address(text.strip().partition("%")[0])
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
