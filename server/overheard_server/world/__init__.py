"""State, rules, knowledge and views. Nothing here does I/O or reads a clock."""
