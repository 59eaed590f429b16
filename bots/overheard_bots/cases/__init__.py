"""The bots of a whodunit: its guests, the examiner who hears them all, and three detectives."""
