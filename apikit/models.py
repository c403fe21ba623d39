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


class Allowance(models.Model):
    """How much of one rate limit one user or address has used up. No row means none."""

    digest = models.UUIDField(primary_key=True, help_text="Of the limit and its subject, keyed.")
    spent_at = models.BigIntegerField(default=0, help_text="In microseconds since 1970.")
    whole_at = models.BigIntegerField(help_text="When all is back, in microseconds since 1970.")

    def __str__(self) -> str:
        return str(self.digest)


class Failure(models.Model):
    """A row on which a background job failed, and which the job leaves alone until `retry_at`."""

    job = models.CharField(max_length=40)
    key = models.CharField(max_length=200)
    error = models.CharField(max_length=200, help_text="The exception's class.")
    count = models.PositiveIntegerField(default=0)
    retry_at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["job", "key"], name="failure_once"),)

    def __str__(self) -> str:
        return f"{self.error} in {self.job}"
