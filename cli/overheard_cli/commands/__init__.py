"""One file for each command, named as the command is. `main.py` lists them."""
