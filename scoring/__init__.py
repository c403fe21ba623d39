"""All that is derived from results."""
