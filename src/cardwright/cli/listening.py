"""The socket that `serve` listens on, and the addresses at which it can be reached."""

import errno
import socket
from ipaddress import IPv4Address

import ifaddr

from cardwright.cli.problems import Problem

DEFAULT_PORT = 8000
_PORTS_TRIED = 100
_EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Containers' and virtual machines' networks, which no other device is on.
_INTERNAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "bridge", "Hyper-V")


def listen(host: str, port: int | None) -> socket.socket:
    if not host.strip():
        # To the operating system, no address means every interface.
        raise Problem("--host needs an address, such as 127.0.0.1")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED) if port is None else [port]
    for candidate in ports:
        try:
            return socket.create_server((host, candidate), family=family)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise Problem(f"cannot listen on {host}:{candidate}: {error.strerror}") from None
        except (TypeError, UnicodeError):
            raise Problem(f"cannot listen on {host}: that is not an address") from None
    raise Problem(f"port {ports[0]} is already in use; choose another with --port")


def address_here(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return _url(_EVERY_INTERFACE.get(host, host), port)


def address_for_nodes(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return _url(socket.gethostname() if host in _EVERY_INTERFACE else host, port)


def addresses_for_friends(listener: socket.socket) -> list[str]:
    """If it listens on every interface; the likeliest to be the home network's comes first."""
    host, port = listener.getsockname()[:2]
    if host != "0.0.0.0":
        return [_url(f"{socket.gethostname().partition('.')[0]}.local", port)] * (host == "::")
    own = [
        IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.startswith(_INTERNAL_ADAPTERS)
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    usable = [each for each in own if not (each.is_loopback or each.is_link_local)]
    usable.sort(key=lambda each: (not str(each).startswith("192.168."), not each.is_private))
    return [_url(str(each), port) for each in usable]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
