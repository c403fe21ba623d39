"""Routes for passwords and the e-mail address."""

from typing import Any

from accounts import limits, passwords
from accounts.shapes import (
    EmailAddress,
    NewEmailAddress,
    NewPasswordReset,
    PasswordChange,
    PasswordResetConfirmation,
)
from apikit.operations import Call, Routes

routes = Routes("accounts")

_EMAIL, _OLD, _NEW = "ada@example.org", "six moths in the garden", "seven ripe bananas"
_CONFIRMED_BY_PASSWORD: dict[str, Any] = {
    "scope": "account",
    "gives_secret": True,  # Disables idempotency keys, which would store a password's digest.
    "refusals": (passwords.NOT_REGISTERED, passwords.WRONG_PASSWORD, limits.WRONG_PASSWORDS.reason),
}


@routes.post(
    "me/password/",
    status=204,
    request_examples={"change": {"old_password": _OLD, "password": _NEW}},
    **_CONFIRMED_BY_PASSWORD,
)
def change_password(call: Call, body: PasswordChange) -> None:
    """Change your password.

    Your other log-in tokens are revoked. This one and your API keys stay.
    """
    passwords.change(call.user, body.old_password, body.password, call.address, call.token.pk)


@routes.get("me/email/", scope="account", example=lambda: EmailAddress(email=_EMAIL))
def get_email(call: Call) -> EmailAddress:
    """Your e-mail address, if you gave one."""
    return EmailAddress(email=call.user.email or None)


@routes.post(
    "me/email/",
    request_examples={"address": {"email": _EMAIL, "password": _OLD}},
    example=lambda: EmailAddress(email=_EMAIL),
    **_CONFIRMED_BY_PASSWORD,
)
def set_email(call: Call, body: NewEmailAddress) -> EmailAddress:
    """Give or change your e-mail address.

    It is used only to reset a forgotten password.
    """
    passwords.set_email(call.user, body.email, body.password, call.address)
    return EmailAddress(email=body.email)


@routes.delete("me/email/", scope="account")
def remove_email(call: Call) -> None:
    """Remove your e-mail address."""
    passwords.remove_email(call.user)


@routes.post(
    "password-resets/",
    scope="public",
    status=204,
    refusals=(passwords.NO_MAIL, passwords.TOO_MANY_MAILS),
    request_examples={"forgotten": {"email": _EMAIL}},
)
def request_password_reset(call: Call, body: NewPasswordReset) -> None:
    """Ask for a link that resets a forgotten password.

    If an account has this address, the link is mailed there. The answer is the same if none has.
    """
    passwords.ask_for_reset(body.email, call.language, call.address)


@routes.post(
    "password-resets/confirm/",
    scope="public",
    status=204,
    refusals=(passwords.BAD_CODE, limits.PASSWORDS.reason),
    request_examples={"reset": {"code": "5d1c1f0e…-d3k9a1-07c2…", "password": _NEW}},
)
def confirm_password_reset(call: Call, body: PasswordResetConfirmation) -> None:
    """Set a new password with the code from the mail.

    Every log-in token of the account is revoked. Its API keys stay.
    """
    passwords.reset(body.code, body.password, call.address)
