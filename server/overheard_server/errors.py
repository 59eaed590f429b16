class SetupError(Exception):
    """The server cannot start as asked. The message is one line, for whoever runs it."""
