"""Finds the address at which other devices reach this server. Nothing here sends a packet."""

import fcntl
import os
import re
import socket
import struct
import sys
from contextlib import suppress
from functools import cache
from ipaddress import IPv4Address, ip_address
from typing import Literal, NamedTuple

from django.http import HttpRequest
from django.http.request import split_domain_port

Obstacle = Literal["loopback_only", "no_network"]

_SIOCGIFADDR = 0x8915 if sys.platform == "linux" else 0xC0206921
_ORIGIN = re.compile(r"https?://([A-Za-z0-9.:\[\]-]{1,260})")
# Containers, virtual machines and VPNs have addresses that no phone in the room can reach.
_VIRTUAL = (
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "veth",
    "virbr",
    "vm",
    "wg",
)


class GuestOrigin(NamedTuple):
    origin: str
    obstacle: Obstacle | None = None


def origin_for_guests(request: HttpRequest) -> GuestOrigin:
    """The caller's own origin, unless that works only on this machine."""
    # Behind a proxy, only the browser knows the scheme and the host that it used.
    stated = _ORIGIN.fullmatch(request.headers.get("Origin", ""))
    origin = stated[0] if stated else f"{request.scheme}://{request.get_host()}"
    hosts = [request.get_host(), origin.partition("://")[2]]
    names = [request.META.get("REMOTE_ADDR", ""), *(split_domain_port(host)[0] for host in hosts)]
    is_relayed = "X-Forwarded-For" in request.headers or "Forwarded" in request.headers
    if is_relayed or not all(map(_is_this_machine, names)):
        return GuestOrigin(origin)
    port = int(request.META["SERVER_PORT"])
    if (listening := _listening_address(port)) and ip_address(listening).is_loopback:
        return GuestOrigin(origin, "loopback_only")
    if address := best_address(interfaces()):
        return GuestOrigin(f"http://{address}:{port}")
    return GuestOrigin(origin, "no_network")


def interfaces() -> dict[str, IPv4Address]:
    found = {}
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        for _, name in socket.if_nameindex():
            with suppress(OSError):  # It has no IPv4 address.
                answer = fcntl.ioctl(handle, _SIOCGIFADDR, struct.pack("256s", name.encode()))
                found[name] = IPv4Address(answer[20:24])
    return found


def best_address(by_interface: dict[str, IPv4Address]) -> IPv4Address | None:
    """A real interface before a virtual one, a private address before a public one, Wi-Fi first."""
    ranked = [
        (name.startswith(_VIRTUAL), not address.is_private, not name.startswith("wl"), name)
        for name, address in by_interface.items()
        if not (address.is_loopback or address.is_link_local)
    ]
    return by_interface[min(ranked)[-1]] if ranked else None


def _is_this_machine(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


@cache
def _listening_address(port: int) -> str | None:
    """A request tells only where it arrived, so look for the listener among our open files."""
    for number in sorted(map(int, os.listdir("/dev/fd"))):
        with suppress(OSError):
            borrowed = socket.socket(fileno=number)
            try:
                if _listens_on(borrowed, port):
                    return str(borrowed.getsockname()[0])
            finally:
                borrowed.detach()
    return None


def _listens_on(candidate: socket.socket, port: int) -> bool:
    if candidate.family not in (socket.AF_INET, socket.AF_INET6):
        return False
    with suppress(OSError):
        candidate.getpeername()
        return False
    return bool(candidate.type == socket.SOCK_STREAM and candidate.getsockname()[1] == port)
