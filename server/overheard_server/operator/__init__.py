"""What the operator's page shows of a world, live or stored, all of it read from the log."""
