"""`overheard case`: whodunits."""
