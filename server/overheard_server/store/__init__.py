"""Each world's log, snapshots and personal tables, in a data folder or in PostgreSQL."""
