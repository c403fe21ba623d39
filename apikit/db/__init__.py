"""Shortcuts past the ORM, and deletion in batches."""
