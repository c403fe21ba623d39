"""Reads CELERY_BROKER_URL into Celery's settings.

kombu takes few options from a URL and fails on the others, has no place in it for a sentinel's
`master_name`, and by default does not check the certificate of `rediss://`.
"""

import math
import os
import re
import ssl
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

from django.core.exceptions import ImproperlyConfigured

_USUAL = {
    "max_retries": 0,
    "socket_connect_timeout": 2,
    "socket_timeout": 5,
    # A connection that died silently is replaced after about twice this.
    "health_check_interval": 5,
    # The scheduler makes up for a lost task. Redis would deliver it again an hour late.
    "ack_emulation": False,
}


def _seconds(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise ValueError
    return float(text)


def _path(text: str) -> str:
    if not os.access(text, os.R_OK):
        raise ValueError
    return text


def _cert_reqs(text: str) -> ssl.VerifyMode:
    return ssl.VerifyMode[f"CERT_{text.upper().removeprefix('CERT_')}"]


# How to read a value, and what it must be.
_Kind = tuple[Callable[[str], Any], str]
_TEXT: _Kind = (str, "text")
_SECONDS: _Kind = (_seconds, "a number of seconds above 0")
_NUMBER: _Kind = (int, "a whole number")
_SWITCH: _Kind = (lambda text: {"true": True, "false": False}[text.lower()], "true or false")
_PATH: _Kind = (_path, "a path that can be read")

_ANY = {"connect_timeout": _SECONDS}
_TCP: dict[str, _Kind] = {
    **_ANY,
    "heartbeat": (float, "a number of seconds"),
    "login_method": _TEXT,
}
_REDIS = {
    "socket_timeout": _SECONDS,
    "socket_connect_timeout": _SECONDS,
    "socket_keepalive": _SWITCH,
    "health_check_interval": _SECONDS,
    "retry_on_timeout": _SWITCH,
    "client_name": _TEXT,
    "credential_provider": _TEXT,
}
_SOCKET = {"virtual_host": _NUMBER, "db": _NUMBER}
_TLS: dict[str, _Kind] = {
    "ssl_cert_reqs": (_cert_reqs, "required or none"),
    "ssl_check_hostname": _SWITCH,
    **dict.fromkeys(("ssl_ca_certs", "ssl_ca_path", "ssl_certfile", "ssl_keyfile"), _PATH),
    **dict.fromkeys(("ssl_ca_data", "ssl_ciphers", "ssl_password"), _TEXT),
}
_SENTINEL = {"master_name": _TEXT, "sentinel_username": _TEXT, "sentinel_password": _TEXT}
_OPTIONS: dict[str, dict[str, _Kind]] = {
    "redis": {**_TCP, **_REDIS, **_TLS},
    "rediss": {**_TCP, **_REDIS, **_TLS},
    "sentinel": {**_TCP, **_REDIS, **_TLS, **_SENTINEL},
    "redis+socket": {**_ANY, **_REDIS, **_SOCKET},
    "amqp": {**_TCP},
    "amqps": {**_TCP},
}
# kombu reads these from the URL itself.
_IN_URL = ("heartbeat", "login_method", "credential_provider", "virtual_host")


@dataclass(frozen=True)
class Broker:
    url: str
    transport_options: dict[str, Any]
    tls: dict[str, Any]
    connect_timeout: float


def read(given: str) -> Broker:
    """Several URLs may be joined by `;`. Options on any of them hold for all."""
    urls = [_split(one.strip()) for one in given.rstrip(";").split(";")]
    scheme = urls[0].scheme
    if any(url.scheme != scheme for url in urls):
        raise _refusal("must use one scheme in all its addresses")
    options = _options(scheme, [pair for url in urls for pair in parse_qsl(url.query)])
    if "db" in options:
        options["virtual_host"] = options.pop("db")
    query = urlencode({name: options.pop(name) for name in _IN_URL if name in options})
    tls = {name: options.pop(name) for name in _TLS if name in options}
    if tls or scheme == "rediss":
        tls.setdefault("ssl_cert_reqs", ssl.CERT_REQUIRED)
    connect_timeout, options = options.pop("connect_timeout", 4), _USUAL | options
    if scheme == "sentinel":
        options = _for_sentinels(urls, options, tls)
    bare = [f"{scheme}://{url.netloc}{url.path}{query and '?'}{query}" for url in urls]
    return Broker(";".join(bare), options, tls, connect_timeout)


def _split(text: str) -> SplitResult:
    """A refusal quotes nothing, as any part may be a piece of a password."""
    unreadable = _refusal(
        "must look like redis://:PASSWORD@HOST:PORT/0, with the password percent-encoded "
        "(/ as %2F, ? as %3F, # as %23, ; as %3B, @ as %40)"
    )
    try:
        url = urlsplit(text)
        url.port  # noqa: B018  It raises for one that is no number.
    except ValueError:
        raise unreadable from None
    if url.scheme not in _OPTIONS or "://" not in text or url.fragment:
        raise unreadable
    if url.scheme == "redis+socket":
        if url.hostname or not url.path:
            raise _refusal("must look like redis+socket:///PATH/redis.sock")
    elif "@" in url.path + url.query:
        raise unreadable
    elif "amqp" not in url.scheme and not re.fullmatch(r"/{0,2}\d*", url.path, re.ASCII):
        raise _refusal("must give its database as a number, as in redis://HOST:PORT/0")
    return url


def _options(scheme: str, pairs: list[tuple[str, str]]) -> dict[str, Any]:
    known, options = _OPTIONS[scheme], {}
    for name, text in pairs:
        if name not in known:
            raise _refusal(f"has the unknown option {name!r}; it takes {', '.join(sorted(known))}")
        convert, expected = known[name]
        try:
            options[name] = convert(text)
        except (KeyError, ValueError):
            raise _refusal(f"must give {name} as {expected}, not {text!r}") from None
    return options


def _for_sentinels(
    urls: list[SplitResult], options: dict[str, Any], tls: dict[str, Any]
) -> dict[str, Any]:
    if "master_name" not in options:
        raise _refusal("must name the master, as in sentinel://HOST:26379/0?master_name=NAME")
    # kombu takes these from whichever address it has moved on to.
    if len({(url.username, url.password, url.path.strip("/") or "0") for url in urls}) > 1:
        raise _refusal("must give the same password and database with each sentinel")
    own = {name: value for name, value in options.items() if name.startswith("socket_")}
    own |= {name: options.pop(f"sentinel_{name}", None) for name in ("username", "password")}
    return options | {"sentinel_kwargs": own | tls | {"ssl": bool(tls)}}


def _refusal(fault: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"CELERY_BROKER_URL {fault}")
