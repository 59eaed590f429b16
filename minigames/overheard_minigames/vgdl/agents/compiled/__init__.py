"""The built-in controllers and heuristics. All that an agent knows and plans is in a PLANNER."""
