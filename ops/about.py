"""The route that tells a client what this server is and offers, and who runs it."""

from functools import cache

from django.apps import apps
from django.conf import settings

from apikit import installation
from apikit.operations import Call, Routes
from apikit.shapes import Shape
from signin import providers

routes = Routes("accounts")

_version = cache(installation.version)


class SignInProvider(Shape):
    name: str
    """`apple`, `google`, or what the operator calls another."""
    issuer: str
    client_ids: list[str]
    """An ID token must be made for one of these."""


class Server(Shape):
    version: str
    """Of bananamoth."""
    sign_in_providers: list[SignInProvider]
    push: bool
    """Whether notices are pushed to registered devices."""
    mail: bool
    """Whether a forgotten password can be reset by e-mail."""
    matchmaking: bool
    """Whether it has the queue for playing strangers."""
    contact_url: str | None
    """A page or a `mailto:` address at which users reach the operator."""
    terms_url: str | None
    privacy_url: str | None


_EXAMPLE = Server(
    version="0.2.0",
    sign_in_providers=[
        SignInProvider(
            name="apple", issuer="https://appleid.apple.com", client_ids=["com.example.app"]
        )
    ],
    push=True,
    mail=False,
    matchmaking=True,
    contact_url="mailto:help@example.com",
    terms_url="https://example.com/terms",
    privacy_url="https://example.com/privacy",
)


@routes.get("server/", scope="public", example=lambda: _EXAMPLE)
def get_server(call: Call) -> Server:
    """This server's version, what is set up, and its operator's addresses."""
    return Server(
        version=_version(),
        sign_in_providers=[
            SignInProvider(name=one.name, issuer=one.issuer, client_ids=list(one.client_ids))
            for one in providers.configured()
        ],
        push=settings.FCM_ACCOUNT is not None,
        mail=settings.SENDS_MAIL,
        matchmaking=apps.is_installed("matchmaking"),
        contact_url=settings.CONTACT_URL or None,
        terms_url=settings.TERMS_URL or None,
        privacy_url=settings.PRIVACY_URL or None,
    )
