"""Translations of a scenario or a study: NAME.es.ftl beside NAME.toml."""
