"""Drawing a scenario's map for its author."""
