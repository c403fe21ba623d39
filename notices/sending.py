"""How an app sends a notice. Call these in the transaction of its cause, holding any locks."""

from collections.abc import Callable, Iterable
from uuid import UUID

from apikit.db.committing import before_commit
from notices import writing
from notices.shapes import NoticeData
from notices.writing import Outgoing


def send(
    user_ids: Iterable[UUID],
    notice: NoticeData | Callable[[], NoticeData],
    *,
    is_read: bool = False,
) -> None:
    """Each user gets it once. A function is called at the commit, for data not known before."""
    if users := list(dict.fromkeys(user_ids)):
        before_commit(writing.write, Outgoing(notice, users, None, is_read))


def send_to_match(match_id: UUID, notice: NoticeData) -> None:
    """To all who are in it at the commit, spectators too."""
    before_commit(writing.write, Outgoing(notice, [], match_id, False))
