from django.db import models


class Lease(models.Model):
    """An open stream or a waiting poll, renewed by the process that holds it.

    It has no foreign keys: it must never lock, or stand in the way of deleting, what it names.
    """

    member_id = models.BigIntegerField(
        null=True, db_index=True, help_text="Null if it follows the user's notices, not a match."
    )
    user_id = models.UUIDField(db_index=True)
    token_id = models.UUIDField()
    address = models.CharField(max_length=64, db_index=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Lease {self.pk}"
