"""The study format. See docs/study-file.md."""
