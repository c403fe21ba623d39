"""Shortcuts past the ORM, lookups for typed text, and deletion in batches."""

from django.db import InterfaceError, OperationalError

# The database is away, busy or full. No row is to blame, and the work can be tried again.
OUTAGE = (OperationalError, InterfaceError)
