"""User studies: their tables, their analysis and their rehearsal."""
