"""Matches: the rules, the referee that applies them, and the routes that reach it."""

import apikit.aliases  # noqa: F401
