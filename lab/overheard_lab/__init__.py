"""Simulating worlds, and measuring stored ones."""
