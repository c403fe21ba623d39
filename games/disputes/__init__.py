"""Disputing a verdict, and the desk that rules on it."""
