"""The server. Run it with `overheard serve`; add rules to it through `overheard_server.extend`."""
