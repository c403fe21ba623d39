"""What reaches a user outside one match: a stored list for each user, and its stream."""
