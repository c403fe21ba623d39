"""Where a webhook may point. The server must not be made to call into its own network."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from socket import SOCK_STREAM, getaddrinfo

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from pydantic_core import Url

from apikit.languages import phrase
from apikit.problems import InvalidValue

Address = IPv4Address | IPv6Address

NOT_A_URL = phrase("Give a whole URL that starts with https:// or http://.")
HAS_CREDENTIALS = phrase("Leave the user name and password out. Check the signature instead.")
UNKNOWN_HOST = phrase("No address was found for {host}. Check its spelling.")
NOT_PUBLIC = phrase(
    "{host} is not a public address. Use one that is, or have the operator list its network in "
    "BANANAMOTH_WEBHOOK_ALLOWED_NETWORKS."
)

_GLOBAL_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")
# `is_global` passes these, in some releases of Python or in all.
_SPECIAL = (
    IPv4Network("168.63.129.16/32"),  # Azure's host agent.
    IPv4Network("192.0.0.0/24"),  # Protocol assignments.
    IPv4Network("192.88.99.0/24"),  # 6to4 relays.
    IPv4Network("224.0.0.0/4"),  # Multicast.
    IPv6Network("2001::/23"),  # Protocol assignments, Teredo among them.
    IPv6Network("2002::/16"),  # 6to4, which wraps any IPv4 address.
    IPv6Network("3fff::/20"),  # Documentation.
)


class UnknownHost(InvalidValue):
    def __init__(self, host: str) -> None:
        super().__init__(UNKNOWN_HOST, host=host)


class NotPublic(InvalidValue):
    def __init__(self, host: str) -> None:
        super().__init__(NOT_PUBLIC, host=host)


@dataclass(frozen=True)
class Target:
    """A URL, read as a browser reads it: `0x7f.1` and `2130706433` both become `127.0.0.1`."""

    secure: bool
    host: str
    """In ASCII, and without brackets."""
    port: int
    path: str

    @classmethod
    def of(cls, text: str) -> "Target":
        try:
            url = Url(text)
        except ValueError:
            raise InvalidValue(NOT_A_URL) from None
        if url.scheme not in ("http", "https") or not url.host or not url.port:
            raise InvalidValue(NOT_A_URL)
        if url.username or url.password:
            raise InvalidValue(HAS_CREDENTIALS)
        path = (url.path or "/") + (f"?{url.query}" if url.query else "")
        return cls(url.scheme == "https", url.host.strip("[]"), url.port, path)

    @property
    def authority(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == (443 if self.secure else 80) else f"{host}:{self.port}"


def allowed_networks() -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(entry) for entry in settings.WEBHOOK_ALLOWED_NETWORKS]
    except ValueError as error:
        raise ImproperlyConfigured(
            "BANANAMOTH_WEBHOOK_ALLOWED_NETWORKS must list networks such as "
            f"192.168.1.0/24,127.0.0.1/32, but {error}"
        ) from None


def checked_addresses(host: str, seconds: float) -> list[Address]:
    """Connect to these and never to the name, which may point elsewhere when asked again."""
    try:
        found = [ip_address(host)]
    except ValueError:
        found = _look_up(host, seconds)
    found = list(dict.fromkeys(_unmapped(address) for address in found))
    networks = allowed_networks()
    # `localhost` is also ::1, and should work where only 127.0.0.1 is allowed.
    if allowed := [one for one in found if any(one in network for network in networks)]:
        return allowed
    if not all(_is_public(address) for address in found):
        raise NotPublic(host)
    return found


def _unmapped(address: Address) -> Address:
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _is_public(address: Address) -> bool:
    if address in _NAT64:
        return _is_public(IPv4Address(address.packed[-4:]))
    if address.version == 6 and address not in _GLOBAL_UNICAST:
        return False
    return address.is_global and not any(address in network for network in _SPECIAL)


def _look_up(host: str, seconds: float) -> list[Address]:
    """On a thread, as the system's resolver takes no time limit."""
    found: list[Address] = []

    def ask() -> None:
        with suppress(OSError, ValueError):
            entries = getaddrinfo(host, None, type=SOCK_STREAM)
            # All at once, so that the caller never sees a part of the answer.
            found.extend([ip_address(entry[4][0]) for entry in entries])

    thread = threading.Thread(target=ask, name="webhook look-up", daemon=True)
    thread.start()
    thread.join(seconds)
    if not found:
        raise UnknownHost(host)
    return found
