"""Users, guests and their tokens."""
