"""Replaces a text or a name in all its copies: for an admin, and for a deleted user's name."""
