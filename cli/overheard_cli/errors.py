"""The error that ends a command with one sentence."""


class Mistake(Exception):
    """A user's mistake. It is printed without a traceback."""
