"""Bots: added in the lobby, or standing in for a player. docs/bots.md describes them."""
