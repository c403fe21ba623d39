"""What every game shares. Pure Python: time and chance are passed in."""
