"""Parties: the same people, match after match, under one code."""
