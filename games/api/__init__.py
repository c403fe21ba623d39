"""Thin routes: parse, call one function, show the answer."""
