"""One folder for each game. Pure Python, like the engine."""
