"""Reads the environment into settings."""
