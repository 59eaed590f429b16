"""A client for the terminal, built on the public Python client."""
