"""The web server: the page, the socket, the health check, the metrics and the operator's routes."""

from overheard_server.gateway.http import listen, listen_read_only

__all__ = ["listen", "listen_read_only"]
