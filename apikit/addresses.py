"""The client address by which rates are limited."""

import ipaddress

from django.http import HttpRequest


def address_of(request: HttpRequest) -> str:
    """The server has already put a trusted proxy's `X-Forwarded-For` in place of the peer."""
    return network_of(str(request.META.get("REMOTE_ADDR", "")))


def network_of(address: str) -> str:
    """An IPv6 subscriber has a whole /64 to choose addresses from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
