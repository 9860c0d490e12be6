"""The sockets that a server listens on, and the addresses at which people can open it."""

import errno
import os
import re
import socket
from ipaddress import ip_address
from typing import Any

import psutil

from api.process.errors import CommandError


def port_from_environment() -> int:
    """Return the `PORT` that a hosting platform sets, or else 8000."""
    text = os.environ.get("PORT", "").strip() or "8000"
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) > 65535:
        raise CommandError(f"PORT must be a number from 0 to 65,535, not {text!r}.")
    return int(text)


def bind(host: str, port: int) -> list[socket.socket]:
    """Return a bound socket for each address of the host. `::` takes IPv4 too."""
    sockets: list[socket.socket] = []
    try:
        found = socket.getaddrinfo(
            host or "0.0.0.0", port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE
        )
        for family, _, _, _, address in dict.fromkeys(found):
            try:
                sockets.append(_bind(family, (address[0], port, *address[2:])))
                port = sockets[0].getsockname()[1]
            except OSError as error:
                # `localhost` may name an IPv6 address on a machine that has IPv6 turned off.
                absent = error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT)
                if not absent or (not sockets and address == found[-1][4]):
                    raise
    except (OSError, UnicodeError) as error:
        raise _cannot_listen(host, port, error) from None
    return sockets


def listen(sockets: list[socket.socket], backlog: int) -> None:
    """Start listening. Of two servers that bound one port at once, the slower is refused here."""
    for listener in sockets:
        try:
            listener.listen(backlog)
        except OSError as error:
            host, port = listener.getsockname()[:2]
            raise _cannot_listen(host, port, error) from None


def describe(listener: socket.socket) -> list[str]:
    """Return the lines that say where to open the service."""
    host, port = listener.getsockname()[:2]
    if not ip_address(host).is_unspecified:
        return [f"Parlour is at http://{_with_port(host, port)} (Ctrl-C stops it)"]
    others = [
        f"Others on the network can open http://{address}:{port} ({interface})"
        for interface, address in _network_addresses()
    ]
    return [
        f"This computer can open http://127.0.0.1:{port}",
        *(others or ["This computer has no IPv4 address on any network."]),
    ]


def origins(listener: socket.socket) -> list[str]:
    """Return the addresses to give to other people, or else this computer's own."""
    host, port = listener.getsockname()[:2]
    hosts = [host]
    if ip_address(host).is_unspecified:
        hosts = [address for _, address in _network_addresses()] or ["127.0.0.1"]
    return [f"http://{_with_port(each, port)}" for each in hosts]


def _bind(family: socket.AddressFamily, address: tuple[Any, ...]) -> socket.socket:
    """Return a socket that does not listen yet, so nobody connects before the database is up."""
    bound = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if not psutil.WINDOWS:  # There this option would let two servers share a port.
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    if family == socket.AF_INET6:
        bound.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
    bound.bind(address)
    return bound


def _network_addresses() -> list[tuple[str, str]]:
    """Return this machine's IPv4 addresses on networks, each after its interface's name."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return [
        (interface, one.address)
        for interface, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if interface in running
        and one.family == socket.AF_INET
        and not ip_address(one.address).is_loopback
    ]


def _cannot_listen(host: str, port: int, error: Exception) -> CommandError:
    cause = getattr(error, "strerror", None) or error
    return CommandError(f"Cannot listen on {_with_port(host, port)}: {cause}.")


def _with_port(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
