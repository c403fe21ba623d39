"""Notices and their counters.

They have no foreign keys, whose checks would wait for a user's lock while counters are held.
"""

from django.db import models


class Inbox(models.Model):
    """It outlives the notices, so that `seq` never starts again."""

    user_id = models.UUIDField(primary_key=True)
    last_seq = models.PositiveIntegerField()
    read_seq = models.PositiveIntegerField(help_text="All up to this one are read.")

    class Meta:
        verbose_name_plural = "inboxes"

    def __str__(self) -> str:
        return f"Inbox of {self.user_id}"


class Notice(models.Model):
    """Written only through `notices.sending`, and never changed."""

    user_id = models.UUIDField()
    seq = models.PositiveIntegerField()
    type = models.CharField(max_length=40)
    at = models.DateTimeField()
    is_quiet = models.BooleanField(help_text="It counts as read from the start.")
    data = models.JSONField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["user_id", "seq"], name="notice_seq_once"),)

    def __str__(self) -> str:
        return f"{self.seq} {self.type}"
