"""Backing the data up, restoring it, and moving it to another database."""
