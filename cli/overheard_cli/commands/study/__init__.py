"""The subcommands of `overheard study`."""
