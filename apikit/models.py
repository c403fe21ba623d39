from django.db import models


class StoredAnswer(models.Model):
    """The answer to a successful request that carried an `Idempotency-Key`."""

    digest = models.UUIDField(primary_key=True, help_text="Of user, path and key.")
    user_id = models.UUIDField(
        help_text="No foreign key: every move writes a row that soon expires."
    )
    fingerprint = models.UUIDField(help_text="Of the key and the request's body.")
    body = models.TextField()
    created_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return str(self.digest)
