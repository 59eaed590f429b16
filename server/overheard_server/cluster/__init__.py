"""Several servers on one PostgreSQL database, with one owner for each world."""
