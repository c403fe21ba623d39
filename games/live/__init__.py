"""Following a match live."""
