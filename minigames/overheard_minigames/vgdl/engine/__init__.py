"""The compiled engine. It runs any game from a LEVEL record, and keeps all play in a WORLD."""
