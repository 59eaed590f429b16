"""The study's file and its checks. See docs/reference/study-file.md."""
