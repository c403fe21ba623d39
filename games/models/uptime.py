"""When the service could take moves."""

from django.db import models


class Uptime(models.Model):
    """One row, which every web process renews. See `games.referee.uptime`."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    seen_at = models.DateTimeField(help_text="When a web process last reached the database.")
    outages = models.JSONField(default=list, help_text="The latest, each as its start and end.")

    def __str__(self) -> str:
        return f"Up at {self.seen_at}"
