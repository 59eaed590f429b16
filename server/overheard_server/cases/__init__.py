"""Whodunits: the rules of an evening, and serving the investigation that follows."""
