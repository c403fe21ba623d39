"""What the drill starts, and the faults that it deals to them."""
