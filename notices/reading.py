"""A user's notices as they are shown, and which of them are read."""

from typing import TYPE_CHECKING
from uuid import UUID

from django.db import transaction
from django.db.models import PositiveIntegerField, QuerySet, Value
from django.db.models.functions import Least

from apikit.shapes import Json, Shape, Time, tagged_union
from games.shapes.notices import envelopes
from notices.models import Inbox, Notice

MOST_UNREAD_COUNTED = 1000


class ShownNotice(Shape):
    seq: int
    """Rises by one with each notice of yours."""
    type: str
    at: Time
    read: bool
    data: Json


if TYPE_CHECKING:
    AnyNotice = ShownNotice
else:
    AnyNotice = tagged_union("Notice", "type", [*envelopes(ShownNotice, "Notice").values()])


def inbox_of(user_id: UUID) -> Inbox:
    found = Inbox.objects.filter(user_id=user_id).first()
    return found or Inbox(user_id=user_id, last_seq=0, read_seq=0)


def notices_in(inbox: Inbox, after: int = 0) -> QuerySet[Notice]:
    """Those that there were when the inbox was read."""
    own = Notice.objects.filter(user_id=inbox.user_id, seq__gt=after, seq__lte=inbox.last_seq)
    return own.order_by("seq")


def unread_in(inbox: Inbox, after: int = 0) -> QuerySet[Notice]:
    return notices_in(inbox, max(after, inbox.read_seq)).filter(is_quiet=False)


def count_unread(inbox: Inbox) -> int:
    return unread_in(inbox)[:MOST_UNREAD_COUNTED].count()


@transaction.atomic
def mark_read(user_id: UUID, seq: int) -> None:
    """It never unmarks one, and never marks one that is yet to come."""
    behind = Inbox.objects.filter(user_id=user_id, read_seq__lt=seq)
    behind.update(read_seq=Least(Value(seq), "last_seq", output_field=PositiveIntegerField()))


def show(row: Notice, read_seq: int) -> ShownNotice:
    is_read = row.is_quiet or row.seq <= read_seq
    return ShownNotice(seq=row.seq, type=row.type, at=row.at, read=is_read, data=row.data)
