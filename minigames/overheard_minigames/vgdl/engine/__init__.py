"""The engine. It runs any game from a LEVEL record, and keeps all play in a WORLD.

Its rules are plain functions. `entries` has them compiled, and `uncompiled` runs them as they are.
"""
