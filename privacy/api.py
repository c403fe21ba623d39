"""Routes for a user's own data."""

from django.http import StreamingHttpResponse

from apikit.operations import Call, Routes
from apikit.problems import Reason
from apikit.rates import Rate
from games.api import examples
from privacy import erasure, own_data
from privacy.shapes import OwnData
from scoring.exports import download
from scoring.exports.columns import Chunks

routes = Routes("accounts")

DOWNLOADS = Rate(
    "own_data",
    Reason(429, "too_many_exports", "You have downloaded your data too often. Wait {seconds} s."),
)


def _example() -> OwnData:
    match = examples.match()
    user = {
        "id": examples.example_id("Ada"),
        "name": "Ada",
        "username": "ada",
        "is_guest": False,
        "reset_names": [],
        "email": "ada@example.org",
        "created_at": examples.TIME,
        "last_admin_log_in_at": None,
        "is_staff": False,
        "is_superuser": False,
        "groups": [],
        "permissions": [],
        "open_match_limit": None,
        "stream_limit": None,
    }
    played = {"name": "Ada", "role": "player", "joined_at": examples.TIME, "age": None, "moves": []}
    given = {"made_at": examples.TIME, "user": user, "matches": [{"match": match, **played}]}
    return OwnData.model_validate({name: [] for name in OwnData.model_fields} | given)


@routes.get(
    "me/data/",
    scope="account",
    refusals=[DOWNLOADS.reason],
    returns=OwnData,
    example=_example,
)
def get_my_data(call: Call) -> StreamingHttpResponse:
    """Download all that is held about you, as one document.

    It shows a match in play as you may see it. Like an export, it is sent as it is made.
    """

    def write() -> Chunks:
        DOWNLOADS.spend(call.user.pk)  # Here, so that a request that gets no slot is not counted.
        yield from own_data.chunks(call.user, call.token)

    return download.attachment(
        call.request, call.user.pk, write(), "my-data.json", "application/json"
    )


@routes.delete("me/", scope="account", refusals=[erasure.LAST_ADMIN])
def delete_me(call: Call) -> None:
    """Delete your account, or yourself as a guest, for good.

    You leave your open matches. Your matches stay for the others, without your name, your id or
    what you wrote. Your name leaves the others' texts there too, once any open dispute is decided.
    The token alone confirms it, so ask the person before you send this.
    """
    erasure.delete(call.user.pk)
