"""Match history as files."""
