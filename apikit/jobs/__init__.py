"""Background work. docs/architecture.md describes it."""
