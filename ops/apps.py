from django.apps import AppConfig
from django.db.models.signals import pre_migrate

from ops.db.encoding import require_utf8


class OpsConfig(AppConfig):
    name = "ops"

    def ready(self) -> None:
        pre_migrate.connect(require_utf8)  # `serve` migrates at every start.
