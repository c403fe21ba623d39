from django.db import models


class Heartbeat(models.Model):
    """When one worker last reported."""

    worker = models.CharField(max_length=300, primary_key=True, help_text="Host and process id.")
    at = models.DateTimeField()
    queues = models.TextField(default="", db_default="", help_text="Those that it takes.")

    def __str__(self) -> str:
        return self.worker


class Total(models.Model):
    """One series of a counter or histogram, summed over all processes that ever ran."""

    series = models.TextField(primary_key=True, help_text="Metric, sample and labels, as JSON.")
    value = models.FloatField()

    def __str__(self) -> str:
        return self.series
