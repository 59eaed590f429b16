"""The subcommands of `overheard puzzle`."""
