"""Where the server listens."""

import errno
import ipaddress
import socket
from dataclasses import dataclass

import ifaddr

from engine.core.errors import InputError


@dataclass(frozen=True)
class Address:
    ip: ipaddress.IPv4Address | ipaddress.IPv6Address
    port: int

    @property
    def local_host(self) -> str:
        """How this machine reaches the server."""
        if not self.ip.is_unspecified:
            return str(self.ip)
        return "127.0.0.1" if self.ip.version == 4 else "::1"

    @property
    def url(self) -> str:
        host = self.local_host if self.ip.version == 4 else f"[{self.local_host}]"
        return f"http://{host}:{self.port}/"

    @property
    def is_open_to_all(self) -> bool:
        return self.ip.is_unspecified and self.ip.version == 4

    def network_urls(self) -> dict[str, str]:
        """How other machines reach a server that is open to all, with each adapter's name."""
        return {
            f"http://{own.ip}:{self.port}/": adapter.nice_name
            for adapter in ifaddr.get_adapters()
            for own in adapter.ips
            if isinstance(own.ip, str) and not ipaddress.ip_address(own.ip).is_loopback
        }

    def is_listening(self) -> bool:
        try:
            socket.create_connection((self.local_host, self.port), timeout=1).close()
        except OSError:
            return False
        return True


def free_address(host: str, port: int) -> Address:
    """Tries the address first, because granian would share a busy port without a word."""
    if not 0 <= port <= 65_535:
        raise InputError("unusable_address", f"A port is a number from 0 to 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            ip, chosen_port = probe.getsockname()[:2]
    except (OSError, TypeError) as error:
        raise _refusal(host, port, error) from error
    return Address(ipaddress.ip_address(ip), chosen_port)


def _refusal(host: str, port: int, error: Exception) -> InputError:
    if getattr(error, "errno", None) == errno.EADDRINUSE:
        return InputError("port_in_use", f"Port {port} is in use. Choose another with --port.")
    cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
    return InputError("unusable_address", f"Cannot listen on {host}, port {port}: {cause}.")
