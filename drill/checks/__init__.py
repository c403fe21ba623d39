"""Compares the logs with what the server stored. Set Django up before importing these."""
