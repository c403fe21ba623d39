"""Stand-ins for a token in a URL: good for one match's stream, and for a minute."""

from datetime import datetime, timedelta
from uuid import UUID

from django.core import signing

from accounts.models import Token
from apikit import clock
from apikit.problems import BAD_TOKEN, SUSPENDED, Problem, Reason
from games.live import limits

BAD_TICKET = Reason(
    401, "bad_ticket", "This ticket has expired, or is not for this match. Ask for a new one."
)


def issue(token: Token, match_id: UUID) -> tuple[str, datetime]:
    expires_at = clock.now() + timedelta(seconds=limits.TICKET_SECONDS)
    return _signer(match_id).sign_object([token.pk.hex, expires_at.timestamp()]), expires_at


def redeem(ticket: str, match_id: UUID) -> Token:
    try:
        token_id, expires_at = _signer(match_id).unsign_object(ticket)
    except signing.BadSignature:
        raise Problem(BAD_TICKET) from None
    if clock.now().timestamp() >= expires_at:
        raise Problem(BAD_TICKET)
    token = Token.objects.select_related("user").filter(pk=token_id).first()
    if token is None:
        raise Problem(BAD_TOKEN)
    if not token.user.is_active:
        raise Problem(SUSPENDED)
    return token


def _signer(match_id: UUID) -> signing.Signer:
    return signing.Signer(sep=".", salt=f"stream ticket {match_id}")
