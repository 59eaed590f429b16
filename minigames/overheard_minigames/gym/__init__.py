"""The minigames as Gymnasium environments, which importing this registers."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'The environments need Gymnasium. Install it with: pip install "overheard[gym]"',
        name=error.name,
    ) from error

for _name, _entry in {
    "VGDL": "vgdl:VGDLEnv",
    "Tetris": "puzzles:TetrisEnv",
    "Bobble": "puzzles:BobbleEnv",
    "Race": "race:RaceEnv",
}.items():
    gymnasium.register(f"Overheard/{_name}-v0", f"{__name__}.{_entry}")
