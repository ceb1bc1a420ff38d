"""What `animalia serve` says before it starts any process."""

import socket
from io import StringIO
from ipaddress import ip_address

import ifaddr
import pytest
from django.core.management import call_command

from animalia_site.management.commands import serve as command
from animalia_site.operations.serving.server import Address
from engine.core.errors import InputError


@pytest.fixture
def serve(db, monkeypatch):
    monkeypatch.setattr(command, "open_queue", lambda: None)
    monkeypatch.setattr(command.connections, "close_all", lambda: None)
    monkeypatch.setattr(command, "serve", lambda address, on_ready, **_: on_ready())

    def output(*arguments):
        call_command("serve", *arguments, stdout=(printed := StringIO()))
        return printed.getvalue()

    return output


def adapter(name, *addresses):
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name) for address in addresses])


def test_a_lan_evening_is_told_the_address_for_phones(serve, monkeypatch):
    adapters = [adapter("lo", "127.0.0.1"), adapter("wlan0", "192.0.2.7", ("fe80::1", 0, 2))]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(command, "free_address", lambda host, port: Address(ip_address(host), port))
    for_phones = [line for line in serve("--lan").splitlines() if "Phones" in line]
    assert for_phones == ["Phones and laptops on this network (wlan0) open http://192.0.2.7:8000/"]
    assert "Phones" not in serve()
    adapters.pop()
    assert "on no network" in serve("--lan")


def test_a_lan_would_let_phones_pass_for_the_proxy(serve, settings):
    settings.PROXIES = 1
    with pytest.raises(InputError, match="ANIMALIA_PROXIES"):
        serve("--lan")


def test_a_port_in_use_is_reported(serve):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as other:
        port = other.getsockname()[1]
        with pytest.raises(InputError, match=f"Port {port} is in use"):
            serve("--port", str(port))


@pytest.mark.parametrize("option", ["--processes=0", "--processes=65", "--workers=-1"])
def test_an_impossible_number_of_processes_is_refused(serve, option):
    with pytest.raises(InputError, match=option.partition("=")[0]):
        serve(option)
