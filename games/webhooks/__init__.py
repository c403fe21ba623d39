"""Telling services about their matches."""
