"""A town and its cast, played in one process and in virtual time."""
