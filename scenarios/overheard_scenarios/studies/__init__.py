"""The study format. See docs/studies.md."""
