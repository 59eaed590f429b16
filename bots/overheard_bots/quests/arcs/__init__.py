"""The generator `arcs`: quests with stages, made from kinds that are written in TOML."""
