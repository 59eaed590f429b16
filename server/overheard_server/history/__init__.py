"""A stored world's past: replaying its log, and tracing how each fact travelled."""
