"""A scenario's own pictures: finding them, and making sure that they are only pictures."""
