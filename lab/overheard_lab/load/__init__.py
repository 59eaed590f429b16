"""Driving a running server with many plain agents, and measuring how it answers."""
