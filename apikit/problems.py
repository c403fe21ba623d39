"""Refusals with stable codes. Free of Django, so that the game rules can raise them."""

from collections import defaultdict
from dataclasses import dataclass

from apikit.languages import Language, phrase, translate

REASONS: list["Reason"] = []


def _fill(template: str, language: Language, values: dict[str, object]) -> str:
    # The docs show a sentence without its values.
    return translate(template, language).format_map(defaultdict(lambda: "…", values))


@dataclass(frozen=True)
class Reason:
    """One way to refuse. Several may share a code and differ in what they advise."""

    status: int
    code: str
    detail: str
    cause: str | None = None
    """Sent with the sentence's numbers, for a client that words this refusal itself."""

    def __post_init__(self) -> None:
        phrase(self.detail)
        REASONS.append(self)


class InvalidValue(ValueError):
    """What is wrong with one field. Validators raise it with a `phrase`."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values

    def text(self, language: Language) -> str:
        return _fill(self.template, language, self.values)


class Problem(Exception):
    """A refusal on its way to the client."""

    def __init__(self, reason: Reason, *, retry_after: int | None = None, **values: object) -> None:
        super().__init__(reason.code)
        self.reason = reason
        self.retry_after = retry_after
        self.values = values

    def detail(self, language: Language = "en") -> str:
        return _fill(self.reason.detail, language, self.values)


class Invalid(Problem):
    """A malformed request, with the errors by field."""

    def __init__(self, errors: dict[str, list[InvalidValue]]) -> None:
        super().__init__(INVALID, fields=", ".join(errors))
        self.errors = errors

    @classmethod
    def field(cls, name: str, template: str, **values: object) -> "Invalid":
        return cls({name: [InvalidValue(template, **values)]})


INVALID = Reason(400, "invalid", "Correct these fields and send the request again: {fields}.")
NOT_AUTHENTICATED = Reason(
    401, "not_authenticated", "Send a token in the header `Authorization: Bearer TOKEN`."
)
BAD_TOKEN = Reason(401, "bad_token", "This token is unknown or revoked. Log in again.")
SUSPENDED = Reason(403, "suspended", "This user is suspended. Ask the service's admins.")
MISSING_SCOPE = Reason(
    403, "missing_scope", "This API key lacks the scope `{scope}`. Use a token that has it."
)
NEEDS_LOG_IN = Reason(403, "missing_scope", "An API key can't do this. Use a log-in token.")
FORBIDDEN = Reason(403, "forbidden", "You may not do this. Ask someone who has the right.")
NOT_FOUND = Reason(
    404, "not_found", "There is no such thing that you may see. Check the id.", cause="gone"
)
NO_ROUTE = Reason(
    404, "not_found", "Nothing is at this path. Check its id and its end against /api/docs/."
)
NO_SLASH = Reason(404, "not_found", "Add a slash to the end of this path.")
WRONG_METHOD = Reason(
    405, "method_not_allowed", "This route does not take that method. See the `Allow` header."
)
NOT_ACCEPTABLE = Reason(406, "not_acceptable", "Ask for JSON in the `Accept` header.")
TOO_LARGE = Reason(413, "too_large", "Send a body of at most 64 KiB.")
FILE_TOO_LARGE = Reason(413, "too_large", "Send a file of at most 1 MiB.")
WRAPPED_FILE = Reason(
    415,
    "unsupported_media_type",
    "Send the file itself as the body, with `Content-Type: text/plain`, not a form or JSON.",
)
HEAD_TOO_LARGE = Reason(431, "too_large", "Send a URL and headers of at most 64 KiB together.")
KEY_REUSED = Reason(
    422, "key_reused", "This Idempotency-Key was used with another body. Use a new key."
)
SERVER_ERROR = Reason(
    500, "server_error", "The server failed. Send the request again, with the same Idempotency-Key."
)
UNAVAILABLE = Reason(
    503,
    "unavailable",
    "The database is not available. Wait, then send the request again with the same "
    "Idempotency-Key.",
)
