"""The puzzle designer's tools. See docs/reference/puzzle-tools.md."""
