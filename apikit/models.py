from django.conf import settings
from django.db import models


class StoredAnswer(models.Model):
    """The answer to a successful request that carried an `Idempotency-Key`."""

    digest = models.CharField(max_length=64, primary_key=True, help_text="Of user, path and key.")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    fingerprint = models.CharField(max_length=64, help_text="Of the key and the request's body.")
    body = models.TextField()
    created_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.digest
