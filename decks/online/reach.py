"""Judges who can fetch an export's pictures, from the site's address alone."""

import ipaddress
from dataclasses import dataclass
from typing import Literal, Self
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse

from cards.web.addresses import absolute_url
from cards.web.downloads import attachment

Reach = Literal["loopback", "private", "public"]

REACH_HEADER = "Animalia-Picture-Reach"
# Where `animalia serve` listens unless it is told otherwise.
USUAL_ORIGIN = "http://127.0.0.1:8000"
_PRIVATE_ENDINGS = (".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal")
_REMEDY = "Set ANIMALIA_PUBLIC_URL to an address that every player can reach, and export again."
_WARNINGS: dict[Reach, str] = {
    "loopback": "{} works only on the computer that runs the site, so other players will see "
    f"blank cards. {_REMEDY}",
    "private": "{} is a private address, so players outside that network will see blank cards. "
    + _REMEDY,
}


@dataclass(frozen=True)
class PictureHost:
    origin: str

    @classmethod
    def of(cls, request: HttpRequest | None) -> Self:
        """Use the public address, or else the request's, or else the usual one."""
        return cls(absolute_url(request, "/").removesuffix("/") or USUAL_ORIGIN)

    def url(self, path: str) -> str:
        return self.origin + path

    @property
    def reach(self) -> Reach:
        name = (urlsplit(self.origin).hostname or "").rstrip(".")
        try:
            ip = ipaddress.ip_address(name)
        except ValueError:
            if name.rpartition(".")[2] == "localhost":
                return "loopback"
            return "private" if "." not in name or name.endswith(_PRIVATE_ENDINGS) else "public"
        ip = getattr(ip, "ipv4_mapped", None) or ip
        if ip.is_loopback or ip.is_unspecified:
            return "loopback"
        return "public" if ip.is_global else "private"

    @property
    def explanation(self) -> str:
        return (
            f"The file holds no pictures. Each player's computer fetches them from {self.origin}, "
            "so the site must be running and every player must be able to reach that address."
        )

    @property
    def warning(self) -> str:
        return _WARNINGS.get(self.reach, "").format(self.origin)


def download(
    content: bytes, filename: str, media_type: str, host: PictureHost | None
) -> HttpResponse:
    """Return a file as an attachment. `host` is that of its pictures, if it points at any."""
    return attachment(content, filename, media_type, {REACH_HEADER: host.reach} if host else {})
