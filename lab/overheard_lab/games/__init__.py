"""Tools for those who design and study minigames: puzzles, races and VGDL."""
