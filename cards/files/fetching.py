"""Downloads an address over HTTPS, from the owner's hosts and within the size and time limits.

The client is asynchronous because only that can be stopped at a deadline, whatever it waits for.
"""

import asyncio
import gzip
import io
import os
import re
import ssl
import zlib
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from urllib.request import getproxies, proxy_bypass

import aiohttp
from django.conf import settings
from yarl import URL

from cards.files.reading.limits import check_size
from cards.files.reading.rows import shown
from engine.core.errors import InputError

MAX_REDIRECTS = 10
_REDIRECTS = (301, 302, 303, 307, 308)
_UPLOAD = "download the file and upload it"


class Reply(NamedTuple):
    """The last answer. Only status 200 has a body, and being sent to sign in counts as 401."""

    status: int
    filename: str = ""
    data: bytes = b""


def fetch(address: str) -> Reply:
    seconds = settings.LIMITS.link_seconds
    runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
    try:
        # Closing the runner itself would wait past the deadline for a stalled name lookup.
        with closing(runner.get_loop()):
            return runner.run(asyncio.wait_for(_follow(address), seconds))
    except TimeoutError:
        message = f"The link did not deliver its file in {seconds} s. Try again, or {_UPLOAD}."
        raise InputError("link_timeout", message, limit=seconds) from None
    except aiohttp.ClientConnectorCertificateError as error:
        message = (
            f"The certificate of {error.host} is not trusted, so nothing was fetched. "
            f"Ask the site's owner to check SSL_CERT_FILE, or {_UPLOAD}."
        )
        raise InputError("link_untrusted", message) from None
    except aiohttp.ClientConnectorError as error:
        message = (
            f"This site cannot reach {error.host}. Check its internet connection, or {_UPLOAD}."
        )
        raise InputError("link_unreachable", message) from None
    except (aiohttp.ClientError, OSError, EOFError, zlib.error):
        message = f"The download broke off, or was damaged. Try again, or {_UPLOAD}."
        raise InputError("link_failed", message) from None


async def _follow(address: str) -> Reply:
    url = _parsed(address)
    _check_address(url, "The link is")
    async with _client() as client:
        for _ in range(MAX_REDIRECTS + 1):
            async with client.get(url, allow_redirects=False, proxy=_proxy(url)) as response:
                if response.status not in _REDIRECTS or "Location" not in response.headers:
                    return await _read(response)
                url = _parsed(response.headers["Location"], base=url)
            if url.raw_host == "accounts.google.com" or url.name == "ServiceLogin":
                return Reply(401)
            _check_address(url, "The link redirects to an address that is")
    message = f"The link redirects more than {MAX_REDIRECTS} times. Check it in a browser."
    raise InputError("link_failed", message, limit=MAX_REDIRECTS)


def _parsed(address: str, base: URL | None = None) -> URL:
    """Parse an address once, so that what is checked is what is fetched."""
    try:
        # A signed address stops working if its escapes are rewritten.
        url = URL(address, encoded=bool(re.fullmatch("[!-~]+", address)))
        url = base.join(url) if base else url
        # Reading the host parses it. Another scheme needs none, and is refused by name later.
        if (url.raw_host and url.port) or url.scheme != "https":
            return url
    except ValueError:
        pass
    cause = "redirects to a damaged address" if base else "is damaged"
    raise InputError("bad_link", f"The link {cause}. Check it in a browser, and copy it again.")


def _check_address(url: URL, subject: str) -> None:
    if url.scheme != "https":
        message = f"{subject} not HTTPS. Use a link that stays on https://, or {_UPLOAD}."
        raise InputError("link_not_https", message)
    if "@" in url.raw_authority:
        message = f"{subject} written with a user name or password. Use a link that needs neither."
        raise InputError("bad_link", message)
    host = (url.host_subcomponent or "").lower() + ("" if url.port == 443 else f":{url.port}")
    if not any(_matches(listed, host) for listed in settings.LINK_HOSTS):
        message = (
            f"{subject} on {shown(host)}, which this site does not fetch from. "
            f"Ask the site's owner to add it to ANIMALIA_LINK_HOSTS, or {_UPLOAD}."
        )
        raise InputError("link_host_not_allowed", message, host=shown(host))


def _matches(listed: str, host: str) -> bool:
    """A star stands for one label, since anyone's rented server has a deeper name at Google."""
    return bool(re.fullmatch(re.escape(listed).replace(r"\*", "[a-z0-9-]{1,63}"), host))


def _client() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(ssl=_trusted_certificates()),
        timeout=aiohttp.ClientTimeout(),
        headers={"Accept-Encoding": "gzip"},
        # The client would unpack half a gzip stream without complaint, and rows would go missing.
        auto_decompress=False,
    )


def _trusted_certificates() -> ssl.SSLContext:
    # OpenSSL itself reads SSL_CERT_FILE and SSL_CERT_DIR.
    context = ssl.create_default_context()
    for variable in ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"):
        if (bundle := Path(os.environ.get(variable, ""))).is_file():
            context.load_verify_locations(bundle)
    return context


def _proxy(url: URL) -> str | None:
    """Return what HTTPS_PROXY and NO_PROXY choose."""
    # The client's own `trust_env` would also send the passwords in the owner's .netrc.
    proxy = getproxies().get("https")
    if not proxy or proxy_bypass(url.raw_host or ""):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


async def _read(response: aiohttp.ClientResponse) -> Reply:
    if response.status != 200:
        return Reply(response.status)
    check_size(response.content_length or 0)
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        check_size(len(body))
    data = _unpacked(bytes(body), response.headers.get("Content-Encoding", "").lower())
    disposition = response.content_disposition
    return Reply(200, (disposition and disposition.filename) or "", data)


def _unpacked(body: bytes, encoding: str) -> bytes:
    if encoding in ("", "identity"):
        return body
    # Only gzip was asked for, and anything else fails as a damaged download.
    with gzip.open(io.BytesIO(body)) as packed:
        data = packed.read(settings.LIMITS.card_file_bytes + 1)
    check_size(len(data))
    return data
