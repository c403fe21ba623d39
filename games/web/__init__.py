"""The web table: a page that plays both games through the public API."""
