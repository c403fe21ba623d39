"""The command `manage`: Django's own, with one line for what an operator can fix."""

from typing import Any

from django.core.management import ManagementUtility
from django.db import DatabaseError, IntegrityError, connection
from django.db.migrations.executor import MigrationExecutor

from apikit import installation
from ops.cli_errors import CannotStart, database_trouble


class _Utility(ManagementUtility):
    def fetch_command(self, subcommand: str) -> Any:
        if self.settings_exception:  # Django would go on without the apps.
            raise self.settings_exception
        return super().fetch_command(subcommand)

    def main_help_text(self, commands_only: bool = False) -> str:
        if self.settings_exception:
            raise self.settings_exception
        return super().main_help_text(commands_only)


def manage(arguments: list[str]) -> None:
    program = installation.command("manage")
    utility = _Utility([program, *arguments])
    utility.prog_name = program.replace("%", "%%")
    try:
        utility.execute()
    except DatabaseError as error:
        if "--traceback" in arguments or isinstance(error, IntegrityError):
            raise
        if arguments[:1] != ["migrate"] and _lacks_migrations():
            raise CannotStart(
                f"the database lacks this release's tables; run {program} migrate"
            ) from None
        raise CannotStart(database_trouble(error)) from None


def _lacks_migrations() -> bool:
    try:
        executor = MigrationExecutor(connection)
    except DatabaseError:
        return False
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
