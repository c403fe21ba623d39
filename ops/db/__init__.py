"""Django's database backends, with timeouts and fair locking."""
