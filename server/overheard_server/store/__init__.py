"""The data folder: each world's log and snapshots, and the tables that can be erased."""
