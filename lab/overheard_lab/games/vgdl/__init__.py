"""Experiments with VGDL agents: the tournament, and a report on one level."""
