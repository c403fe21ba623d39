"""What the commands tell an operator in place of a traceback."""

import os

from django.db import DatabaseError


class CannotStart(Exception):
    """Its message is the one line that the operator sees."""


def first_line(error: BaseException) -> str:
    """PostgreSQL's later lines quote the statement or the row."""
    return str(error).strip().partition("\n")[0] or type(error).__name__


def cause_of(error: Exception) -> str:
    if isinstance(error, DatabaseError):
        return database_trouble(error)
    return getattr(error, "strerror", None) or str(error)


def database_trouble(error: Exception) -> str:
    hint = "DATABASE_URL" if os.environ.get("DATABASE_URL") else "the data directory"
    return f"can't use the database (check {hint}): {first_line(error)}"
