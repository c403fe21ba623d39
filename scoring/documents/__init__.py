"""A finished match as one document, and its check."""
