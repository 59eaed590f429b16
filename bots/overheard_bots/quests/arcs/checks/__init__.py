"""The parts of `kind_checks.py`, and the check of aims."""
