"""What the game tree is made of. None of it is public."""
