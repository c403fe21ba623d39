from django.db import models


class Export(models.Model):
    """Has no table: Django ties every permission to a model."""

    class Meta:
        managed = False
        default_permissions = ()
        permissions = (("export_everything", "Can export every match"),)

    def __str__(self) -> str:
        return "Export"
