"""Running a user study: its participants, their groups' worlds, and their answers."""
