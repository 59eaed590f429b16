"""The benchmark's tasks. Each file has one, with the script that is its ceiling."""
