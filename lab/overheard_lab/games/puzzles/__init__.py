"""The puzzle designer's tools. See docs/puzzles.md."""
