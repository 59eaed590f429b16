"""What crosses the wire, declared once for the server, the clients and the generated docs."""
