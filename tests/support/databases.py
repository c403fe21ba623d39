"""Databases of a test's own, which this process can use in place of the usual one."""

import io
from contextlib import contextmanager

from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connections
from django.db.utils import ConnectionHandler
from django.test import override_settings

from config.env import database
from tests.support.service import Service


class Database:
    """That of a service, started or not."""

    def __init__(self, service):
        self.service, self.data_dir = service, service.data_dir
        self.data_dir.mkdir(parents=True, exist_ok=True)

    def connect(self):
        settings = database.from_url(self.service.environment["DATABASE_URL"], self.data_dir)
        return ConnectionHandler({"default": settings})["default"]

    @contextmanager
    def in_use(self):
        usual, connections["default"] = connections["default"], self.connect()
        ContentType.objects.clear_cache()
        try:
            with override_settings(DATA_DIR=self.data_dir):
                yield connections["default"]
        finally:
            connections["default"].close()
            connections["default"] = usual
            ContentType.objects.clear_cache()

    def manage(self, *arguments):
        said = io.StringIO()
        with self.in_use():
            call_command(*map(str, arguments), stdout=said)
        return said.getvalue()

    def everything(self):
        """Read through today's models, with none of the backup's code."""
        with self.in_use():
            return {
                model._meta.label: list(model._base_manager.order_by("pk").values())
                for model in apps.get_models(include_auto_created=True)
                if model._meta.managed
            }

    def tables(self):
        with self.in_use() as connection:
            return connection.introspection.table_names()


@contextmanager
def scratch_database(directory, on_sqlite=False, copy_of=None):
    """Empty or a copy of a service's, and on PostgreSQL if the tests are."""
    directory.mkdir(exist_ok=True)
    with Service(directory, copy_of=copy_of, forked=True) as service:
        if on_sqlite:
            service.environment["DATABASE_URL"] = ""
        yield Database(service)
